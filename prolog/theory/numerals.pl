/*  Roman numerals, with figures and applied chords.

    Chords are counted from the tonic. Capitals have a major third. The signs are
    o (diminished), + (augmented), ø (half-diminished) and M (major
    seventh). In minor, VI and VII stand on the natural degrees, and vi and vii
    on the raised ones.
*/
:- export(( plain_numeral/4, applied_chord/4, chord_numeral/5, special_numeral/4, type_sign/2 )).

%!  chord_numeral(+Mode:atom, +Chord, +Inversion:integer, +Next, -Numeral:atom) is det.
%   Numeral is what a musician calls Chord, given that the music moves on to a
%   chord with the root Next (`none` at the end).
chord_numeral(Mode, Chord, Inversion, Next, Numeral) :-
    (   special_numeral(Mode, Chord, Inversion, Special)
    ->  Numeral = Special
    ;   applied_chord(Mode, Chord, Function, Target),
        heard_as_applied(Mode, Chord, Target, Next)
    ->  Target = chord(_, Quality),
        plain_numeral(Quality, Function, Inversion, Upper),
        plain_numeral(Mode, Target, 0, Lower),
        atomic_list_concat([Upper, Lower], /, Numeral)
    ;   plain_numeral(Mode, Chord, Inversion, Numeral)
    ).

%!  special_numeral(?Mode:atom, ?Chord, ?Inversion:integer, ?Numeral:atom) is nondet.
%   Chord has a name of its own, such as 'N6'. None is built in; a theory file may add some.
:- dynamic special_numeral/4.

%!  applied_chord(+Mode:atom, +Chord, ?Function, ?Target) is nondet.
%   Chord is foreign to Mode, and is the dominant or leading-note chord Function in
%   the key of Target, a major or minor triad of the scale other than the tonic.
applied_chord(Mode, Chord, Function, Target) :-
    applications(Mode, Chord, Pairs),
    member(Function-Target, Pairs).

remembered(applications/3).
applications(Mode, chord(Root, Type), Pairs) :-
    findall(chord(Above, Type)-chord(Goal, Quality),
            ( dominant_function(Above, Type),
              \+ diatonic(Mode, chord(Root, Type)),
              Goal is Root - Above,
              Goal =\= 0,
              once(mode_harmony(Mode, chord(Goal, Quality))),
              memberchk(Quality, [major, minor])
            ),
            Pairs).

%   dominant_function(?Root, ?Type): this chord leads to the tonic.
dominant_function(1, major).
dominant_function(1, dominant_seventh).
dominant_function(1, dominant_ninth).
dominant_function(1, dominant_minor_ninth).
dominant_function(5, diminished).
dominant_function(5, half_diminished_seventh).
dominant_function(5, diminished_seventh).

diatonic(Mode, chord(Root, Type)) :-
    chord_quality(Type, Quality),
    mode_harmony(Mode, chord(Root, Quality)),
    chord_tones(chord(Root, Type), [_, _, _|Added]),
    forall(member(Tone, Added), mode_tone(Mode, Tone)).

%   A chord borrowed from the parallel major, such as a Picardy third or the
%   melodic minor's IV, is applied only if it goes on to its target.
heard_as_applied(Mode, chord(Root, Type), chord(Goal, _), Next) :-
    (   borrowed(Mode, chord(Root, Type))
    ->  integer(Next),
        sounds_within([Next], [Goal])
    ;   true
    ).

borrowed(minor, chord(0, major)).
borrowed(minor, chord(-1, major)).
borrowed(minor, chord(-1, dominant_seventh)).
borrowed(minor, chord(3, diminished)).
borrowed(minor, chord(3, half_diminished_seventh)).

%!  plain_numeral(+Mode:atom, +Chord, +Inversion:integer, -Numeral:atom) is det.
%   Numeral names Chord by its own degree, never as an applied chord.
remembered(plain_numeral/4).
plain_numeral(Mode, chord(Root, Type), Inversion, Numeral) :-
    degree_of(Root, Degree),
    once(roman_root(Mode, Type, Degree, Roman, Natural)),
    Sharps is (Root - Natural) // 7,
    accidentals(Sharps, Signs),
    type_suffix(Type, Inversion, Suffix),
    atomic_list_concat([Signs, Roman, Suffix], Numeral).

%   roman_root(+Mode, +Type, ?Degree, ?Roman, -Root): with no accidental before it,
%   Roman stands for a chord of this Type on Root.
roman_root(Mode, Type, Degree, Roman, Root) :-
    type_shape(Type, Shape),
    nth1(Degree, ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII'], Capitals),
    (   Shape = [_, -3|_]
    ->  downcase_atom(Capitals, Roman),
        small_numeral_scale(Mode, Degree, Scale)
    ;   Roman = Capitals,
        Scale = Mode
    ),
    once(( mode_tone(Scale, Root), degree_of(Root, Degree) )).

small_numeral_scale(Mode, Degree, Scale) :-
    (   Mode == minor,
        Degree >= 6
    ->  Scale = major
    ;   Scale = Mode
    ).

%   A chord type with no sign is named in brackets, and its inversions by letter.
type_suffix(Type, Inversion, Suffix) :-
    type_shape(Type, Shape),
    (   type_sign(Type, Sign),
        \+ ( sub_atom(Sign, _, 1, _, Digit), char_type(Digit, digit) ),
        maplist(degree_of, Shape, Degrees),
        figures(Degrees, Figures)
    ->  nth0(Inversion, Figures, Figure),
        atom_concat(Sign, Figure, Suffix)
    ;   (   type_sign(Type, Sign)
        ->  true
        ;   atomic_list_concat(['[', Type, ']'], Sign)
        ),
        (   Inversion =:= 0
        ->  Suffix = Sign
        ;   Code is 0'a + Inversion,
            format(atom(Suffix), '~w(~c)', [Sign, Code])
        )
    ).

%!  type_sign(?Type:atom, ?Sign:atom) is nondet.
%   Sign follows the numeral of a chord of this Type, before any figures. A sign that
%   holds a digit, such as '7b5', takes none.
type_sign(major,                   '').
type_sign(minor,                   '').
type_sign(diminished,              o).
type_sign(augmented,               +).
type_sign(dominant_seventh,        '').
type_sign(major_seventh,           'M').
type_sign(minor_seventh,           '').
type_sign(half_diminished_seventh, 'ø').
type_sign(diminished_seventh,      o).
type_sign(dominant_ninth,          '').
type_sign(dominant_minor_ninth,    b).

figures([1, 3, 5],       ['', '6', '64']).
figures([1, 3, 5, 7],    ['7', '65', '43', '42']).
figures([1, 3, 5, 7, 2], ['9', '9(65)', '9(43)', '9(42)', '9(76)']).
