/*  Weights written by `pyharm fit` (format version 1) from 401 labelled pieces.

    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. Edit them freely.
*/
:- retractall(weight(_, _, _)).

weight(chord, missing(fifth, near), -0.79).
weight(chord, missing(fifth, previous_beat), -0.33).
weight(chord, missing(fifth, step), -0.19).
weight(chord, missing(root, near), -1.08).
weight(chord, missing(root, previous_beat), -0.17).
weight(chord, missing(root, step), -0.19).
weight(chord, missing(third, near), -0.73).
weight(chord, missing(third, previous_beat), -0.30).
weight(chord, missing(third, step), -0.22).

weight(chord, sixth_over_the_root, 0.32).

weight(chord, over_the_third(beat, five), -0.47).
weight(chord, over_the_third(beat, six), 0.23).
weight(chord, over_the_third(beat, six_five), 0.25).
weight(chord, over_the_third(start, six), 1.01).
weight(chord, over_the_third(start, six_five), 1.99).

weight(chord, in_place_of(fifth, below), 0.26).
weight(chord, in_place_of(root, below), 0.74).
weight(chord, in_place_of(third, below), -0.47).

weight(chord, complete(beat), 0.44).
weight(chord, complete(start), 0.52).

weight(chord, root_and(fifth), 0.97).
weight(chord, root_and(third), 0.51).

weight(chord, seventh_chord(dominant_seventh), 0.25).
weight(chord, seventh_chord(major_seventh), -0.47).

weight(chord, cadential_six_four(beat), 2.49).
weight(chord, cadential_six_four(downbeat), 2.35).
weight(chord, cadential_six_four(offbeat), 1.52).

weight(chord, in_the_bass(fifth, beat), -0.23).
weight(chord, in_the_bass(fifth, downbeat), -0.58).
weight(chord, in_the_bass(root, downbeat), 0.97).
weight(chord, in_the_bass(root, strong), 0.70).
weight(chord, in_the_bass(third, downbeat), 0.13).
weight(chord, in_the_bass(third, offbeat), -0.36).
weight(chord, in_the_bass(third, strong), 0.47).

weight(chord, bass_goes_to(diminished, minor(2)), 0.19).
weight(chord, bass_goes_to(diminished, perfect(4)), 0.27).
weight(chord, bass_goes_to(major, minor(2)), -0.18).
weight(chord, bass_goes_to(major, perfect(4)), 0.34).
weight(chord, bass_goes_to(minor, minor(2)), 0.48).
weight(chord, bass_goes_to(minor, perfect(1)), -0.06).
weight(chord, bass_goes_to(minor, perfect(4)), 0.21).

weight(chord, quality(augmented), -0.47).
weight(chord, quality(major), 0.37).

weight(chord, in_key(diatonic), 0.29).
weight(chord, in_key(foreign), -1.17).
weight(chord, in_key(related), -0.20).
weight(chord, in_key(tonic), 0.47).

weight(chord, numeral(major, '#ivo'), 0.07).
weight(chord, numeral(major, 'I'), 0.13).
weight(chord, numeral(major, 'II'), 0.32).
weight(chord, numeral(major, 'IV'), -0.07).
weight(chord, numeral(major, 'V'), 0.53).
weight(chord, numeral(major, 'VII'), 0.52).
weight(chord, numeral(major, bVII), -0.36).
weight(chord, numeral(major, ii), 0.35).
weight(chord, numeral(major, iii), -0.15).
weight(chord, numeral(major, iiio), -0.13).
weight(chord, numeral(major, iio), 0.58).
weight(chord, numeral(major, io), -0.95).
weight(chord, numeral(major, iv), 0.38).
weight(chord, numeral(major, v), -0.77).
weight(chord, numeral(major, vii), -0.40).
weight(chord, numeral(minor, '#iiio'), 0.25).
weight(chord, numeral(minor, '#ivo'), 0.58).
weight(chord, numeral(minor, 'I'), -0.67).
weight(chord, numeral(minor, 'II'), 0.21).
weight(chord, numeral(minor, 'III'), -0.15).
weight(chord, numeral(minor, 'V'), 0.58).
weight(chord, numeral(minor, 'VI'), -0.14).
weight(chord, numeral(minor, 'VII'), -0.17).
weight(chord, numeral(minor, bvii), -0.25).
weight(chord, numeral(minor, i), 0.53).
weight(chord, numeral(minor, ii), -0.17).
weight(chord, numeral(minor, iio), -0.12).
weight(chord, numeral(minor, iv), 0.15).
weight(chord, numeral(minor, ivo), -1.01).
weight(chord, numeral(minor, viio), 0.50).
weight(chord, numeral(minor, vio), 0.18).
weight(chord, numeral(minor, vo), -0.29).

weight(chord, in_home_key(foreign), -0.36).

weight(chord, degree_on(perfect(1), beat), 0.19).
weight(chord, degree_on(perfect(1), downbeat), 0.53).
weight(chord, degree_on(perfect(1), offbeat), -0.74).
weight(chord, degree_on(perfect(5), beat), 0.14).
weight(chord, degree_on(perfect(5), downbeat), 0.44).
weight(chord, degree_on(perfect(5), offbeat), -0.61).

weight(chord, degree_over(augmented(4), root), 1.32).
weight(chord, degree_over(major(2), root), -0.25).
weight(chord, degree_over(major(2), third), 0.17).
weight(chord, degree_over(major(3), fifth), 0.24).
weight(chord, degree_over(major(3), root), -0.61).
weight(chord, degree_over(major(3), third), -0.16).
weight(chord, degree_over(major(6), root), 0.29).
weight(chord, degree_over(major(6), third), -0.66).
weight(chord, degree_over(minor(3), fifth), -0.62).
weight(chord, degree_over(minor(3), third), -0.54).
weight(chord, degree_over(minor(6), third), -0.43).
weight(chord, degree_over(minor(7), root), -0.49).
weight(chord, degree_over(minor(7), third), -0.15).
weight(chord, degree_over(perfect(1), fifth), -0.15).
weight(chord, degree_over(perfect(1), third), 0.78).
weight(chord, degree_over(perfect(4), third), 0.26).
weight(chord, degree_over(perfect(5), fifth), -0.10).
weight(chord, degree_over(perfect(5), root), 0.24).
weight(chord, degree_over(perfect(5), third), 0.08).

