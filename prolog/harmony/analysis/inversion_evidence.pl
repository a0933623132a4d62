/*  Evidence for the inversion: which member of the chord is its bass.

    It is asked about at each step, once the chord and its form are known.
*/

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

wording(inversion, inversion(root), for, 'root position is the commonest').
wording(inversion, inversion(fifth), against, 'a second inversion is rare').
wording(inversion, lowest_note(Window), for, Words) :- lowest_words(Window, 'lowest note', Words).
wording(inversion, lowest_member(Window), for, Words) :- lowest_words(Window, 'lowest chord note', Words).
wording(inversion, lowest_note_is(_), for, [it, 'is the lowest note at first']).
wording(inversion, lowest_in_parts(_), for, [it, 'is the lowest note at first']).
wording(inversion, lowest_lasts(Length), for, [it, 'is lowest, and is held']) :- memberchk(Length, [beat, long]).
wording(inversion, lowest_on(_, _), for, [it, 'is the lowest note at first']).
wording(inversion, lowest_above(so_far, Gap), against,
        [it, 'lies above', bass(so_far), ', which was heard earlier in the chord']) :-
    memberchk(Gap, [skip, far]).
wording(inversion, lowest_above(onward, Gap), against,
        [it, 'lies above', bass(onward), ', which comes later in the chord']) :-
    memberchk(Gap, [skip, far]).
wording(inversion, degree_over(_, _), for, ['this chord often stands on', it]).
wording(inversion, six_four_over_its_root, for, 'a cadential six-four stands on the dominant').

evidence(inversion(root), augmented_sixth_over_its_root, [form(step, Form)]) :- augmented_sixth(Form, _).

fixed_weight(inversion, augmented_sixth_over_its_root, 20).

wording(inversion, augmented_sixth_over_its_root, for, 'an augmented sixth stands on the lowered sixth degree').

% In an Alberti or waltz figure, the bass is the lowest note of the half-bar or bar.
evidence(inversion(Role), lowest_member(Window), [lowest_member(Window, Role)]) :-
    member(Window, [beat, half_bar, bar, previous_beat, next_beat, chord_end]).
note_rule(inversion, lowest_in_the_beat, within(beat), [depth(Depth)]) :- memberchk(Depth, [beat, near]).
note_rule(inversion, lowest_in_the_half_bar, within(half_bar), [lowest_in(Span)]) :- Span \== none.
note_rule(inversion, lowest_in_the_bar, within(bar), [lowest_in(bar)]).
note_rule(inversion, bass, once, [place(bass)]).
note_rule(inversion, bass_on_the_beat, within(beat), [place(bass), starts(with), metre(Metre)]) :- on_beat(Metre).
note_rule(inversion, bass_on_the_downbeat, within(so_far), [place(bass), starts(with), metre(downbeat)]).
note_rule(inversion, long_bass, once, [place(bass), length(Length)]) :- memberchk(Length, [beat, long]).
note_rule(inversion, passing_bass, once, [place(bass), from(From), to(To)]) :- passing(From, To).
note_rule(inversion, broken_bass, once, [place(bass), from(From), to(To)]) :- leap(From), leap(To).
note_rule(inversion, bass_of_a_figure, within(half_bar), [recurs(yes), lowest_in(Span)]) :- Span \== none.
note_rule(inversion, upper_note_of_a_figure, once, [recurs(yes), place(bass), lowest_in(none)]).
note_rule(inversion, held_bass, once, [place(bass), starts(before)]).
note_rule(inversion, bass_resolves, once, [place(bass), to(To)]) :- step(To).
note_rule(inversion, unaccompanied, once, [place(alone)]).
note_rule(inversion, in_the_chord, within(chord), []).

wording(inversion, lowest_in_the_beat, for, 'is the lowest note of the beat').
wording(inversion, lowest_in_the_half_bar, for, 'is the lowest note between one strong beat and the next').
wording(inversion, lowest_in_the_bar, for, 'is the lowest note of the bar').
wording(inversion, bass, for, 'is the lowest note as it sounds').
wording(inversion, bass_on_the_beat, for, 'is struck on the beat, below the other parts').
wording(inversion, bass_on_the_downbeat, for, 'was struck in the bass on the downbeat').
wording(inversion, long_bass, for, 'is held in the bass').
wording(inversion, passing_bass, against, ['only passes from', line(from), to, line(to)]).
wording(inversion, broken_bass, against, 'is only part of a broken chord').
wording(inversion, bass_of_a_figure, for, 'is the lowest note of a repeated figure').
wording(inversion, upper_note_of_a_figure, against, 'is only an upper note of a repeated figure').
wording(inversion, held_bass, for, 'is held in the bass').
wording(inversion, bass_resolves, for, ['moves by step to', line(to), 'in the bass']).
wording(inversion, unaccompanied, against, 'is only a note of the melody, with nothing under it').
wording(inversion, in_the_chord, for, []).

