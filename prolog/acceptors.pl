/*  Compiling style rules into acceptors for Python. No music is decided here.

    A grammar is run until it needs its next chord. What remains of it then is a residue,
    Input-Goals, and a state of the acceptor is a set of residues. Chords cross the bridge
    as [Semitones, Quality], letters as [Semitones, Quality, Source], and keys as [Semitones, Mode].
*/

%   Each is [Name, Kind, Number], where Number is the rule's place among the answers of style_rule/2.
all_style_rules(Rows) :-
    findall(Name-Rule, style_rule(Name, Rule), Rules),
    findall([Name, Kind, Number], ( nth1(Number, Rules, Name-Rule), rule_kind(Name, Rule, Kind) ), Rows).

rule_kind(Name, Rule, Kind) :-
    (   atom(Name),
        compound(Rule),
        Rule =.. [Kind, Grammar],
        memberchk(Kind, [whole, somewhere, never]),
        callable(Grammar)
    ->  true
    ;   style_fault(Name, "A style rule has an atom for a name, and is whole(G), somewhere(G) or never(G).")
    ).

style_fault(Name, Text) :-
    (   clause(style_rule(Name, _), _, Clause)
    ->  true
    ;   once(clause(close_grammar(_, _, _), _, Clause))
    ),
    throw(pyharm(bad_clause(Clause, Text))).

all_longest_chords(Bars) :-
    findall(Most, longest_chord(Most), Bars).

all_close_names(Names) :-
    findall(Name, ( close_grammar(Name, key(0, major), _), Name \== final ), All),
    list_to_set(All, Names).

%   Each is [Semitones, Mode, Cadence].
all_phrase_closes(Mode, Number, Phrases, Closes) :-
    findall([Semitone, KeyMode, Cadence],
            ( phrase_close(Mode, Number, Phrases, key(Tonic, KeyMode), Cadence), pitch_semitone(Tonic, Semitone) ),
            Closes).

key_triads(Mode, Chords) :-
    findall([Semitone, Quality], ( mode_harmony(Mode, chord(Root, Quality)), pitch_semitone(Root, Semitone) ), Chords).

%   What a cadence in Mode may need: its own triads, and those of the major or minor key on its tonic.
cadence_triads(Mode, Chords) :-
    tonic_quality(Mode, Quality),
    findall(Chord, ( member(Scale, [Mode, Quality]), key_triads(Scale, Triads), member(Chord, Triads) ), Chords).

all_close_wordings(Cadence, Rows) :-
    findall([Before, Last], close_wording(Cadence, Before, Last), Rows).

