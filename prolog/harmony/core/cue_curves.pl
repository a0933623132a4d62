/*  Cues to beats and bars, written by `pyharm fit --beats` (format version 1)
    from 112 performances and 443 simulated ones.

    docs/reference/prolog.md explains cue_curve/3 and barline_weight/2. Edit them freely.
*/
:- retractall(cue_curve(_, _, _)).

cue_curve(beat, notes, [0-(-0.29), 0.69-0.04, 1.61-0.27]).
cue_curve(beat, gap_after, [-3.15-(-0.28), -2.14-(-0.34), -1.71-(-0.34), -1.32-0.19, 0.06-0.78]).
cue_curve(beat, longest, [-2.76-0.18, -2.06-(-0.29), -1.59-0, -0.96-0.44, 0.7-(-0.32)]).
cue_curve(beat, bass_length, [-2.79-(-0.18), -2.15-0.08, -1.69-(-0.01), -1.15-(-0.1), 0.58-0.23]).
cue_curve(beat, bass_lasts, [-3.03-(-0.25), -1.89-(-0.16), -1.41-(-0.16), -0.75-0.45, 1.39-0.14]).
cue_curve(beat, bass_awaited, [-2.97-(-0.59), -1.89-(-0.2), -1.41-(-0.03), -0.75-0.37, 1.39-0.46]).
cue_curve(beat, moments_held, [1.1-0.47, 1.39-0.11, 2.3-(-0.56)]).
cue_curve(beat, change_short, [0-0.36, 0.16-(-0.16), 0.34-(-0.07), 0.59-0.13, 1-(-0.24)]).
cue_curve(beat, change_medium, [0-(-0.18), 0.14-(-0.13), 0.27-(-0.17), 0.45-0.05, 1-0.45]).
cue_curve(beat, notes/previous, [-1.61-(-0.91), -0.22-(-0.28), 0-0.35, 0.18-0.25, 1.39-0.6]).
cue_curve(beat, notes/next, [-1.39-(-0.6), 0-(-0.02), 0.22-0.11, 1.39-0.52]).
cue_curve(beat, notes/mean, [-0.92-0.31, -0.3-0.11, -0.09-(-0.07), 0.31-(-0.06), 1.16-(-0.28)]).
cue_curve(beat, notes/greatest, [-1.61-0.14, -0.69-(-0.08), -0.29-0.19, 0-(-0.21), 1.39-(-0.03)]).
cue_curve(beat, gap_after/previous, [-1.82-0.35, -0.12-(-0.04), 0-(-0.4), 0.13-(-0.4), 1.83-0.5]).
cue_curve(beat, gap_after/next, [-1.85-(-0.36), -0.13-0.21, 0-0.35, 0.11-0.15, 1.84-(-0.34)]).
cue_curve(beat, gap_after/mean, [-1.41-(-0.62), -0.16-0.07, 0-0.12, 0.16-0.22, 1.33-0.23]).
cue_curve(beat, gap_after/greatest, [-2.33-(-0.61), -0.56-(-0.24), -0.12-0.13, -0.02-0.04, 0.77-0.71]).
cue_curve(beat, longest/previous, [-2.27-(-0.2), -0.45-0.32, -0.01-0.14, 0.41-(-0.02), 2.31-(-0.22)]).
cue_curve(beat, longest/next, [-2.34-(-0.99), -0.42-(-0.24), 0.01-0.2, 0.44-0.18, 2.21-0.85]).
cue_curve(beat, longest/mean, [-1.34-(-0.25), -0.38-(-0.17), -0.1-(-0.01), 0.28-0.08, 1.92-0.38]).
cue_curve(beat, longest/greatest, [-2.83-(-0.03), -1.2-(-0.09), -0.57-(-0.19), -0.06-0.05, 1.68-0.28]).
cue_curve(beat, bass_length/previous, [-2.12-0.13, -0.33-0.06, 0-0.05, 0.31-0.1, 2.19-(-0.32)]).
cue_curve(beat, bass_length/next, [-2.22-0.04, -0.31-0.19, 0.01-(-0.02), 0.33-(-0.13), 2.04-(-0.06)]).
cue_curve(beat, bass_length/mean, [-1.28-(-0.7), -0.32-0.04, -0.07-0.04, 0.23-0.16, 1.86-0.49]).
cue_curve(beat, bass_length/greatest, [-2.76-0.14, -1.01-(-0.03), -0.4-0.07, -0.04-(-0.12), 1.55-(-0.05)]).
cue_curve(beat, bass_lasts/previous, [-3.2-(-0.07), -0.68-(-0.25), -0.01-(-0.2), 0.67-0.31, 3.25-0.23]).
cue_curve(beat, bass_lasts/next, [-3.29-(-0.21), -0.67-(-0.51), 0.01-0.25, 0.68-0.09, 3.14-0.4]).
cue_curve(beat, bass_lasts/mean, [-1.78-0.44, -0.54-(-0.16), -0.2-(-0.12), 0.36-(-0.1), 2.78-(-0.05)]).
cue_curve(beat, bass_lasts/greatest, [-3.76-(-0.12), -1.73-(-0.03), -0.82-(-0.07), -0.05-0.13, 2.32-0.1]).
cue_curve(beat, bass_awaited/previous, [-3.29-0.2, -0.68-0, 0.02-0.09, 0.69-(-0.05), 3.05-(-0.22)]).
cue_curve(beat, bass_awaited/next, [-3.11-0.15, -0.68-0.15, -0.01-(-0.09), 0.69-0.05, 3.25-(-0.24)]).
cue_curve(beat, bass_awaited/mean, [-1.72-0.39, -0.53-(-0.09), -0.21-(-0.14), 0.34-(-0.29), 2.79-0.15]).
cue_curve(beat, bass_awaited/greatest, [-3.77-(-0.23), -1.77-0.06, -0.9-0.16, -0.05-0.07, 2.45-(-0.04)]).
cue_curve(beat, moments_held/previous, [-1.1-(-0.01), -0.18-0.07, 0-0.15, 1.1-(-0.2)]).
cue_curve(beat, moments_held/next, [-1.18-0, 0-0.06, 0.15-0.11, 1.1-(-0.15)]).
cue_curve(beat, moments_held/mean, [-0.46-(-0.05), -0.16-(-0.17), -0.06-(-0.38), 0.08-(-0.25), 1.04-0.87]).
cue_curve(beat, moments_held/greatest, [-1.54-(-0.81), -0.51-0.06, -0.29-0.11, 0-0.08, 0.98-0.57]).
cue_curve(beat, change_short/previous, [-0.9-(-0.28), -0.15-0.06, 0-0.06, 0.16-0.05, 0.84-0.12]).
cue_curve(beat, change_short/next, [-0.86-(-0.33), -0.16-(-0.14), 0-(-0.08), 0.14-0.04, 0.89-0.52]).
cue_curve(beat, change_short/mean, [-0.54-(-0.22), -0.17-0.09, -0.04-0.07, 0.15-(-0.01), 0.69-0.1]).
cue_curve(beat, change_short/greatest, [-0.99-0.24, -0.45-(-0.09), -0.22-(-0.13), -0.01-(-0.02), 0.54-0.01]).
cue_curve(beat, change_medium/previous, [-0.65-0.23, -0.09-(-0.11), 0-(-0.07), 0.09-0.05, 0.6-(-0.09)]).
cue_curve(beat, change_medium/next, [-0.59-0.18, -0.09-(-0.05), 0-(-0.11), 0.08-(-0.03), 0.66-0.04]).
cue_curve(beat, change_medium/mean, [-0.42-0.29, -0.13-0.17, -0.02-0.02, 0.1-(-0.08), 0.59-(-0.39)]).
cue_curve(beat, change_medium/greatest, [-0.86-0.01, -0.29-(-0.1), -0.14-(-0.02), -0.03-0.14, 0.37-(-0.01)]).
cue_curve(beat, top_length/previous, [-2.05-0.32, -0.32-0.11, 0-(-0.03), 0.27-0.06, 2.13-(-0.44)]).
cue_curve(beat, top_length/next, [-2.17-0.12, -0.28-0.12, 0-(-0.02), 0.3-0, 2.02-(-0.2)]).
cue_curve(beat, top_length/mean, [-1.25-(-0.04), -0.32-(-0.29), -0.06-(-0.18), 0.22-0.24, 1.78-0.3]).
cue_curve(beat, top_length/greatest, [-2.66-(-0.14), -0.97-0.05, -0.39-0.13, -0.04-(-0.14), 1.45-0.1]).
cue_curve(beat, total_length/previous, [-2.92-0.46, -0.63-(-0.37), 0-(-0.15), 0.63-(-0.1), 2.89-0.17]).
cue_curve(beat, total_length/next, [-2.93-(-0.38), -0.63-0.13, 0-0.28, 0.63-0.21, 2.85-(-0.23)]).
cue_curve(beat, total_length/mean, [-1.69-0.22, -0.54-0.31, -0.12-(-0.08), 0.44-(-0.34), 2.35-(-0.1)]).
cue_curve(beat, total_length/greatest, [-3.52-(-0.12), -1.57-(-0.39), -0.75-(-0.14), -0.07-0.11, 2.16-0.55]).
cue_curve(beat, depth/previous, [-36-0, -5-0.07, 0-0.12, 5-0.01, 35-(-0.2)]).
cue_curve(beat, depth/next, [-36-0.71, -5-0.31, 0-(-0.33), 5-(-0.42), 36-(-0.25)]).
cue_curve(beat, depth/mean, [-22.83-0.15, -5.92-0.23, -0.25-(-0.06), 5.5-(-0.06), 25.42-(-0.24)]).
cue_curve(beat, depth/greatest, [-41-(-0.14), -16-(-0.2), -6-0.05, -1-0.24, 24-0.07]).
cue_curve(beat, height/previous, [-31-0.05, -3-(-0.06), 0-0.22, 3-0.06, 31-(-0.24)]).
cue_curve(beat, height/next, [-31-0.41, -3-0.11, 0-(-0.32), 3-0.03, 31-(-0.21)]).
cue_curve(beat, height/mean, [-24.08-0.54, -3.67-0.03, 0.67-(-0.07), 4.58-(-0.26), 18.83-(-0.23)]).
cue_curve(beat, height/greatest, [-36-(-0.05), -9-0, -3-0.17, -1-(-0.03), 10-(-0.08)]).
cue_curve(beat, loudness/previous, [-33-(-0.68), -5-0.03, 0-0.12, 5-0.26, 31-0.29]).
cue_curve(beat, loudness/next, [-32-(-0.77), -5-(-0.09), 0-0.02, 5-0.17, 33-0.68]).
cue_curve(beat, loudness/mean, [-24.92-0.17, -4-(-0.03), 0-0.09, 4.33-0.01, 22.33-(-0.23)]).
cue_curve(beat, loudness/greatest, [-40-(-0.15), -12-(-0.22), -5-(-0.16), 0-0, 14-0.55]).
cue_curve(beat, held_over, [0-0.09, 1-0.01, 2-(-0.1), 3-0.04, 4-(-0.03)]).
cue_curve(beat, change_long, [0.01-0.11, 0.11-0.03, 0.2-0.11, 0.32-0.08, 0.84-(-0.31)]).
cue_curve(beat, legato, [-1.38-0.4, -0.12-(-0.13), 0.13-(-0.22), 0.51-(-0.04), 2.45-0]).
cue_curve(beat, legato_before, [-1.39-0.88, -0.12-0.28, 0.13-0.06, 0.51-(-0.41), 2.45-(-0.79)]).
cue_curve(beat, notes_before, [1-(-0.12), 2-(-0.02), 3-(-0.01), 4-0.17]).
cue_curve(beat, depth/next_but_one, [-34-0.49, -4-(-0.07), 0-(-0.27), 5-(-0.06), 35-(-0.08)]).
cue_curve(beat, gap_after/previous_but_one, [-1.88-0.36, -0.12-0, 0-0.09, 0.13-(-0.08), 1.85-(-0.35)]).
cue_curve(beat, gap_before, [-3.15-(-0.25), -2.14-(-0.14), -1.71-(-0.06), -1.32-(-0.08), 0.04-0.55]).
cue_curve(beat, gap_before/previous, [-1.86-0.26, -0.12-(-0.3), 0-0.14, 0.13-0.31, 1.86-(-0.4)]).
cue_curve(beat, kick, [0-(-0.02), 1-0.04]).
cue_curve(beat, snare, [0-(-1.08), 1-1.09]).
cue_curve(beat, cymbal, [0-(-0.08), 1-0.1]).
cue_curve(beat, new_pitches, [0-(-0.06), 1-(-0.02), 2-0.1]).
cue_curve(beat, pitches_stay, [0-(-0.05), 1-0.06]).
cue_curve(beat, pitches_left, [0-0, 1-0.02]).
cue_curve(beat, span, [0-(-0.08), 15-(-0.1), 40-0.19]).
cue_curve(beat, pedal_lifts, [-0.03-0.04, 0.6-(-0.02)]).
cue_curve(beat, top_arrives, [-12-0.07, -3-0.04, 0-(-0.24), 3-(-0.03), 12-0.18]).
cue_curve(beat, top_leaves, [-12-0.25, -3-0.08, 0-(-0.16), 4-0.04, 12-(-0.19)]).
cue_curve(beat, top_goes_on, [-3-(-0.09), -2-(-0.02), -1-0.12, 0-0.51, 1-(-0.08), 2-(-0.13), 3-(-0.29)]).
cue_curve(beat, top_leap/next, [-6-(-0.02), -2-(-0.03), 0-0.01, 2-0.09, 6-(-0.04)]).
cue_curve(beat, bass_arrives, [-12-0.08, -5-0, 0-(-0.24), 5-0.27, 12-(-0.11)]).
cue_curve(beat, bass_leaves, [-12-(-0.37), -5-(-0.25), 0-0.17, 5-0.04, 12-0.42]).
cue_curve(beat, bass_goes_on, [-3-(-0.23), -2-0.13, -1-0.25, 0-0.08, 1-0.06, 2-0, 3-(-0.27)]).
cue_curve(beat, bass_leap/next, [-6-0.02, -3-(-0.11), 0-0.11, 3-(-0.12), 6-0.11]).
cue_curve(beat, dissonance, [0-0.3, 1-0.13, 2-(-0.22), 3-(-0.19)]).
cue_curve(beat, chord_holds, [0-(-0.07), 1-0.12, 2-0.13, 3-(-0.11), 9-(-0.06)]).
cue_curve(beat, chord_holds/previous, [-1-(-0.2), 0-(-0.21), 7-0.43]).
cue_curve(beat, chord_holds/next, [-7-(-0.52), 0-0.19, 1-0.35]).
cue_curve(beat, chord_held, [0-0.07, 1-0.1, 2-0.03, 3-(-0.07), 9-(-0.12)]).
cue_curve(beat, chord_held/previous, [-7-(-0.17), 0-0.04, 1-0.14]).
cue_curve(beat, chord_held/next, [-1-(-0.28), 0-(-0.14), 7-0.43]).

