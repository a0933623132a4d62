/*  Evidence for a chord's form: sevenths, ninths (§11.2), six-fours and augmented sixths.

    It is asked about at each step, once the root and quality are known.
*/

%!  chord_form(?Form:atom, ?Type:atom) is nondet.
%   A step may take Form, which is reported as a chord of this Type. A cadential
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
    form_seventh(Type, Seventh).
% An augmented sixth stands on its root. It goes to the dominant a semitone below, or to that key's tonic.
needs(form(Type), [bass(Window, 0), heard(chord, 10, yes), heard(chord, Colour, yes), root(next_chord, Next)]) :-
    member(Type-Colour, [italian_sixth-4, french_sixth-6, german_sixth-7]),
    member(Window, [start, beat, chord]),
    memberchk(Next, [4, 11]).
needs(form(Type), [bass(beat, 0), written(10, sharp), heard(chord, Colour, yes)]) :-
    member(Type-Colour, [italian_sixth-4, french_sixth-6, german_sixth-7]).
% A ninth is a chord tone only if it sounds with the root, third and seventh, and stays until the chord changes.
needs(form(Type), [ heard(start, 0, yes), heard(start, Third, yes), heard(start, Seventh, yes), heard(start, Ninth, yes),
                    heard(chord_end, Ninth, yes) ]) :-
    member_semitones(Type, ninth, Ninth),
    member_semitones(Type, third, Third),
    member_semitones(Type, seventh, Seventh).
needs(form(cadential_six_four), [bass(Window, 0), heard(beat, 5, yes), heard(beat, Sixth, yes), heard(start, 4, no)]) :-
    member(Window, [start, beat, half_bar, chord]),
    member(Sixth, [8, 9]).
needs(form(cadential_six_four), [degree(7), heard(chord, 5, yes), heard(chord, Sixth, yes), heard(step, 4, no)]) :-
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

fixed_weight(form, ninth, 5).

wording(form, form(_), _, []).
wording(form, seventh_heard(Window), for, [absent(seventh), 'has already been heard in this chord']) :-
    memberchk(Window, [so_far, chord_start]).
wording(form, seventh_falls, for, [member(seventh), 'falls by step, as a seventh should']).
wording(form, seventh_prepared, for, [member(seventh), 'has just been heard, and sounds on']).
wording(form, seventh_before_fifth_down, for, ['the chord goes on to', numeral(next_chord), ', a fifth below']).
wording(form, seventh_on_the_tonic, against, 'the tonic chord seldom takes a seventh').
wording(form, seventh_in_parts(_), _, []).
wording(form, ninth, for,
        [member(ninth), 'sounds with the root, third and seventh, and stays to the end of the chord']).
wording(form, six_four(5, _), for, ['the fourth,', above(5), ', stands in place of the third']).
wording(form, six_four(4, _), against, ['the third,', member(third), ', has been heard']).
wording(form, six_four(7, _), against, ['the fifth,', member(fifth), ', has been heard']).
wording(form, six_four_on_the_dominant, for, [member(root), 'is the dominant of', key(local)]).

form_seventh(Form, Semitones) :-
    chord_quality(Form, Quality),
    Quality \== Form,
    \+ augmented_sixth(Form, _),
    member_semitones(Form, seventh, Semitones).

% The notes that make a form, and how they behave.
note_rule(form, sounding, once, []).
note_rule(form, in_the_beat, within(beat), []).
note_rule(form, in_the_half_bar, within(half_bar), []).
note_rule(form, in_the_chord, within(chord), []).
note_rule(form, still_to_come, within(onward), []).
note_rule(form, on_the_beat, within(beat), [starts(with), metre(Metre)]) :- on_beat(Metre).
note_rule(form, accompanying, within(half_bar), [place(Place)]) :- memberchk(Place, [bass, inner]).
note_rule(form, in_a_figure, within(half_bar), [recurs(yes)]).
note_rule(form, bass, once, [place(bass)]).
note_rule(form, top_voice, once, [place(top)]).
note_rule(form, short_note, once, [length(short)]).
note_rule(form, held_over, once, [starts(before)]).
note_rule(form, passing_note, once, [from(From), to(To)]) :- passing(From, To).
note_rule(form, neighbour, once, [from(From), to(To)]) :- turning(From, To).
note_rule(form, leaps, within(beat), [from(From), to(To)]) :- once(( leap(From) ; leap(To) )).
note_rule(form, rises_a_step, once, [to(To)]) :- step(To), To > 0.

