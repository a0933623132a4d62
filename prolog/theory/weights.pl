/*  Weights written by `pyharm fit` (format version 1) from 401 labelled pieces.

    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. Edit them freely.
*/
:- retractall(weight(_, _, _)).

weight(chord, missing(fifth, near), -0.78).
weight(chord, missing(fifth, previous_beat), -0.33).
weight(chord, missing(fifth, step), -0.22).
weight(chord, missing(root, near), -1.10).
weight(chord, missing(root, previous_beat), -0.18).
weight(chord, missing(root, step), -0.21).
weight(chord, missing(third, near), -0.75).
weight(chord, missing(third, previous_beat), -0.29).
weight(chord, missing(third, step), -0.24).

weight(chord, sixth_over_the_root, 0.31).

weight(chord, over_the_third(beat, five), -0.47).
weight(chord, over_the_third(beat, six), 0.20).
weight(chord, over_the_third(beat, six_five), 0.25).
weight(chord, over_the_third(start, six), 0.99).
weight(chord, over_the_third(start, six_five), 2.01).

weight(chord, in_place_of(fifth, below), 0.29).
weight(chord, in_place_of(root, below), 0.76).
weight(chord, in_place_of(third, below), -0.42).

weight(chord, complete(beat), 0.43).
weight(chord, complete(start), 0.48).

weight(chord, root_and(fifth), 0.97).
weight(chord, root_and(third), 0.52).

weight(chord, seventh_chord(dominant_seventh), 0.25).
weight(chord, seventh_chord(major_seventh), -0.55).

weight(chord, cadential_six_four(beat), 2.60).
weight(chord, cadential_six_four(downbeat), 2.23).
weight(chord, cadential_six_four(offbeat), 1.53).

weight(chord, in_the_bass(fifth, beat), -0.17).
weight(chord, in_the_bass(fifth, downbeat), -0.59).
weight(chord, in_the_bass(root, downbeat), 0.92).
weight(chord, in_the_bass(root, strong), 0.67).
weight(chord, in_the_bass(third, downbeat), 0.12).
weight(chord, in_the_bass(third, offbeat), -0.34).
weight(chord, in_the_bass(third, strong), 0.38).

weight(chord, bass_goes_to(diminished, minor(2)), 0.18).
weight(chord, bass_goes_to(diminished, perfect(4)), 0.27).
weight(chord, bass_goes_to(major, minor(2)), -0.12).
weight(chord, bass_goes_to(major, perfect(4)), 0.33).
weight(chord, bass_goes_to(minor, minor(2)), 0.47).
weight(chord, bass_goes_to(minor, perfect(1)), -0.08).
weight(chord, bass_goes_to(minor, perfect(4)), 0.21).

weight(chord, quality(augmented), -0.47).
weight(chord, quality(major), 0.37).

weight(chord, in_key(diatonic), 0.31).
weight(chord, in_key(foreign), -1.13).
weight(chord, in_key(related), -0.21).
weight(chord, in_key(tonic), 0.47).

weight(chord, numeral(major, 'I'), 0.07).
weight(chord, numeral(major, 'II'), 0.25).
weight(chord, numeral(major, 'IV'), -0.10).
weight(chord, numeral(major, 'V'), 0.44).
weight(chord, numeral(major, 'VI'), -0.15).
weight(chord, numeral(major, 'VII'), 0.49).
weight(chord, numeral(major, bVII), -0.38).
weight(chord, numeral(major, ii), 0.34).
weight(chord, numeral(major, iii), -0.15).
weight(chord, numeral(major, iiio), -0.09).
weight(chord, numeral(major, iio), 0.59).
weight(chord, numeral(major, io), -1.01).
weight(chord, numeral(major, iv), 0.30).
weight(chord, numeral(major, v), -0.80).
weight(chord, numeral(major, vii), -0.43).
weight(chord, numeral(minor, '#iiio'), 0.34).
weight(chord, numeral(minor, '#ivo'), 0.55).
weight(chord, numeral(minor, 'I'), -0.64).
weight(chord, numeral(minor, 'II'), 0.17).
weight(chord, numeral(minor, 'III'), -0.14).
weight(chord, numeral(minor, 'V'), 0.51).
weight(chord, numeral(minor, 'VI'), -0.12).
weight(chord, numeral(minor, 'VII'), -0.20).
weight(chord, numeral(minor, i), 0.57).
weight(chord, numeral(minor, ii), -0.14).
weight(chord, numeral(minor, iio), -0.13).
weight(chord, numeral(minor, iv), 0.20).
weight(chord, numeral(minor, ivo), -0.97).
weight(chord, numeral(minor, viio), 0.49).
weight(chord, numeral(minor, vio), 0.25).
weight(chord, numeral(minor, vo), -0.31).

weight(chord, in_home_key(foreign), -0.35).

weight(chord, degree_on(perfect(1), beat), 0.30).
weight(chord, degree_on(perfect(1), downbeat), 0.49).
weight(chord, degree_on(perfect(1), offbeat), -0.75).
weight(chord, degree_on(perfect(5), beat), 0.17).
weight(chord, degree_on(perfect(5), downbeat), 0.50).
weight(chord, degree_on(perfect(5), offbeat), -0.55).

weight(chord, degree_over(augmented(4), root), 1.34).
weight(chord, degree_over(major(2), root), -0.20).
weight(chord, degree_over(major(2), third), 0.18).
weight(chord, degree_over(major(3), root), -0.59).
weight(chord, degree_over(major(3), third), -0.13).
weight(chord, degree_over(major(6), root), 0.34).
weight(chord, degree_over(major(6), third), -0.69).
weight(chord, degree_over(major(7), root), 0.23).
weight(chord, degree_over(minor(3), fifth), -0.58).
weight(chord, degree_over(minor(3), third), -0.50).
weight(chord, degree_over(minor(6), third), -0.44).
weight(chord, degree_over(minor(7), root), -0.47).
weight(chord, degree_over(perfect(1), fifth), -0.11).
weight(chord, degree_over(perfect(1), third), 0.79).
weight(chord, degree_over(perfect(4), third), 0.28).
weight(chord, degree_over(perfect(5), fifth), -0.09).
weight(chord, degree_over(perfect(5), root), 0.29).
weight(chord, degree_over(perfect(5), third), 0.12).

