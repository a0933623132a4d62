/*  Cues to beats and bars, written by `pyharm fit --beats` (format version 1)
    from 112 performances and 437 simulated ones.

    docs/performances.md says what they mean. Edit them freely.
*/
:- retractall(cue_curve(_, _, _)).

cue_curve(beat, notes, [0-(-0.25), 0.69-(-0.01), 1.61-0.28]).
cue_curve(beat, gap_after, [-3.15-(-0.47), -2.14-(-0.41), -1.72-(-0.31), -1.32-0.28, 0.04-0.92]).
cue_curve(beat, longest, [-2.76-0.2, -2.07-(-0.18), -1.59-(-0.04), -0.98-0.26, 0.7-(-0.22)]).
cue_curve(beat, bass_length, [-2.79-(-0.01), -2.15-0.11, -1.69-(-0.04), -1.15-(-0.08), 0.57-0.03]).
cue_curve(beat, bass_lasts, [-3.03-(-0.3), -1.9-(-0.15), -1.41-(-0.17), -0.77-0.45, 1.39-0.19]).
cue_curve(beat, bass_awaited, [-2.97-(-0.69), -1.9-(-0.2), -1.41-0.03, -0.78-0.33, 1.39-0.56]).
cue_curve(beat, moments_held, [1.1-0.53, 1.39-0.16, 2.4-(-0.67)]).
cue_curve(beat, change_short, [0-0.22, 0.16-(-0.11), 0.35-0.02, 0.59-0.19, 1-(-0.3)]).
cue_curve(beat, change_medium, [0-(-0.12), 0.14-(-0.19), 0.27-(-0.16), 0.45-0.09, 1-0.4]).
cue_curve(beat, notes/previous, [-1.61-(-0.69), -0.22-(-0.1), 0-0.34, 0.22-0.26, 1.61-0.2]).
cue_curve(beat, notes/next, [-1.61-(-0.45), -0.22-(-0.27), 0-0.02, 0.22-0.05, 1.61-0.68]).
cue_curve(beat, notes/mean, [-0.94-0.34, -0.3-0.08, -0.09-(-0.05), 0.31-(-0.01), 1.16-(-0.35)]).
cue_curve(beat, notes/greatest, [-1.61-0.28, -0.69-0, -0.41-0.24, 0-(-0.23), 1.39-(-0.27)]).
cue_curve(beat, gap_after/previous, [-1.83-0.35, -0.12-(-0.01), 0-(-0.29), 0.13-(-0.42), 1.82-0.39]).
cue_curve(beat, gap_after/next, [-1.84-(-0.2), -0.13-0.21, 0-0.27, 0.11-0.09, 1.84-(-0.36)]).
cue_curve(beat, gap_after/mean, [-1.42-(-0.74), -0.16-0.11, 0-0.13, 0.15-0.2, 1.33-0.31]).
cue_curve(beat, gap_after/greatest, [-2.33-(-0.62), -0.55-(-0.2), -0.12-0.15, -0.02-0.12, 0.77-0.56]).
cue_curve(beat, longest/previous, [-2.26-(-0.01), -0.44-0.29, -0.01-0.03, 0.42-(-0.01), 2.31-(-0.28)]).
cue_curve(beat, longest/next, [-2.35-(-0.67), -0.42-(-0.04), 0.01-0.26, 0.44-0.11, 2.22-0.34]).
cue_curve(beat, longest/mean, [-1.33-(-0.14), -0.38-(-0.14), -0.1-0.02, 0.28-0.13, 1.93-0.15]).
cue_curve(beat, longest/greatest, [-2.84-0.08, -1.2-(-0.05), -0.57-(-0.14), -0.05-0.03, 1.68-0.09]).
cue_curve(beat, bass_length/previous, [-2.11-0.25, -0.33-0.05, 0-0, 0.32-0.02, 2.19-(-0.3)]).
cue_curve(beat, bass_length/next, [-2.24-0.03, -0.31-0.24, 0-0.05, 0.35-(-0.08), 2.05-(-0.23)]).
cue_curve(beat, bass_length/mean, [-1.28-(-0.83), -0.33-(-0.05), -0.07-0.02, 0.24-0.26, 1.84-0.61]).
cue_curve(beat, bass_length/greatest, [-2.75-0.39, -1.02-(-0.07), -0.41-0.04, -0.04-(-0.11), 1.55-(-0.24)]).
cue_curve(beat, bass_lasts/previous, [-3.2-(-0.02), -0.68-(-0.29), -0.01-(-0.18), 0.67-0.3, 3.26-0.21]).
cue_curve(beat, bass_lasts/next, [-3.29-(-0.39), -0.67-(-0.55), 0.01-0.25, 0.68-0.19, 3.15-0.51]).
cue_curve(beat, bass_lasts/mean, [-1.79-0.38, -0.54-(-0.11), -0.19-(-0.09), 0.36-(-0.1), 2.76-(-0.07)]).
cue_curve(beat, bass_lasts/greatest, [-3.76-(-0.09), -1.73-(-0.04), -0.8-(-0.06), -0.05-0.1, 2.32-0.11]).
cue_curve(beat, bass_awaited/previous, [-3.31-0.13, -0.68-0, 0.01-0.1, 0.69-(-0.06), 3.08-(-0.15)]).
cue_curve(beat, bass_awaited/next, [-3.12-0.24, -0.69-0.17, -0.01-(-0.12), 0.69-0.03, 3.26-(-0.31)]).
cue_curve(beat, bass_awaited/mean, [-1.74-0.35, -0.53-(-0.07), -0.21-(-0.17), 0.34-(-0.21), 2.79-0.12]).
cue_curve(beat, bass_awaited/greatest, [-3.76-(-0.18), -1.77-0.07, -0.9-0.19, -0.05-0.06, 2.45-(-0.12)]).
cue_curve(beat, moments_held/previous, [-1.1-(-0.13), -0.13-0.17, 0-0.22, 1.1-(-0.24)]).
cue_curve(beat, moments_held/next, [-1.11-(-0.11), 0-0.05, 0.13-0.17, 1.1-(-0.09)]).
cue_curve(beat, moments_held/mean, [-0.45-0.04, -0.16-(-0.13), -0.06-(-0.43), 0.08-(-0.26), 1.04-0.8]).
cue_curve(beat, moments_held/greatest, [-1.54-(-0.58), -0.51-0, -0.29-0.07, 0-0.03, 0.98-0.49]).
cue_curve(beat, change_short/previous, [-0.88-(-0.29), -0.15-0.06, 0-0.06, 0.16-0.08, 0.85-0.11]).
cue_curve(beat, change_short/next, [-0.84-(-0.32), -0.16-(-0.16), 0-(-0.09), 0.15-0.01, 0.9-0.57]).
cue_curve(beat, change_short/mean, [-0.54-(-0.09), -0.17-0.08, -0.04-0, 0.15-(-0.04), 0.69-0.07]).
cue_curve(beat, change_short/greatest, [-0.99-0.18, -0.45-(-0.15), -0.21-(-0.14), -0.01-0.02, 0.55-0.11]).
cue_curve(beat, change_medium/previous, [-0.64-0.11, -0.09-(-0.02), 0-(-0.02), 0.09-0.05, 0.59-(-0.1)]).
cue_curve(beat, change_medium/next, [-0.58-0.2, -0.09-(-0.01), 0-(-0.07), 0.09-(-0.07), 0.67-(-0.04)]).
cue_curve(beat, change_medium/mean, [-0.41-0.36, -0.12-0.14, -0.02-0.01, 0.1-(-0.14), 0.59-(-0.36)]).
cue_curve(beat, change_medium/greatest, [-0.85-(-0.11), -0.29-(-0.17), -0.14-(-0.12), -0.03-0.07, 0.37-0.35]).
cue_curve(beat, top_length/previous, [-2.04-0.34, -0.3-0.12, 0-0.01, 0.28-0.07, 2.13-(-0.52)]).
cue_curve(beat, top_length/next, [-2.17-0.02, -0.27-0.02, 0-(-0.03), 0.3-(-0.1), 1.99-0.11]).
cue_curve(beat, top_length/mean, [-1.25-(-0.05), -0.32-(-0.22), -0.06-(-0.19), 0.22-0.18, 1.77-0.3]).
cue_curve(beat, top_length/greatest, [-2.66-(-0.21), -0.97-0.07, -0.38-0.14, -0.04-(-0.09), 1.46-0.11]).
cue_curve(beat, total_length/previous, [-2.89-(-0.06), -0.63-(-0.4), 0-(-0.07), 0.63-0.07, 2.9-0.48]).
cue_curve(beat, total_length/next, [-2.95-(-0.83), -0.63-0.02, 0-0.24, 0.63-0.36, 2.86-0.23]).
cue_curve(beat, total_length/mean, [-1.68-0.21, -0.54-0.23, -0.12-(-0.18), 0.44-(-0.4), 2.35-0.15]).
cue_curve(beat, total_length/greatest, [-3.51-(-0.39), -1.58-(-0.53), -0.75-(-0.19), -0.07-0.08, 2.19-1.05]).
cue_curve(beat, depth/previous, [-36-(-0.03), -5-0.06, 0-0.06, 5-(-0.01), 35-(-0.07)]).
cue_curve(beat, depth/next, [-35-0.56, -5-0.27, 0-(-0.27), 5-(-0.33), 36-(-0.22)]).
cue_curve(beat, depth/mean, [-22.67-0.22, -5.92-0.21, -0.25-(-0.07), 5.5-(-0.03), 25.59-(-0.3)]).
cue_curve(beat, depth/greatest, [-41-(-0.22), -16-(-0.16), -6-0.03, -1-0.24, 24-0.13]).
cue_curve(beat, height/previous, [-31-(-0.03), -3-(-0.05), 0-0.2, 3-0.07, 31-(-0.17)]).
cue_curve(beat, height/next, [-31-0.45, -3-0.11, 0-(-0.38), 3-(-0.01), 31-(-0.14)]).
cue_curve(beat, height/mean, [-23.75-0.53, -3.58-0.07, 0.58-(-0.05), 4.5-(-0.22), 18.67-(-0.31)]).
cue_curve(beat, height/greatest, [-36-(-0.16), -9-0.03, -3-0.18, -1-0, 11-(-0.02)]).
cue_curve(beat, loudness/previous, [-33-(-0.63), -5-0, 0-0.1, 5-0.21, 31.15-0.33]).
cue_curve(beat, loudness/next, [-32-(-0.76), -5-(-0.05), 0-0.03, 5-0.17, 33-0.62]).
cue_curve(beat, loudness/mean, [-25.01-0.16, -3.92-(-0.01), 0-0.11, 4.33-0.01, 22.33-(-0.25)]).
cue_curve(beat, loudness/greatest, [-40-(-0.16), -12-(-0.26), -5-(-0.17), 0-0.04, 14-0.57]).
cue_curve(beat, held_over, [0-0.1, 1-0.02, 2-(-0.12), 3-0.01, 4-0.01]).
cue_curve(beat, change_long, [0-0.14, 0.11-0.05, 0.2-0.08, 0.32-0.06, 0.84-(-0.31)]).
cue_curve(beat, legato, [-1.38-0.3, -0.12-(-0.27), 0.13-(-0.28), 0.5-(-0.04), 2.46-0.3]).
cue_curve(beat, legato_before, [-1.39-0.87, -0.12-0.27, 0.13-0.14, 0.5-(-0.37), 2.45-(-0.89)]).
cue_curve(beat, notes_before, [1-(-0.15), 2-(-0.04), 3-(-0.02), 4-0.22]).
cue_curve(beat, depth/next_but_one, [-34-0.43, -5-(-0.1), 0-(-0.26), 5-(-0.08), 35-0.03]).
cue_curve(beat, gap_after/previous_but_one, [-1.89-0.46, -0.12-(-0.02), 0-0.01, 0.12-(-0.11), 1.85-(-0.33)]).
cue_curve(beat, gap_before, [-3.15-(-0.14), -2.14-(-0.14), -1.72-(-0.04), -1.32-(-0.12), 0.04-0.46]).
cue_curve(beat, gap_before/previous, [-1.88-0.41, -0.12-(-0.3), 0-0.08, 0.13-0.28, 1.86-(-0.45)]).
cue_curve(beat, kick, [0-(-0.17), 1-0.19]).
cue_curve(beat, snare, [0-(-0.94), 1-0.96]).
cue_curve(beat, cymbal, [0-(-0.03), 1-0.05]).
cue_curve(beat, new_pitches, [0-(-0.09), 1-(-0.06), 2-0.16]).
cue_curve(beat, pitches_stay, [0-(-0.06), 1-0.08]).
cue_curve(beat, pitches_left, [0-(-0.01), 1-0.03]).
cue_curve(beat, span, [0-(-0.06), 15-(-0.1), 40-0.18]).
cue_curve(beat, pedal_lifts, [-0.03-0.04, 0.6-(-0.03)]).
cue_curve(beat, top_arrives, [-12-0.03, -3-0.02, 0-(-0.17), 3-0.01, 12-0.13]).
cue_curve(beat, top_leaves, [-12-0.17, -3-0.09, 0-(-0.06), 3-(-0.1), 12-(-0.08)]).
cue_curve(beat, top_goes_on, [-3-(-0.06), -2-(-0.02), -1-0.12, 0-0.41, 1-(-0.09), 2-(-0.1), 3-(-0.23)]).
cue_curve(beat, top_leap/next, [-6-(-0.02), -2-(-0.04), 0-(-0.04), 2-0.1, 6-0.01]).
cue_curve(beat, bass_arrives, [-12-0.04, -5-0.01, 0-(-0.17), 5-0.27, 12-(-0.13)]).
cue_curve(beat, bass_leaves, [-12-(-0.11), -5-(-0.13), 0-0.09, 5-(-0.02), 12-0.19]).
cue_curve(beat, bass_goes_on, [-3-(-0.24), -2-0.16, -1-0.27, 0-0.04, 1-0.09, 2-(-0.01), 3-(-0.29)]).
cue_curve(beat, bass_leap/next, [-6-(-0.03), -3-(-0.09), 0-0.15, 3-(-0.14), 6-0.12]).
cue_curve(beat, dissonance, [0-0.12, 1-0.01, 2-(-0.08), 3-(-0.04)]).
cue_curve(beat, chord_holds, [0-(-0.03), 1-0.09, 2-0.12, 3-(-0.1), 9-(-0.06)]).
cue_curve(beat, chord_holds/previous, [-1-(-0.2), 0-(-0.21), 7-0.43]).
cue_curve(beat, chord_holds/next, [-7-(-0.62), 0-0.25, 1-0.39]).
cue_curve(beat, chord_held, [0-0.05, 1-0.09, 2-0.03, 3-(-0.07), 9-(-0.09)]).
cue_curve(beat, chord_held/previous, [-7-(-0.29), 0-0.1, 1-0.21]).
cue_curve(beat, chord_held/next, [-1-(-0.31), 0-(-0.13), 7-0.45]).

