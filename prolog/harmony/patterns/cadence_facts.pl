/*  From a cadence's pattern to the facts that the analyser tabulates, and from those to its triads.

    Each way through a pattern, in one mode, is a list of needed(Root, Quality, Bass, Others): one for each chord, with
    pitches in semitones above the tonic. What the pattern leaves free stays open.
*/

%   pattern_facts(+Name, -Facts): a form of cadence_pattern(Name), as for cadence/2.
pattern_facts(Name, Facts) :-
    pattern_forms(Name, Forms),
    member(Facts, Forms).

%   A form that holds in every mode names none.
remembered(pattern_forms/2).
pattern_forms(Name, Forms) :-
    findall(Mode-Facts, mode_form(Name, Mode, Facts), All),
    findall(Form,
            ( member(Mode-Facts, All),
              ( ( Mode == free ; forall(mode(Each), memberchk(Each-Facts, All)) ) -> Form = Facts ; Form = [mode(Mode)|Facts] )
            ),
            Found),
    list_to_set(Found, Forms).

mode_form(Name, Keyed, Facts) :-
    clause(cadence_pattern(Name, In, Out), Body, Clause),
    catch(( ( rule_pattern(rule(In, Out, Body), Pattern) -> true ; throw(pyharm(not_in_cadence(Body))) ),
            pattern_form(Pattern, Keyed, Facts)
          ),
          pyharm(Fault),
          ( message_to_string(pyharm(Fault), Text), throw(pyharm(bad_clause(Clause, Text))) )).

%   Keyed is a mode, or `free` for a cadence that closes in the key of whichever chord arrives.
pattern_form(Pattern, Keyed, Facts) :-
    (   Pattern = any_key(Inner)
    ->  Keyed = free,
        member(Mode, [major, minor])
    ;   Inner-Keyed = Pattern-Mode,
        mode(Mode)
    ),
    phrase(needed(Inner, in(Mode, Keyed, [])), Chords),
    \+ ( nextto(needed(R, Q, _, _), needed(S, T, _, _), Chords), R-Q == S-T ),      % to the analyser, these are one chord
    reverse(Chords, Latest),
    (   Latest = [needed(Root, _, _, _)|_],
        nonvar(Root),
        ( Keyed == free -> Root =:= 0, Own = [] ; Own = [degree(Root)] )
    ->  true
    ;   throw(pyharm(no_cadence_root))
    ),
    pairs_keys_values(Placed, Places, Latest),
    ( prefix(Places, [arrival, previous_chord, earlier_chord]) -> true ; throw(pyharm(not_in_cadence('a fourth chord'))) ),
    phrase(foldl(needed_facts(Root), Placed), Read),
    append(Own, Read, All),
    list_to_set(All, Facts).

%   needed(+Pattern, +In)//: In is in(Mode, Keyed, Open), with the named rules that are being written out.
needed(Pattern, In) -->
    (   { var(Pattern) }
    ->  { throw(pyharm(not_a_pattern(Pattern))) }
    ;   { Pattern = (A, B) }
    ->  needed(A, In), needed(B, In)
    ;   { Pattern = (A ; B) ; Pattern = '|'(A, B) }
    ->  ( needed(A, In) ; needed(B, In) )
    ;   { Pattern = optional(A) }
    ->  ( needed(A, In) ; [] )
    ;   { Pattern = A + B }
    ->  { phrase(needed(A, In), These), phrase(needed(B, In), Those) },
        (   { These-Those = [needed(R, Q, L, Some)]-[needed(Root, Quality, Bass, More)] }
        ->  { R-Q-L = Root-Quality-Bass, append(Some, More, Others) },
            [needed(Root, Quality, Bass, Others)]
        ;   { throw(pyharm(not_in_cadence('+ over several chords'))) }
        )
    ;   { Pattern = {Goal} }
    ->  { call(Goal) }
    ;   { Pattern == [] }
    ->  []
    ;   { Pattern = in_mode(Wanted), In = in(Mode, Mode, _) }
    ->  { given_choice(mode, Wanted, mode), Wanted = Mode }
    ;   { ground(Pattern), \+ \+ clause(chord_needs(Pattern, _, _), _) }
    ->  { arg(1, In, Mode), chord_needs(Pattern, Mode, Chord) },
        [Chord]
    ;   { In = in(Mode, Keyed, Open), \+ memberchk(Pattern, Open), users_rule(Pattern) }
    ->  { named_rule(Pattern, Rule), ( rule_pattern(Rule, Written) -> true ; throw(pyharm(not_in_cadence(Pattern))) ) },
        needed(Written, in(Mode, Keyed, [Pattern|Open]))
    ;   { throw(pyharm(not_in_cadence(Pattern))) }
    ).

users_rule(Pattern) :-
    callable(Pattern),
    functor(Pattern, Name, Count),
    Arity is Count + 2,
    context_module(Theory),
    current_predicate(pyharm_extending:users_predicate/2),
    pyharm_extending:users_predicate(Theory, Name/Arity).

named_rule(Pattern, rule(In, Out, Body)) :-
    rule_head(Pattern, In, Out, Head),
    clause(Head, Body).

