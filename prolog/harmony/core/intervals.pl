/*  Intervals (§6.2).

    An interval is a term such as major(3) or perfect(5). Its size on the line
    of fifths is the pitch that lies that far above pitch 0.
*/
:- export(( interval/2, interval/3, dissonant_interval/1 )).

%!  interval(?Interval, ?Fifths:integer) is nondet.
%   Interval, from a unison to a seventh, spans Fifths on the line of fifths.
interval(Interval, Fifths) :-
    interval_band(Kind, Lowest, Highest),
    Interval =.. [Kind, Number],
    between(Lowest, Highest, Fifths),
    degree_of(Fifths, Number).

interval_band(perfect,     -1,  1).
interval_band(major,        2,  5).
interval_band(minor,       -5, -2).
interval_band(augmented,    6, 12).
interval_band(diminished, -12, -6).

%!  interval(?Lower:integer, ?Upper:integer, ?Interval) is nondet.
%   The pitch Upper lies Interval above the pitch Lower.
interval(Lower, Upper, Interval) :-
    interval(Interval, Fifths),
    pitch(Lower),
    plus(Lower, Fifths, Upper),
    pitch(Upper).

%   compound_interval(+Interval, -Fifths): as interval/2, with ninths and wider too.
compound_interval(Interval, Fifths) :-
    Interval =.. [Kind, Number],
    Within is (Number - 1) mod 7 + 1,
    Simple =.. [Kind, Within],
    once(interval(Simple, Fifths)).

%!  consonant_interval(?Interval) is nondet.
%   Interval needs no resolution. The fourth counts, because the paper admits
%   triads in second inversion.
:- hook(consonant_interval(interval)).
consonant_interval(perfect(1)).
consonant_interval(minor(3)).
consonant_interval(major(3)).
consonant_interval(perfect(4)).
consonant_interval(perfect(5)).
consonant_interval(minor(6)).
consonant_interval(major(6)).

%!  dissonant_interval(?Interval) is nondet.
%   Interval is not consonant.
dissonant_interval(Interval) :-
    interval(Interval, _),
    \+ consonant_interval(Interval).
