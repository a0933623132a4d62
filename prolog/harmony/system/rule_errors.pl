:- module(pyharm_rule_errors, [guarded/3, blaming/2, users_clause/2, fault_text/2, fault_place/3]).
/** <module> Running a user's rules

A user's rule may loop, overflow the stack, halt or raise an error. Each becomes one error that
names the rule's file and line. This is protection from mistakes, and no sandbox.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(time)).
:- use_module(loading).
:- use_module(messages).

:- meta_predicate guarded(+, +, 0), blaming(0, +).
:- thread_local guarding/1, culprit/2, timer/2.

%!  guarded(+Module:atom, +Size:nonneg, :Goal) is semidet.
%   Run Goal once, within limits that grow with Size, the cells in its input.
%   @throws pyharm(theory_fault(Place, Text)) if a user's clause in Module is at fault.
guarded(Module, Size, Goal) :-
    work_limit(Module, Base),
    Steps is Base + 400 * Size,
    Bytes is 4 * Base + 600 * Size,
    retractall(culprit(_, _)),
    catch(setup_call_cleanup(enter(Module, Bytes, Saved), within(Steps, Goal), leave(Saved)),
          Error,
          report(Module, Error)).

work_limit(Module, Steps) :-
    findall(Limit, ( clause(Module:work_limit(Limit), true), integer(Limit) ), Limits),
    max_list([1 000 000|Limits], Steps).

%   Some loops make few inferences, as `length(_, _), fail` does, so CPU time is limited too.
within(Steps, Goal) :-
    statistics(cputime, Now),
    Deadline is Now + max(2, Steps / 2 000 000),
    setup_call_cleanup(check_time(Deadline),
                       once(call_with_inference_limit(Goal, Steps, Result)),
                       forall(retract(timer(Deadline, Alarm)), remove_alarm(Alarm))),
    (   Result == inference_limit_exceeded
    ->  throw(inference_limit_exceeded)
    ;   true
    ).

check_time(Deadline) :-
    statistics(cputime, Now),
    (   Now < Deadline
    ->  Wait is max(0.1, Deadline - Now),
        alarm(Wait, check_time(Deadline), Alarm),
        assertz(timer(Deadline, Alarm))
    ;   throw(inference_limit_exceeded)
    ).

%   Without last-call optimisation, the frame of the user's clause is still there to be named.
enter(Module, Bytes, saved([Guard|Hooks], Stack, LastCall)) :-
    asserta(guarding(Module), Guard),
    findall(Hook, ( exception_hook(Clause), asserta(Clause, Hook) ), Hooks),
    current_prolog_flag(stack_limit, Stack),
    current_prolog_flag(last_call_optimisation, LastCall),
    statistics(stack, Used),
    Limit is Used + Bytes,
    set_prolog_flag(stack_limit, Limit),
    set_prolog_flag(last_call_optimisation, false).

leave(saved(Clauses, Stack, LastCall)) :-
    maplist(erase, Clauses),
    set_prolog_flag(last_call_optimisation, LastCall),
    catch(set_prolog_flag(stack_limit, Stack), error(_, _), true).

%   SWI-Prolog 9.0 calls the first hook and later versions the second. Each goes before the hook
%   that adds backtraces, and fails, so that the error is unchanged.
:- dynamic user:prolog_exception_hook/4, prolog:prolog_exception_hook/5.
:- multifile user:prolog_exception_hook/4, prolog:prolog_exception_hook/5.
exception_hook(user:( prolog_exception_hook(Error, _, Frame, _) :- pyharm_rule_errors:note_culprit(Error, Frame) )).
exception_hook(prolog:( prolog_exception_hook(Error, _, Frame, _, _) :- pyharm_rule_errors:note_culprit(Error, Frame) )).

%   A theory has a halt/1 of its own, in limits.pl. This cancels the real one, as called from a module that
%   a theory loads, though SWI-Prolog allows that only nine times in a process.
:- initialization(at_halt(refuse_halt)).
:- public note_culprit/2.

refuse_halt :-
    (   guarding(_)
    ->  warn(stops(halt)),
        cancel_halt(pyharm)
    ;   true
    ).

report(Module, Error) :-
    (   ( Error == keyboard_interrupt ; Error == '$aborted' ; Error = unwind(_)
        ; Error = pyharm(theory_fault(_, _)) ; Error = pyharm(bad_clause(_, _)) )
    ->  throw(Error)
    ;   fault_place(Module, Error, Place)
    ->  fault_text(Error, Text),
        throw(pyharm(theory_fault(Place, Text)))
    ;   plain_fault(Error, Plain),
        throw(Plain)
    ).

%!  blaming(:Goal, +Clause:blob) is nondet.
%   Call Goal, which runs the body of Clause. A fault in it is laid to Clause, unless
%   another of the user's clauses is nearer.
blaming(Goal, Clause) :-
    catch(Goal, Error, ( blame(Clause, Error), throw(Error) )).

blame(Clause, Error) :-
    (   guarding(Module),
        \+ fault_place(Module, Error, _),
        clause_place(Clause, Place)
    ->  set_culprit(Error, Place)
    ;   true
    ).

%!  users_clause(+Module:atom, +Clause:blob) is semidet.
%   Clause was read from a user's file in Module.
users_clause(Module, Clause) :-
    clause_property(Clause, source(Source)),
    once(theory_source(Module, user, _, Source)).

%!  fault_text(+Error, -Text:atom) is det.
%   Text says what went wrong, without Prolog's account of where.
fault_text(Error, Text) :-
    plain_fault(Error, Plain),
    (   Plain = error(Formal, _)
    ->  message_line(error(Formal, _), Text)
    ;   Plain = pyharm(_)
    ->  message_line(Plain, Text)
    ;   format(atom(Text), 'This threw ~W, and nothing caught it.', [Plain, [quoted(true), max_depth(10)]])
    ).

plain_fault(Error, Plain) :-
    (   Error == inference_limit_exceeded
    ->  Plain = pyharm(endless)
    ;   overflow(Error, _)
    ->  Plain = pyharm(too_deep)
    ;   subsumes_term(error(existence_error(procedure, _), _), Error)
    ->  Error = error(existence_error(_, Qualified), _),
        strip_module(Qualified, Module, Name/Arity),
        findall(Near/Count,
                ( own_predicate(Module, Near/Count), ( Near == Name -> true ; dwim_match(Name, Near) ) ),
                Similar),
        Plain = pyharm(undefined(Name/Arity, Similar))
    ;   subsumes_term(error(permission_error(_, _, _), _), Error),
        Error = error(permission_error(_, _, Module:Name/Arity), _),
        internal_predicate(Module, Name/Arity)
    ->  Plain = pyharm(internal(Name/Arity))
    ;   Plain = Error
    ).

overflow(error(resource_error(_), Report), Report) :-
    is_dict(Report, stack_overflow).

%!  fault_place(+Module:atom, +Error, -Place) is semidet.
%   Error, which was just thrown under guarded/3, arose at Place in a user's file.
fault_place(Module, Error, Place) :-
    (   overflow(Error, Report),
        recursing_clause(Module, Report, Clause)
    ->  clause_place(Clause, Place)
    ;   error_kind(Error, Kind),
        culprit(Noted, Place),
        Noted =@= Kind
    ).

%   An overflow leaves no room to look at the frames, but its report lists the last few.
recursing_clause(Module, Report, Clause) :-
    findall(Name/Arity,
            ( member(Key, [cycle, non_terminating, stack]),
              get_dict(Key, Report, Frames),
              member(frame(_, Qualified, _), Frames),
              strip_module(Qualified, _, Goal),
              functor(Goal, Name, Arity)
            ),
            Running),
    member(Name/Arity, Running),
    own_predicate(Module, Name/Arity),
    functor(Head, Name, Arity),
    clause(Module:Head, Body, Clause),
    users_clause(Module, Clause),
    sub_term(Call, Body),
    callable(Call),
    functor(Call, Called, Count),
    memberchk(Called/Count, Running).

error_kind(Error, Kind) :-
    (   subsumes_term(error(_, _), Error)
    ->  Error = error(Kind, _)
    ;   Kind = Error
    ).

set_culprit(Error, Place) :-
    error_kind(Error, Kind),
    retractall(culprit(_, _)),
    assertz(culprit(Kind, Place)).

%   Called at each throw, while the frames still stand. An error that is thrown again keeps its place.
note_culprit(Error, Frame) :-
    guarding(Module),
    \+ overflow(Error, _),
    (   users_frame(Module, Frame, 10 000, Place)
    ->  true
    ;   \+ fault_place(Module, Error, _),
        source_location(File, Line),
        prolog_load_context(source, Source),
        theory_source(Module, user, _, Source)
    ->  Place = File:Line
    ),
    set_culprit(Error, Place),
    fail.

%   A rule that runs another's body, as the tabulation does, takes that clause as its first argument.
users_frame(Module, Frame, Depth, Place) :-
    (   member(Attribute, [clause, argument(1)]),
        prolog_frame_attribute(Frame, Attribute, Clause),
        blob(Clause, clause),
        users_clause(Module, Clause)
    ->  clause_place(Clause, Place)
    ;   Depth > 0,
        prolog_frame_attribute(Frame, parent, Parent),
        Rest is Depth - 1,
        users_frame(Module, Parent, Rest, Place)
    ).
