/*  The harmony labels of the DCML corpora.

    Their notation is described at https://github.com/DCMLab/standards. Numerals count from the natural minor
    scale, and a seventh is minor unless its sign says otherwise. labels.pl describes a label's term.
*/

%!  dcml_type(?Code:atom, ?Type:atom) is nondet.
%   A label whose chord_type column holds Code is a chord of this Type, if the theory has it.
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

%   dcml_root(+Form, -Fifths): from a label's root to ours. Labels root an augmented sixth on the raised fourth
%   degree, or the French one on the second, and we on the lowered sixth.
dcml_root(Form, Fifths) :-
    (   Form == french_sixth
    ->  Fifths = -6
    ;   augmented_sixth(Form, _)
    ->  Fifths = -10
    ;   Fifths = 0
    ).

%   dcml_form(+Code, +Label, -Form): fails for a chord that the theory lacks.
dcml_form(Code, Label, Form) :-
    dcml_type(Code, Type),
    (   Type == major,
        atom_chars(Label, Chars),
        dcml_opening(cadential(numeral(_, 5, major, 0)), Chars, _)
    ->  Form = cadential_six_four
    ;   type_shape(Type, _),
        Form = Type
    ).

%   dcml_opening(?Term)//: a label as far as the numeral Term, which may follow a key or a pedal, as in I.V[V(64).
dcml_opening(Term) -->
    roman_numeral(dcml, Term).
dcml_opening(Term) -->
    dcml_field,
    dcml_opening(Term).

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

%   Reading

%   dcml_label(+Mode, -Label)//: the chord of a label, without its keys, pedal, cadence and phrase marks.
dcml_label(Mode, label(Keys, Sound)) -->
    dcml_chord(Chord),
    (   ['('], dcml_changes(Changes), [')']
    ;   { Changes = [] }
    ),
    dcml_targets(Targets),
    \+ [_],
    { reverse(Targets, Outermost),
      foldl(dcml_target_key, Outermost, Keys, Mode, Scale),
      dcml_sound(Scale, Chord, Changes, Sound)
    }.

dcml_targets([]) --> [].
dcml_targets([Target|Targets]) --> [/], simple_numeral(dcml, Target), dcml_targets(Targets).

dcml_target_key(Target, key(Tonic, Mode), Outer, Mode) :-
    dcml_term_key(Target, key(0, Outer), key(Tonic, Mode)).

dcml_chord(sixth(Letters, Figures)) -->
    { member(Letters, ['It', 'Fr', 'Ger']) },
    dcml_word(Letters),
    { dcml_figures(Figures, _, _) },
    dcml_word(Figures).
dcml_chord(stack(Sharps, Degree, Case, Form, Figures)) -->
    numeral_accidentals(standard, Sharps),
    roman_degree(Degree, Case),
    { member(Form, ['', o, +, '%', 'M', '+M']) },
    dcml_word(Form),
    { dcml_figures(Figures, _, _) },
    dcml_word(Figures).

dcml_word(Word) -->
    { atom_chars(Word, Chars) },
    numeral_signs(standard, Chars).

%   dcml_figures(?Figures, ?Size, ?Inversion)
dcml_figures('',   3, 0).
dcml_figures('6',  3, 1).
dcml_figures('64', 3, 2).
dcml_figures('7',  4, 0).
dcml_figures('65', 4, 1).
dcml_figures('43', 4, 2).
dcml_figures('2',  4, 3).
dcml_figures('42', 4, 3).

dcml_changes([]) --> [].
dcml_changes([change(+, Sharps, 7)|Changes]) -->         % a step below the root
    numeral_accidentals(standard, Sharps),
    ['0'],
    dcml_changes(Changes).
dcml_changes([change(Sign, Sharps, Number)|Changes]) -->
    { member(Sign, ['', +, -, ^, v]) },
    dcml_word(Sign),
    numeral_accidentals(standard, Sharps),
    figure_number(Number),
    dcml_changes(Changes).

%   dcml_stack(?Case, ?Form, +Size, ?Triad, -Shape)
dcml_stack(Case, Form, Size, Triad, Shape) :-
    member(Form-Triad-Seventh, [ ''-major-(-2), ''-minor-(-2), o-diminished-(-9), (+)-augmented-(-2),
                                 '%'-diminished-(-2), 'M'-major-5, 'M'-minor-5, '+M'-augmented-5 ]),
    triad_notation(Triad, Usual, Sign, Members),
    (   nonvar(Case),
        Sign \== ''
    ->  true
    ;   Case = Usual
    ),
    (   Size =:= 3
    ->  Form == Sign,
        Shape = Members
    ;   append(Members, [Seventh], Shape)
    ).

