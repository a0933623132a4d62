/*  A student's own numerals, figures and chord symbols, against the notes.

    Each is read to a claim(Root, Tones, Bass), and is right if any of its readings is. The notes are
    sung(Voices, Later). For each voice from the bass up, Voices lists its tone and any that it only decorates;
    but a suspension over the bass comes after its resolution.
    Later has all those, and every tone that sounds while the label holds or, between beats, just before.
*/
:- export(( student_numeral/4, student_figures/4 )).

%!  student_numeral(+Mode:atom, +Case:atom, +Text:text, -Claim) is nondet.
%   Some textbook reads Text as Claim, whose tones count from the tonic. Case is `capitals` if the student writes no
%   small numerals, so that the scale gives each chord its quality, and otherwise `mixed`.
student_numeral(Mode, Case, Text, claim(Root, Tones, Bass)) :-
    atom_chars(Text, Typed),
    distinct(Root-Tones-Bass,
             ( textbook_spelling(Typed, Respelled),
               scale_quality(Case, Respelled, Chars),
               member(Notation, [typed, romantext]),
               once(notation_label(Notation, Mode, Chars, label(Keys, sound(Degree, _, Above, Lowest)))),
               applied_tonic(Keys, Tonic),
               Root is Tonic + Degree,
               maplist(plus(Root), Above, Tones),
               Bass is Root + Lowest,
               ( Chars == Respelled -> true ; in_scale(Mode, Keys, Tones) )
             )).

in_scale(Mode, Keys, Tones) :-
    innermost_mode(Mode, Keys, Scale),
    applied_tonic(Keys, Tonic),
    forall(member(Tone, Tones), ( Above is Tone - Tonic, key_tone(Scale, Above) )).

%   textbook_spelling(+Typed, -Chars): the same numeral in pyharm's signs.
textbook_spelling(Chars, Chars).
textbook_spelling(Typed, Chars) :-
    member(Written-Meant, ['Gr'-'Ger', 'Gn'-'Ger', 'Neap'-'N', 'Δ'-'M', oD7-o7, 'D7'-o7, m7-'7',
                            i0-'iø', ih-'iø']),
    maplist(atom_chars, [Written, Meant], [Old, New]),
    append([Before, Old, After], Typed),
    append([Before, New, After], Chars).
textbook_spelling(Typed, Chars) :-
    append(Chord, Target, Typed),
    once(( Target = [] ; Target = [/, Next|_], memberchk(Next, ['I', 'V', i, v, b, 'N']) )),
    append(Stem, Ending, Chord),
    Stem \== [],
    atom_chars(Written, Ending),
    textbook_ending(Stem, Written, Meant),
    atom_chars(Meant, Figures),
    append([Stem, Figures, Target], Chars).

textbook_ending(_, Written, Meant) :-
    member(Written-Meant, [ a-'', b-'6', c-'64', '7a'-'7', '7b'-'65', '7c'-'43', '7d'-'42', '53'-'', '5/3'-'',
                            '63'-'6', '6/3'-'6', sus4-'54', sus-'54', dim-o, dim6-o6, dim7-o7, aug-(+),
                            '#'-'', n-'', n3-'', '7#'-'7', '7/#'-'7', '7n'-'7', '7/n'-'7', add6-'[add6]' ]).
textbook_ending(['V'], Written, '(64)') :-
    memberchk(Written, ['64', '6/4']).
textbook_ending(Stem, Written, Meant) :-                        % V4-3, V8-7 and V64-53 name a chord and its lines
    \+ ( last(Stem, Last), char_type(Last, digit) ),
    atomic_list_concat([First|Others], -, Written),
    last(Others, Final),
    sub_atom(First, 0, 1, _, Digit),
    char_type(Digit, digit),
    ( memberchk(Final, ['3', '#3', '#', '8', '5', '53', '5/3']) -> Meant = '' ; Meant = Final ).

%   Many books leave out the signs for diminished and augmented, and some write every numeral in capitals.
scale_quality(_, Chars, Chars).
scale_quality(Case, Typed, Chars) :-
    append([Accidentals, Letters, Rest], Typed),
    subset(Accidentals, ['#', b]),
    phrase(roman_degree(Degree, Written), Letters),
    \+ ( Rest = [Next|_], memberchk(Next, ['I', 'V', i, v]) ),
    ( Shown = Written ; Case-Written-Shown = capitals-upper-lower ),
    phrase(roman_degree(Degree, Shown), Plain),
    member(Shown-Sign, [lower-[], lower-[o], lower-['ø'], upper-[+]]),
    Sign-Degree \= [+]-5,
    (   Case == capitals,
        append(Figures, [/|Target], Rest),
        maplist(downcase_atom, Target, Small),
        append(Figures, [/|Small], Ending)
    ;   Ending = Rest
    ),
    append([Accidentals, Plain, Sign, Ending], Chars).
