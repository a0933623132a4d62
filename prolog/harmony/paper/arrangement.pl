/*  Arranging chords so that the parts move least (§12).

    The paper moves block triads. Here a bass lies under three parts in close
    position, so that seventh chords fit and no six-four arises by accident.
*/
:- export(( arrangement/3 )).

%!  part_range(?Part:atom, ?Lowest:integer, ?Highest:integer) is nondet.
%   The MIDI pitches open to the `bass` and to the `upper` parts.
:- hook(part_range(oneof([bass, upper]), one(between(0, 127)), one(between(0, 127)))).
part_range(bass,  41, 57).
part_range(upper, 57, 79).

%!  arranged_bass(?Place:atom, ?Role:atom) is nondet.
%   At the `edge` of a piece (its first and last chords) or `inside` it, the bass may take Role.
:- hook(arranged_bass(open(oneof([edge, inside])), role)).
arranged_bass(edge,   root).
arranged_bass(inside, root).
arranged_bass(inside, third).

%!  arrangement(+Place:atom, +Tones:list(between(0,11)), -Voices:list(integer)) is nondet.
%   Voices are four MIDI pitches, from the bass up, that sound Tones: semitones
%   above C, the root first.
arrangement(Place, Tones, [Bass, Tenor, Alto, Soprano]) :-
    arranged_bass(Place, Role),
    member_place(Role, Index),
    nth0(Index, Tones, Lowest, Others),
    upper_tones(Tones, Others, Upper),
    part_range(bass, Floor, Ceiling),
    between(Floor, Ceiling, Bass),
    Bass mod 12 =:= Lowest,
    part_range(upper, Bottom, Top),
    between(Bottom, Top, Tenor),
    Tenor > Bass,
    Sound is Tenor mod 12,
    selectchk(Sound, Upper, Rest),
    maplist(next_above(Tenor), Rest, Pitches),
    msort(Pitches, [Alto, Soprano]),
    Soprano =< Top.

%   The upper parts take a whole triad, or what the bass leaves of a larger chord, less its fifth.
upper_tones(Tones, Others, Upper) :-
    (   Others = [_, _, _]
    ->  Upper = Others
    ;   Others = [Third, _, Seventh, Ninth|_]
    ->  Upper = [Third, Seventh, Ninth]
    ;   append([Tones, Tones, Tones], [First, Second, Third|_]),
        Upper = [First, Second, Third]
    ).

next_above(Pitch, Tone, Above) :-
    Above is Pitch + 1 + (Tone - Pitch - 1) mod 12.

%!  movement_cost(+Semitones:integer, -Cost:number) is det.
%   What it costs one part to move that far. The arrangement with the least total is chosen.
:- hook(movement_cost(given(between(0, 24)), one(number))).
movement_cost(Semitones, Semitones).
