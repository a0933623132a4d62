/*  Running a pattern forwards, to make chords that match it.

    `compose --phrase` sets a schema in this way. The chords come from the key's triads and sevenths, applied chords,
    borrowed triads, N6, V(64) and the augmented sixths. They get no passing notes, and leave schema_gap/1 beats before
    the cadence. In the first phrase a schema waits a bar, unless it starts on the tonic.
*/
:- export(( pattern_setting/3 )).
:- meta_predicate pattern_setting(//, +, -).

%!  pattern_setting(:Pattern, +Mode:atom, -Chords:list) is semidet.
%   Chords are a short and plain way to play Pattern in Mode, all of one length. Each is setting(Numeral, Bass, Tune),
%   with the degrees of the lowest note and the highest. Tune is `any` where the pattern leaves it free, and Bass
%   is foreign to the chord if it is a pedal. A pattern that needs the other mode is set in the relative key.
%   Fails if none is found, as for a pattern that asks for a cadence, a suspension or a sequence//2.
pattern_setting(Module:Typed, Mode, Chords) :-
    phrase(given_pattern(Module, none, Typed, Pattern), _),
    given_whole([mode-Mode]),
    given_choice(mode, Mode, mode),
    pattern_sets(Module:Pattern, Mode, Sets),
    maplist(shown_setting(Mode), Sets, Chords).

%   Each is Tuned-Set, with a set as in setting_choices/2. Tuned is `true` if the pattern asks for its tune.
pattern_sets(Module:Pattern, Mode, Sets) :-
    pattern_outline(Module:Pattern, Outline),
    found_in_time(( ( Keys = [] ; relative_key(Mode, Numeral), Keys = [Numeral] ),
                    limit(20, phrase(demands(Outline, Keys), Parts)),
                    chord_demands(Parts, Demands),
                    met_demands(Module, Mode, Demands, whole_match(Module:Pattern, Mode), Sets)
                  )).

%   The search for chords gives up well within work_limit/1, which would blame the rule for a loop.
:- meta_predicate found_in_time(0), found_within(+, 0).
found_in_time(Goal) :-
    found_within(20 000 000, Goal).

found_within(Inferences, Goal) :-
    call_with_inference_limit(once(Goal), Inferences, Result),
    Result \== inference_limit_exceeded.

%   Settings match, in bars of Bar beats and with so many Beats to a chord.
:- public whole_match/5.
whole_match(Pattern, Mode, Bar, Beats, Settings) :-
    set_passage(Mode, Bar, Beats, Settings, Passage),
    phrase(Pattern, Passage, []).

%   The first chords that each pass their tests, and together pass Check at some length: a bar each, if that will do.
met_demands(Module, Mode, Demands, Check, Sets) :-
    setting_choices(Mode, Choices),
    forall(member(Tests, Demands), playable(Module, Mode, Choices, Tests)),
    found_within(2 000 000, ( foldl(chosen_setting(Module, Mode, Choices), Demands, Settings, [], _),
                              member(Beats, [4, 8, 16, 1, 2, 3]),
                              call(Check, 4, Beats, Settings)
                            )),
    maplist(tuned, Demands, Settings, Sets).

%   Some chord passes the tests that don't depend on the one before. If none does, no choice of the others can help.
playable(Module, Mode, Choices, Tests) :-
    exclude(looks_back, Tests, Own),
    chosen_setting(Module, Mode, Choices, Own, _, [], _).

looks_back(Test) :-
    sub_term(Part, Test),
    compound(Part),
    functor(Part, Name, _),
    memberchk(Name, [root_moves, bass_moves, modulation, at]).

tuned(Tests, Set, Tuned-Set) :-
    ( sub_term(Test, Tests), ( subsumes_term(tune(_), Test) ; subsumes_term(shows(_, top, _), Test) ) -> Tuned = true ; Tuned = false ).

%   setting_beats(:Pattern, +Mode, +Sets, +Bar, +Room, -Beats): with so many Beats to a chord, from a downbeat, Sets
%   still match and fit in Room beats. A Bar to each is best, and then an even share of one.
setting_beats(Pattern, Mode, Sets, Bar, Room, Beats) :-
    pairs_values(Sets, Settings),
    length(Sets, Count),
    Most is Room // Count,
    findall(Uneven-Shorter-Each,
            ( between(1, Most, Each), Shorter is -Each, ( Bar mod Each =:= 0 -> Uneven = 0 ; Uneven = Each ) ),
            Ranked),
    msort(Ranked, Sorted),
    member(_-_-Beats, Sorted),
    whole_match(Pattern, Mode, Bar, Beats, Settings),
    !.

relative_key(major, vi).
relative_key(minor, 'III').

%   demands(+Outline, +Keys)//: the shortest ways first. Each part is chord(Tests), or next(Test) for one that takes
%   no chord. Keys are the numerals of the key_of//2 that it is in, the innermost first.
demands(Outline, Keys) -->
    (   { memberchk(Outline, [[], gap]) }
    ->  []
    ;   { Outline = (A, B) }
    ->  demands(A, Keys), demands(B, Keys)
    ;   { Outline = (A ; B) }
    ->  ( demands(A, Keys) ; demands(B, Keys) )
    ;   { Outline = A + B }
    ->  { phrase(demands(A, Keys), Own), phrase(demands(B, Keys), Also), overlaid(Own, Also, Both) },
        demanded(Both)
    ;   { Outline = throughout(A, B) }
    ->  { phrase(demands(A, Keys), Own), in_keys(Keys, B, Test), maplist(also_demanded(Test), Own, Both) },
        demanded(Both)
    ;   { Outline = optional(A) ; Outline = at_most(_, times, A) }
    ->  ( [] ; demands(A, Keys) )
    ;   { Outline = at_least(Times, times, A) }
    ->  { Count is ceiling(Times), findall(A, between(1, Count, _), Each) },
        foldl(repeated_demands(Keys), Each)
    ;   { Outline = key_of(Numeral, A) }
    ->  demands(A, [Numeral|Keys])
    ;   { memberchk(Outline, [some(A), held(A), any_key(A), home_key(A), at_least(_, _, A), at_most(_, _, A), lasting(_, _, A)]) }
    ->  demands(A, Keys)
    ;   { in_keys(Keys, Outline, Test) },
        (   { memberchk(Outline, [\+ _, in_mode(_), in_key(_)]) }
        ->  [next(Test)]
        ;   [chord([Test])]
        )
    ).

demanded(Parts, List, Rest) :-
    append(Parts, Rest, List).

repeated_demands(Keys, Outline) -->
    demands(Outline, Keys).

also_demanded(Test, Part, Both) :-
    ( Part = chord(Tests) -> Both = chord([Test|Tests]) ; Both = Part ).

overlaid(Own, [], Own).
overlaid([Part|Own], [Next|Also], Both) :-
    (   Next = next(_)
    ->  Both = [Next|Rest],
        overlaid([Part|Own], Also, Rest)
    ;   Part-Next = chord(These)-chord(Those),
        append(These, Those, Tests),
        Both = [chord(Tests)|Rest],
        overlaid(Own, Also, Rest)
    ;   Both = [Part|Rest],
        overlaid(Own, [Next|Also], Rest)
    ).

chord_demands([], []).
chord_demands([chord(Tests)|Parts], [Tests|Demands]) :-
    chord_demands(Parts, Demands).
chord_demands([next(Test)|Parts], Demands) :-
    chord_demands(Parts, Later),
    ( Later = [Tests|Rest] -> Demands = [[Test|Tests]|Rest] ; Demands = [] ).

%   Each is set(Numeral, Bass, Tune, Tones), in fifths from the tonic: the primary chords in their plainest positions first,
%   then pedals, the triads that are borrowed from the other mode, and last the chords of rarer_choice/3.
remembered(setting_choices/2).
setting_choices(Mode, Choices) :-
    findall(rank(Borrowed, Pedal, Rank, Order)-set(Numeral, Bass, Tune, Tones),
            ( findall(Usual, usual_numeral(Mode, Usual), Usuals),
              ( Borrowed-Numerals = 0-Usuals ; Borrowed = 1, borrowed_numerals(Mode, Usuals, Numerals) ),
              nth1(Order, Numerals, Numeral),
              numeral_sound(key(0, Mode), Numeral, sound(Root, Own, Type, _, _, Figures)),
              ( Type == minor -> Kind = major ; Kind = Type ),
              nth1(Place, [ major-53, major-6, dominant_seventh-65, diminished-6, dominant_seventh-7, dominant_seventh-43,
                            dominant_seventh-42, major-64, diminished-53 ], Kind-Figures),
              ( \+ diatonic(Mode, chord(Root, Type)) -> Rank = 2-Place ; abs(Root) > 1 -> Rank = 1-Place ; Rank = 0-Place ),
              chord_tones(chord(Root, Type), Tones),
              ( Pedal-Bass = 0-Own ; member(Bass, [0, 1]), \+ memberchk(Bass, Tones), Pedal = 1 ),
              member(Tune, Tones)
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Plain),
    findall(Set, rarer_choice(Mode, Plain, Set), Rarer),
    append(Plain, Rarer, Choices).

%   The other sevenths and inversions, the cadential six-four and the augmented sixths.
rarer_choice(Mode, Plain, set(Numeral, Bass, Tune, Tones)) :-
    ( usual_numeral(Mode, Numeral) ; Numeral = 'V(64)' ; augmented_sixth(_, Numeral) ),
    \+ memberchk(set(Numeral, _, _, _), Plain),
    numeral_sound(key(0, Mode), Numeral, sound(Root, Bass, Type, _, _, _)),
    ( cadential_six_four(Mode, Numeral, Sounding, _) -> true ; Sounding = chord(Root, Type) ),
    chord_tones(Sounding, Tones),
    member(Tune, Tones).

borrowed_numerals(Mode, Usuals, Numerals) :-
    findall(Numeral,
            ( ( member(Other, [major, minor]), mode_harmony(Other, Chord) ; Chord = chord(-5, major) ),
              between(0, 1, Inversion),
              plain_numeral(Mode, Chord, Inversion, Numeral),
              \+ memberchk(Numeral, Usuals)
            ),
            Numerals).

chosen_setting(Module, Mode, Choices, Tests, Setting, Before, [Setting]) :-
    member(Setting, Choices),
    \+ ( Before = [set(Numeral, _, _, _)], Setting = set(Numeral, _, _, _) ),
    append(Before, [Setting], Settings),
    set_passage(Mode, 4, 4, Settings, Passage),
    last(Passage, Heard),
    forall(member(Test, Tests), matching(Module:Test, [Heard], _)).

%   A beat is one tick. Each chord lasts so many Beats, or with closing(Beats, Bar) the last fills a bar of its own.
set_passage(Mode, BarBeats, Beats, Settings, Passage) :-
    Key = key(0, Mode),
    findall(row(Bar, Beat, Onset, Offset, Key, Numeral, none),
            ( timed_setting(Beats, Settings, set(Numeral, _, _, _), Onset, Offset),
              Bar is Onset // BarBeats + 1,
              Beat is Onset mod BarBeats + 1
            ),
            Rows),
    passage(piece([], Key, BarBeats, 1), Rows, set_notes(Beats, Settings), Passage).

timed_setting(Beats, Settings, Setting, Onset, Offset) :-
    nth0(Place, Settings, Setting),
    (   Beats = closing(Each, Bar)
    ->  length(Settings, Count),
        Onset is Each * Place + Each * (1 - Count) mod Bar,
        ( Place + 1 =:= Count -> Offset is Onset + Bar ; Offset is Onset + Each )
    ;   Onset is Beats * Place,
        Offset is Onset + Beats
    ).

:- public set_notes/3.
set_notes(Beats, Settings, Notes) :-
    findall(note(Onset, Offset, Pitch, 0),
            ( timed_setting(Beats, Settings, set(_, Bass, Tune, Tones), Onset, Offset),
              ( Tone-Octave = Bass-36 ; member(Tone, Tones), Octave = 48 ; Tone-Octave = Tune-72 ),
              Pitch is Octave + Tone * 7 mod 12
            ),
            Notes).

shown_setting(Mode, Tuned-set(Numeral, Lowest, Highest, _), setting(Numeral, Bass, Tune)) :-
    once(scale_degree(Bass, Lowest * 7, 0, 0, Mode, 0)),
    ( Tuned == true -> once(scale_degree(Tune, Highest * 7, 0, 0, Mode, 0)) ; Tune = any ).
