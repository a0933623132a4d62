/*  What the analyser needs of a cadence (§11.3).

    patterns/cadences.pl defines the cadences, and here each becomes facts of facts.pl. Pitches are semitones above
    the root of the chord that arrives, so an authentic cadence is found in a key that is only touched on, too.
*/
:- export(( cadence_key/4 )).

%!  cadence(?Name:atom, ?Facts:list) is nondet.
%   The cadence Name can arrive on a beat where the chord changes and Facts hold. Add a clause for one that
%   cadence_pattern//1 cannot state. Each built-in cadence has a clause, which you may retract to remove it.
:- hook(cadence(name, facts)).
cadence('PAC', Facts) :- pattern_facts('PAC', Facts).
cadence('IAC', Facts) :- pattern_facts('IAC', Facts).
cadence('HC', Facts)  :- pattern_facts('HC', Facts).
cadence('DC', Facts)  :- pattern_facts('DC', Facts).
cadence('PC', Facts)  :- pattern_facts('PC', Facts).

%   As cadence/2, with those that a user defines by a pattern alone.
cadence_form(Name, Facts) :-
    cadence(Name, Facts).
cadence_form(Name, Facts) :-
    patterned_cadences(Names),
    member(Name, Names),
    pattern_facts(Name, Facts).

remembered(patterned_cadences/1).
patterned_cadences(Names) :-
    context_module(Theory),
    findall(Name,
            ( clause(cadence_pattern(Name, _, _), _, Clause),
              \+ pyharm_loading:built_in_clause(Theory, Clause),
              (   atom(Name)
              ->  true
              ;   throw(pyharm(bad_clause(Clause, "Name a cadence by a word in lower case, or in quotes.")))
              ),
              added_cadence(Name),
              \+ cadence_subtype(Name, _),
              (   pattern_facts(Name, _)
              ->  true
              ;   throw(pyharm(bad_clause(Clause, "No chords can match this cadence. Check its parts against each \c
                                                   other. To have one triad twice running, as in V(64) V, make it a \c
                                                   subtype.")))
              )
            ),
            All),
    list_to_set(All, Names).

cadence_name(Name) :-
    findall(Found, cadence_form(Found, _), All),
    list_to_set(All, Names),
    member(Name, Names).

%   The root that arrives, in semitones above the tonic of the key that the cadence closes in.
facts_degree(Facts, Degree) :-
    ( ( memberchk(degree(Degree), Facts) ; memberchk(home_degree(Degree), Facts) ) -> true ; Degree = 0 ).

%!  cadence_key(+Cadence:atom, +Local, +Chord, -Key) is det.
%   Cadence, arriving on Chord in the key Local, closes in Key. That is Local, unless the cadence names no
%   degree and Chord is not the tonic: then it is the key of Chord, whose root counts from Local's tonic.
cadence_key(Cadence, Local, chord(Root, Type), Key) :-
    (   cadence_form(Cadence, Facts),
        \+ memberchk(degree(_), Facts),
        \+ memberchk(home_degree(_), Facts),
        pitch_semitone(Root, Semitone),
        Semitone =\= 0,
        chord_quality(Type, Quality),
        tonic_mode(Quality, Mode)
    ->  spell_local_key(Local, Semitone, Mode, Key)
    ;   Key = Local
    ).

%   As cadence_key/4, from the numeral on which the cadence arrives.
arrival_key(Cadence, key(Tonic, Mode), Numeral, Key) :-
    (   numeral_chord(Mode, Numeral, Chord, _)
    ->  cadence_key(Cadence, key(Tonic, Mode), Chord, Key)
    ;   Key = key(Tonic, Mode)
    ).

needs(cadence(Name), Facts) :-
    cadence_form(Name, Own),
    (   subset([degree(7), quality(step, major)], Own)
    ->  dominant_arrives(Arrival)
    ;   Arrival = [arrives(yes)]
    ),
    append(Arrival, Own, Facts).

%   A dominant that a six-four delays arrives when that resolves, unless it is over within the beat.
dominant_arrives([arrives(yes), form(step, Form)]) :-
    plain_form(Form).
dominant_arrives([form(previous_beat, cadential_six_four), root(previous_beat, 0), form(step, Form)]) :-
    plain_form(Form).
dominant_arrives([form(step, cadential_six_four), beats(onward, Beats)]) :-
    member(Beats, [0, 1]).

plain_form(Form) :-
    member(Form, [major, dominant_seventh]).

added_cadence(Name) :-
    \+ memberchk(Name, [none, 'PAC', 'IAC', 'HC', 'DC', 'PC']).