weight(chord, root_rises(augmented(4)), -0.19).
weight(chord, root_rises(major(2)), -0.19).
weight(chord, root_rises(major(3)), -0.71).
weight(chord, root_rises(major(7)), -0.07).
weight(chord, root_rises(minor(2)), 0.15).
weight(chord, root_rises(minor(3)), -0.58).
weight(chord, root_rises(minor(6)), -0.39).
weight(chord, root_rises(minor(7)), -0.18).
weight(chord, root_rises(perfect(4)), 0.52).
weight(chord, root_rises(perfect(5)), -0.47).

weight(chord, progression(augmented, perfect(4), major), 1.65).
weight(chord, progression(diminished, augmented(4), major), -0.58).
weight(chord, progression(diminished, major(6), diminished), 0.84).
weight(chord, progression(diminished, minor(2), major), 0.59).
weight(chord, progression(diminished, minor(2), minor), 1.83).
weight(chord, progression(diminished, minor(6), major), 0.43).
weight(chord, progression(diminished, perfect(4), major), 0.83).
weight(chord, progression(major, augmented(4), diminished), 0.75).
weight(chord, progression(major, major(2), diminished), -0.95).
weight(chord, progression(major, major(3), diminished), 0.22).
weight(chord, progression(major, major(3), major), -0.70).
weight(chord, progression(major, major(6), diminished), -0.65).
weight(chord, progression(major, major(6), major), -0.69).
weight(chord, progression(major, major(6), minor), 0.63).
weight(chord, progression(major, major(7), major), -0.63).
weight(chord, progression(major, minor(6), major), -0.90).
weight(chord, progression(major, minor(7), major), -0.34).
weight(chord, progression(major, perfect(1), minor), 0.64).
weight(chord, progression(major, perfect(4), major), 0.97).
weight(chord, progression(major, perfect(4), minor), 1.17).
weight(chord, progression(major, perfect(5), diminished), -0.76).
weight(chord, progression(major, perfect(5), major), 0.28).
weight(chord, progression(major, perfect(5), minor), -1.09).
weight(chord, progression(minor, major(2), diminished), 0.33).
weight(chord, progression(minor, major(2), major), 0.64).
weight(chord, progression(minor, major(2), minor), -0.66).
weight(chord, progression(minor, major(6), diminished), 0.57).
weight(chord, progression(minor, major(7), diminished), 0.31).
weight(chord, progression(minor, minor(6), major), 1.11).
weight(chord, progression(minor, minor(7), major), -0.87).
weight(chord, progression(minor, minor(7), minor), 0.39).
weight(chord, progression(minor, perfect(5), major), 0.47).
weight(chord, progression(minor, perfect(5), minor), 0.48).

weight(chord, change_on(beat), -1.28).
weight(chord, change_on(downbeat), 0.44).
weight(chord, change_on(offbeat), -1.56).

weight(chord, change_by_pace(beat, 1), -1.49).
weight(chord, change_by_pace(beat, 2), -0.56).
weight(chord, change_by_pace(beat, 3), -0.28).
weight(chord, change_by_pace(beat, 4), 1.05).
weight(chord, change_by_pace(downbeat, 3), 0.76).
weight(chord, change_by_pace(offbeat, 1), -1.80).
weight(chord, change_by_pace(offbeat, 2), -0.99).
weight(chord, change_by_pace(offbeat, 3), -0.65).
weight(chord, change_by_pace(offbeat, 4), 0.25).

weight(chord, change_by_unit(beat, crotchet), -0.73).
weight(chord, change_by_unit(beat, dotted), 0.28).
weight(chord, change_by_unit(beat, quaver), -2.42).
weight(chord, change_by_unit(offbeat, crotchet), -0.71).
weight(chord, change_by_unit(offbeat, dotted), -0.54).
weight(chord, change_by_unit(offbeat, minim), 0.37).
weight(chord, change_by_unit(offbeat, quaver), -3.41).

weight(chord, change_with_bass(fifth), -0.09).
weight(chord, change_with_bass(held), -0.63).
weight(chord, change_with_bass(same), -0.90).
weight(chord, change_with_bass(step), -0.30).
weight(chord, change_with_bass(third), -0.49).

weight(chord, change_with_bass_length(beat), -0.12).
weight(chord, change_with_bass_length(none), -0.63).
weight(chord, change_with_bass_length(short), -0.40).
weight(chord, change_with_bass_length(step), -0.30).

weight(chord, change_with_notes_struck(0), -4.56).
weight(chord, change_with_notes_struck(1), -1.92).
weight(chord, change_with_notes_struck(3), 0.84).

weight(chord, change_with_new_notes(0), -0.62).
weight(chord, change_with_new_notes(1), -0.51).
weight(chord, change_with_new_notes(2), -0.84).

weight(chord, change_by_habit(always), 0.40).
weight(chord, change_by_habit(never), -1.33).
weight(chord, change_by_habit(often), 0.44).
weight(chord, change_by_habit(seldom), -0.77).
weight(chord, change_by_habit(sometimes), -0.14).

weight(chord, chord_tone(fifth), 0.19).
weight(chord, chord_tone(outside), -0.34).
weight(chord, chord_tone(root), 0.19).
weight(chord, chord_tone(seventh), -0.20).
weight(chord, chord_tone(third), 0.22).
weight(chord, chord_tone(diminished, major(3)), 0.54).
weight(chord, chord_tone(diminished, minor(2)), 0.47).
weight(chord, chord_tone(diminished, minor(6)), -0.14).
weight(chord, chord_tone(major, major(2)), 0.31).
weight(chord, chord_tone(major, major(3)), 0.07).
weight(chord, chord_tone(major, minor(3)), -0.82).
weight(chord, chord_tone(major, perfect(4)), 0.48).
weight(chord, chord_tone(minor, major(2)), 0.37).
weight(chord, chord_tone(minor, major(3)), -1.38).
weight(chord, chord_tone(minor, major(6)), -0.60).
weight(chord, chord_tone(minor, minor(6)), -0.24).

