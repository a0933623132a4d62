/*  Rarer chromatic chords: the dominant seventh with a raised fifth, and the minor triad with a major seventh.

    The augmented sixths and the Neapolitan are built in.
*/

chord_type(augmented_seventh,   [major(3), augmented(5), minor(7)]).
chord_type(minor_major_seventh, [minor(3), perfect(5), major(7)]).

type_sign(augmented_seventh,   +).
type_sign(minor_major_seventh, 'M').

dominant_function(1, augmented_seventh).

% The Neapolitan keeps its name in root position. Roots count fifths from the tonic, so -5 is the lowered second.
special_numeral(_, chord(-5, major), 0, 'N').

rare_seventh(augmented_seventh).
rare_seventh(minor_major_seventh).

% Their notes mostly meet in passing, so all four must sound together and the seventh must stay.
evidence(form(Type), rare_seventh, []) :- rare_seventh(Type).
evidence(form(Type), rare_seventh_held, [heard(chord_end, Seventh, yes)|Heard]) :-
    rare_seventh(Type),
    member_semitones(Type, seventh, Seventh),
    findall(heard(start, Semitones, yes), member_semitones(Type, _, Semitones), Heard).

fixed_weight(form, rare_seventh, -10).
fixed_weight(form, rare_seventh_held, 20).

wording(form, rare_seventh, against, [it, 'is rare']).
wording(form, rare_seventh_held, for, ['all four notes sound together, and', member(seventh), stays]).

% A seventh settles which note of an augmented triad is its root.
evidence(chord(augmented), with_its_seventh, Heard) :-
    findall(heard(start, Semitones, yes), member_semitones(augmented_seventh, _, Semitones), Heard).

fixed_weight(chord, with_its_seventh, 8).
wording(chord, with_its_seventh, for, ['the seventh,', above(10), ', shows that', member(root), 'is the root']).