weight(chord, root_rises(augmented(4)), -0.19).
weight(chord, root_rises(major(2)), -0.24).
weight(chord, root_rises(major(3)), -0.54).
weight(chord, root_rises(minor(3)), -0.47).
weight(chord, root_rises(minor(6)), -0.57).
weight(chord, root_rises(perfect(1)), 0.25).
weight(chord, root_rises(perfect(4)), 0.39).
weight(chord, root_rises(perfect(5)), -0.31).

weight(chord, progression(augmented, perfect(4), major), 1.62).
weight(chord, progression(diminished, augmented(4), major), -0.59).
weight(chord, progression(diminished, major(6), diminished), 0.84).
weight(chord, progression(diminished, minor(2), major), 0.48).
weight(chord, progression(diminished, minor(2), minor), 1.74).
weight(chord, progression(diminished, minor(6), major), 0.46).
weight(chord, progression(diminished, perfect(4), major), 0.85).
weight(chord, progression(major, augmented(4), diminished), 0.72).
weight(chord, progression(major, major(2), diminished), -0.94).
weight(chord, progression(major, major(3), diminished), 0.21).
weight(chord, progression(major, major(3), major), -0.66).
weight(chord, progression(major, major(6), diminished), -0.61).
weight(chord, progression(major, major(6), major), -0.66).
weight(chord, progression(major, major(6), minor), 0.62).
weight(chord, progression(major, major(7), major), -0.56).
weight(chord, progression(major, minor(2), diminished), -0.53).
weight(chord, progression(major, minor(6), major), -0.86).
weight(chord, progression(major, minor(7), major), -0.31).
weight(chord, progression(major, perfect(1), minor), 0.53).
weight(chord, progression(major, perfect(4), major), 0.96).
weight(chord, progression(major, perfect(4), minor), 1.19).
weight(chord, progression(major, perfect(5), diminished), -0.72).
weight(chord, progression(major, perfect(5), major), 0.33).
weight(chord, progression(major, perfect(5), minor), -1.08).
weight(chord, progression(minor, major(2), diminished), 0.39).
weight(chord, progression(minor, major(2), major), 0.62).
weight(chord, progression(minor, major(2), minor), -0.68).
weight(chord, progression(minor, major(6), diminished), 0.55).
weight(chord, progression(minor, major(7), diminished), 0.34).
weight(chord, progression(minor, minor(6), major), 1.16).
weight(chord, progression(minor, minor(7), major), -0.88).
weight(chord, progression(minor, minor(7), minor), 0.37).
weight(chord, progression(minor, perfect(5), major), 0.55).
weight(chord, progression(minor, perfect(5), minor), 0.53).

weight(chord, root_rises(major(2), beat), -0.19).
weight(chord, root_rises(major(2), downbeat), 0.59).
weight(chord, root_rises(major(2), offbeat), -0.21).
weight(chord, root_rises(major(3), downbeat), -0.84).
weight(chord, root_rises(major(6), beat), 0.28).
weight(chord, root_rises(major(6), downbeat), -0.26).
weight(chord, root_rises(major(7), offbeat), -0.49).
weight(chord, root_rises(minor(2), beat), -0.25).
weight(chord, root_rises(minor(2), downbeat), 0.83).
weight(chord, root_rises(minor(2), offbeat), -0.15).
weight(chord, root_rises(minor(2), strong), 0.77).
weight(chord, root_rises(minor(3), downbeat), -0.46).
weight(chord, root_rises(minor(6), beat), 0.80).
weight(chord, root_rises(minor(6), downbeat), -0.31).
weight(chord, root_rises(minor(7), beat), -0.48).
weight(chord, root_rises(perfect(1), beat), 0.35).
weight(chord, root_rises(perfect(1), downbeat), -1.11).
weight(chord, root_rises(perfect(4), beat), -0.10).
weight(chord, root_rises(perfect(4), downbeat), 0.59).
weight(chord, root_rises(perfect(4), strong), 0.11).
weight(chord, root_rises(perfect(5), beat), -0.25).
weight(chord, root_rises(perfect(5), offbeat), -0.41).

weight(chord, change_on(beat), -1.29).
weight(chord, change_on(downbeat), 0.29).
weight(chord, change_on(offbeat), -1.58).

weight(chord, change_by_pace(beat, 1), -1.51).
weight(chord, change_by_pace(beat, 2), -0.55).
weight(chord, change_by_pace(beat, 3), -0.27).
weight(chord, change_by_pace(beat, 4), 1.05).
weight(chord, change_by_pace(downbeat, 3), 0.74).
weight(chord, change_by_pace(offbeat, 1), -1.80).
weight(chord, change_by_pace(offbeat, 2), -0.98).
weight(chord, change_by_pace(offbeat, 3), -0.61).
weight(chord, change_by_pace(offbeat, 4), 0.30).

weight(chord, change_by_unit(beat, crotchet), -0.74).
weight(chord, change_by_unit(beat, dotted), 0.23).
weight(chord, change_by_unit(beat, quaver), -2.34).
weight(chord, change_by_unit(offbeat, crotchet), -0.72).
weight(chord, change_by_unit(offbeat, dotted), -0.54).
weight(chord, change_by_unit(offbeat, minim), 0.38).
weight(chord, change_by_unit(offbeat, quaver), -3.35).

weight(chord, change_with_bass(held), -0.65).
weight(chord, change_with_bass(same), -0.90).
weight(chord, change_with_bass(step), -0.25).
weight(chord, change_with_bass(third), -0.45).

weight(chord, change_with_bass_length(beat), -0.14).
weight(chord, change_with_bass_length(none), -0.65).
weight(chord, change_with_bass_length(short), -0.42).
weight(chord, change_with_bass_length(step), -0.31).

weight(chord, change_with_notes_struck(0), -4.50).
weight(chord, change_with_notes_struck(1), -1.93).
weight(chord, change_with_notes_struck(3), 0.82).

