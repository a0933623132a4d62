/*  Pop and jazz chords: suspended seconds and fourths, and added sixths.

    Each has the notes of another chord (Csus4 is Fsus2, and C6 is Am7), so the bass decides.
*/

chord_type(sus2,        [major(2), perfect(5)]).
chord_type(sus4,        [perfect(4), perfect(5)]).
chord_type(major_sixth, [major(3), perfect(5), major(6)]).
chord_type(minor_sixth, [minor(3), perfect(5), major(6)]).

type_sign(sus2,        sus2).
type_sign(sus4,        sus4).
type_sign(major_sixth, add6).
type_sign(minor_sixth, add6).

pop_chord(Type) :-
    member(Type, [sus2, sus4, major_sixth, minor_sixth]).

% The root is in the bass, and all the notes sound within the beat.
needs(chord(Type), [bass(beat, 0)|Heard]) :-
    pop_chord(Type),
    findall(heard(beat, Semitones, yes), member_semitones(Type, _, Semitones), Heard).

% A suspended chord has no third.
evidence(chord(Type), third_in_a_sus_chord, [heard(step, Third, yes)]) :-
    member(Type, [sus2, sus4]),
    member(Third, [3, 4]).

fixed_weight(chord, third_in_a_sus_chord, -8).
wording(chord, third_in_a_sus_chord, against,
        ['a third sounds above', member(root), ', which a suspended chord lacks']).
