/*  Dissonance in an exercise: the chord that the notes spell, the notes outside it, and six-fours.

    Only checking asks these rules. Tones count fifths from the local tonic, and a list of them starts with the bass.
    A move is in semitones, negative for a fall, and is `none` beside a rest or between phrases.
*/
:- export(( spelled_chord/2 )).

%!  spelled_chord(+Tones:list(integer), -Chord) is semidet.
%   Tones, as they are spelled, are all of Chord. A seventh or ninth chord may lack its perfect fifth.
spelled_chord(Tones, chord(Root, Type)) :-
    sort(Tones, Set),
    once(( member(Spare, [[], [1]]),
           member(Root, Tones),
           findall(Above, ( member(Tone, Set), Above is Tone - Root ), Sounding),
           ord_union(Sounding, Spare, Whole),
           type_shape(Type, Shape),
           sort(Shape, Whole),
           ( Spare == [] -> true ; \+ chord_quality(Type, Type) )
         )).

%!  beat_strength(+Beats:integer, +Beat:integer, -Strength:integer) is multi.
%   Beat, in a bar of so many Beats, has this Strength: 3 on the downbeat, 2 halfway through four beats or more, and
%   otherwise 1. A six-four is judged by it, and so is a chord that only passes. The first clause that fits counts.
:- hook(beat_strength/3).
beat_strength(_, 1, 3).
beat_strength(Beats, Beat, 2) :- Beats >= 4, 2 * (Beat - 1) =:= Beats.
beat_strength(_, _, 1).

%!  exercise_chord(+Mode:atom, +Timing:atom, +Heard, +Before, +Voices:list, -Chord) is det.
%   Chord is the one to judge some notes by, where the analyser has Heard and the last notes had Before. Timing is
%   `beat`, `between`, or `stepping`: two voices stay, all that is new to Before comes and goes by step, and the bass
%   stays within the bar or is one of those new notes on a weak beat.
%   Each voice is Tone-Goal, where Goal is the tone that it steps to within the beat, or its own.
:- hook(exercise_chord/6).
exercise_chord(Mode, Timing, Heard, Before, Voices, Chord) :-
    pairs_keys(Voices, Tones),
    (   Timing == between,
        within_chord(Tones, Before)
    ->  Chord = Before
    ;   Timing == stepping,
        \+ ( spelled_chord(Tones, chord(_, Type)), \+ incidental_type(Type) )
    ->  Chord = Before
    ;   spelled_chord(Tones, Spelled),
        stands_as_spelled(Timing, Spelled, Heard, Voices)
    ->  Chord = Spelled
    ;   Heard = chord(Absent, _),
        \+ memberchk(Absent, Tones),
        sort(Tones, [_, _]),
        mode_harmony(Mode, Triad),
        chord_tones(Triad, [Root, Third, _]),
        subset([Root, Third], Tones)
    ->  Chord = Triad
    ;   Chord = Heard
    ).

within_chord(Tones, Chord) :-
    chord_tones(Chord, Members),
    subset(Tones, Members).

%   Notes that step on into the chord that was heard only happen to spell another.
stands_as_spelled(Timing, chord(Root, Type), Heard, Voices) :-
    (   Heard == chord(Root, Type)
    ->  true
    ;   Timing == between
    ->  \+ incidental_type(Type)
    ;   pairs_keys(Voices, Tones),
        within_chord(Tones, Heard)
    ->  true
    ;   member(Tone-Goal, Voices),
        \+ within_chord([Tone], Heard),
        \+ within_chord([Goal], Heard)
    ->  true
    ).

%   Passing notes and neighbours often make these over another chord.
incidental_type(Type) :-
    once(( ninth_type(Type, _, _) ; memberchk(Type, [minor_seventh, major_seventh, half_diminished_seventh]) )).

