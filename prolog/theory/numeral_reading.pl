/*  Reading Roman numerals.

    The notation is that of numerals.pl, run backwards, so a chord type or a sign
    that a user adds can be read as soon as it can be written.
*/
:- export(( numeral_chord/4, numeral_alias/3 )).

%!  numeral_chord(+Mode:atom, +Numeral:text, ?Chord, ?Inversion:integer) is semidet.
%   Numeral, such as 'V65/V', names Chord in Mode. For ø you may type % or /o, and
%   'V6/5' and 'V2' are read as 'V65' and 'V42'.
numeral_chord(Mode, Numeral, Chord, Inversion) :-
    atom_string(Typed, Numeral),
    numeral_reading(Mode, Typed, Chord-Inversion).

remembered(numeral_reading/3).
numeral_reading(Mode, Typed, Chord-Inversion) :-
    mode(Mode),
    (   Numeral = Typed
    ;   atom_chars(Typed, Chars),
        once(phrase(usual_signs(Usual), Chars)),
        atomic_list_concat(Usual, Numeral)
    ),
    read_numeral(Mode, Numeral, Chord, Inversion).

%!  numeral_alias(?Numeral:atom, ?Chord, ?Inversion:integer) is nondet.
%   Numeral is read as Chord in any mode, though chord_numeral/5 does not write it.
%   A cadential six-four counts as the dominant that it delays.
numeral_alias('N',     chord(-5, major), 0).
numeral_alias('N6',    chord(-5, major), 1).
numeral_alias('V(64)', chord(1, major),  0).

read_numeral(Mode, Numeral, Chord, Inversion) :-
    read_simple_numeral(Mode, Numeral, Chord, Inversion).
read_numeral(Mode, Numeral, chord(Root, Type), Inversion) :-
    once(( sub_atom(Numeral, Before, 1, After, /),
           sub_atom(Numeral, _, After, 0, Lower),
           read_numeral(Mode, Lower, chord(Goal, Quality), 0)
         )),
    mode(Quality),
    sub_atom(Numeral, 0, Before, _, Upper),
    read_simple_numeral(Quality, Upper, chord(Above, Type), Inversion),
    Root is Goal + Above.

read_simple_numeral(Mode, Numeral, chord(Root, Type), Inversion) :-
    (   special_numeral(Mode, chord(Root, Type), Inversion, Numeral)
    ;   numeral_alias(Numeral, chord(Root, Type), Inversion)
    ),
    type_inversion(Type, Inversion),
    integer(Root).
read_simple_numeral(Mode, Numeral, chord(Root, major), 0) :-      % a six-four over any root, as in I(64)
    atom_concat(Plain, '(64)', Numeral),
    read_simple_numeral(Mode, Plain, chord(Root, major), 0).
read_simple_numeral(Mode, Numeral, chord(Root, Type), Inversion) :-
    type_inversion(Type, Inversion),
    type_suffix(Type, Inversion, Suffix),
    atom_concat(Stem, Suffix, Numeral),
    roman_root(Mode, Type, _, Roman, Natural),
    atom_concat(Signs, Roman, Stem),
    atom_length(Signs, Count),
    Flats is -Count,
    member(Sharps, [Count, Flats]),
    accidentals(Sharps, Signs),
    Root is Natural + 7 * Sharps.

type_inversion(Type, Inversion) :-
    type_shape(Type, Shape),
    nth0(Inversion, Shape, _).

usual_signs([]) --> [].
usual_signs([Sign|Signs]) --> usual_sign(Sign), usual_signs(Signs).

usual_sign('ø') --> ( ['%'] ; [/, o] ; ['Ø'] ).
usual_sign(o) --> ( ['°'] ; ['º'] ).
usual_sign(b) --> ['♭'].
usual_sign('#') --> ['♯'].
usual_sign('M') --> [m, a, j].
usual_sign(Figures) -->
    [Upper], ( [/] ; [] ), [Lower],
    { char_type(Upper, digit), char_type(Lower, digit), atom_concat(Upper, Lower, Figures) }.
usual_sign('42') --> ['2'].
usual_sign(Char) --> [Char].

%   numeral_fields(+Mode, +Text, -Answer): for the bridge, [Root, Type, Bass] in
%   semitones above the tonic, or `null` if Text is no numeral.
numeral_fields(Mode, Text, Answer) :-
    (   numeral_chord(Mode, Text, chord(Root, Type), Inversion)
    ->  once(inversion(chord(Root, Type), Inversion, [Bass|_])),
        maplist(pitch_semitone, [Root, Bass], [RootSemitone, BassSemitone]),
        Answer = [RootSemitone, Type, BassSemitone]
    ;   Answer = null
    ).
