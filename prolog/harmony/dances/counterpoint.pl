/*  Counterpoint in a dance: the scale over each chord, the treatment of dissonance, and how the parts fit.

    The bass is written first, then the tune, then the inner parts, each against those before it. A cost of 1 makes a
    line about a third as likely. Tones count fifths from the local tonic.
*/

%!  line_fact(?Table:atom, ?Fact:atom, ?Values:list(atom)) is nondet.
%   What a line_rule/3 may read. All the facts of one rule must be in one Table:
%
%     - `note`: its `role` in the chord; its `stress`, which is `change` where a chord starts; whether it is as `long`
%       as a beat, and is in a `formula`; whether a `tie` holds it into a chord that has it or lacks it; how it is
%       reached (`before`) and left (`after`); whether the `next` note is a tone of the same chord or of a new one,
%       or is `unsettled`, which is foreign or, in the tune, dissonant; whether another part has `doubled` it; and
%       whether the chord's `third` is heard, or is a missing leading note
%     - `melody`: the `interval` to the next note
%     - `sound`: its `interval` with a note of an `other` part, and what kind of note it sounds `against`. At that
%       `moment` it starts a chord or a beat, both start `together` off the beat, it starts `alone`, it is `held` as
%       the other strikes a chord tone on a beat, the other is `passing`, or the other comes to the `resolution` of
%       an accented non-chord tone
%     - `spacing`: its `distance` from that note
%     - `motion`: both parts move from an interval of `was` steps to one of `now`, from note to note, from beat to
%       beat, or from one bar of a sequence to the next
:- export(line_fact/3).
line_fact(Table, Fact, Values) :-
    member(Table-Facts, [ note-[part, role, stress, long, formula, tie, doubled, third, before, after, next],
                          melody-[part, interval],
                          sound-[part, other, moment, against, interval, role, after, next],
                          spacing-[part, other, moment, distance],
                          motion-[part, other, gap, was, now, direction, leap] ]),
    member(Fact, Facts),
    fact_values(Fact, Values).

fact_values(Fact, [bass, tenor, alto, tune]) :- memberchk(Fact, [part, other]).
fact_values(Fact, [no, yes]) :- memberchk(Fact, [long, formula, doubled, leap]).
fact_values(Fact, [rest, same, step_up, step_down, skip_up, skip_down, leap_up, leap_down, chromatic]) :-
    memberchk(Fact, [before, after]).
fact_values(Fact, [unison, second, third, fourth, fifth, sixth, seventh]) :- memberchk(Fact, [was, now]).
fact_values(role,      [root, third, fifth, seventh, leading_note, foreign]).
fact_values(stress,    [change, beat, off_beat]).
fact_values(tie,       [none, common, suspended]).
fact_values(third,     [heard, missing, no_leading_note]).
fact_values(next,      [same_chord, new_chord, unsettled]).
fact_values(interval,  [unison, second, third, fourth, fifth, sixth, seventh, augmented, diminished, chromatic]).
fact_values(moment,    [change, beat, together, alone, held, passing, resolution]).
fact_values(against,   [chord_tone, foreign]).
fact_values(distance,  [crossed, unison, second, within_fifth, within_octave, within_two_octaves,
                        within_three_octaves, far]).
fact_values(gap,       [note, beat, bar]).
fact_values(direction, [similar, contrary]).

%   interval_class(+Fifths, -Class): the value of the fact `interval`.
interval_class(Fifths, Class) :-
    (   abs(Fifths) =:= 7 -> Class = chromatic
    ;   Fifths > 5        -> Class = augmented
    ;   Fifths < -5       -> Class = diminished
    ;   degree_of(Fifths, Number),
        fact_values(was, Classes),
        nth1(Number, Classes, Class)
    ).

%!  non_chord_tone(?Name:atom, ?Cost:number, ?Conditions:list) is nondet.
%   A note outside its chord is allowed only as one of these, and pays the least Cost that fits.
%   Conditions are as in line_rule/3, on the facts of a `note`.
:- hook(non_chord_tone(name, number, any)).
non_chord_tone(passing_note, 0, [stress(off_beat), before(Step), after(Step)]) :- member(Step, [step_up, step_down]).
non_chord_tone(neighbour_note, 0.3,
    [stress(off_beat), before([step_up, step_down]), after([step_up, step_down]), not(next(unsettled))]).
non_chord_tone(accented_passing_note, Cost,
        [part(Part), stress(Stress), long(Long), before(Step), after(Step), not(next(unsettled))]) :-
    member(Step-Start, [step_down-0, step_up-0.7]),
    member(Part-Stress-Long-More, [tune-beat-no-0, tune-change-no-0.2, tune-beat-yes-0.3, bass-beat-[no, yes]-0.4]),
    Cost is Start + More.
