/*  Searching a corpus.

    The patterns here ask about cadences, keys and places. The rest of the language follows "Patterns of one chord".
    A pattern that reads notes needs a score. It leaves out pieces that have none, with a warning, or is an error if all
    lack them. Schemata and subtypes of cadence are then read from the saved marks.
*/
:- export(( search/4, search/5, tally/3, cadence//1, cadence//2, modulation//1, in_key//1, at//2, composer//1 )).
:- meta_predicate search(//, ?, ?, ?), search(//, ?, ?, ?, ?), tally(?, //, -).

%!  search(:Pattern, ?Piece:atom, ?Bar:integer, ?Beat:number) is nondet.
%   Finds each place where a pattern starts, as in `search((chord('V'), chord('VI')), Piece, Bar, Beat).`
%   A schema's name, or schema(Name), finds the places where it is marked. A Beat such as 2.5 lies between beats.
search(Pattern, Piece, Bar, Beat) :-
    searched(Pattern, Piece, Bar, Beat, no_find, _).

%!  search(:Pattern, ?Piece:atom, ?Bar:integer, ?Beat:number, ?Find) is nondet.
%   As search/4. Find is find(Onset, Offset, Notes), in ticks. Notes has Number-Role for each note that makes it,
%   where Number is as in event/4, and Role is such as bass(4), tune(6) or chord('V7'). A saved analysis has none.
%   They are the notes whose degrees Pattern names, or else the tones of its chords. A find ends with its last chord,
%   or sooner with the last note that it names there above the bass.
search(Pattern, Piece, Bar, Beat, Find) :-
    searched(Pattern, Piece, Bar, Beat, numbered_find, Found),
    Find = Found.

no_find(_, _, none).

numbered_find(Chords, Rest, find(Onset, Offset, Notes)) :-
    search_find(Chords, Rest, Onset, Offset, Played),
    findall(Number-Role, member(played(Role, note(_, _, _, Number), _, _), Played), Notes).

%   A find that ends with a schema ends where its mark does.
search_find(Chords, Rest, Onset, Offset, Played) :-
    Chords = [heard(_, _, _, _, _, _, Reading)|_],
    arg(3, Reading, Trail),
    partition(subsumes_term(ends(_, _)), Trail, Ends, Named),
    setarg(3, Reading, Named),
    match_find(Chords, Rest, Onset, End, Played),
    ( member(ends(Left, Marked), Ends), same_term(Left, Rest) -> Offset = Marked ; Offset = End ).

searched(Module:Typed, Piece, Bar, Beat, Describe, Find) :-
    phrase(given_pattern(Module, Marks, Typed, Pattern), Schemata),
    given_piece(Piece),
    term_variables(Typed, Variables),
    dcg_translate_rule((match --> Pattern), (match(Chords, Rest) :- Match)),
    findall(Outcome,
            ( piece(Piece, _, _),
              piece_chords(Piece, All),
              Chords = [heard(_, _, _, _, _, place(Bar, Beat, _, _, _), _)|_],
              catch(findall(found(Piece, Bar, Beat, Variables, Find),
                            ( piece_marks(Schemata, Piece, All, Marks),
                              append(_, Chords, All),
                              first_matches(Variables, Module:Match, call(Describe, Chords, Rest), Find)
                            ),
                            Outcome),
                    pyharm(needs_notes(_)),
                    Outcome = unsearched(Piece))
            ),
            Outcomes),
    partition(is_list, Outcomes, Lists, Unsearched),
    report_unsearched(Unsearched, Outcomes, Schemata),
    append(Lists, Found),
    member(found(Piece, Bar, Beat, Variables, Find), Found).

%   The first match for each value of the Variables.
first_matches(Variables, Match, Describe, Find) :-
    (   Variables == []
    ->  once(Match),
        call(Describe, Find)
    ;   \+ \+ Match,
        distinct(Variables, Match),
        call(Describe, Find)
    ).

report_unsearched([], _, _).
report_unsearched([unsearched(Piece)|Others], Outcomes, _) :-
    (   member(Outcome, Outcomes),
        Outcome = [_|_]
    ;   Outcomes = [_, _|_],
        event(_:_, _, _, _)
    ),
    !,
    length([_|Others], Count),
    print_message(warning, pyharm(left_unsearched(Count, Piece))).
report_unsearched([unsearched(Piece)|_], _, Schemata) :-
    (   Schemata = [Name],
        atom(Name)
    ->  throw(pyharm(not_marked(Name)))
    ;   throw(pyharm(needs_notes(Piece)))
    ).

%   given_pattern(+Module, ?Marks, +Typed, -Pattern)//: check each part, and list the schemata, which become marked//2
%   unless Marks is `none`. A list would be taken for the chords themselves, and never match.
given_pattern(Module, Marks, Typed, Pattern) -->
    (   { var(Typed) }
    ->  { throw(pyharm(not_a_pattern(Typed))) }
    ;   { memberchk(Typed, [{_}, [], !, _:_]) }
    ->  { Pattern = Typed }
    ;   { Typed = schema(Name) }
    ->  { given_choice(schema, Name, schema_name),
          context_module(Theory),
          ( Marks == none -> Pattern = Theory:schema(Name) ; Pattern = Theory:marked(Marks, Name) )
        },
        [Name]
    ;   { memberchk(Typed-Pattern-Parts-Checked, ['|'(A, B)-(X ; Y)-[A, B]-[X, Y], (A -> B)-(X -> Y)-[A, B]-[X, Y]])
        ; Typed = stages(Parts), is_list(Parts), Pattern = stages(Checked)
        ; outline_parts(Typed, Pattern, Parts, Checked)
        }
    ->  foldl(given_pattern(Module, Marks), Parts, Checked)
    ;   { callable(Typed),
          \+ is_list(Typed),
          rule_head(Typed, _, _, Head),
          predicate_property(Module:Head, visible)
        }
    ->  { Pattern = Typed }
    ;   { atom(Typed), schema_name(Typed) }
    ->  given_pattern(Module, Marks, schema(Typed), Pattern)
    ;   { atom(Typed), cadence_or_subtype(Typed) }
    ->  { Pattern = cadence(Typed) }
    ;   { atom(Typed), schema_name(Meant), dwim_match(Typed, Meant) }
    ->  { throw(pyharm(no_such(schema, Typed, [Meant]))) }
    ;   { throw(pyharm(not_a_pattern(Typed))) }
    ).

given_piece(Piece) :-
    (   \+ piece(_, _, _)
    ->  throw(pyharm(no_corpus))
    ;   \+ piece(Piece, _, _)
    ->  throw(pyharm(no_piece(Piece)))
    ;   true
    ).

%!  tally(+Template, :Pattern, -Counts:list(pair)) is det.
%   Counts has Value-Count for each value that Template takes where Pattern matches, the commonest first.
tally(Template, Pattern, Counts) :-
    term_variables(Pattern, Variables),
    (   term_variables(Pattern-Template, All),
        All \== Variables
    ->  throw(pyharm(nothing_to_tally))
    ;   true
    ),
    findall(Template, search(Pattern, _, _, _), Values),
    msort(Values, Sorted),
    clumped(Sorted, Pairs),
    sort(2, @>=, Pairs, Counts).

%   piece_marks(+Schemata, +Piece, +Chords, -Marks): Name-Mark, as schema_marks/4 gives them. An open name means all.
piece_marks(Schemata, Piece, Chords, Marks) :-
    findall(Name, ( member(Name, Schemata), schema_name(Name) ), Wanted),
    list_to_set(Wanted, Names),
    foldl(named_marks(Piece, Chords), Names, Marks, []).

named_marks(Piece, Chords, Name, Named, Rest) :-
    catch(schema_marks(Name, Chords, all, Marks), pyharm(needs_notes(_)), stored_marks(Name, Piece, Chords, Marks)),
    pairs_keys_values(Pairs, Names, Marks),
    maplist(=(Name), Names),
    append(Pairs, Rest, Named).

%   A saved analysis does not name the schemata that were sought, so a user's counts only if some piece has it.
stored_marks(Name, Piece, Chords, Marks) :-
    (   piece_property(Piece, schemata(sought)),
        ( library_schema(Name) ; marked_schema(_, Name, _, _) )
    ->  findall(mark(First, Last, Onset, Offset, []),
                ( marked_schema(Piece, Name, Onset, Offset),
                  findall(Index,
                          ( member(heard(_, _, _, _, _, place(_, _, Start, End, Index), _), Chords), End > Onset, Start < Offset ),
                          [First|Later]),
                  last([First|Later], Last)
                ),
                Marks)
    ;   throw(pyharm(needs_notes(Piece)))
    ).

remembered(library_schemata/1).
library_schemata(Names) :-
    context_module(Theory),
    findall(Name, ( clause(schema(Name, _, _), _, Clause), pyharm_loading:built_in_clause(Theory, Clause) ), Names).

library_schema(Name) :-
    library_schemata(Names),
    memberchk(Name, Names).

:- public marked//2.
marked(Marks, Name, Chords, Rest) :-
    Chords = [heard(_, _, _, _, _, place(_, _, _, _, First), Reading)|_],
    member(Name-mark(First, Last, _, Offset, Played), Marks),
    Count is Last - First + 1,
    length(Taken, Count),
    append(Taken, Left, Chords),
    arg(3, Reading, Trail),
    append([ends(Left, Offset)|Played], Trail, Longer),
    setarg(3, Reading, Longer),
    Rest = Left.

%   The piece as a passage, which patterns/passages.pl describes.
piece_chords(Piece, Chords) :-
    once(piece(Piece, Named, Meter)),
    key_in_fifths(Named, Home),
    meter_beats(Meter, Beats-Ticks),
    findall(row(Bar, Beat, Onset, Offset, Key, Numeral, Cadence),
            ( piece_chord(Piece, Bar, Beat, Key, Numeral, Properties),
              ( memberchk(cadence(Cadence), Properties) -> true ; Cadence = none ),
              ( memberchk(onset(Onset), Properties) -> true ; Onset is round(((Bar - 1) * Beats + Beat - 1) * Ticks) ),
              ( memberchk(duration(Length), Properties) -> Offset is Onset + Length ; Offset is Onset + Ticks )
            ),
            Each),
    chord_changes(Each, _-_, Rows),
    passage(piece(Piece, Home, Beats, Ticks), Rows, piece_notes(Piece), Chords).

%   A piece that a user asserts may have only beats.
piece_chord(Piece, Bar, Beat, Key, Numeral, Properties) :-
    (   segment(Piece, _, _, _, _, _)
    ->  segment(Piece, Bar, Beat, Key, Numeral, Properties)
    ;   beat(Piece, Bar, Beat, Key, Numeral, Properties)
    ).

%   Join like chords, unless a cadence arrives, as pyharm/analysis/schemata.py does.
chord_changes([], _, []).
chord_changes([row(Bar, Beat, Onset, Offset, Named, Numeral, Cadence)|Each], Last-LastKey, Rows) :-
    (   Each = [row(_, _, _, End, Named, Numeral, none)|Later]
    ->  chord_changes([row(Bar, Beat, Onset, End, Named, Numeral, Cadence)|Later], Last-LastKey, Rows)
    ;   ( Named == Last -> Key = LastKey ; key_in_fifths(Named, Key) ),
        Rows = [row(Bar, Beat, Onset, Offset, Key, Numeral, Cadence)|More],
        chord_changes(Each, Named-Key, More)
    ).

remembered(key_in_fifths/2).
key_in_fifths(Named, Key) :-
    given_key(Named, Key).

%   meter_beats(+Meter, -Beats-Ticks): a bar has so many Beats, each of so many Ticks. Those of 6/8 are dotted.
remembered(meter_beats/2).
meter_beats(Meter, Beats-Ticks) :-
    ( atom(Meter), atomic_list_concat(Parts, /, Meter), maplist(atom_number, Parts, [Count, Unit]) -> true ; Count-Unit = 4-4 ),
    once(duration_name(Crotchet, crotchet)),
    ( Count > 3, Count mod 3 =:= 0 -> Units = 3 ; Units = 1 ),
    Beats is Count // Units,
    Ticks is 4 * Crotchet * Units // Unit.

:- public piece_notes/2.
piece_notes(Piece, Notes) :-
    findall(note(Onset, Offset, Pitch, Number), ( event(Piece:Number, Pitch, Onset, Length), Offset is Onset + Length ), All),
    sort(1, @=<, All, Notes).

%!  cadence(?Cadence:atom)// is semidet.
%   The chord on which Cadence arrives, such as 'PAC' or phrygian_half. Left open, Cadence is never a subtype.
%   For the chords that lead to it too, write `cadence_pattern(phrygian_half) + cadence(phrygian_half)`.
cadence(Cadence) -->
    next_heard(cadence//1, Heard),
    (   { arg(4, Heard, arrives(Cadence, _)) }
    ->  []
    ;   { atom(Cadence), given_cadence(Cadence, _), \+ \+ found_subtype(Cadence, Heard, _) }
    ).

%   As heard_subtype/3. Where the notes or the rule are missing, a saved analysis's own mark serves.
found_subtype(Name, Heard, Chords) :-
    Heard = heard(_, _, _, arrives(_, _), _, place(Bar, Beat, _, _, _), reading(_, _, _, piece(Piece, _, _, _), _)),
    (   nonvar(Name),
        subtype_kind(Name, _),
        catch(( heard_subtype(Name, Heard, Chords) -> Found = true ; Found = false ),
              pyharm(needs_notes(_)),
              ( \+ stored_cadence(cadence_subtype(Name), true) -> throw(pyharm(needs_notes(Piece))) ; fail ))
    ->  Found == true
    ;   once(piece_chord(Piece, Bar, Beat, _, _, Properties)),
        memberchk(cadence_subtype(Name), Properties),
        Chords = [Heard]
    ).

%!  cadence(?Cadence:atom, ?Numeral:atom)// is semidet.
%   As cadence//1. It closes in the key whose tonic chord is Numeral in the key of the piece.
cadence(Cadence, Numeral) -->
    next_chord(cadence//2, heard(Local, Arrival, _, Arrives, _, _, reading(_, _, _, Piece, _))),
    cadence(Cadence),
    { Arrives = arrives(Kind, _),
      arrival_key(Kind, Local, Arrival, Closed),
      piece_key_numeral(Piece, Closed, Numeral)
    }.

%   The pieces may have been analysed by a theory with more cadences than this one.
remembered(given_cadence/2).
given_cadence(Cadence, Cadence) :-
    (   ( cadence_or_subtype(Cadence) ; member(Property, [cadence(Cadence), cadence_subtype(Cadence)]), stored_cadence(Property, _) )
    ->  true
    ;   given_choice(cadence, Cadence, cadence_or_subtype)
    ).

remembered(stored_cadence/2).
stored_cadence(Property, true) :-
    beat(_, _, _, _, _, Properties),
    memberchk(Property, Properties),
    !.

%!  modulation(?Numeral:atom)// is semidet.
%   The first chord in a new key, whose tonic chord is Numeral in the key of the piece.
%   A return to the home key is one too.
modulation(Numeral) -->
    next_heard(modulation//1, heard(Local, _, _, _, Before-_, _, reading(_, _, _, Piece, _))),
    { Local \== Before,
      piece_key_numeral(Piece, Local, Numeral)
    }.

piece_key_numeral(piece(_, Home, _, _), Key, Numeral) :-
    given_numeral(Numeral),
    (   var(Numeral)
    ->  key_numeral(Home, Key, Numeral)
    ;   Home = key(_, Mode),
        key_tonic_chord(Home, Key, chord(Root, Quality)),
        numeral_chord(Mode, Numeral, chord(Wanted, Quality), 0),
        sounds_within([Wanted], [Root])
    ).

%!  in_key(?Key)// is semidet.
%   The next chord is in Key. Takes up no chord.
in_key(Key) -->
    next_chord(in_key//1, heard(Local, _, _, _, _, _, _)),
    { key_in_notes(Local, Heard) },
    (   { Key = Heard }
    ->  []
    ;   { same_key(Key, Local, Same), Same == true }
    ).

remembered(key_in_notes/2).
key_in_notes(Local, Key) :-
    shown_key(key(Note, Mode), Local),
    Key = key(Note, Mode).

remembered(same_key/3).
same_key(Key, Local, Same) :-
    given_key(Key, Wanted),
    (   Wanted = Local
    ->  shown_key(Key, Local),
        Same = true
    ;   Same = false
    ).

%!  at(?Bar:integer, ?Beat:number)// is semidet.
%   The next chord starts at this Bar and Beat. Takes up no chord.
at(Bar, Beat) -->
    next_chord(at//2, heard(_, _, _, _, _, place(Bar, Beat, _, _, _), _)).

%!  composer(?Name:text)// is semidet.
%   The piece is by Name, which may be any words of the name, in any case and without accents. A piece
%   with no composer goes by its path, and if Name is left open, by its folder. Takes up no chord.
composer(Name) -->
    next_chord(composer//1, heard(_, _, _, _, _, _, reading(_, _, _, piece(Piece, _, _, _), _))),
    { Piece == [] -> throw(pyharm(composer_in_schema)) ; piece_composer(Piece, Name) }.
