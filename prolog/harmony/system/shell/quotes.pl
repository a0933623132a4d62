:- module(pyharm_quotes, []).
/** <module> Quotes that are missing from a typed query

The hook fails unless it throws, so the query runs as it is.
*/
:- use_module(library(lists)).
:- use_module(library(occurs)).

:- multifile user:expand_query/4.
user:expand_query(Query, _, Bindings, _) :-
    ( pyharm_quotes:refuse_unquoted_file(Query) ; pyharm_quotes:warn_of_unquoted_name(Query, Bindings) ),
    fail.

:- public refuse_unquoted_file/1, warn_of_unquoted_name/2.

%   Without quotes, Prolog takes mine.pl for a look-up in a dict, and fails before the command is called.
refuse_unquoted_file(Query) :-
    our_call(Query, [load_theory, load_corpus, save_finds], Goal),
    Goal =.. Parts,
    last(Parts, File),
    ground(File),
    sub_term(Dotted, File),
    compound(Dotted),
    compound_name_arity(Dotted, '.', 2),
    format(atom(Name), '~w', [File]),
    throw(pyharm(unquoted_file(Name))).

%   chord(V) matches any chord, where chord('V') was meant.
warn_of_unquoted_name(Query, Bindings) :-
    once(our_call(Query, [search, tally, show_finds, save_finds], _)),
    term_singletons(Query, Singletons),
    member(Name=Variable, Bindings),
    member(Singleton, Singletons),
    Singleton == Variable,
    once(( sub_term(Pattern, Query),
           member(Kind, [chord, numeral, modulation, cadence]),
           Unquoted =.. [Kind, Variable],
           Pattern == Unquoted,
           meant_as_a_name(Kind, Name)
         )),
    print_message(warning, format("~w(~w) matches any ~w, since ~w is a variable. Did you mean ~w(~q)?",
                                  [Kind, Name, Kind, Name, Kind, Name])).

%   Query calls Goal, which has one of these Names, and is pyharm's and not the host's.
our_call(Query, Names, Goal) :-
    sub_term(Goal, Query),
    compound(Goal),
    compound_name_arity(Goal, Name, _),
    memberchk(Name, Names),
    predicate_property(user:Goal, imported_from(Module)),
    memberchk(Module, [harmony, pyharm_commands, pyharm_saving]).

meant_as_a_name(cadence, Name) :-
    harmony:cadence_or_subtype(Name).
meant_as_a_name(Kind, Name) :-
    Kind \== cadence,
    Name \== 'N',
    harmony:numeral_chord(major, Name, _, _).
