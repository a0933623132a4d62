/*  Figured bass (§11.7): the figures for some notes, and the notes for some figures.
*/
:- export(( bass_figures/4, figured_chord/4 )).

%!  bass_figures(+Sharps:integer, +Bass:integer, +Tones:list(integer), -Text:atom) is det.
%   Text figures Tones over Bass, from the top down, under a key signature of Sharps. An accidental
%   (#, b or n) comes before its number, and stands alone for the third: '6 5', '#6', '7 #'.
bass_figures(Sharps, Bass, Tones, Text) :-
    findall(Number-Sign,
            ( member(Tone, Tones),
              Tone =\= Bass,
              degree_of(Tone - Bass, Degree),
              (   Degree =:= 1                                  % an altered octave shows its sign in any key
              ->  Number = 8,
                  written_sign(Tone, Sign)
              ;   Number = Degree,
                  figure_sign(Sharps, Tone, Sign)
              )
            ),
            Found),
    sort(0, @>, Found, Pairs),
    pairs_keys(Pairs, Numbers),
    (   short_figures(Numbers, Shown)
    ->  true
    ;   Shown = Numbers
    ),
    convlist(written_figure(Shown), Pairs, Figures),
    (   append(_, [3, 2], Numbers)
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
short_figures([7, 3],       [7]).
short_figures([6, 5, 3],    [6, 5]).
short_figures([6, 4, 3],    [4, 3]).
short_figures([6, 4, 2],    [4, 2]).
short_figures([7, 5, 4],    [7, 4]).
short_figures([5, 3, 2],    [2]).
short_figures([7, 5, 3, 2], [7, 2]).

figure_sign(Sharps, Tone, Sign) :-
    (   (Tone + 1 - Sharps) div 7 =:= 0
    ->  Sign = ''
    ;   written_sign(Tone, Sign)
    ).

written_sign(Tone, Sign) :-
    Raised is (Tone + 1) div 7,
    (   Raised =:= 0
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

%!  figure_tone(+Sharps:integer, +Bass:integer, +Figure, -Tone:integer) is semidet.
%   Figure, which is Number-Sign, stands for Tone over Bass under a key signature of Sharps. As in older books,
%   # cancels a flat of the signature and b a sharp, and # leaves a major third as it is. A stroke raises, but
%   diminishes a perfect fifth.
:- hook(figure_tone/4).
figure_tone(_, Bass, Number-'', Bass) :-
    Number mod 7 =:= 1.
figure_tone(Sharps, Bass, Number-Sign, Tone) :-
    Plain is Sharps - 1 + (Bass + 2 * (Number - 1) - Sharps + 1) mod 7,
    Natural is (Plain + 1) mod 7 - 1,
    once(signed_tone(Sign, Number, Bass, Plain, Natural, Signed)),
    Tone is Signed.

signed_tone('',   _, _, Plain, _, Plain).
signed_tone(n,    _, _, _, Natural, Natural).
signed_tone('#',  3, Bass, Plain, _, Plain) :- Plain - Bass =:= 4.
signed_tone('#',  _, _, Plain, Natural, min(Plain, Natural) + 7).
signed_tone(b,    _, _, Plain, Natural, max(Plain, Natural) - 7).
signed_tone('##', _, _, _, Natural, Natural + 14).
signed_tone(x,    _, _, _, Natural, Natural + 14).
signed_tone(bb,   _, _, _, Natural, Natural - 14).
signed_tone(/,    5, Bass, Plain, _, Bass - 6) :- Plain - Bass =< 1.
signed_tone(Sign, _, _, Plain, _, Plain + 7) :- memberchk(Sign, [+, /, \, '|']).

%!  understood_figures(+Written:list(integer), -Understood:list(integer)) is det.
%   The numbers Written, from the highest down, imply those Understood. The first clause that fits counts.
:- hook(understood_figures/2).
understood_figures(Written, Understood) :-
    subtract(Written, [8], Numbers),
    memberchk(Numbers-Understood,
              [ [2]-[6, 4], [4, 2]-[6], [6, 2]-[4], [6, 4, 2]-[], [5, 2]-[], [5, 4, 2]-[], [7, 2]-[4], [7, 4, 2]-[],
                [4, 3]-[6], [6, 4]-[], [4]-[5], [5, 4]-[], [7, 4]-[5], [9, 4]-[5] ]).
understood_figures(Written, []) :-
    subtract(Written, [8], [_, _, _|_]).
understood_figures(Written, Understood) :-
    findall(Number,
            (   Number = 3, intersection(Written, [11, 10, 4, 3, 2], [])
            ;   Number = 5, intersection(Written, [13, 12, 6, 5], [])
            ),
            Understood).

%!  spare_figure(+Numbers:list(integer), ?Number:integer) is nondet.
%   Among these Numbers, one that is only understood may give way to good part-writing: the fifth of a seventh or ninth.
:- hook(spare_figure/2).
spare_figure(Numbers, 5) :- \+ intersection(Numbers, [7, 9], []).

%!  dissonant_figure(+Numbers:list(integer), ?Number:integer) is nondet.
%   Among these Numbers, Number is not doubled, is held over if it can be, and then stays or falls by step.
:- hook(dissonant_figure/2).
dissonant_figure(Numbers, Number) :- member(Number, [7, 9, 11]), \+ memberchk(2, Numbers).
dissonant_figure(Numbers, 4) :- intersection(Numbers, [3, 2], []).
dissonant_figure(Numbers, 5) :- memberchk(6, Numbers).
dissonant_figure(Numbers, 2) :- memberchk(3, Numbers).          % beside a third, it is a ninth

%!  understood_resolution(+Tone:integer, +Chord:list, +Next:list, +Held:list, -Lower:integer) is semidet.
%   The dissonant Tone delays Lower, one of the tones of Chord, and falls to it with no figure, as if 4 were 4-3.
%   It waits if it can resolve among the tones of the Next chord, or is one of those that are Held there as dissonances.
:- hook(understood_resolution/5).
understood_resolution(Tone, Chord, Next, Held, Lower) :-
    \+ memberchk(Tone, Chord),
    \+ memberchk(Tone, Held),
    \+ step_below(Tone, Next, _),
    step_below(Tone, Chord, Lower).

%!  unfigured_note(+Timing:atom, +In, +Out, -Kind:atom) is multi.
%   A bass note with no figure is a `chord` in root position, or is `passing` under the chord before. Timing is
%   `beat`, `off_beat`, or `quick` if it is off the beat and under half of one. In and Out are the semitones by which
%   it is reached and left, or `null` beside a rest. The first clause that fits counts.
:- hook(unfigured_note/4).
unfigured_note(quick, In, _, passing) :- integer(In).
unfigured_note(off_beat, In, Out, passing) :- integer(In), integer(Out), step(In), step(Out).
unfigured_note(_, _, _, chord).

%!  figured_chord(+Tones:list(integer), +Dissonant:list(integer), +Goals:list(integer), -Chord) is semidet.
%   Tones, with the bass first, are all of Chord, or all but its fifth if it has a seventh. Failing that, they are
%   so once the Dissonant ones have fallen a step, each to one of the Goals. The earlier Goals are tried first.
figured_chord(Tones, Dissonant, Goals, Chord) :-
    once(( maplist(resolved_tone(Dissonant, Goals), Tones, Resolved), whole_chord(Resolved, Chord) )).

resolved_tone(_, _, Tone, Tone).
resolved_tone(Dissonant, Goals, Tone, Lower) :-
    memberchk(Tone, Dissonant),
    step_below(Tone, Goals, Lower).

step_below(Tone, Tones, Lower) :-
    once(( member(Lower, Tones), Step is Tone - Lower, memberchk(Step, [2, -5]) )).

whole_chord(Tones, chord(Root, Type)) :-
    sort(Tones, Set),
    once(( member(Root, Tones),
           chord_tones(chord(Root, Type), Members),
           \+ ninth_type(Type, _, _),
           ( Sounding = Members ; Members = [Root, Third, _, Seventh], Sounding = [Root, Third, Seventh] ),
           sort(Sounding, Set)
         )).
