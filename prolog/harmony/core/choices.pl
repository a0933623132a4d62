/*  Refusing a misspelt name, which would otherwise just fail.
*/

%   given_choice(+What, ?Value, +Relation): a Value that is bound satisfies Relation.
given_choice(What, Value, Relation) :-
    (   \+ \+ call(Relation, Value)
    ->  true
    ;   findall(Choice, call(Relation, Choice), All),
        list_to_set(All, Choices),
        throw(pyharm(no_such(What, Value, Choices)))
    ).

among(Choices, Choice) :-
    member(Choice, Choices).
