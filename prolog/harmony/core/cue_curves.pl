/*  Cues to beats and bars, written by `pyharm fit --beats` (format version 1)
    from 112 performances and 443 simulated ones.

    docs/performances.md says what they mean. Edit them freely.
*/
:- retractall(cue_curve(_, _, _)).

cue_curve(beat, notes, [0-(-0.16), 0.69-(-0.02), 1.61-0.21]).
cue_curve(beat, gap_after, [-3.15-(-0.38), -2.14-(-0.37), -1.72-(-0.32), -1.32-0.25, 0.05-0.85]).
cue_curve(beat, longest, [-2.76-0.24, -2.07-(-0.22), -1.59-0, -0.97-0.32, 0.68-(-0.31)]).
cue_curve(beat, bass_length, [-2.79-(-0.13), -2.15-0.08, -1.69-(-0.04), -1.15-(-0.11), 0.53-0.23]).
cue_curve(beat, bass_lasts, [-3.03-(-0.28), -1.9-(-0.17), -1.41-(-0.18), -0.75-0.47, 1.39-0.19]).
cue_curve(beat, bass_awaited, [-2.97-(-0.66), -1.9-(-0.18), -1.41-0, -0.76-0.37, 1.39-0.49]).
cue_curve(beat, moments_held, [1.1-0.61, 1.39-0.2, 2.3-(-0.79)]).
cue_curve(beat, change_short, [0-0.24, 0.16-(-0.1), 0.34-0.04, 0.59-0.17, 1-(-0.33)]).
cue_curve(beat, change_medium, [0-(-0.13), 0.14-(-0.13), 0.27-(-0.17), 0.45-0.1, 1-0.36]).
cue_curve(beat, notes/previous, [-1.61-(-0.82), -0.22-(-0.13), 0-0.33, 0.29-0.29, 1.61-0.35]).
cue_curve(beat, notes/next, [-1.61-(-0.57), -0.22-(-0.34), 0-0.04, 0.22-0.13, 1.61-0.78]).
cue_curve(beat, notes/mean, [-0.94-0.21, -0.3-0.18, -0.09-(-0.01), 0.31-0.01, 1.16-(-0.37)]).
cue_curve(beat, notes/greatest, [-1.61-0.28, -0.69-(-0.03), -0.41-0.28, 0-(-0.21), 1.39-(-0.3)]).
cue_curve(beat, gap_after/previous, [-1.82-0.28, -0.12-(-0.05), 0-(-0.34), 0.13-(-0.42), 1.83-0.55]).
cue_curve(beat, gap_after/next, [-1.85-(-0.21), -0.13-0.23, 0-0.29, 0.11-0.12, 1.83-(-0.41)]).
cue_curve(beat, gap_after/mean, [-1.42-(-0.64), -0.16-0.08, 0-0.14, 0.16-0.22, 1.33-0.23]).
cue_curve(beat, gap_after/greatest, [-2.32-(-0.59), -0.56-(-0.19), -0.12-0.16, -0.02-0.09, 0.77-0.55]).
cue_curve(beat, longest/previous, [-2.26-(-0.12), -0.45-0.28, -0.01-0.03, 0.43-0.04, 2.32-(-0.2)]).
cue_curve(beat, longest/next, [-2.35-(-0.85), -0.42-(-0.12), 0.01-0.27, 0.45-0.14, 2.21-0.59]).
cue_curve(beat, longest/mean, [-1.33-(-0.38), -0.38-(-0.19), -0.1-0.08, 0.28-0.24, 1.92-0.29]).
cue_curve(beat, longest/greatest, [-2.85-0.22, -1.21-0.06, -0.57-(-0.12), -0.05-0.03, 1.68-(-0.15)]).
cue_curve(beat, bass_length/previous, [-2.14-0.31, -0.34-0.04, 0-(-0.03), 0.31-0.01, 2.2-(-0.3)]).
cue_curve(beat, bass_length/next, [-2.24-0, -0.31-0.28, 0-0.07, 0.33-(-0.03), 2.05-(-0.29)]).
cue_curve(beat, bass_length/mean, [-1.28-(-0.63), -0.32-(-0.02), -0.07-0.01, 0.23-0.17, 1.84-0.5]).
cue_curve(beat, bass_length/greatest, [-2.77-0.18, -1.02-(-0.04), -0.4-0.06, -0.04-(-0.09), 1.54-(-0.09)]).
cue_curve(beat, bass_lasts/previous, [-3.21-(-0.04), -0.68-(-0.24), -0.01-(-0.21), 0.68-0.28, 3.25-0.23]).
cue_curve(beat, bass_lasts/next, [-3.3-(-0.38), -0.67-(-0.54), 0.01-0.27, 0.68-0.15, 3.15-0.52]).
cue_curve(beat, bass_lasts/mean, [-1.78-0.47, -0.54-(-0.1), -0.2-(-0.07), 0.36-(-0.1), 2.78-(-0.18)]).
cue_curve(beat, bass_lasts/greatest, [-3.76-(-0.15), -1.73-(-0.05), -0.81-(-0.09), -0.05-0.13, 2.31-0.17]).
cue_curve(beat, bass_awaited/previous, [-3.31-0.16, -0.68-(-0.01), 0.02-0.13, 0.69-(-0.07), 3.07-(-0.18)]).
cue_curve(beat, bass_awaited/next, [-3.13-0.22, -0.68-0.16, -0.01-(-0.13), 0.69-0.03, 3.25-(-0.26)]).
cue_curve(beat, bass_awaited/mean, [-1.73-0.36, -0.53-(-0.06), -0.21-(-0.17), 0.34-(-0.23), 2.79-0.13]).
cue_curve(beat, bass_awaited/greatest, [-3.77-(-0.22), -1.77-0.1, -0.9-0.19, -0.05-0.08, 2.45-(-0.12)]).
cue_curve(beat, moments_held/previous, [-1.1-0.02, -0.18-0.05, 0-0.17, 1.1-(-0.21)]).
cue_curve(beat, moments_held/next, [-1.1-(-0.04), 0-(-0.02), 0.18-0.07, 1.1-0.01]).
cue_curve(beat, moments_held/mean, [-0.45-(-0.08), -0.16-(-0.17), -0.06-(-0.42), 0.08-(-0.21), 1.04-0.9]).
cue_curve(beat, moments_held/greatest, [-1.54-(-0.73), -0.51-0.09, -0.29-0.12, 0-0.09, 0.98-0.46]).
cue_curve(beat, change_short/previous, [-0.9-(-0.27), -0.15-0.02, 0-0.07, 0.16-0.07, 0.84-0.13]).
cue_curve(beat, change_short/next, [-0.85-(-0.31), -0.16-(-0.18), 0-(-0.06), 0.15-0.03, 0.89-0.55]).
cue_curve(beat, change_short/mean, [-0.54-(-0.14), -0.17-0.1, -0.04-(-0.02), 0.15-(-0.01), 0.69-0.1]).
cue_curve(beat, change_short/greatest, [-0.99-0.24, -0.45-(-0.16), -0.22-(-0.13), -0.01-(-0.03), 0.52-0.1]).
cue_curve(beat, change_medium/previous, [-0.65-0.14, -0.09-(-0.04), 0-(-0.05), 0.09-0.05, 0.58-(-0.07)]).
cue_curve(beat, change_medium/next, [-0.59-0.24, -0.09-(-0.03), 0-(-0.12), 0.08-(-0.08), 0.65-0.01]).
cue_curve(beat, change_medium/mean, [-0.42-0.3, -0.13-0.19, -0.02-0.02, 0.1-(-0.13), 0.58-(-0.35)]).
cue_curve(beat, change_medium/greatest, [-0.87-(-0.06), -0.29-(-0.21), -0.14-(-0.11), -0.03-0.08, 0.35-0.32]).
cue_curve(beat, top_length/previous, [-2.08-0.41, -0.31-0.19, 0-0.04, 0.28-0.06, 2.14-(-0.69)]).
cue_curve(beat, top_length/next, [-2.19-0.09, -0.28-0.07, 0-(-0.03), 0.31-(-0.07), 2.03-(-0.03)]).
cue_curve(beat, top_length/mean, [-1.26-(-0.09), -0.32-(-0.24), -0.06-(-0.2), 0.23-0.21, 1.8-0.34]).
cue_curve(beat, top_length/greatest, [-2.68-(-0.11), -0.97-0.04, -0.39-0.13, -0.04-(-0.13), 1.47-0.11]).
cue_curve(beat, total_length/previous, [-2.95-(-0.01), -0.64-(-0.44), 0-(-0.06), 0.64-0.08, 2.92-0.45]).
cue_curve(beat, total_length/next, [-2.94-(-0.67), -0.63-0.05, 0-0.23, 0.64-0.3, 2.87-0.12]).
cue_curve(beat, total_length/mean, [-1.69-0.25, -0.54-0.22, -0.12-(-0.22), 0.44-(-0.48), 2.38-0.27]).
cue_curve(beat, total_length/greatest, [-3.51-(-0.43), -1.57-(-0.58), -0.75-(-0.24), -0.07-0.08, 2.18-1.2]).
cue_curve(beat, depth/previous, [-36-0.16, -5-0.02, 0-0.08, 5-(-0.04), 35.22-(-0.2)]).
cue_curve(beat, depth/next, [-36-0.89, -5-0.39, 0-(-0.31), 5-(-0.47), 36-(-0.47)]).
cue_curve(beat, depth/mean, [-23.44-0.18, -5.83-0.21, -0.25-(-0.1), 5.5-(-0.05), 25.19-(-0.21)]).
cue_curve(beat, depth/greatest, [-41-(-0.15), -16-(-0.18), -6-0.01, -1-0.25, 23-0.09]).
cue_curve(beat, height/previous, [-31-0.11, -3-(-0.06), 0-0.22, 3-0.03, 32-(-0.29)]).
cue_curve(beat, height/next, [-31-0.72, -3-0.29, 0-(-0.44), 3-(-0.09), 31-(-0.46)]).
cue_curve(beat, height/mean, [-24.25-0.53, -3.75-0.08, 0.58-(-0.02), 4.58-(-0.23), 19.17-(-0.34)]).
cue_curve(beat, height/greatest, [-36-(-0.14), -9-0.03, -3-0.15, -1-(-0.02), 10-0.01]).
cue_curve(beat, loudness/previous, [-33-(-0.68), -5-0.01, 0-0.12, 5-0.23, 31-0.34]).
cue_curve(beat, loudness/next, [-32-(-0.78), -5-(-0.07), 0-0.04, 5-0.17, 33-0.67]).
cue_curve(beat, loudness/mean, [-25-0.18, -4-(-0.02), 0-0.1, 4.42-0.01, 22.33-(-0.24)]).
cue_curve(beat, loudness/greatest, [-40-(-0.15), -12-(-0.23), -5-(-0.16), 0-0.03, 14-0.54]).
cue_curve(beat, held_over, [0-0.13, 1-0.04, 2-(-0.15), 3-(-0.01), 4-0.02]).
cue_curve(beat, change_long, [0.01-0.11, 0.11-0.04, 0.2-0.09, 0.32-0.05, 0.82-(-0.26)]).
cue_curve(beat, legato, [-1.38-0.41, -0.12-(-0.16), 0.13-(-0.24), 0.5-(-0.08), 2.44-0.09]).
cue_curve(beat, legato_before, [-1.38-0.87, -0.12-0.34, 0.13-0.09, 0.5-(-0.33), 2.43-(-0.94)]).
cue_curve(beat, notes_before, [1-(-0.15), 2-(-0.02), 3-(-0.03), 4-0.22]).
cue_curve(beat, depth/next_but_one, [-34-0.4, -5-(-0.08), 0-(-0.28), 5-(-0.05), 35-0.03]).
cue_curve(beat, gap_after/previous_but_one, [-1.88-0.41, -0.12-0.01, 0-0.05, 0.13-(-0.11), 1.85-(-0.34)]).
cue_curve(beat, gap_before, [-3.15-(-0.19), -2.14-(-0.17), -1.72-(-0.09), -1.32-(-0.07), 0.04-0.55]).
cue_curve(beat, gap_before/previous, [-1.86-0.35, -0.12-(-0.3), 0-0.09, 0.13-0.3, 1.85-(-0.41)]).
cue_curve(beat, kick, [0-(-0.16), 1-0.18]).
cue_curve(beat, snare, [0-(-1.14), 1-1.16]).
cue_curve(beat, cymbal, [0-(-0.06), 1-0.09]).
cue_curve(beat, new_pitches, [0-(-0.11), 1-(-0.05), 2-0.18]).
cue_curve(beat, pitches_stay, [0-(-0.05), 1-0.07]).
cue_curve(beat, pitches_left, [0-0, 1-0.02]).
cue_curve(beat, span, [0-(-0.15), 15-(-0.07), 40-0.25]).
cue_curve(beat, pedal_lifts, [-0.03-0.04, 0.6-(-0.01)]).
cue_curve(beat, top_arrives, [-12-0.04, -3-0.03, 0-(-0.21), 3-0.01, 12-0.16]).
cue_curve(beat, top_leaves, [-12-0.31, -3-0.18, 0-0.04, 3-(-0.21), 12-(-0.3)]).
cue_curve(beat, top_goes_on, [-3-(-0.03), -2-(-0.01), -1-0.11, 0-0.45, 1-(-0.1), 2-(-0.11), 3-(-0.27)]).
cue_curve(beat, top_leap/next, [-6-(-0.01), -2-(-0.02), 0-0, 2-0.1, 6-(-0.04)]).
cue_curve(beat, bass_arrives, [-12-0.05, -5-0.03, 0-(-0.2), 5-0.29, 12-(-0.15)]).
cue_curve(beat, bass_leaves, [-12-(-0.27), -5-(-0.25), 0-0.1, 5-0.11, 12-0.33]).
cue_curve(beat, bass_goes_on, [-3-(-0.27), -2-0.15, -1-0.25, 0-0.05, 1-0.08, 2-0.02, 3-(-0.25)]).
cue_curve(beat, bass_leap/next, [-6-0.01, -3-(-0.09), 0-0.12, 3-(-0.13), 6-0.12]).
cue_curve(beat, dissonance, [0-0.2, 1-0.04, 2-(-0.11), 3-(-0.1)]).
cue_curve(beat, chord_holds, [0-(-0.06), 1-0.11, 2-0.13, 3-(-0.1), 9-(-0.05)]).
cue_curve(beat, chord_holds/previous, [-1-(-0.18), 0-(-0.2), 7-0.41]).
cue_curve(beat, chord_holds/next, [-7-(-0.55), 0-0.21, 1-0.36]).
cue_curve(beat, chord_held, [0-0.05, 1-0.1, 2-0.04, 3-(-0.05), 9-(-0.11)]).
cue_curve(beat, chord_held/previous, [-7-(-0.24), 0-0.08, 1-0.18]).
cue_curve(beat, chord_held/next, [-1-(-0.3), 0-(-0.14), 7-0.47]).