cue_curve(stress, notes, [0-(-0.41), 0.69-0.11, 1.61-0.19]).
cue_curve(stress, gap_after, [-3.15-(-0.33), -2.14-(-0.24), -1.72-(-0.13), -1.32-0.2, 0.04-0.37]).
cue_curve(stress, longest, [-2.76-0.07, -2.07-(-0.09), -1.59-0.06, -0.98-(-0.08), 0.7-(-0.09)]).
cue_curve(stress, bass_length, [-2.79-0.06, -2.15-(-0.1), -1.69-(-0.03), -1.15-(-0.1), 0.57-0.05]).
cue_curve(stress, bass_lasts, [-3.03-(-0.34), -1.9-(-0.25), -1.41-(-0.23), -0.77-0.2, 1.39-0.49]).
cue_curve(stress, bass_awaited, [-2.97-(-0.28), -1.9-(-0.04), -1.41-0.13, -0.78-(-0.12), 1.39-0.18]).
cue_curve(stress, moments_held, [1.1-0.24, 1.39-0.17, 2.4-(-0.53)]).
cue_curve(stress, change_short, [0-(-0.62), 0.16-(-0.36), 0.35-0.1, 0.59-0.4, 1-0.36]).
cue_curve(stress, change_medium, [0-0.11, 0.14-(-0.06), 0.27-0.04, 0.45-0.1, 1-(-0.31)]).
cue_curve(stress, notes/previous, [-1.61-(-0.39), -0.22-(-0.02), 0-0.23, 0.22-0.08, 1.61-(-0.01)]).
cue_curve(stress, notes/next, [-1.61-(-0.42), -0.22-(-0.22), 0-(-0.03), 0.22-0.15, 1.61-0.4]).
cue_curve(stress, notes/mean, [-0.94-0.44, -0.3-(-0.05), -0.09-0.1, 0.31-(-0.2), 1.16-(-0.41)]).
cue_curve(stress, notes/greatest, [-1.61-0.17, -0.69-0.04, -0.41-0.2, 0-(-0.19), 1.39-(-0.34)]).
cue_curve(stress, gap_after/previous, [-1.83-0.01, -0.12-0.06, 0-(-0.32), 0.13-(-0.26), 1.82-0.37]).
cue_curve(stress, gap_after/next, [-1.84-0.01, -0.13-0.03, 0-0.17, 0.11-0.1, 1.84-(-0.43)]).
cue_curve(stress, gap_after/mean, [-1.42-(-0.66), -0.16-0.05, 0-0.23, 0.15-0.18, 1.33-0.07]).
cue_curve(stress, gap_after/greatest, [-2.33-(-0.26), -0.55-(-0.21), -0.12-(-0.02), -0.02-0.08, 0.77-0.29]).
cue_curve(stress, longest/previous, [-2.26-0.07, -0.44-0.17, -0.01-0.01, 0.42-0.08, 2.31-(-0.45)]).
cue_curve(stress, longest/next, [-2.35-(-0.53), -0.42-(-0.03), 0.01-0.05, 0.44-0.12, 2.22-0.26]).
cue_curve(stress, longest/mean, [-1.33-0.19, -0.38-(-0.2), -0.1-(-0.24), 0.28-(-0.12), 1.93-0.25]).
cue_curve(stress, longest/greatest, [-2.84-(-0.28), -1.2-(-0.14), -0.57-(-0.13), -0.05-0.17, 1.68-0.26]).
cue_curve(stress, bass_length/previous, [-2.11-0.13, -0.33-0.02, 0-0.05, 0.32-(-0.05), 2.19-(-0.28)]).
cue_curve(stress, bass_length/next, [-2.24-0.28, -0.31-0.01, 0-(-0.12), 0.35-(-0.21), 2.05-(-0.1)]).
cue_curve(stress, bass_length/mean, [-1.28-(-0.25), -0.33-(-0.21), -0.07-0, 0.24-0.16, 1.84-0.18]).
cue_curve(stress, bass_length/greatest, [-2.75-(-0.01), -1.02-(-0.08), -0.41-0.03, -0.04-(-0.06), 1.55-0]).
cue_curve(stress, bass_lasts/previous, [-3.2-0.43, -0.68-(-0.06), -0.01-(-0.08), 0.67-(-0.05), 3.26-(-0.37)]).
cue_curve(stress, bass_lasts/next, [-3.29-(-0.33), -0.67-(-0.48), 0.01-0.15, 0.68-0.25, 3.15-0.3]).
cue_curve(stress, bass_lasts/mean, [-1.79-(-0.05), -0.54-(-0.26), -0.19-(-0.22), 0.36-(-0.04), 2.76-0.44]).
cue_curve(stress, bass_lasts/greatest, [-3.76-0.14, -1.73-(-0.14), -0.8-(-0.15), -0.05-0.07, 2.32-(-0.04)]).
cue_curve(stress, bass_awaited/previous, [-3.31-(-0.11), -0.68-(-0.02), 0.01-(-0.11), 0.69-(-0.05), 3.08-0.16]).
cue_curve(stress, bass_awaited/next, [-3.12-0.42, -0.69-0.07, -0.01-(-0.16), 0.69-(-0.19), 3.26-(-0.26)]).
cue_curve(stress, bass_awaited/mean, [-1.74-(-0.32), -0.53-(-0.19), -0.21-(-0.05), 0.34-0.09, 2.79-0.35]).
cue_curve(stress, bass_awaited/greatest, [-3.76-0.04, -1.77-0.03, -0.9-0.05, -0.05-0.01, 2.45-(-0.26)]).
cue_curve(stress, moments_held/previous, [-1.1-0.02, -0.13-(-0.02), 0-(-0.01), 1.1-(-0.11)]).
cue_curve(stress, moments_held/next, [-1.11-(-0.18), 0-0.15, 0.13-0.07, 1.1-(-0.16)]).
cue_curve(stress, moments_held/mean, [-0.45-(-0.13), -0.16-(-0.21), -0.06-(-0.24), 0.08-(-0.14), 1.04-0.6]).
cue_curve(stress, moments_held/greatest, [-1.54-(-0.43), -0.51-(-0.05), -0.29-0.06, 0-0.04, 0.98-0.25]).
cue_curve(stress, change_short/previous, [-0.88-0.26, -0.15-0.06, 0-(-0.05), 0.16-(-0.12), 0.85-(-0.27)]).
cue_curve(stress, change_short/next, [-0.84-(-0.08), -0.16-(-0.05), 0-(-0.12), 0.15-(-0.01), 0.9-0.14]).
cue_curve(stress, change_short/mean, [-0.54-0.53, -0.17-(-0.12), -0.04-(-0.07), 0.15-(-0.21), 0.69-(-0.25)]).
cue_curve(stress, change_short/greatest, [-0.99-(-0.32), -0.45-(-0.15), -0.21-0, -0.01-0.1, 0.55-0.25]).
cue_curve(stress, change_medium/previous, [-0.64-0.12, -0.09-(-0.04), 0-(-0.02), 0.09-(-0.01), 0.59-(-0.17)]).
cue_curve(stress, change_medium/next, [-0.58-(-0.05), -0.09-0.04, 0-(-0.03), 0.09-0, 0.67-(-0.09)]).
cue_curve(stress, change_medium/mean, [-0.41-(-0.23), -0.12-(-0.31), -0.02-(-0.14), 0.1-0.01, 0.59-0.54]).
cue_curve(stress, change_medium/greatest, [-0.85-(-0.16), -0.29-(-0.22), -0.14-(-0.1), -0.03-0.1, 0.37-0.26]).
cue_curve(stress, top_length/previous, [-2.04-0.17, -0.3-0.04, 0-(-0.09), 0.28-(-0.01), 2.13-(-0.23)]).
cue_curve(stress, top_length/next, [-2.17-0.17, -0.27-(-0.07), 0-(-0.01), 0.3-(-0.06), 1.99-(-0.15)]).
cue_curve(stress, top_length/mean, [-1.25-(-0.31), -0.32-(-0.16), -0.06-(-0.11), 0.22-0.17, 1.77-0.29]).
cue_curve(stress, top_length/greatest, [-2.66-0.07, -0.97-0.13, -0.38-0, -0.04-(-0.25), 1.46-(-0.07)]).
cue_curve(stress, total_length/previous, [-2.89-(-0.21), -0.63-(-0.22), 0-(-0.16), 0.63-0.14, 2.9-0.32]).
cue_curve(stress, total_length/next, [-2.95-(-0.6), -0.63-0.03, 0-0.16, 0.63-0.17, 2.86-0.11]).
cue_curve(stress, total_length/mean, [-1.68-0.24, -0.54-0.03, -0.12-(-0.06), 0.44-(-0.22), 2.35-(-0.1)]).
cue_curve(stress, total_length/greatest, [-3.51-(-1.03), -1.58-(-0.28), -0.75-0.14, -0.07-0.35, 2.19-0.69]).
cue_curve(stress, depth/previous, [-36-(-0.17), -5-0.09, 0-0.13, 5-(-0.05), 35-(-0.13)]).
cue_curve(stress, depth/next, [-35-0.16, -5-0.25, 0-(-0.18), 5-(-0.35), 36-(-0.01)]).
cue_curve(stress, depth/mean, [-22.67-0.64, -5.92-0.03, -0.25-(-0.2), 5.5-(-0.28), 25.59-(-0.31)]).
cue_curve(stress, depth/greatest, [-41-(-0.49), -16-(-0.2), -6-0.13, -1-0.27, 24-0.16]).
cue_curve(stress, height/previous, [-31-(-0.11), -3-(-0.1), 0-0.4, 3-(-0.22), 31-(-0.1)]).
cue_curve(stress, height/next, [-31-0.43, -3-(-0.02), 0-(-0.34), 3-(-0.13), 31-(-0.07)]).
cue_curve(stress, height/mean, [-23.75-0.06, -3.58-0.07, 0.58-0.05, 4.5-(-0.13), 18.67-(-0.17)]).
cue_curve(stress, height/greatest, [-36-(-0.03), -9-0.08, -3-0.06, -1-0.09, 11-(-0.32)]).
cue_curve(stress, loudness/previous, [-33-(-0.32), -5-0.01, 0-0.06, 5-0.04, 31.15-0.08]).
cue_curve(stress, loudness/next, [-32-(-0.47), -5-(-0.09), 0-(-0.02), 5-0.06, 33-0.39]).
cue_curve(stress, loudness/mean, [-25.01-0.23, -3.92-(-0.02), 0-(-0.04), 4.33-(-0.05), 22.33-(-0.24)]).
cue_curve(stress, loudness/greatest, [-40-(-0.15), -12-(-0.1), -5-(-0.11), 0-0.09, 14-0.15]).
cue_curve(stress, held_over, [0-0.22, 1-0, 2-(-0.14), 3-(-0.14), 4-(-0.06)]).
cue_curve(stress, change_long, [0-0, 0.11-(-0.1), 0.2-(-0.12), 0.32-(-0.13), 0.84-0.23]).
cue_curve(stress, legato, [-1.38-0.19, -0.12-(-0.22), 0.13-(-0.08), 0.5-(-0.16), 2.46-0.15]).
cue_curve(stress, legato_before, [-1.39-0.56, -0.12-0.15, 0.13-(-0.06), 0.5-(-0.39), 2.45-(-0.38)]).
cue_curve(stress, notes_before, [1-(-0.13), 2-(-0.16), 3-(-0.02), 4-0.18]).
cue_curve(stress, depth/next_but_one, [-34-0.34, -5-(-0.17), 0-(-0.15), 5-(-0.06), 35-(-0.09)]).
cue_curve(stress, gap_after/previous_but_one, [-1.89-0.77, -0.12-(-0.13), 0-(-0.24), 0.12-(-0.23), 1.85-(-0.29)]).
cue_curve(stress, gap_before, [-3.15-0.31, -2.14-(-0.18), -1.72-(-0.1), -1.32-(-0.06), 0.04-(-0.1)]).
cue_curve(stress, gap_before/previous, [-1.88-0.63, -0.12-(-0.25), 0-(-0.09), 0.13-0.04, 1.86-(-0.45)]).
cue_curve(stress, kick, [0-(-0.07), 1-(-0.05)]).
cue_curve(stress, snare, [0-0.47, 1-(-0.59)]).
cue_curve(stress, cymbal, [0-(-0.24), 1-0.11]).
cue_curve(stress, new_pitches, [0-0.1, 1-(-0.1), 2-(-0.13)]).
cue_curve(stress, pitches_stay, [0-(-0.27), 1-0.15]).
cue_curve(stress, pitches_left, [0-(-0.04), 1-(-0.08)]).
cue_curve(stress, span, [0-(-0.09), 15-(-0.14), 40-0.11]).
cue_curve(stress, pedal_lifts, [-0.03-(-0.1), 0.6-(-0.03)]).
cue_curve(stress, top_arrives, [-12-(-0.1), -3-0.01, 0-(-0.16), 3-0.05, 12-0.08]).
cue_curve(stress, top_leaves, [-12-0.08, -3-0.11, 0-(-0.06), 3-(-0.08), 12-(-0.17)]).
cue_curve(stress, top_goes_on, [-3-(-0.02), -2-(-0.03), -1-(-0.05), 0-0.24, 1-(-0.21), 2-(-0.04), 3-(-0.02)]).
cue_curve(stress, top_leap/next, [-6-0.01, -2-(-0.09), 0-(-0.15), 2-0.01, 6-0.1]).
cue_curve(stress, bass_arrives, [-12-0.15, -5-0.24, 0-(-0.33), 5-0.18, 12-(-0.36)]).
cue_curve(stress, bass_leaves, [-12-0.14, -5-(-0.19), 0-(-0.21), 5-(-0.06), 12-0.2]).
cue_curve(stress, bass_goes_on, [-3-(-0.33), -2-0.11, -1-0.23, 0-0.08, 1-0.15, 2-(-0.05), 3-(-0.32)]).
cue_curve(stress, bass_leap/next, [-6-(-0.12), -3-(-0.1), 0-(-0.01), 3-(-0.05), 6-0.15]).
cue_curve(stress, dissonance, [0-0.05, 1-0.04, 2-(-0.11), 3-(-0.09)]).
cue_curve(stress, chord_holds, [0-(-0.06), 1-(-0.04), 2-(-0.14), 3-(-0.03), 9-0.15]).
cue_curve(stress, chord_holds/previous, [-1-(-0.28), 0-(-0.21), 7-0.36]).
cue_curve(stress, chord_holds/next, [-7-(-0.31), 0-0.07, 1-0.12]).
cue_curve(stress, chord_held, [0-(-0.01), 1-0.01, 2-0, 3-(-0.04), 9-(-0.08)]).
cue_curve(stress, chord_held/previous, [-7-(-0.16), 0-(-0.03), 1-0.07]).
cue_curve(stress, chord_held/next, [-1-(-0.46), 0-(-0.11), 7-0.44]).

