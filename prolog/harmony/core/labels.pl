/*  Chords as other people label them.

    Each notation is read to the notes that it means, and those are then named, so a label is never taken for a chord
    that it only resembles. A label is `label(Keys, sound(Root, Triad, Tones, Bass))`:

    - Keys are those that it is applied to, the outermost first. Each tonic counts from the one before.
    - Root counts from the last of those tonics. Triad is the quality that the label shows.
    - The set Tones, and Bass, count from Root.

    Notes that make no chord of the theory are named as the nearest, with changes: V7[no5], I[no3][add4], i42[#7].
*/
:- export(( label_numeral/4 )).

%!  label_numeral(+Notation, +Mode:atom, +Label:text, -Numeral:atom) is semidet.
%   Numeral is pyharm's name for Label in Mode, as 'viio7' is for DCML's '#viio7' in minor. Notation is `typed`,
%   `dcml`, `romantext`, or `romantext(Sixth, Seventh)` with the values of the tags Sixth Minor and Seventh Minor.
%   `informal` is for cells and scores that may not be RomanText. It is like `romantext` but refuses 'Vb', which is a
%   minor chord there and a first inversion in many textbooks.
label_numeral(Notation, Mode, Label, Numeral) :-
    atom_chars(Label, Chars),
    mode(Mode),
    once(notation_label(Notation, Mode, Chars, Read)),
    label_term(Mode, Read, Term),
    numeral_written(standard, Term, Numeral).

notation_label(typed, Mode, Chars, Label) :-
    atom_chars(Text, Chars),
    numeral_label(Mode, Text, Label).
notation_label(dcml, Mode, Chars, Label) :-
    phrase(dcml_label(Mode, Label), Chars).
notation_label(romantext, Mode, Chars, Label) :-
    notation_label(romantext(cautionary, cautionary), Mode, Chars, Label).
notation_label(informal, Mode, Chars, Label) :-
    \+ last(Chars, b),
    notation_label(romantext, Mode, Chars, Label).
notation_label(romantext(Sixth, Seventh), Mode, Chars, Label) :-
    phrase(romantext_label(Sixth-Seventh, Mode, Label), Chars).

%   numeral_label(+Mode, +Numeral, -Label): the notes of one of pyharm's own numerals.
numeral_label(Mode, Numeral, Label) :-
    read_numeral(Mode, Numeral, Term, _, _),
    term_label(Mode, Term, Label).

term_label(Mode, Term, label(Keys, Sound)) :-
    (   Term = applied(Function, Target)
    ->  target_keys(Mode, Target, Keys)
    ;   Function-Keys = Term-[]
    ),
    innermost_mode(Mode, Keys, Scale),
    term_chord(Scale, Function, chord(Root, Type), Inversion),
    (   Function = changed(_, Changes)
    ->  true
    ;   Function = cadential(_)
    ->  six_four_changes(Changes)
    ;   Changes = []
    ),
    type_sound(Scale, chord(Root, Type), Inversion, Changes, Sound).

target_keys(Mode, Target, Keys) :-
    (   Target = applied(Inner, Outer)
    ->  target_keys(Mode, Outer, Before)
    ;   Inner-Before = Target-[]
    ),
    innermost_mode(Mode, Before, Scale),
    term_chord(Scale, Inner, chord(Tonic, Quality), _),
    append(Before, [key(Tonic, Quality)], Keys).

innermost_mode(Mode, Keys, Scale) :-
    last([key(0, Mode)|Keys], key(_, Scale)).

applied_tonic(Keys, Tonic) :-
    findall(Above, member(key(Above, _), Keys), Steps),
    sum_list(Steps, Tonic).

six_four_changes([no(3), no(5), add(0, 4), add(0, 6)]).

six_four_sound(Scale, Sound) :-
    Sound = sound(Root, _, _, _),
    six_four_changes(Changes),
    type_sound(Scale, chord(Root, major), 0, Changes, Sound).

%   Where the member in the bass is left out, a note that is added beside it stands there.
type_sound(Scale, chord(Root, Type), Inversion, Changes, sound(Root, Triad, Tones, Bass)) :-
    type_shape(Type, Shape),
    chord_quality(Type, Triad),
    changed_tones(Scale, Root, Shape, Changes, Tones),
    nth0(Inversion, Shape, Member),
    degree_of(Member, Degree),
    (   memberchk(Member, Tones),
        \+ memberchk(no(Degree), Changes)
    ->  Bass = Member
    ;   member(Step, [0, 1, -1]),
        step_tone(Tones, Degree + Step, Near),
        \+ memberchk(Near, Shape)
    ->  Bass = Near
    ;   lowest_tone(Tones, Degree, Bass)
    ).

