:- module(pyharm_compiling, [load_bridge/1, load_compiled/3]).
/** <module> Loading compiled Prolog from the cache

pyharm/theory/cache.py keeps the entries. This is the first file that Python loads, so it uses no library.
*/

%!  load_bridge(+Way) is semidet.
%   Load the bridge, with all that an analysis asks of it. Way is `sources`, or as for load_compiled/3.
load_bridge(Way) :-
    findall(load_files(File, [imports([]), qcompile(part)]), bridge_file(File), Loads),
    (   Way == sources
    ->  forall(bridge_file(File), load_files(File, [imports([])]))
    ;   load_compiled(Way, pyharm_compiling, Loads)
    ).

%   Each comes after those that it uses, so that it is compiled in.
bridge_file(library(Name)) :-
    one_of(Name, [error, lists, apply, pairs, ordsets, prolog_wrap]).
bridge_file(File) :-
    module_property(pyharm_compiling, file(Here)),
    one_of(Name, [memo, loading, bridge, requests/notation, requests/analysis, requests/tabulation, requests/schemata]),
    absolute_file_name(Name, File, [relative_to(Here), extensions([pl])]).

one_of(Item, [Item|_]).
one_of(Item, [_|Items]) :-
    one_of(Item, Items).

%!  load_compiled(+Way, +Module:atom, +Directives:list) is semidet.
%   Run Directives, which load files, in Module. If it fails, they may be half loaded. Way is:
%
%     - writing(Draft): overwrite the .pl file Draft, and leave the compiled files in a .qlf file beside it.
%       It fails on any error or warning, which would not be shown again.
%     - reading(Entry): load what follows the first line of Entry. It was compiled for a module of the same name.
load_compiled(Way, Module, Directives) :-
    catch(compiled(Way, Module, Directives), error(_, _), fail).

compiled(writing(Draft), Module, Directives) :-
    setup_call_cleanup(open(Draft, write, Out, [encoding(utf8)]),
                       forall(one_of(Each, [encoding(utf8)|Directives]), format(Out, ":- ~q.~n", [Each])),
                       close(Out)),
    statistics(errors, Errors),
    statistics(warnings, Warnings),
    qcompile(Module:Draft, [silent(true)]),
    statistics(errors, Errors),
    statistics(warnings, Warnings).
compiled(reading(Entry), Module, _) :-
    setup_call_cleanup(open(Entry, read, In, [type(binary)]),
                       ( skip(In, 0'\n), load_files(Module:Entry, [stream(In), format(qlf), silent(true)]) ),
                       close(In)).
