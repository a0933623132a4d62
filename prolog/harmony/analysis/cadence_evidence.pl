/*  Evidence for a cadence.

    Many a V-I closes nothing, so these rules weigh whether the music really comes to rest.
    Pitches are semitones above the root of the chord that arrives.
*/

% Signs of rest, which count for any cadence.
evidence(cadence(Name), Rule, Facts) :-
    Name \== none,
    at_rest(Rule, Facts).

at_rest(cadence, []).
at_rest(arrives_on(Metre, Beats), [metre(Metre), bar_beats(Beats)]).
at_rest(chord_lasts(Beats), [beats(onward, Beats)]).
at_rest(top_note_lasts(Length), [top_length(Length)]).
at_rest(notes_struck(Count), [struck(Count)]).
at_rest(activity(Window, Activity), [activity(Window, Activity)]) :-
    member(Window, [beat, next_beat, previous_beat]).
at_rest(end_within(Beats), [beats(to_the_end, Beats)]).
at_rest(key_changes_after, [degree(Degree), tonic(next_bar, Tonic)]) :-
    integer(Tonic),
    (Degree + Tonic) mod 12 =\= 0.
at_rest(bass_arrives_by(Motion), [bass_motion(Motion)]).
at_rest(opening_within(Bars), [bars(from_the_start, Bars)]).
at_rest(in_bar(Bar), [hypermetre(Bar)]).
at_rest(thins_to(Window, Parts), [fewest_parts(Window, Parts)]) :-
    member(Window, [beat, next_beat, bar]).
at_rest(melody_moves(Window, Gap), [top_gap(Window, Gap)]) :-
    member(Window, [previous_beat, next_beat, next_bar]).
at_rest(bass_moves(Window, Gap), [bass_gap(Window, Gap)]) :-
    member(Window, [previous_beat, next_beat, next_bar]).
at_rest(repeat(Window, Repeat), [repeats(Window, Repeat)]) :-
    member(Window, [bar, next_bar]).
at_rest(bass_note_lasts(Length), [bass_length(Length)]).
at_rest(activity(Window, Activity), [activity(Window, Activity)]) :-
    member(Window, [bar, next_bar, previous_bar, onward]).

at_rest(slackens(Amount, Window, Contrast), [contrast(Amount, Window, Before, Contrast)]) :-
    member(Amount, [notes, attacks, parts, chords]),
    member(Window-Before, [rest_of_bar-previous_bar, onward-previous_chord, next_bar-bar, bars_after-bars_before]).
at_rest(rhythm(Window, Other), [same_rhythm(Window, Other, yes)]) :-
    member(Window-Other, [bar-previous_bar, bar-next_bar, next_bar-previous_bar, bar-earlier_bar, bar-later_bar,
                          next_bar-later_bar, next_bar-first_downbeat, bar-first_downbeat]).
at_rest(line_goes_on(Voice, Motion), [moves(Voice, to, Motion)]) :-
    member(Voice, [bass, top]).

% The second time round: a phrase has a length, so a cadence is doubtful just after or before another.
evidence(cadence(Name), phrase(Name, Window, Bars), [bars(Window, Bars)]) :-
    Name \== none,
    member(Window, [phrase_so_far, phrase_to_come]).

