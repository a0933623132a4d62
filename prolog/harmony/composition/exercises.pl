/*  Marking an exercise.

    The key to read it in, the faults to let pass, and what to tell the student of the rest.
*/
:- export(( excused/2 )).

%!  rule_sentence(?Rule:atom, ?Sentence:atom) is nondet.
%   Sentence tells a student what is wrong. A later one replaces an earlier, and with none the name is spelled out.
:- hook(rule_sentence(name, text)).
rule_sentence(out_of_range,            'The note is outside the range of this voice.').
rule_sentence(crossing,                'The voices cross: the lower one is above the upper.').
rule_sentence(parallel_fifths,         'The voices move in parallel fifths.').
rule_sentence(parallel_octaves,        'The voices move in parallel octaves or unisons.').
rule_sentence(contrary_fifths,         'The voices go from one fifth to another by contrary motion.').
rule_sentence(contrary_octaves,        'The voices go from one octave to another by contrary motion.').
rule_sentence(final_cadence,           'The closing dominant and tonic should be in root position.').
rule_sentence(wide_spacing,            'Neighbouring upper voices are more than an octave apart.').
rule_sentence(missing_tone,            'The chord lacks one of its notes. Only the fifth may be left out.').
rule_sentence(missing_note,            'This voice has no note while others sing.').
rule_sentence(doubled_leading_note,    'The leading note is doubled.').
rule_sentence(doubled_seventh,         'The seventh of the chord is doubled.').
rule_sentence(unresolved_leading_note, 'The leading note should rise by a semitone.').
rule_sentence(unresolved_seventh,      'The seventh of the chord should fall by step.').
rule_sentence(unresolved_six_four,     'The bass of a six-four chord should stay or move by step.').
rule_sentence(opening_six_four,        'The first chord should not be a six-four.').
rule_sentence(augmented_step,          'The voice moves by an augmented interval.').
rule_sentence(awkward_leap,            'The voice leaps a seventh, or more than an octave.').
rule_sentence(hidden_fifths,           'The outer voices reach a fifth in similar motion, with a leap on top.').
rule_sentence(hidden_octaves,          'The outer voices reach an octave in similar motion, with a leap on top.').
rule_sentence(overlap,                 'One voice goes past the note that its neighbour has just left.').
rule_sentence(dropped_leading_note,    'The leading note should rise by a semitone, even in an inner voice.').
rule_sentence(tonic_on_top,            'The last chord should have the tonic on top.').
rule_sentence(misspelt_note,              'The note is misspelt: it sounds right, but has the wrong letter.').
rule_sentence(foreign_note,               'The note clashes with the chord, and is no passing note or suspension.').
rule_sentence(unprepared_suspension,      'A dissonance on the beat should be held over from the chord before.').
rule_sentence(unresolved_suspension,      'A suspension should fall by step.').
rule_sentence(unprepared_passing_note,    'A note outside the chord should be reached by step.').
rule_sentence(unresolved_passing_note,    'A note outside the chord should be left by step.').
rule_sentence(unprepared_seventh,         'This seventh should be held over, or reached by step.').
rule_sentence(disguised_parallel_fifths,  'Only a passing note or suspension parts these fifths.').
rule_sentence(disguised_parallel_octaves, 'Only a passing note or suspension parts these octaves.').
rule_sentence(unprepared_six_four,        'The bass may leap to a six-four only within the chord, or from root position at a cadence.').
rule_sentence(unprepared_fourth,          'The fourth of a six-four should be held over, or reached by step.').
rule_sentence(unresolved_fourth,          'Over a held bass, the fourth of a six-four should fall by step.').
rule_sentence(weak_six_four,              'A cadential six-four should be on a stronger beat than its resolution.').
rule_sentence(unresolved_leap,            'After a diminished or a wide leap, the voice should turn back.').
rule_sentence(cross_relation,             'A false relation: a note and its altered form follow in different voices.').
rule_sentence(wrong_numeral,              'The numeral does not name these notes.').
rule_sentence(wrong_inversion,            'The numeral names the chord, but not its bass.').
rule_sentence(wrong_figures,              'The figures and the notes disagree.').
rule_sentence(wrong_chord_symbol,         'The chord symbol does not name these notes.').
rule_sentence(unreadable_label,           'This cannot be read as a numeral.').

%!  excused(+Rule:atom, +Facts:list) is semidet.
%   Checking lets a breach of Rule pass where all of some excuse/2 is among the Facts.
excused(Rule, Facts) :-
    once(( excuse(Rule, Needed), subset(Needed, Facts) )).

