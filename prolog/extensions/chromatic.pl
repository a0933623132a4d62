/*  Chromatic chords: the Neapolitan sixth, and the Italian, French and German sixths.

    An augmented sixth is spelled here from its bass, the lowered sixth degree.
*/

chord_type(italian_sixth, [major(3), augmented(6)]).
chord_type(french_sixth,  [major(3), augmented(4), augmented(6)]).
chord_type(german_sixth,  [major(3), perfect(5), augmented(6)]).

augmented_sixth(italian_sixth, 'It6').
augmented_sixth(french_sixth,  'Fr43').
augmented_sixth(german_sixth,  'Ger65').

% Roots count fifths from the tonic: -4 is the lowered sixth degree, and -5 the lowered second.
special_numeral(_, chord(-4, Type), 0, Name) :- augmented_sixth(Type, Name).
special_numeral(_, chord(-5, major), 1, 'N6').

% These chords sound like dominant sevenths. They are known by their bass, and by where it goes.
needs(chord(Type), [bass(beat, 0), heard(beat, 4, yes), heard(beat, 10, yes)]) :-
    augmented_sixth(Type, _).

evidence(chord(Type), on_the_lowered_sixth, [degree(8)]) :- augmented_sixth(Type, _).
evidence(chord(Type), on_another_degree, [degree(Degree)]) :- augmented_sixth(Type, _), Degree =\= 8.
evidence(progression(Type, 11, major), opens_onto_the_dominant, []) :- augmented_sixth(Type, _).
evidence(progression(Type, 5, _), resolves_as_a_seventh, []) :- augmented_sixth(Type, _).

fixed_weight(chord, on_the_lowered_sixth, 6).
fixed_weight(chord, on_another_degree, -20).
fixed_weight(chord, opens_onto_the_dominant, 4).
fixed_weight(chord, resolves_as_a_seventh, -20).

% They confirm the key, where any other foreign chord would speak against it.
evidence(key(_), augmented_sixth_in_key, [root(step, 8), quality(step, Type)]) :- augmented_sixth(Type, _).

fixed_weight(key, augmented_sixth_in_key, 2).
