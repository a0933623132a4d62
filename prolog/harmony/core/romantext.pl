/*  Numerals in RomanText, as music21 reads it.

    There are two modes, and a seventh or ninth comes from the scale, so IV7 in major has a major seventh. Any other
    note is spelled out, as in bVIId7 or V[no3][add4]. labels.pl describes a label's term.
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
    heard_term(Mode, Root, Form, Bass, Next, Term),
    term_label(Mode, Term, Label),
    romantext_text(Mode, Label, Text),
    !.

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

%   Reading

%   romantext_label(+Minor, +Mode, -Label)//: Minor is Sixth-Seventh, the rules for those degrees in minor.
%   Analysts also put a chord's brackets after the key that it is applied to, and leave a slash hanging.
romantext_label(Minor, Mode, label(Keys, Sound)) -->
    romantext_chord(Chord),
    romantext_brackets(Own),
    romantext_targets(Targets),
    romantext_brackets(Late),
    ( [] ; [/] ),
    \+ [_],
    { reverse(Targets, Outermost),
      foldl(romantext_key(Minor), Outermost, Keys, Mode, Scale),
      append(Own, Late, Changes),
      romantext_sound(Minor, Scale, Chord, Changes, Sound)
    }.

romantext_targets([]) --> [].
romantext_targets([Target|Targets]) --> [/], romantext_chord(Target), romantext_targets(Targets).

romantext_key(Minor, Chord, key(Tonic, Mode), Outer, Mode) :-
    Chord = stack(_, _, _, _, _),
    romantext_sound(Minor, Outer, Chord, [], sound(Tonic, Triad, _, _)),
    (   triad_notation(Triad, upper, _, _)
    ->  Mode = major
    ;   Mode = minor
    ).

romantext_chord(six_four) -->
    ( numeral_signs(typed, ['C', a, d, '6', '4']) ; numeral_signs(typed, [c, a, d, '6', '4']) ).
romantext_chord(sixth(Letters, Figures)) -->
    { member(Letters, ['It', 'Fr', 'Ger', 'Sw']), atom_chars(Letters, Chars) },
    numeral_signs(standard, Chars),
    ( [] ; [+] ),
    romantext_figures(Written),
    { pairs_values(Written, Numbers), atomic_list_concat(Numbers, Figures) }.
romantext_chord(stack(-1, 2, upper, '', Figures)) -->
    ['N'],
    romantext_figures(Written),
    { Written == [] -> Figures = [0-6] ; Figures = Written }.
romantext_chord(stack(Sharps, Degree, Case, Sign, Figures)) -->
    romantext_accidentals(Sharps),
    roman_degree(Degree, Case),
    (   romantext_sign(Sign),
        romantext_figures(Figures)
    ;   romantext_figures(Figures),
        [+],
        { Sign = (+) }
    ).

romantext_accidentals(Sharps) -->
    (   numeral_accidentals(typed, Sharps)
    ;   accidental_run(standard, -, -1, -1, Sharps)
    ).

romantext_sign(o)   --> ( numeral_signs(typed, [o]) ; ['0'] ).
romantext_sign('ø') --> ( [] ; [o] ), numeral_signs(typed, ['ø']).
romantext_sign(+)   --> [+].
romantext_sign(d)   --> [d].
romantext_sign('M') --> numeral_signs(typed, ['M']).
romantext_sign('+M') --> [+], numeral_signs(typed, ['M']).
romantext_sign('')  --> [].

%   Each figure is Sharps-Number, or major-Number, as in V7M9. A dash between figures is refused, since V4-3 may
%   mean a suspension or a flat.
romantext_figures([]) --> [].
romantext_figures([-1-3]) --> [b], \+ [_].
romantext_figures([Sharps-Number|Figures]) -->
    ( [] ; [/] ),
    (   romantext_accidentals(Sharps)
    ;   [+], { Sharps = 1 }
    ;   numeral_signs(typed, ['M']), { Sharps = major }
    ),
    figure_number(Number),
    { Number > 1, Sharps-Number \== major-7 },
    \+ [-],
    romantext_figures(Figures).

romantext_brackets([]) --> [].
romantext_brackets(Changes) -->
    ['['],
    romantext_changes(First),
    [']'],
    romantext_brackets(Rest),
    { append(First, Rest, Changes) }.

% A numeral in brackets is a second reading.
romantext_changes([]) -->
    romantext_chord(_).
romantext_changes([Change|Changes]) -->
    (   numeral_change(typed, Change)
    ;   ( [a, d, d], { Change = add(Sharps, Number) } ; { Change = alter(Sharps, Number) } ),
        accidental_run(standard, -, -1, -1, Sharps),
        figure_number(Number)
    ;   numeral_signs(typed, ['M', '7']),
        { Change = major_seventh }
    ),
    (   { Changes = [] }
    ;   romantext_changes(Changes)
    ).

romantext_sound(_, Scale, six_four, [], Sound) :-
    Sound = sound(1, _, _, _),
    six_four_sound(Scale, Sound).
romantext_sound(_, _, sixth(Letters, Figures), Changes, sound(-4, major, Tones, Bass)) :-
    (   Letters == 'Sw'                             % a French sixth with its second degree raised
    ->  sixth_sound('Fr', Figures, sound(_, _, French, Member)),
        selectchk(6, French, 13, Shape)
    ;   sixth_sound(Letters, Figures, sound(_, _, Shape, Member))
    ),
    (   memberchk(Letters, ['It', 'Ger'])
    ->  Stack = 10
    ;   Stack = 6
    ),
    maplist(plus(Stack), Thirds, Shape),            % changes count from the root of the stack of thirds
    Root is Stack - 4,
    changed_tones(minor, Root, Thirds, Changes, Changed),
    maplist(plus(Stack), Changed, Tones),
    degree_of(Member, Degree),
    lowest_tone(Tones, Degree, Bass).
romantext_sound(Minor, Scale, stack(Sharps, Degree, Case, Sign, Figures), Written, sound(Root, Triad, Tones, Bass)) :-
    romantext_triad(Case, Sign, Triad),
    romantext_root(Minor, Scale, Triad, Sharps, Degree, Root),
    (   selectchk(major_seventh, Written, Rest)
    ->  figured_tones(Scale, Root, Triad, 'M', Figures, Figured, Lowest),
        union(Figured, [5], Shape)
    ;   Rest = Written,
        figured_tones(Scale, Root, Triad, Sign, Figures, Shape, Lowest)
    ),
    (   memberchk(alter(-1, 9), Rest),              % in minor, the flat of V9[b9] is only a reminder
        memberchk(-5, Shape)
    ->  selectchk(alter(-1, 9), Rest, Changes)
    ;   Changes = Rest
    ),
    changed_tones(Scale, Root, Shape, Changes, Tones),
    figured_bass(Shape, Tones, Lowest, Bass).

%   A ninth chord with no root stands on its third.
figured_bass(Shape, Tones, Lowest, Bass) :-
    (   Lowest =:= 1,
        \+ step_tone(Tones, 1, _),
        step_tone(Shape, 9, _)
    ->  lowest_tone(Tones, 3, Bass)
    ;   lowest_tone(Tones, Lowest, Bass)
    ).

romantext_triad(Case, Sign, Triad) :-
    (   memberchk(Sign-Found, [o-diminished, 'ø'-diminished, (+)-augmented, '+M'-augmented, d-major])
    ->  Triad = Found
    ;   once(triad_notation(Triad, Case, '', _))
    ).

%   In minor, the sixth and seventh degrees are always `flat`, always `sharp`, or raised under a minor third by
%   `quality`. `cautionary` is like that, but takes the sharp of #vii or the flat of bVI as a reminder.
romantext_root(Sixth-Seventh, Scale, Triad, Sharps, Degree, Root) :-
    scale_step(Scale, 0, Degree, Natural),
    (   Scale == minor,
        memberchk(Degree-Rule, [6-Sixth, 7-Seventh]),
        raised_degree(Rule, Triad, Sharps)
    ->  Root is Natural + 7 * (Sharps + 1)
    ;   Root is Natural + 7 * Sharps
    ).

raised_degree(sharp, _, _).
raised_degree(quality, Triad, _) :-
    triad_notation(Triad, lower, _, _).
raised_degree(cautionary, Triad, Sharps) :-
    (   Sharps =:= 0
    ->  raised_degree(quality, Triad, Sharps)
    ;   Sharps < 0
    ).

%   figured_tones(+Scale, +Root, +Triad, +Sign, +Figures, -Tones, -Lowest): figures count from the bass, which is a
%   Lowest above the root. Those that show no inversion, as in V54, stand on the root.
figured_tones(Scale, Root, Triad, Sign, Figures, Tones, Lowest) :-
    pairs_values(Figures, Numbers),
    (   figured_stack(Numbers, Found, Members)
    ->  Lowest = Found,
        Steps = Members
    ;   append(Inversion, [9], Numbers),
        figured_stack(Inversion, Found, Members)
    ->  Lowest = Found,
        Steps = [2|Members]
    ;   Lowest = 1,
        findall(Step, ( member(Number, [1|Numbers]), Step is (Number - 1) mod 7 + 1 ), Steps)
    ),
    findall(Tone,
            ( member(Step, Steps),
              (   member(Sharps-Number, Figures),
                  Sharps \== 0,
                  ( Number =:= 9 -> Step =:= 2 ; Step =:= (Lowest + Number - 2) mod 7 + 1 )
              ->  altered_step(Scale, Root, Sign, Step, Sharps, Tone)
              ;   stack_step(Scale, Root, Triad, Sign, Step, Tone)
              )
            ),
            Tones).

figured_stack(Numbers, Lowest, Steps) :-
    member(Steps-Inversions,
           [ [1, 3, 5]-[1-[[], [3], [5], [5, 3]], 3-[[6], [6, 3]], 5-[[6, 4]]],
             [1, 3, 5, 7]-[ 1-[[7], [7, 3], [7, 5], [7, 5, 3]], 3-[[6, 5], [6, 5, 3]], 5-[[4, 3], [6, 4, 3]],
                            7-[[2], [4, 2], [6, 4, 2]] ],
             [1, 3, 5, 7, 2]-[ 1-[[9], [9, 7], [9, 7, 5, 3], [7, 5, 3, 2]], 3-[[7, 6, 5, 3]], 5-[[6, 5, 4, 3]],
                               7-[[6, 4, 3, 2]] ],
             [1, 3, 5, 7, 2, 4]-[1-[[11]]],
             [1, 3, 5, 7, 2, 4, 6]-[1-[[13]]],
             [1, 4, 5]-[1-[[4]]]
           ]),
    member(Lowest-Spellings, Inversions),
    memberchk(Numbers, Spellings).

stack_step(Scale, Root, Triad, Sign, Step, Tone) :-
    triad_notation(Triad, _, _, Shape),
    (   step_tone(Shape, Step, Member)
    ->  Tone = Member
    ;   Step =:= 7,
        memberchk(Sign-Seventh, [o-(-9), 'ø'-(-2), d-(-2), 'M'-5, '+M'-5])
    ->  Tone = Seventh
    ;   scale_step(Scale, Root, Step, Diatonic),
        (   Triad-Diatonic == minor-5
        ->  Tone = -2
        ;   Tone = Diatonic
        )
    ).

%   A flat seventh or ninth is a minor one, whatever the scale has.
altered_step(Scale, Root, Sign, Step, Sharps, Tone) :-
    (   Sharps == major
    ->  scale_step(major, 0, Step, Tone)
    ;   Sign \== o,
        memberchk(Sharps-Step-Minor, [-1-7-(-2), -1-2-(-5)])
    ->  Tone = Minor
    ;   scale_step(Scale, Root, Step, Plain),
        Tone is Plain + 7 * Sharps
    ).

%   Writing, with `quality` as the rule for minor

%   romantext_text(+Mode, +Label, -Text): a six-four on any degree is written as that of the key whose dominant it is.
romantext_text(Mode, label(Keys, Sound), Text) :-
    innermost_mode(Mode, Keys, Own),
    romantext_mode(Mode, Written),
    innermost_mode(Written, Keys, Scale),
    (   six_four_sound(Own, Sound)
    ->  Function = 'Cad64',
        six_four_keys(Sound, Keys, Targets)
    ;   Targets = Keys,
        romantext_function(Scale, Sound, Function)
    ),
    key_terms(Written, Targets, Terms),
    maplist(numeral_written(standard), Terms, Names),
    atomic_list_concat([Function|Names], /, Text).

six_four_keys(sound(Root, _, Tones, _), Keys, Targets) :-
    Tonic is Root - 1,
    (   Tonic =:= 0
    ->  Targets = Keys
    ;   memberchk(3, Tones)
    ->  append(Keys, [key(Tonic, major)], Targets)
    ;   append(Keys, [key(Tonic, minor)], Targets)
    ).

%   RomanText cannot put every added note in the bass, and such a chord is written on its root.
romantext_function(Scale, Sound, Text) :-
    Sound = sound(Root, Triad, Tones, _),
    (   ( inverted_sixth(Type, Inversion, Name), Chord = chord(-4, Type) ; Chord-Inversion-Name = chord(-5, major)-1-'N6' ),
        type_sound(Scale, Chord, Inversion, [], Sound)
    ->  Text = Name
    ;   romantext_spelling(Scale, Sound, Spelled)
    ->  Text = Spelled
    ;   lowest_tone(Tones, 1, Bass),
        romantext_spelling(Scale, sound(Root, Triad, Tones, Bass), Text)
    ).

romantext_spelling(Scale, sound(Root, Triad, Tones, Bass), Text) :-
    findall(Cost-[Shown, Sign, Numbers, Changes],
            ( triad_notation(Shown, _, Plain, _),
              (   member(Numbers, [[], [6], [6, 4]]),
                  Sign = Plain
              ;   member(Numbers, [[7], [6, 5], [4, 3], [4, 2]]),
                  ( Sign = Plain ; memberchk(Shown-Sign, [major-d, diminished-'ø']) )
              ;   Shown-Sign-Numbers = major-''-[9]
              ),
              findall(0-Number, member(Number, Numbers), Figures),
              figured_tones(Scale, Root, Shown, Sign, Figures, Shape, Lowest),
              figured_bass(Shape, Tones, Lowest, Bass),
              changes_between(Scale, Root, Shape, Tones, Changes),
              change_cost(Triad, Shown, Changes, Count),
              ( degree_of(Bass, Lowest) -> Cost = Count ; Cost is Count + 1 )
            ),
            Spellings),
    cheapest(Spellings, [Shown, Sign, Numbers, Changes]),
    plain_term(Scale, chord(Root, Shown), 0, numeral(Sharps, Degree, _, _)),
    triad_notation(Shown, Case, _, _),
    degree_text(Sharps, Degree, Case, Stem),
    once(phrase(numeral_changes(standard, Changes), Brackets)),
    append([[Stem, Sign], Numbers, Brackets], Parts),
    atomic_list_concat(Parts, Text).
