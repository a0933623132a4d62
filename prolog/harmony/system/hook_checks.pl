:- module(pyharm_hook_checks, [check_hooks/2, hook_indicator/2, hook_description/2, shown/3]).
/** <module> What a user's clauses must answer

Each clause that a user adds to a hook is run as the file loads, so that a malformed answer
is reported at its line, and not as a puzzle in the middle of an analysis.

In a hook's declaration, each argument is a kind of value: a type of library(error), or one of
musical/5. It may be wrapped:

  - given(Kind): an input, whose values are tried in turn
  - one(Kind): it has a single value for the other arguments
  - open(Kind): it may be left unbound
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(loading).
:- use_module(rule_errors).

%!  hook_indicator(+Module:atom, -Indicator) is nondet.
%   Name/Arity is a predicate of the theory that a user may well add to.
hook_indicator(Module, Name/Arity) :-
    hook_spec(Module, Spec),
    spec_indicator(Spec, Name/Arity).
hook_indicator(Module, Name/Arity) :-
    theory_source(Module, theory, _, Source),
    public_predicate(Module, Name/Arity),
    functor(Head, Name, Arity),
    once(( nth_clause(Module:Head, _, Clause), clause_property(Clause, source(Source)) )).

%!  check_hooks(+Module:atom, +File:atom) is det.
%   Check every clause that a user has added to a hook of Module. File is the last one loaded.
%   @throws pyharm(bad_clause(Clause, Text))
check_hooks(Module, File) :-
    forall(( hook_spec(Module, Spec),
             answer_kinds(Spec, Name, Kinds),
             same_length(Kinds, Arguments),
             Head =.. [Name|Arguments],
             clause(Module:Head, Body, Clause),
             \+ built_in_clause(Module, Clause)
           ),
           (   blaming(clause_fault(Module, Kinds, Head, Body, Text), Clause)
           ->  refuse(Module, File, Clause, Text)
           ;   true
           )).

answer_kinds(Spec, Name, Kinds) :-
    Spec \= _/_,
    Spec =.. [Name|Kinds],
    Kinds \= [rule|_].

%!  hook_description(+Spec, -Sentences:list(atom)) is semidet.
%   Sentences tell a user what is checked of the hook Spec. Fails unless check_hooks/2 does the checking.
hook_description(Spec, Sentences) :-
    answer_kinds(Spec, _, Kinds),
    findall(Sentence, hook_sentence(Kinds, Sentence), Sentences).

hook_sentence(Kinds, Sentence) :-
    nth1(Place, Kinds, Kind),
    \+ memberchk(Kind, [given(_), any, one(any)]),
    wanted(Kind, Wanted),
    ( Kind = open(_) -> Or = ', or unbound' ; Or = '' ),
    format(atom(Sentence), 'Argument ~d must be ~w~w.', [Place, Wanted, Or]).
hook_sentence(Kinds, 'To change a value, first retract the clause that gives the old one.') :-
    memberchk(one(_), Kinds).

clause_fault(Module, Kinds, Head, Body, Text) :-
    Head =.. [_|Arguments],
    maplist(try_input(Module), Kinds, Arguments),
    call(Module:Body),
    answer_fault(Module, Kinds, Head, Text).

refuse(Module, File, Clause, Text) :-
    (   users_clause(Module, Clause)
    ->  throw(pyharm(bad_clause(Clause, Text)))
    ;   throw(pyharm(theory_fault(File, Text)))
    ).

try_input(Module, Kind, Value) :-
    (   Kind = given(Input),
        trial(Input, _)
    ->  trial(Input, Value)
    ;   nonvar(Value)
    ->  true
    ;   Kind == given(mode)
    ->  Module:mode(Value)
    ;   Kind = given(between(Least, Most))
    ->  between(Least, Most, Value)
    ;   true
    ).

%   trial(?Kind, ?Value): inputs that are too many to try, and that a clause's head may match in part.
trial(tones, [7, 11, 2, 5]).
trial(count, Count) :-
    member(Count, [2, 3, 4, 6, 8, 12, 16]).
trial(sound, sound(Note, chord(0, major))) :-
    member(Note, [0, 4, rest]).
trial(sounds, Sounds) :-
    findall(Sound, trial(sound, Sound), Sounds).

answer_fault(Module, Kinds, Head, Text) :-
    nth1(Place, Kinds, Kind),
    arg(Place, Head, Value),
    \+ fits(Kind, Module, Value),
    wanted(Kind, Wanted),
    shown(Module, Head, Answer),
    ( string(Value) -> Hint = ' A name takes single quotes, or none.' ; Hint = '' ),
    format(atom(Text), 'In ~w, argument ~d must be ~w.~w', [Answer, Place, Wanted, Hint]).
answer_fault(Module, Kinds, Head, Text) :-
    memberchk(one(_), Kinds),
    Head =.. [Name|Values],
    maplist(other_value, Kinds, Values, Others),
    First =.. [Name|Others],
    maplist(replaced_value, Kinds, Values, Replaced),
    Old =.. [Name|Replaced],
    shown(Module, Old, Pattern),
    once(( clause(Module:First, Body, Earlier), Module:Body )),
    First \= Head,
    (   memberchk(given(_), Kinds)      % a user may put special cases before a rule of their own
    ->  built_in_clause(Module, Earlier)
    ;   true
    ),
    shown(Module, First, Answer),
    format(atom(Text), 'This is never used, because ~w comes first. To replace that, begin with `:- retractall(~w).`',
           [Answer, Pattern]).

other_value(Kind, Value, Other) :-
    (   Kind = one(_)
    ->  true
    ;   Other = Value
    ).

replaced_value(Kind, Value, Other) :-
    (   Kind = given(_)
    ->  true
    ;   other_value(Kind, Value, Other)
    ).

%!  shown(+Module:atom, +Term, -Text:atom) is det.
%   Text is Term as a user would type it, with `_` for each variable.
shown(Module, Term, Text) :-
    copy_term(Term, Copy, _),
    term_variables(Copy, Variables),
    maplist(=('$VAR'('_')), Variables),
    format(atom(Text), '~W',
           [Copy, [module(Module), quoted(true), numbervars(true), spacing(next_argument), max_depth(12)]]).

fits(open(Kind), Module, Value) :-
    !,
    (   var(Value)
    ->  true
    ;   fits(Kind, Module, Value)
    ).
fits(given(Kind), _, _) :-
    trial(Kind, _),
    !.
fits(facts, _, Value) :-
    !,
    is_list(Value).
fits(Wrapped, Module, Value) :-
    ( Wrapped = one(Kind) ; Wrapped = given(Kind) ),
    !,
    fits(Kind, Module, Value).
fits(Kind, Module, Value) :-
    ground(Value),
    (   musical(Kind, _, Module, Value, Test)
    ->  once(Test)
    ;   is_of_type(Kind, Value)
    ).

%   musical(?Kind, -Wanted, +Module, +Value, -Test): the kinds that library(error) lacks.
musical(name, 'a name that starts with a small letter', _, Value, ( atom(Value), Value \== null )).
musical(number, 'a finite number', _, Value, ( number(Value), abs(Value) < inf )).
musical(cost, 'a finite number or hard', _, Value, ( Value == hard ; number(Value), abs(Value) < inf )).
musical(text, 'text in single quotes', _, Value, ( atom(Value) ; string(Value) )).
musical(texts, 'a list of texts in single quotes', _, Value, is_of_type(list(atom), Value)).
musical(lengths, 'a list of whole numbers', _, Value, is_of_type(list(nonneg), Value)).
musical(meter, 'a time signature, such as 3/4', _, Value,
        ( Value = Count/Unit, is_of_type(between(1, 255), Count), memberchk(Unit, [1, 2, 4, 8, 16, 32, 64]) )).
musical(beats, 'a number of beats, such as 1 or 1/3', _, Value,
        ( Value = Count/Parts -> is_of_type(nonneg, Count), is_of_type(positive_integer, Parts) ; is_of_type(nonneg, Value) )).
musical(quavers, 'a list of whole numbers from 1 to 96', _, Value,
        ( Value = [_|_], is_of_type(list(between(1, 96)), Value) )).
musical(curve, 'a list of Value-Weight with rising values, such as [0-0, 1-2.5]', _, Value,
        ( is_of_type(list(pair), Value), pairs_keys_values(Value, [First|Later], Weights),
          forall(( member(Each, [First|Later]) ; member(Each, Weights) ), ( number(Each), abs(Each) < inf )),
          forall(nextto(Lower, Higher, [First|Later]), Lower < Higher) )).
musical(any, 'given in full, with no variable', _, _, true).
musical(key, 'the name of a key in single quotes, such as \'D minor\'', Module, Value,
        ( atom(Value), Module:text_key(Value, _) )).
musical(mode, 'a mode of mode_scale/2', Module, Value, Module:mode(Value)).
musical(type, 'a type of chord_type/2', Module, Value, Module:chord_type(Value, _)).
musical(triad, 'a quality of triad_thirds/3', Module, Value, Module:triad_thirds(Value, _, _)).
musical(role, 'root, third, fifth, seventh or ninth', Module, Value, Module:member_place(Value, _)).
musical(chord, 'chord(Root, Type), with a Root in fifths from the tonic and a Type of chord_type/2', Module, Value,
        ( Value = chord(Root, Type), integer(Root), Module:chord_type(Type, _) )).
musical(interval, 'an interval, such as minor(3)', Module, Value, interval_fifths(Module, Value, _)).
musical(chord_intervals, 'a list of intervals to different notes, such as [major(3), perfect(5)]', Module, Value,
        ( Value = [_|_], maplist(interval_fifths(Module), Value, Shape), Module:semitone_set([0|Shape], Sounds),
          same_length([0|Shape], Sounds) )).
musical(scale, 'six intervals, one for each degree from the second to the seventh', Module, Value,
        ( maplist(interval_fifths(Module), Value, Scale), maplist(Module:degree_of, Scale, [2, 3, 4, 5, 6, 7]) )).

interval_fifths(Module, Interval, Fifths) :-
    compound(Interval),
    compound_name_arguments(Interval, _, [Number]),
    is_of_type(positive_integer, Number),
    Module:compound_interval(Interval, Fifths).

wanted(Kind, Text) :-
    (   memberchk(Kind, [one(Inner), open(Inner), given(Inner)])
    ->  wanted(Inner, Text)
    ;   musical(Kind, Text, _, _, _)
    ->  true
    ;   Kind = between(Least, Most)
    ->  ( integer(Least) -> Number = 'whole number' ; Number = number ),
        format(atom(Text), 'a ~w from ~w to ~w', [Number, Least, Most])
    ;   Kind = oneof(Choices)
    ->  atomic_list_concat(Choices, ' or ', Text)
    ;   memberchk(Kind-Text, [ facts-'a list of facts', atom-'text in single quotes', integer-'a whole number',
                               nonneg-'a whole number from 0', positive_integer-'a whole number from 1' ])
    ->  true
    ;   format(atom(Text), 'of type ~w', [Kind])
    ).