cue_curve(stress, notes, [0-(-0.45), 0.69-0.19, 1.61-0.16]).
cue_curve(stress, gap_after, [-3.15-(-0.08), -2.14-(-0.19), -1.71-(-0.2), -1.32-0.07, 0.06-0.29]).
cue_curve(stress, longest, [-2.76-0.01, -2.06-(-0.12), -1.59-0.1, -0.96-0.03, 0.7-(-0.12)]).
cue_curve(stress, bass_length, [-2.79-0.06, -2.15-(-0.13), -1.69-0.02, -1.15-(-0.15), 0.58-0.1]).
cue_curve(stress, bass_lasts, [-3.03-(-0.29), -1.89-(-0.25), -1.41-(-0.25), -0.75-0.22, 1.39-0.47]).
cue_curve(stress, bass_awaited, [-2.97-(-0.15), -1.89-0.01, -1.41-0.04, -0.75-(-0.17), 1.39-0.17]).
cue_curve(stress, moments_held, [1.1-0.29, 1.39-0.18, 2.3-(-0.58)]).
cue_curve(stress, change_short, [0-(-0.4), 0.16-(-0.37), 0.34-(-0.03), 0.59-0.35, 1-0.35]).
cue_curve(stress, change_medium, [0-(-0.01), 0.14-0.01, 0.27-0.06, 0.45-0.11, 1-(-0.27)]).
cue_curve(stress, notes/previous, [-1.61-(-0.28), -0.22-(-0.06), 0-0.25, 0.18-0.05, 1.39-(-0.06)]).
cue_curve(stress, notes/next, [-1.39-(-0.57), 0-(-0.12), 0.22-0.07, 1.39-0.52]).
cue_curve(stress, notes/mean, [-0.92-0.59, -0.3-(-0.19), -0.09-0.1, 0.31-(-0.22), 1.16-(-0.38)]).
cue_curve(stress, notes/greatest, [-1.61-0.13, -0.69-0.04, -0.29-0.09, 0-(-0.18), 1.39-(-0.19)]).
cue_curve(stress, gap_after/previous, [-1.82-(-0.17), -0.12-0.09, 0-(-0.36), 0.13-(-0.22), 1.83-0.56]).
cue_curve(stress, gap_after/next, [-1.85-(-0.09), -0.13-0.07, 0-0.19, 0.11-0.11, 1.84-(-0.39)]).
cue_curve(stress, gap_after/mean, [-1.41-(-0.6), -0.16-0, 0-0.17, 0.16-0.27, 1.33-0.06]).
cue_curve(stress, gap_after/greatest, [-2.33-(-0.25), -0.56-(-0.33), -0.12-(-0.04), -0.02-0.04, 0.77-0.47]).
cue_curve(stress, longest/previous, [-2.27-(-0.2), -0.45-0.24, -0.01-0.08, 0.41-0.15, 2.31-(-0.38)]).
cue_curve(stress, longest/next, [-2.34-(-0.8), -0.42-(-0.22), 0.01-0.01, 0.44-0.27, 2.21-0.64]).
cue_curve(stress, longest/mean, [-1.34-0.1, -0.38-(-0.12), -0.1-(-0.21), 0.28-(-0.15), 1.92-0.28]).
cue_curve(stress, longest/greatest, [-2.83-(-0.43), -1.2-(-0.11), -0.57-(-0.06), -0.06-0.28, 1.68-0.22]).
cue_curve(stress, bass_length/previous, [-2.12-(-0.04), -0.33-0.12, 0-0.12, 0.31-(-0.02), 2.19-(-0.28)]).
cue_curve(stress, bass_length/next, [-2.22-0.26, -0.31-(-0.05), 0.01-(-0.16), 0.33-(-0.22), 2.04-0.07]).
cue_curve(stress, bass_length/mean, [-1.28-(-0.25), -0.32-(-0.18), -0.07-0.02, 0.23-0.12, 1.86-0.18]).
cue_curve(stress, bass_length/greatest, [-2.76-(-0.1), -1.01-(-0.08), -0.4-0.05, -0.04-(-0.02), 1.55-0.04]).
cue_curve(stress, bass_lasts/previous, [-3.2-0.34, -0.68-(-0.03), -0.01-(-0.13), 0.67-0, 3.25-(-0.29)]).
cue_curve(stress, bass_lasts/next, [-3.29-(-0.24), -0.67-(-0.46), 0.01-0.18, 0.68-0.14, 3.14-0.28]).
cue_curve(stress, bass_lasts/mean, [-1.78-(-0.05), -0.54-(-0.25), -0.2-(-0.18), 0.36-0.04, 2.78-0.35]).
cue_curve(stress, bass_lasts/greatest, [-3.76-0.19, -1.73-(-0.11), -0.82-(-0.16), -0.05-0.09, 2.32-(-0.11)]).
cue_curve(stress, bass_awaited/previous, [-3.29-(-0.02), -0.68-(-0.06), 0.02-(-0.17), 0.69-(-0.07), 3.05-0.21]).
cue_curve(stress, bass_awaited/next, [-3.11-0.47, -0.68-0.03, -0.01-(-0.13), 0.69-(-0.15), 3.25-(-0.32)]).
cue_curve(stress, bass_awaited/mean, [-1.72-(-0.31), -0.53-(-0.15), -0.21-0.01, 0.34-0.09, 2.79-0.26]).
cue_curve(stress, bass_awaited/greatest, [-3.77-(-0.01), -1.77-(-0.03), -0.9-0.03, -0.05-0.03, 2.45-(-0.13)]).
cue_curve(stress, moments_held/previous, [-1.1-(-0.05), -0.18-(-0.11), 0-(-0.04), 1.1-0.09]).
cue_curve(stress, moments_held/next, [-1.18-(-0.1), 0-0.16, 0.15-0.06, 1.1-(-0.23)]).
cue_curve(stress, moments_held/mean, [-0.46-(-0.24), -0.16-(-0.19), -0.06-(-0.19), 0.08-(-0.11), 1.04-0.62]).
cue_curve(stress, moments_held/greatest, [-1.54-(-0.48), -0.51-(-0.05), -0.29-0.02, 0-0.04, 0.98-0.37]).
cue_curve(stress, change_short/previous, [-0.9-0.37, -0.15-0.06, 0-(-0.12), 0.16-(-0.17), 0.84-(-0.25)]).
cue_curve(stress, change_short/next, [-0.86-(-0.05), -0.16-(-0.08), 0-(-0.12), 0.14-0.02, 0.89-0.14]).
cue_curve(stress, change_short/mean, [-0.54-0.35, -0.17-(-0.09), -0.04-0.02, 0.15-(-0.18), 0.69-(-0.2)]).
cue_curve(stress, change_short/greatest, [-0.99-(-0.47), -0.45-(-0.08), -0.22-0.05, -0.01-0.12, 0.54-0.27]).
cue_curve(stress, change_medium/previous, [-0.65-0.22, -0.09-(-0.08), 0-(-0.03), 0.09-(-0.02), 0.6-(-0.19)]).
cue_curve(stress, change_medium/next, [-0.59-(-0.26), -0.09-0.02, 0-(-0.02), 0.08-0.09, 0.66-0.07]).
cue_curve(stress, change_medium/mean, [-0.42-(-0.31), -0.13-(-0.33), -0.02-(-0.1), 0.1-0.07, 0.59-0.57]).
cue_curve(stress, change_medium/greatest, [-0.86-(-0.06), -0.29-(-0.11), -0.14-(-0.06), -0.03-0.1, 0.37-0.03]).
cue_curve(stress, top_length/previous, [-2.05-0.23, -0.32-(-0.03), 0-(-0.07), 0.27-(-0.05), 2.13-(-0.19)]).
cue_curve(stress, top_length/next, [-2.17-0.38, -0.28-(-0.01), 0-(-0.05), 0.3-(-0.08), 2.02-(-0.35)]).
cue_curve(stress, top_length/mean, [-1.25-(-0.31), -0.32-(-0.26), -0.06-(-0.13), 0.22-0.21, 1.78-0.38]).
cue_curve(stress, top_length/greatest, [-2.66-0.14, -0.97-0.08, -0.39-(-0.04), -0.04-(-0.26), 1.45-(-0.04)]).
cue_curve(stress, total_length/previous, [-2.92-0.51, -0.63-(-0.21), 0-(-0.31), 0.63-(-0.08), 2.89-(-0.02)]).
cue_curve(stress, total_length/next, [-2.93-(-0.49), -0.63-0.24, 0-0.26, 0.63-0.12, 2.85-(-0.24)]).
cue_curve(stress, total_length/mean, [-1.69-0.34, -0.54-0.07, -0.12-(-0.11), 0.44-(-0.25), 2.35-(-0.15)]).
cue_curve(stress, total_length/greatest, [-3.52-(-0.94), -1.57-(-0.06), -0.75-0.09, -0.07-0.28, 2.16-0.52]).
cue_curve(stress, depth/previous, [-36-(-0.26), -5-0.1, 0-0.16, 5-0.02, 35-(-0.12)]).
cue_curve(stress, depth/next, [-36-0.29, -5-0.19, 0-(-0.22), 5-(-0.37), 36-0]).
cue_curve(stress, depth/mean, [-22.83-0.75, -5.92-0.06, -0.25-(-0.2), 5.5-(-0.29), 25.42-(-0.41)]).
cue_curve(stress, depth/greatest, [-41-(-0.53), -16-(-0.19), -6-0.18, -1-0.22, 24-0.22]).
cue_curve(stress, height/previous, [-31-(-0.26), -3-(-0.15), 0-0.46, 3-(-0.16), 31-0.01]).
cue_curve(stress, height/next, [-31-0.57, -3-(-0.07), 0-(-0.36), 3-(-0.1), 31-(-0.15)]).
cue_curve(stress, height/mean, [-24.08-0.21, -3.67-0.02, 0.67-0.02, 4.58-(-0.19), 18.83-(-0.17)]).
cue_curve(stress, height/greatest, [-36-(-0.14), -9-0.09, -3-0.14, -1-0.11, 10-(-0.29)]).
cue_curve(stress, loudness/previous, [-33-(-0.4), -5-0.03, 0-0.09, 5-0.09, 31-0.08]).
cue_curve(stress, loudness/next, [-32-(-0.45), -5-(-0.08), 0-(-0.05), 5-0.09, 33-0.39]).
cue_curve(stress, loudness/mean, [-24.92-0.2, -4-(-0.02), 0-(-0.03), 4.33-(-0.06), 22.33-(-0.19)]).
cue_curve(stress, loudness/greatest, [-40-(-0.14), -12-(-0.08), -5-(-0.08), 0-0.06, 14-0.14]).
cue_curve(stress, held_over, [0-0.14, 1-(-0.08), 2-(-0.14), 3-0.25, 4-(-0.28)]).
cue_curve(stress, change_long, [0.01-(-0.01), 0.11-(-0.11), 0.2-(-0.11), 0.32-(-0.12), 0.84-0.25]).
cue_curve(stress, legato, [-1.38-0.2, -0.12-(-0.14), 0.13-(-0.01), 0.51-(-0.23), 2.45-0.06]).
cue_curve(stress, legato_before, [-1.39-0.6, -0.12-0.06, 0.13-(-0.15), 0.51-(-0.38), 2.45-(-0.24)]).
cue_curve(stress, notes_before, [1-(-0.09), 2-(-0.16), 3-0.06, 4-0.08]).
cue_curve(stress, depth/next_but_one, [-34-0.39, -4-(-0.22), 0-(-0.12), 5-(-0.11), 35-(-0.05)]).
cue_curve(stress, gap_after/previous_but_one, [-1.88-0.72, -0.12-(-0.11), 0-(-0.22), 0.13-(-0.21), 1.85-(-0.29)]).
cue_curve(stress, gap_before, [-3.15-0.09, -2.14-(-0.21), -1.71-(-0.08), -1.32-0.07, 0.04-0.03]).
cue_curve(stress, gap_before/previous, [-1.86-0.51, -0.12-(-0.24), 0-0.01, 0.13-0.07, 1.86-(-0.46)]).
cue_curve(stress, kick, [0-(-0.34), 1-0.24]).
cue_curve(stress, snare, [0-0.57, 1-(-0.67)]).
cue_curve(stress, cymbal, [0-(-0.25), 1-0.15]).
cue_curve(stress, new_pitches, [0-0.13, 1-(-0.09), 2-(-0.14)]).
cue_curve(stress, pitches_stay, [0-(-0.24), 1-0.13]).
cue_curve(stress, pitches_left, [0-(-0.03), 1-(-0.08)]).
cue_curve(stress, span, [0-(-0.09), 15-(-0.18), 40-0.16]).
cue_curve(stress, pedal_lifts, [-0.03-(-0.09), 0.6-(-0.01)]).
cue_curve(stress, top_arrives, [-12-(-0.01), -3-0, 0-(-0.25), 3-(-0.01), 12-0.16]).
cue_curve(stress, top_leaves, [-12-0.12, -3-0.05, 0-(-0.06), 4-(-0.05), 12-(-0.16)]).
cue_curve(stress, top_goes_on, [-3-(-0.05), -2-0, -1-(-0.02), 0-0.24, 1-(-0.18), 2-0, 3-(-0.09)]).
cue_curve(stress, top_leap/next, [-6-0, -2-(-0.08), 0-(-0.12), 2-0.03, 6-0.06]).
cue_curve(stress, bass_arrives, [-12-0.32, -5-0.29, 0-(-0.41), 5-0.18, 12-(-0.5)]).
cue_curve(stress, bass_leaves, [-12-(-0.03), -5-(-0.2), 0-(-0.09), 5-(-0.04), 12-0.25]).
cue_curve(stress, bass_goes_on, [-3-(-0.35), -2-0.12, -1-0.24, 0-0.07, 1-0.17, 2-(-0.04), 3-(-0.33)]).
cue_curve(stress, bass_leap/next, [-6-(-0.07), -3-(-0.08), 0-(-0.05), 3-(-0.04), 6-0.13]).
cue_curve(stress, dissonance, [0-0.09, 1-0.02, 2-(-0.13), 3-(-0.08)]).
cue_curve(stress, chord_holds, [0-(-0.12), 1-(-0.05), 2-(-0.1), 3-(-0.03), 9-0.19]).
cue_curve(stress, chord_holds/previous, [-1-(-0.21), 0-(-0.19), 7-0.3]).
cue_curve(stress, chord_holds/next, [-7-(-0.29), 0-0.06, 1-0.12]).
cue_curve(stress, chord_held, [0-0.1, 1-0.01, 2-(-0.04), 3-(-0.09), 9-(-0.09)]).
cue_curve(stress, chord_held/previous, [-7-0.03, 0-(-0.11), 1-(-0.02)]).
cue_curve(stress, chord_held/next, [-1-(-0.44), 0-(-0.11), 7-0.44]).

