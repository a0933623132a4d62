/*  Triads, sevenths and their inversions (§6.2, §6.4.5).

    A chord is chord(Root, Type). A harmony (§6.3.2) is a list of different
    pitches, with the lowest first.
*/
:- export(( chord_quality/2, chord_tones/2, chord_member/3, inversion/3, root_position/2, first_inversion/2,
            second_inversion/2, invert/2, triad/2, seventh/2, incomplete_triad/2 )).

%!  triad_thirds(?Quality:atom, ?Lower, ?Upper) is nondet.
%   §6.4.5, condition 1: a triad of this Quality stacks these two thirds.
:- hook(triad_thirds(name, one(interval), one(interval))).
triad_thirds(major,      major(3), minor(3)).
triad_thirds(minor,      minor(3), major(3)).
triad_thirds(diminished, minor(3), minor(3)).
triad_thirds(augmented,  major(3), major(3)).

%!  seventh_type(?Type:atom, ?Quality:atom, ?Seventh) is nondet.
%   A seventh chord of this Type is a triad of this Quality, with the interval Seventh above its root.
:- hook(seventh_type(name, one(triad), one(interval))).
seventh_type(dominant_seventh,        major,      minor(7)).
seventh_type(major_seventh,           major,      major(7)).
seventh_type(minor_seventh,           minor,      minor(7)).
seventh_type(half_diminished_seventh, diminished, minor(7)).
seventh_type(diminished_seventh,      diminished, diminished(7)).

%!  ninth_type(?Type:atom, ?Under:atom, ?Ninth) is nondet.
%   A ninth chord of this Type adds the interval Ninth to the seventh chord Under.
:- hook(ninth_type(name, one(type), one(interval))).
ninth_type(dominant_ninth,       dominant_seventh, major(9)).
ninth_type(dominant_minor_ninth, dominant_seventh, minor(9)).

%!  chord_type(?Type:atom, ?Intervals:list) is nondet.
%   A chord of this Type has Intervals above its root. Add a clause to teach
%   pyharm a chord: `chord_type(sus4, [perfect(4), perfect(5)]).`
:- hook(chord_type(name, one(chord_intervals))).
chord_type(Quality, Intervals) :-
    triad_intervals(Quality, Intervals).
chord_type(Type, Intervals) :-
    seventh_intervals(Type, Intervals).
chord_type(Type, [Third, Fifth, Seventh, Ninth]) :-
    ninth_type(Type, Under, Ninth),
    seventh_intervals(Under, [Third, Fifth, Seventh]).
chord_type(italian_sixth, [major(3), augmented(6)]).
chord_type(french_sixth,  [major(3), augmented(4), augmented(6)]).
chord_type(german_sixth,  [major(3), perfect(5), augmented(6)]).

%   augmented_sixth(?Type, ?Name): each is spelled from its bass, the lowered sixth degree.
augmented_sixth(italian_sixth, 'It6').
augmented_sixth(french_sixth,  'Fr43').
augmented_sixth(german_sixth,  'Ger65').

%   inverted_sixth(?Type, ?Inversion, ?Name): the figures are those of the stack of thirds.
inverted_sixth(Type, Inversion, Name) :-
    augmented_sixth(Type, Usual),
    memberchk(Type-Others, [ italian_sixth-['It64', 'It53'], french_sixth-['Fr42', 'Fr7', 'Fr65'],
                             german_sixth-['Ger43', 'Ger42', 'Ger7'] ]),
    nth0(Inversion, [Usual|Others], Name).

triad_intervals(Quality, [Third, Fifth]) :-
    triad_thirds(Quality, Third, Upper),
    compound_interval(Third, Below),
    compound_interval(Upper, Above),
    Span is Below + Above,
    once(interval(Fifth, Span)).

seventh_intervals(Type, [Third, Fifth, Seventh]) :-
    seventh_type(Type, Quality, Seventh),
    triad_intervals(Quality, [Third, Fifth]).

%   type_shape(?Type, -Shape): the pitches of chord(0, Type), root first.
type_shape(Type, Shape) :-
    type_shapes(Pairs),
    (   atom(Type)
    ->  memberchk(Type-Shape, Pairs)
    ;   member(Type-Shape, Pairs)
    ).

remembered(type_shapes/1).
type_shapes(Pairs) :-
    findall(Type-[0|Shape],
            ( chord_type(Type, Intervals),
              maplist(compound_interval, Intervals, Shape)
            ),
            All),
    list_to_set(All, Pairs).

%!  chord_quality(?Type:atom, ?Quality:atom) is nondet.
%   Quality is the triad under a seventh or ninth chord. An augmented sixth counts as the major triad on its
%   bass. Any other Type is its own quality.
chord_quality(Type, Quality) :-
    type_shape(Type, Shape),
    (   augmented_sixth(Type, _)
    ->  Quality = major
    ;   Shape = [0, Third, Fifth, Seventh|_],
        degree_of(Seventh, 7),
        type_shape(Under, [0, Third, Fifth])
    ->  Quality = Under
    ;   Quality = Type
    ).

