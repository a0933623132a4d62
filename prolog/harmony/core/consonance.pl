/*  Consonance and dissonance (§6.2), judged by ear.

    MIDI does not spell its notes, so a harmony counts as any chord that it
    sounds like: C E flat G and C D sharp G are both a minor triad.
*/
:- export(( sounds_as/2, harmony_kind/2, consonance/1, dissonance/1 )).

%!  sounds_as(+Harmony:list(integer), -Chord) is nondet.
%   Harmony sounds like the whole of Chord, whose root is one of its pitches. Where
%   several roots fit, as in an augmented triad, the bass comes first.
sounds_as(Harmony, chord(Root, Type)) :-
    member(Root, Harmony),
    above_root(Root, Harmony, Set),
    type_sound(Type, Set).

above_root(Root, Harmony, Set) :-
    Down is -Root,
    maplist(plus(Down), Harmony, Shape),
    semitone_set(Shape, Set).

type_sound(Type, Set) :-
    type_sounds(Pairs),
    member(Set-Type, Pairs).

remembered(type_sounds/1).
type_sounds(Pairs) :-
    findall(Set-Type, ( type_shape(Type, Shape), semitone_set(Shape, Set) ), Pairs).

%   sounds_as_seventh(+Harmony, -Chord): a seventh or ninth chord, whose perfect
%   fifth may be left out, as it is in three or four parts. The chord that Harmony
%   spells comes first, which settles the root of a diminished seventh.
sounds_as_seventh(Harmony, Chord) :-
    seventh(Chord, Harmony).
sounds_as_seventh(Harmony, chord(Root, Type)) :-
    (   Fifth = []
    ;   Fifth = [7]
    ),
    member(Root, Harmony),
    above_root(Root, Harmony, Heard),
    ord_union(Heard, Fifth, Set),
    type_sound(Type, Set),
    \+ chord_quality(Type, Type).

%!  harmony_kind(+Harmony:list(integer), ?Kind:atom) is semidet.
%   Kind is what Figures 9 to 13 take Harmony for: `rest`, `triad`, `incomplete`,
%   `seventh` (ninths too) or `dissonance`. A chord type that a user adds counts
%   as a triad unless it is a seventh chord.
harmony_kind(Harmony, Kind) :-
    sort(Harmony, Pitches),
    pitches_kind(Pitches, Found),
    Kind = Found.

remembered(pitches_kind/2).
pitches_kind(Harmony, Kind) :-
    (   Harmony == []
    ->  Kind = rest
    ;   sounds_as(Harmony, chord(_, Type)),
        chord_quality(Type, Type)
    ->  Kind = triad
    ;   Harmony = [Bass|_],
        incomplete_triad(Chord, [Bass]),
        chord_tones(Chord, Tones),
        sounds_within(Harmony, Tones)
    ->  Kind = incomplete
    ;   sounds_as_seventh(Harmony, _)
    ->  Kind = seventh
    ;   Kind = dissonance
    ).

%!  consonance(+Harmony:list(integer)) is semidet.
%   Harmony can stand without resolving: it is a triad, or part of one with no
%   dissonant interval. Diminished and augmented triads count, because the paper
%   has them among its harmonies. A bare tritone does not.
consonance(Harmony) :-
    harmony_kind(Harmony, Kind),
    (   Kind == incomplete
    ->  forall(( member(Lower, Harmony), member(Upper, Harmony) ),
               sounds_consonant(Lower, Upper))
    ;   Kind == triad
    ).

sounds_consonant(Lower, Upper) :-
    Semitones is (Upper - Lower) * 7 mod 12,
    consonant_semitones(Consonant),
    memberchk(Semitones, Consonant).

remembered(consonant_semitones/1).
consonant_semitones(Set) :-
    findall(Fifths, ( consonant_interval(Interval), interval(Interval, Fifths) ), Sizes),
    semitone_set(Sizes, Set).

%!  dissonance(+Harmony:list(integer)) is semidet.
%   Harmony is neither a consonance nor a rest, nor a seventh chord, which §6.4.5
%   keeps apart from other dissonances.
dissonance(Harmony) :-
    harmony_kind(Harmony, Kind),
    (   Kind == incomplete
    ->  \+ consonance(Harmony)
    ;   Kind == dissonance
    ).
