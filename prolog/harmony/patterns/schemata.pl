/*  Schemata.

    The galant ones have Gjerdingen's names. Most are free of a key, since they pass through
    keys too briefly for an analysis to change its own.
*/

%!  schema(?Name:atom)// is nondet.
%   The stock pattern Name, which every analysis marks. Add a rule for one of your own, or for another form of one.
:- hook(schema/3).

%   The tune falls 6 5 4 3, in tenths with the bass.
schema(prinner) -->
    any_key(stages([ (triad(4) ; triad(2)) + bass(4) + tune(6),
                     triad(1) + bass(3) + tune(5),
                     (optional(triad(2)), dominants) + tune(4) + (bass(2) ; bass(7)),
                     triad(1) + bass(1) + tune(3) ])).

%   Dominant to tonic in the minor key on 2, and again a step lower.
schema(fonte) -->
    any_key(( in_mode(major), key_of(ii, held(tonicising)), tonicising )).

%   The same on 4, and again a step higher.
schema(monte) -->
    any_key(( (key_of('IV', held(tonicising)) ; key_of(iv, held(tonicising))), key_of('V', tonicising) )).

%   Flat 7, 6, 7, 1 round a tonic that sounds all the while.
schema(quiescenza) -->
    any_key(throughout(stages([ chord('I') + voice(flat(7)), root(4), dominants + voice(natural(7)), root(1) ]), voice(1))).
schema(quiescenza) -->
    any_key(throughout(stages([ triad(1), triad(4), dominants + voice(natural(7)), triad(1) ]), lowest(1))).

%   Dominant and tonic alternate, with 7 1 2 3 in the bass, or else in the tune over 4 3 7 1.
schema(fenaroli) -->
    any_key(( dominants + bass(7), held(triad(1) + bass(1)), dominants + bass(2), triad(1) + bass(3) )).
schema(fenaroli) -->
    any_key(( dominants + bass(4) + voice(7), held(triad(1) + bass(3)), dominants + bass(7), triad(1) + bass(1) )).

%   The galant bass 1 7 6 3, Pachelbel's 1 5 6 3, or the falling scale. In minor, the old ground starts on III.
schema(romanesca) -->
    any_key(( in_mode(major), held(chord('I') + bass(1)), held(chord('V') + (bass(7) ; bass(5))),
              held(chord(vi) + bass(6)), (chord('I6') ; chord(iii) ; chord('III') ; chord('V') + bass(5), bass(4)) )).

%   The tune rises 1 2 3 over 1 7 1.
schema(do_re_mi) -->
    any_key(( triad(1) + bass(1) + tune(1) + metre(downbeat), dominants + bass(7) + tune(2), triad(1) + bass(1) + tune(3) )).

%   The tune opens with 1 7 and answers with 4 3, over 1 2 and 7 1.
schema(meyer) -->
    any_key(( triad(1) + bass(1) + tune(1), dominants + bass(2) + tune(7), dominants + (bass(7) ; bass(5)) + tune(4),
              triad(1) + bass(1) + tune(3) )).

%   The bass falls from the minor tonic to the dominant, by scale or by semitones.
schema(lament) -->
    any_key(( in_mode(minor), some(bass(1)) + chord(i), optional(some(bass(natural(7)))), some(bass(flat(7))),
              optional(some(bass(natural(6)))), some(bass(flat(6))), optional(chord(i64)), chord('V') + bass(5) )).

%   Six roots or more, each a fifth below the last.
schema(falling_fifths) -->
    held(any), at_least(5, times, held(root_moves(down(5)))).

%   Each bass carries a fifth and then a sixth before it rises a step, three times or more.
schema(rising_5_6) -->
    five_six, at_least(2, times, five_six + root_moves(up(4))).

%   Four sixth chords or more, by step in one direction.
schema(fauxbourdon) -->
    figures(6), ( at_least(3, times, figures(6) + bass_moves(down(2))) ; at_least(3, times, figures(6) + bass_moves(up(2))) ).

schema(tonic_pedal)    --> any_key(pedal(1)).
schema(dominant_pedal) --> any_key(pedal(5)).

dominants --> some(( chord('V') ; chord(viio) )).

tonicising --> dominants, triad(1).

five_six --> figures(53), held(root_moves(down(3)) + bass_moves(same)).

%   The bass keeps Degree for two bars, from its own chord to the same again, under at least one that does not hold it.
pedal(Degree) -->
    at_least(2, bars, throughout((triad(Degree), some(any), triad(Degree)), lowest(Degree))) + (\+ bass(Degree)).