%!  chord_tones(?Chord, ?Tones:list(integer)) is nondet.
%   Tones spell Chord from its root up. Spells a chord, names one, completes one
%   (leave some tones unbound) or lists them all.
chord_tones(chord(Root, Type), Tones) :-
    type_shape(Type, Shape),
    same_length(Shape, Tones),
    place_root(Shape, Tones, Root),
    maplist(plus(Root), Shape, Tones).

place_root(Shape, Tones, Root) :-
    (   integer(Root)
    ->  true
    ;   nth0(Index, Tones, Tone),
        integer(Tone)
    ->  nth0(Index, Shape, Above),
        Root is Tone - Above
    ;   pitch(Root)
    ).

%!  chord_member(?Chord, ?Role:atom, ?Pitch:integer) is nondet.
%   Pitch is the root, third, fifth, seventh or ninth of Chord. Roles go by place
%   in the chord, so the fourth of a sus4 chord stands as its third.
chord_member(Chord, Role, Pitch) :-
    member_place(Role, Index),
    length(Below, Index),
    append(Below, [Pitch|_], Tones),
    chord_tones(Chord, Tones).

member_place(root,    0).
member_place(third,   1).
member_place(fifth,   2).
member_place(seventh, 3).
member_place(ninth,   4).

%!  inversion(?Chord, ?Number:integer, ?Harmony:list(integer)) is nondet.
%   Harmony holds the tones of Chord with tone Number in the bass: 0 is root
%   position, 1 the first inversion. A given Harmony may have its upper notes in
%   any order; one that is asked for comes in close position.
inversion(chord(Root, Type), Number, [Bass|Upper]) :-
    type_shape(Type, Shape),
    same_length(Shape, Tones),
    append(Below, [Bass|Above], Tones),
    length(Below, Number),
    append(Above, Below, Close),
    (   ground(Upper)
    ->  same_length(Upper, Close),
        permutation(Upper, Close)
    ;   Upper = Close
    ),
    chord_tones(chord(Root, Type), Tones).

%!  root_position(?Chord, ?Harmony:list(integer)) is nondet.
%   Harmony is Chord with its root in the bass.
root_position(Chord, Harmony) :- inversion(Chord, 0, Harmony).

%!  first_inversion(?Chord, ?Harmony:list(integer)) is nondet.
%   Harmony is Chord with its third in the bass.
first_inversion(Chord, Harmony) :- inversion(Chord, 1, Harmony).

%!  second_inversion(?Chord, ?Harmony:list(integer)) is nondet.
%   Harmony is Chord with its fifth in the bass.
second_inversion(Chord, Harmony) :- inversion(Chord, 2, Harmony).

%!  invert(+Harmony:list, ?Inverted:list) is semidet.
%!  invert(?Harmony:list, +Inverted:list) is semidet.
%   Inverted is Harmony with its lowest note moved to the top.
invert([Bass|Upper], Inverted) :-
    same_length([Bass|Upper], Inverted),
    once(append(Upper, [Bass], Inverted)).

%!  triad(?Chord, ?Harmony:list(integer)) is nondet.
%   §6.4.5, conditions 1 and 2: Harmony is the triad Chord in any position.
triad(chord(Root, Quality), Harmony) :-
    triad_thirds(Quality, _, _),
    inversion(chord(Root, Quality), _, Harmony).

%!  seventh(?Chord, ?Harmony:list(integer)) is nondet.
%   Harmony is the seventh chord Chord in any position.
seventh(chord(Root, Type), Harmony) :-
    type_shape(Type, [_, _, _, _]),
    \+ chord_quality(Type, Type),
    inversion(chord(Root, Type), _, Harmony).

%!  incomplete_triad(?Chord, ?Harmony:list(integer)) is nondet.
%   Harmony holds one or two of the three tones of the triad Chord.
incomplete_triad(chord(Root, Quality), Harmony) :-
    triad_thirds(Quality, _, _),
    Tones = [_, _, _],
    select(Bass, Tones, Others),
    (   Harmony = [Bass]
    ;   Harmony = [Bass, Other],
        member(Other, Others)
    ),
    chord_tones(chord(Root, Quality), Tones).

%   member_semitones(?Type, ?Role, ?Semitones): where each member of a chord lies above its root.
%   A user's rules call this too.
member_semitones(Type, Role, Semitones) :-
    type_shape(Type, Shape),
    member_place(Role, Index),
    nth0(Index, Shape, Pitch),
    pitch_semitone(Pitch, Semitones).
