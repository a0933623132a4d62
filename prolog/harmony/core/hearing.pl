/*  Hearing notes: which follow each other in a line, and what rhythm and metre a MIDI file means.

    Python measures the cues and does the sums.
*/

%!  widest_link(?Semitones:integer) is det.
%   A note goes on to the nearest pitch that follows it, if that is no further than this. Under the
%   sustain pedal, such a note ends it.
:- hook(widest_link(one(between(0, 127)))).
widest_link(12).

%!  longest_link_rest(?Beats:number) is det.
%   A line goes on across a rest of up to so many Beats.
:- hook(longest_link_rest(one(between(0.0, 64.0)))).
longest_link_rest(0.5).

%!  division_odds(?Parts:integer, ?Odds:number) is nondet.
%   How often, against the other ways, music divides a crotchet into so many Parts. Loose playing is
%   put in time by these odds, and by what the rest of its file does.
:- hook(division_odds(between(1, 32), one(between(0.0001, 10000.0)))).
division_odds(1,  30).
division_odds(2,  30).
division_odds(4,  25).
division_odds(3,  6).
division_odds(8,  4).
division_odds(6,  3).
division_odds(12, 0.5).
division_odds(16, 0.5).
division_odds(5,  0.2).
division_odds(7,  0.05).

%!  simple_division(?Parts:integer) is nondet.
%   Playing keeps time if most of its notes start where a beat is divided into so many equal Parts.
:- hook(simple_division(between(1, 32))).
simple_division(1).
simple_division(2).
simple_division(3).
simple_division(4).
simple_division(6).

%!  timing_tolerance(?Name:atom, ?Value:number) is nondet.
%   How far playing may stray. Notes "gather" on a pulse by 1 if all start on it, and by 0 if they start anywhere.
%   A file's own beat is given up if its notes gather on a simple division of it by less than `gathering`, either on
%   the whole or in a share of its passages above `stray_passages`; or if `--tempo` differs from the file's by the
%   share `tempo`. It is doubted if another part of the beat has the share `rival_beat` of the notes that are on it,
%   unless the pitches change more at its barlines by the share `barline_change`. Notes that gather on some other
%   pulse by `steadiness` keep strict time. To count those half or twice as fast must gain `other_count` in
%   barring_merit/2; to leave a recorder's 4/4, `other_meter`; and to hear the pulse as triplets, `triplets`. In free
%   tempo a note may be `free_timing` beats from its place, and notes within `chord_spread` seconds are one chord.
:- hook(timing_tolerance(oneof([gathering, stray_passages, rival_beat, barline_change, tempo, steadiness,
                                other_count, other_meter, triplets, free_timing, chord_spread]),
                         one(between(0.002, 1.0)))).
timing_tolerance(gathering,      0.45).
timing_tolerance(stray_passages, 0.4).
timing_tolerance(rival_beat,     0.3).
timing_tolerance(barline_change, 0.2).
timing_tolerance(tempo,          0.1).
timing_tolerance(steadiness,     0.8).
timing_tolerance(other_count,    0.2).
timing_tolerance(other_meter,    0.05).
timing_tolerance(triplets,       0.1).
timing_tolerance(free_timing,    0.06).
timing_tolerance(chord_spread,   0.035).

%!  heard_meter(?Meter, ?Quavers:list(integer), ?Handicap:number) is nondet.
%   A file with no time signature may be in Meter, if its accents recur at these distances. That
%   correlation, less the Handicap, must be the greatest. A piece of under eight crotchets takes the first.
:- hook(heard_meter(meter, one(quavers), one(number))).
heard_meter(4/4, [2, 4, 8, 16],  0).
heard_meter(3/4, [2, 6, 12, 18], 0).
heard_meter(6/8, [3, 6, 12, 18], 0).
heard_meter(3/2, [2, 4, 12, 24], 0.06).
heard_meter(9/8, [3, 9, 9, 18],  0.03).

%!  barline_weight(?Cue:atom, ?Weight:number) is nondet.
%   What Cue adds to the log-odds that the barline falls at some place in the bar. One with no clause
%   adds nothing. `pyharm fit --beats` fits them.
:- hook(barline_weight(atom, one(number))).
barline_weight(long_notes,                       1.44).
barline_weight(longest_notes,                    0.52).
barline_weight(bass_changes,                     4.92).
barline_weight(bass_rises_a_fourth,              4.97).
barline_weight(lowest_note_of_bar,               0.20).
barline_weight(new_half_bar,                     5.87).    % the pitches change between half bars
barline_weight(new_beat,                         2.43).    % and between beats
barline_weight(closing_note,                     0.75).
barline_weight(closing_note_on_beat,             0.99).
barline_weight(last_bass_note_strong,            2.28).
barline_weight(music_ends,                       0.70).
barline_weight(first_note,                       4.32).
barline_weight(first_note_length,                1.21).
barline_weight(pickup_of_one_note,               1.67).
barline_weight(pickup_within_a_beat,             2.57).
barline_weight(held_over,                       -0.62).    % notes sound across the barline
barline_weight(beat_divided,                     4.61).    % the next note comes within a beat
barline_weight(new_half_bar_of_four,            -1.01).    % in place of new_half_bar, in bars of four beats
barline_weight(pitches_repeat_at_half_bar,      -3.69).
barline_weight(bass_rises_a_fourth_at_half_bar,  4.50).

%!  barline_trust(?Opening:atom, ?LogOdds:number) is nondet.
%   Another barline must beat a MIDI file's own by so much. The Opening is `at_once` if the first note
%   comes with the time signature, and otherwise `after_silence`, which suggests that the bars were meant.
:- hook(barline_trust(oneof([at_once, after_silence]), one(number))).
barline_trust(at_once,       1.75).
barline_trust(after_silence, 7).