cue_curve(stress, notes, [0-(-0.44), 0.69-0.11, 1.61-0.21]).
cue_curve(stress, gap_after, [-3.15-(-0.26), -2.14-(-0.21), -1.72-(-0.16), -1.32-0.16, 0.05-0.35]).
cue_curve(stress, longest, [-2.76-0.08, -2.07-(-0.1), -1.59-0.07, -0.97-(-0.05), 0.68-(-0.11)]).
cue_curve(stress, bass_length, [-2.79-0.01, -2.15-(-0.14), -1.69-0.03, -1.15-(-0.11), 0.53-0.09]).
cue_curve(stress, bass_lasts, [-3.03-(-0.31), -1.9-(-0.25), -1.41-(-0.2), -0.75-0.21, 1.39-0.43]).
cue_curve(stress, bass_awaited, [-2.97-(-0.19), -1.9-(-0.01), -1.41-0.1, -0.76-(-0.14), 1.39-0.13]).
cue_curve(stress, moments_held, [1.1-0.27, 1.39-0.14, 2.3-(-0.52)]).
cue_curve(stress, change_short, [0-(-0.58), 0.16-(-0.37), 0.34-0.11, 0.59-0.38, 1-0.34]).
cue_curve(stress, change_medium, [0-0.11, 0.14-(-0.06), 0.27-0.04, 0.45-0.14, 1-(-0.34)]).
cue_curve(stress, notes/previous, [-1.61-(-0.26), -0.22-0.02, 0-0.23, 0.29-0.04, 1.61-(-0.15)]).
cue_curve(stress, notes/next, [-1.61-(-0.52), -0.22-(-0.21), 0-(-0.02), 0.22-0.18, 1.61-0.46]).
cue_curve(stress, notes/mean, [-0.94-0.52, -0.3-(-0.01), -0.09-0.1, 0.31-(-0.23), 1.16-(-0.49)]).
cue_curve(stress, notes/greatest, [-1.61-0.12, -0.69-0.05, -0.41-0.23, 0-(-0.16), 1.39-(-0.35)]).
cue_curve(stress, gap_after/previous, [-1.82-(-0.11), -0.12-0.07, 0-(-0.28), 0.13-(-0.26), 1.83-0.46]).
cue_curve(stress, gap_after/next, [-1.85-0.02, -0.13-0.05, 0-0.14, 0.11-0.1, 1.83-(-0.43)]).
cue_curve(stress, gap_after/mean, [-1.42-(-0.59), -0.16-0, 0-0.19, 0.16-0.21, 1.33-0.08]).
cue_curve(stress, gap_after/greatest, [-2.32-(-0.26), -0.56-(-0.23), -0.12-(-0.01), -0.02-0.08, 0.77-0.31]).
cue_curve(stress, longest/previous, [-2.26-(-0.02), -0.45-0.1, -0.01-(-0.03), 0.43-0.15, 2.32-(-0.3)]).
cue_curve(stress, longest/next, [-2.35-(-0.57), -0.42-(-0.01), 0.01-0.02, 0.45-0.14, 2.21-0.31]).
cue_curve(stress, longest/mean, [-1.33-0.22, -0.38-(-0.18), -0.1-(-0.23), 0.28-(-0.19), 1.92-0.27]).
cue_curve(stress, longest/greatest, [-2.85-(-0.26), -1.21-(-0.1), -0.57-(-0.11), -0.05-0.21, 1.68-0.15]).
cue_curve(stress, bass_length/previous, [-2.14-0.18, -0.34-0.11, 0-0.08, 0.31-(-0.05), 2.2-(-0.43)]).
cue_curve(stress, bass_length/next, [-2.24-0.28, -0.31-0, 0-(-0.08), 0.33-(-0.2), 2.05-(-0.1)]).
cue_curve(stress, bass_length/mean, [-1.28-(-0.3), -0.32-(-0.19), -0.07-(-0.01), 0.23-0.16, 1.84-0.21]).
cue_curve(stress, bass_length/greatest, [-2.77-(-0.02), -1.02-(-0.09), -0.4-0.05, -0.04-(-0.05), 1.54-(-0.01)]).
cue_curve(stress, bass_lasts/previous, [-3.21-0.41, -0.68-(-0.01), -0.01-(-0.1), 0.68-(-0.06), 3.25-(-0.35)]).
cue_curve(stress, bass_lasts/next, [-3.3-(-0.32), -0.67-(-0.45), 0.01-0.14, 0.68-0.16, 3.15-0.34]).
cue_curve(stress, bass_lasts/mean, [-1.78-(-0.12), -0.54-(-0.23), -0.2-(-0.19), 0.36-0.02, 2.78-0.41]).
cue_curve(stress, bass_lasts/greatest, [-3.76-0.14, -1.73-(-0.16), -0.81-(-0.17), -0.05-0.08, 2.31-0]).
cue_curve(stress, bass_awaited/previous, [-3.31-(-0.08), -0.68-(-0.06), 0.02-(-0.12), 0.69-(-0.09), 3.07-0.22]).
cue_curve(stress, bass_awaited/next, [-3.13-0.45, -0.68-0.05, -0.01-(-0.15), 0.69-(-0.14), 3.25-(-0.32)]).
cue_curve(stress, bass_awaited/mean, [-1.73-(-0.33), -0.53-(-0.15), -0.21-(-0.03), 0.34-0.09, 2.79-0.3]).
cue_curve(stress, bass_awaited/greatest, [-3.77-0.03, -1.77-0, -0.9-0.04, -0.05-0, 2.45-(-0.18)]).
cue_curve(stress, moments_held/previous, [-1.1-(-0.03), -0.18-(-0.04), 0-0.01, 1.1-(-0.05)]).
cue_curve(stress, moments_held/next, [-1.1-(-0.13), 0-0.18, 0.18-0.04, 1.1-(-0.21)]).
cue_curve(stress, moments_held/mean, [-0.45-(-0.13), -0.16-(-0.19), -0.06-(-0.22), 0.08-(-0.12), 1.04-0.54]).
cue_curve(stress, moments_held/greatest, [-1.54-(-0.43), -0.51-(-0.05), -0.29-0.02, 0-0.04, 0.98-0.3]).
cue_curve(stress, change_short/previous, [-0.9-0.32, -0.15-0.03, 0-(-0.07), 0.16-(-0.16), 0.84-(-0.24)]).
cue_curve(stress, change_short/next, [-0.85-(-0.07), -0.16-(-0.07), 0-(-0.13), 0.15-0.01, 0.89-0.15]).
cue_curve(stress, change_short/mean, [-0.54-0.51, -0.17-(-0.11), -0.04-(-0.08), 0.15-(-0.23), 0.69-(-0.21)]).
cue_curve(stress, change_short/greatest, [-0.99-(-0.4), -0.45-(-0.16), -0.22-0.04, -0.01-0.1, 0.52-0.3]).
cue_curve(stress, change_medium/previous, [-0.65-0.09, -0.09-(-0.06), 0-(-0.01), 0.09-0, 0.58-(-0.14)]).
cue_curve(stress, change_medium/next, [-0.59-(-0.13), -0.09-0.03, 0-(-0.02), 0.08-0.03, 0.65-(-0.03)]).
cue_curve(stress, change_medium/mean, [-0.42-(-0.23), -0.13-(-0.33), -0.02-(-0.14), 0.1-0.01, 0.58-0.58]).
cue_curve(stress, change_medium/greatest, [-0.87-(-0.11), -0.29-(-0.17), -0.14-(-0.07), -0.03-0.08, 0.35-0.15]).
cue_curve(stress, top_length/previous, [-2.08-0.21, -0.31-0.1, 0-(-0.08), 0.28-(-0.04), 2.14-(-0.31)]).
cue_curve(stress, top_length/next, [-2.19-0.18, -0.28-(-0.03), 0-(-0.03), 0.31-(-0.03), 2.03-(-0.19)]).
cue_curve(stress, top_length/mean, [-1.26-(-0.31), -0.32-(-0.17), -0.06-(-0.08), 0.23-0.2, 1.8-0.24]).
cue_curve(stress, top_length/greatest, [-2.68-0.06, -0.97-0.15, -0.39-(-0.06), -0.04-(-0.22), 1.47-(-0.04)]).
cue_curve(stress, total_length/previous, [-2.95-(-0.19), -0.64-(-0.22), 0-(-0.15), 0.64-0.11, 2.92-0.33]).
cue_curve(stress, total_length/next, [-2.94-(-0.59), -0.63-0.03, 0-0.16, 0.64-0.17, 2.87-0.11]).
cue_curve(stress, total_length/mean, [-1.69-0.28, -0.54-(-0.04), -0.12-(-0.13), 0.44-(-0.23), 2.38-0]).
cue_curve(stress, total_length/greatest, [-3.51-(-1.1), -1.57-(-0.25), -0.75-0.08, -0.07-0.34, 2.18-0.82]).
cue_curve(stress, depth/previous, [-36-(-0.15), -5-0.09, 0-0.07, 5-(-0.11), 35.22-(-0.01)]).
cue_curve(stress, depth/next, [-36-0.24, -5-0.27, 0-(-0.15), 5-(-0.35), 36-(-0.12)]).
cue_curve(stress, depth/mean, [-23.44-0.69, -5.83-0.05, -0.25-(-0.22), 5.5-(-0.25), 25.19-(-0.38)]).
cue_curve(stress, depth/greatest, [-41-(-0.52), -16-(-0.2), -6-0.14, -1-0.24, 23-0.22]).
cue_curve(stress, height/previous, [-31-(-0.23), -3-(-0.13), 0-0.46, 3-(-0.18), 32-(-0.03)]).
cue_curve(stress, height/next, [-31-0.61, -3-(-0.07), 0-(-0.34), 3-(-0.12), 31-(-0.19)]).
cue_curve(stress, height/mean, [-24.25-0.09, -3.75-0.07, 0.58-0.08, 4.58-(-0.14), 19.17-(-0.21)]).
cue_curve(stress, height/greatest, [-36-(-0.13), -9-0.08, -3-0.11, -1-0.1, 10-(-0.28)]).
cue_curve(stress, loudness/previous, [-33-(-0.28), -5-0.01, 0-0.06, 5-0.05, 31-0.04]).
cue_curve(stress, loudness/next, [-32-(-0.46), -5-(-0.07), 0-(-0.03), 5-0.07, 33-0.38]).
cue_curve(stress, loudness/mean, [-25-0.22, -4-(-0.04), 0-(-0.04), 4.42-(-0.07), 22.33-(-0.19)]).
cue_curve(stress, loudness/greatest, [-40-(-0.13), -12-(-0.09), -5-(-0.08), 0-0.06, 14-0.13]).
cue_curve(stress, held_over, [0-0.23, 1-(-0.01), 2-(-0.15), 3-(-0.12), 4-(-0.06)]).
cue_curve(stress, change_long, [0.01-0, 0.11-(-0.09), 0.2-(-0.13), 0.32-(-0.15), 0.82-0.26]).
cue_curve(stress, legato, [-1.38-0.18, -0.12-(-0.19), 0.13-(-0.08), 0.5-(-0.15), 2.44-0.13]).
cue_curve(stress, legato_before, [-1.38-0.59, -0.12-0.17, 0.13-(-0.06), 0.5-(-0.38), 2.43-(-0.44)]).
cue_curve(stress, notes_before, [1-(-0.09), 2-(-0.13), 3-(-0.06), 4-0.16]).
cue_curve(stress, depth/next_but_one, [-34-0.39, -5-(-0.2), 0-(-0.17), 5-(-0.07), 35-(-0.06)]).
cue_curve(stress, gap_after/previous_but_one, [-1.88-0.81, -0.12-(-0.11), 0-(-0.25), 0.13-(-0.26), 1.85-(-0.31)]).
cue_curve(stress, gap_before, [-3.15-0.25, -2.14-(-0.22), -1.72-(-0.12), -1.32-(-0.05), 0.04-0.04]).
cue_curve(stress, gap_before/previous, [-1.86-0.62, -0.12-(-0.24), 0-(-0.08), 0.13-0.06, 1.85-(-0.48)]).
cue_curve(stress, kick, [0-(-0.32), 1-0.2]).
cue_curve(stress, snare, [0-0.64, 1-(-0.76)]).
cue_curve(stress, cymbal, [0-(-0.31), 1-0.2]).
cue_curve(stress, new_pitches, [0-0.1, 1-(-0.09), 2-(-0.12)]).
cue_curve(stress, pitches_stay, [0-(-0.25), 1-0.14]).
cue_curve(stress, pitches_left, [0-(-0.03), 1-(-0.09)]).
cue_curve(stress, span, [0-(-0.1), 15-(-0.16), 40-0.14]).
cue_curve(stress, pedal_lifts, [-0.03-(-0.1), 0.6-(-0.02)]).
cue_curve(stress, top_arrives, [-12-(-0.05), -3-0.02, 0-(-0.21), 3-0.03, 12-0.1]).
cue_curve(stress, top_leaves, [-12-0.09, -3-0.05, 0-(-0.06), 3-(-0.05), 12-(-0.15)]).
cue_curve(stress, top_goes_on, [-3-(-0.02), -2-(-0.02), -1-(-0.05), 0-0.24, 1-(-0.2), 2-(-0.01), 3-(-0.05)]).
cue_curve(stress, top_leap/next, [-6-0.01, -2-(-0.08), 0-(-0.17), 2-0.04, 6-0.09]).
cue_curve(stress, bass_arrives, [-12-0.19, -5-0.34, 0-(-0.33), 5-0.12, 12-(-0.42)]).
cue_curve(stress, bass_leaves, [-12-0.09, -5-(-0.21), 0-(-0.19), 5-(-0.02), 12-0.21]).
cue_curve(stress, bass_goes_on, [-3-(-0.32), -2-0.12, -1-0.21, 0-0.04, 1-0.15, 2-(-0.03), 3-(-0.28)]).
cue_curve(stress, bass_leap/next, [-6-(-0.09), -3-(-0.08), 0-(-0.05), 3-(-0.03), 6-0.12]).
cue_curve(stress, dissonance, [0-0.03, 1-(-0.01), 2-(-0.08), 3-(-0.05)]).
cue_curve(stress, chord_holds, [0-(-0.07), 1-(-0.03), 2-(-0.12), 3-(-0.05), 9-0.15]).
cue_curve(stress, chord_holds/previous, [-1-(-0.26), 0-(-0.22), 7-0.36]).
cue_curve(stress, chord_holds/next, [-7-(-0.28), 0-0.05, 1-0.11]).
cue_curve(stress, chord_held, [0-0, 1-0, 2-(-0.01), 3-(-0.04), 9-(-0.06)]).
cue_curve(stress, chord_held/previous, [-7-(-0.13), 0-(-0.04), 1-0.05]).
cue_curve(stress, chord_held/next, [-1-(-0.43), 0-(-0.09), 7-0.41]).

