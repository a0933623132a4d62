/*  Evidence for the chord: from a whole sonority, the key, the metre and the progression.
*/

% A missing member. It tells less if it sounds nearby.
evidence(chord(Quality), missing(Role, Window), [heard(Window, Semitones, no)]) :-
    member(Window, [step, near, previous_beat]),
    member_semitones(Quality, Role, Semitones).
wording(chord, missing(Role, Window), against, [it, 'lacks its', Role, ',', absent(Role)]) :- Window \== previous_beat.

% Figured bass: a sixth over the root, and a sixth or fifth over the third.
evidence(chord(Quality), sixth_over_the_root, [bass(beat, 0), heard(beat, Sixth, yes)]) :-
    triad_thirds(Quality, _, _),
    member(Sixth, [8, 9]).
evidence(chord(Quality), over_the_third(Window, Figure),
         [bass(Window, Third), heard(Window, 0, Six), heard(Window, 10, Five)]) :-
    member(Window, [start, beat]),
    member(Figure-Six-Five, [six-yes-no, five-no-yes, six_five-yes-yes]),
    member_semitones(Quality, third, Third).

wording(chord, sixth_over_the_root, against,
        ['a sixth sounds over the bass', member(root), ', which a triad on that root lacks']).
wording(chord, over_the_third(_, six), for, [member(root), 'sounds a sixth above the bass', member(third)]).
wording(chord, over_the_third(_, six_five), for,
        [member(root), and, above(10), 'make a six-five over the bass', member(third)]).

% A note next to a member, while that member is absent.
evidence(chord(Quality), in_place_of(Role, Side), [heard(start, Other, yes), heard(near, Semitones, no)]) :-
    member_semitones(Quality, Role, Semitones),
    member(Side-Step, [above-1, above-2, below-(-1), below-(-2)]),
    Other is (Semitones + Step) mod 12.
wording(chord, in_place_of(Role, _), against, [it, 'lacks its', Role, ',', absent(Role)]).

% All of the chord at once.
evidence(chord(Quality), complete(Window), Facts) :-
    member(Window, [start, beat]),
    findall(heard(Window, Semitones, yes), member_semitones(Quality, _, Semitones), Facts).
wording(chord, complete(_), for, ['the whole of', notes(it), sounds]).

% Root and third suffice; a bare fifth says less.
evidence(chord(Quality), root_and(Role), [heard(step, 0, yes), heard(step, Semitones, yes)]) :-
    member(Role, [third, fifth]),
    member_semitones(Quality, Role, Semitones).
wording(chord, root_and(Role), for,
        ['the root and', Role, of, it, ',', member(root), and, member(Role), ', both sound']).

% A seventh chord, with its root and third.
evidence(chord(Quality), seventh_chord(Type),
         [heard(near, 0, yes), heard(near, Third, yes), heard(step, Seventh, yes)]) :-
    chord_quality(Type, Quality),
    type_shape(Type, [_, _, _, _]),
    Type \== Quality,
    member_semitones(Type, third, Third),
    member_semitones(Type, seventh, Seventh).
wording(chord, seventh_chord(Type), for,
        [if(seventh), member(root), ',', member(third), and, above(Seventh), 'outline a seventh chord']) :-
    member_semitones(Type, seventh, Seventh).

% The cadential six-four belongs to the dominant, whose root is in the bass.
evidence(chord(major), cadential_six_four(Metre),
         [bass(start, 0), heard(step, 5, yes), heard(step, Sixth, yes), metre(Metre)]) :-
    member(Sixth, [8, 9]).
wording(chord, cadential_six_four(_), for, [if(six_four), 'a fourth and a sixth stand over the bass', member(root)]).

% Which inversion is likely.
evidence(chord(Quality), in_the_bass(Role, Metre), [bass(start, Semitones), metre(Metre)]) :-
    member_semitones(Quality, Role, Semitones).
wording(chord, in_the_bass(root, _), for, ['the lowest note,', member(root), ', is the root of', it]).
wording(chord, in_the_bass(fifth, _), against, ['the lowest note,', member(fifth), ', is only the fifth of', it]).

