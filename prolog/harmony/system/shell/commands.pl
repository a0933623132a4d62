:- module(pyharm_commands, [load_theory/1, help/0, help/1]).
/** <module> Commands of the shell

These exist only in `swipl` and `pyharm shell`.
*/
:- use_module('../loading').
:- autoload('../extending', [extend_theory/2, refresh_theory/1, users_predicate/2]).
:- autoload(manual, [print_index/0, print_help/1]).

%!  load_theory(+File) is det.
%   Add the clauses of File to the theory. After an edit, load it again or call make/0: the theory
%   is then built afresh from its files, without what you asserted. A file with a fault is left out.
%   A theory file is a program, so trust it as one. If there is no such file, File may name an extension
%   that comes with pyharm, such as `chromatic`.
%
%   File is UTF-8 with any line ends, has no module header, and brings in others with `:- include(Other).`
%   It is checked as it loads, here or by `--theory`. These are refused, with their line:
%
%   - a syntax error, or a directive that fails, loops or raises an error
%   - a call to halt/0, or to a predicate that neither this file nor an earlier one defines
%   - a misspelt hook, a malformed answer to one, or a value that a built-in clause would hide
%   - a change to a helper of the built-in rules, or to a library predicate that they call, such as last/2
%   - a variable that is used once and spells a name that fits there, or would retract every name
%   - a voice-leading fault that nothing can match, or whose name is spelt another way in its cost
%
%   These get a warning: any other variable that is used once, a retraction that removes nothing, a cost with no
%   fault or a fault with no cost, and a fault that no trial input shows.
load_theory(File) :-
    extend_theory(harmony, File),
    offer_predicates.

%   The user's own predicates, such as patterns, can be called from the top level.
offer_predicates :-
    forall(( users_predicate(harmony, Indicator), \+ own_predicate(user, Indicator) ),
           ( harmony:export(Indicator),
             catch(user:import(harmony:Indicator), error(permission_error(_, _, _), _), true)
           )).

%!  help is det.
%   List the public predicates by topic.
help :-
    print_index.

%!  help(+What) is det.
%   Describe What, a name or Name/Arity; help(hooks) lists the hooks. What is not pyharm's goes to SWI-Prolog's own help.
help(What) :-
    (   print_help(What)
    ->  true
    ;   use_module(library(help), []),
        call(prolog_help:help, What)
    ).

:- multifile prolog:make_hook/2.
prolog:make_hook(before, _) :-
    refresh_theory(harmony),
    offer_predicates,
    fail.

:- multifile user:message_hook/3.
user:message_hook(ignored_weak_import(user, harmony:Indicator), warning, _) :-
    print_message(warning, format('This hides the theory\'s ~q. To add to it, use load_theory/1.', [Indicator])).
