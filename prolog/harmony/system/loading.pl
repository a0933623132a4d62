:- module(pyharm_loading,
          [ new_theory/1, compiled_theory/2, drop_theory/1, add_queries/1, include_source/3, theory_source/4, hook/1,
            hook_spec/2, open_to_extension/2, own_predicate/2, public_predicate/2, internal_predicate/2,
            built_in_clause/2, spec_indicator/2, prolog_folder/1 ]).
/** <module> Loading the built-in theory

A theory is a module that holds the built-in rules and a user's files. A plain file cannot be
loaded into two modules, but it can be included in both, so each is included by a source of
one line that has a name of its own.

What the built-in files export, or declare with hook/1, is public: a user may add clauses and
retract them. All else is internal, and stays static.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(compiling).
:- use_module(memo).

%!  theory_source(?Module:atom, ?Kind:atom, ?File:atom, ?Source:atom) is nondet.
%   Module holds File, under the name Source. Kind is `theory`, `query` or `user`.
:- dynamic theory_source/4.

%!  hook_spec(?Module:atom, ?Spec) is nondet.
%   Module declares hook(Spec).
:- dynamic hook_spec/2.

%!  hook(:Spec) is det.
%   Declare a predicate that users are meant to add to, and export it. Spec is Name/Arity, or a head
%   whose arguments are the kinds that hook_checks.pl checks a user's clauses against. One whose first
%   argument is `rule` is a fault relation, and has the kinds of voice_rule_checks.pl.
:- meta_predicate hook(:).
hook(Module:Spec) :-
    spec_indicator(Spec, Name/Arity),
    dynamic(Module:Name/Arity),
    multifile(Module:Name/Arity),
    export(Module:Name/Arity),
    assertz(hook_spec(Module, Spec)).

%!  spec_indicator(+Spec, ?Indicator) is semidet.
%   hook(Spec) declares the predicate Name/Arity.
spec_indicator(Spec, Name/Arity) :-
    (   Spec = _/_
    ->  Spec = Name/Arity
    ;   functor(Spec, Name, Arity)
    ).

%!  prolog_folder(-Folder:atom) is det.
%   Folder holds harmony.pl.
prolog_folder(Folder) :-
    module_property(pyharm_loading, file(Here)),
    file_directory_name(Here, System),          % SWI-Prolog 8 can misread a path with ../..
    file_directory_name(System, Harmony),
    file_directory_name(Harmony, Folder).

%!  new_theory(+Module:atom) is det.
%   Make Module a fresh copy of the built-in theory.
new_theory(Module) :-
    new_theory(Module, include_source(Module, theory)).

:- meta_predicate new_theory(+, 1).
new_theory(Module, Load) :-
    set_module(Module:base(system)),
    retractall(hook_spec(Module, _)),
    load_built_in(Module, theory, Load).

%!  compiled_theory(+Module:atom, +Way) is semidet.
%   As new_theory/1, by way of the cache; load_compiled/3 explains Way. If it fails, Module is spoilt.
compiled_theory(Module, Way) :-
    new_theory(Module, include_compiled(Module, Way)).

include_compiled(Module, Way, File) :-
    load_compiled(Way, Module, [include(File)]),
    once(clause(Module:remembered(_), _, Clause)),
    clause_property(Clause, source(Source)),
    assertz(theory_source(Module, theory, File, Source)).

%!  drop_theory(+Module:atom) is det.
%   Free Module, which was made with class(temporary), and all that is noted about it.
%   One that has lent a predicate to another module stays, since SWI-Prolog would crash without it.
drop_theory(Module) :-
    module_property(Other, class(user)),
    predicate_property(Other:_, imported_from(Module)),
    !.
drop_theory(Module) :-
    abolish_module_tables(Module),
    forall(own_predicate(Module, Indicator), stop_forgetting(Module, Indicator)),
    forall(retract(theory_source(Module, _, _, Source)), unload_file(Source)),
    retractall(hook_spec(Module, _)),
    forget_answers(Module),
    forall(dropping(Module), true),
    % As in_temporary_module/3 does. That cannot keep a module from one query to the next.
    retractall(system:'$load_context_module'(_, Module, _)),
    '$destroy_module'(Module),
    garbage_collect_clauses.

%   dropping(+Module): other files forget Module here.
:- multifile dropping/1.

%!  add_queries(+Module:atom) is det.
%   Make sure that Module has the note names and relations of query.pl.
add_queries(Module) :-
    (   theory_source(Module, query, _, _)
    ->  true
    ;   load_built_in(Module, query, include_source(Module, query))
    ).

:- meta_predicate load_built_in(+, +, 1).
load_built_in(Module, Kind, Load) :-
    module_property(pyharm_loading, file(Here)),
    absolute_file_name('..'/Kind, File, [relative_to(Here), extensions([pl])]),
    call(Load, File),
    findall(Indicator, public_predicate(Module, Indicator), Public),
    open_to_extension(Module, Public),
    forall(Module:remembered(Rule), remember_answers(Module, Rule)).

%!  include_source(+Module:atom, +Kind:atom, +File:atom) is det.
%   Add the clauses of File to Module.
include_source(Module, Kind, File) :-
    flag(pyharm_sources, Number, Number + 1),
    atomic_list_concat([File, Number], '#', Source),
    assertz(theory_source(Module, Kind, File, Source)),
    % The sharp sign makes the stream UTF-8 in any locale, and included files inherit that.
    format(string(Text), ":- include(~q). % \x266F\", [File]),
    setup_call_cleanup(open_string(Text, In), load_files(Module:Source, [stream(In), silent(true)]), close(In)).

%!  open_to_extension(+Module:atom, +Indicators:list) is det.
%   Let later files add clauses to these predicates of Module, or retract them.
open_to_extension(Module, Indicators) :-
    forall(member(Indicator, Indicators),
           ( dynamic(Module:Indicator),
             multifile(Module:Indicator),
             forget_on_change(Module, Indicator)
           )).

%!  own_predicate(+Module:atom, ?Indicator) is nondet.
%   Name/Arity is defined in Module, and not imported.
own_predicate(Module, Name/Arity) :-
    current_predicate(Module:Name/Arity),
    \+ sub_atom(Name, 0, _, _, $),
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, imported_from(_)).

%!  public_predicate(+Module:atom, -Indicator) is nondet.
%   Module defines Name/Arity and exports it.
public_predicate(Module, Name/Arity) :-
    module_property(Module, exports(Exports)),
    member(Name/Arity, Exports),
    own_predicate(Module, Name/Arity).

%!  internal_predicate(+Module:atom, ?Indicator) is nondet.
%   Name/Arity is a helper of the built-in rules, which a user may call but not change.
internal_predicate(Module, Name/Arity) :-
    own_predicate(Module, Name/Arity),
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, exported),
    nth_clause(Module:Head, 1, Clause),
    built_in_clause(Module, Clause).

%!  built_in_clause(+Module:atom, +Clause:blob) is semidet.
%   Clause was read from one of pyharm's own files.
built_in_clause(Module, Clause) :-
    clause_property(Clause, source(Source)),
    theory_source(Module, Kind, _, Source),
    Kind \== user.