cue_curve(beat_in_context, beat, [-5.89-(-3.17), -2.86-(-2.04), -1.32-(-0.55), 0.53-1.2, 4.28-4.4]).
cue_curve(beat_in_context, beat/previous, [-7.95-(-0.62), -2.61-(-0.37), -0.09-0.12, 2.49-0.43, 8.47-0.26]).
cue_curve(beat_in_context, beat/next, [-8.62-(-0.73), -2.49-(-0.19), 0.07-0.39, 2.62-0.58, 7.81-(-0.21)]).
cue_curve(beat_in_context, beat/mean, [-4.86-0.29, -1.66-0.42, -0.18-0.04, 1.48-(-0.29), 5.63-(-0.63)]).
cue_curve(beat_in_context, beat/greatest, [-9.08-(-0.71), -4.74-0.06, -2.43-0.32, -0.29-0.14, 5.36-0.02]).
cue_curve(beat_in_context, beat/apart_2, [-7.55-0.45, -2.51-0.04, -0.14-0, 2.43-(-0.01), 8.35-(-0.64)]).
cue_curve(beat_in_context, beat/apart_3, [-7.58-0.57, -2.56-0.25, -0.12-0.03, 2.49-(-0.29), 8.25-(-0.73)]).
cue_curve(beat_in_context, beat/apart_4, [-7.54-(-0.21), -2.41-(-0.04), -0.1-(-0.11), 2.32-0.01, 8.32-0.18]).
cue_curve(beat_in_context, beat/apart_6, [-7.54-(-0.09), -2.45-(-0.13), -0.16-0.12, 2.3-0.23, 8.47-(-0.3)]).
cue_curve(beat_in_context, beat/apart_8, [-7.41-0.04, -2.36-(-0.06), -0.12-(-0.08), 2.25-(-0.07), 8.23-0.01]).
cue_curve(beat_in_context, beat/apart_12, [-7.31-(-0.18), -2.33-(-0.2), -0.14-(-0.08), 2.15-0.13, 8.22-0.15]).
cue_curve(beat_in_context, beat/apart_16, [-7.26-0.05, -2.24-(-0.1), -0.11-(-0.07), 2.12-(-0.01), 8.05-(-0.03)]).
cue_curve(beat_in_context, beat/echo, [-5.63-(-1.31), -1.9-(-0.33), -0.06-0.18, 1.84-0.56, 5.98-0.73]).
cue_curve(beat_in_context, stress, [-7.19-(-1.18), -4.68-(-0.28), -3.43-(-0.06), -1.89-0.19, 1.67-1.16]).
cue_curve(beat_in_context, stress/previous, [-6.81-0.87, -1.97-0.12, -0.12-(-0.14), 1.87-(-0.36), 7.35-(-0.66)]).
cue_curve(beat_in_context, stress/next, [-7.48-0.73, -1.87-0.02, 0.12-(-0.2), 1.98-(-0.42), 6.64-(-0.3)]).
cue_curve(beat_in_context, stress/mean, [-3.93-0.61, -1.43-0.19, -0.29-(-0.02), 1.15-(-0.19), 5.42-(-0.76)]).
cue_curve(beat_in_context, stress/greatest, [-8.14-0.36, -4.25-(-0.5), -2.31-(-0.57), -0.31-(-0.24), 5.12-0.78]).
cue_curve(beat_in_context, stress/apart_2, [-6.22-0.01, -2.11-0.09, -0.18-0.05, 1.98-(-0.11), 7.42-(-0.21)]).
cue_curve(beat_in_context, stress/apart_3, [-6.19-(-0.02), -2.1-(-0.07), -0.15-0.01, 1.96-(-0.06), 7.3-(-0.03)]).
cue_curve(beat_in_context, stress/apart_4, [-6.21-0.25, -2.08-(-0.01), -0.19-(-0.16), 1.89-(-0.23), 7.59-(-0.01)]).
cue_curve(beat_in_context, stress/apart_6, [-6.23-0.26, -2.1-(-0.02), -0.24-(-0.17), 1.87-(-0.35), 7.73-0.11]).
cue_curve(beat_in_context, stress/apart_8, [-6.07-(-0.03), -2.02-(-0.06), -0.19-(-0.15), 1.82-(-0.11), 7.43-0.19]).
cue_curve(beat_in_context, stress/apart_12, [-6-0.04, -2.02-(-0.12), -0.24-(-0.18), 1.79-(-0.2), 7.56-0.3]).
cue_curve(beat_in_context, stress/apart_16, [-5.89-(-0.1), -1.95-(-0.01), -0.18-(-0.07), 1.74-(-0.05), 7.29-0.06]).
cue_curve(beat_in_context, stress/echo, [-4.57-(-0.07), -1.54-(-0.15), -0.12-(-0.12), 1.42-(-0.11), 5.75-0.27]).

