/*  Marking schemata, and looking inside a pattern.

    A schema is marked at the first chord from which it matches, as far as its first match goes, and is then
    sought again after that. search/4 and the analyser both ask schema_marks/4.
*/
:- export(( schema_name/1, pattern_outline/2 )).
:- meta_predicate pattern_outline(//, -).

%!  schema_name(?Name:atom) is nondet.
%   schema//1 has a rule for Name.
schema_name(Name) :-
    schema_names(Names),
    member(Name, Names).

remembered(schema_names/1).
schema_names(Names) :-
    findall(Name,
            ( clause(schema(Name, _, _), _, Clause),
              ( atom(Name) -> true ; throw(pyharm(bad_clause(Clause, "Name a schema by a word in lower case."))) )
            ),
            All),
    list_to_set(All, Names).

%   schema_marks(+Name, +Chords, +Starts, -Marks): each is mark(First, Last, Onset, Offset, Played), with the indices
%   of its chords, and the rest as for match_find/5. Starts is `all`, or the indices that are worth trying.
schema_marks(Name, Chords, Starts, Marks) :-
    (   worth_trying(Starts, Chords, From, Others)
    ->  From = [heard(_, _, _, _, _, place(_, _, _, _, First), Reading)|Later],
        (   schema(Name, From, Rest),
            \+ same_term(From, Rest)
        ->  match_find(From, Rest, Onset, Offset, Played),
            setarg(3, Reading, []),
            taken(From, Rest, Taken),
            length(Taken, Count),
            Last is First + Count - 1,
            Marks = [mark(First, Last, Onset, Offset, Played)|More],
            schema_marks(Name, Rest, Others, More)
        ;   schema_marks(Name, Later, Others, Marks)
        )
    ;   Marks = []
    ).

worth_trying(all, [Heard|Chords], [Heard|Chords], all).
worth_trying([Start|Starts], Chords, From, Others) :-
    Chords = [heard(_, _, _, _, _, place(_, _, _, _, Index), _)|Later],
    (   Index < Start
    ->  worth_trying([Start|Starts], Later, From, Others)
    ;   Index > Start
    ->  worth_trying(Starts, Chords, From, Others)
    ;   From-Others = Chords-Starts
    ).

%!  pattern_outline(:Pattern, -Outline) is semidet.
%   Outline is Pattern with each named rule and stages//1 written out, and goals in braces left out, so it matches
%   wherever Pattern does. A rule that calls itself ends in `gap`. Fails for a rule that is not plain grammar.
pattern_outline(Module:Pattern, Outline) :-
    outline(Pattern, Module, [], Outline).

outline(Pattern, Module, Open, Outline) :-
    nonvar(Pattern),
    (   Pattern = Inner:Plain
    ->  outline(Plain, Inner, Open, Outline)
    ;   memberchk(Pattern-Same, [ {_}-[], (!)-[], '|'(A, B)-(A ; B), (A -> B)-(A, B), stages(List)-staged(List) ])
    ->  ( Same = staged(List) -> is_list(List), staged(List, Written) ; Written = Same ),
        outline(Written, Module, Open, Outline)
    ;   Pattern = (If -> Then ; Else)
    ->  outline((If, Then ; Else), Module, Open, Outline)
    ;   outline_parts(Pattern, Outline, Parts, Outlines)
    ->  maplist(part_outline(Module, Open), Parts, Outlines)
    ;   callable(Pattern),
        functor(Pattern, Name, Count),
        (   outline_leaf(Name//Count)
        ->  Outline = Pattern
        ;   include(=(Name//Count), Open, [_, _|_])
        ->  Outline = gap
        ;   rule_head(Pattern, In, Out, Head),
            predicate_property(Module:Head, number_of_clauses(_)),
            ( predicate_property(Module:Head, imported_from(Home)) -> true ; Home = Module ),
            findall(rule(In, Out, Body), clause(Home:Head, Body), Rules),
            maplist(rule_pattern, Rules, [First|Others]),
            foldl(or_else, Others, First, Either),
            outline(Either, Home, [Name//Count|Open], Outline)
        )
    ).

rule_head(Pattern, In, Out, Head) :-
    Pattern =.. [Name|Given],
    append(Given, [In, Out], Arguments),
    Head =.. [Name|Arguments].

part_outline(Module, Open, Pattern, Outline) :-
    outline(Pattern, Module, Open, Outline).

or_else(Later, Earlier, (Earlier ; Later)).

outline_parts([], [], [], []).
outline_parts((A, B), (X, Y), [A, B], [X, Y]).
outline_parts((A ; B), (X ; Y), [A, B], [X, Y]).
outline_parts(\+ A, \+ X, [A], [X]).
outline_parts(A + B, X + Y, [A, B], [X, Y]).
outline_parts(throughout(A, B), throughout(X, Y), [A, B], [X, Y]).
outline_parts(held(A), held(X), [A], [X]).
outline_parts(optional(A), optional(X), [A], [X]).
outline_parts(some(A), some(X), [A], [X]).
outline_parts(at_least(Amount, Unit, A), at_least(Amount, Unit, X), [A], [X]).
outline_parts(at_most(Amount, Unit, A), at_most(Amount, Unit, X), [A], [X]).
outline_parts(lasting(Amount, Unit, A), lasting(Amount, Unit, X), [A], [X]).
outline_parts(any_key(A), any_key(X), [A], [X]).
outline_parts(home_key(A), home_key(X), [A], [X]).
outline_parts(key_of(Numeral, A), key_of(Numeral, X), [A], [X]).
outline_parts(sequence(A, Motion), sequence(X, Motion), [A], [X]).

outline_leaf(Name) :-
    memberchk(Name, [ any//0, gap//0, chord//1, numeral//1, triad//1, root//1, figures//1, bass//1, lowest//1,
                      over_pedal//1, tune//1, voice//1, suspension//2, root_moves//1, bass_moves//1, metre//1,
                      in_mode//1, harmony//1, harmony//2, cadence//1, cadence//2, modulation//1, in_key//1, at//2,
                      composer//1 ]).

%   The outline takes just one chord.
one_chord(Outline) :-
    (   Outline = (A ; B)
    ->  one_chord(A), one_chord(B)
    ;   Outline = A + _
    ->  one_chord(A)
    ;   functor(Outline, Name, _),
        memberchk(Name, [ any, chord, numeral, triad, root, figures, bass, lowest, over_pedal, tune, voice, root_moves,
                          bass_moves ])
    ).

%   Framed is Pattern within a key_of//2 for each of Numerals, the innermost first.
in_keys([], Pattern, Pattern).
in_keys([Numeral|Numerals], Pattern, Framed) :-
    in_keys(Numerals, key_of(Numeral, Pattern), Framed).

%   Undo the translation of a grammar rule.
rule_pattern(rule(In, Out, Body), Pattern) :-
    var(In),
    body_pattern(Body, In, Last, Pattern),
    Last == Out.

body_pattern(Goal, In, Out, Pattern) :-
    nonvar(Goal),
    (   memberchk(Goal-Pattern, [(A, B)-(X, Y), (A -> B)-(X, Y)])
    ->  body_pattern(A, In, Between, X),
        body_pattern(B, Between, Out, Y)
    ;   Goal = (A ; B)
    ->  body_pattern(A, In, Out, X),
        body_pattern(B, In, Other, Y),
        Out == Other,
        Pattern = (X ; Y)
    ;   term_variables(Goal, Variables),
        \+ ( member(Variable, Variables), Variable == In )
    ->  Out-Pattern = In-{Goal}
    ;   Goal = (\+ A)
    ->  body_pattern(A, In, _, X),
        Out-Pattern = In-(\+ X)
    ;   Goal = (A = B)
    ->  ( A == In -> Out = B ; B == In, Out = A ),
        var(Out),
        Pattern = []
    ;   Goal =.. [Name|Arguments],
        once(append(Given, [From, Out], Arguments)),
        From == In,
        var(Out),
        Pattern =.. [Name|Given]
    ).
