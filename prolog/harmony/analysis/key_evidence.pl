/*  Evidence for the home key and the local keys.
*/

% The home key: its scale, and how the piece begins and ends.
note_rule(home, in_the_piece, by_length, []).
note_rule(home, in_the_bass, by_length, [place(bass)]).
note_rule(home, in_the_opening, opening(24), []).
note_rule(home, in_the_ending, ending(24), []).

wording(home, in_the_piece, for, []).
wording(home, in_the_bass, for, 'is in the bass').
wording(home, in_the_opening, for, []).
wording(home, in_the_ending, for, []).

evidence(home(Mode), mode(Mode), []).
evidence(home(Mode), tonic_chord(Window), [root(Window, 0), quality(Window, Quality)]) :-
    member(Window, [opening, first_downbeat, ending]),
    tonic_quality(Mode, Quality).
evidence(home(_), tonic_root(Window), [root(Window, 0)]) :-
    member(Window, [opening, ending]).
evidence(home(_), tonic_in_the_bass(Window), [bass(Window, 0)]) :-
    member(Window, [opening, first_downbeat, last_bar, ending]).
evidence(home(_), opens_on(Interval), [top(opening, Semitones)]) :-
    memberchk(Semitones, [0, 7]),
    semitones_interval(Semitones, Interval).
evidence(home(Mode), final_cadence, Facts) :-
    final_cadence(Mode, Facts).
evidence(home(Mode), ends_on_the_dominant(Mode),
         [root(ending, 7), quality(ending, major), root(before_ending, Root)]) :-
    Root \== 2.
evidence(home(Mode), tonic_chord_fills(Least), [prevalence(Quality, 0, Share)]) :-
    tonic_quality(Mode, Quality),
    member(Least, [8, 14, 20, 28]),
    Share >= Least.
evidence(home(_), dominant_fills(Least), [prevalence(major, 7, Share)]) :-
    member(Least, [3, 8, 14]),
    Share >= Least.

wording(home, mode(_), _, []).
wording(home, tonic_chord(Window), for, [Words, chord(Window)]) :-
    memberchk(Window-Words, [opening-'it opens with', first_downbeat-'its first downbeat has', ending-'it ends with']).
wording(home, tonic_root(Window), for, [Words, chord(Window)]) :-
    memberchk(Window-Words, [opening-'it opens with', ending-'it ends with']).
wording(home, tonic_in_the_bass(Window), for, ['the bass', Verb, bass(Window)]) :-
    memberchk(Window-Verb, [opening-'begins on', ending-'ends on']).
wording(home, opens_on(Interval), for, ['the tune opens on', top(opening), ', the', Degree]) :-
    memberchk(Interval-Degree, [perfect(1)-tonic, perfect(5)-dominant]).
wording(home, final_cadence, for, ['it ends with a full close on', member(root)]).
wording(home, ends_on_the_dominant(_), for, ['it ends on the dominant,', chord(ending)]).
wording(home, tonic_chord_fills(Least), for, ['the chord on', member(root), 'fills much of the piece']) :- Least >= 20.
wording(home, dominant_fills(14), for, ['the dominant chord, on', above(7), ', is often heard']).

evidence(home(Mode), commoner(Window, Mode, Interval, Which), [commoner(Window, One, Other, Which)]) :-
    member(Window, [passage, to_the_end]),
    telling_degree(One, Other, Interval),
    Which \== neither.
wording(home, commoner(to_the_end, _, Interval, Which), _, [telling(More), 'is commoner than', above(Less)]) :-
    telling_pair(Interval, Which, More, Less).

% The local keys are first found with no regard to home. A piece begins and ends there, and visits related keys.
evidence(home(Mode), begins_in_it, [degree(0), mode(Local)]) :-
    like_mode(Mode, Local).
evidence(home(_), on_its_tonic(Window), [tonic(Window, 0)]) :-
    member(Window, [opening, ending]).
evidence(home(Mode), key_fills(Least), [key_prevalence(Local, 0, Share)]) :-
    like_mode(Mode, Local),
    member(Least, [5, 15, 30, 50]),
    Share >= Least.
evidence(home(Mode), visits(Mode, Numeral), [key_prevalence(Local, Degree, Share)]) :-
    Share >= 5,
    related_key(Mode, key(Tonic, Local)),
    Tonic =\= 0,
    pitch_semitone(Tonic, Degree),
    key_numeral(Mode, Degree, Local, Numeral).

