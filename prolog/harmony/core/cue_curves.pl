/*  Cues to beats and bars, written by `pyharm fit --beats` (format version 1)
    from 112 performances and 443 simulated ones.

    docs/performances.md says what they mean. Edit them freely.
*/
:- retractall(cue_curve(_, _, _)).

cue_curve(beat, notes, [0-(-0.19), 0.69-(-0.01), 1.61-0.23]).
cue_curve(beat, gap_after, [-3.15-(-0.36), -2.14-(-0.36), -1.72-(-0.33), -1.32-0.23, 0.05-0.84]).
cue_curve(beat, longest, [-2.76-0.28, -2.07-(-0.19), -1.59-0.01, -0.97-0.28, 0.68-(-0.36)]).
cue_curve(beat, bass_length, [-2.79-(-0.17), -2.15-0.05, -1.69-(-0.05), -1.15-(-0.07), 0.53-0.26]).
cue_curve(beat, bass_lasts, [-3.03-(-0.29), -1.9-(-0.18), -1.41-(-0.18), -0.75-0.48, 1.39-0.2]).
cue_curve(beat, bass_awaited, [-2.97-(-0.69), -1.9-(-0.18), -1.41-0.01, -0.76-0.38, 1.39-0.5]).
cue_curve(beat, moments_held, [1.1-0.63, 1.39-0.21, 2.3-(-0.81)]).
cue_curve(beat, change_short, [0-0.25, 0.16-(-0.09), 0.34-0.03, 0.59-0.16, 1-(-0.33)]).
cue_curve(beat, change_medium, [0-(-0.14), 0.14-(-0.13), 0.27-(-0.16), 0.45-0.1, 1-0.35]).
cue_curve(beat, notes/previous, [-1.61-(-0.75), -0.22-(-0.14), 0-0.32, 0.29-0.28, 1.61-0.3]).
cue_curve(beat, notes/next, [-1.61-(-0.53), -0.22-(-0.32), 0-0.04, 0.22-0.14, 1.61-0.7]).
cue_curve(beat, notes/mean, [-0.94-0.25, -0.3-0.15, -0.09-(-0.03), 0.31-(-0.02), 1.16-(-0.33)]).
cue_curve(beat, notes/greatest, [-1.61-0.28, -0.69-(-0.02), -0.41-0.27, 0-(-0.22), 1.39-(-0.29)]).
cue_curve(beat, gap_after/previous, [-1.82-0.28, -0.12-(-0.06), 0-(-0.33), 0.13-(-0.43), 1.83-0.55]).
cue_curve(beat, gap_after/next, [-1.85-(-0.19), -0.13-0.23, 0-0.29, 0.11-0.11, 1.83-(-0.41)]).
cue_curve(beat, gap_after/mean, [-1.42-(-0.66), -0.16-0.08, 0-0.15, 0.16-0.23, 1.33-0.22]).
cue_curve(beat, gap_after/greatest, [-2.32-(-0.6), -0.56-(-0.19), -0.12-0.16, -0.02-0.1, 0.77-0.55]).
cue_curve(beat, longest/previous, [-2.26-(-0.14), -0.45-0.26, -0.01-0.04, 0.43-0.06, 2.32-(-0.2)]).
cue_curve(beat, longest/next, [-2.35-(-0.85), -0.42-(-0.12), 0.01-0.27, 0.45-0.17, 2.21-0.54]).
cue_curve(beat, longest/mean, [-1.33-(-0.36), -0.38-(-0.18), -0.1-0.05, 0.28-0.2, 1.92-0.31]).
cue_curve(beat, longest/greatest, [-2.85-0.2, -1.21-0.02, -0.57-(-0.14), -0.05-0.01, 1.68-(-0.07)]).
cue_curve(beat, bass_length/previous, [-2.14-0.32, -0.34-0.04, 0-(-0.03), 0.31-0, 2.2-(-0.3)]).
cue_curve(beat, bass_length/next, [-2.24-0.05, -0.31-0.26, 0-0.04, 0.33-(-0.05), 2.05-(-0.28)]).
cue_curve(beat, bass_length/mean, [-1.28-(-0.65), -0.32-(-0.03), -0.07-0.01, 0.23-0.18, 1.84-0.5]).
cue_curve(beat, bass_length/greatest, [-2.77-0.23, -1.02-(-0.03), -0.4-0.06, -0.04-(-0.08), 1.54-(-0.16)]).
cue_curve(beat, bass_lasts/previous, [-3.21-(-0.04), -0.68-(-0.22), -0.01-(-0.2), 0.68-0.28, 3.25-0.2]).
cue_curve(beat, bass_lasts/next, [-3.3-(-0.39), -0.67-(-0.52), 0.01-0.26, 0.68-0.15, 3.15-0.53]).
cue_curve(beat, bass_lasts/mean, [-1.78-0.46, -0.54-(-0.1), -0.2-(-0.08), 0.36-(-0.11), 2.78-(-0.15)]).
cue_curve(beat, bass_lasts/greatest, [-3.76-(-0.13), -1.73-(-0.05), -0.81-(-0.08), -0.05-0.12, 2.31-0.16]).
cue_curve(beat, bass_awaited/previous, [-3.31-0.19, -0.68-(-0.01), 0.02-0.12, 0.69-(-0.08), 3.07-(-0.2)]).
cue_curve(beat, bass_awaited/next, [-3.13-0.23, -0.68-0.16, -0.01-(-0.14), 0.69-0.04, 3.25-(-0.26)]).
cue_curve(beat, bass_awaited/mean, [-1.73-0.39, -0.53-(-0.07), -0.21-(-0.17), 0.34-(-0.25), 2.79-0.12]).
cue_curve(beat, bass_awaited/greatest, [-3.77-(-0.23), -1.77-0.09, -0.9-0.18, -0.05-0.09, 2.45-(-0.11)]).
cue_curve(beat, moments_held/previous, [-1.1-0.03, -0.18-0.04, 0-0.17, 1.1-(-0.21)]).
cue_curve(beat, moments_held/next, [-1.1-(-0.04), 0-(-0.01), 0.18-0.06, 1.1-0]).
cue_curve(beat, moments_held/mean, [-0.45-(-0.07), -0.16-(-0.18), -0.06-(-0.44), 0.08-(-0.22), 1.04-0.93]).
cue_curve(beat, moments_held/greatest, [-1.54-(-0.74), -0.51-0.09, -0.29-0.12, 0-0.08, 0.98-0.48]).
cue_curve(beat, change_short/previous, [-0.9-(-0.23), -0.15-0.02, 0-0.06, 0.16-0.07, 0.84-0.11]).
cue_curve(beat, change_short/next, [-0.85-(-0.29), -0.16-(-0.18), 0-(-0.07), 0.15-0.02, 0.89-0.54]).
cue_curve(beat, change_short/mean, [-0.54-(-0.15), -0.17-0.1, -0.04-0, 0.15-(-0.01), 0.69-0.08]).
cue_curve(beat, change_short/greatest, [-0.99-0.22, -0.45-(-0.16), -0.22-(-0.13), -0.01-0, 0.52-0.1]).
cue_curve(beat, change_medium/previous, [-0.65-0.13, -0.09-(-0.06), 0-(-0.05), 0.09-0.05, 0.58-(-0.04)]).
cue_curve(beat, change_medium/next, [-0.59-0.2, -0.09-(-0.03), 0-(-0.11), 0.08-(-0.06), 0.65-0.02]).
cue_curve(beat, change_medium/mean, [-0.42-0.32, -0.13-0.18, -0.02-0.01, 0.1-(-0.13), 0.58-(-0.35)]).
cue_curve(beat, change_medium/greatest, [-0.87-(-0.07), -0.29-(-0.18), -0.14-(-0.09), -0.03-0.08, 0.35-0.28]).
cue_curve(beat, top_length/previous, [-2.08-0.37, -0.31-0.17, 0-0.02, 0.28-0.06, 2.14-(-0.61)]).
cue_curve(beat, top_length/next, [-2.19-0, -0.28-0.08, 0-(-0.02), 0.31-(-0.07), 2.03-0.03]).
cue_curve(beat, top_length/mean, [-1.26-(-0.09), -0.32-(-0.25), -0.06-(-0.2), 0.23-0.22, 1.8-0.35]).
cue_curve(beat, top_length/greatest, [-2.68-(-0.12), -0.97-0.04, -0.39-0.13, -0.04-(-0.14), 1.47-0.11]).
cue_curve(beat, total_length/previous, [-2.95-0.06, -0.64-(-0.4), 0-(-0.06), 0.64-0.05, 2.92-0.38]).
cue_curve(beat, total_length/next, [-2.94-(-0.63), -0.63-0.05, 0-0.23, 0.64-0.28, 2.87-0.09]).
cue_curve(beat, total_length/mean, [-1.69-0.24, -0.54-0.22, -0.12-(-0.21), 0.44-(-0.47), 2.38-0.23]).
cue_curve(beat, total_length/greatest, [-3.51-(-0.47), -1.57-(-0.57), -0.75-(-0.22), -0.07-0.1, 2.18-1.18]).
cue_curve(beat, depth/previous, [-36-0.11, -5-0, 0-0.07, 5-(-0.02), 35.22-(-0.13)]).
cue_curve(beat, depth/next, [-36-0.79, -5-0.33, 0-(-0.28), 5-(-0.41), 36-(-0.41)]).
cue_curve(beat, depth/mean, [-23.44-0.19, -5.83-0.23, -0.25-(-0.08), 5.5-(-0.05), 25.19-(-0.27)]).
cue_curve(beat, depth/greatest, [-41-(-0.15), -16-(-0.19), -6-0.02, -1-0.24, 23-0.1]).
cue_curve(beat, height/previous, [-31-0.01, -3-(-0.05), 0-0.25, 3-0.06, 32-(-0.25)]).
cue_curve(beat, height/next, [-31-0.62, -3-0.22, 0-(-0.4), 3-(-0.07), 31-(-0.34)]).
cue_curve(beat, height/mean, [-24.25-0.56, -3.75-0.08, 0.58-(-0.03), 4.58-(-0.25), 19.17-(-0.34)]).
cue_curve(beat, height/greatest, [-36-(-0.13), -9-0.04, -3-0.16, -1-(-0.02), 10-(-0.03)]).
cue_curve(beat, loudness/previous, [-33-(-0.65), -5-0.01, 0-0.12, 5-0.22, 31-0.32]).
cue_curve(beat, loudness/next, [-32-(-0.77), -5-(-0.07), 0-0.05, 5-0.17, 33-0.64]).
cue_curve(beat, loudness/mean, [-25-0.17, -4-(-0.02), 0-0.1, 4.42-0.01, 22.33-(-0.24)]).
cue_curve(beat, loudness/greatest, [-40-(-0.16), -12-(-0.23), -5-(-0.16), 0-0.03, 14-0.55]).
cue_curve(beat, held_over, [0-0.12, 1-0.03, 2-(-0.15), 3-(-0.01), 4-0.03]).
cue_curve(beat, change_long, [0.01-0.11, 0.11-0.04, 0.2-0.09, 0.32-0.05, 0.82-(-0.26)]).
cue_curve(beat, legato, [-1.38-0.43, -0.12-(-0.16), 0.13-(-0.25), 0.5-(-0.09), 2.44-0.09]).
cue_curve(beat, legato_before, [-1.38-0.88, -0.12-0.34, 0.13-0.1, 0.5-(-0.32), 2.43-(-0.97)]).
cue_curve(beat, notes_before, [1-(-0.16), 2-(-0.04), 3-(-0.03), 4-0.25]).
cue_curve(beat, depth/next_but_one, [-34-0.4, -5-(-0.07), 0-(-0.27), 5-(-0.05), 35-0.01]).
cue_curve(beat, gap_after/previous_but_one, [-1.88-0.41, -0.12-0.01, 0-0.05, 0.13-(-0.11), 1.85-(-0.33)]).
cue_curve(beat, gap_before, [-3.15-(-0.18), -2.14-(-0.17), -1.72-(-0.07), -1.32-(-0.08), 0.04-0.52]).
cue_curve(beat, gap_before/previous, [-1.86-0.36, -0.12-(-0.31), 0-0.09, 0.13-0.3, 1.85-(-0.42)]).
cue_curve(beat, kick, [0-(-0.16), 1-0.19]).
cue_curve(beat, snare, [0-(-1.05), 1-1.07]).
cue_curve(beat, cymbal, [0-(-0.04), 1-0.06]).
cue_curve(beat, new_pitches, [0-(-0.11), 1-(-0.05), 2-0.19]).
cue_curve(beat, pitches_stay, [0-(-0.05), 1-0.07]).
cue_curve(beat, pitches_left, [0-0.01, 1-0.01]).
cue_curve(beat, span, [0-(-0.14), 15-(-0.08), 40-0.24]).
cue_curve(beat, pedal_lifts, [-0.03-0.04, 0.6-(-0.02)]).
cue_curve(beat, top_arrives, [-12-0.01, -3-0.03, 0-(-0.18), 3-0, 12-0.17]).
cue_curve(beat, top_leaves, [-12-0.3, -3-0.14, 0-(-0.01), 3-(-0.17), 12-(-0.24)]).
cue_curve(beat, top_goes_on, [-3-(-0.02), -2-(-0.01), -1-0.09, 0-0.42, 1-(-0.11), 2-(-0.11), 3-(-0.25)]).
cue_curve(beat, top_leap/next, [-6-(-0.02), -2-(-0.02), 0-(-0.02), 2-0.1, 6-(-0.02)]).
cue_curve(beat, bass_arrives, [-12-0.08, -5-0.01, 0-(-0.21), 5-0.29, 12-(-0.15)]).
cue_curve(beat, bass_leaves, [-12-(-0.25), -5-(-0.19), 0-0.08, 5-0.08, 12-0.31]).
cue_curve(beat, bass_goes_on, [-3-(-0.27), -2-0.14, -1-0.25, 0-0.06, 1-0.08, 2-0.01, 3-(-0.25)]).
cue_curve(beat, bass_leap/next, [-6-0.03, -3-(-0.09), 0-0.12, 3-(-0.13), 6-0.1]).
cue_curve(beat, dissonance, [0-0.19, 1-0.04, 2-(-0.11), 3-(-0.1)]).
cue_curve(beat, chord_holds, [0-(-0.06), 1-0.1, 2-0.13, 3-(-0.1), 9-(-0.05)]).
cue_curve(beat, chord_holds/previous, [-1-(-0.18), 0-(-0.2), 7-0.41]).
cue_curve(beat, chord_holds/next, [-7-(-0.54), 0-0.21, 1-0.35]).
cue_curve(beat, chord_held, [0-0.02, 1-0.1, 2-0.04, 3-(-0.04), 9-(-0.1)]).
cue_curve(beat, chord_held/previous, [-7-(-0.24), 0-0.08, 1-0.18]).
cue_curve(beat, chord_held/next, [-1-(-0.3), 0-(-0.13), 7-0.45]).