chord_needs(any, _, needed(_, _, _, [])).
chord_needs(chord(Numeral), Mode, Chord) :-
    numeral_needs(loose, Mode, Numeral, Chord).
chord_needs(numeral(Numeral), Mode, Chord) :-
    numeral_needs(exact, Mode, Numeral, Chord).
chord_needs(triad(Degree), Mode, needed(Root, Quality, _, [])) :-
    degree_triads(Mode, Degree, 0, Triads),
    member(Root-Quality, Triads).
chord_needs(root(Degree), Mode, needed(Root, _, _, [])) :-
    degree_semitone(Mode, Degree, Root).
chord_needs(bass(Degrees), Mode, Chord) :-
    (   Degrees = [Degree]
    ->  degree_semitone(Mode, Degree, Bass),
        Chord = needed(_, _, _, [low(Bass)])
    ;   degree_semitone(Mode, Degrees, Bass),
        Chord = needed(_, _, Bass, [])
    ).
chord_needs(tune(Degree), Mode, needed(_, _, _, [top(Semitone)])) :-
    degree_semitone(Mode, Degree, Semitone).
chord_needs(voice(Degree), Mode, needed(_, _, _, [heard(Semitone)])) :-
    degree_semitone(Mode, Degree, Semitone).
chord_needs(metre(Metre), _, needed(_, _, _, [metre(Metre)])) :-
    given_metre(Metre).

degree_semitone(Mode, Degree, Semitone) :-
    ( is_list(Degree) -> throw(pyharm(not_in_cadence('a list of degrees'))) ; true ),
    degree_semitones(Mode, Degree, 0, Semitones),
    member(Semitone, Semitones).

numeral_needs(Match, Mode, Numeral, needed(Root, Quality, Bass, Others)) :-
    wanted_sound(Mode, Numeral, sound(Pitch, Lowest, Type, Quality, Inversion, Figures)),
    pitch_semitone(Pitch, Root),
    ( Match-Inversion == loose-0 -> true ; pitch_semitone(Lowest, Bass) ),
    (   Inversion-Figures == 0-64
    ->  Others = [form(cadential_six_four)]
    ;   Match-Type == loose-Quality
    ->  Others = []
    ;   Others = [form(Type)]
    ).

needed_facts(Anchor, Which-needed(Root, Quality, Bass, Others)) -->
    { findall(Need, chord_need(Root, Quality, Bass, Need), Needs, Others),
      \+ memberchk(inversion(none), Needs)
    },
    foldl(need_fact(Anchor, Which), Needs).

chord_need(Root, _, _, root(Root)) :- nonvar(Root).
chord_need(_, Quality, _, quality(Quality)) :- nonvar(Quality).
chord_need(Root, _, Bass, Need) :-
    nonvar(Bass),
    (   var(Root)
    ->  Need = low(Bass)
    ;   Above is (Bass - Root) mod 12,
        nth0(Above, [root, none, none, third, third, none, fifth, fifth, fifth, seventh, seventh, seventh], Role),
        Need = inversion(Role)
    ).

need_fact(Anchor, Which, Need) -->
    (   { Which-Need = arrival-root(_) }
    ->  []
    ;   { Need = metre(_) }
    ->  ( { Which == arrival } -> [Need] ; { throw(pyharm(not_in_cadence('metre//1 before the last chord'))) } )
    ;   { Need =.. [Kind, Value],
          need_windows(Which, Kind, Windows),
          member(Window, Windows),
          ( integer(Value) -> Above is (Value - Anchor) mod 12 ; Above = Value ),
          ( memberchk(Kind-Fact, [low-bass(Window, Above), heard-heard(Window, Above, yes)]) -> true ; Fact =.. [Kind, Window, Above] )
        },
        [Fact]
    ).

%   need_windows(+Which, +Kind, -Windows): where the analyser looks for this of a chord. Any one window will do.
need_windows(Which, Kind, Windows) :-
    memberchk(Which-Kind-Windows,
              [ arrival-top-[start, step, beat, next_step, next_beat, chord_end],
                arrival-low-[start, step, beat],
                arrival-heard-[chord],
                arrival-_-[step],
                previous_chord-low-[previous_chord, previous_step, previous_beat],
                previous_chord-top-[previous_chord, previous_step, previous_beat],
                previous_chord-form-[previous_step],
                previous_chord-inversion-[previous_step],
                _-_-[Which] ]).

%   pattern_triads(+Name, +Mode, -Triads): the last two chords of a form of cadence_pattern(Name), or its only one.
%   Each is Semitones-Quality, and what the form leaves free is open.
pattern_triads(Name, Mode, Triads) :-
    pattern_facts(Name, Facts),
    \+ ( memberchk(mode(Other), Facts), Other \== Mode ),
    facts_degree(Facts, Root),
    ignore(memberchk(quality(step, Quality), Facts)),
    (   memberchk(root(previous_chord, Above), Facts)
    ->  Before is (Root + Above) mod 12,
        ignore(memberchk(quality(previous_chord, Approach), Facts)),
        Triads = [Before-Approach, Root-Quality]
    ;   Triads = [Root-Quality]
    ).
