/*  The dances: metre, upbeat, tempo and texture.

    A new dance needs only a dance_metre/3 clause. It then has the forms, cadences and rules of all the others.
*/

%!  dance_metre(?Dance:atom, ?Metre, ?Upbeat) is nondet.
%   Dance may be in Metre, such as 3/4. Its phrases then start an Upbeat of so many beats, such as 1 or 1/3,
%   before the barline.
:- hook(dance_metre(name, meter, beats)).
dance_metre(sarabande, 3/4,  0).
dance_metre(sarabande, 3/2,  0).
dance_metre(minuet,    3/4,  0).
dance_metre(gavotte,   2/2,  1).
dance_metre(gavotte,   4/4,  2).
dance_metre(gigue,     6/8,  1/3).
dance_metre(gigue,     12/8, 1/3).

%!  dance_tempo(?Dance:atom, ?Metre, ?BeatsAMinute:integer) is nondet.
%   The first answer counts. With none, the dance has the usual tempo/2.
:- hook(dance_tempo(name, open(meter), between(10, 400))).
dance_tempo(sarabande, _,   58).
dance_tempo(minuet,    _,   126).
dance_tempo(gavotte,   4/4, 144).
dance_tempo(gavotte,   _,   72).
dance_tempo(gigue,     _,   100).

%!  quickest_notes(?NotesAMinute:integer) is det.
%   A dance is taken more slowly than its tempo if its quick notes would come faster than this.
:- hook(quickest_notes(one(positive_integer))).
quickest_notes(420).

%!  dance_spelling(?Dance:atom, ?Word:atom) is nondet.
%   A piece is a Dance if its title or file name holds the name of the dance, or this Word.
:- hook(dance_spelling(name, atom)).
dance_spelling(sarabande, saraband).
dance_spelling(sarabande, zarabanda).
dance_spelling(minuet,    menuet).
dance_spelling(gavotte,   gavot).
dance_spelling(gigue,     gique).
dance_spelling(gigue,     giga).

%!  dance_texture(?Dance:atom, ?Least:number, ?Most:integer) is nondet.
%   Dance has inner parts where the pieces that it learned from have them, but never more than Most. The share
%   Least of its pieces have one all the same. The first answer counts.
:- hook(dance_texture(open(name), between(0.0, 1.0), between(0, 2))).
dance_texture(sarabande, 0.5, 2).
dance_texture(_,         0,   1).

%!  filled_cadences(?Cadences:list(atom)) is det.
%   An inner part joins for these Cadences, to give them a leading note. So it does at the end of each strain.
:- hook(filled_cadences(one(list(atom)))).
filled_cadences(['PAC', 'DC']).

%!  keyboard_range(?Part:atom, ?Lowest:integer, ?Highest:integer) is nondet.
%   The MIDI pitches open to each Part. The right hand plays the tune and the alto, and the left hand the others.
:- hook(keyboard_range(oneof([bass, tenor, alto, tune]), one(between(21, 108)), one(between(21, 108)))).
keyboard_range(bass,  36, 62).
keyboard_range(tenor, 48, 67).
keyboard_range(alto,  55, 80).
keyboard_range(tune,  59, 84).

%!  tune_contour(?Role:atom, ?Heights:list(number)) is nondet.
%   In a phrase with this Role, the tune aims at these Heights in turn. 0 is the middle of its range, and 1 is
%   the whole compass of the learned tune above that.
:- hook(tune_contour(open(name), list(between(-2.0, 2.0)))).
tune_contour(theme,        [-0.3, 0.1, 0.3, -0.2]).
tune_contour(theme,        [0.3, 0.2, -0.1, -0.4]).
tune_contour(theme,        [-0.5, -0.1, 0.3, 0.1]).
tune_contour(answer,       [-0.1, 0.3, 0.6, -0.1]).
tune_contour(continuation, [0.1, 0.6, 0.3, -0.3]).
tune_contour(continuation, [0.6, 0.3, -0.2, -0.5]).
tune_contour(departure,    [0.2, 0.5, 0.1, -0.3]).
tune_contour(departure,    [-0.4, -0.2, 0.3, 0.1]).
tune_contour(sequence,     [0.7, 0.4, 0, -0.4]).
tune_contour(sequence,     [-0.5, -0.1, 0.5, 0.2]).
tune_contour(return,       [-0.1, 0.1, 0.4, 0.1]).
tune_contour(close,        [0.3, 0.7, 0, -0.6]).
tune_contour(last_return,  [0, 0.4, 0.1, -0.6]).

%!  height_leeway(?Part:atom, ?Steps:number) is nondet.
%   A Part keeps mostly within so many Steps of its aim. All but the tune aim at the middle of their range.
:- hook(height_leeway(oneof([bass, tenor, alto, tune]), one(between(0.5, 50.0)))).
height_leeway(bass,  5.5).
height_leeway(tenor, 6).
height_leeway(alto,  8).
height_leeway(tune,  3).