%   [The triads that must follow, a cadential six-four's two triads or [], the semitones that must sound].
pin_fields(Mode, Numeral, [Goals, SixFour, Needed]) :-
    findall(Goal, pinned_goal(Mode, Numeral, Goal), Chords),
    maplist(triad_fields, Chords, Goals),
    (   cadential_six_four(Mode, Numeral, Chord, Dominant)
    ->  maplist(triad_fields, [Chord, Dominant], SixFour)
    ;   numeral_chord(Mode, Numeral, Chord, _),
        SixFour = []
    ),
    findall(Semitone, ( pinned_tone(Chord, Tone), pitch_semitone(Tone, Semitone) ), Needed).

triad_fields(chord(Root, Type), [Semitone, Quality]) :-
    pitch_semitone(Root, Semitone),
    chord_quality(Type, Quality).

%   Each is [Tone, Semitones, Cost]. Chords cross as in voice_answers.pl, and Bass is a place in the chord.
all_pinned_moves(Mode, Fields, Bass, NextFields, Rows) :-
    maplist(crossed_chord, [Fields, NextFields], [Chord, Next]),
    once(pinned_move_cost(Cost)),
    findall([Tone, Semitones, Cost],
            ( member_place(Role, Bass), pinned_move(Mode, Chord, Role, Next, Tone, Semitones) ),
            Rows).

%   An acceptor is a list of [Accepts, Moves] for states 0, 1, ..., where each move is [Letter, State].
%   Follows lists, for each letter and then for the start, the letters that can come next.
rule_acceptor(Mode, Number, Letters, Follows, Acceptor) :-
    findall(Name-Rule, style_rule(Name, Rule), Rules),
    nth1(Number, Rules, Name-Rule),
    Rule =.. [Kind, Body],
    (   Kind == whole
    ->  Grammar = Body
    ;   Kind == never
    ->  Grammar = (any_harmonies, Body)
    ;   Grammar = (any_harmonies, Body, any_harmonies)
    ),
    catch(acceptor(Name, Grammar, Mode, Letters, Follows, Acceptor),
          error(Formal, _),
          ( format(string(Text), "The grammar raised ~p. Check its parts.", [Formal]), style_fault(Name, Text) )).

close_acceptor(Mode, Semitone, KeyMode, Cadence, Letters, Follows, Acceptor) :-
    tonic_quality(KeyMode, Quality),
    spell_chord(Mode, Semitone, Quality, chord(Tonic, _)),
    findall(Body, close_grammar(Cadence, key(Tonic, KeyMode), Body), Bodies),
    foldl(either, Bodies, {fail}, Closes),
    acceptor(Cadence, (any_harmonies, Closes), Mode, Letters, Follows, Acceptor).

either(One, Other, (One ; Other)).

acceptor(Name, Grammar, Mode, Letters, Follows, Acceptor) :-
    maplist(letter_token(Mode), Letters, Tokens),
    dcg_translate_rule((sentence --> Grammar), (sentence(Input, _) :- Body)),
    findall(Residue, residue(Name, Input, [Body], Residue), Residues),
    residue_set(Residues, Start),
    length(Letters, Count),
    list_to_assoc([Start-0], Numbers),
    explore([Start-0-Count], machine(Name, Tokens, Follows), Numbers-1, [], Found),
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall([Accepts, Moves],
            ( member(_-Entries, Groups),
              Entries = [Accepts-_|_],
              findall(Move, ( member(_-Some, Entries), member(Move, Some) ), Moves)
            ),
            Acceptor).

letter_token(Mode, [Semitone, Quality, Source], harmony(Mode, Chord, Source)) :-
    spell_chord(Mode, Semitone, Quality, Chord).

%   explore(+Agenda, +Machine, +Known, +Found0, -Found): each item is a state and the letter that led to it.
explore([], _, _, Found, Found).
explore([State-Number-Last|Agenda0], Machine, Known0, Found0, Found) :-
    Machine = machine(_, _, Follows),
    nth0(Last, Follows, Letters),
    maplist(varnumbers, State, Residues),
    foldl(known_move(Machine, Number, Residues), Letters, Moves, Known0-Agenda0, Known-Agenda),
    (   memberchk(done, State)
    ->  Accepts = 1
    ;   Accepts = 0
    ),
    explore(Agenda, Machine, Known, [Number-(Accepts-Moves)|Found0], Found).

%   A state is reached by many letters, but each of its moves is worked out once.
known_move(Machine, From, Residues, Letter, Move, (Numbers0-Count0)-Agenda0, Known-Agenda) :-
    (   get_assoc(move(From, Letter), Numbers0, Move)
    ->  Known-Agenda = (Numbers0-Count0)-Agenda0
    ;   state_move(Machine, Residues, Letter, Move, (Numbers0-Count0)-Agenda0, (Numbers1-Count)-Agenda),
        put_assoc(move(From, Letter), Numbers1, Move, Numbers),
        Known = Numbers-Count
    ).

state_move(machine(Name, Tokens, _), Residues, Letter, [Letter, Number], (Numbers0-Count0)-Agenda0, (Numbers-Count)-Agenda) :-
    nth0(Letter, Tokens, Token),
    findall(Residue, ( member([Token|Input]-Goals, Residues), residue(Name, Input, Goals, Residue) ), Next),
    residue_set(Next, State),
    (   get_assoc(State, Numbers0, Number)
    ->  Numbers1-Count = Numbers0-Count0
    ;   Number = Count0,
        Count is Count0 + 1,
        check_finite(Name, Count, State),
        put_assoc(State, Numbers0, Number, Numbers1)
    ),
    (   get_assoc(Number-Letter, Numbers1, _)
    ->  Numbers-Agenda = Numbers1-Agenda0
    ;   put_assoc(Number-Letter, Numbers1, seen, Numbers),
        Agenda = [State-Number-Letter|Agenda0]
    ).

check_finite(Name, Count, State) :-
    (   Count =< 10000,
        term_size(State, Size),
        Size =< 5000
    ->  true
    ;   style_fault(Name, "The grammar has to remember too much. Let it recurse only at the end of a clause.")
    ).

residue_set(Residues, Set) :-
    maplist(numbered_residue, Residues),
    sort(Residues, Set).

numbered_residue(Residue) :-
    numbervars(Residue, 0, _).

%   residue(+Name, +Input, +Goals, -Residue): run Goals until they ask for a chord, or are done.
residue(Name, Input, Goals, Residue) :-
    (   nonvar(Input)
    ->  Residue = Input-Goals
    ;   Goals = [Goal|Rest]
    ->  reduced(Goal, Name, Input, Rest, Next),
        residue(Name, Input, Next, Residue)
    ;   Residue = done
    ).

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
reduced(A = B, _, _, Rest, Rest) :-
    !,
    A = B.
reduced(Goal, Name, Input, Rest, Next) :-
    (   Goal == !
    ->  style_fault(Name, "A style grammar cannot use a cut. Test the chords in {braces}.")
    ;   compound(Goal),
        arg(_, Goal, Argument),
        Argument == Input
    ->  (   predicate_property(Goal, defined)
        ->  clause(Goal, Body)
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
    ;   call(Goal),
        (   var(Input)
        ->  true
        ;   looks_ahead(Name)
        )
    ).

looks_ahead(Name) :-
    style_fault(Name, "A style grammar cannot look ahead with \\+ or ->. Read the chord, then test it in {braces}.").
