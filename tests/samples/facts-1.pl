% Analyses by pyharm. Load this file alone, or after prolog/harmony.pl to search it with patterns.
:- if(current_predicate(harmony:load_corpus/1)).
:- prolog_load_context(file, File), harmony:load_corpus(File).
:- else.
:- op(200, xf, [#, ##]).
:- style_check(-discontiguous).
:- dynamic piece/3, piece_property/2, beat/6, event/4.
analysis_format(1).

piece('folia', key('d', 'minor'), '3/4').
piece_property('folia', file('corpora/grounds/folia.mid')).
piece_property('folia', title('La Folia')).
piece_property('folia', composer('Anonymous')).
piece_property('folia', method('context')).
piece_property('folia', theory('sus4.pl', 'cdfc5aa08242ffb6b4d18f167c3c9f16364a1108b0be2ea37c6ce85d68c9da28')).
beat('folia', 1, 1, key('d', 'minor'), 'i', [onset(0), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('folia', 1, 2, key('d', 'minor'), 'i', [onset(40320), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('folia', 1, 3, key('d', 'minor'), 'i', [onset(80640), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('folia', 2, 1, key('d', 'minor'), 'V', [onset(120960), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(1)]).
beat('folia', 2, 2, key('d', 'minor'), 'V', [onset(161280), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(1)]).
beat('folia', 2, 3, key('d', 'minor'), 'V', [onset(201600), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(1)]).
beat('folia', 3, 1, key('d', 'minor'), 'i', [onset(241920), root(0), quality('minor'), bass(0), cadence('PAC'), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('folia', 3, 2, key('d', 'minor'), 'i', [onset(282240), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('folia', 3, 3, key('d', 'minor'), 'i', [onset(322560), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(1)]).
beat('folia', 4, 1, key('f', 'major'), 'V', [onset(362880), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(2)]).
beat('folia', 4, 2, key('f', 'major'), 'V', [onset(403200), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(2)]).
beat('folia', 4, 3, key('f', 'major'), 'V', [onset(443520), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(2)]).
beat('folia', 5, 1, key('f', 'major'), 'I', [onset(483840), root(3), quality('major'), bass(3), cadence('PAC'), chord_type('major'), confidence(1.0), phrase(2)]).
beat('folia', 5, 2, key('f', 'major'), 'I', [onset(524160), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(2)]).
beat('folia', 5, 3, key('f', 'major'), 'I', [onset(564480), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(2)]).
beat('folia', 6, 1, key('f', 'major'), 'V', [onset(604800), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(3)]).
beat('folia', 6, 2, key('f', 'major'), 'V', [onset(645120), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(3)]).
beat('folia', 6, 3, key('f', 'major'), 'V', [onset(685440), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(3)]).
beat('folia', 7, 1, key('d', 'minor'), 'i', [onset(725760), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(3)]).
beat('folia', 7, 2, key('d', 'minor'), 'i', [onset(766080), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(3)]).
beat('folia', 7, 3, key('d', 'minor'), 'i', [onset(806400), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(3)]).
beat('folia', 8, 1, key('d', 'minor'), 'V', [onset(846720), root(7), quality('major'), bass(7), cadence('HC'), chord_type('major'), confidence(1.0), phrase(3)]).
beat('folia', 8, 2, key('d', 'minor'), 'V', [onset(887040), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(3)]).
beat('folia', 8, 3, key('d', 'minor'), 'V', [onset(927360), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(3)]).
beat('folia', 9, 1, key('d', 'minor'), 'i', [onset(967680), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(4)]).
beat('folia', 9, 2, key('d', 'minor'), 'i', [onset(1008000), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(4)]).
beat('folia', 9, 3, key('d', 'minor'), 'i', [onset(1048320), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(4)]).
beat('folia', 10, 1, key('d', 'minor'), 'V', [onset(1088640), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(4)]).
beat('folia', 10, 2, key('d', 'minor'), 'V', [onset(1128960), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(4)]).
beat('folia', 10, 3, key('d', 'minor'), 'V', [onset(1169280), root(7), quality('major'), bass(7), chord_type('major'), confidence(1.0), phrase(4)]).
beat('folia', 11, 1, key('d', 'minor'), 'i', [onset(1209600), root(0), quality('minor'), bass(0), cadence('PAC'), chord_type('minor'), confidence(1.0), phrase(4)]).
beat('folia', 11, 2, key('d', 'minor'), 'i', [onset(1249920), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(4)]).
beat('folia', 11, 3, key('d', 'minor'), 'i', [onset(1290240), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(4)]).
beat('folia', 12, 1, key('d', 'minor'), 'VII', [onset(1330560), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(5)]).
beat('folia', 12, 2, key('d', 'minor'), 'VII', [onset(1370880), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(5)]).
beat('folia', 12, 3, key('d', 'minor'), 'VII', [onset(1411200), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(5)]).
beat('folia', 13, 1, key('d', 'minor'), 'III', [onset(1451520), root(3), quality('major'), bass(3), cadence('PAC'), chord_type('major'), confidence(1.0), phrase(5)]).
beat('folia', 13, 2, key('d', 'minor'), 'III', [onset(1491840), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(5)]).
beat('folia', 13, 3, key('d', 'minor'), 'III', [onset(1532160), root(3), quality('major'), bass(3), chord_type('major'), confidence(1.0), phrase(5)]).
beat('folia', 14, 1, key('d', 'minor'), 'VII', [onset(1572480), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(6)]).
beat('folia', 14, 2, key('d', 'minor'), 'VII', [onset(1612800), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(6)]).
beat('folia', 14, 3, key('d', 'minor'), 'VII', [onset(1653120), root(10), quality('major'), bass(10), chord_type('major'), confidence(1.0), phrase(6)]).
beat('folia', 15, 1, key('d', 'minor'), 'i', [onset(1693440), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(6)]).
beat('folia', 15, 2, key('d', 'minor'), 'V\x5b\sus4\x5d\', [onset(1733760), root(7), quality('sus4'), bass(7), chord_type('sus4'), confidence(1.0), phrase(6)]).
beat('folia', 15, 3, key('d', 'minor'), 'V', [onset(1774080), root(7), quality('major'), bass(7), chord_type('major'), confidence(0.96), phrase(6)]).
beat('folia', 16, 1, key('d', 'minor'), 'i', [onset(1814400), root(0), quality('minor'), bass(0), cadence('PAC'), chord_type('minor'), confidence(1.0), phrase(6)]).
beat('folia', 16, 2, key('d', 'minor'), 'i', [onset(1854720), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(6)]).
beat('folia', 16, 3, key('d', 'minor'), 'i', [onset(1895040), root(0), quality('minor'), bass(0), chord_type('minor'), confidence(1.0), phrase(6)]).
event('folia':1, 50, 0, 120960).
event('folia':2, 65, 0, 120960).
event('folia':3, 69, 0, 120960).
event('folia':4, 74, 0, 40320).
event('folia':5, 74, 40320, 60480).
event('folia':6, 76, 100800, 20160).
event('folia':7, 45, 120960, 120960).
event('folia':8, 64, 120960, 120960).
event('folia':9, 69, 120960, 120960).
event('folia':10, 73, 120960, 40320).
event('folia':11, 73, 161280, 80640).
event('folia':12, 50, 241920, 120960).
event('folia':13, 65, 241920, 120960).
event('folia':14, 69, 241920, 120960).
event('folia':15, 74, 241920, 40320).
event('folia':16, 74, 282240, 60480).
event('folia':17, 74, 342720, 20160).
event('folia':18, 48, 362880, 120960).
event('folia':19, 60, 362880, 120960).
event('folia':20, 67, 362880, 120960).
event('folia':21, 76, 362880, 40320).
event('folia':22, 76, 403200, 80640).
event('folia':23, 53, 483840, 120960).
event('folia':24, 60, 483840, 120960).
event('folia':25, 69, 483840, 120960).
event('folia':26, 77, 483840, 40320).
event('folia':27, 77, 524160, 60480).
event('folia':28, 79, 584640, 20160).
event('folia':29, 48, 604800, 120960).
event('folia':30, 60, 604800, 120960).
event('folia':31, 67, 604800, 120960).
event('folia':32, 76, 604800, 40320).
event('folia':33, 76, 645120, 80640).
event('folia':34, 50, 725760, 120960).
event('folia':35, 57, 725760, 120960).
event('folia':36, 65, 725760, 120960).
event('folia':37, 74, 725760, 40320).
event('folia':38, 74, 766080, 60480).
event('folia':39, 76, 826560, 20160).
event('folia':40, 45, 846720, 120960).
event('folia':41, 57, 846720, 120960).
event('folia':42, 64, 846720, 120960).
event('folia':43, 73, 846720, 120960).
event('folia':44, 50, 967680, 120960).
event('folia':45, 65, 967680, 120960).
event('folia':46, 69, 967680, 120960).
event('folia':47, 74, 967680, 40320).
event('folia':48, 74, 1008000, 60480).
event('folia':49, 76, 1068480, 20160).
event('folia':50, 45, 1088640, 120960).
event('folia':51, 64, 1088640, 120960).
event('folia':52, 69, 1088640, 120960).
event('folia':53, 73, 1088640, 40320).
event('folia':54, 73, 1128960, 80640).
event('folia':55, 50, 1209600, 120960).
event('folia':56, 65, 1209600, 120960).
event('folia':57, 69, 1209600, 120960).
event('folia':58, 74, 1209600, 40320).
event('folia':59, 74, 1249920, 60480).
event('folia':60, 74, 1310400, 20160).
event('folia':61, 48, 1330560, 120960).
event('folia':62, 60, 1330560, 120960).
event('folia':63, 67, 1330560, 120960).
event('folia':64, 76, 1330560, 40320).
event('folia':65, 76, 1370880, 80640).
event('folia':66, 53, 1451520, 120960).
event('folia':67, 60, 1451520, 120960).
event('folia':68, 69, 1451520, 120960).
event('folia':69, 77, 1451520, 40320).
event('folia':70, 77, 1491840, 60480).
event('folia':71, 79, 1552320, 20160).
event('folia':72, 48, 1572480, 120960).
event('folia':73, 60, 1572480, 120960).
event('folia':74, 67, 1572480, 120960).
event('folia':75, 76, 1572480, 40320).
event('folia':76, 76, 1612800, 80640).
event('folia':77, 50, 1693440, 40320).
event('folia':78, 57, 1693440, 40320).
event('folia':79, 65, 1693440, 40320).
event('folia':80, 74, 1693440, 40320).
event('folia':81, 45, 1733760, 80640).
event('folia':82, 57, 1733760, 80640).
event('folia':83, 64, 1733760, 80640).
event('folia':84, 74, 1733760, 40320).
event('folia':85, 73, 1774080, 40320).
event('folia':86, 50, 1814400, 120960).
event('folia':87, 57, 1814400, 120960).
event('folia':88, 65, 1814400, 120960).
event('folia':89, 74, 1814400, 120960).

piece('romanesca', key('a', 'minor'), '3/4').
piece_property('romanesca', file('corpora/grounds/romanesca.mid')).
piece_property('romanesca', method('paper')).
beat('romanesca', 1, 1, key('a', 'minor'), 'III', [onset(0), root(3), quality('major'), bass(3), chord_type('major')]).
beat('romanesca', 1, 2, key('a', 'minor'), 'III', [onset(40320), root(3), quality('major'), bass(3), chord_type('major')]).
beat('romanesca', 1, 3, key('a', 'minor'), 'III', [onset(80640), root(3), quality('major'), bass(3), chord_type('major')]).
beat('romanesca', 2, 1, key('a', 'minor'), 'VII', [onset(120960), root(10), quality('major'), bass(10), chord_type('major')]).
beat('romanesca', 2, 2, key('a', 'minor'), 'VII', [onset(161280), root(10), quality('major'), bass(10), chord_type('major')]).
beat('romanesca', 2, 3, key('a', 'minor'), 'VII', [onset(201600), root(10), quality('major'), bass(10), chord_type('major')]).
beat('romanesca', 3, 1, key('a', 'minor'), 'i', [onset(241920), root(0), quality('minor'), bass(0), chord_type('minor')]).
beat('romanesca', 3, 2, key('a', 'minor'), 'i', [onset(282240), root(0), quality('minor'), bass(0), chord_type('minor')]).
beat('romanesca', 3, 3, key('a', 'minor'), 'i', [onset(322560), root(0), quality('minor'), bass(0), chord_type('minor')]).
beat('romanesca', 4, 1, key('a', 'minor'), 'V', [onset(362880), root(7), quality('major'), bass(7), chord_type('major')]).
beat('romanesca', 4, 2, key('a', 'minor'), 'V', [onset(403200), root(7), quality('major'), bass(7), chord_type('major')]).
beat('romanesca', 4, 3, key('a', 'minor'), 'V', [onset(443520), root(7), quality('major'), bass(7), chord_type('major')]).
beat('romanesca', 5, 1, key('a', 'minor'), 'III', [onset(483840), root(3), quality('major'), bass(3), chord_type('major')]).
beat('romanesca', 5, 2, key('a', 'minor'), 'III', [onset(524160), root(3), quality('major'), bass(3), chord_type('major')]).
beat('romanesca', 5, 3, key('a', 'minor'), 'III', [onset(564480), root(3), quality('major'), bass(3), chord_type('major')]).
beat('romanesca', 6, 1, key('a', 'minor'), 'VII', [onset(604800), root(10), quality('major'), bass(10), chord_type('major')]).
beat('romanesca', 6, 2, key('a', 'minor'), 'VII', [onset(645120), root(10), quality('major'), bass(10), chord_type('major')]).
beat('romanesca', 6, 3, key('a', 'minor'), 'VII', [onset(685440), root(10), quality('major'), bass(10), chord_type('major')]).
beat('romanesca', 7, 1, key('a', 'minor'), 'i', [onset(725760), root(0), quality('minor'), bass(0), chord_type('minor')]).
beat('romanesca', 7, 2, key('a', 'minor'), '\x7b\1 2 5\x7d\', [onset(766080), tones([0,2,7])]).
beat('romanesca', 7, 3, key('a', 'minor'), 'V', [onset(806400), root(7), quality('major'), bass(7), chord_type('major')]).
beat('romanesca', 8, 1, key('a', 'minor'), 'i', [onset(846720), root(0), quality('minor'), bass(0), chord_type('minor')]).
beat('romanesca', 8, 2, key('a', 'minor'), 'i', [onset(887040), root(0), quality('minor'), bass(0), chord_type('minor')]).
beat('romanesca', 8, 3, key('a', 'minor'), 'i', [onset(927360), root(0), quality('minor'), bass(0), chord_type('minor')]).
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
