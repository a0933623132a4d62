/*  Evidence from single notes: chord tones, the bass and non-chord tones.

    Passing notes, neighbours, suspensions and the like are picked here, and named for explanations.
*/

%!  step_size(?Semitones:positive_integer) is nondet.
%   A voice that moves so far moves by step, and one that moves any other distance leaps.
:- hook(step_size(positive_integer)).
step_size(1).
step_size(2).

%   A user's rules call step/1 and leap/1 too. A motion may be `none`.
step(Semitones) :-
    (   var(Semitones)
    ->  setof(Up, Size^( step_size(Size), ( Up is -Size ; Up = Size ) ), Steps),
        member(Semitones, Steps)
    ;   integer(Semitones),
        Size is abs(Semitones),
        once(step_size(Size))
    ).

step_down(Semitones) :- step(Semitones), Semitones < 0.
leap(Semitones) :- integer(Semitones), Semitones =\= 0, \+ step(Semitones).
on_beat(Metre) :- Metre \== offbeat.

passing(From, To) :- step(From), step(To), From * To > 0.
turning(From, To) :- step(From), step(To), From * To < 0.

% Chord tones: a note that sounds, and the more so in a prominent place.
note_rule(chord, chord_tone, once, []).
note_rule(chord, long_sounding, by_length, []).
note_rule(chord, at_the_start, once, [starts(When)]) :- When \== after.
note_rule(chord, on_the_beat, once, [starts(with), metre(Metre)]) :- on_beat(Metre).
note_rule(chord, on_the_downbeat, once, [starts(with), metre(downbeat)]).
note_rule(chord, off_the_beat, once, [metre(offbeat)]).
note_rule(chord, held_over, once, [starts(before)]).
note_rule(chord, held_on, once, [ends(after)]).
note_rule(chord, short_note, once, [length(short)]).
note_rule(chord, stressed_note, once, [stressed(yes)]).
note_rule(chord, top_voice, once, [place(top)]).
note_rule(chord, unaccompanied, once, [place(alone)]).
note_rule(chord, in_two_parts, once, [texture(2)]).
note_rule(chord, line_on_the_beat, once, [place(alone), starts(with), metre(Metre)]) :- on_beat(Metre).
note_rule(chord, in_slow_beats, once, [beat_unit(Unit), starts(When)]) :-
    memberchk(Unit, [dotted, minim]), When \== after.

wording(chord, chord_tone, for, []).
wording(chord, long_sounding, for, []).
wording(chord, at_the_start, for, []).
wording(chord, on_the_beat, for, 'is struck on the beat').
wording(chord, on_the_downbeat, for, 'is struck on the downbeat').
wording(chord, off_the_beat, for, []).
wording(chord, held_over, for, []).
wording(chord, held_on, for, 'is held on').
wording(chord, short_note, against, 'is very short').
wording(chord, stressed_note, for, 'is stressed').
wording(chord, top_voice, for, 'is in the top voice').
wording(chord, unaccompanied, for, 'sounds alone').
wording(chord, in_two_parts, for, []).
wording(chord, line_on_the_beat, for, 'is struck alone on the beat').
wording(chord, in_slow_beats, for, []).

% The bass, and intervals above it.
note_rule(chord, bass, once, [place(bass), starts(When)]) :- When \== after.
note_rule(chord, bass_on_the_beat, once, [place(bass), starts(with), metre(Metre)]) :- on_beat(Metre).
note_rule(chord, lowest_in_the_beat, once, [depth(Depth)]) :- memberchk(Depth, [beat, near]).
note_rule(chord, lowest_nearby, once, [depth(near)]).
note_rule(chord, bass_leaps_away, once, [place(bass), to(To)]) :- memberchk(To, [-5, 5]).
note_rule(chord, bass_leaps_in, once, [place(bass), from(From)]) :- memberchk(From, [-5, 5]).
note_rule(chord, passing_bass, once, [place(bass), from(From), to(To)]) :- passing(From, To).
note_rule(chord, suspended_bass, once, [place(bass), starts(before), clash(Clash)]) :- memberchk(Clash, [above, both]).
note_rule(chord, pedal, once, [place(bass), starts(before), length(long)]).
note_rule(chord, fourth_above_the_bass, once, [above_bass(5)]).
note_rule(chord, sixth_above_the_bass, once, [above_bass(Above), stressed(no)]) :- memberchk(Above, [8, 9]).

