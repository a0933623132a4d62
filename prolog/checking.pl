:- module(pyharm_checking, [check_calls/3]).
/** <module> Faults that show without running a user's file

These are a call to a predicate that does not exist or that ends the process, and a rule
whose name or arity just misses the one that the theory would have called.
*/
:- use_module(library(lists)).
:- use_module(guarding).
:- use_module(hooks).
:- use_module(loading).
:- use_module(messages).

%!  check_calls(+Module:atom, +File:atom, +New:list) is det.
%   Check the user's File, which brought the predicates New into Module.
%   @throws pyharm(bad_clause(Clause, Text))
check_calls(Module, File, New) :-
    findall(Clause-Call, users_call(Module, Clause, Call), Calls),
    forall(member(Clause-Call, Calls), check_call(Clause, Call)),
    forall(member(Indicator, New), check_name(Module, File, New, Calls, Indicator)).

users_call(Module, Clause, Call) :-
    own_predicate(Module, Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, number_of_rules(Rules)),
    Rules > 0,
    clause(Module:Head, Body, Clause),
    users_clause(Module, Clause),
    body_call(Module:Body, Call).

%   body_call(+Body, -Call): Body calls Module:Goal, directly or through a meta-predicate.
body_call(Body, Call) :-
    strip_module(Body, Module, Goal),
    callable(Goal),
    Goal \= _:_,
    (   Call = Module:Goal
    ;   predicate_property(Module:Goal, meta_predicate(Modes)),
        arg(Place, Modes, Mode),
        arg(Place, Goal, Argument),
        argument_goal(Mode, Module:Argument, Inner),
        body_call(Inner, Call)
    ).

argument_goal(Mode, Qualified, Module:Goal) :-
    strip_module(Qualified, Module, Argument),
    callable(Argument),
    Argument \= _:_,
    (   integer(Mode)
    ->  Argument =.. Given,
        length(Extra, Mode),
        append(Given, Extra, All),
        Goal =.. All
    ;   Mode == (^)
    ->  (   Argument = _^Inner
        ->  argument_goal(^, Module:Inner, _:Goal)
        ;   Goal = Argument
        )
    ;   Mode == (//)
    ->  dcg_translate_rule((head --> Argument), (_ :- Goal))
    ).

check_call(Clause, Module:Goal) :-
    functor(Goal, Name, Arity),
    (   memberchk(Name/Arity, [halt/0, halt/1, abort/0])
    ->  refuse(Clause, pyharm(stops(Name)))
    ;   predicate_property(Module:Goal, visible)
    ->  true
    ;   refuse(Clause, error(existence_error(procedure, Module:Name/Arity), _))
    ).

refuse(Clause, Error) :-
    fault_text(Error, Text),
    throw(pyharm(bad_clause(Clause, Text))).

check_name(Module, File, New, Calls, Name/Arity) :-
    functor(Head, Name, Arity),
    (   near_miss(Module, Name/Arity, Meant),
        \+ memberchk(Meant, New),
        \+ ( member(Caller-(_:Head), Calls), \+ clause_property(Caller, predicate(_:Name/Arity)) )
    ->  message_line(pyharm(unused(Name/Arity, Meant)), Text),
        (   clause(Module:Head, _, Clause)
        ->  throw(pyharm(bad_clause(Clause, Text)))
        ;   throw(pyharm(theory_fault(File, Text)))
        )
    ;   true
    ).

near_miss(Module, Name/Arity, Near/Count) :-
    hook_indicator(Module, Near/Count),
    (   Near == Name
    ->  true
    ;   Count == Arity,
        dwim_match(Name, Near)
    ).