% The bass goes on as it does from a dominant, or came as it does to a tonic.
evidence(chord(Quality), bass_goes_to(Quality, Interval), [bass(next_beat, Semitones)]) :-
    memberchk(Semitones, [0, 1, 5, 11]),
    semitones_interval(Semitones, Interval).
wording(chord, bass_goes_to(_, perfect(4)), for,
        ['the next beat has', bass(next_beat), 'in the bass, a fifth below the root of', it]).

% The seventh and leading note of its dominant have just sounded, and now resolve.
evidence(chord(Quality), resolves_a_tritone(Quality, Window),
         [heard(Window, 5, yes), heard(Window, 11, yes), heard(step, 11, no)]) :-
    member(Window, [previous_step, previous_beat]).
wording(chord, resolves_a_tritone(_, _), for,
        ['the tritone', above(11), -, above(5), 'has just been heard, and leads to', it]).

% A diminished seventh, whose root leads up a semitone unless the dominant's own root is near.
evidence(chord(diminished), diminished_seventh_to(Interval),
         [heard(near, 3, yes), heard(near, 6, yes), heard(near, 9, yes), root(next_chord, Root)]) :-
    integer(Root),
    semitones_interval(Root, Interval).
evidence(chord(diminished), dominant_root_heard(Window), [heard(Window, 8, yes)]) :-
    member(Window, [beat, half_bar, bar]).

wording(chord, diminished_seventh_to(minor(2)), for,
        [member(root), 'is the root of a diminished seventh, and leads up to', numeral(next_chord)]).
wording(chord, dominant_root_heard(_), against,
        [above(8), 'sounds too, and turns', notes(it), 'into part of a larger chord']).

% An augmented sixth stands on the lowered sixth degree of the key, or of its subdominant or dominant.
evidence(chord(major), augmented_sixth_on(Interval), [bass(beat, 0), heard(beat, 10, yes), degree(Degree)]) :-
    memberchk(Degree, [1, 3, 8]),
    semitones_interval(Degree, Interval).
evidence(chord(major), sixth_opens_outward,
         [degree(Degree), bass(start, 0), heard(start, 4, yes), heard(start, 10, yes), bass(next_beat, 11)]) :-
    memberchk(Degree, [1, 8]).

fixed_weight(chord, sixth_opens_outward, 5).

wording(chord, augmented_sixth_on(_), for,
        [if(augmented_sixth), above(augmented(6)), 'makes an augmented sixth over the bass', member(root)]).
wording(chord, sixth_opens_outward, for,
        [if(augmented_sixth), 'the bass', member(root), 'goes to', bass(next_beat),
         ', as it does under an augmented sixth']).

% A six-four over the dominant is cadential if the dominant follows.
evidence(chord(major), six_four_resolves(Window),
         [degree(7), bass(Bass, 0), heard(step, 5, yes), heard(Window, 4, yes)]) :-
    member(Bass-Window, [beat-next_beat, half_bar-next_half_bar, bar-next_bar]).
evidence(chord(Quality), tonic_over_the_dominant(Window), [degree(0), bass(Window, 7), bass(Next, 7)]) :-
    triad_thirds(Quality, _, _),
    member(Window-Next, [beat-next_beat, half_bar-next_half_bar, bar-next_bar]).
wording(chord, six_four_resolves(_), for,
        ['over the dominant, the fourth,', above(5), ', gives way to', member(third)]).
wording(chord, tonic_over_the_dominant(_), against, ['the bass keeps to the dominant,', above(7)]).

% Over a pedal, the bass says less about the chord.
evidence(chord(Quality), bass_dwells(Window, Role, Share), [bass_fills(Window, Semitones, Share)]) :-
    member(Window, [bar, bars_before]),
    member_semitones(Quality, Role, Semitones).

wording(chord, bass_dwells(bar, root, Share), for,
        [member(root), ', the root of', it, ', is the bass for much of the bar']) :-
    memberchk(Share, [much, most]).
wording(chord, bass_dwells(bar, root, none), against,
        [member(root), ', the root of', it, ', is never the bass in this bar']).

