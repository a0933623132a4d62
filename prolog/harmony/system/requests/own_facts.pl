:- module(pyharm_own_facts, [own_facts/2, own_fact_values/6]).
/** <module> Measuring the facts that a user defines with fact_holds/2 and fact_holds/3

Which decisions a fact waits for is read from its clauses, and not from what it happens to ask in some
piece. So it falls silent in the same passes, whichever pieces are analysed together.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../loading').
:- use_module('../piece_tables').
:- use_module('../rule_errors').
:- use_module(tabulation, [clause_source/3]).

%!  own_facts(+Theory, -Rows:list) is det.
%   Each is [Name, the stages whose decisions it reads, File, Line].
%   @throws pyharm(bad_clause(Clause, Text))
own_facts(Theory, Rows) :-
    findall(Name-Clause, ( defining(Theory, Fact, Arity, Clause), declared(Theory, Fact, Arity, Clause, Name) ), Pairs),
    findall([Name, Stages, File, Line],
            ( bagof(Clause, member(Name-Clause, Pairs), Clauses),
              stages_read(Theory, Clauses, Stages),
              Clauses = [First|_],
              check_level(Theory, Name, Stages, First),
              clause_source(First, File, Line)
            ),
            Rows).

defining(Theory, Fact, Arity, Clause) :-
    member(Head, [fact_holds(Fact, _), fact_holds(Fact, _, _)]),
    functor(Head, _, Arity),
    own_predicate(Theory, fact_holds/Arity),
    clause(Theory:Head, _, Clause).

declared(Theory, Fact, Arity, Clause, Name) :-
    (   compound(Fact)
    ->  functor(Fact, Name, Size)
    ;   refuse(Clause, "A fact has a name and a value, as in fact_holds(high(yes), Note).", [])
    ),
    findall(Count-Level, declaration(Theory, Name, Count, Level, _), Declared),
    (   Declared == []
    ->  refuse(Clause, "~q is not declared. List its values first, as in measured(~q([no, yes]), place).", [Name, Name])
    ;   Declared = [_, _|_]
    ->  refuse(Clause, "measured/2 has two facts named ~q. Give yours another name.", [Name])
    ;   Declared = [Count-_],
        Count =\= Size
    ->  refuse(Clause, "measured/2 declares ~q/~d, but this is ~q/~d. Make them agree.", [Name, Count, Name, Size])
    ;   Declared = [_-pitch],
        Arity =:= 2
    ->  refuse(Clause, "~q is a pitch fact. Write fact_holds(Fact, Place, Anchor).", [Name])
    ;   Declared = [_-Level],
        Level \== pitch,
        Arity =:= 3
    ->  refuse(Clause, "~q is a ~w fact, which has no anchor. Declare it a pitch fact, or drop that.", [Name, Level])
    ;   true
    ).

declaration(Theory, Name, Arity, Level, Types) :-
    Theory:measured(Fact, Level),
    Fact =.. [Name|Types],
    length(Types, Arity).

check_level(Theory, Name, Stages, Clause) :-
    (   Stages \== [],
        declaration(Theory, Name, _, Level, _),
        memberchk(Level, [note, place])
    ->  refuse(Clause, "~q reads decided_at/2, which a ~w fact may not. Make it a decision fact.", [Name, Level])
    ;   true
    ).

refuse(Clause, Format, Arguments) :-
    format(string(Text), Format, Arguments),
    throw(pyharm(bad_clause(Clause, Text))).

%   Where decided_at/2 is handed its property by other code, any that the clauses mention may be meant.
stages_read(Theory, Clauses, Stages) :-
    reached(Clauses, Theory, [], Reached),
    findall(Stage,
            ( mentioned(Theory, Reached, Term),
              completed(Term, decided_at(_, Property)),
              (   var(Property)
              ->  mentioned(Theory, Reached, Property)
              ;   true
              ),
              clause(Theory:property_decided(Property, _), Body),
              sub_term(Read, Body),
              nonvar(Read),
              Read = decided(Stage, _, _)
            ),
            Found),
    sort(Found, Stages).

%   reached(+Clauses, +Theory, +Seen, -Reached): these clauses, and all the user's that they may call.
reached([], _, Reached, Reached).
reached([Clause|Clauses], Theory, Seen, Reached) :-
    (   memberchk(Clause, Seen)
    ->  reached(Clauses, Theory, Seen, Reached)
    ;   findall(Callee, callee(Theory, Clause, Callee), Waiting, Clauses),
        reached(Waiting, Theory, [Clause|Seen], Reached)
    ).

callee(Theory, Clause, Callee) :-
    clause(Theory:_, Body, Clause),
    sub_term(Term, Body),
    callable(Term),
    functor(Term, Name, _, _),
    own_predicate(Theory, Name/Arity),
    functor(Goal, Name, Arity),
    predicate_property(Theory:Goal, dynamic),
    completed(Term, Goal),
    clause(Theory:Goal, _, Callee),
    users_clause(Theory, Callee).

mentioned(Theory, Clauses, Term) :-
    member(Clause, Clauses),
    clause(Theory:Head, Body, Clause),
    Head =.. [_|Arguments],
    sub_term(Term, [Body|Arguments]),
    callable(Term).

%   completed(+Closure, +Goal): call/N makes Goal of Closure, with any further arguments.
completed(Closure, Goal) :-
    (   compound(Closure)
    ->  compound_name_arguments(Closure, Name, Given)
    ;   Closure-Given = Name-[]
    ),
    Goal =.. [Name|Arguments],
    append(Given, _, Arguments).

%!  own_fact_values(+Theory, +Name:atom, +Parameters:list, +Tables:list, +Subjects:list, -Values:list) is det.
%   A subject is [Note], [Place] or [Place, Anchor], in the piece that the Tables hold. The Parameters and
%   Values count from 0 among those that measured/2 declares.
own_fact_values(Theory, Name, Parameters, Tables, Subjects, Values) :-
    once(declaration(Theory, Name, _, Level, Types)),
    maplist(Theory:type_values, Types, Domains),
    once(append(Open, [Domain], Domains)),
    maplist(nth0, Parameters, Open, Given),
    append(Given, [Value], Arguments),
    Fact =.. [Name|Arguments],
    with_piece(Tables, maplist(subject_index(Theory, Level, Fact, Value, Domain), Subjects, Values)).

%   findall/3 unbinds Value for the next subject, and frees whatever the user's rule built.
subject_index(Theory, Level, Fact, Value, Domain, Subject, Index) :-
    Goal =.. [fact_holds, Fact|Subject],
    findall(Found, value_index(Theory, Level, Goal, Value, Domain, Found), [Index]).

value_index(Theory, Level, Goal, Value, Domain, Index) :-
    (   Theory:Goal
    ->  (   ground(Value),
            nth0(Index, Domain, Value)
        ->  true
        ;   undeclared(Theory, Level, Goal, Value, Domain)
        )
    ;   member(Value, [no, none]),
        nth0(Index, Domain, Value)
    ->  true
    ;   arg(1, Goal, Fact),
        functor(Fact, Name, Arity),
        functor(General, Name, Arity),
        once(defining(Theory, General, _, Clause)),
        subject_bar(Theory, Level, Goal, Bar),
        refuse(Clause, "~q has no value somewhere in bar ~d. Add a clause, or declare the value `none`.", [Name, Bar])
    ).

undeclared(Theory, Level, Goal, Value, Domain) :-
    arg(1, Goal, Fact),
    functor(Fact, Name, _),
    subject_bar(Theory, Level, Goal, Bar),
    copy_term(Value, Shown),
    numbervars(Shown, 0, _, [singletons(true)]),
    once(( clause(Theory:Goal, Body, Clause), catch(Theory:Body, error(_, _), true)
         ; defining(Theory, Fact, _, Clause)
         )),
    refuse(Clause, "In bar ~d, this gives ~q the value ~p, but measured/2 declares only ~W. Make them agree.",
           [Bar, Name, Shown, Domain, [quoted(true), spacing(next_argument), max_depth(16)]]).

subject_bar(Theory, Level, Goal, Bar) :-
    arg(2, Goal, Subject),
    (   Level == note
    ->  once(Theory:note_property(Subject, place(Place)))
    ;   Place = Subject
    ),
    once(Theory:place_property(Place, bar(Bar))).