cue_curve(beat_in_context, beat, [-5.97-(-3.05), -2.93-(-2.21), -1.38-(-0.77), 0.51-1.05, 4.57-4.81]).
cue_curve(beat_in_context, beat/previous, [-8.22-(-0.56), -2.72-(-0.27), -0.09-0.2, 2.61-0.47, 8.68-0]).
cue_curve(beat_in_context, beat/next, [-8.78-(-0.9), -2.61-(-0.27), 0.06-0.42, 2.71-0.64, 8.1-(-0.04)]).
cue_curve(beat_in_context, beat/mean, [-4.95-0.14, -1.73-0.47, -0.22-0.12, 1.53-(-0.22), 5.8-(-0.66)]).
cue_curve(beat_in_context, beat/greatest, [-9.36-(-0.79), -4.93-0.07, -2.55-0.34, -0.33-0.14, 5.49-0.08]).
cue_curve(beat_in_context, beat/apart_2, [-7.72-0.47, -2.59-0.09, -0.15-(-0.05), 2.51-(-0.05), 8.69-(-0.62)]).
cue_curve(beat_in_context, beat/apart_3, [-7.77-0.61, -2.63-0.28, -0.12-0.06, 2.56-(-0.26), 8.51-(-0.84)]).
cue_curve(beat_in_context, beat/apart_4, [-7.75-(-0.27), -2.5-(-0.08), -0.13-(-0.11), 2.37-0.03, 8.58-0.28]).
cue_curve(beat_in_context, beat/apart_6, [-7.69-(-0.03), -2.53-(-0.09), -0.2-0.11, 2.36-0.22, 8.83-(-0.36)]).
cue_curve(beat_in_context, beat/apart_8, [-7.62-(-0.05), -2.45-(-0.09), -0.14-(-0.09), 2.33-(-0.05), 8.61-0.12]).
cue_curve(beat_in_context, beat/apart_12, [-7.47-(-0.16), -2.39-(-0.15), -0.15-(-0.08), 2.21-0.14, 8.54-0.1]).
cue_curve(beat_in_context, beat/apart_16, [-7.42-0, -2.31-(-0.12), -0.14-(-0.06), 2.17-0.02, 8.35-0.01]).
cue_curve(beat_in_context, beat/echo, [-5.8-(-1.33), -1.97-(-0.32), -0.07-0.21, 1.88-0.56, 6.2-0.72]).
cue_curve(beat_in_context, stress, [-7.23-(-1.31), -4.81-(-0.28), -3.5-0.08, -1.93-0.26, 1.75-1.1]).
cue_curve(beat_in_context, stress/previous, [-7.34-0.79, -1.97-0.02, -0.03-(-0.27), 1.96-(-0.39), 7.37-(-0.3)]).
cue_curve(beat_in_context, stress/next, [-7.44-1.02, -1.94-0.03, 0.03-(-0.2), 1.97-(-0.49), 7.17-(-0.52)]).
cue_curve(beat_in_context, stress/mean, [-3.87-0.66, -1.49-0.19, -0.31-(-0.05), 1.15-(-0.25), 5.65-(-0.72)]).
cue_curve(beat_in_context, stress/greatest, [-8.35-0.52, -4.39-(-0.51), -2.37-(-0.58), -0.3-(-0.22), 5.46-0.64]).
cue_curve(beat_in_context, stress/apart_2, [-6.3-0.02, -2.18-0.06, -0.18-0.11, 2.02-(-0.1), 7.54-(-0.25)]).
cue_curve(beat_in_context, stress/apart_3, [-6.28-(-0.04), -2.16-(-0.11), -0.14-(-0.02), 2.03-(-0.09), 7.44-0.09]).
cue_curve(beat_in_context, stress/apart_4, [-6.22-0.27, -2.14-0.05, -0.2-(-0.17), 1.93-(-0.25), 7.79-(-0.05)]).
cue_curve(beat_in_context, stress/apart_6, [-6.22-0.2, -2.16-(-0.03), -0.26-(-0.16), 1.9-(-0.33), 7.81-0.17]).
cue_curve(beat_in_context, stress/apart_8, [-6.12-0.06, -2.07-(-0.05), -0.21-(-0.16), 1.86-(-0.16), 7.63-0.15]).
cue_curve(beat_in_context, stress/apart_12, [-6.01-0.05, -2.05-(-0.14), -0.24-(-0.19), 1.82-(-0.21), 7.71-0.33]).
cue_curve(beat_in_context, stress/apart_16, [-5.95-(-0.02), -2.02-0, -0.21-(-0.08), 1.77-(-0.1), 7.49-0.03]).
cue_curve(beat_in_context, stress/echo, [-4.61-(-0.1), -1.59-(-0.17), -0.13-(-0.12), 1.44-(-0.07), 5.7-0.3]).

