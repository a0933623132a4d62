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
test(misspelt_piece, throws(pyharm(no_piece(aria)))) :- search(any, aria, _, _).
:- end_tests(patterns).
