:- module(pyharm_saving, [show_finds/1, show_finds/3, save_finds/2, save_finds/4]).
/** <module> Showing and saving finds

These need `pyharm shell`. A file that you made or edited is never replaced.

| Ending | Holds |
|---|---|
| `.csv` | A row for each find: `piece`, `file`, `composer`, `title`, `bar`, `beat`, `onset_quarters`, `duration_quarters`, `local_key` and `numerals`, then each variable of the pattern whose name does not start with `_` |
| `.html` | One page. It engraves up to 32 bars of the first 200 finds that have notes, and shows the chords of the rest |
| `.svg` | A picture of one find. Up to 200 get numbered files |
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(python).
:- autoload('../requests/finds', [find_rows/6]).
:- meta_predicate show_finds(//), show_finds(//, ?, ?), save_finds(//, +), save_finds(//, ?, ?, +).

%!  show_finds(:Pattern) is det.
%   Open a page in the browser, with each find of Pattern as a score excerpt whose notes are marked.
show_finds(Pattern) :-
    deliver(Pattern, _, _, null).

%!  show_finds(:Pattern, ?Piece:atom, ?Bar:integer) is det.
%   As show_finds/1, for the finds that start in this Piece and Bar. Either may be `_`.
show_finds(Pattern, Piece, Bar) :-
    deliver(Pattern, Piece, Bar, null).

%!  save_finds(:Pattern, +File:text) is det.
%   Write each find of Pattern to File: a row in a .csv, an excerpt in an .html page, or a picture in an .svg.
save_finds(Pattern, File) :-
    save_finds(Pattern, _, _, File).

%!  save_finds(:Pattern, ?Piece:atom, ?Bar:integer, +File:text) is det.
%   As save_finds/2, for the finds that start in this Piece and Bar. Either may be `_`.
save_finds(Pattern, Piece, Bar, File) :-
    must_be(text, File),
    text_to_string(File, Name),
    working_directory(Folder, Folder),
    deliver(Pattern, Piece, Bar, [Folder, Name]).

deliver(Module:Pattern, Piece, Bar, Target) :-
    (   python_connected
    ->  true
    ;   throw(pyharm(needs_python))
    ),
    typed_names(Pattern, Bindings),
    find_rows(harmony, Module:Pattern, Bindings, Piece, Bar, Rows),
    findall(Name, member(Name=_, Bindings), Names),
    findall([Found, Described], ( setof(Each, Rest^member([Each|Rest], Rows), Pieces),
                                  member(Found, Pieces),
                                  \+ ( Target = [_, File], file_name_extension(_, csv, File) ),
                                  described_piece(Found, Described)
                                ),
            Scores),
    findall(Source, ( harmony:piece_property(_, file(Source)) ; pyharm_loading:theory_source(harmony, user, Source, _) ),
            Inputs),
    pattern_text(Pattern, Bindings, Title),
    ask_python([finds, Title, Names, Rows, Scores, Target, Inputs], Report),
    writeln(Report).

pattern_text(Pattern, Bindings, Text) :-
    copy_term(Pattern-Bindings, Shown-Named, _),
    maplist(name_variable, Named),
    term_variables(Shown, Others),
    maplist(=('$VAR'('_')), Others),
    format(string(Text), '~W', [Shown, [module(harmony), quoted(true), spacing(next_argument), numbervars(true)]]).

name_variable(Name='$VAR'(Name)).

%   Variables have the names that they were typed with, and `_` is left out. In a rule they have none, so are numbered.
typed_names(Pattern, Bindings) :-
    term_variables(Pattern, Variables),
    (   nb_current(pyharm_query, Kept),
        copy_term(Kept, Patterns-Typed),
        member(Same, Patterns),
        subsumes_term(Same, Pattern)
    ->  Same = Pattern,
        convlist(typed_name(Typed), Variables, Bindings)
    ;   foldl(numbered_name, Variables, Bindings, 1, _)
    ).

typed_name(Typed, Variable, Name=Variable) :-
    member(Name=Same, Typed),
    Same == Variable,
    \+ sub_atom(Name, 0, _, _, '_'),
    !.

numbered_name(Variable, Name=Variable, Number, Next) :-
    atom_concat('Variable', Number, Name),
    Next is Number + 1.

%   The hook fails, so the query runs as it is.
:- multifile user:expand_query/4.
user:expand_query(Query, _, Bindings, _) :-
    pyharm_saving:keep_names(Query, Bindings),
    fail.

:- public keep_names/2.
keep_names(Query, Bindings) :-
    phrase(typed_patterns(Query), Patterns),
    nb_setval(pyharm_query, Patterns-Bindings).

typed_patterns(Term) -->
    (   { compound(Term), compound_name_arguments(Term, Name, [First|Others]) }
    ->  (   { memberchk(Name, [show_finds, save_finds]) }
        ->  [First]
        ;   foldl(typed_patterns, [First|Others])
        )
    ;   []
    ).
