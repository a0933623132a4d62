/*  Weights written by `pyharm fit` (format version 1) from 1026 labelled pieces.

    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. The weight of in(Idiom, Rule) is
    added in music of that idiom. Edit them freely.
*/
:- retractall(weight(_, _, _)).

weight(chord, missing(fifth, near), -0.47).
weight(chord, in(baroque, missing(fifth, near)), -0.31).
weight(chord, in(classical, missing(fifth, near)), -0.20).
weight(chord, in(baroque, missing(fifth, previous_beat)), -0.24).
weight(chord, missing(fifth, step), -0.11).
weight(chord, missing(root, near), -0.60).
weight(chord, in(baroque, missing(root, near)), -0.26).
weight(chord, in(classical, missing(root, near)), -0.19).
weight(chord, in(romantic, missing(root, near)), -0.26).
weight(chord, in(baroque, missing(root, previous_beat)), -0.13).
weight(chord, in(classical, missing(root, previous_beat)), 0.12).
weight(chord, missing(root, step), -0.09).
weight(chord, in(baroque, missing(root, step)), -0.09).
weight(chord, missing(third, near), -0.66).
weight(chord, in(chorale, missing(third, near)), -0.33).
weight(chord, in(baroque, missing(third, near)), -0.36).
weight(chord, in(classical, missing(third, near)), -0.11).
weight(chord, in(baroque, missing(third, previous_beat)), -0.30).
weight(chord, in(classical, missing(third, previous_beat)), 0.06).

weight(chord, sixth_over_the_root, 0.24).

weight(chord, over_the_third(beat, five), -0.33).
weight(chord, in(classical, over_the_third(beat, five)), -0.07).
weight(chord, over_the_third(beat, six), 0.22).
weight(chord, in(chorale, over_the_third(beat, six)), 0.14).
weight(chord, over_the_third(beat, six_five), 0.14).
weight(chord, in(classical, over_the_third(beat, six_five)), 0.29).
weight(chord, in(romantic, over_the_third(beat, six_five)), -0.14).
weight(chord, over_the_third(start, five), -0.42).
weight(chord, in(classical, over_the_third(start, five)), -0.47).
weight(chord, over_the_third(start, six), 0.34).
weight(chord, in(chorale, over_the_third(start, six)), 0.34).
weight(chord, in(baroque, over_the_third(start, six)), 0.48).
weight(chord, over_the_third(start, six_five), 0.93).
weight(chord, in(classical, over_the_third(start, six_five)), 0.17).

weight(chord, in_place_of(fifth, above), 0.27).
weight(chord, in(baroque, in_place_of(fifth, above)), -0.19).
weight(chord, in(classical, in_place_of(fifth, above)), 0.40).
weight(chord, in_place_of(fifth, below), 0.07).
weight(chord, in(baroque, in_place_of(fifth, below)), 0.36).
weight(chord, in_place_of(root, above), 0.28).
weight(chord, in(classical, in_place_of(root, above)), 0.28).
weight(chord, in_place_of(root, below), 0.40).
weight(chord, in(baroque, in_place_of(root, below)), 0.31).
weight(chord, in_place_of(third, above), 0.12).
weight(chord, in(classical, in_place_of(third, above)), 0.15).
weight(chord, in(baroque, in_place_of(third, below)), -0.47).
weight(chord, in(romantic, in_place_of(third, below)), 0.19).

weight(chord, complete(beat), 0.45).
weight(chord, in(chorale, complete(beat)), 0.46).
weight(chord, in(baroque, complete(beat)), 0.09).
weight(chord, in(classical, complete(beat)), 0.10).
weight(chord, in(romantic, complete(beat)), 0.06).
weight(chord, complete(start), 0.32).
weight(chord, in(chorale, complete(start)), 0.30).
weight(chord, in(classical, complete(start)), -0.11).
weight(chord, in(romantic, complete(start)), 0.18).

weight(chord, root_and(fifth), 0.82).
weight(chord, in(chorale, root_and(fifth)), 0.22).
weight(chord, in(baroque, root_and(fifth)), 0.29).
weight(chord, in(classical, root_and(fifth)), 0.19).
weight(chord, in(romantic, root_and(fifth)), 0.09).
weight(chord, root_and(third), 0.37).
weight(chord, in(baroque, root_and(third)), 0.10).
weight(chord, in(classical, root_and(third)), 0.18).
weight(chord, in(romantic, root_and(third)), 0.11).

weight(chord, in(classical, seventh_chord(diminished_seventh)), 0.19).
weight(chord, seventh_chord(dominant_seventh), 0.10).
weight(chord, seventh_chord(french_sixth), 0.10).
weight(chord, seventh_chord(german_sixth), 0.10).
weight(chord, seventh_chord(half_diminished_seventh), 0.22).
weight(chord, seventh_chord(major_seventh), -0.20).
weight(chord, in(baroque, seventh_chord(major_seventh)), -0.15).
weight(chord, in(romantic, seventh_chord(major_seventh)), 0.08).

weight(chord, cadential_six_four(beat), 1.58).
weight(chord, cadential_six_four(downbeat), 2.22).
weight(chord, in(classical, cadential_six_four(downbeat)), 0.52).
weight(chord, cadential_six_four(offbeat), 1.15).

weight(chord, in_the_bass(fifth, downbeat), -0.29).
weight(chord, in_the_bass(root, beat), -0.10).
weight(chord, in(classical, in_the_bass(root, beat)), -0.07).
weight(chord, in_the_bass(root, downbeat), 0.63).
weight(chord, in(baroque, in_the_bass(root, downbeat)), 0.18).
weight(chord, in(classical, in_the_bass(root, downbeat)), 0.09).
weight(chord, in_the_bass(root, strong), 0.74).
weight(chord, in(classical, in_the_bass(third, beat)), -0.26).
weight(chord, in_the_bass(third, downbeat), 0.23).
weight(chord, in_the_bass(third, offbeat), -0.28).
weight(chord, in(baroque, in_the_bass(third, offbeat)), -0.13).
weight(chord, in_the_bass(third, strong), 0.48).

weight(chord, bass_goes_to(augmented, minor(2)), -0.71).
weight(chord, in(classical, bass_goes_to(diminished, minor(2))), 0.13).
weight(chord, bass_goes_to(diminished, perfect(1)), -0.16).
weight(chord, bass_goes_to(diminished, perfect(4)), 0.27).
weight(chord, in(classical, bass_goes_to(diminished, perfect(4))), 0.11).
weight(chord, in(classical, bass_goes_to(major, major(7))), 0.16).
weight(chord, bass_goes_to(major, perfect(4)), 0.24).
weight(chord, in(baroque, bass_goes_to(major, perfect(4))), 0.14).
weight(chord, in(romantic, bass_goes_to(major, perfect(4))), -0.13).
weight(chord, in(baroque, bass_goes_to(minor, major(7))), 0.37).
weight(chord, bass_goes_to(minor, minor(2)), 0.11).
weight(chord, bass_goes_to(minor, perfect(1)), -0.06).
weight(chord, in(classical, bass_goes_to(minor, perfect(1))), -0.11).
weight(chord, bass_goes_to(minor, perfect(4)), 0.30).

weight(chord, resolves_a_tritone(diminished, previous_step), -0.49).
weight(chord, resolves_a_tritone(major, previous_beat), 0.21).
weight(chord, in(classical, resolves_a_tritone(major, previous_beat)), 0.17).
weight(chord, resolves_a_tritone(major, previous_step), 0.21).
weight(chord, resolves_a_tritone(minor, previous_beat), 0.39).
weight(chord, in(classical, resolves_a_tritone(minor, previous_beat)), 0.10).

weight(chord, diminished_seventh_to(augmented(4)), 0.29).
weight(chord, diminished_seventh_to(major(2)), -0.47).
weight(chord, diminished_seventh_to(major(3)), -0.30).
weight(chord, in(classical, diminished_seventh_to(major(3))), -0.38).
weight(chord, diminished_seventh_to(major(6)), -0.18).
weight(chord, diminished_seventh_to(major(7)), -0.77).
weight(chord, diminished_seventh_to(minor(2)), 0.61).
weight(chord, in(baroque, diminished_seventh_to(minor(2))), 0.15).
weight(chord, diminished_seventh_to(minor(6)), 0.46).
weight(chord, in(classical, diminished_seventh_to(minor(6))), 0.17).
weight(chord, diminished_seventh_to(minor(7)), -1.30).
weight(chord, in(classical, diminished_seventh_to(minor(7))), -0.36).
weight(chord, diminished_seventh_to(perfect(1)), -0.48).
weight(chord, diminished_seventh_to(perfect(4)), -0.30).
weight(chord, in(classical, diminished_seventh_to(perfect(4))), -0.62).
weight(chord, diminished_seventh_to(perfect(5)), 0.14).
weight(chord, in(classical, diminished_seventh_to(perfect(5))), 0.17).

weight(chord, dominant_root_heard(beat), -0.21).
weight(chord, in(baroque, dominant_root_heard(beat)), -0.16).
weight(chord, in(romantic, dominant_root_heard(beat)), 0.19).

weight(chord, augmented_sixth_on(minor(6)), 1.12).

weight(chord, six_four_resolves(next_bar), 0.32).
weight(chord, in(classical, six_four_resolves(next_bar)), 0.18).
weight(chord, six_four_resolves(next_beat), 0.89).
weight(chord, in(classical, six_four_resolves(next_beat)), 0.20).
weight(chord, six_four_resolves(next_half_bar), 0.26).
weight(chord, in(classical, six_four_resolves(next_half_bar)), 0.14).

weight(chord, tonic_over_the_dominant(bar), -0.24).
weight(chord, in(classical, tonic_over_the_dominant(bar)), -0.27).
weight(chord, in(romantic, tonic_over_the_dominant(bar)), 0.26).
weight(chord, tonic_over_the_dominant(beat), -0.76).
weight(chord, in(classical, tonic_over_the_dominant(beat)), -0.21).
weight(chord, tonic_over_the_dominant(half_bar), -0.55).
weight(chord, in(classical, tonic_over_the_dominant(half_bar)), -0.16).

weight(chord, bass_dwells(bar, fifth, little), 0.09).
weight(chord, in(classical, bass_dwells(bar, fifth, little)), 0.12).
weight(chord, bass_dwells(bar, fifth, most), -0.29).
weight(chord, in(romantic, bass_dwells(bar, fifth, much)), 0.07).
weight(chord, in(romantic, bass_dwells(bar, fifth, none)), -0.16).
weight(chord, in(chorale, bass_dwells(bar, root, little)), 0.17).
weight(chord, in(baroque, bass_dwells(bar, root, little)), 0.19).
weight(chord, in(classical, bass_dwells(bar, root, little)), -0.08).
weight(chord, in(baroque, bass_dwells(bar, root, most)), -0.13).
weight(chord, bass_dwells(bar, root, much), 0.24).
weight(chord, in(classical, bass_dwells(bar, root, much)), 0.09).
weight(chord, in(romantic, bass_dwells(bar, root, much)), 0.21).
weight(chord, bass_dwells(bar, root, none), -0.08).
weight(chord, in(baroque, bass_dwells(bar, root, none)), -0.10).
weight(chord, bass_dwells(bar, root, some), 0.19).
weight(chord, in(chorale, bass_dwells(bar, root, some)), -0.31).
weight(chord, in(classical, bass_dwells(bar, root, some)), 0.08).
weight(chord, bass_dwells(bar, third, most), -0.25).
weight(chord, bass_dwells(bar, third, much), 0.07).
weight(chord, bass_dwells(bars_before, fifth, much), 0.14).
weight(chord, bass_dwells(bars_before, root, most), -0.31).
weight(chord, in(romantic, bass_dwells(bars_before, root, most)), -0.29).
weight(chord, bass_dwells(bars_before, root, much), 0.07).
weight(chord, in(classical, bass_dwells(bars_before, root, much)), 0.08).
weight(chord, bass_dwells(bars_before, third, most), -0.25).
weight(chord, in(classical, bass_dwells(bars_before, third, most)), -0.14).
weight(chord, bass_dwells(bars_before, third, much), 0.12).
weight(chord, in(romantic, bass_dwells(bars_before, third, none)), 0.12).

weight(chord, as_the_first_time, 0.54).
weight(chord, in(classical, as_the_first_time), 0.10).
weight(chord, in(romantic, as_the_first_time), 0.12).

weight(chord, quality(augmented), -0.86).
weight(chord, in(baroque, quality(augmented)), -0.49).
weight(chord, in(classical, quality(augmented)), -0.26).
weight(chord, in(romantic, quality(augmented)), 0.18).
weight(chord, quality(diminished), -0.10).
weight(chord, in(chorale, quality(diminished)), -0.23).
weight(chord, in(romantic, quality(diminished)), -0.11).
weight(chord, quality(major), 0.17).
weight(chord, in(classical, quality(major)), 0.08).
weight(chord, in(romantic, quality(minor)), -0.11).

weight(chord, in_key(diatonic), 0.08).
weight(chord, in_key(foreign), -0.75).
weight(chord, in(chorale, in_key(foreign)), -0.74).
weight(chord, in(baroque, in_key(foreign)), -0.59).
weight(chord, in_key(related), 0.07).

weight(chord, numeral(major, '#iiio'), -1.30).
weight(chord, in(classical, numeral(major, '#iiio')), -0.34).
weight(chord, numeral(major, '#iio'), 0.32).
weight(chord, in(classical, numeral(major, '#iio')), 0.11).
weight(chord, numeral(major, '#io'), 0.31).
weight(chord, numeral(major, '#ivo'), 0.26).
weight(chord, numeral(major, 'I+'), 0.52).
weight(chord, numeral(major, 'II'), 0.12).
weight(chord, in(baroque, numeral(major, 'II')), 0.26).
weight(chord, numeral(major, 'III'), 0.26).
weight(chord, numeral(major, 'IV'), -0.24).
weight(chord, in(classical, numeral(major, 'IV')), -0.11).
weight(chord, numeral(major, 'V'), 0.20).
weight(chord, in(classical, numeral(major, 'V')), 0.12).
weight(chord, numeral(major, 'V+'), 0.24).
weight(chord, numeral(major, 'VII'), 0.29).
weight(chord, numeral(major, bII), -0.57).
weight(chord, numeral(major, bVI), 0.24).
weight(chord, in(classical, numeral(major, bVI)), 0.13).
weight(chord, numeral(major, bVII), -0.30).
weight(chord, numeral(major, i), 0.21).
weight(chord, numeral(major, ii), 0.22).
weight(chord, in(classical, numeral(major, iii)), -0.20).
weight(chord, numeral(major, iiio), -0.45).
weight(chord, numeral(major, io), -1.51).
weight(chord, numeral(major, v), -0.37).
weight(chord, numeral(major, vi), -0.09).
weight(chord, numeral(major, vii), -0.62).
weight(chord, numeral(major, vio), -0.42).
weight(chord, numeral(major, vo), -0.80).
weight(chord, numeral(minor, '#VI'), 0.38).
weight(chord, numeral(minor, '#iiio'), 0.50).
weight(chord, in(romantic, numeral(minor, '#iiio')), 0.51).
weight(chord, numeral(minor, '#iio'), -0.07).
weight(chord, numeral(minor, '#ivo'), 0.82).
weight(chord, in(romantic, numeral(minor, '#ivo')), 0.18).
weight(chord, numeral(minor, '#vo'), -0.53).
weight(chord, numeral(minor, 'I+'), -0.62).
weight(chord, numeral(minor, 'II'), 0.25).
weight(chord, in(classical, numeral(minor, 'II')), 0.16).
weight(chord, in(romantic, numeral(minor, 'III')), -0.17).
weight(chord, numeral(minor, 'V'), 0.42).
weight(chord, in(classical, numeral(minor, 'V')), 0.18).
weight(chord, numeral(minor, 'V+'), -0.76).
weight(chord, numeral(minor, 'VI'), -0.20).
weight(chord, in(baroque, numeral(minor, 'VI')), -0.08).
weight(chord, in(classical, numeral(minor, 'VI')), -0.08).
weight(chord, in(romantic, numeral(minor, 'VI')), 0.11).
weight(chord, numeral(minor, 'VI+'), 0.33).
weight(chord, numeral(minor, bII), 0.15).
weight(chord, numeral(minor, bvii), -0.25).
weight(chord, numeral(minor, i), 0.18).
weight(chord, in(classical, numeral(minor, i)), 0.21).
weight(chord, in(baroque, numeral(minor, ii)), -0.37).
weight(chord, numeral(minor, iio), -0.34).
weight(chord, in(baroque, numeral(minor, iio)), 0.13).
weight(chord, in(classical, numeral(minor, iio)), -0.06).
weight(chord, in(romantic, numeral(minor, iio)), -0.39).
weight(chord, numeral(minor, ivo), -1.19).
weight(chord, in(baroque, numeral(minor, v)), 0.14).
weight(chord, in(classical, numeral(minor, v)), -0.17).
weight(chord, numeral(minor, viio), 0.44).
weight(chord, in(classical, numeral(minor, viio)), 0.15).
weight(chord, numeral(minor, vio), -0.06).
weight(chord, in(classical, numeral(minor, vio)), -0.32).
weight(chord, numeral(minor, vo), -0.32).

weight(chord, in(chorale, in_home_key(diatonic)), 0.17).
weight(chord, in_home_key(foreign), -0.17).
weight(chord, in(romantic, in_home_key(related)), -0.14).
weight(chord, in(romantic, in_home_key(tonic)), 0.12).

weight(chord, degree_on(perfect(1), beat), -0.19).
weight(chord, in(baroque, degree_on(perfect(1), beat)), 0.24).
weight(chord, in(romantic, degree_on(perfect(1), beat)), -0.21).
weight(chord, degree_on(perfect(1), downbeat), 0.37).
weight(chord, in(baroque, degree_on(perfect(1), downbeat)), 0.28).
weight(chord, degree_on(perfect(1), offbeat), -0.23).
weight(chord, in(baroque, degree_on(perfect(1), offbeat)), -0.10).
weight(chord, degree_on(perfect(5), beat), 0.23).
weight(chord, in(romantic, degree_on(perfect(5), beat)), 0.18).
weight(chord, degree_on(perfect(5), downbeat), 0.41).
weight(chord, in(classical, degree_on(perfect(5), downbeat)), 0.16).
weight(chord, degree_on(perfect(5), offbeat), -0.20).

weight(chord, degree_over(augmented(4), root), 0.41).
weight(chord, in(baroque, degree_over(augmented(4), root)), 0.35).
weight(chord, in(classical, degree_over(major(2), fifth)), -0.16).
weight(chord, degree_over(major(2), root), 0.25).
weight(chord, degree_over(major(3), third), -0.42).
weight(chord, degree_over(major(6), fifth), -0.12).
weight(chord, in(classical, degree_over(major(6), fifth)), -0.23).
weight(chord, degree_over(major(6), root), 0.27).
weight(chord, degree_over(major(7), third), 0.13).
weight(chord, degree_over(minor(2), fifth), -0.22).
weight(chord, in(classical, degree_over(minor(2), fifth)), -0.13).
weight(chord, degree_over(minor(2), third), -0.30).
weight(chord, degree_over(minor(3), root), -0.21).
weight(chord, degree_over(minor(3), third), -0.66).
weight(chord, degree_over(minor(6), fifth), -0.26).
weight(chord, degree_over(minor(6), third), -0.43).
weight(chord, in(classical, degree_over(minor(6), third)), -0.24).
weight(chord, degree_over(minor(7), fifth), -0.25).
weight(chord, degree_over(minor(7), third), -0.38).
weight(chord, degree_over(perfect(1), fifth), 0.25).
weight(chord, in(baroque, degree_over(perfect(1), fifth)), -0.29).
weight(chord, in(classical, degree_over(perfect(1), fifth)), 0.18).
weight(chord, in(romantic, degree_over(perfect(1), fifth)), 0.14).
weight(chord, degree_over(perfect(1), third), 0.46).
weight(chord, in(baroque, degree_over(perfect(1), third)), 0.31).
weight(chord, in(classical, degree_over(perfect(4), fifth)), 0.18).
weight(chord, in(classical, degree_over(perfect(4), root)), -0.11).
weight(chord, degree_over(perfect(4), third), 0.12).
weight(chord, in(chorale, degree_over(perfect(4), third)), 0.28).
weight(chord, in(chorale, degree_over(perfect(5), root)), 0.53).
weight(chord, in(baroque, degree_over(perfect(5), root)), 0.11).

weight(chord, standing(major, '#ivo', fifth), -0.24).
weight(chord, standing(major, '#ivo', root), 0.23).
weight(chord, standing(major, 'I', fifth), -0.26).
weight(chord, standing(major, 'I', root), 0.47).
weight(chord, in(classical, standing(major, 'I', root)), 0.22).
weight(chord, standing(major, 'I', third), 0.16).
weight(chord, standing(major, 'IV', fifth), 0.39).
weight(chord, standing(major, 'IV', root), 0.43).
weight(chord, in(romantic, standing(major, 'IV', root)), 0.36).
weight(chord, in(classical, standing(major, 'IV', third)), 0.21).
weight(chord, standing(major, 'V', root), 0.33).
weight(chord, in(baroque, standing(major, 'V', root)), 0.13).
weight(chord, in(classical, standing(major, 'V', root)), 0.14).
weight(chord, in(romantic, standing(major, 'V', root)), -0.10).
weight(chord, standing(major, ii, fifth), 0.16).
weight(chord, in(romantic, standing(major, ii, fifth)), 0.51).
weight(chord, standing(major, ii, third), 0.21).
weight(chord, in(classical, standing(major, ii, third)), 0.27).
weight(chord, standing(major, vi, root), 1.14).
weight(chord, in(classical, standing(major, vi, root)), 0.33).
weight(chord, standing(major, vi, third), -0.31).
weight(chord, standing(major, viio, fifth), -0.10).
weight(chord, standing(major, viio, third), 0.32).
weight(chord, standing(minor, '#ivo', root), 0.47).
weight(chord, standing(minor, 'II', root), 0.27).
weight(chord, standing(minor, 'V', root), 0.38).
weight(chord, in(romantic, standing(minor, 'V', root)), 0.25).
weight(chord, standing(minor, 'V', third), 0.26).
weight(chord, in(romantic, standing(minor, 'VI', root)), 0.36).
weight(chord, standing(minor, 'VII', fifth), -0.37).
weight(chord, standing(minor, i, root), 0.97).
weight(chord, in(classical, standing(minor, i, root)), 0.34).
weight(chord, in(romantic, standing(minor, i, root)), 0.25).
weight(chord, in(baroque, standing(minor, iio, fifth)), 0.17).
weight(chord, standing(minor, iio, root), -0.33).
weight(chord, standing(minor, iio, third), 0.66).
weight(chord, standing(minor, iv, fifth), -0.16).
weight(chord, standing(minor, iv, root), 0.74).
weight(chord, in(baroque, standing(minor, iv, root)), 0.32).
weight(chord, standing(minor, iv, third), 0.09).
weight(chord, in(chorale, standing(minor, iv, third)), 0.42).
weight(chord, standing(minor, v, fifth), -0.86).
weight(chord, standing(minor, v, third), 0.17).
weight(chord, standing(minor, viio, fifth), 0.54).
weight(chord, standing(minor, viio, root), 0.56).
weight(chord, standing(minor, viio, third), 0.34).

weight(chord, bass_steps(diminished, fifth, up_a_semitone), 0.39).
weight(chord, bass_steps(diminished, root, down_a_semitone), -0.25).
weight(chord, bass_steps(diminished, root, down_a_tone), -0.60).
weight(chord, bass_steps(diminished, root, nowhere), -0.43).
weight(chord, in(classical, bass_steps(diminished, root, up_a_semitone)), 0.27).
weight(chord, bass_steps(diminished, third, down_a_tone), 0.21).
weight(chord, in(classical, bass_steps(diminished, third, nowhere)), -0.10).
weight(chord, bass_steps(diminished, third, up_a_tone), 0.33).
weight(chord, bass_steps(major, fifth, down_a_semitone), -0.21).
weight(chord, in(classical, bass_steps(major, fifth, down_a_semitone)), -0.28).
weight(chord, bass_steps(major, fifth, down_a_tone), -0.12).
weight(chord, bass_steps(major, fifth, nowhere), -0.14).
weight(chord, bass_steps(major, fifth, up_a_semitone), -0.29).
weight(chord, bass_steps(major, fifth, up_a_tone), 0.27).
weight(chord, bass_steps(major, root, down_a_tone), -0.29).
weight(chord, bass_steps(major, root, nowhere), -0.37).
weight(chord, in(romantic, bass_steps(major, root, nowhere)), -0.15).
weight(chord, bass_steps(major, root, up_a_tone), 0.26).
weight(chord, in(classical, bass_steps(major, root, up_a_tone)), 0.17).
weight(chord, in(classical, bass_steps(major, third, down_a_tone)), 0.68).
weight(chord, in(classical, bass_steps(major, third, nowhere)), -0.38).
weight(chord, bass_steps(major, third, up_a_semitone), -0.12).
weight(chord, in(chorale, bass_steps(major, third, up_a_semitone)), 0.55).
weight(chord, bass_steps(major, third, up_a_tone), 0.29).
weight(chord, in(baroque, bass_steps(major, third, up_a_tone)), 0.32).
weight(chord, bass_steps(minor, fifth, down_a_tone), -0.37).
weight(chord, bass_steps(minor, root, down_a_tone), -0.23).
weight(chord, bass_steps(minor, root, nowhere), -0.26).
weight(chord, in(classical, bass_steps(minor, root, nowhere)), -0.21).
weight(chord, bass_steps(minor, root, up_a_tone), 0.12).
weight(chord, bass_steps(minor, third, down_a_semitone), 0.31).
weight(chord, bass_steps(minor, third, down_a_tone), 0.53).
weight(chord, bass_steps(minor, third, up_a_tone), 0.47).
weight(chord, in(classical, bass_steps(minor, third, up_a_tone)), 0.32).

weight(chord, in(romantic, implied(diatonic, fifth)), -0.30).
weight(chord, implied(diatonic, root), -0.31).
weight(chord, implied(diatonic, third), 0.06).
weight(chord, in(classical, implied(diatonic, third)), 0.08).
weight(chord, implied(foreign, fifth), -0.07).
weight(chord, in(baroque, implied(foreign, fifth)), -0.17).
weight(chord, implied(foreign, root), 0.41).
weight(chord, in(classical, implied(foreign, root)), 0.11).
weight(chord, implied(foreign, third), -0.12).
weight(chord, implied(related, fifth), -0.24).
weight(chord, in(baroque, implied(related, fifth)), -0.14).
weight(chord, implied(related, root), -0.25).
weight(chord, implied(related, third), -0.37).
weight(chord, in(baroque, implied(related, third)), -0.44).
weight(chord, in(romantic, implied(related, third)), -0.23).
weight(chord, implied(tonic, fifth), 0.14).
weight(chord, in(baroque, implied(tonic, fifth)), 0.16).
weight(chord, in(classical, implied(tonic, fifth)), -0.15).
weight(chord, implied(tonic, root), 0.32).
weight(chord, implied(tonic, third), 0.42).
weight(chord, in(baroque, implied(tonic, third)), 0.19).

weight(chord, in(romantic, figured(augmented, root, minor(6))), 0.51).
weight(chord, figured(diminished, fifth, major(6)), 0.17).
weight(chord, in(classical, figured(diminished, fifth, major(6))), 0.13).
weight(chord, in(romantic, figured(diminished, fifth, major(6))), -0.23).
weight(chord, figured(diminished, fifth, minor(6)), -0.70).
weight(chord, figured(diminished, fifth, minor(7)), 0.61).
weight(chord, figured(diminished, root, major(6)), 0.48).
weight(chord, figured(diminished, root, minor(6)), -0.72).
weight(chord, figured(diminished, root, minor(7)), 0.51).
weight(chord, figured(diminished, third, major(6)), -0.59).
weight(chord, figured(diminished, third, minor(6)), -0.97).
weight(chord, in(baroque, figured(diminished, third, minor(7))), 0.52).
weight(chord, figured(major, fifth, major(2)), 0.09).
weight(chord, in(classical, figured(major, fifth, major(2))), 0.17).
weight(chord, in(classical, figured(major, fifth, major(6))), 0.16).
weight(chord, figured(major, fifth, major(7)), 0.20).
weight(chord, figured(major, fifth, minor(7)), 0.16).
weight(chord, figured(major, fifth, perfect(4)), 0.25).
weight(chord, figured(major, root, major(2)), -0.29).
weight(chord, in(classical, figured(major, root, major(2))), -0.13).
weight(chord, figured(major, root, major(6)), -0.71).
weight(chord, in(baroque, figured(major, root, major(6))), -0.27).
weight(chord, in(classical, figured(major, root, major(6))), -0.22).
weight(chord, figured(major, root, minor(6)), -0.28).
weight(chord, in(classical, figured(major, root, minor(6))), -0.43).
weight(chord, figured(major, root, minor(7)), -0.06).
weight(chord, in(classical, figured(major, root, minor(7))), -0.18).
weight(chord, figured(major, root, perfect(4)), 0.42).
weight(chord, in(baroque, figured(major, root, perfect(4))), 0.48).
weight(chord, figured(major, third, major(2)), 0.24).
weight(chord, figured(major, third, major(6)), -0.84).
weight(chord, in(classical, figured(major, third, major(7))), 0.36).
weight(chord, figured(major, third, minor(6)), -0.25).
weight(chord, figured(major, third, minor(7)), 0.47).
weight(chord, figured(major, third, perfect(4)), 0.34).
weight(chord, figured(minor, fifth, minor(7)), -0.26).
weight(chord, figured(minor, fifth, perfect(4)), 0.13).
weight(chord, figured(minor, root, major(2)), 0.16).
weight(chord, figured(minor, root, major(6)), -1.13).
weight(chord, figured(minor, root, major(7)), -0.51).
weight(chord, figured(minor, root, minor(6)), -0.92).
weight(chord, in(baroque, figured(minor, root, minor(6))), -0.35).
weight(chord, figured(minor, root, perfect(4)), 0.63).
weight(chord, figured(minor, third, major(2)), 0.50).
weight(chord, figured(minor, third, major(6)), -0.52).
weight(chord, figured(minor, third, major(7)), 0.70).
weight(chord, in(classical, figured(minor, third, major(7))), 0.43).
weight(chord, in(baroque, figured(minor, third, minor(7))), 0.33).
weight(chord, figured(minor, third, perfect(4)), -0.40).

weight(chord, beside(augmented, next_half_bar, major(6)), 0.56).
weight(chord, beside(augmented, next_half_bar, minor(2)), -0.61).
weight(chord, beside(augmented, next_half_bar, perfect(4)), 0.50).
weight(chord, beside(augmented, previous_half_bar, perfect(1)), 0.69).
weight(chord, in(romantic, beside(augmented, previous_half_bar, perfect(1))), 0.28).
weight(chord, beside(diminished, next_half_bar, augmented(4)), -0.23).
weight(chord, beside(diminished, next_half_bar, major(6)), -0.12).
weight(chord, beside(diminished, next_half_bar, major(7)), -0.21).
weight(chord, beside(diminished, next_half_bar, minor(2)), 0.14).
weight(chord, in(baroque, beside(diminished, next_half_bar, minor(2))), 0.27).
weight(chord, beside(diminished, next_half_bar, minor(6)), -0.07).
weight(chord, in(baroque, beside(diminished, next_half_bar, minor(6))), -0.17).
weight(chord, beside(diminished, next_half_bar, minor(7)), 0.07).
weight(chord, beside(diminished, next_half_bar, perfect(1)), 0.17).
weight(chord, beside(diminished, next_half_bar, perfect(4)), 0.46).
weight(chord, beside(diminished, next_half_bar, perfect(5)), -0.20).
weight(chord, in(baroque, beside(diminished, previous_half_bar, augmented(4))), 0.19).
weight(chord, in(romantic, beside(diminished, previous_half_bar, augmented(4))), -0.45).
weight(chord, beside(diminished, previous_half_bar, major(7)), -0.09).
weight(chord, beside(diminished, previous_half_bar, minor(3)), 0.30).
weight(chord, beside(diminished, previous_half_bar, minor(7)), 0.11).
weight(chord, beside(diminished, previous_half_bar, perfect(1)), 0.28).
weight(chord, in(classical, beside(diminished, previous_half_bar, perfect(1))), 0.15).
weight(chord, in(romantic, beside(diminished, previous_half_bar, perfect(1))), 0.15).
weight(chord, beside(diminished, previous_half_bar, perfect(4)), -0.11).
weight(chord, beside(major, next_half_bar, augmented(4)), 0.17).
weight(chord, in(chorale, beside(major, next_half_bar, major(2))), -0.38).
weight(chord, beside(major, next_half_bar, major(3)), -0.22).
weight(chord, in(baroque, beside(major, next_half_bar, major(3))), -0.12).
weight(chord, in(classical, beside(major, next_half_bar, major(6))), -0.10).
weight(chord, in(romantic, beside(major, next_half_bar, major(7))), 0.28).
weight(chord, in(baroque, beside(major, next_half_bar, minor(3))), -0.27).
weight(chord, beside(major, next_half_bar, minor(6)), -0.12).
weight(chord, beside(major, next_half_bar, perfect(1)), 0.30).
weight(chord, in(baroque, beside(major, next_half_bar, perfect(1))), 0.12).
weight(chord, in(romantic, beside(major, next_half_bar, perfect(1))), 0.06).
weight(chord, beside(major, next_half_bar, perfect(4)), 0.34).
weight(chord, in(chorale, beside(major, next_half_bar, perfect(4))), 0.38).
weight(chord, in(baroque, beside(major, next_half_bar, perfect(4))), 0.20).
weight(chord, beside(major, next_half_bar, perfect(5)), -0.10).
weight(chord, beside(major, previous_half_bar, major(2)), -0.13).
weight(chord, in(classical, beside(major, previous_half_bar, major(2))), -0.14).
weight(chord, beside(major, previous_half_bar, major(6)), -0.27).
weight(chord, in(baroque, beside(major, previous_half_bar, major(6))), -0.24).
weight(chord, in(classical, beside(major, previous_half_bar, major(6))), -0.16).
weight(chord, beside(major, previous_half_bar, minor(3)), 0.06).
weight(chord, beside(major, previous_half_bar, minor(6)), -0.18).
weight(chord, beside(major, previous_half_bar, perfect(1)), 0.29).
weight(chord, in(classical, beside(major, previous_half_bar, perfect(1))), 0.16).
weight(chord, beside(major, previous_half_bar, perfect(5)), 0.18).
weight(chord, in(baroque, beside(major, previous_half_bar, perfect(5))), 0.20).
weight(chord, in(baroque, beside(minor, next_half_bar, major(2))), -0.15).
weight(chord, beside(minor, next_half_bar, major(6)), -0.18).
weight(chord, beside(minor, next_half_bar, minor(2)), 0.47).
weight(chord, beside(minor, next_half_bar, minor(3)), -0.25).
weight(chord, in(classical, beside(minor, next_half_bar, minor(7))), -0.20).
weight(chord, in(classical, beside(minor, next_half_bar, perfect(1))), 0.20).
weight(chord, in(classical, beside(minor, next_half_bar, perfect(4))), 0.12).
weight(chord, beside(minor, next_half_bar, perfect(5)), -0.08).
weight(chord, in(classical, beside(minor, next_half_bar, perfect(5))), -0.13).
weight(chord, beside(minor, previous_half_bar, major(3)), -0.26).
weight(chord, in(classical, beside(minor, previous_half_bar, major(6))), -0.21).
weight(chord, beside(minor, previous_half_bar, major(7)), 0.07).
weight(chord, in(baroque, beside(minor, previous_half_bar, major(7))), 0.87).
weight(chord, beside(minor, previous_half_bar, minor(2)), -0.13).
weight(chord, in(baroque, beside(minor, previous_half_bar, minor(3))), -0.13).
weight(chord, beside(minor, previous_half_bar, minor(6)), -0.23).
weight(chord, in(baroque, beside(minor, previous_half_bar, minor(6))), -0.21).
weight(chord, in(classical, beside(minor, previous_half_bar, perfect(1))), 0.34).
weight(chord, beside(minor, previous_half_bar, perfect(4)), -0.06).
weight(chord, in(classical, beside(minor, previous_half_bar, perfect(4))), -0.26).
weight(chord, beside(minor, previous_half_bar, perfect(5)), 0.22).
weight(chord, in(romantic, beside(minor, previous_half_bar, perfect(5))), -0.17).

weight(chord, root_rises(augmented(4)), -0.37).
weight(chord, root_rises(major(2)), -0.14).
weight(chord, root_rises(major(3)), -0.50).
weight(chord, in(baroque, root_rises(major(3))), -0.14).
weight(chord, root_rises(minor(2)), 0.12).
weight(chord, in(chorale, root_rises(minor(2))), 0.44).
weight(chord, root_rises(minor(3)), -0.74).
weight(chord, in(classical, root_rises(minor(3))), -0.14).
weight(chord, root_rises(minor(6)), -0.43).
weight(chord, root_rises(minor(7)), -0.38).
weight(chord, in(chorale, root_rises(minor(7))), -0.59).
weight(chord, in(baroque, root_rises(minor(7))), 0.16).
weight(chord, root_rises(perfect(4)), 0.29).
weight(chord, in(baroque, root_rises(perfect(4))), 0.18).
weight(chord, in(classical, root_rises(perfect(4))), 0.12).
weight(chord, root_rises(perfect(5)), -0.31).

weight(chord, progression(augmented, perfect(4), major), 0.95).
weight(chord, progression(diminished, augmented(4), major), -0.15).
weight(chord, progression(diminished, major(3), major), -0.86).
weight(chord, progression(diminished, major(6), major), 0.35).
weight(chord, progression(diminished, major(7), major), -1.07).
weight(chord, progression(diminished, minor(2), major), 0.94).
weight(chord, in(classical, progression(diminished, minor(2), major)), 0.46).
weight(chord, progression(diminished, minor(2), minor), 1.53).
weight(chord, in(baroque, progression(diminished, minor(2), minor)), 0.17).
weight(chord, in(classical, progression(diminished, minor(2), minor)), 0.24).
weight(chord, progression(diminished, minor(3), major), -0.98).
weight(chord, progression(diminished, minor(6), major), 0.48).
weight(chord, progression(diminished, perfect(4), major), 0.33).
weight(chord, progression(major, augmented(4), diminished), 0.51).
weight(chord, in(baroque, progression(major, augmented(4), diminished)), 0.15).
weight(chord, progression(major, major(2), diminished), -0.67).
weight(chord, progression(major, major(2), minor), 0.07).
weight(chord, in(classical, progression(major, major(2), minor)), 0.10).
weight(chord, progression(major, major(3), major), 0.47).
weight(chord, progression(major, major(6), diminished), -0.43).
weight(chord, progression(major, major(6), major), -0.26).
weight(chord, progression(major, major(6), minor), 0.54).
weight(chord, progression(major, major(7), major), 0.23).
weight(chord, progression(major, minor(2), diminished), -0.19).
weight(chord, progression(major, minor(2), major), 0.10).
weight(chord, progression(major, minor(6), major), -0.25).
weight(chord, progression(major, minor(7), major), -0.20).
weight(chord, progression(major, minor(7), minor), 0.26).
weight(chord, progression(major, perfect(1), augmented), 0.94).
weight(chord, progression(major, perfect(1), minor), 0.34).
weight(chord, progression(major, perfect(4), major), 0.60).
weight(chord, in(classical, progression(major, perfect(4), major)), 0.32).
weight(chord, progression(major, perfect(4), minor), 1.12).
weight(chord, in(baroque, progression(major, perfect(4), minor)), 0.23).
weight(chord, in(classical, progression(major, perfect(4), minor)), 0.10).
weight(chord, progression(major, perfect(5), diminished), -0.62).
weight(chord, progression(major, perfect(5), major), 0.22).
weight(chord, in(classical, progression(major, perfect(5), major)), 0.19).
weight(chord, progression(major, perfect(5), minor), -0.68).
weight(chord, progression(minor, augmented(4), diminished), 0.58).
weight(chord, progression(minor, major(2), major), 0.56).
weight(chord, in(baroque, progression(minor, major(2), major)), 0.33).
weight(chord, progression(minor, major(2), minor), -0.18).
weight(chord, progression(minor, major(3), diminished), 0.45).
weight(chord, progression(minor, major(6), diminished), 0.60).
weight(chord, progression(minor, major(7), diminished), 0.13).
weight(chord, progression(minor, minor(3), major), 0.65).
weight(chord, progression(minor, minor(6), major), 0.74).
weight(chord, progression(minor, minor(7), major), -0.34).
weight(chord, progression(minor, minor(7), minor), 0.34).
weight(chord, progression(minor, perfect(4), diminished), -0.86).
weight(chord, progression(minor, perfect(4), major), -0.21).
weight(chord, progression(minor, perfect(5), major), 0.76).
weight(chord, progression(minor, perfect(5), minor), 0.32).

weight(chord, succession(major, 'I', 'IV'), 0.26).
weight(chord, succession(major, 'I', 'V'), 0.22).
weight(chord, succession(major, 'I', ii), 0.41).
weight(chord, succession(major, 'I', iii), -0.51).
weight(chord, succession(major, 'I', vi), 0.32).
weight(chord, succession(major, 'I', viio), 0.40).
weight(chord, succession(major, 'II', 'V'), 0.34).
weight(chord, succession(major, 'IV', 'I'), 0.75).
weight(chord, succession(major, 'IV', 'V'), 0.35).
weight(chord, succession(major, 'IV', ii), 0.48).
weight(chord, succession(major, 'IV', viio), 0.66).
weight(chord, succession(major, 'V', 'I'), 0.75).
weight(chord, in(classical, succession(major, 'V', 'I')), 0.13).
weight(chord, succession(major, 'V', ii), -0.52).
weight(chord, succession(major, 'V', iii), -0.37).
weight(chord, succession(major, 'V', vi), 0.30).
weight(chord, succession(major, ii, '#ivo'), 0.48).
weight(chord, succession(major, ii, 'V'), 0.63).
weight(chord, succession(major, ii, vi), -0.64).
weight(chord, succession(major, ii, viio), 0.33).
weight(chord, succession(major, iii, 'V'), -0.81).
weight(chord, succession(major, iii, vi), 0.63).
weight(chord, succession(major, vi, 'I'), 0.35).
weight(chord, succession(major, vi, 'II'), 0.30).
weight(chord, succession(major, vi, 'IV'), 0.78).
weight(chord, succession(major, vi, 'V'), -0.26).
weight(chord, succession(major, vi, ii), 0.24).
weight(chord, in(classical, succession(major, vi, ii)), 0.35).
weight(chord, succession(major, viio, 'I'), 0.28).
weight(chord, succession(minor, 'II', 'V'), -0.37).
weight(chord, succession(minor, 'II', v), 0.67).
weight(chord, succession(minor, 'III', i), -0.31).
weight(chord, succession(minor, 'V', 'III'), -0.52).
weight(chord, succession(minor, 'V', 'VI'), 0.27).
weight(chord, succession(minor, 'V', i), 0.09).
weight(chord, succession(minor, 'V', viio), 0.53).
weight(chord, succession(minor, 'VI', i), 0.34).
weight(chord, succession(minor, 'VI', iio), 0.64).
weight(chord, succession(minor, 'VII', 'III'), 1.59).
weight(chord, succession(minor, 'VII', i), -1.35).
weight(chord, succession(minor, i, 'VI'), 0.71).
weight(chord, succession(minor, i, iio), 0.67).
weight(chord, succession(minor, iio, 'III'), -0.68).
weight(chord, succession(minor, iio, 'V'), 0.72).
weight(chord, succession(minor, iio, viio), 0.80).
weight(chord, succession(minor, iv, 'V'), 0.25).
weight(chord, succession(minor, v, i), -0.82).
weight(chord, succession(minor, v, iv), 0.52).
weight(chord, succession(minor, viio, 'V'), 0.35).

weight(chord, change_on(beat), -0.42).
weight(chord, in(baroque, change_on(downbeat)), 0.20).
weight(chord, change_on(offbeat), -0.57).
weight(chord, in(baroque, change_on(offbeat)), -0.24).
weight(chord, in(classical, change_on(offbeat)), -0.11).
weight(chord, in(baroque, change_on(strong)), 0.34).

weight(chord, change_by_pace(beat, 1), -0.84).
weight(chord, in(classical, change_by_pace(beat, 1)), -0.22).
weight(chord, change_by_pace(beat, 2), -0.62).
weight(chord, change_by_pace(beat, 3), -0.26).
weight(chord, in(classical, change_by_pace(beat, 3)), -0.17).
weight(chord, change_by_pace(beat, 4), 0.30).
weight(chord, in(baroque, change_by_pace(beat, 4)), 0.23).
weight(chord, in(classical, change_by_pace(beat, 4)), 0.15).
weight(chord, in(romantic, change_by_pace(beat, 4)), -0.65).
weight(chord, change_by_pace(downbeat, 1), -0.43).
weight(chord, change_by_pace(downbeat, 2), -0.21).
weight(chord, in(classical, change_by_pace(downbeat, 2)), -0.13).
weight(chord, change_by_pace(downbeat, 4), 0.24).
weight(chord, change_by_pace(offbeat, 1), -1.25).
weight(chord, change_by_pace(offbeat, 2), -0.80).
weight(chord, in(baroque, change_by_pace(offbeat, 2)), -0.20).
weight(chord, in(classical, change_by_pace(offbeat, 2)), -0.42).
weight(chord, change_by_pace(offbeat, 3), -0.13).
weight(chord, in(classical, change_by_pace(offbeat, 3)), -0.14).
weight(chord, change_by_pace(offbeat, 4), 0.29).
weight(chord, in(baroque, change_by_pace(offbeat, 4)), 0.09).
weight(chord, in(classical, change_by_pace(offbeat, 4)), 0.15).
weight(chord, in(romantic, change_by_pace(offbeat, 4)), -0.40).
weight(chord, change_by_pace(strong, 2), -0.07).
weight(chord, change_by_pace(strong, 4), 0.41).

weight(chord, change_by_unit(beat, crotchet), -0.07).
weight(chord, in(baroque, change_by_unit(beat, crotchet)), -0.30).
weight(chord, change_by_unit(beat, dotted), 0.14).
weight(chord, change_by_unit(beat, quaver), -1.64).
weight(chord, in(classical, change_by_unit(beat, quaver)), -0.18).
weight(chord, in(romantic, change_by_unit(beat, quaver)), -0.60).
weight(chord, in(classical, change_by_unit(downbeat, crotchet)), 0.16).
weight(chord, change_by_unit(downbeat, minim), -0.28).
weight(chord, change_by_unit(offbeat, crotchet), -0.35).
weight(chord, in(classical, change_by_unit(offbeat, crotchet)), -0.12).
weight(chord, change_by_unit(offbeat, dotted), -0.61).
weight(chord, change_by_unit(offbeat, minim), 0.10).
weight(chord, in(baroque, change_by_unit(offbeat, minim)), 0.58).
weight(chord, in(classical, change_by_unit(offbeat, minim)), -0.12).
weight(chord, change_by_unit(offbeat, quaver), -0.20).
weight(chord, in(baroque, change_by_unit(offbeat, quaver)), -1.81).
weight(chord, in(classical, change_by_unit(offbeat, quaver)), 0.12).
weight(chord, change_by_unit(strong, crotchet), -0.31).

weight(chord, in(classical, change_with_bass(fifth)), -0.23).
weight(chord, change_with_bass(held), -0.59).
weight(chord, in(baroque, change_with_bass(held)), -0.18).
weight(chord, change_with_bass(same), -0.58).
weight(chord, change_with_bass(step), -0.37).
weight(chord, change_with_bass(third), -0.53).
weight(chord, in(classical, change_with_bass(third)), -0.31).

weight(chord, change_with_bass_length(beat), -0.12).
weight(chord, in(baroque, change_with_bass_length(beat)), 0.17).
weight(chord, in(romantic, change_with_bass_length(beat)), -0.26).
weight(chord, change_with_bass_length(none), -0.59).
weight(chord, in(baroque, change_with_bass_length(none)), -0.18).
weight(chord, change_with_bass_length(short), -0.43).
weight(chord, in(classical, change_with_bass_length(short)), -0.22).
weight(chord, change_with_bass_length(step), -0.39).
weight(chord, in(classical, change_with_bass_length(step)), -0.06).
weight(chord, in(romantic, change_with_bass_length(step)), -0.32).

weight(chord, change_with_notes_struck(0), -1.85).
weight(chord, in(classical, change_with_notes_struck(0)), -0.30).
weight(chord, change_with_notes_struck(1), -1.11).
weight(chord, in(baroque, change_with_notes_struck(1)), -0.21).
weight(chord, in(classical, change_with_notes_struck(1)), -0.25).
weight(chord, in(romantic, change_with_notes_struck(1)), -0.63).
weight(chord, change_with_notes_struck(2), -0.17).
weight(chord, in(chorale, change_with_notes_struck(2)), -0.41).
weight(chord, in(baroque, change_with_notes_struck(2)), 0.20).
weight(chord, in(romantic, change_with_notes_struck(2)), -0.29).
weight(chord, change_with_notes_struck(3), 0.42).
weight(chord, in(baroque, change_with_notes_struck(3)), 0.31).

weight(chord, change_with_new_notes(0), -0.44).
weight(chord, in(classical, change_with_new_notes(0)), -0.25).
weight(chord, in(romantic, change_with_new_notes(0)), -0.11).
weight(chord, change_with_new_notes(1), -0.23).
weight(chord, in(classical, change_with_new_notes(1)), -0.10).
weight(chord, in(romantic, change_with_new_notes(1)), -0.25).
weight(chord, change_with_new_notes(2), -0.26).

weight(chord, change_by_habit(always), 0.72).
weight(chord, in(classical, change_by_habit(always)), 0.25).
weight(chord, change_by_habit(never), -1.05).
weight(chord, in(baroque, change_by_habit(never)), -0.33).
weight(chord, in(classical, change_by_habit(never)), -0.25).
weight(chord, change_by_habit(often), 0.51).
weight(chord, in(baroque, change_by_habit(often)), 0.21).
weight(chord, change_by_habit(seldom), -0.56).
weight(chord, in(classical, change_by_habit(seldom)), -0.11).

weight(chord, change_in_texture(beat, 1), -0.40).
weight(chord, in(romantic, change_in_texture(beat, 3)), -0.21).
weight(chord, change_in_texture(beat, 4), -0.15).
weight(chord, in(classical, change_in_texture(beat, 4)), -0.06).
weight(chord, in(romantic, change_in_texture(beat, 4)), 0.30).
weight(chord, change_in_texture(downbeat, 0), -1.90).
weight(chord, change_in_texture(downbeat, 1), 0.30).
weight(chord, change_in_texture(downbeat, 4), -0.13).
weight(chord, change_in_texture(offbeat, 1), -0.30).
weight(chord, in(baroque, change_in_texture(offbeat, 1)), -0.26).
weight(chord, change_in_texture(offbeat, 2), -0.52).
weight(chord, in(classical, change_in_texture(offbeat, 3)), -0.13).
weight(chord, change_in_texture(strong, 1), -0.29).
weight(chord, change_in_texture(strong, 2), 0.33).

weight(chord, in(classical, change_with_bass_on(beat, fifth)), -0.28).
weight(chord, change_with_bass_on(beat, held), -0.28).
weight(chord, change_with_bass_on(beat, same), -0.35).
weight(chord, change_with_bass_on(beat, step), -0.15).
weight(chord, change_with_bass_on(downbeat, entry), -0.38).
weight(chord, change_with_bass_on(downbeat, fifth), 0.18).
weight(chord, in(classical, change_with_bass_on(downbeat, fifth)), 0.19).
weight(chord, change_with_bass_on(downbeat, held), 0.25).
weight(chord, change_with_bass_on(downbeat, step), -0.17).
weight(chord, in(baroque, change_with_bass_on(downbeat, step)), 0.29).
weight(chord, in(classical, change_with_bass_on(downbeat, step)), -0.22).
weight(chord, change_with_bass_on(downbeat, third), -0.27).
weight(chord, change_with_bass_on(offbeat, entry), 1.01).
weight(chord, in(classical, change_with_bass_on(offbeat, fifth)), -0.29).
weight(chord, change_with_bass_on(offbeat, held), -0.55).
weight(chord, change_with_bass_on(offbeat, same), -0.16).
weight(chord, change_with_bass_on(offbeat, step), -0.44).
weight(chord, in(chorale, change_with_bass_on(offbeat, step)), -0.68).
weight(chord, in(baroque, change_with_bass_on(offbeat, step)), -0.13).
weight(chord, in(classical, change_with_bass_on(offbeat, step)), 0.19).
weight(chord, change_with_bass_on(strong, held), -0.29).

weight(chord, change_with_fresh_notes(bar, beat, 2), -0.15).
weight(chord, change_with_fresh_notes(bar, downbeat, 0), 0.24).
weight(chord, change_with_fresh_notes(bar, downbeat, 3), -0.28).
weight(chord, change_with_fresh_notes(bar, offbeat, 0), -0.12).
weight(chord, in(classical, change_with_fresh_notes(bar, offbeat, 0)), 0.17).
weight(chord, change_with_fresh_notes(bar, offbeat, 2), -0.08).
weight(chord, in(classical, change_with_fresh_notes(bar, offbeat, 3)), -0.16).
weight(chord, change_with_fresh_notes(bar, strong, 3), -0.36).
weight(chord, change_with_fresh_notes(beat, beat, 0), -0.33).
weight(chord, in(classical, change_with_fresh_notes(beat, beat, 0)), -0.38).
weight(chord, change_with_fresh_notes(beat, beat, 1), -0.12).
weight(chord, change_with_fresh_notes(beat, downbeat, 0), -0.42).
weight(chord, in(classical, change_with_fresh_notes(beat, downbeat, 0)), -0.34).
weight(chord, change_with_fresh_notes(beat, downbeat, 2), 0.22).
weight(chord, change_with_fresh_notes(beat, offbeat, 1), -0.14).
weight(chord, change_with_fresh_notes(beat, offbeat, 2), -0.24).
weight(chord, change_with_fresh_notes(beat, offbeat, 3), -0.23).
weight(chord, change_with_fresh_notes(beat, strong, 0), -1.00).
weight(chord, change_with_fresh_notes(half_bar, beat, 3), -0.10).
weight(chord, change_with_fresh_notes(half_bar, downbeat, 2), -0.18).
weight(chord, change_with_fresh_notes(half_bar, offbeat, 1), -0.17).
weight(chord, in(romantic, change_with_fresh_notes(half_bar, offbeat, 1)), 0.27).
weight(chord, change_with_fresh_notes(half_bar, offbeat, 2), -0.13).
weight(chord, change_with_fresh_notes(half_bar, offbeat, 3), -0.14).
weight(chord, change_with_fresh_notes(half_bar, strong, 2), 0.66).
weight(chord, change_with_fresh_notes(step, beat, 1), -0.15).
weight(chord, in(classical, change_with_fresh_notes(step, beat, 1)), -0.20).
weight(chord, change_with_fresh_notes(step, beat, 2), -0.32).
weight(chord, in(baroque, change_with_fresh_notes(step, beat, 2)), -0.37).
weight(chord, change_with_fresh_notes(step, beat, 3), -0.51).
weight(chord, in(classical, change_with_fresh_notes(step, beat, 3)), -0.31).
weight(chord, in(baroque, change_with_fresh_notes(step, downbeat, 0)), 0.25).
weight(chord, change_with_fresh_notes(step, offbeat, 0), -0.20).
weight(chord, change_with_fresh_notes(step, offbeat, 1), -0.35).

weight(chord, change_above_the_bass(bar, far), -0.35).
weight(chord, in(classical, change_above_the_bass(bar, far)), -0.21).
weight(chord, change_above_the_bass(bar, none), -2.18).
weight(chord, change_above_the_bass(bar, same), -0.20).
weight(chord, in(chorale, change_above_the_bass(bar, same)), -0.54).
weight(chord, in(baroque, change_above_the_bass(bar, same)), 0.10).
weight(chord, in(classical, change_above_the_bass(bar, same)), -0.08).
weight(chord, change_above_the_bass(bar, skip), -0.14).
weight(chord, change_above_the_bass(bar, step), -0.11).
weight(chord, in(classical, change_above_the_bass(bar, step)), 0.22).
weight(chord, change_above_the_bass(half_bar, far), -0.33).
weight(chord, in(romantic, change_above_the_bass(half_bar, far)), -0.32).
weight(chord, change_above_the_bass(half_bar, none), -2.18).
weight(chord, change_above_the_bass(half_bar, same), -0.19).
weight(chord, change_above_the_bass(half_bar, skip), -0.39).
weight(chord, in(classical, change_above_the_bass(half_bar, skip)), -0.07).
weight(chord, change_above_the_bass(half_bar, step), -0.24).

weight(chord, change_in_figuration(beat, all), -0.25).
weight(chord, in(baroque, change_in_figuration(beat, all)), -0.60).
weight(chord, change_in_figuration(beat, much), -0.31).
weight(chord, change_in_figuration(beat, none), -0.37).
weight(chord, in(classical, change_in_figuration(beat, none)), -0.20).
weight(chord, change_in_figuration(downbeat, none), -0.24).
weight(chord, change_in_figuration(downbeat, some), 0.36).
weight(chord, change_in_figuration(offbeat, all), -0.42).
weight(chord, in(baroque, change_in_figuration(offbeat, all)), -0.46).
weight(chord, change_in_figuration(offbeat, much), -0.18).
weight(chord, in(classical, change_in_figuration(offbeat, much)), -0.10).
weight(chord, change_in_figuration(strong, none), -0.61).
weight(chord, in(classical, change_in_figuration(strong, none)), -0.51).

weight(chord, chord_tone(fifth), 0.11).
weight(chord, chord_tone(outside), -0.11).
weight(chord, chord_tone(root), 0.09).
weight(chord, in(baroque, chord_tone(root)), 0.09).
weight(chord, in(baroque, chord_tone(seventh)), -0.20).
weight(chord, chord_tone(diminished, major(2)), -0.34).
weight(chord, chord_tone(diminished, minor(3)), -0.12).
weight(chord, chord_tone(diminished, minor(6)), -0.10).
weight(chord, chord_tone(diminished, perfect(1)), 0.18).
weight(chord, chord_tone(diminished, perfect(4)), 0.14).
weight(chord, chord_tone(major, major(2)), 0.38).
weight(chord, chord_tone(major, major(3)), 0.16).
weight(chord, chord_tone(major, minor(2)), -0.35).
weight(chord, chord_tone(major, minor(3)), -0.26).
weight(chord, chord_tone(major, minor(6)), -0.11).
weight(chord, chord_tone(major, perfect(4)), 0.11).
weight(chord, chord_tone(major, perfect(5)), -0.14).
weight(chord, chord_tone(minor, major(3)), -0.70).
weight(chord, chord_tone(minor, major(6)), -0.12).
weight(chord, chord_tone(minor, minor(6)), -0.26).
weight(chord, chord_tone(minor, perfect(4)), 0.09).
weight(chord, chord_tone(minor, perfect(5)), 0.14).

weight(chord, long_sounding(fifth), 0.12).
weight(chord, long_sounding(outside), -0.36).
weight(chord, in(baroque, long_sounding(outside)), -0.27).
weight(chord, long_sounding(root), 0.30).
weight(chord, in(baroque, long_sounding(root)), 0.15).
weight(chord, long_sounding(seventh), -0.34).
weight(chord, in(baroque, long_sounding(seventh)), -0.25).
weight(chord, long_sounding(third), 0.30).
weight(chord, in(classical, long_sounding(third)), 0.19).
weight(chord, long_sounding(diminished, perfect(1)), 0.23).
weight(chord, long_sounding(major, major(3)), 0.36).
weight(chord, long_sounding(major, major(7)), -0.27).
weight(chord, long_sounding(major, minor(2)), -0.13).
weight(chord, long_sounding(major, minor(3)), -0.08).
weight(chord, long_sounding(minor, augmented(4)), -0.12).
weight(chord, long_sounding(minor, major(3)), -0.19).
weight(chord, long_sounding(minor, major(6)), -0.71).

weight(chord, at_the_start(fifth), 0.34).
weight(chord, at_the_start(outside), -0.29).
weight(chord, at_the_start(third), 0.22).
weight(chord, at_the_start(diminished, major(6)), 0.29).
weight(chord, at_the_start(diminished, minor(6)), -0.26).
weight(chord, at_the_start(major, major(3)), 0.27).
weight(chord, at_the_start(major, major(6)), -0.21).
weight(chord, at_the_start(major, major(7)), -0.36).
weight(chord, at_the_start(minor, augmented(4)), -0.20).
weight(chord, at_the_start(minor, major(2)), 0.12).
weight(chord, at_the_start(minor, major(3)), -0.26).
weight(chord, at_the_start(minor, major(6)), -0.31).
weight(chord, at_the_start(minor, minor(3)), 0.10).
weight(chord, at_the_start(minor, minor(6)), -0.15).
weight(chord, at_the_start(minor, minor(7)), -0.13).

weight(chord, on_the_beat(fifth), 0.22).
weight(chord, in(chorale, on_the_beat(fifth)), 0.30).
weight(chord, in(classical, on_the_beat(fifth)), -0.13).
weight(chord, in(romantic, on_the_beat(fifth)), 0.10).
weight(chord, on_the_beat(outside), -0.40).
weight(chord, in(chorale, on_the_beat(outside)), -0.58).
weight(chord, in(baroque, on_the_beat(outside)), -0.52).
weight(chord, on_the_beat(root), 0.49).
weight(chord, in(chorale, on_the_beat(root)), 0.53).
weight(chord, in(baroque, on_the_beat(root)), 0.40).
weight(chord, on_the_beat(seventh), -0.22).
weight(chord, in(chorale, on_the_beat(seventh)), -0.63).
weight(chord, in(baroque, on_the_beat(seventh)), -0.51).
weight(chord, in(romantic, on_the_beat(seventh)), 0.21).
weight(chord, on_the_beat(third), 0.07).
weight(chord, in(baroque, on_the_beat(third)), 0.18).
weight(chord, on_the_beat(diminished, minor(2)), 0.37).
weight(chord, on_the_beat(major, major(3)), 0.18).
weight(chord, on_the_beat(major, major(7)), -0.67).
weight(chord, on_the_beat(major, minor(7)), 0.49).
weight(chord, on_the_beat(major, perfect(1)), 0.08).
weight(chord, on_the_beat(major, perfect(4)), 0.15).
weight(chord, on_the_beat(minor, major(6)), -0.59).
weight(chord, on_the_beat(minor, minor(3)), 0.20).
weight(chord, on_the_beat(minor, minor(6)), -0.81).
weight(chord, on_the_beat(minor, minor(7)), -0.13).
weight(chord, on_the_beat(minor, perfect(1)), 0.15).

weight(chord, on_the_downbeat(fifth), 0.08).
weight(chord, on_the_downbeat(outside), -0.19).
weight(chord, in(baroque, on_the_downbeat(outside)), -0.20).

weight(chord, off_the_beat(seventh), 0.17).
weight(chord, in(chorale, off_the_beat(seventh)), 0.19).
weight(chord, off_the_beat(major, major(6)), 0.20).
weight(chord, off_the_beat(major, minor(2)), -0.19).
weight(chord, off_the_beat(major, perfect(5)), -0.24).

weight(chord, held_over(fifth), -0.26).
weight(chord, in(chorale, held_over(fifth)), 0.21).
weight(chord, in(baroque, held_over(fifth)), -0.14).
weight(chord, held_over(outside), 0.76).
weight(chord, in(baroque, held_over(outside)), 0.46).
weight(chord, in(classical, held_over(outside)), 0.11).
weight(chord, held_over(root), -0.38).
weight(chord, in(baroque, held_over(root)), -0.09).
weight(chord, in(classical, held_over(root)), -0.06).
weight(chord, in(romantic, held_over(root)), -0.09).
weight(chord, held_over(seventh), 0.36).
weight(chord, held_over(third), -0.29).
weight(chord, in(classical, held_over(third)), -0.07).
weight(chord, held_over(major, minor(7)), -0.25).
weight(chord, held_over(major, perfect(4)), -0.26).
weight(chord, held_over(minor, augmented(4)), -0.38).
weight(chord, held_over(minor, major(3)), 0.86).
weight(chord, held_over(minor, minor(3)), -0.21).
weight(chord, held_over(minor, minor(7)), 0.38).

weight(chord, in(chorale, held_on(root)), 0.39).
weight(chord, held_on(seventh), 0.20).
weight(chord, held_on(diminished, augmented(4)), -0.23).
weight(chord, held_on(major, major(6)), -0.25).
weight(chord, held_on(major, minor(7)), -0.09).
weight(chord, held_on(major, perfect(5)), 0.16).

weight(chord, in(romantic, short_note(outside)), 0.11).
weight(chord, short_note(major, major(3)), -0.15).
weight(chord, short_note(major, major(6)), 0.11).
weight(chord, short_note(major, perfect(1)), 0.13).
weight(chord, short_note(minor, major(7)), 0.33).

weight(chord, in(chorale, stressed_note(fifth)), 0.48).
weight(chord, in(chorale, stressed_note(outside)), -0.29).
weight(chord, in(baroque, stressed_note(outside)), -0.41).
weight(chord, in(chorale, stressed_note(seventh)), -0.43).
weight(chord, stressed_note(diminished, major(6)), 0.32).
weight(chord, stressed_note(minor, major(3)), -0.26).
weight(chord, stressed_note(minor, major(7)), 0.13).
weight(chord, stressed_note(minor, minor(3)), 0.12).
weight(chord, stressed_note(minor, minor(7)), -0.14).
weight(chord, stressed_note(minor, perfect(1)), 0.07).
weight(chord, stressed_note(minor, perfect(4)), 0.14).

weight(chord, in(chorale, top_voice(outside)), -0.18).
weight(chord, top_voice(root), 0.23).
weight(chord, in(classical, top_voice(root)), 0.18).
weight(chord, top_voice(seventh), -0.37).
weight(chord, top_voice(diminished, major(6)), 0.16).
weight(chord, top_voice(major, augmented(4)), 0.42).
weight(chord, top_voice(major, major(2)), -0.11).
weight(chord, top_voice(major, minor(3)), -0.18).
weight(chord, top_voice(minor, perfect(1)), 0.20).

weight(chord, unaccompanied(fifth), 0.32).
weight(chord, unaccompanied(outside), -0.39).
weight(chord, in(baroque, unaccompanied(seventh)), -0.35).
weight(chord, in(classical, unaccompanied(seventh)), 0.16).
weight(chord, unaccompanied(third), -0.08).
weight(chord, unaccompanied(major, major(2)), 0.21).
weight(chord, unaccompanied(major, major(6)), 0.33).
weight(chord, unaccompanied(major, perfect(1)), 0.12).
weight(chord, unaccompanied(major, perfect(4)), -0.16).

weight(chord, in_two_parts(outside), -0.27).
weight(chord, in(baroque, in_two_parts(seventh)), 0.33).
weight(chord, in(classical, in_two_parts(third)), 0.15).
weight(chord, in_two_parts(diminished, minor(6)), -0.19).
weight(chord, in_two_parts(major, major(6)), 0.34).
weight(chord, in_two_parts(major, major(7)), -0.12).
weight(chord, in_two_parts(major, perfect(5)), 0.14).
weight(chord, in_two_parts(minor, perfect(4)), -0.31).

weight(chord, line_on_the_beat(third), 0.19).
weight(chord, line_on_the_beat(major, perfect(4)), -0.48).

weight(chord, in_slow_beats(fifth), 0.10).
weight(chord, in_slow_beats(outside), -0.15).
weight(chord, in(baroque, in_slow_beats(outside)), -0.25).
weight(chord, in(classical, in_slow_beats(root)), -0.08).
weight(chord, in(baroque, in_slow_beats(seventh)), -0.39).
weight(chord, in_slow_beats(third), 0.19).
weight(chord, in(baroque, in_slow_beats(third)), 0.18).
weight(chord, in(classical, in_slow_beats(third)), -0.14).
weight(chord, in_slow_beats(diminished, minor(7)), 0.24).
weight(chord, in_slow_beats(major, major(7)), -0.13).
weight(chord, in_slow_beats(major, minor(7)), 0.13).
weight(chord, in_slow_beats(minor, minor(7)), -0.10).

weight(chord, in(chorale, bass(fifth)), -0.44).
weight(chord, bass(outside), -0.13).
weight(chord, bass(root), 0.09).
weight(chord, in(chorale, bass(root)), 0.60).
weight(chord, in(baroque, bass(root)), 0.08).
weight(chord, bass(third), 0.31).
weight(chord, bass(diminished, perfect(1)), -0.20).
weight(chord, bass(major, major(6)), -0.54).
weight(chord, bass(major, minor(2)), -0.27).
weight(chord, bass(major, perfect(1)), 0.07).
weight(chord, bass(minor, minor(6)), -0.29).

weight(chord, bass_on_the_beat(fifth), -0.19).
weight(chord, bass_on_the_beat(outside), -0.07).
weight(chord, bass_on_the_beat(root), 0.42).
weight(chord, in(classical, bass_on_the_beat(root)), 0.13).
weight(chord, bass_on_the_beat(seventh), -0.15).
weight(chord, bass_on_the_beat(third), 0.16).
weight(chord, in(baroque, bass_on_the_beat(third)), 0.23).
weight(chord, bass_on_the_beat(diminished, augmented(4)), 0.30).
weight(chord, bass_on_the_beat(diminished, minor(3)), -0.13).
weight(chord, bass_on_the_beat(diminished, perfect(1)), -0.29).
weight(chord, bass_on_the_beat(major, major(3)), 0.12).
weight(chord, bass_on_the_beat(major, major(6)), -0.20).
weight(chord, bass_on_the_beat(major, perfect(1)), 0.68).

weight(chord, in(baroque, lowest_in_the_beat(fifth)), -0.13).
weight(chord, in(chorale, lowest_in_the_beat(outside)), -0.54).
weight(chord, in(baroque, lowest_in_the_beat(outside)), -0.32).
weight(chord, lowest_in_the_beat(root), 0.22).
weight(chord, in(baroque, lowest_in_the_beat(root)), 0.16).
weight(chord, lowest_in_the_beat(seventh), -0.11).
weight(chord, in(baroque, lowest_in_the_beat(seventh)), -0.33).
weight(chord, in(baroque, lowest_in_the_beat(third)), 0.20).
weight(chord, in(romantic, lowest_in_the_beat(third)), -0.22).
weight(chord, lowest_in_the_beat(major, major(6)), -0.63).
weight(chord, lowest_in_the_beat(major, major(7)), 0.12).
weight(chord, lowest_in_the_beat(major, minor(3)), 0.59).
weight(chord, lowest_in_the_beat(major, minor(6)), -0.50).
weight(chord, lowest_in_the_beat(major, perfect(4)), -0.21).
weight(chord, lowest_in_the_beat(minor, minor(3)), 0.15).

weight(chord, lowest_nearby(fifth), -0.13).
weight(chord, in(baroque, lowest_nearby(fifth)), -0.17).
weight(chord, in(baroque, lowest_nearby(root)), 0.11).
weight(chord, in(classical, lowest_nearby(seventh)), -0.17).
weight(chord, lowest_nearby(third), 0.36).
weight(chord, in(classical, lowest_nearby(third)), 0.11).
weight(chord, lowest_nearby(diminished, minor(2)), 0.46).
weight(chord, lowest_nearby(major, augmented(4)), -0.54).
weight(chord, lowest_nearby(major, major(7)), 0.30).
weight(chord, lowest_nearby(major, minor(7)), -0.33).
weight(chord, lowest_nearby(major, perfect(4)), 0.58).
weight(chord, lowest_nearby(minor, perfect(5)), -0.20).

weight(chord, in(chorale, bass_leaps_away(root)), 0.72).
weight(chord, in(baroque, bass_leaps_away(root)), 0.20).
weight(chord, in(classical, bass_leaps_away(root)), -0.16).
weight(chord, bass_leaps_away(seventh), -0.21).
weight(chord, bass_leaps_away(third), -0.25).
weight(chord, in(classical, bass_leaps_away(third)), -0.16).
weight(chord, bass_leaps_away(diminished, minor(2)), 0.31).
weight(chord, bass_leaps_away(major, perfect(1)), 0.19).
weight(chord, bass_leaps_away(major, perfect(4)), -0.53).

weight(chord, bass_leaps_in(fifth), 0.07).
weight(chord, bass_leaps_in(outside), -0.24).
weight(chord, in(baroque, bass_leaps_in(outside)), -0.26).
weight(chord, bass_leaps_in(root), 0.22).
weight(chord, in(classical, bass_leaps_in(root)), 0.08).
weight(chord, bass_leaps_in(seventh), 0.18).
weight(chord, in(baroque, bass_leaps_in(third)), 0.08).
weight(chord, in(classical, bass_leaps_in(third)), -0.20).
weight(chord, bass_leaps_in(major, perfect(5)), 0.28).

weight(chord, passing_bass(fifth), 0.24).
weight(chord, passing_bass(outside), -0.09).
weight(chord, in(baroque, passing_bass(outside)), -0.34).
weight(chord, in(classical, passing_bass(seventh)), -0.26).
weight(chord, passing_bass(third), 0.23).
weight(chord, passing_bass(diminished, augmented(4)), -0.37).
weight(chord, passing_bass(major, major(7)), 0.31).
weight(chord, passing_bass(major, perfect(5)), 0.26).

weight(chord, suspended_bass(outside), 0.11).
weight(chord, suspended_bass(root), -0.31).
weight(chord, in(romantic, suspended_bass(root)), -0.26).
weight(chord, suspended_bass(seventh), 0.25).

weight(chord, pedal(outside), 0.42).
weight(chord, in(classical, pedal(outside)), 0.30).
weight(chord, pedal(seventh), -0.10).

weight(chord, in(chorale, fourth_above_the_bass(fifth)), 0.61).
weight(chord, fourth_above_the_bass(root), -0.10).
weight(chord, in(chorale, fourth_above_the_bass(root)), -0.33).
weight(chord, in(baroque, fourth_above_the_bass(root)), -0.49).
weight(chord, fourth_above_the_bass(seventh), 0.45).
weight(chord, in(romantic, fourth_above_the_bass(seventh)), 0.37).
weight(chord, fourth_above_the_bass(third), 0.18).
weight(chord, in(baroque, fourth_above_the_bass(third)), 0.47).
weight(chord, fourth_above_the_bass(minor, perfect(5)), -0.34).

weight(chord, in(baroque, sixth_above_the_bass(root)), 0.32).
weight(chord, in(romantic, sixth_above_the_bass(root)), -0.30).
weight(chord, in(baroque, sixth_above_the_bass(third)), -0.36).
weight(chord, in(classical, sixth_above_the_bass(third)), 0.12).
weight(chord, sixth_above_the_bass(major, major(6)), -0.28).
weight(chord, sixth_above_the_bass(major, perfect(4)), 0.66).
weight(chord, sixth_above_the_bass(minor, perfect(1)), 0.17).
weight(chord, sixth_above_the_bass(minor, perfect(5)), -0.44).

weight(chord, passing_note(outside), 0.24).
weight(chord, passing_note(root), -0.08).
weight(chord, in(baroque, passing_note(root)), -0.28).
weight(chord, passing_note(seventh), -0.23).
weight(chord, in(baroque, passing_note(seventh)), -0.12).
weight(chord, passing_note(diminished, minor(6)), 0.52).
weight(chord, passing_note(major, augmented(4)), -0.34).
weight(chord, passing_note(major, major(7)), 0.29).
weight(chord, passing_note(major, minor(7)), -0.23).

weight(chord, neighbour(fifth), 0.07).
weight(chord, in(baroque, neighbour(fifth)), -0.08).
weight(chord, in(classical, neighbour(root)), -0.11).
weight(chord, neighbour(major, augmented(4)), 0.28).
weight(chord, neighbour(major, perfect(1)), 0.25).
weight(chord, neighbour(major, perfect(4)), -0.13).
weight(chord, neighbour(major, perfect(5)), 0.23).
weight(chord, neighbour(minor, perfect(4)), -0.49).

weight(chord, suspension(outside), 0.32).
weight(chord, suspension(root), 0.36).
weight(chord, suspension(seventh), -0.54).

weight(chord, restruck_suspension(fifth), -0.19).
weight(chord, in(romantic, restruck_suspension(fifth)), 0.35).
weight(chord, restruck_suspension(outside), 0.36).
weight(chord, in(romantic, restruck_suspension(outside)), -0.49).
weight(chord, in(classical, restruck_suspension(seventh)), -0.12).
weight(chord, in(baroque, restruck_suspension(third)), -0.56).
weight(chord, in(romantic, restruck_suspension(third)), 0.36).
weight(chord, restruck_suspension(major, minor(7)), -0.51).
weight(chord, restruck_suspension(major, perfect(4)), 0.31).

weight(chord, dissonant_suspension(fifth), -0.41).
weight(chord, in(chorale, dissonant_suspension(fifth)), -0.95).
weight(chord, dissonant_suspension(outside), 0.48).
weight(chord, in(romantic, dissonant_suspension(outside)), -0.18).
weight(chord, dissonant_suspension(root), -0.58).
weight(chord, dissonant_suspension(diminished, minor(2)), 0.33).
weight(chord, dissonant_suspension(major, perfect(4)), -0.33).

weight(chord, anticipation(root), 0.33).
weight(chord, in(classical, anticipation(root)), 0.18).

weight(chord, appoggiatura(fifth), 0.14).
weight(chord, appoggiatura(outside), 0.15).
weight(chord, in(classical, appoggiatura(outside)), 0.10).
weight(chord, appoggiatura(seventh), -0.16).
weight(chord, appoggiatura(diminished, minor(2)), -0.50).
weight(chord, appoggiatura(major, major(6)), -0.17).
weight(chord, appoggiatura(major, major(7)), 0.35).
weight(chord, appoggiatura(major, perfect(5)), 0.07).
weight(chord, appoggiatura(minor, minor(6)), 0.18).

weight(chord, resolution(fifth), 0.22).
weight(chord, in(classical, resolution(fifth)), 0.09).
weight(chord, in(romantic, resolution(root)), 0.14).
weight(chord, resolution(seventh), -0.19).
weight(chord, in(romantic, resolution(seventh)), -0.25).
weight(chord, resolution(third), 0.18).
weight(chord, resolution(major, major(7)), 0.27).
weight(chord, resolution(major, minor(6)), 0.33).
weight(chord, resolution(major, perfect(1)), 0.23).
weight(chord, resolution(major, perfect(4)), -0.22).
weight(chord, resolution(minor, minor(3)), 0.24).
weight(chord, resolution(minor, perfect(5)), 0.19).

weight(chord, dissonant_note(fifth), -0.40).
weight(chord, in(chorale, dissonant_note(fifth)), -0.33).
weight(chord, in(baroque, dissonant_note(fifth)), -0.43).
weight(chord, in(baroque, dissonant_note(outside)), 0.21).
weight(chord, in(romantic, dissonant_note(outside)), -0.22).
weight(chord, dissonant_note(root), 0.19).
weight(chord, dissonant_note(seventh), 0.27).
weight(chord, in(classical, dissonant_note(seventh)), 0.22).
weight(chord, dissonant_note(third), -0.21).
weight(chord, in(classical, dissonant_note(third)), -0.09).
weight(chord, in(romantic, dissonant_note(third)), -0.42).
weight(chord, dissonant_note(diminished, major(6)), -0.54).
weight(chord, dissonant_note(diminished, minor(2)), 0.28).
weight(chord, dissonant_note(diminished, minor(7)), 0.16).
weight(chord, dissonant_note(diminished, perfect(1)), 0.20).
weight(chord, dissonant_note(major, major(6)), -0.19).
weight(chord, dissonant_note(major, minor(6)), -0.46).
weight(chord, dissonant_note(major, minor(7)), 0.36).
weight(chord, dissonant_note(minor, major(2)), 0.16).
weight(chord, dissonant_note(minor, perfect(4)), -0.38).

weight(chord, leaps_away(fifth), 0.18).
weight(chord, leaps_away(outside), -0.20).
weight(chord, in(baroque, leaps_away(outside)), -0.16).
weight(chord, in(classical, leaps_away(outside)), -0.16).
weight(chord, leaps_away(root), 0.33).
weight(chord, in(chorale, leaps_away(root)), 0.26).
weight(chord, in(baroque, leaps_away(root)), 0.12).
weight(chord, in(romantic, leaps_away(root)), -0.28).
weight(chord, leaps_away(diminished, minor(2)), 0.16).
weight(chord, leaps_away(diminished, minor(6)), -0.46).
weight(chord, leaps_away(major, major(2)), -0.46).
weight(chord, leaps_away(major, major(3)), 0.18).
weight(chord, leaps_away(major, major(6)), 0.14).
weight(chord, leaps_away(major, major(7)), -0.49).
weight(chord, leaps_away(major, perfect(1)), 0.07).
weight(chord, leaps_away(minor, minor(6)), -0.70).
weight(chord, leaps_away(minor, minor(7)), -0.28).
weight(chord, leaps_away(minor, perfect(1)), 0.19).
weight(chord, leaps_away(minor, perfect(5)), 0.15).

weight(chord, in(baroque, leaps_in(fifth)), 0.16).
weight(chord, leaps_in(outside), -0.15).
weight(chord, in(romantic, leaps_in(root)), -0.11).
weight(chord, leaps_in(diminished, minor(2)), 0.15).
weight(chord, leaps_in(diminished, minor(6)), -0.72).
weight(chord, leaps_in(major, perfect(4)), 0.10).
weight(chord, leaps_in(minor, major(2)), 0.25).
weight(chord, leaps_in(minor, minor(3)), 0.12).
weight(chord, leaps_in(minor, minor(6)), -0.56).

weight(chord, in(classical, arpeggio(outside)), 0.09).
weight(chord, arpeggio(root), -0.16).
weight(chord, in(baroque, arpeggio(root)), 0.24).
weight(chord, in(classical, arpeggio(root)), -0.31).
weight(chord, arpeggio(seventh), 0.06).
weight(chord, arpeggio(diminished, major(6)), 0.16).
weight(chord, arpeggio(diminished, minor(2)), 0.24).
weight(chord, arpeggio(major, major(3)), -0.17).
weight(chord, arpeggio(major, major(6)), 0.10).
weight(chord, arpeggio(major, perfect(4)), 0.88).

weight(chord, line_leaps(outside), -0.41).
weight(chord, in(baroque, line_leaps(outside)), -0.28).
weight(chord, in(classical, line_leaps(third)), 0.44).
weight(chord, line_leaps(major, major(3)), 0.19).
weight(chord, line_leaps(major, minor(7)), 0.24).
weight(chord, line_leaps(major, perfect(1)), 0.13).

weight(chord, in(chorale, rises_a_semitone(fifth)), 0.34).
weight(chord, in(classical, rises_a_semitone(fifth)), -0.24).
weight(chord, rises_a_semitone(outside), 0.07).
weight(chord, in(chorale, rises_a_semitone(outside)), -0.31).
weight(chord, in(classical, rises_a_semitone(outside)), 0.33).
weight(chord, rises_a_semitone(root), -0.31).
weight(chord, in(baroque, rises_a_semitone(seventh)), -0.25).
weight(chord, in(classical, rises_a_semitone(seventh)), 0.13).
weight(chord, in(classical, rises_a_semitone(third)), -0.25).
weight(chord, rises_a_semitone(augmented, minor(6)), 0.31).
weight(chord, rises_a_semitone(diminished, augmented(4)), -0.67).
weight(chord, rises_a_semitone(diminished, major(6)), -1.13).
weight(chord, rises_a_semitone(diminished, perfect(1)), 0.54).
weight(chord, rises_a_semitone(major, major(6)), -0.26).
weight(chord, rises_a_semitone(major, major(7)), 0.61).
weight(chord, rises_a_semitone(major, minor(3)), 0.64).
weight(chord, rises_a_semitone(major, minor(6)), -0.63).
weight(chord, rises_a_semitone(minor, major(7)), 0.28).

weight(chord, in(chorale, falls_a_step(fifth)), -0.13).
weight(chord, in(classical, falls_a_step(outside)), 0.16).
weight(chord, falls_a_step(root), -0.12).
weight(chord, falls_a_step(seventh), 0.43).
weight(chord, in(chorale, falls_a_step(seventh)), 0.20).
weight(chord, in(baroque, falls_a_step(seventh)), 0.65).
weight(chord, in(classical, falls_a_step(seventh)), -0.07).
weight(chord, falls_a_step(diminished, major(6)), 0.56).
weight(chord, falls_a_step(diminished, minor(7)), -0.31).
weight(chord, falls_a_step(major, major(6)), 0.30).
weight(chord, falls_a_step(major, minor(3)), -0.61).
weight(chord, falls_a_step(major, perfect(4)), 0.20).
weight(chord, falls_a_step(major, perfect(5)), -0.07).
weight(chord, falls_a_step(minor, minor(6)), 0.52).
weight(chord, falls_a_step(minor, perfect(5)), 0.18).

weight(chord, in(romantic, ends_a_line(fifth)), 0.09).
weight(chord, ends_a_line(outside), -0.16).
weight(chord, in(classical, ends_a_line(outside)), -0.10).
weight(chord, in(baroque, ends_a_line(root)), 0.15).
weight(chord, in(classical, ends_a_line(root)), 0.12).
weight(chord, in(romantic, ends_a_line(root)), -0.11).
weight(chord, in(baroque, ends_a_line(third)), -0.16).
weight(chord, in(romantic, ends_a_line(third)), 0.12).
weight(chord, ends_a_line(major, minor(7)), 0.19).
weight(chord, ends_a_line(minor, major(2)), -0.29).
weight(chord, ends_a_line(minor, perfect(4)), 0.30).

weight(chord, in(baroque, just_before(fifth)), 0.10).
weight(chord, in(chorale, just_before(outside)), -0.32).
weight(chord, in(baroque, just_before(outside)), -0.29).
weight(chord, in(romantic, just_before(outside)), 0.16).
weight(chord, just_before(root), -0.08).
weight(chord, in(classical, just_before(root)), -0.10).
weight(chord, in(classical, just_before(seventh)), 0.09).
weight(chord, just_before(third), -0.12).
weight(chord, in(baroque, just_before(third)), 0.16).
weight(chord, in(classical, just_before(third)), -0.10).
weight(chord, just_before(diminished, perfect(1)), -0.38).
weight(chord, just_before(major, major(3)), -0.14).
weight(chord, just_before(major, minor(6)), -0.14).
weight(chord, just_before(major, perfect(4)), 0.27).
weight(chord, just_before(minor, major(2)), 0.38).
weight(chord, just_before(minor, major(6)), -0.29).
weight(chord, just_before(minor, major(7)), 0.59).
weight(chord, just_before(minor, minor(2)), -0.24).
weight(chord, just_before(minor, minor(6)), -0.07).
weight(chord, just_before(minor, minor(7)), -0.15).

weight(chord, in(chorale, just_after(fifth)), -0.31).
weight(chord, just_after(outside), 0.22).
weight(chord, just_after(root), -0.40).
weight(chord, just_after(seventh), 0.21).
weight(chord, in(classical, just_after(seventh)), 0.11).
weight(chord, just_after(third), -0.21).
weight(chord, in(chorale, just_after(third)), 0.47).
weight(chord, just_after(diminished, major(6)), 0.09).
weight(chord, just_after(diminished, perfect(4)), 0.24).
weight(chord, just_after(major, major(2)), -0.13).
weight(chord, just_after(major, major(3)), -0.17).

weight(chord, in(chorale, later_in_the_beat(outside)), 0.88).
weight(chord, in(baroque, later_in_the_beat(outside)), -0.34).
weight(chord, later_in_the_beat(root), 0.12).
weight(chord, in(baroque, later_in_the_beat(root)), 0.14).
weight(chord, in(classical, later_in_the_beat(seventh)), -0.21).
weight(chord, in(romantic, later_in_the_beat(third)), 0.24).
weight(chord, later_in_the_beat(major, perfect(1)), 0.11).
weight(chord, later_in_the_beat(major, perfect(4)), -0.22).

weight(chord, in(romantic, soon_after(fifth)), -0.19).
weight(chord, in(baroque, soon_after(outside)), -0.14).
weight(chord, soon_after(root), -0.17).
weight(chord, soon_after(seventh), 0.08).
weight(chord, soon_after(augmented, major(6)), 0.48).
weight(chord, soon_after(diminished, major(7)), -0.37).
weight(chord, soon_after(diminished, minor(2)), -0.17).
weight(chord, soon_after(major, augmented(4)), 0.33).
weight(chord, soon_after(major, major(2)), -0.17).
weight(chord, soon_after(major, major(6)), 0.16).
weight(chord, soon_after(major, major(7)), -0.20).
weight(chord, soon_after(major, minor(6)), 0.14).
weight(chord, soon_after(major, minor(7)), 0.09).
weight(chord, soon_after(minor, major(6)), 0.16).
weight(chord, soon_after(minor, major(7)), -0.28).

weight(chord, in(baroque, shortly_before(third)), -0.09).
weight(chord, in(classical, shortly_before(third)), 0.16).
weight(chord, shortly_before(diminished, major(3)), 0.27).
weight(chord, shortly_before(diminished, perfect(1)), -0.18).
weight(chord, shortly_before(major, major(2)), 0.24).
weight(chord, shortly_before(major, minor(7)), 0.18).
weight(chord, shortly_before(major, perfect(4)), 0.31).
weight(chord, shortly_before(minor, major(2)), 0.16).
weight(chord, shortly_before(minor, minor(2)), -0.35).
weight(chord, shortly_before(minor, minor(6)), -0.16).
weight(chord, shortly_before(minor, minor(7)), -0.23).
weight(chord, shortly_before(minor, perfect(4)), 0.13).
weight(chord, shortly_before(minor, perfect(5)), 0.13).

weight(chord, bass_before(outside), -0.38).
weight(chord, in(baroque, bass_before(root)), 0.13).
weight(chord, bass_before(seventh), 0.11).
weight(chord, in(baroque, bass_before(seventh)), 0.20).
weight(chord, bass_before(diminished, minor(2)), 0.24).
weight(chord, bass_before(minor, perfect(5)), -0.14).

weight(chord, bass_after(fifth), -0.13).
weight(chord, in(baroque, bass_after(outside)), 0.22).
weight(chord, bass_after(seventh), -0.08).
weight(chord, bass_after(third), -0.33).
weight(chord, in(baroque, bass_after(third)), -0.12).
weight(chord, bass_after(diminished, minor(2)), -0.25).
weight(chord, bass_after(diminished, minor(3)), 0.33).

weight(chord, bass_a_beat_later(outside), 0.15).
weight(chord, in(baroque, bass_a_beat_later(outside)), 0.16).
weight(chord, bass_a_beat_later(root), -0.36).
weight(chord, bass_a_beat_later(third), -0.26).
weight(chord, in(romantic, bass_a_beat_later(third)), 0.17).
weight(chord, bass_a_beat_later(minor, perfect(5)), 0.32).

weight(chord, in_quick_beats(fifth), 0.16).
weight(chord, in(baroque, in_quick_beats(fifth)), 0.22).
weight(chord, in_quick_beats(root), -0.09).
weight(chord, in(classical, in_quick_beats(seventh)), 0.15).
weight(chord, in(classical, in_quick_beats(third)), -0.18).
weight(chord, in_quick_beats(major, perfect(1)), -0.14).
weight(chord, in_quick_beats(major, perfect(4)), -0.62).

weight(chord, in_the_passage(fifth), 0.27).
weight(chord, in(baroque, in_the_passage(fifth)), 0.22).
weight(chord, in(classical, in_the_passage(fifth)), 0.20).
weight(chord, in_the_passage(outside), -0.21).
weight(chord, in(baroque, in_the_passage(outside)), -0.08).
weight(chord, in_the_passage(root), -0.12).
weight(chord, in_the_passage(seventh), 0.10).
weight(chord, in_the_passage(diminished, minor(2)), 0.26).
weight(chord, in_the_passage(diminished, minor(6)), 0.26).
weight(chord, in_the_passage(major, major(2)), -0.28).
weight(chord, in_the_passage(major, major(3)), -0.18).
weight(chord, in_the_passage(major, major(6)), 0.11).
weight(chord, in_the_passage(major, minor(3)), -0.98).
weight(chord, in_the_passage(major, minor(7)), 0.12).
weight(chord, in_the_passage(major, perfect(4)), 0.53).
weight(chord, in_the_passage(minor, major(2)), 0.27).
weight(chord, in_the_passage(minor, major(3)), -0.56).
weight(chord, in_the_passage(minor, perfect(4)), 0.29).

weight(chord, in_the_half_bar(fifth), -0.11).
weight(chord, in_the_half_bar(outside), -0.21).
weight(chord, in(baroque, in_the_half_bar(outside)), -0.25).
weight(chord, in_the_half_bar(root), 0.37).
weight(chord, in(baroque, in_the_half_bar(root)), 0.09).
weight(chord, in_the_half_bar(seventh), -0.17).
weight(chord, in_the_half_bar(third), 0.11).
weight(chord, in(baroque, in_the_half_bar(third)), 0.13).
weight(chord, in_the_half_bar(diminished, major(7)), 0.33).
weight(chord, in_the_half_bar(diminished, perfect(4)), 0.07).
weight(chord, in_the_half_bar(major, major(3)), 0.15).
weight(chord, in_the_half_bar(major, perfect(1)), 0.11).
weight(chord, in_the_half_bar(major, perfect(4)), -0.19).
weight(chord, in_the_half_bar(minor, minor(7)), -0.14).
weight(chord, in_the_half_bar(minor, perfect(1)), 0.18).

weight(chord, in(baroque, in_the_bar(fifth)), 0.29).
weight(chord, in_the_bar(outside), -0.25).
weight(chord, in(chorale, in_the_bar(outside)), 0.34).
weight(chord, in_the_bar(root), 0.15).
weight(chord, in(classical, in_the_bar(root)), 0.12).
weight(chord, in_the_bar(third), 0.14).
weight(chord, in(classical, in_the_bar(third)), 0.15).
weight(chord, in_the_bar(diminished, perfect(4)), 0.13).
weight(chord, in_the_bar(major, major(7)), -0.25).
weight(chord, in_the_bar(major, minor(7)), 0.20).
weight(chord, in_the_bar(major, perfect(1)), 0.10).
weight(chord, in_the_bar(major, perfect(4)), -0.52).
weight(chord, in_the_bar(minor, perfect(4)), 0.14).

weight(chord, accompanying(outside), 0.20).
weight(chord, in(baroque, accompanying(outside)), 0.17).
weight(chord, accompanying(root), -0.13).
weight(chord, in(romantic, accompanying(root)), -0.11).
weight(chord, accompanying(major, perfect(4)), 0.33).
weight(chord, accompanying(minor, major(6)), -0.28).
weight(chord, accompanying(minor, minor(6)), -0.20).

weight(chord, accompanying_nearby(outside), -0.17).
weight(chord, in(baroque, accompanying_nearby(outside)), 0.31).
weight(chord, in(classical, accompanying_nearby(outside)), -0.19).
weight(chord, accompanying_nearby(major, minor(7)), 0.10).
weight(chord, accompanying_nearby(major, perfect(4)), -0.13).
weight(chord, accompanying_nearby(minor, minor(6)), -0.22).

weight(chord, bass_of_the_half_bar(fifth), -0.07).
weight(chord, in(classical, bass_of_the_half_bar(root)), -0.12).
weight(chord, in(classical, bass_of_the_half_bar(seventh)), 0.10).
weight(chord, bass_of_the_half_bar(major, augmented(4)), -0.54).
weight(chord, bass_of_the_half_bar(minor, perfect(1)), 0.10).

weight(chord, bass_of_the_bar(outside), -0.12).
weight(chord, in(classical, bass_of_the_bar(outside)), -0.15).
weight(chord, bass_of_the_bar(root), 0.19).
weight(chord, in(baroque, bass_of_the_bar(root)), 0.10).
weight(chord, in(classical, bass_of_the_bar(root)), 0.18).
weight(chord, in(romantic, bass_of_the_bar(root)), -0.20).
weight(chord, bass_of_the_bar(seventh), -0.25).
weight(chord, in(baroque, bass_of_the_bar(third)), -0.21).
weight(chord, bass_of_the_bar(diminished, augmented(4)), 0.20).
weight(chord, bass_of_the_bar(major, perfect(1)), 0.16).

weight(chord, broken_chord(root), -0.21).
weight(chord, broken_chord(seventh), 0.07).
weight(chord, broken_chord(major, major(6)), 0.24).

weight(chord, recurring_figure(root), -0.21).
weight(chord, recurring_figure(seventh), 0.16).
weight(chord, recurring_figure(third), -0.29).
weight(chord, recurring_figure(diminished, major(6)), 0.34).
weight(chord, recurring_figure(diminished, perfect(1)), -0.26).
weight(chord, recurring_figure(major, augmented(4)), 0.48).
weight(chord, recurring_figure(minor, perfect(5)), -0.08).

weight(chord, scale_run(outside), 0.44).
weight(chord, scale_run(root), -0.47).
weight(chord, in(classical, scale_run(third)), 0.18).

weight(chord, in(chorale, struck_chord(fifth)), 0.29).
weight(chord, in(romantic, struck_chord(fifth)), -0.26).
weight(chord, struck_chord(outside), -0.09).
weight(chord, in(chorale, struck_chord(outside)), -0.59).
weight(chord, struck_chord(root), 0.13).
weight(chord, in(chorale, struck_chord(seventh)), -0.87).
weight(chord, in(classical, struck_chord(seventh)), 0.09).
weight(chord, struck_chord(major, major(6)), -0.31).
weight(chord, struck_chord(major, perfect(4)), 0.20).

weight(chord, inner_voice(fifth), 0.14).
weight(chord, in(baroque, inner_voice(fifth)), 0.19).
weight(chord, in(romantic, inner_voice(fifth)), -0.22).
weight(chord, inner_voice(outside), -0.20).
weight(chord, inner_voice(root), 0.42).
weight(chord, inner_voice(seventh), -0.16).
weight(chord, inner_voice(diminished, minor(6)), -0.35).
weight(chord, inner_voice(major, augmented(4)), 0.43).

weight(chord, octave_doubling(fifth), 0.08).
weight(chord, in(baroque, octave_doubling(fifth)), -0.16).
weight(chord, octave_doubling(outside), -0.23).
weight(chord, octave_doubling(root), 0.08).
weight(chord, in(baroque, octave_doubling(root)), 0.38).
weight(chord, octave_doubling(seventh), -0.12).
weight(chord, in(chorale, octave_doubling(third)), 0.26).
weight(chord, in(baroque, octave_doubling(third)), 0.22).
weight(chord, octave_doubling(diminished, minor(3)), 0.11).
weight(chord, octave_doubling(diminished, perfect(1)), -0.42).
weight(chord, octave_doubling(major, major(2)), -0.20).
weight(chord, octave_doubling(major, major(6)), 0.38).
weight(chord, octave_doubling(major, perfect(4)), -0.24).
weight(chord, octave_doubling(minor, perfect(4)), -0.69).
weight(chord, octave_doubling(minor, perfect(5)), 0.10).

weight(chord, repeated_note(fifth), -0.19).
weight(chord, repeated_note(outside), 0.49).
weight(chord, in(baroque, repeated_note(outside)), 0.73).
weight(chord, in(classical, repeated_note(outside)), 0.20).
weight(chord, repeated_note(root), -0.32).
weight(chord, in(baroque, repeated_note(root)), -0.46).
weight(chord, in(classical, repeated_note(root)), -0.21).
weight(chord, repeated_note(seventh), 0.32).
weight(chord, in(baroque, repeated_note(seventh)), 0.36).
weight(chord, repeated_note(third), -0.21).
weight(chord, repeated_note(diminished, minor(3)), 0.14).
weight(chord, repeated_note(major, major(3)), -0.18).
weight(chord, repeated_note(major, minor(7)), -0.36).
weight(chord, repeated_note(major, perfect(1)), -0.18).
weight(chord, repeated_note(major, perfect(4)), 0.24).
weight(chord, repeated_note(minor, minor(3)), -0.16).

weight(chord, in(classical, leaning_from_below(fifth)), -0.20).
weight(chord, in(classical, leaning_from_below(seventh)), 0.31).

weight(chord, chromatic_passing_note(fifth), 0.08).
weight(chord, in(romantic, chromatic_passing_note(fifth)), 0.22).
weight(chord, chromatic_passing_note(outside), -0.80).
weight(chord, in(baroque, chromatic_passing_note(outside)), -0.34).
weight(chord, chromatic_passing_note(root), 0.18).
weight(chord, in(baroque, chromatic_passing_note(third)), 0.71).
weight(chord, in(classical, chromatic_passing_note(third)), -0.10).
weight(chord, chromatic_passing_note(diminished, minor(3)), -0.73).
weight(chord, chromatic_passing_note(major, major(7)), -0.69).

weight(chord, late_in_the_step(fifth), 0.13).
weight(chord, late_in_the_step(outside), -0.22).
weight(chord, in(baroque, late_in_the_step(outside)), -0.10).
weight(chord, in(romantic, late_in_the_step(outside)), 0.17).
weight(chord, in(baroque, late_in_the_step(root)), 0.19).
weight(chord, late_in_the_step(third), 0.18).
weight(chord, in(romantic, late_in_the_step(third)), -0.15).

weight(key, in_the_beat(fifth), 0.41).
weight(key, in(chorale, in_the_beat(fifth)), 0.23).
weight(key, in(romantic, in_the_beat(fifth)), 0.55).
weight(key, in(chorale, in_the_beat(outside)), -0.71).
weight(key, in(baroque, in_the_beat(outside)), 0.15).
weight(key, in(romantic, in_the_beat(outside)), -0.32).
weight(key, in_the_beat(root), 0.72).
weight(key, in(chorale, in_the_beat(root)), 1.06).
weight(key, in(baroque, in_the_beat(root)), 0.15).
weight(key, in(romantic, in_the_beat(root)), 0.26).
weight(key, in_the_beat(scale), -0.19).
weight(key, in(baroque, in_the_beat(third)), -0.13).
weight(key, in_the_beat(major, major(2)), 0.34).
weight(key, in_the_beat(major, major(7)), -0.38).
weight(key, in_the_beat(major, minor(6)), 0.20).
weight(key, in_the_beat(major, minor(7)), -0.75).
weight(key, in_the_beat(minor, major(2)), 0.23).
weight(key, in_the_beat(minor, minor(3)), -0.25).
weight(key, in_the_beat(minor, minor(6)), -0.26).
weight(key, in_the_beat(minor, minor(7)), -0.18).
weight(key, in_the_beat(minor, perfect(1)), 0.13).
weight(key, in_the_beat(minor, perfect(4)), -0.14).
weight(key, in_the_beat(minor, perfect(5)), 0.24).

weight(key, in(baroque, in_the_beats_before(fifth)), 0.57).
weight(key, in(classical, in_the_beats_before(fifth)), -0.13).
weight(key, in_the_beats_before(outside), 0.16).
weight(key, in(classical, in_the_beats_before(outside)), 0.11).
weight(key, in_the_beats_before(scale), -0.15).
weight(key, in(baroque, in_the_beats_before(scale)), -0.18).
weight(key, in_the_beats_before(major, augmented(4)), 0.28).
weight(key, in_the_beats_before(major, minor(3)), 0.11).
weight(key, in_the_beats_before(major, minor(7)), -0.15).
weight(key, in_the_beats_before(major, perfect(4)), 0.30).
weight(key, in_the_beats_before(minor, perfect(1)), 0.17).
weight(key, in_the_beats_before(minor, perfect(5)), 0.18).

weight(key, in(baroque, in_the_beats_after(fifth)), 0.33).
weight(key, in(classical, in_the_beats_after(fifth)), -0.16).
weight(key, in_the_beats_after(outside), 0.19).
weight(key, in(classical, in_the_beats_after(outside)), 0.14).
weight(key, in(baroque, in_the_beats_after(root)), 0.27).
weight(key, in(chorale, in_the_beats_after(scale)), -0.35).
weight(key, in(baroque, in_the_beats_after(scale)), -0.39).
weight(key, in(classical, in_the_beats_after(scale)), 0.19).
weight(key, in_the_beats_after(major, major(7)), -0.15).
weight(key, in_the_beats_after(major, minor(3)), 0.13).
weight(key, in_the_beats_after(major, perfect(4)), 0.17).
weight(key, in_the_beats_after(minor, major(2)), 0.12).
weight(key, in_the_beats_after(minor, major(7)), -0.18).
weight(key, in_the_beats_after(minor, minor(3)), -0.25).
weight(key, in_the_beats_after(minor, perfect(4)), -0.14).

weight(key, in_the_bass_ahead(fifth), -0.36).
weight(key, in(classical, in_the_bass_ahead(fifth)), -0.17).
weight(key, in_the_bass_ahead(outside), 1.16).
weight(key, in(classical, in_the_bass_ahead(outside)), 1.05).
weight(key, in_the_bass_ahead(root), 0.30).
weight(key, in(romantic, in_the_bass_ahead(root)), 0.36).
weight(key, in_the_bass_ahead(scale), -0.36).
weight(key, in(classical, in_the_bass_ahead(scale)), -0.18).
weight(key, in_the_bass_ahead(third), -0.95).
weight(key, in(classical, in_the_bass_ahead(third)), -0.24).
weight(key, in_the_bass_ahead(major, minor(6)), 0.32).
weight(key, in_the_bass_ahead(major, minor(7)), 0.64).
weight(key, in_the_bass_ahead(major, perfect(5)), 0.19).
weight(key, in_the_bass_ahead(minor, perfect(1)), 0.55).
weight(key, in_the_bass_ahead(minor, perfect(5)), -0.55).

weight(key, just_before(fifth), 0.18).
weight(key, in(chorale, just_before(fifth)), 0.28).
weight(key, in(chorale, just_before(outside)), -0.93).
weight(key, in(chorale, just_before(root)), 0.62).
weight(key, just_before(scale), -0.06).
weight(key, just_before(third), 0.22).
weight(key, just_before(major, major(7)), -0.16).
weight(key, just_before(major, minor(7)), -0.48).
weight(key, just_before(major, perfect(4)), 0.28).
weight(key, just_before(minor, minor(7)), -0.12).
weight(key, just_before(minor, perfect(1)), 0.09).
weight(key, just_before(minor, perfect(5)), 0.17).

weight(key, just_after(fifth), 0.09).
weight(key, in(chorale, just_after(outside)), -0.20).
weight(key, in(chorale, just_after(root)), 0.35).
weight(key, just_after(scale), -0.07).
weight(key, just_after(major, major(7)), -0.23).
weight(key, just_after(major, minor(7)), -0.11).
weight(key, just_after(minor, major(2)), 0.17).
weight(key, just_after(minor, major(7)), -0.18).
weight(key, just_after(minor, minor(3)), -0.22).
weight(key, just_after(minor, perfect(4)), -0.12).

weight(key, long_before(fifth), 0.80).
weight(key, in(baroque, long_before(fifth)), 0.63).
weight(key, in(classical, long_before(fifth)), 0.64).
weight(key, in(romantic, long_before(fifth)), -0.22).
weight(key, long_before(outside), -0.81).
weight(key, in(baroque, long_before(outside)), -0.81).
weight(key, in(classical, long_before(outside)), -0.38).
weight(key, long_before(root), 0.78).
weight(key, in(baroque, long_before(root)), 0.71).
weight(key, in(classical, long_before(root)), 0.21).
weight(key, in(chorale, long_before(scale)), 0.47).
weight(key, in(baroque, long_before(scale)), -0.55).
weight(key, long_before(third), 0.36).
weight(key, in(baroque, long_before(third)), 0.84).
weight(key, in(classical, long_before(third)), -0.18).
weight(key, long_before(major, major(2)), 0.18).
weight(key, long_before(major, major(3)), 0.35).
weight(key, long_before(major, major(6)), -0.36).
weight(key, long_before(major, major(7)), 0.38).
weight(key, long_before(major, minor(2)), -0.08).
weight(key, long_before(major, minor(3)), 0.23).
weight(key, long_before(major, minor(6)), 0.32).
weight(key, long_before(major, minor(7)), -1.42).
weight(key, long_before(major, perfect(1)), 0.13).
weight(key, long_before(major, perfect(4)), 0.85).
weight(key, long_before(major, perfect(5)), 0.44).
weight(key, long_before(minor, major(3)), -0.20).
weight(key, long_before(minor, major(6)), -0.60).
weight(key, long_before(minor, minor(6)), -0.37).
weight(key, long_before(minor, minor(7)), -0.75).
weight(key, long_before(minor, perfect(1)), 0.45).
weight(key, long_before(minor, perfect(5)), 0.38).

weight(key, long_after(fifth), 0.96).
weight(key, in(baroque, long_after(fifth)), 0.87).
weight(key, in(classical, long_after(fifth)), 0.73).
weight(key, in(romantic, long_after(fifth)), -0.38).
weight(key, long_after(outside), -0.64).
weight(key, in(baroque, long_after(outside)), -0.62).
weight(key, in(classical, long_after(outside)), -0.43).
weight(key, in(romantic, long_after(outside)), 0.50).
weight(key, long_after(root), 0.42).
weight(key, in(baroque, long_after(root)), 0.64).
weight(key, in(chorale, long_after(scale)), 0.18).
weight(key, in(baroque, long_after(scale)), -0.68).
weight(key, long_after(third), 0.41).
weight(key, in(baroque, long_after(third)), 0.17).
weight(key, in(classical, long_after(third)), 0.28).
weight(key, in(romantic, long_after(third)), -0.24).
weight(key, long_after(major, major(2)), 0.22).
weight(key, long_after(major, major(3)), 0.09).
weight(key, long_after(major, major(6)), -0.85).
weight(key, long_after(major, major(7)), 0.33).
weight(key, long_after(major, minor(2)), 0.30).
weight(key, long_after(major, minor(3)), 0.17).
weight(key, long_after(major, minor(7)), -1.68).
weight(key, long_after(major, perfect(1)), 0.28).
weight(key, long_after(major, perfect(4)), 0.71).
weight(key, long_after(major, perfect(5)), 0.50).
weight(key, long_after(minor, major(2)), 0.39).
weight(key, long_after(minor, major(6)), -0.30).
weight(key, long_after(minor, minor(2)), -0.26).
weight(key, long_after(minor, minor(7)), -0.83).
weight(key, long_after(minor, perfect(5)), 0.37).

weight(key, leading_nearby(outside), 0.63).
weight(key, in(classical, leading_nearby(outside)), 0.84).
weight(key, leading_nearby(root), -0.22).
weight(key, in(baroque, leading_nearby(scale)), 0.38).
weight(key, in(classical, leading_nearby(scale)), -0.45).
weight(key, leading_nearby(third), -0.35).
weight(key, in(classical, leading_nearby(third)), -0.50).
weight(key, leading_nearby(minor, major(7)), 0.85).

weight(key, bass_falls_a_fifth_to(root), 2.19).
weight(key, bass_falls_a_fifth_to(scale), -0.74).

weight(key, nearer(ahead, major, augmented(4), first), 0.31).
weight(key, in(chorale, nearer(ahead, major, augmented(4), first)), 0.43).
weight(key, nearer(ahead, major, augmented(4), second), -0.11).
weight(key, in(chorale, nearer(ahead, major, augmented(4), second)), -0.30).
weight(key, in(baroque, nearer(ahead, major, augmented(4), second)), -0.26).
weight(key, in(romantic, nearer(ahead, major, augmented(4), second)), 0.19).
weight(key, in(chorale, nearer(ahead, major, minor(2), first)), 0.12).
weight(key, nearer(ahead, major, minor(2), second), -0.26).
weight(key, in(chorale, nearer(ahead, major, minor(2), second)), -0.50).
weight(key, nearer(ahead, major, minor(3), first), 0.23).
weight(key, in(classical, nearer(ahead, major, minor(3), first)), 0.11).
weight(key, in(romantic, nearer(ahead, major, minor(3), first)), 0.17).
weight(key, nearer(ahead, major, minor(3), second), -0.40).
weight(key, in(romantic, nearer(ahead, major, minor(3), second)), -0.08).
weight(key, in(baroque, nearer(ahead, major, minor(6), first)), 0.11).
weight(key, nearer(ahead, major, minor(6), second), -0.15).
weight(key, in(baroque, nearer(ahead, major, minor(6), second)), -0.18).
weight(key, in(romantic, nearer(ahead, major, minor(6), second)), -0.17).
weight(key, nearer(ahead, major, minor(7), first), 0.11).
weight(key, in(chorale, nearer(ahead, major, minor(7), first)), 0.30).
weight(key, nearer(ahead, major, minor(7), second), -0.61).
weight(key, in(chorale, nearer(ahead, major, minor(7), second)), -0.18).
weight(key, in(romantic, nearer(ahead, major, minor(7), second)), -0.33).
weight(key, nearer(ahead, minor, augmented(4), first), 0.09).
weight(key, in(baroque, nearer(ahead, minor, augmented(4), first)), 0.12).
weight(key, nearer(ahead, minor, augmented(4), second), -0.42).
weight(key, in(baroque, nearer(ahead, minor, augmented(4), second)), -0.16).
weight(key, in(classical, nearer(ahead, minor, augmented(4), second)), -0.10).
weight(key, nearer(ahead, minor, minor(2), first), 0.14).
weight(key, in(chorale, nearer(ahead, minor, minor(2), first)), 0.07).
weight(key, in(baroque, nearer(ahead, minor, minor(2), first)), 0.10).
weight(key, nearer(ahead, minor, minor(2), second), -0.10).
weight(key, in(romantic, nearer(ahead, minor, minor(2), second)), 0.25).
weight(key, nearer(ahead, minor, minor(3), first), -0.21).
weight(key, in(classical, nearer(ahead, minor, minor(3), first)), -0.09).
weight(key, nearer(ahead, minor, minor(3), second), 0.17).
weight(key, in(romantic, nearer(ahead, minor, minor(3), second)), 0.10).
weight(key, in(chorale, nearer(ahead, minor, minor(6), first)), 0.14).
weight(key, in(baroque, nearer(ahead, minor, minor(6), first)), 0.11).
weight(key, in(romantic, nearer(ahead, minor, minor(6), first)), -0.10).
weight(key, nearer(ahead, minor, minor(6), second), 0.19).
weight(key, in(romantic, nearer(ahead, minor, minor(6), second)), 0.12).
weight(key, nearer(ahead, minor, minor(7), first), 0.12).
weight(key, in(chorale, nearer(ahead, minor, minor(7), first)), 0.36).
weight(key, nearer(ahead, minor, minor(7), second), -0.34).
weight(key, in(chorale, nearer(ahead, minor, minor(7), second)), -0.51).
weight(key, nearer(behind, major, augmented(4), first), 0.17).
weight(key, in(chorale, nearer(behind, major, augmented(4), first)), 0.35).
weight(key, in(romantic, nearer(behind, major, augmented(4), first)), 0.23).
weight(key, nearer(behind, major, augmented(4), second), -0.31).
weight(key, in(chorale, nearer(behind, major, augmented(4), second)), -1.11).
weight(key, in(baroque, nearer(behind, major, augmented(4), second)), -0.27).
weight(key, in(romantic, nearer(behind, major, augmented(4), second)), 0.15).
weight(key, nearer(behind, major, minor(2), first), 0.14).
weight(key, nearer(behind, major, minor(2), second), -0.25).
weight(key, in(chorale, nearer(behind, major, minor(2), second)), -0.34).
weight(key, in(baroque, nearer(behind, major, minor(2), second)), -0.08).
weight(key, nearer(behind, major, minor(3), first), 0.34).
weight(key, in(romantic, nearer(behind, major, minor(3), first)), 0.19).
weight(key, nearer(behind, major, minor(3), second), -0.24).
weight(key, nearer(behind, major, minor(6), first), 0.12).
weight(key, in(romantic, nearer(behind, major, minor(6), first)), 0.10).
weight(key, nearer(behind, major, minor(6), second), -0.33).
weight(key, in(chorale, nearer(behind, major, minor(6), second)), -0.60).
weight(key, in(baroque, nearer(behind, major, minor(6), second)), -0.10).
weight(key, nearer(behind, major, minor(7), first), 0.16).
weight(key, in(chorale, nearer(behind, major, minor(7), first)), 0.32).
weight(key, in(romantic, nearer(behind, major, minor(7), first)), -0.08).
weight(key, nearer(behind, major, minor(7), second), -0.55).
weight(key, in(chorale, nearer(behind, major, minor(7), second)), -0.53).
weight(key, in(romantic, nearer(behind, major, minor(7), second)), -0.36).
weight(key, in(baroque, nearer(behind, minor, augmented(4), first)), 0.15).
weight(key, in(baroque, nearer(behind, minor, augmented(4), second)), -0.39).
weight(key, nearer(behind, minor, minor(2), first), 0.17).
weight(key, in(chorale, nearer(behind, minor, minor(2), first)), 0.25).
weight(key, in(baroque, nearer(behind, minor, minor(2), first)), 0.13).
weight(key, nearer(behind, minor, minor(2), second), -0.08).
weight(key, in(baroque, nearer(behind, minor, minor(2), second)), -0.21).
weight(key, nearer(behind, minor, minor(3), first), -0.28).
weight(key, in(classical, nearer(behind, minor, minor(3), first)), -0.23).
weight(key, in(romantic, nearer(behind, minor, minor(3), first)), -0.28).
weight(key, nearer(behind, minor, minor(3), second), 0.24).
weight(key, in(romantic, nearer(behind, minor, minor(3), second)), 0.09).
weight(key, nearer(behind, minor, minor(6), first), -0.12).
weight(key, in(chorale, nearer(behind, minor, minor(6), first)), 0.12).
weight(key, in(baroque, nearer(behind, minor, minor(6), first)), 0.11).
weight(key, in(classical, nearer(behind, minor, minor(6), first)), -0.12).
weight(key, nearer(behind, minor, minor(6), second), 0.17).
weight(key, in(classical, nearer(behind, minor, minor(6), second)), 0.14).
weight(key, in(chorale, nearer(behind, minor, minor(7), first)), 0.83).
weight(key, nearer(behind, minor, minor(7), second), -0.22).
weight(key, in(chorale, nearer(behind, minor, minor(7), second)), -0.51).

weight(key, in(romantic, commoner(bars_after, major, augmented(4), first)), 0.30).
weight(key, commoner(bars_after, major, augmented(4), rather_first), 0.10).
weight(key, in(baroque, commoner(bars_after, major, augmented(4), rather_first)), 0.11).
weight(key, commoner(bars_after, major, minor(3), first), 0.07).
weight(key, in(baroque, commoner(bars_after, major, minor(3), first)), -0.13).
weight(key, in(classical, commoner(bars_after, major, minor(3), first)), 0.13).
weight(key, in(romantic, commoner(bars_after, major, minor(3), rather_first)), -0.12).
weight(key, commoner(bars_after, major, minor(3), second), 0.30).
weight(key, in(classical, commoner(bars_after, major, minor(3), second)), 0.31).
weight(key, in(romantic, commoner(bars_after, major, minor(3), second)), -0.20).
weight(key, in(romantic, commoner(bars_after, major, minor(7), first)), -0.20).
weight(key, in(baroque, commoner(bars_after, major, minor(7), rather_first)), 0.17).
weight(key, commoner(bars_after, major, minor(7), rather_second), 0.19).
weight(key, in(baroque, commoner(bars_after, major, minor(7), rather_second)), 0.24).
weight(key, in(romantic, commoner(bars_after, major, minor(7), rather_second)), -0.29).
weight(key, in(classical, commoner(bars_after, major, minor(7), second)), 0.13).
weight(key, in(baroque, commoner(bars_after, minor, augmented(4), rather_first)), 0.39).
weight(key, in(classical, commoner(bars_after, minor, augmented(4), rather_first)), -0.14).
weight(key, commoner(bars_after, minor, augmented(4), second), -0.26).
weight(key, commoner(bars_after, minor, minor(3), rather_first), -0.12).
weight(key, in(classical, commoner(bars_after, minor, minor(3), rather_first)), -0.15).
weight(key, in(romantic, commoner(bars_after, minor, minor(3), second)), 0.16).
weight(key, commoner(bars_after, minor, minor(7), first), -0.36).
weight(key, in(baroque, commoner(bars_after, minor, minor(7), first)), -0.32).
weight(key, in(baroque, commoner(bars_after, minor, minor(7), rather_first)), -0.16).
weight(key, commoner(bars_after, minor, minor(7), second), 0.09).
weight(key, in(baroque, commoner(bars_after, minor, minor(7), second)), -0.19).
weight(key, in(romantic, commoner(bars_after, minor, minor(7), second)), 0.48).
weight(key, commoner(bars_before, major, augmented(4), rather_first), 0.22).
weight(key, commoner(bars_before, major, augmented(4), rather_second), -0.23).
weight(key, in(baroque, commoner(bars_before, major, augmented(4), rather_second)), -0.30).
weight(key, in(classical, commoner(bars_before, major, augmented(4), rather_second)), -0.06).
weight(key, in(romantic, commoner(bars_before, major, augmented(4), rather_second)), 0.17).
weight(key, commoner(bars_before, major, augmented(4), second), -0.45).
weight(key, in(classical, commoner(bars_before, major, augmented(4), second)), -0.29).
weight(key, commoner(bars_before, major, minor(3), first), 0.09).
weight(key, commoner(bars_before, major, minor(3), rather_first), 0.13).
weight(key, commoner(bars_before, major, minor(3), second), 0.12).
weight(key, in(classical, commoner(bars_before, major, minor(3), second)), 0.26).
weight(key, in(baroque, commoner(bars_before, major, minor(7), first)), 0.18).
weight(key, in(baroque, commoner(bars_before, major, minor(7), rather_first)), 0.25).
weight(key, in(romantic, commoner(bars_before, major, minor(7), rather_second)), -0.22).
weight(key, in(baroque, commoner(bars_before, major, minor(7), second)), -0.27).
weight(key, in(classical, commoner(bars_before, major, minor(7), second)), 0.19).
weight(key, commoner(bars_before, minor, augmented(4), first), 0.21).
weight(key, in(baroque, commoner(bars_before, minor, augmented(4), first)), 0.09).
weight(key, in(chorale, commoner(bars_before, minor, augmented(4), rather_first)), 0.24).
weight(key, in(baroque, commoner(bars_before, minor, augmented(4), rather_first)), 0.14).
weight(key, in(classical, commoner(bars_before, minor, augmented(4), rather_first)), -0.09).
weight(key, in(romantic, commoner(bars_before, minor, augmented(4), rather_second)), 0.25).
weight(key, commoner(bars_before, minor, augmented(4), second), -0.67).
weight(key, commoner(bars_before, minor, minor(3), first), -0.19).
weight(key, in(baroque, commoner(bars_before, minor, minor(3), first)), -0.09).
weight(key, in(romantic, commoner(bars_before, minor, minor(3), first)), -0.26).
weight(key, commoner(bars_before, minor, minor(3), rather_first), -0.22).
weight(key, in(baroque, commoner(bars_before, minor, minor(3), second)), -0.28).
weight(key, in(classical, commoner(bars_before, minor, minor(3), second)), 0.19).
weight(key, in(romantic, commoner(bars_before, minor, minor(3), second)), 0.16).
weight(key, commoner(bars_before, minor, minor(7), first), -0.10).
weight(key, in(baroque, commoner(bars_before, minor, minor(7), rather_first)), -0.37).
weight(key, in(romantic, commoner(bars_before, minor, minor(7), rather_first)), 0.11).
weight(key, in(chorale, commoner(bars_before, minor, minor(7), rather_second)), 0.19).
weight(key, commoner(bars_before, minor, minor(7), second), -0.13).
weight(key, in(baroque, commoner(bars_before, minor, minor(7), second)), -0.21).
weight(key, commoner(passage, major, augmented(4), first), 0.09).
weight(key, in(chorale, commoner(passage, major, augmented(4), first)), -0.22).
weight(key, commoner(passage, major, augmented(4), rather_first), 0.07).
weight(key, in(chorale, commoner(passage, major, augmented(4), rather_first)), -0.13).
weight(key, in(baroque, commoner(passage, major, augmented(4), rather_first)), 0.25).
weight(key, commoner(passage, major, augmented(4), rather_second), -0.21).
weight(key, in(chorale, commoner(passage, major, augmented(4), rather_second)), 0.22).
weight(key, in(romantic, commoner(passage, major, augmented(4), rather_second)), -0.30).
weight(key, commoner(passage, major, augmented(4), second), -0.66).
weight(key, in(baroque, commoner(passage, major, augmented(4), second)), -0.26).
weight(key, in(classical, commoner(passage, major, augmented(4), second)), -0.10).
weight(key, in(romantic, commoner(passage, major, augmented(4), second)), -0.23).
weight(key, in(chorale, commoner(passage, major, minor(3), first)), 0.16).
weight(key, commoner(passage, major, minor(3), rather_first), 0.15).
weight(key, commoner(passage, major, minor(3), rather_second), -0.38).
weight(key, in(classical, commoner(passage, major, minor(3), rather_second)), -0.14).
weight(key, commoner(passage, major, minor(3), second), -0.48).
weight(key, in(baroque, commoner(passage, major, minor(3), second)), -0.19).
weight(key, in(classical, commoner(passage, major, minor(3), second)), 0.19).
weight(key, in(romantic, commoner(passage, major, minor(3), second)), -0.40).
weight(key, in(romantic, commoner(passage, major, minor(7), first)), 0.12).
weight(key, commoner(passage, major, minor(7), rather_first), 0.13).
weight(key, in(chorale, commoner(passage, major, minor(7), rather_first)), -0.42).
weight(key, in(baroque, commoner(passage, major, minor(7), rather_first)), 0.16).
weight(key, in(romantic, commoner(passage, major, minor(7), rather_first)), 0.09).
weight(key, commoner(passage, major, minor(7), rather_second), -0.18).
weight(key, in(chorale, commoner(passage, major, minor(7), rather_second)), 0.34).
weight(key, in(romantic, commoner(passage, major, minor(7), rather_second)), -0.23).
weight(key, commoner(passage, minor, augmented(4), first), 0.26).
weight(key, in(chorale, commoner(passage, minor, augmented(4), first)), 0.12).
weight(key, in(baroque, commoner(passage, minor, augmented(4), first)), 0.12).
weight(key, commoner(passage, minor, augmented(4), rather_first), 0.34).
weight(key, in(baroque, commoner(passage, minor, augmented(4), rather_first)), 0.18).
weight(key, in(classical, commoner(passage, minor, augmented(4), rather_second)), 0.30).
weight(key, commoner(passage, minor, minor(3), first), -0.08).
weight(key, in(chorale, commoner(passage, minor, minor(3), first)), -0.21).
weight(key, in(baroque, commoner(passage, minor, minor(3), first)), -0.58).
weight(key, in(classical, commoner(passage, minor, minor(3), first)), 0.24).
weight(key, commoner(passage, minor, minor(3), rather_first), -0.72).
weight(key, in(chorale, commoner(passage, minor, minor(3), rather_first)), 0.74).
weight(key, in(baroque, commoner(passage, minor, minor(3), rather_first)), -0.20).
weight(key, in(classical, commoner(passage, minor, minor(3), rather_first)), -0.28).
weight(key, in(romantic, commoner(passage, minor, minor(3), rather_second)), -0.09).
weight(key, in(classical, commoner(passage, minor, minor(3), second)), 0.11).
weight(key, in(baroque, commoner(passage, minor, minor(7), first)), -0.78).
weight(key, in(romantic, commoner(passage, minor, minor(7), first)), 0.13).
weight(key, commoner(passage, minor, minor(7), rather_first), 0.16).
weight(key, in(chorale, commoner(passage, minor, minor(7), rather_second)), 0.22).
weight(key, in(baroque, commoner(passage, minor, minor(7), rather_second)), 0.11).
weight(key, in(classical, commoner(passage, minor, minor(7), rather_second)), -0.28).
weight(key, commoner(passage, minor, minor(7), second), -0.07).
weight(key, in(chorale, commoner(passage, minor, minor(7), second)), 0.32).
weight(key, in(baroque, commoner(passage, minor, minor(7), second)), -0.07).

weight(key, chord_in_key(foreign), -0.40).
weight(key, in(baroque, chord_in_key(foreign)), 0.29).
weight(key, in(classical, chord_in_key(foreign)), -0.17).
weight(key, chord_in_key(related), -0.58).
weight(key, in(baroque, chord_in_key(related)), -0.16).
weight(key, in(romantic, chord_in_key(related)), -0.26).
weight(key, chord_in_key(tonic), 0.79).
weight(key, in(chorale, chord_in_key(tonic)), 0.16).
weight(key, in(classical, chord_in_key(tonic)), 0.10).
weight(key, in(romantic, chord_in_key(tonic)), 0.33).

weight(key, numeral(major, '#vo'), -0.50).
weight(key, numeral(major, 'I'), 0.34).
weight(key, in(chorale, numeral(major, 'I')), 0.28).
weight(key, in(romantic, numeral(major, 'I')), 0.16).
weight(key, numeral(major, 'III'), -0.31).
weight(key, in(romantic, numeral(major, 'III')), -0.29).
weight(key, numeral(major, 'IV'), -0.67).
weight(key, in(classical, numeral(major, 'IV')), -0.14).
weight(key, numeral(major, 'V'), 0.42).
weight(key, in(chorale, numeral(major, 'V')), 0.31).
weight(key, in(classical, numeral(major, 'V')), 0.14).
weight(key, numeral(major, 'VII'), 0.24).
weight(key, numeral(major, bIII), 0.53).
weight(key, in(classical, numeral(major, bIII)), 0.45).
weight(key, numeral(major, bVI), 0.84).
weight(key, in(baroque, numeral(major, bVII)), -0.48).
weight(key, in(classical, numeral(major, bVII)), 0.45).
weight(key, numeral(major, i), -1.11).
weight(key, in(baroque, numeral(major, i)), 0.19).
weight(key, in(classical, numeral(major, i)), -0.76).
weight(key, numeral(major, ii), 0.56).
weight(key, in(baroque, numeral(major, ii)), -0.36).
weight(key, in(classical, numeral(major, ii)), 0.31).
weight(key, in(romantic, numeral(major, ii)), 0.51).
weight(key, numeral(major, iii), -0.67).
weight(key, in(classical, numeral(major, iii)), -0.11).
weight(key, numeral(major, iv), 0.21).
weight(key, numeral(major, vi), -0.12).
weight(key, numeral(major, vii), -0.63).
weight(key, in(classical, numeral(major, viio)), 0.13).
weight(key, in(romantic, numeral(major, viio)), -0.30).
weight(key, numeral(minor, '#iiio'), 1.36).
weight(key, numeral(minor, 'I'), 0.20).
weight(key, in(chorale, numeral(minor, 'I')), 0.64).
weight(key, in(baroque, numeral(minor, 'I')), 0.20).
weight(key, in(classical, numeral(minor, 'I')), -0.10).
weight(key, in(baroque, numeral(minor, 'II')), -0.51).
weight(key, numeral(minor, 'III'), -0.40).
weight(key, numeral(minor, 'IV'), -0.47).
weight(key, in(romantic, numeral(minor, 'IV')), -0.51).
weight(key, numeral(minor, 'V'), 0.47).
weight(key, in(classical, numeral(minor, 'V')), 0.19).
weight(key, in(romantic, numeral(minor, 'V')), 0.19).
weight(key, numeral(minor, 'VI'), -0.18).
weight(key, numeral(minor, 'VII'), -0.42).
weight(key, in(classical, numeral(minor, 'VII')), -0.14).
weight(key, numeral(minor, bI), -1.14).
weight(key, numeral(minor, bvii), -0.45).
weight(key, numeral(minor, bviio), 0.52).
weight(key, numeral(minor, i), 0.57).
weight(key, in(classical, numeral(minor, i)), 0.34).
weight(key, numeral(minor, io), -0.49).
weight(key, numeral(minor, iv), 0.73).
weight(key, numeral(minor, vi), -0.46).
weight(key, numeral(minor, vio), -0.74).

weight(key, dominant_to_tonic(inverted), -0.15).
weight(key, in(baroque, dominant_to_tonic(inverted)), -0.37).
weight(key, in(classical, dominant_to_tonic(inverted)), -0.14).
weight(key, dominant_to_tonic(root), 0.86).
weight(key, in(baroque, dominant_to_tonic(root)), 0.35).
weight(key, in(classical, dominant_to_tonic(root)), 0.19).

weight(key, tonic_after_dominant(beat), 0.35).
weight(key, in(classical, tonic_after_dominant(beat)), 0.33).
weight(key, tonic_after_dominant(downbeat), 1.49).
weight(key, in(classical, tonic_after_dominant(downbeat)), 0.28).
weight(key, in(romantic, tonic_after_dominant(downbeat)), 0.40).
weight(key, tonic_after_dominant(strong), 1.36).
weight(key, in(chorale, tonic_after_dominant(strong)), 0.89).

weight(key, goes_to(major, major(2), major(6)), -0.50).
weight(key, in(classical, goes_to(major, major(2), major(6))), -0.52).
weight(key, goes_to(major, major(2), major(7)), -0.30).
weight(key, goes_to(major, major(2), minor(3)), 0.31).
weight(key, goes_to(major, major(2), perfect(5)), 0.27).
weight(key, goes_to(major, major(3), perfect(1)), -0.79).
weight(key, goes_to(major, major(3), perfect(4)), -0.26).
weight(key, goes_to(major, major(3), perfect(5)), 0.17).
weight(key, goes_to(major, major(6), major(2)), 0.24).
weight(key, in(romantic, goes_to(major, major(6), major(2))), 0.20).
weight(key, goes_to(major, major(6), major(6)), -0.40).
weight(key, goes_to(major, major(6), perfect(1)), -0.33).
weight(key, goes_to(major, major(7), major(3)), 0.17).
weight(key, goes_to(major, major(7), perfect(1)), 0.47).
weight(key, in(baroque, goes_to(major, major(7), perfect(1))), 0.38).
weight(key, goes_to(major, major(7), perfect(4)), -0.47).
weight(key, goes_to(major, minor(2), major(2)), 0.24).
weight(key, goes_to(major, minor(2), major(6)), 0.26).
weight(key, goes_to(major, minor(6), perfect(5)), 0.21).
weight(key, goes_to(major, minor(7), minor(3)), 0.54).
weight(key, in(classical, goes_to(major, minor(7), minor(3))), 0.29).
weight(key, goes_to(major, perfect(1), augmented(4)), 0.13).
weight(key, in(romantic, goes_to(major, perfect(1), augmented(4))), 0.62).
weight(key, goes_to(major, perfect(1), major(2)), 0.40).
weight(key, goes_to(major, perfect(1), major(3)), 0.26).
weight(key, goes_to(major, perfect(1), major(6)), 0.19).
weight(key, in(baroque, goes_to(major, perfect(1), major(6))), -0.35).
weight(key, in(classical, goes_to(major, perfect(1), major(6))), 0.14).
weight(key, goes_to(major, perfect(1), major(7)), -0.30).
weight(key, in(romantic, goes_to(major, perfect(1), major(7))), -0.39).
weight(key, goes_to(major, perfect(1), minor(2)), -0.25).
weight(key, goes_to(major, perfect(1), minor(6)), 0.18).
weight(key, goes_to(major, perfect(1), perfect(1)), -0.34).
weight(key, goes_to(major, perfect(1), perfect(4)), -0.26).
weight(key, in(baroque, goes_to(major, perfect(1), perfect(4))), 0.30).
weight(key, in(classical, goes_to(major, perfect(1), perfect(4))), -0.43).
weight(key, in(chorale, goes_to(major, perfect(1), perfect(5))), 0.95).
weight(key, in(baroque, goes_to(major, perfect(1), perfect(5))), 0.60).
weight(key, in(classical, goes_to(major, perfect(1), perfect(5))), -0.31).
weight(key, in(romantic, goes_to(major, perfect(1), perfect(5))), -0.17).
weight(key, in(classical, goes_to(major, perfect(4), major(2))), -0.27).
weight(key, goes_to(major, perfect(4), major(3)), -0.26).
weight(key, goes_to(major, perfect(4), minor(2)), 0.31).
weight(key, in(classical, goes_to(major, perfect(4), minor(2))), 0.19).
weight(key, goes_to(major, perfect(4), minor(7)), -0.80).
weight(key, goes_to(major, perfect(4), perfect(1)), 0.16).
weight(key, in(classical, goes_to(major, perfect(4), perfect(1))), 0.13).
weight(key, goes_to(major, perfect(4), perfect(5)), 0.42).
weight(key, in(baroque, goes_to(major, perfect(4), perfect(5))), 0.34).
weight(key, in(classical, goes_to(major, perfect(4), perfect(5))), -0.27).
weight(key, in(classical, goes_to(major, perfect(5), major(2))), 0.09).
weight(key, goes_to(major, perfect(5), major(3)), 0.43).
weight(key, goes_to(major, perfect(5), major(6)), 0.52).
weight(key, in(classical, goes_to(major, perfect(5), major(6))), 0.23).
weight(key, goes_to(major, perfect(5), major(7)), -0.59).
weight(key, goes_to(major, perfect(5), minor(6)), 0.33).
weight(key, goes_to(major, perfect(5), minor(7)), 0.67).
weight(key, goes_to(major, perfect(5), perfect(4)), 0.15).
weight(key, goes_to(major, perfect(5), perfect(5)), 0.37).
weight(key, goes_to(minor, major(2), minor(3)), -0.68).
weight(key, goes_to(minor, major(2), perfect(5)), 0.99).
weight(key, in(classical, goes_to(minor, major(2), perfect(5))), 0.23).
weight(key, goes_to(minor, major(3), perfect(4)), 0.42).
weight(key, goes_to(minor, major(7), perfect(1)), 0.09).
weight(key, goes_to(minor, minor(3), minor(6)), -0.18).
weight(key, in(classical, goes_to(minor, minor(3), minor(6))), -0.22).
weight(key, goes_to(minor, minor(6), minor(2)), -0.36).
weight(key, goes_to(minor, minor(6), perfect(1)), 0.46).
weight(key, in(classical, goes_to(minor, minor(6), perfect(4))), -0.39).
weight(key, goes_to(minor, minor(6), perfect(5)), 0.78).
weight(key, goes_to(minor, minor(7), major(7)), -0.57).
weight(key, goes_to(minor, minor(7), minor(3)), 0.21).
weight(key, in(classical, goes_to(minor, minor(7), minor(3))), 0.10).
weight(key, goes_to(minor, minor(7), perfect(5)), -0.25).
weight(key, in(baroque, goes_to(minor, perfect(1), major(2))), -0.27).
weight(key, goes_to(minor, perfect(1), major(3)), -0.34).
weight(key, goes_to(minor, perfect(1), major(6)), -0.74).
weight(key, goes_to(minor, perfect(1), minor(3)), -0.29).
weight(key, goes_to(minor, perfect(1), minor(7)), 0.27).
weight(key, goes_to(minor, perfect(1), perfect(4)), 0.15).
weight(key, goes_to(minor, perfect(4), minor(7)), -0.70).
weight(key, goes_to(minor, perfect(4), perfect(5)), 0.31).
weight(key, goes_to(minor, perfect(5), augmented(4)), 0.18).
weight(key, goes_to(minor, perfect(5), major(2)), 0.31).
weight(key, goes_to(minor, perfect(5), major(6)), -0.72).
weight(key, goes_to(minor, perfect(5), major(7)), 0.61).
weight(key, goes_to(minor, perfect(5), minor(2)), 0.25).
weight(key, goes_to(minor, perfect(5), minor(6)), 0.33).
weight(key, goes_to(minor, perfect(5), minor(7)), 0.38).
weight(key, goes_to(minor, perfect(5), perfect(4)), 0.24).

weight(key, comes_from(major, augmented(4), major(2)), -0.07).
weight(key, comes_from(major, augmented(4), perfect(5)), 0.59).
weight(key, in(classical, comes_from(major, augmented(4), perfect(5))), 0.33).
weight(key, comes_from(major, major(2), perfect(1)), -0.49).
weight(key, comes_from(major, major(2), perfect(4)), -0.50).
weight(key, comes_from(major, major(2), perfect(5)), 0.37).
weight(key, in(classical, comes_from(major, major(2), perfect(5))), 0.45).
weight(key, comes_from(major, major(3), major(6)), -0.54).
weight(key, in(classical, comes_from(major, major(3), major(6))), -0.09).
weight(key, comes_from(major, major(3), perfect(1)), -0.42).
weight(key, comes_from(major, major(3), perfect(4)), -0.63).
weight(key, comes_from(major, major(6), major(2)), -0.50).
weight(key, in(baroque, comes_from(major, major(6), major(2))), -0.36).
weight(key, comes_from(major, major(6), major(7)), 0.12).
weight(key, comes_from(major, major(6), minor(6)), -0.31).
weight(key, comes_from(major, major(6), perfect(1)), 0.13).
weight(key, comes_from(major, major(7), major(3)), 0.18).
weight(key, in(baroque, comes_from(major, major(7), perfect(1))), 0.36).
weight(key, in(classical, comes_from(major, major(7), perfect(1))), -0.24).
weight(key, in(romantic, comes_from(major, major(7), perfect(1))), -0.29).
weight(key, comes_from(major, major(7), perfect(4)), -0.29).
weight(key, comes_from(major, minor(2), perfect(1)), -1.02).
weight(key, comes_from(major, minor(3), major(3)), -0.88).
weight(key, in(classical, comes_from(major, minor(3), major(3))), -0.17).
weight(key, in(classical, comes_from(major, minor(3), minor(6))), 0.26).
weight(key, comes_from(major, minor(3), minor(7)), 0.34).
weight(key, comes_from(major, minor(3), perfect(1)), 0.66).
weight(key, comes_from(major, minor(6), major(6)), 0.13).
weight(key, comes_from(major, minor(6), perfect(5)), 0.74).
weight(key, comes_from(major, minor(7), perfect(1)), -0.86).
weight(key, comes_from(major, minor(7), perfect(4)), -0.22).
weight(key, in(classical, comes_from(major, perfect(1), augmented(4))), -0.24).
weight(key, comes_from(major, perfect(1), major(2)), 0.81).
weight(key, comes_from(major, perfect(1), major(3)), 0.36).
weight(key, in(classical, comes_from(major, perfect(1), major(3))), 0.42).
weight(key, in(baroque, comes_from(major, perfect(1), major(6))), -0.38).
weight(key, comes_from(major, perfect(1), perfect(4)), 0.62).
weight(key, in(baroque, comes_from(major, perfect(1), perfect(4))), 0.17).
weight(key, comes_from(major, perfect(1), perfect(5)), 0.46).
weight(key, in(chorale, comes_from(major, perfect(1), perfect(5))), 0.41).
weight(key, in(baroque, comes_from(major, perfect(1), perfect(5))), 0.28).
weight(key, comes_from(major, perfect(4), major(3)), -0.73).
weight(key, comes_from(major, perfect(4), minor(7)), -0.52).
weight(key, comes_from(major, perfect(4), perfect(1)), -1.10).
weight(key, in(classical, comes_from(major, perfect(4), perfect(1))), -0.53).
weight(key, comes_from(major, perfect(4), perfect(5)), 0.51).
weight(key, comes_from(major, perfect(5), augmented(4)), -0.26).
weight(key, comes_from(major, perfect(5), major(2)), 0.16).
weight(key, in(classical, comes_from(major, perfect(5), major(2))), 0.28).
weight(key, comes_from(major, perfect(5), major(3)), 0.80).
weight(key, comes_from(major, perfect(5), major(6)), 1.06).
weight(key, comes_from(major, perfect(5), minor(3)), 0.50).
weight(key, in(classical, comes_from(major, perfect(5), perfect(1))), -0.25).
weight(key, comes_from(major, perfect(5), perfect(4)), 0.92).
weight(key, comes_from(major, perfect(5), perfect(5)), -0.61).
weight(key, comes_from(minor, augmented(4), perfect(5)), 0.23).
weight(key, comes_from(minor, major(2), minor(3)), -0.67).
weight(key, in(classical, comes_from(minor, major(2), minor(3))), -0.28).
weight(key, comes_from(minor, major(2), perfect(5)), 0.09).
weight(key, comes_from(minor, major(3), perfect(4)), 0.41).
weight(key, comes_from(minor, major(6), perfect(5)), -0.22).
weight(key, comes_from(minor, major(7), perfect(1)), 0.67).
weight(key, comes_from(minor, major(7), perfect(5)), 0.66).
weight(key, comes_from(minor, minor(3), minor(6)), -0.60).
weight(key, in(classical, comes_from(minor, minor(3), minor(6))), -0.37).
weight(key, comes_from(minor, minor(3), perfect(5)), -0.26).
weight(key, in(classical, comes_from(minor, minor(3), perfect(5))), -0.26).
weight(key, comes_from(minor, minor(6), major(2)), -0.06).
weight(key, comes_from(minor, minor(6), minor(7)), -0.40).
weight(key, comes_from(minor, minor(6), perfect(5)), 0.17).
weight(key, in(classical, comes_from(minor, minor(6), perfect(5))), 0.09).
weight(key, comes_from(minor, minor(7), major(7)), -0.51).
weight(key, comes_from(minor, minor(7), minor(3)), 0.40).
weight(key, in(classical, comes_from(minor, minor(7), minor(3))), 0.48).
weight(key, comes_from(minor, minor(7), perfect(1)), -1.11).
weight(key, comes_from(minor, minor(7), perfect(5)), -0.07).
weight(key, comes_from(minor, perfect(1), augmented(4)), 0.19).
weight(key, comes_from(minor, perfect(1), major(2)), 0.19).
weight(key, in(baroque, comes_from(minor, perfect(1), major(2))), -0.40).
weight(key, in(classical, comes_from(minor, perfect(1), major(2))), 0.31).
weight(key, comes_from(minor, perfect(1), major(7)), 0.54).
weight(key, in(classical, comes_from(minor, perfect(1), major(7))), 0.17).
weight(key, comes_from(minor, perfect(1), minor(6)), -0.17).
weight(key, comes_from(minor, perfect(1), perfect(1)), 0.25).
weight(key, in(classical, comes_from(minor, perfect(1), perfect(1))), 0.39).
weight(key, comes_from(minor, perfect(1), perfect(4)), 0.24).
weight(key, in(classical, comes_from(minor, perfect(1), perfect(4))), 0.18).
weight(key, comes_from(minor, perfect(1), perfect(5)), 0.28).
weight(key, in(chorale, comes_from(minor, perfect(1), perfect(5))), 0.49).
weight(key, comes_from(minor, perfect(4), major(7)), -0.26).
weight(key, comes_from(minor, perfect(4), minor(6)), 0.48).
weight(key, in(baroque, comes_from(minor, perfect(4), minor(7))), 0.38).
weight(key, comes_from(minor, perfect(4), perfect(1)), -0.31).
weight(key, comes_from(minor, perfect(4), perfect(5)), 0.44).
weight(key, comes_from(minor, perfect(5), major(2)), 0.36).
weight(key, comes_from(minor, perfect(5), major(3)), 0.22).
weight(key, comes_from(minor, perfect(5), major(6)), -0.39).
weight(key, comes_from(minor, perfect(5), major(7)), 0.87).
weight(key, comes_from(minor, perfect(5), minor(3)), -0.43).
weight(key, comes_from(minor, perfect(5), perfect(1)), 0.24).
weight(key, in(chorale, comes_from(minor, perfect(5), perfect(1))), 0.38).
weight(key, in(classical, comes_from(minor, perfect(5), perfect(1))), -0.08).
weight(key, comes_from(minor, perfect(5), perfect(4)), 0.85).

weight(key, heads_for(major, augmented(4)), 0.33).
weight(key, in(classical, heads_for(major, major(3))), 0.09).
weight(key, heads_for(major, major(7)), 0.11).
weight(key, in(classical, heads_for(major, major(7))), 0.17).
weight(key, in(romantic, heads_for(major, major(7))), -0.11).
weight(key, heads_for(major, minor(3)), 0.17).
weight(key, heads_for(major, minor(7)), -0.41).
weight(key, in(baroque, heads_for(major, perfect(1))), 0.25).
weight(key, heads_for(major, perfect(4)), -0.17).
weight(key, in(baroque, heads_for(major, perfect(4))), 0.29).
weight(key, in(classical, heads_for(major, perfect(4))), -0.08).
weight(key, heads_for(major, perfect(5)), 0.23).
weight(key, in(chorale, heads_for(major, perfect(5))), 0.28).
weight(key, heads_for(minor, major(6)), -0.69).
weight(key, in(classical, heads_for(minor, major(6))), -0.45).
weight(key, in(romantic, heads_for(minor, major(6))), -0.39).
weight(key, heads_for(minor, major(7)), 0.18).
weight(key, in(romantic, heads_for(minor, major(7))), 0.38).
weight(key, heads_for(minor, minor(2)), -0.22).
weight(key, in(baroque, heads_for(minor, minor(2))), -0.29).
weight(key, heads_for(minor, minor(3)), -0.16).
weight(key, in(baroque, heads_for(minor, minor(3))), 0.25).
weight(key, in(classical, heads_for(minor, minor(3))), -0.28).
weight(key, heads_for(minor, minor(7)), -0.36).
weight(key, in(classical, heads_for(minor, minor(7))), -0.13).
weight(key, heads_for(minor, perfect(1)), 0.10).
weight(key, in(classical, heads_for(minor, perfect(4))), 0.12).
weight(key, in(romantic, heads_for(minor, perfect(4))), -0.17).
weight(key, heads_for(minor, perfect(5)), 0.29).
weight(key, in(romantic, heads_for(minor, perfect(5))), 0.21).

weight(key, rests_on(major, perfect(1), downbeat), -0.44).
weight(key, rests_on(major, perfect(1), strong), -0.87).
weight(key, rests_on(major, perfect(5), downbeat), 0.53).
weight(key, in(classical, rests_on(major, perfect(5), downbeat)), 0.43).
weight(key, in(classical, rests_on(minor, perfect(1), downbeat)), -0.31).
weight(key, rests_on(minor, perfect(5), downbeat), -1.11).

weight(key, form_on(major, major(2), minor_seventh), 0.39).
weight(key, form_on(major, major(7), diminished_seventh), -0.59).
weight(key, form_on(major, perfect(1), dominant_seventh), -0.74).
weight(key, in(classical, form_on(major, perfect(5), dominant_seventh)), -0.14).
weight(key, form_on(minor, minor(6), german_sixth), 0.45).
weight(key, form_on(minor, perfect(1), minor_seventh), -0.84).

weight(key, inversion_on(augmented(4), third), 0.15).
weight(key, inversion_on(major(2), root), -0.26).
weight(key, inversion_on(major(2), third), 0.28).
weight(key, inversion_on(major(6), root), 0.12).
weight(key, inversion_on(major(6), third), -0.48).
weight(key, inversion_on(major(7), third), 0.38).
weight(key, inversion_on(minor(3), root), -0.30).
weight(key, inversion_on(minor(6), third), -0.41).
weight(key, inversion_on(minor(7), root), -0.09).
weight(key, inversion_on(perfect(1), fifth), 0.46).
weight(key, inversion_on(perfect(1), root), 0.37).
weight(key, in(classical, inversion_on(perfect(1), root)), 0.09).
weight(key, inversion_on(perfect(1), third), -0.13).
weight(key, in(classical, inversion_on(perfect(1), third)), -0.14).
weight(key, in(baroque, inversion_on(perfect(4), root)), 0.33).
weight(key, in(classical, inversion_on(perfect(4), root)), -0.17).
weight(key, inversion_on(perfect(4), third), 0.39).
weight(key, inversion_on(perfect(5), fifth), -0.32).
weight(key, inversion_on(perfect(5), root), 0.30).
weight(key, inversion_on(perfect(5), third), -0.17).
weight(key, in(baroque, inversion_on(perfect(5), third)), -0.28).

weight(key, before(dominant_seventh), 0.08).

weight(key, cadential_progression(major, second, perfect(1)), -0.24).
weight(key, cadential_progression(major, third, perfect(1)), 0.27).
weight(key, cadential_progression(major, third, perfect(4)), -0.43).
weight(key, in(classical, cadential_progression(major, third, perfect(4))), -0.39).
weight(key, cadential_progression(minor, third, perfect(1)), 0.19).

weight(key, in(baroque, cadence_on(coming_cadence, 'HC', major, major(3))), -0.19).
weight(key, cadence_on(coming_cadence, 'HC', major, perfect(1)), -0.57).
weight(key, in(classical, cadence_on(coming_cadence, 'HC', major, perfect(1))), -0.45).
weight(key, cadence_on(coming_cadence, 'HC', major, perfect(5)), 0.30).
weight(key, in(baroque, cadence_on(coming_cadence, 'HC', major, perfect(5))), 0.19).
weight(key, in(classical, cadence_on(coming_cadence, 'HC', major, perfect(5))), 0.15).
weight(key, cadence_on(coming_cadence, 'HC', minor, major(2)), -0.14).
weight(key, cadence_on(coming_cadence, 'HC', minor, major(7)), -0.41).
weight(key, in(classical, cadence_on(coming_cadence, 'HC', minor, minor(7))), 0.17).
weight(key, in(romantic, cadence_on(coming_cadence, 'HC', minor, minor(7))), -0.27).
weight(key, cadence_on(coming_cadence, 'HC', minor, perfect(5)), 0.31).
weight(key, cadence_on(coming_cadence, 'IAC', major, augmented(4)), 0.37).
weight(key, cadence_on(coming_cadence, 'IAC', major, major(3)), 0.94).
weight(key, in(classical, cadence_on(coming_cadence, 'IAC', major, major(3))), 0.21).
weight(key, cadence_on(coming_cadence, 'IAC', major, major(6)), -0.28).
weight(key, cadence_on(coming_cadence, 'IAC', major, minor(6)), -0.31).
weight(key, cadence_on(coming_cadence, 'IAC', major, perfect(1)), 0.39).
weight(key, in(classical, cadence_on(coming_cadence, 'IAC', major, perfect(1))), 0.24).
weight(key, cadence_on(coming_cadence, 'IAC', major, perfect(5)), -0.08).
weight(key, cadence_on(coming_cadence, 'IAC', minor, minor(3)), -0.57).
weight(key, cadence_on(coming_cadence, 'IAC', minor, perfect(1)), 0.23).
weight(key, cadence_on(coming_cadence, 'IAC', minor, perfect(4)), -0.44).
weight(key, in(classical, cadence_on(coming_cadence, 'IAC', minor, perfect(4))), -0.14).
weight(key, cadence_on(coming_cadence, 'PAC', major, major(2)), -0.23).
weight(key, in(baroque, cadence_on(coming_cadence, 'PAC', major, major(2))), -0.33).
weight(key, cadence_on(coming_cadence, 'PAC', major, major(3)), -0.09).
weight(key, cadence_on(coming_cadence, 'PAC', major, major(6)), -0.19).
weight(key, in(baroque, cadence_on(coming_cadence, 'PAC', major, major(6))), -0.32).
weight(key, cadence_on(coming_cadence, 'PAC', major, minor(6)), 0.43).
weight(key, cadence_on(coming_cadence, 'PAC', major, perfect(1)), 0.20).
weight(key, in(baroque, cadence_on(coming_cadence, 'PAC', major, perfect(1))), 0.64).
weight(key, in(classical, cadence_on(coming_cadence, 'PAC', major, perfect(1))), -0.13).
weight(key, cadence_on(coming_cadence, 'PAC', major, perfect(4)), -0.48).
weight(key, in(classical, cadence_on(coming_cadence, 'PAC', major, perfect(4))), -0.41).
weight(key, cadence_on(coming_cadence, 'PAC', major, perfect(5)), 0.32).
weight(key, in(classical, cadence_on(coming_cadence, 'PAC', major, perfect(5))), 0.31).
weight(key, cadence_on(coming_cadence, 'PAC', minor, major(2)), -0.06).
weight(key, cadence_on(coming_cadence, 'PAC', minor, major(7)), -0.18).
weight(key, in(baroque, cadence_on(coming_cadence, 'PAC', minor, minor(3))), -0.27).
weight(key, cadence_on(coming_cadence, 'PAC', minor, minor(6)), 0.11).
weight(key, cadence_on(coming_cadence, 'PAC', minor, minor(7)), -0.24).
weight(key, cadence_on(coming_cadence, 'PAC', minor, perfect(1)), 0.09).
weight(key, in(baroque, cadence_on(coming_cadence, 'PAC', minor, perfect(1))), 0.21).
weight(key, in(romantic, cadence_on(coming_cadence, 'PAC', minor, perfect(1))), -0.14).
weight(key, cadence_on(coming_cadence, 'PAC', minor, perfect(5)), -0.21).
weight(key, cadence_on(last_cadence, 'HC', major, major(2)), -0.35).
weight(key, in(classical, cadence_on(last_cadence, 'HC', major, major(2))), -0.09).
weight(key, in(classical, cadence_on(last_cadence, 'HC', major, major(3))), 0.41).
weight(key, cadence_on(last_cadence, 'HC', major, minor(3)), 0.40).
weight(key, in(romantic, cadence_on(last_cadence, 'HC', major, minor(3))), 0.35).
weight(key, cadence_on(last_cadence, 'HC', major, perfect(1)), -0.16).
weight(key, in(baroque, cadence_on(last_cadence, 'HC', major, perfect(1))), 0.30).
weight(key, in(classical, cadence_on(last_cadence, 'HC', major, perfect(1))), -0.16).
weight(key, in(romantic, cadence_on(last_cadence, 'HC', major, perfect(1))), -0.25).
weight(key, cadence_on(last_cadence, 'HC', major, perfect(5)), 0.50).
weight(key, in(romantic, cadence_on(last_cadence, 'HC', major, perfect(5))), 0.10).
weight(key, cadence_on(last_cadence, 'HC', minor, major(2)), -0.34).
weight(key, cadence_on(last_cadence, 'HC', minor, minor(7)), -0.35).
weight(key, cadence_on(last_cadence, 'HC', minor, perfect(1)), -0.23).
weight(key, cadence_on(last_cadence, 'HC', minor, perfect(4)), -0.39).
weight(key, cadence_on(last_cadence, 'HC', minor, perfect(5)), 0.28).
weight(key, in(classical, cadence_on(last_cadence, 'HC', minor, perfect(5))), 0.21).
weight(key, in(romantic, cadence_on(last_cadence, 'HC', minor, perfect(5))), -0.10).
weight(key, cadence_on(last_cadence, 'IAC', major, major(2)), -0.13).
weight(key, cadence_on(last_cadence, 'IAC', major, minor(6)), 0.22).
weight(key, cadence_on(last_cadence, 'IAC', major, perfect(1)), -0.09).
weight(key, in(classical, cadence_on(last_cadence, 'IAC', major, perfect(1))), -0.15).
weight(key, in(romantic, cadence_on(last_cadence, 'IAC', major, perfect(1))), 0.32).
weight(key, cadence_on(last_cadence, 'IAC', major, perfect(5)), -0.16).
weight(key, cadence_on(last_cadence, 'IAC', minor, minor(2)), 0.29).
weight(key, cadence_on(last_cadence, 'IAC', minor, minor(3)), -0.39).
weight(key, cadence_on(last_cadence, 'IAC', minor, minor(6)), -0.66).
weight(key, cadence_on(last_cadence, 'IAC', minor, perfect(1)), 0.31).
weight(key, in(classical, cadence_on(last_cadence, 'IAC', minor, perfect(1))), 0.08).
weight(key, cadence_on(last_cadence, 'IAC', minor, perfect(5)), 0.25).
weight(key, cadence_on(last_cadence, 'PAC', major, major(2)), -0.43).
weight(key, in(baroque, cadence_on(last_cadence, 'PAC', major, major(2))), -0.31).
weight(key, cadence_on(last_cadence, 'PAC', major, major(3)), 0.44).
weight(key, in(romantic, cadence_on(last_cadence, 'PAC', major, major(3))), 0.31).
weight(key, in(baroque, cadence_on(last_cadence, 'PAC', major, major(6))), 0.18).
weight(key, in(classical, cadence_on(last_cadence, 'PAC', major, major(6))), -0.36).
weight(key, cadence_on(last_cadence, 'PAC', major, major(7)), 0.28).
weight(key, cadence_on(last_cadence, 'PAC', major, minor(6)), 0.54).
weight(key, cadence_on(last_cadence, 'PAC', major, minor(7)), -0.31).
weight(key, in(classical, cadence_on(last_cadence, 'PAC', major, minor(7))), -0.15).
weight(key, cadence_on(last_cadence, 'PAC', major, perfect(1)), 0.16).
weight(key, in(classical, cadence_on(last_cadence, 'PAC', major, perfect(1))), 0.22).
weight(key, in(romantic, cadence_on(last_cadence, 'PAC', major, perfect(1))), -0.30).
weight(key, in(classical, cadence_on(last_cadence, 'PAC', major, perfect(4))), -0.09).
weight(key, in(romantic, cadence_on(last_cadence, 'PAC', major, perfect(5))), -0.45).
weight(key, cadence_on(last_cadence, 'PAC', minor, major(2)), -0.21).
weight(key, cadence_on(last_cadence, 'PAC', minor, minor(3)), 0.15).
weight(key, in(romantic, cadence_on(last_cadence, 'PAC', minor, minor(3))), 0.15).
weight(key, cadence_on(last_cadence, 'PAC', minor, minor(6)), -0.66).
weight(key, cadence_on(last_cadence, 'PAC', minor, minor(7)), 0.25).
weight(key, cadence_on(last_cadence, 'PAC', minor, perfect(1)), 0.19).
weight(key, in(classical, cadence_on(last_cadence, 'PAC', minor, perfect(1))), 0.13).
weight(key, cadence_on(last_cadence, 'PAC', minor, perfect(4)), -0.38).

weight(key, closes_here(coming_cadence, 1), 0.89).
weight(key, in(baroque, closes_here(coming_cadence, 1)), 0.53).
weight(key, closes_here(coming_cadence, 2), 0.43).
weight(key, in(baroque, closes_here(coming_cadence, 2)), 0.33).
weight(key, closes_here(coming_cadence, 5), 0.36).
weight(key, closes_here(coming_cadence, 7), 0.10).
weight(key, closes_here(coming_cadence, 9), 0.56).
weight(key, in(classical, closes_here(coming_cadence, 9)), 0.23).
weight(key, closes_here(last_cadence, 1), -0.25).
weight(key, closes_here(last_cadence, 5), 0.40).
weight(key, in(classical, closes_here(last_cadence, 5)), 0.16).
weight(key, closes_here(last_cadence, 7), 0.54).
weight(key, in(classical, closes_here(last_cadence, 7)), 0.34).
weight(key, closes_here(last_cadence, 9), 0.50).
weight(key, in(classical, closes_here(last_cadence, 9)), 0.29).
weight(key, in(romantic, closes_here(last_cadence, 9)), -0.34).

weight(key, half_close_here(1), 0.24).
weight(key, half_close_here(3), 0.48).
weight(key, half_close_here(9), 0.23).
weight(key, in(baroque, half_close_here(9)), 0.17).

weight(key, arriving(major, 'I'), 0.94).
weight(key, in(chorale, arriving(major, 'I')), 0.40).
weight(key, in(classical, arriving(major, 'I')), 0.11).
weight(key, arriving(major, 'II'), -1.10).
weight(key, arriving(major, 'III'), -0.28).
weight(key, arriving(major, 'IV'), 0.63).
weight(key, arriving(major, 'V'), 0.48).
weight(key, in(chorale, arriving(major, 'V')), 0.67).
weight(key, arriving(major, 'VI'), -0.58).
weight(key, arriving(major, bVII), -1.28).
weight(key, arriving(major, i), -0.36).
weight(key, in(classical, arriving(major, i)), -0.23).
weight(key, arriving(major, ii), 0.51).
weight(key, arriving(major, iii), -0.87).
weight(key, arriving(minor, 'I'), -0.57).
weight(key, arriving(minor, 'II'), -0.61).
weight(key, arriving(minor, 'III'), -0.39).
weight(key, arriving(minor, 'V'), 1.11).
weight(key, in(classical, arriving(minor, 'V')), 0.22).
weight(key, in(romantic, arriving(minor, 'V')), 0.18).
weight(key, arriving(minor, 'VII'), -0.37).
weight(key, arriving(minor, i), 0.76).
weight(key, in(classical, arriving(minor, i)), 0.65).
weight(key, in(romantic, arriving(minor, i)), 0.25).
weight(key, arriving(minor, iio), 0.73).
weight(key, arriving(minor, iv), 0.47).
weight(key, arriving(minor, viio), 0.90).
weight(key, arriving(minor, vio), -0.46).

weight(key, as_the_first_time, 0.48).

weight(key, key_is(home), 0.36).
weight(key, in(chorale, key_is(home)), -0.19).
weight(key, in(baroque, key_is(home)), 0.36).
weight(key, in(chorale, key_is(parallel)), -0.29).
weight(key, in(baroque, key_is(parallel)), -0.16).
weight(key, in(classical, key_is(parallel)), 0.07).
weight(key, key_is(related), -0.18).
weight(key, in(chorale, key_is(related)), 0.14).
weight(key, in(romantic, key_is(related)), -0.32).
weight(key, key_is(remote), -0.65).
weight(key, in(chorale, key_is(remote)), 0.30).
weight(key, in(baroque, key_is(remote)), -0.97).
weight(key, in(classical, key_is(remote)), -0.24).
weight(key, in(romantic, key_is(remote)), 0.46).

weight(key, key_on(major, '#IV'), 0.35).
weight(key, key_on(major, 'I'), 0.20).
weight(key, in(baroque, key_on(major, 'I')), 0.32).
weight(key, in(romantic, key_on(major, 'I')), -0.24).
weight(key, key_on(major, 'III'), 0.34).
weight(key, in(romantic, key_on(major, 'III')), 0.22).
weight(key, key_on(major, 'IV'), -0.31).
weight(key, in(baroque, key_on(major, 'IV')), -0.56).
weight(key, key_on(major, 'V'), 0.21).
weight(key, in(baroque, key_on(major, 'V')), 0.57).
weight(key, key_on(major, 'VI'), -1.20).
weight(key, in(classical, key_on(major, 'VI')), -0.38).
weight(key, key_on(major, 'VII'), 0.41).
weight(key, key_on(major, bII), 0.41).
weight(key, key_on(major, bVI), 0.41).
weight(key, in(romantic, key_on(major, bVI)), 0.53).
weight(key, key_on(major, ii), -0.30).
weight(key, key_on(major, iv), -0.19).
weight(key, key_on(major, v), -0.08).
weight(key, in(baroque, key_on(major, v)), -0.42).
weight(key, key_on(major, vi), -0.16).
weight(key, key_on(minor, '#iii'), -0.24).
weight(key, in(classical, key_on(minor, 'III')), -0.25).
weight(key, key_on(minor, 'V'), -0.65).
weight(key, in(classical, key_on(minor, 'V')), -0.22).
weight(key, key_on(minor, 'VI'), 0.21).
weight(key, in(classical, key_on(minor, 'VI')), 0.08).
weight(key, in(baroque, key_on(minor, 'VII')), -0.45).
weight(key, key_on(minor, bI), 0.10).
weight(key, key_on(minor, bII), -0.31).
weight(key, key_on(minor, bV), -0.40).
weight(key, key_on(minor, bvi), -0.14).
weight(key, key_on(minor, i), 0.37).
weight(key, in(baroque, key_on(minor, i)), 0.12).
weight(key, in(classical, key_on(minor, i)), 0.13).
weight(key, key_on(minor, iii), -0.41).
weight(key, in(classical, key_on(minor, iii)), -0.12).
weight(key, key_on(minor, iv), 0.07).
weight(key, key_on(minor, vi), 0.70).

weight(key, at_home_by_chord_rate(1), 0.61).
weight(key, in(romantic, at_home_by_chord_rate(1)), 0.15).
weight(key, at_home_by_chord_rate(2), 0.11).
weight(key, in(baroque, at_home_by_chord_rate(2)), 0.24).
weight(key, in(romantic, at_home_by_chord_rate(2)), -0.25).
weight(key, at_home_by_chord_rate(3), 0.28).
weight(key, in(baroque, at_home_by_chord_rate(3)), 0.30).
weight(key, in(romantic, at_home_by_chord_rate(3)), -0.58).
weight(key, at_home_by_chord_rate(4), -0.12).
weight(key, in(chorale, at_home_by_chord_rate(4)), -0.20).
weight(key, in(romantic, at_home_by_chord_rate(4)), 0.30).

weight(key, home_near(from_the_start, 0), 1.05).
weight(key, home_near(from_the_start, 1), 0.79).
weight(key, home_near(from_the_start, 3), 1.15).
weight(key, home_near(from_the_start, 5), 1.26).
weight(key, home_near(from_the_start, 9), 0.45).
weight(key, home_near(to_the_end, 3), 0.61).
weight(key, home_near(to_the_end, 5), 0.53).

weight(key, modulation_to(parallel), -2.71).
weight(key, in(classical, modulation_to(parallel)), -0.68).
weight(key, modulation_to(related), -1.63).
weight(key, in(chorale, modulation_to(related)), 0.85).
weight(key, in(classical, modulation_to(related)), -1.23).
weight(key, in(romantic, modulation_to(related)), -0.47).
weight(key, modulation_to(remote), -2.00).
weight(key, in(baroque, modulation_to(remote)), -0.96).
weight(key, in(classical, modulation_to(remote)), -0.26).

weight(key, in(classical, modulation(major, 'IV')), -1.08).
weight(key, modulation(major, 'V'), -0.28).
weight(key, in(classical, modulation(major, 'V')), -0.31).
weight(key, modulation(major, i), -0.96).
weight(key, modulation(major, ii), -0.24).
weight(key, modulation(major, iv), -0.66).
weight(key, modulation(minor, 'I'), -1.41).
weight(key, modulation(minor, 'IV'), -0.87).
weight(key, modulation(minor, 'V'), -1.03).

weight(key, change_on(beat), -2.44).
weight(key, in(chorale, change_on(beat)), 0.70).
weight(key, in(baroque, change_on(beat)), -0.50).
weight(key, in(classical, change_on(beat)), -1.19).
weight(key, in(romantic, change_on(beat)), -0.37).
weight(key, change_on(downbeat), -1.23).
weight(key, in(baroque, change_on(downbeat)), -0.22).
weight(key, in(classical, change_on(downbeat)), -0.37).
weight(key, change_on(strong), -2.18).

weight(key, change_with_chord(3), -0.19).

weight(key, change_after_activity(fair), -1.99).
weight(key, in(classical, change_after_activity(fair)), -0.65).
weight(key, change_after_activity(high), -2.05).
weight(key, in(baroque, change_after_activity(high)), -0.33).
weight(key, in(classical, change_after_activity(high)), -0.66).
weight(key, change_after_activity(low), -0.98).
weight(key, change_after_activity(usual), -1.54).
weight(key, in(baroque, change_after_activity(usual)), -1.05).

weight(key, change_after_a_rest(1), -1.30).
weight(key, in(baroque, change_after_a_rest(1)), -0.48).
weight(key, change_after_a_rest(2), -1.76).
weight(key, in(baroque, change_after_a_rest(2)), -0.32).
weight(key, in(classical, change_after_a_rest(2)), -0.54).
weight(key, change_after_a_rest(3), -1.77).
weight(key, in(classical, change_after_a_rest(3)), -0.49).
weight(key, change_after_a_rest(4), -1.52).
weight(key, in(chorale, change_after_a_rest(4)), 0.26).
weight(key, in(classical, change_after_a_rest(4)), -0.72).
weight(key, in(romantic, change_after_a_rest(4)), -0.23).

weight(key, change_with_repeat(goes_on), -0.50).
weight(key, change_with_repeat(no), -0.60).
weight(key, in(baroque, change_with_repeat(no)), -0.21).
weight(key, in(classical, change_with_repeat(no)), -0.19).

weight(key, change_by_chord_rate(1), -3.20).
weight(key, in(classical, change_by_chord_rate(1)), -1.24).
weight(key, change_by_chord_rate(2), -3.87).
weight(key, in(baroque, change_by_chord_rate(2)), -0.66).
weight(key, in(classical, change_by_chord_rate(2)), -1.28).
weight(key, in(romantic, change_by_chord_rate(2)), -0.23).
weight(key, change_by_chord_rate(3), -0.75).
weight(key, in(classical, change_by_chord_rate(3)), -0.56).
weight(key, change_by_chord_rate(4), 0.43).
weight(key, in(chorale, change_by_chord_rate(4)), 0.65).

weight(key, change_after_cadence(previous_bar, none), 0.45).
weight(key, change_after_cadence(previous_beat, 'PAC'), 0.56).
weight(key, change_after_cadence(previous_chord, 'HC'), 0.45).
weight(key, change_after_cadence(previous_chord, 'PAC'), 1.23).
weight(key, change_after_cadence(step, none), 1.04).

weight(key, change_to(dominant_seventh), 0.42).

weight(key, change_with_fresh_notes(0), -1.96).
weight(key, in(classical, change_with_fresh_notes(0)), -0.62).
weight(key, change_with_fresh_notes(1), -1.53).
weight(key, in(classical, change_with_fresh_notes(1)), -0.43).
weight(key, change_with_fresh_notes(2), -1.68).
weight(key, in(classical, change_with_fresh_notes(2)), -0.35).
weight(key, change_with_fresh_notes(3), -1.52).
weight(key, in(classical, change_with_fresh_notes(3)), -0.59).

weight(home, in_the_piece(fifth), 0.08).
weight(home, in_the_piece(outside), -0.45).
weight(home, in_the_piece(root), 0.19).
weight(home, in_the_piece(scale), 0.33).

weight(home, in_the_bass(outside), -0.13).
weight(home, in_the_bass(root), 0.12).

weight(home, in_the_opening(outside), -0.75).
weight(home, in_the_opening(root), 0.21).
weight(home, in_the_opening(third), 0.59).
weight(home, in_the_opening(major, major(6)), 0.36).
weight(home, in_the_opening(minor, minor(3)), 0.35).
weight(home, in_the_opening(minor, perfect(5)), 0.19).

weight(home, in_the_ending(fifth), 0.66).
weight(home, in_the_ending(outside), -0.76).
weight(home, in_the_ending(root), 0.77).
weight(home, in_the_ending(scale), -0.44).
weight(home, in_the_ending(third), -0.21).
weight(home, in_the_ending(minor, perfect(1)), 0.82).
weight(home, in_the_ending(minor, perfect(5)), 0.12).

weight(home, mode(major), -0.33).
weight(home, mode(minor), 0.33).

weight(home, tonic_chord(ending), 0.49).
weight(home, in(chorale, tonic_chord(ending)), 0.59).
weight(home, tonic_chord(first_downbeat), 0.89).
weight(home, in(chorale, tonic_chord(first_downbeat)), -0.50).
weight(home, in(baroque, tonic_chord(first_downbeat)), 0.36).
weight(home, tonic_chord(opening), 0.26).

weight(home, tonic_root(ending), 0.89).
weight(home, in(chorale, tonic_root(ending)), 0.18).
weight(home, in(baroque, tonic_root(ending)), 0.36).
weight(home, tonic_root(opening), 1.86).
weight(home, in(baroque, tonic_root(opening)), 0.67).

weight(home, tonic_in_the_bass(ending), 0.80).
weight(home, in(chorale, tonic_in_the_bass(ending)), 0.18).
weight(home, in(baroque, tonic_in_the_bass(ending)), 0.36).
weight(home, tonic_in_the_bass(first_downbeat), 1.10).
weight(home, in(baroque, tonic_in_the_bass(first_downbeat)), 0.96).
weight(home, tonic_in_the_bass(last_bar), 0.44).
weight(home, in(baroque, tonic_in_the_bass(last_bar)), 0.41).
weight(home, tonic_in_the_bass(opening), 0.27).
weight(home, in(baroque, tonic_in_the_bass(opening)), 0.28).

weight(home, opens_on(perfect(1)), -0.27).
weight(home, opens_on(perfect(5)), 0.75).
weight(home, in(classical, opens_on(perfect(5))), 0.90).

weight(home, final_cadence, 0.61).

weight(home, ends_on_the_dominant(minor), 0.40).

weight(home, tonic_chord_fills(14), 0.42).
weight(home, tonic_chord_fills(20), 0.45).
weight(home, in(chorale, tonic_chord_fills(20)), 1.24).
weight(home, in(classical, tonic_chord_fills(20)), -0.77).
weight(home, tonic_chord_fills(28), -0.60).
weight(home, tonic_chord_fills(8), 0.85).
weight(home, in(chorale, tonic_chord_fills(8)), 0.57).

weight(home, dominant_fills(14), 1.75).
weight(home, dominant_fills(3), 0.54).
weight(home, dominant_fills(8), 1.02).

weight(home, commoner(passage, major, augmented(4), first), 0.72).
weight(home, commoner(passage, major, augmented(4), rather_second), 0.57).
weight(home, commoner(passage, major, minor(3), first), 0.99).
weight(home, in(baroque, commoner(passage, major, minor(3), first)), 0.61).
weight(home, commoner(passage, major, minor(3), rather_first), 0.25).
weight(home, commoner(passage, major, minor(3), rather_second), -0.29).
weight(home, commoner(passage, major, minor(3), second), -0.62).
weight(home, in(chorale, commoner(passage, major, minor(7), first)), -0.57).
weight(home, in(baroque, commoner(passage, major, minor(7), first)), 0.67).
weight(home, commoner(passage, major, minor(7), rather_first), 0.18).
weight(home, commoner(passage, major, minor(7), rather_second), -0.23).
weight(home, commoner(passage, minor, augmented(4), first), 0.36).
weight(home, commoner(passage, minor, augmented(4), rather_second), -0.62).
weight(home, commoner(passage, minor, augmented(4), second), 0.45).
weight(home, commoner(passage, minor, minor(3), first), -0.36).
weight(home, commoner(passage, minor, minor(3), rather_first), -0.61).
weight(home, commoner(passage, minor, minor(3), rather_second), 0.47).
weight(home, commoner(passage, minor, minor(3), second), 0.75).
weight(home, in(chorale, commoner(passage, minor, minor(3), second)), 0.74).
weight(home, commoner(passage, minor, minor(7), rather_first), -0.26).
weight(home, commoner(passage, minor, minor(7), rather_second), -0.72).
weight(home, commoner(passage, minor, minor(7), second), 0.40).
weight(home, commoner(to_the_end, major, augmented(4), rather_first), 0.24).
weight(home, commoner(to_the_end, major, augmented(4), second), 0.35).
weight(home, commoner(to_the_end, major, minor(3), first), 0.22).
weight(home, in(baroque, commoner(to_the_end, major, minor(3), first)), 0.70).
weight(home, commoner(to_the_end, major, minor(3), rather_first), -0.26).
weight(home, in(baroque, commoner(to_the_end, major, minor(7), first)), 0.65).
weight(home, commoner(to_the_end, major, minor(7), rather_second), -0.45).
weight(home, commoner(to_the_end, major, minor(7), second), -0.49).
weight(home, commoner(to_the_end, minor, minor(3), rather_second), 0.62).
weight(home, commoner(to_the_end, minor, minor(3), second), 0.57).
weight(home, in(chorale, commoner(to_the_end, minor, minor(3), second)), 0.16).
weight(home, commoner(to_the_end, minor, minor(7), first), 0.35).
weight(home, commoner(to_the_end, minor, minor(7), rather_second), -0.42).
weight(home, commoner(to_the_end, minor, minor(7), second), 0.40).

weight(home, begins_in_it, 2.06).
weight(home, in(baroque, begins_in_it), 0.42).
weight(home, in(classical, begins_in_it), 0.98).
weight(home, in(romantic, begins_in_it), 0.17).

weight(home, on_its_tonic(ending), 1.15).
weight(home, in(chorale, on_its_tonic(ending)), 0.61).
weight(home, on_its_tonic(opening), -0.51).

weight(home, key_fills(15), 1.66).
weight(home, in(chorale, key_fills(15)), 0.45).
weight(home, in(romantic, key_fills(15)), 0.71).
weight(home, key_fills(30), 1.26).
weight(home, in(chorale, key_fills(30)), 0.76).
weight(home, key_fills(5), 1.00).
weight(home, key_fills(50), 1.20).

weight(home, visits(major, 'IV'), 0.63).
weight(home, visits(major, 'V'), 0.17).
weight(home, in(baroque, visits(major, 'V')), 1.09).
weight(home, visits(major, ii), 0.20).
weight(home, visits(major, vi), -0.43).
weight(home, in(chorale, visits(major, vi)), -0.58).
weight(home, visits(minor, 'III'), -0.23).
weight(home, in(chorale, visits(minor, 'III')), 0.45).
weight(home, visits(minor, iv), 0.42).
weight(home, visits(minor, v), 0.32).

weight(form, form(cadential_six_four), -0.29).
weight(form, in(classical, form(cadential_six_four)), -0.08).
weight(form, form(diminished_seventh), 0.23).
weight(form, in(baroque, form(diminished_seventh)), 0.12).
weight(form, in(romantic, form(diminished_seventh)), 0.49).
weight(form, form(dominant_seventh), 0.07).
weight(form, in(chorale, form(dominant_seventh)), -0.21).
weight(form, in(baroque, form(dominant_seventh)), -0.18).
weight(form, in(classical, form(dominant_seventh)), 0.18).
weight(form, form(german_sixth), -0.34).
weight(form, form(half_diminished_seventh), -0.20).
weight(form, in(baroque, form(half_diminished_seventh)), -0.22).
weight(form, form(major), 0.47).
weight(form, in(chorale, form(major)), 0.28).
weight(form, in(baroque, form(major)), 0.32).
weight(form, in(classical, form(major)), 0.17).
weight(form, form(major_seventh), -0.56).
weight(form, in(classical, form(major_seventh)), -0.46).
weight(form, form(minor), 0.57).
weight(form, in(baroque, form(minor)), 0.09).
weight(form, in(classical, form(minor)), 0.08).
weight(form, form(minor_seventh), -0.57).
weight(form, in(baroque, form(minor_seventh)), -0.09).
weight(form, in(classical, form(minor_seventh)), -0.08).

weight(form, seventh_heard(chord_start), 0.46).
weight(form, in(chorale, seventh_heard(chord_start)), 0.77).
weight(form, in(baroque, seventh_heard(chord_start)), 0.61).
weight(form, in(chorale, seventh_heard(onward)), -0.44).
weight(form, seventh_heard(so_far), 0.60).
weight(form, in(classical, seventh_heard(so_far)), 0.32).
weight(form, in(romantic, seventh_heard(so_far)), 0.08).
weight(form, seventh_heard(start), 0.63).
weight(form, in(chorale, seventh_heard(start)), 0.80).
weight(form, in(baroque, seventh_heard(start)), 0.33).
weight(form, in(classical, seventh_heard(start)), 0.10).
weight(form, seventh_heard(step), 0.60).
weight(form, in(chorale, seventh_heard(step)), 0.44).
weight(form, in(baroque, seventh_heard(step)), 0.45).
weight(form, in(classical, seventh_heard(step)), 0.14).
weight(form, seventh_heard(this_beat_of_chord), 0.10).
weight(form, in(chorale, seventh_heard(this_beat_of_chord)), -0.38).
weight(form, in(classical, seventh_heard(this_beat_of_chord)), 0.06).

weight(form, seventh_falls, -0.19).
weight(form, in(classical, seventh_falls), -0.20).
weight(form, in(romantic, seventh_falls), 0.06).

weight(form, seventh_prepared, -0.26).
weight(form, in(chorale, seventh_prepared), 0.54).
weight(form, in(baroque, seventh_prepared), 0.60).
weight(form, in(classical, seventh_prepared), -0.35).
weight(form, in(romantic, seventh_prepared), -0.51).

weight(form, seventh_on_the_tonic, -0.37).
weight(form, in(classical, seventh_on_the_tonic), -0.27).
weight(form, in(romantic, seventh_on_the_tonic), 0.16).

weight(form, seventh_in_parts(1), -0.42).
weight(form, in(classical, seventh_in_parts(1)), -0.33).
weight(form, seventh_in_parts(3), 0.64).
weight(form, in(classical, seventh_in_parts(3)), 0.16).
weight(form, seventh_in_parts(4), 0.80).
weight(form, in(chorale, seventh_in_parts(4)), 0.80).
weight(form, in(classical, seventh_in_parts(4)), 0.23).

weight(form, six_four(4, step), -0.58).
weight(form, six_four(5, step), 0.28).
weight(form, in(baroque, six_four(7, so_far)), -0.43).
weight(form, six_four(7, start), -0.34).
weight(form, in(baroque, six_four(7, start)), -0.54).
weight(form, six_four(7, step), -0.46).
weight(form, in(baroque, six_four(7, step)), -0.39).

weight(form, sounding(augmented_sixth), 0.66).
weight(form, in(classical, sounding(augmented_sixth)), 0.23).
weight(form, sounding(dominant_seventh), 0.52).
weight(form, in(chorale, sounding(dominant_seventh)), 0.61).
weight(form, in(baroque, sounding(dominant_seventh)), 0.37).
weight(form, in(classical, sounding(dominant_seventh)), 0.09).
weight(form, sounding(fifth_of_the_fifth), -0.39).
weight(form, sounding(fourth), 0.28).
weight(form, sounding(ninth), -0.58).
weight(form, sounding(other), -0.46).
weight(form, in(chorale, sounding(other)), -0.33).
weight(form, in(baroque, sounding(other)), -0.32).
weight(form, sounding(other_colour), -0.39).
weight(form, in(classical, sounding(other_colour)), -0.31).
weight(form, sounding(resolved_fourth), -0.58).
weight(form, sounding(resolved_sixth), -0.46).
weight(form, in(baroque, sounding(resolved_sixth)), -0.39).
weight(form, sounding(seventh), 0.22).
weight(form, sounding(sixth), 0.60).
weight(form, in(baroque, sounding(sixth)), 0.45).
weight(form, sounding(cadential_six_four, minor(6)), 0.54).
weight(form, sounding(cadential_six_four, minor(7)), 0.24).
weight(form, sounding(cadential_six_four, perfect(4)), 0.15).
weight(form, sounding(cadential_six_four, perfect(5)), -0.22).
weight(form, sounding(diminished, minor(2)), 0.38).
weight(form, sounding(diminished_seventh, minor(6)), 0.48).
weight(form, sounding(dominant_seventh, augmented(4)), -0.65).
weight(form, sounding(dominant_seventh, major(2)), 0.25).
weight(form, sounding(dominant_seventh, minor(2)), 0.34).
weight(form, sounding(dominant_seventh, minor(6)), -0.23).
weight(form, sounding(dominant_seventh, minor(7)), 0.48).
weight(form, sounding(dominant_seventh, perfect(5)), 0.08).
weight(form, sounding(german_sixth, minor(7)), 0.46).
weight(form, sounding(half_diminished_seventh, minor(2)), -0.26).
weight(form, sounding(half_diminished_seventh, minor(3)), -0.18).
weight(form, sounding(italian_sixth, perfect(5)), -0.61).
weight(form, sounding(major, major(3)), 0.24).
weight(form, sounding(major, major(6)), -0.14).
weight(form, sounding(major, minor(7)), -0.66).
weight(form, sounding(major, perfect(1)), 0.25).
weight(form, sounding(major, perfect(5)), 0.19).
weight(form, sounding(major_seventh, perfect(4)), -0.45).
weight(form, sounding(major_seventh, perfect(5)), 0.22).
weight(form, sounding(minor, major(2)), 0.28).
weight(form, sounding(minor_seventh, major(2)), -0.28).

weight(form, in_the_beat(augmented_sixth), 0.55).
weight(form, in(classical, in_the_beat(augmented_sixth)), 0.23).
weight(form, in_the_beat(fifth_of_the_fifth), -0.31).
weight(form, in_the_beat(ninth), -0.49).
weight(form, in_the_beat(other_colour), -0.45).
weight(form, in_the_beat(resolved_sixth), -0.20).
weight(form, in_the_beat(sixth), 0.23).
weight(form, in_the_beat(diminished, minor(2)), 0.30).
weight(form, in_the_beat(dominant_seventh, augmented(4)), -0.43).
weight(form, in_the_beat(dominant_seventh, major(6)), 0.24).
weight(form, in_the_beat(half_diminished_seventh, minor(3)), -0.16).
weight(form, in_the_beat(major, major(2)), 0.26).
weight(form, in_the_beat(major, major(3)), 0.07).
weight(form, in_the_beat(major, major(6)), -0.21).
weight(form, in_the_beat(major, major(7)), 0.08).
weight(form, in_the_beat(major, minor(7)), -0.07).
weight(form, in_the_beat(major, perfect(1)), 0.17).
weight(form, in_the_beat(major, perfect(4)), 0.08).
weight(form, in_the_beat(major, perfect(5)), 0.27).
weight(form, in_the_beat(minor, minor(3)), 0.07).
weight(form, in_the_beat(minor_seventh, minor(3)), -0.07).

weight(form, in_the_half_bar(augmented_sixth), 0.43).
weight(form, in(classical, in_the_half_bar(augmented_sixth)), 0.14).
weight(form, in_the_half_bar(dominant_seventh), 0.20).
weight(form, in(classical, in_the_half_bar(dominant_seventh)), 0.14).
weight(form, in_the_half_bar(fifth_of_the_fifth), -0.24).
weight(form, in_the_half_bar(ninth), -0.35).
weight(form, in_the_half_bar(other), -0.18).
weight(form, in_the_half_bar(other_colour), -0.37).
weight(form, in_the_half_bar(resolved_sixth), -0.17).
weight(form, in_the_half_bar(sixth), 0.31).
weight(form, in_the_half_bar(diminished, minor(2)), 0.23).
weight(form, in_the_half_bar(diminished, minor(3)), 0.21).
weight(form, in_the_half_bar(dominant_seventh, minor(6)), -0.19).
weight(form, in_the_half_bar(dominant_seventh, minor(7)), 0.14).
weight(form, in_the_half_bar(german_sixth, perfect(1)), -0.31).
weight(form, in_the_half_bar(half_diminished_seventh, augmented(4)), -0.18).
weight(form, in_the_half_bar(half_diminished_seventh, minor(3)), -0.30).
weight(form, in_the_half_bar(major, major(2)), 0.09).
weight(form, in_the_half_bar(major, major(3)), 0.08).
weight(form, in_the_half_bar(major, minor(7)), -0.18).
weight(form, in_the_half_bar(major, perfect(1)), 0.20).
weight(form, in_the_half_bar(major, perfect(5)), 0.13).
weight(form, in_the_half_bar(major_seventh, perfect(4)), -0.53).
weight(form, in_the_half_bar(minor, major(2)), 0.25).
weight(form, in_the_half_bar(minor_seventh, major(2)), -0.25).

weight(form, in_the_chord(augmented_sixth), 0.61).
weight(form, in(classical, in_the_chord(augmented_sixth)), 0.23).
weight(form, in_the_chord(ninth), -0.42).
weight(form, in_the_chord(other), -0.06).
weight(form, in_the_chord(other_colour), -0.51).
weight(form, in_the_chord(resolved_fourth), -0.48).
weight(form, in_the_chord(resolved_sixth), -0.24).
weight(form, in_the_chord(seventh), 0.54).
weight(form, in(chorale, in_the_chord(seventh)), 0.25).
weight(form, in_the_chord(cadential_six_four, minor(7)), 0.16).
weight(form, in_the_chord(diminished, minor(2)), 0.33).
weight(form, in_the_chord(half_diminished_seventh, minor(3)), -0.08).
weight(form, in_the_chord(major, major(2)), 0.75).
weight(form, in_the_chord(major, major(3)), 0.11).
weight(form, in_the_chord(major, minor(7)), -0.07).
weight(form, in_the_chord(major, perfect(1)), 0.15).
weight(form, in_the_chord(major, perfect(4)), 0.26).
weight(form, in_the_chord(major, perfect(5)), 0.24).
weight(form, in_the_chord(minor, major(2)), 0.28).
weight(form, in_the_chord(minor, minor(3)), 0.27).
weight(form, in_the_chord(minor, minor(7)), -0.18).
weight(form, in_the_chord(minor_seventh, major(2)), -0.28).
weight(form, in_the_chord(minor_seventh, minor(3)), -0.27).
weight(form, in_the_chord(minor_seventh, minor(7)), 0.18).

weight(form, still_to_come(augmented_sixth), 0.31).
weight(form, still_to_come(dominant_seventh), 0.30).
weight(form, in(chorale, still_to_come(dominant_seventh)), 0.46).
weight(form, in(baroque, still_to_come(dominant_seventh)), 0.12).
weight(form, still_to_come(ninth), -0.51).
weight(form, still_to_come(other), -0.25).
weight(form, still_to_come(other_colour), -0.30).
weight(form, still_to_come(seventh), 0.20).
weight(form, in(chorale, still_to_come(seventh)), -0.19).
weight(form, still_to_come(diminished, minor(2)), 0.33).
weight(form, still_to_come(dominant_seventh, augmented(4)), -0.60).
weight(form, still_to_come(dominant_seventh, minor(7)), 0.24).
weight(form, still_to_come(dominant_seventh, perfect(1)), 0.09).
weight(form, still_to_come(dominant_seventh, perfect(5)), 0.09).
weight(form, still_to_come(half_diminished_seventh, minor(3)), -0.18).
weight(form, still_to_come(major, minor(7)), -0.17).
weight(form, still_to_come(major, perfect(4)), 0.06).

weight(form, on_the_beat(augmented_sixth), 0.17).
weight(form, on_the_beat(dominant_seventh), 0.36).
weight(form, in(baroque, on_the_beat(dominant_seventh)), 0.27).
weight(form, on_the_beat(other), -0.20).
weight(form, in(baroque, on_the_beat(other)), -0.16).
weight(form, on_the_beat(resolved_sixth), -0.75).
weight(form, on_the_beat(seventh), 0.47).
weight(form, in(chorale, on_the_beat(seventh)), 0.35).
weight(form, on_the_beat(sixth), 0.28).
weight(form, on_the_beat(cadential_six_four, perfect(5)), -0.39).
weight(form, on_the_beat(dominant_seventh, minor(7)), 0.22).
weight(form, on_the_beat(dominant_seventh, perfect(1)), -0.35).
weight(form, on_the_beat(major, major(3)), 0.22).
weight(form, on_the_beat(major, minor(7)), -0.35).
weight(form, on_the_beat(major, perfect(1)), 0.56).
weight(form, on_the_beat(major, perfect(5)), 0.23).
weight(form, on_the_beat(minor, minor(3)), 0.26).
weight(form, on_the_beat(minor, minor(7)), -0.41).
weight(form, on_the_beat(minor, perfect(1)), 0.40).
weight(form, on_the_beat(minor_seventh, minor(3)), -0.26).
weight(form, on_the_beat(minor_seventh, minor(7)), 0.41).
weight(form, on_the_beat(minor_seventh, perfect(1)), -0.40).

weight(form, accompanying(augmented_sixth), 0.15).
weight(form, in(baroque, accompanying(dominant_seventh)), -0.31).
weight(form, in(classical, accompanying(dominant_seventh)), 0.22).
weight(form, accompanying(fourth), 0.20).
weight(form, in(baroque, accompanying(other)), 0.19).
weight(form, in(classical, accompanying(other)), -0.11).
weight(form, accompanying(other_colour), -0.26).
weight(form, accompanying(own_colour), -0.26).
weight(form, accompanying(resolved_fourth), -0.28).
weight(form, accompanying(resolved_sixth), -0.13).
weight(form, in(classical, accompanying(seventh)), 0.07).
weight(form, accompanying(sixth), 0.62).
weight(form, accompanying(cadential_six_four, perfect(1)), 0.22).
weight(form, accompanying(diminished, augmented(4)), 0.31).
weight(form, accompanying(diminished, minor(3)), 0.29).
weight(form, accompanying(dominant_seventh, perfect(5)), 0.11).
weight(form, accompanying(german_sixth, perfect(1)), -0.38).
weight(form, accompanying(half_diminished_seventh, minor(3)), -0.21).
weight(form, accompanying(major, major(2)), 0.28).
weight(form, accompanying(major, major(3)), 0.15).
weight(form, accompanying(major, perfect(1)), -0.10).
weight(form, accompanying(major, perfect(4)), 0.22).
weight(form, accompanying(major_seventh, perfect(1)), 0.29).
weight(form, accompanying(minor, perfect(1)), 0.19).
weight(form, accompanying(minor_seventh, perfect(1)), -0.19).

weight(form, in_a_figure(augmented_sixth), 0.25).
weight(form, in_a_figure(dominant_seventh), -0.19).
weight(form, in_a_figure(fourth), 0.47).
weight(form, in_a_figure(other), -0.15).
weight(form, in_a_figure(resolved_sixth), -0.18).
weight(form, in_a_figure(seventh), 0.38).
weight(form, in_a_figure(sixth), 0.30).
weight(form, in_a_figure(dominant_seventh, perfect(1)), 0.16).
weight(form, in_a_figure(major, perfect(4)), -0.18).

weight(form, bass(dominant_seventh), 0.32).
weight(form, in(romantic, bass(dominant_seventh)), 0.36).
weight(form, bass(fourth), -0.23).
weight(form, bass(other), 0.14).
weight(form, in(baroque, bass(other)), 0.21).
weight(form, in(classical, bass(other)), -0.15).
weight(form, bass(seventh), -0.42).
weight(form, in(chorale, bass(seventh)), -0.50).
weight(form, in(classical, bass(seventh)), 0.10).
weight(form, in(romantic, bass(seventh)), -0.37).
weight(form, bass(sixth), 0.25).
weight(form, bass(cadential_six_four, perfect(1)), 0.37).
weight(form, bass(diminished, minor(3)), 0.47).
weight(form, bass(diminished, perfect(1)), 0.23).
weight(form, bass(diminished_seventh, minor(3)), -0.53).
weight(form, bass(dominant_seventh, major(6)), -0.53).
weight(form, bass(dominant_seventh, minor(7)), 0.15).
weight(form, bass(dominant_seventh, perfect(1)), -0.33).
weight(form, bass(dominant_seventh, perfect(5)), 0.46).
weight(form, bass(major, major(2)), 0.25).
weight(form, bass(major, major(3)), 0.19).
weight(form, bass(major, major(6)), 0.36).
weight(form, bass(major, perfect(1)), 0.26).
weight(form, bass(major_seventh, major(3)), -0.21).

weight(form, top_voice(augmented_sixth), 0.19).
weight(form, top_voice(dominant_seventh), 0.12).
weight(form, top_voice(fifth_of_the_fifth), -0.17).
weight(form, in(baroque, top_voice(other)), -0.12).
weight(form, top_voice(resolved_fourth), -0.41).
weight(form, top_voice(resolved_sixth), -0.41).
weight(form, top_voice(seventh), 0.34).
weight(form, in(romantic, top_voice(seventh)), 0.31).
weight(form, top_voice(sixth), 0.19).
weight(form, in(baroque, top_voice(sixth)), 0.20).
weight(form, top_voice(cadential_six_four, minor(7)), 0.38).
weight(form, top_voice(major, major(3)), 0.24).
weight(form, top_voice(major, minor(7)), -0.32).
weight(form, top_voice(major, perfect(1)), 0.26).
weight(form, top_voice(major, perfect(5)), 0.15).
weight(form, top_voice(major_seventh, perfect(1)), -0.39).
weight(form, top_voice(major_seventh, perfect(5)), 0.24).

weight(form, in(chorale, short_note(dominant_seventh)), -0.69).
weight(form, in(baroque, short_note(dominant_seventh)), 0.18).
weight(form, short_note(fourth), 0.30).
weight(form, in(classical, short_note(fourth)), 0.16).
weight(form, in(chorale, short_note(other)), 0.51).
weight(form, in(classical, short_note(other)), -0.09).
weight(form, in(romantic, short_note(other)), 0.12).
weight(form, short_note(own_colour), -0.21).
weight(form, short_note(resolved_fourth), -0.60).
weight(form, short_note(seventh), 0.29).
weight(form, in(classical, short_note(seventh)), 0.13).
weight(form, short_note(dominant_seventh, major(2)), 0.24).
weight(form, short_note(dominant_seventh, minor(6)), -0.49).
weight(form, short_note(dominant_seventh, perfect(5)), 0.13).
weight(form, short_note(major, major(6)), 0.18).
weight(form, short_note(major, minor(6)), 0.35).
weight(form, short_note(major, perfect(1)), 0.26).
weight(form, short_note(major_seventh, perfect(1)), -0.14).
weight(form, short_note(minor, perfect(1)), 0.10).
weight(form, short_note(minor_seventh, perfect(1)), -0.10).

weight(form, held_over(augmented_sixth), 0.08).
weight(form, held_over(dominant_seventh), -0.36).
weight(form, in(baroque, held_over(dominant_seventh)), 0.35).
weight(form, in(classical, held_over(dominant_seventh)), -0.27).
weight(form, held_over(other), 0.07).
weight(form, in(chorale, held_over(other)), -0.29).
weight(form, in(baroque, held_over(other)), -0.22).
weight(form, in(classical, held_over(other)), 0.27).
weight(form, held_over(seventh), 0.43).
weight(form, in(chorale, held_over(seventh)), 0.51).
weight(form, in(baroque, held_over(seventh)), 0.23).
weight(form, held_over(diminished, augmented(4)), 0.32).
weight(form, held_over(dominant_seventh, minor(7)), -0.25).
weight(form, held_over(dominant_seventh, perfect(1)), 0.09).
weight(form, held_over(dominant_seventh, perfect(4)), -0.32).
weight(form, held_over(major, major(7)), -0.35).
weight(form, held_over(major, minor(6)), -0.34).
weight(form, held_over(major, minor(7)), 0.33).
weight(form, held_over(major, perfect(1)), -0.10).
weight(form, held_over(major, perfect(4)), 0.41).
weight(form, held_over(major_seventh, perfect(1)), 0.19).
weight(form, held_over(minor, minor(7)), -0.34).
weight(form, held_over(minor, perfect(5)), 0.35).
weight(form, held_over(minor_seventh, minor(7)), 0.34).
weight(form, held_over(minor_seventh, perfect(5)), -0.35).

weight(form, passing_note(dominant_seventh), -0.22).
weight(form, in(chorale, passing_note(dominant_seventh)), 0.87).
weight(form, in(baroque, passing_note(dominant_seventh)), -0.67).
weight(form, in(classical, passing_note(dominant_seventh)), -0.23).
weight(form, passing_note(other), 0.21).
weight(form, in(chorale, passing_note(other)), -0.22).
weight(form, in(baroque, passing_note(other)), 0.41).
weight(form, passing_note(other_colour), 0.52).
weight(form, passing_note(resolved_sixth), 0.22).
weight(form, passing_note(seventh), -0.63).
weight(form, in(chorale, passing_note(seventh)), -0.35).
weight(form, passing_note(dominant_seventh, major(2)), 0.30).
weight(form, passing_note(dominant_seventh, major(6)), -0.56).
weight(form, passing_note(dominant_seventh, perfect(1)), -0.39).
weight(form, passing_note(dominant_seventh, perfect(5)), -0.19).
weight(form, passing_note(major, major(2)), -0.11).
weight(form, passing_note(major, perfect(1)), 0.19).
weight(form, passing_note(minor, minor(3)), 0.26).
weight(form, passing_note(minor, minor(7)), 0.22).
weight(form, passing_note(minor, perfect(1)), 0.15).
weight(form, passing_note(minor_seventh, minor(3)), -0.26).
weight(form, passing_note(minor_seventh, minor(7)), -0.22).
weight(form, passing_note(minor_seventh, perfect(1)), -0.15).

weight(form, neighbour(dominant_seventh), 0.09).
weight(form, neighbour(fourth), 0.56).
weight(form, neighbour(resolved_sixth), -0.27).
weight(form, neighbour(seventh), -0.10).
weight(form, neighbour(sixth), 0.14).
weight(form, neighbour(dominant_seventh, perfect(1)), -0.29).
weight(form, neighbour(dominant_seventh, perfect(5)), 0.40).
weight(form, neighbour(major, major(3)), 0.08).
weight(form, neighbour(major, perfect(1)), 0.35).

weight(form, leaps(augmented_sixth), 0.12).
weight(form, leaps(dominant_seventh), 0.27).
weight(form, in(baroque, leaps(dominant_seventh)), 0.97).
weight(form, leaps(other), -0.25).
weight(form, in(baroque, leaps(other)), -0.72).
weight(form, leaps(other_colour), -0.38).
weight(form, leaps(resolved_fourth), -0.31).
weight(form, leaps(resolved_sixth), -0.16).
weight(form, leaps(seventh), 0.83).
weight(form, in(baroque, leaps(seventh)), 0.41).
weight(form, leaps(dominant_seventh, major(3)), 0.30).
weight(form, leaps(dominant_seventh, major(6)), 0.63).
weight(form, leaps(dominant_seventh, minor(7)), 0.10).
weight(form, leaps(dominant_seventh, perfect(1)), 0.18).
weight(form, leaps(dominant_seventh, perfect(5)), 0.33).
weight(form, leaps(major, minor(7)), -0.40).

weight(form, rises_a_step(augmented_sixth), 0.86).
weight(form, rises_a_step(fourth), 0.67).
weight(form, rises_a_step(other), 0.45).
weight(form, in(chorale, rises_a_step(other)), 0.40).
weight(form, in(baroque, rises_a_step(other)), 0.28).
weight(form, rises_a_step(seventh), -0.98).
weight(form, in(classical, rises_a_step(seventh)), -0.15).
weight(form, in(romantic, rises_a_step(seventh)), -0.32).
weight(form, rises_a_step(cadential_six_four, major(6)), 0.10).
weight(form, rises_a_step(cadential_six_four, perfect(4)), 0.35).
weight(form, rises_a_step(dominant_seventh, major(3)), 0.18).
weight(form, rises_a_step(dominant_seventh, major(6)), -0.31).
weight(form, rises_a_step(major, major(7)), 0.97).
weight(form, rises_a_step(major, minor(7)), -0.26).
weight(form, rises_a_step(major_seventh, major(7)), -0.44).

weight(form, form_on(cadential_six_four, major(2)), 0.26).
weight(form, form_on(cadential_six_four, perfect(1)), -1.36).
weight(form, in(classical, form_on(cadential_six_four, perfect(1))), -0.36).
weight(form, form_on(diminished_seventh, augmented(4)), 0.30).
weight(form, form_on(diminished_seventh, major(2)), -0.99).
weight(form, in(classical, form_on(diminished_seventh, major(2))), -0.14).
weight(form, form_on(diminished_seventh, major(6)), 0.70).
weight(form, in(romantic, form_on(diminished_seventh, major(6))), 0.31).
weight(form, form_on(diminished_seventh, major(7)), 0.22).
weight(form, in(baroque, form_on(diminished_seventh, major(7))), 0.25).
weight(form, form_on(diminished_seventh, minor(2)), 0.27).
weight(form, form_on(dominant_seventh, major(2)), 0.39).
weight(form, in(classical, form_on(dominant_seventh, major(2))), 0.09).
weight(form, form_on(dominant_seventh, major(3)), 0.46).
weight(form, in(classical, form_on(dominant_seventh, major(3))), 0.20).
weight(form, form_on(dominant_seventh, major(6)), 0.15).
weight(form, in(classical, form_on(dominant_seventh, major(6))), 0.10).
weight(form, form_on(dominant_seventh, minor(6)), -1.26).
weight(form, in(classical, form_on(dominant_seventh, minor(6))), -0.22).
weight(form, in(romantic, form_on(dominant_seventh, minor(6))), -0.37).
weight(form, form_on(dominant_seventh, perfect(1)), 0.16).
weight(form, form_on(dominant_seventh, perfect(4)), -0.36).
weight(form, in(chorale, form_on(dominant_seventh, perfect(5))), -0.20).
weight(form, in(baroque, form_on(dominant_seventh, perfect(5))), -0.18).
weight(form, in(classical, form_on(dominant_seventh, perfect(5))), 0.12).
weight(form, form_on(german_sixth, minor(6)), 0.97).
weight(form, in(classical, form_on(german_sixth, minor(6))), 0.21).
weight(form, in(romantic, form_on(german_sixth, minor(6))), 0.18).
weight(form, form_on(german_sixth, perfect(5)), -1.17).
weight(form, in(classical, form_on(german_sixth, perfect(5))), -0.39).
weight(form, form_on(half_diminished_seventh, major(2)), 0.39).
weight(form, form_on(half_diminished_seventh, major(6)), -0.22).
weight(form, form_on(half_diminished_seventh, major(7)), -0.49).
weight(form, form_on(italian_sixth, minor(6)), 0.62).
weight(form, in(classical, form_on(italian_sixth, minor(6))), 0.30).
weight(form, form_on(italian_sixth, perfect(5)), -0.75).
weight(form, form_on(major_seventh, minor(6)), 0.18).
weight(form, in(baroque, form_on(major_seventh, minor(6))), 0.23).
weight(form, form_on(major_seventh, perfect(1)), -0.50).
weight(form, in(baroque, form_on(major_seventh, perfect(1))), -0.22).
weight(form, in(classical, form_on(major_seventh, perfect(1))), -0.38).
weight(form, form_on(major_seventh, perfect(4)), 0.11).
weight(form, in(classical, form_on(major_seventh, perfect(4))), -0.21).
weight(form, form_on(major_seventh, perfect(5)), -1.05).
weight(form, in(classical, form_on(major_seventh, perfect(5))), -0.48).
weight(form, form_on(minor_seventh, major(2)), 0.28).
weight(form, form_on(minor_seventh, major(6)), -0.09).
weight(form, form_on(minor_seventh, perfect(1)), -0.50).
weight(form, form_on(minor_seventh, perfect(4)), -0.08).

weight(form, goes_to(augmented_sixth, major(3)), -0.41).
weight(form, goes_to(seventh, augmented(4)), -0.17).
weight(form, goes_to(seventh, major(2)), -0.31).
weight(form, in(baroque, goes_to(seventh, major(2))), -0.17).
weight(form, in(classical, goes_to(seventh, major(2))), -0.12).
weight(form, goes_to(seventh, major(6)), -0.40).
weight(form, in(baroque, goes_to(seventh, major(6))), -0.32).
weight(form, in(romantic, goes_to(seventh, major(6))), 0.38).
weight(form, goes_to(seventh, major(7)), -0.43).
weight(form, in(classical, goes_to(seventh, major(7))), -0.31).
weight(form, in(classical, goes_to(seventh, minor(2))), 0.17).
weight(form, goes_to(seventh, minor(6)), -0.15).
weight(form, goes_to(seventh, minor(7)), -0.16).
weight(form, in(baroque, goes_to(seventh, minor(7))), -0.25).
weight(form, in(classical, goes_to(seventh, minor(7))), 0.28).
weight(form, goes_to(seventh, perfect(1)), -0.28).
weight(form, goes_to(seventh, perfect(5)), -0.52).
weight(form, in(classical, goes_to(seventh, perfect(5))), -0.21).
weight(form, goes_to(six_four, major(2)), -0.34).
weight(form, goes_to(six_four, major(7)), -0.33).
weight(form, in(romantic, goes_to(six_four, perfect(4))), 0.19).
weight(form, goes_to(six_four, perfect(5)), -0.25).

weight(form, heard_in(augmented_sixth, beat), 0.36).
weight(form, in(classical, heard_in(augmented_sixth, beat)), 0.11).
weight(form, heard_in(augmented_sixth, chord_end), -0.09).
weight(form, heard_in(augmented_sixth, half_bar), 0.14).
weight(form, heard_in(augmented_sixth, next_step), -0.32).
weight(form, heard_in(seventh, beat), 0.38).
weight(form, in(baroque, heard_in(seventh, beat)), 0.15).
weight(form, in(classical, heard_in(seventh, beat)), 0.09).
weight(form, in(romantic, heard_in(seventh, beat)), 0.16).
weight(form, heard_in(seventh, chord_end), -0.18).
weight(form, in(chorale, heard_in(seventh, chord_end)), -0.44).
weight(form, heard_in(seventh, half_bar), 0.40).
weight(form, in(chorale, heard_in(seventh, half_bar)), -0.24).
weight(form, in(baroque, heard_in(seventh, half_bar)), -0.14).
weight(form, in(classical, heard_in(seventh, half_bar)), 0.28).
weight(form, in(romantic, heard_in(seventh, half_bar)), 0.20).
weight(form, heard_in(seventh, next_chord), -0.07).
weight(form, in(baroque, heard_in(seventh, next_chord)), -0.08).
weight(form, heard_in(seventh, next_step), -0.35).
weight(form, in(chorale, heard_in(seventh, next_step)), -0.86).
weight(form, in(baroque, heard_in(seventh, next_step)), -0.24).
weight(form, in(baroque, heard_in(seventh, previous_step)), 0.17).

weight(form, in(chorale, over(seventh, major(3))), -0.30).
weight(form, in(classical, over(seventh, major(3))), 0.18).
weight(form, in(romantic, over(seventh, major(3))), -0.15).
weight(form, over(seventh, minor(3)), -0.46).
weight(form, over(seventh, minor(7)), -0.69).
weight(form, in(baroque, over(seventh, minor(7))), -0.44).
weight(form, in(baroque, over(seventh, perfect(1))), 0.10).
weight(form, over(seventh, perfect(5)), -0.17).
weight(form, in(classical, over(seventh, perfect(5))), -0.16).
weight(form, in(romantic, over(seventh, perfect(5))), 0.18).
weight(form, over(six_four, perfect(1)), 0.46).
weight(form, over(six_four, perfect(5)), -0.18).

weight(form, placed(augmented_sixth, downbeat), -0.42).
weight(form, placed(seventh, beat), -0.35).
weight(form, in(chorale, placed(seventh, beat)), -0.27).
weight(form, placed(seventh, downbeat), -0.09).
weight(form, in(baroque, placed(seventh, downbeat)), -0.39).
weight(form, in(romantic, placed(seventh, downbeat)), 0.27).
weight(form, placed(seventh, offbeat), -0.26).
weight(form, in(baroque, placed(seventh, offbeat)), -0.09).
weight(form, in(classical, placed(seventh, offbeat)), -0.17).
weight(form, placed(seventh, strong), -0.31).
weight(form, placed(six_four, beat), 0.24).
weight(form, placed(six_four, downbeat), -0.66).
weight(form, in(classical, placed(six_four, downbeat)), -0.29).
weight(form, placed(six_four, offbeat), -0.33).

weight(form, six_four_resolves(chord_end), 0.28).
weight(form, six_four_resolves(onward), 0.41).
weight(form, in(romantic, six_four_resolves(onward)), 0.21).

weight(form, six_four_after(0), -0.26).
weight(form, six_four_after(1), -0.47).
weight(form, six_four_after(3), 0.13).

weight(form, succession(augmented_sixth, seventh), -0.45).
weight(form, succession(augmented_sixth, triad), -0.48).
weight(form, succession(seventh, seventh), -0.63).
weight(form, in(classical, succession(seventh, six_four)), 0.18).
weight(form, succession(seventh, triad), -0.73).
weight(form, in(chorale, succession(seventh, triad)), -0.49).
weight(form, in(baroque, succession(seventh, triad)), -0.23).
weight(form, in(romantic, succession(seventh, triad)), -0.34).
weight(form, succession(six_four, triad), 0.83).
weight(form, in(baroque, succession(six_four, triad)), 0.45).
weight(form, succession(triad, seventh), -0.26).
weight(form, in(chorale, succession(triad, seventh)), 0.85).
weight(form, in(classical, succession(triad, seventh)), -0.35).
weight(form, in(romantic, succession(triad, seventh)), -0.33).
weight(form, succession(triad, six_four), -0.50).
weight(form, in(classical, succession(triad, six_four)), -0.32).

weight(form, change_on(beat), -0.58).
weight(form, in(classical, change_on(beat)), -0.31).
weight(form, in(romantic, change_on(beat)), -0.22).
weight(form, change_on(downbeat), 0.59).
weight(form, in(classical, change_on(downbeat)), 0.19).
weight(form, change_on(offbeat), -0.78).
weight(form, in(baroque, change_on(offbeat)), -0.28).
weight(form, in(classical, change_on(offbeat)), -0.28).
weight(form, in(romantic, change_on(offbeat)), -0.38).
weight(form, change_on(strong), -0.25).

weight(form, change_with_bass(entry), 0.47).
weight(form, change_with_bass(fifth), -0.54).
weight(form, in(classical, change_with_bass(fifth)), -0.31).
weight(form, change_with_bass(held), -0.75).
weight(form, in(chorale, change_with_bass(held)), 0.25).
weight(form, in(classical, change_with_bass(held)), -0.38).
weight(form, in(romantic, change_with_bass(held)), -0.47).
weight(form, change_with_bass(same), -0.40).
weight(form, in(classical, change_with_bass(same)), -0.14).
weight(form, change_with_bass(step), -0.34).
weight(form, in(baroque, change_with_bass(step)), -0.19).
weight(form, change_with_bass(third), -0.44).
weight(form, in(classical, change_with_bass(third)), -0.18).

weight(form, change_with_notes_struck(0), -1.71).
weight(form, in(baroque, change_with_notes_struck(0)), -0.31).
weight(form, in(classical, change_with_notes_struck(0)), -0.69).
weight(form, change_with_notes_struck(1), -0.79).
weight(form, in(chorale, change_with_notes_struck(1)), 0.63).
weight(form, in(baroque, change_with_notes_struck(1)), -0.47).
weight(form, in(classical, change_with_notes_struck(1)), -0.45).
weight(form, in(chorale, change_with_notes_struck(2)), -0.39).
weight(form, in(baroque, change_with_notes_struck(2)), 0.33).
weight(form, in(romantic, change_with_notes_struck(2)), -0.21).
weight(form, change_with_notes_struck(3), 0.31).
weight(form, in(baroque, change_with_notes_struck(3)), 0.48).

weight(form, change_in_figuration(beat, all), -0.24).
weight(form, in(classical, change_in_figuration(beat, all)), -0.16).
weight(form, change_in_figuration(beat, much), -0.34).
weight(form, change_in_figuration(beat, none), -0.20).
weight(form, in(romantic, change_in_figuration(beat, none)), -0.25).
weight(form, change_in_figuration(beat, some), -0.20).
weight(form, change_in_figuration(downbeat, some), 0.45).
weight(form, change_in_figuration(offbeat, all), -0.77).
weight(form, in(classical, change_in_figuration(offbeat, all)), -0.22).
weight(form, change_in_figuration(offbeat, much), -0.53).
weight(form, change_in_figuration(offbeat, none), -0.35).
weight(form, change_in_figuration(offbeat, some), -0.38).
weight(form, change_in_figuration(strong, none), -0.27).
weight(form, in(classical, change_in_figuration(strong, none)), -0.34).

weight(form, change_by_pace(1), -0.81).
weight(form, in(chorale, change_by_pace(1)), 0.24).
weight(form, in(baroque, change_by_pace(1)), -0.47).
weight(form, in(classical, change_by_pace(1)), -0.18).
weight(form, in(romantic, change_by_pace(1)), -0.17).
weight(form, change_by_pace(2), -0.68).
weight(form, in(baroque, change_by_pace(2)), -0.19).
weight(form, in(classical, change_by_pace(2)), -0.18).
weight(form, change_by_pace(3), -0.49).
weight(form, in(classical, change_by_pace(3)), -0.28).
weight(form, in(romantic, change_by_pace(3)), -0.20).
weight(form, change_by_pace(4), -0.17).
weight(form, in(baroque, change_by_pace(4)), 0.23).
weight(form, in(romantic, change_by_pace(4)), -0.27).

weight(inversion, inversion(fifth), -0.22).
weight(inversion, in(chorale, inversion(fifth)), -0.26).
weight(inversion, in(baroque, inversion(fifth)), -0.18).
weight(inversion, in(classical, inversion(fifth)), -0.09).
weight(inversion, inversion(root), 0.30).
weight(inversion, in(baroque, inversion(root)), 0.13).
weight(inversion, in(classical, inversion(root)), 0.11).
weight(inversion, inversion(seventh), -0.16).
weight(inversion, inversion(third), -0.14).
weight(inversion, in(romantic, inversion(third)), -0.29).

weight(inversion, lowest_note(bar), 0.10).
weight(inversion, in(classical, lowest_note(bar)), 0.11).
weight(inversion, lowest_note(beat), 0.22).
weight(inversion, in(baroque, lowest_note(beat)), 0.09).
weight(inversion, in(classical, lowest_note(beat)), 0.16).
weight(inversion, in(romantic, lowest_note(beat)), -0.15).
weight(inversion, in(romantic, lowest_note(chord)), -0.17).
weight(inversion, lowest_note(chord_start), 0.10).
weight(inversion, in(classical, lowest_note(chord_start)), 0.10).
weight(inversion, lowest_note(next_step), -0.27).
weight(inversion, in(baroque, lowest_note(next_step)), -0.32).
weight(inversion, in(classical, lowest_note(next_step)), -0.20).
weight(inversion, in(baroque, lowest_note(previous_step)), 0.16).
weight(inversion, in(romantic, lowest_note(previous_step)), -0.10).
weight(inversion, lowest_note(start), 0.27).
weight(inversion, in(chorale, lowest_note(start)), 0.27).
weight(inversion, in(baroque, lowest_note(start)), 0.10).
weight(inversion, lowest_note(step), 0.47).
weight(inversion, in(chorale, lowest_note(step)), 0.35).
weight(inversion, in(baroque, lowest_note(step)), 0.37).
weight(inversion, in(classical, lowest_note(step)), 0.14).

weight(inversion, lowest_member(chord), 0.29).
weight(inversion, in(baroque, lowest_member(chord)), 0.19).
weight(inversion, in(classical, lowest_member(chord)), 0.09).
weight(inversion, in(romantic, lowest_member(chord)), 0.30).
weight(inversion, lowest_member(chord_start), 0.06).
weight(inversion, in(classical, lowest_member(chord_start)), 0.08).
weight(inversion, in(romantic, lowest_member(chord_start)), 0.08).
weight(inversion, lowest_member(onward), 0.24).
weight(inversion, in(classical, lowest_member(onward)), 0.10).
weight(inversion, in(romantic, lowest_member(onward)), 0.15).
weight(inversion, lowest_member(so_far), 0.56).
weight(inversion, in(chorale, lowest_member(so_far)), -0.22).
weight(inversion, in(baroque, lowest_member(so_far)), 0.46).
weight(inversion, in(classical, lowest_member(so_far)), 0.20).
weight(inversion, in(romantic, lowest_member(so_far)), 0.30).
weight(inversion, lowest_member(start), 0.25).
weight(inversion, in(chorale, lowest_member(start)), -0.16).
weight(inversion, in(classical, lowest_member(start)), 0.10).
weight(inversion, in(romantic, lowest_member(start)), 0.10).
weight(inversion, lowest_member(step), 0.34).
weight(inversion, in(baroque, lowest_member(step)), 0.31).
weight(inversion, in(classical, lowest_member(step)), 0.06).
weight(inversion, in(romantic, lowest_member(step)), 0.11).

weight(inversion, lowest_note_is(fifth), -0.10).
weight(inversion, in(baroque, lowest_note_is(fifth)), -0.16).
weight(inversion, in(romantic, lowest_note_is(fifth)), 0.13).
weight(inversion, lowest_note_is(root), 0.28).
weight(inversion, in(chorale, lowest_note_is(root)), 0.33).
weight(inversion, in(baroque, lowest_note_is(root)), 0.11).
weight(inversion, lowest_note_is(seventh), 0.12).
weight(inversion, lowest_note_is(third), 0.13).
weight(inversion, in(chorale, lowest_note_is(third)), 0.28).
weight(inversion, in(baroque, lowest_note_is(third)), 0.09).

weight(inversion, lowest_in_parts(1), -0.48).
weight(inversion, in(baroque, lowest_in_parts(1)), -0.26).
weight(inversion, in(classical, lowest_in_parts(1)), -0.24).
weight(inversion, lowest_in_parts(3), 0.40).
weight(inversion, in(baroque, lowest_in_parts(3)), 0.26).
weight(inversion, in(classical, lowest_in_parts(3)), 0.08).
weight(inversion, lowest_in_parts(4), 0.37).
weight(inversion, in(chorale, lowest_in_parts(4)), 0.36).
weight(inversion, in(classical, lowest_in_parts(4)), 0.17).

weight(inversion, lowest_lasts(short), 0.15).
weight(inversion, in(classical, lowest_lasts(short)), 0.12).
weight(inversion, lowest_lasts(step), 0.64).
weight(inversion, in(chorale, lowest_lasts(step)), 0.62).
weight(inversion, in(baroque, lowest_lasts(step)), 0.10).
weight(inversion, in(classical, lowest_lasts(step)), 0.22).

weight(inversion, lowest_on(beat, no), 0.16).
weight(inversion, in(chorale, lowest_on(beat, no)), 0.25).
weight(inversion, in(romantic, lowest_on(beat, no)), -0.08).
weight(inversion, lowest_on(beat, yes), 0.40).
weight(inversion, in(baroque, lowest_on(beat, yes)), 0.26).
weight(inversion, lowest_on(downbeat, no), 1.49).
weight(inversion, in(baroque, lowest_on(downbeat, no)), 0.68).
weight(inversion, in(classical, lowest_on(downbeat, no)), 0.52).
weight(inversion, lowest_on(downbeat, yes), 0.31).
weight(inversion, in(classical, lowest_on(downbeat, yes)), 0.16).
weight(inversion, lowest_on(offbeat, no), -0.46).
weight(inversion, in(baroque, lowest_on(offbeat, no)), -0.20).
weight(inversion, in(classical, lowest_on(offbeat, no)), -0.28).
weight(inversion, lowest_on(offbeat, yes), -0.14).
weight(inversion, in(baroque, lowest_on(offbeat, yes)), -0.26).
weight(inversion, lowest_on(strong, no), 0.07).
weight(inversion, lowest_on(strong, yes), 0.66).
weight(inversion, in(baroque, lowest_on(strong, yes)), 0.16).

weight(inversion, lowest_above(next_beat, below), 0.41).
weight(inversion, in(chorale, lowest_above(next_beat, below)), 0.23).
weight(inversion, in(baroque, lowest_above(next_beat, below)), 0.08).
weight(inversion, in(classical, lowest_above(next_beat, below)), 0.14).
weight(inversion, in(romantic, lowest_above(next_beat, below)), 0.10).
weight(inversion, lowest_above(next_beat, far), -0.44).
weight(inversion, in(classical, lowest_above(next_beat, far)), -0.16).
weight(inversion, in(romantic, lowest_above(next_beat, far)), -0.12).
weight(inversion, lowest_above(next_beat, same), -0.28).
weight(inversion, in(romantic, lowest_above(next_beat, same)), -0.21).
weight(inversion, in(chorale, lowest_above(next_beat, skip)), 0.14).
weight(inversion, in(romantic, lowest_above(next_beat, skip)), 0.09).
weight(inversion, lowest_above(next_beat, step), 0.76).
weight(inversion, in(baroque, lowest_above(next_beat, step)), 0.34).
weight(inversion, in(classical, lowest_above(next_beat, step)), 0.41).
weight(inversion, lowest_above(onward, same), 0.11).
weight(inversion, in(baroque, lowest_above(onward, same)), 0.10).
weight(inversion, lowest_above(onward, skip), 0.75).
weight(inversion, in(chorale, lowest_above(onward, skip)), 0.22).
weight(inversion, in(romantic, lowest_above(onward, skip)), 0.32).
weight(inversion, lowest_above(onward, step), 0.50).
weight(inversion, in(baroque, lowest_above(onward, step)), 0.16).
weight(inversion, lowest_above(so_far, below), 0.98).
weight(inversion, in(classical, lowest_above(so_far, below)), 0.32).
weight(inversion, lowest_above(so_far, far), -0.46).
weight(inversion, in(baroque, lowest_above(so_far, far)), -0.16).
weight(inversion, in(romantic, lowest_above(so_far, far)), -0.41).
weight(inversion, lowest_above(so_far, none), 0.52).
weight(inversion, in(baroque, lowest_above(so_far, none)), 0.27).
weight(inversion, in(classical, lowest_above(so_far, none)), 0.15).
weight(inversion, in(romantic, lowest_above(so_far, none)), 0.07).
weight(inversion, lowest_above(so_far, same), -0.41).
weight(inversion, in(classical, lowest_above(so_far, same)), -0.17).
weight(inversion, in(romantic, lowest_above(so_far, same)), -0.11).
weight(inversion, lowest_above(so_far, skip), 0.52).
weight(inversion, in(chorale, lowest_above(so_far, skip)), 0.59).
weight(inversion, in(romantic, lowest_above(so_far, skip)), 0.13).
weight(inversion, lowest_above(so_far, step), 0.13).

weight(inversion, degree_over(major(2), fifth), -0.39).
weight(inversion, in(romantic, degree_over(major(2), root)), 0.19).
weight(inversion, degree_over(major(2), third), 0.27).
weight(inversion, in(baroque, degree_over(major(2), third)), 0.12).
weight(inversion, degree_over(major(7), fifth), 0.41).
weight(inversion, degree_over(major(7), root), -0.08).
weight(inversion, in(romantic, degree_over(major(7), root)), -0.20).
weight(inversion, in(classical, degree_over(major(7), third)), -0.11).
weight(inversion, degree_over(perfect(1), fifth), -0.19).
weight(inversion, in(classical, degree_over(perfect(1), fifth)), -0.24).
weight(inversion, in(romantic, degree_over(perfect(1), fifth)), 0.16).
weight(inversion, degree_over(perfect(1), seventh), 0.58).
weight(inversion, degree_over(perfect(5), fifth), -0.12).
weight(inversion, degree_over(perfect(5), root), 0.26).
weight(inversion, in(baroque, degree_over(perfect(5), root)), 0.15).
weight(inversion, in(classical, degree_over(perfect(5), root)), 0.13).
weight(inversion, degree_over(perfect(5), third), -0.17).
weight(inversion, in(baroque, degree_over(perfect(5), third)), -0.17).
weight(inversion, in(classical, degree_over(perfect(5), third)), -0.09).

weight(inversion, lowest_member(bar), 0.20).
weight(inversion, in(baroque, lowest_member(bar)), 0.18).
weight(inversion, in(classical, lowest_member(bar)), 0.08).
weight(inversion, in(romantic, lowest_member(bar)), 0.11).
weight(inversion, lowest_member(beat), 0.21).
weight(inversion, in(baroque, lowest_member(beat)), 0.20).
weight(inversion, in(classical, lowest_member(beat)), 0.07).
weight(inversion, lowest_member(chord_end), -0.09).
weight(inversion, in(baroque, lowest_member(chord_end)), -0.25).
weight(inversion, lowest_member(half_bar), 0.32).
weight(inversion, in(chorale, lowest_member(half_bar)), -0.25).
weight(inversion, in(classical, lowest_member(half_bar)), 0.24).
weight(inversion, in(romantic, lowest_member(half_bar)), 0.08).
weight(inversion, lowest_member(next_beat), -0.24).
weight(inversion, in(chorale, lowest_member(next_beat)), -0.29).
weight(inversion, in(baroque, lowest_member(next_beat)), 0.31).
weight(inversion, in(chorale, lowest_member(previous_beat)), -0.20).
weight(inversion, in(baroque, lowest_member(previous_beat)), 0.17).
weight(inversion, in(romantic, lowest_member(previous_beat)), -0.10).

weight(inversion, lowest_in_the_beat(root, major(7)), 0.18).
weight(inversion, lowest_in_the_beat(root, perfect(4)), 0.25).
weight(inversion, lowest_in_the_beat(root, perfect(5)), 0.39).
weight(inversion, lowest_in_the_beat(third, perfect(4)), -0.43).

weight(inversion, in(baroque, lowest_in_the_half_bar(bass)), -0.21).
weight(inversion, in(baroque, lowest_in_the_half_bar(other)), 0.21).
weight(inversion, lowest_in_the_half_bar(root, major(3)), -0.46).
weight(inversion, lowest_in_the_half_bar(seventh, minor(7)), 0.13).
weight(inversion, lowest_in_the_half_bar(third, major(3)), 0.33).
weight(inversion, lowest_in_the_half_bar(third, minor(7)), -0.50).
weight(inversion, lowest_in_the_half_bar(third, perfect(1)), 0.26).

weight(inversion, lowest_in_the_bar(fifth, perfect(5)), -0.20).
weight(inversion, lowest_in_the_bar(root, minor(2)), -0.29).
weight(inversion, lowest_in_the_bar(root, minor(3)), -0.17).
weight(inversion, lowest_in_the_bar(root, perfect(1)), -0.19).
weight(inversion, lowest_in_the_bar(seventh, perfect(1)), 0.37).
weight(inversion, lowest_in_the_bar(third, perfect(1)), 0.17).

weight(inversion, bass(bass), 0.08).
weight(inversion, in(chorale, bass(bass)), 0.33).
weight(inversion, in(baroque, bass(bass)), 0.11).
weight(inversion, bass(other), -0.08).
weight(inversion, in(chorale, bass(other)), -0.33).
weight(inversion, in(baroque, bass(other)), -0.11).
weight(inversion, bass(fifth, augmented(4)), -0.17).
weight(inversion, bass(fifth, perfect(5)), -0.21).
weight(inversion, bass(root, major(3)), -0.14).
weight(inversion, bass(root, minor(3)), -0.27).
weight(inversion, bass(root, perfect(1)), 0.13).
weight(inversion, bass(root, perfect(5)), 0.29).
weight(inversion, bass(seventh, minor(7)), 0.21).
weight(inversion, bass(third, major(3)), 0.33).

weight(inversion, bass_on_the_beat(bass), 0.19).
weight(inversion, in(baroque, bass_on_the_beat(bass)), 0.57).
weight(inversion, bass_on_the_beat(other), -0.19).
weight(inversion, in(baroque, bass_on_the_beat(other)), -0.57).
weight(inversion, bass_on_the_beat(root, major(3)), -0.32).
weight(inversion, bass_on_the_beat(root, minor(3)), -0.27).
weight(inversion, bass_on_the_beat(root, perfect(1)), -0.11).
weight(inversion, bass_on_the_beat(third, major(3)), 0.38).
weight(inversion, bass_on_the_beat(third, perfect(5)), -0.33).

weight(inversion, bass_on_the_downbeat(bass), 0.35).
weight(inversion, in(classical, bass_on_the_downbeat(bass)), 0.13).
weight(inversion, in(romantic, bass_on_the_downbeat(bass)), 0.21).
weight(inversion, bass_on_the_downbeat(other), -0.35).
weight(inversion, in(classical, bass_on_the_downbeat(other)), -0.13).
weight(inversion, in(romantic, bass_on_the_downbeat(other)), -0.21).

weight(inversion, long_bass(bass), -0.10).
weight(inversion, in(classical, long_bass(bass)), -0.07).
weight(inversion, long_bass(other), 0.10).
weight(inversion, in(classical, long_bass(other)), 0.07).
weight(inversion, long_bass(root, major(3)), 0.13).

weight(inversion, in(chorale, passing_bass(bass)), 0.33).
weight(inversion, in(baroque, passing_bass(bass)), -0.19).
weight(inversion, in(chorale, passing_bass(other)), -0.33).
weight(inversion, in(baroque, passing_bass(other)), 0.19).
weight(inversion, passing_bass(root, major(3)), 0.31).
weight(inversion, passing_bass(root, major(6)), 0.32).

weight(inversion, broken_bass(bass), -0.10).
weight(inversion, in(chorale, broken_bass(bass)), 0.28).
weight(inversion, in(baroque, broken_bass(bass)), -0.13).
weight(inversion, in(classical, broken_bass(bass)), -0.14).
weight(inversion, broken_bass(other), 0.10).
weight(inversion, in(chorale, broken_bass(other)), -0.28).
weight(inversion, in(baroque, broken_bass(other)), 0.13).
weight(inversion, in(classical, broken_bass(other)), 0.14).
weight(inversion, broken_bass(root, major(3)), 0.46).
weight(inversion, broken_bass(third, major(3)), -0.16).
weight(inversion, broken_bass(third, perfect(1)), -0.15).

weight(inversion, bass_of_a_figure(bass), -0.11).
weight(inversion, in(romantic, bass_of_a_figure(bass)), -0.18).
weight(inversion, bass_of_a_figure(other), 0.11).
weight(inversion, in(romantic, bass_of_a_figure(other)), 0.18).
weight(inversion, bass_of_a_figure(root, perfect(5)), -0.53).

weight(inversion, in(chorale, upper_note_of_a_figure(bass)), 0.08).
weight(inversion, in(classical, upper_note_of_a_figure(bass)), -0.25).
weight(inversion, in(chorale, upper_note_of_a_figure(other)), -0.08).
weight(inversion, in(classical, upper_note_of_a_figure(other)), 0.25).
weight(inversion, upper_note_of_a_figure(fifth, major(6)), -0.38).
weight(inversion, upper_note_of_a_figure(fifth, minor(7)), -0.27).
weight(inversion, upper_note_of_a_figure(fifth, perfect(1)), 0.23).
weight(inversion, upper_note_of_a_figure(root, minor(7)), 0.46).

weight(inversion, held_bass(fifth, perfect(5)), 0.12).
weight(inversion, held_bass(root, minor(3)), -0.76).
weight(inversion, held_bass(root, perfect(1)), -0.18).
weight(inversion, held_bass(root, perfect(5)), -0.38).

weight(inversion, bass_resolves(bass), 0.27).
weight(inversion, in(romantic, bass_resolves(bass)), 0.09).
weight(inversion, bass_resolves(other), -0.27).
weight(inversion, in(romantic, bass_resolves(other)), -0.09).
weight(inversion, bass_resolves(root, perfect(5)), 0.18).
weight(inversion, bass_resolves(seventh, minor(7)), 0.44).

weight(inversion, unaccompanied(bass), -0.27).
weight(inversion, in(classical, unaccompanied(bass)), -0.16).
weight(inversion, unaccompanied(other), 0.27).
weight(inversion, in(classical, unaccompanied(other)), 0.16).
weight(inversion, unaccompanied(root, major(2)), 0.38).
weight(inversion, unaccompanied(root, major(3)), 0.21).
weight(inversion, unaccompanied(root, major(6)), 0.28).
weight(inversion, unaccompanied(root, major(7)), 0.16).
weight(inversion, unaccompanied(root, minor(3)), 0.23).
weight(inversion, unaccompanied(root, minor(7)), 0.09).
weight(inversion, unaccompanied(root, perfect(1)), 0.36).
weight(inversion, unaccompanied(root, perfect(4)), 0.17).
weight(inversion, unaccompanied(third, perfect(5)), 0.17).

weight(inversion, in_the_chord(bass), -0.34).
weight(inversion, in(baroque, in_the_chord(bass)), -0.33).
weight(inversion, in(romantic, in_the_chord(bass)), -0.13).
weight(inversion, in_the_chord(other), 0.34).
weight(inversion, in(baroque, in_the_chord(other)), 0.33).
weight(inversion, in(romantic, in_the_chord(other)), 0.13).
weight(inversion, in_the_chord(root, major(2)), -0.32).
weight(inversion, in_the_chord(root, major(3)), -0.22).
weight(inversion, in_the_chord(root, major(6)), 0.16).
weight(inversion, in_the_chord(root, minor(3)), -0.12).
weight(inversion, in_the_chord(root, minor(7)), 0.24).
weight(inversion, in_the_chord(root, perfect(1)), -0.15).
weight(inversion, in_the_chord(root, perfect(4)), -0.11).
weight(inversion, in_the_chord(root, perfect(5)), -0.15).
weight(inversion, in_the_chord(seventh, major(3)), 0.16).
weight(inversion, in_the_chord(seventh, minor(7)), -0.16).
weight(inversion, in_the_chord(seventh, perfect(1)), 0.19).
weight(inversion, in_the_chord(seventh, perfect(5)), 0.18).
weight(inversion, in_the_chord(third, major(2)), 0.63).
weight(inversion, in_the_chord(third, major(6)), -0.14).
weight(inversion, in_the_chord(third, minor(7)), -0.31).
weight(inversion, in_the_chord(third, perfect(1)), 0.22).
weight(inversion, in_the_chord(third, perfect(5)), 0.12).

weight(inversion, form_over(cadential_six_four, root), 0.31).
weight(inversion, form_over(diminished, fifth), -0.15).
weight(inversion, in(classical, form_over(diminished, fifth)), -0.18).
weight(inversion, in(classical, form_over(diminished, third)), 0.17).
weight(inversion, form_over(diminished_seventh, third), -0.37).
weight(inversion, form_over(dominant_seventh, fifth), 0.37).
weight(inversion, in(baroque, form_over(dominant_seventh, fifth)), 0.11).
weight(inversion, in(classical, form_over(dominant_seventh, fifth)), 0.19).
weight(inversion, form_over(dominant_seventh, root), -0.11).
weight(inversion, form_over(dominant_seventh, seventh), -0.20).
weight(inversion, in(classical, form_over(dominant_seventh, seventh)), -0.10).
weight(inversion, in(classical, form_over(dominant_seventh, third)), -0.10).
weight(inversion, in(romantic, form_over(dominant_seventh, third)), 0.22).
weight(inversion, form_over(german_sixth, root), 0.55).
weight(inversion, form_over(german_sixth, third), -0.35).
weight(inversion, form_over(half_diminished_seventh, root), -0.42).
weight(inversion, in(classical, form_over(half_diminished_seventh, root)), -0.15).
weight(inversion, form_over(major, fifth), -0.39).
weight(inversion, in(baroque, form_over(major, fifth)), -0.31).
weight(inversion, in(classical, form_over(major, fifth)), -0.06).
weight(inversion, form_over(major, root), 0.33).
weight(inversion, in(baroque, form_over(major, root)), 0.17).
weight(inversion, in(classical, form_over(major, root)), 0.16).
weight(inversion, form_over(major_seventh, fifth), 0.32).
weight(inversion, form_over(major_seventh, third), -0.42).
weight(inversion, form_over(minor, fifth), -0.24).
weight(inversion, in(baroque, form_over(minor, fifth)), -0.26).
weight(inversion, form_over(minor, root), 0.25).
weight(inversion, in(baroque, form_over(minor, root)), 0.10).
weight(inversion, in(classical, form_over(minor, root)), 0.13).
weight(inversion, form_over(minor_seventh, fifth), 0.45).
weight(inversion, form_over(minor_seventh, root), -0.42).

weight(inversion, goes_to(fifth, major(2)), -0.44).
weight(inversion, in(baroque, goes_to(fifth, major(2))), -0.18).
weight(inversion, goes_to(fifth, minor(2)), -0.14).
weight(inversion, in(baroque, goes_to(fifth, perfect(1))), 0.39).
weight(inversion, in(classical, goes_to(fifth, perfect(1))), -0.37).
weight(inversion, in(romantic, goes_to(fifth, perfect(1))), 0.15).
weight(inversion, goes_to(fifth, perfect(4)), -0.08).
weight(inversion, goes_to(fifth, perfect(5)), -0.20).
weight(inversion, in(classical, goes_to(fifth, perfect(5))), -0.11).
weight(inversion, goes_to(root, major(2)), 0.12).
weight(inversion, goes_to(root, major(3)), 0.12).
weight(inversion, in(baroque, goes_to(root, major(7))), 0.23).
weight(inversion, goes_to(root, minor(2)), 0.46).
weight(inversion, in(romantic, goes_to(root, minor(6))), -0.27).
weight(inversion, goes_to(root, minor(7)), 0.35).
weight(inversion, in(classical, goes_to(root, minor(7))), 0.20).
weight(inversion, in(romantic, goes_to(root, minor(7))), 0.11).
weight(inversion, in(classical, goes_to(root, perfect(1))), 0.13).
weight(inversion, in(romantic, goes_to(root, perfect(1))), -0.13).
weight(inversion, in(romantic, goes_to(root, perfect(4))), 0.18).
weight(inversion, goes_to(root, perfect(5)), 0.09).
weight(inversion, in(classical, goes_to(root, perfect(5))), 0.18).
weight(inversion, goes_to(seventh, major(3)), -0.40).
weight(inversion, goes_to(seventh, major(6)), 0.37).
weight(inversion, in(classical, goes_to(seventh, major(6))), 0.10).
weight(inversion, goes_to(seventh, minor(2)), -0.28).
weight(inversion, goes_to(seventh, minor(6)), 0.23).
weight(inversion, in(romantic, goes_to(seventh, perfect(1))), 0.21).
weight(inversion, goes_to(seventh, perfect(4)), -0.24).
weight(inversion, in(classical, goes_to(seventh, perfect(4))), -0.08).
weight(inversion, goes_to(third, major(2)), 0.38).
weight(inversion, in(baroque, goes_to(third, major(2))), 0.18).
weight(inversion, in(classical, goes_to(third, major(3))), -0.28).
weight(inversion, in(romantic, goes_to(third, major(3))), 0.23).
weight(inversion, goes_to(third, major(6)), -0.25).
weight(inversion, in(classical, goes_to(third, major(6))), -0.18).
weight(inversion, in(classical, goes_to(third, major(7))), 0.07).
weight(inversion, goes_to(third, minor(3)), 0.13).
weight(inversion, goes_to(third, minor(6)), -0.23).
weight(inversion, in(baroque, goes_to(third, minor(7))), 0.33).
weight(inversion, in(romantic, goes_to(third, perfect(1))), -0.18).
weight(inversion, in(classical, goes_to(third, perfect(4))), 0.07).
weight(inversion, in(romantic, goes_to(third, perfect(4))), -0.09).
weight(inversion, in(classical, goes_to(third, perfect(5))), -0.12).

weight(inversion, comes_from(fifth, major(2)), -0.49).
weight(inversion, in(baroque, comes_from(fifth, major(2))), -0.33).
weight(inversion, in(classical, comes_from(fifth, major(2))), -0.13).
weight(inversion, comes_from(fifth, major(6)), 0.17).
weight(inversion, comes_from(fifth, major(7)), -0.12).
weight(inversion, in(baroque, comes_from(fifth, major(7))), -0.22).
weight(inversion, comes_from(fifth, minor(2)), -0.23).
weight(inversion, comes_from(fifth, minor(3)), 0.15).
weight(inversion, comes_from(fifth, minor(6)), 0.24).
weight(inversion, comes_from(fifth, minor(7)), -0.45).
weight(inversion, in(classical, comes_from(fifth, minor(7))), -0.13).
weight(inversion, comes_from(fifth, perfect(1)), -0.16).
weight(inversion, in(classical, comes_from(fifth, perfect(1))), -0.26).
weight(inversion, comes_from(fifth, perfect(4)), 0.09).
weight(inversion, in(romantic, comes_from(fifth, perfect(4))), 0.11).
weight(inversion, comes_from(fifth, perfect(5)), -0.29).
weight(inversion, in(baroque, comes_from(fifth, perfect(5))), -0.08).
weight(inversion, in(romantic, comes_from(fifth, perfect(5))), -0.13).
weight(inversion, comes_from(root, major(7)), 0.24).
weight(inversion, in(classical, comes_from(root, major(7))), 0.14).
weight(inversion, comes_from(root, minor(2)), 0.24).
weight(inversion, in(classical, comes_from(root, minor(3))), 0.16).
weight(inversion, in(classical, comes_from(root, minor(6))), -0.14).
weight(inversion, comes_from(root, minor(7)), 0.12).
weight(inversion, in(classical, comes_from(root, perfect(1))), 0.07).
weight(inversion, in(romantic, comes_from(root, perfect(1))), -0.11).
weight(inversion, comes_from(root, perfect(4)), -0.20).
weight(inversion, in(baroque, comes_from(root, perfect(4))), -0.09).
weight(inversion, comes_from(root, perfect(5)), 0.30).
weight(inversion, comes_from(seventh, major(2)), 0.23).
weight(inversion, comes_from(seventh, major(3)), -0.52).
weight(inversion, comes_from(seventh, major(7)), -0.23).
weight(inversion, comes_from(seventh, minor(3)), -0.50).
weight(inversion, comes_from(third, major(2)), 0.29).
weight(inversion, in(classical, comes_from(third, major(2))), 0.13).
weight(inversion, in(romantic, comes_from(third, major(2))), -0.32).
weight(inversion, comes_from(third, major(3)), 0.30).
weight(inversion, in(baroque, comes_from(third, major(7))), 0.20).
weight(inversion, comes_from(third, minor(6)), -0.13).
weight(inversion, comes_from(third, perfect(1)), 0.26).
weight(inversion, in(baroque, comes_from(third, perfect(4))), 0.12).
weight(inversion, in(romantic, comes_from(third, perfect(4))), -0.09).

weight(inversion, succession(fifth, root), -0.68).
weight(inversion, in(baroque, succession(fifth, root)), -0.22).
weight(inversion, in(classical, succession(fifth, root)), -0.19).
weight(inversion, succession(fifth, seventh), -0.14).
weight(inversion, succession(root, fifth), -0.69).
weight(inversion, in(baroque, succession(root, fifth)), -0.27).
weight(inversion, in(classical, succession(root, fifth)), -0.21).
weight(inversion, succession(root, seventh), 0.33).
weight(inversion, succession(root, third), 0.21).
weight(inversion, succession(seventh, fifth), -0.28).
weight(inversion, succession(seventh, root), -1.07).
weight(inversion, succession(seventh, third), -0.64).
weight(inversion, succession(third, fifth), -0.45).
weight(inversion, in(classical, succession(third, fifth)), -0.19).
weight(inversion, succession(third, root), -0.46).
weight(inversion, in(chorale, succession(third, root)), 0.30).
weight(inversion, in(classical, succession(third, root)), -0.37).
weight(inversion, succession(third, seventh), -0.90).

weight(inversion, change_on(beat, fifth), -0.11).
weight(inversion, change_on(beat, held), -0.30).
weight(inversion, change_on(beat, same), -0.22).
weight(inversion, in(chorale, change_on(beat, step)), 0.39).
weight(inversion, in(classical, change_on(beat, step)), -0.32).
weight(inversion, change_on(beat, third), -0.30).
weight(inversion, in(classical, change_on(beat, third)), -0.19).
weight(inversion, change_on(downbeat, same), 0.79).
weight(inversion, in(classical, change_on(downbeat, same)), 0.19).
weight(inversion, change_on(downbeat, step), 0.87).
weight(inversion, in(classical, change_on(downbeat, step)), 0.12).
weight(inversion, change_on(downbeat, third), 0.64).
weight(inversion, change_on(offbeat, fifth), -0.64).
weight(inversion, in(classical, change_on(offbeat, fifth)), -0.19).
weight(inversion, change_on(offbeat, held), -1.05).
weight(inversion, in(baroque, change_on(offbeat, held)), -0.23).
weight(inversion, in(classical, change_on(offbeat, held)), -0.47).
weight(inversion, in(romantic, change_on(offbeat, held)), -0.14).
weight(inversion, change_on(offbeat, same), -0.49).
weight(inversion, change_on(offbeat, step), -0.70).
weight(inversion, in(chorale, change_on(offbeat, step)), -1.21).
weight(inversion, in(baroque, change_on(offbeat, step)), -0.07).
weight(inversion, change_on(offbeat, third), -0.33).
weight(inversion, in(chorale, change_on(offbeat, third)), 0.95).
weight(inversion, in(baroque, change_on(offbeat, third)), -0.17).
weight(inversion, in(classical, change_on(offbeat, third)), -0.21).

weight(inversion, change_with_bass_length(beat), -0.09).
weight(inversion, in(classical, change_with_bass_length(beat)), -0.20).
weight(inversion, change_with_bass_length(none), -0.84).
weight(inversion, in(chorale, change_with_bass_length(none)), -0.37).
weight(inversion, in(baroque, change_with_bass_length(none)), -0.18).
weight(inversion, in(classical, change_with_bass_length(none)), -0.37).
weight(inversion, in(romantic, change_with_bass_length(none)), -0.17).
weight(inversion, change_with_bass_length(short), -0.18).
weight(inversion, change_with_bass_length(step), -0.41).
weight(inversion, in(baroque, change_with_bass_length(step)), -0.14).
weight(inversion, in(classical, change_with_bass_length(step)), -0.15).
weight(inversion, in(romantic, change_with_bass_length(step)), -0.29).

weight(inversion, change_above(onward, far), -0.60).
weight(inversion, in(baroque, change_above(onward, far)), -0.24).
weight(inversion, in(classical, change_above(onward, far)), -0.13).
weight(inversion, change_above(onward, none), -0.92).
weight(inversion, in(classical, change_above(onward, none)), -0.34).
weight(inversion, change_above(onward, same), -0.27).
weight(inversion, in(classical, change_above(onward, same)), -0.13).
weight(inversion, in(romantic, change_above(onward, same)), -0.19).
weight(inversion, change_above(onward, skip), -0.68).
weight(inversion, in(classical, change_above(onward, skip)), -0.34).
weight(inversion, in(romantic, change_above(onward, skip)), -0.16).
weight(inversion, change_above(onward, step), -0.44).
weight(inversion, in(baroque, change_above(onward, step)), -0.38).
weight(inversion, change_above(so_far, below), -0.21).
weight(inversion, change_above(so_far, far), -0.63).
weight(inversion, in(classical, change_above(so_far, far)), -0.26).
weight(inversion, in(romantic, change_above(so_far, far)), -0.44).
weight(inversion, change_above(so_far, none), -0.92).
weight(inversion, in(classical, change_above(so_far, none)), -0.34).
weight(inversion, change_above(so_far, same), -0.34).
weight(inversion, in(baroque, change_above(so_far, same)), -0.21).
weight(inversion, in(romantic, change_above(so_far, same)), -0.15).
weight(inversion, change_above(so_far, skip), -0.06).
weight(inversion, in(romantic, change_above(so_far, skip)), -0.25).
weight(inversion, change_above(so_far, step), -0.42).

weight(inversion, change_in_figuration(beat, all), -0.53).
weight(inversion, in(baroque, change_in_figuration(beat, all)), -0.32).
weight(inversion, change_in_figuration(beat, none), -0.15).
weight(inversion, in(chorale, change_in_figuration(beat, none)), 0.32).
weight(inversion, in(classical, change_in_figuration(beat, none)), -0.30).
weight(inversion, change_in_figuration(downbeat, all), 0.52).
weight(inversion, change_in_figuration(downbeat, much), 0.58).
weight(inversion, change_in_figuration(downbeat, none), 0.47).
weight(inversion, change_in_figuration(downbeat, some), 0.85).
weight(inversion, change_in_figuration(offbeat, all), -0.69).
weight(inversion, in(classical, change_in_figuration(offbeat, all)), -0.13).
weight(inversion, change_in_figuration(offbeat, much), -0.81).
weight(inversion, in(classical, change_in_figuration(offbeat, much)), -0.28).
weight(inversion, change_in_figuration(offbeat, none), -0.71).
weight(inversion, in(chorale, change_in_figuration(offbeat, none)), -0.27).
weight(inversion, in(baroque, change_in_figuration(offbeat, none)), -0.23).
weight(inversion, in(classical, change_in_figuration(offbeat, none)), -0.22).
weight(inversion, in(romantic, change_in_figuration(offbeat, none)), -0.27).
weight(inversion, change_in_figuration(offbeat, some), -0.68).
weight(inversion, in(classical, change_in_figuration(offbeat, some)), -0.17).
weight(inversion, in(romantic, change_in_figuration(offbeat, some)), -0.27).
weight(inversion, change_in_figuration(strong, none), -0.45).
weight(inversion, in(classical, change_in_figuration(strong, none)), -0.24).

weight(inversion, change_by_pace(1), -0.97).
weight(inversion, in(baroque, change_by_pace(1)), -0.30).
weight(inversion, in(classical, change_by_pace(1)), -0.42).
weight(inversion, in(romantic, change_by_pace(1)), -0.11).
weight(inversion, change_by_pace(2), -0.80).
weight(inversion, in(chorale, change_by_pace(2)), 0.14).
weight(inversion, in(baroque, change_by_pace(2)), -0.61).
weight(inversion, in(classical, change_by_pace(2)), -0.29).
weight(inversion, in(romantic, change_by_pace(2)), -0.24).
weight(inversion, change_by_pace(3), -0.35).
weight(inversion, in(classical, change_by_pace(3)), -0.19).
weight(inversion, in(romantic, change_by_pace(3)), -0.14).
weight(inversion, change_by_pace(4), 0.14).
weight(inversion, in(baroque, change_by_pace(4)), 0.46).
weight(inversion, in(romantic, change_by_pace(4)), -0.25).

weight(inversion, change_in_texture(0), -0.92).
weight(inversion, in(classical, change_in_texture(0)), -0.34).
weight(inversion, change_in_texture(1), -1.32).
weight(inversion, in(baroque, change_in_texture(1)), -0.69).
weight(inversion, in(classical, change_in_texture(1)), -0.39).
weight(inversion, in(romantic, change_in_texture(1)), -0.37).
weight(inversion, change_in_texture(2), -0.48).
weight(inversion, in(classical, change_in_texture(2)), -0.17).
weight(inversion, in(romantic, change_in_texture(2)), -0.22).
weight(inversion, in(classical, change_in_texture(3)), -0.11).
weight(inversion, change_in_texture(4), 0.09).
weight(inversion, in(romantic, change_in_texture(4)), -0.22).

weight(inversion, change_with_form(major, dominant_seventh), 1.81).
weight(inversion, in(baroque, change_with_form(major, dominant_seventh)), 0.20).
weight(inversion, in(classical, change_with_form(major, dominant_seventh)), 0.59).

weight(cadence, bass_arrives_by(fifth), 0.15).
weight(cadence, in(baroque, bass_arrives_by(fifth)), 0.29).
weight(cadence, bass_arrives_by(same), -0.26).
weight(cadence, in(baroque, bass_arrives_by(same)), -0.22).
weight(cadence, in(classical, bass_arrives_by(same)), 0.22).
weight(cadence, bass_arrives_by(step), -0.20).
weight(cadence, in(romantic, bass_arrives_by(third)), 0.38).
weight(cadence, bass_note_lasts(beat), -0.22).
weight(cadence, in(classical, bass_note_lasts(beat)), -0.15).
weight(cadence, bass_note_lasts(long), 0.18).
weight(cadence, in(baroque, bass_note_lasts(short)), -0.19).
weight(cadence, bass_note_lasts(step), -0.39).
weight(cadence, cadence, -0.18).
weight(cadence, chord_lasts(1), -0.10).
weight(cadence, chord_lasts(2), -0.26).
weight(cadence, chord_lasts(5), 0.16).
weight(cadence, end_within(17), -0.10).
weight(cadence, end_within(3), -0.34).
weight(cadence, in(baroque, end_within(3)), -0.48).
weight(cadence, end_within(5), -0.18).
weight(cadence, end_within(9), 0.22).
weight(cadence, in_bar(1), -0.23).
weight(cadence, in_bar(2), -0.14).
weight(cadence, in(classical, in_bar(2)), 0.27).
weight(cadence, in(romantic, in_bar(2)), -0.31).
weight(cadence, in_bar(3), -0.08).
weight(cadence, in_bar(4), 0.25).
weight(cadence, notes_struck(1), -0.72).
weight(cadence, in(baroque, notes_struck(1)), -0.26).
weight(cadence, notes_struck(2), -0.35).
weight(cadence, notes_struck(3), 0.45).
weight(cadence, opening_within(1), -0.44).
weight(cadence, opening_within(2), -0.21).
weight(cadence, opening_within(4), 0.34).
weight(cadence, opening_within(7), 0.32).
weight(cadence, in(classical, opening_within(9)), -0.09).
weight(cadence, in(baroque, top_note_lasts(beat)), 0.17).
weight(cadence, top_note_lasts(long), -0.19).
weight(cadence, top_note_lasts(none), -0.17).
weight(cadence, top_note_lasts(short), 0.17).
weight(cadence, in(baroque, top_note_lasts(step)), -0.17).
weight(cadence, activity(bar, fair), -0.10).
weight(cadence, in(classical, activity(bar, fair)), -0.33).
weight(cadence, activity(beat, fair), -0.26).
weight(cadence, in(romantic, activity(beat, fair)), -0.20).
weight(cadence, activity(beat, high), 0.08).
weight(cadence, activity(beat, low), -0.11).
weight(cadence, in(classical, activity(beat, low)), -0.22).
weight(cadence, in(baroque, activity(beat, usual)), -0.16).
weight(cadence, activity(next_bar, fair), -0.19).
weight(cadence, in(classical, activity(next_bar, fair)), -0.25).
weight(cadence, activity(next_bar, low), -0.22).
weight(cadence, in(baroque, activity(next_bar, low)), -0.16).
weight(cadence, activity(next_beat, fair), -0.07).
weight(cadence, in(classical, activity(next_beat, fair)), -0.14).
weight(cadence, in(baroque, activity(next_beat, high)), -0.25).
weight(cadence, in(romantic, activity(next_beat, high)), 0.30).
weight(cadence, in(baroque, activity(next_beat, low)), -0.16).
weight(cadence, in(baroque, activity(next_beat, none)), 0.36).
weight(cadence, in(classical, activity(next_beat, none)), -0.35).
weight(cadence, in(classical, activity(next_beat, usual)), 0.11).
weight(cadence, activity(onward, fair), 0.10).
weight(cadence, in(classical, activity(onward, fair)), -0.21).
weight(cadence, activity(onward, high), -0.43).
weight(cadence, activity(onward, usual), -0.29).
weight(cadence, activity(previous_bar, high), -0.08).
weight(cadence, activity(previous_bar, low), -0.17).
weight(cadence, in(baroque, activity(previous_bar, low)), -0.35).
weight(cadence, activity(previous_bar, none), -0.22).
weight(cadence, in(romantic, activity(previous_beat, fair)), -0.25).
weight(cadence, activity(previous_beat, high), -0.14).
weight(cadence, in(baroque, activity(previous_beat, low)), -0.10).
weight(cadence, in(classical, activity(previous_beat, low)), 0.13).
weight(cadence, in(baroque, activity(previous_beat, none)), 0.40).
weight(cadence, in(classical, activity(previous_beat, usual)), -0.32).
weight(cadence, in(romantic, activity(previous_beat, usual)), 0.47).
weight(cadence, arrives_on(beat, 2), 0.22).
weight(cadence, in(baroque, arrives_on(beat, 2)), -0.24).
weight(cadence, in(classical, arrives_on(beat, 2)), 0.51).
weight(cadence, arrives_on(beat, 3), -0.46).
weight(cadence, in(baroque, arrives_on(beat, 3)), -0.36).
weight(cadence, arrives_on(beat, 4), -0.52).
weight(cadence, in(classical, arrives_on(beat, 4)), -0.39).
weight(cadence, arrives_on(downbeat, 2), 0.49).
weight(cadence, in(baroque, arrives_on(downbeat, 2)), 0.18).
weight(cadence, arrives_on(downbeat, 3), -0.14).
weight(cadence, in(classical, arrives_on(downbeat, 3)), -0.15).
weight(cadence, in(romantic, arrives_on(downbeat, 3)), -0.23).
weight(cadence, in(baroque, arrives_on(downbeat, 4)), 0.35).
weight(cadence, in(classical, arrives_on(downbeat, 4)), -0.22).
weight(cadence, in(baroque, arrives_on(strong, 4)), -0.18).
weight(cadence, in(romantic, arrives_on(strong, 4)), 0.22).
weight(cadence, bass_moves(next_bar, below), 0.18).
weight(cadence, in(classical, bass_moves(next_bar, below)), -0.14).
weight(cadence, bass_moves(next_bar, far), -0.16).
weight(cadence, in(baroque, bass_moves(next_bar, far)), -0.22).
weight(cadence, in(classical, bass_moves(next_bar, same)), 0.22).
weight(cadence, bass_moves(next_bar, skip), -0.23).
weight(cadence, in(romantic, bass_moves(next_bar, skip)), -0.29).
weight(cadence, bass_moves(next_bar, step), -0.20).
weight(cadence, in(romantic, bass_moves(next_beat, below)), -0.23).
weight(cadence, in(classical, bass_moves(next_beat, same)), -0.42).
weight(cadence, bass_moves(next_beat, skip), -0.41).
weight(cadence, bass_moves(previous_beat, far), 0.08).
weight(cadence, in(classical, bass_moves(previous_beat, far)), 0.16).
weight(cadence, bass_moves(previous_beat, none), -0.16).
weight(cadence, bass_moves(previous_beat, same), -0.33).
weight(cadence, bass_moves(previous_beat, skip), 0.15).
weight(cadence, in(baroque, line_goes_on(bass, -1)), 0.24).
weight(cadence, line_goes_on(bass, -3), -0.26).
weight(cadence, line_goes_on(bass, -5), 0.16).
weight(cadence, line_goes_on(bass, 0), 0.32).
weight(cadence, line_goes_on(bass, 1), -0.29).
weight(cadence, line_goes_on(bass, 2), -0.42).
weight(cadence, line_goes_on(bass, 3), -0.20).
weight(cadence, line_goes_on(bass, 5), 0.24).
weight(cadence, line_goes_on(bass, none), 0.25).
weight(cadence, in(classical, line_goes_on(bass, none)), -0.10).
weight(cadence, in(romantic, line_goes_on(bass, none)), 0.30).
weight(cadence, line_goes_on(top, -1), -0.13).
weight(cadence, in(baroque, line_goes_on(top, -1)), -0.12).
weight(cadence, line_goes_on(top, -2), -0.14).
weight(cadence, in(baroque, line_goes_on(top, -4)), 0.30).
weight(cadence, line_goes_on(top, -5), 0.16).
weight(cadence, line_goes_on(top, 0), 0.11).
weight(cadence, line_goes_on(top, 1), -0.16).
weight(cadence, in(baroque, line_goes_on(top, 1)), -0.19).
weight(cadence, line_goes_on(top, 2), -0.39).
weight(cadence, line_goes_on(top, 3), -0.08).
weight(cadence, line_goes_on(top, none), 0.19).
weight(cadence, in(classical, line_goes_on(top, none)), 0.16).
weight(cadence, melody_moves(next_bar, below), -0.25).
weight(cadence, melody_moves(next_bar, far), 0.10).
weight(cadence, melody_moves(next_bar, same), -0.11).
weight(cadence, melody_moves(next_bar, step), -0.10).
weight(cadence, in(baroque, melody_moves(next_beat, below)), -0.20).
weight(cadence, in(classical, melody_moves(next_beat, below)), 0.18).
weight(cadence, melody_moves(next_beat, same), -0.15).
weight(cadence, in(baroque, melody_moves(next_beat, same)), -0.17).
weight(cadence, melody_moves(next_beat, skip), 0.20).
weight(cadence, melody_moves(next_beat, step), -0.28).
weight(cadence, melody_moves(previous_beat, below), -0.47).
weight(cadence, in(baroque, melody_moves(previous_beat, below)), -0.31).
weight(cadence, melody_moves(previous_beat, far), -0.13).
weight(cadence, melody_moves(previous_beat, none), -0.16).
weight(cadence, in(baroque, melody_moves(previous_beat, same)), -0.16).
weight(cadence, in(romantic, melody_moves(previous_beat, same)), 0.30).
weight(cadence, in(baroque, melody_moves(previous_beat, skip)), 0.13).
weight(cadence, melody_moves(previous_beat, step), 0.18).
weight(cadence, in(romantic, melody_moves(previous_beat, step)), -0.25).
weight(cadence, repeat(bar, begins), -0.23).
weight(cadence, repeat(bar, goes_on), -0.09).
weight(cadence, in(baroque, repeat(bar, goes_on)), -0.19).
weight(cadence, repeat(next_bar, begins), 0.07).
weight(cadence, repeat(next_bar, goes_on), -0.36).
weight(cadence, in(baroque, repeat(next_bar, goes_on)), -0.20).
weight(cadence, repeat(next_bar, no), -0.16).
weight(cadence, rhythm(bar, earlier_bar), -0.18).
weight(cadence, in(classical, rhythm(bar, earlier_bar)), -0.17).
weight(cadence, in(classical, rhythm(bar, first_downbeat)), -0.37).
weight(cadence, rhythm(bar, later_bar), -0.10).
weight(cadence, rhythm(bar, next_bar), -0.13).
weight(cadence, in(classical, rhythm(bar, next_bar)), 0.15).
weight(cadence, in(romantic, rhythm(bar, next_bar)), -0.28).
weight(cadence, rhythm(bar, previous_bar), -0.38).
weight(cadence, in(baroque, rhythm(bar, previous_bar)), -0.25).
weight(cadence, rhythm(next_bar, first_downbeat), 0.34).
weight(cadence, rhythm(next_bar, later_bar), 0.31).
weight(cadence, rhythm(next_bar, previous_bar), -0.30).
weight(cadence, thins_to(bar, 3), -0.10).
weight(cadence, in(baroque, thins_to(bar, 3)), -0.22).
weight(cadence, in(romantic, thins_to(bar, 4)), -0.16).
weight(cadence, thins_to(beat, 1), -0.22).
weight(cadence, in(classical, thins_to(beat, 1)), -0.19).
weight(cadence, in(romantic, thins_to(beat, 2)), 0.30).
weight(cadence, thins_to(beat, 3), -0.14).
weight(cadence, thins_to(beat, 4), -0.10).
weight(cadence, in(classical, thins_to(beat, 4)), 0.20).
weight(cadence, in(romantic, thins_to(beat, 4)), -0.28).
weight(cadence, thins_to(next_beat, 3), -0.26).
weight(cadence, thins_to(next_beat, 4), -0.48).
weight(cadence, in(romantic, thins_to(next_beat, 4)), -0.13).
weight(cadence, slackens(attacks, bars_after, more), -0.25).
weight(cadence, in(classical, slackens(attacks, bars_after, more)), -0.19).
weight(cadence, slackens(attacks, next_bar, far_more), -0.12).
weight(cadence, in(baroque, slackens(attacks, next_bar, far_more)), 0.30).
weight(cadence, in(romantic, slackens(attacks, next_bar, far_more)), -0.34).
weight(cadence, in(classical, slackens(attacks, next_bar, more)), -0.15).
weight(cadence, in(romantic, slackens(attacks, next_bar, rather_less)), -0.41).
weight(cadence, slackens(attacks, onward, far_more), 0.16).
weight(cadence, slackens(attacks, onward, more), -0.11).
weight(cadence, slackens(attacks, onward, same), -0.36).
weight(cadence, in(baroque, slackens(attacks, onward, same)), -0.12).
weight(cadence, slackens(attacks, rest_of_bar, far_less), 0.25).
weight(cadence, slackens(attacks, rest_of_bar, more), -0.20).
weight(cadence, slackens(attacks, rest_of_bar, rather_less), -0.11).
weight(cadence, in(romantic, slackens(attacks, rest_of_bar, rather_less)), -0.37).
weight(cadence, slackens(chords, bars_after, far_less), 0.12).
weight(cadence, slackens(chords, bars_after, far_more), -0.27).
weight(cadence, slackens(chords, bars_after, less), -0.14).
weight(cadence, slackens(chords, bars_after, more), -0.13).
weight(cadence, in(classical, slackens(chords, bars_after, same)), -0.15).
weight(cadence, in(baroque, slackens(chords, next_bar, far_more)), 0.17).
weight(cadence, slackens(chords, onward, far_less), 0.13).
weight(cadence, slackens(chords, onward, far_more), -0.58).
weight(cadence, in(baroque, slackens(chords, onward, rather_less)), 0.15).
weight(cadence, slackens(chords, onward, same), -0.27).
weight(cadence, in(baroque, slackens(chords, onward, same)), -0.21).
weight(cadence, slackens(chords, rest_of_bar, far_less), 0.17).
weight(cadence, slackens(chords, rest_of_bar, far_more), -0.23).
weight(cadence, in(baroque, slackens(chords, rest_of_bar, far_more)), -0.41).
weight(cadence, in(classical, slackens(chords, rest_of_bar, far_more)), 0.21).
weight(cadence, slackens(chords, rest_of_bar, less), 0.15).
weight(cadence, in(classical, slackens(chords, rest_of_bar, rather_less)), -0.19).
weight(cadence, slackens(chords, rest_of_bar, same), -0.11).
weight(cadence, in(baroque, slackens(chords, rest_of_bar, same)), -0.16).
weight(cadence, slackens(notes, bars_after, far_more), -0.08).
weight(cadence, slackens(notes, bars_after, less), -0.10).
weight(cadence, in(romantic, slackens(notes, bars_after, rather_less)), 0.30).
weight(cadence, in(classical, slackens(notes, bars_after, same)), -0.11).
weight(cadence, slackens(notes, next_bar, far_more), 0.16).
weight(cadence, slackens(notes, next_bar, less), -0.16).
weight(cadence, in(baroque, slackens(notes, next_bar, less)), -0.36).
weight(cadence, slackens(notes, next_bar, more), -0.12).
weight(cadence, in(baroque, slackens(notes, next_bar, more)), 0.27).
weight(cadence, in(romantic, slackens(notes, next_bar, more)), -0.26).
weight(cadence, slackens(notes, next_bar, rather_less), -0.07).
weight(cadence, slackens(notes, onward, far_less), -0.17).
weight(cadence, slackens(notes, onward, far_more), -0.16).
weight(cadence, in(classical, slackens(notes, onward, far_more)), -0.22).
weight(cadence, slackens(notes, onward, less), 0.14).
weight(cadence, in(classical, slackens(notes, onward, less)), 0.18).
weight(cadence, slackens(notes, onward, more), -0.30).
weight(cadence, slackens(notes, onward, rather_less), 0.12).
weight(cadence, in(baroque, slackens(notes, rest_of_bar, far_less)), 0.42).
weight(cadence, slackens(notes, rest_of_bar, far_more), -0.33).
weight(cadence, slackens(notes, rest_of_bar, less), 0.16).
weight(cadence, slackens(notes, rest_of_bar, more), -0.28).
weight(cadence, slackens(notes, rest_of_bar, rather_less), 0.19).
weight(cadence, slackens(notes, rest_of_bar, same), -0.30).
weight(cadence, slackens(parts, bars_after, rather_less), 0.14).
weight(cadence, slackens(parts, next_bar, far_more), -0.19).
weight(cadence, in(classical, slackens(parts, next_bar, less)), -0.21).
weight(cadence, slackens(parts, next_bar, rather_less), 0.27).
weight(cadence, slackens(parts, onward, far_more), -0.11).
weight(cadence, slackens(parts, onward, less), 0.15).
weight(cadence, slackens(parts, onward, more), -0.21).
weight(cadence, slackens(parts, onward, rather_less), 0.12).
weight(cadence, in(baroque, slackens(parts, onward, same)), -0.15).
weight(cadence, slackens(parts, rest_of_bar, far_more), -0.07).
weight(cadence, in(baroque, slackens(parts, rest_of_bar, far_more)), -0.23).
weight(cadence, slackens(parts, rest_of_bar, less), -0.15).
weight(cadence, in(classical, slackens(parts, rest_of_bar, rather_less)), -0.20).
weight(cadence, slackens(parts, rest_of_bar, same), -0.12).
weight(cadence, in(romantic, slackens(parts, rest_of_bar, same)), -0.23).

weight(cadence, phrase('DC', phrase_so_far, 9), 0.22).
weight(cadence, phrase('HC', phrase_so_far, 0), -0.17).
weight(cadence, phrase('HC', phrase_so_far, 1), -0.41).
weight(cadence, phrase('HC', phrase_so_far, 3), -0.24).
weight(cadence, phrase('HC', phrase_so_far, 4), 0.24).
weight(cadence, phrase('HC', phrase_so_far, 5), -0.12).
weight(cadence, phrase('HC', phrase_so_far, 7), 0.28).
weight(cadence, phrase('HC', phrase_to_come, 0), -0.32).
weight(cadence, phrase('HC', phrase_to_come, 1), -0.33).
weight(cadence, phrase('HC', phrase_to_come, 2), -0.09).
weight(cadence, phrase('HC', phrase_to_come, 3), -0.27).
weight(cadence, phrase('HC', phrase_to_come, 4), 0.25).
weight(cadence, phrase('HC', phrase_to_come, 7), 0.31).
weight(cadence, in(classical, phrase('HC', phrase_to_come, 7)), 0.35).
weight(cadence, phrase('IAC', phrase_so_far, 1), -0.11).
weight(cadence, phrase('IAC', phrase_so_far, 2), -0.13).
weight(cadence, phrase('IAC', phrase_so_far, 4), 0.18).
weight(cadence, phrase('IAC', phrase_so_far, 7), 0.17).
weight(cadence, phrase('IAC', phrase_to_come, 1), -0.17).
weight(cadence, phrase('IAC', phrase_to_come, 2), 0.20).
weight(cadence, phrase('IAC', phrase_to_come, 4), 0.07).
weight(cadence, phrase('PAC', phrase_so_far, 1), -0.29).
weight(cadence, phrase('PAC', phrase_so_far, 2), -0.09).
weight(cadence, phrase('PAC', phrase_so_far, 3), -0.17).
weight(cadence, phrase('PAC', phrase_so_far, 7), 0.41).
weight(cadence, phrase('PAC', phrase_to_come, 2), -0.13).
weight(cadence, phrase('PAC', phrase_to_come, 5), -0.13).
weight(cadence, phrase('PAC', phrase_to_come, 7), 0.09).
weight(cadence, phrase('PAC', phrase_to_come, 9), -0.09).

weight(cadence, neighbour('HC', earlier_chord, 'PAC'), -0.27).
weight(cadence, neighbour('HC', next_chord, 'PAC'), -0.39).
weight(cadence, neighbour('HC', previous_chord, 'PAC'), -0.21).
weight(cadence, neighbour('IAC', earlier_chord, 'PAC'), -0.19).
weight(cadence, neighbour('IAC', later_chord, 'PAC'), -0.32).
weight(cadence, neighbour('PAC', earlier_chord, 'PAC'), -0.29).

weight(cadence, answers('HC', last_cadence, 'HC', 4), 0.14).
weight(cadence, answers('HC', last_cadence, 'PAC', 3), -0.16).
weight(cadence, answers('HC', next_cadence, 'HC', 9), 0.14).
weight(cadence, answers('HC', next_cadence, 'PAC', 0), -0.23).
weight(cadence, answers('HC', next_cadence, 'PAC', 1), -0.15).
weight(cadence, answers('HC', next_cadence, 'PAC', 4), 0.26).
weight(cadence, answers('IAC', last_cadence, 'HC', 4), -0.20).
weight(cadence, answers('IAC', last_cadence, 'IAC', 5), 0.30).
weight(cadence, answers('IAC', last_cadence, 'IAC', 7), 0.23).
weight(cadence, answers('IAC', last_cadence, 'IAC', 9), 0.32).
weight(cadence, answers('IAC', last_cadence, 'PAC', 1), -0.17).
weight(cadence, answers('IAC', last_cadence, 'PAC', 2), -0.33).
weight(cadence, answers('IAC', next_cadence, 'HC', 1), -0.24).
weight(cadence, answers('IAC', next_cadence, 'IAC', 1), 0.21).
weight(cadence, answers('IAC', next_cadence, 'IAC', 2), 0.17).
weight(cadence, answers('IAC', next_cadence, 'IAC', 4), 0.21).
weight(cadence, answers('IAC', next_cadence, 'PAC', 3), -0.17).
weight(cadence, answers('IAC', next_cadence, 'PAC', 4), 0.17).
weight(cadence, answers('IAC', next_cadence, 'PAC', 5), -0.20).
weight(cadence, answers('IAC', next_cadence, 'PAC', 9), -0.08).
weight(cadence, answers('PAC', last_cadence, 'PAC', 2), -0.11).
weight(cadence, answers('PAC', last_cadence, 'PAC', 5), -0.16).
weight(cadence, answers('PAC', last_cadence, 'PAC', 7), 0.23).
weight(cadence, answers('PAC', last_cadence, 'PAC', 9), 0.27).
weight(cadence, answers('PAC', next_cadence, 'IAC', 2), -0.18).
weight(cadence, answers('PAC', next_cadence, 'PAC', 3), 0.19).
weight(cadence, answers('PAC', next_cadence, 'PAC', 7), 0.18).

weight(cadence, on_the_same_chord('HC', last_cadence, 1), -0.17).
weight(cadence, on_the_same_chord('HC', last_cadence, 7), 0.20).
weight(cadence, on_the_same_chord('HC', next_cadence, 1), -0.19).
weight(cadence, on_the_same_chord('HC', next_cadence, 2), -0.18).
weight(cadence, on_the_same_chord('PAC', last_cadence, 9), 0.21).
weight(cadence, on_the_same_chord('PAC', next_cadence, 7), 0.20).

weight(cadence, leads_to('IAC', major(2)), 0.17).
weight(cadence, leads_to('IAC', perfect(1)), -0.09).
weight(cadence, in(baroque, leads_to('IAC', perfect(1))), -0.16).
weight(cadence, in(classical, leads_to('IAC', perfect(5))), -0.24).
weight(cadence, leads_to('PAC', minor(3)), 0.25).
weight(cadence, leads_to('PAC', perfect(5)), -0.13).

weight(cadence, as_the_first_time, 0.58).

weight(cadence, cadence('DC'), 0.83).
weight(cadence, cadence('IAC'), -0.10).
weight(cadence, cadence('PAC'), -0.08).
weight(cadence, cadence('PC'), -0.62).

weight(cadence, in(baroque, melody('HC', beat, major(3))), 0.39).
weight(cadence, in(classical, melody('HC', beat, major(3))), -0.20).
weight(cadence, melody('HC', beat, perfect(1)), 0.25).
weight(cadence, melody('HC', beat, perfect(5)), 0.27).
weight(cadence, melody('HC', next_beat, major(3)), 0.21).
weight(cadence, melody('HC', next_beat, perfect(1)), 0.34).
weight(cadence, in(classical, melody('HC', next_beat, perfect(5))), 0.21).
weight(cadence, melody('HC', previous_step, perfect(1)), -0.21).
weight(cadence, in(classical, melody('HC', previous_step, perfect(5))), 0.24).
weight(cadence, in(baroque, melody('HC', start, perfect(1))), 0.41).
weight(cadence, melody('IAC', beat, major(3)), 0.37).
weight(cadence, in(baroque, melody('IAC', beat, minor(3))), 0.20).
weight(cadence, melody('IAC', beat, perfect(1)), -0.18).
weight(cadence, in(classical, melody('IAC', beat, perfect(1))), -0.21).
weight(cadence, in(romantic, melody('IAC', beat, perfect(1))), 0.30).
weight(cadence, melody('IAC', next_beat, major(3)), 0.12).
weight(cadence, in(classical, melody('IAC', next_beat, major(3))), 0.15).
weight(cadence, melody('IAC', next_beat, minor(3)), 0.24).
weight(cadence, melody('IAC', previous_step, minor(3)), 0.14).
weight(cadence, melody('IAC', start, perfect(1)), -0.11).
weight(cadence, in(romantic, melody('IAC', start, perfect(1))), 0.32).
weight(cadence, melody('PAC', beat, major(2)), 0.16).
weight(cadence, melody('PAC', beat, perfect(1)), 0.32).
weight(cadence, in(classical, melody('PAC', beat, perfect(1))), 0.24).
weight(cadence, in(romantic, melody('PAC', beat, perfect(1))), -0.23).
weight(cadence, melody('PAC', next_beat, perfect(1)), 0.35).
weight(cadence, in(baroque, melody('PAC', next_beat, perfect(1))), -0.31).
weight(cadence, in(romantic, melody('PAC', next_beat, perfect(1))), 0.32).
weight(cadence, melody('PAC', previous_step, major(7)), 0.30).
weight(cadence, in(classical, melody('PAC', previous_step, major(7))), 0.22).
weight(cadence, melody('PAC', previous_step, perfect(1)), 0.49).
weight(cadence, in(classical, melody('PAC', previous_step, perfect(1))), 0.32).
weight(cadence, melody('PAC', start, major(2)), 0.36).
weight(cadence, melody('PAC', start, major(7)), -0.18).
weight(cadence, melody('PAC', start, perfect(1)), 0.53).
weight(cadence, in(baroque, melody('PAC', start, perfect(1))), 0.24).
weight(cadence, in(classical, melody('PAC', start, perfect(1))), 0.16).
weight(cadence, in(romantic, melody('PAC', start, perfect(1))), -0.24).

weight(cadence, bass('HC', previous_step, major(2)), -0.22).
weight(cadence, bass('HC', previous_step, major(7)), 0.50).
weight(cadence, bass('HC', previous_step, minor(2)), 0.56).
weight(cadence, in(baroque, bass('HC', previous_step, minor(2))), 0.37).
weight(cadence, bass('HC', previous_step, minor(7)), -0.13).
weight(cadence, in(baroque, bass('HC', previous_step, minor(7))), -0.17).
weight(cadence, in(classical, bass('HC', previous_step, perfect(4))), -0.22).
weight(cadence, bass('HC', previous_step, perfect(5)), -0.20).
weight(cadence, in(romantic, bass('HC', previous_step, perfect(5))), 0.29).
weight(cadence, bass('IAC', previous_step, perfect(5)), 0.20).
weight(cadence, in(baroque, bass('IAC', previous_step, perfect(5))), 0.27).
weight(cadence, bass('PAC', earlier_chord, major(3)), -0.29).
weight(cadence, bass('PAC', earlier_chord, perfect(1)), -0.31).
weight(cadence, in(baroque, bass('PAC', earlier_chord, perfect(1))), 0.26).
weight(cadence, in(classical, bass('PAC', earlier_chord, perfect(1))), -0.32).
weight(cadence, bass('PAC', earlier_chord, perfect(4)), 0.57).
weight(cadence, in(classical, bass('PAC', earlier_chord, perfect(4))), 0.20).
weight(cadence, bass('PAC', start, perfect(1)), 0.27).

weight(cadence, prepared_by('IAC', major(2)), 0.22).
weight(cadence, in(baroque, prepared_by('IAC', major(2))), 0.12).
weight(cadence, prepared_by('IAC', perfect(1)), -0.17).
weight(cadence, prepared_by('IAC', perfect(4)), 0.27).
weight(cadence, in(classical, prepared_by('IAC', perfect(4))), 0.28).
weight(cadence, prepared_by('PAC', perfect(4)), -0.22).

weight(cadence, suspended_fourth('IAC'), 0.25).
weight(cadence, in(classical, suspended_fourth('IAC')), 0.15).
weight(cadence, suspended_fourth('PAC'), 0.15).
weight(cadence, in(baroque, suspended_fourth('PAC')), 0.48).

weight(cadence, bare_tonic('PAC'), 0.27).

weight(cadence, goes_on_to('PAC', perfect(4)), -0.13).
weight(cadence, in(baroque, goes_on_to('PAC', perfect(5))), -0.26).

weight(cadence, on_home_degree('HC', major(6)), -0.21).
weight(cadence, on_home_degree('HC', perfect(4)), -0.18).
weight(cadence, on_home_degree('HC', perfect(5)), 0.29).
weight(cadence, on_home_degree('PAC', minor(3)), 0.19).
weight(cadence, on_home_degree('PAC', perfect(1)), 0.13).
weight(cadence, in(baroque, on_home_degree('PAC', perfect(1))), -0.17).
weight(cadence, in(romantic, on_home_degree('PAC', perfect(1))), 0.33).
weight(cadence, on_home_degree('PAC', perfect(4)), -0.16).
weight(cadence, on_home_degree('PAC', perfect(5)), 0.34).

weight(cadence, comes_from('HC', major(2)), -0.23).
weight(cadence, comes_from('HC', major(3)), -0.23).
weight(cadence, comes_from('HC', major(7)), 0.20).
weight(cadence, comes_from('HC', minor(6)), 0.31).
weight(cadence, comes_from('HC', minor(7)), 0.28).
weight(cadence, in(baroque, comes_from('HC', minor(7))), 0.18).
weight(cadence, in(romantic, comes_from('HC', perfect(5))), 0.32).

weight(cadence, moves_on('HC', later_chord, major(3)), 0.06).
weight(cadence, in(classical, moves_on('HC', later_chord, major(3))), 0.32).
weight(cadence, moves_on('HC', later_chord, major(7)), -0.19).
weight(cadence, in(baroque, moves_on('HC', later_chord, minor(7))), 0.25).
weight(cadence, in(classical, moves_on('HC', later_chord, perfect(5))), 0.20).
weight(cadence, moves_on('HC', next_chord, augmented(4)), -0.30).
weight(cadence, moves_on('HC', next_chord, major(2)), -0.17).
weight(cadence, moves_on('HC', next_chord, minor(2)), 0.16).
weight(cadence, moves_on('HC', next_chord, minor(3)), 0.21).
weight(cadence, moves_on('HC', next_chord, minor(7)), -0.24).
weight(cadence, moves_on('IAC', later_chord, augmented(4)), -0.22).
weight(cadence, moves_on('IAC', later_chord, major(7)), -0.17).
weight(cadence, moves_on('IAC', later_chord, minor(7)), 0.36).
weight(cadence, in(baroque, moves_on('IAC', later_chord, minor(7))), 0.27).
weight(cadence, moves_on('IAC', later_chord, perfect(4)), 0.23).
weight(cadence, moves_on('IAC', later_chord, perfect(5)), -0.09).
weight(cadence, in(baroque, moves_on('IAC', later_chord, perfect(5))), -0.37).
weight(cadence, moves_on('IAC', next_chord, major(2)), -0.27).
weight(cadence, moves_on('IAC', next_chord, major(6)), 0.20).
weight(cadence, moves_on('IAC', next_chord, major(7)), -0.28).
weight(cadence, moves_on('IAC', next_chord, perfect(4)), -0.25).
weight(cadence, moves_on('IAC', next_chord, perfect(5)), -0.13).
weight(cadence, in(baroque, moves_on('IAC', next_chord, perfect(5))), -0.33).
weight(cadence, moves_on('PAC', later_chord, major(3)), 0.40).
weight(cadence, moves_on('PAC', later_chord, major(6)), -0.19).
weight(cadence, moves_on('PAC', later_chord, major(7)), -0.27).
weight(cadence, moves_on('PAC', later_chord, minor(3)), 0.35).
weight(cadence, moves_on('PAC', later_chord, minor(6)), -0.37).
weight(cadence, moves_on('PAC', later_chord, minor(7)), 0.15).
weight(cadence, in(baroque, moves_on('PAC', later_chord, perfect(1))), -0.17).
weight(cadence, in(classical, moves_on('PAC', later_chord, perfect(1))), 0.15).
weight(cadence, moves_on('PAC', later_chord, perfect(5)), -0.11).
weight(cadence, moves_on('PAC', next_chord, major(2)), -0.10).
weight(cadence, moves_on('PAC', next_chord, major(6)), -0.21).
weight(cadence, moves_on('PAC', next_chord, minor(3)), 0.21).
weight(cadence, moves_on('PAC', next_chord, perfect(1)), 0.19).
weight(cadence, moves_on('PAC', next_chord, perfect(4)), -0.13).
weight(cadence, in(baroque, moves_on('PAC', next_chord, perfect(5))), -0.26).

weight(cadence, form('HC', chord_end, dominant_seventh), -0.13).
weight(cadence, form('HC', chord_end, major), 0.25).
weight(cadence, form('HC', earlier_chord, cadential_six_four), -0.35).
weight(cadence, form('HC', earlier_chord, diminished), 0.43).
weight(cadence, form('HC', earlier_chord, major), -0.14).
weight(cadence, form('HC', earlier_chord, none), -0.22).
weight(cadence, form('HC', previous_chord, italian_sixth), 0.30).
weight(cadence, form('HC', previous_chord, major), -0.12).
weight(cadence, form('HC', previous_step, cadential_six_four), -0.13).
weight(cadence, form('HC', previous_step, dominant_seventh), 0.16).
weight(cadence, form('HC', previous_step, german_sixth), 0.21).
weight(cadence, form('HC', previous_step, italian_sixth), 0.41).
weight(cadence, in(classical, form('HC', previous_step, major)), -0.25).
weight(cadence, form('HC', step, dominant_seventh), -0.49).
weight(cadence, form('HC', step, major), 0.56).
weight(cadence, in(baroque, form('HC', step, major)), 0.15).
weight(cadence, form('IAC', chord_end, minor), -0.13).
weight(cadence, in(baroque, form('IAC', earlier_chord, diminished)), 0.33).
weight(cadence, form('IAC', earlier_chord, diminished_seventh), 0.29).
weight(cadence, form('IAC', earlier_chord, dominant_seventh), -0.18).
weight(cadence, form('IAC', earlier_chord, minor), -0.09).
weight(cadence, form('IAC', earlier_chord, minor_seventh), 0.23).
weight(cadence, form('IAC', previous_chord, dominant_seventh), 0.14).
weight(cadence, form('IAC', previous_chord, major), -0.18).
weight(cadence, in(classical, form('IAC', previous_chord, major)), -0.26).
weight(cadence, form('IAC', previous_step, diminished), -0.24).
weight(cadence, form('IAC', previous_step, major), 0.21).
weight(cadence, form('IAC', step, minor), -0.10).
weight(cadence, form('PAC', chord_end, dominant_seventh), -0.51).
weight(cadence, form('PAC', earlier_chord, diminished), -0.21).
weight(cadence, form('PAC', earlier_chord, dominant_seventh), -0.18).
weight(cadence, form('PAC', earlier_chord, german_sixth), 0.23).
weight(cadence, form('PAC', earlier_chord, major), -0.12).
weight(cadence, in(baroque, form('PAC', earlier_chord, major)), 0.24).
weight(cadence, in(classical, form('PAC', earlier_chord, major)), -0.15).
weight(cadence, form('PAC', earlier_chord, minor_seventh), 0.23).
weight(cadence, form('PAC', earlier_chord, none), -0.17).
weight(cadence, form('PAC', previous_chord, cadential_six_four), 0.17).
weight(cadence, in(classical, form('PAC', previous_chord, cadential_six_four)), 0.30).
weight(cadence, form('PAC', previous_chord, dominant_seventh), -0.33).
weight(cadence, form('PAC', previous_chord, major), -0.09).
weight(cadence, in(classical, form('PAC', previous_chord, major)), -0.29).
weight(cadence, in(classical, form('PAC', previous_step, major)), -0.22).

weight(cadence, position('HC', earlier_chord, none), -0.22).
weight(cadence, in(classical, position('HC', earlier_chord, root)), -0.10).
weight(cadence, position('HC', earlier_chord, third), 0.19).
weight(cadence, position('HC', next_chord, fifth), 0.26).
weight(cadence, position('HC', next_chord, root), -0.26).
weight(cadence, in(baroque, position('HC', next_chord, root)), -0.11).
weight(cadence, position('HC', previous_chord, fifth), -0.16).
weight(cadence, in(baroque, position('HC', previous_chord, root)), -0.28).
weight(cadence, position('HC', previous_step, root), -0.07).
weight(cadence, in(baroque, position('HC', previous_step, root)), -0.13).
weight(cadence, position('IAC', earlier_chord, fifth), -0.23).
weight(cadence, position('IAC', earlier_chord, root), -0.18).
weight(cadence, position('IAC', earlier_chord, seventh), 0.19).
weight(cadence, position('IAC', earlier_chord, third), 0.08).
weight(cadence, in(baroque, position('IAC', next_chord, root)), -0.19).
weight(cadence, position('IAC', next_chord, seventh), 0.12).
weight(cadence, position('IAC', next_chord, third), -0.08).
weight(cadence, in(classical, position('IAC', next_chord, third)), -0.14).
weight(cadence, position('IAC', previous_chord, fifth), 0.14).
weight(cadence, position('IAC', previous_chord, seventh), -0.17).
weight(cadence, position('IAC', previous_chord, third), -0.14).
weight(cadence, position('IAC', previous_step, root), 0.11).
weight(cadence, in(classical, position('IAC', previous_step, root)), 0.15).
weight(cadence, position('IAC', previous_step, third), -0.14).
weight(cadence, in(classical, position('IAC', previous_step, third)), -0.23).
weight(cadence, position('IAC', step, fifth), -0.33).
weight(cadence, position('IAC', step, root), 0.55).
weight(cadence, position('IAC', step, third), -0.51).
weight(cadence, position('PAC', earlier_chord, none), -0.17).
weight(cadence, position('PAC', earlier_chord, root), -0.19).
weight(cadence, in(romantic, position('PAC', earlier_chord, root)), -0.30).
weight(cadence, position('PAC', earlier_chord, third), 0.27).
weight(cadence, position('PAC', next_chord, fifth), -0.21).
weight(cadence, position('PAC', next_chord, none), 0.21).
weight(cadence, position('PAC', next_chord, root), -0.15).
weight(cadence, in(baroque, position('PAC', next_chord, third)), 0.26).
weight(cadence, in(classical, position('PAC', next_chord, third)), -0.24).
weight(cadence, position('PAC', previous_chord, fifth), -0.18).
weight(cadence, position('PAC', previous_chord, seventh), 0.46).
weight(cadence, position('PAC', previous_chord, third), -0.47).
weight(cadence, position('PAC', previous_step, fifth), -0.19).
weight(cadence, position('PAC', previous_step, root), 0.30).
weight(cadence, position('PAC', previous_step, third), -0.45).
weight(cadence, position('PAC', step, root), -0.08).

weight(cadence, lasts('HC', onward, 0), -0.30).
weight(cadence, in(classical, lasts('HC', previous_chord, 1)), -0.17).
weight(cadence, lasts('HC', previous_chord, 3), 0.09).
weight(cadence, in(classical, lasts('HC', previous_chord, 3)), 0.20).
weight(cadence, lasts('IAC', onward, 0), -0.22).
weight(cadence, lasts('IAC', onward, 1), 0.10).
weight(cadence, lasts('IAC', onward, 2), -0.14).
weight(cadence, in(baroque, lasts('IAC', onward, 5)), 0.27).
weight(cadence, lasts('IAC', previous_chord, 2), 0.08).
weight(cadence, in(classical, lasts('IAC', previous_chord, 2)), 0.27).
weight(cadence, lasts('IAC', previous_chord, 3), -0.20).

weight(cadence, thins_to('HC', next_beat, 4), -0.08).
weight(cadence, thins_to('HC', onward, 1), 0.06).
weight(cadence, thins_to('HC', onward, 3), -0.27).
weight(cadence, in(classical, thins_to('HC', onward, 3)), -0.21).
weight(cadence, thins_to('HC', onward, 4), -0.07).
weight(cadence, in(romantic, thins_to('HC', onward, 4)), -0.32).
weight(cadence, thins_to('IAC', next_beat, 2), -0.12).
weight(cadence, in(classical, thins_to('IAC', next_beat, 2)), -0.27).
weight(cadence, in(baroque, thins_to('IAC', onward, 1)), 0.24).
weight(cadence, in(classical, thins_to('IAC', onward, 1)), -0.27).
weight(cadence, in(baroque, thins_to('IAC', onward, 3)), -0.19).
weight(cadence, thins_to('IAC', onward, 4), -0.27).

weight(cadence, ends_with('HC', major(3)), -0.30).
weight(cadence, ends_with('HC', minor(7)), -0.34).
weight(cadence, ends_with('HC', perfect(1)), 0.08).
weight(cadence, in(baroque, ends_with('HC', perfect(1))), 0.15).
weight(cadence, in(baroque, ends_with('IAC', major(3))), -0.17).
weight(cadence, in(baroque, ends_with('PAC', major(3))), 0.25).
weight(cadence, ends_with('PAC', minor(3)), -0.17).
weight(cadence, ends_with('PAC', perfect(1)), 0.17).
weight(cadence, in(baroque, ends_with('PAC', perfect(1))), -0.19).
weight(cadence, ends_with('PAC', perfect(5)), -0.17).

weight(cadence, in(baroque, melody_settles('HC', beat, root)), 0.21).
weight(cadence, melody_settles('HC', next_beat, none), -0.29).
weight(cadence, melody_settles('HC', next_beat, third), 0.18).
weight(cadence, melody_settles('HC', onward, fifth), 0.42).
weight(cadence, in(classical, melody_settles('HC', onward, fifth)), 0.18).
weight(cadence, melody_settles('HC', onward, none), -0.19).
weight(cadence, in(baroque, melody_settles('HC', onward, root)), 0.11).
weight(cadence, melody_settles('HC', onward, seventh), -0.13).
weight(cadence, melody_settles('HC', onward, third), 0.17).
weight(cadence, melody_settles('HC', previous_beat, root), -0.24).
weight(cadence, melody_settles('HC', previous_beat, third), -0.15).
weight(cadence, in(baroque, melody_settles('HC', previous_beat, third)), 0.24).
weight(cadence, in(classical, melody_settles('HC', previous_beat, third)), -0.18).
weight(cadence, melody_settles('HC', previous_chord, fifth), -0.28).
weight(cadence, in(classical, melody_settles('HC', previous_chord, fifth)), -0.18).
weight(cadence, melody_settles('HC', previous_chord, none), 0.19).
weight(cadence, melody_settles('HC', previous_step, none), 0.15).
weight(cadence, melody_settles('HC', previous_step, root), -0.19).
weight(cadence, melody_settles('IAC', beat, root), -0.35).
weight(cadence, in(classical, melody_settles('IAC', beat, root)), -0.19).
weight(cadence, melody_settles('IAC', beat, third), 0.24).
weight(cadence, in(romantic, melody_settles('IAC', beat, third)), -0.18).
weight(cadence, melody_settles('IAC', next_beat, none), -0.29).
weight(cadence, melody_settles('IAC', next_beat, root), 0.25).
weight(cadence, in(baroque, melody_settles('IAC', next_beat, root)), 0.21).
weight(cadence, in(classical, melody_settles('IAC', next_beat, root)), -0.19).
weight(cadence, melody_settles('IAC', next_beat, seventh), -0.14).
weight(cadence, in(classical, melody_settles('IAC', next_beat, third)), 0.25).
weight(cadence, melody_settles('IAC', onward, root), -0.42).
weight(cadence, in(classical, melody_settles('IAC', onward, root)), -0.24).
weight(cadence, melody_settles('IAC', onward, third), 0.28).
weight(cadence, in(baroque, melody_settles('IAC', onward, third)), 0.29).
weight(cadence, in(romantic, melody_settles('IAC', onward, third)), -0.19).
weight(cadence, in(classical, melody_settles('IAC', previous_beat, fifth)), 0.33).
weight(cadence, melody_settles('IAC', previous_beat, third), -0.13).
weight(cadence, in(baroque, melody_settles('IAC', previous_chord, root)), -0.41).
weight(cadence, melody_settles('IAC', previous_chord, seventh), -0.23).
weight(cadence, melody_settles('IAC', previous_chord, third), -0.21).
weight(cadence, in(classical, melody_settles('IAC', previous_chord, third)), -0.20).
weight(cadence, melody_settles('IAC', previous_step, seventh), 0.25).
weight(cadence, melody_settles('PAC', beat, fifth), -0.27).
weight(cadence, melody_settles('PAC', beat, root), 0.08).
weight(cadence, in(baroque, melody_settles('PAC', beat, root)), 0.22).
weight(cadence, melody_settles('PAC', beat, third), -0.15).
weight(cadence, melody_settles('PAC', next_beat, fifth), -0.23).
weight(cadence, in(baroque, melody_settles('PAC', next_beat, fifth)), 0.29).
weight(cadence, in(baroque, melody_settles('PAC', next_beat, third)), -0.28).
weight(cadence, melody_settles('PAC', onward, fifth), -0.30).
weight(cadence, melody_settles('PAC', onward, root), 0.48).
weight(cadence, in(baroque, melody_settles('PAC', onward, root)), 0.24).
weight(cadence, melody_settles('PAC', onward, third), -0.35).
weight(cadence, melody_settles('PAC', previous_beat, fifth), 0.26).
weight(cadence, melody_settles('PAC', previous_beat, none), -0.29).
weight(cadence, in(baroque, melody_settles('PAC', previous_beat, root)), -0.22).
weight(cadence, melody_settles('PAC', previous_beat, third), -0.28).
weight(cadence, melody_settles('PAC', previous_chord, none), -0.26).
weight(cadence, melody_settles('PAC', previous_chord, root), 0.11).
weight(cadence, in(classical, melody_settles('PAC', previous_chord, root)), 0.15).
weight(cadence, in(classical, melody_settles('PAC', previous_chord, seventh)), -0.22).
weight(cadence, melody_settles('PAC', previous_chord, third), -0.15).
weight(cadence, in(baroque, melody_settles('PAC', previous_chord, third)), -0.19).
weight(cadence, melody_settles('PAC', previous_step, fifth), 0.19).
weight(cadence, melody_settles('PAC', previous_step, none), 0.38).
weight(cadence, melody_settles('PAC', previous_step, root), -0.42).
weight(cadence, melody_settles('PAC', previous_step, seventh), -0.12).

weight(cadence, melody_arrives('HC', fifth, -1), -0.23).
weight(cadence, melody_arrives('HC', fifth, -2), 0.28).
weight(cadence, in(classical, melody_arrives('HC', fifth, -2)), 0.26).
weight(cadence, melody_arrives('HC', fifth, -3), -0.17).
weight(cadence, in(classical, melody_arrives('HC', fifth, 2)), -0.40).
weight(cadence, melody_arrives('HC', fifth, 5), 0.25).
weight(cadence, melody_arrives('HC', none, 0), 0.30).
weight(cadence, melody_arrives('HC', root, -2), -0.26).
weight(cadence, melody_arrives('HC', root, -4), 0.27).
weight(cadence, melody_arrives('HC', root, 0), 0.44).
weight(cadence, melody_arrives('HC', root, 1), 0.19).
weight(cadence, melody_arrives('HC', root, 2), 0.25).
weight(cadence, melody_arrives('HC', third, -1), 0.57).
weight(cadence, in(classical, melody_arrives('HC', third, -1)), 0.24).
weight(cadence, melody_arrives('HC', third, 0), -0.21).
weight(cadence, melody_arrives('HC', third, none), -0.15).
weight(cadence, melody_arrives('IAC', fifth, 0), 0.42).
weight(cadence, in(classical, melody_arrives('IAC', fifth, 0)), 0.26).
weight(cadence, melody_arrives('IAC', fifth, none), -0.24).
weight(cadence, melody_arrives('IAC', none, 0), 0.20).
weight(cadence, melody_arrives('IAC', third, -2), -0.10).
weight(cadence, melody_arrives('IAC', third, -5), -0.25).
weight(cadence, melody_arrives('IAC', third, 1), 0.42).
weight(cadence, melody_arrives('IAC', third, 2), 0.18).
weight(cadence, in(baroque, melody_arrives('IAC', third, 2)), 0.33).
weight(cadence, melody_arrives('IAC', third, none), 0.13).
weight(cadence, in(classical, melody_arrives('IAC', third, none)), 0.29).
weight(cadence, melody_arrives('PAC', none, 2), -0.23).
weight(cadence, melody_arrives('PAC', root, -2), 0.25).
weight(cadence, melody_arrives('PAC', root, -5), -0.20).
weight(cadence, melody_arrives('PAC', root, 0), 0.24).
weight(cadence, melody_arrives('PAC', root, 1), 0.20).
weight(cadence, in(baroque, melody_arrives('PAC', root, 1)), 0.35).
weight(cadence, in(romantic, melody_arrives('PAC', root, 1)), -0.28).
weight(cadence, melody_arrives('PAC', root, none), -0.38).
weight(cadence, melody_arrives('PAC', third, -3), -0.25).
weight(cadence, melody_arrives('PAC', third, 2), -0.15).
weight(cadence, melody_arrives('PAC', third, none), -0.13).

weight(cadence, melody_leaves('HC', fifth, -2), -0.15).
weight(cadence, melody_leaves('HC', fifth, 0), -0.35).
weight(cadence, melody_leaves('HC', fifth, 1), 0.27).
weight(cadence, melody_leaves('HC', fifth, 2), 0.28).
weight(cadence, melody_leaves('HC', none, -1), 0.18).
weight(cadence, melody_leaves('HC', none, -2), 0.19).
weight(cadence, melody_leaves('HC', none, none), -0.31).
weight(cadence, melody_leaves('HC', root, 0), 0.11).
weight(cadence, melody_leaves('HC', root, 5), -0.26).
weight(cadence, melody_leaves('HC', root, none), 0.19).
weight(cadence, melody_leaves('HC', third, -1), 0.20).
weight(cadence, melody_leaves('HC', third, -2), -0.16).
weight(cadence, melody_leaves('HC', third, -4), 0.18).
weight(cadence, melody_leaves('HC', third, 1), -0.33).
weight(cadence, melody_leaves('IAC', fifth, -2), -0.18).
weight(cadence, melody_leaves('IAC', fifth, none), 0.21).
weight(cadence, melody_leaves('IAC', root, -5), -0.25).
weight(cadence, melody_leaves('IAC', root, 5), 0.23).
weight(cadence, melody_leaves('IAC', root, none), -0.16).
weight(cadence, melody_leaves('IAC', third, -1), -0.17).
weight(cadence, melody_leaves('IAC', third, -2), 0.07).
weight(cadence, melody_leaves('IAC', third, -3), 0.17).
weight(cadence, in(baroque, melody_leaves('IAC', third, -3)), 0.25).
weight(cadence, in(baroque, melody_leaves('IAC', third, -4)), 0.23).
weight(cadence, melody_leaves('IAC', third, 0), -0.14).
weight(cadence, melody_leaves('IAC', third, 1), -0.13).
weight(cadence, melody_leaves('IAC', third, 4), 0.23).
weight(cadence, melody_leaves('IAC', third, 5), -0.14).
weight(cadence, melody_leaves('PAC', root, -1), -0.62).
weight(cadence, in(baroque, melody_leaves('PAC', root, -1)), -0.30).
weight(cadence, melody_leaves('PAC', root, 0), 0.34).
weight(cadence, in(classical, melody_leaves('PAC', root, 0)), 0.32).
weight(cadence, melody_leaves('PAC', root, 2), -0.27).
weight(cadence, in(baroque, melody_leaves('PAC', root, 5)), 0.30).
weight(cadence, melody_leaves('PAC', root, none), 0.13).
weight(cadence, melody_leaves('PAC', third, -4), -0.26).

weight(cadence, bass_dwells('HC', bars_after, perfect(1), little), 0.09).
weight(cadence, bass_dwells('HC', bars_after, perfect(1), much), -0.11).
weight(cadence, in(baroque, bass_dwells('HC', bars_after, perfect(1), much)), -0.38).
weight(cadence, in(baroque, bass_dwells('HC', bars_after, perfect(1), none)), 0.45).
weight(cadence, bass_dwells('HC', bars_after, perfect(1), some), -0.06).
weight(cadence, in(baroque, bass_dwells('HC', bars_after, perfect(1), some)), -0.29).
weight(cadence, in(baroque, bass_dwells('HC', bars_after, perfect(4), little)), 0.21).
weight(cadence, in(classical, bass_dwells('HC', bars_after, perfect(4), little)), -0.18).
weight(cadence, bass_dwells('HC', bars_after, perfect(4), most), -0.21).
weight(cadence, in(baroque, bass_dwells('HC', bars_after, perfect(4), much)), -0.24).
weight(cadence, in(baroque, bass_dwells('HC', bars_after, perfect(4), none)), 0.37).
weight(cadence, in(classical, bass_dwells('HC', bars_after, perfect(4), some)), 0.19).
weight(cadence, bass_dwells('HC', bars_after, perfect(5), little), 0.23).
weight(cadence, bass_dwells('HC', bars_before, perfect(1), little), 0.18).
weight(cadence, bass_dwells('HC', bars_before, perfect(1), most), -0.19).
weight(cadence, bass_dwells('HC', bars_before, perfect(1), much), -0.27).
weight(cadence, in(classical, bass_dwells('HC', bars_before, perfect(1), none)), 0.40).
weight(cadence, bass_dwells('HC', bars_before, perfect(1), some), 0.15).
weight(cadence, in(baroque, bass_dwells('HC', bars_before, perfect(4), little)), -0.14).
weight(cadence, in(classical, bass_dwells('HC', bars_before, perfect(4), little)), 0.20).
weight(cadence, bass_dwells('HC', bars_before, perfect(4), most), -0.29).
weight(cadence, bass_dwells('HC', bars_before, perfect(4), much), 0.08).
weight(cadence, bass_dwells('HC', bars_before, perfect(4), none), -0.08).
weight(cadence, in(classical, bass_dwells('HC', bars_before, perfect(4), none)), -0.17).
weight(cadence, bass_dwells('HC', bars_before, perfect(5), little), 0.25).
weight(cadence, bass_dwells('HC', bars_before, perfect(5), much), -0.38).
weight(cadence, bass_dwells('HC', bars_before, perfect(5), none), 0.19).
weight(cadence, in(romantic, bass_dwells('HC', bars_before, perfect(5), none)), -0.30).
weight(cadence, bass_dwells('IAC', bars_after, perfect(1), most), -0.17).
weight(cadence, bass_dwells('IAC', bars_after, perfect(1), none), -0.09).
weight(cadence, bass_dwells('IAC', bars_after, perfect(4), much), -0.25).
weight(cadence, bass_dwells('IAC', bars_after, perfect(5), little), 0.16).
weight(cadence, bass_dwells('IAC', bars_after, perfect(5), most), -0.30).
weight(cadence, bass_dwells('IAC', bars_after, perfect(5), much), -0.16).
weight(cadence, bass_dwells('IAC', bars_after, perfect(5), none), 0.21).
weight(cadence, in(baroque, bass_dwells('IAC', bars_after, perfect(5), none)), 0.30).
weight(cadence, bass_dwells('IAC', bars_before, perfect(1), little), 0.09).
weight(cadence, bass_dwells('IAC', bars_before, perfect(1), most), -0.50).
weight(cadence, in(baroque, bass_dwells('IAC', bars_before, perfect(1), none)), -0.36).
weight(cadence, bass_dwells('IAC', bars_before, perfect(4), little), -0.17).
weight(cadence, bass_dwells('IAC', bars_before, perfect(4), none), -0.26).
weight(cadence, bass_dwells('IAC', bars_before, perfect(4), some), 0.09).
weight(cadence, bass_dwells('IAC', bars_before, perfect(5), much), -0.12).
weight(cadence, in(classical, bass_dwells('IAC', bars_before, perfect(5), much)), 0.18).
weight(cadence, in(romantic, bass_dwells('IAC', bars_before, perfect(5), much)), -0.26).
weight(cadence, bass_dwells('PAC', bars_after, perfect(1), little), -0.08).
weight(cadence, bass_dwells('PAC', bars_after, perfect(1), much), -0.11).
weight(cadence, bass_dwells('PAC', bars_after, perfect(4), some), -0.19).
weight(cadence, in(baroque, bass_dwells('PAC', bars_after, perfect(5), little)), 0.25).
weight(cadence, bass_dwells('PAC', bars_after, perfect(5), much), -0.22).
weight(cadence, bass_dwells('PAC', bars_after, perfect(5), none), 0.18).
weight(cadence, bass_dwells('PAC', bars_before, perfect(1), little), 0.15).
weight(cadence, bass_dwells('PAC', bars_before, perfect(1), much), -0.40).
weight(cadence, bass_dwells('PAC', bars_before, perfect(1), some), 0.19).
weight(cadence, bass_dwells('PAC', bars_before, perfect(4), none), -0.51).
weight(cadence, in(baroque, bass_dwells('PAC', bars_before, perfect(4), none)), -0.38).
weight(cadence, bass_dwells('PAC', bars_before, perfect(4), some), 0.32).
weight(cadence, bass_dwells('PAC', bars_before, perfect(5), some), -0.08).

weight(cadence, in(classical, half_close(bass_arrives_by(fifth))), -0.21).
weight(cadence, half_close(bass_note_lasts(beat)), -0.12).
weight(cadence, half_close(bass_note_lasts(long)), -0.17).
weight(cadence, half_close(bass_note_lasts(short)), 0.28).
weight(cadence, half_close(chord_lasts(0)), -0.30).
weight(cadence, half_close(end_within(17)), 0.32).
weight(cadence, half_close(end_within(3)), -0.19).
weight(cadence, half_close(end_within(5)), -0.14).
weight(cadence, half_close(end_within(9)), -0.18).
weight(cadence, half_close(in_bar(4)), 0.10).
weight(cadence, half_close(notes_struck(0)), -0.26).
weight(cadence, half_close(notes_struck(2)), 0.21).
weight(cadence, in(classical, half_close(notes_struck(2))), 0.16).
weight(cadence, half_close(opening_within(1)), -0.22).
weight(cadence, half_close(opening_within(2)), -0.23).
weight(cadence, half_close(opening_within(3)), 0.25).
weight(cadence, half_close(opening_within(9)), -0.10).
weight(cadence, half_close(top_note_lasts(beat)), 0.18).
weight(cadence, half_close(top_note_lasts(none)), -0.36).
weight(cadence, half_close(activity(bar, fair)), 0.15).
weight(cadence, half_close(activity(bar, high)), -0.33).
weight(cadence, half_close(activity(bar, low)), 0.25).
weight(cadence, half_close(activity(bar, usual)), -0.09).
weight(cadence, in(classical, half_close(activity(bar, usual))), -0.13).
weight(cadence, half_close(activity(beat, fair)), 0.14).
weight(cadence, half_close(activity(beat, high)), 0.12).
weight(cadence, in(baroque, half_close(activity(beat, low))), -0.29).
weight(cadence, half_close(activity(beat, usual)), -0.15).
weight(cadence, half_close(activity(next_bar, fair)), 0.10).
weight(cadence, half_close(activity(next_bar, low)), -0.15).
weight(cadence, half_close(activity(next_bar, usual)), -0.17).
weight(cadence, in(classical, half_close(activity(next_bar, usual))), -0.25).
weight(cadence, half_close(activity(next_beat, low)), -0.13).
weight(cadence, in(baroque, half_close(activity(next_beat, low))), -0.33).
weight(cadence, half_close(activity(next_beat, none)), 0.09).
weight(cadence, in(baroque, half_close(activity(next_beat, none))), 0.24).
weight(cadence, in(classical, half_close(activity(onward, low))), 0.44).
weight(cadence, half_close(activity(previous_bar, high)), 0.09).
weight(cadence, half_close(activity(previous_bar, low)), -0.21).
weight(cadence, half_close(activity(previous_beat, low)), -0.19).
weight(cadence, half_close(activity(previous_beat, usual)), 0.14).
weight(cadence, half_close(arrives_on(beat, 3)), -0.21).
weight(cadence, in(baroque, half_close(arrives_on(beat, 3))), -0.25).
weight(cadence, half_close(arrives_on(downbeat, 2)), 0.15).
weight(cadence, half_close(arrives_on(downbeat, 3)), 0.13).
weight(cadence, half_close(arrives_on(strong, 4)), -0.14).
weight(cadence, in(classical, half_close(bass_moves(next_bar, below))), 0.28).
weight(cadence, half_close(bass_moves(next_bar, same)), -0.20).
weight(cadence, half_close(bass_moves(next_bar, step)), -0.25).
weight(cadence, half_close(bass_moves(next_beat, below)), 0.24).
weight(cadence, in(baroque, half_close(bass_moves(next_beat, far))), -0.31).
weight(cadence, half_close(bass_moves(next_beat, same)), -0.13).
weight(cadence, half_close(bass_moves(next_beat, skip)), 0.49).
weight(cadence, half_close(bass_moves(next_beat, step)), -0.18).
weight(cadence, half_close(bass_moves(previous_beat, skip)), -0.18).
weight(cadence, in(classical, half_close(bass_moves(previous_beat, step))), 0.25).
weight(cadence, half_close(line_goes_on(bass, -2)), 0.14).
weight(cadence, half_close(line_goes_on(bass, -3)), -0.14).
weight(cadence, half_close(line_goes_on(bass, -4)), -0.48).
weight(cadence, in(baroque, half_close(line_goes_on(bass, -5))), -0.32).
weight(cadence, half_close(line_goes_on(bass, 1)), -0.20).
weight(cadence, half_close(line_goes_on(bass, 4)), 0.35).
weight(cadence, half_close(line_goes_on(bass, 5)), -0.15).
weight(cadence, half_close(line_goes_on(bass, none)), 0.28).
weight(cadence, half_close(line_goes_on(top, -1)), 0.33).
weight(cadence, half_close(line_goes_on(top, -3)), -0.25).
weight(cadence, half_close(line_goes_on(top, -5)), 0.13).
weight(cadence, half_close(line_goes_on(top, 5)), -0.09).
weight(cadence, in(classical, half_close(melody_moves(next_bar, below))), -0.14).
weight(cadence, half_close(melody_moves(next_bar, same)), 0.19).
weight(cadence, half_close(melody_moves(next_beat, below)), 0.17).
weight(cadence, in(baroque, half_close(melody_moves(next_beat, below))), -0.19).
weight(cadence, half_close(melody_moves(next_beat, skip)), -0.30).
weight(cadence, half_close(melody_moves(previous_beat, below)), 0.17).
weight(cadence, in(baroque, half_close(melody_moves(previous_beat, below))), 0.41).
weight(cadence, in(baroque, half_close(melody_moves(previous_beat, step))), -0.19).
weight(cadence, half_close(repeat(bar, begins)), -0.18).
weight(cadence, in(classical, half_close(repeat(bar, goes_on))), 0.25).
weight(cadence, half_close(repeat(next_bar, begins)), 0.25).
weight(cadence, half_close(repeat(next_bar, goes_on)), -0.14).
weight(cadence, half_close(rhythm(bar, earlier_bar)), 0.14).
weight(cadence, in(baroque, half_close(rhythm(bar, earlier_bar))), 0.19).
weight(cadence, in(classical, half_close(rhythm(bar, earlier_bar))), -0.16).
weight(cadence, half_close(rhythm(bar, later_bar)), -0.13).
weight(cadence, in(classical, half_close(rhythm(bar, later_bar))), -0.14).
weight(cadence, half_close(rhythm(next_bar, first_downbeat)), 0.17).
weight(cadence, half_close(thins_to(bar, 1)), 0.26).
weight(cadence, half_close(thins_to(bar, 2)), -0.22).
weight(cadence, half_close(thins_to(beat, 0)), -0.24).
weight(cadence, half_close(thins_to(next_beat, 4)), -0.08).
weight(cadence, half_close(slackens(attacks, bars_after, far_less)), 0.14).
weight(cadence, half_close(slackens(attacks, bars_after, far_more)), -0.27).
weight(cadence, half_close(slackens(attacks, bars_after, less)), -0.13).
weight(cadence, half_close(slackens(attacks, bars_after, more)), 0.14).
weight(cadence, half_close(slackens(attacks, bars_after, same)), -0.18).
weight(cadence, half_close(slackens(attacks, next_bar, far_less)), 0.30).
weight(cadence, half_close(slackens(attacks, next_bar, far_more)), -0.20).
weight(cadence, half_close(slackens(attacks, onward, far_more)), -0.18).
weight(cadence, half_close(slackens(attacks, onward, rather_less)), 0.25).
weight(cadence, half_close(slackens(attacks, onward, same)), 0.09).
weight(cadence, half_close(slackens(attacks, rest_of_bar, rather_less)), 0.21).
weight(cadence, half_close(slackens(chords, bars_after, less)), 0.27).
weight(cadence, half_close(slackens(chords, next_bar, far_more)), -0.16).
weight(cadence, in(baroque, half_close(slackens(chords, next_bar, far_more))), 0.21).
weight(cadence, in(classical, half_close(slackens(chords, next_bar, far_more))), -0.22).
weight(cadence, in(baroque, half_close(slackens(chords, next_bar, less))), -0.25).
weight(cadence, half_close(slackens(chords, next_bar, more)), -0.20).
weight(cadence, in(baroque, half_close(slackens(chords, next_bar, same))), -0.21).
weight(cadence, half_close(slackens(chords, onward, more)), -0.20).
weight(cadence, in(baroque, half_close(slackens(chords, onward, same))), -0.30).
weight(cadence, half_close(slackens(chords, rest_of_bar, more)), -0.22).
weight(cadence, half_close(slackens(chords, rest_of_bar, same)), 0.14).
weight(cadence, half_close(slackens(notes, bars_after, far_more)), -0.13).
weight(cadence, half_close(slackens(notes, bars_after, less)), -0.25).
weight(cadence, half_close(slackens(notes, bars_after, more)), 0.12).
weight(cadence, half_close(slackens(notes, next_bar, rather_less)), -0.09).
weight(cadence, in(baroque, half_close(slackens(notes, next_bar, same))), 0.13).
weight(cadence, in(baroque, half_close(slackens(notes, onward, far_more))), 0.34).
weight(cadence, in(classical, half_close(slackens(notes, onward, far_more))), -0.37).
weight(cadence, in(baroque, half_close(slackens(notes, onward, less))), -0.52).
weight(cadence, in(baroque, half_close(slackens(notes, onward, more))), 0.30).
weight(cadence, in(classical, half_close(slackens(notes, onward, more))), -0.21).
weight(cadence, in(baroque, half_close(slackens(notes, onward, rather_less))), -0.24).
weight(cadence, half_close(slackens(notes, rest_of_bar, far_less)), 0.23).
weight(cadence, half_close(slackens(notes, rest_of_bar, less)), -0.15).
weight(cadence, in(classical, half_close(slackens(notes, rest_of_bar, same))), -0.17).
weight(cadence, half_close(slackens(parts, bars_after, more)), -0.28).
weight(cadence, in(classical, half_close(slackens(parts, bars_after, rather_less))), -0.43).
weight(cadence, half_close(slackens(parts, next_bar, less)), 0.31).
weight(cadence, half_close(slackens(parts, rest_of_bar, more)), 0.15).
weight(cadence, half_close(slackens(parts, rest_of_bar, same)), -0.13).

weight(cadence, after_a_six_four(previous_beat, beat), 0.53).
weight(cadence, in(classical, after_a_six_four(previous_beat, beat)), 0.19).
weight(cadence, after_a_six_four(previous_beat, downbeat), -0.38).
weight(cadence, after_a_six_four(previous_beat, strong), -0.19).

weight(cadence, on_the_local_tonic, 0.57).

weight(cadence, leading_note_to_tonic, 0.44).
weight(cadence, in(baroque, leading_note_to_tonic), 0.17).

weight(cadence, dominant_lasts(1), -0.34).
weight(cadence, dominant_lasts(5), 0.12).

weight(confidence, sharpness, 0.50).
% checksum pyharm-a532fd8a34495b8f