cue_curve(stress_in_context, beat, [-5.97-(-0.28), -2.93-(-0.64), -1.38-(-0.43), 0.51-0.16, 4.57-0.5]).
cue_curve(stress_in_context, beat/previous, [-8.22-(-0.27), -2.72-(-0.26), -0.09-(-0.02), 2.61-0.1, 8.68-(-0.24)]).
cue_curve(stress_in_context, beat/next, [-8.78-(-0.28), -2.61-(-0.25), 0.06-0.05, 2.71-0.13, 8.1-(-0.34)]).
cue_curve(stress_in_context, beat/mean, [-4.95-0.18, -1.73-0.1, -0.22-(-0.15), 1.53-(-0.21), 5.8-(-0.6)]).
cue_curve(stress_in_context, beat/greatest, [-9.36-(-0.27), -4.93-(-0.04), -2.55-0.01, -0.33-(-0.03), 5.49-(-0.35)]).
cue_curve(stress_in_context, beat/apart_2, [-7.72-(-0.33), -2.59-(-0.28), -0.15-(-0.24), 2.51-(-0.09), 8.69-0.25]).
cue_curve(stress_in_context, beat/apart_3, [-7.77-(-0.25), -2.63-(-0.06), -0.12-(-0.14), 2.56-(-0.15), 8.51-(-0.09)]).
cue_curve(stress_in_context, beat/apart_4, [-7.75-(-0.62), -2.5-(-0.38), -0.13-(-0.18), 2.37-0.07, 8.58-0.42]).
cue_curve(stress_in_context, beat/apart_6, [-7.69-(-0.11), -2.53-(-0.24), -0.2-(-0.21), 2.36-(-0.05), 8.83-(-0.09)]).
cue_curve(stress_in_context, beat/apart_8, [-7.62-(-0.3), -2.45-(-0.24), -0.14-(-0.09), 2.33-(-0.05), 8.61-(-0.03)]).
cue_curve(stress_in_context, beat/apart_12, [-7.47-(-0.06), -2.39-(-0.1), -0.15-(-0.15), 2.21-(-0.16), 8.54-(-0.23)]).
cue_curve(stress_in_context, beat/apart_16, [-7.42-(-0.23), -2.31-(-0.19), -0.14-(-0.07), 2.17-(-0.07), 8.35-(-0.13)]).
cue_curve(stress_in_context, beat/echo, [-5.8-(-0.52), -1.97-(-0.05), -0.07-0.06, 1.88-0.04, 6.2-(-0.21)]).
cue_curve(stress_in_context, stress, [-7.23-(-2.39), -4.81-(-1.78), -3.5-(-0.54), -1.93-0.64, 1.75-3.38]).
cue_curve(stress_in_context, stress/previous, [-7.34-(-0.03), -1.97-0.06, -0.03-(-0.17), 1.96-(-0.27), 7.37-(-0.27)]).
cue_curve(stress_in_context, stress/next, [-7.44-(-0.11), -1.94-0.03, 0.03-(-0.11), 1.97-(-0.18), 7.17-(-0.32)]).
cue_curve(stress_in_context, stress/mean, [-3.87-(-0.06), -1.49-(-0.12), -0.31-(-0.22), 1.15-(-0.35), 5.65-0.05]).
cue_curve(stress_in_context, stress/greatest, [-8.35-(-1.07), -4.39-(-0.6), -2.37-(-0.2), -0.3-0.26, 5.46-0.92]).
cue_curve(stress_in_context, stress/apart_2, [-6.3-(-0.01), -2.18-0.12, -0.18-0.23, 2.02-(-0.05), 7.54-(-0.97)]).
cue_curve(stress_in_context, stress/apart_3, [-6.28-0.14, -2.16-(-0.03), -0.14-0.03, 2.03-(-0.13), 7.44-(-0.71)]).
cue_curve(stress_in_context, stress/apart_4, [-6.22-0.37, -2.14-0.35, -0.2-0.13, 1.93-(-0.13), 7.79-(-1.42)]).
cue_curve(stress_in_context, stress/apart_6, [-6.22-(-0.17), -2.16-(-0.1), -0.26-(-0.13), 1.9-(-0.14), 7.81-(-0.15)]).
cue_curve(stress_in_context, stress/apart_8, [-6.12-0.07, -2.07-(-0.15), -0.21-(-0.19), 1.86-(-0.26), 7.63-(-0.15)]).
cue_curve(stress_in_context, stress/apart_12, [-6.01-(-0.24), -2.05-(-0.26), -0.24-(-0.31), 1.82-(-0.06), 7.71-0.18]).
cue_curve(stress_in_context, stress/apart_16, [-5.95-(-0.05), -2.02-(-0.12), -0.21-(-0.22), 1.77-(-0.23),
          7.49-(-0.06)]).