%!  spelling_fault(?Rule:atom, +Mode:atom, +Chord, +Tones:list(integer), +Move, ?Meant:integer) is nondet.
%   A note breaks Rule by standing for Meant. Move is Tone-Next, its own tone and the next in its voice. Chord is
%   the one that the analyser hears in Tones. A German sixth may spell its fifth as the raised second degree that rises
%   to the major third: that is a `doubly_augmented_fourth`, which is not marked unless it is given a voice_rule/2.
:- hook(spelling_fault/6).
spelling_fault(doubly_augmented_fourth, _, _, Tones, Move, -3) :-
    rising_german_fifth(Tones, Move).
spelling_fault(misspelt_note, Mode, Chord, Tones, Tone-Next, Meant) :-
    \+ rising_german_fifth(Tones, Tone-Next),
    \+ key_tone(Mode, Tone),
    member(Turn, [12, -12]),
    Meant is Tone + Turn,
    (   spelled_chord(Tones, _)
    ->  once(( key_tone(Mode, Meant) ; within_chord([Meant], Chord) ; tops_augmented_sixth(Meant, Tone, Tones) )),
        Next =:= Tone + 7 * sign(Turn)
    ;   once(( within_chord([Meant], Chord) ; key_tone(Mode, Meant), abs(Next - Tone) =\= 5 ))
    ).
spelling_fault(misspelt_note, Mode, Chord, Tones, Tone-_, Meant) :-
    key_tone(Mode, Tone),
    \+ spelled_chord(Tones, _),
    member(Turn, [12, -12]),
    Meant is Tone + Turn,
    subtract(Tones, [Tone], Others),
    within_chord([Meant|Others], Chord).

%   With the raised fourth degree in place of Tone, the Tones make an augmented sixth, in any inversion.
tops_augmented_sixth(6, Tone, Tones) :-
    subtract(Tones, [Tone], Others),
    spelled_chord([6|Others], chord(-4, Type)),
    augmented_sixth(Type, _).

rising_german_fifth(Tones, 9-4) :-
    sort(Tones, [-4, 0, 6, 9]).

%   Minor has both forms of its sixth and seventh.
key_tone(Mode, Tone) :-
    once(( mode_harmony(Mode, Chord), chord_member(Chord, _, Tone) ; Mode-Tone == minor-3 )).

%!  clash(+Lower:atom, +Fifths:integer) is semidet.
%   A note that lies Fifths along from that of the voice Lower, and above it, is dissonant: a second, a seventh, an
%   augmented octave, or a fourth over the bass.
:- hook(clash/2).
clash(Lower, Fifths) :-
    degree_of(Fifths, Number),
    once(( memberchk(Number, [2, 7]) ; Number =:= 4, Lower == bass ; abs(Fifths) =:= 7 )).

%!  non_chord_tone(?Kind:atom, +Note) is nondet.
%   Note may clash with another, as a decoration of this Kind. It is note(Voice, Tone, Timing, In, Out), with the
%   moves that reach and leave it. Timing is `weak` after the chord's start, `held` over into it, `accented` if it comes
%   with the chord and moves on first, `long` if it lasts as long, or `pedal` for a held bass under a whole chord.
:- hook(non_chord_tone/2).
non_chord_tone(passing_note, note(_, _, Timing, In, Out)) :-
    memberchk(Timing, [weak, accented]),
    by_step(In), by_step(Out), In * Out > 0.
non_chord_tone(neighbour_note, note(_, _, Timing, In, Out)) :-
    by_step(In), by_step(Out), In * Out < 0,
    ( Timing == weak -> true ; Timing == accented, In < 0 ).
non_chord_tone(suspension, note(_, _, held, _, Out)) :- by_step(Out), Out < 0.
non_chord_tone(retardation, note(_, 5, held, _, 1)).
non_chord_tone(anticipation, note(_, _, weak, In, 0)) :- In \== 0.
non_chord_tone(escape_note, note(soprano, _, weak, In, Out)) :- memberchk(In, [1, 2]), memberchk(Out, [-3, -4]).
non_chord_tone(pedal, note(_, _, pedal, _, _)).

by_step(Move) :- integer(Move), Size is abs(Move), between(1, 2, Size).
by_leap(Move) :- integer(Move), abs(Move) > 2, abs(Move) =\= 12.
stays(Move) :- integer(Move), Move mod 12 =:= 0.