% A repeated passage has the chords that it had.
evidence(chord(Quality), as_the_first_time, [root(first_time, 0), quality(first_time, Quality)]).
wording(chord, as_the_first_time, for, ['the same music has this harmony', where(first_time)]).

% In a score, a chord's notes are written as it spells them. This fixes the root of a diminished seventh.
evidence(chord(Quality), misspelt(Role), [written(Semitones, Side)]) :-
    chord_member(chord(0, Quality), Role, Tone),
    pitch_semitone(Tone, Semitones),
    member(Role, [third, fifth]),
    other_side(Tone, Side).
evidence(chord(diminished), misspelt(seventh), [written(9, sharp), heard(step, 3, yes), heard(step, 6, yes)]).

fixed_weight(chord, misspelt(third), -3).
fixed_weight(chord, misspelt(fifth), -3).
fixed_weight(chord, misspelt(seventh), -3).

wording(chord, misspelt(Role), against, [it, needs, spelt(Role), 'where the score writes that note otherwise']).
wording(chord, misspelt(seventh), against, [it, 'needs a diminished seventh where the score writes', above(9)]).

%   The side of the root on which a note that sounds like Tone is written, if it is not written as Tone.
other_side(Tone, Side) :-
    (   Tone > 0
    ->  Side = flat
    ;   Side = sharp
    ).

evidence(chord(Quality), quality(Quality), []).
wording(chord, quality(Quality), against, [Quality, 'triads are uncommon']) :-
    memberchk(Quality, [diminished, augmented]).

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

wording(chord, exactly_its_notes, for, [notes(it), 'sounds with no other note']).

% Membership of the local key and its related keys.
evidence(chord(Quality), in_key(Status), [mode(Mode), degree(Degree)]) :-
    diatonic_status(Mode, Degree, Quality, Status).
evidence(chord(Quality), numeral(Mode, Numeral), [mode(Mode), degree(Degree)]) :-
    degree_numeral(Mode, Degree, Quality, Numeral).
evidence(chord(Quality), in_home_key(Status), [home_mode(Mode), home_degree(Degree)]) :-
    diatonic_status(Mode, Degree, Quality, Status).

wording(chord, in_key(tonic), for, [member(root), 'is the tonic']).
wording(chord, in_key(Status), against, [it, 'lies outside', key(local)]) :- memberchk(Status, [related, foreign]).
wording(chord, numeral(_, _), _, [notes(chosen), 'is a likelier chord in', key(local), than, notes(rival)]).
wording(chord, in_home_key(foreign), against, [it, 'is remote from the key of the piece']).

% Primary triads take the strong beats and root position.
evidence(chord(_), degree_on(Interval, Metre), [degree(Degree), metre(Metre)]) :-
    memberchk(Degree, [0, 7]),
    semitones_interval(Degree, Interval).
evidence(chord(Quality), degree_over(Interval, Role), [degree(Degree), bass(start, Semitones)]) :-
    member_semitones(Quality, Role, Semitones),
    semitones_interval(Degree, Interval).

wording(chord, degree_on(Interval, Metre), for, ['a strong beat favours the', Degree]) :-
    memberchk(Metre, [downbeat, strong]),
    memberchk(Interval-Degree, [perfect(1)-tonic, perfect(5)-dominant]).
wording(chord, degree_over(_, _), for, [notes(it), 'is a usual chord in', key(local), when, bass(start), 'is lowest']).

% The rule of the octave: each degree of the bass has its chords, as it rises or falls.
evidence(chord(Quality), standing(Mode, Numeral, Role), [mode(Mode), degree(Degree), bass(start, Semitones)]) :-
    common_numeral(Mode, Degree, Quality, Numeral),
    member_semitones(Quality, Role, Semitones).
evidence(chord(Quality), bass_steps(Quality, Role, Way), [bass(beat, Semitones), bass(next_beat, Next)]) :-
    member_semitones(Quality, Role, Semitones),
    integer(Next),
    Rise is (Next - Semitones) mod 12,
    memberchk(Rise-Way, [1-up_a_semitone, 2-up_a_tone, 10-down_a_tone, 11-down_a_semitone, 0-nowhere]).

