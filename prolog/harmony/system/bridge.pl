:- module(pyharm_bridge, [respond/2, json_text/2]).
/** <module> The Prolog end of the bridge to Python

Python sends a request as text and gets one JSON string back. Nothing else crosses,
because pyswip loses the structure of terms.

Python may ask for any predicate that a theory exports, and for any that a module in requests/
exports. One of those takes the theory's module before Python's arguments, and is loaded when it is
first asked for. In both, the last argument is the answer. No music is decided in requests/.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(loading).
:- autoload(rule_errors, [guarded/3]).
:- autoload(messages, [message_line/2]).
:- autoload(remote, [extend_noting/3, extend_from_copies/3]).
:- autoload(library(terms), [term_size/2]).

%!  respond(+Text:string, -Json:string) is det.
%   Json is `["ok", Answer]`, `["error", Message]` or `["interrupt", ""]`.
%   Whatever the rules print goes to the error stream, and so stays out of a command's results.
respond(Text, Json) :-
    stream_property(Standard, alias(user_output)),
    current_output(Current),
    setup_call_cleanup(print_to(user_error, user_error), response(Text, Json), print_to(Standard, Current)).

print_to(Standard, Current) :-
    flush_output(user_output),
    set_stream(Standard, alias(user_output)),
    set_output(Current).

response(Text, Json) :-
    catch(( term_string(Request, Text),
            interruptible(answer(Request, Answer)),
            json_text([ok, Answer], Json)
          ),
          Error,
          ( outcome(Error, Outcome), json_text(Outcome, Json) )).

answer(new(Module), true) :-
    set_module(Module:class(temporary)),
    new_theory(Module).
answer(new(Module, Way), Done) :-
    set_module(Module:class(temporary)),
    (   compiled_theory(Module, Way)
    ->  Done = 1
    ;   Done = 0
    ).
answer(drop(Module), true) :-
    setup_call_cleanup(drop_theory(Module), true, true).      % Ctrl-C waits for a set-up to end
answer(extend(Module, File), Links) :-
    extend_noting(Module, File, Links).
answer(extend(Module, File, Links), true) :-
    extend_from_copies(Module, File, Links).
answer(ask(Module, Goal), Answer) :-
    Goal =.. [Name|Row],
    answer(each(Module, Name, [Row]), [Answer]).
answer(each(Module, Name, Rows), Answers) :-
    answering_rule(Module, Name, Rows, Rule),
    watched(Module, Rows, maplist(row_answer(Name, Rule), Rows, Answers)).
answer(query(Module, Text), Answers) :-
    add_queries(Module),
    term_string(Goal, Text, [module(Module), variable_names(Variables)]),
    convlist(shown_variable, Variables, Shown),
    predicate_property(Module:event(_, _, _, _), number_of_clauses(Notes)),
    Size is 5 * Notes,                          % a search for schemata reads them all
    guarded(Module, Size, findall(Shown, Module:Goal, Solutions)),
    maplist(maplist(binding_text(Module)), Solutions, Answers).

%   The built-in rules alone need no guard, which would slow them.
watched(Module, Input, Goal) :-
    (   theory_source(Module, user, _, _)
    ->  term_size(Input, Size),
        guarded(Module, Size, Goal)
    ;   call(Goal)
    ).

answering_rule(Module, Name, Rows, Rule) :-
    (   Rows = [Row|_],
        length([_Theory, _Answer|Row], Arity),
        request(Name, Arity, Requests, File)
    ->  (   module_property(Requests, file(_))
        ->  true
        ;   use_module(File, [])
        ),
        Closure =.. [Name, Module],
        Rule = Requests:Closure
    ;   Rule = Module:Name
    ).

%   request(?Name, ?Arity, ?Module, ?File): read from the files' headers, which is quicker than to load them.
term_expansion(requests(Topics), Requests) :-
    prolog_load_context(directory, Here),
    source_location(Source, Line),              % SWI-Prolog forgets it on reading another file, and would crash
    findall('$source_location'(Source, Line):request(Name, Arity, Module, File),
            ( member(Topic, Topics),
              absolute_file_name(requests/Topic, File, [relative_to(Here), extensions([pl]), access(read)]),
              setup_call_cleanup(open(File, read, In), read(In, (:- module(Module, Exports))), close(In)),
              member(Name/Arity, Exports)
            ),
            Requests).

requests([ notation, labels, analysis, tabulation, own_facts, acceptors, voices, tunes, schemata, finds, page, wording,
           marking, settings, dances ]).

row_answer(Name, Rule, Row, Answer) :-
    append(Row, [Answer], Arguments),
    Goal =.. [call, Rule|Arguments],
    (   call(Goal)
    ->  (   ground(Answer)
        ->  true
        ;   throw(pyharm(open_answer(Name)))
        )
    ;   throw(pyharm(no_answer(Name)))
    ).

shown_variable(Name=Value, [Name, Value]) :-
    \+ sub_atom(Name, 0, _, _, '_').

%   A term is written with the operators of its theory, so that f# stays f#.
binding_text(Module, Value, Shown) :-
    (   is_list(Value)
    ->  maplist(binding_text(Module), Value, Shown)
    ;   compound(Value)
    ->  term_text(Module, Value, Shown)
    ;   Shown = Value
    ).

term_text(Module, Term, Text) :-
    format(string(Text), '~W', [Term, [module(Module), quoted(true), spacing(next_argument), numbervars(true)]]).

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
    message_line(Error, Text).

%!  json_text(+Term, -Json:string) is det.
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
    ;   term_text(system, Term, Text),
        write_text(Text)
    ).

write_items([]) :-
    write('[]').
write_items([First|Rest]) :-
    put_char('['),
    write_json(First),
    write_later_items(Rest).

write_later_items([]) :-
    put_char(']').
write_later_items([Item|Items]) :-
    put_char(','),
    write_json(Item),
    write_later_items(Items).

write_text(Text) :-
    split_string(Text, "\\\"", "", [_]),
    !,
    put_char('"'),
    write(Text),
    put_char('"').
write_text(Text) :-
    atomic_list_concat(Parts, \, Text),
    atomic_list_concat(Parts, \\, Doubled),
    atomic_list_concat(Pieces, '"', Doubled),
    atomic_list_concat(Pieces, '\\"', Escaped),
    format('"~w"', [Escaped]).