wording(form, sounding, for, []).
wording(form, in_the_beat, for, []).
wording(form, in_the_half_bar, for, []).
wording(form, in_the_chord, for, []).
wording(form, still_to_come, for, []).
wording(form, on_the_beat, for, 'is struck on the beat').
wording(form, accompanying, for, 'is in a lower part').
wording(form, in_a_figure, for, 'comes back in the figuration').
wording(form, bass, for, 'is in the bass').
wording(form, top_voice, for, 'is in the top voice').
wording(form, short_note, against, 'is very short').
wording(form, held_over, _, 'is held over').
wording(form, passing_note, against, ['only passes from', line(from), to, line(to)]).
wording(form, neighbour, against, ['is only a neighbour note, which turns back to', line(to)]).
wording(form, leaps, for, 'is reached or left by leap, as a chord note may be').
wording(form, rises_a_step, against, ['rises to', line(to), 'where it ought to fall']).

%   form_note(+Form, ?Semitones, -Role): a note that speaks for or against Form.
form_note(Form, Semitones, Role) :-
    (   Form == cadential_six_four
    ->  member(Semitones-Role, [5-fourth, 8-sixth, 9-sixth, 4-resolved_fourth, 7-resolved_sixth, 2-fifth_of_the_fifth])
    ;   augmented_sixth(Form, _)
    ->  (   Semitones-Role = 10-augmented_sixth
        ;   member(Semitones, [6, 7]),
            (   member_semitones(Form, _, Semitones)
            ->  Role = own_colour
            ;   Role = other_colour
            )
        )
    ;   form_seventh(Form, Semitones)
    ->  (   Form == dominant_seventh
        ->  Role = dominant_seventh
        ;   Role = seventh
        )
    ;   member_semitones(Form, ninth, Semitones),
        Role = ninth
    ).

% What it stands on, and where it goes.
evidence(form(Form), form_on(Form, Interval), [degree(Degree)]) :-
    \+ chord_quality(Form, Form),
    semitones_interval(Degree, Interval).
evidence(form(Form), goes_to(Kind, Interval), [root(next_chord, Root)]) :-
    integer(Root),
    form_kind(Form, Kind),
    Kind \== triad,
    semitones_interval(Root, Interval).
evidence(form(Form), heard_in(Kind, Window), [heard(Window, Semitones, yes)]) :-
    form_kind(Form, Kind),
    form_note(Form, Semitones, Role),
    memberchk(Role, [dominant_seventh, seventh, augmented_sixth, own_colour]),
    member(Window, [chord_end, beat, next_step, previous_step, half_bar, next_chord]).
evidence(form(Form), over(Kind, Interval), [bass(beat, Semitones)]) :-
    memberchk(Semitones, [0, 3, 4, 7, 10]),
    form_kind(Form, Kind),
    Kind \== triad,
    semitones_interval(Semitones, Interval).
evidence(form(Form), placed(Kind, Metre), [metre(Metre)]) :-
    form_kind(Form, Kind),
    Kind \== triad.
evidence(form(cadential_six_four), six_four_resolves(Window), [heard(Window, 4, yes)]) :-
    member(Window, [onward, chord_end]).
evidence(form(cadential_six_four), six_four_after(Beats), [beats(so_far, Beats)]).

wording(form, form_on(dominant_seventh, perfect(5)), for, 'the dominant often takes a seventh').
wording(form, form_on(Form, major(2)), for, 'the chord on the second degree often takes a seventh') :-
    memberchk(Form, [minor_seventh, half_diminished_seventh, dominant_seventh]).