cue_curve(stress, notes, [0-(-0.43), 0.69-0.11, 1.61-0.2]).
cue_curve(stress, gap_after, [-3.15-(-0.25), -2.14-(-0.21), -1.72-(-0.16), -1.32-0.16, 0.05-0.35]).
cue_curve(stress, longest, [-2.76-0.08, -2.07-(-0.1), -1.59-0.07, -0.97-(-0.04), 0.68-(-0.11)]).
cue_curve(stress, bass_length, [-2.79-0.02, -2.15-(-0.13), -1.69-0.04, -1.15-(-0.12), 0.53-0.07]).
cue_curve(stress, bass_lasts, [-3.03-(-0.33), -1.9-(-0.25), -1.41-(-0.19), -0.75-0.21, 1.39-0.45]).
cue_curve(stress, bass_awaited, [-2.97-(-0.2), -1.9-(-0.03), -1.41-0.1, -0.76-(-0.13), 1.39-0.15]).
cue_curve(stress, moments_held, [1.1-0.28, 1.39-0.15, 2.3-(-0.54)]).
cue_curve(stress, change_short, [0-(-0.53), 0.16-(-0.36), 0.34-0.09, 0.59-0.37, 1-0.32]).
cue_curve(stress, change_medium, [0-0.12, 0.14-(-0.08), 0.27-0.02, 0.45-0.13, 1-(-0.31)]).
cue_curve(stress, notes/previous, [-1.61-(-0.29), -0.22-0, 0-0.22, 0.29-0.05, 1.61-(-0.09)]).
cue_curve(stress, notes/next, [-1.61-(-0.49), -0.22-(-0.21), 0-(-0.02), 0.22-0.17, 1.61-0.44]).
cue_curve(stress, notes/mean, [-0.94-0.51, -0.3-(-0.01), -0.09-0.11, 0.31-(-0.23), 1.16-(-0.49)]).
cue_curve(stress, notes/greatest, [-1.61-0.14, -0.69-0.05, -0.41-0.24, 0-(-0.17), 1.39-(-0.37)]).
cue_curve(stress, gap_after/previous, [-1.82-(-0.09), -0.12-0.07, 0-(-0.29), 0.13-(-0.26), 1.83-0.45]).
cue_curve(stress, gap_after/next, [-1.85-0.01, -0.13-0.05, 0-0.15, 0.11-0.1, 1.83-(-0.43)]).
cue_curve(stress, gap_after/mean, [-1.42-(-0.6), -0.16-0, 0-0.19, 0.16-0.21, 1.33-0.08]).
cue_curve(stress, gap_after/greatest, [-2.32-(-0.26), -0.56-(-0.24), -0.12-(-0.02), -0.02-0.09, 0.77-0.31]).
cue_curve(stress, longest/previous, [-2.26-(-0.02), -0.45-0.13, -0.01-0, 0.43-0.14, 2.32-(-0.37)]).
cue_curve(stress, longest/next, [-2.35-(-0.58), -0.42-(-0.02), 0.01-0.02, 0.45-0.15, 2.21-0.32]).
cue_curve(stress, longest/mean, [-1.33-0.21, -0.38-(-0.17), -0.1-(-0.24), 0.28-(-0.19), 1.92-0.28]).
cue_curve(stress, longest/greatest, [-2.85-(-0.28), -1.21-(-0.1), -0.57-(-0.1), -0.05-0.21, 1.68-0.16]).
cue_curve(stress, bass_length/previous, [-2.14-0.15, -0.34-0.08, 0-0.06, 0.31-(-0.06), 2.2-(-0.35)]).
cue_curve(stress, bass_length/next, [-2.24-0.28, -0.31-0, 0-(-0.08), 0.33-(-0.21), 2.05-(-0.1)]).
cue_curve(stress, bass_length/mean, [-1.28-(-0.29), -0.32-(-0.18), -0.07-0, 0.23-0.16, 1.84-0.2]).
cue_curve(stress, bass_length/greatest, [-2.77-0, -1.02-(-0.09), -0.4-0.05, -0.04-(-0.06), 1.54-(-0.01)]).
cue_curve(stress, bass_lasts/previous, [-3.21-0.39, -0.68-0, -0.01-(-0.1), 0.68-(-0.05), 3.25-(-0.35)]).
cue_curve(stress, bass_lasts/next, [-3.3-(-0.31), -0.67-(-0.45), 0.01-0.13, 0.68-0.16, 3.15-0.35]).
cue_curve(stress, bass_lasts/mean, [-1.78-(-0.09), -0.54-(-0.22), -0.2-(-0.19), 0.36-0, 2.78-0.39]).
cue_curve(stress, bass_lasts/greatest, [-3.76-0.13, -1.73-(-0.17), -0.81-(-0.17), -0.05-0.08, 2.31-0.01]).
cue_curve(stress, bass_awaited/previous, [-3.31-(-0.08), -0.68-(-0.05), 0.02-(-0.12), 0.69-(-0.08), 3.07-0.22]).
cue_curve(stress, bass_awaited/next, [-3.13-0.43, -0.68-0.04, -0.01-(-0.14), 0.69-(-0.13), 3.25-(-0.32)]).
cue_curve(stress, bass_awaited/mean, [-1.73-(-0.31), -0.53-(-0.14), -0.21-(-0.03), 0.34-0.08, 2.79-0.29]).
cue_curve(stress, bass_awaited/greatest, [-3.77-0.04, -1.77-0.02, -0.9-0.05, -0.05-0, 2.45-(-0.21)]).
cue_curve(stress, moments_held/previous, [-1.1-(-0.04), -0.18-(-0.02), 0-0.02, 1.1-(-0.07)]).
cue_curve(stress, moments_held/next, [-1.1-(-0.14), 0-0.17, 0.18-0.05, 1.1-(-0.19)]).
cue_curve(stress, moments_held/mean, [-0.45-(-0.13), -0.16-(-0.2), -0.06-(-0.23), 0.08-(-0.13), 1.04-0.58]).
cue_curve(stress, moments_held/greatest, [-1.54-(-0.43), -0.51-(-0.05), -0.29-0.02, 0-0.03, 0.98-0.31]).
cue_curve(stress, change_short/previous, [-0.9-0.32, -0.15-0.03, 0-(-0.06), 0.16-(-0.15), 0.84-(-0.25)]).
cue_curve(stress, change_short/next, [-0.85-(-0.07), -0.16-(-0.07), 0-(-0.12), 0.15-0.02, 0.89-0.14]).
cue_curve(stress, change_short/mean, [-0.54-0.46, -0.17-(-0.1), -0.04-(-0.06), 0.15-(-0.2), 0.69-(-0.22)]).
cue_curve(stress, change_short/greatest, [-0.99-(-0.39), -0.45-(-0.15), -0.22-0.04, -0.01-0.1, 0.52-0.28]).
cue_curve(stress, change_medium/previous, [-0.65-0.08, -0.09-(-0.07), 0-(-0.01), 0.09-0.01, 0.58-(-0.13)]).
cue_curve(stress, change_medium/next, [-0.59-(-0.14), -0.09-0.03, 0-(-0.02), 0.08-0.04, 0.65-(-0.02)]).
cue_curve(stress, change_medium/mean, [-0.42-(-0.23), -0.13-(-0.31), -0.02-(-0.13), 0.1-0.02, 0.58-0.53]).
cue_curve(stress, change_medium/greatest, [-0.87-(-0.09), -0.29-(-0.17), -0.14-(-0.07), -0.03-0.09, 0.35-0.14]).
cue_curve(stress, top_length/previous, [-2.08-0.26, -0.31-0.08, 0-(-0.11), 0.28-(-0.06), 2.14-(-0.3)]).
cue_curve(stress, top_length/next, [-2.19-0.16, -0.28-(-0.03), 0-(-0.02), 0.31-(-0.03), 2.03-(-0.2)]).
cue_curve(stress, top_length/mean, [-1.26-(-0.34), -0.32-(-0.2), -0.06-(-0.08), 0.23-0.21, 1.8-0.29]).
cue_curve(stress, top_length/greatest, [-2.68-0.07, -0.97-0.15, -0.39-(-0.06), -0.04-(-0.23), 1.47-(-0.04)]).
cue_curve(stress, total_length/previous, [-2.95-(-0.21), -0.64-(-0.22), 0-(-0.14), 0.64-0.14, 2.92-0.32]).
cue_curve(stress, total_length/next, [-2.94-(-0.55), -0.63-0.04, 0-0.16, 0.64-0.16, 2.87-0.09]).
cue_curve(stress, total_length/mean, [-1.69-0.3, -0.54-(-0.03), -0.12-(-0.12), 0.44-(-0.24), 2.38-(-0.02)]).
cue_curve(stress, total_length/greatest, [-3.51-(-1.1), -1.57-(-0.25), -0.75-0.09, -0.07-0.35, 2.18-0.81]).
cue_curve(stress, depth/previous, [-36-(-0.14), -5-0.08, 0-0.07, 5-(-0.09), 35.22-(-0.03)]).
cue_curve(stress, depth/next, [-36-0.19, -5-0.25, 0-(-0.14), 5-(-0.32), 36-(-0.1)]).
cue_curve(stress, depth/mean, [-23.44-0.66, -5.83-0.05, -0.25-(-0.21), 5.5-(-0.26), 25.19-(-0.35)]).
cue_curve(stress, depth/greatest, [-41-(-0.52), -16-(-0.21), -6-0.12, -1-0.25, 23-0.25]).
cue_curve(stress, height/previous, [-31-(-0.21), -3-(-0.13), 0-0.45, 3-(-0.16), 32-(-0.05)]).
cue_curve(stress, height/next, [-31-0.51, -3-(-0.08), 0-(-0.32), 3-(-0.1), 31-(-0.12)]).
cue_curve(stress, height/mean, [-24.25-0.11, -3.75-0.06, 0.58-0.06, 4.58-(-0.15), 19.17-(-0.19)]).
cue_curve(stress, height/greatest, [-36-(-0.1), -9-0.08, -3-0.1, -1-0.09, 10-(-0.29)]).
cue_curve(stress, loudness/previous, [-33-(-0.29), -5-0.01, 0-0.06, 5-0.05, 31-0.05]).
cue_curve(stress, loudness/next, [-32-(-0.44), -5-(-0.08), 0-(-0.03), 5-0.07, 33-0.36]).
cue_curve(stress, loudness/mean, [-25-0.21, -4-(-0.03), 0-(-0.04), 4.42-(-0.07), 22.33-(-0.19)]).
cue_curve(stress, loudness/greatest, [-40-(-0.15), -12-(-0.1), -5-(-0.08), 0-0.07, 14-0.15]).
cue_curve(stress, held_over, [0-0.21, 1-0, 2-(-0.16), 3-(-0.12), 4-(-0.04)]).
cue_curve(stress, change_long, [0.01-0, 0.11-(-0.09), 0.2-(-0.12), 0.32-(-0.14), 0.82-0.24]).
cue_curve(stress, legato, [-1.38-0.17, -0.12-(-0.18), 0.13-(-0.08), 0.5-(-0.14), 2.44-0.11]).
cue_curve(stress, legato_before, [-1.38-0.58, -0.12-0.15, 0.13-(-0.08), 0.5-(-0.39), 2.43-(-0.38)]).
cue_curve(stress, notes_before, [1-(-0.1), 2-(-0.13), 3-(-0.05), 4-0.16]).
cue_curve(stress, depth/next_but_one, [-34-0.38, -5-(-0.18), 0-(-0.17), 5-(-0.07), 35-(-0.07)]).
cue_curve(stress, gap_after/previous_but_one, [-1.88-0.81, -0.12-(-0.11), 0-(-0.25), 0.13-(-0.26), 1.85-(-0.3)]).
cue_curve(stress, gap_before, [-3.15-0.22, -2.14-(-0.21), -1.72-(-0.1), -1.32-(-0.04), 0.04-0.03]).
cue_curve(stress, gap_before/previous, [-1.86-0.61, -0.12-(-0.24), 0-(-0.07), 0.13-0.06, 1.85-(-0.47)]).
cue_curve(stress, kick, [0-(-0.3), 1-0.19]).
cue_curve(stress, snare, [0-0.55, 1-(-0.66)]).
cue_curve(stress, cymbal, [0-(-0.25), 1-0.14]).
cue_curve(stress, new_pitches, [0-0.09, 1-(-0.09), 2-(-0.11)]).
cue_curve(stress, pitches_stay, [0-(-0.25), 1-0.14]).
cue_curve(stress, pitches_left, [0-(-0.02), 1-(-0.09)]).
cue_curve(stress, span, [0-(-0.1), 15-(-0.15), 40-0.14]).
cue_curve(stress, pedal_lifts, [-0.03-(-0.1), 0.6-(-0.02)]).
cue_curve(stress, top_arrives, [-12-(-0.04), -3-0.03, 0-(-0.19), 3-0.02, 12-0.08]).
cue_curve(stress, top_leaves, [-12-0.09, -3-0.05, 0-(-0.05), 3-(-0.05), 12-(-0.15)]).
cue_curve(stress, top_goes_on, [-3-(-0.03), -2-(-0.02), -1-(-0.05), 0-0.24, 1-(-0.21), 2-0, 3-(-0.05)]).
cue_curve(stress, top_leap/next, [-6-0.01, -2-(-0.08), 0-(-0.17), 2-0.04, 6-0.09]).
cue_curve(stress, bass_arrives, [-12-0.18, -5-0.31, 0-(-0.32), 5-0.13, 12-(-0.4)]).
cue_curve(stress, bass_leaves, [-12-0.12, -5-(-0.18), 0-(-0.19), 5-(-0.04), 12-0.19]).
cue_curve(stress, bass_goes_on, [-3-(-0.32), -2-0.12, -1-0.21, 0-0.06, 1-0.14, 2-(-0.04), 3-(-0.28)]).
cue_curve(stress, bass_leap/next, [-6-(-0.08), -3-(-0.08), 0-(-0.03), 3-(-0.04), 6-0.12]).
cue_curve(stress, dissonance, [0-0.04, 1-(-0.01), 2-(-0.08), 3-(-0.05)]).
cue_curve(stress, chord_holds, [0-(-0.08), 1-(-0.03), 2-(-0.12), 3-(-0.04), 9-0.15]).
cue_curve(stress, chord_holds/previous, [-1-(-0.26), 0-(-0.22), 7-0.37]).
cue_curve(stress, chord_holds/next, [-7-(-0.27), 0-0.04, 1-0.11]).
cue_curve(stress, chord_held, [0-0, 1-0.01, 2-(-0.01), 3-(-0.04), 9-(-0.08)]).
cue_curve(stress, chord_held/previous, [-7-(-0.13), 0-(-0.04), 1-0.05]).
cue_curve(stress, chord_held/next, [-1-(-0.44), 0-(-0.1), 7-0.42]).