cue_curve(stress_in_context, beat, [-5.89-(-0.38), -2.86-(-0.63), -1.32-(-0.34), 0.53-0.2, 4.28-0.47]).
cue_curve(stress_in_context, beat/previous, [-7.95-(-0.48), -2.61-(-0.46), -0.09-0.01, 2.49-0.18, 8.47-0.06]).
cue_curve(stress_in_context, beat/next, [-8.62-(-0.1), -2.49-(-0.12), 0.07-0, 2.62-0.03, 7.81-(-0.49)]).
cue_curve(stress_in_context, beat/mean, [-4.86-0.28, -1.66-0.09, -0.18-(-0.2), 1.48-(-0.29), 5.63-(-0.57)]).
cue_curve(stress_in_context, beat/greatest, [-9.08-(-0.33), -4.74-0.02, -2.43-0.1, -0.29-(-0.08), 5.36-(-0.39)]).
cue_curve(stress_in_context, beat/apart_2, [-7.55-(-0.4), -2.51-(-0.34), -0.14-(-0.25), 2.43-(-0.05), 8.35-0.36]).
cue_curve(stress_in_context, beat/apart_3, [-7.58-(-0.31), -2.56-(-0.09), -0.12-(-0.15), 2.49-(-0.08), 8.25-(-0.06)]).
cue_curve(stress_in_context, beat/apart_4, [-7.54-(-0.61), -2.41-(-0.39), -0.1-(-0.18), 2.32-0.03, 8.32-0.47]).
cue_curve(stress_in_context, beat/apart_6, [-7.54-(-0.09), -2.45-(-0.22), -0.16-(-0.19), 2.3-(-0.06), 8.47-(-0.13)]).
cue_curve(stress_in_context, beat/apart_8, [-7.41-(-0.27), -2.36-(-0.22), -0.12-(-0.07), 2.25-(-0.07), 8.23-(-0.05)]).
cue_curve(stress_in_context, beat/apart_12, [-7.31-(-0.02), -2.33-(-0.11), -0.14-(-0.15), 2.15-(-0.18), 8.22-(-0.22)]).
cue_curve(stress_in_context, beat/apart_16, [-7.26-(-0.2), -2.24-(-0.18), -0.11-(-0.1), 2.12-(-0.1), 8.05-(-0.11)]).
cue_curve(stress_in_context, beat/echo, [-5.63-(-0.52), -1.9-(-0.01), -0.06-0.09, 1.84-0.05, 5.98-(-0.29)]).
cue_curve(stress_in_context, stress, [-7.19-(-2.23), -4.68-(-1.69), -3.43-(-0.56), -1.89-0.62, 1.67-3.17]).
cue_curve(stress_in_context, stress/previous, [-6.81-0.06, -1.97-0.14, -0.12-(-0.05), 1.87-(-0.28), 7.35-(-0.56)]).
cue_curve(stress_in_context, stress/next, [-7.48-(-0.25), -1.87-(-0.08), 0.12-(-0.13), 1.98-(-0.08), 6.64-(-0.13)]).
cue_curve(stress_in_context, stress/mean, [-3.93-(-0.09), -1.43-(-0.15), -0.29-(-0.26), 1.15-(-0.3), 5.42-0.12]).
cue_curve(stress_in_context, stress/greatest, [-8.14-(-0.99), -4.25-(-0.6), -2.31-(-0.25), -0.31-0.27, 5.12-0.89]).
cue_curve(stress_in_context, stress/apart_2, [-6.22-0.03, -2.11-0.18, -0.18-0.24, 1.98-(-0.08), 7.42-(-1.07)]).
cue_curve(stress_in_context, stress/apart_3, [-6.19-0.19, -2.1-(-0.04), -0.15-0.03, 1.96-(-0.19), 7.3-(-0.67)]).
cue_curve(stress_in_context, stress/apart_4, [-6.21-0.36, -2.08-0.34, -0.19-0.1, 1.89-(-0.09), 7.59-(-1.39)]).
cue_curve(stress_in_context, stress/apart_6, [-6.23-(-0.19), -2.1-(-0.14), -0.24-(-0.15), 1.87-(-0.13), 7.73-(-0.08)]).
cue_curve(stress_in_context, stress/apart_8, [-6.07-0.03, -2.02-(-0.13), -0.19-(-0.2), 1.82-(-0.21), 7.43-(-0.18)]).
cue_curve(stress_in_context, stress/apart_12, [-6-(-0.27), -2.02-(-0.24), -0.24-(-0.32), 1.79-(-0.03), 7.56-0.19]).
cue_curve(stress_in_context, stress/apart_16, [-5.89-(-0.05), -1.95-(-0.15), -0.18-(-0.19), 1.74-(-0.2), 7.29-(-0.1)]).
cue_curve(stress_in_context, stress/echo, [-4.57-(-0.63), -1.54-(-0.47), -0.12-(-0.24), 1.42-0.05, 5.75-0.6]).

