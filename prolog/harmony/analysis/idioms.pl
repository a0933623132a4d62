/*  Idioms: the kinds of music in which the rules weigh differently.

    A chorale changes chord on every beat and key at most phrases. A sonata spreads one chord over
    bars of figuration. So a piece's idiom is judged first, from these measures of its texture:

    - `pace`: attacks in the average beat, and `density`, the notes struck in it
    - `parts`: notes that sound at the average attack, and `unevenness`, their standard deviation
    - `compass`: semitones from the lowest note to the highest
    - `octaves`, `repeats`, `steps`: the per cent of notes that are struck with their upper octave,
      that follow the same pitch, and that follow a pitch a step away
*/

%!  idiom_name(?Idiom:atom) is nondet.
%   Idiom may be stated with `--idiom`, and read by rules as the fact idiom(Idiom).
:- hook(idiom_name(name)).
idiom_name(chorale).
idiom_name(baroque).
idiom_name(classical).
idiom_name(romantic).

%!  texture_idiom(+Texture:list, -Idiom:atom) is nondet.
%   Texture, a list such as `[pace(1.5), parts(3.9), ...]`, shows Idiom. The last answer counts, so a
%   user's clause overrules these.
:- hook(texture_idiom/2).
texture_idiom(_, baroque).
texture_idiom(Texture, classical) :-
    homophonic(Texture).
texture_idiom(Texture, classical) :-                    % broken chords throughout
    texture_between(Texture, steps, 0, 25).
texture_idiom(Texture, romantic) :-
    homophonic(Texture),
    texture_between(Texture, parts, 3.5, inf).
texture_idiom(Texture, chorale) :-
    texture_between(Texture, parts, 3.4, 5),
    texture_between(Texture, unevenness, 0, 0.75),
    texture_between(Texture, pace, 0, 2.3),
    texture_between(Texture, density, 2.6, inf),
    texture_between(Texture, compass, 0, 45).

%   A tune with an accompaniment shows at least three of these signs, and counterpoint fewer.
homophonic(Texture) :-
    findall(Measure,
            ( member(Measure-Least-Most, [ unevenness-0.8-inf, compass-50-inf, octaves-8-inf, repeats-12-inf,
                                           steps-0-55 ]),
              texture_between(Texture, Measure, Least, Most)
            ),
            [_, _, _|_]).

texture_between(Texture, Measure, Least, Most) :-
    Fact =.. [Measure, Value],
    memberchk(Fact, Texture),
    Value >= Least,
    Value =< Most.

%!  step_division(+Parts:integer, +Pace:integer, -Steps:integer) is det.
%   A beat has 2 or 3 Parts, and each is one step, or two in slow music, where the average part has
%   more than two attacks.
:- hook(step_division/3).
step_division(Parts, Pace, Steps) :-
    (   Pace > 2 * Parts
    ->  Steps = 2
    ;   Steps = 1
    ).