cue_curve(beat_in_context, beat, [-5.93-(-3.06), -2.9-(-2.22), -1.36-(-0.77), 0.54-1.1, 4.53-4.79]).
cue_curve(beat_in_context, beat/previous, [-8.12-(-0.58), -2.69-(-0.23), -0.1-0.22, 2.58-0.47, 8.6-(-0.04)]).
cue_curve(beat_in_context, beat/next, [-8.71-(-0.92), -2.57-(-0.25), 0.06-0.44, 2.69-0.64, 7.98-(-0.08)]).
cue_curve(beat_in_context, beat/mean, [-4.89-0.18, -1.72-0.46, -0.21-0.12, 1.52-(-0.23), 5.73-(-0.69)]).
cue_curve(beat_in_context, beat/greatest, [-9.28-(-0.79), -4.89-0.12, -2.53-0.33, -0.32-0.12, 5.47-0.05]).
cue_curve(beat_in_context, beat/apart_2, [-7.64-0.48, -2.58-0.1, -0.15-(-0.06), 2.49-(-0.07), 8.63-(-0.61)]).
cue_curve(beat_in_context, beat/apart_3, [-7.67-0.64, -2.6-0.28, -0.12-0.04, 2.53-(-0.27), 8.47-(-0.85)]).
cue_curve(beat_in_context, beat/apart_4, [-7.68-(-0.24), -2.48-(-0.07), -0.13-(-0.12), 2.36-0.02, 8.54-0.25]).
cue_curve(beat_in_context, beat/apart_6, [-7.61-(-0.05), -2.52-(-0.11), -0.2-0.09, 2.33-0.21, 8.76-(-0.3)]).
cue_curve(beat_in_context, beat/apart_8, [-7.53-(-0.04), -2.43-(-0.08), -0.13-(-0.07), 2.3-(-0.05), 8.5-0.09]).
cue_curve(beat_in_context, beat/apart_12, [-7.4-(-0.12), -2.36-(-0.15), -0.15-(-0.09), 2.19-0.12, 8.45-0.07]).
cue_curve(beat_in_context, beat/apart_16, [-7.32-0.01, -2.3-(-0.12), -0.14-(-0.06), 2.16-0.01, 8.23-0]).
cue_curve(beat_in_context, beat/echo, [-5.71-(-1.3), -1.95-(-0.32), -0.08-0.2, 1.87-0.56, 6.12-0.7]).
cue_curve(beat_in_context, stress, [-7.15-(-1.26), -4.74-(-0.25), -3.45-0.09, -1.9-0.24, 1.72-1.01]).
cue_curve(beat_in_context, stress/previous, [-7.25-0.73, -1.96-(-0.01), -0.04-(-0.28), 1.95-(-0.39), 7.27-(-0.21)]).
cue_curve(beat_in_context, stress/next, [-7.35-1, -1.94-0.01, 0.03-(-0.22), 1.97-(-0.5), 7.06-(-0.45)]).
cue_curve(beat_in_context, stress/mean, [-3.84-0.63, -1.47-0.17, -0.3-(-0.05), 1.15-(-0.23), 5.52-(-0.69)]).
cue_curve(beat_in_context, stress/greatest, [-8.21-0.54, -4.35-(-0.53), -2.35-(-0.59), -0.29-(-0.22), 5.36-0.64]).
cue_curve(beat_in_context, stress/apart_2, [-6.23-(-0.01), -2.16-0.06, -0.18-0.12, 2.01-(-0.08), 7.48-(-0.25)]).
cue_curve(beat_in_context, stress/apart_3, [-6.23-(-0.05), -2.15-(-0.11), -0.14-0, 2.01-(-0.08), 7.36-0.07]).
cue_curve(beat_in_context, stress/apart_4, [-6.19-0.25, -2.12-0.04, -0.2-(-0.15), 1.92-(-0.24), 7.69-(-0.05)]).
cue_curve(beat_in_context, stress/apart_6, [-6.16-0.21, -2.15-(-0.02), -0.25-(-0.15), 1.88-(-0.33), 7.75-0.13]).
cue_curve(beat_in_context, stress/apart_8, [-6.07-0.06, -2.06-(-0.06), -0.2-(-0.17), 1.85-(-0.14), 7.55-0.16]).
cue_curve(beat_in_context, stress/apart_12, [-5.98-0.01, -2.03-(-0.15), -0.24-(-0.18), 1.81-(-0.19), 7.63-0.34]).
cue_curve(beat_in_context, stress/apart_16, [-5.9-(-0.03), -2-(-0.01), -0.2-(-0.07), 1.76-(-0.09), 7.41-0.04]).
cue_curve(beat_in_context, stress/echo, [-4.56-(-0.15), -1.58-(-0.17), -0.12-(-0.11), 1.43-(-0.07), 5.63-0.34]).