wording(chord, bass, for, 'is in the bass').
wording(chord, bass_on_the_beat, for, 'the bass strikes on the beat').
wording(chord, lowest_in_the_beat, for, 'is the lowest note of the beat').
wording(chord, lowest_nearby, for, 'is the lowest note around').
wording(chord, bass_leaps_away, for, ['leaps to', line(to), 'in the bass']).
wording(chord, bass_leaps_in, for, ['the bass reaches by a leap from', line(from)]).
wording(chord, passing_bass, against, ['only passes from', line(from), to, line(to), 'in the bass']).
wording(chord, suspended_bass, against, 'is only held over in the bass, as a dissonance').
wording(chord, pedal, against, 'is held in the bass as a pedal').
wording(chord, fourth_above_the_bass, against, 'is a dissonant fourth above the bass').
wording(chord, sixth_above_the_bass, against, 'is only an unstressed sixth above the bass').

% Non-chord tones.
note_rule(chord, passing_note, once, [from(From), to(To)]) :- passing(From, To).
note_rule(chord, neighbour, once, [from(From), to(To)]) :- turning(From, To).
note_rule(chord, suspension, once, [starts(before), to(To), metre(Metre)]) :- step_down(To), on_beat(Metre).
note_rule(chord, restruck_suspension, once, [from(0), to(To), stressed(yes)]) :- step_down(To).
note_rule(chord, dissonant_suspension, once, [clash(Clash), to(To)]) :- memberchk(Clash, [above, both]), step_down(To).
note_rule(chord, anticipation, once, [from(From), to(0), stressed(no)]) :- step(From).
note_rule(chord, appoggiatura, once, [stressed(yes), to(To), place(Place)]) :- step(To), Place \== bass.
note_rule(chord, resolution, once, [from(From), stressed(no)]) :- step_down(From).
note_rule(chord, dissonant_note, once, [clash(Clash)]) :- Clash \== none.

wording(chord, passing_note, against, ['only passes from', line(from), to, line(to)]).
wording(chord, neighbour, against, ['is only a neighbour note, which turns back to', line(to)]).
wording(chord, suspension, against, ['is held over and falls to', line(to), ', as a suspension does']).
wording(chord, restruck_suspension, against, ['is struck again and falls to', line(to), ', as a suspension does']).
wording(chord, dissonant_suspension, against, ['is dissonant and resolves down to', line(to)]).
wording(chord, anticipation, against, 'comes early and is then repeated, as an anticipation is').
wording(chord, appoggiatura, against, ['leans on', line(to), ', as an appoggiatura does']).
wording(chord, resolution, for, ['is reached by a step down from', line(from)]).
wording(chord, dissonant_note, against, 'forms a dissonant second or seventh with another part').

% Melodic motion: leaps go between chord tones, and tendency notes move by step.
note_rule(chord, leaps_away, once, [to(To)]) :- leap(To).
note_rule(chord, leaps_in, once, [from(From)]) :- leap(From).
note_rule(chord, arpeggio, once, [from(From), to(To)]) :- leap(From), leap(To).
note_rule(chord, line_leaps, once, [place(alone), to(To)]) :- leap(To).
note_rule(chord, rises_a_semitone, once, [to(1)]).
note_rule(chord, falls_a_step, once, [to(To)]) :- step_down(To).
note_rule(chord, ends_a_line, once, [to(none)]).

wording(chord, leaps_away, for, ['is left by a leap to', line(to)]).
wording(chord, leaps_in, for, ['is reached by a leap from', line(from)]).
wording(chord, arpeggio, for, 'is reached and left by leap').
wording(chord, line_leaps, for, ['is left by a leap to', line(to)]).
wording(chord, rises_a_semitone, _, ['rises to', line(to)]).
wording(chord, falls_a_step, against, ['falls by step to', line(to)]).
wording(chord, ends_a_line, for, []).

% The notes around: a chord may be spelled out over several steps.
note_rule(chord, just_before, around(-1, -1), []).
note_rule(chord, just_after, around(1, 1), []).
note_rule(chord, later_in_the_beat, around(1, 1), [metre(offbeat), starts(When)]) :- When \== before.
note_rule(chord, soon_after, around(2, 3), []).
note_rule(chord, shortly_before, around(-4, -2), []).
note_rule(chord, bass_before, around(-2, -1), [depth(near)]).
note_rule(chord, bass_after, around(1, 2), [depth(near)]).
note_rule(chord, bass_a_beat_later, around(2, 2), [place(bass), starts(with)]).
note_rule(chord, in_quick_beats, around(-2, 3), [beat_unit(quaver)]).
note_rule(chord, in_the_passage, around(-8, 8), []).

wording(chord, just_before, for, []).
wording(chord, just_after, for, []).
wording(chord, later_in_the_beat, for, []).
wording(chord, soon_after, for, []).
wording(chord, shortly_before, for, []).
wording(chord, bass_before, for, 'is the lowest note around').
wording(chord, bass_after, for, 'is the lowest note around').
wording(chord, bass_a_beat_later, for, 'is in the bass').
wording(chord, in_quick_beats, for, []).
wording(chord, in_the_passage, for, []).

