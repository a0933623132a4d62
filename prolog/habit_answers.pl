/*  What Python asks of theory/habits.pl. Keys cross as text. No music is decided here.
*/

%   [Triad, Position, 1 if it has a seventh or more], or null for a harmony that is no numeral.
numeral_habit_fields(Mode, Numeral, Fields) :-
    (   numeral_position(Mode, Numeral, Position)
    ->  numeral_triad(Mode, Numeral, Triad),
        ( extended_numeral(Mode, Numeral) -> Extended = 1 ; Extended = 0 ),
        Fields = [Triad, Position, Extended]
    ;   Fields = null
    ).

%   [Numeral, 1 if it is away from home].
key_habit_fields(HomeText, Text, [Numeral, Away]) :-
    maplist(text_key, [HomeText, Text], [Home, Key]),
    key_numeral(Home, Key, Numeral),
    ( modulates_to(Home, Key) -> Away = 1 ; Away = 0 ).

%   A saved analysis may be in a mode that this theory lacks.
cadence_key_text(Cadence, LocalText, Numeral, Text) :-
    (   text_key(LocalText, Local),
        closing_key(Cadence, Local, Numeral, Key),
        Key \== Local
    ->  key_text(Key, Text)
    ;   Text = LocalText
    ).
