/*  Simplifying rhythms before sampling (§11.1), and the pace of new pieces.
*/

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

%!  tempo(?Kind:oneof([tune, other]), ?BeatsAMinute:integer) is nondet.
%   A new tune over block chords plays as a dance, and any other piece as a sarabande.
:- hook(tempo(given(oneof([tune, other])), one(between(30, 200)))).
tempo(tune,  116).
tempo(other, 72).
