:- module(pyharm_extending, [extend_theory/2, extend_or_spoil/2, refresh_theory/1, users_predicate/2]).
/** <module> Adding a user's files to a theory

Left alone, SWI-Prolog prints a file's faults and carries on. Here the first fault is thrown, and
the theory is left without the file. A file's retractions cannot be undone one by one, so to
drop a file, or to read it again, the whole theory is built afresh.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module(call_checks).
:- use_module(hook_checks).
:- use_module(line_ends).
:- use_module(lint).
:- use_module(loading).
:- use_module(memo).
:- use_module(messages).
:- use_module(rule_errors).
:- use_module(voice_rule_checks).

:- thread_local reading/2, fault/1, idle/2.
:- dynamic left_out/2, removed/2.

%!  users_predicate(?Module:atom, ?Indicator) is nondet.
%   A user's file brought the predicate Name/Arity into Module.
:- dynamic users_predicate/2.

%!  extend_theory(+Module:atom, +File) is det.
%   Add the user's File to the theory in Module, or read it again if it is there. Loaded pieces stay.
%   @throws pyharm(theory_fault(Place, Text))
extend_theory(Module, Spec) :-
    (   new_file(Module, Spec, File)
    ->  add_files([File], Module)
    ;   reload_theory(Module)
    ).

%!  extend_or_spoil(+Module:atom, +File) is det.
%   As extend_theory/2, for a caller who drops Module after a fault, and so need not wait for it to be built afresh.
extend_or_spoil(Module, Spec) :-
    (   new_file(Module, Spec, File)
    ->  add_file(Module, File)
    ;   reload_theory(Module)
    ).

%   Spec names File, which Module is ready for and does not hold yet.
new_file(Module, Spec, File) :-
    (   ( Place = Spec ; shipped_extension(Spec, Place) ),
        member(Ending, ['', pl]),
        absolute_file_name(Place, File, [extensions([Ending]), access(read), file_errors(fail)]),
        \+ exists_directory(File)
    ->  true
    ;   throw(pyharm(no_theory_file(Spec)))
    ),
    add_queries(Module),
    \+ theory_source(Module, user, File, _).

%   Where the extension of this bare name would be, if pyharm had one.
shipped_extension(Name, Place) :-
    atomic(Name),
    \+ sub_atom(Name, _, _, _, /),
    prolog_folder(Prolog),
    atomic_list_concat([Prolog, extensions, Name], /, Place).

%!  refresh_theory(+Module:atom) is det.
%   Build the theory afresh if any of its files has changed, and try again those that had a fault.
refresh_theory(Module) :-
    findall(File, ( retract(left_out(Module, File)), exists_file(File) ), Files),
    (   theory_source(Module, _, _, Source),
        changed(Source)
    ->  reload_theory(Module)
    ;   true
    ),
    add_files(Files, Module).

changed(Source) :-
    source_file_property(Source, includes(File, _)),
    (   \+ ( exists_file(File), time_file(File, Time), source_file_property(Source, includes(File, Time)) )
    ;   changed(File)
    ).

reload_theory(Module) :-
    users_files(Module, Files),
    start_afresh(Module),
    add_files(Files, Module).

users_files(Module, Files) :-
    findall(File, theory_source(Module, user, File, _), Files).

add_files([], _).
add_files([File|Files], Module) :-
    users_files(Module, Earlier),
    retractall(left_out(Module, File)),
    catch(add_file(Module, File), Fault, ( leave_out(Module, Earlier, File, Files), throw(Fault) )),
    add_files(Files, Module).

%   A later file that cannot do without the faulty one goes too, and says so.
leave_out(Module, Earlier, File, Later) :-
    assertz(left_out(Module, File)),
    start_afresh(Module),
    append(Earlier, Later, Files),
    catch(add_files(Files, Module), pyharm(Fault), print_message(warning, pyharm(Fault))).

add_file(Module, File) :-
    setof(Indicator, own_predicate(Module, Indicator), Known),
    include(sealed_predicate(Module), Known, Sealed),
    call_cleanup(read_file(Module, File), note_predicates(Module, Known, New)),
    check_sealed(Module, File, Sealed),
    open_to_extension(Module, New),
    forget_answers(Module),
    check_calls(Module, File, New),
    guarded(Module, 0, ( check_hooks(Module, File), check_voice_rules(Module, File) )),
    forall(( retract(idle(Place, Head)), idle_retraction(Module, Head, Text) ), warn(theory_fault(Place, Text))).

note_predicates(Module, Known, New) :-
    setof(Indicator, own_predicate(Module, Indicator), All),
    ord_subtract(All, Known, New),
    forall(member(Indicator, New), assertz(users_predicate(Module, Indicator))).

read_file(Module, File) :-
    retractall(fault(_)),
    retractall(idle(_, _)),
    setup_call_cleanup(asserta(reading(Module, File), Reading),
                       catch(guarded(Module, 0, include_source(Module, user, File)), Error, assertz(fault(Error))),
                       erase(Reading)),
    (   fault(Fault)
    ->  (   Fault = syntax(What, Place)     % to open the file again while it is being read crashes SWI-Prolog 9.0
        ->  syntax_advice(What, Place, Advice),
            throw(pyharm(Advice))
        ;   throw(Fault)
        )
    ;   true
    ).

start_afresh(Module) :-
    findall(Fact, Module:corpus_fact(Fact), Kept),
    abolish_module_tables(Module),
    retractall(removed(Module, _)),
    forall(retract(theory_source(Module, Kind, _, Source)),
           (   Kind == user
           ->  unload_file(Source)
           ;   true
           )),
    forall(( own_predicate(Module, Name/Arity),
             functor(Head, Name, Arity),
             \+ memberchk(Head, Kept)
           ),
           empty_predicate(Module, Head)),
    forall(retract(users_predicate(Module, Indicator)), abolish(Module:Indicator)),
    new_theory(Module),
    add_queries(Module).

%   A public predicate stays the same one, since the top level has imported it. halt/1 cannot be abolished.
empty_predicate(Module, Head) :-
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, dynamic),
        ( predicate_property(Module:Head, exported) ; current_predicate(system:Name/Arity) )
    ->  retractall(Module:Head)
    ;   abolish(Module:Name/Arity)
    ).

:- multifile pyharm_loading:dropping/1.
pyharm_loading:dropping(Module) :-
    retractall(left_out(Module, _)),
    retractall(removed(Module, _)),
    retractall(users_predicate(Module, _)).

:- multifile prolog:open_source_hook/3.
prolog:open_source_hook(File, In, _) :-
    reading(_, _),
    open_lines(File, In).

%   A plain file that is consulted can belong to one theory only, and would miss the checks.
:- multifile user:prolog_load_file/2.
user:prolog_load_file(Module:File, Options) :-
    reading(Module, _),
    File \= library(_),
    \+ memberchk(stream(_), Options),
    \+ memberchk(must_be_module(true), Options),
    throw(pyharm(consults(File))).

%   Each term of a user's file is looked over before it takes effect.
look_over(Module, Term) :-
    source_location(File, Line),
    prolog_load_context(variable_names, Variables),
    include(named_once(Term), Variables, Singletons),
    (   clause_slip(Module, Term, Singletons, Text)
    ->  assertz(fault(pyharm(theory_fault(File:Line, Text))))
    ;   Singletons = [_|_],
        findall(Name, member(Name=_, Singletons), Names)
    ->  format(atom(Text), 'Singleton variables: ~w', [Names]),
        warn(theory_fault(File:Line, Text))
    ;   true
    ),
    forall(( Term = (:- Directive), retraction(Directive, Head) ), note_retraction(Module, File:Line, Head)).

named_once(Term, Name=Variable) :-
    \+ sub_atom(Name, 0, _, _, '_'),
    occurrences_of_var(Variable, Term, 1).

note_retraction(Module, Place, Head) :-
    functor(Head, Name, Arity),
    (   ( \+ own_predicate(Module, Name/Arity) ; \+ \+ removed(Module, Head) )
    ->  true
    ;   \+ clause(Module:Head, _)
    ->  assertz(idle(Place, Head))
    ;   true
    ),
    forall(( own_predicate(Module, Name/Arity), clause(Module:Head, _) ), assertz(removed(Module, Head))).

:- multifile user:message_hook/3.
user:message_hook(Message, Kind, _) :-
    reading(Module, File),
    memberchk(Kind, [error, warning]),
    Message \= pyharm(theory_fault(_, _)),
    !,
    heed(Message, Kind, Module, File).

heed(discontiguous(_, _), _, _, _) :-
    !.
heed(singletons(_, _), _, Module, _) :-
    prolog_load_context(module, Module),        % look_over/2 reports them
    !.
heed(ignored_weak_import(Module, _:Indicator), _, Module, _) :-
    internal_predicate(Module, Indicator),
    !,
    refuse_here(internal(Indicator)).
heed(io_warning(Stream, _), _, _, _) :-
    stream_property(Stream, file_name(File)),
    !,
    assertz(fault(pyharm(not_utf8(File)))).
heed(error(syntax_error(What), file(File, Line, _, _)), _, _, _) :-
    !,
    assertz(fault(syntax(What, File:Line))).
heed(initialization_error(_, keyboard_interrupt, _), _, _, _) :-
    !,
    throw(keyboard_interrupt).
heed(Message, Kind, Module, File) :-
    (   message_place(Module, Message, Place)
    ->  true
    ;   Place = File
    ),
    (   message_fault(Message, Kind, Text)
    ->  assertz(fault(pyharm(theory_fault(Place, Text))))
    ;   message_line(Message, Text),
        warn(theory_fault(Place, Text))
    ).

message_place(Module, Error, Place) :-
    Error = error(_, _),
    fault_place(Module, Error, Place).
message_place(Module, initialization_error(_, Error, _), Place) :-
    fault_place(Module, Error, Place).
message_place(_, initialization_error(_, _, File:Line), File:Line).
message_place(_, initialization_failure(_, File:Line), File:Line).
message_place(_, _, File:Line) :-
    source_location(File, Line).

%   Any other warning leaves the file's meaning whole.
message_fault(initialization_error(_, Error, _), _, Text) :-
    fault_text(Error, Text).
message_fault(initialization_failure(_, _), _, 'This directive failed.').
message_fault(goal_failed(_, _), _, 'This directive failed.').
message_fault(error(existence_error(procedure, _:module/2), _), _,
              'A theory file is plain clauses. Remove the module header.').
message_fault(error(Formal, Context), _, Text) :-
    fault_text(error(Formal, Context), Text).
message_fault(Message, error, Text) :-
    message_line(Message, Text).

%   A term that trespasses is dropped. For any other this fails, and so leaves it as it is.
:- multifile system:term_expansion/2.
system:term_expansion(Term, []) :-
    reading(Module, _),
    prolog_load_context(module, Module),
    look_over(Module, Term),
    trespass(Module, Term, Message),
    refuse_here(Message).

refuse_here(Message) :-
    source_location(File, Line),
    message_line(pyharm(Message), Text),
    assertz(fault(pyharm(theory_fault(File:Line, Text)))).