cue_curve(stress_in_context, beat, [-5.93-(-0.32), -2.9-(-0.67), -1.36-(-0.45), 0.54-0.18, 4.53-0.58]).
cue_curve(stress_in_context, beat/previous, [-8.12-(-0.25), -2.69-(-0.28), -0.1-(-0.04), 2.58-0.09, 8.6-(-0.2)]).
cue_curve(stress_in_context, beat/next, [-8.71-(-0.31), -2.57-(-0.27), 0.06-0.06, 2.69-0.15, 7.98-(-0.31)]).
cue_curve(stress_in_context, beat/mean, [-4.89-0.24, -1.72-0.13, -0.21-(-0.12), 1.52-(-0.23), 5.73-(-0.69)]).
cue_curve(stress_in_context, beat/greatest, [-9.28-(-0.26), -4.89-0, -2.53-0.03, -0.32-(-0.04), 5.47-(-0.41)]).
cue_curve(stress_in_context, beat/apart_2, [-7.64-(-0.35), -2.58-(-0.29), -0.15-(-0.24), 2.49-(-0.1), 8.63-0.3]).
cue_curve(stress_in_context, beat/apart_3, [-7.67-(-0.2), -2.6-(-0.05), -0.12-(-0.14), 2.53-(-0.16), 8.47-(-0.13)]).
cue_curve(stress_in_context, beat/apart_4, [-7.68-(-0.62), -2.48-(-0.38), -0.13-(-0.18), 2.36-0.08, 8.54-0.43]).
cue_curve(stress_in_context, beat/apart_6, [-7.61-(-0.1), -2.52-(-0.23), -0.2-(-0.2), 2.33-(-0.06), 8.76-(-0.1)]).
cue_curve(stress_in_context, beat/apart_8, [-7.53-(-0.31), -2.43-(-0.24), -0.13-(-0.08), 2.3-(-0.05), 8.5-(-0.02)]).
cue_curve(stress_in_context, beat/apart_12, [-7.4-(-0.04), -2.36-(-0.1), -0.15-(-0.15), 2.19-(-0.16), 8.45-(-0.24)]).
cue_curve(stress_in_context, beat/apart_16, [-7.32-(-0.22), -2.3-(-0.19), -0.14-(-0.07), 2.16-(-0.06), 8.23-(-0.13)]).
cue_curve(stress_in_context, beat/echo, [-5.71-(-0.49), -1.95-(-0.04), -0.08-0.06, 1.87-0.03, 6.12-(-0.24)]).
cue_curve(stress_in_context, stress, [-7.15-(-2.33), -4.74-(-1.73), -3.45-(-0.5), -1.9-0.64, 1.72-3.24]).
cue_curve(stress_in_context, stress/previous, [-7.25-(-0.01), -1.96-0.05, -0.04-(-0.15), 1.95-(-0.27), 7.27-(-0.3)]).
cue_curve(stress_in_context, stress/next, [-7.35-(-0.07), -1.94-0.05, 0.03-(-0.12), 1.97-(-0.19), 7.06-(-0.35)]).
cue_curve(stress_in_context, stress/mean, [-3.84-(-0.09), -1.47-(-0.17), -0.3-(-0.25), 1.15-(-0.32), 5.52-0.15]).
cue_curve(stress_in_context, stress/greatest, [-8.21-(-1.02), -4.35-(-0.63), -2.35-(-0.23), -0.29-0.26, 5.36-0.94]).
cue_curve(stress_in_context, stress/apart_2, [-6.23-0.01, -2.16-0.13, -0.18-0.24, 2.01-(-0.05), 7.48-(-1.01)]).
cue_curve(stress_in_context, stress/apart_3, [-6.23-0.1, -2.15-(-0.03), -0.14-0.03, 2.01-(-0.11), 7.36-(-0.67)]).
cue_curve(stress_in_context, stress/apart_4, [-6.19-0.37, -2.12-0.35, -0.2-0.13, 1.92-(-0.15), 7.69-(-1.38)]).
cue_curve(stress_in_context, stress/apart_6, [-6.16-(-0.18), -2.15-(-0.11), -0.25-(-0.13), 1.88-(-0.13), 7.75-(-0.13)]).
cue_curve(stress_in_context, stress/apart_8, [-6.07-0.07, -2.06-(-0.14), -0.2-(-0.19), 1.85-(-0.25), 7.55-(-0.17)]).
cue_curve(stress_in_context, stress/apart_12, [-5.98-(-0.25), -2.03-(-0.26), -0.24-(-0.31), 1.81-(-0.07), 7.63-0.21]).
cue_curve(stress_in_context, stress/apart_16, [-5.9-(-0.05), -2-(-0.12), -0.2-(-0.22), 1.76-(-0.22), 7.41-(-0.06)]).
cue_curve(stress_in_context, stress/echo, [-4.56-(-0.62), -1.58-(-0.42), -0.12-(-0.25), 1.43-0.08, 5.63-0.53]).

