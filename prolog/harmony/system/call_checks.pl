:- module(pyharm_call_checks, [check_calls/3, trespass/3, sealed_predicate/2, check_sealed/3]).
/** <module> Faults that show without running a user's file

These are a change to a predicate that is not the user's to change, a call to one that does not
exist or that ends the process, and a rule whose name or arity just misses that of a hook.
*/
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(hook_checks).
:- use_module(loading).
:- use_module(messages).
:- use_module(rule_errors).

%!  trespass(+Module:atom, +Term, -Message) is semidet.
%   Term, from a user's file, would change a helper of the built-in rules or a library predicate that they call.
trespass(Module, Term, Message) :-
    claimed(Module, Term, Indicator),
    (   internal_predicate(Module, Indicator)
    ->  Message = internal(Indicator)
    ;   relied_on(Module, Indicator)
    ->  Message = relied_on(Indicator)
    ),
    !.

%   claimed(+Module, +Term, -Indicator): Term defines or declares Name/Arity in Module.
claimed(Module, Qualified, Indicator) :-
    strip_module(Module:Qualified, Within, Term),
    callable(Term),
    (   Term = (:- Directive)
    ->  body_call(Within:Directive, Module:Goal),
        memberchk(Goal, [dynamic(Specs), dynamic(Specs, _), multifile(Specs), thread_local(Specs), abolish(Specs)]),
        sub_term(Spec, Specs),
        ground(Spec),
        indicator(Spec, Indicator)
    ;   rule_head(Term, Written, Extra),
        strip_module(Within:Written, Module, Head),
        callable(Head),
        functor(Head, Name, Count),
        Arity is Count + Extra,
        Indicator = Name/Arity
    ).

indicator(Name/Arity, Name/Arity) :-
    atom(Name),
    integer(Arity).
indicator(Name//Count, Name/Arity) :-
    indicator(Name/Count, _),
    Arity is Count + 2.

%   A grammar rule has Extra arguments. Its head may have a pushback, and that of a `=>` rule a guard.
rule_head(Term, Head, Extra) :-
    (   memberchk(Term-Extra, [(Left :- _)-0, =>(Left, _)-0, (Left --> _)-2])
    ->  ( Left = (Head, _) -> true ; Head = Left )
    ;   Head-Extra = Term-0
    ).

relied_on(_, hook/1).
relied_on(Module, Name/Arity) :-
    once(( current_predicate(Module:Name/Arity) ; current_predicate(system:Name/Arity) )),
    \+ own_predicate(Module, Name/Arity),
    functor(Goal, Name, Arity),
    theory_rule(Module, Body, Clause),
    built_in_clause(Module, Clause),
    body_call(Module:Body, Module:Goal).

%!  sealed_predicate(+Module:atom, +Indicator) is semidet.
%   Name/Arity is internal, and static.
sealed_predicate(Module, Name/Arity) :-
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, dynamic),
    internal_predicate(Module, Name/Arity).

%!  check_sealed(+Module:atom, +File:atom, +Sealed:list) is det.
%   File has not opened or abolished any of the predicates Sealed, in a way that trespass/3 cannot see.
%   @throws pyharm(theory_fault(File, Text))
check_sealed(Module, File, Sealed) :-
    (   member(Indicator, Sealed),
        \+ sealed_predicate(Module, Indicator)
    ->  message_line(pyharm(internal(Indicator)), Text),
        throw(pyharm(theory_fault(File, Text)))
    ;   true
    ).

%!  check_calls(+Module:atom, +File:atom, +New:list) is det.
%   Check the user's File, which brought the predicates New into Module.
%   @throws pyharm(bad_clause(Clause, Text))
check_calls(Module, File, New) :-
    findall(Clause-Call, users_call(Module, Clause, Call), Calls),
    forall(member(Clause-Call, Calls), check_call(Clause, Call)),
    forall(member(Indicator, New), check_name(Module, File, New, Calls, Indicator)).

users_call(Module, Clause, Call) :-
    theory_rule(Module, Body, Clause),
    users_clause(Module, Clause),
    body_call(Module:Body, Call).

theory_rule(Module, Body, Clause) :-
    own_predicate(Module, Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, number_of_rules(Rules)),
    Rules > 0,
    clause(Module:Head, Body, Clause).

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
