/*  Evidence for sevenths, ninths (§11.2) and inversions.

    These are asked about once the root and quality are known.
*/

%!  chord_form(?Form:atom, ?Type:atom) is nondet.
%   A beat may take Form, which is reported as a chord of this Type. A cadential
%   six-four is a dominant whose third and fifth are still to come.
:- hook(chord_form(name, type)).
chord_form(Type, Type) :- type_shape(Type, _).
chord_form(cadential_six_four, major).

%   form_term(+Form, +Plain, -Term): a cadential six-four is written V(64) or V(64)/ii.
form_term(Form, Plain, Term) :-
    (   Form == cadential_six_four
    ->  six_four_term(Plain, Term)
    ;   Term = Plain
    ).

%   term_form(+Term, +Type, -Form): the reverse, for a Term that names a chord of this Type.
term_form(Term, Type, Form) :-
    (   Type == major,
        six_four_term(_, Term)
    ->  Form = cadential_six_four
    ;   Form = Type
    ).

needs(form(Type), [heard(chord, Seventh, yes)]) :-
    chord_quality(Type, Quality),
    Quality \== Type,
    \+ member_semitones(Type, ninth, _),
    member_semitones(Type, seventh, Seventh).
% A ninth is a chord tone only if it sounds with the root, third and seventh, and stays until the chord changes.
needs(form(Type), [ heard(start, 0, yes), heard(start, Third, yes), heard(start, Seventh, yes), heard(start, Ninth, yes),
                    heard(chord_end, Ninth, yes) ]) :-
    member_semitones(Type, ninth, Ninth),
    member_semitones(Type, third, Third),
    member_semitones(Type, seventh, Seventh).
needs(form(cadential_six_four), [bass(Window, 0), heard(beat, 5, yes), heard(beat, Sixth, yes), heard(start, 4, no)]) :-
    member(Window, [start, beat]),
    member(Sixth, [8, 9]).

evidence(form(Form), form(Named), []) :-
    (   ninth_type(Form, Under, _)
    ->  Named = Under
    ;   Named = Form
    ).
evidence(form(Type), seventh_heard(Window), [heard(Window, Seventh, yes)]) :-
    member(Window, [start, step, this_beat_of_chord, so_far, onward, chord_start]),
    form_seventh(Type, Seventh).
evidence(form(Type), seventh_falls, [falls(onward, Seventh, yes)]) :-
    form_seventh(Type, Seventh).
evidence(form(Type), seventh_prepared, [heard(previous_step, Seventh, yes), heard(start, Seventh, yes)]) :-
    form_seventh(Type, Seventh).
evidence(form(Type), seventh_before_fifth_down, [root(next_chord, 5)]) :-
    form_seventh(Type, _).
evidence(form(Type), seventh_on_the_tonic, [degree(0)]) :-
    form_seventh(Type, _).
evidence(form(Type), seventh_in_parts(Texture), [texture(Texture), heard(start, Seventh, yes)]) :-
    form_seventh(Type, Seventh).
evidence(form(Type), ninth, []) :-
    member_semitones(Type, ninth, _).
evidence(form(cadential_six_four), six_four(Semitones, Window), [heard(Window, Semitones, yes)]) :-
    member(Window, [start, step, so_far]),
    member(Semitones, [4, 5, 7]).
evidence(form(cadential_six_four), six_four_on_the_dominant, [degree(7)]).

fixed_weight(form, ninth, 1).

form_seventh(Form, Semitones) :-
    chord_quality(Form, Quality),
    Quality \== Form,
    member_semitones(Form, seventh, Semitones).

% The bass is the lowest note, unless that is a non-chord tone or belongs to an arpeggio.
evidence(inversion(Role), inversion(Role), []).
evidence(inversion(Role), lowest_note(Window), [bass_member(Window, Role)]) :-
    member(Window, [start, step, beat, previous_step, next_step, chord_start, chord, bar]).
evidence(inversion(Role), lowest_member(Window), [lowest_member(Window, Role)]) :-
    member(Window, [start, step, this_beat_of_chord, so_far, onward, chord_start, chord]).
evidence(inversion(Role), lowest_note_is(Role), [bass_member(start, Role)]).
evidence(inversion(Role), lowest_in_parts(Texture), [bass_member(start, Role), texture(Texture)]).
evidence(inversion(Role), lowest_lasts(Length), [bass_member(start, Role), bass_length(Length)]).
evidence(inversion(Role), lowest_on(Metre, Arrives), [bass_member(start, Role), metre(Metre), arrives(Arrives)]).
evidence(inversion(Role), lowest_above(Window, Gap), [bass_member(start, Role), bass_gap(Window, Gap)]) :-
    member(Window, [so_far, onward, next_beat]).
evidence(inversion(Role), degree_over(Interval, Role), [degree(Degree)]) :-
    memberchk(Degree, [0, 2, 7, 11]),
    semitones_interval(Degree, Interval).
evidence(inversion(root), six_four_over_its_root, [form(step, cadential_six_four)]).

fixed_weight(inversion, six_four_over_its_root, 20).

%   Root and Next count semitones from the tonic, and Bass from the root. Next is the next chord's root, or null.
heard_term(Mode, Root, Form, Bass, Next, Term) :-
    numeral_chord_of(Mode, Root, Form, Bass, Chord-Inversion),
    (   Next == null
    ->  Goal = none
    ;   spell_pitch(Mode, Next, Goal)
    ),
    chord_term(Mode, Chord, Inversion, Goal, Plain),
    form_term(Form, Plain, Term).

remembered(numeral_chord_of/5).
numeral_chord_of(Mode, Root, Form, Bass, Chord-Inversion) :-
    chord_form(Form, Type),
    spell_chord(Mode, Root, Type, Chord),
    type_shape(Type, Shape),
    (   nth0(Index, Shape, Pitch),
        pitch_semitone(Pitch, Bass)
    ->  Inversion = Index
    ;   Inversion = 0
    ).