wording(home, begins_in_it, for, [member(root), 'is heard as the tonic from the start']).
wording(home, on_its_tonic(ending), for, ['its last bars have', member(root), 'as their tonic']).
wording(home, key_fills(Least), for, [member(root), 'is the tonic for', Share, 'of its length']) :-
    memberchk(Least-Share, [30-much, 50-'half or more']).
wording(home, visits(_, _), for, ['it visits a key that is closely related to', it]).

like_mode(Mode, Other) :-
    tonic_quality(Mode, Quality),
    mode(Other),
    tonic_quality(Other, Quality).

% A long piece may stop short of its da capo, or lead on to another. A short one is in the key of its last cadence.
evidence(home(Mode), closes_at_home, [piece_bars(0)|Facts]) :-
    final_cadence(Mode, Facts).
evidence(home(minor), closes_at_home, [piece_bars(0)|Facts]) :-         % on a Picardy third
    final_cadence(major, Facts).

fixed_weight(home, closes_at_home, 9).
fixed_weight(home, in(chorale, closes_at_home), -8).    % a hymn tune may end on its fifth

wording(home, closes_at_home, for, ['it ends with a full close on', member(root)]).

% A score's signature counts for a little. Older music often lacks its last flat.
evidence(home(Mode), has_the_signature, [signature(Major)]) :-
    signed(Mode, Major).

fixed_weight(home, has_the_signature, 1).

wording(home, has_the_signature, for, ['it has the key signature of', it]).

signed(Mode, Major) :-
    key_signature(key(0, Mode), Sharps),
    pitch_semitone(Sharps, Major).

% The local key: its scale, its chords and its progressions.
note_rule(key, in_the_beat, by_length, []).
note_rule(key, in_the_beats_before, around(-16, -2), []).
note_rule(key, in_the_beats_after, around(2, 16), []).
note_rule(key, in_the_bass_ahead, around(2, 32), [depth(near)]).
note_rule(key, just_before, around(-6, -2), []).
note_rule(key, just_after, around(2, 6), []).
note_rule(key, long_before, around(-64, -16), []).
note_rule(key, long_after, around(16, 64), []).
note_rule(key, leading_nearby, around(-8, 8), [to(1)]).
note_rule(key, bass_falls_a_fifth_to, around(0, 10), [place(bass), from(From), metre(Metre)]) :-
    memberchk(From, [-5, 5]),
    memberchk(Metre, [downbeat, strong]).

wording(key, in_the_beat, for, []).
wording(key, in_the_beats_before, for, []).
wording(key, in_the_beats_after, for, []).
wording(key, in_the_bass_ahead, for, 'is in the bass').
wording(key, just_before, for, []).
wording(key, just_after, for, []).
wording(key, long_before, for, []).
wording(key, long_after, for, []).
wording(key, leading_nearby, for, ['rises to', line(to)]).
wording(key, bass_falls_a_fifth_to, for, ['the bass reaches by a leap from', line(from)]).

% Of the two forms of a degree, the key's own was the last to be heard, and is the next.
evidence(key(Mode), nearer(Direction, Mode, Interval, Which), [sooner(Direction, One, Other, Which)]) :-
    member(Direction, [behind, ahead]),
    member(One-Other, [0-1, 2-1, 4-3, 5-6, 7-8, 9-8, 11-10]),
    Which \== neither,
    semitones_interval(Other, Interval).
wording(key, nearer(Direction, _, Interval, Which), _, [telling(More), Words, above(Less), When, place(step)]) :-
    telling_pair(Interval, Which, More, Less),
    memberchk(Direction-Words-When, [behind-'was heard more recently than'-at, ahead-'comes sooner than'-from]).

% It is also the commoner, in the bars around.
evidence(key(Mode), commoner(Window, Mode, Interval, Which), [commoner(Window, One, Other, Which)]) :-
    member(Window, [bars_before, bars_after, passage]),
    telling_degree(One, Other, Interval),
    Which \== neither.

wording(key, commoner(Window, _, Interval, Which), _,
        [telling(More), 'is commoner than', above(Less), When, place(step)]) :-
    telling_pair(Interval, Which, More, Less),
    memberchk(Window-When, [bars_before-'in the lead-up to', bars_after-'just after', passage-around]).

%   telling_pair(+Interval, +Which, -More, -Less): of a telling degree's two forms, the one that is heard more.
telling_pair(Interval, Which, More, Less) :-
    telling_degree(One, Other, Interval),
    (   memberchk(Which, [first, rather_first])
    ->  More-Less = One-Other
    ;   More-Less = Other-One
    ).

