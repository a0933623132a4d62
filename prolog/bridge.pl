:- module(pyharm_bridge, [respond/2]).
/** <module> The Prolog end of the bridge to Python

Python sends a request as text and gets one JSON string back. Nothing else crosses,
because pyswip loses the structure of terms.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(loading).

%!  respond(+Request, -Json:string) is det.
%   Json is `["ok", Answer]`, `["error", Message]` or `["interrupt", ""]`.
respond(Request, Json) :-
    catch(( interruptible(answer(Request, Answer)),
            json_text([ok, Answer], Json)
          ),
          Error,
          ( outcome(Error, Outcome), json_text(Outcome, Json) )),
    flush_output(user_output).

answer(new(Module), true) :-
    new_theory(Module).
answer(extend(Module, File), true) :-
    extend_theory(Module, File).
answer(ask(Module, Goal), Answer) :-
    (   call(Module:Goal, Answer)
    ->  true
    ;   functor(Goal, Name, _),
        throw(pyharm(no_answer(Name)))
    ).
answer(each(Module, Name, Rows), Answers) :-
    maplist(row_answer(Module, Name), Rows, Answers).
answer(query(Module, Text), Answers) :-
    term_string(Goal, Text, [module(Module), variable_names(Variables)]),
    findall([Name, Value],
            ( member(Name=Value, Variables), \+ sub_atom(Name, 0, _, _, '_') ),
            Shown),
    maplist(share_variable(Variables), Shown),
    findall(Shown, Module:Goal, Answers).

row_answer(Module, Name, Row, Answer) :-
    Goal =.. [Name|Row],
    answer(ask(Module, Goal), Answer).

share_variable(Variables, [Name, Value]) :-
    memberchk(Name=Value, Variables).

%   Python's own handler would wait for the query to end.
interruptible(Goal) :-
    (   thread_self(main)
    ->  setup_call_cleanup(on_signal(int, Old, pyharm_bridge:interrupt), once(Goal), on_signal(int, _, Old))
    ;   once(Goal)
    ).

interrupt(_) :-
    throw(keyboard_interrupt).

outcome(keyboard_interrupt, [interrupt, '']) :-
    !.
outcome(Error, [error, Text]) :-
    phrase(prolog:translate_message(Error), Lines),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)).

%   Numbers and lists stay themselves, `null` is null, and any other term is its text.
json_text(Term, Json) :-
    with_output_to(string(Json), write_json(Term)).

write_json(Term) :-
    (   integer(Term)
    ->  write(Term)
    ;   is_list(Term)
    ->  write_items(Term)
    ;   ( var(Term) ; Term == null )
    ->  write(null)
    ;   number(Term),
        abs(Term) < inf
    ->  Float is float(Term),
        write(Float)
    ;   atomic(Term)
    ->  write_text(Term)
    ;   format(string(Text), '~W', [Term, [quoted(true), spacing(next_argument), numbervars(true)]]),
        write_text(Text)
    ).

write_items([]) :-
    write('[]').
write_items([First|Rest]) :-
    put_char('['),
    write_json(First),
    forall(member(Item, Rest), ( put_char(','), write_json(Item) )),
    put_char(']').

write_text(Text) :-
    atomic_list_concat(Parts, \, Text),
    atomic_list_concat(Parts, \\, Doubled),
    atomic_list_concat(Pieces, '"', Doubled),
    atomic_list_concat(Pieces, '\\"', Escaped),
    format('"~w"', [Escaped]).

:- multifile prolog:message//1.
prolog:message(pyharm(no_answer(Name))) -->
    [ 'The theory has no answer for ~q. Restore the rule that was removed or changed.'-[Name] ].