weight(chord, change_with_new_notes(0), -0.65).
weight(chord, change_with_new_notes(1), -0.53).
weight(chord, change_with_new_notes(2), -0.82).

weight(chord, change_by_habit(always), 0.42).
weight(chord, change_by_habit(never), -1.34).
weight(chord, change_by_habit(often), 0.43).
weight(chord, change_by_habit(seldom), -0.82).
weight(chord, change_by_habit(sometimes), -0.18).

weight(chord, chord_tone(fifth), 0.22).
weight(chord, chord_tone(outside), -0.32).
weight(chord, chord_tone(root), 0.21).
weight(chord, chord_tone(seventh), -0.19).
weight(chord, chord_tone(third), 0.24).
weight(chord, chord_tone(diminished, major(3)), 0.48).
weight(chord, chord_tone(diminished, minor(2)), 0.44).
weight(chord, chord_tone(diminished, minor(6)), -0.11).
weight(chord, chord_tone(major, major(2)), 0.25).
weight(chord, chord_tone(major, major(3)), 0.09).
weight(chord, chord_tone(major, minor(3)), -0.47).
weight(chord, chord_tone(major, perfect(4)), 0.46).
weight(chord, chord_tone(minor, major(2)), 0.29).
weight(chord, chord_tone(minor, major(3)), -1.28).
weight(chord, chord_tone(minor, major(6)), -0.60).
weight(chord, chord_tone(minor, minor(6)), -0.24).

weight(chord, long_sounding(fifth), 0.34).
weight(chord, long_sounding(outside), -1.01).
weight(chord, long_sounding(root), 0.67).
weight(chord, long_sounding(seventh), -0.56).
weight(chord, long_sounding(third), 0.38).
weight(chord, long_sounding(major, major(3)), 0.52).
weight(chord, long_sounding(major, major(7)), -0.66).
weight(chord, long_sounding(major, perfect(1)), 0.16).
weight(chord, long_sounding(minor, major(6)), -1.01).
weight(chord, long_sounding(minor, minor(6)), -0.20).

weight(chord, at_the_start(fifth), 0.31).
weight(chord, at_the_start(outside), -0.31).
weight(chord, at_the_start(diminished, minor(3)), -0.25).
weight(chord, at_the_start(major, major(2)), 0.25).
weight(chord, at_the_start(minor, minor(6)), -0.07).
weight(chord, at_the_start(minor, perfect(4)), 0.27).

weight(chord, on_the_beat(fifth), 0.34).
weight(chord, on_the_beat(outside), -0.69).
weight(chord, on_the_beat(root), 0.69).
weight(chord, on_the_beat(seventh), -0.84).
weight(chord, on_the_beat(diminished, minor(6)), -0.84).
weight(chord, on_the_beat(major, major(3)), 0.39).
weight(chord, on_the_beat(major, minor(7)), 0.37).
weight(chord, on_the_beat(minor, minor(3)), 0.20).
weight(chord, on_the_beat(minor, minor(6)), -0.76).
weight(chord, on_the_beat(minor, minor(7)), -0.50).
weight(chord, on_the_beat(minor, perfect(4)), 0.68).

weight(chord, on_the_downbeat(outside), -0.34).
weight(chord, on_the_downbeat(third), 0.26).

weight(chord, off_the_beat(outside), 0.43).
weight(chord, off_the_beat(root), -0.43).
weight(chord, off_the_beat(seventh), 0.56).
weight(chord, off_the_beat(third), -0.31).
weight(chord, off_the_beat(major, perfect(5)), -0.36).

weight(chord, held_over(fifth), -0.45).
weight(chord, held_over(outside), 0.98).
weight(chord, held_over(root), -0.34).
weight(chord, held_over(seventh), 0.24).
weight(chord, held_over(third), -0.28).
weight(chord, held_over(major, major(2)), 0.48).

weight(chord, held_on(outside), -0.37).
weight(chord, held_on(major, perfect(5)), 0.32).
weight(chord, held_on(minor, perfect(1)), 0.38).

weight(chord, short_note(outside), -0.53).
weight(chord, short_note(diminished, perfect(1)), -0.12).
weight(chord, short_note(major, perfect(1)), 0.10).

weight(chord, stressed_note(outside), -0.37).
weight(chord, stressed_note(seventh), -0.22).
weight(chord, stressed_note(minor, minor(3)), 0.14).
weight(chord, stressed_note(minor, minor(7)), -0.17).

weight(chord, top_voice(root), 0.23).
weight(chord, top_voice(seventh), -0.34).
weight(chord, top_voice(third), 0.12).
weight(chord, top_voice(diminished, augmented(4)), -0.39).
weight(chord, top_voice(major, minor(3)), -0.69).
weight(chord, top_voice(minor, perfect(1)), 0.23).

weight(chord, unaccompanied(root), 0.16).
weight(chord, unaccompanied(third), 0.14).
weight(chord, unaccompanied(major, major(2)), 0.62).

weight(chord, in_two_parts(fifth), -0.10).
weight(chord, in_two_parts(root), -0.21).
weight(chord, in_two_parts(seventh), 0.42).
weight(chord, in_two_parts(third), 0.18).

weight(chord, line_on_the_beat(fifth), -0.44).
weight(chord, line_on_the_beat(third), 0.10).

weight(chord, in_slow_beats(fifth), 0.08).
weight(chord, in_slow_beats(outside), -0.36).
weight(chord, in_slow_beats(seventh), -0.43).
weight(chord, in_slow_beats(third), 0.22).
weight(chord, in_slow_beats(diminished, minor(2)), 0.47).
weight(chord, in_slow_beats(diminished, perfect(1)), -0.44).

weight(chord, bass(fifth), -0.16).
weight(chord, bass(root), 0.16).
weight(chord, bass(seventh), -0.10).
weight(chord, bass(third), 0.08).
weight(chord, bass(diminished, augmented(4)), 0.11).
weight(chord, bass(diminished, perfect(1)), -0.26).
weight(chord, bass(major, perfect(1)), 0.22).
weight(chord, bass(minor, perfect(1)), 0.28).
weight(chord, bass(minor, perfect(5)), -0.23).