%   The degrees that tell a key from its parallel, dominant and subdominant.
telling_degree(One, Other, Interval) :-
    member(One-Other, [4-3, 5-6, 11-10]),
    semitones_interval(Other, Interval).

evidence(key(Mode), chord_in_key(Status), [root(step, Degree), quality(step, Quality)]) :-
    sounding(Degree, Quality),
    diatonic_status(Mode, Degree, Quality, Status).
evidence(key(Mode), numeral(Mode, Numeral), [root(step, Degree), quality(step, Quality)]) :-
    sounding(Degree, Quality),
    degree_numeral(Mode, Degree, Quality, Numeral).
evidence(key(_), dominant_to_tonic(Bass),
         [root(step, 7), quality(step, major), root(next_chord, 0), bass(step, Lowest)]) :-
    (   Lowest == 7
    ->  Bass = root
    ;   Bass = inverted
    ).
evidence(key(_), tonic_after_dominant(Metre), [root(step, 0), root(previous_chord, 7), bass(step, 0), metre(Metre)]).
evidence(key(Mode), goes_to(Mode, From, To), [root(step, Root), root(next_chord, Next)]) :-
    degree_pair(Root, Next, From, To).
evidence(key(Mode), comes_from(Mode, From, To), [root(previous_chord, Before), root(step, Root)]) :-
    degree_pair(Before, Root, From, To).
evidence(key(Mode), heads_for(Mode, Interval), [root(later_chord, Root)]) :-
    integer(Root),
    semitones_interval(Root, Interval).
evidence(key(Mode), rests_on(Mode, Interval, Metre), [root(step, Root), metre(Metre), bass_length(long)]) :-
    memberchk(Root, [0, 7]),
    semitones_interval(Root, Interval).

wording(key, chord_in_key(Status), against, [foreign(step), where(step), 'does not belong to', it]) :-
    memberchk(Status, [related, foreign]).
wording(key, numeral(_, Numeral), Side, Words) :- numeral_words(Numeral, Side, Words).
wording(key, dominant_to_tonic(_), for,
        [chord(step), where(step), 'resolves to', chord(next_chord), ', as', numeral(step), to, numeral(next_chord)]).
wording(key, tonic_after_dominant(_), for,
        [chord(previous_chord), 'resolves to', chord(step), where(step), ', as', numeral(previous_chord), to,
         numeral(step)]).
wording(key, goes_to(_, From, To), for,
        [where(step), 'the chords make the usual progression', numeral(step), to, numeral(next_chord), in, it]) :-
    usual_pair(From, To).
wording(key, comes_from(_, From, To), for,
        [where(step), 'the chords make the usual progression', numeral(previous_chord), to, numeral(step), in, it]) :-
    usual_pair(From, To).
wording(key, heads_for(_, perfect(1)), for, ['the music heads for', chord(later_chord), where(later_chord)]).
wording(key, rests_on(_, Interval, _), for, ['the music rests', where(step), 'on the', Degree, ',', chord(step)]) :-
    memberchk(Interval-Degree, [perfect(1)-tonic, perfect(5)-dominant]).

numeral_words(Numeral, Side, [chord(step), where(step), is, numerals(step)]) :-
    (   memberchk(Numeral, ['I', i, 'V'])
    ->  Side = for
    ;   \+ memberchk(Numeral, ['IV', iv, ii]),
        Side = against
    ).

usual_pair(From, To) :-
    memberchk(From-To, [perfect(5)-perfect(1), major(7)-perfect(1), major(2)-perfect(5), perfect(4)-perfect(5)]).

% Once they are known, sevenths, six-fours and basses tell keys apart.
evidence(key(Mode), form_on(Mode, Interval, Form), [root(step, Root), form(step, Form)]) :-
    integer(Root),
    Form \== none,
    \+ chord_quality(Form, Form),
    semitones_interval(Root, Interval).
evidence(key(_), inversion_on(Interval, Role), [root(step, Root), inversion(step, Role)]) :-
    integer(Root),
    semitones_interval(Root, Interval).
evidence(key(_), before(Form), [root(next_chord, 7), form(next_chord, Form)]) :-
    memberchk(Form, [dominant_seventh, cadential_six_four]).
evidence(key(Mode), cadential_progression(Mode, Place, Interval),
         [root(Before, Root), root(Dominant, 7), inversion(Dominant, root), root(Tonic, 0)]) :-
    member(Place-Before-Dominant-Tonic, [ first-step-next_chord-later_chord, second-previous_chord-step-next_chord,
                                          third-earlier_chord-previous_chord-step ]),
    memberchk(Root, [0, 2, 5]),
    semitones_interval(Root, Interval).

