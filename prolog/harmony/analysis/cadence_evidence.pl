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

wording(cadence, cadence, _, []).
wording(cadence, arrives_on(downbeat, _), for, 'it arrives on the downbeat').
wording(cadence, arrives_on(beat, _), against, 'it arrives on a weak beat').
wording(cadence, chord_lasts(Beats), for, 'the chord is held') :- Beats >= 2.
wording(cadence, chord_lasts(Beats), against, 'the chord soon gives way to another') :- Beats =< 1.
wording(cadence, top_note_lasts(Length), for, ['the tune rests on', top(start)]) :- memberchk(Length, [beat, long]).
wording(cadence, top_note_lasts(Length), against, ['the tune does not rest on', top(start)]) :-
    memberchk(Length, [short, step]).
wording(cadence, notes_struck(3), for, 'the parts arrive together').
wording(cadence, notes_struck(Count), against, 'the parts do not arrive together') :- Count =< 1.
wording(cadence, activity(Window, Activity), for, ['the movement slackens', When]) :-
    memberchk(Activity, [none, low]),
    memberchk(Window-When, [beat-'on this beat', next_beat-'just after', bar-'in this bar', onward-'on this chord']).
wording(cadence, activity(Window, Activity), against, 'the movement runs straight on') :-
    memberchk(Activity, [usual, high]),
    memberchk(Window, [beat, next_beat, onward]).
wording(cadence, end_within(Beats), for, 'the piece ends here') :- Beats =< 3.
wording(cadence, key_changes_after, for, 'the next bar is in another key').
wording(cadence, bass_arrives_by(fifth), for, ['the bass leaps from', bass(previous_step), to, bass(start)]).
wording(cadence, bass_arrives_by(Motion), against, 'the bass does not move') :- memberchk(Motion, [held, same]).
wording(cadence, opening_within(Bars), against, 'the piece has hardly begun') :- Bars =< 2.
wording(cadence, in_bar(4), for, 'this bar ends a group of four').
wording(cadence, thins_to(next_beat, 0), for, 'a rest follows').
wording(cadence, melody_moves(next_beat, far), for, ['the tune then starts afresh, up on', top(next_beat)]).
wording(cadence, melody_moves(previous_beat, step), for,
        ['the tune comes down from', top(previous_beat), to, top(start)]).
wording(cadence, bass_moves(next_beat, far), for, ['the bass then drops to', bass(next_beat)]).
wording(cadence, repeat(next_bar, begins), for, 'earlier music starts again in the next bar').
wording(cadence, bass_note_lasts(Length), for, ['the bass rests on', bass(start)]) :- memberchk(Length, [beat, long]).
wording(cadence, bass_note_lasts(Length), against, ['the bass does not rest on', bass(start)]) :-
    memberchk(Length, [short, step]).
wording(cadence, slackens(Amount, Window, Contrast), for, Words) :-
    memberchk(Window, [rest_of_bar, onward]),
    memberchk(Contrast, [far_less, less]),
    memberchk(Amount-Words,
              [notes-'the movement slackens', attacks-'the movement slackens', parts-'the texture thins',
               chords-'the harmony slows down']).
wording(cadence, rhythm(bar, Other), against, ['the bar has the same rhythm as the one', Which]) :-
    memberchk(Other-Which, [previous_bar-before, next_bar-after]).
wording(cadence, line_goes_on(Voice, none), for, ['the', Line, 'breaks off after this note']) :-
    memberchk(Voice-Line, [top-tune, bass-bass]).
wording(cadence, line_goes_on(top, Motion), against, ['the tune steps on from', top(start)]) :- step(Motion).

%   The cadences that labels mark often enough for each to have weights of its own.
common_cadence(Name) :-
    memberchk(Name, ['PAC', 'IAC', 'HC']).

% The second time round: a phrase has a length, so a cadence is doubtful just after or before another.
evidence(cadence(Name), phrase(Name, Window, Bars), [bars(Window, Bars)]) :-
    Name \== none,
    member(Window, [phrase_so_far, phrase_to_come]).
