:- module(pyharm_remote, [extend_noting/3, extend_from_copies/3]).
/** <module> The files that make up a user's theory

A theory is sent to a worker as copies of its files. So every file that a user's file includes
or loads is noted here, and on the worker the same directive is led to the copy.
Libraries are not followed: a worker has its own.
*/
:- use_module(library(lists)).
:- use_module(extending).

:- thread_local following/1, link/3, copy/3.

%!  extend_noting(+Module:atom, +File:atom, -Links:list) is det.
%   Add File to Module. Links has [From, Spec, To] for each directive in From whose Spec, as text, read the file To.
%   After a fault, Module is fit only to be dropped.
extend_noting(Module, File, Links) :-
    absolute_file_name(File, Top),
    setup_call_cleanup(assertz(following(Top)),
                       ( extend_or_spoil(Module, Top), findall([From, Spec, To], link(From, Spec, To), Links) ),
                       ( retractall(following(_)), retractall(link(_, _, _)) )).

%!  extend_from_copies(+Module:atom, +File:atom, +Links:list) is det.
%   Add File to Module, reading what Links names. Warnings were given where the theory was first loaded.
extend_from_copies(Module, File, Links) :-
    stream_property(Errors, alias(user_error)),
    setup_call_cleanup(( open_null_stream(Null),
                         set_stream(Null, alias(user_error)),
                         forall(member([From, Spec, To], Links), assertz(copy(From, Spec, To)))
                       ),
                       extend_noting(Module, File, _),
                       ( retractall(copy(_, _, _)), set_stream(Errors, alias(user_error)), close(Null) )).

%   Fails unless a user's file is being read, and Spec is another of the user's.
followed(Spec, To, Earlier) :-
    following(_),
    ground(Spec),
    Spec \= library(_),
    prolog_load_context(file, Source),
    once(( following(From), ( Source == From ; atom_concat(From, '#', Start), sub_atom(Source, 0, _, _, Start) ) )),
    Spec \== From,
    term_to_atom(Spec, Text),
    (   copy(From, Text, To)
    ->  true
    ;   absolute_file_name(Spec, To, [file_type(prolog), access(read), file_errors(fail), relative_to(From)])
    ),
    current_prolog_flag(home, Home),
    \+ sub_atom(To, 0, _, _, Home),
    assertz(link(From, Text, To)),
    (   following(To)
    ->  Earlier = true
    ;   Earlier = false,
        assertz(following(To))
    ).

:- multifile system:term_expansion/2.
system:term_expansion((:- include(Spec)), (:- include(To))) :-
    pyharm_remote:followed(Spec, To, _).

%   A module is read again, since it may have been edited. A copy replaces the copy that an earlier run sent.
:- multifile user:prolog_load_file/2.
user:prolog_load_file(Module:Spec, Options) :-
    \+ memberchk(stream(_), Options),
    \+ memberchk(followed(true), Options),
    followed(Spec, To, Earlier),
    (   Earlier == true
    ->  First = []
    ;   copy(_, _, _)
    ->  First = [if(true), redefine_module(true)]
    ;   First = [if(true)]
    ),
    append([followed(true)|First], Options, All),
    load_files(Module:To, All).