%   step_tone(+Tones, +Number, -Tone): the first of Tones that is a Number above the root, in any octave.
step_tone(Tones, Number, Tone) :-
    Degree is (Number - 1) mod 7 + 1,
    once(( member(Found, Tones), degree_of(Found, Degree) )),
    Tone = Found.

lowest_tone(Tones, From, Tone) :-
    once(( between(0, 6, Step), step_tone(Tones, From + Step, Found) )),
    Tone = Found.

%   scale_step(+Mode, +Root, +Number, -Tone): the note of the scale that is a Number above Root, counted from Root.
scale_step(Mode, Root, Number, Tone) :-
    findall(Above, ( mode_tone(Mode, Pitch), Above is Pitch - Root ), Scale),
    step_tone(Scale, Number, Tone).

%   An added note comes from the scale, and an altered one from the chord.
changed_tones(Scale, Root, Shape, Changes, Tones) :-
    foldl(changed_tone(Scale, Root), Changes, Shape, Changed),
    sort(Changed, Tones).

changed_tone(Scale, Root, Change, Before, After) :-
    (   Change = add(Sharps, Number)
    ->  scale_step(Scale, Root, Number, Plain),
        Tone is Plain + 7 * Sharps,
        append(Before, [Tone], After)
    ;   Change = no(Number),
        step_tone(Before, Number, Tone)
    ->  subtract(Before, [Tone], After)
    ;   Change = alter(Sharps, Number),
        step_tone(Before, Number, Plain)
    ->  Tone is Plain + 7 * Sharps,
        selectchk(Plain, Before, Tone, After)
    ;   After = Before
    ).

%   changes_between(+Scale, +Root, +Shape, +Tones, -Changes): the reverse. A second beside the third is a ninth.
changes_between(Scale, Root, Shape, Tones, Changes) :-
    subtract(Shape, Tones, Missing),
    subtract(Tones, Shape, Extra),
    foldl(missing_change, Missing, Lost, Extra, Added),
    (   ( memberchk(no(1), Lost) ; memberchk(no(3), Lost) )
    ->  Second = 2
    ;   Second = 9
    ),
    findall(Number-add(Sharps, Number),
            ( member(Tone, Added),
              ( degree_of(Tone, 1) -> Number = 8 ; tone_number(Tone, Second, Number) ),
              scale_step(Scale, Root, Number, Plain),
              Sharps is (Tone - Plain) // 7
            ),
            Numbered),
    keysort(Numbered, Rising),
    pairs_values(Rising, Gained),
    msort(Lost, Ordered),
    append(Ordered, Gained, Changes).

missing_change(Member, Change, Extra, Left) :-
    tone_number(Member, 9, Number),
    (   step_tone(Extra, Number, Tone)
    ->  Sharps is (Tone - Member) // 7,
        Change = alter(Sharps, Number),
        selectchk(Tone, Extra, Left)
    ;   Change-Left = no(Number)-Extra
    ).

tone_number(Tone, Second, Number) :-
    degree_of(Tone, Degree),
    (   Degree =:= 2
    ->  Number = Second
    ;   Number = Degree
    ).

%   A name keeps the triad if it can, and then has the fewest changes. To alter a note is the least of them.
change_cost(Triad, Shown, Changes, Cost) :-
    findall(Each, ( member(Change, Changes), ( Change = alter(_, _) -> Each = 2 ; Each = 3 ) ), Costs),
    sum_list(Costs, Sum),
    (   Triad == Shown
    ->  Cost = Sum
    ;   Cost is Sum + 100
    ).

cheapest(Pairs, Value) :-
    keysort(Pairs, [_-Value|_]).

%   label_term(+Mode, +Label, -Term): the numeral for some notes.
label_term(Mode, label(Keys, Sound), Term) :-
    innermost_mode(Mode, Keys, Scale),
    sound_term(Scale, Keys, Sound, Function),
    key_terms(Mode, Keys, Targets),
    reverse([Function|Targets], [Outermost|Inner]),
    foldl(applied_term, Inner, Outermost, Term).

applied_term(Function, Target, applied(Function, Target)).

%   The innermost first, as they are written.
key_terms(Mode, Keys, Terms) :-
    foldl(key_term, Keys, Outermost, Mode, _),
    reverse(Outermost, Terms).

key_term(key(Tonic, Mode), Term, Outer, Mode) :-
    plain_term(Outer, chord(Tonic, Mode), 0, Term).

