/*  Evidence for the home key and the local keys. The key signature is not used, since it is often wrong.
*/

% The home key: its scale, and how the piece begins and ends.
note_rule(home, in_the_piece, by_length, []).
note_rule(home, in_the_bass, by_length, [place(bass)]).
note_rule(home, in_the_opening, opening(24), []).
note_rule(home, in_the_ending, ending(24), []).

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

% Some labelled pieces stop short of a da capo, which makes a final cadence seem to say less than it does.
evidence(home(Mode), closes_at_home, Facts) :-
    final_cadence(Mode, Facts).

fixed_weight(home, closes_at_home, 1).

% The local key: its scale, its chords and its progressions.
note_rule(key, in_the_beat, by_length, []).
note_rule(key, in_the_beats_before, around(-16, -2), []).
note_rule(key, in_the_beats_after, around(2, 16), []).
note_rule(key, in_the_bass_ahead, around(2, 32), [depth(near)]).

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

% Its distance from home.
evidence(key(Mode), key_is(Distance), [home_mode(Home), home_degree(Degree)]) :-
    key_distance(Home, Degree, Mode, Distance).
evidence(key(Mode), key_on(Home, Numeral), [home_mode(Home), home_degree(Degree)]) :-
    key_numeral(Home, Degree, Mode, Numeral).
evidence(key(Mode), home_near(Window, Beats), [home_mode(Mode), home_degree(0), beats(Window, Beats)]) :-
    member(Window, [from_the_start, to_the_end]),
    Beats < 17.

evidence(modulation(From, Semitones, To), modulation_to(Distance), []) :-
    key_distance(From, Semitones, To, Distance).
evidence(modulation(From, Semitones, To), modulation(From, Numeral), []) :-
    key_numeral(From, Semitones, To, Numeral).

% A key gives way on a new chord, and most readily after a long one.
evidence(key_change, change_on(Metre), [metre(Metre)]).
evidence(key_change, change_with_chord(Beats), [arrives(yes), beats(previous_chord, Beats)]).
evidence(key_change, change_after_activity(Activity), [activity(previous_beat, Activity)]).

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