% Figuration: an accompaniment spreads its chord over half a bar or a whole one, above its lowest note.
note_rule(chord, in_the_half_bar, within(half_bar), []).
note_rule(chord, in_the_bar, within(bar), []).
note_rule(chord, accompanying, within(beat), [place(Place)]) :- memberchk(Place, [bass, inner]).
note_rule(chord, accompanying_nearby, within(half_bar), [place(Place)]) :- memberchk(Place, [bass, inner]).
note_rule(chord, bass_of_the_half_bar, within(half_bar), [lowest_in(Span)]) :- Span \== none.
note_rule(chord, bass_of_the_bar, within(bar), [lowest_in(bar)]).
note_rule(chord, broken_chord, within(half_bar), [from(From), to(To)]) :- leap(From), leap(To).
note_rule(chord, recurring_figure, within(half_bar), [recurs(yes)]).
note_rule(chord, scale_run, within(beat), [from(From), to(To), length(short)]) :- passing(From, To).
note_rule(chord, struck_chord, within(beat), [starts(with), struck(3)]).
note_rule(chord, inner_voice, once, [place(inner)]).
note_rule(chord, octave_doubling, once, [doubles(yes)]).
note_rule(chord, repeated_note, once, [from(0), starts(When)]) :- When \== before.
note_rule(chord, leaning_from_below, once, [stressed(yes), to(1), place(Place)]) :- Place \== bass.
note_rule(chord, chromatic_passing_note, once, [from(Way), to(Way)]) :- memberchk(Way, [-1, 1]).
note_rule(chord, late_in_the_step, once, [starts(after)]).

wording(chord, in_the_half_bar, for, []).
wording(chord, in_the_bar, for, []).
wording(chord, accompanying, for, 'is in a lower part').
wording(chord, accompanying_nearby, for, 'is in a lower part').
wording(chord, bass_of_the_half_bar, for, 'is the lowest note around').
wording(chord, bass_of_the_bar, for, 'is the lowest note of the bar').
wording(chord, broken_chord, for, 'is reached and left by leap').
wording(chord, recurring_figure, for, 'comes back in the figuration').
wording(chord, scale_run, against, ['only passes from', line(from), to, line(to), 'in a quick run']).
wording(chord, struck_chord, for, 'is struck as part of a chord').
wording(chord, inner_voice, for, []).
wording(chord, octave_doubling, for, 'is heard in two octaves').
wording(chord, repeated_note, for, 'is repeated').
wording(chord, leaning_from_below, against, ['leans on', line(to), 'from a semitone below']).
wording(chord, chromatic_passing_note, against, ['only passes by semitones from', line(from), to, line(to)]).
wording(chord, late_in_the_step, against, 'comes only in passing, off the beat').

%!  decoration(?Rule:atom, ?Name:atom) is nondet.
%   A note outside the chord is called Name if the note rule Rule picks it. The first that fits is used.
:- hook(decoration(name, atom)).
decoration(suspension,           suspension).
decoration(restruck_suspension,  suspension).
decoration(pedal,                pedal).
decoration(passing_note,         'passing note').
decoration(neighbour,            neighbour).
decoration(anticipation,         anticipation).
decoration(appoggiatura,         appoggiatura).
decoration(dissonant_suspension, suspension).

%   heard_role(+Mode, +Chord, +Semitone, +Rules, +Later, -Pitch, -Role): how a note Semitone above the tonic is
%   spelled, and what it is. Rules picked it, and Later says that another chord has begun by the time it sounds.
heard_role(Mode, Chord, Semitone, Rules, Later, Pitch, Role) :-
    (   chord_member(Chord, Member, Tone),
        pitch_semitone(Tone, Semitone)
    ->  Pitch = Tone,
        arg(1, Chord, Root),
        member_name(Member, Tone - Root, Role)
    ;   spell_pitch(Mode, Semitone, Pitch),
        (   Later == true
        ->  Role = 'after the chord changes'
        ;   decoration(Rule, Name),
            memberchk(Rule, Rules),
            (   Rule == dissonant_suspension                % only a prepared note is one
            ->  intersection([held_over, repeated_note], Rules, [_|_])
            ;   true
            )
        ->  Role = Name
        ;   Role = 'outside the chord'
        )
    ).

%   A member so many Fifths above the root is named by that interval, if the chord is no stack of thirds.
member_name(Member, Fifths, Name) :-
    degree_of(Fifths, Degree),
    (   interval(augmented(6), Above), Fifths =:= Above
    ->  Name = 'augmented sixth'
    ;   Degree-Member == 2-third
    ->  Name = second
    ;   memberchk(Degree-Called, [2-ninth, 3-third, 4-fourth, 5-fifth, 6-sixth, 7-seventh])
    ->  Name = Called
    ;   Name = Member
    ).
