/*  Weights written by `pyharm fit` (format version 1) from 3 labelled pieces.

    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. Edit them freely.
*/
:- retractall(weight(_, _, _)).

weight(chord, complete(beat), 0.77).
weight(chord, complete(start), 0.76).

weight(chord, root_and(fifth), 0.63).
weight(chord, root_and(third), 0.58).

weight(chord, change_with_bass(held), -1.13).

weight(chord, change_with_bass_length(none), -1.13).

weight(chord, change_with_notes_struck(0), -0.30).

weight(chord, change_with_new_notes(0), -0.97).

weight(chord, change_by_habit(never), -0.56).

weight(chord, chord_tone(outside), -0.57).

weight(chord, long_sounding(outside), -0.57).

weight(chord, at_the_start(outside), -0.57).

weight(chord, held_on(outside), -0.38).

weight(chord, bass(root), 0.54).

weight(chord, lowest_in_the_beat(root), 0.54).

weight(chord, just_before(outside), -0.24).

weight(chord, just_after(outside), -0.61).

weight(home, in_the_piece(outside), -0.47).

weight(home, in_the_opening(outside), -0.48).

weight(home, in_the_ending(outside), -0.45).
weight(home, in_the_ending(third), 0.23).

weight(home, mode(major), -0.23).
weight(home, mode(minor), 0.23).

weight(home, tonic_chord(ending), 0.93).
weight(home, tonic_chord(first_downbeat), 0.29).
weight(home, tonic_chord(opening), 0.29).

weight(home, tonic_root(ending), 0.70).

weight(home, tonic_in_the_bass(ending), 0.70).
weight(home, tonic_in_the_bass(last_bar), 0.70).

weight(home, final_cadence, 0.93).

weight(home, tonic_chord_fills(14), 0.50).
weight(home, tonic_chord_fills(20), 0.57).
weight(home, tonic_chord_fills(28), 0.93).
weight(home, tonic_chord_fills(8), 0.47).

weight(home, dominant_fills(14), 0.30).
weight(home, dominant_fills(3), 0.29).
weight(home, dominant_fills(8), 0.29).

weight(key, in_the_beat(fifth), 0.45).
weight(key, in_the_beat(outside), -0.55).

weight(key, in_the_beats_before(outside), -0.56).

weight(key, in_the_beats_after(outside), -0.51).

weight(key, chord_in_key(tonic), 0.44).

weight(key, key_is(home), 1.18).
weight(key, key_is(related), -0.14).
weight(key, key_is(remote), -0.37).

weight(key, key_on(major, 'I'), 0.48).
weight(key, key_on(minor, i), 0.27).

weight(key, modulation_to(related), -0.43).
weight(key, modulation_to(remote), -0.69).

weight(key, change_on(beat), -0.98).

weight(key, change_after_activity(usual), -1.25).

weight(inversion, lowest_note(beat), 0.26).
weight(inversion, lowest_note(chord), 0.26).
weight(inversion, lowest_note(chord_start), 0.26).
weight(inversion, lowest_note(next_step), 0.26).
weight(inversion, lowest_note(start), 0.26).
weight(inversion, lowest_note(step), 0.26).

weight(inversion, lowest_member(chord), 0.26).
weight(inversion, lowest_member(chord_start), 0.26).
weight(inversion, lowest_member(onward), 0.26).
weight(inversion, lowest_member(start), 0.26).
weight(inversion, lowest_member(step), 0.26).
weight(inversion, lowest_member(this_beat_of_chord), 0.26).

weight(inversion, lowest_in_parts(4), 0.26).

weight(inversion, lowest_above(onward, same), 0.26).

weight(confidence, sharpness, 1.00).