cue_curve(stress_in_context, stress/echo, [-4.61-(-0.61), -1.59-(-0.41), -0.13-(-0.25), 1.44-0.08, 5.7-0.5]).

cue_curve(pulse, accent, [-6-(-0.89), -5.99-(-0.97), -3.27-(-0.3), -1.58-(-0.15), 0.48-0.03, 4.4-0.92]).
cue_curve(pulse, stress, [-8-(-1.29), -7.27-(-1.8), -5.32-(-0.43), -3.76-0.11, -1.94-0.45, 1.28-0.87]).
cue_curve(pulse, silent_ends, [0-(-0.19), 1-(-0.29), 2-(-0.29)]).
cue_curve(pulse, silence_since, [0-(-0.41), 0.1-(-1.09), 0.25-(-1.29), 0.37-(-0.65), 0.5-0.25, 0.75-0.99, 1-1.1,
          1.25-1.28, 1.5-1.5, 2-0.47]).
cue_curve(pulse, silence_until, [0-(-0.55), 0.1-(-1.17), 0.25-(-0.43), 0.37-0, 0.5-0.55, 0.75-0.61, 1-1, 1.25-0.18,
          1.5-(-0.02), 2-0.81]).
cue_curve(pulse, moments_within, [0-0.45, 1-0.69, 2-0.14, 3-(-0.1), 4-(-0.4), 5-(-0.03), 6-(-0.42), 7-(-0.98),
          8-(-1.57), 9-(-1.84), 10-(-2.06), 11-(-2.21), 12-(-2.79)]).
