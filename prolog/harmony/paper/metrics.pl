/*  Metrics of a progression, for the experiments (§8.2).

    Generated progressions have no voices, so these rules read chords alone. A chord
    is [Root, Quality], with its root in semitones above the tonic.
*/
:- export(( ending_kind/4 )).

%   The home key's own chord. A minor piece may end on the major one.
is_tonic([0, Quality]) :-
    memberchk(Quality, [major, minor]).

%!  progression_cadence(+Mode:atom, +Before, +Last, -Kind:atom, -Key) is nondet.
%   Before then Last is a cadence of this Kind in Key, which is [Tonic, Mode]. The first answer counts.
:- hook(progression_cadence/5).
progression_cadence(Mode, Before, Last, perfect, [0, Mode]) :-
    is_tonic(Last),
    leads_to(Before, Last).
progression_cadence(Mode, [0, _], [7, major], imperfect, [0, Mode]).
progression_cadence(_, Before, Last, perfect, Last) :-
    Last = [_, Quality],
    mode(Quality),
    leads_to(Before, Last).
progression_cadence(Mode, _, [7, major], imperfect, [0, Mode]).
progression_cadence(Mode, Before, [Root, major], imperfect, [Tonic, Other]) :-
    \+ key_holds([0, Mode], [Root, major]),
    Tonic is (Root + 5) mod 12,
    related_semitones(Mode, [Tonic, Other]),
    key_holds([Tonic, Other], Before).
progression_cadence(Mode, Before, Last, plagal, [0, Mode]) :-
    is_tonic(Last),
    moves_as('PC', Before, Last).

%   The paper's perfect cadence is any authentic one.
leads_to(Before, Last) :-
    moves_as('IAC', Before, Last).

%   The chords of a cadence's pattern, in any key.
moves_as(Cadence, [Root, Quality], [Goal, Arrival]) :-
    once(( pattern_triads(Cadence, _, [From-Quality, To-Arrival]), (Root - Goal - From + To) mod 12 =:= 0 )).

key_holds([Tonic, Mode], [Root, Quality]) :-
    mode_harmony(Mode, chord(Pitch, Quality)),
    pitch_semitone(Pitch, Above),
    Root is (Tonic + Above) mod 12.

related_semitones(Mode, [Tonic, Other]) :-
    related_key(Mode, key(Pitch, Other)),
    pitch_semitone(Pitch, Tonic).

key_region(Mode, Key, Region) :-
    (   Key = [0, Mode]
    ->  Region = home
    ;   Key = [7, _]
    ->  Region = dominant
    ;   related_semitones(Mode, Key)
    ->  Region = related
    ;   Region = remote
    ).

%!  ending_kind(+Earlier, +Before, +Last, -Kind:atom) is det.
%   A piece's last three different chords make an ending of this Kind.
%   §8.2 calls the cadence strong if ii or IV prepares it.
ending_kind([Earlier, _], Before, Last, Kind) :-
    (   is_tonic(Last),
        moves_as('PAC', Before, Last)
    ->  (   memberchk(Earlier, [2, 5])
        ->  Kind = strong
        ;   Kind = perfect
        )
    ;   is_tonic(Last),
        moves_as('PC', Before, Last)
    ->  Kind = plagal
    ;   Kind = other
    ).
