/*  Writing in four voices.

    voice_rule/2 and voice_preference/2 say what a fault costs, and the *_fault relations
    say where it lies. Each reads only a few facts, so it is tabulated once. Composing and
    harmonising choose the voices that cost least; checking marks the rules that are broken.

    A tone counts fifths from the local tonic: degrees 1 to 7 of a major scale are 0, 2, 4, -1, 1, 3
    and 5, and a flat takes off 7. A chord is chord(Root, Type), so ii is chord(2, minor) and V7 is
    chord(1, dominant_seventh). One clause may serve several rules, so drop a rule by retracting its cost.
*/
:- export(( doubled_tone/2 )).

%!  voice_rule(?Rule:atom, ?Cost) is nondet.
%   Breaking Rule is a fault. Cost is a number, or `hard` if anything else is better.
:- hook(voice_rule(name, one(cost))).
voice_rule(out_of_range,            hard).
voice_rule(crossing,                hard).
voice_rule(parallel_fifths,         hard).
voice_rule(parallel_octaves,        hard).
voice_rule(contrary_fifths,         hard).
voice_rule(contrary_octaves,        hard).
voice_rule(final_cadence,           hard).
voice_rule(wide_spacing,            12).
voice_rule(missing_tone,            20).
voice_rule(missing_note,            20).
voice_rule(doubled_leading_note,    12).
voice_rule(doubled_seventh,         12).
voice_rule(unresolved_leading_note, 10).
voice_rule(unresolved_seventh,      12).
voice_rule(unresolved_six_four,     10).
voice_rule(opening_six_four,        10).
voice_rule(augmented_step,          12).
voice_rule(awkward_leap,            10).
voice_rule(hidden_fifths,           4).
voice_rule(hidden_octaves,          5).
voice_rule(overlap,                 4).
% These are only marked. dissonance.pl and student_labels.pl say what breaks them.
voice_rule(misspelt_note,              20).
voice_rule(foreign_note,               20).
voice_rule(unprepared_suspension,      12).
voice_rule(unresolved_suspension,      12).
voice_rule(unprepared_passing_note,    10).
voice_rule(unresolved_passing_note,    10).
voice_rule(unprepared_seventh,         8).
voice_rule(disguised_parallel_fifths,  8).
voice_rule(disguised_parallel_octaves, 12).
voice_rule(unprepared_six_four,        10).
voice_rule(unprepared_fourth,          8).
voice_rule(unresolved_fourth,          10).
voice_rule(weak_six_four,              8).
voice_rule(unresolved_leap,            5).
voice_rule(cross_relation,             5).
voice_rule(wrong_numeral,              20).
voice_rule(wrong_inversion,            10).
voice_rule(wrong_figures,              20).
voice_rule(wrong_chord_symbol,         20).
voice_rule(unreadable_label,           10).

%!  voice_preference(?Rule:atom, ?Cost) is nondet.
%   As voice_rule/2, for a matter of taste. Checking does not mark it, unless it is given a voice_rule/2 too.
:- hook(voice_preference(name, one(cost))).
voice_preference(tonic_on_top,          hard).
voice_preference(inverted_cadence,      40).
voice_preference(cadence_melody,        15).
voice_preference(inverted_opening,      15).
voice_preference(six_four,              9).
voice_preference(diminished_in_root,    2).
voice_preference(missing_fifth,         2.5).
voice_preference(doubled_third,         1.2).
voice_preference(doubled_fifth,         0.5).
voice_preference(edge_of_range,         1).
voice_preference(unison,                1.5).
voice_preference(muddy_bass,            2).
voice_preference(distant_bass,          1).
voice_preference(inner_motion,          0.3).
voice_preference(skip,                  0.6).
voice_preference(leap,                  1.2).
voice_preference(wide_leap,             2).
voice_preference(diminished_leap,       3).
voice_preference(static_melody,         2.2).
voice_preference(unequal_fifths,        2).
voice_preference(dropped_leading_note,  1.5).
voice_preference(false_relation,        3).
voice_preference(missing_figure,        7).     % a spare tone of a figure or a chord symbol is left out
voice_preference(unprepared_figure,     12).    % a dissonant_figure/2 could be held over, and is not

