:- module(pyharm_corpus_files, [corpus_facts/3, holds_words/2]).
/** <module> Reading saved analyses as facts

Reads what `pyharm analyse` writes, as Prolog or as JSON Lines. Both give the same facts.
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(line_ends).
:- autoload(library(http/json), [json_read/3]).
:- autoload(library(unicode), [unicode_map/3]).

format_version(1).

%!  corpus_facts(+Theory:atom, +Source, -Facts:list) is det.
%   Facts are the pieces in Source, which is as for load_corpus/1.
corpus_facts(Theory, Source, Facts) :-
    must_be(ground, Source),
    flatten([Source], Sources),
    maplist(source_facts(Theory), Sources, Parts),
    append(Parts, Facts),
    findall(Piece, member(piece(Piece, _, _), Facts), Pieces),
    msort(Pieces, Sorted),
    (   nextto(Twice, Twice, Sorted)
    ->  throw(pyharm(piece_twice(Twice)))
    ;   true
    ).

source_facts(Theory, Source, Facts) :-
    source_path(Source, File),
    setup_call_cleanup(( open_lines(File, In), set_stream(In, encoding(utf8)) ),
                       catch(stream_facts(In, Theory, File, Facts), error(syntax_error(_), _), fail),
                       close(In)),
    !.
source_facts(_, Source, _) :-
    throw(pyharm(not_a_corpus(Source))).

source_path(Source, File) :-
    must_be(text, Source),
    module_property(pyharm_corpus_files, file(Here)),
    file_directory_name(Here, System),          % SWI-Prolog 8 can misread a path with ../..
    file_directory_name(System, Harmony),
    file_directory_name(Harmony, Prolog),
    file_directory_name(Prolog, Root),
    (   member(Ending, ['.context.jsonl', '.paper.jsonl', '.jsonl']),
        atomic_list_concat([Root, '/corpora/', Source, Ending], File),
        exists_file(File)
    ->  true
    ;   access_file(Source, read),
        \+ exists_directory(Source)
    ->  File = Source
    ;   throw(pyharm(no_corpus_file(Source)))
    ).

stream_facts(In, Theory, File, Facts) :-
    (   peek_char(In, '{')
    ->  json_facts(In, Theory, File, [], Facts)
    ;   next_fact(In, Theory, analysis_format(Version)),
        check_version(File, Version),
        prolog_facts(In, Theory, Facts)
    ).

check_version(File, Version) :-
    (   format_version(Version)
    ->  true
    ;   throw(pyharm(corpus_version(File, Version)))
    ).

next_fact(In, Theory, Fact) :-
    read_term(In, Term, [module(Theory)]),
    (   subsumes_term((:- _), Term)
    ->  next_fact(In, Theory, Fact)
    ;   ground(Term),
        Fact = Term
    ).

prolog_facts(In, Theory, Facts) :-
    next_fact(In, Theory, Fact),
    (   Fact == end_of_file
    ->  Facts = []
    ;   once(Theory:corpus_fact(Fact)),
        Facts = [Fact|Rest],
        prolog_facts(In, Theory, Rest)
    ).

%   Kept apart from the call, since SWI-Prolog 9.2 takes end_of_file/1 and yet does not declare it.
json_options([null([]), end_of_file(end_of_file)]).

json_facts(In, Theory, File, Taken, Facts) :-
    json_options(Options),
    json_read(In, Json, Options),
    (   Json == end_of_file
    ->  Facts = []
    ;   Json = json(Stored),
        maplist(escaped_name, Stored, Fields),
        subset([format='pyharm-analysis', version=Version], Fields),
        check_version(File, Version),
        piece_name(Fields, Taken, Piece),
        phrase(piece_facts(Theory, Piece, Fields), Facts, Rest),
        json_facts(In, Theory, File, [Piece|Taken], Rest)
    ).

%   A byte of a file's name that is not UTF-8 is spelt out, as it is in the facts that pyharm writes.
escaped_name(file=Name, file=Escaped) :-
    atom(Name),
    !,
    atom_codes(Name, Codes),
    maplist(escaped_code, Codes, Parts),
    atomic_list_concat(Parts, Escaped).
escaped_name(Field, Field).

escaped_code(Code, Text) :-
    (   between(0xDC80, 0xDCFF, Code)
    ->  format(atom(Text), '\\u~16r', [Code])
    ;   char_code(Text, Code)
    ).

piece_name(Fields, Taken, Piece) :-
    (   memberchk(file=File, Fields),
        File \== []
    ->  file_base_name(File, Base),
        file_name_extension(Stem, _, Base)
    ;   Stem = piece
    ),
    once(( ( Piece = Stem ; between(2, inf, Number), atomic_list_concat([Stem, Number], '_', Piece) ),
           \+ memberchk(Piece, Taken)
         )).

piece_facts(Theory, Piece, Fields) -->
    { subset([tonic=Tonic, mode=Mode, meter=Meter, theory=Files, beats=Rows], Fields),
      named_key(Theory, Tonic, Mode, Key),
      Theory:duration_name(Crotchet, crotchet)
    },
    !,
    [piece(Piece, Key, Meter)],
    findall(piece_property(Piece, Property), piece_field(Fields, Files, Property)),
    foldl(beat_fact(Theory, Crotchet, Piece, Fields), Rows).

piece_field(Fields, _, Property) :-
    member(Name, [file, title, composer, method]),
    memberchk(Name=Value, Fields),
    property(Name=Value, Property).
piece_field(_, Files, theory(File, Digest)) :-
    member(json(Fields), Files),
    subset([file=File, sha256=Digest], Fields).

beat_fact(Theory, Crotchet, Piece, PieceFields, Row) -->
    { (   Row = json(Fields)
      ->  true
      ;   memberchk(columns=Columns, PieceFields),
          maplist(field, Columns, Row, Fields)
      ),
      foldl(selectchk, [bar=Bar, beat=Beat, onset_quarters=Quarters, numeral=Numeral, local_key=Text], Fields, Others),
      once(sub_atom(Text, Before, 1, After, ' ')),
      sub_atom(Text, 0, Before, _, Tonic),
      sub_atom(Text, _, After, 0, Mode),
      named_key(Theory, Tonic, Mode, Key),
      Onset is round(Quarters * Crotchet),
      convlist(property, Others, Properties)
    },
    [beat(Piece, Bar, Beat, Key, Numeral, [onset(Onset)|Properties])].

field(Name, Value, Name=Value).

property(Name=Value, Property) :-
    Value \== [],
    Property =.. [Name, Value].

named_key(Theory, Tonic, Mode, key(Note, Mode)) :-
    Theory:usual_note(Tonic, Note).

%!  holds_words(+Text:text, +Name:text) is semidet.
%   Each word of Name is a word of Text, whatever the case and accents. Initials, in either, count
%   only just before the surname. pyharm/corpus/subcorpus.py does the same.
holds_words(Text, Name) :-
    must_be(text, Name),
    once(name_wording(Name, Wanted)),
    append(Forenames, [Surname], Wanted),
    (   include(initial, Wanted, []),
        wording(Text, Words),
        subset(Wanted, Words)
    ;   split_string(Text, "/", "", Steps),
        member(Step, Steps),
        name_wording(Step, Words),
        append(Start, [Surname|_], Words),
        append(_, Before, Start),
        same_forenames(Forenames, Before)
    ),
    !.

%   The surname comes last, if a comma had put it first.
name_wording(Name, Words) :-
    split_string(Name, ",", "", Parts),
    reverse(Parts, Reversed),
    atomic_list_concat(Reversed, ' ', Uninverted),
    wording(Uninverted, Words).

%   Either may be the other's initials, apart or run together. A short word such as "CPE" is not cut to "C".
same_forenames(These, Those) :-
    maplist(same_forename, These, Those).
same_forenames(These, Those) :-
    permutation([These, Those], [[Initials], Words]),
    Words = [_, _|_],
    maplist(first_letter, Words, Letters),
    atomic_list_concat(Letters, Initials).

same_forename(This, That) :-
    (   This == That
    ;   first_letter(That, This)
    ;   first_letter(This, That),
        atom_length(This, Length),
        Length > 3
    ),
    !.

initial(Word) :-
    atom_length(Word, 1),
    kind(Word, letter).

first_letter(Word, Letter) :-
    sub_atom(Word, 0, 1, _, Letter).

%   The runs of letters or of digits: as they stand, and then with a new one at each capital that starts one.
wording(Text, Words) :-
    unicode_map(Text, Plain, [compat, decompose, stripmark]),
    atom_chars(Plain, Chars),
    member(Capitals, [ignored, heeded]),
    spaced(Chars, ' ', Capitals, Spaced),
    atom_chars(Cased, Spaced),
    unicode_map(Cased, Folded, [casefold]),
    atomic_list_concat(Parts, ' ', Folded),
    exclude(==(''), Parts, Words).

spaced([], _, _, []).
spaced([Char|Chars], Before, Capitals, Spaced) :-
    kind(Char, Kind),
    (   Kind == gap
    ->  Spaced = [' '|Rest]
    ;   kind(Before, Kind),
        \+ ( Capitals == heeded, starts_word(Before, Char, Chars) )
    ->  Spaced = [Char|Rest]
    ;   Spaced = [' ', Char|Rest]
    ),
    spaced(Chars, Char, Capitals, Rest).

starts_word(Before, Char, After) :-
    Char @>= 'A', Char @=< 'Z',
    ( Beside = Before ; After = [Beside|_] ),
    Beside @>= a, Beside @=< z.

kind(Char, Kind) :-
    (   char_type(Char, digit(_))
    ->  Kind = digit
    ;   char_type(Char, alnum)
    ->  Kind = letter
    ;   Kind = gap
    ).