sound_term(Scale, Keys, Sound, Term) :-
    Sound = sound(Root, Triad, Tones, Bass),
    (   type_shape(Type, Shape),
        sort(Shape, Tones),
        nth0(Inversion, Shape, Bass)
    ->  (   special_numeral(Scale, chord(Root, Type), Inversion, Name),
            name_term(Name, named(Name))
        ->  Term = named(Name)
        ;   Keys == [],
            applied_sixth(Scale, chord(Root, Type), Inversion, Applied)
        ->  Term = Applied
        ;   plain_term(Scale, chord(Root, Type), Inversion, Term)
        )
    ;   six_four_sound(Scale, Sound)
    ->  plain_term(Scale, chord(Root, major), 0, Dominant),
        Term = cadential(Dominant)
    ;   findall(Cost-changed(Near, Changes),
                ( stacked_type(Type, Shape),
                  changes_between(Scale, Root, Shape, Tones, Needed),
                  \+ ( Shape = [_, _, _, _, _], member(Lacking, [1, 7]), memberchk(no(Lacking), Needed) ),
                  ( Changes = Needed ; root_above_bass(Scale, Root, Tones, Needed, Changes) ),
                  type_sound(Scale, chord(Root, Type), Inversion, Changes, sound(_, Shown, Tones, Bass)),
                  plain_term(Scale, chord(Root, Type), Inversion, Near),
                  nth0(Inversion, Shape, Member),
                  change_cost(Triad, Shown, Changes, Count),
                  ( Member =:= Bass -> Cost = Count ; Cost is Count + 1 )
                ),
                Names),
        cheapest(Names, Term)
    ).

%   A second is put in the bass by leaving the root out and adding it again.
root_above_bass(Scale, Root, Tones, Needed, [no(1)|Changes]) :-
    memberchk(0, Tones),
    \+ memberchk(add(_, 8), Needed),
    scale_step(Scale, Root, 1, Plain),
    Sharps is -Plain // 7,
    append(Needed, [add(Sharps, 8)], Changes).

stacked_type(Type, Shape) :-
    type_shape(Type, Shape),
    maplist(degree_of, Shape, [1, 3, 5|Higher]),
    memberchk(Higher, [[], [7], [7, 2]]).

%   The triads that every notation can show: the case of the numeral, the sign after it, and the notes.
triad_notation(major,      upper, '', [0, 4, 1]).
triad_notation(minor,      lower, '', [0, -3, 1]).
triad_notation(diminished, lower, o,  [0, -3, -6]).
triad_notation(augmented,  upper, +,  [0, 4, 8]).

%   sixth_sound(+Letters, +Figures, -Sound): an augmented sixth. With a lone 6 or no figures, it is on its usual bass.
sixth_sound(Letters, Figures, Sound) :-
    atom_concat(Letters, Figures, Name),
    (   inverted_sixth(Type, Inversion, Name)
    ->  true
    ;   Figures == '2'
    ->  atom_concat(Letters, '42', Full),
        inverted_sixth(Type, Inversion, Full)
    ;   memberchk(Figures, ['', '6']),
        once(( augmented_sixth(Type, Usual), sub_atom(Usual, 0, _, _, Letters) )),
        Inversion = 0
    ),
    type_sound(minor, chord(-4, Type), Inversion, [], Sound).

%   symbol_label(+Mode, +Degree, +Sharps, +Kind, +Changes, +Inversion, -Label): MusicXML's <numeral>, which has a
%   chord symbol's Kind and Changes. Its Mode may be one of three kinds of minor.
symbol_label(Mode, Degree, Sharps, Kind, Changes, Inversion, label([], Sound)) :-
    (   memberchk(Kind-Chord, [ 'Neapolitan'-chord(-5, major), 'Italian'-chord(-4, italian_sixth),
                                'French'-chord(-4, french_sixth), 'German'-chord(-4, german_sixth) ])
    ->  once(type_sound(minor, Chord, Inversion, [], Sound))
    ;   (   memberchk(Mode-Degree, ['harmonic minor'-7, 'melodic minor'-6, 'melodic minor'-7])
        ->  Scale = major
        ;   sub_atom(Mode, _, _, 0, minor)
        ->  Scale = minor
        ;   Scale = Mode
        ),
        scale_step(Scale, 0, Degree, Natural),
        Root is Natural + 7 * Sharps,
        symbol_intervals(Kind, Changes, Intervals),
        maplist(compound_interval, Intervals, Above),
        nth0(Inversion, [0|Above], Bass),
        sort([0|Above], Tones),
        once(( triad_notation(Triad, _, _, Shape), subset(Shape, Tones) ; Triad = major )),
        Sound = sound(Root, Triad, Tones, Bass)
    ).