weight(chord, long_sounding(fifth), 0.31).
weight(chord, long_sounding(outside), -1.01).
weight(chord, long_sounding(root), 0.67).
weight(chord, long_sounding(seventh), -0.59).
weight(chord, long_sounding(third), 0.39).
weight(chord, long_sounding(major, major(3)), 0.51).
weight(chord, long_sounding(major, major(7)), -0.54).
weight(chord, long_sounding(major, perfect(1)), 0.16).
weight(chord, long_sounding(minor, major(6)), -0.99).
weight(chord, long_sounding(minor, minor(6)), -0.23).

weight(chord, at_the_start(fifth), 0.35).
weight(chord, at_the_start(outside), -0.27).
weight(chord, at_the_start(diminished, minor(3)), -0.25).
weight(chord, at_the_start(major, major(2)), 0.31).
weight(chord, at_the_start(minor, minor(6)), -0.07).
weight(chord, at_the_start(minor, perfect(4)), 0.28).

weight(chord, on_the_beat(fifth), 0.38).
weight(chord, on_the_beat(outside), -0.68).
weight(chord, on_the_beat(root), 0.68).
weight(chord, on_the_beat(seventh), -0.82).
weight(chord, on_the_beat(third), 0.07).
weight(chord, on_the_beat(diminished, minor(6)), -0.93).
weight(chord, on_the_beat(major, major(3)), 0.40).
weight(chord, on_the_beat(major, minor(7)), 0.34).
weight(chord, on_the_beat(minor, minor(3)), 0.21).
weight(chord, on_the_beat(minor, minor(6)), -0.79).
weight(chord, on_the_beat(minor, minor(7)), -0.49).
weight(chord, on_the_beat(minor, perfect(4)), 0.67).

weight(chord, on_the_downbeat(outside), -0.36).
weight(chord, on_the_downbeat(third), 0.45).
weight(chord, on_the_downbeat(major, minor(7)), 0.53).

weight(chord, off_the_beat(outside), 0.44).
weight(chord, off_the_beat(root), -0.44).
weight(chord, off_the_beat(seventh), 0.55).
weight(chord, off_the_beat(third), -0.29).
weight(chord, off_the_beat(major, perfect(5)), -0.37).

weight(chord, held_over(fifth), -0.40).
weight(chord, held_over(outside), 0.95).
weight(chord, held_over(root), -0.35).
weight(chord, held_over(seventh), 0.25).
weight(chord, held_over(third), -0.27).
weight(chord, held_over(major, major(2)), 0.50).

weight(chord, held_on(outside), -0.44).
weight(chord, held_on(major, perfect(5)), 0.29).
weight(chord, held_on(minor, perfect(1)), 0.36).

weight(chord, short_note(outside), -0.52).
weight(chord, short_note(diminished, perfect(1)), -0.17).
weight(chord, short_note(major, perfect(1)), 0.09).

weight(chord, stressed_note(outside), -0.34).
weight(chord, stressed_note(seventh), -0.22).
weight(chord, stressed_note(minor, minor(3)), 0.15).
weight(chord, stressed_note(minor, minor(7)), -0.12).

weight(chord, top_voice(root), 0.24).
weight(chord, top_voice(seventh), -0.32).
weight(chord, top_voice(third), 0.12).
weight(chord, top_voice(diminished, augmented(4)), -0.39).
weight(chord, top_voice(minor, perfect(1)), 0.19).

weight(chord, unaccompanied(root), 0.17).
weight(chord, unaccompanied(third), 0.10).
weight(chord, unaccompanied(major, major(2)), 0.59).

weight(chord, in_two_parts(root), -0.11).
weight(chord, in_two_parts(seventh), 0.49).
weight(chord, in_two_parts(third), 0.26).
weight(chord, in_two_parts(major, perfect(5)), 0.11).

weight(chord, line_on_the_beat(fifth), -0.41).
weight(chord, line_on_the_beat(third), 0.08).

weight(chord, in_slow_beats(fifth), 0.09).
weight(chord, in_slow_beats(outside), -0.35).
weight(chord, in_slow_beats(seventh), -0.41).
weight(chord, in_slow_beats(third), 0.25).
weight(chord, in_slow_beats(diminished, minor(2)), 0.53).
weight(chord, in_slow_beats(diminished, perfect(1)), -0.45).

weight(chord, bass(fifth), -0.22).
weight(chord, bass(root), 0.18).
weight(chord, bass(seventh), -0.11).
weight(chord, bass(third), 0.07).
weight(chord, bass(diminished, augmented(4)), 0.09).
weight(chord, bass(diminished, perfect(1)), -0.19).
weight(chord, bass(major, perfect(1)), 0.19).
weight(chord, bass(minor, perfect(1)), 0.32).
weight(chord, bass(minor, perfect(5)), -0.20).

weight(chord, bass_on_the_beat(fifth), -0.16).
weight(chord, bass_on_the_beat(outside), -0.17).
weight(chord, bass_on_the_beat(root), 0.32).
weight(chord, bass_on_the_beat(seventh), -0.09).
weight(chord, bass_on_the_beat(third), 0.38).
weight(chord, bass_on_the_beat(major, major(6)), -0.89).
weight(chord, bass_on_the_beat(major, perfect(1)), 0.68).