cue_curve(pulse, accent, [-6-(-0.74), -5.98-(-0.91), -3.23-(-0.27), -1.58-(-0.1), 0.37-0.03, 4.27-0.86]).
cue_curve(pulse, stress, [-8-(-1.18), -7.19-(-1.73), -5.25-(-0.33), -3.71-0.14, -1.94-0.46, 1.25-0.96]).
cue_curve(pulse, silent_ends, [0-(-0.21), 1-(-0.32), 2-(-0.28)]).
cue_curve(pulse, silence_since, [0-(-0.41), 0.1-(-1.23), 0.25-(-1.49), 0.37-(-0.87), 0.5-0.01, 0.75-0.79, 1-0.77,
          1.25-0.92, 1.5-1.11, 2-0.15]).
cue_curve(pulse, silence_until, [0-(-0.44), 0.1-(-1.14), 0.25-(-0.33), 0.37-(-0.07), 0.5-0.49, 0.75-0.46, 1-0.86,
          1.25-(-0.08), 1.5-(-0.25), 2-0.64]).
cue_curve(pulse, moments_within, [0-0.48, 1-0.78, 2-0.28, 3-(-0.03), 4-(-0.33), 5-0.09, 6-(-0.27), 7-(-0.84), 8-(-1.42),
          9-(-1.63), 10-(-1.87), 11-(-2), 12-(-2.62)]).
