:- module(pyharm_dance_requests,
          [ all_dance_metres/2, dance_fields/5, form_grammar/4, all_dance_exemptions/3, all_phrase_motives/5,
            all_tune_contours/3, all_dance_harmonies/3, all_refused_moves/3, restated_triad/7, all_chord_changes/6,
            all_rhythm_odds/2, all_cadence_formulas/6, all_closing_basses/5, all_keyboard_parts/2, all_line_facts/2,
            all_line_rules/2, all_interval_classes/2, line_scale/5 ]).
/** <module> What Python asks about dances

A key crosses as [Semitones, Mode], and a length as a number of beats.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  all_dance_metres(+Theory, -Rows:list) is det.
%   Each is [Dance, Count, Unit, Upbeat].
all_dance_metres(Theory, Rows) :-
    findall([Dance, Count, Unit, Beats], ( Theory:dance_metre(Dance, Count/Unit, Upbeat), Beats is Upbeat ), Rows).

%!  dance_fields(+Theory, +Dance:atom, +Count:integer, +Unit:integer, -Fields:list) is det.
%   Its spellings, its tempo or null, and its texture.
dance_fields(Theory, Dance, Count, Unit, [[Dance|Words], Tempo, Least, Most]) :-
    findall(Word, Theory:dance_spelling(Dance, Word), Words),
    once(( Theory:dance_tempo(Dance, Count/Unit, Tempo) ; Tempo = null )),
    once(for_dance(Theory, dance_texture(Dance, Least, Most))).

%   If any clause names the dance, those for all dances do not count.
for_dance(Theory, Goal) :-
    Goal =.. [Name, Dance|Rest],
    Head =.. [Name, Named|Rest],
    (   \+ \+ ( clause(Theory:Head, _), Named == Dance )
    ->  clause(Theory:Head, Body),
        Named == Dance,
        Theory:Body
    ;   Theory:Goal
    ).

%!  form_grammar(+Theory, +Dance:atom, +Mode:atom, -Rules:list) is det.
%   The alternatives of each nonterminal, from dance_form//2 itself on. One is [Weight, Items]. An item is
%   [Role, Bars, From, To, Cadence] for a phrase, null for a repeat, or the number of a nonterminal, from 0.
form_grammar(Theory, Dance, Mode, [First|Rules]) :-
    findall(Items, for_dance(Theory, dance_form(Dance, Mode, Items, [])), Sentences),
    maplist(form_row(Theory, Mode, Bodies), Sentences, First),
    later_rules(Bodies, Theory, Mode, Bodies, Rules).

%   Bodies is an open list, which grows as the rules are read.
later_rules(Unread, Theory, Mode, Bodies, Rules) :-
    (   var(Unread)
    ->  Rules = []
    ;   Unread = [Body|Later],
        findall(Items, phrase(Theory:Body, Items), Sentences),
        maplist(form_row(Theory, Mode, Bodies), Sentences, Rule),
        Rules = [Rule|Others],
        later_rules(Later, Theory, Mode, Bodies, Others)
    ).

form_row(Theory, Mode, Bodies, Sentence, [Weight, Rows]) :-
    partition(subsumes_term(weight(_)), Sentence, Weights, Items),
    foldl([weight(Factor), Before, After]>>(After is Before * Factor), Weights, 1, Weight),
    maplist(item_row(Theory, Mode, Bodies), Items, Rows).

item_row(Theory, Mode, Bodies, Item, Row) :-
    (   Item == repeat
    ->  Row = null
    ;   subsumes_term(then(_), Item)
    ->  Item = then(Body),
        once(nth1(Row, Bodies, Body))
    ;   phrase_row(Theory, Mode, Item, Row)
    ).

phrase_row(Theory, Mode, Phrase, [Role, Bars, Start, End, Close]) :-
    (   ground(Phrase),
        Phrase = phrase(Role, Bars, From, To, Cadence),
        is_of_type(between(2, 64), Bars),
        numeral_key(Theory, Mode, From, Start),
        numeral_key(Theory, Mode, To, End),
        atom(Cadence)
    ->  ( Cadence == none -> Close = null ; Close = Cadence )
    ;   malformed(dance_form//2, Phrase, "Write a phrase of 2 to 64 bars like phrase(theme, 4, 'I', 'V', 'PAC')")
    ).

numeral_key(Theory, Mode, Numeral, [Semitones, Own]) :-
    Theory:numeral_chord(Mode, Numeral, chord(Root, Quality), _),
    Theory:pitch_semitone(Root, Semitones),
    ( Root =:= 0, Theory:tonic_quality(Mode, Quality) -> Own = Mode ; Theory:tonic_mode(Quality, Own) ).

%!  all_dance_exemptions(+Theory, +Opening:atom, -Rules:list) is det.
all_dance_exemptions(Theory, Opening, Rules) :-
    findall(Rule, ( Theory:dance_exempt(Rule, Opening), once(Theory:style_rule(Rule, _)) ), Rules).

malformed(Hook, Term, Remedy) :-
    copy_term(Term, Shown),
    numbervars(Shown, 0, _, [singletons(true)]),
    Options = [quoted(true), numbervars(true), spacing(next_argument)],
    format(string(Text), '~w gives ~W. ~w.', [Hook, Shown, Options, Remedy]),
    throw(pyharm(bad_answer(Text))).

%!  all_phrase_motives(+Theory, +Role:atom, +Mode:atom, +Cadence, -Rows:list) is det.
%   Each is [Weight, Bars, Schemata]. A bar is [Motive, Steps], with null for the Steps of like/1. A motive of the
%   phrase alone is a number. A schema is [Name, First, Count], in bars from 0.
all_phrase_motives(Theory, Role, Mode, Close, Rows) :-
    ( Close == null -> Cadence = none ; Cadence = Close ),
    findall([Weight, Bars, Schemata],
            ( Theory:phrase_motives(Role, Mode, Cadence, Weight, Plan),
              copy_term(Plan, Numbered),
              term_variables(Numbered, Local),
              foldl([N, N, Next]>>succ(N, Next), Local, 0, _),
              (   number(Weight),
                  plan_bars(Numbered, 0, Bars, Schemata)
              ->  true
              ;   malformed(phrase_motives/5, Weight-Plan, "Write a weight, and bars like [a, a-1, like(a), _]")
              )
            ),
            Rows).

plan_bars([], _, [], []).
plan_bars([Item|Items], First, Bars, Schemata) :-
    (   Item = schema(Name, Within)
    ->  maplist(motive_row, Within, Own),
        Schemata = [[Name, First, Count]|Others]
    ;   motive_row(Item, Row),
        Own-Schemata = [Row]-Others
    ),
    length(Own, Count),
    Next is First + Count,
    append(Own, Later, Bars),
    plan_bars(Items, Next, Later, Others).

motive_row(Bar, [Motive, Steps]) :-
    (   Bar = like(Motive) -> Steps = null
    ;   Bar = Motive+Steps -> integer(Steps)
    ;   Bar = Motive-Down  -> integer(Down), Steps is -Down
    ;   Motive-Steps = Bar-0
    ),
    atomic(Motive).

%!  all_tune_contours(+Theory, +Role:atom, -Rows:list) is det.
all_tune_contours(Theory, Role, Rows) :-
    findall(Heights, Theory:tune_contour(Role, Heights), Rows).

%!  all_dance_harmonies(+Theory, +Mode:atom, -Rows:list) is det.
%   Each is [Semitones, Quality].
all_dance_harmonies(Theory, Mode, Rows) :-
    findall([Semitones, Quality],
            ( Theory:dance_harmony(Mode, chord(Root, Quality)), Theory:pitch_semitone(Root, Semitones) ),
            Rows).

%!  all_refused_moves(+Theory, +Mode:atom, -Rows:list) is det.
%   Each is two triads, as [Semitones, Quality].
all_refused_moves(Theory, Mode, Rows) :-
    findall([[From, Quality], [To, Next]],
            ( Theory:dance_harmony(Mode, chord(Root, Quality)),
              Theory:triad_thirds(Next, _, _),
              between(0, 11, To),
              Theory:spell_chord(Mode, To, Next, Chord),
              Chord \== chord(Root, Quality),
              once(Theory:weak_move(Mode, chord(Root, Quality), Chord)),
              Theory:pitch_semitone(Root, From)
            ),
            Rows).

%!  restated_triad(+Theory, +Mode:atom, +Semitones:integer, +Quality:atom, +Steps:integer, +NewMode:atom, -Row) is det.
%   The restated_harmony/5 as [Semitones, Quality], or null.
restated_triad(Theory, Mode, Semitones, Quality, Steps, NewMode, Row) :-
    (   Theory:spell_chord(Mode, Semitones, Quality, Chord),
        Theory:restated_harmony(Mode, Chord, Steps, NewMode, chord(Root, New))
    ->  Theory:pitch_semitone(Root, Moved),
        Row = [Moved, New]
    ;   Row = null
    ).

%!  all_chord_changes(+Theory, +Beats:integer, +Parts:integer, +Role:atom, +Bar:integer, -Changes:list) is det.
all_chord_changes(Theory, Beats, Parts, Role, Bar, Changes) :-
    findall(Beat, ( between(1, Beats, Beat), once(Theory:chord_changes(Beats/Parts, Role, Bar, Beat)) ), Changes).

%!  all_rhythm_odds(+Theory, -Rows:list) is det.
%   Each is [Fault, Odds].
all_rhythm_odds(Theory, Rows) :-
    findall([Fault, Odds], Theory:rhythm_odds(Fault, Odds), Rows).

%!  all_cadence_formulas(+Theory, +Cadence:atom, +Mode:atom, +Beats:integer, +Parts:integer, -Rows:list) is det.
%   Each is [Weight, Numerals, Tune, Bass], and a part is [Approach, Arrival]. A note is [Degree, Beats, Trill].
all_cadence_formulas(Theory, Cadence, Mode, Beats, Parts, Rows) :-
    findall([Weight, Numerals|Lines],
            ( Theory:cadence_formula(Cadence, Beats/Parts, Weight, Chords, Tune, Bass),
              (   number(Weight),
                  maplist(formula_numeral(Theory, Mode), Chords, Numerals),
                  maplist(formula_line, [Tune, Bass], Lines)
              ->  true
              ;   malformed(cadence_formula/6, [Chords, Tune, Bass], "Write them like [5, 1], [2:1]-[1] and [5:1]-[1]")
              )
            ),
            Rows).

formula_numeral(Theory, Mode, Degree, Numeral) :-
    (   Degree == six_four
    ->  Numeral = 'V(64)'
    ;   is_of_type(between(1, 7), Degree),
        Theory:degree_harmony(Mode, Degree, Chord),
        Theory:plain_numeral(Mode, Chord, 0, Numeral)
    ).

formula_line(Approach-Arrival, [Before, After]) :-
    maplist(formula_note, Approach, Before),
    \+ memberchk([_, null, _], Before),
    maplist(formula_note, Arrival, After).

formula_note(Note, [Degree, Beats, Trill]) :-
    (   Note = Pitch:Length
    ->  catch(Beats is Length, _, fail),
        Beats > 0
    ;   Pitch-Beats = Note-null
    ),
    ( Pitch = trill(Degree) -> Trill = 1 ; Degree-Trill = Pitch-0 ),
    integer(Degree).

%!  all_closing_basses(+Theory, +Beats:integer, +Parts:integer, +Approach:integer, -Rows:list) is det.
%   Each is [Weight, Notes], for those that may follow a step of Approach.
all_closing_basses(Theory, Beats, Parts, Approach, Rows) :-
    findall([Weight, Row],
            ( Theory:closing_bass(Beats/Parts, Weight, Notes),
              (   number(Weight),
                  maplist(formula_note, Notes, Row)
              ->  true
              ;   malformed(closing_bass/3, Weight-Notes, "Write a weight, and notes like [8:1, 1]")
              ),
              Row = [[First|_]|_],
              last(Row, [Last|_]),
              Steps is Last - First,
              once(Theory:closing_bass_follows(Approach, Steps))
            ),
            Rows).

%!  all_keyboard_parts(+Theory, -Rows:list) is det.
%   Each is [Lowest, Highest, Leeway, MarkingTime], from the bass up.
all_keyboard_parts(Theory, Rows) :-
    once(Theory:line_fact(_, part, Parts)),
    findall([Lowest, Highest, Leeway, Cost],
            ( member(Part, Parts),
              once(( Theory:keyboard_range(Part, Lowest, Highest), Theory:height_leeway(Part, Leeway) )),
              once(( Theory:marking_time(Part, Cost) ; Cost = 0 ))
            ),
            Rows).

%!  all_line_facts(+Theory, -Rows:list) is det.
%   Each is [Table, Fact, Values].
all_line_facts(Theory, Rows) :-
    findall([Table, Fact, Values], Theory:line_fact(Table, Fact, Values), Rows).

%!  all_line_rules(+Theory, -Rows:list) is det.
%   Each is [Table, Cost, Conditions], and a condition is [Fact, Values]. The non-chord tones have the Table `licence`.
all_line_rules(Theory, Rows) :-
    findall([Table, Cost, Expanded],
            (   Theory:line_rule(_, Cost, Conditions),
                conditions(Theory, line_rule/3, Conditions, Table, Expanded)
            ;   Theory:non_chord_tone(_, Cost, Conditions),
                conditions(Theory, non_chord_tone/3, Conditions, note, Expanded),
                Table = licence
            ),
            Rows).

conditions(Theory, Hook, Conditions, Table, Expanded) :-
    (   member(Table, [note, melody, spacing, motion, sound]),
        maplist(condition(Theory, Table), Conditions, Expanded)
    ->  true
    ;   malformed(Hook, Conditions, "Use the facts and values of one table of line_fact/3")
    ).

condition(Theory, Table, Condition, [Fact, Values]) :-
    (   Condition = not(Inner)
    ->  condition(Theory, Table, Inner, [Fact, Excluded]),
        once(Theory:line_fact(Table, Fact, All)),
        subtract(All, Excluded, Values)
    ;   Condition =.. [Fact, Given],
        once(Theory:line_fact(Table, Fact, All)),
        ( is_list(Given) -> Values = Given ; Values = [Given] ),
        subset(Values, All)
    ).

%!  all_interval_classes(+Theory, -Classes:list(atom)) is det.
%   For intervals of -40 to 40 fifths.
all_interval_classes(Theory, Classes) :-
    findall(Class, ( between(-40, 40, Fifths), Theory:interval_class(Fifths, Class) ), Classes).

%!  line_scale(+Theory, +Mode:atom, +Chord:list, +Next:list, -Rows:list) is det.
%   For each degree, [Down, Up, Role]. A chord is [Root, Type], in fifths from the tonic.
line_scale(Theory, Mode, [Root, Type], [NextRoot, NextType], Rows) :-
    Chord-Next = chord(Root, Type)-chord(NextRoot, NextType),
    findall([Down, Up, Role],
            ( between(1, 7, Degree),
              once(( Theory:line_tone(Mode, Chord, Next, Degree, down, Down),
                     Theory:line_tone(Mode, Chord, Next, Degree, up, Up),
                     Theory:line_role(Mode, Chord, Next, Down, Role)
                   ))
            ),
            Rows).
