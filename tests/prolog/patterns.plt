/*  Patterns, over a piece of a beat a bar. */
:- encoding(utf8).
:- use_module('../../prolog/harmony').

:- assertz(piece(air, key(d, minor), '1/4')).
:- assertz(piece_property(air, composer('Élisabeth Jacquet de La Guerre'))).
:- forall(nth1(Bar, [ d-i, d-i, d-bII6, d-'V(64)', d-'V7', d-'VI'-'DC', d-'V7/iv', d-'{1 2}',
                      a-'V65', a-i, d-'N6', d-'V', d-'I'-'PAC' ], Row),
          (   (   Row = Tonic-Numeral-Cadence
              ->  Properties = [cadence(Cadence)]
              ;   Row = Tonic-Numeral, Properties = []
              ),
              assertz(beat(air, Bar, 1, key(Tonic, minor), Numeral, Properties))
          )).

:- begin_tests(patterns).
test(bars, [ forall(member(Pattern-Expected,
                           [ chord(i)-[1, 10],
                             chord('I')-[13],
                             chord('V')-[4, 5, 9, 12],
                             chord('V7')-[5, 9],
                             chord('V6')-[9],
                             chord('V/iv')-[7],
                             numeral('V')-[12],
                             numeral('V(64)')-[4],
                             numeral('Cad64')-[4],
                             numeral('N6')-[3, 11],
                             numeral('{1 2}')-[8],
                             cadence('DC')-[6],
                             cadence('PAC', i)-[13],
                             cadence('DC', 'VI')-[],
                             (composer('JACQUET elisabeth'), chord(i))-[1, 10],
                             modulation(v)-[9],
                             modulation(_)-[9, 11],
                             (in_key('A minor'), any)-[9, 10],
                             (chord('N'), gap, chord('V'))-[3, 11],
                             stages([chord('N'), numeral('V7')])-[3],
                             (chord('V'), \+ chord('V'), \+ cadence(_))-[9] ])),
             true(Bars == Expected) ]) :-
    findall(Bar, search(Pattern, air, Bar, _), Bars).
test(place_within, all(Start-End == [11-13])) :-
    search((chord('N'), any, at(End, _), cadence('PAC')), _, Start, _).
test(counts, Counts == ['V'-2]) :- tally(Next, (chord('N'), chord(Next)), Counts).
test(regions, Counts == [i-1, v-1]) :- tally(To, modulation(To), Counts).
test(composers, Counts == ['Élisabeth Jacquet de La Guerre'-2]) :- tally(Who, (composer(Who), cadence(_)), Counts).
test(misspelt_composer, throws(pyharm(no_such(composer, jaquet, _)))) :- search(composer(jaquet), _, _, _).
test(misspelt_numeral, throws(pyharm(not_a_numeral('V8')))) :- search(chord('V8'), _, _, _).
test(no_pattern, [forall(member(Part, ['V', [chord(i)], cadense(_), _])), throws(pyharm(not_a_pattern(_)))]) :-
    search((any, Part), _, _, _).
test(misspelt_cadence, throws(pyharm(no_such(cadence, deceptive, _)))) :- search(cadence(deceptive), _, _, _).
test(misspelt_key, throws(pyharm(not_a_key(_, _)))) :- search(in_key('A mnior'), _, _, _).
test(misspelt_template, throws(pyharm(nothing_to_tally))) :- tally(_Nxet, chord(_Next), _).
test(choices_are_quoted, Line == 'There is no cadence pac. Choose from \'PAC\', phrygian_half.') :-
    pyharm_messages:message_line(pyharm(no_such(cadence, pac, ['PAC', phrygian_half])), Line).
test(misspelt_piece, throws(pyharm(no_piece(aria)))) :- search(any, aria, _, _).
:- end_tests(patterns).

%   Bass, inner note and tune, in minims. The tune's F is held into bar 3, and falls after a crotchet.
chorale :-
    retractall(piece(_, _, _)),
    assertz(piece(hymn, key(c, major), '4/4')),
    forall(nth0(N, [ 'I'-[48, 55, 64], 'V65/ii'-[49, 57, 67], ii-[50, 57, 65], 'V65'-[47, 55], 'I'-[48, 55],
                     'IV'-[53, 60, 69], viio6-[50, 59, 65], iii-[52, 59, 67], 'V(64)'-[43, 60, 64], 'V'-[43, 59, 62] ],
                Numeral-Pitches),
           ( Bar is N // 2 + 1, Beat is N mod 2 * 2 + 1, Onset is N * 80640,
             assertz(segment(hymn, Bar, Beat, key(c, major), Numeral, [onset(Onset), duration(80640)])),
             forall(member(Pitch, Pitches), ( Number is 100 * N + Pitch, assertz(event(hymn:Number, Pitch, Onset, 80640)) ))
           )),
    assertz(event(hymn:1, 65, 241920, 120960)),
    assertz(event(hymn:2, 64, 362880, 40320)).

