/*  Limits on a user's rules.
*/
:- export(( work_limit/1 )).

%!  work_limit(?Steps:integer) is nondet.
%   A user's file, or a question from Python to a theory with such a file, is taken to be in a loop
%   after Steps inferences, or four bytes of stack for each, or a second of CPU time for each two
%   million. All grow with the size of the piece. To allow more, add a fact: the greatest counts.
work_limit(50 000 000).