weight(chord, bass_on_the_beat(fifth), -0.17).
weight(chord, bass_on_the_beat(outside), -0.22).
weight(chord, bass_on_the_beat(root), 0.34).
weight(chord, bass_on_the_beat(seventh), -0.08).
weight(chord, bass_on_the_beat(third), 0.38).
weight(chord, bass_on_the_beat(major, major(6)), -0.86).
weight(chord, bass_on_the_beat(major, perfect(1)), 0.67).

weight(chord, lowest_in_the_beat(fifth), -0.18).
weight(chord, lowest_in_the_beat(outside), -0.41).
weight(chord, lowest_in_the_beat(root), 0.30).
weight(chord, lowest_in_the_beat(seventh), -0.30).
weight(chord, lowest_in_the_beat(third), 0.47).
weight(chord, lowest_in_the_beat(diminished, augmented(4)), 0.34).
weight(chord, lowest_in_the_beat(major, major(3)), -0.20).
weight(chord, lowest_in_the_beat(major, major(6)), -0.47).
weight(chord, lowest_in_the_beat(minor, minor(3)), 0.36).
weight(chord, lowest_in_the_beat(minor, perfect(1)), 0.10).
weight(chord, lowest_in_the_beat(minor, perfect(5)), -0.13).

weight(chord, lowest_nearby(fifth), -0.09).
weight(chord, lowest_nearby(third), 0.30).
weight(chord, lowest_nearby(diminished, minor(3)), 0.34).
weight(chord, lowest_nearby(major, perfect(4)), 0.49).
weight(chord, lowest_nearby(minor, perfect(5)), -0.55).

weight(chord, bass_leaps_away(root), 0.36).
weight(chord, bass_leaps_away(seventh), -0.50).
weight(chord, bass_leaps_away(third), -0.24).
weight(chord, bass_leaps_away(major, perfect(1)), 0.24).

weight(chord, bass_leaps_in(outside), -0.70).
weight(chord, bass_leaps_in(root), 0.24).

weight(chord, passing_bass(outside), -0.64).
weight(chord, passing_bass(third), 0.54).
weight(chord, passing_bass(major, perfect(5)), 0.51).

weight(chord, suspended_bass(root), -0.97).
weight(chord, suspended_bass(seventh), 0.30).

weight(chord, pedal(fifth), -0.27).
weight(chord, pedal(outside), 0.73).
weight(chord, pedal(root), -0.20).

weight(chord, fourth_above_the_bass(root), -1.00).
weight(chord, fourth_above_the_bass(seventh), 0.36).
weight(chord, fourth_above_the_bass(third), 0.67).

weight(chord, sixth_above_the_bass(outside), -0.26).
weight(chord, sixth_above_the_bass(root), 0.17).
weight(chord, sixth_above_the_bass(seventh), 0.37).

weight(chord, passing_note(seventh), -0.53).
weight(chord, passing_note(third), 0.13).
weight(chord, passing_note(diminished, minor(7)), -0.38).
weight(chord, passing_note(major, major(6)), 0.27).
weight(chord, passing_note(major, major(7)), 0.46).
weight(chord, passing_note(major, minor(7)), -0.45).

weight(chord, neighbour(outside), -0.28).
weight(chord, neighbour(root), 0.37).
weight(chord, neighbour(major, minor(7)), -0.43).

weight(chord, suspension(outside), 0.41).
weight(chord, suspension(seventh), -0.65).

weight(chord, restruck_suspension(outside), 1.30).
weight(chord, restruck_suspension(third), -0.47).

weight(chord, dissonant_suspension(outside), 0.73).
weight(chord, dissonant_suspension(third), -0.28).

weight(chord, anticipation(outside), -0.26).
weight(chord, anticipation(root), 0.54).

weight(chord, appoggiatura(fifth), 0.14).
weight(chord, appoggiatura(outside), 0.10).
weight(chord, appoggiatura(root), -0.14).

weight(chord, resolution(fifth), 0.32).
weight(chord, resolution(outside), -0.10).
weight(chord, resolution(seventh), -0.22).
weight(chord, resolution(third), 0.09).
weight(chord, resolution(minor, minor(3)), 0.23).

weight(chord, dissonant_note(fifth), -0.83).
weight(chord, dissonant_note(root), 0.27).
weight(chord, dissonant_note(seventh), 0.35).
weight(chord, dissonant_note(diminished, minor(2)), 0.43).
weight(chord, dissonant_note(major, major(7)), -0.36).
weight(chord, dissonant_note(major, perfect(4)), -0.39).
weight(chord, dissonant_note(minor, major(2)), 0.39).

weight(chord, leaps_away(outside), -0.78).
weight(chord, leaps_away(root), 0.56).
weight(chord, leaps_away(seventh), -0.45).
weight(chord, leaps_away(major, minor(6)), 0.78).
weight(chord, leaps_away(major, perfect(1)), 0.15).
weight(chord, leaps_away(major, perfect(5)), -0.20).
weight(chord, leaps_away(minor, perfect(1)), 0.12).

weight(chord, leaps_in(outside), -0.27).
weight(chord, leaps_in(root), 0.23).
weight(chord, leaps_in(seventh), -0.39).
weight(chord, leaps_in(diminished, minor(3)), 0.27).
weight(chord, leaps_in(diminished, minor(6)), -1.46).
weight(chord, leaps_in(major, major(6)), -0.24).
weight(chord, leaps_in(major, perfect(4)), 0.15).
weight(chord, leaps_in(minor, minor(6)), -1.10).

weight(chord, arpeggio(outside), 0.30).
weight(chord, arpeggio(root), -0.43).
weight(chord, arpeggio(seventh), 0.20).
weight(chord, arpeggio(third), -0.15).
weight(chord, arpeggio(major, perfect(4)), 0.58).

weight(chord, line_leaps(outside), -0.73).
weight(chord, line_leaps(root), 0.24).
weight(chord, line_leaps(major, major(3)), 0.33).
weight(chord, line_leaps(major, minor(7)), 0.76).