wording(key, form_on(_, perfect(5), _), for, [chord(step), where(step), is, numerals(step)]).
wording(key, inversion_on(perfect(1), root), for, [chord(step), where(step), is, numerals(step)]).
wording(key, before(_), for, [chord(next_chord), where(next_chord), is, numerals(next_chord)]).
wording(key, cadential_progression(_, second, _), for,
        [where(step), 'the chords make the closing progression', numeral(previous_chord), ',', numeral(step), ',',
         numeral(next_chord)]).

% A key is confirmed by the cadence that its phrase is heading for, and lasts a while after one.
evidence(key(Mode), cadence_on(Window, Cadence, Mode, Interval), [cadence(Window, Cadence), root(Window, Root)]) :-
    member(Window, [coming_cadence, last_cadence]),
    common_cadence(Cadence),
    integer(Root),
    semitones_interval(Root, Interval).
evidence(key(Mode), closes_here(Window, Bars),
         [cadence(Window, 'PAC'), root(Window, 0), quality(Window, Quality), bars(Phrase, Bars)]) :-
    once(cadence_name('PAC')),
    member(Window-Phrase, [coming_cadence-phrase_to_come, last_cadence-phrase_so_far]),
    tonic_quality(Mode, Quality).
evidence(key(_), half_close_here(Bars),
         [cadence(coming_cadence, Name), root(coming_cadence, 7), bars(phrase_to_come, Bars)]) :-
    Name == 'HC'.

wording(key, cadence_on(Window, Cadence, _, Interval), for,
        ['the cadence', where(Window), 'is on the', Degree, of, it]) :-
    memberchk(Cadence-Interval-Degree, ['PAC'-perfect(1)-tonic, 'IAC'-perfect(1)-tonic, 'HC'-perfect(5)-dominant]).
wording(key, closes_here(Window, _), for, ['the cadence', where(Window), 'is on the', tonic, of, it]).
wording(key, half_close_here(_), for, ['the cadence', where(coming_cadence), 'is on the', dominant, of, it]).

% A chord tells most as it arrives, and less for each beat that it is held.
evidence(key(Mode), arriving(Mode, Numeral), [arrives(yes), root(step, Degree), quality(step, Quality)]) :-
    sounding(Degree, Quality),
    degree_numeral(Mode, Degree, Quality, Numeral).
wording(key, arriving(_, Numeral), Side, Words) :- numeral_words(Numeral, Side, Words).

% A repeated passage is in the key that it was in.
evidence(key(_), as_the_first_time, [tonic(first_time, 0)]).
wording(key, as_the_first_time, for, ['the same music has this tonic', where(first_time)]).

% A phrase ends under a fermata, most often on the tonic.
evidence(key(_), fermata_on_the_tonic, [fermata(step, yes), root(step, 0)]).

fixed_weight(key, fermata_on_the_tonic, 1).

wording(key, fermata_on_the_tonic, for, ['the fermata', where(step), 'is on', chord(step)]).

% Its distance from home.
evidence(key(Mode), key_is(Distance), [home_mode(Home), home_degree(Degree)]) :-
    key_distance(Home, Degree, Mode, Distance).
evidence(key(Mode), key_on(Home, Numeral), [home_mode(Home), home_degree(Degree)]) :-
    key_numeral(Home, Degree, Mode, Numeral).
evidence(key(Mode), ends_at_home, [home_mode(Mode), home_degree(0), root(ending, 0), bars(to_the_end, Bars)]) :-
    Bars =< 1.
evidence(key(Mode), at_home_by_chord_rate(Rate), [home_mode(Mode), home_degree(0), chord_rate(Rate)]).
evidence(key(Mode), home_near(Window, Beats), [home_mode(Mode), home_degree(0), beats(Window, Beats)]) :-
    member(Window, [from_the_start, to_the_end]),
    Beats < 17.

fixed_weight(key, ends_at_home, 5).             % even on a Picardy third

wording(key, key_is(home), for, [it, 'is the key of the piece']).
wording(key, key_is(remote), against, [it, 'lies further from the key of the piece']).
wording(key, key_on(Home, Numeral), for, [it, Words]) :-
    memberchk(Home-Numeral-Words,
              [major-'I'-'is the key of the piece', minor-i-'is the key of the piece',
               major-'V'-'is the dominant key, a usual goal', minor-'III'-'is the relative major, a usual goal']).
