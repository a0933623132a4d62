/*  Cadences, as patterns whose last chord is the one that arrives.

    The analyser and the composer both work from these. A cadence of its own is turned into facts, by
    cadence_facts.pl, and weighed against the others. A subtype is sought afterwards, wherever its parent was found.

    | | A cadence of its own | A subtype |
    |---|---|---|
    | Takes | up to 3 chords, and must name the last root | up to 16 chords |
    | May use | `chord`, `numeral`, `triad`, `root`, `any`; `bass`, `tune` and `voice` with one degree; `metre` on the last chord; `in_mode`, `optional`, `+`, `;`, goals and your own rules | any pattern |
    | Counts degrees from | the local key; with `any_key` around it all, the chord that arrives | the key that the cadence closes in |
    | Takes as one chord | all that keep a root and triad, such as V(64) and V | each numeral, unless within `held` |
    | Is reported as | `cadence` | `cadence_subtype`, beside its parent's `cadence` |

    The tune of a cadence may reach its note a beat after the arrival, or as that chord ends.

    A cadence is composed with the plainest chords that make it, a beat each before the arrival, and with their bass and
    tune. Facts that are not about pitch are ignored, and a suspension, a fact of your own or the chord after the arrival
    cannot be asked for. A close_grammar/3 clause, which reads only triads, takes the place of the pattern; the five
    built-in cadences have one. Where phrase_close/5 offers a choice of closes, only their triads count.
*/

%!  cadence_pattern(?Name:atom)// is nondet.
%   The chords of the cadence Name, up to the one that arrives. Add a rule for one of your own, or for another form of one.
:- hook(cadence_pattern/3).
cadence_pattern('PAC') --> any_key(( chord('V') + bass([natural(5)]), root(1) + bass(1) + tune(1) )).
cadence_pattern('IAC') --> ( chord('V') ; chord('viio/I') ), root(1).      % on the leading note, in any mode
cadence_pattern('HC')  --> chord('V') + bass(natural(5)).
cadence_pattern('DC')  --> chord('V'), ( root(flat(6)) + bass(flat(6)) ; root(natural(6)) + bass(natural(6)) ).
cadence_pattern('PC')  --> root(natural(4)), root(1) + bass(1).

%   The bass falls a semitone to the dominant, which a suspension may delay.
cadence_pattern(phrygian_half) --> in_mode(minor), chord(iv6), held(chord('V')).

%!  cadence_subtype(?Name:atom, ?Parent:atom) is nondet.
%   Name is a cadence Parent whose chords, counted from the key that it closes in, also end with
%   cadence_pattern(Name). It is found only where Parent is, and still counts as one. Parent may be a subtype too.
%   Of two that fit, a search finds both, and the label is the more refined, or else the one declared later.
:- hook(cadence_subtype(name, name)).
cadence_subtype(phrygian_half, 'HC').

%   Each is Name-Kind, where Kind is the cadence that the analyser finds. Of two that fit, the earlier
%   names a cadence: the one that is further from Kind, or else was declared later.
remembered(subtype_kinds/1).
subtype_kinds(Subtypes) :-
    findall(Depth-(Name-Kind),
            ( clause(cadence_subtype(Name, _), Body, Clause),
              call(Body),
              given_subtype(Name, Clause, Line),
              last(Line, Kind),
              length(Line, Depth)
            ),
            Declared),
    keysort(Declared, Sorted),
    pairs_values(Sorted, Rising),
    reverse(Rising, Falling),
    list_to_set(Falling, Subtypes).

%   A built-in subtype goes quietly if a user removes its parent or its pattern.
given_subtype(Name, Clause, Line) :-
    cadence_line(Name, Line),
    (   subtype_fault(Line, Format, Arguments)
    ->  context_module(Theory),
        \+ pyharm_loading:built_in_clause(Theory, Clause),
        format(string(Text), Format, Arguments),
        throw(pyharm(bad_clause(Clause, Text)))
    ;   true
    ).

subtype_fault([Name|_], "~q is a cadence of its own already. Give the subtype another name.", [Name]) :-
    cadence_name(Name).
subtype_fault([Name|_], "~q has two parents. Keep one.", [Name]) :-
    setof(Parent, cadence_subtype(Name, Parent), [_, _|_]).
subtype_fault([Name|_], "~q has no pattern. Add a rule `cadence_pattern(~q) --> ...`.", [Name, Name]) :-
    \+ clause(cadence_pattern(Name, _, _), _).
subtype_fault(Line, "~q is no cadence that the analyser finds. Choose from ~q.", [Kind, Names]) :-
    last(Line, Kind),
    \+ cadence_name(Kind),
    findall(Name, cadence_name(Name), Names).

%   A cadence, its parent if it has one, and so on up.
cadence_line(Name, Line) :-
    cadence_line(Name, [], Line).

cadence_line(Name, Below, [Name|Line]) :-
    (   \+ memberchk(Name, Below),
        cadence_subtype(Name, Parent)
    ->  cadence_line(Parent, [Name|Below], Line)
    ;   Line = []
    ).

subtype_kind(Name, Kind) :-
    subtype_kinds(Subtypes),
    member(Name-Kind, Subtypes).

cadence_or_subtype(Name) :-
    ( cadence_name(Name) ; subtype_kind(Name, _) ).

%   heard_subtype(?Name, +Arrival, -Chords): the cadence on this chord is a Name, which Chords make.
heard_subtype(Name, Arrival, Chords) :-
    Arrival = heard(Local, Numeral, _, arrives(Kind, Earlier), _, _, _),
    subtype_kind(Name, Kind),
    arrival_key(Kind, Local, Numeral, Key),
    ends_as_subtype(Name, Key, [Arrival|Earlier], Chords).

%   Latest has the chords from the arrival back. The patterns of Name's parents must hold too.
ends_as_subtype(Name, key(Tonic, Mode), Latest, Chords) :-
    cadence_line(Name, [Name|Line]),
    once(append(Parents, [_], Line)),
    pitch_semitone(Tonic, Semitone),
    Frame = frame(Semitone, 0, Mode),
    forall(member(Parent, Parents), ends_with_pattern(Parent, Frame, Latest, _)),
    ends_with_pattern(Name, Frame, Latest, Chords).

ends_with_pattern(Name, Frame, Latest, Chords) :-
    Latest = [Arrival|_],
    subtype_reach(Most),
    context_module(Theory),
    between(1, Most, Count),
    length(Back, Count),
    append(Back, _, Latest),
    reverse(Back, Chords),
    in_frame(Arrival, Frame, Theory:cadence_pattern(Name), Chords, Rest),
    Rest == [],
    !.

%   The most chords that a subtype's pattern may take.
subtype_reach(16).