%!  voice_range(?Voice:atom, ?Lowest:integer, ?Highest:integer) is nondet.
%   The MIDI pitches open to Voice.
:- hook(voice_range(oneof([bass, tenor, alto, soprano]), one(between(0, 127)), one(between(0, 127)))).
voice_range(bass,    40, 62).
voice_range(tenor,   48, 69).
voice_range(alto,    55, 74).
voice_range(soprano, 60, 81).

inner_voice(tenor).
inner_voice(alto).

%!  range_fault(?Rule:atom, +Voice:atom, +Midi:integer) is nondet.
%   Voice breaks Rule by singing the pitch Midi.
:- hook(range_fault(rule, voice, whole(0, 127))).
range_fault(out_of_range, Voice, Midi) :-
    voice_range(Voice, Lowest, Highest),
    \+ between(Lowest, Highest, Midi).
range_fault(edge_of_range, Voice, Midi) :-
    voice_range(Voice, Lowest, Highest),
    ( Midi < Lowest + 2 -> true ; Midi > Highest - 4 ).

%!  spacing_fault(?Rule:atom, +Lower:atom, +Upper:atom, +Semitones:integer) is nondet.
%   Upper, the next voice above Lower, breaks Rule by lying Semitones above it.
:- hook(spacing_fault(rule, voice, voice, whole(-25, 25))).
spacing_fault(crossing, _, _, Semitones) :- Semitones < 0.
spacing_fault(unison, _, _, 0).
spacing_fault(wide_spacing, Lower, _, Semitones) :- Lower \== bass, Semitones > 12.
spacing_fault(muddy_bass, bass, _, Semitones) :- between(1, 2, Semitones).
spacing_fault(distant_bass, bass, _, Semitones) :- Semitones > 19.

%!  doubling_fault(?Rule:atom, +Mode:atom, +Chord, +Tones:list(integer)) is nondet.
%   The four voices break Rule by sharing out Chord as Tones, which are sorted:
%   [0, 0, 1, 4] is I with its root doubled.
:- hook(doubling_fault(rule, mode, chord, tones)).
doubling_fault(missing_tone, _, Chord, Tones) :-
    once(( chord_member(Chord, Role, Tone), Role \== fifth, \+ memberchk(Tone, Tones) )).
doubling_fault(missing_fifth, _, Chord, Tones) :-
    chord_member(Chord, fifth, Tone),
    \+ memberchk(Tone, Tones).
doubling_fault(doubled_leading_note, Mode, Chord, Tones) :-
    once(( doubled_tone(Tone, Tones), leading_tone(Mode, Chord, Tone) )).
doubling_fault(Rule, _, Chord, Tones) :-
    member(Role-Rule, [third-doubled_third, fifth-doubled_fifth, seventh-doubled_seventh]),
    \+ ( Role == seventh, Chord = chord(_, Type), augmented_sixth(Type, _) ),
    once(( doubled_tone(Tone, Tones), chord_member(Chord, Role, Tone) )).

%!  voicing_fault(?Rule:atom, +Mode:atom, +Chord, +Roles:list(atom)) is nondet.
%   The four voices break Rule by taking these Roles in Chord, from the bass up, as in [root, fifth, third, root].
%   A note outside the chord has the role `none`. No built-in rule needs this.
:- hook(voicing_fault(rule, mode, chord, roles)).

%!  doubled_tone(?Tone, +Tones:list) is nondet.
%   Tone is in Tones more than once. It serves for roles too.
doubled_tone(Tone, Tones) :-
    append(_, [Tone|Later], Tones),
    selectchk(Tone, Later, Others),
    \+ memberchk(Tone, Others).

%   leading_tone(+Mode, +Chord, -Tone): Chord is a dominant, of the key or applied, and Tone leads to its tonic.
%   The top of an augmented sixth leads likewise.
leading_tone(_, chord(Root, Type), 5) :-
    dominant_function(Root, Type).
leading_tone(Mode, chord(Root, Type), Tone) :-
    \+ borrowed(Mode, chord(Root, Type)),
    applied_chord(Mode, chord(Root, Type), _, chord(Goal, _)),
    Tone is Goal + 5.
