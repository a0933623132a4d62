:- module(pyharm_python, [connect_python/2, python_connected/0, ask_python/2, described_piece/2]).
/** <module> Asking the Python that opened the shell

`pyharm shell` leaves a process behind that holds the pieces as it read them. pyharm/theory/shell.py
is the other end of the pipes, and pyharm/cli/shell_answers.py has what may be asked.
*/
:- use_module(library(lists)).
:- autoload('../bridge', [json_text/2]).
:- autoload(library(readutil), [read_line_to_string/2]).

:- dynamic pipes/2.

%!  connect_python(+Requests:atom, +Replies:atom) is det.
%   Open the two pipes, which have these paths.
connect_python(Requests, Replies) :-
    open(Requests, write, Out, [encoding(utf8)]),
    open(Replies, read, In, [encoding(utf8), bom(false)]),
    assertz(pipes(Out, In)).

%!  python_connected is semidet.
%   This is `pyharm shell`, and not plain `swipl`.
python_connected :-
    pipes(_, _),
    !.

%!  ask_python(+Request:list, -Answer) is det.
%   If the wait is cut short, as by Ctrl-C, a blank line tells Python to give up.
ask_python(Request, Answer) :-
    (   pipes(Out, In)
    ->  true
    ;   throw(pyharm(needs_python))
    ),
    flag(pyharm_requests, Number, Number + 1),
    json_text([Number|Request], Json),
    split_string(Json, "\n", "", Lines),
    atomic_list_concat(Lines, '\\n', Line),
    format(string(Opening), '#~d ', [Number]),
    with_mutex(pyharm_python,
               setup_call_catcher_cleanup(true,
                                          once(( send(Out, Line), reply(In, Opening, Reply) )),
                                          exception(_),
                                          catch(send(Out, ''), pyharm(python_ended), true))),
    (   Reply = [error, Text]
    ->  throw(pyharm(python_refused(Text)))
    ;   Reply = [ok, Answer]
    ).

send(Out, Line) :-
    catch(( format(Out, '~n~w~n', [Line]), flush_output(Out) ),
          error(io_error(_, _), _),
          throw(pyharm(python_ended))).

%   Replies to requests that were given up are passed over. Ctrl-C in the midst of a read would spoil the next.
reply(In, Opening, Reply) :-
    wait_for_input([In], _, infinite),
    sig_atomic(read_line_to_string(In, Line)),
    (   Line == end_of_file
    ->  throw(pyharm(python_ended))
    ;   string_concat(Opening, Text, Line)
    ->  term_string(Reply, Text)
    ;   reply(In, Opening, Reply)
    ).

%!  described_piece(+Piece:atom, -Fields:list) is det.
%   Fields are enough for Python to tell which of its pieces this is. A name is not, after load_corpus/1.
described_piece(Piece, [File, Method, Key, Chords, Pitches]) :-
    ( harmony:piece_property(Piece, file(File)) -> true ; File = null ),
    ( harmony:piece_property(Piece, method(Method)) -> true ; Method = null ),
    once(harmony:piece(Piece, Given, _)),
    harmony:given_key(Given, Home),
    harmony:key_text(Home, Key),
    findall([Onset, Numeral], harmony:segment(Piece, _, _, _, Numeral, [onset(Onset)|_]), Chords),
    findall(Pitch, harmony:event(Piece:_, Pitch, _, _), Pitches).