weight(chord, rises_a_semitone(outside), 0.50).
weight(chord, rises_a_semitone(diminished, major(6)), -1.94).
weight(chord, rises_a_semitone(diminished, perfect(1)), 0.41).
weight(chord, rises_a_semitone(major, major(7)), 0.55).
weight(chord, rises_a_semitone(minor, perfect(1)), -0.57).

weight(chord, falls_a_step(seventh), 1.02).
weight(chord, falls_a_step(third), -0.08).
weight(chord, falls_a_step(diminished, major(6)), 1.18).
weight(chord, falls_a_step(diminished, perfect(1)), -0.15).

weight(chord, ends_a_line(outside), -0.47).
weight(chord, ends_a_line(root), 0.41).
weight(chord, ends_a_line(major, minor(7)), 0.49).

weight(chord, just_before(fifth), 0.22).
weight(chord, just_before(outside), -0.14).
weight(chord, just_before(seventh), 0.32).
weight(chord, just_before(diminished, major(6)), 0.38).
weight(chord, just_before(diminished, minor(2)), 0.37).
weight(chord, just_before(major, major(2)), 0.12).
weight(chord, just_before(major, perfect(4)), 0.46).
weight(chord, just_before(minor, major(2)), 0.69).
weight(chord, just_before(minor, major(7)), 0.91).
weight(chord, just_before(minor, minor(2)), -0.38).
weight(chord, just_before(minor, minor(6)), -0.32).
weight(chord, just_before(minor, minor(7)), -0.12).

weight(chord, just_after(outside), 0.35).
weight(chord, just_after(root), -0.26).
weight(chord, just_after(seventh), 0.29).
weight(chord, just_after(third), -0.08).
weight(chord, just_after(diminished, perfect(4)), 0.36).
weight(chord, just_after(major, minor(7)), 0.28).
weight(chord, just_after(major, perfect(4)), 0.20).

weight(chord, later_in_the_beat(fifth), 0.12).
weight(chord, later_in_the_beat(outside), -0.62).
weight(chord, later_in_the_beat(root), 0.35).
weight(chord, later_in_the_beat(seventh), -0.16).
weight(chord, later_in_the_beat(major, major(6)), 0.44).
weight(chord, later_in_the_beat(minor, perfect(5)), 0.39).

weight(chord, soon_after(outside), -0.32).
weight(chord, soon_after(diminished, major(6)), 0.26).
weight(chord, soon_after(diminished, perfect(4)), 0.11).
weight(chord, soon_after(diminished, perfect(5)), -0.89).
weight(chord, soon_after(major, major(2)), -0.51).
weight(chord, soon_after(major, major(7)), -0.31).
weight(chord, soon_after(major, minor(3)), -0.37).
weight(chord, soon_after(minor, perfect(4)), 0.16).

weight(chord, shortly_before(outside), -0.19).
weight(chord, shortly_before(root), 0.17).
weight(chord, shortly_before(third), -0.18).
weight(chord, shortly_before(diminished, minor(2)), 0.48).
weight(chord, shortly_before(diminished, perfect(1)), -0.27).
weight(chord, shortly_before(major, major(6)), -0.28).
weight(chord, shortly_before(major, minor(7)), 0.33).
weight(chord, shortly_before(major, perfect(4)), 0.31).
weight(chord, shortly_before(minor, major(2)), 0.09).
weight(chord, shortly_before(minor, major(7)), 0.59).
weight(chord, shortly_before(minor, minor(2)), -0.36).
weight(chord, shortly_before(minor, minor(7)), -0.27).
weight(chord, shortly_before(minor, perfect(4)), 0.31).

weight(chord, bass_before(fifth), -0.11).
weight(chord, bass_before(outside), -0.65).
weight(chord, bass_before(root), 0.46).
weight(chord, bass_before(diminished, minor(2)), 0.56).
weight(chord, bass_before(diminished, minor(3)), 0.43).

weight(chord, bass_after(outside), 0.46).
weight(chord, bass_after(root), 0.14).
weight(chord, bass_after(third), -0.50).
weight(chord, bass_after(major, perfect(1)), 0.26).

weight(chord, bass_a_beat_later(fifth), 0.06).
weight(chord, bass_a_beat_later(outside), 0.33).
weight(chord, bass_a_beat_later(root), -0.20).

weight(chord, in_quick_beats(outside), -0.12).
weight(chord, in_quick_beats(root), -0.31).
weight(chord, in_quick_beats(seventh), 0.15).
weight(chord, in_quick_beats(major, minor(7)), -0.36).
weight(chord, in_quick_beats(major, perfect(4)), -0.62).

weight(chord, in_the_passage(fifth), 0.62).
weight(chord, in_the_passage(outside), -0.49).
weight(chord, in_the_passage(diminished, minor(2)), 0.22).
weight(chord, in_the_passage(diminished, perfect(4)), 0.41).
weight(chord, in_the_passage(major, minor(3)), -1.11).
weight(chord, in_the_passage(major, perfect(4)), 0.88).
weight(chord, in_the_passage(minor, major(2)), 0.37).
weight(chord, in_the_passage(minor, perfect(4)), 0.37).

weight(home, in_the_piece(fifth), 0.26).
weight(home, in_the_piece(outside), -3.01).
weight(home, in_the_piece(root), 0.48).
weight(home, in_the_piece(scale), 1.07).
weight(home, in_the_piece(third), 1.08).
weight(home, in_the_piece(major, major(3)), 0.86).
weight(home, in_the_piece(major, major(7)), 0.89).
weight(home, in_the_piece(major, minor(3)), -0.80).
weight(home, in_the_piece(major, minor(7)), -1.13).
weight(home, in_the_piece(major, perfect(4)), -0.89).
weight(home, in_the_piece(minor, perfect(1)), 0.40).
weight(home, in_the_piece(minor, perfect(4)), 0.52).

