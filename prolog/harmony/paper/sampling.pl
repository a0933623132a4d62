/*  Note events (§6.3, §6.4.1, §6.4.2), and simplifying their rhythms before sampling (§11.1).
*/
:- export(( event/4, degree_event/3 )).

%!  event(?Id, ?Pitch:integer, ?Onset:integer, ?Duration:integer) is nondet.
%   A note of a loaded score. Pitch is a MIDI number. Times are in ticks; see duration_name/2.
:- dynamic event/4.

%!  degree_event(+Key, +Event, -Converted) is det.
%   §6.4.2: Converted is the event/4 term Event, with its MIDI pitch as a
%   (Degree, Modifier) pair in Key.
degree_event(key(Tonic, Mode), event(Id, Midi, Onset, Duration), event(Id, Pair, Onset, Duration)) :-
    pitch_semitone(Tonic, Home),
    Semitone is (Midi - Home) mod 12,
    spell_pitch(Mode, Semitone, Pitch),
    once(pitch_degree(Pitch, Pair)).

%!  simpler_rhythm(?Written:list(integer), ?Simpler:list(integer)) is nondet.
%   One voice's notes that fill a beat with the lengths Written are sampled as if
%   they had the lengths Simpler. A quaver is 2, and a note of length 0 is dropped.
%   The first two rules are the paper's.
:- hook(simpler_rhythm(lengths, one(lengths))).
simpler_rhythm([3, 1],       [2, 2]).
simpler_rhythm([2, 1, 1],    [2, 0, 2]).
simpler_rhythm([1, 1, 2],    [2, 0, 2]).
simpler_rhythm([1, 1, 1, 1], [2, 0, 2, 0]).
% In compound metre.
simpler_rhythm([3, 1, 2],          [4, 0, 2]).
simpler_rhythm([4, 1, 1],          [4, 2, 0]).
simpler_rhythm([2, 1, 1, 2],       [2, 2, 0, 2]).
simpler_rhythm([2, 2, 1, 1],       [2, 2, 2, 0]).
simpler_rhythm([1, 1, 2, 2],       [2, 0, 2, 2]).
simpler_rhythm([2, 1, 1, 1, 1],    [2, 2, 0, 2, 0]).
simpler_rhythm([1, 1, 1, 1, 1, 1], [2, 0, 2, 0, 2, 0]).
