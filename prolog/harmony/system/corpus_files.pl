:- module(pyharm_corpus_files, [corpus_facts/3]).
/** <module> Reading saved analyses as facts

Reads what `pyharm analyse` writes, as Prolog or as JSON Lines. Both give the same facts.
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(line_ends).
:- use_module(loading).
:- autoload(library(http/json), [json_read/3]).

%   format_version(?Format, ?Version): the versions that can be read.
format_version(json, 1).
format_version(facts, 1).
format_version(facts, 2).
format_version(facts, 3).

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
    prolog_folder(Prolog),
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
        check_version(facts, File, Version),
        prolog_facts(In, Theory, Read),
        (   Version == 1
        ->  phrase(with_segments(Read, Theory), Facts)
        ;   Facts = Read
        )
    ).

check_version(Format, File, Version) :-
    (   format_version(Format, Version)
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
        check_version(json, File, Version),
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
    { Reader = row_fact(Theory, Crotchet, Piece, Fields),
      maplist(Reader, Rows, Beats)
    },
    facts(Beats),
    (   { memberchk(segments=Stored, Fields) }
    ->  { maplist(Reader, Stored, Starts),
          maplist(stored_segment(Crotchet), Starts, Segments)
        },
        facts(Segments)
    ;   { (   memberchk(between=Later, Fields)
          ->  maplist(Reader, Later, Between)
          ;   Between = []
          )
        },
        segments(Beats, Between, Meter, Theory)
    ),
    findall(marked_schema(Piece, Name, Onset, Offset), stored_mark(Fields, Crotchet, Name, Onset, Offset)).

stored_mark(Fields, Crotchet, Name, Onset, Offset) :-
    memberchk(schemata=Marks, Fields),
    member(json(Mark), Marks),
    subset([name=Name, onset_quarters=Start, duration_quarters=Length], Mark),
    Onset is round(Start * Crotchet),
    Offset is Onset + round(Length * Crotchet).

facts(Facts, List, Rest) :-
    append(Facts, Rest, List).

piece_field(Fields, _, Property) :-
    member(Name, [file, title, composer, method]),
    memberchk(Name=Value, Fields),
    property(Name=Value, Property).
piece_field(Fields, _, schemata(sought)) :-
    memberchk(schemata=_, Fields).
piece_field(_, Files, theory(File, Digest)) :-
    member(json(Fields), Files),
    subset([file=File, sha256=Digest], Fields).

%   A row of `beats`, `between` or `segments`, in the shape of a beat.
row_fact(Theory, Crotchet, Piece, PieceFields, Row, beat(Piece, Bar, Beat, Key, Numeral, [onset(Onset)|Properties])) :-
    (   Row = json(Fields)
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
    delete(Others, onset_seconds=_, Written),
    convlist(property, Written, Properties).

stored_segment(Crotchet, Start, Segment) :-
    Start = beat(_, _, _, _, _, [onset(Onset)|Properties]),
    memberchk(duration_quarters(Quarters), Properties),
    End is Onset + round(Quarters * Crotchet),
    segment_until(Start, End, Segment).

segment_until(beat(Piece, Bar, Beat, Key, Numeral, [onset(Onset)|Properties]), End,
              segment(Piece, Bar, Beat, Key, Numeral, [onset(Onset), duration(Duration)|Own])) :-
    Duration is End - Onset,
    present([root(_), quality(_), bass(_), cadence(_), chord_type(_), tones(_), cadence_subtype(_)], Properties, Own).

present([], _, []).
present([Wanted|Others], Properties, Found) :-
    (   memberchk(Wanted, Properties)
    ->  Found = [Wanted|Rest]
    ;   Found = Rest
    ),
    present(Others, Properties, Rest).

%   Facts of version 1 have only beats.
with_segments(Facts, Theory) -->
    facts(Facts),
    { findall(Piece-Meter, member(piece(Piece, _, Meter), Facts), Pieces),
      findall(Piece-Beat, ( member(Beat, Facts), Beat = beat(Piece, _, _, _, _, [onset(_)|_]) ), Pairs),
      keysort(Pairs, Sorted),
      group_pairs_by_key(Sorted, Groups)
    },
    foldl(piece_segments(Groups, Theory), Pieces).

piece_segments(Groups, Theory, Piece-Meter) -->
    (   { memberchk(Piece-Beats, Groups) }
    ->  segments(Beats, [], Meter, Theory)
    ;   []
    ).

%   segments(+Beats, +Between, +Meter, +Theory)//: join like chords, as pyharm/io/analysis_json.py does.
segments([], _, _, _) -->
    [].
segments([Beat|Beats], Between, Meter, Theory) -->
    { last_tick([Beat|Beats], Meter, Theory, End),
      moments([Beat|Beats], Between, [First|Moments])
    },
    joined(Moments, First, End).

%   The last beat is as long as the one before it.
last_tick(Beats, Meter, Theory, End) :-
    reverse(Beats, [Last|Earlier]),
    onset(Last, Onset),
    (   Earlier = [Before|_]
    ->  onset(Before, Previous),
        End is 2 * Onset - Previous
    ;   Theory:meter_beats(Meter, _-Ticks),
        End is Onset + Ticks
    ).

onset(beat(_, _, _, _, _, [onset(Onset)|_]), Onset).

%   A beat reports a cadence that arrives anywhere within it, so it yields that to a later chord.
moments([], _, []).
moments([Beat|Beats], Between, [Own|Moments]) :-
    within_beat(Between, Beats, Within, Later),
    (   member(beat(_, _, _, _, _, Arrival), Within),
        memberchk(cadence(_), Arrival),
        Beat = beat(Piece, Bar, Number, Key, Numeral, Properties),
        selectchk(cadence(_), Properties, Left)
    ->  delete(Left, cadence_subtype(_), Others),
        Own = beat(Piece, Bar, Number, Key, Numeral, Others)
    ;   Own = Beat
    ),
    append(Within, Rest, Moments),
    moments(Beats, Later, Rest).

within_beat(Between, Following, Within, Later) :-
    (   Between = [Chord|Chords],
        \+ ( Following = [Next|_], onset(Next, End), onset(Chord, Onset), Onset >= End )
    ->  Within = [Chord|Rest],
        within_beat(Chords, Following, Rest, Later)
    ;   Within = [],
        Later = Between
    ).

joined([], Start, End) -->
    { segment_until(Start, End, Segment) },
    [Segment].
joined([Moment|Moments], Start, End) -->
    (   { goes_on(Start, Moment) }
    ->  joined(Moments, Start, End)
    ;   { onset(Moment, Onset),
          segment_until(Start, Onset, Segment)
        },
        [Segment],
        joined(Moments, Moment, End)
    ).

goes_on(beat(_, _, _, Key, Numeral, Before), beat(_, _, _, Key, Numeral, Now)) :-
    \+ memberchk(cadence(_), Now),
    present([root(_), bass(_), chord_type(_), tones(_)], Before, Chord),
    present([root(_), bass(_), chord_type(_), tones(_)], Now, Chord).

field(Name, Value, Name=Value).

property(Name=Value, Property) :-
    Value \== [],
    Property =.. [Name, Value].

named_key(Theory, Tonic, Mode, key(Note, Mode)) :-
    Theory:usual_note(Tonic, Note).
