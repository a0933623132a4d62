/*  What a musician adds to the built-in theory: note names, questions put in them, and
    the search of a corpus. Analysis needs none of it, so Python includes it in a theory
    only for a query or a user's file.
*/
:- use_module(library(solution_sequences)).
:- use_module(system/composer_names, []).
:- use_module(system/corpus_files, []).
:- use_module(system/piece_tables, []).

:- include(query/names).
:- include(query/chords_and_keys).
:- include(query/cadence_queries).
:- include(query/tunes).
:- include(query/own_facts).
:- include(query/corpus).
:- include(query/patterns).
:- include(query/finds).
:- include(query/settings).
:- include(query/cadence_settings).
:- include(system/limits).