wording(chord, standing(_, _, _), for, [notes(it), 'is a usual chord in', key(local), when, bass(start), 'is lowest']).
wording(chord, bass_steps(_, Role, Way), for,
        ['the lowest part goes from', bass(beat), to, bass(next_beat), ', as it often does from the', Role,
         'of such a chord']) :-
    Way \== nowhere.

% A chord from outside the key must be heard, where one inside it may be implied.
evidence(chord(Quality), implied(Status, Role), [mode(Mode), degree(Degree), heard(near, Semitones, no)]) :-
    diatonic_status(Mode, Degree, Quality, Status),
    member_semitones(Quality, Role, Semitones).
wording(chord, implied(_, Role), against, [it, 'lacks its', Role, ',', absent(Role)]).

% Over each bass, the notes that make the chord doubtful: a sixth or a fourth above its root, or a seventh.
evidence(chord(Quality), figured(Quality, Role, Interval), [bass(start, Bass), heard(step, Semitones, yes)]) :-
    member(Semitones, [2, 5, 8, 9, 10, 11]),
    member_semitones(Quality, Role, Bass),
    semitones_interval(Semitones, Interval).
wording(chord, figured(_, Role, Interval), against,
        [it, 'has no place for', telling(Interval), 'over the bass', member(Role)]).

% The second time round, the chords on either side are known.
evidence(chord(Quality), beside(Quality, Window, Interval), [root(Window, Root)]) :-
    member(Window, [previous_half_bar, next_half_bar]),
    integer(Root),
    semitones_interval(Root, Interval).
wording(chord, beside(_, Window, perfect(1)), for, [member(root), 'is also the root', where(Window)]).
wording(chord, beside(_, next_half_bar, perfect(4)), for,
        [numeral(next_half_bar), follows, where(next_half_bar), ', with its root a fifth lower']).

% Root motion.
evidence(progression(_, Semitones, _), root_rises(Interval), []) :-
    semitones_interval(Semitones, Interval).
evidence(progression(From, Semitones, To), progression(From, Interval, To), []) :-
    semitones_interval(Semitones, Interval).
wording(chord, root_rises(perfect(4)), for, ['the root falls a fifth from', move(from), to, move(to)]).
wording(chord, progression(_, perfect(4), _), for, ['the root falls a fifth from', move(from), to, move(to)]).

% The usual successions of degrees, such as ii to V.
evidence(progression(From, Semitones, To), succession(Mode, Before, After), [mode(Mode), degree(Degree)]) :-
    common_numeral(Mode, Degree, To, After),
    Origin is (Degree - Semitones) mod 12,
    common_numeral(Mode, Origin, From, Before).
wording(chord, succession(Mode, From, To), for, ['the move from', move(from), to, move(to), 'is a common one']) :-
    textbook_move(Mode, From, To).

%   From the tonic, plagal, or by a root that falls a fifth or a third or rises a step.
textbook_move(Mode, From, To) :-
    numeral_chord(Mode, From, chord(Before, _), _),
    numeral_chord(Mode, To, chord(After, _), _),
    Fifths is After - Before,
    once(( Before =:= 0 ; [Before, After] == [-1, 0] ; memberchk(Fifths, [-1, 3, -4, 2, -5]) )).

%   The chords of the key, and the dominant of its dominant.
remembered(common_numeral/4).
common_numeral(Mode, Degree, Quality, Numeral) :-
    (   diatonic_status(Mode, Degree, Quality, Status),
        memberchk(Status, [tonic, diatonic])
    ->  true
    ;   memberchk(Degree-Quality, [2-major, 6-diminished])
    ),
    degree_numeral(Mode, Degree, Quality, Numeral).

