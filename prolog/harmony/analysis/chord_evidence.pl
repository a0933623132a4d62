/*  Evidence for the chord: from a whole sonority, the key, the metre and the progression.
*/

% A missing member. It tells less if it sounds nearby.
evidence(chord(Quality), missing(Role, Window), [heard(Window, Semitones, no)]) :-
    member(Window, [step, near, previous_beat]),
    member_semitones(Quality, Role, Semitones).

% Figured bass: a sixth over the root, and a sixth or fifth over the third.
evidence(chord(Quality), sixth_over_the_root, [bass(beat, 0), heard(beat, Sixth, yes)]) :-
    triad_thirds(Quality, _, _),
    member(Sixth, [8, 9]).
evidence(chord(Quality), over_the_third(Window, Figure),
         [bass(Window, Third), heard(Window, 0, Six), heard(Window, 10, Five)]) :-
    member(Window, [start, beat]),
    member(Figure-Six-Five, [six-yes-no, five-no-yes, six_five-yes-yes]),
    member_semitones(Quality, third, Third).

% A note next to a member, while that member is absent.
evidence(chord(Quality), in_place_of(Role, Side), [heard(start, Other, yes), heard(near, Semitones, no)]) :-
    member_semitones(Quality, Role, Semitones),
    member(Side-Step, [above-1, above-2, below-(-1), below-(-2)]),
    Other is (Semitones + Step) mod 12.

% All of the chord at once.
evidence(chord(Quality), complete(Window), Facts) :-
    member(Window, [start, beat]),
    findall(heard(Window, Semitones, yes), member_semitones(Quality, _, Semitones), Facts).

% Root and third suffice; a bare fifth says less.
evidence(chord(Quality), root_and(Role), [heard(step, 0, yes), heard(step, Semitones, yes)]) :-
    member(Role, [third, fifth]),
    member_semitones(Quality, Role, Semitones).

% A seventh chord, with its root and third.
evidence(chord(Quality), seventh_chord(Type),
         [heard(near, 0, yes), heard(near, Third, yes), heard(step, Seventh, yes)]) :-
    chord_quality(Type, Quality),
    type_shape(Type, [_, _, _, _]),
    Type \== Quality,
    member_semitones(Type, third, Third),
    member_semitones(Type, seventh, Seventh).

% The cadential six-four belongs to the dominant, whose root is in the bass.
evidence(chord(major), cadential_six_four(Metre),
         [bass(start, 0), heard(step, 5, yes), heard(step, Sixth, yes), metre(Metre)]) :-
    member(Sixth, [8, 9]).

% Which inversion is likely.
evidence(chord(Quality), in_the_bass(Role, Metre), [bass(start, Semitones), metre(Metre)]) :-
    member_semitones(Quality, Role, Semitones).

% The bass goes on as it does from a dominant, or came as it does to a tonic.
evidence(chord(Quality), bass_goes_to(Quality, Interval), [bass(next_beat, Semitones)]) :-
    memberchk(Semitones, [0, 1, 5]),
    semitones_interval(Semitones, Interval).

evidence(chord(Quality), quality(Quality), []).

% The triads have fitted weights of their own, which a chord type that a user adds lacks. It makes up for them where
% exactly its notes sound. If a seventh chord has those notes too, its root must be the bass; if that chord has the
% same root, as with a German sixth, the notes say nothing.
evidence(chord(Quality), exactly_its_notes, [pitch_classes(Count)|Facts]) :-
    \+ triad_thirds(Quality, _, _),
    type_shape(Quality, Shape),
    length(Shape, Count),
    \+ sounds_as_seventh(Shape, chord(0, _)),
    findall(heard(start, Semitones, yes), member_semitones(Quality, _, Semitones), Heard),
    (   sounds_as_seventh(Shape, _)
    ->  Facts = [bass(start, 0)|Heard]
    ;   Facts = Heard
    ).

fixed_weight(chord, exactly_its_notes, 10).

% Membership of the local key and its related keys.
evidence(chord(Quality), in_key(Status), [mode(Mode), degree(Degree)]) :-
    diatonic_status(Mode, Degree, Quality, Status).
evidence(chord(Quality), numeral(Mode, Numeral), [mode(Mode), degree(Degree)]) :-
    degree_numeral(Mode, Degree, Quality, Numeral).
evidence(chord(Quality), in_home_key(Status), [home_mode(Mode), home_degree(Degree)]) :-
    diatonic_status(Mode, Degree, Quality, Status).

% Primary triads take the strong beats and root position.
evidence(chord(_), degree_on(Interval, Metre), [degree(Degree), metre(Metre)]) :-
    memberchk(Degree, [0, 7]),
    semitones_interval(Degree, Interval).
evidence(chord(Quality), degree_over(Interval, Role), [degree(Degree), bass(start, Semitones)]) :-
    member_semitones(Quality, Role, Semitones),
    semitones_interval(Degree, Interval).

% Root motion.
evidence(progression(_, Semitones, _), root_rises(Interval), []) :-
    semitones_interval(Semitones, Interval).
evidence(progression(From, Semitones, To), progression(From, Interval, To), []) :-
    semitones_interval(Semitones, Interval).

% Metre and harmonic rhythm: where a chord is likely to change.
evidence(chord_change, change_on(Metre), [metre(Metre)]).
evidence(chord_change, change_by_pace(Metre, Pace), [metre(Metre), pace(Pace)]).
evidence(chord_change, change_by_unit(Metre, Unit), [metre(Metre), beat_unit(Unit)]).
evidence(chord_change, change_with_bass(Motion), [bass_motion(Motion)]).
evidence(chord_change, change_with_bass_length(Length), [bass_length(Length)]).
evidence(chord_change, change_with_notes_struck(Count), [struck(Count)]).
evidence(chord_change, change_with_new_notes(Count), [new_notes(previous_step, Count)]).
evidence(chord_change, change_by_habit(Habit), [habit(Habit)]).