cue_curve(pulse, first_gap, [0.05-0.86, 0.12-(-0.11), 0.17-0.09, 0.21-(-0.21), 0.25-0.14, 0.29-0.22, 0.33-0.37,
          0.41-0.3, 0.5-0.17, 0.58-(-0.03), 0.67-(-0.06), 0.75-0.21, 0.87-(-0.38), 1-(-0.31)]).
cue_curve(pulse, last_gap, [0.05-0.82, 0.12-0.23, 0.17-0.33, 0.21-0.38, 0.25-0.49, 0.29-0.54, 0.33-0.7, 0.41-0.36,
          0.5-(-0.33), 0.58-0.07, 0.67-(-0.9), 0.75-(-1.06), 0.87-(-0.27), 1-0.13]).
cue_curve(pulse, accent_within, [-8.2-0.23, -0.15-(-0.16), 1.12-(-0.11), 3.48-(-0.31), 5.61-(-0.64), 7.17-(-0.15),
          8.63-(-0.3), 11.12-(-0.66)]).
cue_curve(pulse, half_missed, [0-0.48, 0.03-0.38, 0.06-0.13, 0.1-(-0.05), 0.13-(-0.29), 0.17-(-0.24), 0.21-(-0.43),
          0.25-(-0.73), 0.35-(-0.37), 0.5-(-0.18)]).
cue_curve(pulse, longest_note, [-5.93-(-1.52), -5.37-(-1.29), -4.83-(-1.24), -3.34-(-1.12), -2.11-0.03, -1.5-0.2,
          -0.81-0.38, 0.81-0.52]).
cue_curve(pulse, bass_lasts, [-5.93-(-1.24), -5.37-(-0.98), -4.83-(-0.81), -3.44-(-0.48), -1.97-0, -1.33-0.05,
          -0.58-(-0.09), 1.61-0.42]).
cue_curve(pulse, accents_recur, [-2.96-(-1), -0.95-(-0.75), -0.42-(-0.47), -0.14-(-0.31), 0.06-(-0.37), 0.26-(-0.27),
          0.59-(-0.01), 1.52-0.16]).
