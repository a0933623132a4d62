/*  Analysed pieces as facts.

    `pyharm shell` and load_corpus/1 fill them. A score also brings its notes, as event(Piece:Number, Pitch, Onset, Duration),
    and so does a saved analysis in `pyharm shell` while its score is there unchanged. A crotchet has 40,320 ticks.

    `pyharm analyse SCORE -o FILE.pl` writes the same facts, after analysis_format(3). Such a file loads alone in any
    `swipl`, or after harmony.pl for searching.
*/
:- export(( load_corpus/1, piece/3, piece_property/2, piece_composer/2, beat/6, segment/6, marked_schema/4 )).

%!  load_corpus(+Source) is det.
%   Replace the pieces by those of Source: `sarabandes`, `baroque`, one method's analyses of
%   them such as 'sarabandes.paper', a file that `pyharm analyse` wrote as JSON or Prolog, or
%   a list of these. A file is read as data: nothing in it runs.
load_corpus(Source) :-
    context_module(Theory),
    pyharm_corpus_files:corpus_facts(Theory, Source, Facts),
    forall(corpus_fact(Fact), retractall(Fact)),
    maplist(assertz, Facts).

%!  piece(?Piece:atom, ?Key, ?Meter:atom) is nondet.
%   Piece is in Key and begins in Meter. It is named after its file, and a second of that name ends in `_2`.
:- dynamic piece/3.

%!  piece_property(?Piece:atom, ?Property) is nondet.
%   Piece has a file(File), title(Title), composer(Name) and method(Name), where they are known,
%   a theory(File, Sha256) for each user's file in the theory that analysed it, and schemata(sought) if it was marked.
:- dynamic piece_property/2.

%!  piece_composer(?Piece:atom, ?Name:text) is nondet.
%   Piece is by Name, which may be any words of the name, in any case and without accents. A piece
%   with no composer goes by its path, and if Name is left open, by its folder.
piece_composer(Piece, Name) :-
    (   var(Name)
    ->  piece(Piece, _, _),
        piece_credit(Piece, Name)
    ;   composer_pieces(Name, Pieces),
        (   atom(Piece)
        ->  memberchk(Piece, Pieces)
        ;   member(Piece, Pieces)
        )
    ).

piece_credit(Piece, Name) :-
    (   piece_property(Piece, composer(Composer))
    ->  Name = Composer
    ;   piece_property(Piece, file(File)),
        atomic_list_concat(Parts, /, File),
        append(_, [Folder, _], Parts)
    ->  Name = Folder
    ;   Name = unknown
    ).

%   A folder called "Corelli and Couperin" does not make all its pieces Corelli's, so the path is
%   searched first without the folders that all the pieces share.
remembered(composer_pieces/2).
composer_pieces(Name, Pieces) :-
    findall(Parts, ( piece_property(_, file(File)), atomic_list_concat(Parts, /, File) ), Paths),
    shared_folders(Paths, Shared),
    (   member(Above, [Shared, []]),
        findall(Piece, ( piece(Piece, _, _), once(piece_named(Piece, Above, Name)) ), Pieces),
        Pieces \== []
    ->  true
    ;   setof(Known, Piece^piece_composer(Piece, Known), Names)
    ->  throw(pyharm(no_such(composer, Name, Names)))
    ;   throw(pyharm(no_corpus))
    ).

shared_folders(Paths, Shared) :-
    (   Paths = [[Folder, _|_]|_],
        maplist(below_folder(Folder), Paths, Below)
    ->  Shared = [Folder|Deeper],
        shared_folders(Below, Deeper)
    ;   Shared = []
    ).

below_folder(Folder, [Folder|Below], Below).

piece_named(Piece, Above, Name) :-
    (   piece_property(Piece, composer(Composer))
    ->  Text = Composer
    ;   piece_property(Piece, file(File)),
        atomic_list_concat(Parts, /, File),
        append(Above, Below, Parts),
        atomic_list_concat(Below, /, Text)
    ),
    pyharm_composer_names:holds_words(Text, Name).

%!  beat(?Piece:atom, ?Bar:integer, ?Beat:integer, ?Key, ?Numeral:atom, ?Properties:list) is nondet.
%   Numeral, in the local Key, is in force as this beat starts. Properties are onset(Ticks) and
%   those other fields of a saved analysis that have a value, such as root(7) and cadence('PAC').
:- dynamic beat/6.

%!  segment(?Piece:atom, ?Bar:integer, ?Beat:number, ?Key, ?Numeral:atom, ?Properties:list) is nondet.
%   Numeral, in the local Key, starts here. Beat is an integer on a beat, and a float such as 2.5 between
%   beats. Properties are onset(Ticks), duration(Ticks), and then the chord's as in beat/6.
:- dynamic segment/6.

%!  marked_schema(?Piece:atom, ?Name:atom, ?Onset:integer, ?Offset:integer) is nondet.
%   The analysis of Piece marks the schema Name between these ticks.
:- dynamic marked_schema/4.

%   corpus_fact(?Fact): a corpus may hold such facts. They outlast the reloading of a theory.
corpus_fact(piece(_, _, _)).
corpus_fact(piece_property(_, _)).
corpus_fact(beat(_, _, _, _, _, _)).
corpus_fact(segment(_, _, _, _, _, _)).
corpus_fact(marked_schema(_, _, _, _)).
corpus_fact(event(_, _, _, _)).
