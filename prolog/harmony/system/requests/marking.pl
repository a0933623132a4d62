:- module(pyharm_marking_requests,
          [ broken_rules/4, holds/4, chord_of_voices/7, chord_or_null/3, misspellings/7, cross_relations/4,
            decorations/3, numeral_claims/5, figure_faults/7 ]).
/** <module> What Python asks in marking an exercise

These rules are run on the student's own notes, and are not tabulated. A chord crosses as [Root, Type].
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  broken_rules(+Theory, +Relation:atom, +Facts:list, -Rules:list) is det.
%   The first arguments for which a fault relation holds of the Facts.
broken_rules(Theory, Relation, Facts, Rules) :-
    Goal =.. [Relation, Rule|Facts],
    findall(Rule, call(Theory:Goal), Found),
    list_to_set(Found, Rules).

%!  holds(+Theory, +Relation:atom, +Facts:list, -Truth) is det.
%   1 if the relation holds of the Facts, or 0.
holds(Theory, Relation, Facts, Truth) :-
    Goal =.. [Relation|Facts],
    ( call(Theory:Goal) -> Truth = 1 ; Truth = 0 ).

%!  chord_of_voices(+Theory, +Mode:atom, +Timing:atom, +Heard, +Before, +Voices:list, -Fields:list) is det.
%   The exercise_chord/6, as its type and tones.
chord_of_voices(Theory, Mode, Timing, Heard, Before, Voices, [Type, Tones]) :-
    once(( Theory:exercise_chord(Mode, Timing, Heard, Before, Voices, Chord) ; Chord = Heard )),
    Chord = chord(_, Type),
    Theory:chord_tones(Chord, Tones).

%!  chord_or_null(+Theory, +Tones:list, -Fields) is det.
%   The spelled_chord/2, likewise, or null.
chord_or_null(Theory, Sounding, Fields) :-
    (   Theory:spelled_chord(Sounding, chord(Root, Type))
    ->  Theory:chord_tones(chord(Root, Type), Tones),
        Fields = [Type, Tones]
    ;   Fields = null
    ).

%!  misspellings(+Theory, +Mode:atom, +Chord, +Tones:list, +Tone:integer, +Next:integer, -Rows:list) is det.
%   Each is [Rule, Meant].
misspellings(Theory, Mode, Chord, Tones, Tone, Next, Rows) :-
    findall([Rule, Meant], Theory:spelling_fault(Rule, Mode, Chord, Tones, Tone-Next, Meant), Rows).

%!  cross_relations(+Theory, +Before:list, +After:list, -Rows:list) is det.
%   Each is [Rule, From, To].
cross_relations(Theory, Before, After, Rows) :-
    findall([Rule, From, To], Theory:relation_fault(Rule, Before, After, From, To), Rows).

%!  decorations(+Theory, +Notes:list, -Kinds:list) is det.
%   The kinds of non_chord_tone/2 that any of these views of one note is.
decorations(Theory, Notes, Kinds) :-
    findall(Kind, ( member(Note, Notes), Theory:non_chord_tone(Kind, Note) ), Kinds).

%!  numeral_claims(+Theory, +Mode:atom, +Case:atom, +Text:text, -Rows:list) is det.
%   Each is [Root, Tones, Bass], by student_numeral/4.
numeral_claims(Theory, Mode, Case, Text, Rows) :-
    findall([Root, Tones, Bass], Theory:student_numeral(Mode, Case, Text, claim(Root, Tones, Bass)), Rows).

%!  figure_faults(+Theory, +Sharps:integer, +Bass:integer, +Figures:list, +Voices:list, +Later:list, -Rules) is det.
%   Figures are Number-Sign.
figure_faults(Theory, Sharps, Bass, Figures, Voices, Later, Rules) :-
    findall(Claim, Theory:student_figures(Sharps, Bass, Figures, Claim), Claims),
    broken_rules(Theory, label_fault, [figures, Claims, sung(Voices, Later)], Rules).