cue_curve(pulse, first_gap, [0.05-0.74, 0.12-(-0.16), 0.17-0.04, 0.21-(-0.29), 0.25-0.05, 0.29-0.13, 0.33-0.23,
          0.41-0.12, 0.5-0, 0.58-(-0.08), 0.67-(-0.3), 0.75-0.03, 0.87-(-0.54), 1-(-0.45)]).
cue_curve(pulse, last_gap, [0.05-0.58, 0.12-0.1, 0.17-0.16, 0.21-0.14, 0.25-0.3, 0.29-0.37, 0.33-0.47, 0.41-0.1,
          0.5-(-0.59), 0.58-(-0.19), 0.67-(-1.04), 0.75-(-1.28), 0.87-(-0.57), 1-0.04]).
cue_curve(pulse, accent_within, [-8.07-0.35, -0.21-(-0.06), 1.14-0.02, 3.43-(-0.27), 5.57-(-0.61), 7.16-(-0.05),
          8.6-(-0.23), 11.15-(-0.71)]).
cue_curve(pulse, half_missed, [0-0.23, 0.03-0.09, 0.06-(-0.15), 0.1-(-0.33), 0.13-(-0.51), 0.17-(-0.41), 0.21-(-0.64),
          0.25-(-0.91), 0.35-(-0.51), 0.5-(-0.4)]).
cue_curve(pulse, longest_note, [-5.94-(-1.47), -5.39-(-1.22), -4.86-(-1.16), -3.3-(-1.06), -2.12-0.07, -1.5-0.23,
          -0.81-0.42, 0.87-0.6]).
cue_curve(pulse, bass_lasts, [-5.94-(-1.2), -5.39-(-0.91), -4.86-(-0.77), -3.48-(-0.41), -2.02-0.05, -1.34-0.18,
          -0.6-(-0.01), 1.57-0.53]).