:- begin_tests(language, [setup(chorale)]).
test(places, [ forall(member(Pattern-Expected,
                             [ bass(1)-[1:1, 3:1],
                               bass(sharp(1))-[1:3],
                               lowest(5)-[5:1, 5:3],
                               tune(4)-[2:1, 2:3, 3:1, 4:1],
                               tune([4, 3])-[3:1],
                               tune([3, 4])-[],
                               voice(7)-[2:3, 4:1, 4:3, 5:3],
                               (chord('V') + tune(2))-[5:3],
                               triad(2)-[2:1],
                               root(6)-[1:3],
                               figures(65)-[1:3, 2:3],
                               figures(64)-[5:1],
                               suspension(4, 3)-[3:1],
                               suspension(7, 6)-[],
                               (metre(strong) + figures(53))-[3:3, 4:3, 5:3],
                               root_moves(same)-[5:3],
                               bass_moves(down(3))-[2:3, 4:1],
                               at_least(6, times, root_moves(down(5)))-[2:1],
                               (chord(iii), held(chord('V')), \+ any)-[4:3],
                               (chord(iii), harmony('V'), \+ any)-[4:3],
                               lasting(1, bars, held(any))-[5:1],
                               at_most(3, beats, held(chord('V')))-[2:3, 5:3],
                               key_of(ii, (chord('V7'), chord(i)))-[1:3],
                               any_key((bass(7) + chord('V7'), triad(1) + tune(3)))-[1:3, 2:3],
                               any_key((in_mode(minor), chord('V'), chord(i)))-[1:3],
                               throughout((any, any, any), voice(5))-[4:3],
                               throughout((any, any), voice(6))-[1:3],
                               bass([7])-[2:3],
                               bass([7, 5])-[],
                               stages([chord(ii), chord('I')])-[],
                               sequence((figures(65), any), down(2))-[1:3],
                               sequence((bass(sharp(1)) + tune(5), bass(2) + tune(4)), up(2))-[],
                               sequence((root(6) + tune(5), bass(2) + tune(4)), down(2))-[1:3],
                               sequence((root(6), bass(2) + voice(6) + voice(2) + lowest(2), bass(7)), down(2))-[],
                               fonte-[1:3],
                               (any, schema(fonte), chord('IV'))-[1:1] ])),
               true(Places == Expected) ]) :-
    findall(Bar:Beat, search(Pattern, hymn, Bar, Beat), Places).
test(open_degrees, all(B-T == [5-3, 5-2])) :- search((at(5, _), bass(B) + tune(T)), _, _, _).
test(open_motion, Counts == [up(4)-6, same-1, down(3)-1, up(3)-1]) :- tally(Motion, root_moves(Motion), Counts).
test(notes, all(Find == [find(241920, 403200, [347-bass(7), 1-tune(4), 448-bass(1), 2-tune(3)])])) :-
    search((bass(7) + tune(4), bass(1) + tune(3)), _, _, _, Find).
test(notes_of_chords, all(Notes == [[250-chord(ii), 257-chord(ii), 265-chord(ii)]])) :-
    search(chord(ii), _, _, _, find(_, _, Notes)).
test(wrong, [ forall(member(Pattern-Fault,
                            [ bass(9)-not_a_degree(9), tune(b7)-not_a_degree(b7), triad(flat(2))-not_a_plain_degree(_),
                              figures(63)-no_such(_, 63, _), suspension(5, 4)-not_a_suspension(5, 4),
                              bass_moves(2)-not_a_motion(2), some(bas(1))-not_a_pattern(bas(1)),
                              stages(bass(1))-not_stages(_), key_of(viio, any)-not_a_tonic(viio),
                              (in_mode(major) + any)-takes_no_chord(_, _), in_mode(mjor)-no_such(mode, mjor, _),
                              priner-no_such(schema, priner, _), schema(fonta)-no_such(schema, fonta, _) ])),
              throws(pyharm(Fault)) ]) :-
    search(Pattern, _, _, _).
:- end_tests(language).

:- begin_tests(sarabandes, [setup(load_corpus(sarabandes))]).
test(subtype_in_words, Text == "Cadence HC (phrygian_half) in D minor, bar 8, beat 2\n  Chords: (D minor) iv6 V(64) V\n") :-
    once(search(cadence(phrygian_half), Piece, Bar, _)),
    with_output_to(string(Text), print_finds(Piece, Bar)).
:- end_tests(sarabandes).