weight(chord, lowest_in_the_beat(fifth), -0.15).
weight(chord, lowest_in_the_beat(outside), -0.42).
weight(chord, lowest_in_the_beat(root), 0.30).
weight(chord, lowest_in_the_beat(seventh), -0.32).
weight(chord, lowest_in_the_beat(third), 0.46).
weight(chord, lowest_in_the_beat(diminished, augmented(4)), 0.34).
weight(chord, lowest_in_the_beat(major, major(3)), -0.21).
weight(chord, lowest_in_the_beat(major, major(6)), -0.43).
weight(chord, lowest_in_the_beat(minor, minor(3)), 0.37).
weight(chord, lowest_in_the_beat(minor, perfect(1)), 0.09).
weight(chord, lowest_in_the_beat(minor, perfect(5)), -0.13).

weight(chord, lowest_nearby(fifth), -0.13).
weight(chord, lowest_nearby(third), 0.29).
weight(chord, lowest_nearby(diminished, minor(3)), 0.32).
weight(chord, lowest_nearby(major, perfect(4)), 0.52).
weight(chord, lowest_nearby(minor, perfect(5)), -0.55).

weight(chord, bass_leaps_away(root), 0.34).
weight(chord, bass_leaps_away(seventh), -0.46).
weight(chord, bass_leaps_away(third), -0.31).
weight(chord, bass_leaps_away(major, perfect(1)), 0.19).

weight(chord, bass_leaps_in(outside), -0.69).
weight(chord, bass_leaps_in(root), 0.22).

weight(chord, passing_bass(outside), -0.60).
weight(chord, passing_bass(third), 0.52).
weight(chord, passing_bass(major, perfect(5)), 0.52).

weight(chord, suspended_bass(root), -0.97).
weight(chord, suspended_bass(seventh), 0.34).

weight(chord, pedal(fifth), -0.28).
weight(chord, pedal(outside), 0.76).
weight(chord, pedal(root), -0.18).
weight(chord, pedal(third), 0.09).

weight(chord, fourth_above_the_bass(fifth), -0.33).
weight(chord, fourth_above_the_bass(root), -1.03).
weight(chord, fourth_above_the_bass(seventh), 0.28).
weight(chord, fourth_above_the_bass(third), 0.62).

weight(chord, sixth_above_the_bass(outside), -0.24).
weight(chord, sixth_above_the_bass(root), 0.18).
weight(chord, sixth_above_the_bass(seventh), 0.38).

weight(chord, passing_note(seventh), -0.50).
weight(chord, passing_note(third), 0.12).
weight(chord, passing_note(major, major(6)), 0.30).
weight(chord, passing_note(major, minor(7)), -0.47).

weight(chord, neighbour(outside), -0.26).
weight(chord, neighbour(root), 0.38).
weight(chord, neighbour(seventh), -0.06).
weight(chord, neighbour(major, minor(7)), -0.41).

weight(chord, suspension(outside), 0.42).
weight(chord, suspension(seventh), -0.63).

weight(chord, restruck_suspension(outside), 1.33).
weight(chord, restruck_suspension(third), -0.52).

weight(chord, dissonant_suspension(outside), 0.82).

weight(chord, anticipation(outside), -0.24).
weight(chord, anticipation(root), 0.55).

weight(chord, appoggiatura(fifth), 0.09).
weight(chord, appoggiatura(outside), 0.11).
weight(chord, appoggiatura(root), -0.13).
weight(chord, appoggiatura(major, perfect(5)), 0.14).

weight(chord, resolution(fifth), 0.29).
weight(chord, resolution(outside), -0.09).
weight(chord, resolution(seventh), -0.21).
weight(chord, resolution(third), 0.10).
weight(chord, resolution(minor, minor(3)), 0.22).

weight(chord, dissonant_note(fifth), -0.78).
weight(chord, dissonant_note(root), 0.29).
weight(chord, dissonant_note(seventh), 0.39).
weight(chord, dissonant_note(diminished, minor(2)), 0.52).
weight(chord, dissonant_note(major, major(7)), -0.28).
weight(chord, dissonant_note(major, perfect(4)), -0.38).
weight(chord, dissonant_note(minor, major(2)), 0.39).

weight(chord, leaps_away(outside), -0.73).
weight(chord, leaps_away(root), 0.58).
weight(chord, leaps_away(seventh), -0.45).
weight(chord, leaps_away(major, minor(6)), 0.77).
weight(chord, leaps_away(major, perfect(1)), 0.13).
weight(chord, leaps_away(major, perfect(5)), -0.15).
weight(chord, leaps_away(minor, perfect(1)), 0.10).

weight(chord, leaps_in(outside), -0.25).
weight(chord, leaps_in(root), 0.23).
weight(chord, leaps_in(seventh), -0.38).
weight(chord, leaps_in(diminished, minor(3)), 0.27).
weight(chord, leaps_in(diminished, minor(6)), -1.48).
weight(chord, leaps_in(major, major(6)), -0.25).
weight(chord, leaps_in(major, perfect(4)), 0.17).
weight(chord, leaps_in(minor, minor(6)), -1.15).

weight(chord, arpeggio(outside), 0.36).
weight(chord, arpeggio(root), -0.32).
weight(chord, arpeggio(seventh), 0.26).
weight(chord, arpeggio(major, perfect(4)), 0.56).

weight(chord, line_leaps(outside), -0.76).
weight(chord, line_leaps(root), 0.19).
weight(chord, line_leaps(major, major(3)), 0.34).
weight(chord, line_leaps(major, minor(7)), 0.76).

weight(chord, rises_a_semitone(outside), 0.46).
weight(chord, rises_a_semitone(diminished, major(6)), -1.98).
weight(chord, rises_a_semitone(diminished, perfect(1)), 0.35).
weight(chord, rises_a_semitone(major, major(7)), 0.53).
weight(chord, rises_a_semitone(minor, major(7)), 0.40).
weight(chord, rises_a_semitone(minor, perfect(1)), -0.54).

weight(chord, falls_a_step(seventh), 1.04).
weight(chord, falls_a_step(third), -0.10).
weight(chord, falls_a_step(diminished, major(6)), 1.17).
weight(chord, falls_a_step(diminished, perfect(1)), -0.18).