wording(key, ends_at_home, for, [it, 'is the key of the piece, which ends on its tonic']).
wording(key, at_home_by_chord_rate(_), for, [it, 'is the key of the piece']).
wording(key, home_near(Window, _), for, ['a piece', Verb, 'in its own key']) :-
    memberchk(Window-Verb, [from_the_start-begins, to_the_end-ends]).

evidence(modulation(From, Semitones, To), modulation_to(Distance), []) :-
    key_distance(From, Semitones, To, Distance).
evidence(modulation(From, Semitones, To), modulation(From, Numeral), []) :-
    key_numeral(From, Semitones, To, Numeral).
wording(key, modulation_to(_), against, [it, 'would need a change of key', where(step)]).
wording(key, modulation(_, _), against, [it, 'would need a change of key', where(step)]).

% A key gives way on a new chord, and most readily after a long one.
evidence(key_change, change_on(Metre), [metre(Metre)]).
evidence(key_change, change_with_chord(Beats), [arrives(yes), beats(previous_chord, Beats)]).
evidence(key_change, change_after_activity(Activity), [activity(previous_beat, Activity)]).
evidence(key_change, change_after_a_close(Metre),
         [metre(Metre), inversion(previous_beat, root), activity(previous_beat, low)]).
evidence(key_change, change_after_a_rest(Parts), [fewest_parts(previous_beat, Parts)]).
evidence(key_change, change_with_repeat(Repeat), [metre(downbeat), repeats(bar, Repeat)]).
evidence(key_change, change_by_chord_rate(Rate), [chord_rate(Rate)]).
evidence(key_change, change_after_cadence(Window, Cadence), [cadence(Window, Cadence)]) :-
    member(Window, [step, previous_beat, previous_chord, previous_bar]).
evidence(key_change, change_to(Form), [arrives(yes), form(step, Form)]).
evidence(key_change, change_with_fresh_notes(Count), [fresh(bar, previous_bar, Count)]).
evidence(key_change, change_after_a_fermata, [fermata(previous_step, yes), fermata(step, no)]).
evidence(key_change, change_within_a_chord, [arrives(no)]).

fixed_weight(key, change_within_a_chord, -3).
fixed_weight(key, change_after_a_fermata, 1.5).

wording(key, change_on(_), against, [it, 'would need a change of key', where(step)]).
wording(key, change_with_chord(Beats), for, ['a new key begins easily after the long chord', where(previous_chord)]) :-
    Beats >= 3.
wording(key, change_after_activity(Activity), for, ['a new key begins easily after the lull', where(previous_beat)]) :-
    memberchk(Activity, [none, low]).
wording(key, change_after_a_close(_), for, ['a new key begins easily after the lull', where(previous_beat)]).
wording(key, change_after_a_rest(0), for, ['a new key begins easily after the rest', where(previous_beat)]).
wording(key, change_with_repeat(begins), for,
        ['earlier music comes back', where(step), ', where a new key begins easily']).
wording(key, change_by_chord_rate(_), against, [it, 'would need a change of key', where(step)]).
wording(key, change_after_cadence(Window, Cadence), for,
        ['a new key begins easily after the cadence', where(Window)]) :-
    Cadence \== none,
    Window \== step.
wording(key, change_to(dominant_seventh), for, [chord(step), where(step), 'brings in the new key']).
wording(key, change_with_fresh_notes(Count), for, ['new notes come in', where(step)]) :- Count >= 2.
wording(key, change_after_a_fermata, for, ['a new key begins easily after the fermata', where(previous_step)]).
wording(key, change_within_a_chord, against, [it, 'would need a change of key in the middle of a chord', where(step)]).

degree_pair(First, Second, From, To) :-
    integer(First),
    integer(Second),
    semitones_interval(First, From),
    semitones_interval(Second, To).

final_cadence(Mode, [ root(ending, 0), quality(ending, Quality), bass(ending, 0),
                      root(before_ending, 7), quality(before_ending, major) ]) :-
    tonic_quality(Mode, Quality).

sounding(Root, Quality) :-
    Root \== none,
    Quality \== none.

key_numeral(Home, Degree, Mode, Numeral) :-
    tonic_quality(Mode, Quality),
    degree_numeral(Home, Degree, Quality, Numeral).

%   A key is as near to home as its tonic chord is.
key_distance(Home, Degree, Mode, Distance) :-
    tonic_quality(Mode, Quality),
    spell_chord(Home, Degree, Quality, chord(Tonic, _)),
    (   Tonic =:= 0
    ->  (   Mode == Home
        ->  Distance = home
        ;   Distance = parallel
        )
    ;   related_key(Home, key(Tonic, Mode))
    ->  Distance = related
    ;   Distance = remote
    ).