cue_curve(pulse, accents_recur, [-2.79-(-0.82), -0.91-(-0.65), -0.41-(-0.37), -0.14-(-0.23), 0.05-(-0.28), 0.25-(-0.21),
          0.57-0.12, 1.41-0.21]).
cue_curve(pulse, tempo, [-2-(-9.13), -1-(-1.13), -0.7-(-0.69), -0.5-(-0.16), -0.35-0.44, -0.18-1.06, 0-1.24, 0.18-0.98,
          0.35-0.35, 0.5-(-0.05), 0.7-(-0.93), 1-(-2.04), 2-(-10.04)]).
cue_curve(pulse, tempo_change, [-1-(-3.45), -0.6-(-2.49), -0.4-(-1.77), -0.28-(-1.48), -0.18-(-1.2), -0.08-(-1.23),
          0-(-0.99), 0.08-(-1.01), 0.18-(-1.53), 0.28-(-1.65), 0.4-(-1.88), 0.6-(-2.43), 1-(-3.33)]).
cue_curve(pulse, tempo_change/same_rhythm, [-1-0.51, -0.6-0.53, -0.4-0.53, -0.28-0.59, -0.18-0.57, -0.08-0.43, 0-0.33,
          0.08-0.6, 0.18-0.51, 0.28-0.62, 0.4-0.75, 0.6-0.39, 1-(-0.23)]).
cue_curve(pulse, tempo_change/steady, [-1-(-1.7), -0.6-(-1.87), -0.4-(-1.75), -0.28-(-1.04), -0.18-(-0.1), -0.08-0.45,
          0-0.29, 0.08-0.24, 0.18-0.13, 0.28-(-0.62), 0.4-(-1.47), 0.6-(-1.61), 1-(-1.68)]).

cue_curve(barline, stress/previous, [-7.07-(-1.43), -2.05-(-0.51), -0.02-0.33, 1.74-0.73, 6.67-0.83]).
cue_curve(barline, stress/next, [-7.14-(-1.59), -2.08-(-0.53), -0.12-0.21, 1.66-0.67, 6.85-1.17]).
cue_curve(barline, stress/mean, [-4.04-2.43, -1.43-0.52, -0.1-(-0.45), 1.1-(-1.02), 4.59-(-1.55)]).
cue_curve(barline, stress/greatest, [-7.56-(-2), -3.67-(-0.58), -1.68-0.27, -0.24-0.44, 4.54-1.82]).
cue_curve(barline, length/previous, [-3.22-(-0.17), -0.49-0.09, 0-(-0.04), 0.53-0.06, 2.99-0]).
cue_curve(barline, length/next, [-2.97-(-0.31), -0.55-0.18, 0-0.07, 0.43-0.07, 3.19-(-0.08)]).
cue_curve(barline, length/mean, [-2.24-0.73, -0.38-(-0.13), -0.01-(-0.25), 0.4-(-0.3), 1.96-(-0.11)]).
cue_curve(barline, length/greatest, [-3.56-(-0.23), -1.18-(-0.18), -0.49-(-0.14), -0.04-(-0.05), 1.56-0.54]).
cue_curve(barline, bass_lasts/previous, [-3.85-(-0.35), -0.7-0.12, 0-(-0.01), 0.72-0.16, 3.6-0.02]).
cue_curve(barline, bass_lasts/next, [-3.56-(-0.4), -0.71-(-0.13), 0-0.22, 0.69-0.04, 3.88-0.2]).
cue_curve(barline, bass_lasts/mean, [-2.66-0.54, -0.55-(-0.14), -0.09-(-0.16), 0.49-(-0.11), 2.64-(-0.19)]).
cue_curve(barline, bass_lasts/greatest, [-4.39-0.04, -1.82-0.04, -0.78-(-0.15), -0.01-(-0.11), 2.21-0.11]).
cue_curve(barline, depth/previous, [-31-(-0.57), -4-0, 0-0.02, 3-(-0.03), 33-0.52]).
cue_curve(barline, depth/next, [-31-(-0.22), -4-(-0.02), 0-(-0.1), 4-0.1, 34-0.18]).
cue_curve(barline, depth/mean, [-23.12-0.35, -3.75-(-0.08), 0-(-0.03), 4.25-0.04, 21.5-(-0.34)]).
cue_curve(barline, depth/greatest, [-36-0.01, -10-(-0.04), -5-(-0.01), 0-(-0.03), 12-0.02]).
cue_curve(barline, busy/previous, [-0.92-0.26, 0-(-0.3), 1.1-(-0.02)]).
cue_curve(barline, busy/next, [-1.1-0.04, 0-0.09, 0.92-(-0.2)]).
cue_curve(barline, busy/mean, [-0.86-(-0.16), -0.09-0, 0-(-0.08), 0.12-0.13, 0.66-0.04]).
cue_curve(barline, busy/greatest, [-1.39-(-0.31), -0.34-0.02, 0-0.13, 0.41-0.1]).
cue_curve(barline, beat_change/previous, [-0.99-(-0.09), -0.24-0.01, 0-0.13, 0.19-0.08, 0.91-(-0.2)]).
cue_curve(barline, beat_change/next, [-0.96-(-0.1), -0.24-(-0.02), 0-(-0.09), 0.18-0, 0.97-0.13]).
cue_curve(barline, beat_change/mean, [-0.6-0.41, -0.2-(-0.06), -0.04-(-0.07), 0.16-(-0.04), 0.66-(-0.31)]).
cue_curve(barline, beat_change/greatest, [-1-(-0.27), -0.51-(-0.05), -0.27-(-0.05), -0.02-(-0.07), 0.54-0.37]).
cue_curve(barline, two_beat_change/previous, [-0.75-0.01, -0.16-(-0.04), 0-0.19, 0.14-(-0.01), 0.63-(-0.22)]).
cue_curve(barline, two_beat_change/next, [-0.68-(-0.37), -0.16-(-0.12), 0-0.1, 0.14-(-0.01), 0.72-0.33]).
cue_curve(barline, two_beat_change/mean, [-0.45-0.06, -0.14-0.17, -0.03-0.15, 0.1-0, 0.56-(-0.44)]).
cue_curve(barline, two_beat_change/greatest, [-0.87-(-0.67), -0.37-(-0.1), -0.2-0.17, -0.04-0.18, 0.38-0.35]).
cue_curve(barline, chord_lasts/previous, [-0.28-(-0.44), -0.07-(-0.07), 0-0.03, 0.06-0.08, 0.26-0.34]).
cue_curve(barline, chord_lasts/next, [-0.27-(-0.26), -0.07-0.06, 0-0.14, 0.06-0.09, 0.27-(-0.1)]).
cue_curve(barline, chord_lasts/mean, [-0.24-0.23, -0.05-0.13, 0-0, 0.05-(-0.12), 0.19-(-0.3)]).
cue_curve(barline, chord_lasts/greatest, [-0.36-(-0.17), -0.13-(-0.07), -0.07-0.05, -0.01-0.04, 0.12-0.09]).
cue_curve(barline, struck, [0-(-0.07), 1-0.01]).
cue_curve(barline, next_struck, [0-(-0.06), 1-0]).
cue_curve(barline, held_back, [-0.36-(-0.33), -0.03-(-0.15), 0-(-0.09), 0.03-(-0.02), 0.33-0.54]).
cue_curve(barline, lingers, [-0.33-0, -0.03-0.05, 0-(-0.04), 0.03-0, 0.36-(-0.08)]).
cue_curve(barline, bass_step, [0-(-0.26), 4-0.22, 7-(-0.07), 11-0.05]).
cue_curve(barline, next_bass_step, [0-0.17, 4-(-0.18), 8-0.02, 11-(-0.08)]).
cue_curve(barline, bar_change/previous, [-0.65-(-0.59), -0.1-(-0.19), 0-(-0.25), 0.09-(-0.08), 0.51-1.05]).
cue_curve(barline, bar_change/next, [-0.54-(-0.19), -0.1-(-0.39), 0-(-0.37), 0.09-(-0.13), 0.61-1.01]).
cue_curve(barline, bar_change/mean, [-0.39-0.58, -0.11-(-0.06), -0.02-(-0.24), 0.07-(-0.15), 0.48-(-0.18)]).
cue_curve(barline, bar_change/greatest, [-0.81-0.25, -0.28-0.01, -0.14-0, -0.03-(-0.07), 0.34-(-0.25)]).
cue_curve(barline, bar_chord/previous, [-0.22-(-0.29), -0.05-(-0.33), 0-(-0.07), 0.04-(-0.02), 0.21-0.65]).
cue_curve(barline, bar_chord/next, [-0.21-(-0.36), -0.05-(-0.4), 0-(-0.19), 0.04-0.04, 0.21-0.85]).
cue_curve(barline, bar_chord/mean, [-0.18-0.2, -0.04-0.02, 0-(-0.05), 0.04-(-0.04), 0.17-(-0.19)]).
cue_curve(barline, bar_chord/greatest, [-0.28-0.41, -0.11-0.03, -0.05-(-0.13), -0.01-(-0.12), 0.1-(-0.25)]).
cue_curve(barline, stress/half_bar, [-6.18-(-0.78), -1.37-(-0.23), 0-(-0.06), 1.39-0.25, 6.35-0.76]).
cue_curve(barline, depth/half_bar, [-31-(-0.27), -5-(-0.07), 0-0.07, 4-(-0.13), 34-0.33]).
cue_curve(barline, length/half_bar, [-2.87-(-0.3), -0.39-0.04, 0-0.12, 0.46-0.11, 2.85-(-0.03)]).
cue_curve(barline, beat_change/half_bar, [-0.94-(-0.13), -0.19-0.08, 0-0.08, 0.19-(-0.01), 0.96-(-0.08)]).