% Each form and degree has its usual positions, and a bass that leads on by step.
evidence(inversion(Role), form_over(Form, Role), [form(step, Form)]).
evidence(inversion(Role), goes_to(Role, Interval), [bass(next_chord, Semitones)]) :-
    integer(Semitones),
    semitones_interval(Semitones, Interval).
evidence(inversion(Role), comes_from(Role, Interval), [bass(previous_chord, Semitones)]) :-
    integer(Semitones),
    semitones_interval(Semitones, Interval).
wording(inversion, form_over(_, _), for, ['such a chord often stands on', it]).
wording(inversion, goes_to(_, _), for, [it, 'leads well to the next bass,', bass(next_chord)]).
wording(inversion, comes_from(_, _), for, [it, 'follows well from the last bass,', bass(previous_chord)]).

% Within one chord, the bass stays unless a new one is clearly struck.
evidence(inversion_succession(From, To), succession(From, To), []).
evidence(inversion_change, change_on(Metre, Motion), [metre(Metre), bass_motion(Motion)]).
evidence(inversion_change, change_with_bass_length(Length), [bass_length(Length)]).
evidence(inversion_change, change_above(Window, Gap), [bass_gap(Window, Gap)]) :-
    member(Window, [so_far, onward]).
evidence(inversion_change, change_in_figuration(Metre, Share), [metre(Metre), figuration(half_bar, Share)]).
evidence(inversion_change, change_by_pace(Pace), [pace(Pace)]).
evidence(inversion_change, change_in_texture(Texture), [texture(Texture)]).
evidence(inversion_change, change_with_form(Before, Now), [form(previous_step, Before), form(step, Now)]) :-
    Before == major,
    Now == dominant_seventh.

wording(inversion, succession(_, _), against, 'a chord tends to keep its bass').
wording(inversion, change_on(_, _), against, Words) :- same_bass_words(Words).
wording(inversion, change_with_bass_length(Length), for, [bass(start), 'is struck and held as a new bass']) :-
    memberchk(Length, [beat, long]).
wording(inversion, change_above(so_far, Gap), against,
        [bass(start), 'lies above', bass(so_far), ', which was heard earlier in the chord']) :-
    memberchk(Gap, [skip, far]).
wording(inversion, change_in_figuration(Metre, Share), against,
        'the upper notes of a repeated figure are no new bass') :-
    within_a_figure([metre(Metre), figuration(_, Share)]).
wording(inversion, change_by_pace(_), against, Words) :- same_bass_words(Words).
wording(inversion, change_in_texture(_), against, Words) :- same_bass_words(Words).
wording(inversion, change_with_form(_, _), for, 'the bass may move as the seventh comes in').

same_bass_words([chosen, 'was already the bass, and nothing displaces it']).

lowest_words(Window, Lowest, [it, 'is the', Lowest, Where]) :-
    memberchk(Window-Where, [ start-'at first', step-here, beat-'in this beat', this_beat_of_chord-'in this beat',
                              bar-'in the bar', half_bar-'between one strong beat and the next',
                              chord_start-'as the harmony begins', chord-'while the harmony lasts',
                              so_far-'so far', onward-'from here on' ]).

% The upper notes of an Alberti figure are no bass.
evidence(inversion_change, within_a_figure, Facts) :-
    within_a_figure(Facts).

fixed_weight(inversion, within_a_figure, -3.5).

wording(inversion, within_a_figure, against, 'the upper notes of a repeated figure are no new bass').

% Nor does the inversion change while the same bass sounds.
evidence(inversion_change, over_the_same_bass, [bass_gap(previous_step, same)]).

fixed_weight(inversion, over_the_same_bass, -5).

wording(inversion, over_the_same_bass, against, Words) :- same_bass_words(Words).