weight(home, in_the_bass(outside), -1.14).
weight(home, in_the_bass(root), 0.18).
weight(home, in_the_bass(scale), 0.32).
weight(home, in_the_bass(third), 0.24).

weight(home, in_the_opening(fifth), 0.45).
weight(home, in_the_opening(outside), -3.53).
weight(home, in_the_opening(root), 0.70).
weight(home, in_the_opening(scale), 0.23).
weight(home, in_the_opening(third), 2.04).
weight(home, in_the_opening(major, major(3)), 1.75).
weight(home, in_the_opening(major, major(7)), 0.79).
weight(home, in_the_opening(major, minor(3)), -0.99).
weight(home, in_the_opening(major, minor(7)), -1.03).
weight(home, in_the_opening(major, perfect(4)), -0.78).
weight(home, in_the_opening(minor, perfect(1)), 0.34).
weight(home, in_the_opening(minor, perfect(4)), 0.85).

weight(home, in_the_ending(fifth), 0.35).
weight(home, in_the_ending(outside), -1.13).
weight(home, in_the_ending(root), 1.06).
weight(home, in_the_ending(major, minor(7)), -0.52).
weight(home, in_the_ending(major, perfect(4)), -0.61).
weight(home, in_the_ending(major, perfect(5)), -0.54).
weight(home, in_the_ending(minor, major(3)), 0.70).
weight(home, in_the_ending(minor, perfect(1)), 1.33).
weight(home, in_the_ending(minor, perfect(5)), 0.93).

weight(home, tonic_chord(ending), -0.39).
weight(home, tonic_chord(first_downbeat), 1.24).
weight(home, tonic_chord(opening), 0.81).

weight(home, tonic_root(ending), 1.58).
weight(home, tonic_root(opening), 1.40).

weight(home, tonic_in_the_bass(ending), 1.87).
weight(home, tonic_in_the_bass(first_downbeat), 1.16).
weight(home, tonic_in_the_bass(last_bar), 1.28).
weight(home, tonic_in_the_bass(opening), 0.33).

weight(home, opens_on(perfect(1)), 0.38).
weight(home, opens_on(perfect(5)), 1.42).

weight(home, final_cadence, 0.96).

weight(home, ends_on_the_dominant(major), 0.62).

weight(home, tonic_chord_fills(14), 1.96).
weight(home, tonic_chord_fills(20), 0.24).
weight(home, tonic_chord_fills(8), 2.20).

weight(home, dominant_fills(14), 2.86).
weight(home, dominant_fills(3), -0.52).
weight(home, dominant_fills(8), 2.00).

weight(key, in_the_beat(outside), -0.17).
weight(key, in_the_beat(root), 0.56).
weight(key, in_the_beat(scale), 0.10).
weight(key, in_the_beat(third), -0.11).
weight(key, in_the_beat(major, major(2)), 0.36).
weight(key, in_the_beat(major, minor(7)), -0.46).
weight(key, in_the_beat(minor, major(2)), 0.43).
weight(key, in_the_beat(minor, major(6)), 0.37).
weight(key, in_the_beat(minor, major(7)), 0.17).
weight(key, in_the_beat(minor, minor(3)), -0.22).
weight(key, in_the_beat(minor, minor(6)), -0.20).
weight(key, in_the_beat(minor, minor(7)), -0.53).
weight(key, in_the_beat(minor, perfect(1)), 0.17).

weight(key, in_the_beats_before(fifth), 0.62).
weight(key, in_the_beats_before(outside), -0.78).
weight(key, in_the_beats_before(root), 0.47).
weight(key, in_the_beats_before(scale), 0.20).
weight(key, in_the_beats_before(third), 0.36).
weight(key, in_the_beats_before(major, major(3)), 0.40).
weight(key, in_the_beats_before(major, minor(7)), -1.42).
weight(key, in_the_beats_before(major, perfect(1)), 0.08).
weight(key, in_the_beats_before(major, perfect(4)), 0.59).
weight(key, in_the_beats_before(major, perfect(5)), 0.17).
weight(key, in_the_beats_before(minor, major(6)), 0.34).
weight(key, in_the_beats_before(minor, minor(7)), -0.27).
weight(key, in_the_beats_before(minor, perfect(1)), 0.17).
weight(key, in_the_beats_before(minor, perfect(4)), 0.28).
weight(key, in_the_beats_before(minor, perfect(5)), 0.10).

weight(key, in_the_beats_after(fifth), 0.62).
weight(key, in_the_beats_after(outside), -0.72).
weight(key, in_the_beats_after(root), 0.60).
weight(key, in_the_beats_after(major, major(2)), 0.31).
weight(key, in_the_beats_after(major, major(3)), 0.38).
weight(key, in_the_beats_after(major, minor(7)), -0.62).
weight(key, in_the_beats_after(major, perfect(1)), 0.16).
weight(key, in_the_beats_after(major, perfect(4)), 0.36).
weight(key, in_the_beats_after(major, perfect(5)), 0.26).
weight(key, in_the_beats_after(minor, major(2)), 0.19).
weight(key, in_the_beats_after(minor, major(6)), 0.61).
weight(key, in_the_beats_after(minor, minor(7)), -0.12).
weight(key, in_the_beats_after(minor, perfect(1)), 0.13).

weight(key, in_the_bass_ahead(fifth), 0.38).
weight(key, in_the_bass_ahead(root), 0.10).
weight(key, in_the_bass_ahead(scale), -0.28).
weight(key, in_the_bass_ahead(major, perfect(5)), 0.63).

weight(key, chord_in_key(diatonic), 0.26).
weight(key, chord_in_key(foreign), -0.32).
weight(key, chord_in_key(related), -0.54).
weight(key, chord_in_key(tonic), 0.60).