non_chord_tone(appoggiatura, 0.5,
    [part(tune), not(stress(off_beat)), before([same, step_up, skip_up]), after(step_down), next(same_chord)]).
non_chord_tone(suspension, -1.5,
    [part([alto, tenor]), stress(change), before(same), after(step_down), next(same_chord)]).
non_chord_tone(suspension, -0.5, [part(tune), stress(change), before(same), after(step_down), next(same_chord)]).
non_chord_tone(escape_note, 1.8,
    [part(tune), stress(off_beat), long(no), before(step_up), after(skip_down), not(next(unsettled))]).
non_chord_tone(anticipation, 1,
    [part(tune), stress(off_beat), long(no), before([step_up, step_down]), after(same), next(new_chord)]).
non_chord_tone(run_up, 1.5,
    [part([tune, bass]), stress(off_beat), long(no), before([rest, skip_down, leap_down]), after(step_up)]).

%!  line_rule(?Name:atom, ?Cost, ?Conditions:list) is nondet.
%   A part pays Cost wherever all the Conditions hold, and never breaks a rule whose Cost is `hard`.
%   A condition is Fact(Value), Fact(Values) or not(Condition), for a line_fact/3. Notes that a formula or the user
%   gives are excused.
:- hook(line_rule(name, cost, any)).
line_rule(Name, Cost, Conditions) :-
    (   dissonance_rule(Name, Cost, Conditions)
    ;   melody_rule(Name, Cost, Conditions)
    ;   part_rule(Name, Cost, Conditions)
    ).

dissonance_rule(unprepared_suspension, hard, [role([foreign, seventh]), not(tie(none))]).
dissonance_rule(unresolved_suspension, hard, [tie(suspended), not(after(step_down))]).
dissonance_rule(unresolved_suspension, hard, [tie(suspended), next(unsettled)]).
dissonance_rule(suspended_leading_note, hard, [tie(suspended), role(leading_note)]).
dissonance_rule(bass_suspension,       hard, [part(bass), tie(suspended)]).
dissonance_rule(unresolved_seventh, hard,
    [role(seventh), not(after(step_down)), next(new_chord), not(before(step_up))]).
dissonance_rule(unresolved_seventh,    hard, [role(seventh), not(after([step_down, step_up])), not(next(same_chord))]).
dissonance_rule(dominant_seventh,      -1,   [role(seventh), after(step_down), next(new_chord), not(part(bass))]).
dissonance_rule(roaming_seventh,       1.5,  [role(seventh), not(after(step_down))]).
dissonance_rule(inner_seventh, hard,
    [part([bass, tenor, alto]), role(seventh), not(stress(off_beat)), not(after(step_down))]).
dissonance_rule(unresolved_dissonance, hard,
        [part(tune), other(bass), moment([change, beat, held]), interval(Dissonant), Own, Fault]) :-
    dissonant_classes(Dissonant),
    member(Own, [against(chord_tone), role([foreign, seventh])]),
    member(Fault, [not(after([step_up, step_down])), next(unsettled)]).
dissonance_rule(accented_passing_bass, 1,
    [part(tune), other(bass), moment(beat), against(foreign), interval([second, seventh])]).
dissonance_rule(spoilt_resolution,     hard, [part(tune), other(bass), moment(resolution), interval(Dissonant)]) :-
    dissonant_classes(Dissonant).
dissonance_rule(fixed_tune, 9,
        [part(bass), other(tune), moment([change, beat, held, resolution]), interval(Dissonant)]) :-
    dissonant_classes(Dissonant).
dissonance_rule(held_dissonance,       hard, [other(bass), moment(held), interval(Dissonant), after(step_up)]) :-
    dissonant_classes(Dissonant).
dissonance_rule(struck_dissonance, 0.2,
    [other(bass), moment([change, beat]), interval([second, fourth, seventh])]).
dissonance_rule(clash,                 2,    [moment(together), interval([second, seventh])]).
dissonance_rule(clash,                 1,    [other(bass), moment(together), interval([second, fourth, seventh])]).
dissonance_rule(clash, 1.5,
    [part([alto, tenor]), not(other(bass)), moment([change, beat]), interval([second, seventh])]).
dissonance_rule(early_resolution, 3,
    [part([alto, tenor]), not(other(bass)), role(foreign), moment(change), interval([second, seventh])]).
