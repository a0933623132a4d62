/*  Cues to beats and bars, written by `pyharm fit --beats` (format version 1)
    from 3 scores.

    docs/performances.md says what they mean. Edit them freely.
*/
:- retractall(barline_weight(_, _)).

barline_weight(long_notes, 1.44).
barline_weight(longest_notes, 0.52).
barline_weight(bass_changes, 4.92).
barline_weight(bass_rises_a_fourth, 4.97).
barline_weight(lowest_note_of_bar, 0.20).
barline_weight(new_half_bar, 5.87).
barline_weight(new_beat, 2.43).
barline_weight(closing_note, 0.75).
barline_weight(closing_note_on_beat, 0.99).
barline_weight(last_bass_note_strong, 2.28).
barline_weight(music_ends, 0.70).
barline_weight(first_note, 4.32).
barline_weight(first_note_length, 1.21).
barline_weight(pickup_of_one_note, 1.67).
barline_weight(pickup_within_a_beat, 2.57).
barline_weight(held_over, -0.62).
barline_weight(beat_divided, 4.61).
barline_weight(new_half_bar_of_four, -1.01).
barline_weight(pitches_repeat_at_half_bar, -3.69).
barline_weight(bass_rises_a_fourth_at_half_bar, 4.50).
% checksum pyharm-2ac0604de04f4758
