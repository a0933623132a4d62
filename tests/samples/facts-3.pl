% Analyses by pyharm. Load this file alone, or after prolog/harmony.pl to search it with patterns.
:- if(current_predicate(harmony:load_corpus/1)).
:- prolog_load_context(file, File), harmony:load_corpus(File).
:- else.
:- op(200, xf, [#, ##]).
:- style_check(-discontiguous).
:- dynamic piece/3, piece_property/2, beat/6, segment/6, marked_schema/4, event/4.
analysis_format(3).

piece('romanesca', key('a', 'minor'), '3/4').
piece_property('romanesca', file('corpora/grounds/romanesca.mid')).
piece_property('romanesca', method('context')).
piece_property('romanesca', schemata(sought)).
beat('romanesca', 1, 1, key('a', 'minor'), 'III', [onset(0), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 1, 2, key('a', 'minor'), 'III', [onset(40320), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 1, 3, key('a', 'minor'), 'III', [onset(80640), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 2, 1, key('a', 'minor'), 'VII', [onset(120960), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 2, 2, key('a', 'minor'), 'VII', [onset(161280), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 2, 3, key('a', 'minor'), 'VII', [onset(201600), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 3, 1, key('a', 'minor'), 'i', [onset(241920), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('romanesca', 3, 2, key('a', 'minor'), 'i', [onset(282240), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('romanesca', 3, 3, key('a', 'minor'), 'i', [onset(322560), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('romanesca', 4, 1, key('a', 'minor'), 'V', [onset(362880), root(7), quality('major'), bass(7), cadence('HC'), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 4, 2, key('a', 'minor'), 'V', [onset(403200), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 4, 3, key('a', 'minor'), 'V', [onset(443520), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(1)]).
beat('romanesca', 5, 1, key('a', 'minor'), 'III', [onset(483840), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 5, 2, key('a', 'minor'), 'III', [onset(524160), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 5, 3, key('a', 'minor'), 'III', [onset(564480), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 6, 1, key('a', 'minor'), 'VII', [onset(604800), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 6, 2, key('a', 'minor'), 'VII', [onset(645120), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 6, 3, key('a', 'minor'), 'VII', [onset(685440), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 7, 1, key('a', 'minor'), 'i', [onset(725760), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(2)]).
beat('romanesca', 7, 2, key('a', 'minor'), 'V', [onset(766080), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 7, 3, key('a', 'minor'), 'V', [onset(806400), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(2)]).
beat('romanesca', 8, 1, key('a', 'minor'), 'i', [onset(846720), root(0), quality('minor'), bass(0), cadence('PAC'), chord_type('minor'), confidence(1.0), phrase(2)]).
beat('romanesca', 8, 2, key('a', 'minor'), 'i', [onset(887040), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(2)]).
beat('romanesca', 8, 3, key('a', 'minor'), 'i', [onset(927360), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(2)]).
segment('romanesca', 1, 1, key('a', 'minor'), 'III', [onset(0), duration(120960), root(3), quality('major'), bass(3), chord_type('major')]).
segment('romanesca', 2, 1, key('a', 'minor'), 'VII', [onset(120960), duration(120960), root(10), quality('major'), bass(10), chord_type('major')]).
segment('romanesca', 3, 1, key('a', 'minor'), 'i', [onset(241920), duration(120960), root(0), quality('minor'), bass(0), chord_type('minor')]).
segment('romanesca', 4, 1, key('a', 'minor'), 'V', [onset(362880), duration(120960), root(7), quality('major'), bass(7), cadence('HC'), chord_type('major')]).
segment('romanesca', 5, 1, key('a', 'minor'), 'III', [onset(483840), duration(120960), root(3), quality('major'), bass(3), chord_type('major')]).
segment('romanesca', 6, 1, key('a', 'minor'), 'VII', [onset(604800), duration(120960), root(10), quality('major'), bass(10), chord_type('major')]).
segment('romanesca', 7, 1, key('a', 'minor'), 'i', [onset(725760), duration(40320), root(0), quality('minor'), bass(0), chord_type('minor')]).
segment('romanesca', 7, 2, key('a', 'minor'), 'V', [onset(766080), duration(80640), root(7), quality('major'), bass(7), chord_type('major')]).
segment('romanesca', 8, 1, key('a', 'minor'), 'i', [onset(846720), duration(120960), root(0), quality('minor'), bass(0), cadence('PAC'), chord_type('minor')]).
marked_schema('romanesca', 'romanesca', 0, 483840).
marked_schema('romanesca', 'romanesca', 483840, 846720).
event('romanesca':1, 48, 0, 120960).
event('romanesca':2, 64, 0, 120960).
event('romanesca':3, 67, 0, 120960).
event('romanesca':4, 79, 0, 60480).
event('romanesca':5, 77, 60480, 20160).
event('romanesca':6, 76, 80640, 40320).
event('romanesca':7, 43, 120960, 120960).
event('romanesca':8, 59, 120960, 80640).
event('romanesca':9, 67, 120960, 120960).
event('romanesca':10, 74, 120960, 60480).
event('romanesca':11, 72, 181440, 20160).
event('romanesca':12, 62, 201600, 40320).
event('romanesca':13, 71, 201600, 40320).
event('romanesca':14, 45, 241920, 120960).
event('romanesca':15, 60, 241920, 120960).
event('romanesca':16, 64, 241920, 120960).
event('romanesca':17, 72, 241920, 60480).
event('romanesca':18, 71, 302400, 20160).
event('romanesca':19, 69, 322560, 40320).
event('romanesca':20, 52, 362880, 120960).
event('romanesca':21, 64, 362880, 120960).
event('romanesca':22, 68, 362880, 120960).
event('romanesca':23, 71, 362880, 120960).
event('romanesca':24, 48, 483840, 120960).
event('romanesca':25, 64, 483840, 120960).
event('romanesca':26, 67, 483840, 120960).
event('romanesca':27, 79, 483840, 60480).
event('romanesca':28, 77, 544320, 20160).
event('romanesca':29, 76, 564480, 40320).
event('romanesca':30, 43, 604800, 120960).
event('romanesca':31, 59, 604800, 80640).
event('romanesca':32, 67, 604800, 120960).
event('romanesca':33, 74, 604800, 60480).
event('romanesca':34, 72, 665280, 20160).
event('romanesca':35, 62, 685440, 40320).
event('romanesca':36, 71, 685440, 40320).
event('romanesca':37, 45, 725760, 40320).
event('romanesca':38, 64, 725760, 120960).
event('romanesca':39, 69, 725760, 80640).
event('romanesca':40, 72, 725760, 40320).
event('romanesca':41, 52, 766080, 80640).
event('romanesca':42, 71, 766080, 80640).
event('romanesca':43, 68, 806400, 40320).
event('romanesca':44, 45, 846720, 120960).
event('romanesca':45, 60, 846720, 120960).
event('romanesca':46, 64, 846720, 120960).
event('romanesca':47, 69, 846720, 120960).
:- endif.
% checksum pyharm-42de5ca34d529181
