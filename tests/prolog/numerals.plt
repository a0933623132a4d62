/*  Reading and writing numerals. Pitches count fifths from the tonic. */
:- use_module('../../prolog/harmony').
:- use_module('../../prolog/harmony/system/requests/notation', [numeral_fields/4]).
:- use_module('../../prolog/harmony/system/requests/labels', [dcml_key_fields/4]).
:- assertz(harmony:chord_type(sus4, [perfect(4), perfect(5)])).
:- assertz(harmony:special_numeral(minor, chord(6, sus4), 1, 'X6')).

:- assertz(harmony:special_numeral(major, chord(7, major), 0, 'V/#iv')).
:- assertz(harmony:numeral_alias('###I', chord(-5, major), 0)).
:- assertz(harmony:chord_type(minor_major, [minor(3), perfect(5), major(7)])).
:- assertz(harmony:type_sign(minor_major, '\xBA\')).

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
    numeral_fields(harmony, Mode, Text, Fields).
test(no_numeral, [ forall(member(Text, ['', 'VIII', 'V8', 'Vi', 'V/', '/V', 'V/viio', 'V/V6', 'b#II', 7, '{1 2}'])),
                   true(Fields == null) ]) :-
    numeral_fields(harmony, major, Text, Fields).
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

:- begin_tests(numeral_terms).
test(parts, [ forall(member(Text-Expected,
                            [ bII6-numeral(-1, 2, major, 1),
                              '##ivo42'-numeral(2, 4, diminished_seventh, 3),
                              'V[sus4](b)'-numeral(0, 5, sus4, 1),
                              'N6'-named('N6'),
                              'V(64)'-cadential(numeral(0, 5, major, 0)),
                              'V(64)/N'-applied(cadential(numeral(0, 5, major, 0)), named('N')),
                              'V7/V/ii'-applied(numeral(0, 5, dominant_seventh, 0),
                                                applied(numeral(0, 5, major, 0), numeral(0, 2, minor, 0))) ])),
              true(Term-Written == Expected-Text) ]) :-
    numeral_term(Text, Term),
    numeral_term(Written, Expected).
test(typed_variants, [ forall(member(Typed-Expected,
                                     [ 'V6/5/V'-'V65/V', 'V2'-'V42', 'IVmaj4/3'-'IVM43', 'vii\xB0\7'-viio7,
                                       'ii/o7/\x266D\VI'-'ii\xF8\7/bVI', 'V(6/4)'-'V(64)', 'Cad64/V'-'V(64)/V',
                                       'V/V(64)'-'V(64)/V' ])),
                       true(Written == Expected) ]) :-
    numeral_term(Typed, Term),
    numeral_term(Written, Term).
test(every_term_reads_back, all(Term == [])) :-
    between(-2, 2, Sharps),
    between(1, 7, Degree),
    harmony:type_inversion(Type, Inversion),
    Plain = numeral(Sharps, Degree, Type, Inversion),
    member(Term, [Plain, applied(Plain, numeral(-1, 6, major, 0))]),
    \+ ( numeral_term(Text, Term), numeral_term(Text, Read), Read == Term ).
test(every_chord_comes_back, all(Term == [])) :-
    mode(Mode),
    between(-9, 12, Root),
    harmony:type_inversion(Type, Inversion),
    Fourth is Root - 1,
    member(Next, [none, Fourth]),
    chord_term(Mode, chord(Root, Type), Inversion, Next, Term),
    \+ term_chord(Mode, Term, chord(Root, Type), Inversion).
test(malformed_text, [ forall(member(Text, ['', 'V8', 'V/', 'V//V', 'b#II', 'V(64', 'V(64)(64)', 'Cad', 'V 7', halt, 7])),
                       fail ]) :-
    numeral_term(Text, _).
test(long_malformed_text, [ forall(member(Part, ['V/', 'V(64)/', 'V6/5/', 'N6/', b, 'I', '(64)'])),
                            true(Result == failed) ]) :-
    findall(Part, between(1, 100, _), Parts),
    atomic_list_concat(Parts, Start),
    atom_concat(Start, x, Text),
    (   call_with_inference_limit(numeral_chord(major, Text, _, _), 1 000 000, Result)
    ->  true
    ;   Result = failed
    ).
test(malformed_term, [ forall(member(Term, [ numeral(0, 8, major, 0), numeral(0, 5, major, 3), numeral(b, 5, major, 0),
                                             numeral(0, 5, mjaor, 0), named(6), chord(1, major) ])),
                       fail ]) :-
    ( numeral_term(_, Term) ; term_chord(major, Term, _, _) ).
test(nothing_given, error(instantiation_error)) :-
    numeral_term(_, numeral(_, 5, major, 0)).
test(a_users_sign_comes_before_a_typed_variant, Term == numeral(0, 1, minor_major, 0)) :-
    numeral_term('i\xBA\7', Term).
test(an_alias_comes_before_its_parts, Chord == chord(-5, major)) :-
    numeral_chord(major, '###I', Chord, 0).
test(a_special_name_has_parts, Term == applied(numeral(0, 5, major, 0), numeral(1, 4, minor, 0))) :-
    chord_term(major, chord(7, major), 0, none, Term).
test(six_four_notes, [ forall(member(Text, ['V(64)', 'V(6/4)', 'Cad64'])), all(Notes == [[g, c, e]]) ]) :-
    numeral_notes('C major', Text, Notes).
test(romantext_six_four, Text == 'Cad64/V') :-
    harmony:romantext_numeral(major, 2, cadential_six_four, 0, 7, Text).
test(dcml_six_four, all(Label == ['V(64)', 'V(64)/V}', 'I.V[V(64)'])) :-
    member(Label, ['V(64)', 'V(64)/V}', 'I.V[V(64)', 'IV(64)', 'V64', 'V(4)']),
    harmony:dcml_form('M', Label, cadential_six_four).
test(dcml_key, Fields == [-4, minor]) :-
    dcml_key_fields(harmony, major, 'vi/i', Fields).
:- end_tests(numeral_terms).