wording(cadence, phrase(_, phrase_so_far, Bars), for, 'the phrase has run for some bars') :- Bars >= 3.
wording(cadence, phrase(_, phrase_so_far, Bars), against, 'the phrase has hardly begun') :- Bars =< 1.

evidence(cadence(Name), neighbour(Name, Window, Other), [cadence(Window, Other)]) :-
    common_cadence(Name),
    member(Window, [previous_chord, earlier_chord, next_chord, later_chord]),
    common_cadence(Other).
evidence(cadence(Name), answers(Name, Window, Other, Bars), [cadence(Window, Other), bars(Phrase, Bars)]) :-
    common_cadence(Name),
    member(Window-Phrase, [last_cadence-phrase_so_far, next_cadence-phrase_to_come]),
    common_cadence(Other).
evidence(cadence(Name), on_the_same_chord(Name, Window, Bars), [root(Window, 0), bars(Phrase, Bars)]) :-
    common_cadence(Name),
    member(Window-Phrase, [last_cadence-phrase_so_far, next_cadence-phrase_to_come]).
evidence(cadence(Name), leads_to(Name, Interval), [root(next_cadence, Root)]) :-
    common_cadence(Name),
    integer(Root),
    semitones_interval(Root, Interval).

wording(cadence, neighbour(_, Window, _), against, ['there is another cadence close by,', where(Window)]).
wording(cadence, answers(_, last_cadence, 'HC', _), for, ['it answers the half cadence', where(last_cadence)]).
wording(cadence, answers('HC', next_cadence, 'PAC', _), for, ['a perfect cadence answers it', where(next_cadence)]).
wording(cadence, on_the_same_chord(_, Window, _), against, ['the music also closes on this chord', where(Window)]).
wording(cadence, leads_to('HC', perfect(4)), for, ['the next phrase closes on its tonic', where(next_cadence)]).

% A piece's first three bars state its key, and close nothing unless it is that short or has a fermata there.
evidence(cadence(Name), too_early, [bars(from_the_start, Before), bars(to_the_end, After), fermata(beat, no)]) :-
    Name \== none,
    Before =< 2,
    After >= 3.

fixed_weight(cadence, too_early, -4).

wording(cadence, too_early, against, 'the piece has hardly begun').

% A dominant that goes straight on to a perfect cadence is part of that.
evidence(cadence('HC'), part_of_a_full_close, [cadence(next_chord, Name)]) :-
    Name == 'PAC'.

fixed_weight(cadence, part_of_a_full_close, -2.5).

wording(cadence, part_of_a_full_close, against, 'the dominant goes straight on to a perfect cadence').

% A repeated passage closes where it closed before.
evidence(cadence(Name), as_the_first_time, [cadence(first_time, Name)]) :-
    Name \== none.
evidence(cadence(Name), not_the_first_time, [cadence(first_time, none), repeats(next_bar, goes_on)]) :-
    Name \== none.

fixed_weight(cadence, not_the_first_time, -3).

wording(cadence, as_the_first_time, for, ['the same music has this cadence', where(first_time)]).
wording(cadence, not_the_first_time, against, ['the same music has no cadence', where(first_time)]).

% A fermata ends a phrase.
evidence(cadence(Name), under_a_fermata, [fermata(beat, yes)]) :-
    Name \== none.

fixed_weight(cadence, under_a_fermata, 4).

wording(cadence, under_a_fermata, for, 'it has a fermata').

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
    common_cadence(Name),
    member(Window, [next_chord, later_chord]),
    integer(Root),
    semitones_interval(Root, Interval).
evidence(cadence(Name), form(Name, Window, Form), [form(Window, Form)]) :-
    common_cadence(Name),
    member(Window, [step, chord_end, previous_chord, previous_step, earlier_chord]).
evidence(cadence(Name), position(Name, Window, Role), [inversion(Window, Role)]) :-
    common_cadence(Name),
    member(Window, [step, previous_step, previous_chord, earlier_chord, next_chord]).
evidence(cadence(Name), lasts(Name, Window, Beats), [beats(Window, Beats)]) :-
    memberchk(Name, ['IAC', 'HC']),
    member(Window, [onward, previous_chord]).
