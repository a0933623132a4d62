:- module(pyharm_voice_rule_checks, [check_voice_rules/2, fault_argument/4, fault_description/2]).
/** <module> Rules of voice leading that would do nothing

A clause that no input can match is refused. What a later file might complete, or what merely found no
fault in the inputs that were tried, gets a warning.

A fault relation is a hook whose first argument is `rule`. Its other arguments have the kinds of value/3.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(hook_checks).
:- use_module(loading).
:- use_module(messages).
:- use_module(rule_errors).
:- use_module(voice_inputs).

%   value(+Kind, +Module, ?Value): the inputs that a clause is tried on.
value(whole(Least, Most), _, Number) :-
    ( var(Number) -> true ; integer(Number) ),
    between(Least, Most, Number).
value(rule, Module, Rule) :- costed(Module, Rule).
value(voice, _, Voice) :- voice_number(Voice, _).
value(voices, _, Lower-Upper) :- voice_number(Lower, L), voice_number(Upper, U), L < U.
value(moves, _, Lower-Upper) :- move_number(Lower, _), move_number(Upper, _).
value(role, Module, Role) :- ( Module:member_place(Role, _) ; Role = none ).
value(roles, Module, [B, T, A, S]) :- maplist(value(role, Module), [B, T, A, S]).
value(tones, _, [B, T, A, S]) :- forall(member(Tone, [B, T, A, S]), ( var(Tone) ; integer(Tone) )).
value(mode, Module, Mode) :- Module:mode(Mode).
value(type, Module, Type) :- Module:chord_type(Type, _).
value(chord, Module, chord(Root, Type)) :- value(whole(-12, 12), Module, Root), value(type, Module, Type).
value(place, _, Place) :- member(Place, [anywhere, first]).
value(place, Module, Place) :-
    member(Place, [at(Cadence), before(Cadence), last(Cadence), last_but_one(Cadence)]),
    distinct(Cadence, ( Cadence = none ; clause(Module:cadence(Cadence, _), _) ; clause(Module:cadence_pattern(Cadence, _, _), _) )).
value(tendency, Module, Tendency) :-
    (   member(Tendency, [sharpened, flattened])
    ;   clause(Module:tendency(_, _, _, _, Named), _),
        atom(Named),
        Tendency = Named
    ).

%   extensible(+Kind, +Argument): a later file, or a rule that is not run here, could make Argument match.
extensible(mode, Mode) :- atom(Mode).
extensible(tendency, _).
extensible(chord, chord(Root, Type)) :- ( var(Root) ; integer(Root) ), ( var(Type) ; atom(Type) ).
extensible(place, Place) :- memberchk(Place, [at(_), before(_), last(_), last_but_one(_)]).

wanted(whole(Least, Most), Text) :-
    format(atom(Text), 'a whole number from ~d to ~d', [Least, Most]).
wanted(voice, 'bass, tenor, alto or soprano').
wanted(voices, 'two voices, the lower first, as in bass-alto').
wanted(moves, 'two moves, as in up(step)-held or down(leap)-up(leap)').
wanted(role, 'root, third, fifth, seventh, ninth or none').
wanted(roles, 'four roles from the bass up, as in [root, fifth, third, root]').
wanted(tones, 'four numbers, as in [0, 0, 1, 4] (for roles such as third, use voicing_fault/4)').
wanted(mode, 'a mode, such as major').
wanted(chord, 'a chord, such as chord(_, major)').
wanted(place, 'anywhere, first, at(Cadence), before(Cadence), last(Cadence) or last_but_one(Cadence)').
wanted(tendency, 'leading_note, seventh, sharpened, flattened or one of yours').

%!  fault_description(+Spec, -Sentences:list(atom)) is semidet.
%   Sentences tell a user what the fault relation Spec is asked about.
fault_description(Spec, Sentences) :-
    Spec =.. [_, rule|Kinds],
    findall(Sentence,
            ( nth1(Place, [rule|Kinds], Kind),
              wanted(Kind, Wanted),
              format(atom(Sentence), 'Argument ~d is ~w.', [Place, Wanted])
            ),
            Sentences).

%!  fault_argument(+Module:atom, +Goal, +Variable, +Name:atom) is semidet.
%   Name would make sense in place of Variable, where Goal tells of a fault, a chord or its roles.
fault_argument(Module, Goal, Variable, Name) :-
    (   fault_head(Module, Goal, Rule, Kinds, Arguments)
    ->  pairs_keys_values(Pairs, [rule|Kinds], [Rule|Arguments]),
        member(Kind-Argument, Pairs)
    ;   memberchk(Goal-Kind, [chord(_, Argument)-type, chord_member(_, Argument, _)-role, doubled_tone(Argument, _)-role])
    ),
    sub_var(Variable, Argument),
    \+ \+ ( Variable = Name, value(Kind, Module, Argument) ),
    !.

costed(Module, Rule) :-
    member(Head, [voice_rule(Rule, _), voice_preference(Rule, _)]),
    clause(Module:Head, _),
    atom(Rule).

%!  check_voice_rules(+Module:atom, +File:atom) is det.
%   Check the rules of voice leading that the user's File brought into Module.
%   @throws pyharm(bad_clause(Clause, Text))
check_voice_rules(Module, File) :-
    theory_source(Module, user, File, Source),
    findall(Clause-Doubt, ( own_clause(Module, Source, Head, Clause), once(doubt(Module, Head, Clause, Doubt)) ), Doubts),
    (   member(Clause-sure(Doubt), Doubts)
    ->  message_line(pyharm(Doubt), Text),
        throw(pyharm(bad_clause(Clause, Text)))
    ;   forall(member(Clause-Doubt, Doubts),
               ( message_line(pyharm(Doubt), Text), warn(bad_clause(Clause, Text)) ))
    ).

own_clause(Module, Source, Head, Clause) :-
    (   member(Head, [voice_rule(_, _), voice_preference(_, _), rule_sentence(_, _)])
    ;   fault_head(Module, Head, _, _, _)
    ),
    clause(Module:Head, _, Clause),
    clause_property(Clause, source(Source)).

fault_head(Module, Head, Rule, Kinds, Arguments) :-
    hook_spec(Module, Spec),
    Spec =.. [Relation, rule|Kinds],
    same_length(Kinds, Arguments),
    Head =.. [Relation, Rule|Arguments].

%   doubt(+Module, +Head, +Clause, -Doubt): Doubt is a message, or sure(Message).
doubt(Module, Head, _, Doubt) :-
    fault_head(Module, Head, Rule, Kinds, Arguments),
    (   nonvar(Rule),
        \+ atom(Rule)
    ->  Doubt = sure(never_matches(Shown, 1, 'a name, in single quotes or none', []))
    ;   nth1(Index, Kinds, Kind),
        nth1(Index, Arguments, Argument),
        \+ value(Kind, Module, Argument),
        Place is Index + 1,
        wanted(Kind, Wanted),
        findall(Meant, once(meant(Kind, Module, Argument, Meant)), Guess),
        Message = never_matches(Shown, Place, Wanted, Guess),
        ( extensible(Kind, Argument) -> Doubt = Message ; Doubt = sure(Message) )
    ),
    shown(Module, Head, Shown).
doubt(Module, Head, _, Doubt) :-
    arg(1, Head, Rule),
    atom(Rule),
    \+ costed(Module, Rule),
    \+ catch(( Module:voice_rule(Rule, _) ; Module:voice_preference(Rule, _) ), error(_, _), true),
    (   costed(Module, Meant),
        dwim_match(Rule, Meant)
    ->  ( has_clause(Module, Meant) -> Doubt = no_cost(Rule, [Meant]) ; Doubt = sure(no_cost(Rule, [Meant])) )
    ;   Doubt = no_cost(Rule, [])
    ).
doubt(Module, Head, _, no_clause(Rule, Guess)) :-
    memberchk(Head, [voice_rule(Rule, _), voice_preference(Rule, _)]),
    atom(Rule),
    \+ has_clause(Module, Rule),
    findall(Meant, once(( costed(Module, Meant), Meant \== Rule, dwim_match(Rule, Meant) )), Guess).
doubt(Module, Head, Clause, never_fires(Rule)) :-
    fault_head(Module, Head, Rule, _, _),
    \+ catch(call_with_inference_limit(fires(Module, Head, Clause), 500 000, _), error(_, _), true).
doubt(Module, Head, _, also_built_in(Rule)) :-
    fault_head(Module, Head, Rule, _, _),
    atom(Rule),
    clause(Module:voice_preference(Rule, _), _, Preference),
    built_in_clause(Module, Preference),
    clause(Module:voice_rule(Rule, _), _).

%   A name may be given in a clause's head, or by any rule that it calls.
has_clause(Module, Rule) :-
    own_predicate(Module, Name/Arity),
    \+ memberchk(Name, [voice_rule, voice_preference, rule_sentence]),
    functor(Head, Name, Arity),
    clause(Module:Head, Body, Clause),
    ( sub_atom(Name, _, _, 0, '_fault') -> true ; users_clause(Module, Clause) ),
    sub_var(Rule, Head-Body),
    !.

fires(Module, Head, Clause) :-
    clause(Module:Head, Body, Clause),
    fault_head(Module, Head, _, Kinds, Arguments),
    (   Head = doubling_fault(_, Mode, Chord, Tones)
    ->  maplist(try(Module, Body), [mode, chord], [Mode, Chord]),
        Module:chord_tones(Chord, Members),
        sort(Members, Choices),
        Tones = [_, _, _, _],
        rising_choices(Tones, Choices)
    ;   maplist(try(Module, Body), Kinds, Arguments)
    ),
    blaming(Module:Body, Clause).

%   An input that the body never reads needs only one value.
try(Module, Body, Kind, Value) :-
    (   var(Value),
        Kind \== chord,
        free_of_var(Value, Body)
    ->  once(value(Kind, Module, Value))
    ;   value(Kind, Module, Value)
    ).

meant(Kind, Module, Argument, Meant) :-
    (   Kind = whole(_, _)
    ->  atom(Argument),
        sub_atom(Argument, 0, 1, _, First),
        sub_atom(Argument, 1, _, 0, Rest),
        upcase_atom(First, Capital),
        atomic_list_concat(['the variable ', Capital, Rest], Meant)
    ;   Kind == chord
    ->  Argument = chord(_, Type),
        meant(type, Module, Type, Meant)
    ;   memberchk(Kind, [voice, role, mode, type, place, tendency]),
        findall(Name, ( value(Kind, Module, Name), atom(Name) ), Names),
        nearest(Argument, Names, Meant)
    ).