cue_curve(beat_in_context, beat, [-5.89-(-3.03), -2.94-(-2.05), -1.4-(-0.68), 0.46-1.08, 4.36-4.52]).
cue_curve(beat_in_context, beat/previous, [-8.02-(-0.35), -2.73-(-0.25), -0.08-0.21, 2.6-0.43, 8.61-(-0.2)]).
cue_curve(beat_in_context, beat/next, [-8.65-(-0.76), -2.59-(-0.21), 0.09-0.47, 2.69-0.55, 7.98-(-0.21)]).
cue_curve(beat_in_context, beat/mean, [-4.81-0, -1.71-0.27, -0.21-0.1, 1.51-(-0.15), 5.7-(-0.37)]).
cue_curve(beat_in_context, beat/greatest, [-9.17-(-0.72), -4.87-0.05, -2.54-0.25, -0.3-0.07, 5.43-0.18]).
cue_curve(beat_in_context, beat/apart_2, [-7.51-0.57, -2.59-0.09, -0.14-(-0.06), 2.47-(-0.07), 8.5-(-0.68)]).
cue_curve(beat_in_context, beat/apart_3, [-7.57-0.54, -2.6-0.22, -0.12-(-0.02), 2.5-(-0.22), 8.47-(-0.67)]).
cue_curve(beat_in_context, beat/apart_4, [-7.59-(-0.33), -2.45-(-0.12), -0.11-(-0.08), 2.34-0.07, 8.4-0.29]).
cue_curve(beat_in_context, beat/apart_6, [-7.5-(-0.16), -2.49-(-0.1), -0.18-0.12, 2.3-0.26, 8.71-(-0.3)]).
cue_curve(beat_in_context, beat/apart_8, [-7.42-(-0.04), -2.42-(-0.1), -0.14-(-0.08), 2.26-(-0.04), 8.36-0.11]).
cue_curve(beat_in_context, beat/apart_12, [-7.24-(-0.02), -2.38-(-0.2), -0.15-(-0.1), 2.18-0.08, 8.49-0.08]).
cue_curve(beat_in_context, beat/apart_16, [-7.24-0.05, -2.29-(-0.14), -0.12-(-0.07), 2.16-0.03, 8.07-(-0.03)]).
cue_curve(beat_in_context, beat/echo, [-5.65-(-1.25), -1.94-(-0.42), -0.06-0.21, 1.88-0.57, 6.07-0.73]).
cue_curve(beat_in_context, stress, [-7.2-(-1.24), -4.82-(-0.31), -3.49-0.06, -1.91-0.19, 1.69-1.15]).
cue_curve(beat_in_context, stress/previous, [-7.15-0.67, -2.02-0.01, -0.02-(-0.28), 1.99-(-0.41), 7.35-(-0.15)]).
cue_curve(beat_in_context, stress/next, [-7.34-0.99, -2.01-(-0.03), 0.05-(-0.28), 2.02-(-0.47), 7.1-(-0.37)]).
cue_curve(beat_in_context, stress/mean, [-3.86-0.76, -1.5-0.22, -0.3-(-0.05), 1.18-(-0.25), 5.5-(-0.85)]).
cue_curve(beat_in_context, stress/greatest, [-8.23-0.46, -4.4-(-0.48), -2.39-(-0.52), -0.29-(-0.16), 5.34-0.55]).
cue_curve(beat_in_context, stress/apart_2, [-6.31-(-0.18), -2.22-0.05, -0.18-0.14, 2.04-(-0.05), 7.47-(-0.11)]).
cue_curve(beat_in_context, stress/apart_3, [-6.3-(-0.01), -2.19-(-0.08), -0.15-0.07, 2.03-(-0.1), 7.45-(-0.05)]).
cue_curve(beat_in_context, stress/apart_4, [-6.33-0.34, -2.14-0.03, -0.18-(-0.17), 1.95-(-0.27), 7.64-(-0.08)]).
cue_curve(beat_in_context, stress/apart_6, [-6.32-0.26, -2.19-(-0.03), -0.24-(-0.16), 1.94-(-0.35), 7.86-0.12]).
cue_curve(beat_in_context, stress/apart_8, [-6.16-0.08, -2.1-(-0.08), -0.2-(-0.16), 1.88-(-0.17), 7.7-0.17]).
cue_curve(beat_in_context, stress/apart_12, [-6.04-(-0.03), -2.09-(-0.11), -0.23-(-0.15), 1.86-(-0.16), 7.75-0.29]).
cue_curve(beat_in_context, stress/apart_16, [-6.03-(-0.07), -2.03-0, -0.2-(-0.07), 1.82-(-0.09), 7.37-0.06]).
cue_curve(beat_in_context, stress/echo, [-4.7-(-0.08), -1.61-(-0.11), -0.1-(-0.1), 1.49-(-0.07), 5.75-0.2]).