cue_curve(pulse, tempo, [-2-(-8.86), -1-(-0.86), -0.7-(-0.72), -0.5-(-0.13), -0.35-0.22, -0.18-1.22, 0-1.25, 0.18-1.03,
          0.35-0.41, 0.5-(-0.01), 0.7-(-0.87), 1-(-1.89), 2-(-9.89)]).
cue_curve(pulse, tempo_change, [-1-(-3.43), -0.6-(-2.59), -0.4-(-1.93), -0.28-(-1.56), -0.18-(-1.34), -0.08-(-1.35),
          0-(-1.13), 0.08-(-1.13), 0.18-(-1.65), 0.28-(-1.69), 0.4-(-1.92), 0.6-(-2.49), 1-(-3.34)]).
cue_curve(pulse, tempo_change/same_rhythm, [-1-0.65, -0.6-0.57, -0.4-0.55, -0.28-0.65, -0.18-0.56, -0.08-0.45, 0-0.35,
          0.08-0.54, 0.18-0.52, 0.28-0.59, 0.4-0.75, 0.6-0.45, 1-(-0.22)]).
cue_curve(pulse, tempo_change/steady, [-1-(-1.79), -0.6-(-1.87), -0.4-(-1.66), -0.28-(-1.08), -0.18-(-0.14), -0.08-0.48,
          0-0.28, 0.08-0.21, 0.18-0.15, 0.28-(-0.69), 0.4-(-1.59), 0.6-(-1.8), 1-(-1.8)]).

cue_curve(barline, stress/previous, [-7.31-(-1.47), -2.07-(-0.49), -0.02-0.35, 1.75-0.72, 6.79-0.82]).
cue_curve(barline, stress/next, [-7.37-(-1.59), -2.1-(-0.5), -0.12-0.21, 1.66-0.65, 6.98-1.17]).
cue_curve(barline, stress/mean, [-4.1-2.45, -1.45-0.52, -0.11-(-0.44), 1.11-(-1.03), 4.68-(-1.57)]).
cue_curve(barline, stress/greatest, [-7.8-(-2.16), -3.73-(-0.61), -1.7-0.27, -0.24-0.48, 4.63-1.95]).
cue_curve(barline, length/previous, [-3.22-(-0.18), -0.49-0.08, 0-(-0.04), 0.53-0.05, 2.99-0.02]).
cue_curve(barline, length/next, [-2.97-(-0.32), -0.55-0.19, 0-0.07, 0.43-0.08, 3.19-(-0.08)]).
cue_curve(barline, length/mean, [-2.24-0.73, -0.38-(-0.13), -0.01-(-0.25), 0.4-(-0.29), 1.96-(-0.11)]).
cue_curve(barline, length/greatest, [-3.56-(-0.2), -1.18-(-0.18), -0.49-(-0.14), -0.04-(-0.06), 1.56-0.53]).
cue_curve(barline, bass_lasts/previous, [-3.85-(-0.35), -0.7-0.13, 0-(-0.01), 0.72-0.16, 3.6-0.01]).
cue_curve(barline, bass_lasts/next, [-3.56-(-0.42), -0.71-(-0.14), 0-0.22, 0.69-0.06, 3.88-0.22]).
cue_curve(barline, bass_lasts/mean, [-2.66-0.55, -0.55-(-0.15), -0.09-(-0.17), 0.49-(-0.12), 2.64-(-0.18)]).
cue_curve(barline, bass_lasts/greatest, [-4.39-0.07, -1.82-0.05, -0.78-(-0.14), -0.01-(-0.12), 2.21-0.07]).
cue_curve(barline, depth/previous, [-31-(-0.59), -4-0, 0-0.02, 3-(-0.02), 33-0.53]).
cue_curve(barline, depth/next, [-31-(-0.23), -4-(-0.02), 0-(-0.08), 4-0.1, 34-0.17]).
cue_curve(barline, depth/mean, [-23.12-0.35, -3.75-(-0.08), 0-(-0.03), 4.25-0.04, 21.5-(-0.33)]).
cue_curve(barline, depth/greatest, [-36-0.03, -10-(-0.04), -5-(-0.02), 0-(-0.04), 12-0.01]).
cue_curve(barline, busy/previous, [-0.92-0.26, 0-(-0.3), 1.1-(-0.02)]).
cue_curve(barline, busy/next, [-1.1-0.05, 0-0.1, 0.92-(-0.22)]).
cue_curve(barline, busy/mean, [-0.86-(-0.15), -0.09-0, 0-(-0.08), 0.12-0.13, 0.66-0.04]).
cue_curve(barline, busy/greatest, [-1.39-(-0.31), -0.34-0.01, 0-0.13, 0.41-0.1]).
cue_curve(barline, beat_change/previous, [-0.99-(-0.08), -0.24-0.01, 0-0.12, 0.19-0.07, 0.91-(-0.19)]).
cue_curve(barline, beat_change/next, [-0.96-(-0.09), -0.24-(-0.02), 0-(-0.09), 0.18-(-0.01), 0.97-0.14]).
cue_curve(barline, beat_change/mean, [-0.6-0.43, -0.2-(-0.06), -0.04-(-0.07), 0.16-(-0.03), 0.66-(-0.33)]).
cue_curve(barline, beat_change/greatest, [-1-(-0.3), -0.51-(-0.06), -0.27-(-0.05), -0.02-(-0.06), 0.54-0.4]).
cue_curve(barline, two_beat_change/previous, [-0.75-0.01, -0.16-(-0.04), 0-0.2, 0.14-(-0.01), 0.63-(-0.23)]).
cue_curve(barline, two_beat_change/next, [-0.68-(-0.38), -0.16-(-0.12), 0-0.1, 0.14-(-0.01), 0.72-0.35]).
cue_curve(barline, two_beat_change/mean, [-0.45-0.04, -0.14-0.16, -0.03-0.15, 0.1-0.01, 0.56-(-0.44)]).
cue_curve(barline, two_beat_change/greatest, [-0.87-(-0.66), -0.37-(-0.09), -0.2-0.18, -0.04-0.17, 0.38-0.33]).
cue_curve(barline, chord_lasts/previous, [-0.28-(-0.46), -0.07-(-0.06), 0-0.03, 0.06-0.08, 0.26-0.34]).
cue_curve(barline, chord_lasts/next, [-0.27-(-0.26), -0.07-0.06, 0-0.14, 0.06-0.09, 0.27-(-0.09)]).
cue_curve(barline, chord_lasts/mean, [-0.24-0.23, -0.05-0.13, 0-0, 0.05-(-0.12), 0.19-(-0.3)]).
cue_curve(barline, chord_lasts/greatest, [-0.36-(-0.15), -0.13-(-0.07), -0.07-0.05, -0.01-0.03, 0.12-0.08]).
cue_curve(barline, struck, [0-(-0.07), 1-0.01]).
cue_curve(barline, next_struck, [0-(-0.05), 1-(-0.01)]).
cue_curve(barline, held_back, [-0.36-(-0.32), -0.03-(-0.15), 0-(-0.1), 0.03-(-0.02), 0.33-0.54]).
cue_curve(barline, lingers, [-0.33-0.01, -0.03-0.05, 0-(-0.05), 0.03-0, 0.36-(-0.08)]).
cue_curve(barline, bass_step, [0-(-0.27), 4-0.22, 7-(-0.07), 11-0.06]).
cue_curve(barline, next_bass_step, [0-0.16, 4-(-0.17), 8-0.02, 11-(-0.08)]).
cue_curve(barline, bar_change/previous, [-0.65-(-0.58), -0.1-(-0.2), 0-(-0.25), 0.09-(-0.08), 0.51-1.05]).
cue_curve(barline, bar_change/next, [-0.54-(-0.17), -0.1-(-0.4), 0-(-0.38), 0.09-(-0.14), 0.61-1.02]).
cue_curve(barline, bar_change/mean, [-0.39-0.59, -0.11-(-0.05), -0.02-(-0.24), 0.07-(-0.16), 0.48-(-0.19)]).
cue_curve(barline, bar_change/greatest, [-0.81-0.22, -0.28-0, -0.14-0.01, -0.03-(-0.06), 0.34-(-0.24)]).
cue_curve(barline, bar_chord/previous, [-0.22-(-0.29), -0.05-(-0.33), 0-(-0.07), 0.04-(-0.03), 0.21-0.65]).
cue_curve(barline, bar_chord/next, [-0.21-(-0.36), -0.05-(-0.4), 0-(-0.19), 0.04-0.04, 0.21-0.85]).
cue_curve(barline, bar_chord/mean, [-0.18-0.2, -0.04-0.02, 0-(-0.05), 0.04-(-0.04), 0.17-(-0.19)]).
cue_curve(barline, bar_chord/greatest, [-0.28-0.4, -0.11-0.03, -0.05-(-0.13), -0.01-(-0.12), 0.1-(-0.25)]).
cue_curve(barline, stress/half_bar, [-6.28-(-0.83), -1.38-(-0.23), 0-(-0.06), 1.4-0.26, 6.44-0.79]).
cue_curve(barline, depth/half_bar, [-31-(-0.26), -5-(-0.08), 0-0.07, 4-(-0.13), 34-0.34]).
cue_curve(barline, length/half_bar, [-2.87-(-0.29), -0.39-0.04, 0-0.12, 0.46-0.1, 2.85-(-0.04)]).
cue_curve(barline, beat_change/half_bar, [-0.94-(-0.13), -0.19-0.08, 0-0.07, 0.19-(-0.01), 0.96-(-0.08)]).

