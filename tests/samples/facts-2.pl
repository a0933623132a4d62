% Analyses by pyharm. Load this file alone, or after prolog/harmony.pl to search it with patterns.
:- if(current_predicate(harmony:load_corpus/1)).
:- prolog_load_context(file, File), harmony:load_corpus(File).
:- else.
:- op(200, xf, [#, ##]).
:- style_check(-discontiguous).
:- dynamic piece/3, piece_property/2, beat/6, segment/6, event/4.
analysis_format(2).

piece('air', key('d', 'major'), '2/4').
piece_property('air', file('air.mid')).
piece_property('air', method('context')).
beat('air', 1, 1, key('d', 'major'), 'I', [onset(0), root(0), quality('major'), bass(0), chord_type('major')]).
beat('air', 1, 2, key('d', 'major'), 'I6', [onset(40320), root(0), quality('major'), bass(4), chord_type('major')]).
beat('air', 2, 1, key('d', 'major'), 'IV', [onset(80640), root(5), quality('major'), bass(5), chord_type('major')]).
beat('air', 2, 2, key('a', 'major'), 'V7', [onset(120960), root(2), quality('major'), bass(2), cadence('PAC'), chord_type('dominant_seventh')]).
beat('air', 3, 1, key('d', 'major'), 'IV', [onset(161280), root(5), quality('major'), bass(5), chord_type('major')]).
beat('air', 3, 2, key('d', 'major'), 'IV', [onset(201600), root(5), quality('major'), bass(5), chord_type('major')]).
segment('air', 1, 1, key('d', 'major'), 'I', [onset(0), duration(20160), root(0), quality('major'), bass(0), chord_type('major')]).
segment('air', 1, 1.5, key('d', 'major'), 'viio6', [onset(20160), duration(20160), root(11), quality('diminished'), bass(2), chord_type('diminished')]).
segment('air', 1, 2, key('d', 'major'), 'I6', [onset(40320), duration(30240), root(0), quality('major'), bass(4), chord_type('major')]).
segment('air', 1, 2.75, key('d', 'major'), 'IV', [onset(70560), duration(23520), root(5), quality('major'), bass(5), chord_type('major')]).
segment('air', 2, 1.333, key('a', 'major'), 'V', [onset(94080), duration(13440), root(2), quality('major'), bass(2), chord_type('major')]).
segment('air', 2, 1.667, key('a', 'major'), 'V7', [onset(107520), duration(33600), root(2), quality('major'), bass(2), chord_type('dominant_seventh')]).
segment('air', 2, 2.5, key('a', 'major'), 'I', [onset(141120), duration(20160), root(7), quality('major'), bass(7), cadence('PAC'), chord_type('major')]).
segment('air', 3, 1, key('d', 'major'), 'IV', [onset(161280), duration(80640), root(5), quality('major'), bass(5), chord_type('major')]).
event('air':1, 50, 0, 20160).
event('air':2, 66, 0, 20160).
event('air':3, 69, 0, 20160).
event('air':4, 52, 20160, 20160).
event('air':5, 67, 20160, 20160).
event('air':6, 73, 20160, 20160).
event('air':7, 54, 40320, 30240).
event('air':8, 69, 40320, 30240).
event('air':9, 74, 40320, 30240).
event('air':10, 55, 70560, 23520).
event('air':11, 71, 70560, 23520).
event('air':12, 74, 70560, 23520).
event('air':13, 52, 94080, 13440).
event('air':14, 68, 94080, 13440).
event('air':15, 71, 94080, 13440).
event('air':16, 52, 107520, 33600).
event('air':17, 68, 107520, 33600).
event('air':18, 74, 107520, 33600).
event('air':19, 45, 141120, 20160).
event('air':20, 61, 141120, 20160).
event('air':21, 69, 141120, 20160).
event('air':22, 43, 161280, 80640).
event('air':23, 62, 161280, 80640).
event('air':24, 71, 161280, 80640).
:- endif.
% checksum pyharm-42908f552fa26a71