cue_curve(stress_in_context, beat, [-5.89-(-0.29), -2.94-(-0.61), -1.4-(-0.42), 0.46-0.13, 4.36-0.52]).
cue_curve(stress_in_context, beat/previous, [-8.02-(-0.23), -2.73-(-0.34), -0.08-(-0.08), 2.6-0.08, 8.61-(-0.1)]).
cue_curve(stress_in_context, beat/next, [-8.65-(-0.35), -2.59-(-0.26), 0.09-0.08, 2.69-0.14, 7.98-(-0.29)]).
cue_curve(stress_in_context, beat/mean, [-4.81-0.13, -1.71-0.05, -0.21-(-0.13), 1.51-(-0.17), 5.7-(-0.56)]).
cue_curve(stress_in_context, beat/greatest, [-9.17-(-0.25), -4.87-0.09, -2.54-(-0.04), -0.3-(-0.05), 5.43-(-0.44)]).
cue_curve(stress_in_context, beat/apart_2, [-7.51-(-0.38), -2.59-(-0.29), -0.14-(-0.22), 2.47-(-0.12), 8.5-0.34]).
cue_curve(stress_in_context, beat/apart_3, [-7.57-(-0.38), -2.6-(-0.08), -0.12-(-0.15), 2.5-(-0.09), 8.47-0.01]).
cue_curve(stress_in_context, beat/apart_4, [-7.59-(-0.67), -2.45-(-0.43), -0.11-(-0.18), 2.34-0.12, 8.4-0.49]).
cue_curve(stress_in_context, beat/apart_6, [-7.5-(-0.09), -2.49-(-0.18), -0.18-(-0.19), 2.3-(-0.08), 8.71-(-0.13)]).
cue_curve(stress_in_context, beat/apart_8, [-7.42-(-0.27), -2.42-(-0.25), -0.14-(-0.08), 2.26-(-0.07), 8.36-0]).
cue_curve(stress_in_context, beat/apart_12, [-7.24-(-0.11), -2.38-(-0.09), -0.15-(-0.15), 2.18-(-0.14), 8.49-(-0.19)]).
cue_curve(stress_in_context, beat/apart_16, [-7.24-(-0.2), -2.29-(-0.18), -0.12-(-0.08), 2.16-(-0.07), 8.07-(-0.15)]).
cue_curve(stress_in_context, beat/echo, [-5.65-(-0.47), -1.94-(-0.07), -0.06-0.08, 1.88-0.05, 6.07-(-0.26)]).
cue_curve(stress_in_context, stress, [-7.2-(-2.32), -4.82-(-1.76), -3.49-(-0.57), -1.91-0.66, 1.69-3.31]).
cue_curve(stress_in_context, stress/previous, [-7.15-0, -2.02-0.1, -0.02-(-0.13), 1.99-(-0.27), 7.35-(-0.38)]).
cue_curve(stress_in_context, stress/next, [-7.34-0, -2.01-0.03, 0.05-(-0.14), 2.02-(-0.19), 7.1-(-0.38)]).
cue_curve(stress_in_context, stress/mean, [-3.86-(-0.04), -1.5-(-0.14), -0.3-(-0.22), 1.18-(-0.35), 5.5-0.08]).
cue_curve(stress_in_context, stress/greatest, [-8.23-(-0.99), -4.4-(-0.68), -2.39-(-0.18), -0.29-0.28, 5.34-0.88]).
cue_curve(stress_in_context, stress/apart_2, [-6.31-0.02, -2.22-0.13, -0.18-0.24, 2.04-(-0.01), 7.47-(-1.06)]).
cue_curve(stress_in_context, stress/apart_3, [-6.3-0.24, -2.19-(-0.01), -0.15-0.03, 2.03-(-0.16), 7.45-(-0.77)]).
cue_curve(stress_in_context, stress/apart_4, [-6.33-0.44, -2.14-0.33, -0.18-0.12, 1.95-(-0.2), 7.64-(-1.37)]).
cue_curve(stress_in_context, stress/apart_6, [-6.32-(-0.2), -2.19-(-0.15), -0.24-(-0.14), 1.94-(-0.11), 7.86-(-0.07)]).
cue_curve(stress_in_context, stress/apart_8, [-6.16-0.11, -2.1-(-0.18), -0.2-(-0.17), 1.88-(-0.25), 7.7-(-0.19)]).
cue_curve(stress_in_context, stress/apart_12, [-6.04-(-0.2), -2.09-(-0.27), -0.23-(-0.32), 1.86-(-0.09), 7.75-0.2]).
cue_curve(stress_in_context, stress/apart_16, [-6.03-(-0.02), -2.03-(-0.12), -0.2-(-0.2), 1.82-(-0.24), 7.37-(-0.1)]).
cue_curve(stress_in_context, stress/echo, [-4.7-(-0.61), -1.61-(-0.4), -0.1-(-0.24), 1.49-0.05, 5.75-0.52]).