leading_tone(_, chord(Root, Type), Tone) :-
    augmented_sixth(Type, _),
    Tone is Root + 10.

%!  position_fault(?Rule:atom, +Place, +Chord, +Bass:atom, +Top:atom) is nondet.
%   Chord breaks Rule with the roles Bass and Top in its outer voices. Place is `anywhere`, `first`,
%   at(Cadence), before(Cadence), last(Cadence) or last_but_one(Cadence), with `none` for no cadence.
:- hook(position_fault(rule, place, chord, role, role)).
position_fault(final_cadence, last(Cadence), chord(0, _), Bass, Top) :-
    ( Bass \== root -> true ; Top \== root, Cadence == 'PAC' ).
position_fault(tonic_on_top, last(none), chord(0, _), root, Top) :- Top \== root.
position_fault(final_cadence, last_but_one(Cadence), chord(1, _), Bass, _) :-
    memberchk(Cadence, [none, 'PAC']),
    Bass \== root.
position_fault(inverted_cadence, Place, _, Bass, _) :-
    memberchk(Place, [at(_), last(_), before('PAC'), before('DC'), before('PC')]),
    Bass \== root.
position_fault(cadence_melody, at('PAC'), _, _, Top) :- Top \== root.
position_fault(cadence_melody, at('IAC'), _, _, root).
position_fault(cadence_melody, before('PAC'), _, _, root).
position_fault(inverted_opening, first, _, Bass, _) :- Bass \== root.
position_fault(opening_six_four, first, chord(_, Type), fifth, _) :- triad_thirds(Type, _, _).
position_fault(six_four, anywhere, Chord, fifth, _) :- \+ chord_member(Chord, seventh, _).
position_fault(diminished_in_root, anywhere, chord(_, diminished), root, _).

%!  rest_fault(?Rule:atom, +Voice:atom) is nondet.
%   Voice breaks Rule by resting on a beat where another sings. Only checking asks this.
:- hook(rest_fault(rule, voice)).
rest_fault(missing_note, _).

%!  melodic_fault(?Rule:atom, +Voice:atom, +Semitones:integer, +Fifths:integer) is nondet.
%   Voice breaks Rule by rising Semitones (falling, if negative) to a note Fifths along the line of fifths.
%   That tells intervals of one size apart: a rising minor third is -3, and an augmented second is 9.
:- hook(melodic_fault(rule, voice, whole(-25, 25), whole(-25, 25))).
melodic_fault(Rule, Voice, Semitones, Fifths) :-
    Size is abs(Semitones),
    Rising is Fifths * sign(Semitones),
    line_fault(Rule, Voice, Size, Rising).

line_fault(augmented_step, _, Size, Fifths) :- Size > 1, Fifths > 5.
line_fault(awkward_leap, _, Size, _) :- Size > 9, Size =\= 12.
line_fault(diminished_leap, _, Size, Fifths) :- Size > 1, Fifths < -5.
line_fault(inner_motion, Voice, Size, _) :- inner_voice(Voice), Size > 0.
line_fault(skip, Voice, Size, _) :- Voice \== bass, Size > 2.
line_fault(leap, Voice, Size, _) :- ( Voice == bass -> Size > 7 ; Size > 4 ).
line_fault(wide_leap, Voice, Size, _) :- Voice \== bass, Size > 5.
line_fault(static_melody, soprano, 0, _).

%!  motion_fault(?Rule:atom, +Voices, +Moves, +Before:between(0,11), +After:between(0,11)) is nondet.
%   The Voices Lower-Upper break Rule in going from Before semitones apart to After, less any octaves.
%   Moves pairs their moves, each of them `held`, up(Size) or down(Size), where Size is `step` or `leap`.
:- hook(motion_fault(rule, voices, moves, whole(0, 11), whole(0, 11))).
motion_fault(parallel_fifths,  _, Moves, 7, 7) :- similar_motion(Moves).
motion_fault(parallel_octaves, _, Moves, 0, 0) :- similar_motion(Moves).
motion_fault(contrary_fifths,  _, Moves, 7, 7) :- contrary_motion(Moves).
motion_fault(contrary_octaves, _, Moves, 0, 0) :- contrary_motion(Moves).
motion_fault(hidden_fifths,  bass-soprano, Moves, Before, 7) :- Before =\= 7, leaps_along(Moves).
motion_fault(hidden_octaves, bass-soprano, Moves, Before, 0) :- Before =\= 0, leaps_along(Moves).
motion_fault(unequal_fifths, bass-_, Moves, 6, 7) :- similar_motion(Moves).