weight(chord, ends_a_line(outside), -0.51).
weight(chord, ends_a_line(root), 0.37).
weight(chord, ends_a_line(major, minor(7)), 0.49).
weight(chord, ends_a_line(minor, minor(3)), -0.18).

weight(chord, just_before(fifth), 0.19).
weight(chord, just_before(outside), -0.16).
weight(chord, just_before(seventh), 0.27).
weight(chord, just_before(diminished, major(6)), 0.38).
weight(chord, just_before(diminished, minor(2)), 0.34).
weight(chord, just_before(major, perfect(4)), 0.44).
weight(chord, just_before(minor, major(2)), 0.66).
weight(chord, just_before(minor, major(7)), 0.81).
weight(chord, just_before(minor, minor(2)), -0.41).
weight(chord, just_before(minor, minor(6)), -0.35).
weight(chord, just_before(minor, minor(7)), -0.10).

weight(chord, just_after(outside), 0.37).
weight(chord, just_after(root), -0.26).
weight(chord, just_after(seventh), 0.31).
weight(chord, just_after(third), -0.09).
weight(chord, just_after(diminished, perfect(4)), 0.37).
weight(chord, just_after(major, major(7)), -0.09).
weight(chord, just_after(major, minor(7)), 0.27).
weight(chord, just_after(major, perfect(4)), 0.19).

weight(chord, later_in_the_beat(fifth), 0.11).
weight(chord, later_in_the_beat(outside), -0.69).
weight(chord, later_in_the_beat(root), 0.35).
weight(chord, later_in_the_beat(seventh), -0.12).
weight(chord, later_in_the_beat(major, major(6)), 0.46).
weight(chord, later_in_the_beat(minor, perfect(5)), 0.43).

weight(chord, soon_after(outside), -0.27).
weight(chord, soon_after(third), 0.11).
weight(chord, soon_after(diminished, major(6)), 0.26).
weight(chord, soon_after(diminished, major(7)), -0.68).
weight(chord, soon_after(diminished, perfect(4)), 0.10).
weight(chord, soon_after(diminished, perfect(5)), -0.92).
weight(chord, soon_after(major, major(2)), -0.49).
weight(chord, soon_after(major, major(7)), -0.25).
weight(chord, soon_after(major, minor(3)), -0.41).
weight(chord, soon_after(minor, perfect(4)), 0.16).

weight(chord, shortly_before(outside), -0.15).
weight(chord, shortly_before(root), 0.15).
weight(chord, shortly_before(seventh), 0.08).
weight(chord, shortly_before(third), -0.12).
weight(chord, shortly_before(diminished, minor(2)), 0.46).
weight(chord, shortly_before(diminished, perfect(1)), -0.25).
weight(chord, shortly_before(major, major(6)), -0.32).
weight(chord, shortly_before(major, minor(7)), 0.27).
weight(chord, shortly_before(major, perfect(4)), 0.29).
weight(chord, shortly_before(minor, major(2)), 0.10).
weight(chord, shortly_before(minor, major(7)), 0.59).
weight(chord, shortly_before(minor, minor(2)), -0.35).
weight(chord, shortly_before(minor, minor(7)), -0.29).
weight(chord, shortly_before(minor, perfect(4)), 0.28).

weight(chord, bass_before(outside), -0.63).
weight(chord, bass_before(root), 0.49).
weight(chord, bass_before(diminished, minor(2)), 0.64).
weight(chord, bass_before(diminished, minor(3)), 0.46).

weight(chord, bass_after(outside), 0.48).
weight(chord, bass_after(root), 0.12).
weight(chord, bass_after(third), -0.54).
weight(chord, bass_after(major, perfect(1)), 0.29).

weight(chord, bass_a_beat_later(outside), 0.29).
weight(chord, bass_a_beat_later(root), -0.21).

weight(chord, in_quick_beats(root), -0.31).
weight(chord, in_quick_beats(seventh), 0.20).
weight(chord, in_quick_beats(major, minor(7)), -0.35).
weight(chord, in_quick_beats(major, perfect(4)), -0.67).

weight(chord, in_the_passage(fifth), 0.64).
weight(chord, in_the_passage(outside), -0.48).
weight(chord, in_the_passage(third), -0.14).
weight(chord, in_the_passage(diminished, minor(2)), 0.25).
weight(chord, in_the_passage(diminished, perfect(4)), 0.42).
weight(chord, in_the_passage(major, minor(3)), -1.17).
weight(chord, in_the_passage(major, perfect(4)), 0.88).
weight(chord, in_the_passage(minor, major(2)), 0.39).
weight(chord, in_the_passage(minor, perfect(4)), 0.43).

weight(home, in_the_piece(fifth), 0.32).
weight(home, in_the_piece(outside), -3.03).
weight(home, in_the_piece(root), 0.53).
weight(home, in_the_piece(scale), 1.00).
weight(home, in_the_piece(third), 1.07).
weight(home, in_the_piece(major, major(3)), 0.86).
weight(home, in_the_piece(major, major(7)), 0.89).
weight(home, in_the_piece(major, minor(3)), -0.76).
weight(home, in_the_piece(major, minor(7)), -1.11).
weight(home, in_the_piece(major, perfect(4)), -0.93).
weight(home, in_the_piece(minor, perfect(1)), 0.41).

weight(home, in_the_bass(fifth), 0.31).
weight(home, in_the_bass(outside), -1.16).
weight(home, in_the_bass(root), 0.21).
weight(home, in_the_bass(scale), 0.31).

weight(home, in_the_opening(fifth), 0.63).
weight(home, in_the_opening(outside), -3.58).
weight(home, in_the_opening(root), 0.69).
weight(home, in_the_opening(scale), 0.19).
weight(home, in_the_opening(third), 1.96).
weight(home, in_the_opening(major, major(3)), 1.73).
weight(home, in_the_opening(major, major(7)), 0.83).
weight(home, in_the_opening(major, minor(3)), -0.99).
weight(home, in_the_opening(major, minor(7)), -1.03).
weight(home, in_the_opening(major, perfect(4)), -0.80).
weight(home, in_the_opening(minor, perfect(1)), 0.31).
weight(home, in_the_opening(minor, perfect(4)), 0.74).