cue_curve(pulse, accent, [-6-(-0.77), -3.26-(-0.19), -1.5-(-0.05), 0.48-0.03, 4.21-0.68]).
cue_curve(pulse, stress, [-8-(-1.41), -5.31-(-0.62), -3.73-0.1, -1.91-0.39, 1.24-1.02]).
cue_curve(pulse, silent_ends, [0-(-0.14), 1-(-0.21), 2-(-0.09)]).
cue_curve(pulse, silence_since, [0-(-0.45), 0.1-(-1.1), 0.25-(-1.28), 0.37-(-0.79), 0.5-0.2, 0.75-0.86, 1-1.03,
          1.25-1.12, 1.5-1.48, 2-0.4]).
cue_curve(pulse, silence_until, [0-(-0.48), 0.1-(-1.24), 0.25-(-0.45), 0.37-(-0.22), 0.5-0.3, 0.75-0.5, 1-0.89,
          1.25-0.03, 1.5-(-0.04), 2-0.65]).
cue_curve(pulse, moments_within, [0-0.22, 1-0.68, 2-0.27, 3-0.15, 4-(-0.13), 5-0.21, 6-(-0.15), 7-(-0.72), 8-(-1.24),
          9-(-1.51), 10-(-1.81), 11-(-1.88), 12-(-2.53)]).
