/*  The text of a numeral.

    One grammar reads and writes it, so a chord type or a sign that a user adds can be read as
    soon as it can be written. Capitals have a major third. The signs are o (diminished),
    + (augmented), ø (half-diminished) and M (major seventh). A type with no sign is named in brackets,
    as in V[sus4], and its inversions add a letter, from (b).

    A numeral names one chord type in every key, where music21 takes added notes from the scale. So these differ:

    | Numeral | pyharm | music21 |
    |---|---|---|
    | I7 and IV7 in major, III7 and VI7 in minor, bVII7 | a dominant seventh; the diatonic chord is IM7 | the scale's seventh |
    | V9 and Vb9 in minor | a major and a minor ninth | a minor and a diminished ninth |
    | N | bII | bII6 |
    | V(64) | the notes of I64 or i64, with the dominant as root | not read |
*/
:- export(( numeral_term/2, roman_numeral//2 )).

%!  numeral_term(+Numeral:text, ?Term) is semidet.
%!  numeral_term(-Numeral:atom, +Term) is semidet.
%   Numeral is the text of Term, as 'ii65' is of numeral(0, 2, minor_seventh, 1). For ø you may
%   type % or /o, and 'V6/5', 'V2' and 'Cad64' are read as 'V65', 'V42' and 'V(64)'.
numeral_term(Numeral, Term) :-
    (   nonvar(Numeral)
    ->  once(numeral_parse(Numeral, Read)),
        Term = Read
    ;   ground(Term)
    ->  numeral_written(standard, Term, Numeral)
    ;   throw(error(instantiation_error, context(numeral_term/2, _)))
    ).

%   The standard dialect comes first, so that no typed variant hides a user's own sign or name.
numeral_parse(Numeral, Term) :-
    atom_chars(Numeral, Chars),
    member(Dialect, [standard, typed]),
    roman_numeral(Dialect, Term, Chars, []).

%   name_term(+Name, -Term): a special name may have parts, as 'V/iv' does.
remembered(name_term/2).
name_term(Name, Term) :-
    atom_chars(Name, Chars),
    (   roman_numeral(standard, Read, Chars, [])
    ->  Term = Read
    ;   Term = named(Name)
    ).

remembered(numeral_written/3).
numeral_written(Dialect, Term, Numeral) :-
    once(roman_numeral(Dialect, Term, Chars, [])),
    atom_chars(Numeral, Chars).

%!  roman_numeral(+Dialect:atom, ?Term)// is nondet.
%   The characters of Term, for phrase/2. Dialect is `standard`, which pyharm writes; `typed`, which
%   adds the variants of numeral_term/2; or `dcml`, for the major and minor triads that name keys in DCML's labels.
roman_numeral(Dialect, applied(Function, Target)) -->
    unapplied_numeral(Dialect, Function),
    [/],
    target_numeral(Dialect, Target).
roman_numeral(Dialect, Term) -->
    unapplied_numeral(Dialect, Term).
roman_numeral(typed, applied(cadential(Function), Target)) -->      % V/V(64) for V(64)/V
    target_numeral(typed, applied(Function, Target)),
    six_four_sign(typed).

target_numeral(Dialect, applied(Function, Target)) -->
    simple_numeral(Dialect, Function),
    [/],
    target_numeral(Dialect, Target).
target_numeral(Dialect, Term) -->
    simple_numeral(Dialect, Term).

unapplied_numeral(Dialect, Term) -->
    simple_numeral(Dialect, Term).
unapplied_numeral(Dialect, cadential(Dominant)) -->
    simple_numeral(Dialect, Dominant),
    six_four_sign(Dialect).
unapplied_numeral(typed, cadential(numeral(0, 5, major, 0))) -->
    numeral_signs(typed, ['C', a, d, '6', '4']).
unapplied_numeral(Dialect, changed(Near, [Change|Changes])) -->
    { Near = numeral(_, _, _, _) },
    simple_numeral(Dialect, Near),
    numeral_changes(Dialect, [Change|Changes]).

numeral_changes(_, []) --> [].
numeral_changes(Dialect, [Change|Changes]) -->
    ['['],
    numeral_change(Dialect, Change),
    [']'],
    numeral_changes(Dialect, Changes).

numeral_change(_, no(Number)) -->
    [n, o],
    figure_number(Number).
numeral_change(Dialect, add(Sharps, Number)) -->
    [a, d, d],
    numeral_accidentals(Dialect, Sharps),
    figure_number(Number).
numeral_change(Dialect, alter(Sharps, Number)) -->
    numeral_accidentals(Dialect, Sharps),
    { Sharps =\= 0 },
    figure_number(Number).

figure_number(Number) -->
    { member(Number, [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]),
      atom_chars(Number, Chars)
    },
    numeral_signs(standard, Chars).

degree_text(Sharps, Degree, Case, Text) :-
    accidentals(Sharps, Signs),
    once(roman_degree(Degree, Case, Letters, [])),
    atomic_list_concat([Signs|Letters], Text).

simple_numeral(Dialect, numeral(Sharps, Degree, Type, Inversion)) -->
    numeral_accidentals(Dialect, Sharps),
    roman_degree(Degree, Case),
    type_suffix(Dialect, Case, Type, Inversion).
simple_numeral(Dialect, named(Name)) -->
    { numeral_name(Name, Chars) },
    numeral_signs(Dialect, Chars).

six_four_sign(Dialect) -->
    numeral_signs(Dialect, ['(', '6', '4', ')']).

numeral_accidentals(Dialect, Sharps) -->
    (   { Sharps == 0 }
    ->  []
    ;   { integer(Sharps) }
    ->  { accidentals(Sharps, Signs), atom_chars(Signs, Chars) },
        numeral_signs(Dialect, Chars)
    ;   { var(Sharps) },
        (   { Sharps = 0 }
        ;   accidental_run(Dialect, b, -1, -1, Sharps)
        ;   accidental_run(Dialect, '#', 1, 1, Sharps)
        )
    ).

accidental_run(Dialect, Sign, Step, Sharps0, Sharps) -->
    numeral_signs(Dialect, [Sign]),
    (   { Sharps = Sharps0 }
    ;   { Sharps1 is Sharps0 + Step },
        accidental_run(Dialect, Sign, Step, Sharps1, Sharps)
    ).

roman_degree(1, upper) --> ['I'].
roman_degree(2, upper) --> ['I', 'I'].
roman_degree(3, upper) --> ['I', 'I', 'I'].
roman_degree(4, upper) --> ['I', 'V'].
roman_degree(5, upper) --> ['V'].
roman_degree(6, upper) --> ['V', 'I'].
roman_degree(7, upper) --> ['V', 'I', 'I'].
roman_degree(1, lower) --> [i].
roman_degree(2, lower) --> [i, i].
roman_degree(3, lower) --> [i, i, i].
roman_degree(4, lower) --> [i, v].
roman_degree(5, lower) --> [v].
roman_degree(6, lower) --> [v, i].
roman_degree(7, lower) --> [v, i, i].

type_suffix(Dialect, Case, Type, Inversion) -->
    (   { Dialect == dcml }
    ->  { member(Case-Type-Inversion, [upper-major-0, lower-minor-0]) }
    ;   { (   var(Type)
          ->  type_shape(Type, _)
          ;   true
          ),
          type_notation(Type, Notation),
          Notation = notation(Case, Sign, Figures)
        },
        numeral_signs(Dialect, Sign),
        { nth0(Inversion, Figures, Figure) },
        numeral_signs(Dialect, Figure)
    ).

%   numeral_signs(+Dialect, +Chars)//: Chars, for some of which a variant may be typed.
numeral_signs(Dialect, Chars, Text, Rest) :-
    (   Dialect == typed
    ->  typed_signs(Chars, Text, Rest)
    ;   append(Chars, Rest, Text)
    ).

typed_signs([]) --> [].
typed_signs([Char|Chars]) --> ( [Char] ; typed_sign(Char) ), typed_signs(Chars).
typed_signs(['4', '2'|Chars]) --> ['2'], typed_signs(Chars).
typed_signs([Upper, Lower|Chars]) -->
    [Upper, /, Lower],
    { char_type(Upper, digit), char_type(Lower, digit) },
    typed_signs(Chars).

typed_sign('ø') --> ( ['%'] ; [/, o] ; ['Ø'] ).
typed_sign(o)   --> ( ['°'] ; ['º'] ).
typed_sign(b)   --> ['♭'].
typed_sign('#') --> ['♯'].
typed_sign('M') --> [m, a, j].

%   Notation is notation(Case, Sign, Figures), with Sign as characters and a figure for each inversion.
remembered(type_notation/2).
type_notation(Type, notation(Case, Chars, Figures)) :-
    type_shape(Type, Shape),
    (   minor_third(Type)
    ->  Case = lower
    ;   Case = upper
    ),
    sign_figures(Type, Shape, Sign, Atoms),
    atom_chars(Sign, Chars),
    maplist(atom_chars, Atoms, Figures).

%   A chord type with no sign is named in brackets, and its inversions by letter.
sign_figures(Type, Shape, Sign, Figures) :-
    (   type_sign(Type, Sign),
        \+ ( sub_atom(Sign, _, 1, _, Digit), char_type(Digit, digit) ),
        maplist(degree_of, Shape, Degrees),
        inversion_figures(Degrees, Figures)
    ->  true
    ;   (   type_sign(Type, Sign)
        ->  true
        ;   atomic_list_concat(['[', Type, ']'], Sign)
        ),
        Shape = [_|Upper],
        findall(Letter, ( nth0(Index, Upper, _), Code is 0'b + Index, format(atom(Letter), '(~c)', [Code]) ), Letters),
        Figures = [''|Letters]
    ).

%!  type_sign(?Type:atom, ?Sign:atom) is nondet.
%   Sign follows the numeral of a chord of this Type, before any figures. A sign that
%   holds a digit, such as '7b5', takes none.
:- hook(type_sign(type, one(atom))).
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

%!  inversion_figures(?Degrees:list(integer), ?Figures:list(atom)) is nondet.
%   A chord whose notes lie on these Degrees above its root has these Figures, one for each inversion.
:- hook(inversion_figures(lengths, one(texts))).
inversion_figures([1, 3, 5],       ['', '6', '64']).
inversion_figures([1, 3, 5, 7],    ['7', '65', '43', '42']).
inversion_figures([1, 3, 5, 7, 2], ['9', '9(65)', '9(43)', '9(42)', '9(76)']).

%   numeral_name(?Name, -Chars): any name can be written, and those that the theory gives can be read.
numeral_name(Name, Chars) :-
    (   var(Name)
    ->  numeral_names(Pairs),
        member(Name-Chars, Pairs)
    ;   atom(Name),
        atom_chars(Name, Chars)
    ).

%   A name such as 'V(64)' is left out, since it reads as a term with parts.
remembered(numeral_names/1).
numeral_names(Pairs) :-
    findall(Name-Chars,
            ( (   mode(Mode),
                  special_numeral(Mode, _, _, Name)
              ;   numeral_alias(Name, _, _)
              ),
              atom_chars(Name, Chars),
              \+ ( member(Term, [Plain, cadential(Plain)]),
                   Plain = numeral(_, _, _, _),
                   unapplied_numeral(standard, Term, Chars, [])
                 )
            ),
            All),
    sort(All, Pairs).

%   In place of a numeral, a harmony that the paper's method left unconverted has its degrees, as in {1 2 5}.
%   Where an analyst gives no chord, there is NC.
unconverted_text(Text) :-
    atom(Text),
    (   Text == 'NC'
    ->  true
    ;   sub_atom(Text, 0, _, _, '{')
    ).
