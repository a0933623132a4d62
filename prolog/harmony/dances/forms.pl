/*  The forms of a dance: strains, phrases, keys, cadences and motives.

    Keys are numerals, as in 'V' or iv. Among alternatives, weight(W) makes one W times as likely.
    then(Body) stands for what Body gives, but is drawn apart, which keeps the alternatives few.
*/
:- export(( first_strain//2, second_strain//2 )).

%!  dance_form(?Dance:atom, +Mode:atom)// is nondet.
%   A form is a list of phrase(Role, Bars, From, To, Cadence), with `repeat` after each strain that is repeated.
%   A phrase starts in the key From and ends in the key To. If its Cadence is `none`, it runs on into the next.
%   Keys are numerals, as in `phrase(theme, 4, 'I', 'V', 'PAC')`. The usual roles are theme, answer, continuation,
%   departure, sequence, return, close and last_return. A clause that names a Dance replaces the usual forms for it.
:- hook(dance_form/4).
dance_form(_, Mode) -->
    first_strain(Mode, Key),
    [repeat, then(second_strain(Mode, Key)), repeat].

%!  first_strain(+Mode:atom, -Key)// is nondet.
%   It states the theme and leaves home. The second strain will start in Key.
first_strain(Mode, Key) -->
    { home_numeral(Mode, Home) },
    strain_goal(Mode, Goal, Cadence, Key),
    (   [weight(0.05), phrase(theme, 4, Home, Goal, Cadence)]
    ;   theme(Home),
        (   [weight(0.3), phrase(answer, 4, Home, Goal, Cadence)]
        ;   [weight(0.5), phrase(continuation, 4, Home, Goal, Cadence)]
        ;   [weight(0.15), phrase(sequence, 4, Home, Home, none), phrase(continuation, 4, Goal, Goal, Cadence)]
        )
    ).

theme(Home) -->
    [weight(Weight), phrase(theme, 4, Home, Home, Cadence)],
    { member(Cadence-Weight, ['HC'-0.55, 'IAC'-0.3, none-0.15]) }.

%   The strain closes in the dominant or the relative major, or stops on the dominant of the home key.
strain_goal(Mode, Goal, Cadence, Key) -->
    [weight(Weight)],
    { home_numeral(Mode, Home),
      middle_key(Mode, Middle),
      tonic_numeral(Mode, Middle, Key),
      (   Goal-Cadence = Key-'PAC',
          ( Middle = key(_, major) -> Weight = 0.7 ; Weight = 0.25 )
      ;   Goal-Cadence-Weight = Home-'HC'-0.25
      )
    }.

%!  second_strain(+Mode:atom, +Key)// is nondet.
%   It sets out from Key, closes in one or two other keys, and brings the theme home.
second_strain(Mode, Key) -->
    { home_numeral(Mode, Home) },
    (   [weight(0.02), phrase(last_return, 4, Home, Home, 'PAC')]
    ;   [weight(0.08), phrase(departure, 4, Key, Home, 'HC')],
        [then(homecoming(Home))]
    ;   further(Mode, Key, Goal),
        (   [weight(0.4), phrase(departure, 4, Key, Goal, 'PAC')]
        ;   [weight(0.25), phrase(departure, 4, Key, Key, none)],
            episode(Goal, 'PAC')
        ;   [weight(0.25), phrase(departure, 4, Key, Goal, 'HC')],
            episode(Goal, 'PAC')
        ),
        [then(way_home(Mode, Key, Goal)), then(homecoming(Home))]
    ).

:- public way_home//3, homecoming//1.
way_home(Mode, Key, Reached) -->
    { home_numeral(Mode, Home) },
    (   [weight(0.45)]
    ;   [weight(0.2)], episode(Home, 'HC')
    ;   [weight(0.15), phrase(sequence, 4, Home, Home, none)]
    ;   further(Mode, Reached, Next),
        { Next \== Key },
        episode(Next, 'PAC'),
        ( [weight(0.15)] ; [weight(0.05), phrase(sequence, 4, Home, Home, 'HC')] )
    ).

episode(Key, Cadence) -->
    [weight(Weight), phrase(sequence, Bars, Key, Key, Cadence)],
    { member(Bars-Weight, [4-0.9, 6-0.1]) }.

homecoming(Home) -->
    (   [weight(0.45), phrase(last_return, 4, Home, Home, 'PAC')]
    ;   [weight(Weight), phrase(return, 4, Home, Home, Cadence), phrase(close, 4, Home, Home, 'PAC')],
        { member(Cadence-Weight, ['HC'-0.25, 'IAC'-0.1, none-0.2]) }
    ).

%   A related key that is neither home nor the one just left. The relative key and the subdominant are likeliest.
further(Mode, Left, Numeral) -->
    [weight(Weight)],
    { related_key(Mode, key(Tonic, Own)),
      Tonic =\= 0,
      tonic_numeral(Mode, key(Tonic, Own), Numeral),
      Numeral \== Left,
      ( memberchk(Tonic-Own, [3-minor, -1-minor, -3-major]) -> Weight = 0.5 ; Weight = 0.2 )
    }.

home_numeral(Mode, Numeral) :-
    tonic_numeral(Mode, key(0, Mode), Numeral).

remembered(tonic_numeral/3).
tonic_numeral(Mode, Key, Numeral) :-
    key_numeral(key(0, Mode), Key, Numeral).

%!  bars_before_turn(+Bars:integer, -Kept:integer) is det.
%   A phrase of so many Bars keeps the key that it starts in for its first Kept bars, which are half of them.
:- hook(bars_before_turn(given(count), one(nonneg))).
bars_before_turn(Bars, Kept) :-
    Kept is (Bars + 1) // 2.

%!  phrase_motives(?Role:atom, +Mode:atom, +Cadence:atom, -Weight:number, -Bars:list) is nondet.
%   A phrase with this Role and Cadence may be made of these Bars. Each is one of:
%
%     - a name, such as `a`: a motive of the whole piece. It is restated exactly, in the key of its bar
%     - a variable: a motive of this phrase alone. So `_` is a bar that never returns
%     - Motive+Steps or Motive-Steps: the motive with its chords, so many steps up or down the scale
%     - like(Motive): its rhythm, and mostly its rise and fall
%     - schema(Name, Bars): those Bars, over the chords of a schema//1
%
%   With no answer, no bar returns.
:- hook(phrase_motives/5).
phrase_motives(theme, Mode, Cadence, Weight, Bars) :-
    (   member(Weight-Bars, [4-[a, b, like(a), _], 2-[a, like(a), _, _], 3-[a, b, _, _],
                             2-[a, a+1, _, _], 1-[a, a-2, _, _]])
    ;   Cadence == none,
        member(Weight-Bars, [6-[a, b, like(a), like(b)], 4-[a, b, a+1, b+1]])
    ;   Cadence == 'HC',
        Mode == minor,
        Weight-Bars = 1.5-[schema(lament, [a, a-1, like(a), _])]
    ).
phrase_motives(answer, _, _, Weight, Bars) :-
    member(Weight-Bars, [2-[a, b, y, _], 2-[a, like(b), y, _], 1-[like(a), like(b), y, _]]).
phrase_motives(continuation, _, _, Weight, Bars) :-
    member(Weight-Bars, [2-[c, c-1, y, _], 1-[c, c+1, y, _], 2-[c, like(c), y, _], 3-[like(a), _, y, _]]).
phrase_motives(departure, _, Cadence, Weight, Bars) :-
    (   member(Weight-Bars, [1-[a, b, _, _], 2-[a, like(b), _, _], 2-[like(a), like(b), like(a), _],
                             2-[like(a), _, _, _]])
    ;   Cadence == none,
        member(Weight-Bars, [4-[a, X, like(a), like(X)], 3-[a, like(b), X, X-1]])
    ).
phrase_motives(sequence, Mode, Cadence, Weight, Bars) :-
    sequence_bars(Mode, Weight, Sequence),
    (   Cadence == none
    ->  member(Ending, [[], [_]])
    ;   Cadence == 'HC'
    ->  member(Ending, [[_], [_, _]])
    ;   Ending = [_, _]
    ),
    append(Sequence, Ending, Bars).
phrase_motives(return, _, Cadence, Weight, Bars) :-
    (   member(Weight-Bars, [2-[a, b, _, _], 2-[a, like(a), _, _]])
    ;   Cadence == none,
        Weight-Bars = 3-[a, like(b), X, X+1]
    ).
phrase_motives(close, _, _, Weight, Bars) :-
    member(Weight-Bars, [1-[c, c-1, y, _], 1-[X, X-1, _, _], 1-[X, X+1, _, _],
                         2-[like(c), _, y, _], 2-[X, like(X), _, _]]).
phrase_motives(last_return, _, _, Weight, Bars) :-
    member(Weight-Bars, [3-[a, b, y, _], 2-[a, b, _, _], 1-[a, like(b), y, _], 0.5-[a, _, _, _]]).

sequence_bars(_,     3, [X, X-1]).
sequence_bars(_,     2, [X, X+1]).
sequence_bars(_,     1, [X, X-2]).
sequence_bars(_,     5, [X, like(X)]).
sequence_bars(_,     3, [X, Y, like(X), like(Y)]).
sequence_bars(_,     1, [X, X-1, X-2]).
sequence_bars(_,     2, [schema(falling_fifths, [X, X-1, X-2])]).
sequence_bars(major, 1, [schema(rising_5_6, [X, X+1, X+2])]).
sequence_bars(_,     2, [X, Y, X-1, Y-1]).
sequence_bars(_,     3, [schema(fonte, [X, Y, X-1, Y-1])]).
sequence_bars(_,     2, [schema(monte, [X, Y, X+1, Y+1])]).
sequence_bars(_,     1, [schema(prinner, [X, Y, like(X), like(Y)])]).