cue_curve(pulse, first_gap, [0.05-0.8, 0.12-(-0.17), 0.17-0.07, 0.21-(-0.24), 0.25-0.14, 0.29-0.16, 0.33-0.3, 0.41-0.29,
          0.5-0.06, 0.58-0.06, 0.67-(-0.29), 0.75-0.17, 0.87-(-0.61), 1-(-0.28)]).
cue_curve(pulse, last_gap, [0.05-0.59, 0.12-0.04, 0.17-0.13, 0.21-0.1, 0.25-0.33, 0.29-0.44, 0.33-0.54, 0.41-0.14,
          0.5-(-0.45), 0.58-(-0.1), 0.67-(-1.04), 0.75-(-1.29), 0.87-(-0.42), 1-0.06]).
cue_curve(pulse, accent_within, [-7.98-0.4, -0.11-(-0.15), 1.23-(-0.12), 3.6-(-0.41), 5.62-(-0.65), 7.22-(-0.23),
          8.59-(-0.29), 10.77-(-0.72)]).
cue_curve(pulse, half_missed, [0-0.37, 0.03-0.21, 0.06-(-0.06), 0.1-(-0.27), 0.13-(-0.45), 0.17-(-0.34), 0.21-(-0.63),
          0.25-(-0.89), 0.35-(-0.48), 0.5-(-0.2)]).
cue_curve(pulse, longest_note, [-5.94-(-1.57), -5.39-(-1.2), -4.85-(-1.11), -3.6-(-1.19), -2.17-(-0.07), -1.55-0.17,
          -0.84-0.34, 0.85-0.49]).
cue_curve(pulse, bass_lasts, [-5.94-(-1.52), -5.39-(-1.12), -4.85-(-0.94), -3.68-(-0.42), -2.04-(-0.06), -1.37-0.09,
          -0.62-(-0.02), 1.54-0.48]).
cue_curve(pulse, accents_recur, [-2.97-(-0.62), -0.94-(-0.73), -0.42-(-0.43), -0.14-(-0.29), 0.05-(-0.28), 0.25-(-0.23),
          0.58-0.12, 1.53-0.17]).
