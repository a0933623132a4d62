/*  What a musician adds to the built-in theory: note names, questions put in them, and
    the search of a corpus. Analysis needs none of it, so Python includes it in a theory
    only for a query or a user's file.
*/
:- use_module(library(error)).
:- use_module(library(solution_sequences)).
:- use_module(shell/corpus_files, []).

:- include(vocabulary/names).
:- include(vocabulary/questions).
:- include(vocabulary/closes).
:- include(vocabulary/sounds).
:- include(vocabulary/corpus).
:- include(vocabulary/patterns).
:- include(vocabulary/limits).
