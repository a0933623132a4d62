/*  Numerals for RomanText, as music21 reads it.

    music21 knows two modes, and takes a seventh or ninth from the scale. Any other
    note is therefore spelled out, as in bVId7 or V[no3][add4].
*/
:- export(( romantext_mode/2, romantext_numeral/6 )).

%!  romantext_mode(+Mode:atom, -Written:atom) is det.
%   Mode is written as major or minor, by its tonic chord.
romantext_mode(Mode, Written) :-
    (   tonic_quality(Mode, major)
    ->  Written = major
    ;   Written = minor
    ).

%!  romantext_numeral(+Mode:atom, +Root:integer, +Form:atom, +Bass:integer, +Next, -Text:atom) is semidet.
%   Text names the chord_form/2 Form on Root, with its bass Bass semitones above that. Root and the next
%   chord's root, Next, count semitones from the tonic. At the end, Next is `null`.
romantext_numeral(Mode, Root, Form, Bass, Next, Text) :-
    numeral_chord_of(Mode, Root, Form, Bass, chord(Pitch, Type)-Inversion),
    (   Form == cadential_six_four
    ->  heard_term(Mode, Root, Form, 0, Next, Term),
        numeral_written(romantext, Term, Text)
    ;   Inversion =:= 0,
        augmented_sixth(Type, _)
    ->  heard_term(Mode, Root, Form, 0, Next, Term),
        numeral_written(standard, Term, Text)
    ;   \+ special_numeral(Mode, chord(Pitch, Type), Inversion, _),
        heard_term(Mode, Root, Form, Bass, Next, Term),
        reads_as_written(Mode, chord(Pitch, Type), Term)
    ->  numeral_written(standard, Term, Text)
    ;   spelled_out(Mode, chord(Pitch, Type), Inversion, Text)
    ).

%!  romantext_inversion(?Semitones:integer, ?Inversion:integer) is nondet.
%   When whole numerals are scored, a bass so far above the root is this Inversion. An augmented sixth has a
%   diminished third. The last clause wins.
:- hook(romantext_inversion(nonneg, nonneg)).
romantext_inversion(Semitones, Inversion) :-
    member(Inversion-Basses, [0-[0], 1-[2, 3, 4], 2-[6, 7, 8], 3-[9, 10, 11]]),
    member(Semitones, Basses).

%   sounding_six_four(+Mode, +Numeral, +Form, -Quality): the chord is a cadential six-four, which RomanText counts as
%   the tonic triad of Mode, or of the key that it is applied to.
sounding_six_four(Mode, Numeral, Form, Quality) :-
    (   read_numeral(Mode, Numeral, Term, chord(_, Type), _)
    ->  term_form(Term, Type, cadential_six_four)
    ;   Form == cadential_six_four,
        Term = none
    ),
    (   term_target(Mode, Term, chord(_, Target))
    ->  Quality = Target
    ;   once(tonic_quality(Mode, Quality))
    ).

reads_as_written(Mode, chord(Root, Type), Term) :-
    (   memberchk(Type, [major, minor, diminished, augmented, diminished_seventh, half_diminished_seventh])
    ->  true
    ;   memberchk(Type, [dominant_seventh, minor_seventh, major_seventh]),
        (   Term = applied(_, _)
        ->  true
        ;   chord_member(chord(Root, Type), seventh, Seventh),
            mode_tone(Mode, Seventh)
        )
    ).

%   The nearest chord's numeral, less the notes that this one lacks, with those that it adds.
%   RomanText cannot put an added note in the bass, so such a chord is written in root position.
spelled_out(Mode, chord(Root, Type), Inversion, Text) :-
    type_shape(Type, Shape),
    once(( member(Near, [dominant_seventh, major, minor, diminished, augmented]),
           type_shape(Near, Under),
           subset(Under, Shape)
         ; Near = major,
           type_shape(Near, Under)
         )),
    nth0(Inversion, Shape, Bass),
    degree_of(Bass, Degree),
    (   Near == dominant_seventh
    ->  Figures = [1-d7-[], 3-d65-[], 5-d43-[], 7-d42-[], _-d7-[]]
    ;   Figures = [1-''-[], 3-'6'-[], 5-'64'-[], 7-'42'-[7], _-''-[]]
    ),
    memberchk(Degree-Figure-Implied, Figures),
    chord_quality(Near, Triad),
    plain_numeral(Mode, chord(Root, Triad), 0, Stem),
    subtract(Under, Shape, Missing),
    maplist(degree_of, Missing, Lacking),
    append(Lacking, Implied, Dropped),
    findall(Part, ( member(Number, Dropped), format(atom(Part), '[no~d]', [Number]) ), Less),
    subtract(Shape, Under, Added),
    maplist(added_note(Mode, Root), Added, More),
    append([[Stem, Figure], Less, More], Parts),
    atomic_list_concat(Parts, Text).

added_note(Mode, Root, Above, Text) :-
    degree_of(Above, Number),
    Pitch is Root + Above,
    scale_accidentals(Mode, Pitch, _, Signs),
    format(atom(Text), '[add~w~d]', [Signs, Number]).
