:- module(pyharm_memo, [remember_answers/2, recalled/3, forget_on_change/2, stop_forgetting/2, forget_answers/1]).
/** <module> Remembered answers

A theory marks a rule `remembered(Name/Arity)` if it has at most one answer, in its last
argument. The rule then runs once for each input, until any clause of the theory changes.

Tabling would do the same, but its tables are private to a thread, outlive an edit, and
crash the garbage collector of SWI-Prolog 9.0.4 on answers that are long lists.
*/
:- use_module(library(lists)).
:- use_module(library(prolog_wrap)).

:- dynamic known/4.                     % Hash, Module, Question, Answers

%!  remember_answers(+Module:atom, +Indicator) is det.
%   From now on, remember the answers of the rule Name/Arity in Module.
remember_answers(Module, Name/Arity) :-
    functor(Head, Name, Arity),
    Head =.. [Name|Arguments],
    once(append(Inputs, [Answer], Arguments)),
    Question =.. [Name|Inputs],
    wrap_predicate(Module:Head, remembered, Rule, pyharm_memo:recall(Module, Question, Rule, Answer)).

%!  recalled(+Module:atom, :Rule, ?Answer) is semidet.
%   As call(Rule, Answer), for a rule from outside Module whose answer depends only on Module's clauses.
:- meta_predicate recalled(+, 1, ?).
recalled(Module, Rule, Answer) :-
    recall(Module, Rule, call(Rule, Found), Found),
    Answer = Found.

:- public recall/4, forget_answers/3.
recall(Module, Question, Rule, Answer) :-
    term_hash(Question, Hash),
    (   var(Hash)
    ->  call(Rule)
    ;   known(Hash, Module, Question, Answers)
    ->  Answers = [Answer]
    ;   var(Answer)
    ->  findall(Answer, once(Rule), Answers),
        assertz(known(Hash, Module, Question, Answers)),
        Answers = [Answer]
    ;   call(Module:Question, Found),
        Answer = Found
    ).

%!  forget_on_change(+Module:atom, +Indicator) is det.
%   Forget Module's answers whenever a clause of Name/Arity is asserted or retracted.
forget_on_change(Module, Indicator) :-
    stop_forgetting(Module, Indicator),
    prolog_listen(Module:Indicator, forget_answers(Module)).

%!  stop_forgetting(+Module:atom, +Indicator) is det.
%   Undo forget_on_change/2.
stop_forgetting(Module, Indicator) :-
    prolog_unlisten(Module:Indicator, forget_answers(Module)).

forget_answers(Module, _Action, _Clause) :-
    forget_answers(Module).

%!  forget_answers(+Module:atom) is det.
%   Forget all that Module's rules have answered.
forget_answers(Module) :-
    retractall(known(_, Module, _, _)).
