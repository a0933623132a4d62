/*  Schemata.

    The galant ones have Gjerdingen's names. Most are free of a key, since they pass through
    keys too briefly for an analysis to change its own. Those that open a theme, and pedals, keep to the local key.
    The [guide](../patterns.md#the-library) lists them.
*/

%!  schema(?Name:atom)// is nondet.
%   The stock pattern Name, which every analysis marks. Add a rule for one of your own, or for another form of one.
%   `:- retractall(schema(meyer, _, _)).` removes one. Within a rule, write schema(prinner) in full: there it is the
%   definition, which matches from every chord that could start one. A rule that starts with `gap`, or is written
%   without `-->`, is tried at every chord and so slows an analysis.
:- hook(schema/3).

%   6 5 4 3 falls in tenths with the bass, or in the tune over IV I V7 I.
schema(prinner) -->
    any_key(stages([ some(triad(4) ; triad(2)) + bass(4) + tune(6),
                     triad(1) + bass(3) + tune(5),
                     (optional(some(triad(2))), dominants) + (bass(2) ; bass(7)) + (tune(4) ; voice(4)),
                     triad(1) + bass(1) + (tune(3) ; voice(3)) ])).
schema(prinner) -->
    any_key(( triad(4) + tune(6), triad(1) + bass(1) + tune(5), chord('V7') + tune(4), triad(1) + bass(1) + tune(3) )).

%   Dominant to tonic in the minor key on 2, and again a step lower, from the same degree in the bass.
schema(fonte) -->
    at_least(4, beats, any_key(( in_mode(major), key_of(ii, held(tonicising(Bass))), tonicising(Bass) ))).

%   The leading note rises in the bass to 4, and then to 5, and takes as long each time.
schema(monte) -->
    any_key(( ( in_mode(major), key_of('IV', held(rising_to_tonic(Beats)))
              ; in_mode(minor), key_of(iv, held(rising_to_tonic(Beats)))
              ),
              key_of('V', rising_to_tonic(Beats)) )).

%   Subdominant and dominant over a tonic in the bass. If it opens with flat 7, other notes may dip below the tonic.
schema(quiescenza) -->
    any_key(( throughout((stages([ triad(1), triad(4), dominants + voice(natural(7)) ]), elaboration), lowest(1)),
              triad(1) + bass([1]) )).
schema(quiescenza) -->
    any_key(throughout(stages([ triad(1) + voice(flat(7)), triad(4) + bass(1), dominants + voice(natural(7)), triad(1) ]),
                       voice(1))).

%   Dominant and tonic alternate, with 7 1 2 3 in the bass under a held 5, or with its halves the other way round.
schema(fenaroli) -->
    any_key(( dominants + bass(7) + voice(5), held(triad(1) + bass(1) + voice(5)),
              optional(triad(2)), dominants + bass(2) + voice(7), triad(1) + bass(3) )).
schema(fenaroli) -->
    any_key(( dominants + tune(7), held(triad(1) + bass(3) + tune(1)), dominants + bass(7), triad(1) + bass(1) )).

%   The bass is the galant 1 7 6 3, Pachelbel's 1 5 6 3, or the scale 1 7 6 5 4.
schema(romanesca) -->
    at_least(4, beats, any_key(( in_mode(major), held(chord('I') + bass(1)), held(chord('V') + (bass(7) ; bass(5))),
                                 held(chord(vi) + bass(6)),
                                 ( (root(1) ; root(3)) + bass(3) ; bass(5), chord('IV') + bass(4) ) ))).

%   From a downbeat, the tune rises 1 2 3 over 1 7 1, and takes more than a bar to do so.
schema(do_re_mi) -->
    at_least(1.5, bars, ( held(triad(1) + metre(downbeat) + bass(1) + tune(1)), dominants + bass(7) + tune(2),
                          triad(1) + bass(1) + tune(3) )).

%   The tune opens with 1 7 and answers with 4 3, over 1 2 and 7 1.
schema(meyer) -->
    held(triad(1) + bass(1) + tune(1)),
    ( dominants + bass(2) + tune(7), dominants + (bass(7) ; bass(5)) + tune(4)
    ; chord('V') + bass([2, 7]) + tune([7, 4])
    ),
    triad(1) + bass(1) + tune(3).

%   The bass falls from the minor tonic to the dominant, by the scale or by semitones.
schema(lament) -->
    any_key(( in_mode(minor), chord(i) + bass(1), optional(some(bass(1))), optional(some(bass(natural(7)))),
              some(bass(flat(7))), optional(some(bass(natural(6)))), some(bass(flat(6))),
              optional(chord(i64)), chord('V') + bass(5) )).

%   Six roots or more, each a fifth below the last.
schema(falling_fifths) -->
    held(any), at_least(5, times, held(root_moves(down(5)))).

%   Each bass carries a fifth and then a sixth before it rises a step, three times or more.
schema(rising_5_6) -->
    figures(53), to_the_sixth, at_least(2, times, (root_moves(up(4)) + figures(53), to_the_sixth)).

%   Four sixth chords or more, by step in one direction.
schema(fauxbourdon) -->
    figures(6),
    ( at_least(3, times, figures(6) + bass_moves(down(2))) ; at_least(3, times, figures(6) + bass_moves(up(2))) ).

schema(tonic_pedal)    --> pedal_on(1).
schema(dominant_pedal) --> pedal_on(5).

%   Chords of the dominant, with no cadential six-four.
dominants --> some(( chord('V') + (\+ chord('V(64)')) ; chord(viio) )).

tonicising(Bass) --> dominants + bass(Bass) + voice(4) + voice(natural(7)), triad(1).

rising_to_tonic(Beats) --> lasting(Beats, beats, dominants) + bass(natural(7)), triad(1) + figures(53).

to_the_sixth --> held(root_moves(down(3)) + bass_moves(same)).

%   The lowest note stays for two bars or more, while the harmony leaves its chord and comes back.
pedal_on(Degree) -->
    at_least(2, bars, ( some(triad(Degree) + over_pedal(Degree)), over_pedal(Degree) + (\+ root(Degree) ; figures(64)),
                        optional(some(over_pedal(Degree))), triad(Degree) + bass(Degree) )).