scale_quality(capitals, Typed, Chars) :-                        % V/II
    append(Function, [/|Target], Typed),
    maplist(downcase_atom, Target, Small),
    append(Function, [/|Small], Chars).

%!  student_figures(+Sharps:integer, +Bass:integer, +Figures:list, -Claim) is nondet.
%   Figures over Bass, under a signature of Sharps, may mean Claim. Each is Number-Sign, with the sign '', '#', b, n
%   or a stroke. Tones count from C, and the claim's root is figures(Written), with the tones that are written out.
student_figures(Sharps, Bass, Figures, claim(figures(Written), [Bass|Tones], Bass)) :-
    maplist(student_figure(Sharps, Bass), Figures, Written),
    pairs_keys(Figures, Numbers),
    sort(0, @>, Numbers, Falling),
    once(understood_figures(Falling, Understood)),
    findall(Tone,
            ( member(Number, Understood), \+ memberchk(Number, Numbers), student_figure(Sharps, Bass, Number-'', Tone) ),
            Unwritten),
    append(Written, Unwritten, Tones).

%   A figure may mean what it is realised as. Also, older books write # or b for any note that is raised or lowered,
%   and a stroke through a 5 diminishes it.
student_figure(Sharps, Bass, Figure, Tone) :-
    distinct(Tone, ( once(figure_tone(Sharps, Bass, Figure, Tone)) ; older_figure(Sharps, Bass, Figure, Tone) )).

older_figure(Sharps, Bass, Number-Sign, Tone) :-
    Lowest is Sharps - 1,
    Highest is Sharps + 5,
    once(( between(Lowest, Highest, Plain), Above is Plain - Bass, degree_of(Above, Degree),
           Degree =:= (Number - 1) mod 7 + 1 )),
    Natural is (Plain + 1) mod 7 - 1,
    Flat is Plain - 7,
    (   member(Sign-From-By, [ ''-Plain-0, n-Natural-0, '#'-Natural-7, '#'-Plain-7, b-Natural-(-7), b-Plain-(-7),
                               '##'-Natural-14, x-Natural-14, bb-Natural-(-14) ]),
        Tone is From + By
    ;   memberchk(Sign, [+, /, \, '|']),
        ( Tone is Plain + 7 ; memberchk(Number, [5, 7]), member(Tone, [Plain, Flat]), Tone < Bass - 5 )
    ).

%!  label_fault(?Rule:atom, +Kind:atom, +Claims:list, +Sung) is nondet.
%   A label of this Kind, which is `numeral`, `figures` or `symbol`, breaks Rule. Claims are its readings.
:- hook(label_fault/4).
label_fault(unreadable_label, _, [], _).
label_fault(Rule, Kind, [Claim|Claims], Sung) :-
    \+ ( member(Each, [Claim|Claims]), claimed_chord(Each, Sung), claimed_bass(Each, Sung) ),
    (   Kind == numeral,
        member(Each, [Claim|Claims]),
        claimed_chord(Each, Sung)
    ->  Rule = wrong_inversion
    ;   memberchk(Kind-Rule, [numeral-wrong_numeral, figures-wrong_figures, symbol-wrong_chord_symbol])
    ).

%   Every voice sings or decorates one of its tones, and half of them sing one. A missing third or fifth is a fault
%   of the notes and not of their name, and an eleventh or thirteenth needs no lower extension.
claimed_chord(claim(Root, Tones, _), sung(Voices, Later)) :-
    forall(member(Voice, Voices), \+ intersection(Voice, Tones, [])),
    findall(Tone, ( member([Tone|_], Voices), memberchk(Tone, Tones) ), Plain),
    length(Plain, Count),
    length(Voices, All),
    2 * Count >= All,
    (   Root = figures(Needed)
    ->  true
    ;   length(Tones, Size),
        once(( member(Least-Spare, [7-[2, 3, 4, 5], 6-[2, 3, 5], 0-[3, 5]]), Size >= Least )),
        findall(Tone, ( member(Tone, Tones), degree_of(Tone - Root, Degree), \+ memberchk(Degree, Spare) ), Needed)
    ),
    subset(Needed, Later).

claimed_bass(claim(_, _, Bass), sung([Lowest|_], _)) :-
    ( Bass == any -> true ; memberchk(Bass, Lowest) ).
