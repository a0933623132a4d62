/*  Texture: sevenths, rhythm and non-chord tones in four voices.

    A non-chord tone is left out wherever it would break a voice_rule/2 on range, spacing or motion.
    Chords and tones count fifths from the local tonic.
*/
:- export(( passing_tone/5, passing_clash/2, pinned_tone/2 )).

%!  optional_seventh(+Mode:atom, +Chord, +Next, -Type:atom) is nondet.
%   Just before it moves on to Next, Chord may become a chord of this Type.
:- hook(optional_seventh/4).
optional_seventh(Mode, chord(Root, major), chord(Goal, _), dominant_seventh) :-
    Goal =:= Root - 1,
    once(leading_tone(Mode, chord(Root, major), _)).

%!  pinned_tone(+Chord, -Tone:integer) is nondet.
%   Tone must sound where Chord is pinned. Only the fifth of a major or minor triad may be left out.
pinned_tone(chord(Root, Type), Tone) :-
    chord_quality(Type, Quality),
    chord_member(chord(Root, Type), _, Tone),
    \+ ( Tone =:= Root + 1, memberchk(Quality, [major, minor]), \+ augmented_sixth(Type, _) ).

%!  pinned_move(+Mode:atom, +Chord, +Bass:atom, +Next, -Tone:integer, -Semitones:list(integer)) is nondet.
%   When a pinned Chord, with the role Bass lowest, goes on to Next, Tone rises by one of these Semitones.
:- hook(pinned_move/6).
pinned_move(_, chord(Root, Type), _, _, Tone, [-2, -1, 0]) :-             % a seventh stays or falls
    \+ chord_quality(Type, Type),
    \+ augmented_sixth(Type, _),
    member(Role, [seventh, ninth]),
    chord_member(chord(Root, Type), Role, Tone).
pinned_move(Mode, Chord, _, Next, Tone, [-1, 0, 1]) :-                    % an applied leading note
    tendency(Mode, Chord, Next, Tone, leading_note),
    Tone =\= 5.
pinned_move(_, chord(Root, major), _, chord(Goal, _), Root, [-6, -2, -1, 0, 6]) :-
    once(( Root =:= -5 ; (Goal - Root) mod 12 =:= 6 )).                   % a Neapolitan's root falls, or leaps to V's
pinned_move(_, chord(Root, Type), _, chord(Goal, _), Tone, Semitones) :-  % an augmented sixth opens out
    Goal =\= Root,
    type_shape(Type, Shape),
    memberchk(10, Shape),
    member(Above-Semitones, [0-[-1], 10-[-1, 1]]),
    Tone is Root + Above.
pinned_move(_, Chord, fifth, chord(Goal, _), Tone, [-2, -1]) :-           % a six-four falls over its bass
    \+ chord_member(Chord, seventh, _),
    chord_member(Chord, fifth, Goal),
    member(Role, [root, third]),
    chord_member(Chord, Role, Tone).

%!  pinned_move_cost(?Cost:number) is det.
%   What a voice pays for going against pinned_move/6: more than for a soft voice_rule/2.
:- hook(pinned_move_cost(one(number))).
pinned_move_cost(30).

%!  melody_height(?Sixth:between(1,6), ?Midi:integer, ?Cost:number) is nondet.
%   In this Sixth of a phrase the top line aims at Midi, and pays Cost for each semitone beyond melody_leeway/1.
:- hook(melody_height(between(1, 6), one(between(0, 127)), one(number))).
melody_height(1, 70, 0.25).
melody_height(2, 72, 0.25).
melody_height(3, 75, 0.3).
melody_height(4, 76, 0.3).
melody_height(5, 73, 0.25).
melody_height(6, 70, 0.25).

%!  melody_leeway(?Semitones:integer) is det.
%   The top line may lie so far from its melody_height/3 at no cost: a tone.
:- hook(melody_leeway(one(nonneg))).
melody_leeway(2).

%!  beat_stress(+Beats:integer, +Beat:integer, -Stress:atom) is det.
%   Beat, in a bar of Beats, is the `downbeat`, `weighted` or `weak`.
:- hook(beat_stress/3).
beat_stress(Beats, Beat, Stress) :-
    (   Beat =:= 1
    ->  Stress = downbeat
    ;   memberchk(Beats-Beat, [3-2, 4-3])
    ->  Stress = weighted
    ;   Stress = weak
    ).