cue_curve(reading, beat_length, [-1.37-1.02, -0.09-(-0.58), 1.35-(-0.44)]).
cue_curve(reading, moments_a_beat, [-0.2-0.58, 1.27-(-0.01), 2.92-(-0.57)]).
cue_curve(reading, usual_moments, [0.09-0.93, 1.39-0, 2.98-(-0.93)]).
cue_curve(reading, silent_beats, [0-(-1.05), 0.25-1.05]).
cue_curve(reading, accents_taken, [0.13-(-1.81), 0.53-0.17, 1-1.64]).
cue_curve(reading, beats_accented, [0.38-(-2.47), 0.75-0.89, 0.99-1.58]).
cue_curve(reading, unsteadiness, [-3.77-1.19, -2.77-(-0.22), -1.73-(-0.97)]).
cue_curve(reading, tempo_spread, [0-0.83, 0.08-0.57, 0.39-(-1.4)]).
cue_curve(reading, beats_expected, [-0.85-(-0.61), 0.35-0.93, 1.82-(-0.32)]).
cue_curve(reading, common_gap, [-3.12-(-0.56), -1.38-(-0.46), 0.01-1.03]).
cue_curve(reading, long_gap, [-2.65-0.07, -0.95-(-0.09), 0.61-0.02]).
cue_curve(reading, usual_length, [-2.6-(-0.3), -0.87-0.18, 0.65-0.12]).
cue_curve(reading, length_on_beats, [-2.26-0.46, -0.55-0.5, 0.62-(-0.95)]).
cue_curve(reading, bass_on_beats, [-1.98-0.21, -0.31-0.25, 0.71-(-0.46)]).
cue_curve(reading, offbeat_accent, [0-(-0.14), 0.2-0.45, 0.98-(-0.31)]).
cue_curve(reading, last_third_accent, [0-0.71, 0.03-(-0.47), 0.98-(-0.23)]).
cue_curve(reading, halves, [0-0.19, 0.19-0.13, 0.5-(-0.32)]).
cue_curve(reading, thirds, [0-(-1.25), 0.13-0.34, 0.62-0.91]).
cue_curve(reading, quarters, [0-0.14, 0.15-(-0.73), 0.5-0.59]).
cue_curve(reading, sixths, [0-0.48, 0.07-(-0.23), 0.34-(-0.24)]).
cue_curve(reading, chord_a_beat, [0.71-(-0.24), 0.84-0.31, 0.97-(-0.07)]).
cue_curve(reading, change_a_beat, [0.15-0.37, 0.38-(-0.08), 0.7-(-0.28)]).
cue_curve(reading, bars_of_2, [0-0, 1-0]).
cue_curve(reading, steady_bars_of_4, [0-(-0.17), 1-0.17]).
cue_curve(reading, bar_length, [-0.52-0.95, 0.94-(-0.44), 2.57-(-0.52)]).
cue_curve(reading, moments_a_bar, [0.68-0.62, 2.3-(-0.07), 4.09-(-0.55)]).
cue_curve(reading, bars_expected, [-1.11-(-0.39), 0.34-1.09, 1.96-(-0.7)]).
cue_curve(reading, weak_beats_accented, [-2.57-(-1.15), 1.27-0.25, 4.99-0.9]).
cue_curve(reading, barlines_stand_out, [0.05-(-1.54), 0.84-(-0.19), 7.27-1.73]).
cue_curve(reading, over_middle, [0.01-0.1, 0.67-0.08, 7.08-(-0.17)]).
cue_curve(reading, stressed_barlines, [-3.01-(-1.67), -0.57-0.1, 2.26-1.58]).
cue_curve(reading, changes_on_barlines, [-0.15-(-0.2), 0.07-(-0.19), 0.55-0.39]).
cue_curve(reading, chord_a_bar, [0.72-0.41, 0.81-(-0.14), 0.95-(-0.27)]).
cue_curve(reading, odd_bars, [0-0.12, 0.02-(-0.12)]).
cue_curve(reading, bars_pair, [0-0.13, 0.63-0.08, 4.44-(-0.21)]).
cue_curve(reading, bars_recur, [-0.49-(-0.76), 0-(-0.24), 0.6-1]).
cue_curve(reading, pairs_recur, [-0.24-(-0.18), 0.08-(-0.09), 0.63-0.27]).
cue_curve(reading, fours_recur, [-0.19-(-0.34), 0.06-0.31, 0.62-0.03]).
cue_curve(reading, beats_fit, [-1.07-(-0.35), 0.65-(-0.03), 1.86-0.38]).
cue_curve(reading, bars_of_3, [0-(-0.09), 1-0.09]).
cue_curve(reading, bars_of_4, [0-0.09, 1-(-0.09)]).
cue_curve(reading, regrouped, [0-(-0.18), 1-0.18]).