weight(home, in_the_ending(fifth), 0.26).
weight(home, in_the_ending(outside), -1.13).
weight(home, in_the_ending(root), 1.00).
weight(home, in_the_ending(major, perfect(1)), -0.28).
weight(home, in_the_ending(major, perfect(4)), -0.58).
weight(home, in_the_ending(major, perfect(5)), -0.49).
weight(home, in_the_ending(minor, major(3)), 0.66).
weight(home, in_the_ending(minor, perfect(1)), 1.32).
weight(home, in_the_ending(minor, perfect(5)), 0.79).

weight(home, mode(major), -0.14).
weight(home, mode(minor), 0.14).

weight(home, tonic_chord(ending), -0.31).
weight(home, tonic_chord(first_downbeat), 1.23).
weight(home, tonic_chord(opening), 0.77).

weight(home, tonic_root(ending), 1.53).
weight(home, tonic_root(opening), 1.26).

weight(home, tonic_in_the_bass(ending), 1.95).
weight(home, tonic_in_the_bass(first_downbeat), 1.07).
weight(home, tonic_in_the_bass(last_bar), 1.32).
weight(home, tonic_in_the_bass(opening), 0.47).

weight(home, opens_on(perfect(1)), 0.56).
weight(home, opens_on(perfect(5)), 1.48).

weight(home, final_cadence, 0.99).

weight(home, ends_on_the_dominant(major), 0.72).

weight(home, tonic_chord_fills(14), 1.87).
weight(home, tonic_chord_fills(20), 0.18).
weight(home, tonic_chord_fills(8), 2.35).

weight(home, dominant_fills(14), 2.92).
weight(home, dominant_fills(8), 1.47).

weight(key, in_the_beat(outside), -0.16).
weight(key, in_the_beat(root), 0.52).
weight(key, in_the_beat(scale), 0.10).
weight(key, in_the_beat(third), -0.14).
weight(key, in_the_beat(major, major(2)), 0.37).
weight(key, in_the_beat(major, minor(7)), -0.49).
weight(key, in_the_beat(minor, major(2)), 0.43).
weight(key, in_the_beat(minor, major(6)), 0.29).
weight(key, in_the_beat(minor, major(7)), 0.16).
weight(key, in_the_beat(minor, minor(3)), -0.21).
weight(key, in_the_beat(minor, minor(6)), -0.20).
weight(key, in_the_beat(minor, minor(7)), -0.52).
weight(key, in_the_beat(minor, perfect(1)), 0.20).

weight(key, in_the_beats_before(fifth), 0.63).
weight(key, in_the_beats_before(outside), -0.76).
weight(key, in_the_beats_before(root), 0.51).
weight(key, in_the_beats_before(scale), 0.23).
weight(key, in_the_beats_before(third), 0.41).
weight(key, in_the_beats_before(major, major(3)), 0.39).
weight(key, in_the_beats_before(major, minor(7)), -1.43).
weight(key, in_the_beats_before(major, perfect(1)), 0.09).
weight(key, in_the_beats_before(major, perfect(4)), 0.56).
weight(key, in_the_beats_before(major, perfect(5)), 0.15).
weight(key, in_the_beats_before(minor, major(6)), 0.44).
weight(key, in_the_beats_before(minor, minor(7)), -0.27).
weight(key, in_the_beats_before(minor, perfect(1)), 0.19).
weight(key, in_the_beats_before(minor, perfect(4)), 0.29).
weight(key, in_the_beats_before(minor, perfect(5)), 0.13).

weight(key, in_the_beats_after(fifth), 0.60).
weight(key, in_the_beats_after(outside), -0.71).
weight(key, in_the_beats_after(root), 0.58).
weight(key, in_the_beats_after(major, major(2)), 0.30).
weight(key, in_the_beats_after(major, major(3)), 0.37).
weight(key, in_the_beats_after(major, minor(7)), -0.62).
weight(key, in_the_beats_after(major, perfect(1)), 0.18).
weight(key, in_the_beats_after(major, perfect(4)), 0.34).
weight(key, in_the_beats_after(major, perfect(5)), 0.26).
weight(key, in_the_beats_after(minor, major(2)), 0.16).
weight(key, in_the_beats_after(minor, major(6)), 0.60).
weight(key, in_the_beats_after(minor, minor(7)), -0.14).
weight(key, in_the_beats_after(minor, perfect(1)), 0.14).

weight(key, in_the_bass_ahead(fifth), 0.37).
weight(key, in_the_bass_ahead(root), 0.11).
weight(key, in_the_bass_ahead(scale), -0.27).
weight(key, in_the_bass_ahead(major, perfect(5)), 0.68).

weight(key, chord_in_key(diatonic), 0.30).
weight(key, chord_in_key(foreign), -0.27).
weight(key, chord_in_key(related), -0.54).
weight(key, chord_in_key(tonic), 0.68).

weight(key, numeral(major, 'I'), 0.38).
weight(key, numeral(major, 'II'), -0.54).
weight(key, numeral(major, 'III'), -0.73).
weight(key, numeral(major, 'V'), 0.51).
weight(key, numeral(major, bVII), -1.73).
weight(key, numeral(major, iii), -0.53).
weight(key, numeral(major, iv), 1.05).
weight(key, numeral(major, v), 0.58).
weight(key, numeral(major, vi), -0.56).
weight(key, numeral(major, viio), -0.15).
weight(key, numeral(minor, '#iiio'), 1.35).
weight(key, numeral(minor, '#ivo'), 0.60).
weight(key, numeral(minor, 'I'), 0.35).
weight(key, numeral(minor, 'II'), -0.61).
weight(key, numeral(minor, 'III'), -0.11).
weight(key, numeral(minor, 'IV'), 0.67).
weight(key, numeral(minor, 'V'), 0.35).
weight(key, numeral(minor, 'VII'), -0.24).
weight(key, numeral(minor, bII), 0.63).
weight(key, numeral(minor, bvii), -0.96).
weight(key, numeral(minor, i), 0.58).
weight(key, numeral(minor, iio), 0.71).
weight(key, numeral(minor, iv), 0.47).
weight(key, numeral(minor, v), -0.49).
weight(key, numeral(minor, viio), 0.42).
weight(key, numeral(minor, vio), -0.77).