similar_motion(up(_)-up(_)).
similar_motion(down(_)-down(_)).

contrary_motion(up(_)-down(_)).
contrary_motion(down(_)-up(_)).

leaps_along(up(_)-up(leap)).
leaps_along(down(_)-down(leap)).

%!  overlap_fault(?Rule:atom, +Lower:atom, +Upper:atom, +Semitones:positive_integer) is nondet.
%   Lower or Upper, the next voice above it, breaks Rule by going Semitones past the note that the other has just left.
:- hook(overlap_fault(rule, voice, voice, whole(1, 25))).
overlap_fault(overlap, _, _, _).

%!  six_four_fault(?Rule:atom, +Semitones:integer) is nondet.
%   The bass breaks Rule by moving Semitones from the fifth of a triad, as a chord on another root follows.
:- hook(six_four_fault(rule, whole(-25, 25))).
six_four_fault(unresolved_six_four, Semitones) :- abs(Semitones) > 2, abs(Semitones) =\= 12.

six_four_bass(chord(Root, Type), Next, Fifth) :-
    Next \= chord(Root, _),
    triad_thirds(Type, _, _),
    chord_member(chord(Root, Type), fifth, Fifth).

%!  tendency(+Mode:atom, +Chord, +Next, ?Tone:integer, ?Tendency:atom) is nondet.
%   Tone of Chord has somewhere to go when the chord Next follows. Tendency is `leading_note`, `seventh`,
%   or `sharpened` or `flattened` if Next has the tone so altered.
:- hook(tendency/5).
tendency(Mode, Chord, Next, Tone, leading_note) :-
    leading_tone(Mode, Chord, Tone),
    Goal is Tone - 5,
    Chord = chord(_, Type),
    once(( chord_member(Next, Role, Goal), ( Role == root ; Role == third ; augmented_sixth(Type, _) ) )).
tendency(_, Chord, Next, Tone, seventh) :-
    Chord = chord(Root, Type),
    Next \= chord(Root, _),
    \+ augmented_sixth(Type, _),
    member(Role, [seventh, ninth]),
    chord_member(Chord, Role, Tone).
tendency(_, Chord, Next, Tone, Tendency) :-
    member(Tendency-Change, [sharpened-7, flattened-(-7)]),
    chord_member(Chord, _, Tone),
    Altered is Tone + Change,
    chord_member(Next, _, Altered).

%!  tendency_fault(?Rule:atom, +Tendency:atom, +Voice:atom, +Semitones:integer) is nondet.
%   Voice breaks Rule by moving Semitones from a tone with this Tendency.
:- hook(tendency_fault(rule, tendency, voice, whole(-25, 25))).
tendency_fault(Rule, leading_note, Voice, Semitones) :-
    \+ between(0, 1, Semitones),
    (   inner_voice(Voice)
    ->  Rule = dropped_leading_note
    ;   Rule = unresolved_leading_note
    ).
tendency_fault(unresolved_leading_note, leading_note, Voice, Semitones) :-
    inner_voice(Voice),
    \+ between(-4, 1, Semitones).
tendency_fault(unresolved_seventh, seventh, _, Semitones) :- \+ between(-2, 0, Semitones).
tendency_fault(false_relation, sharpened, _, Semitones) :- Semitones =\= 1.
tendency_fault(false_relation, flattened, _, Semitones) :- Semitones =\= -1.

%   voice_move(+Semitones, -Move): a move as motion_fault/5 names it.
voice_move(Semitones, Move) :-
    ( step(Semitones) -> Size = step ; Size = leap ),
    compare(Order, Semitones, 0),
    memberchk(Order-Move, [(<)-down(Size), (=)-held, (>)-up(Size)]).