evidence(cadence(Name), neighbour(Name, Window, Other), [cadence(Window, Other)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window, [previous_chord, earlier_chord, next_chord, later_chord]),
    memberchk(Other, ['PAC', 'IAC', 'HC']).
evidence(cadence(Name), answers(Name, Window, Other, Bars), [cadence(Window, Other), bars(Phrase, Bars)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window-Phrase, [last_cadence-phrase_so_far, next_cadence-phrase_to_come]),
    memberchk(Other, ['PAC', 'IAC', 'HC']).
evidence(cadence(Name), on_the_same_chord(Name, Window, Bars), [root(Window, 0), bars(Phrase, Bars)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window-Phrase, [last_cadence-phrase_so_far, next_cadence-phrase_to_come]).
evidence(cadence(Name), leads_to(Name, Interval), [root(next_cadence, Root)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    integer(Root),
    semitones_interval(Root, Interval).

% A piece's first three bars state its key, and close nothing unless it is that short or has a fermata there.
evidence(cadence(Name), too_early, [bars(from_the_start, Before), bars(to_the_end, After), fermata(beat, no)]) :-
    Name \== none,
    Before =< 2,
    After >= 3.

fixed_weight(cadence, too_early, -4).

% A dominant that goes straight on to a perfect cadence is part of that.
evidence(cadence('HC'), part_of_a_full_close, [cadence(next_chord, 'PAC')]).

fixed_weight(cadence, part_of_a_full_close, -2.5).

% A repeated passage closes where it closed before.
evidence(cadence(Name), as_the_first_time, [cadence(first_time, Name)]) :-
    Name \== none.
evidence(cadence(Name), not_the_first_time, [cadence(first_time, none), repeats(next_bar, goes_on)]) :-
    Name \== none.

fixed_weight(cadence, not_the_first_time, -3).

% A fermata ends a phrase.
evidence(cadence(Name), under_a_fermata, [fermata(beat, yes)]) :-
    Name \== none.

fixed_weight(cadence, under_a_fermata, 4).

% What marks each cadence out.
evidence(cadence(Name), cadence(Name), []) :-
    Name \== none.
evidence(cadence(Name), melody(Name, Window, Interval), [top(Window, Semitones)]) :-
    member(Name-Notes, ['PAC'-[0, 2, 11], 'IAC'-[0, 3, 4], 'HC'-[0, 4, 7]]),
    member(Window, [previous_step, start, beat, next_beat]),
    memberchk(Semitones, Notes),
    semitones_interval(Semitones, Interval).
evidence(cadence(Name), bass(Name, Window, Interval), [bass(Window, Semitones)]) :-
    member(Name-Window-Notes,
           [ 'PAC'-earlier_chord-[0, 3, 4, 5, 7], 'PAC'-previous_step-[7], 'PAC'-previous_beat-[7], 'PAC'-start-[0],
             'IAC'-previous_step-[7], 'IAC'-start-[0], 'HC'-previous_step-[1, 2, 5, 7, 10, 11] ]),
    memberchk(Semitones, Notes),
    semitones_interval(Semitones, Interval).
evidence(cadence(Name), prepared_by(Name, Interval), [root(earlier_chord, Root)]) :-
    memberchk(Name, ['PAC', 'IAC']),
    memberchk(Root, [0, 2, 5]),
    semitones_interval(Root, Interval).
evidence(cadence(Name), suspended_fourth(Name), [heard(previous_chord, 0, yes)]) :-
    memberchk(Name, ['PAC', 'IAC']).
evidence(cadence(Name), bare_tonic(Name), [heard(start, 3, no), heard(start, 4, no)]) :-
    memberchk(Name, ['PAC', 'IAC']).
evidence(cadence('HC'), dominant_has_its_seventh, [heard(beat, 10, yes)]).
evidence(cadence(Name), goes_on_to(Name, Interval), [root(next_chord, Root)]) :-
    memberchk(Name-Root, ['HC'-5, 'PAC'-7, 'PAC'-5]),
    semitones_interval(Root, Interval).
evidence(cadence(Name), on_home_degree(Name, Interval), [home_degree(Degree)]) :-
    memberchk(Name, ['PAC', 'HC']),
    memberchk(Degree, [0, 3, 5, 7, 9]),
    semitones_interval(Degree, Interval).
evidence(cadence(Name), comes_from(Name, Interval), [root(previous_chord, Root)]) :-
    Name == 'HC',
    integer(Root),
    semitones_interval(Root, Interval).
evidence(cadence(Name), moves_on(Name, Window, Interval), [root(Window, Root)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window, [next_chord, later_chord]),
    integer(Root),
    semitones_interval(Root, Interval).
evidence(cadence(Name), form(Name, Window, Form), [form(Window, Form)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window, [step, chord_end, previous_chord, previous_step, earlier_chord]).
evidence(cadence(Name), position(Name, Window, Role), [inversion(Window, Role)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window, [step, previous_step, previous_chord, earlier_chord, next_chord]).
evidence(cadence(Name), lasts(Name, Window, Beats), [beats(Window, Beats)]) :-
    memberchk(Name, ['IAC', 'HC']),
    member(Window, [onward, previous_chord]).
evidence(cadence(Name), thins_to(Name, Window, Parts), [fewest_parts(Window, Parts)]) :-
    memberchk(Name, ['IAC', 'HC']),
    member(Window, [onward, next_beat]).
evidence(cadence(Name), ends_with(Name, Interval), [top(chord_end, Semitones)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    memberchk(Semitones, [0, 3, 4, 7, 10]),
    semitones_interval(Semitones, Interval).
evidence(cadence(Name), melody_settles(Name, Window, Role), [top_member(Window, Role)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window, [beat, onward, next_beat, previous_step, previous_beat, previous_chord]).
evidence(cadence(Name), melody_arrives(Name, Role, Motion), [top_member(start, Role), moves(top, from, Motion)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']).
evidence(cadence(Name), melody_leaves(Name, Role, Motion), [top_member(start, Role), moves(top, to, Motion)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']).
evidence(cadence(Name), bass_dwells(Name, Window, Interval, Share), [bass_fills(Window, Semitones, Share)]) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']),
    member(Window, [bars_before, bars_after]),
    member(Semitones, [0, 5, 7]),
    semitones_interval(Semitones, Interval).
evidence(cadence('HC'), half_close(Rule), Facts) :-
    at_rest(Rule, Facts),
    Facts \== [].
evidence(cadence('HC'), after_a_six_four(Window, Metre), [form(Window, cadential_six_four), metre(Metre)]) :-
    member(Window, [step, previous_beat]).
evidence(cadence('HC'), six_four_resolves(Window, Form), [form(step, cadential_six_four), form(Window, Form)]) :-
    member(Window, [next_step, next_beat, chord_end]).
evidence(cadence('PAC'), on_the_local_tonic, [degree(0)]).
evidence(cadence('PAC'), leading_note_to_tonic, [top(previous_chord, Before), top(start, 0)]) :-
    memberchk(Before, [0, 2, 3, 4, 11]).
evidence(cadence('PAC'), dominant_lasts(Beats), [beats(previous_chord, Beats)]).

% I to IV has the shape of V to I, but closes nothing unless a seventh makes I a dominant.
evidence(cadence('PAC'), only_tonic_to_subdominant, [degree(5), heard(previous_chord, 5, no)]).

fixed_weight(cadence, only_tonic_to_subdominant, -10).

% Labels seldom mark a deceptive cadence, so fitting alone would find none. The textbook case is one.
evidence(cadence('DC'), promised_close,
         [metre(Metre), inversion(previous_chord, root), root(earlier_chord, Before), degree(Degree)]) :-
    memberchk(Metre, [downbeat, strong]),
    integer(Before),
    Prepared is (Degree + Before) mod 12,
    memberchk(Prepared, [0, 2, 5]).

fixed_weight(cadence, promised_close, 3).

% Experts mark few of the deceptive and plagal cadences that these rules find, so they are not reported unless
% asked for, as by extensions/rare_cadences.pl.
evidence(cadence(Name), unreliable(Name), []) :-
    memberchk(Name, ['DC', 'PC']).

fixed_weight(cadence, unreliable('DC'), -50).
fixed_weight(cadence, unreliable('PC'), -50).

% A cadence is better reported than missed when the evidence is nearly even.
evidence(cadence(Name), benefit_of_the_doubt, []) :-
    Name \== none.

evidence(cadence(Name), seldom_marked, []) :-
    memberchk(Name, ['IAC', 'HC']).

fixed_weight(cadence, benefit_of_the_doubt, 0.5).
fixed_weight(cadence, seldom_marked, 0.55).

% A cadence that a user adds has no fitted weights, so it is marked wherever its facts hold.
evidence(cadence(Name), added_by_a_user, []) :-
    added_cadence(Name).

fixed_weight(cadence, added_by_a_user, 20).
