:- module(harmony, [op(200, xf, #), op(200, xf, ##), op(200, xf, ###)]).
/** <module> Tonal harmony as relations

The front door: `swipl prolog/harmony.pl`, or `use_module(library(harmony))` once the pack is
attached. This module holds the built-in theory, whose files export their own predicates.
*/
:- use_module(harmony/system/loading, []).
:- use_module(harmony/system/messages, []).
:- reexport(harmony/system/shell/commands).
:- reexport(harmony/system/shell/why).
:- reexport(harmony/system/shell/saving).
:- use_module(harmony/system/shell/top_level, []).

% `pyharm shell` names an entry of its cache, which loads many times sooner than the rules' files.
:- (   getenv('PYHARM_COMPILED_THEORY', Entry),
       unsetenv('PYHARM_COMPILED_THEORY'),
       pyharm_loading:compiled_theory(harmony, reading(Entry))
   ->  true
   ;   pyharm_loading:new_theory(harmony)
   ).
:- pyharm_loading:add_queries(harmony).
:- initialization(pyharm_top_level:set_up_top_level).