dcml_sound(_, sixth(Letters, Figures), Changes, Sound) :-
    sixth_sound(Letters, Figures, Plain),
    (   Changes == []
    ->  Sound = Plain
    ;   memberchk(Letters-Stack, ['It'-10, 'Ger'-10, 'Fr'-6]),
        Plain = sound(_, _, Shape, Member),
        maplist(plus(Stack), Thirds, Shape),
        Root is Stack - 4,
        degree_of(Member - Stack, Lowest),
        dcml_tones(minor, Root, Thirds, Lowest, Changes, Changed, Low),
        maplist(plus(Stack), [Low|Changed], [Bass|Tones]),
        Sound = sound(-4, major, Tones, Bass)
    ).
dcml_sound(Scale, stack(Sharps, Degree, Case, Form, Figures), Changes, sound(Root, Triad, Tones, Bass)) :-
    dcml_figures(Figures, Size, Inversion),
    dcml_stack(Case, Form, Size, Triad, Shape),
    scale_step(Scale, 0, Degree, Natural),
    (   Scale-Case-Degree-Sharps == major-lower-7-1     % the corpora take #vii for the leading note in major too
    ->  Root = Natural
    ;   Root is Natural + 7 * Sharps
    ),
    Lowest is 2 * Inversion + 1,
    dcml_tones(Scale, Root, Shape, Lowest, Changes, Tones, Bass).

%   A note that stands in for a member of the chord takes its place, in the bass too.
dcml_tones(Scale, Root, Shape, Lowest, Changes, Tones, Bass) :-
    findall(Place-Tone, ( member(Change, Changes), dcml_effect(Scale, Root, Shape, Lowest, Change, Place, Tone) ), New),
    findall(Place-Tone, ( member(Tone, Shape), degree_of(Tone, Place), \+ memberchk(Place-_, New) ), Kept),
    append(New, Kept, Falling),
    reverse(Falling, Places),
    findall(Tone, ( member(_-Tone, Places), integer(Tone) ), All),
    sort(All, Tones),
    (   memberchk(Lowest-Low, Places),
        integer(Low)
    ->  Bass = Low
    ;   lowest_tone(Tones, Lowest, Bass)
    ).

%   dcml_effect(+Scale, +Root, +Shape, +Lowest, +Change, -Place, -Tone): Place is the member that Tone replaces, or
%   `added`. A 2, 4 or 6 replaces the member below it; or, with a sharp or ^ and no v, the one above.
dcml_effect(Scale, Root, Shape, Lowest, change(Sign, Sharps, Number), Place, Tone) :-
    (   step_tone(Shape, Number, Member)
    ->  Plain = Member
    ;   scale_step(Scale, Root, Number, Plain)
    ),
    (   Sign == (-)
    ->  Place is (Number - 1) mod 7 + 1,
        Tone = none
    ;   Tone is Plain + 7 * Sharps,
        (   ( Sign == (+) ; Number > 7 )
        ->  Place = added
        ;   Number mod 2 =:= 0
        ->  (   ( Sign == (^) ; Sharps > 0, Sign \== v )
            ->  Place is Number + 1
            ;   Place is Number - 1
            )
        ;   Number =:= 7,
            length(Shape, 3),
            Lowest > 1
        ->  Place = 1
        ;   Place = Number
        )
    ).

%   Writing

%   dcml_features(+Mode, +Label, -Features): [chord, numeral, form, figbass, changes, relativeroot, chord_type,
%   chord_tones, added_tones, root], as in the tables. Pitches count fifths from the tonic, and the bass is first.
dcml_features(Mode, label(Keys, Sound), [Chord, Numeral, Form, Figures, Changes, Relative, Code, Own, Added, Root]) :-
    romantext_mode(Mode, Written),
    innermost_mode(Written, Keys, Scale),
    (   inverted_sixth(Type, Inversion, Name),
        Name \== 'It53',
        type_sound(Scale, chord(-4, Type), Inversion, [], Sound)
    ->  once(( dcml_type(Code, Type), atom_concat(Code, Shown, Name) )),
        ( Shown == '42' -> Figures = '2' ; Figures = Shown ),
        ( Inversion =:= 0 -> Stem = Code ; atom_concat(Code, Figures, Stem) ),
        dcml_root(Type, Shift),
        (   Type == french_sixth
        ->  Numeral-Form-Changes = 'V'-''-b5
        ;   Numeral-Form-Changes = vii-o-b3
        ),
        append(Keys, [key(1, major)], Targets),
        Extra = []
    ;   dcml_spelling(Scale, Sound, [Numeral, Form, Figures, Changes, Code, Extra]),
        (   Changes == ''
        ->  atomic_list_concat([Numeral, Form, Figures], Stem)
        ;   atomic_list_concat([Numeral, Form, Figures, '(', Changes, ')'], Stem)
        ),
        Shift-Targets = 0-Keys
    ),
    dcml_key_names(Written, Keys, Names),
    atomic_list_concat([Stem|Names], /, Chord),
    dcml_key_names(Written, Targets, Relatives),
    atomic_list_concat(Relatives, /, Relative),
    Sound = sound(Above, _, Tones, Bass),
    applied_tonic(Keys, Tonic),
    Origin is Tonic + Above,
    Root is Origin - Shift,
    subtract(Tones, [Bass|Extra], Upper),
    findall(Step-Tone, ( member(Tone, Upper), degree_of(Tone - Bass, Step) ), Steps),
    keysort(Steps, Rising),
    pairs_values(Rising, Close),
    maplist(maplist(plus(Origin)), [[Bass|Close], Extra], [Own, Added]).