cue_curve(pulse, accent, [-6-(-0.85), -5.55-(-0.85), -3.08-(-0.29), -1.41-(-0.06), 0.48-0.1, 4.08-1.08]).
cue_curve(pulse, stress, [-8-(-1.1), -6.89-(-1.44), -5.2-(-0.31), -3.66-0.06, -1.91-0.39, 1.25-0.76]).
cue_curve(pulse, silent_ends, [0-(-0.22), 1-(-0.31), 2-(-0.15)]).
cue_curve(pulse, silence_since, [0-(-0.37), 0.1-(-0.98), 0.25-(-1.08), 0.37-(-0.8), 0.5-0.18, 0.75-0.74, 1-1, 1.25-1.19,
          1.5-1.42, 2-0.42]).
cue_curve(pulse, silence_until, [0-(-0.46), 0.1-(-1.17), 0.25-(-0.44), 0.37-(-0.35), 0.5-0.3, 0.75-0.37, 1-0.82,
          1.25-(-0.03), 1.5-(-0.31), 2-0.54]).
cue_curve(pulse, moments_within, [0-0.57, 1-0.9, 2-0.38, 3-0.09, 4-(-0.17), 5-0.19, 6-(-0.27), 7-(-0.79), 8-(-1.37),
          9-(-1.66), 10-(-1.96), 11-(-2.12), 12-(-2.75)]).
