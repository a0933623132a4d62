:- module(pyharm_hooks, [check_hooks/2, hook_indicator/2, built_in_clause/2, shown/3]).
/** <module> What a user's clauses must answer

Each clause that a user adds to a hook is run as the file loads, so that a malformed answer
is reported at its line, and not as a puzzle in the middle of an analysis.
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(guarding).
:- use_module(loading).

%   hook(?Spec): each argument is a kind of value, or given(Values) for an input to try. An
%   argument one(Kind) has a single value for the arguments before it.
hook(chord_type(name, one(chord_intervals))).
hook(triad_thirds(name, one(interval), one(interval))).
hook(seventh_type(name, one(triad), one(interval))).
hook(ninth_type(name, one(type), one(interval))).
hook(mode_scale(name, one(scale))).
hook(consonant_interval(interval)).
hook(altered_harmony(open(mode), chord)).
hook(home_only_harmony(open(mode), chord)).
hook(related_degree(open(mode), between(1, 7))).
hook(completion_source(number, given(mode), chord)).
hook(completion_bass(number, role)).
hook(type_sign(type, one(atom))).
hook(special_numeral(given(mode), chord, open(nonneg), atom)).
hook(numeral_alias(atom, chord, nonneg)).
hook(dominant_function(integer, type)).
hook(borrowed(open(mode), chord)).
hook(phrase_bars(one(positive_integer))).
hook(part_range(oneof([bass, upper]), one(between(0, 127)), one(between(0, 127)))).
hook(arranged_bass(open(oneof([edge, inside])), role)).
hook(movement_cost(given(between(0, 24)), one(number))).
hook(voice_rule(name, one(cost))).
hook(voice_preference(name, one(cost))).
hook(rule_sentence(name, text)).
hook(voice_range(oneof([bass, tenor, alto, soprano]), one(between(0, 127)), one(between(0, 127)))).
hook(melody_height(between(1, 6), one(between(0, 127)), one(number))).
hook(melody_leeway(one(nonneg))).
hook(restruck(open(oneof([bass, tenor, alto, soprano])), open(atom))).
hook(passing_from(open(oneof([bass, tenor, alto, soprano])), open(atom))).
hook(setting_chord(given(mode), chord)).
hook(staying_cost(open(atom), one(number))).
hook(leaving_cost(open(atom), one(number))).
hook(beat_metre(given(between(1, 12)), given(between(1, 12)), one(oneof([downbeat, strong, beat, offbeat])))).
hook(simpler_rhythm(lengths, one(lengths))).
hook(tempo(given(oneof([tune, other])), one(between(30, 200)))).
hook(phrase_start(oneof([next_chord, next_bar]))).
hook(tonic_mode(atom, mode)).
hook(cadence(name, facts)).
hook(decoration(name, atom)).
hook(longest_chord(positive_integer)).
hook(default_key(one(key))).
hook(default_cadence(one(atom))).
hook(cadence_room(one(nonneg))).
hook(close_wording(atom, atom, atom)).
hook(pinned_move_cost(one(number))).
hook(chord_form(name, type)).
hook(weight(oneof([chord, key, home, form, inversion, cadence, confidence]), any, number)).
hook(fixed_weight(oneof([chord, key, home, form, inversion, cadence]), any, number)).
hook(chord_sign(type, one(atom))).
hook(accompaniment_floor(one(between(12, 96)))).
hook(shortest_phrase(one(positive_integer))).
hook(register_gap(one(nonneg))).
hook(kept_tones(given(tones), one(lengths))).
hook(plain_key(given(mode), one(any))).
hook(seeded_class(given(sound), any)).
hook(harmonic_class(given(sounds), any)).
hook(work_limit(positive_integer)).

%!  hook_indicator(+Module:atom, -Indicator) is nondet.
%   Name/Arity is a predicate of the theory that a user may well add to.
hook_indicator(_, Name/Arity) :-
    hook(Spec),
    functor(Spec, Name, Arity).
hook_indicator(Module, Name/Arity) :-
    module_property(Module, exports(Exports)),
    theory_source(Module, theory, _, Source),
    member(Name/Arity, Exports),
    functor(Head, Name, Arity),
    once(( nth_clause(Module:Head, _, Clause), clause_property(Clause, source(Source)) )).

%!  check_hooks(+Module:atom, +File:atom) is det.
%   Check every clause that a user has added to a hook of Module. File is the last one loaded.
%   @throws pyharm(bad_clause(Clause, Text))
check_hooks(Module, File) :-
    forall(( hook(Spec),
             Spec =.. [Name|Kinds],
             same_length(Kinds, Arguments),
             Head =.. [Name|Arguments],
             clause(Module:Head, Body, Clause),
             \+ built_in_clause(Module, Clause)
           ),
           (   blaming(clause_fault(Module, Kinds, Head, Body, Text), Clause)
           ->  refuse(Module, File, Clause, Text)
           ;   true
           )).

clause_fault(Module, Kinds, Head, Body, Text) :-
    Head =.. [_|Arguments],
    maplist(try_input(Module), Kinds, Arguments),
    call(Module:Body),
    answer_fault(Module, Kinds, Head, Text).

%!  built_in_clause(+Module:atom, +Clause:blob) is semidet.
%   Clause was read from one of pyharm's own files.
built_in_clause(Module, Clause) :-
    clause_property(Clause, source(Source)),
    theory_source(Module, Kind, _, Source),
    Kind \== user.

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

%   trial(?Kind, ?Value): inputs with parts, which a clause's head may match in part.
trial(tones, [7, 11, 2, 5]).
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
musical(lengths, 'a list of whole numbers', _, Value, is_of_type(list(nonneg), Value)).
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
    ->  format(atom(Text), 'a whole number from ~d to ~d', [Least, Most])
    ;   Kind = oneof(Choices)
    ->  atomic_list_concat(Choices, ' or ', Text)
    ;   memberchk(Kind-Text, [ facts-'a list of facts', atom-'text in single quotes', integer-'a whole number',
                               nonneg-'a whole number from 0', positive_integer-'a whole number from 1' ])
    ->  true
    ;   format(atom(Text), 'of type ~w', [Kind])
    ).
