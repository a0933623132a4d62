/*  Reading numerals. Pitches count fifths from the tonic. */
:- use_module('../../prolog/harmony').
:- assertz(harmony:chord_type(sus4, [perfect(4), perfect(5)])).
:- assertz(harmony:special_numeral(minor, chord(6, sus4), 1, 'X6')).

:- begin_tests(reading_numerals).
test(fields, [ forall(member(Mode-Text-Expected,
                             [ major-'V65/V'-[2, dominant_seventh, 6],
                               major-'V6/5/V'-[2, dominant_seventh, 6],
                               major-'V/V/V'-[9, major, 9],
                               major-'V2'-[7, dominant_seventh, 5],
                               major-"Imaj7"-[0, major_seventh, 0],
                               minor-viio7-[11, diminished_seventh, 11],
                               minor-'VII'-[10, major, 10],
                               minor-'ii\xF8\65'-[2, half_diminished_seventh, 5],
                               minor-'ii%65'-[2, half_diminished_seventh, 5],
                               minor-'ii/o65'-[2, half_diminished_seventh, 5],
                               major-'vii/o7/V'-[6, half_diminished_seventh, 6],
                               minor-bII6-[1, major, 5],
                               minor-'N6'-[1, major, 5],
                               minor-'V(64)'-[7, major, 7] ])),
               true(Fields == Expected) ]) :-
    harmony:numeral_fields(Mode, Text, Fields).
test(no_numeral, [ forall(member(Text, ['', 'VIII', 'V8', 'Vi', 'V/', '/V', 'V/viio', 'V/V6', 'b#II', 7, '{1 2}'])),
                   true(Fields == null) ]) :-
    harmony:numeral_fields(major, Text, Fields).
test(all_that_is_written_reads_back, all(Numeral == [])) :-
    mode(Mode),
    between(-9, 12, Root),
    chord_type(Type, _),
    inversion(chord(Root, Type), Inversion, _),
    Fourth is Root - 1,
    member(Next, [none, Fourth]),
    chord_numeral(Mode, chord(Root, Type), Inversion, Next, Numeral),
    \+ numeral_chord(Mode, Numeral, chord(Root, Type), Inversion).
:- end_tests(reading_numerals).
