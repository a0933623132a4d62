/*  The built-in theory. Its files are plain clauses, so that they can be included,
    together with a user's, in a fresh module for each theory.
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- import(pyharm_loading:hook/1).

%   remembered(?Indicator): this rule runs once for each input; see system/memo.pl.
:- multifile remembered/1.

:- include(core/choices).
:- include(core/pitch).
:- include(core/intervals).
:- include(core/chords).
:- include(core/chord_symbols).
:- include(core/consonance).
:- include(core/keys).
:- include(core/spelling).
:- include(core/key_names).
:- include(core/cadence_names).
:- include(core/numerals).
:- include(core/numeral_grammar).
:- include(core/figured_bass).
:- include(core/labels).
:- include(core/romantext).
:- include(core/dcml).
:- include(core/harte).
:- include(core/rhythm).
:- include(core/hearing).
:- include(core/tracking).
:- include(core/cue_curves).

:- include(paper/sampling).
:- include(paper/completion).
:- include(paper/root_position_form).
:- include(paper/arrangement).
:- include(paper/metrics).

:- include(analysis/facts).
:- include(analysis/evidence).
:- include(analysis/idioms).
:- include(analysis/note_evidence).
:- include(analysis/chord_evidence).
:- include(analysis/key_evidence).
:- include(analysis/form_evidence).
:- include(analysis/inversion_evidence).
:- include(analysis/cadences).
:- include(analysis/cadence_evidence).
:- include(analysis/weights).

:- set_prolog_flag(optimise, true).             % these do arithmetic on every note of a corpus
:- include(patterns/passages).
:- include(patterns/terminals).
:- set_prolog_flag(optimise, false).
:- include(patterns/combinations).
:- include(patterns/schemata).
:- include(patterns/marks).
:- include(patterns/cadences).
:- include(patterns/cadence_facts).

:- include(composition/phrases).
:- include(composition/style).
:- include(composition/voice_leading).
:- include(composition/dissonance).
:- include(composition/student_labels).
:- include(composition/exercises).
:- include(composition/texture).
:- include(composition/harmonisation).

:- include(dances/dances).
:- include(dances/forms).
:- include(dances/progressions).
:- include(dances/rhythm).
:- include(dances/cadence_formulas).
:- include(dances/counterpoint).

:- include(tunes/melody).
:- include(tunes/tunes).
:- include(tunes/tune_tokens).
:- include(tunes/equivalence_classes).
