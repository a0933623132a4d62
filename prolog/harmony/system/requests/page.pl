:- module(pyharm_page_requests, [numeral_automaton/2, numeral_rows/2, key_rows/3, cadence_rows/2]).
/** <module> The theory as tables, by which the page reads and names chords with no Prolog

Semitones count from the tonic, and a bass from its root. tests/test_page_theory.py holds the page to the theory.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  numeral_automaton(+Theory, -Edges:list) is det.
%   An automaton that reads a numeral from its end, since the target of an applied chord says how to read the rest.
%   It starts in the state that has the mode's name, and accepts in `done`. An edge is
%   [From, Typed, Written, Semitones, Chord, To]. The first path counts: its Written parts make the standard text,
%   its Semitones add up to the root, and its one Chord that is a list is [Form, Bass]. On the edge of a change
%   in brackets, Chord is `scale` if its note depends on the key, and otherwise `chord`.
numeral_automaton(Theory, Edges) :-
    findall(Term-Spellings, ( part_term(Theory, Term), spellings(Theory, roman_numeral, Term, Spellings) ), Parts),
    findall(Edge, ( modes(Theory, Mode), mode_edge(Theory, Parts, Mode, Edge) ), Found),
    findall(To, member([_, _, _, _, _, signs(To)], Found), Signed),
    sort(Signed, Ends),
    findall(Edge, ( member(To, Ends), sign_edge(Theory, To, Edge) ), Signs),
    append(Found, Signs, Edges).

modes(Theory, Mode) :-
    findall(Found, Theory:mode(Found), All),
    list_to_set(All, Modes),
    member(Mode, Modes).

%   The numerals that have no accidental and no target.
part_term(Theory, Term) :-
    (   Theory:type_inversion(Type, Inversion),
        between(1, 7, Degree),
        Simple = numeral(0, Degree, Type, Inversion)
    ;   Theory:numeral_name(Name, _),
        Simple = named(Name)
    ),
    (   Term = Simple
    ;   once(( Theory:mode(Mode), Theory:term_chord(Mode, Simple, chord(_, major), 0) )),
        Term = cadential(Simple)
    ).

%   The standard spelling comes first.
spellings(Theory, Grammar, Term, Spellings) :-
    findall(Text,
            ( member(Dialect, [standard, typed]),
              call(Theory:Grammar, Dialect, Term, Chars, []),
              atom_chars(Text, Chars)
            ),
            All),
    list_to_set(All, Spellings).

mode_edge(Theory, _, Mode, [Mode, Name, Name, Root, Chord, done]) :-
    ( Theory:special_numeral(Mode, _, _, Name) ; Theory:numeral_alias(Name, _, _) ),
    once(Theory:read_numeral(Mode, Name, Term, _, _)),
    meaning(Theory, Mode, Term, Root, Chord).
mode_edge(_, _, Mode, [Mode, '', '', 0, null, plain(Mode)]).
mode_edge(Theory, _, Mode, [Mode, Typed, '', 0, null, six_four(Mode)]) :-
    Theory:six_four_sign(typed, Chars, []),
    atom_chars(Typed, Chars).
mode_edge(Theory, Parts, Mode, Edge) :-
    findall(part(Term, Spellings, Root, Chord),
            ( member(Term-Spellings, Parts), meaning(Theory, Mode, Term, Root, Chord) ),
            Meant),
    member(Dialect, [standard, typed]),
    (   member(From, [plain(Mode), changed(Mode)]),
        Edge = [From, '', '', 0, null, simple(Mode, Dialect)]
    ;   member(part(Term, [Written|Others], Root, Chord), Meant),
        ( Dialect == standard -> Typed = Written ; member(Typed, Others) ),
        part_edge(Theory, Parts, Mode-Dialect, Term, [Typed, Written, Root, Chord], Edge)
    ).
mode_edge(_, _, Mode, [From, '', '', 0, null, change(Mode)]) :-
    member(From, [plain(Mode), changed(Mode)]).
mode_edge(Theory, _, Mode, [change(Mode), Typed, Written, 0, Source, changed(Mode)]) :-
    between(1, 14, Number),
    (   Change-Source = no(Number)-chord
    ;   between(-2, 2, Sharps),
        member(Change-Source, [alter(Sharps, Number)-chord, add(Sharps, Number)-scale])
    ),
    spellings(Theory, numeral_changes, [Change], [Written|Others]),
    member(Typed, [Written|Others]).
mode_edge(_, _, Mode, [target(State), /, /, 0, null, State]) :-
    member(State, [plain(Mode), six_four(Mode)]).

%   Only a simple numeral may have changes.
part_edge(Theory, _, Mode-Dialect, Term, [Typed, Written, Root, Chord], [From, Typed, Written, Root, Chord, To]) :-
    ( Term = numeral(_, _, _, _) -> From = simple(Mode, Dialect) ; From = plain(Mode) ),
    signed(Theory, Term, Typed, done, To).
part_edge(Theory, Parts, Mode-_, Term, [Typed, _, _, _], [six_four(Mode), Typed, Written, Root, Chord, To]) :-
    memberchk(cadential(Term)-[Written|_], Parts),
    meaning(Theory, Mode, cadential(Term), Root, Chord),
    signed(Theory, Term, Typed, done, To).
part_edge(Theory, _, Mode-_, Term, [Typed, Written, Root, [Quality, 0]], [From, Typed, Written, Root, null, To]) :-
    Term \= cadential(_),
    once(Theory:mode(Quality)),
    member(From-Next, [plain(Mode)-plain(Quality), six_four(Mode)-six_four(Quality)]),
    signed(Theory, Term, Typed, target(Next), To).

%   Accidentals may stand before a degree, and not before a name.
signed(Theory, Term, Typed, Next, To) :-
    (   ( Term = numeral(_, Degree, _, _) ; Term = cadential(numeral(_, Degree, _, _)) ),
        atom_chars(Typed, Chars),
        Theory:roman_degree(Degree, _, Chars, _)
    ->  To = signs(Next)
    ;   To = Next
    ).

sign_edge(_, To, [signs(To), '', '', 0, null, To]).
sign_edge(Theory, To, Edge) :-
    member(Sharps, [-1, 1]),
    Theory:accidentals(Sharps, Written),
    (   Theory:numeral_accidentals(typed, Sharps, Chars, []),
        atom_chars(Typed, Chars),
        member(From, [signs(To), run(Sharps, To)]),
        Edge = [From, Typed, Written, Sharps, null, run(Sharps, To)]
    ;   Edge = [run(Sharps, To), '', '', 0, null, To]
    ).

meaning(Theory, Mode, Term, Semitones, [Form, Bass]) :-
    Theory:term_chord(Mode, Term, chord(Root, Type), Inversion),
    Theory:term_form(Term, Type, Form),
    Theory:pitch_semitone(Root, Semitones),
    once(Theory:inversion(chord(0, Type), Inversion, [Lowest|_])),
    Theory:pitch_semitone(Lowest, Bass).

%!  numeral_rows(+Theory, -Rows:list) is det.
%   Each is [Mode, Root, Form, Bass, Next, Numeral]. Next is null, or a next root that changes the numeral.
numeral_rows(Theory, Rows) :-
    findall([Mode, Root, Form, Bass, Next, Numeral],
            ( modes(Theory, Mode),
              Theory:chord_form(Form, Type),
              between(0, 11, Root),
              Theory:spell_chord(Mode, Root, Type, Chord),
              form_bass(Theory, Form, Type, Bass),
              heard_numeral(Theory, Mode, Root, Form, Bass, null, Usual),
              (   Next-Numeral = null-Usual
              ;   Theory:applied_chord(Mode, Chord, _, chord(Goal, _)),
                  Theory:pitch_semitone(Goal, Next),
                  heard_numeral(Theory, Mode, Root, Form, Bass, Next, Numeral),
                  Numeral \== Usual
              )
            ),
            Rows).

form_bass(Theory, Form, Type, Bass) :-
    (   Form == Type
    ->  Theory:type_shape(Type, Shape),
        member(Tone, Shape),
        Theory:pitch_semitone(Tone, Bass)
    ;   Bass = 0
    ).

heard_numeral(Theory, Mode, Root, Form, Bass, Next, Numeral) :-
    once(Theory:heard_term(Mode, Root, Form, Bass, Next, Term)),
    Theory:numeral_written(standard, Term, Numeral).

%!  key_rows(+Theory, +Others:list(atom), -Rows:list) is det.
%   For every key, and those that Others name, [Name, Tonic above C, Mode, Neighbours].
%   A neighbour is [Mode, Names], with the name of the key on each of the twelve semitones.
key_rows(Theory, Others, Rows) :-
    findall(Key, ( Theory:key(Key) ; member(Text, Others), Theory:text_key(Text, Key) ), All),
    list_to_set(All, Keys),
    findall(Mode, Theory:tonic_mode(_, Mode), Modes),
    maplist(key_row(Theory, Modes), Keys, Rows).

key_row(Theory, Modes, key(Tonic, Mode), [Name, Semitone, Mode, Neighbours]) :-
    Theory:key_text(key(Tonic, Mode), Name),
    Theory:pitch_semitone(Tonic, Semitone),
    findall([Other, Names],
            ( member(Other, Modes),
              findall(Text,
                      ( between(0, 11, Above),
                        once(Theory:spell_local_key(key(Tonic, Mode), Above, Other, Key)),
                        Theory:key_text(Key, Text)
                      ),
                      Names)
            ),
            Neighbours).

%!  cadence_rows(+Theory, -Rows:list) is det.
%   Each is [Name, Words, Closes]. Words are null if it has none. A close is [Mode, Root, Quality, Tonic, Closing]:
%   on that chord of that mode, the cadence closes in another key, whose mode is Closing.
cadence_rows(Theory, Rows) :-
    findall([Name, Words, Closes],
            ( Theory:cadence_name(Name),
              ( Theory:cadence_full_name(Name, Words) -> true ; Words = null ),
              findall(Close, other_close(Theory, Name, Close), Closes)
            ),
            Rows).

other_close(Theory, Name, [Mode, Root, Quality, Tonic, Closing]) :-
    modes(Theory, Mode),
    Theory:tonic_mode(Quality, _),
    between(0, 11, Root),
    Theory:spell_chord(Mode, Root, Quality, Chord),
    once(Theory:cadence_key(Name, key(0, Mode), Chord, key(Pitch, Closing))),
    Pitch-Closing \== 0-Mode,
    Theory:pitch_semitone(Pitch, Tonic).
