/*  Chord names in Harte's syntax, which .lab files hold and mir_eval scores.

    A name is a root, a colon, a shorthand, any other degrees in brackets, and any bass after a slash: A:7/3.
*/

%   harte_quality(+Upper, +Bass, -Text): what follows the colon. Upper are the other tones, in fifths from the root,
%   and Bass is in semitones above it.
harte_quality(Upper, Bass, Text) :-
    (   step_tone(Upper, 3, _),
        step_tone(Upper, 5, _)
    ->  Compound = [2, 4]
    ;   Compound = []
    ),
    maplist(harte_degree(Compound), Upper, Degrees),
    harte_kind(Degrees, Kind),
    (   Bass =:= 0
    ->  Text = Kind
    ;   pairs_keys_values(Pairs, Upper, Degrees),
        member(Tone-Degree, Pairs),
        pitch_semitone(Tone, Bass)
    ->  atomic_list_concat([Kind, Degree], /, Text)
    ;   once(( between(-5, 6, Tone), pitch_semitone(Tone, Bass) )),
        harte_degree([], Tone, Degree),
        atomic_list_concat([Kind, Degree], /, Text)
    ).

%   A degree counts from the major scale. Those in Compound are written an octave higher, as 9 and 11.
harte_degree(Compound, Tone, Text) :-
    scale_alteration(major, Tone, Degree, Sharps),
    (   memberchk(Degree, Compound)
    ->  Number is Degree + 7
    ;   Number = Degree
    ),
    accidentals(Sharps, Signs),
    atomic_list_concat([Signs, Number], Text).

%   The shorthand that covers the most of the first degrees, and then the others.
harte_kind([], '1') :-
    !.
harte_kind(Degrees, Kind) :-
    once(( length(Degrees, Count),
           between(0, Count, Left),
           length(Others, Left),
           append(Covered, Others, Degrees),
           atomic_list_concat(Covered, ' ', Listed),
           harte_shorthand(Listed, Shorthand)
         )),
    (   Others == []
    ->  Kind = Shorthand
    ;   atomic_list_concat(Others, ',', Rest),
        atomic_list_concat([Shorthand, '(', Rest, ')'], Kind)
    ).

harte_shorthand('',           '').
harte_shorthand('3 5',        maj).
harte_shorthand('b3 5',       min).
harte_shorthand('b3 b5',      dim).
harte_shorthand('3 #5',       aug).
harte_shorthand('4 5',        sus4).
harte_shorthand('2 5',        sus2).
harte_shorthand('3 5 6',      maj6).
harte_shorthand('b3 5 6',     min6).
harte_shorthand('3 5 b7',     '7').
harte_shorthand('3 5 7',      maj7).
harte_shorthand('b3 5 b7',    min7).
harte_shorthand('b3 5 7',     minmaj7).
harte_shorthand('b3 b5 b7',   hdim7).
harte_shorthand('b3 b5 bb7',  dim7).
harte_shorthand('3 5 b7 9',   '9').
harte_shorthand('3 5 7 9',    maj9).
harte_shorthand('b3 5 b7 9',  min9).
