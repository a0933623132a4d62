:- module(pyharm_top_level, [set_up_top_level/0, open_shell/3]).
/** <module> Setting up the top level

A person at a terminal is greeted. A script that loads the theory sees nothing. The top level's
settings change only if `swipl` was started on harmony.pl, and not where that is one library among others.
*/
:- use_module(library(lists)).
:- use_module(library(prolog_wrap)).
:- use_module('../line_ends').
:- use_module(python).
:- use_module(quotes, []).

%!  set_up_top_level is det.
%   Runs once the theory is loaded, and greets if that was asked for at a prompt.
set_up_top_level :-
    (   started_on_harmony
    ->  show_long_answers,
        create_prolog_flag(pyharm_top_level, true, []),
        version(pyharm_greeting)
    ;   true
    ),
    (   current_prolog_flag(break_level, _)
    ->  greet
    ;   true
    ).

started_on_harmony :-
    current_prolog_flag(associated_file, Script),
    module_property(harmony, file(File)),
    same_file(Script, File).

%   consult/1 takes any line ends, as load_theory/1 does.
:- multifile prolog:open_source_hook/3.
prolog:open_source_hook(File, In, _) :-
    current_prolog_flag(pyharm_top_level, true),
    current_prolog_flag(home, Home),
    \+ sub_atom(File, 0, _, _, Home),
    open_lines(File, In).

%!  open_shell(+Theories:list, +Corpus:list, +Pipes) is det.
%   What `pyharm shell` runs before the first prompt.
open_shell(Theories, Corpus, pipes(Requests, Replies)) :-
    connect_python(Requests, Replies),
    catch(( forall(member(File, Theories), harmony:load_theory(File)),
            harmony:load_corpus(Corpus)
          ),
          pyharm(Fault),
          ( print_message(error, pyharm(Fault)), halt(1) )),
    asserta(( user:message_hook(Message, _, _) :- leave_if_unwritable(Message) )),
    (   stream_property(user_input, tty(true))
    ->  greet
    ;   wrap_predicate(system:get_single_char(Key), piped, Read, pyharm_top_level:piped_key(Key, Read))
    ).

%   An answer that cannot be written, as on a full disk, would start the debugger.
leave_if_unwritable(Message) :-
    (   Message = unhandled_exception(Error)
    ->  true
    ;   Error = Message
    ),
    subsumes_term(error(io_error(write, user_output), _), Error),
    (   subsumes_term(error(_, context(_, 'Broken pipe')), Error)       % as after `| head`
    ->  true
    ;   format(user_error, "The standard output: cannot write. Send it elsewhere.~n", [])
    ),
    halt(1).

%   After an answer the top level reads a key, which from a pipe would swallow the next query.
%   So unless the pipe holds `;` or `.` there, go on to the next answer.
piped_key(Key, Read) :-
    peek_char(user_input, Next),
    (   memberchk(Next, [;, '.'])
    ->  call(Read)
    ;   Next \== end_of_file,
        char_type(Next, space)
    ->  get_char(user_input, _),
        piped_key(Key, Read)
    ;   char_code(;, Key)
    ).

greet :-
    phrase(greeting, Lines),
    print_message_lines(user_error, '', Lines).

greeting -->
    (   { stream_property(user_input, tty(true)) }
    ->  [ 'pyharm: tonal harmony as relations. Type ; for the next answer. Try:', nl, nl,
          '    numeral_notes(key(eb, major), \'V7/V\', Notes).', nl,
          '    key_chord(Key, Numeral, [d, f#, a]).', nl,
          '    pivot_chord(\'C major\', \'E minor\', Chord, Before, After).', nl
        ],
        corpus_greeting,
        [ '`help.` lists the predicates, `help(search).` describes one, and `halt.` leaves.', nl ]
    ;   []
    ).

corpus_greeting -->
    { aggregate_all(count, harmony:piece(_, _, _), Count) },
    (   { Count =:= 0 }
    ->  [ '    load_corpus(sarabandes), search(cadence(\'PAC\'), Piece, Bar, Beat).', nl, nl ]
    ;   [ '    search(cadence(Cadence), Piece, Bar, Beat).', nl, nl, 'Pieces loaded: ~D.'-[Count], nl ]
    ).

%   The top level cuts a list short at ten items, which is less than a phrase.
show_long_answers :-
    current_prolog_flag(answer_write_options, Options),
    (   selectchk(max_depth(10), Options, Others)
    ->  set_prolog_flag(answer_write_options, [max_depth(100)|Others])
    ;   true
    ).

%   `swipl prolog/harmony.pl` greets within SWI-Prolog's banner, which a script never shows.
:- multifile prolog:message//1.
prolog:message(pyharm_greeting) --> [nl], greeting.