dissonance_rule(early_resolution, 4,
    [part([alto, tenor]), other(tune), moment([change, beat]), against(foreign), interval(second)]).
dissonance_rule(false_relation,        hard, [interval(chromatic), other([bass, tenor, alto, tune])]).
dissonance_rule(six_four,              1,    [part(bass), role(fifth), stress(beat)]).
dissonance_rule(six_four, 2.5,
    [part(bass), role(fifth), stress(beat), long(yes), not(after([step_up, step_down]))]).
dissonance_rule(six_four,              2,    [part(bass), role(fifth), stress(change)]).
dissonance_rule(six_four,              1.5,  [part(bass), role(fifth), stress(change), long(yes), formula(no)]).
dissonance_rule(six_four,              hard, [part(bass), role(fifth), stress(change), not(Step)]) :-
    member(Step, [before([step_up, step_down]), after([step_up, step_down])]).

%!  dissonant_classes(-Intervals:list(atom)) is det.
%   The values of the fact `interval` that are dissonant against the bass.
:- export(dissonant_classes/1).
dissonant_classes([second, fourth, seventh, augmented, diminished]).

melody_rule(augmented_interval,   hard, [interval(augmented)]).
melody_rule(chromatic_step,       2,    [interval(chromatic)]).
melody_rule(chromatic_step,       2,    [part([alto, tenor]), interval(chromatic)]).
melody_rule(diminished_leap,      1,    [interval(diminished)]).
melody_rule(leap_of_a_sixth,      1.5,  [part(tune), interval(sixth)]).
melody_rule(leap_of_a_seventh,    3,    [interval(seventh)]).
melody_rule(two_leaps,            3,    [before(Leap), after(Leap)]) :- member(Leap, [leap_up, leap_down]).
melody_rule(unrecovered_leap,     1,    [part(tune), before(leap_up), not(after([step_down, skip_down]))]).
melody_rule(unrecovered_leap,     1,    [part(tune), before(leap_down), not(after([step_up, skip_up]))]).
melody_rule(leap_to_a_cadence,    4,    [part(tune), formula(yes), before([leap_up, leap_down])]).
melody_rule(lone_peak,            2.5,  [part(tune), formula(no), long(yes), before(leap_up), after(leap_down)]).
melody_rule(stray_note,           2,    [part([tune, bass]), formula(no), long(no), before(leap_down), after(leap_up)]).
melody_rule(see_saw,              1.5,  [part(bass), formula(no), stress(beat), before(Leap), after(Back)]) :-
    member(Leap-Back, [leap_up-leap_down, leap_down-leap_up]).
melody_rule(loose_leading_note,   2.5,  [part([bass, tune]), role(leading_note), next(new_chord), not(after(step_up))]).
melody_rule(loose_leading_note,   2,    [part(bass), role(leading_note), next(new_chord), not(after(step_up))]).
melody_rule(loose_leading_note, 1,
    [part([alto, tenor]), role(leading_note), next(new_chord), not(after(step_up))]).
melody_rule(loose_leading_note, 2,
    [part(bass), role(leading_note), before(step_down), after(step_down), not(stress(off_beat))]).
melody_rule(standing_bass,        1.5,  [part(bass), after(same), not(next(new_chord))]).
melody_rule(standing_bass,        2,    [part(bass), before(same), after(same)]).
melody_rule(inner_motion,         Cost, [part([alto, tenor]), after(Moves), next(Next)]) :-
    member(Moves-Cost0, [[step_up, step_down]-0.3, [skip_up, skip_down]-1.3, [leap_up, leap_down]-3]),
    member(Next-More, [new_chord-0, [same_chord, unsettled]-0.7]),
    Cost is Cost0 + More.

part_rule(parallels,            Cost, [gap(Gap), was(Perfect), now(Perfect)]) :-
    member(Gap-Cost, [[note, beat]-hard, bar-2.5]),
    member(Perfect, [unison, fifth]).
part_rule(hidden_parallels, 2,
    [part([tune, bass]), other([tune, bass]), gap(note), now([unison, fifth]), direction(similar), leap(yes)]).
part_rule(parallel_dissonances, 3,    [gap(note), was([second, seventh]), now([second, seventh])]).
part_rule(bare_octave,          1.3,  [part(tune), other(bass), moment([change, beat, together]), interval(unison)]).
part_rule(doubled_leading_note, 5,    [role([leading_note, seventh]), interval(unison), not(moment([alone, passing]))]).
part_rule(no_third,             0.4,  [part(tune), stress(change), not(third(heard))]).
part_rule(no_third, 2.5,
    [part([alto, tenor]), not(stress(off_beat)), not(third(heard)), not(role(foreign))]).