dcml_key_names(Mode, Keys, Names) :-
    foldl(dcml_key_name, Keys, Outermost, Mode, _),
    reverse(Outermost, Names).

%   dcml_key_name(+Key, -Name, +Outer, -Mode): Key counts from a tonic in the mode Outer.
dcml_key_name(key(Tonic, Mode), Name, Outer, Mode) :-
    scale_alteration(Outer, Tonic, Degree, Sharps),
    triad_notation(Mode, Case, _, _),
    degree_text(Sharps, Degree, Case, Name).

%   The spelling with the fewest changes that reads back as the same notes.
dcml_spelling(Scale, Sound, [Numeral, Form, Figures, Text, Code, Added]) :-
    Sound = sound(Root, Triad, Tones, Bass),
    findall(Cost-[Case, Form, Figures, Shown, Shape, Changes],
            ( member(Size, [3, 4]),
              dcml_stack(Case, Form, Size, Shown, Shape),
              changes_between(Scale, Root, Shape, Tones, Differences),
              dcml_figures(Figures, Size, Inversion),
              Lowest is 2 * Inversion + 1,
              once(( ( Needed = Differences ; root_above_bass(Scale, Root, Tones, Differences, Needed) ),
                     maplist(dcml_counted(Scale, Root, Shape), Needed, Counted),
                     dcml_differences(Counted, Unordered),
                     sort(3, @>=, Unordered, Changes),
                     dcml_tones(Scale, Root, Shape, Lowest, Changes, Tones, Bass)
                   )),
              change_cost(Triad, Shown, Needed, Count),
              ( degree_of(Bass, Lowest) -> Cost = Count ; Cost is Count + 1 )
            ),
            Spellings),
    cheapest(Spellings, [Case, Form, Figures, Shown, Shape, Changes]),
    scale_alteration(Scale, Root, Degree, Sharps),
    (   Scale-Degree-Sharps-Shown == major-7-1-diminished
    ->  degree_text(Sharps, Degree, upper, Numeral)
    ;   degree_text(Sharps, Degree, Case, Numeral)
    ),
    findall(Part, ( member(change(Sign, By, Number), Changes), accidentals(By, Signs), member(Part, [Sign, Signs, Number]) ),
            Parts),
    atomic_list_concat(Parts, Text),
    findall(Tone, ( member(Change, Changes), dcml_effect(Scale, Root, Shape, 1, Change, added, Tone) ), Added),
    dcml_code(Shown, Shape, Code).

%   DCML's accidentals count from the chord's own member, where it has one, and not from the scale.
dcml_counted(Scale, Root, Shape, Change, Counted) :-
    (   Change = add(Sharps, Number),
        step_tone(Shape, Number, Member)
    ->  scale_step(Scale, Root, Number, Plain),
        Own is Sharps + (Plain - Member) // 7,
        Counted = add(Own, Number)
    ;   Counted = Change
    ).

%   A note beside a missing member is written as standing in for it, where it can be.
dcml_differences([], []).
dcml_differences([Difference|Differences], [Change|Changes]) :-
    (   Difference = no(Member),
        member(Step-Usual-Marked, [1-(=<)-v, -1-(>)-(^)]),
        select(add(Sharps, Written), Differences, Left),
        Number is (Written - 1) mod 7 + 1,
        Number =:= Member + Step,
        ( call(Usual, Sharps, 0) -> Change = change('', Sharps, Number) ; Change = change(Marked, Sharps, Number) )
    ;   Left = Differences,
        memberchk(Difference-Change, [ no(Number)-change(-, 0, Number), add(Sharps, Number)-change(+, Sharps, Number),
                                       alter(Sharps, Number)-change('', Sharps, Number) ])
    ),
    dcml_differences(Left, Changes).

dcml_code(Triad, Shape, Code) :-
    memberchk(Triad-Letter, [major-'M', minor-m, diminished-o, augmented-(+)]),
    (   Shape = [_, _, _, Seventh]
    ->  memberchk(Letter-Seventh-Code, [ 'M'-(-2)-'Mm7', 'M'-5-'MM7', m-(-2)-mm7, m-5-mM7, o-(-9)-o7, o-(-2)-'%7',
                                         (+)-(-2)-'+7', (+)-5-'+M7' ])
    ;   Code = Letter
    ).
