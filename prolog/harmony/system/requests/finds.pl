:- module(pyharm_find_requests, [load_pieces/3, pattern_names/3, piece_finds/4, find_rows/6]).
/** <module> The finds of a pattern, as Python lists and draws them
*/
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../loading').
:- use_module('../memo').
:- autoload('../messages', [message_line/2]).

%!  load_pieces(+Theory, +File:atom, -Pieces:list(atom)) is det.
%   Load the facts in File. Pieces are their names, in order.
load_pieces(Theory, File, Pieces) :-
    add_queries(Theory),
    Theory:load_corpus(File),
    findall(Piece, Theory:piece(Piece, _, _), Pieces).

%!  pattern_names(+Theory, +Text:atom, -Names:list(atom)) is det.
%   Names are those of the variables in the pattern Text, but for any that start with `_`.
pattern_names(Theory, Text, Names) :-
    add_queries(Theory),
    text_pattern(Theory, Text, _, Bindings),
    findall(Name, member(Name=_, Bindings), Names).

%!  piece_finds(+Theory, +Text:atom, +Piece:atom, -Rows) is det.
%   As find_rows/6, for a pattern as text. If the piece lacks the notes that it reads, Rows is a line that says so.
piece_finds(Theory, Text, Piece, Rows) :-
    text_pattern(Theory, Text, Pattern, Bindings),
    catch(find_rows(Theory, Theory:Pattern, Bindings, Piece, _, Rows), pyharm(Fault), unsearched(Fault, Rows)).

unsearched(Fault, Line) :-
    (   memberchk(Fault, [needs_notes(_), not_marked(_)])
    ->  message_line(pyharm(Fault), Line)
    ;   throw(pyharm(Fault))
    ).

text_pattern(Theory, Text, Pattern, Bindings) :-
    term_string(Pattern, Text, [module(Theory), variable_names(All), subterm_positions(Position)]),
    arg(2, Position, End),
    sub_string(Text, End, _, 0, Rest),
    (   normalize_space(codes([0'., _, Next|_]), Rest),
        Next \== 0'%
    ->  throw(pyharm(two_patterns))
    ;   var(Pattern),
        All = [Name=_]
    ->  throw(pyharm(not_a_pattern('$VAR'(Name))))
    ;   true
    ),
    exclude(hidden, All, Bindings).

hidden(Name=_) :-
    sub_atom(Name, 0, _, _, '_').

%!  find_rows(+Theory, :Pattern, +Bindings:list, ?Piece:atom, ?Bar:integer, -Rows:list) is det.
%   Rows has the fields of Find in pyharm/io/finds.py for each find. Bindings has Name=Variable for each value.
find_rows(Theory, Pattern, Bindings, Piece, Bar, Rows) :-
    findall(Piece-found(Bar, Beat, Find, Values),
            ( Theory:search(Pattern, Piece, Bar, Beat, Find),
              maplist(binding_value(Theory), Bindings, Values)
            ),
            All),
    list_to_set(All, Found),
    group_pairs_by_key(Found, Groups),
    foldl(piece_rows(Theory), Groups, Rows, []).

binding_value(Theory, _=Value, Shown) :-
    shown_value(Theory, Value, Shown).

shown_value(Theory, Value, Shown) :-
    (   var(Value)
    ->  Shown = null
    ;   is_list(Value)
    ->  maplist(shown_value(Theory), Value, Shown)
    ;   atomic(Value)
    ->  Shown = Value
    ;   ground(Value),
        Value = key(_, _),
        catch(key_name(Theory, Value, Shown), pyharm(_), fail)
    ->  true
    ;   format(string(Shown), '~W', [Value, [module(Theory), quoted(true), spacing(next_argument)]])
    ).

key_name(Theory, Given, Name) :-
    Theory:given_key(Given, Key),
    Theory:key_text(Key, Name).

piece_rows(Theory, Piece-Finds, Rows, Rest) :-
    maplist(property_value(Theory, Piece), [file, composer, title], Names),
    findall(Onset-chord(Bar, Beat, Key, Numeral),
            Theory:piece_chord(Piece, Bar, Beat, Key, Numeral, [onset(Onset)|_]),
            Chords),
    findall(Number-[Pitch, Onset], Theory:event(Piece:Number, Pitch, Onset, _), Events),
    sort(1, @<, Events, Numbered),
    list_to_assoc(Numbered, Notes),
    foldl(find_row(Theory, [Piece|Names], Chords, Notes), Finds, Rows, Rest).

property_value(Theory, Piece, Name, Value) :-
    Property =.. [Name, Value],
    (   Theory:piece_property(Piece, Property)
    ->  true
    ;   Value = null
    ).

find_row(Theory, Names, Chords, Notes, found(Bar, Beat, find(Onset, Offset, Roles), Values), [Row|Rows], Rows) :-
    from_onset(Chords, Onset, [First|Later]),
    First = _-chord(_, _, Key, _),
    recalled(Theory, key_name(Theory, Key), KeyName),
    chords_before([First|Later], max(Offset, Onset + 1), Heard),
    convlist(marked_note(Notes), Roles, Marked),
    append(Names, [Bar, Beat, Onset, Offset, KeyName, Heard, Marked, Values], Row).

from_onset([Chord|Chords], Onset, From) :-
    (   Chords = [Next-_|_],
        Next =< Onset
    ->  from_onset(Chords, Onset, From)
    ;   From = [Chord|Chords]
    ).

chords_before(Chords, End, Heard) :-
    (   Chords = [Onset-chord(Bar, _, _, Numeral)|Later],
        Onset < End
    ->  Heard = [[Bar, Numeral]|Rest],
        chords_before(Later, End, Rest)
    ;   Heard = []
    ).

marked_note(Notes, Number-_, Note) :-
    get_assoc(Number, Notes, Note).