part_rule(no_third, 2,
    [part([alto, tenor]), stress(change), long(yes), not(third(heard)), not(role(foreign))]).
part_rule(no_leading_note,      10,   [part([alto, tenor]), third(no_leading_note), next(new_chord)]).
part_rule(doubling,             1.2,  [part([alto, tenor]), not(stress(off_beat)), doubled(yes)]).
part_rule(doubled_tune,         1.3,  [part(alto), other(tune), moment([change, beat]), interval(unison)]).
part_rule(crossing,             hard, [distance([crossed, unison])]).
part_rule(crowding,             2,    [distance(second), not(moment([alone, passing]))]).
part_rule(crowding,             1.5,  [part(tune), other(bass), distance([second, within_fifth])]).
part_rule(crowding,             0.4,  [part(tune), other(bass), distance(within_octave)]).
part_rule(muddy_bass,           1,    [part([alto, tenor]), other(bass), distance([second, within_fifth])]).
part_rule(hollow_middle,        0.7,  [distance(far)]).
part_rule(out_of_reach, hard,
        [part(Part), other(Other), distance([within_two_octaves, within_three_octaves, far])]) :-
    member(Part-Other, [alto-tune, tenor-bass]).

%!  marking_time(?Part:atom, ?Cost:number) is nondet.
%   What a Part pays for playing the same two notes twice running.
:- hook(marking_time(oneof([bass, tenor, alto, tune]), one(number))).
marking_time(bass, 4).
marking_time(tune, 3.5).

%!  widest_leap(?Steps:integer) is det.
%   Neither the tune nor the bass leaps further from one beat to the next.
:- hook(widest_leap(one(between(2, 8)))).
widest_leap(7).

%!  contour_cost(?Cost:number) is det.
%   What a bar pays each time that it rises where its motive falls, or the other way.
:- hook(contour_cost(one(number))).
contour_cost(1.2).

%!  inner_rest_cost(?Cost:number) is det.
%   What an inner part pays for resting through a beat in which it should play.
:- hook(inner_rest_cost(one(number))).
inner_rest_cost(17).

%!  line_tone(+Mode:atom, +Chord, +Next, +Degree:integer, +Direction:atom, -Tone:integer) is det.
%   Over Chord, which goes on to Next, a note on this Degree is Tone if the line goes `up` or `down` from it.
%   It is the chord's own, or else from the scale of the key that the chord leads to. A minor scale raises 6 and 7
%   under its dominant, and on the way up.
:- hook(line_tone/6).
line_tone(Mode, Chord, Next, Degree, Direction, Tone) :-
    chord_tones(Chord, Own),
    chord_tones(Next, Coming),
    once(( (   member(Tone, Own)
           ;   \+ borrowed(Mode, Chord),
               applied_chord(Mode, Chord, _, chord(Goal, Quality)),
               tonic_mode(Quality, Local)
           ->  melodic_tone(Local, Above),
               Tone is Goal + Above
           ;   Mode == minor,
               raises_the_scale(Own, Coming, Direction)
           ->  melodic_tone(Mode, Tone)
           ;   mode_tone(Mode, Tone)
           ),
           degree_of(Tone, Degree)
         )).

melodic_tone(Mode, Tone) :-
    mode_tone(Mode, Natural),
    (   Mode == minor,
        memberchk(Natural, [-4, -2])
    ->  Tone is Natural + 7
    ;   Tone = Natural
    ).

raises_the_scale(Own, Coming, Direction) :-
    (   memberchk(5, Own)
    ->  true
    ;   Direction == up,
        \+ ( member(Lowered, [-4, -2]), ( memberchk(Lowered, Own) ; Lowered =:= -2, memberchk(Lowered, Coming) ) )
    ).

%!  line_role(+Mode:atom, +Chord, +Next, +Tone:integer, -Role:atom) is det.
%   The `role` of Tone in Chord. An augmented sixth is a leading note, and any dominant may have its optional_seventh/4.
:- hook(line_role/5).
line_role(Mode, Chord, Next, Tone, Role) :-
    Chord = chord(Root, _),
    (   chord_member(Chord, Member, Tone)
    ->  (   ( leading_tone(Mode, Chord, Tone) ; Tone - Root =:= 10 )
        ->  Role = leading_note
        ;   Member == ninth
        ->  Role = seventh
        ;   Role = Member
        )
    ;   optional_seventh(Mode, Chord, Next, Type),
        chord_member(chord(Root, Type), seventh, Tone)
    ->  Role = seventh
    ;   Role = foreign
    ).