cue_curve(pulse, tempo, [-2-(-9.23), -1-(-1.23), -0.7-(-0.95), -0.5-(-0.19), -0.35-0.21, -0.18-1.06, 0-1.12, 0.18-0.87,
          0.35-0.29, 0.5-(-0.17), 0.7-(-1.15), 1-(-2.14), 2-(-10.14)]).
cue_curve(pulse, tempo_change, [-1-(-3.55), -0.6-(-2.58), -0.4-(-1.97), -0.28-(-1.55), -0.18-(-1.22), -0.08-(-1.29),
          0-(-0.95), 0.08-(-0.99), 0.18-(-1.47), 0.28-(-1.6), 0.4-(-1.7), 0.6-(-2.3), 1-(-3.2)]).
cue_curve(pulse, tempo_change/same_rhythm, [-1-0.51, -0.6-0.52, -0.4-0.6, -0.28-0.61, -0.18-0.54, -0.08-0.47, 0-0.35,
          0.08-0.59, 0.18-0.49, 0.28-0.7, 0.4-0.67, 0.6-0.48, 1-(-0.23)]).
cue_curve(pulse, tempo_change/steady, [-1-(-1.46), -0.6-(-1.48), -0.4-(-1.32), -0.28-(-0.74), -0.18-0.13, -0.08-0.64,
          0-0.36, 0.08-0.31, 0.18-0.08, 0.28-(-0.6), 0.4-(-1.49), 0.6-(-1.68), 1-(-1.58)]).

cue_curve(barline, stress/previous, [-6.77-(-1.42), -2.02-(-0.54), -0.01-0.32, 1.74-0.72, 6.76-0.86]).
cue_curve(barline, stress/next, [-6.85-(-1.61), -2.03-(-0.53), -0.1-0.22, 1.67-0.68, 6.84-1.18]).
cue_curve(barline, stress/mean, [-4.01-2.46, -1.42-0.5, -0.09-(-0.44), 1.11-(-1.03), 4.7-(-1.55)]).
cue_curve(barline, stress/greatest, [-7.29-(-1.95), -3.62-(-0.57), -1.65-0.28, -0.22-0.42, 4.67-1.76]).
cue_curve(barline, length/previous, [-3.18-(-0.2), -0.48-0.04, 0-(-0.01), 0.53-0.06, 2.96-0.05]).
cue_curve(barline, length/next, [-2.98-(-0.38), -0.53-0.18, 0-0.11, 0.43-0.08, 3.19-(-0.06)]).
cue_curve(barline, length/mean, [-2.18-0.8, -0.38-(-0.16), -0.01-(-0.27), 0.39-(-0.33), 1.97-(-0.1)]).
cue_curve(barline, length/greatest, [-3.54-(-0.23), -1.16-(-0.13), -0.48-(-0.09), -0.03-(-0.09), 1.61-0.48]).
cue_curve(barline, bass_lasts/previous, [-3.82-(-0.36), -0.69-0.1, 0-(-0.03), 0.71-0.15, 3.61-0.07]).
cue_curve(barline, bass_lasts/next, [-3.59-(-0.35), -0.7-(-0.1), 0-0.23, 0.68-0.05, 3.95-0.11]).
cue_curve(barline, bass_lasts/mean, [-2.62-0.54, -0.54-(-0.13), -0.09-(-0.18), 0.47-(-0.11), 2.64-(-0.18)]).
cue_curve(barline, bass_lasts/greatest, [-4.39-0, -1.8-0.04, -0.75-(-0.14), -0.01-(-0.11), 2.22-0.16]).
cue_curve(barline, depth/previous, [-31-(-0.57), -4-0.01, 0-0.01, 3-(-0.05), 33-0.53]).
cue_curve(barline, depth/next, [-31-(-0.2), -4-(-0.02), 0-(-0.08), 3-0.08, 33-0.16]).
cue_curve(barline, depth/mean, [-22.75-0.29, -3.75-(-0.06), 0-0.01, 4.25-0.05, 21.38-(-0.36)]).
cue_curve(barline, depth/greatest, [-36.99-0.02, -10-(-0.05), -5-(-0.03), 0-(-0.03), 12-0.02]).
cue_curve(barline, busy/previous, [-0.92-0.27, 0-(-0.3), 0.92-(-0.03)]).
cue_curve(barline, busy/next, [-1.1-0.04, 0-0.09, 0.92-(-0.19)]).
cue_curve(barline, busy/mean, [-0.86-(-0.21), -0.08-0.03, 0-(-0.06), 0.12-0.13, 0.67-0.04]).
cue_curve(barline, busy/greatest, [-1.39-(-0.35), -0.29-0.03, 0-0.13, 0.41-0.13]).
cue_curve(barline, beat_change/previous, [-0.99-(-0.11), -0.23-0.03, 0-0.13, 0.19-0.1, 0.86-(-0.21)]).
cue_curve(barline, beat_change/next, [-0.97-(-0.03), -0.23-(-0.03), 0-(-0.12), 0.19-0, 0.95-0.12]).
cue_curve(barline, beat_change/mean, [-0.6-0.47, -0.2-(-0.08), -0.04-(-0.09), 0.16-(-0.07), 0.67-(-0.3)]).
cue_curve(barline, beat_change/greatest, [-1-(-0.27), -0.51-(-0.03), -0.26-(-0.04), -0.02-(-0.06), 0.55-0.34]).
cue_curve(barline, two_beat_change/previous, [-0.75-0.02, -0.16-(-0.04), 0-0.18, 0.14-(-0.02), 0.63-(-0.2)]).
cue_curve(barline, two_beat_change/next, [-0.68-(-0.37), -0.16-(-0.09), 0-0.13, 0.14-0.01, 0.7-0.27]).
cue_curve(barline, two_beat_change/mean, [-0.45-0.08, -0.14-0.13, -0.03-0.13, 0.1-(-0.01), 0.55-(-0.4)]).
cue_curve(barline, two_beat_change/greatest, [-0.88-(-0.75), -0.36-(-0.05), -0.19-0.18, -0.04-0.21, 0.38-0.35]).
cue_curve(barline, chord_lasts/previous, [-0.27-(-0.44), -0.06-(-0.05), 0-0.01, 0.06-0.07, 0.26-0.35]).
cue_curve(barline, chord_lasts/next, [-0.27-(-0.25), -0.06-0.09, 0-0.15, 0.06-0.09, 0.26-(-0.15)]).
cue_curve(barline, chord_lasts/mean, [-0.23-0.23, -0.05-0.14, 0-0.01, 0.05-(-0.11), 0.19-(-0.32)]).
cue_curve(barline, chord_lasts/greatest, [-0.35-(-0.2), -0.13-(-0.1), -0.06-0.05, -0.01-0.02, 0.12-0.17]).
cue_curve(barline, struck, [0-(-0.09), 1-0.03]).
cue_curve(barline, next_struck, [0-(-0.07), 1-0.01]).
cue_curve(barline, held_back, [-0.36-(-0.34), -0.03-(-0.15), 0-(-0.11), 0.03-(-0.02), 0.33-0.55]).
cue_curve(barline, lingers, [-0.33-(-0.03), -0.03-0.06, 0-(-0.01), 0.03-0.01, 0.36-(-0.08)]).
cue_curve(barline, bass_step, [0-(-0.26), 4-0.2, 8-(-0.1), 11-0.1]).
cue_curve(barline, next_bass_step, [0-0.14, 4-(-0.15), 8-0.03, 11-(-0.09)]).
cue_curve(barline, bar_change/previous, [-0.66-(-0.55), -0.1-(-0.21), 0-(-0.24), 0.09-(-0.09), 0.52-1.02]).
cue_curve(barline, bar_change/next, [-0.55-(-0.19), -0.1-(-0.37), 0-(-0.4), 0.09-(-0.14), 0.62-1.03]).
cue_curve(barline, bar_change/mean, [-0.39-0.56, -0.11-(-0.04), -0.02-(-0.25), 0.07-(-0.14), 0.48-(-0.19)]).
cue_curve(barline, bar_change/greatest, [-0.82-0.23, -0.28-0.03, -0.14-0.01, -0.03-(-0.07), 0.35-(-0.25)]).
cue_curve(barline, bar_chord/previous, [-0.21-(-0.24), -0.05-(-0.35), 0-(-0.08), 0.04-(-0.03), 0.21-0.63]).
cue_curve(barline, bar_chord/next, [-0.21-(-0.37), -0.05-(-0.39), 0-(-0.2), 0.04-0.05, 0.21-0.84]).
cue_curve(barline, bar_chord/mean, [-0.18-0.17, -0.04-0.02, 0-(-0.04), 0.04-(-0.03), 0.17-(-0.17)]).
cue_curve(barline, bar_chord/greatest, [-0.28-0.49, -0.11-0.03, -0.05-(-0.14), -0.01-(-0.14), 0.1-(-0.29)]).
cue_curve(barline, stress/half_bar, [-6.2-(-0.74), -1.38-(-0.23), 0-(-0.07), 1.4-0.22, 6.32-0.77]).
cue_curve(barline, depth/half_bar, [-31-(-0.29), -5-(-0.06), 0-0.06, 4-(-0.14), 33-0.37]).
cue_curve(barline, length/half_bar, [-2.81-(-0.3), -0.39-(-0.01), 0-0.14, 0.44-0.12, 2.91-(-0.01)]).
cue_curve(barline, beat_change/half_bar, [-0.92-(-0.13), -0.19-0.05, 0-0.1, 0.2-0.01, 0.95-(-0.08)]).

