/*  Cadence formulas: the stock endings of a dance's phrases.

    A note is Degree:Beats in the key of the cadence, or trill(Degree):Beats. 8 is the tonic an octave up, 0 the
    leading note below 1, and -2 the dominant below. A note with no length is held.
*/

%!  cadence_formula(?Cadence:atom, +Metre, -Weight:number, -Chords:list, -Tune, -Bass) is nondet.
%   Cadence may be made in this way in Metre, which is Beats/Parts: 3/2 for three beats that divide in two.
%   Chords has a degree, or `six_four`, for each beat up to and including the arrival. Tune and Bass are each
%   Approach-Arrival: the notes that lead up to the barline, and those that follow it. The rest is drawn.
%   A formula with no Chords serves when pins leave no room for the others.
:- hook(cadence_formula/6).
cadence_formula(Cadence, Metre, Weight, Chords, Tune-[1], Bass-[Goal]) :-
    member(Cadence-Goal, ['PAC'-1, 'DC'-6]),
    full_close(Metre, Weight, Approach, Tune, Bass),
    append(Approach, [Goal], Chords).
cadence_formula('HC', Metre, Weight, [Before, 5], []-Tune, Bass-[5]) :-
    member(Before-Bass-Tunes, [1-[]-[[trill(2)], [7], [3:1, trill(2)]], 2-[]-[[7], [8:1, trill(7)]],
                               4-[]-[[2], [8:1, trill(7)], [3:1, trill(2)]]]),
    member(Tune, Tunes),
    ( Tune = [_] -> Weight = 1 ; Metre = 3/2, Weight = 1 ).
cadence_formula('HC', _, 1.5, [4, 5], [4:1]-[5], [6:1]-[5]).
cadence_formula('IAC', _, 2, [5, 1], []-[3], []-[1]).
cadence_formula('IAC', 3/2, 1, [5, 1], []-[4:1, trill(3)], []-[1]).
cadence_formula('PAC', _, 1, [], [trill(Degree):1]-[1], [5:1]-[1]) :-
    member(Degree, [2, 7]).
cadence_formula('HC', _, 1, [], []-[Degree], []-[5]) :-
    member(Degree, [2, 5, 7]).
cadence_formula('IAC', _, 1, [], []-[3], []-[1]).
cadence_formula('DC', _, 1, [], []-[1], [5:1]-[6]).
cadence_formula('PC', _, 1, [], []-[1], [4:1]-[1]).

full_close(3/2, 2, [2, six_four, 5], [3:1, trill(2):3/4, 1:1/4],        [4:1, 5:1, -2:1]).
full_close(3/2, 1, [4, six_four, 5], [8:1, trill(7):3/4, 8:1/4],        [4:1, 5:1, -2:1]).
full_close(3/2, 2, [1, 5, 5],        [trill(2):3/2, 1:1/2],             [3:1/2, 4:1/2, 5:1, -2:1]).
full_close(3/2, 1, [2, 5, 5],        [trill(7):3/2, 8:1/2],             [4:1, 5:1, -2:1]).
full_close(3/2, 2, [1, 2, 5],        [trill(2):3/2, 1:1/2],             [3:1, 4:1, 5:1]).
full_close(3/2, 1, [1, 2, 5],        [2:1/2, 1:1/2, trill(0):1],        [3:1, 4:1, 5:1]).
full_close(3/2, 1, [2, six_four, 5], [2:1, 1:1, trill(0):1],            [4:1, 5:1, -2:1]).
full_close(3/2, 1, [1, 5, 5],        [3:1, trill(2):2],                 [1:1, 5:1, -2:1]).
full_close(3/2, 1, [2, 5],           [9:1/2, 8:1/2, trill(7):1/2, 8:1/2], [4:1, 5:1]).
full_close(3/2, 0.5, [1, 5],         [trill(2):1/2, 1:1/2],             [3:1/2, 4:1/2, 5:1/2, -2:1/2]).
full_close(3/2, 1, [2, 5],           [trill(7):1],                      [5:1/2, -2:1/2]).
full_close(Beats/2, Weight, Chords, Tune, Bass) :-
    Beats =\= 3,
    member(Chords-Bass, [[2, 5]-[4:1/2, 2:1/2, 5:1/2, -2:1/2], [1, 5]-[3:1/2, 4:1/2, 5:1/2, -2:1/2],
                         [2, 5]-[4:1, 5:1]]),
    member(Weight-Tune, [2-[trill(2):3/4, 1:1/4], 1-[trill(7):3/4, 8:1/4], 1-[9:1/2, trill(7):1/2], 1-[trill(2):1]]).
full_close(_/3, Weight, Chords, Tune, Bass) :-
    member(Chords-Bass, [[2, 5]-[4:2/3, 2:1/3, 5:2/3, -2:1/3], [1, 5]-[3:2/3, 4:1/3, 5:2/3, -2:1/3],
                         [2, 5]-[4:1, 5:1]]),
    member(Weight-Tune, [2-[trill(2):2/3, 1:1/3], 1-[trill(7):2/3, 8:1/3], 1-[9:1/3, 8:1/3, trill(7):1/3]]).
full_close(_/3, 2, [six_four, 5], [3:1/3, 2:1/3, 1:1/3, trill(2):2/3, 1:1/3], [5:1, -2:1]).

%!  closing_bass(+Metre, -Weight:number, -Notes:list) is nondet.
%   A strain's last chord may have these Notes in the bass, if it lasts long enough. The first is the chord's own bass.
:- hook(closing_bass/3).
closing_bass(_,   3,   [8]).
closing_bass(_,   4,   [8:1, 1]).
closing_bass(3/2, 1.5, [8:1, 5:1, 1]).
closing_bass(3/2, 1,   [8:1/2, 5:1/2, 3:1/2, 5:1/2, 1]).
closing_bass(3/2, 0.5, [8:1, 3:1/2, 5:1/2, 1]).
closing_bass(3/2, 1,   [8:3/2, 5:1/2, 1]).
closing_bass(3/2, 0.5, [1:1, 5:1, 8]).
closing_bass(3/2, 0.5, [1:1, 8]).
closing_bass(_/3, 2,   [1:1/3, 3:1/3, 5:1/3, 8]).
closing_bass(_/3, 4,   [8:1/3, 5:1/3, 3:1/3, 1]).

%!  closing_bass_follows(+Approach:integer, +Steps:integer) is semidet.
%   A closing_bass/3 that ends so many Steps above its first note may follow a note that the bass reached by Approach
%   steps. A bass that has just leapt down by more than a fifth has no room to fall again.
:- hook(closing_bass_follows/2).
closing_bass_follows(Approach, Steps) :-
    ( Approach >= -4 -> true ; Steps >= 0 ).
