:- module(pyharm_loading, [new_theory/1, open_to_extension/1, extend_theory/2]).
/** <module> Loading theories

A theory is a module that holds the built-in rules and a user's files. Left alone,
SWI-Prolog prints a file's faults and carries on. Here the first fault is thrown.
*/
:- use_module(library(lists)).
:- use_module(memory).

:- thread_local loading/0, fault/3.

%!  new_theory(+Module:atom) is det.
%   Make Module a fresh copy of the built-in theory.
new_theory(Module) :-
    set_module(Module:base(system)),
    module_property(pyharm_loading, file(Here)),
    absolute_file_name('theory.pl', File, [relative_to(Here)]),
    include_strictly(Module, File),
    open_to_extension(Module).

%!  open_to_extension(+Module:atom) is det.
%   Let later files add clauses to any rule in Module, or retract them.
open_to_extension(Module) :-
    forall(( current_predicate(Module:Name/Arity),
             \+ sub_atom(Name, 0, _, _, $),
             functor(Head, Name, Arity),
             \+ predicate_property(Module:Head, imported_from(_))
           ),
           ( dynamic(Module:Name/Arity),
             multifile(Module:Name/Arity),
             forget_on_change(Module, Name/Arity)
           )),
    forall(Module:remembered(Indicator), remember_answers(Module, Indicator)).

%!  extend_theory(+Module:atom, +File) is det.
%   Add the user's File to the theory in Module.
%   @throws pyharm(theory_fault(File, Line, Text))
extend_theory(Module, Spec) :-
    absolute_file_name(Spec, File, [extensions(['', pl]), access(read)]),
    call_cleanup(include_strictly(Module, File), forget_answers(Module)).

%   A plain file cannot be loaded into two modules, but it can be included in both.
%   The sharp sign makes the stream UTF-8 in any locale, and included files inherit that.
include_strictly(Module, File) :-
    atomic_list_concat([File, Module], '#', Id),
    format(string(Text), ":- include(~q). % \x266F\", [File]),
    retractall(fault(_, _, _)),
    setup_call_cleanup(( open_string(Text, In), assertz(loading) ),
                       load_files(Module:Id, [stream(In)]),
                       ( retractall(loading), close(In) )),
    (   fault(Where, Line, Fault)
    ->  throw(pyharm(theory_fault(Where, Line, Fault)))
    ;   true
    ).

:- multifile user:message_hook/3.
user:message_hook(_, Kind, Lines) :-
    loading,
    memberchk(Kind, [error, warning]),
    (   source_location(File, Line)
    ->  true
    ;   File = '', Line = 0
    ),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    assertz(fault(File, Line, Text)).

:- multifile prolog:message//1.
prolog:message(pyharm(theory_fault(File, Line, Text))) -->
    [ '~w:~w: ~w'-[File, Line, Text] ].
