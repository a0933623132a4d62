:- module(pyharm_acceptors,
          [ all_style_rules/2, all_longest_chords/2, all_close_names/2, all_phrase_closes/5, key_triads/3, related_triads/3,
            cadence_triads/3, all_close_wordings/3, pin_fields/4, rule_acceptor/6, close_acceptor/8,
            home_chord_count/5 ]).
/** <module> Compiling style rules into acceptors for Python

A grammar is run until it needs its next chord. What remains of it then is a residue,
Input-Goals, and a state of the acceptor is a set of residues. Chords cross the bridge
as [Semitones, Quality], letters as [Semitones, Quality, Source], and keys as [Semitones, Mode].
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module(library(terms), [term_size/2]).

%!  all_style_rules(+Theory, -Rows:list) is det.
%   Each is [Name, Kind, Number, GivesWay], where Number is the rule's place among the answers of style_rule/2.
all_style_rules(Theory, Rows) :-
    findall(Name-Rule, Theory:style_rule(Name, Rule), Rules),
    findall([Name, Kind, Number, GivesWay],
            ( nth1(Number, Rules, Name-Rule),
              rule_kind(Theory:Name, Rule, Kind),
              ( Theory:gives_way(Name) -> GivesWay = 1 ; GivesWay = 0 )
            ),
            Rows).

rule_kind(Theory:Name, Rule, Kind) :-
    (   atom(Name),
        compound(Rule),
        Rule =.. [Kind, Grammar],
        memberchk(Kind, [whole, somewhere, never]),
        callable(Grammar)
    ->  true
    ;   style_fault(Theory:Name, "A style rule has an atom for a name, and is whole(G), somewhere(G) or never(G).")
    ).

style_fault(Theory:Name, Text) :-
    (   clause(Theory:style_rule(Name, _), _, Clause)
    ->  true
    ;   once(clause(Theory:close_grammar(_, _, _), _, Clause))
    ),
    throw(pyharm(bad_clause(Clause, Text))).

%!  all_longest_chords(+Theory, -Bars:list) is det.
%   The answers of longest_chord/1.
all_longest_chords(Theory, Bars) :-
    findall(Most, Theory:longest_chord(Most), Bars).

%!  all_close_names(+Theory, -Names:list) is det.
%   The cadences that a phrase may be asked to end with.
all_close_names(Theory, Names) :-
    findall(Name, ( Theory:close_grammar(Name, key(0, major), _), Name \== final ; Theory:cadence_or_subtype(Name) ), All),
    list_to_set(All, Names).

%!  all_phrase_closes(+Theory, +Mode:atom, +Number:integer, +Phrases:integer, -Cadences:list) is det.
%   Each is [Semitones, Mode, Cadence].
all_phrase_closes(Theory, Mode, Number, Phrases, Closes) :-
    findall([Semitone, KeyMode, Cadence],
            ( Theory:phrase_close(Mode, Number, Phrases, key(Tonic, KeyMode), Cadence),
              Theory:pitch_semitone(Tonic, Semitone)
            ),
            Closes).

%!  key_triads(+Theory, +Mode:atom, -Chords:list) is det.
%   The diatonic triads of Mode.
key_triads(Theory, Mode, Chords) :-
    findall([Semitone, Quality],
            ( Theory:mode_harmony(Mode, chord(Root, Quality)), Theory:pitch_semitone(Root, Semitone) ),
            Chords).

%!  home_chord_count(+Theory, +Mode:atom, +Chords:list, +InFirstBar:integer, -Count:integer) is det.
%   What key_established/4 says of a piece's opening Chords.
home_chord_count(Theory, Mode, Chords, InFirstBar, Count) :-
    findall(Triad, ( member([Semitone, Quality], Chords), once(Theory:spell_chord(Mode, Semitone, Quality, Triad)) ), Triads),
    once(Theory:key_established(Mode, Triads, InFirstBar, Count)).

%!  related_triads(+Theory, +Mode:atom, -Chords:list) is det.
%   Those of all the closely related keys.
related_triads(Theory, Mode, Chords) :-
    findall([Semitone, Quality],
            ( Theory:related_harmony(Mode, chord(Root, Quality)), Theory:pitch_semitone(Root, Semitone) ),
            Chords).

%!  cadence_triads(+Theory, +Mode:atom, -Chords:list) is det.
%   What a cadence in Mode may need: its own triads, and those of the major or minor key on its tonic.
cadence_triads(Theory, Mode, Chords) :-
    Theory:tonic_quality(Mode, Quality),
    findall(Chord, ( member(Scale, [Mode, Quality]), key_triads(Theory, Scale, Triads), member(Chord, Triads) ), Chords).

%!  all_close_wordings(+Theory, +Cadence:atom, -Rows:list) is det.
%   Each is [Before, Last].
all_close_wordings(Theory, Cadence, Rows) :-
    findall([Before, Last], Theory:close_wording(Cadence, Before, Last), Rows).

%!  pin_fields(+Theory, +Mode:atom, +Numeral:atom, -Fields:list) is semidet.
%   [The triads that must follow, a cadential six-four's two triads or [], the semitones that must sound].
pin_fields(Theory, Mode, Numeral, [Goals, SixFour, Needed]) :-
    findall(Goal, Theory:pinned_goal(Mode, Numeral, Goal), Chords),
    maplist(triad_fields(Theory), Chords, Goals),
    (   Theory:cadential_six_four(Mode, Numeral, Chord, Dominant)
    ->  maplist(triad_fields(Theory), [Chord, Dominant], SixFour)
    ;   Theory:numeral_chord(Mode, Numeral, Chord, _),
        SixFour = []
    ),
    findall(Semitone, ( Theory:pinned_tone(Chord, Tone), Theory:pitch_semitone(Tone, Semitone) ), Needed).

triad_fields(Theory, chord(Root, Type), [Semitone, Quality]) :-
    Theory:pitch_semitone(Root, Semitone),
    Theory:chord_quality(Type, Quality).

%!  rule_acceptor(+Theory, +Mode:atom, +Number:integer, +Letters:list, +Follows:list, -Acceptor:list) is det.
%   An acceptor is a list of [Accepts, Moves] for states 0, 1, ..., where each move is [Letter, State].
%   Follows lists, for each letter and then for the start, the letters that can come next.
rule_acceptor(Theory, Mode, Number, Letters, Follows, Acceptor) :-
    findall(Name-Rule, Theory:style_rule(Name, Rule), Rules),
    nth1(Number, Rules, Name-Rule),
    Rule =.. [Kind, Body],
    (   Kind == whole
    ->  Grammar = Body
    ;   Kind == never
    ->  Grammar = (any_harmonies, Body)
    ;   Grammar = (any_harmonies, Body, any_harmonies)
    ),
    catch(acceptor(Theory:Name, Grammar, Mode, Letters, Follows, Acceptor), Error, grammar_fault(Theory:Name, Error)).

grammar_fault(Name, Error) :-
    (   Error = error(type_error(free_of_attvar, _), _)
    ->  Text = "A style rule cannot wait, as dif/2 does. Read both chords first, then compare them with \\==."
    ;   Error = error(Formal, _)
    ->  format(string(Text), "The grammar raised ~p. Check its parts.", [Formal])
    ;   Error = pyharm(Fault),
        Fault \= bad_clause(_, _)
    ->  message_to_string(Error, Text)
    ;   throw(Error)
    ),
    style_fault(Name, Text).

%!  close_acceptor(+Theory, +Mode, +Semitone, +KeyMode, +Cadence, +Letters:list, +Follows:list, -Acceptor:list) is det.
%   As rule_acceptor/6, for a phrase that ends with Cadence in the key that is Semitone above the tonic.
close_acceptor(Theory, Mode, Semitone, KeyMode, Cadence, Letters, Follows, Acceptor) :-
    Theory:tonic_quality(KeyMode, Quality),
    Theory:spell_chord(Mode, Semitone, Quality, chord(Tonic, _)),
    (   \+ Theory:close_grammar(Cadence, key(Tonic, KeyMode), _)
    ->  pyharm_loading:add_queries(Theory),
        findall(Body, Theory:set_close(Cadence, key(Tonic, KeyMode), Body), Bodies)
    ;   findall(Body, Theory:close_grammar(Cadence, key(Tonic, KeyMode), Body), Bodies)
    ),
    foldl(either, Bodies, {fail}, Closes),
    acceptor(Theory:Cadence, (any_harmonies, Closes), Mode, Letters, Follows, Acceptor).

either(One, Other, (One ; Other)).

%   From here on, Name is Theory:Name, so that the grammar runs in its theory. Known is a trie of all that has been
%   worked out. Residues and states are numbered there as they are met, so a state is a set of numbers.
acceptor(Name, Grammar, Mode, Letters, Follows, Acceptor) :-
    Name = Theory:_,
    maplist(letter_token(Theory, Mode), Letters, Tokens),
    dcg_translate_rule((sentence --> Grammar), (sentence(Input, _) :- Body)),
    length(Letters, Count),
    setup_call_cleanup(trie_new(Known),
                       ( Machine = machine(Name, Tokens, Follows, Known),
                         numbered(Known, residue, done, _),
                         residue_set(Machine, Input, [Body], Start),
                         numbered(Known, state, Start, _),
                         state_size(Known, Start, First),
                         trie_insert(Known, first_size, First),
                         explore([Start-0-Count], Machine, [], Found)
                       ),
                       trie_destroy(Known)),
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall([Accepts, Moves],
            ( member(_-Entries, Groups),
              Entries = [Accepts-_|_],
              findall(Move, ( member(_-Some, Entries), member(Move, Some) ), Moves)
            ),
            Acceptor).

letter_token(Theory, Mode, [Semitone, Quality, Source], harmony(Mode, Chord, Source)) :-
    Theory:spell_chord(Mode, Semitone, Quality, Chord).

%   numbered(+Known, +Kind, +Term, -Number): the terms of each Kind count from 0.
numbered(Known, Kind, Term, Number) :-
    (   trie_lookup(Known, number(Kind, Term), Number)
    ->  true
    ;   ( trie_lookup(Known, count(Kind), Number) -> true ; Number = 0 ),
        Count is Number + 1,
        trie_update(Known, count(Kind), Count),
        trie_insert(Known, number(Kind, Term), Number),
        trie_insert(Known, term(Kind, Number), Term)
    ).

%   explore(+Agenda, +Machine, +Found0, -Found): each item is a state and the letter that led to it.
explore([], _, Found, Found).
explore([State-Number-Last|Agenda0], Machine, Found0, Found) :-
    Machine = machine(_, _, Follows, _),
    nth0(Last, Follows, Letters),
    foldl(state_move(Machine, State), Letters, Moves, Agenda0, Agenda),
    (   State = [0|_]                           % which is `done`
    ->  Accepts = 1
    ;   Accepts = 0
    ),
    explore(Agenda, Machine, [Number-(Accepts-Moves)|Found0], Found).

state_move(Machine, From, Letter, [Letter, Number], Agenda0, Agenda) :-
    Machine = machine(Name, _, _, Known),
    maplist(residue_move(Machine, Letter), From, Sets),
    ord_union(Sets, State),
    (   trie_lookup(Known, number(state, State), Number)
    ->  true
    ;   numbered(Known, state, State, Number),
        check_state(Name, Known, State, Number)
    ),
    (   trie_insert(Known, reached(Number, Letter), true)
    ->  Agenda = [State-Number-Letter|Agenda0]
    ;   Agenda = Agenda0
    ).

%   Many states hold one residue, but each of its moves is worked out once.
residue_move(Machine, Letter, From, Set) :-
    Machine = machine(_, Tokens, _, Known),
    (   trie_lookup(Known, move(From, Letter), Set)
    ->  true
    ;   nth0(Letter, Tokens, Token),
        (   trie_lookup(Known, term(residue, From), [Token|Input]-Goals)
        ->  residue_set(Machine, Input, Goals, Set)
        ;   Set = []
        ),
        trie_insert(Known, move(From, Letter), Set)
    ).

residue_set(machine(Name, _, _, Known), Input, Goals, Set) :-
    setup_call_cleanup(trie_new(Tried),
                       findall(Number,
                               ( residue(Name, Tried, Input, Goals, Residue),
                                 term_size(Residue, Size),
                                 check_finite(Name, Size, 5000),
                                 numbered(Known, residue, Residue, Number)
                               ),
                               Numbers),
                       trie_destroy(Tried)),
    sort(Numbers, Set),
    length(Set, Count),
    ( trie_lookup(Known, widest, Widest), Widest >= Count -> true ; trie_update(Known, widest, Count) ).

%   An ambiguous grammar's states swell long before any one residue does. Each alternative of a choice is allowed for.
check_state(Name, Known, State, Number) :-
    check_finite(Name, Number, 10000),
    state_size(Known, State, Size),
    trie_lookup(Known, first_size, First),
    trie_lookup(Known, widest, Widest),
    check_finite(Name, Size, 5000 + max(4 * First, 200 * Widest)).

state_size(Known, State, Size) :-
    findall(Residue, ( member(Member, State), trie_lookup(Known, term(residue, Member), Residue) ), Residues),
    term_size(Residues, Size).

check_finite(Name, Amount, Most) :-
    (   Amount =< Most
    ->  true
    ;   style_fault(Name, "The grammar has to remember too much. Let it recurse only at the end of a clause.")
    ).

%   residue(+Name, +Tried, +Input, +Goals, -Residue): run Goals until they ask for a chord, or are done.
%   The goal `no_chord_read` fails, but is dropped once a chord is asked for.
residue(Name, Tried, Input, Goals, Residue) :-
    (   nonvar(Input)
    ->  exclude(==(no_chord_read), Goals, Later),
        Residue = Input-Later
    ;   Goals = [Goal|Rest]
    ->  ( reads(Goal, Input) -> first_try(Name, Tried, Input, Goals) ; true ),
        reduced(Goal, Name, Input, Rest, Next),
        residue(Name, Tried, Input, Next, Residue)
    ;   Residue = done
    ).

%   Fails for Goals that were Tried since the last chord, which give nothing new. The limits stop left recursion, and
%   arguments that count or grow while no chord is read.
first_try(Name, Tried, Input, Goals) :-
    length(Goals, Depth),
    check_finite(Name, Depth, 500),
    trie_property(Tried, value_count(Count)),
    term_size(Goals, Size),
    check_finite(Name, max(Count, Size), 20000),
    trie_insert(Tried, Input-Goals).

reads(Goal, Input) :-
    compound(Goal),
    arg(_, Goal, Argument),
    Argument == Input,
    !.

reduced((A, B), _, _, Rest, [A, B|Rest]) :- !.
reduced((If -> Then ; Else), Name, Input, Rest, [Branch|Rest]) :-
    !,
    (   test_only(Name, Input, If)
    ->  Branch = Then
    ;   Branch = Else
    ).
reduced((A ; B), _, _, Rest, [Branch|Rest]) :-
    !,
    ( Branch = A ; Branch = B ).
reduced(_:Goal, _, _, Rest, [Goal|Rest]) :- !.
reduced(advancing(Pattern, Chords, Left), _, _, Rest, [matching(Pattern, Chords, Left), no_chord_read|Rest]) :- !.
reduced(no_chord_read, _, _, _, _) :- !, fail.
reduced(matching(Pattern, Chords, Left), _, _, Rest, [Chords = From, Body, To = Left|Rest]) :-
    !,
    strip_module(Pattern, _, Plain),
    dcg_translate_rule((part --> Plain), (part(From, To) :- Body)).
reduced(A = B, _, _, Rest, Rest) :-
    !,
    A = B.
reduced(Goal, Name, Input, Rest, Next) :-
    (   Goal == !
    ->  style_fault(Name, "A style grammar cannot use a cut. Test the chords in {braces}.")
    ;   reads(Goal, Input)
    ->  Name = Theory:_,
        (   predicate_property(Theory:Goal, defined)
        ->  clause(Theory:Goal, Body)
        ;   functor(Goal, Missing, _),
            format(string(Text), "The grammar uses ~q, which is not defined. Check its spelling.", [Missing]),
            style_fault(Name, Text)
        ),
        Next = [Body|Rest]
    ;   test_goal(Name, Input, Goal),
        Next = Rest
    ).

test_only(Name, Input, Goal) :-
    once(test_goal(Name, Input, Goal)).

test_goal(Name, Input, Goal) :-
    (   Goal = (\+ Inner),
        term_variables(Inner, Variables),
        member(Variable, Variables),
        Variable == Input
    ->  looks_ahead(Name)
    ;   Name = Theory:_,
        call(Theory:Goal),
        (   var(Input)
        ->  true
        ;   looks_ahead(Name)
        )
    ).

looks_ahead(Name) :-
    style_fault(Name, "A style grammar cannot look ahead with \\+ or ->. Read the chord, then test it in {braces}.").