% Metre and harmonic rhythm: where a chord is likely to change.
evidence(chord_change, change_on(Metre), [metre(Metre)]).
evidence(chord_change, change_by_pace(Metre, Pace), [metre(Metre), pace(Pace)]).
evidence(chord_change, change_by_unit(Metre, Unit), [metre(Metre), beat_unit(Unit)]).
evidence(chord_change, change_with_bass(Motion), [bass_motion(Motion)]).
evidence(chord_change, change_with_bass_length(Length), [bass_length(Length)]).
evidence(chord_change, change_with_notes_struck(Count), [struck(Count)]).
evidence(chord_change, change_with_new_notes(Count), [new_notes(previous_step, Count)]).
evidence(chord_change, change_by_habit(Habit), [habit(Habit)]).
evidence(chord_change, change_in_texture(Metre, Texture), [metre(Metre), texture(Texture)]).
evidence(chord_change, change_with_bass_on(Metre, Motion), [metre(Metre), bass_motion(Motion)]).
evidence(chord_change, change_with_fresh_notes(Window, Metre, Count), [metre(Metre), fresh(Window, Before, Count)]) :-
    member(Window-Before, [step-previous_beat, beat-previous_beat, half_bar-previous_half_bar, bar-previous_bar]).
evidence(chord_change, change_above_the_bass(Window, Gap), [bass_gap(Window, Gap)]) :-
    member(Window, [half_bar, bar]).
evidence(chord_change, change_in_figuration(Metre, Share), [metre(Metre), figuration(half_bar, Share)]).

wording(chord, change_on(Metre), Side, Words) :- change_words(Metre, Side, Words).
wording(chord, change_by_pace(Metre, _), Side, Words) :- change_words(Metre, Side, Words).
wording(chord, change_by_unit(Metre, _), Side, Words) :- change_words(Metre, Side, Words).
wording(chord, change_in_texture(Metre, _), Side, Words) :- change_words(Metre, Side, Words).
wording(chord, change_with_bass(Motion), Side, Words) :- change_words(Motion, Side, Words).
wording(chord, change_with_bass_on(_, Motion), Side, Words) :- change_words(Motion, Side, Words).
wording(chord, change_with_bass_length(Length), for,
        ['the bass strikes', bass(start), 'and holds it, as at a change of chord']) :-
    memberchk(Length, [beat, long]).
wording(chord, change_with_bass_length(short), against, [it, 'would need a change of chord on a very short bass note']).
wording(chord, change_with_notes_struck(0), against, [it, 'would need a change of chord where no note is struck']).
wording(chord, change_with_notes_struck(1), against,
        [it, 'would need a change of chord where only one note is struck']).
wording(chord, change_with_notes_struck(3), for, 'several notes are struck together, as at a change of chord').
wording(chord, change_with_new_notes(0), against, [it, 'would need a change of chord where no new note comes in']).
wording(chord, change_with_new_notes(2), for, 'new notes come in together, as at a change of chord').
wording(chord, change_by_habit(Habit), against,
        [it, 'would need a change of chord where nearby bars seldom change chord']) :-
    memberchk(Habit, [never, seldom]).
wording(chord, change_by_habit(Habit), for, 'nearby bars mostly change chord at this point') :-
    memberchk(Habit, [often, always]).
wording(chord, change_with_fresh_notes(beat, _, 0), against, 'the beat adds no note to those of the beat before').
wording(chord, change_with_fresh_notes(beat, _, Count), for, 'the beat brings new notes, as at a change of chord') :-
    Count >= 2.
wording(chord, change_above_the_bass(Window, Gap), against,
        [it, 'would need a change of chord while the lower part is above its real bass,', bass(Window)]) :-
    memberchk(Gap, [skip, far]).
wording(chord, change_above_the_bass(bar, same), for,
        [bass(start), 'is the lowest note of the bar, as a new chord\'s bass often is']).
wording(chord, change_in_figuration(Metre, Share), against,
        [it, 'would need a change of chord in the middle of a repeated figure']) :-
    within_a_figure([metre(Metre), figuration(_, Share)]).

change_words(downbeat, for, 'chords tend to change at the barline').
change_words(strong, for, 'chords tend to change on a strong beat').
change_words(beat, against, [it, 'would need a change of chord on a weak beat']).
change_words(offbeat, against, [it, 'would need a change of chord between beats']).
change_words(Motion, against, [it, 'would need a change of chord with no new note in the bass']) :-
    memberchk(Motion, [held, same]).
change_words(Motion, for, ['the bass moves to', bass(start), ', as at a change of chord']) :-
    memberchk(Motion, [step, third, fifth]).
