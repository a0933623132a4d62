:- module(pyharm_why, [why/2, why/3, reason/6]).
/** <module> Why a beat has its chord

Explanations come from the analyser itself, so these need a score that `pyharm shell` was given.
*/
:- use_module(library(error)).
:- use_module(library(lists)).
:- autoload(library(http/json), [atom_json_dict/3]).
:- autoload(library(process), [process_create/3, process_wait/2]).

%!  why(?Piece:atom, +Bar:integer) is det.
%   Print each beat's notes and their roles, the runner-up, and the rules that decided between
%   them; for the paper's method, what each pass did. Piece may be `_` if only one is loaded.
why(Piece, Bar) :-
    explanation(Piece, Bar, [], Text),
    write(Text).

%!  why(?Piece:atom, +Bar:integer, +Beat:integer) is det.
%   As why/2, for one beat.
why(Piece, Bar, Beat) :-
    must_be(integer, Beat),
    explanation(Piece, Bar, ['--beat', Beat], Text),
    write(Text).

%!  reason(?Piece:atom, +Bar:integer, ?Beat:integer, ?Rule, ?Lead:number, ?Source) is nondet.
%   Rule, at the Source File:Line, gives the beat's chord this Lead over the runner-up. The
%   weightiest comes first, and a beat's leads add up to its margin.
reason(Piece, Bar, Beat, Rule, Lead, File:Line) :-
    explanation(Piece, Bar, ['--format', json], Text),
    split_string(Text, "\n", "", Lines),
    member(Json, Lines),
    Json \== "",
    atom_json_dict(Json, Explained, [value_string_as(atom)]),
    get_dict(beat, Explained, Beat),
    get_dict(reasons, Explained, Reasons),
    member(Reason, Reasons),
    _{rule: Name, lead: Lead, file: File, line: Line} :< Reason,
    term_to_atom(Found, Name),
    Rule = Found.

%   `pyharm shell` leaves in the environment its Python, with the first arguments, a folder to start
%   in and a path by which nothing is imported from the current folder.
explanation(Piece, Bar, Options, Text) :-
    must_be(integer, Bar),
    (   var(Piece),
        findall(Name, harmony:piece(Name, _, _), [Only])
    ->  Piece = Only
    ;   must_be(atom, Piece)
    ),
    (   once(harmony:event(Piece:_, _, _, _)),
        harmony:piece_property(Piece, method(Method)),
        memberchk(Method, [context, paper]),
        getenv('PYHARM_EXPLAIN', Given)
    ->  term_to_atom(python(Python, Opening, Folder, Path), Given)
    ;   throw(pyharm(no_explanation(Piece)))
    ),
    once(phrase(analysed_as(Piece), Analysis)),
    append([Opening, ['--bar', Bar], Options, Analysis], Arguments),
    Environment = ['PYTHONIOENCODING'='utf-8', 'PYTHONPATH'=Path],
    setup_call_cleanup(process_create(Python, Arguments, [ stdout(pipe(Out, [encoding(utf8)])), process(Process),
                                                           cwd(Folder), environment(Environment) ]),
                       read_string(Out, _, Text),
                       ( close(Out), process_wait(Process, Status) )),
    Status == exit(0).

analysed_as(Piece) -->
    { harmony:piece(Piece, Given, _),
      harmony:given_key(Given, Key),
      harmony:key_text(Key, Text),
      harmony:piece_property(Piece, method(Method)),
      harmony:piece_property(Piece, file(File))
    },
    ['--key', Text, '--method', Method],
    findall(Word, ( pyharm_loading:theory_source(harmony, user, Theory, _), member(Word, ['--theory', Theory]) )),
    ['--', File].
