/*  Rhythm in a dance: which learned rhythms suit a bar, and how the parts fill them out.

    Lengths are in beats. Parts is how many notes a beat divides into: 2, or 3 in a compound metre.
*/

%!  rhythm_odds(?Fault:atom, ?Odds:number) is nondet.
%   A learned rhythm is only Odds times as likely in a bar, for each time that it would have this Fault there:
%
%     - `bass_misses_change` and `tune_misses_change`: that part has no note where the chord changes
%     - `misplaced_cadence`: it was learned at a cadence and this bar has none, or the other way round
%     - `stray_tuplet`: it has tuplets, and the first bar has none
%     - `new_division`: after the opening_bars/1, it divides a beat as no earlier bar does
%     - `late_motive`: the bar is a motive or opens a phrase, and its tune has no note on the first beat
%     - `thin_motive`: the tune of such a bar has fewer than motive_notes/1
:- hook(rhythm_odds(oneof([ bass_misses_change, tune_misses_change, misplaced_cadence, stray_tuplet, new_division,
                            late_motive, thin_motive ]),
                    one(between(0.001, 1000.0)))).
rhythm_odds(Fault, Odds) :-
    member(Fault-Gravity, [ bass_misses_change-1/2, tune_misses_change-1/3, misplaced_cadence-1, stray_tuplet-2,
                            new_division-0.8, late_motive-2, thin_motive-1 ]),
    Odds is 0.15 ** Gravity.

%!  opening_bars(?Bars:integer) is det.
%   The first so many different Bars of a dance may divide their beats in any way.
:- hook(opening_bars(one(nonneg))).
opening_bars(2).

%!  motive_notes(?Notes:integer) is det.
%   A motive should have at least so many Notes.
:- hook(motive_notes(one(nonneg))).
motive_notes(3).

%!  bass_walk(+Parts:integer, +Rest:number, +InnerParts:integer, +TuneNotes:integer, -Notes:integer) is det.
%   Where its learned rhythm has a Rest of this length, the bass plays so many Notes in a beat that has TuneNotes.
%   With 0 it keeps the rest, as it does if that is short and there are no InnerParts. It walks by beats under a
%   tune that moves, and faster under one that is held or that runs.
:- hook(bass_walk(given(between(2, 3)), given(between(1, 4)), given(between(0, 2)), given(between(0, 6)),
                  one(between(0, 4)))).
bass_walk(Parts, Rest, InnerParts, TuneNotes, Notes) :-
    (   Rest =< 1, InnerParts =:= 0          -> Notes = 0
    ;   TuneNotes > 1, TuneNotes < 2 * Parts -> Notes = 1
    ;   Notes = Parts
    ).

%!  stressed_length(?Beats:number) is det.
%   If the inner parts learned no rhythm for a bar, they play under each note of the tune that starts on a beat and
%   is longer than so many Beats.
:- hook(stressed_length(one(number))).
stressed_length(1).

%!  resolution_delay(+Parts:integer, +Chord:atom, -Beats:number) is det.
%   An inner part may resolve a suspension so many Beats into a Chord, which lasts `one_beat` or `longer`.
:- hook(resolution_delay(given(between(2, 3)), oneof([one_beat, longer]), one(between(0.0, 1.0)))).
resolution_delay(Parts, one_beat, Beats) :- Beats is (Parts - 1) / Parts.
resolution_delay(_,     longer,   1).

%!  after_cadence(+Length:number, +Left:number, -Treatment:atom) is det.
%   After a cadence, a learned note of this Length starts with so many beats Left in the bar. It is `played`, to lead
%   on to the next phrase, or the tune is `held` through it and through all the notes before it.
:- hook(after_cadence(given(between(1, 3)), given(between(1, 3)), one(oneof([played, held])))).
after_cadence(Length, Left, Treatment) :-
    (   Length >= 1, Left > 1
    ->  Treatment = held
    ;   Treatment = played
    ).