%!  excuse(?Rule:atom, ?Facts:list) is nondet.
%   The textbooks allow Rule to be broken where these Facts hold. To mark consecutives across fermatas too, write
%   `:- retractall(excuse(_, [new_phrase])).` These are the facts. Of any fault: `new_phrase` after a fermata,
%   `same_chord`, `between_beats`, and arrives(Kind) or leaves(Kind) for a non_chord_tone/2 in its voices. Of a chord:
%   `continued` from the last, `completed` within its beat, `whole_as_spelled` if its notes make another chord, and
%   beside(Kind) for a non_chord_tone/2 in any voice. Of the note that a voice leaves: voice(Voice),
%   tone(Tone), its chord's type(Type) and bass, as over(Role); `passing_chord` or `left_between_beats` if that chord or
%   the note came off the beat; and `taken_over` if another voice now has it. Of the move: fifths(Fifths); and in
%   semitones, move(Move), bass(Move), how the note was reached(Move), and then(Move) to each note within a beat.
%   Of two voices: `outer_voices_close` if they are the bass and the soprano, which reaches its last note.
:- hook(excuse/2).
excuse(Rule, [new_phrase]) :-
    member(Rule, [ parallel_fifths, parallel_octaves, contrary_fifths, contrary_octaves, hidden_fifths, hidden_octaves,
                   overlap, augmented_step, awkward_leap, unresolved_leap, cross_relation, unprepared_seventh,
                   unresolved_leading_note, dropped_leading_note ]).
excuse(contrary_octaves, [outer_voices_close]).
excuse(Rule, [same_chord]) :-
    member(Rule, [hidden_fifths, hidden_octaves, unresolved_leading_note, dropped_leading_note, false_relation]).
excuse(Rule, [arrives(anticipation)]) :-
    member(Rule, [parallel_fifths, disguised_parallel_fifths]).
excuse(missing_tone, Facts) :-
    member(Facts, [[completed], [whole_as_spelled], [beside(passing_note)], [beside(neighbour_note)]]).
excuse(Rule, [continued, between_beats]) :-
    member(Rule, [crossing, wide_spacing]).
excuse(unresolved_six_four, [leaves(_)]).
excuse(unresolved_six_four, [passing_chord]).
excuse(unprepared_passing_note, [leaves(suspension)]).
% The scale may come down through the leading note, and a chromatic line may lower it.
excuse(Rule, Facts) :-
    member(Rule, [unresolved_leading_note, dropped_leading_note]),
    member(Facts, [[reached(-1), move(-2)], [move(-1), fifths(-7)], [leaves(_)]]).
% A seventh may be ornamented, pass to another voice, or rise in tenths with the bass as in I V43 I6.
excuse(unresolved_seventh, Facts) :-
    member(Facts, [ [same_chord, then(-1)], [same_chord, then(-2)], [same_chord, taken_over], [move(1), fifths(7)],
                    [leaves(neighbour_note)], [type(dominant_seventh), over(fifth), move(2), bass(1)],
                    [type(dominant_seventh), over(fifth), move(2), bass(2)] ]).
% Unless it is a dominant's, a short seventh may be a passing note or a neighbour.
excuse(unresolved_seventh, [type(Type), move(Up)|Short]) :-
    member(Type, [minor_seventh, major_seventh, half_diminished_seventh]),
    member(Up, [1, 2]),
    member(Short, [[left_between_beats], [between_beats, reached(1)], [between_beats, reached(2)]]).

%!  exercise_key(+Signature, +Heard, +Ends:list, +Counts:list(integer), -Key) is semidet.
%   Key, which the file states, is preferred to the key that was Heard. Signature is Sharps-Mode, with `null` for no
%   mode. The tonic triad must be among Ends, the opening and closing chords as Semitone-Quality, and four notes in five
%   must be in the scale; Counts has the number on each semitone above C. Programs write C major by default, so that
%   must also hold as many of the notes as Heard does.
:- hook(exercise_key/5).
exercise_key(Sharps-Stated, Heard, Ends, Counts, key(Tonic, Mode)) :-
    (   Stated == null
    ->  Sharps =\= 0,
        \+ key_signature(Heard, Sharps)
    ;   Mode = Stated
    ),
    once(( key_signature(key(Tonic, Mode), Sharps),
           pitch_semitone(Tonic, Semitone),
           member(Semitone-Quality, Ends),
           tonic_mode(Quality, Mode)
         )),
    mostly_in_key(key(Tonic, Mode), Counts, Fitting),
    (   Sharps-Mode == 0-major
    ->  notes_in_key(Heard, Counts, Rival),
        Fitting >= Rival
    ;   true
    ).

%   mostly_in_key(+Key, +Counts, -Fitting): so many notes are in the scale of Key, and they are four in five or more.
mostly_in_key(Key, Counts, Fitting) :-
    notes_in_key(Key, Counts, Fitting),
    sum_list(Counts, All),
    5 * Fitting >= 4 * All.

notes_in_key(key(Tonic, Mode), Counts, Sum) :-
    findall(Count,
            ( nth0(Semitone, Counts, Count),
              once(( mode_tone(Mode, Above), (Tonic + Above) * 7 mod 12 =:= Semitone ))
            ),
            Inside),
    sum_list(Inside, Sum).
