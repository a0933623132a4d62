/*  The chords of a dance: which a bar may have, how they move, and what they become in a restatement.

    The model draws among what is left. Chords count from the tonic of their bar.
*/

%!  dance_harmony(+Mode:atom, -Chord) is nondet.
%   A bar in Mode may have the triad Chord. Pins, schemata and cadences bring others.
:- hook(dance_harmony(given(mode), chord)).
dance_harmony(Mode, Chord) :-
    mode_harmony(Mode, Chord),
    Mode-Chord \== minor-chord(1, minor).
dance_harmony(Mode, Chord) :-
    member(Numeral, ['V/V', 'viio/V', 'V/ii', 'V/iv', 'V/vi']),
    numeral_chord(Mode, Numeral, Chord, _),
    once(applied_chord(Mode, Chord, _, _)),
    \+ borrowed(Mode, Chord).

%!  weak_move(+Mode:atom, +Chord, +Next) is nondet.
%   A drawn Chord does not go on to Next. An applied chord goes to its goal, and the others seldom go back on
%   the way to the tonic.
:- hook(weak_move/3).
weak_move(Mode, Chord, Next) :-
    applied_chord(Mode, Chord, _, Goal),
    Next \== Goal,
    \+ applied_chord(Mode, Next, _, Goal).
weak_move(Mode, chord(Root, Quality), chord(Goal, NextQuality)) :-
    mode_harmony(Mode, chord(Root, Quality)),
    mode_harmony(Mode, chord(Goal, NextQuality)),
    maplist(degree_of, [Root, Goal], [From, To]),
    (   memberchk(From-To, [2-1, 2-3, 2-4, 3-2, 3-7, 5-2, 5-3, 5-7])
    ->  Root-Goal \== (-3)-(-2)
    ;   Root =:= -2,
        memberchk(To, [1, 2, 4, 7])
    ).

%!  restated_harmony(+Mode:atom, +Chord, +Steps:integer, +NewMode:atom, -New) is semidet.
%   A motive that had the triad Chord has New, when it is restated so many Steps higher in NewMode.
%   Each counts from its own tonic. An applied chord does not move, as its leading note would be taken back.
:- hook(restated_harmony/5).
restated_harmony(Mode, chord(Root, Quality), Steps, NewMode, New) :-
    (   Steps =:= 0,
        ( Mode == NewMode ; dominant_function(Root, Quality) )
    ->  New = chord(Root, Quality)
    ;   mode_harmony(Mode, chord(Root, Quality)),
        degree_of(Root, Degree),
        Moved is (Degree - 1 + Steps) mod 7 + 1,
        degree_harmony(NewMode, Moved, New)
    ).

%   The triad of the scale, but a dominant is major where the mode allows.
degree_harmony(Mode, Degree, chord(Root, Quality)) :-
    once(( ( Degree =:= 5, mode_harmony(Mode, chord(Root, Quality)) ; scale_triad(Mode, chord(Root, Quality)) ),
           degree_of(Root, Degree)
         )).

%!  dance_exempt(?Rule:atom, ?Opening:atom) is nondet.
%   A dance need not obey this style_rule/2, if its Opening is `drawn`, or is a motive that the user has `given`.
%   Such a motive starts on the tonic if it can.
:- hook(dance_exempt(atom, open(oneof([drawn, given])))).
dance_exempt(no_enharmony,       _).
dance_exempt(opens_on_the_tonic, given).

%!  chord_changes(+Metre, +Role:atom, +Bar:integer, +Beat:integer) is nondet.
%   In this Bar of a phrase with this Role, a drawn chord must change on Beat. Metre is as in cadence_formula/6.
:- hook(chord_changes/4).
chord_changes(_, _, Bar, 1) :- Bar > 1.
chord_changes(4/3, _, _, 3).

%!  opening_inversion(?Inversion:integer) is det.
%   A dance opens on a chord in this Inversion, unless it is pinned. 0 is root position.
:- hook(opening_inversion(one(between(0, 2)))).
opening_inversion(0).
