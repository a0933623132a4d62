/*  Searching a corpus.

    A pattern is the body of a grammar rule over the chords of a piece, in which a chord that
    lasts several beats comes once, and one between beats counts like any other. Join patterns
    with `,` and `;`, put goals in braces, and name your own with `-->`.
*/
:- export(( search/4, search/5, print_finds/2, tally/3, chord//1, numeral//1, cadence//1, cadence//2, modulation//1,
            any//0, gap//0, in_key//1, at//2, composer//1 )).
:- meta_predicate search(//, ?, ?, ?), search(//, ?, ?, ?, ?), tally(?, //, -).

%!  search(:Pattern, ?Piece:atom, ?Bar:integer, ?Beat:number) is nondet.
%   Pattern matches the chords of Piece from the one that starts at this Bar and Beat.
search(Module:Pattern, Piece, Bar, Beat) :-
    given_pattern(Module, Pattern),
    given_piece(Piece),
    term_variables(Pattern, Variables),
    dcg_translate_rule((match --> Pattern), (match(Chords, _) :- Match)),
    findall(found(Piece, Bar, Beat, Variables),
            ( piece(Piece, _, _),
              piece_chords(Piece, All),
              Chords = [heard(Bar, Beat, _, _, _, _, _)|_],
              append(_, Chords, All),
              findall(Variables, Module:Match, Matches),
              Matches \== [],
              distinct(Variables, member(Variables, Matches))
            ),
            Found),
    member(found(Piece, Bar, Beat, Variables), Found).

%!  search(:Pattern, ?Piece:atom, ?Bar:integer, ?Beat:number, ?Find) is nondet.
%   As search/4. Find is find(Onset, Offset, Notes), in ticks. Notes has Number-Role for each note that
%   makes it, where Number is as in event/4, and Role is such as bass(4). A saved analysis has none.
search(Module:Pattern, Piece, Bar, Beat, find(Onset, Offset, Notes)) :-
    search(Module:Pattern, Piece, Bar, Beat),
    piece_chords(Piece, All),
    Chords = [heard(Bar, Beat, _, _, _, _, _)|_],
    once(( append(_, Chords, All), phrase(Module:Pattern, Chords, Rest) )),
    once(piece_chord(Piece, Bar, Beat, _, _, [onset(Onset)|_])),
    (   Rest = [heard(NextBar, NextBeat, _, _, _, _, _)|_]
    ->  once(piece_chord(Piece, NextBar, NextBeat, _, _, [onset(Offset)|_]))
    ;   findall(End, ( segment(Piece, _, _, _, _, [onset(Start), duration(Ticks)|_]), End is Start + Ticks ), Ends),
        max_list([Onset|Ends], Offset)
    ),
    findall(Number-chord, ( event(Piece:Number, _, Start, _), Start >= Onset, Start < Offset ), Notes).

%!  print_finds(+Piece:atom, +Bar:integer) is det.
%   Explain each schema and cadence in this Bar by the notes that make it.
print_finds(Piece, Bar) :-
    forall(search(cadence(Name), Piece, Bar, Beat), format('~w at bar ~w, beat ~w.~n', [Name, Bar, Beat])).

%   A list would be taken for the chords themselves, and never match.
given_pattern(Module, Pattern) :-
    (   nonvar(Pattern),
        memberchk(Pattern-Parts, [(A, B)-[A, B], (A ; B)-[A, B], '|'(A, B)-[A, B], (A -> B)-[A, B], (\+ A)-[A],
                                  {_}-[], []-[], (!)-[], (_:_)-[]])
    ->  maplist(given_pattern(Module), Parts)
    ;   callable(Pattern),
        \+ is_list(Pattern),
        functor(Pattern, Name, Count),
        Arity is Count + 2,
        functor(Head, Name, Arity),
        predicate_property(Module:Head, visible)
    ->  true
    ;   throw(pyharm(not_a_pattern(Pattern)))
    ).

given_piece(Piece) :-
    (   \+ piece(_, _, _)
    ->  throw(pyharm(no_corpus))
    ;   \+ piece(Piece, _, _)
    ->  throw(pyharm(no_piece(Piece)))
    ;   true
    ).

%!  tally(?Template, :Pattern, -Counts:list(pair)) is det.
%   Counts has Value-Count for each value that Template takes where Pattern matches, the commonest first.
tally(Template, Pattern, Counts) :-
    findall(Template, search(Pattern, _, _, _), Values),
    msort(Values, Sorted),
    clumped(Sorted, Pairs),
    sort(2, @>=, Pairs, Counts).

%   Each chord is heard(Bar, Beat, Key, Numeral, Cadence, Move, Piece). Cadence is `none` or the one that
%   arrives. Move is `none`, or `new_key` on the first chord of a new key.
piece_chords(Piece, Chords) :-
    findall(heard(Bar, Beat, Key, Numeral, Cadence, _, Piece),
            ( piece_chord(Piece, Bar, Beat, Key, Numeral, Properties),
              (   memberchk(cadence(Cadence), Properties)
              ->  true
              ;   Cadence = none
              )
            ),
            Beats),
    chord_changes(Beats, _, none, Chords).

%   A piece that a user asserts may have only beats.
piece_chord(Piece, Bar, Beat, Key, Numeral, Properties) :-
    (   segment(Piece, _, _, _, _, _)
    ->  segment(Piece, Bar, Beat, Key, Numeral, Properties)
    ;   beat(Piece, Bar, Beat, Key, Numeral, Properties)
    ).

chord_changes([], _, _, []).
chord_changes([Heard|Beats], LastKey, LastNumeral, Chords) :-
    Heard = heard(_, _, Key, Numeral, Cadence, Move, _),
    (   Key = LastKey
    ->  Move = none
    ;   Move = new_key
    ),
    (   Move-Cadence-Numeral == none-none-LastNumeral
    ->  Chords = Rest
    ;   Chords = [Heard|Rest]
    ),
    chord_changes(Beats, Key, Numeral, Rest).

%!  chord(?Numeral:atom)// is semidet.
%   A chord that is at least Numeral: 'V' also matches V6, V7 and V(64), and 'V7' also V65.
%   Left open, Numeral is the chord's triad in root position.
chord(Numeral) -->
    [heard(_, _, key(_, Mode), Heard, _, _, _)],
    (   { var(Numeral) }
    ->  { numeral_triad(Mode, Heard, Numeral) }
    ;   { numeral_match(Mode, Numeral, Heard, Match), Match \== none }
    ).

%!  numeral(?Numeral:atom)// is semidet.
%   A chord that is exactly Numeral, in whichever way that is typed.
numeral(Numeral) -->
    [heard(_, _, key(_, Mode), Heard, _, _, _)],
    (   { Numeral = Heard }
    ->  []
    ;   { numeral_match(Mode, Numeral, Heard, Match), Match == exact }
    ).

%   numeral_match(+Mode, +Wanted, +Heard, -Match): Match is `exact`, `loose` or `none`.
remembered(numeral_match/4).
numeral_match(Mode, Wanted, Heard, Match) :-
    (   unconverted_text(Wanted)
    ->  true
    ;   given_numeral(Wanted)
    ),
    (   Wanted == Heard
    ->  Match = exact
    ;   read_numeral(Mode, Wanted, Term, _, _),
        read_numeral(Mode, Heard, Term, _, _)
    ->  Match = exact
    ;   read_numeral(Mode, Wanted, Term, chord(Root, Type), Inversion),
        read_numeral(Mode, Heard, HeardTerm, chord(Root, HeardType), HeardInversion),
        \+ dominant_six_four(Term),
        numeral_triad(Mode, Wanted, Triad),
        numeral_triad(Mode, Heard, Triad),
        ( HeardType == Type ; chord_quality(HeardType, Type) ),
        memberchk(Inversion, [0, HeardInversion])
    ->  (   Type-Inversion == HeardType-HeardInversion,
            \+ dominant_six_four(HeardTerm)
        ->  Match = exact
        ;   Match = loose
        )
    ;   Match = none
    ).

%!  cadence(?Cadence:atom)// is semidet.
%   The chord on which Cadence arrives, such as 'PAC' or 'DC'.
cadence(Cadence) -->
    [heard(_, _, _, _, Heard, _, _)],
    (   { Heard \== none, Cadence = Heard }
    ->  []
    ;   { atom(Cadence), given_cadence(Cadence, _), fail }
    ).

%!  cadence(?Cadence:atom, ?Numeral:atom)// is semidet.
%   As cadence//1. It closes in the key whose tonic chord is Numeral in the key of the piece.
cadence(Cadence, Numeral) -->
    next_chord(heard(_, _, Key, Arrival, _, _, Piece)),
    cadence(Cadence),
    { given_key(Key, Local),
      arrival_key(Cadence, Local, Arrival, Closed),
      piece_key_numeral(Piece, Closed, Numeral)
    }.

%   The pieces may have been analysed by a theory with more cadences than this one.
remembered(given_cadence/2).
given_cadence(Cadence, Cadence) :-
    (   beat(_, _, _, _, _, Properties),
        memberchk(cadence(Cadence), Properties)
    ->  true
    ;   given_choice(cadence, Cadence, cadence_name)
    ).

%!  modulation(?Numeral:atom)// is semidet.
%   The first chord in a new key, whose tonic chord is Numeral in the key of the piece.
%   A return to the home key is one too.
modulation(Numeral) -->
    [heard(_, _, Key, _, _, new_key, Piece)],
    { given_key(Key, Local),
      piece_key_numeral(Piece, Local, Numeral)
    }.

piece_key_numeral(Piece, Key, Numeral) :-
    given_numeral(Numeral),
    once(piece(Piece, Named, _)),
    given_key(Named, Home),
    (   var(Numeral)
    ->  key_numeral(Home, Key, Numeral)
    ;   Home = key(_, Mode),
        key_tonic_chord(Home, Key, chord(Root, Quality)),
        numeral_chord(Mode, Numeral, chord(Wanted, Quality), 0),
        sounds_within([Wanted], [Root])
    ).

%!  any// is semidet.
%   Any one chord.
any --> [_].

%!  gap// is multi.
%   Any number of chords, the fewest first.
gap --> [].
gap --> any, gap.

%!  in_key(?Key)// is semidet.
%   The next chord is in Key. Takes up no chord.
in_key(Key) -->
    next_chord(heard(_, _, Heard, _, _, _, _)),
    (   { Key = Heard }
    ->  []
    ;   { same_key(Key, Heard, Same), Same == true }
    ).

remembered(same_key/3).
same_key(Key, Heard, Same) :-
    maplist(given_key, [Key, Heard], [Wanted, Local]),
    (   Wanted = Local
    ->  shown_key(Key, Local),
        Same = true
    ;   Same = false
    ).

%!  at(?Bar:integer, ?Beat:number)// is semidet.
%   The next chord starts at this Bar and Beat. Takes up no chord.
at(Bar, Beat) -->
    next_chord(heard(Bar, Beat, _, _, _, _, _)).

%!  composer(?Name:text)// is semidet.
%   The piece is by Name, which may be any words of the name, in any case and without accents. A piece
%   with no composer goes by its path, and if Name is left open, by its folder. Takes up no chord.
composer(Name) -->
    next_chord(heard(_, _, _, _, _, _, Piece)),
    { piece_composer(Piece, Name) }.

next_chord(Heard), [Heard] --> [Heard].
