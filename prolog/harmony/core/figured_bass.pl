/*  Figured bass (§11.7).
*/
:- export(( bass_figures/4 )).

%!  bass_figures(+Sharps:integer, +Bass:integer, +Tones:list(integer), -Text:atom) is det.
%   Text figures Tones over Bass, from the top down, under a key signature of Sharps. An accidental
%   (#, b or n) comes before its number, and stands alone for the third: '6 5', '#6', '7 #'.
bass_figures(Sharps, Bass, Tones, Text) :-
    findall(Number-Sign,
            ( member(Tone, Tones),
              Tone =\= Bass,
              degree_of(Tone - Bass, Number),
              figure_sign(Sharps, Tone, Sign)
            ),
            Found),
    sort(1, @>, Found, Pairs),
    pairs_keys(Pairs, Numbers),
    (   short_figures(Numbers, Shown)
    ->  true
    ;   Shown = Numbers
    ),
    convlist(written_figure(Shown), Pairs, Figures),
    (   Numbers == [7, 5, 3, 2]
    ->  select(Second, Figures, Others),
        sub_atom(Second, Before, 1, 0, '2'),
        !,
        sub_atom(Second, 0, Before, _, Accidental),
        atom_concat(Accidental, 9, Ninth),
        atomic_list_concat([Ninth|Others], ' ', Text)
    ;   atomic_list_concat(Figures, ' ', Text)
    ).

short_figures([5, 3],       []).
short_figures([6, 3],       [6]).
short_figures([7, 5, 3],    [7]).
short_figures([6, 5, 3],    [6, 5]).
short_figures([6, 4, 3],    [4, 3]).
short_figures([6, 4, 2],    [4, 2]).
short_figures([7, 5, 4],    [7, 4]).
short_figures([7, 5, 3, 2], [7, 2]).

figure_sign(Sharps, Tone, Sign) :-
    Raised is (Tone + 1) div 7,
    (   (Tone + 1 - Sharps) div 7 =:= 0
    ->  Sign = ''
    ;   Raised =:= 0
    ->  Sign = n
    ;   accidentals(Raised, Sign)
    ).

written_figure(Shown, Number-Sign, Figure) :-
    (   memberchk(Number, Shown)
    ->  atom_concat(Sign, Number, Figure)
    ;   Sign \== '',
        (   Number =:= 3
        ->  Figure = Sign
        ;   atom_concat(Sign, Number, Figure)
        )
    ).