weight(key, numeral(major, 'I'), 0.40).
weight(key, numeral(major, 'II'), -0.52).
weight(key, numeral(major, 'III'), -0.70).
weight(key, numeral(major, 'V'), 0.50).
weight(key, numeral(major, bVII), -1.83).
weight(key, numeral(major, iii), -0.55).
weight(key, numeral(major, iv), 1.07).
weight(key, numeral(major, v), 0.60).
weight(key, numeral(major, vi), -0.50).
weight(key, numeral(minor, '#iiio'), 1.31).
weight(key, numeral(minor, 'I'), 0.46).
weight(key, numeral(minor, 'II'), -0.52).
weight(key, numeral(minor, 'III'), -0.15).
weight(key, numeral(minor, 'IV'), 0.60).
weight(key, numeral(minor, 'V'), 0.33).
weight(key, numeral(minor, 'VII'), -0.22).
weight(key, numeral(minor, bII), 0.65).
weight(key, numeral(minor, bvii), -0.88).
weight(key, numeral(minor, i), 0.65).
weight(key, numeral(minor, iio), 0.89).
weight(key, numeral(minor, iv), 0.48).
weight(key, numeral(minor, v), -0.50).
weight(key, numeral(minor, viio), 0.39).
weight(key, numeral(minor, vio), -1.01).

weight(key, dominant_to_tonic(root), 0.90).

weight(key, tonic_after_dominant(beat), 0.25).
weight(key, tonic_after_dominant(downbeat), 1.75).
weight(key, tonic_after_dominant(strong), 1.10).

weight(key, key_is(home), 0.51).
weight(key, key_is(parallel), 0.19).
weight(key, key_is(related), 0.18).
weight(key, key_is(remote), -1.10).

weight(key, key_on(major, 'I'), 0.38).
weight(key, key_on(major, 'IV'), -0.60).
weight(key, key_on(major, 'V'), 0.55).
weight(key, key_on(major, 'VI'), -1.16).
weight(key, key_on(major, i), 0.16).
weight(key, key_on(major, iii), 0.47).
weight(key, key_on(major, v), 0.28).
weight(key, key_on(major, vi), 0.12).
weight(key, key_on(minor, '#i'), -0.30).
weight(key, key_on(minor, '#iii'), -0.51).
weight(key, key_on(minor, 'III'), 0.25).
weight(key, key_on(minor, 'VI'), 0.64).
weight(key, key_on(minor, 'VII'), -0.37).
weight(key, key_on(minor, bI), 0.77).
weight(key, key_on(minor, bII), -2.10).
weight(key, key_on(minor, i), 0.59).
weight(key, key_on(minor, iii), -0.64).
weight(key, key_on(minor, v), 0.14).
weight(key, key_on(minor, vi), -0.47).

weight(key, home_near(from_the_start, 0), 0.82).
weight(key, home_near(from_the_start, 3), 1.20).
weight(key, home_near(from_the_start, 5), 1.39).
weight(key, home_near(from_the_start, 9), 0.20).
weight(key, home_near(to_the_end, 1), 1.42).
weight(key, home_near(to_the_end, 3), 0.74).
weight(key, home_near(to_the_end, 5), 0.87).
weight(key, home_near(to_the_end, 9), 0.89).

weight(key, modulation_to(parallel), -2.68).
weight(key, modulation_to(related), -2.11).
weight(key, modulation_to(remote), -2.79).

weight(key, modulation(major, 'V'), -0.32).
weight(key, modulation(major, i), -1.12).
weight(key, modulation(major, ii), -0.70).
weight(key, modulation(major, v), -0.51).
weight(key, modulation(major, vi), -0.98).
weight(key, modulation(minor, 'I'), -1.35).
weight(key, modulation(minor, 'III'), -0.29).
weight(key, modulation(minor, 'IV'), -0.68).
weight(key, modulation(minor, 'VII'), -1.00).

weight(key, change_on(beat), -2.66).
weight(key, change_on(downbeat), -1.71).
weight(key, change_on(strong), -1.89).

weight(key, change_with_chord(2), -0.15).
weight(key, change_with_chord(3), -0.41).
weight(key, change_with_chord(5), -0.66).

weight(key, change_after_activity(fair), -1.73).
weight(key, change_after_activity(high), -2.29).
weight(key, change_after_activity(low), -1.12).
weight(key, change_after_activity(usual), -2.11).

weight(form, form(cadential_six_four), 1.06).
weight(form, form(half_diminished_seventh), -2.20).
weight(form, form(major), 2.13).
weight(form, form(major_seventh), -2.87).
weight(form, form(minor), 1.73).
weight(form, form(minor_seventh), -1.73).

weight(form, seventh_heard(chord_start), 1.34).
weight(form, seventh_heard(so_far), 0.80).
weight(form, seventh_heard(start), 1.18).
weight(form, seventh_heard(step), 1.12).
weight(form, seventh_heard(this_beat_of_chord), 1.14).

weight(form, seventh_falls, -0.10).

weight(form, seventh_prepared, 0.77).

weight(form, seventh_before_fifth_down, 0.45).

weight(form, seventh_on_the_tonic, -0.66).

weight(form, seventh_in_parts(1), -0.59).
weight(form, seventh_in_parts(2), 0.42).
weight(form, seventh_in_parts(3), 0.27).
weight(form, seventh_in_parts(4), 0.39).

weight(form, six_four(4, step), -1.86).
weight(form, six_four(5, step), 1.63).
weight(form, six_four(7, so_far), -1.15).
weight(form, six_four(7, start), -2.43).
weight(form, six_four(7, step), -0.46).

weight(form, six_four_on_the_dominant, 2.34).

weight(inversion, inversion(fifth), -0.80).
weight(inversion, inversion(root), 0.74).
weight(inversion, inversion(seventh), -0.28).
weight(inversion, inversion(third), 0.11).

weight(inversion, lowest_note(bar), 0.66).
weight(inversion, lowest_note(chord), -0.44).
weight(inversion, lowest_note(chord_start), 0.44).
weight(inversion, lowest_note(next_step), 0.12).
weight(inversion, lowest_note(previous_step), 0.25).
weight(inversion, lowest_note(start), 0.53).
weight(inversion, lowest_note(step), 0.47).

weight(inversion, lowest_member(chord), 0.93).
weight(inversion, lowest_member(onward), 0.44).
weight(inversion, lowest_member(so_far), 1.33).
weight(inversion, lowest_member(start), 0.10).
weight(inversion, lowest_member(step), 0.19).
weight(inversion, lowest_member(this_beat_of_chord), 0.68).

