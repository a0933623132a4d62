/*  Limits on a user's rules.

    A loop, overflow or error in a rule that a command or Python calls is reported with the rule's line, unless the loop
    catches every exception. What the rule prints goes to the error stream. At the top level you get Prolog's own report,
    and Ctrl-C stops a loop.
*/

%!  work_limit(?Steps:integer) is nondet.
%   A user's file, or a question from Python to a theory with such a file, is taken to be in a loop
%   after Steps inferences, or four bytes of stack for each, or a second of CPU time for each two
%   million. All grow with the size of the piece. To allow more than 50 million, add a fact: the greatest counts.
:- hook(work_limit(positive_integer)).
work_limit(50 000 000).

%   These hide SWI-Prolog's own within a theory, and leave the host's alone. To wrap the real ones
%   would last for good, since unwrap_predicate/2 corrupts the memory of SWI-Prolog 9.0.4.
:- redefine_system_predicate(halt), redefine_system_predicate(halt(_)), redefine_system_predicate(abort).
:- dynamic halt/0, halt/1, abort/0.
halt :- throw(pyharm(stops(halt))).
halt(_) :- throw(pyharm(stops(halt))).
abort :- throw(pyharm(stops(abort))).