cue_curve(reading, beat_length, [-1.39-1.07, -0.11-(-0.65), 1.35-(-0.42)]).
cue_curve(reading, moments_a_beat, [-0.2-0.51, 1.26-0.03, 2.89-(-0.55)]).
cue_curve(reading, usual_moments, [0.09-0.97, 1.38-0.01, 2.96-(-0.98)]).
cue_curve(reading, silent_beats, [0-(-1.12), 0.25-1.12]).
cue_curve(reading, accents_taken, [0.13-(-1.8), 0.54-0.32, 1-1.48]).
cue_curve(reading, beats_accented, [0.37-(-2.37), 0.75-0.91, 0.99-1.46]).
cue_curve(reading, unsteadiness, [-3.77-1.16, -2.77-(-0.19), -1.73-(-0.97)]).
cue_curve(reading, tempo_spread, [0-0.94, 0.08-0.51, 0.42-(-1.45)]).
cue_curve(reading, beats_expected, [-0.86-(-0.7), 0.34-0.95, 1.83-(-0.26)]).
cue_curve(reading, common_gap, [-3.08-(-0.57), -1.38-(-0.47), 0.01-1.04]).
cue_curve(reading, long_gap, [-2.61-0.09, -0.94-(-0.11), 0.61-0.02]).
cue_curve(reading, usual_length, [-2.56-(-0.3), -0.86-0.08, 0.71-0.22]).
cue_curve(reading, length_on_beats, [-2.24-0.39, -0.54-0.46, 0.62-(-0.85)]).
cue_curve(reading, bass_on_beats, [-1.94-0.12, -0.3-0.29, 0.71-(-0.4)]).
cue_curve(reading, offbeat_accent, [0-(-0.1), 0.19-0.45, 0.98-(-0.35)]).
cue_curve(reading, last_third_accent, [0-0.72, 0.03-(-0.6), 0.97-(-0.12)]).
cue_curve(reading, halves, [0-0.15, 0.18-0.18, 0.5-(-0.33)]).
cue_curve(reading, thirds, [0-(-1.17), 0.13-0.26, 0.63-0.91]).
cue_curve(reading, quarters, [0-0.16, 0.14-(-0.72), 0.5-0.56]).
cue_curve(reading, sixths, [0-0.4, 0.07-(-0.16), 0.33-(-0.24)]).
cue_curve(reading, chord_a_beat, [0.71-(-0.35), 0.84-0.24, 0.97-0.11]).
cue_curve(reading, change_a_beat, [0.15-0.38, 0.39-(-0.07), 0.7-(-0.31)]).
cue_curve(reading, bars_of_2, [0-0.03, 1-(-0.03)]).
cue_curve(reading, bar_length, [-0.54-1.02, 0.93-(-0.52), 2.57-(-0.5)]).
cue_curve(reading, moments_a_bar, [0.67-0.56, 2.29-(-0.06), 4.05-(-0.51)]).
cue_curve(reading, bars_expected, [-1.1-(-0.5), 0.33-1.14, 1.95-(-0.64)]).
cue_curve(reading, weak_beats_accented, [-2.59-(-1.45), 1.26-0.25, 4.85-1.2]).
cue_curve(reading, barlines_stand_out, [0.05-(-1.53), 0.83-(-0.16), 7.04-1.69]).
cue_curve(reading, over_middle, [0.01-0.13, 0.65-(-0.11), 6.92-(-0.02)]).
cue_curve(reading, stressed_barlines, [-2.93-(-1.68), -0.56-0.14, 2.22-1.53]).
cue_curve(reading, changes_on_barlines, [-0.15-(-0.17), 0.07-(-0.21), 0.56-0.39]).
cue_curve(reading, chord_a_bar, [0.72-0.43, 0.81-(-0.11), 0.95-(-0.32)]).
cue_curve(reading, odd_bars, [0-0, 0.02-0]).
cue_curve(reading, bars_pair, [0-0.25, 0.62-0.17, 4.28-(-0.41)]).
cue_curve(reading, bars_recur, [-0.5-(-0.8), 0.01-(-0.15), 0.6-0.95]).
cue_curve(reading, pairs_recur, [-0.24-(-0.29), 0.08-(-0.09), 0.63-0.38]).
cue_curve(reading, fours_recur, [-0.19-(-0.16), 0.06-0.18, 0.63-(-0.01)]).
cue_curve(reading, beats_fit, [-1.01-(-0.37), 0.56-(-0.01), 1.77-0.38]).
cue_curve(reading, bars_of_3, [0-(-0.05), 1-0.05]).
cue_curve(reading, bars_of_4, [0-0.03, 1-(-0.03)]).
cue_curve(reading, regrouped, [0-(-0.17), 1-0.17]).
