:- module(pyharm_piece_tables, [with_piece/2]).
/** <module> The piece that a user's facts are being measured on

The tables are kept out of the theory, where each new clause would wipe its remembered answers and mix
with a loaded corpus. SWI-Prolog indexes them on whichever column is given. query/own_facts.pl reads them.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

:- thread_local note/5, written/5, spelling/2, lyric/2, previous/2, next/2, place/5, places/1, sounding/2,
                signature/2, figures/2, symbol/4, span/3, answer/3, stage/1.
:- public successive/2, place_holding/2, decided/3.

%!  with_piece(+Tables:list, :Goal) is semidet.
%   Call Goal once while the Tables hold. Each is [Name, Rows].
:- meta_predicate with_piece(+, 0).
with_piece(Tables, Goal) :-
    call_cleanup(( maplist(fill, Tables), once(Goal) ), maplist(empty, Tables)).

%   guarded/3 turns off last-call optimisation, and backtracking over a long list with member/2 is then quadratic.
fill([Name, Rows]) :-
    maplist(add_row(Name), Rows).

add_row(Name, Row) :-
    Fact =.. [Name|Row],
    assertz(Fact).

empty([Name, Rows]) :-
    forall(( Rows = [Row|_], same_length(Row, Open), Fact =.. [Name|Open] ), retractall(Fact)).

successive(Place, Next) :-
    (   integer(Next)
    ->  Place is Next - 1,
        place(Place, _, _, _, _)
    ;   place(Place, _, _, _, _),
        Next is Place + 1
    ),
    place(Next, _, _, _, _).

place_holding(Ticks, Place) :-
    places(Count),
    place_holding(Ticks, 1, Count, Place).

place_holding(Ticks, First, Last, Place) :-
    First =< Last,
    Middle is (First + Last) // 2,
    once(place(Middle, Onset, Duration, _, _)),
    (   Ticks < Onset
    ->  Before is Middle - 1,
        place_holding(Ticks, First, Before, Place)
    ;   Ticks >= Onset + Duration
    ->  After is Middle + 1,
        place_holding(Ticks, After, Last, Place)
    ;   Place = Middle
    ).

%   A fact is given only the decisions that its clauses name, since it has waited for no others.
decided(Stage, Place, Answer) :-
    (   stage(Stage)
    ->  answer(Place, Stage, Answer)
    ;   places(_),
        throw(pyharm(hidden_decision))
    ).
