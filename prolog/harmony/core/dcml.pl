/*  The harmony labels of the DCML corpora.

    Their notation is described at https://github.com/DCMLab/standards.
*/

%!  dcml_type(?Code:atom, ?Type:atom) is nondet.
%   A label whose chord_type column holds Code is read as a chord of this Type, if the theory has it.
:- hook(dcml_type(atom, name)).
dcml_type('M',   major).
dcml_type(m,     minor).
dcml_type(o,     diminished).
dcml_type(+,     augmented).
dcml_type('Mm7', dominant_seventh).
dcml_type('MM7', major_seventh).
dcml_type(mm7,   minor_seventh).
dcml_type('%7',  half_diminished_seventh).
dcml_type(o7,    diminished_seventh).
dcml_type(mM7,   minor).
dcml_type('+7',  augmented).
dcml_type('+M7', augmented).
dcml_type('It',  italian_sixth).
dcml_type('Fr',  french_sixth).
dcml_type('Ger', german_sixth).

%   dcml_form(+Code, +Label, -Form): fails for a chord that the theory lacks.
dcml_form(Code, Label, Form) :-
    dcml_type(Code, Type),
    (   Type == major,
        atom_chars(Label, Chars),
        dcml_label(cadential(numeral(_, 5, major, 0)), Chars, _)
    ->  Form = cadential_six_four
    ;   type_shape(Type, _),
        Form = Type
    ).

%   dcml_label(?Term)//: a label as far as the numeral Term, which may follow a key or a pedal, as in I.V[V(64).
dcml_label(Term) -->
    roman_numeral(dcml, Term).
dcml_label(Term) -->
    dcml_field,
    dcml_label(Term).

dcml_field -->
    [Char],
    (   { memberchk(Char, ['.', '[', -, /]) }
    ->  []
    ;   dcml_field
    ).

%   dcml_key(+Text, +Key0, -Key): Text is a numeral in the scale of Key0, such as v or iii/i.
dcml_key(Text, Home, Key) :-
    atom_chars(Text, Chars),
    phrase(roman_numeral(dcml, Term), Chars),
    dcml_term_key(Term, Home, Key).

%   In minor, DCML's vi and vii stand on the natural degrees.
dcml_term_key(applied(Function, Target), Home, Key) :-
    dcml_term_key(Target, Home, Local),
    dcml_term_key(Function, Local, Key).
dcml_term_key(numeral(Sharps, Degree, Mode, 0), key(Home, Scale), key(Tonic, Mode)) :-
    abs(Sharps) =< 2,
    mode_tone(Scale, Natural),
    degree_of(Natural, Degree),
    Tonic is Home + Natural + 7 * Sharps.
