/*  The Prolog lint: SWI-Prolog's own checks, and a PlDoc comment with modes on every export.
    Run it with --on-warning=status, as `make lint` does.
*/
:- use_module(library(check)).
:- use_module(library(pldoc)).
:- use_module(library(pldoc/doc_process)).
:- doc_collect(true).

:- use_module('../prolog/harmony').
:- use_module('../prolog/bridge').
:- use_module('../prolog/extending', []).
:- use_module(reference, []).

lint :-
    check,
    forall(undocumented(Predicate),
           print_message(warning, format('~q is exported without a PlDoc mode line', [Predicate]))).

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
