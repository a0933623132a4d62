/*  The Prolog lint: SWI-Prolog's own checks, a PlDoc comment with modes on every export, and a
    rule for each Theory:Goal in what Python asks.
    Run it with --on-warning=status, as `make lint` does.
*/
:- use_module(library(check)).
:- use_module(library(pldoc)).
:- use_module(library(pldoc/doc_process)).
:- doc_collect(true).

:- use_module('../prolog/harmony').
:- use_module('../prolog/harmony/system/bridge').
:- use_module('../prolog/harmony/system/extending', []).
:- use_module(reference, []).
:- forall(pyharm_bridge:request(_, _, _, File), use_module(File, [])).

lint :-
    check,
    forall(undocumented(Predicate),
           print_message(warning, format('~q is exported without a PlDoc mode line', [Predicate]))),
    forall(missing_rule(Caller, Name),
           print_message(warning, format('~q calls ~q, which the theory lacks', [Caller, Name]))).

%   A closure has fewer arguments than its rule.
missing_rule(Module:Caller, Name) :-
    distinct(Module, pyharm_bridge:request(_, _, Module, _)),
    pyharm_loading:own_predicate(Module, Caller/Count),
    functor(Head, Caller, Count),
    clause(Module:Head, Body),
    sub_term(Call, Body),
    nonvar(Call),
    Call = Theory:Goal,
    var(Theory),
    callable(Goal),
    functor(Goal, Name, Given),
    \+ ( current_predicate(harmony:Name/Arity), Arity >= Given ).

undocumented(Module:Name/Arity) :-
    module_property(harmony, file(FrontDoor)),
    file_directory_name(FrontDoor, Folder),
    module_property(Module, file(File)),
    sub_atom(File, 0, _, _, Folder),
    module_property(Module, exports(Exports)),
    member(Name/Arity, Exports),
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ doc_comment(Module:Name/Arity, _, _, _),
    \+ ( Shorter is Arity - 2, doc_comment(Module:Name//Shorter, _, _, _) ).
