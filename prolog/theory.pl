/*  The built-in theory. Its files are plain clauses, so that they can be included,
    together with a user's, in a fresh module for each theory.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module(loading, [hook/1]).

%   remembered(?Indicator): this rule runs once for each input; see memory.pl.
:- multifile remembered/1.

:- include(theory/pitch).
:- include(theory/intervals).
:- include(theory/chords).
:- include(theory/consonance).
:- include(theory/keys).
:- include(theory/spelling).
:- include(theory/key_names).
:- include(theory/events).
:- include(theory/completion).
:- include(theory/root_position_form).
:- include(theory/normal_form).
:- include(theory/numerals).
:- include(theory/numeral_grammar).
:- include(theory/phrases).
:- include(theory/measures).
:- include(theory/style).
:- include(theory/arrangement).
:- include(theory/voice_leading).
:- include(theory/marking).
:- include(theory/texture).
:- include(theory/figured_bass).
:- include(theory/harmonising).
:- include(theory/rhythm).
:- include(theory/evidence/facts).
:- include(theory/evidence/questions).
:- include(theory/evidence/notes).
:- include(theory/evidence/chords).
:- include(theory/evidence/keys).
:- include(theory/evidence/forms).
:- include(theory/cadences).
:- include(theory/habits).
:- include(theory/weights).
:- include(theory/note_roles).
:- include(theory/labels).
:- include(theory/romantext).
:- include(theory/tunes).
:- include(theory/words).
:- include(theory/classes).