%!  dissonance_fault(?Rule:atom, +Note) is nondet.
%   Note, as in non_chord_tone/2, breaks Rule. It clashes with another note, and neither is a decoration.
:- hook(dissonance_fault/2).
dissonance_fault(Rule, note(_, _, Timing, In, Out)) :-
    (   Timing == held
    ->  Rule = unresolved_suspension
    ;   Timing \== weak,
        memberchk(Out, [-1, -2])
    ->  Rule = unprepared_suspension
    ;   by_step(In),
        Timing \== long
    ->  Rule = unresolved_passing_note
    ;   by_step(Out),
        Timing \== long
    ->  Rule = unprepared_passing_note
    ;   Rule = foreign_note
    ).

%!  seventh_fault(?Rule:atom, +Chord, +In) is nondet.
%   A voice breaks Rule by reaching the seventh of Chord, as the chord arrives, with the move In.
:- hook(seventh_fault/3).
seventh_fault(unprepared_seventh, chord(_, Type), In) :-
    seventh_type(Type, _, _),
    \+ memberchk(Type, [dominant_seventh, diminished_seventh]),
    by_leap(In).

%!  second_inversion_fault(?Rule:atom, +Before:atom, +Bass, +Fourth, +Next:atom) is nondet.
%   A six-four breaks Rule. The chord Before it is the `same`, or is in `root_position` or an `inversion`. Bass and
%   Fourth are those voices' moves, as In-Out. The Next chord's beat is `stronger` or `no_stronger`.
:- hook(second_inversion_fault/5).
second_inversion_fault(unprepared_six_four, Before, In-Out, _, _) :-
    Before \== same,
    by_leap(In),
    \+ ( Before == root_position, stays(Out) ).
second_inversion_fault(unprepared_fourth, Before, _, In-_, _) :-
    Before \== same,
    by_leap(In).
second_inversion_fault(unresolved_fourth, _, _-Bass, _-Out, _) :-
    stays(Bass),
    integer(Out),
    \+ between(-2, 0, Out).
second_inversion_fault(weak_six_four, Before, In-Out, _-Fourth, stronger) :-
    Before \== same,
    \+ stays(In),
    stays(Out),
    by_step(Fourth).

%!  disguised_fault(?Rule:atom, +Bare:atom) is nondet.
%   Two voices break Rule if, without their decorations, they would break the motion_fault/5 Bare.
:- hook(disguised_fault/2).
disguised_fault(disguised_parallel_fifths,  parallel_fifths).
disguised_fault(disguised_parallel_octaves, parallel_octaves).

%!  leap_fault(?Rule:atom, +Semitones:integer, +Fifths:integer, +Next) is nondet.
%   A voice breaks Rule by a leap, given as for melodic_fault/4, after which it makes the move Next.
%   A sequence of fifths may fall a diminished fifth and rise a fourth.
:- hook(leap_fault/4).
leap_fault(unresolved_leap, Semitones, Fifths, Next) :-
    integer(Next),
    (   Fifths * sign(Semitones) < -5
    ->  \+ ( by_step(Next), Next * Semitones < 0 ),
        Semitones/Next \== -6/5
    ;   abs(Semitones) > 7,
        by_leap(Next),
        Next * Semitones > 0
    ).

%!  relation_fault(?Rule:atom, +Before:list(integer), +After:list(integer), ?From:integer, ?To:integer) is nondet.
%   The voice numbered From in one chord and the voice To in the next break Rule. The bass is 0.
%   The Neapolitan may go straight to the dominant.
:- hook(relation_fault/5).
relation_fault(cross_relation, Before, After, From, To) :-
    nth0(From, Before, Tone),
    nth0(To, After, Altered),
    abs(Altered - Tone) =:= 7,
    Tone/Altered \== -5/2,
    \+ memberchk(Altered, Before),
    \+ ( nth0(Voice, Before, Tone), nth0(Voice, After, Altered) ).
