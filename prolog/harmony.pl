:- module(harmony, [load_theory/1]).
/** <module> Tonal harmony as relations

The front door: `swipl prolog/harmony.pl`. It holds the built-in theory and exports
its public predicates.
*/
:- encoding(utf8).
:- use_module(loading).
:- include(theory).
:- initialization(open_to_extension(harmony)).

%!  load_theory(+File) is det.
%   Add the clauses of File to the theory.
%   @throws pyharm(theory_fault(File, Line, Text)) if File does not load cleanly.
load_theory(File) :-
    extend_theory(harmony, File).
