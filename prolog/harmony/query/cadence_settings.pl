/*  Finding chords that make a cadence, for one that has no close_grammar/3.
*/

%   cadence_sets(+Name, +Mode, -Sets): as pattern_sets/3. They show the facts of the cadence, or of a subtype's
%   parent, and end with the pattern of each subtype on the way down to Name.
remembered(cadence_sets/3).
cadence_sets(Name, Mode, Sets) :-
    context_module(Theory),
    cadence_line(Name, Line),
    once(append(Subtypes, [Kind], Line)),
    found_in_time(( cadence_form(Kind, Facts),
                    \+ unsettled_fact(Facts, _),
                    fact_demands(Mode, Facts, Least),
                    limit(20, foldl(subtype_demands, Subtypes, Least, Demands)),
                    met_demands(Theory, Mode, Demands, closing_match(Name, Mode), Sets)
                  )).

subtype_demands(Name, Others, Demands) :-
    pattern_outline(cadence_pattern(Name), Outline),
    phrase(demands(Outline, []), Parts),
    chord_demands(Parts, Own),
    ending_together(Own, Others, Demands).

ending_together(These, Those, Both) :-
    (   same_length(These, Those)
    ->  maplist(append, These, Those, Both)
    ;   length(These, Count), length(Those, Other), Count < Other
    ->  ending_together([[]|These], Those, Both)
    ;   ending_together(These, [[]|Those], Both)
    ).

fact_demands(Mode, Facts, Demands) :-
    forall(( member(Fact, Facts), memberchk(Fact, [mode(Wanted), home_mode(Wanted)]) ), Wanted = Mode),
    facts_degree(Facts, Degree),
    Anchor is Degree * 7,
    findall(Back-shows(Anchor, Name, Values), ( member(Fact, Facts), chord_fact(Fact, Back, Name, Values) ), Found),
    Tests = [0-shows(Anchor, root, [0])|Found],
    max_member(Furthest-_, Tests),
    findall(Each, ( between(0, Furthest, Back), findall(Test, member(Back-Test, Tests), Each) ), Latest),
    reverse(Latest, Demands).

%   A fact that chords cannot be chosen to suit: one of a user's, or one about pitches beyond the last three chords.
unsettled_fact(Facts, Fact) :-
    member(Fact, Facts),
    \+ chord_fact(Fact, _, _, _),
    \+ memberchk(Fact, [degree(_), home_degree(_), mode(_), home_mode(_)]),
    functor(Fact, Name, Arity),
    functor(Declared, Name, Arity),
    once(( measured(Declared, pitch) ; clause(fact_holds(Declared, _), _) )).

:- public shows//3, closing_match/5.
shows(Anchor, Name, Values) -->
    [Heard],
    { Heard = heard(_, _, sound(Root, _, Type, _, _, _), _, _, _, _),
      heard_notes(Heard, 0, Notes),
      findall(Pitch, ( member(note(_, _, Semitones, _), Notes), Pitch is Semitones * 7 ), Pitches),
      \+ \+ chord_shows(Name, Anchor, voiced(chord(Root, Type), Pitches), Values)
    }.

%   As whole_match/5, where the last chord fills a bar.
closing_match(Name, Mode, Bar, Beats, Settings) :-
    set_passage(Mode, Bar, closing(Beats, Bar), Settings, Passage),
    closes_as(Name, Mode, Passage).

closes_as(Name, Mode, Passage) :-
    (   subtype_kind(Name, _)
    ->  reverse(Passage, Latest),
        ends_as_subtype(Name, key(0, Mode), Latest, _)
    ;   true
    ).

%   approach_beats(+Name, +Mode, +Sets, +Bar, +Room, -Beats): the fewest Beats to each chord before the arrival with
%   which Sets still make the cadence, if they fit in Room beats.
approach_beats(Name, Mode, Sets, Bar, Room, Beats) :-
    pairs_values(Sets, Settings),
    length(Sets, Count),
    Most is max(Room, 1),
    between(1, Most, Beats),
    Beats * (Count - 1) =< Room,
    closing_match(Name, Mode, Bar, Beats, Settings),
    !.

%   set_close(+Name, +Key, -Grammar): as close_grammar/3, with the triads of cadence_sets/3.
set_close(Name, key(Tonic, Mode), Grammar) :-
    cadence_sets(Name, Mode, Sets),
    findall(Semitones-Quality,
            ( member(_-set(Numeral, _, _, _), Sets),
              numeral_sound(key(0, Mode), Numeral, sound(Root, _, _, Quality, _, _)),
              pitch_semitone(Root, Semitones)
            ),
            Each),
    clumped(Each, Runs),
    pairs_keys(Runs, Triads),
    triads_grammar(Triads, key(Tonic, Mode), Grammar).

%   Why cadence_sets/3 finds nothing.
unset_cadence(Name, Mode, Reason) :-
    cadence_line(Name, Line),
    last(Line, Kind),
    (   forall(cadence_form(Kind, Facts), unsettled_fact(Facts, _)),
        cadence_form(Kind, Facts),
        unsettled_fact(Facts, Fact)
    ->  Reason = unsettled_cadence(Name, Fact)
    ;   mode(Other),
        cadence_sets(Name, Other, _)
    ->  Reason = cadence_mode(Name, Mode, Other)
    ;   Reason = unset_cadence(Name, Mode, Kind)
    ).
