/*  Marking an exercise.

    The key to read it in, and what to tell the student of each fault.
*/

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
    notes_in_key(key(Tonic, Mode), Counts, Fitting),
    sum_list(Counts, All),
    5 * Fitting >= 4 * All,
    (   Sharps-Mode == 0-major
    ->  notes_in_key(Heard, Counts, Rival),
        Fitting >= Rival
    ;   true
    ).

notes_in_key(key(Tonic, Mode), Counts, Sum) :-
    findall(Count,
            ( nth0(Semitone, Counts, Count),
              once(( mode_tone(Mode, Above), (Tonic + Above) * 7 mod 12 =:= Semitone ))
            ),
            Inside),
    sum_list(Inside, Sum).