cue_curve(pulse, first_gap, [0.05-0.74, 0.12-(-0.26), 0.17-(-0.04), 0.21-(-0.37), 0.25-0, 0.29-0.06, 0.33-0.16,
          0.41-0.09, 0.5-(-0.09), 0.58-(-0.27), 0.67-(-0.3), 0.75-(-0.11), 0.87-(-0.69), 1-(-0.48)]).
cue_curve(pulse, last_gap, [0.05-0.53, 0.12-(-0.01), 0.17-0.03, 0.21-0.13, 0.25-0.18, 0.29-0.27, 0.33-0.38, 0.41-0,
          0.5-(-0.6), 0.58-(-0.21), 0.67-(-1.06), 0.75-(-1.24), 0.87-(-0.72), 1-(-0.03)]).
cue_curve(pulse, accent_within, [-7.96-0.38, -0.13-(-0.07), 1.19-0.01, 3.41-(-0.34), 5.45-(-0.41), 7.04-(-0.11),
          8.39-(-0.08), 10.69-(-0.53)]).
cue_curve(pulse, half_missed, [0-0.37, 0.03-0.24, 0.06-(-0.05), 0.1-(-0.29), 0.13-(-0.48), 0.17-(-0.49), 0.21-(-0.57),
          0.25-(-0.84), 0.35-(-0.46), 0.5-(-0.38)]).
cue_curve(pulse, longest_note, [-5.94-(-1.6), -5.37-(-1.24), -4.83-(-1.17), -3.11-(-0.93), -2.11-(-0.05), -1.51-0.12,
          -0.82-0.34, 0.87-0.52]).
cue_curve(pulse, bass_lasts, [-5.94-(-1.28), -5.37-(-0.87), -4.83-(-0.67), -3.17-(-0.28), -1.95-0.15, -1.31-0.22,
          -0.58-0.14, 1.55-0.62]).
cue_curve(pulse, accents_recur, [-2.94-(-0.96), -0.91-(-0.77), -0.39-(-0.44), -0.12-(-0.34), 0.06-(-0.4), 0.26-(-0.3),
          0.59-0.01, 1.43-0.11]).