%!  revoiced(+Stress:atom, ?Stage:atom) is nondet.
%   Though the chord goes on, the voices may move on a beat with this Stress. Stage is `cadence` as one
%   arrives, `after_cadence` until they next move or its phrase ends, `last_chord`, `block_chords` in a
%   plain setting, or else `ongoing`. Moving on a weighted beat gives a sarabande its long second beat.
:- hook(revoiced/2).
revoiced(Stress, Stage) :-
    (   Stress == downbeat
    ->  member(Stage, [cadence, after_cadence, last_chord, block_chords, ongoing])
    ;   Stress == weak
    ->  Stage = cadence
    ;   member(Stage, [cadence, ongoing])
    ).

%!  restruck(?Voice:atom, ?Stress:atom) is nondet.
%   Voice strikes a common note again on a beat with this Stress. Elsewhere it holds the note.
:- hook(restruck(open(oneof([bass, tenor, alto, soprano])), open(atom))).
restruck(Voice, downbeat) :- member(Voice, [bass, tenor, alto, soprano]).
restruck(Voice, weighted) :- member(Voice, [tenor, alto, soprano]).

%!  passing_from(?Voice:atom, ?Stress:atom) is nondet.
%   Voice may have a passing note late in a beat with this Stress. Earlier voices choose first.
:- hook(passing_from(open(oneof([bass, tenor, alto, soprano])), open(atom))).
passing_from(Voice, Stress) :-
    member(Voice, [soprano, bass, alto, tenor]),
    member(Stress, [downbeat, weak]).

%!  late_in_beat(?Parts:integer, ?Twelfths:integer) is nondet.
%   In a beat of two or three Parts, a passing note or a quick resolution comes after so many Twelfths of it.
:- hook(late_in_beat(given(between(2, 3)), one(between(1, 11)))).
late_in_beat(2, 6).
late_in_beat(3, 8).

%!  passing_tone(+Mode:atom, +Chords:list, +From:integer, +To:integer, -Tone:integer) is semidet.
%   Tone fills the third between From and To, and contradicts no tone of the two Chords.
%   A tone with a tendency/5 is not left that way.
passing_tone(Mode, Chords, From, To, Tone) :-
    Chords = [Left, Reached],
    \+ tendency(Mode, Left, Reached, From, _),
    findall(Held, ( member(Chord, Chords), chord_member(Chord, _, Held) ), Tones),
    once(( ( member(Tone, Tones) ; mode_tone(Mode, Tone) ; Mode == minor, mode_tone(major, Tone) ),
           member(First-Second, [2-2, 2-(-5), (-5)-2]),
           member(Direction, [1, -1]),
           Tone - From =:= Direction * First,
           To - Tone =:= Direction * Second,
           \+ ( member(Other, Tones), abs(Other - Tone) =:= 7 )
         )).

%!  passing_clash(?Other:atom, +Semitones:integer) is nondet.
%   A passing note may not lie Semitones from another voice that is `held`, or is `moving` with it.
passing_clash(held, Semitones) :- Semitones < 2.
passing_clash(moving, Semitones) :-
    Within is Semitones mod 12,
    \+ memberchk(Within, [3, 4, 8, 9]).

%!  suspended(?Place, ?Chord, ?Held:integer, ?Resolution:integer) is nondet.
%   At this Place (see position_fault/5), an upper voice that steps down from Held to Resolution comes late.
:- hook(suspended/4).
suspended(Place, chord(1, Type), 0, 5) :-
    member(Place, [before('PAC'), before('IAC'), before('DC'), at('HC'), last_but_one(none)]),
    member(Type, [major, dominant_seventh]).

%!  passing_gap(?Semitones:integer) is nondet.
%   A passing note may fill a leap of this size: a third.
:- hook(passing_gap/1).
passing_gap(3).
passing_gap(4).

%!  suspension_fall(?Voice:atom, ?Semitones:integer) is nondet.
%   A suspension in Voice may resolve down by so much: a step, and never in the bass.
:- hook(suspension_fall/2).
suspension_fall(Voice, Semitones) :-
    member(Voice, [tenor, alto, soprano]),
    member(Semitones, [1, 2]).