weight(key, dominant_to_tonic(root), 0.81).

weight(key, tonic_after_dominant(beat), 0.31).
weight(key, tonic_after_dominant(downbeat), 1.75).
weight(key, tonic_after_dominant(strong), 1.19).

weight(key, key_is(home), 0.51).
weight(key, key_is(parallel), 0.22).
weight(key, key_is(related), 0.18).
weight(key, key_is(remote), -1.10).

weight(key, key_on(major, 'I'), 0.40).
weight(key, key_on(major, 'IV'), -0.59).
weight(key, key_on(major, 'V'), 0.56).
weight(key, key_on(major, 'VI'), -1.17).
weight(key, key_on(major, i), 0.06).
weight(key, key_on(major, ii), -0.07).
weight(key, key_on(major, iii), 0.47).
weight(key, key_on(major, iv), -0.29).
weight(key, key_on(major, v), 0.24).
weight(key, key_on(major, vi), 0.10).
weight(key, key_on(minor, '#iii'), -0.43).
weight(key, key_on(minor, 'III'), 0.28).
weight(key, key_on(minor, 'VI'), 0.71).
weight(key, key_on(minor, 'VII'), -0.35).
weight(key, key_on(minor, bI), 0.76).
weight(key, key_on(minor, bII), -1.99).
weight(key, key_on(minor, i), 0.60).
weight(key, key_on(minor, iii), -0.65).
weight(key, key_on(minor, v), 0.17).
weight(key, key_on(minor, vi), -0.48).

weight(key, home_near(from_the_start, 0), 0.79).
weight(key, home_near(from_the_start, 3), 1.14).
weight(key, home_near(from_the_start, 5), 1.32).
weight(key, home_near(from_the_start, 9), 0.20).
weight(key, home_near(to_the_end, 1), 1.48).
weight(key, home_near(to_the_end, 3), 0.87).
weight(key, home_near(to_the_end, 5), 0.96).
weight(key, home_near(to_the_end, 9), 0.96).

weight(key, modulation_to(parallel), -2.75).
weight(key, modulation_to(related), -2.10).
weight(key, modulation_to(remote), -2.78).

weight(key, modulation(major, 'V'), -0.31).
weight(key, modulation(major, i), -1.18).
weight(key, modulation(major, ii), -0.67).
weight(key, modulation(major, v), -0.53).
weight(key, modulation(major, vi), -0.97).
weight(key, modulation(minor, 'I'), -1.46).
weight(key, modulation(minor, 'III'), -0.34).
weight(key, modulation(minor, 'IV'), -0.70).
weight(key, modulation(minor, 'VII'), -1.01).

weight(key, change_on(beat), -2.65).
weight(key, change_on(downbeat), -1.72).
weight(key, change_on(strong), -1.88).

weight(key, change_with_chord(2), -0.15).
weight(key, change_with_chord(3), -0.41).
weight(key, change_with_chord(5), -0.68).

weight(key, change_after_activity(fair), -1.74).
weight(key, change_after_activity(high), -2.25).
weight(key, change_after_activity(low), -1.12).
weight(key, change_after_activity(usual), -2.10).

weight(form, form(cadential_six_four), 0.98).
weight(form, form(half_diminished_seventh), -2.15).
weight(form, form(major), 2.06).
weight(form, form(major_seventh), -2.86).
weight(form, form(minor), 1.69).
weight(form, form(minor_seventh), -1.69).

weight(form, seventh_heard(chord_start), 1.28).
weight(form, seventh_heard(so_far), 0.79).
weight(form, seventh_heard(start), 1.16).
weight(form, seventh_heard(step), 1.12).
weight(form, seventh_heard(this_beat_of_chord), 1.10).

weight(form, seventh_falls, -0.12).

weight(form, seventh_prepared, 0.80).

weight(form, seventh_before_fifth_down, 0.42).

weight(form, seventh_on_the_tonic, -0.67).

weight(form, seventh_in_parts(1), -0.59).
weight(form, seventh_in_parts(2), 0.43).
weight(form, seventh_in_parts(3), 0.30).
weight(form, seventh_in_parts(4), 0.38).

weight(form, six_four(4, step), -1.82).
weight(form, six_four(5, step), 1.62).
weight(form, six_four(7, so_far), -1.10).
weight(form, six_four(7, start), -2.28).
weight(form, six_four(7, step), -0.54).

weight(form, six_four_on_the_dominant, 2.31).

weight(inversion, inversion(fifth), -0.78).
weight(inversion, inversion(root), 0.71).
weight(inversion, inversion(seventh), -0.28).
weight(inversion, inversion(third), 0.17).

weight(inversion, lowest_note(bar), 0.67).
weight(inversion, lowest_note(chord), -0.55).
weight(inversion, lowest_note(chord_start), 0.46).
weight(inversion, lowest_note(next_step), 0.17).
weight(inversion, lowest_note(previous_step), 0.23).
weight(inversion, lowest_note(start), 0.56).
weight(inversion, lowest_note(step), 0.49).

weight(inversion, lowest_member(chord), 1.03).
weight(inversion, lowest_member(onward), 0.41).
weight(inversion, lowest_member(so_far), 1.30).
weight(inversion, lowest_member(start), 0.08).
weight(inversion, lowest_member(step), 0.19).
weight(inversion, lowest_member(this_beat_of_chord), 0.66).

