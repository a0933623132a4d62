/*  Laying out a new piece: its phrases, and where their cadences arrive.
*/

%!  phrase_lengths(+Bars:integer, +Beats:integer, +Usual:integer, -Lengths:list(integer)) is det.
%   A piece of so many Bars, each of so many Beats, has phrases of these Lengths in bars. They have the
%   model's Usual length, and a last one that lacks cadence_room/1 joins the one before.
:- hook(phrase_lengths(given(count), given(count), given(count), one(lengths))).
phrase_lengths(Bars, Beats, Usual, Lengths) :-
    Whole is (Bars - 1) // Usual,
    Rest is Bars - Whole * Usual,
    once(cadence_beat(Beats, Beat)),
    once(cadence_room(Room)),
    (   Whole > 0,
        (Rest - 1) * Beats + Beat - 1 < Room
    ->  Count is Whole - 1
    ;   Count = Whole
    ),
    Last is Bars - Count * Usual,
    findall(Usual, between(1, Count, _), Lengths, [Last]).

%!  cadence_beat(+Beats:integer, -Beat:integer) is det.
%   In a phrase's last bar, which has so many Beats, the cadence arrives on this Beat and fills the rest.
:- hook(cadence_beat(given(count), one(positive_integer))).
cadence_beat(_, 1).