wording(form, form_on(Form, minor(6)), for, [member(root), 'is the lowered sixth degree']) :- augmented_sixth(Form, _).
wording(form, goes_to(seventh, perfect(4)), for, ['the chord goes on to', numeral(next_chord), ', a fifth below']).
wording(form, goes_to(augmented_sixth, major(7)), for, ['it resolves to', numeral(next_chord), ', a semitone below']).
wording(form, heard_in(seventh, chord_end), for, [member(seventh), 'is there as the chord ends']).
wording(form, over(seventh, minor(7)), for, [member(seventh), 'is in the bass']).
wording(form, over(Kind, perfect(1)), for, [member(root), 'is in the bass']) :- Kind \== seventh.
wording(form, placed(six_four, Metre), for, 'it falls on a strong beat') :- memberchk(Metre, [downbeat, strong]).
wording(form, six_four_resolves(_), for, [member(third), 'follows, and resolves the fourth']).
wording(form, six_four_after(0), for, 'it comes as the dominant begins').

% In a score, the spelling tells a German sixth from a dominant seventh.
evidence(form(Form), written_as_an_augmented_sixth, [written(10, sharp), heard(beat, 4, yes)]) :-
    augmented_sixth(Form, _).
evidence(form(Form), written_as_a_seventh, [written(10, flat)]) :-
    augmented_sixth(Form, _).

fixed_weight(form, written_as_an_augmented_sixth, 6).
fixed_weight(form, written_as_a_seventh, -2).

wording(form, written_as_an_augmented_sixth, for,
        ['the score writes', above(augmented(6)), ', an augmented sixth above', member(root)]).
wording(form, written_as_a_seventh, against, ['the score writes', above(minor(7)), ', a seventh above', member(root)]).

% Within one chord a six-four resolves and a seventh is added, and then it stays.
evidence(form_succession(From, To), succession(Before, After), []) :-
    form_kind(From, Before),
    form_kind(To, After).
evidence(form_change, change_on(Metre), [metre(Metre)]).
evidence(form_change, change_with_bass(Motion), [bass_motion(Motion)]).
evidence(form_change, change_with_notes_struck(Count), [struck(Count)]).
evidence(form_change, change_in_figuration(Metre, Share), [metre(Metre), figuration(half_bar, Share)]).
evidence(form_change, change_by_pace(Pace), [pace(Pace)]).

wording(form, succession(triad, seventh), for, 'a seventh is often added as a chord goes on').
wording(form, succession(seventh, triad), against,
        'a seventh that has been heard usually stays to the end of the chord').
wording(form, change_in_figuration(Metre, Share), against, 'the figure spells out one chord') :-
    within_a_figure([metre(Metre), figuration(_, Share)]).
wording(form, change_on(Metre), against, Words) :- memberchk(Metre, [beat, offbeat]), same_form_words(Words).
wording(form, change_with_bass(Motion), against, Words) :- memberchk(Motion, [held, same]), same_form_words(Words).
wording(form, change_with_notes_struck(Count), against, Words) :- Count =< 1, same_form_words(Words).
wording(form, change_by_pace(_), against, Words) :- same_form_words(Words).

same_form_words('the chord was already sounding in this way, and little has changed').

% A broken chord is one sound, however late in the figure its seventh comes.
evidence(form_change, within_a_figure, Facts) :-
    within_a_figure(Facts).
evidence(form_change, over_the_figures_bass, [bass_motion(held)|Facts]) :-
    within_a_figure(Facts).

fixed_weight(form, within_a_figure, -1).
fixed_weight(form, over_the_figures_bass, -6).

wording(form, within_a_figure, against, 'the figure spells out one chord').
wording(form, over_the_figures_bass, against, 'the figure spells out one chord').

within_a_figure([metre(Metre), figuration(half_bar, Share)]) :-
    member(Metre, [beat, offbeat]),
    member(Share, [much, all]).

remembered(form_kind/2).
form_kind(Form, Kind) :-
    (   Form == cadential_six_four
    ->  Kind = six_four
    ;   augmented_sixth(Form, _)
    ->  Kind = augmented_sixth
    ;   form_seventh(Form, _)
    ->  Kind = seventh
    ;   Kind = triad
    ).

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
