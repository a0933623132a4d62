/*  Following a free tempo: which tempos and bars are tried, and what speaks for each.

    Python measures the cues and finds the best paths. The curves are fitted, and are in cue_curves.pl.
*/

%!  tried_tempo(?BeatsAMinute:number) is nondet.
%   The beat is followed once near each of these tempos.
:- hook(tried_tempo(between(20.0, 320.0))).
tried_tempo(215).
tried_tempo(150).
tried_tempo(106).
tried_tempo(75).
tried_tempo(53).
tried_tempo(37).

%!  steady_tempo(?QuartersAMinute:number) is det.
%   Playing in strict time, at another tempo than its file's, is counted as near to this as its note values allow.
:- hook(steady_tempo(one(between(20.0, 320.0)))).
steady_tempo(80).

%!  steady_pulses(?Slowest:number, ?Fastest:number) is det.
%   The pulse of playing in strict time is sought between these rates, in pulses a second.
:- hook(steady_pulses(one(between(0.1, 100.0)), one(between(0.1, 100.0)))).
steady_pulses(0.5, 24).

%!  barring_merit(?Sign:atom, ?Worth:number) is nondet.
%   A way to count and bar playing in strict time gains Worth if all the notes start `on_beat`, or are `held_over`
%   a barline; and for fewer notes, in proportion to their lengths.
:- hook(barring_merit(oneof([on_beat, held_over]), one(number))).
barring_merit(on_beat,   0.5).
barring_merit(held_over, -1).

%!  tried_bar(?Beats:integer) is nondet.
%   The beats found at each tempo are barred in bars of so many.
:- hook(tried_bar(between(2, 12))).
tried_bar(2).
tried_bar(3).
tried_bar(4).

%!  odd_bar_cost(?LogOdds:number) is det.
%   What it costs to move the barlines, by a bar that is too long or too short.
:- hook(odd_bar_cost(one(between(0.0, 10000.0)))).
odd_bar_cost(15).

%!  loose_end_cost(?LogOdds:number) is det.
%   What it costs if the first notes are not on a beat, and again if the last are not.
:- hook(loose_end_cost(one(between(0.0, 10000.0)))).
loose_end_cost(3).

%!  reading_merit(?Measure:atom, ?Worth:number) is nondet.
%   What a reading gains if all its `beats` or `barlines` are right. In doubt, the reading that is worth most on
%   average is taken. Too quick a beat is the commoner fault, so a reading gains `slowness` for having half as many.
:- hook(reading_merit(oneof([beats, barlines, slowness]), one(between(0.0, 100.0)))).
reading_merit(beats,    10).
reading_merit(barlines, 6).
reading_merit(slowness, 0.5).

%!  heard_chord(?Type:atom) is nondet.
%   A beat or a bar is likelier if one chord of such a Type fits its notes.
:- hook(heard_chord(type)).
heard_chord(major).
heard_chord(minor).
heard_chord(dominant_seventh).
heard_chord(diminished_seventh).

%!  drum_key(?Key:integer, ?Drum:atom) is nondet.
%   This Key of General MIDI's channel 10 is a cue to the beat. Other drums are ignored.
:- hook(drum_key(between(0, 127), one(oneof([kick, snare, cymbal])))).
drum_key(35, kick).
drum_key(36, kick).
drum_key(37, snare).
drum_key(38, snare).
drum_key(39, snare).
drum_key(40, snare).
drum_key(49, cymbal).
drum_key(57, cymbal).

%!  cue_curve(?Question:atom, ?Cue, ?Points:list(pair)) is nondet.
%   Each of the Points is Value-Weight: what the Cue adds to a score when it has that value. Between points the
%   curve is straight, and beyond them level. The Question is whether a moment is on a `beat`, or has the `stress` of
%   a barline; the same `_in_context`, given those odds for the moments around it; whether two moments are successive
%   beats of the `pulse`; whether a beat is on a `barline`; or which `reading` of tempo and metre is best. A cue such
%   as `loudness/previous` is the measure less that of the previous moment or beat. Times, and ratios of them, are
%   natural logarithms. `pyharm fit --beats` fits the curves.
:- hook(cue_curve(oneof([beat, stress, beat_in_context, stress_in_context, pulse, barline, reading]), any, one(curve))).