weight(inversion, lowest_note_is(fifth), -0.77).
weight(inversion, lowest_note_is(root), 0.35).
weight(inversion, lowest_note_is(third), 0.17).

weight(inversion, lowest_in_parts(1), -1.61).
weight(inversion, lowest_in_parts(2), 0.06).
weight(inversion, lowest_in_parts(3), 0.67).

weight(inversion, lowest_lasts(short), 0.77).
weight(inversion, lowest_lasts(step), 0.28).

weight(inversion, lowest_on(beat, no), -0.61).
weight(inversion, lowest_on(downbeat, no), 0.44).

weight(inversion, lowest_above(next_beat, below), 0.60).
weight(inversion, lowest_above(next_beat, far), -0.26).
weight(inversion, lowest_above(next_beat, step), 1.28).
weight(inversion, lowest_above(onward, skip), 0.97).
weight(inversion, lowest_above(onward, step), 0.36).
weight(inversion, lowest_above(so_far, below), 0.59).
weight(inversion, lowest_above(so_far, none), 0.17).
weight(inversion, lowest_above(so_far, same), -0.94).
weight(inversion, lowest_above(so_far, skip), 0.86).

weight(inversion, degree_over(major(2), third), 0.44).
weight(inversion, degree_over(major(7), fifth), 0.97).
weight(inversion, degree_over(perfect(1), fifth), -1.11).
weight(inversion, degree_over(perfect(5), root), 0.24).

weight(cadence, bass_arrives_by(fifth), 0.54).
weight(cadence, bass_arrives_by(same), -0.69).
weight(cadence, bass_arrives_by(step), -0.17).
weight(cadence, bass_arrives_by(third), -0.10).
weight(cadence, cadence, -1.30).
weight(cadence, chord_lasts(0), -1.77).
weight(cadence, chord_lasts(1), -1.08).
weight(cadence, chord_lasts(2), -0.75).
weight(cadence, chord_lasts(5), 0.55).
weight(cadence, end_within(17), -0.14).
weight(cadence, end_within(5), -0.94).
weight(cadence, notes_struck(1), -1.37).
weight(cadence, notes_struck(2), -0.34).
weight(cadence, top_note_lasts(long), -0.77).
weight(cadence, top_note_lasts(none), -1.04).
weight(cadence, top_note_lasts(step), -0.10).
weight(cadence, activity(beat, high), -0.48).
weight(cadence, activity(beat, low), 0.25).
weight(cadence, activity(beat, usual), -0.60).
weight(cadence, activity(next_beat, fair), -0.36).
weight(cadence, activity(next_beat, high), -0.47).
weight(cadence, activity(next_beat, none), 1.34).
weight(cadence, activity(next_beat, usual), -0.09).
weight(cadence, activity(previous_beat, fair), -0.23).
weight(cadence, activity(previous_beat, low), -0.52).
weight(cadence, arrives_on(beat, 3), -1.50).
weight(cadence, arrives_on(beat, 4), -2.06).
weight(cadence, arrives_on(downbeat, 2), 0.99).
weight(cadence, arrives_on(downbeat, 3), -0.45).
weight(cadence, arrives_on(downbeat, 4), 0.44).

weight(cadence, cadence('IAC'), -0.89).
weight(cadence, cadence('PAC'), -1.19).
weight(cadence, cadence('PC'), -1.34).

weight(cadence, melody('HC', beat, major(3)), 0.93).
weight(cadence, melody('HC', beat, perfect(1)), 0.73).
weight(cadence, melody('HC', beat, perfect(5)), 0.74).
weight(cadence, melody('HC', next_beat, perfect(1)), 0.40).
weight(cadence, melody('HC', start, major(3)), 0.25).
weight(cadence, melody('HC', start, perfect(1)), 0.46).
weight(cadence, melody('HC', start, perfect(5)), 0.41).
weight(cadence, melody('IAC', beat, major(3)), 0.34).
weight(cadence, melody('IAC', beat, minor(3)), 0.80).
weight(cadence, melody('IAC', start, major(3)), 0.73).
weight(cadence, melody('IAC', start, perfect(1)), -1.48).
weight(cadence, melody('PAC', beat, perfect(1)), 0.61).
weight(cadence, melody('PAC', next_beat, major(2)), -0.68).
weight(cadence, melody('PAC', previous_step, major(2)), 0.77).
weight(cadence, melody('PAC', previous_step, perfect(1)), 0.93).
weight(cadence, melody('PAC', start, perfect(1)), 2.02).

weight(cadence, bass('HC', previous_step, major(7)), 1.00).
weight(cadence, bass('HC', previous_step, minor(2)), 1.45).
weight(cadence, bass('IAC', previous_step, perfect(5)), 0.66).
weight(cadence, bass('IAC', start, perfect(1)), 0.79).
weight(cadence, bass('PAC', earlier_chord, perfect(1)), -0.35).
weight(cadence, bass('PAC', earlier_chord, perfect(4)), 1.29).

weight(cadence, prepared_by('IAC', perfect(1)), -0.57).

weight(cadence, suspended_fourth('IAC'), 0.32).
weight(cadence, suspended_fourth('PAC'), 0.98).

weight(cadence, bare_tonic('PAC'), 0.64).

weight(cadence, dominant_has_its_seventh, -0.55).

weight(cadence, goes_on_to('PAC', perfect(4)), -0.40).
weight(cadence, goes_on_to('PAC', perfect(5)), -0.61).

weight(cadence, on_home_degree('HC', perfect(5)), 0.31).
weight(cadence, on_home_degree('PAC', perfect(1)), -0.68).
weight(cadence, on_home_degree('PAC', perfect(4)), -0.90).

weight(cadence, on_the_local_tonic, 0.49).

weight(cadence, leading_note_to_tonic, 1.20).

weight(cadence, dominant_lasts(2), 0.37).
weight(cadence, dominant_lasts(3), -0.24).

weight(confidence, sharpness, 0.52).