cue_curve(pulse, tempo, [-2-(-9.16), -1-(-1.16), -0.7-(-0.83), -0.5-(-0.15), -0.35-0.34, -0.18-1.16, 0-1.22, 0.18-0.98,
          0.35-0.38, 0.5-(-0.03), 0.7-(-0.84), 1-(-1.95), 2-(-9.95)]).
cue_curve(pulse, tempo_change, [-1-(-3.25), -0.6-(-2.52), -0.4-(-1.86), -0.28-(-1.56), -0.18-(-1.26), -0.08-(-1.35),
          0-(-1.07), 0.08-(-1.14), 0.18-(-1.53), 0.28-(-1.62), 0.4-(-1.9), 0.6-(-2.36), 1-(-3.23)]).
cue_curve(pulse, tempo_change/same_rhythm, [-1-0.39, -0.6-0.5, -0.4-0.44, -0.28-0.58, -0.18-0.58, -0.08-0.44, 0-0.37,
          0.08-0.59, 0.18-0.54, 0.28-0.58, 0.4-0.72, 0.6-0.47, 1-(-0.25)]).
cue_curve(pulse, tempo_change/steady, [-1-(-1.55), -0.6-(-1.63), -0.4-(-1.39), -0.28-(-0.75), -0.18-0.17, -0.08-0.84,
          0-0.56, 0.08-0.56, 0.18-0.4, 0.28-(-0.44), 0.4-(-1.41), 0.6-(-1.52), 1-(-1.53)]).

cue_curve(barline, stress/previous, [-6.86-(-1.45), -2.03-(-0.51), -0.01-0.31, 1.74-0.73, 6.67-0.86]).
cue_curve(barline, stress/next, [-7.04-(-1.59), -2.02-(-0.46), -0.09-0.25, 1.69-0.65, 6.76-1.08]).
cue_curve(barline, stress/mean, [-4-2.52, -1.42-0.51, -0.09-(-0.45), 1.1-(-1.02), 4.58-(-1.62)]).
cue_curve(barline, stress/greatest, [-7.45-(-2.11), -3.65-(-0.63), -1.67-0.24, -0.24-0.47, 4.56-1.97]).
cue_curve(barline, length/previous, [-3.22-(-0.19), -0.5-0.06, 0-(-0.03), 0.52-0.05, 2.99-0.05]).
cue_curve(barline, length/next, [-2.98-(-0.33), -0.56-0.19, 0-0.09, 0.43-0.09, 3.2-(-0.1)]).
cue_curve(barline, length/mean, [-2.23-0.73, -0.39-(-0.12), -0.01-(-0.28), 0.4-(-0.28), 1.98-(-0.11)]).
cue_curve(barline, length/greatest, [-3.61-(-0.21), -1.18-(-0.16), -0.49-(-0.14), -0.04-(-0.07), 1.59-0.52]).
cue_curve(barline, bass_lasts/previous, [-3.87-(-0.35), -0.7-0.13, 0-0, 0.71-0.14, 3.6-0.02]).
cue_curve(barline, bass_lasts/next, [-3.65-(-0.42), -0.71-(-0.14), 0-0.22, 0.69-0.07, 3.88-0.21]).
cue_curve(barline, bass_lasts/mean, [-2.67-0.58, -0.57-(-0.13), -0.09-(-0.19), 0.49-(-0.12), 2.64-(-0.2)]).
cue_curve(barline, bass_lasts/greatest, [-4.39-0.03, -1.84-0.05, -0.79-(-0.13), -0.01-(-0.11), 2.21-0.09]).
cue_curve(barline, depth/previous, [-31-(-0.55), -4-0.02, 0-0.01, 3-0, 33-0.46]).
cue_curve(barline, depth/next, [-33-(-0.2), -4-(-0.04), 0-(-0.1), 4-0.06, 34-0.22]).
cue_curve(barline, depth/mean, [-22.75-0.31, -3.88-(-0.08), 0-(-0.02), 4.25-0.04, 21.62-(-0.31)]).
cue_curve(barline, depth/greatest, [-37-0.02, -10-(-0.03), -5-(-0.01), 0-(-0.03), 12-0]).
cue_curve(barline, busy/previous, [-0.92-0.27, 0-(-0.29), 1.1-(-0.04)]).
cue_curve(barline, busy/next, [-1.1-0.06, 0-0.09, 0.92-(-0.21)]).
cue_curve(barline, busy/mean, [-0.86-(-0.18), -0.08-0.01, 0-(-0.08), 0.12-0.13, 0.67-0.06]).
cue_curve(barline, busy/greatest, [-1.39-(-0.3), -0.29-0.03, 0-0.13, 0.41-0.08]).
cue_curve(barline, beat_change/previous, [-0.99-(-0.12), -0.23-0.03, 0-0.13, 0.19-0.1, 0.91-(-0.22)]).
cue_curve(barline, beat_change/next, [-0.97-(-0.09), -0.23-(-0.03), 0-(-0.1), 0.19-0.03, 0.97-0.13]).
cue_curve(barline, beat_change/mean, [-0.6-0.41, -0.2-(-0.08), -0.04-(-0.07), 0.16-(-0.03), 0.66-(-0.3)]).
cue_curve(barline, beat_change/greatest, [-1-(-0.26), -0.5-0.01, -0.26-(-0.07), -0.02-(-0.07), 0.54-0.32]).
cue_curve(barline, two_beat_change/previous, [-0.75-0.02, -0.16-(-0.03), 0-0.2, 0.14-(-0.03), 0.63-(-0.22)]).
cue_curve(barline, two_beat_change/next, [-0.69-(-0.36), -0.16-(-0.12), 0-0.1, 0.14-(-0.01), 0.72-0.32]).
cue_curve(barline, two_beat_change/mean, [-0.45-0.05, -0.14-0.15, -0.03-0.14, 0.1-0, 0.56-(-0.39)]).
cue_curve(barline, two_beat_change/greatest, [-0.88-(-0.68), -0.36-(-0.09), -0.19-0.17, -0.04-0.17, 0.38-0.36]).
cue_curve(barline, chord_lasts/previous, [-0.28-(-0.45), -0.06-(-0.09), 0-0.03, 0.06-0.08, 0.26-0.38]).
cue_curve(barline, chord_lasts/next, [-0.27-(-0.26), -0.06-0.08, 0-0.16, 0.06-0.09, 0.27-(-0.12)]).
cue_curve(barline, chord_lasts/mean, [-0.23-0.23, -0.05-0.13, 0-0.01, 0.06-(-0.12), 0.19-(-0.32)]).
cue_curve(barline, chord_lasts/greatest, [-0.36-(-0.14), -0.13-(-0.07), -0.06-0.04, -0.01-0.02, 0.12-0.09]).
cue_curve(barline, struck, [0-(-0.09), 1-0.03]).
cue_curve(barline, next_struck, [0-(-0.05), 1-(-0.01)]).
cue_curve(barline, held_back, [-0.36-(-0.32), -0.03-(-0.16), 0-(-0.1), 0.03-(-0.03), 0.33-0.55]).
cue_curve(barline, lingers, [-0.33-0.03, -0.03-0.06, 0-(-0.06), 0.03-0.01, 0.36-(-0.09)]).
cue_curve(barline, bass_step, [0-(-0.26), 4-0.22, 7-(-0.09), 11-0.06]).
cue_curve(barline, next_bass_step, [0-0.15, 4-(-0.16), 8-0.03, 11-(-0.09)]).
cue_curve(barline, bar_change/previous, [-0.65-(-0.61), -0.1-(-0.2), 0-(-0.26), 0.09-(-0.09), 0.51-1.09]).
cue_curve(barline, bar_change/next, [-0.55-(-0.17), -0.1-(-0.4), 0-(-0.37), 0.09-(-0.13), 0.61-1.01]).
cue_curve(barline, bar_change/mean, [-0.39-0.6, -0.11-(-0.05), -0.02-(-0.23), 0.07-(-0.16), 0.48-(-0.23)]).
cue_curve(barline, bar_change/greatest, [-0.81-0.22, -0.28-(-0.02), -0.14-0.01, -0.03-(-0.05), 0.35-(-0.22)]).
cue_curve(barline, bar_chord/previous, [-0.21-(-0.31), -0.04-(-0.29), 0-(-0.06), 0.04-(-0.03), 0.21-0.63]).
cue_curve(barline, bar_chord/next, [-0.21-(-0.38), -0.05-(-0.42), 0-(-0.21), 0.04-0.04, 0.21-0.9]).
cue_curve(barline, bar_chord/mean, [-0.18-0.2, -0.04-0.03, 0-(-0.03), 0.05-(-0.05), 0.17-(-0.21)]).
cue_curve(barline, bar_chord/greatest, [-0.28-0.39, -0.11-0.03, -0.05-(-0.11), -0.01-(-0.12), 0.1-(-0.25)]).
cue_curve(barline, stress/half_bar, [-6.09-(-0.8), -1.39-(-0.24), 0-(-0.1), 1.4-0.25, 6.34-0.83]).
cue_curve(barline, depth/half_bar, [-31-(-0.28), -5-(-0.08), 0-0.09, 4-(-0.13), 33-0.33]).
cue_curve(barline, length/half_bar, [-2.89-(-0.3), -0.39-0.04, 0-0.13, 0.47-0.1, 2.86-(-0.04)]).
cue_curve(barline, beat_change/half_bar, [-0.94-(-0.12), -0.19-0.08, 0-0.08, 0.19-(-0.03), 0.96-(-0.07)]).

