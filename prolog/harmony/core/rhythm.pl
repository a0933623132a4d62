/*  Rhythm: phrases (§6.5, §11.3), the lengths of notes, strong beats and tempo.
*/
:- export(( duration_name/2 )).

%!  phrase_bars(-Bars:integer) is det.
%   Annotation and templates mark a phrase every Bars bars.
:- hook(phrase_bars(one(positive_integer))).
phrase_bars(4).

%!  ends_phrase(+Cadence:atom) is semidet.
%   §11.3: a phrase ends where Cadence arrives. After a deceptive one it goes on.
:- hook(ends_phrase/1).
ends_phrase(Cadence) :-
    Cadence \== 'DC'.

%!  phrase_start(?Moment:oneof([next_chord, next_bar])) is nondet.
%   After a phrase ends, the next starts at the earliest such Moment.
:- hook(phrase_start(oneof([next_chord, next_bar]))).
phrase_start(next_chord).
phrase_start(next_bar).

%!  duration_name(?Ticks:integer, ?Name) is nondet.
%   §6.3.1: Name is the mnemonic for a length, such as `quaver` or dotted(crotchet).
%   A crotchet has 40,320 ticks, so that triplets and quintuplets are whole numbers.
duration_name(Ticks, Name) :-
    nth0(Doublings, [demisemiquaver, semiquaver, quaver, crotchet, minim, semibreve, breve], Plain),
    (   Name = Plain,
        Ticks is 5040 << Doublings
    ;   Name = dotted(Plain),
        Ticks is 7560 << Doublings
    ).

%!  beat_metre(+Beats:integer, +Beat:integer, -Metre:atom) is det.
%   Beat, in a bar of Beats, has this value of the fact metre/1. In an even bar, each later odd beat is `strong`.
:- hook(beat_metre(given(between(1, 12)), given(between(1, 12)), one(oneof([downbeat, strong, beat, offbeat])))).
beat_metre(Beats, Beat, Metre) :-
    (   Beat =:= 1
    ->  Metre = downbeat
    ;   Beats mod 2 =:= 0,
        Beat mod 2 =:= 1
    ->  Metre = strong
    ;   Metre = beat
    ).

%!  tempo(?Kind:oneof([tune, other]), ?BeatsAMinute:integer) is nondet.
%   A new tune over block chords plays as a dance, and any other piece as a sarabande.
:- hook(tempo(given(oneof([tune, other])), one(between(30, 200)))).
tempo(tune,  116).
tempo(other, 72).