weight(inversion, lowest_note_is(fifth), -0.80).
weight(inversion, lowest_note_is(root), 0.35).
weight(inversion, lowest_note_is(third), 0.16).

weight(inversion, lowest_in_parts(1), -1.63).
weight(inversion, lowest_in_parts(3), 0.66).

weight(inversion, lowest_lasts(short), 0.75).
weight(inversion, lowest_lasts(step), 0.28).

weight(inversion, lowest_on(beat, no), -0.57).
weight(inversion, lowest_on(downbeat, no), 0.50).

weight(inversion, lowest_above(next_beat, below), 0.58).
weight(inversion, lowest_above(next_beat, far), -0.24).
weight(inversion, lowest_above(next_beat, step), 1.25).
weight(inversion, lowest_above(onward, skip), 1.01).
weight(inversion, lowest_above(onward, step), 0.37).
weight(inversion, lowest_above(so_far, below), 0.60).
weight(inversion, lowest_above(so_far, none), 0.19).
weight(inversion, lowest_above(so_far, same), -0.96).
weight(inversion, lowest_above(so_far, skip), 0.81).

weight(inversion, degree_over(major(2), third), 0.55).
weight(inversion, degree_over(major(7), fifth), 0.94).
weight(inversion, degree_over(perfect(1), fifth), -1.11).
weight(inversion, degree_over(perfect(1), third), 0.16).
weight(inversion, degree_over(perfect(5), root), 0.18).

weight(cadence, bass_arrives_by(fifth), 0.55).
weight(cadence, bass_arrives_by(same), -0.60).
weight(cadence, bass_arrives_by(step), -0.14).
weight(cadence, bass_arrives_by(third), -0.12).
weight(cadence, cadence, -1.15).
weight(cadence, chord_lasts(0), -1.77).
weight(cadence, chord_lasts(1), -1.00).
weight(cadence, chord_lasts(2), -0.76).
weight(cadence, chord_lasts(5), 0.51).
weight(cadence, end_within(17), -0.14).
weight(cadence, end_within(5), -0.96).
weight(cadence, notes_struck(1), -1.32).
weight(cadence, notes_struck(2), -0.32).
weight(cadence, top_note_lasts(long), -0.74).
weight(cadence, top_note_lasts(none), -1.15).
weight(cadence, top_note_lasts(step), -0.11).
weight(cadence, activity(beat, fair), -0.26).
weight(cadence, activity(beat, high), -0.73).
weight(cadence, activity(beat, usual), -0.80).
weight(cadence, activity(next_beat, fair), -0.32).
weight(cadence, activity(next_beat, high), -0.42).
weight(cadence, activity(next_beat, none), 1.38).
weight(cadence, activity(next_beat, usual), -0.09).
weight(cadence, activity(previous_beat, fair), -0.22).
weight(cadence, activity(previous_beat, low), -0.48).
weight(cadence, arrives_on(beat, 3), -1.50).
weight(cadence, arrives_on(beat, 4), -2.19).
weight(cadence, arrives_on(downbeat, 2), 1.00).
weight(cadence, arrives_on(downbeat, 3), -0.42).
weight(cadence, arrives_on(downbeat, 4), 0.45).

weight(cadence, cadence('IAC'), -0.92).
weight(cadence, cadence('PAC'), -1.11).
weight(cadence, cadence('PC'), -1.32).

weight(cadence, melody('HC', beat, major(3)), 0.93).
weight(cadence, melody('HC', beat, perfect(1)), 0.80).
weight(cadence, melody('HC', beat, perfect(5)), 0.74).
weight(cadence, melody('HC', next_beat, perfect(1)), 0.38).
weight(cadence, melody('HC', start, major(3)), 0.26).
weight(cadence, melody('HC', start, perfect(1)), 0.41).
weight(cadence, melody('HC', start, perfect(5)), 0.43).
weight(cadence, melody('IAC', beat, major(3)), 0.27).
weight(cadence, melody('IAC', beat, minor(3)), 0.80).
weight(cadence, melody('IAC', next_beat, perfect(1)), 0.30).
weight(cadence, melody('IAC', start, major(3)), 0.77).
weight(cadence, melody('IAC', start, perfect(1)), -1.40).
weight(cadence, melody('PAC', beat, perfect(1)), 0.67).
weight(cadence, melody('PAC', next_beat, major(2)), -0.72).
weight(cadence, melody('PAC', previous_step, major(2)), 0.78).
weight(cadence, melody('PAC', previous_step, perfect(1)), 0.91).
weight(cadence, melody('PAC', start, perfect(1)), 1.93).

weight(cadence, bass('HC', previous_step, major(7)), 0.97).
weight(cadence, bass('HC', previous_step, minor(2)), 1.45).
weight(cadence, bass('IAC', previous_step, perfect(5)), 0.67).
weight(cadence, bass('IAC', start, perfect(1)), 0.80).
weight(cadence, bass('PAC', earlier_chord, perfect(1)), -0.41).
weight(cadence, bass('PAC', earlier_chord, perfect(4)), 1.25).

weight(cadence, prepared_by('IAC', perfect(1)), -0.47).

weight(cadence, suspended_fourth('PAC'), 0.98).

weight(cadence, bare_tonic('PAC'), 0.62).

weight(cadence, dominant_has_its_seventh, -0.57).

weight(cadence, goes_on_to('PAC', perfect(4)), -0.41).
weight(cadence, goes_on_to('PAC', perfect(5)), -0.71).

weight(cadence, on_home_degree('HC', perfect(5)), 0.31).
weight(cadence, on_home_degree('PAC', perfect(1)), -0.68).
weight(cadence, on_home_degree('PAC', perfect(4)), -0.82).

weight(cadence, on_the_local_tonic, 0.52).

weight(cadence, leading_note_to_tonic, 1.24).

weight(cadence, dominant_lasts(2), 0.32).
weight(cadence, dominant_lasts(3), -0.34).

weight(confidence, sharpness, 0.52).