evidence(cadence(Name), thins_to(Name, Window, Parts), [fewest_parts(Window, Parts)]) :-
    memberchk(Name, ['IAC', 'HC']),
    member(Window, [onward, next_beat]).
evidence(cadence(Name), ends_with(Name, Interval), [top(chord_end, Semitones)]) :-
    common_cadence(Name),
    memberchk(Semitones, [0, 3, 4, 7, 10]),
    semitones_interval(Semitones, Interval).
evidence(cadence(Name), melody_settles(Name, Window, Role), [top_member(Window, Role)]) :-
    common_cadence(Name),
    member(Window, [beat, onward, next_beat, previous_step, previous_beat, previous_chord]).
evidence(cadence(Name), melody_arrives(Name, Role, Motion), [top_member(start, Role), moves(top, from, Motion)]) :-
    common_cadence(Name).
evidence(cadence(Name), melody_leaves(Name, Role, Motion), [top_member(start, Role), moves(top, to, Motion)]) :-
    common_cadence(Name).
evidence(cadence(Name), bass_dwells(Name, Window, Interval, Share), [bass_fills(Window, Semitones, Share)]) :-
    common_cadence(Name),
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

wording(cadence, cadence(_), _, []).
wording(cadence, melody('PAC', start, perfect(1)), for, ['the tune ends on the tonic,', top(start)]).
wording(cadence, melody('PAC', previous_step, Interval), for,
        ['the tune comes from', top(previous_step), ', a step from the tonic']) :-
    Interval \== perfect(1).
wording(cadence, melody('IAC', start, Interval), for, ['the tune ends on the third,', top(start)]) :-
    Interval \== perfect(1).
wording(cadence, bass(Name, previous_step, perfect(5)), for,
        ['the bass goes from the dominant,', bass(previous_step), ', to', bass(start)]) :-
    Name \== 'HC'.
wording(cadence, bass('HC', previous_step, Interval), for,
        ['the bass steps from', bass(previous_step), to, bass(start)]) :-
    memberchk(Interval, [minor(2), major(2), minor(7), major(7)]).
wording(cadence, prepared_by(_, _), for, [numeral(earlier_chord), 'prepares the dominant']).
wording(cadence, suspended_fourth(_), for, ['the tonic,', member(root), ', has already sounded over the dominant']).
wording(cadence, bare_tonic(_), for, 'the chord arrives bare, with no third').
wording(cadence, dominant_has_its_seventh, against, ['the dominant has its seventh,', above(10), ', which presses on']).
wording(cadence, goes_on_to('HC', perfect(4)), for, ['the music then starts again from', numeral(next_chord)]).
wording(cadence, on_home_degree(Name, Interval), for, ['it is on the', Degree, 'of the piece']) :-
    memberchk(Name-Interval-Degree, ['PAC'-perfect(1)-tonic, 'HC'-perfect(5)-dominant]).
wording(cadence, comes_from(_, _), for, [numeral(previous_chord), 'often leads to a half cadence']).
wording(cadence, moves_on('HC', next_chord, perfect(4)), for,
        ['the music then starts again from', numeral(next_chord)]).
wording(cadence, form(Name, previous_chord, cadential_six_four), for, 'a cadential six-four prepares it') :-
    Name \== 'HC'.
wording(cadence, form('HC', step, major), for, 'the dominant arrives with no seventh to drive it on').
wording(cadence, form('HC', Window, dominant_seventh), against, 'the dominant takes a seventh, which presses on') :-
    memberchk(Window, [step, chord_end]).
wording(cadence, position(Name, previous_step, root), for, 'the dominant is in root position') :- Name \== 'HC'.
wording(cadence, position(Name, previous_step, Role), against, 'the dominant is inverted') :-
    Name \== 'HC',
    \+ memberchk(Role, [root, none]).