cue_curve(reading, beat_length, [-1.41-0.85, -0.14-(-0.51), 1.34-(-0.34)]).
cue_curve(reading, moments_a_beat, [-0.25-1.39, 1.23-(-0.22), 2.85-(-1.17)]).
cue_curve(reading, usual_moments, [0.09-1.8, 1.36-(-0.37), 2.95-(-1.43)]).
cue_curve(reading, silent_beats, [0-(-1.62), 0.3-1.62]).
cue_curve(reading, accents_taken, [0.13-(-3.04), 0.55-0.41, 1-2.63]).
cue_curve(reading, beats_accented, [0.36-(-2.72), 0.74-1.04, 0.98-1.68]).
cue_curve(reading, unsteadiness, [-3.75-1.14, -2.74-(-0.28), -1.74-(-0.86)]).
cue_curve(reading, tempo_spread, [0-0.66, 0.08-0.59, 0.37-(-1.25)]).
cue_curve(reading, beats_expected, [-0.92-(-1.33), 0.31-1.2, 1.78-0.13]).
cue_curve(reading, common_gap, [-3.07-(-1.61), -1.38-(-0.57), 0.02-2.18]).
cue_curve(reading, long_gap, [-2.54-0.45, -0.93-(-0.28), 0.66-(-0.17)]).
cue_curve(reading, usual_length, [-2.52-(-0.44), -0.83-(-0.42), 0.8-0.86]).
cue_curve(reading, length_on_beats, [-2.25-2.82, -0.52-0.53, 0.73-(-3.36)]).
cue_curve(reading, bass_on_beats, [-1.82-1.51, -0.27-0.27, 0.75-(-1.78)]).
cue_curve(reading, offbeat_accent, [0-(-0.51), 0.19-0.13, 0.95-0.38]).
cue_curve(reading, last_third_accent, [0-0.25, 0.03-(-0.89), 0.94-0.64]).
cue_curve(reading, halves, [0-(-0.54), 0.18-0.47, 0.5-0.07]).
cue_curve(reading, thirds, [0-(-1.55), 0.12-(-0.2), 0.63-1.75]).
cue_curve(reading, quarters, [0-(-0.45), 0.14-(-0.44), 0.49-0.89]).
cue_curve(reading, sixths, [0-0.3, 0.06-(-0.05), 0.33-(-0.25)]).
cue_curve(reading, chord_a_beat, [0.71-(-0.62), 0.84-0.26, 0.97-0.37]).
cue_curve(reading, change_a_beat, [0.14-0.74, 0.38-(-0.19), 0.71-(-0.55)]).
cue_curve(reading, bars_of_2, [0-0.17, 1-(-0.17)]).
cue_curve(reading, steady_bars_of_4, [0-(-0.03), 1-0.03]).
cue_curve(reading, bar_length, [-0.56-1.25, 0.91-(-0.53), 2.54-(-0.72)]).
cue_curve(reading, moments_a_bar, [0.62-0.94, 2.27-(-0.15), 4.01-(-0.79)]).
cue_curve(reading, bars_expected, [-1.18-0.58, 0.29-1.36, 1.87-(-1.93)]).
cue_curve(reading, weak_beats_accented, [-2.62-(-1.9), 1.14-0.19, 4.48-1.71]).
cue_curve(reading, barlines_stand_out, [0.05-(-2), 0.85-(-0.48), 7.12-2.48]).
cue_curve(reading, over_middle, [0.01-0.84, 0.67-0.41, 6.94-(-1.25)]).
cue_curve(reading, stressed_barlines, [-3.05-(-2.1), -0.65-(-0.1), 1.96-2.2]).
cue_curve(reading, changes_on_barlines, [-0.14-(-0.05), 0.07-(-0.16), 0.54-0.21]).
cue_curve(reading, chord_a_bar, [0.72-(-0.08), 0.81-(-0.01), 0.95-0.1]).
cue_curve(reading, odd_bars, [0-0.19, 0.02-(-0.19)]).
cue_curve(reading, bars_pair, [0-0.07, 0.64-(-0.07), 4.29-0]).
cue_curve(reading, bars_recur, [-0.49-(-0.68), 0.01-(-0.01), 0.6-0.69]).
cue_curve(reading, pairs_recur, [-0.24-(-0.35), 0.08-0.08, 0.63-0.27]).
cue_curve(reading, fours_recur, [-0.2-(-0.6), 0.07-0.41, 0.63-0.19]).
cue_curve(reading, beats_fit, [-1.05-(-0.18), 0.6-0.05, 1.84-0.13]).
cue_curve(reading, bars_of_3, [0-(-0.06), 1-0.06]).
cue_curve(reading, bars_of_4, [0-(-0.12), 1-0.12]).
cue_curve(reading, regrouped, [0-(-0.07), 1-0.07]).
