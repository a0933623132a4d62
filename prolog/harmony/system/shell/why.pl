:- module(pyharm_why, [why/2, why/3, reason/6]).
/** <module> Why a beat has its chord

Chords are explained by the analyser itself, so that needs a score that `pyharm shell` was given. The shell keeps each
score as it read it, so an answer is about the loaded analysis even if the file or the theory has since changed.
The score of a saved analysis is analysed again when you first ask, and must give the saved chords.
*/
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(python).

%!  why(?Piece:atom, +Bar:integer) is det.
%   Say in words why each beat has its chord, bass, key and cadence, and list the rules that decided
%   against the runner-up; for the paper's method, what each pass did. Then print what makes each schema and
%   cadence in the bar. Piece may be `_` if only one is loaded.
why(Piece, Bar) :-
    print_why(Piece, Bar, null).

%!  why(?Piece:atom, +Bar:integer, +Beat:number) is det.
%   As why/2, for one beat. A place between beats, such as 2.5, means the chord that starts there.
why(Piece, Bar, Beat) :-
    must_be(number, Beat),
    print_why(Piece, Bar, Beat).

%   An analysis with no score can still say what makes its schemata and cadences.
print_why(Piece, Bar, Beat) :-
    given_place(Piece, Bar),
    with_output_to(string(Finds), harmony:print_finds(Piece, Bar)),
    (   Finds \== "",
        \+ ( has_score(Piece), python_connected )
    ->  Chords = ''
    ;   explanation(why, Piece, Bar, Beat, Chords)
    ),
    format('~w~w', [Chords, Finds]).

%!  reason(?Piece:atom, +Bar:integer, ?Beat:number, ?Rule, ?Lead:number, ?Source) is nondet.
%   Rule, at the Source File:Line, gives the beat's chord this Lead over the runner-up. The
%   weightiest comes first, and a beat's leads add up to its margin. Beat may be given as for why/3.
reason(Piece, Bar, Beat, Rule, Lead, File:Line) :-
    given_place(Piece, Bar),
    (   var(Beat)
    ->  Place = null,
        Found = Beat
    ;   must_be(number, Beat),
        Place = Beat
    ),
    explanation(reasons, Piece, Bar, Place, Reasons),
    member([Found, Name, Lead, File, Line], Reasons),
    term_to_atom(Named, Name),
    Rule = Named.

given_place(Piece, Bar) :-
    must_be(integer, Bar),
    (   var(Piece),
        findall(Name, harmony:piece(Name, _, _), [Only])
    ->  Piece = Only
    ;   var(Piece)
    ->  throw(pyharm(which_piece))
    ;   must_be(atom, Piece),
        harmony:given_piece(Piece)
    ).

has_score(Piece) :-
    once(harmony:event(Piece:_, _, _, _)),
    harmony:piece_property(Piece, method(Method)),
    memberchk(Method, [context, paper]),
    !.

explanation(Kind, Piece, Bar, Beat, Answer) :-
    (   has_score(Piece),
        python_connected
    ->  described_piece(Piece, Described),
        ask_python([Kind, Described, Bar, Beat], Answer)
    ;   throw(pyharm(no_explanation(Piece)))
    ).