wording(cadence, position(_, step, Role), against, 'the last chord is inverted') :- Role \== root.
wording(cadence, lasts(_, onward, Beats), for, 'the chord is held') :- Beats >= 2.
wording(cadence, thins_to(_, next_beat, 0), for, 'a rest follows').
wording(cadence, ends_with('PAC', perfect(1)), for, ['the tune ends on the tonic,', top(chord_end)]).
wording(cadence, melody_settles(Name, beat, Role), Side, Words) :- tune_words(Name, Role, Side, Words).
wording(cadence, melody_arrives(Name, Role, _), Side, Words) :- tune_words(Name, Role, Side, Words).
wording(cadence, melody_leaves(Name, Role, _), Side, Words) :- tune_words(Name, Role, Side, Words).
wording(cadence, bass_dwells('HC', bars_after, perfect(1), most), for, ['the bass then stays on', member(root)]).
wording(cadence, bass_dwells(Name, bars_before, perfect(1), most), against,
        ['the bass has been on', member(root), 'for most of the last bars']) :-
    Name \== 'HC'.
wording(cadence, half_close(Rule), Side, Words) :- wording(cadence, Rule, Side, Words).
wording(cadence, after_a_six_four(_, _), for, 'a cadential six-four decorates the dominant').
wording(cadence, six_four_resolves(_, major), for, 'the six-four resolves to a plain dominant').
wording(cadence, on_the_local_tonic, _, []).
wording(cadence, leading_note_to_tonic, for, ['the tune ends on the tonic,', top(start)]).
wording(cadence, dominant_lasts(Beats), for, 'the dominant is held before it resolves') :- Beats >= 2.

tune_words('PAC', root, for, ['the tune ends on the tonic,', member(root)]).
tune_words('PAC', Role, against, ['the tune has', member(Role), 'and not the tonic']) :-
    memberchk(Role, [third, fifth]).
tune_words('IAC', Role, for, ['the tune has', member(Role), 'and not the tonic']) :-
    memberchk(Role, [third, fifth]).
tune_words('HC', fifth, for, ['the tune pauses on the second degree,', member(fifth)]).
tune_words('HC', third, for, ['the tune pauses on the leading note,', member(third)]).

% I to IV has the shape of V to I, but closes nothing unless a seventh makes I a dominant.
evidence(cadence('PAC'), only_tonic_to_subdominant, [degree(5), heard(previous_chord, 5, no)]).

fixed_weight(cadence, only_tonic_to_subdominant, -10).

wording(cadence, only_tonic_to_subdominant, against, 'this is only the tonic going to the subdominant').

% Labels seldom mark a deceptive cadence, so fitting alone would find none. The textbook case is one.
evidence(cadence('DC'), promised_close,
         [metre(Metre), inversion(previous_chord, root), root(earlier_chord, Before), degree(Degree)]) :-
    memberchk(Metre, [downbeat, strong]),
    integer(Before),
    Prepared is (Degree + Before) mod 12,
    memberchk(Prepared, [0, 2, 5]).

fixed_weight(cadence, promised_close, 3).

wording(cadence, promised_close, for,
        [numeral(earlier_chord), and, numeral(previous_chord), 'promised a full close on this strong beat']).

% Experts mark few of the deceptive and plagal cadences that these rules find, so they are not reported unless
% asked for, as by extensions/rare_cadences.pl.
evidence(cadence(Name), unreliable(Name), []) :-
    memberchk(Name, ['DC', 'PC']).

fixed_weight(cadence, unreliable('DC'), -50).
fixed_weight(cadence, unreliable('PC'), -50).

wording(cadence, unreliable(_), against, 'such cadences are not reported unless they are asked for').

% A cadence is better reported than missed when the evidence is nearly even.
evidence(cadence(Name), benefit_of_the_doubt, []) :-
    Name \== none.
wording(cadence, benefit_of_the_doubt, _, []).

evidence(cadence(Name), seldom_marked, []) :-
    memberchk(Name, ['IAC', 'HC']).

fixed_weight(cadence, benefit_of_the_doubt, 0.5).
fixed_weight(cadence, seldom_marked, 0.55).

wording(cadence, seldom_marked, _, []).

% A cadence that a user adds has no fitted weights, so it is marked wherever its facts hold.
evidence(cadence(Name), added_by_a_user, []) :-
    added_cadence(Name).

fixed_weight(cadence, added_by_a_user, 20).

wording(cadence, added_by_a_user, for, 'all that its definition asks for is there').
