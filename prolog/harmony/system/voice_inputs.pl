:- module(pyharm_voice_inputs, [voice_number/2, move_number/2, rising_choices/2]).
/** <module> What the rules of voice leading are run on

The tables for Python and the checks of a user's rules both try these voices, moves and doublings.
*/
:- use_module(library(lists)).

%!  voice_number(?Voice:atom, ?Number:integer) is nondet.
%   Voice has this place in a table.
voice_number(bass,    0).
voice_number(tenor,   1).
voice_number(alto,    2).
voice_number(soprano, 3).

%!  move_number(?Move, ?Number:integer) is nondet.
%   Move has this place in a table.
move_number(down(leap), 0).
move_number(down(step), 1).
move_number(held,       2).
move_number(up(step),   3).
move_number(up(leap),   4).

%!  rising_choices(?Tones:list, +Choices:list) is nondet.
%   Tones, whose length is given, are taken from Choices in order, and may repeat.
rising_choices([], _).
rising_choices([Tone|Tones], Choices) :-
    append(_, [Tone|Later], Choices),
    rising_choices(Tones, [Tone|Later]).
