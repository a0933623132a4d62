:- module(pyharm_tabulation,
          [ tabulation/3, candidates/3, measured_facts/2, confidence_sharpness/2, clause_source/3 ]).
/** <module> Tabulating the evidence rules for Python

Prolog is too slow to be asked about every note. But a rule names the few facts
that it reads, so it is run once for each combination of their values, and numpy
applies the resulting table.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../loading').
:- use_module('../memo').

%!  tabulation(+Theory, +Question:atom, -Tables:list) is det.
%   The rules and weights of Question. Python's class Rules reads them.
tabulation(Theory, Question, [Candidates, Roles, Notes, Parts, Weights, Fixed]) :-
    check_cadences(Theory, Question),
    candidates(Theory, Question, Candidates),
    note_tables(Theory, Question, Notes),
    (   Notes == []
    ->  Roles = []
    ;   role_cases(Theory, Question, Candidates, Roles)
    ),
    findall((Part-Reads)-Row, rule_row(Theory, Question, Candidates, Part, Reads, Row), Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall([Part, Reads, Rows], ( member((Part-Reads)-All, Groups), distinct_rows(All, Rows) ), Parts),
    stated_weights(Theory, weight, Question, Weights),
    stated_weights(Theory, fixed_weight, Question, Fixed).

%   A cadence's facts reach the tables through needs/2, so their faults are looked for at their own clauses first.
check_cadences(Theory, Question) :-
    forall(( Question == cadence, clause(Theory:cadence(_, Facts), Body, Clause) ),
           ignore(run_rule(Clause, Theory, Body, Facts, cadence-needs, _, _))).

%   A rule counts once, however many of its clauses hold.
distinct_rows([], []).
distinct_rows([[Candidate, Values, Name|Source]|Rows0], [[Candidate, Values, Name|Source]|Rows]) :-
    skip_repeats(Rows0, Candidate, Values, Name, Rest),
    distinct_rows(Rest, Rows).

skip_repeats(Rows, Candidate, Values, Name, Rest) :-
    (   Rows = [[Candidate, Values, Name|_]|More]
    ->  skip_repeats(More, Candidate, Values, Name, Rest)
    ;   Rest = Rows
    ).

%!  candidates(+Theory, +Question:atom, -Candidates:list) is det.
%   The answers that are open for Question, in the order of the tables.
candidates(Theory, Question, Candidates) :-
    findall(Candidate, Theory:candidate(Question, Candidate), All),
    list_to_set(All, Candidates).

rule_row(Theory, Question, Candidates, Part, Reads, [Index, Values, Name, File, Line]) :-
    subject(Question, Part, Subject),
    (   Part == needs
    ->  Head = needs(Subject, Facts), Rule = needs
    ;   Head = evidence(Subject, Rule, Facts)
    ),
    clause(Theory:Head, Body, Clause),
    clause_source(Clause, File, Line),
    subject_index(Part, Subject, Candidates, Index),
    run_rule(Clause, Theory, Body, Facts, Question-Part, Reads, Values),
    (   ground(Rule)
    ->  term_text(Rule, Name)
    ;   throw(pyharm(bad_clause(Clause, "The rule's name has an unbound variable. Bind it, or take it out.")))
    ).

%   subject(+Question, -Part, -Subject): what a rule of each part of a question is about.
subject(Question, state, Subject) :- Subject =.. [Question, _].
subject(Question, needs, Subject) :- Subject =.. [Question, _].
subject(chord, motion, progression(_, _, _)).
subject(chord, change, chord_change).
subject(key, motion, modulation(_, _, _)).
subject(key, change, key_change).
subject(form, motion, form_succession(_, _)).
subject(form, change, form_change).
subject(inversion, motion, inversion_succession(_, _)).
subject(inversion, change, inversion_change).

subject_index(change, _, _, 0).
subject_index(motion, Subject, Candidates, Index) :-
    (   Subject =.. [_, From, To]
    ->  Semitones = 0
    ;   Subject =.. [_, From, Semitones, To]
    ),
    length(Candidates, Count),
    nth0(Before, Candidates, From),
    between(0, 11, Semitones),
    nth0(After, Candidates, To),
    \+ ( Semitones =:= 0, From == To ),
    Index is (Before * 12 + Semitones) * Count + After.
subject_index(Part, Subject, Candidates, Index) :-
    memberchk(Part, [state, needs]),
    arg(1, Subject, Candidate),
    nth0(Index, Candidates, Candidate).

%   Facts in the head take each of their values before the body runs, so that it can test them.
%   Clause comes first, where guarded/3 looks for it.
run_rule(Clause, Theory, Body, Facts, Use, Reads, Values) :-
    (   is_list(Facts)
    ->  maplist(take_value(Theory, Clause), Facts)
    ;   true
    ),
    catch(Theory:Body, error(Formal, _), rule_error(Clause, Formal)),
    (   is_list(Facts)
    ->  maplist(take_value(Theory, Clause), Facts),
        maplist(read_fact(Theory, Clause, Use), Facts, Reads, Values)
    ;   throw(pyharm(bad_clause(Clause, "The rule's last argument is not a list of facts. Write it in [brackets].")))
    ).

rule_error(Clause, Formal) :-
    format(string(Text), "The rule raised ~p. Check its body.", [Formal]),
    throw(pyharm(bad_clause(Clause, Text))).

take_value(Theory, Clause, Fact) :-
    (   compound(Fact),
        fact_values(Theory, Fact, Value, Values)
    ->  (   var(Value)
        ->  member(Value, Values)
        ;   true
        )
    ;   bad_fact(Clause, Fact, "is not a fact that pyharm measures")
    ).

fact_values(Theory, Fact, Value, Values) :-
    functor(Fact, Name, Arity),
    arg(Arity, Fact, Value),
    recalled(Theory, fact_domain(Theory, Name/Arity), Values).

fact_domain(Theory, Name/Arity, Values) :-
    functor(Pattern, Name, Arity),
    Theory:measured(Pattern, _),
    arg(Arity, Pattern, Type),
    Theory:type_values(Type, Values).

read_fact(Theory, Clause, Use, Fact, Read, Index) :-
    (   ground(Fact),
        recalled(Theory, fact_reading(Theory, Use, Fact), Read-Index)
    ->  true
    ;   functor(Fact, Name, Arity),
        functor(Pattern, Name, Arity),
        Theory:measured(Pattern, Level),
        \+ readable(Use, Name, Level)
    ->  bad_fact(Clause, Fact, "cannot be read by this kind of rule")
    ;   wrong_argument(Theory, Fact, Text),
        bad_fact(Clause, Fact, Text)
    ).

wrong_argument(Theory, Fact, Text) :-
    functor(Fact, Name, Arity),
    functor(Pattern, Name, Arity),
    Theory:measured(Pattern, _),
    arg(Place, Pattern, Type),
    arg(Place, Fact, Given),
    Theory:type_values(Type, Values),
    \+ ( ground(Given), memberchk(Given, Values) ),
    atomic_list_concat(Values, ', ', Choices),
    format(string(Text), "needs one of these as argument ~d: ~w", [Place, Choices]).

fact_reading(Theory, Use, Fact, [Name, Given]-Index) :-
    Fact =.. [Name|Arguments],
    append(Given, [Value], Arguments),
    same_length(Given, Types),
    append(Types, [_], Slots),
    Pattern =.. [Name|Slots],
    Theory:measured(Pattern, Level),
    readable(Use, Name, Level),
    maplist(parameter(Theory), Types, Given),
    fact_values(Theory, Fact, _, Values),
    nth0(Index, Values, Value).

parameter(Theory, Type, Given) :-
    Theory:type_values(Type, Values),
    memberchk(Given, Values).

%   readable(+Use, +Name, ?Level): notes know nothing of decisions, and a move knows only the degree that it goes to.
readable(_-notes, _, Level) :- memberchk(Level, [note, place]).
readable(_-Part, _, Level) :- memberchk(Part, [motion, change]), memberchk(Level, [place, decision]).
readable(_-motion, Name, pitch) :- memberchk(Name, [degree, home_degree]).
readable(_-Part, _, Level) :- memberchk(Part, [state, needs]), Level \== note.

bad_fact(Clause, Fact, Fault) :-
    copy_term(Fact, Shown),
    numbervars(Shown, 0, _, [singletons(true)]),
    format(string(Text), "~W ~w. See prolog/harmony/analysis/facts.pl.",
           [Shown, [quoted(true), numbervars(true)], Fault]),
    throw(pyharm(bad_clause(Clause, Text))).

note_tables(Theory, Question, Notes) :-
    findall(Name-row(Counted, File, Line, Reads-Values),
            ( clause(Theory:note_rule(Question, Name, How, Facts), Body, Clause),
              clause_source(Clause, File, Line),
              run_rule(Clause, Theory, Body, Facts, Question-notes, Reads, Values),
              note_rule_head(Clause, Question, Name, How, Counted)
            ),
            Found),
    pairs_keys(Found, Keys),
    list_to_set(Keys, Names),
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(note_table(Groups), Names, Notes).

note_rule_head(Clause, Question, Name, How, Counted) :-
    (   memberchk(Question, [chord, key, home, form, inversion]),
        atom(Name),
        ground(How),
        counting(How)
    ->  How =.. Counted
    ;   throw(pyharm(bad_clause(Clause, "A note rule is about chord, key, home, form or inversion, has an atom for a \c
                                         name, and counts once, by_length, within(Window), \c
                                         around(From, To), opening(N) or ending(N).")))
    ).

counting(once).
counting(by_length).
counting(within(Window)) :- memberchk(Window, [beat, half_bar, bar, chord, so_far, onward]).
counting(around(From, To)) :- integer(From), integer(To), From =< To.
counting(opening(Steps)) :- integer(Steps), Steps > 0.
counting(ending(Steps)) :- integer(Steps), Steps > 0.

note_table(Groups, Name, [Text, Counted, File, Line, Tests]) :-
    memberchk(Name-Rows, Groups),
    term_text(Name, Text),
    Rows = [row(Counted, File, Line, _)|_],
    findall(Test, member(row(_, _, _, Test), Rows), All),
    keysort(All, Sorted),
    group_pairs_by_key(Sorted, ByFacts),
    findall([Reads, Values], member(Reads-Values, ByFacts), Tests).

%   For each candidate and semitone: the argument of its general weight, and those of its correction.
role_cases(Theory, Question, Candidates, [Roles, Corrections]) :-
    findall(Role-Correction,
            ( member(Candidate, Candidates),
              between(0, 11, Semitones),
              once(Theory:note_role(Question, Candidate, Semitones, Role)),
              Theory:semitones_interval(Semitones, Interval),
              format(atom(Correction), '~q, ~q', [Candidate, Interval])
            ),
            Pairs),
    pairs_keys_values(Pairs, Roles, Corrections).

%   Each is [Name, Weight, Source, Idiom]. Source is [File, Line] if a user wrote the weight, or null.
stated_weights(Theory, Kind, Question, Weights) :-
    Head =.. [Kind, Question, Rule, Weight],
    findall(File, ( clause(Theory:weight(confidence, _, _), _, Fitted), clause_source(Fitted, File, _) ), FittedFiles),
    findall([Name, Weight, Source, Idiom],
            ( clause(Theory:Head, Body, Clause),
              call(Theory:Body),
              (   ground(Rule), number(Weight), abs(Weight) =< 100
              ->  weighed_rule(Theory, Rule, Name, Idiom)
              ;   throw(pyharm(bad_clause(Clause, "A weight needs a rule's whole name and a number from -100 to 100.")))
              ),
              hand_written(Clause, FittedFiles, Source)
            ),
            Weights).

weighed_rule(Theory, Weighed, Name, Idiom) :-
    (   Weighed = in(Idiom, Rule),
        Theory:idiom_name(Idiom)
    ->  term_text(Rule, Name)
    ;   Idiom = null,
        term_text(Weighed, Name)
    ).

hand_written(Clause, FittedFiles, Source) :-
    clause_source(Clause, File, Line),
    (   \+ memberchk(File, FittedFiles),
        clause_property(Clause, source(Loaded)),
        theory_source(_, user, _, Loaded)
    ->  Source = [File, Line]
    ;   Source = null
    ).

%!  clause_source(+Clause:blob, -File:atom, -Line:integer) is det.
%   Where Clause was written. One that was asserted has no File, and Line 0.
clause_source(Clause, File, Line) :-
    (   clause_property(Clause, file(File)),
        clause_property(Clause, line_count(Line))
    ->  true
    ;   File = '', Line = 0
    ).

term_text(Term, Text) :-
    format(string(Text), '~W', [Term, [quoted(true), spacing(next_argument)]]).

%!  confidence_sharpness(+Theory, -Sharpness:number) is det.
%   What the scores of chords are multiplied by to give log-odds.
confidence_sharpness(Theory, Sharpness) :-
    stated_weights(Theory, weight, confidence, Stated),
    findall(Weight, ( member(["sharpness", Weight|_], Stated), Weight > 0 ), Weights),
    last([1|Weights], Sharpness).

%!  measured_facts(+Theory, -Rows:list) is det.
%   Each is [Name, Level, the values of each argument, File, Line].
measured_facts(Theory, Rows) :-
    findall([Name, Level, Values, File, Line],
            ( clause(Theory:measured(Fact, Level), Body, Clause),
              call(Theory:Body),
              Fact =.. [Name|Types],
              maplist(Theory:type_values, Types, Values),
              clause_source(Clause, File, Line)
            ),
            Rows).