cue_curve(reading, beat_length, [-1.39-0.64, -0.41-0.28, 0.16-(-0.83), 1.36-(-0.09)]).
cue_curve(reading, moments_a_beat, [-0.25-0.79, 0.91-(-0.22), 1.53-(-0.13), 2.87-(-0.44)]).
cue_curve(reading, usual_moments, [0.09-1.28, 1.09-0.31, 1.65-(-0.63), 2.94-(-0.96)]).
cue_curve(reading, silent_beats, [0-(-0.45), 0.01-(-0.51), 0.3-0.96]).
cue_curve(reading, accents_taken, [0.14-(-1.28), 0.42-(-0.74), 0.72-0.61, 1-1.4]).
cue_curve(reading, beats_accented, [0.37-(-2.16), 0.67-0.48, 0.81-0.71, 0.99-0.96]).
cue_curve(reading, unsteadiness, [-3.82-0.31, -3.02-0.22, -2.58-(-0.27), -1.71-(-0.26)]).
cue_curve(reading, tempo_spread, [0-0.88, 0.05-0.31, 0.11-0.22, 0.38-(-1.42)]).
cue_curve(reading, beats_expected, [-0.92-(-0.62), 0-0.57, 0.58-0.48, 1.81-(-0.43)]).
cue_curve(reading, common_gap, [-3.08-(-0.4), -1.76-0.39, -1.08-(-0.3), 0.02-0.31]).
cue_curve(reading, long_gap, [-2.58-0.25, -1.25-0.6, -0.62-(-0.42), 0.63-(-0.43)]).
cue_curve(reading, offbeat_accent, [0-0, 0.08-(-0.19), 0.38-0.1, 0.98-0.1]).
cue_curve(reading, last_third_accent, [0-0.97, 0.14-(-0.74), 0.96-(-0.22)]).
cue_curve(reading, halves, [0-(-0.29), 0.14-(-0.03), 0.25-0.07, 0.5-0.24]).
cue_curve(reading, thirds, [0-(-0.77), 0.03-(-0.9), 0.23-(-0.34), 0.64-2.01]).
cue_curve(reading, quarters, [0-(-0.07), 0.06-0.11, 0.22-(-0.39), 0.5-0.34]).
cue_curve(reading, chord_a_beat, [0.71-(-0.45), 0.82-0.24, 0.86-0.45, 0.97-(-0.24)]).
cue_curve(reading, change_a_beat, [0.14-0.54, 0.34-0.01, 0.44-0.04, 0.72-(-0.59)]).
cue_curve(reading, bars_of_2, [0-0.01, 1-(-0.01)]).
cue_curve(reading, bar_length, [-0.56-1, 0.63-(-0.55), 1.23-(-0.62), 2.56-0.17]).
cue_curve(reading, moments_a_bar, [0.64-0.78, 1.99-0.25, 2.63-(-0.29), 4.04-(-0.74)]).
cue_curve(reading, bars_expected, [-1.14-(-0.83), 0.02-1.11, 0.63-1.28, 1.95-(-1.56)]).
cue_curve(reading, weak_beats_accented, [-2.8-(-1.69), 0.62-(-0.09), 1.69-0.63, 4.78-1.15]).
cue_curve(reading, barlines_stand_out, [0.04-(-1.24), 0.49-(-1.01), 1.34-0.16, 6.83-2.09]).
cue_curve(reading, over_middle, [0.01-0.61, 0.38-(-0.05), 1.05-0.15, 6.7-(-0.72)]).
cue_curve(reading, stressed_barlines, [-3.08-(-1.58), -0.95-(-0.5), -0.23-0.48, 1.98-1.6]).
cue_curve(reading, changes_on_barlines, [-0.16-(-0.22), 0.03-(-0.06), 0.11-(-0.09), 0.58-0.37]).
cue_curve(reading, chord_a_bar, [0.72-0.37, 0.79-(-0.03), 0.83-(-0.16), 0.95-(-0.19)]).
cue_curve(reading, odd_bars, [0-0.32, 0.02-(-0.32)]).
cue_curve(reading, bars_pair, [0-(-0.23), 0.4-0.38, 0.82-(-0.1), 4.16-(-0.05)]).
cue_curve(reading, bars_recur, [-0.49-(-0.05), -0.07-(-0.44), 0.09-0.18, 0.58-0.3]).
cue_curve(reading, pairs_recur, [-0.24-0.05, 0.02-(-0.1), 0.16-0.04, 0.63-0.02]).
cue_curve(reading, fours_recur, [-0.21-(-0.12), 0-(-0.09), 0.14-0.2, 0.63-0.01]).
cue_curve(reading, beats_fit, [-1.02-0.1, 0.3-0.07, 0.84-0.13, 2.03-(-0.29)]).
cue_curve(reading, bars_of_3, [0-(-0.06), 1-0.06]).
cue_curve(reading, bars_of_4, [0-0.05, 1-(-0.05)]).
cue_curve(reading, regrouped, [0-0.03, 1-(-0.03)]).
