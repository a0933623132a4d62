/*  The notation of the DCML corpora's harmony labels (https://github.com/DCMLab/standards).
*/

%   dcml_type(?Code, ?Type)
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
        sub_atom(Label, _, _, _, 'V(64)'),
        \+ sub_atom(Label, _, _, _, 'IV(64)')
    ->  Form = cadential_six_four
    ;   type_shape(Type, _),
        Form = Type
    ).

%   dcml_key(+Text, +Key0, -Key): Text is a numeral in the scale of Key0, such as v or iii/i.
dcml_key(Text, Home, Key) :-
    atomic_list_concat(Parts, /, Text),
    reverse(Parts, Outward),
    foldl(dcml_key_on, Outward, Home, Key).

dcml_key_on(Numeral, key(Home, Scale), key(Tonic, Mode)) :-
    nth1(Degree, ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII'], Capitals),
    downcase_atom(Capitals, Small),
    member(Roman-Mode, [Capitals-major, Small-minor]),
    atom_concat(Signs, Roman, Numeral),
    between(-2, 2, Sharps),
    accidentals(Sharps, Signs),
    mode_tone(Scale, Natural),
    degree_of(Natural, Degree),
    Tonic is Home + Natural + 7 * Sharps.
