:- module(pyharm_schemata, [schema_sieves/2, sieve_rows/4, window_marks/3, schema_setting/6,
                             cadence_setting/6, all_subtype_kinds/2]).
/** <module> Marking and setting schemata and subtypes of cadence for Python

Prolog is too slow to try every schema at every chord. So each becomes a sieve, which passes all its matches
and little else. Python runs the sieves, and sends back the windows of music that pass. The rules themselves
then mark those. A sieve keeps, for each chord, the keys of any_key//1 in which it may still match. It is one of:

  - `[test, N]`: a chord that passes the Nth test, from 0, in the keys that sieve_rows/4 gives
  - `[holds, Which, Keys]`: a chord with a `note`, a `highest` or a `lowest` one, that is right in Keys if it is a C
  - `[holds_locally, Which, Keys]`: the same, where the chord's own key must be among them
  - `[moves, Which, Steps]`: a chord whose `root` or `bass` has risen so many steps
  - `[lasts, Beats]`: a chord that lasts at most so long
  - `[arrives, Cadence]`: a chord on which it arrives
  - `[after, Test]`: the last chord passed Test. Takes no chord.
  - `[any]`, `[and|Tests]` and `[or|Tests]`, each of one chord
  - `[long, Amount, Unit, Test]`: from here, chords that pass Test last at least so long. Takes no chord.
  - `[all|Sieves]` in turn, `[either|Sieves]`, `[many, Sieve]` any number of times
  - `[ahead, Sieve]`, which must match from here, and `[reads, Sieve]`, which need not. Neither takes a chord.
  - `[free, Sieve]`, which chooses its key afresh

Keys are bits: those of the major keys from C, and then the minor.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  schema_sieves(+Theory, -Sieves:list) is det.
%   Each is [Name, Sieve]: the schemata, and then the subtypes of all_subtype_kinds/2. One that cannot be outlined passes everything.
schema_sieves(Theory, Sieves) :-
    compiled(Theory, Sieves-_).

compiled(Theory, Compiled) :-
    pyharm_memo:recalled(Theory, pyharm_schemata:compile(Theory), Compiled).

:- public compile/2.
compile(Theory, Sieves-Tests) :-
    marked_rules(Theory, Rules),
    maplist(rule_sieve(Theory, Tests), Rules, Sieves),
    once(length(Tests, _)).

marked_rules(Theory, Rules) :-
    findall(Rule, ( Theory:schema_name(Name), Rule = schema(Name) ; Theory:subtype_kind(Name, _), Rule = cadence_pattern(Name) ), Rules).

%!  all_subtype_kinds(+Theory, -Rows:list) is det.
%   Each is [Subtype, Cadence]. Of two that fit one cadence, the earlier names it.
all_subtype_kinds(Theory, Rows) :-
    findall([Name, Kind], Theory:subtype_kind(Name, Kind), Rows).

%   A subtype is read in the key that its cadence closes in, and only major and minor keys have bits.
rule_sieve(Theory, Tests, schema(Name), [Name, Sieve]) :-
    pattern_sieve(Theory, Tests, schema(Name), local, Sieve).
rule_sieve(Theory, Tests, cadence_pattern(Name), [Name, [all, [free, Sieve], [after, [arrives, Kind]]]]) :-
    once(Theory:subtype_kind(Name, Kind)),
    ( forall(Theory:mode(Mode), mode_place(Mode, _)) -> Frame = free([]) ; Frame = unknown ),
    pattern_sieve(Theory, Tests, cadence_pattern(Name), Frame, Sieve).

pattern_sieve(Theory, Tests, Rule, Frame, Sieve) :-
    (   Theory:pattern_outline(Rule, Outline)
    ->  at_fault(Theory, Rule, sieve(Outline, in(Theory, Tests, Frame), Plain)),
        simplified(Plain, Sieve)
    ;   Sieve = [all, [any], [many, [any]]]
    ).

%   Tests of one chord are joined, since Python works each out only once.
simplified([Kind|Parts], Sieve) :-
    (   memberchk(Kind, [all, either, many, ahead, reads, free])
    ->  maplist(simplified, Parts, Simple),
        (   memberchk(Kind, [all, either])
        ->  foldl(spliced(Kind), Simple, Flat, [])
        ;   Flat = Simple
        ),
        (   Flat = [Only],
            memberchk(Kind, [all, either])
        ->  Sieve = Only
        ;   Kind == either,
            maplist(single, Flat)
        ->  sort(Flat, Different),
            Sieve = [or|Different]
        ;   Kind-Flat = all-[[ahead, Also], Test],
            maplist(single, [Also, Test])
        ->  Sieve = [and, Also, Test]
        ;   Kind == all,
            select([reads, Test], Flat, Others),
            single(Test)                        % the chord that a match has reached is always sent
        ->  simplified([all|Others], Sieve)
        ;   Sieve = [Kind|Flat]
        )
    ;   Sieve = [Kind|Parts]
    ).

spliced(Kind, Sieve, Parts, Rest) :-
    ( Sieve = [Kind|Own] -> append(Own, Rest, Parts) ; Parts = [Sieve|Rest] ).

single([Kind|_]) :-
    \+ memberchk(Kind, [all, either, many, ahead, reads, free, long]).

%   A misspelt degree or numeral is laid to the last rule of that name, which is the user's if any is.
:- meta_predicate at_fault(+, +, 0).
at_fault(Theory, Rule, Goal) :-
    catch(Goal, pyharm(Fault), blame(Theory, Rule, Fault)).

blame(Theory, Rule, Fault) :-
    (   Fault \= bad_clause(_, _),
        Theory:rule_head(Rule, _, _, Head),
        findall(Clause, clause(Theory:Head, _, Clause), Clauses),
        last(Clauses, Last)
    ->  message_to_string(pyharm(Fault), Text),
        throw(pyharm(bad_clause(Last, Text)))
    ;   throw(pyharm(Fault))
    ).

%   sieve(+Outline, +In, -Sieve): In is in(Theory, Tests, Frame), where Tests is an open list. Frame is `local`,
%   `unknown`, or free(Numerals) within any_key//1 and those key_of//2, the innermost first.
sieve([], _, [all]) :- !.
sieve((A, B), In, [all, X, Y]) :- !, sieve(A, In, X), sieve(B, In, Y).
sieve((A ; B), In, [either, X, Y]) :- !, sieve(A, In, X), sieve(B, In, Y).
sieve(\+ A, In, [reads, X]) :- !, sieve(A, In, X).
sieve(A + B, In, [all, [ahead, [all, Skipped, Y]], X]) :-
    !,
    sieve(A, In, X),
    sieve(B, In, Y),
    In = in(Theory, _, _),
    ( Theory:one_chord(A) -> Skipped = [all] ; findall(Each, chord_sieve(X, Each), All), Skipped = [many, [either|All]] ).
sieve(throughout(A, B), In, Sieve) :- !, sieve(A, In, X), sieve(B, In, Y), each_chord(X, Y, Sieve).
sieve(held(A), In, [all, X, [many, [moves, root, 0]]]) :- !, sieve(A, In, X).
sieve(optional(A), In, [either, X, [all]]) :- !, sieve(A, In, X).
sieve(some(A), In, [all, X, [many, X]]) :- !, sieve(A, In, X).
sieve(lasting(_, _, A), In, X) :- !, sieve(A, In, X).
sieve(gap, _, [many, [any]]) :- !.
sieve(at_least(Amount, Unit, A), In, Sieve) :-
    !,
    sieve(A, In, X),
    (   \+ ground(Amount-Unit)
    ->  Sieve = [many, X]
    ;   given_amount(In, Amount, Unit),
        Unit == times
    ->  Count is min(8, ceiling(Amount)),
        findall(X, between(1, Count, _), Each),
        append([all|Each], [[many, X]], Sieve)
    ;   Unit \== chords,
        Amount > 0
    ->  findall(Test, chord_sieve(X, Test), Tests),
        Sieve = [all, [long, Amount, Unit, [or|Tests]], X]
    ;   Sieve = X
    ).
sieve(at_most(Amount, Unit, A), In, Sieve) :-
    !,
    sieve(A, In, X),
    (   ( \+ ground(Amount-Unit) ; given_amount(In, Amount, Unit), Unit == times )
    ->  Sieve = [many, X]
    ;   Unit-A == beats-any
    ->  Sieve = [lasts, Amount]
    ;   Sieve = X
    ).
sieve(any_key(A), in(Theory, Tests, Frame), [free, X]) :-
    !,
    ( Frame == unknown -> Inner = unknown ; Inner = free([]) ),
    sieve(A, in(Theory, Tests, Inner), X).
sieve(home_key(A), in(Theory, Tests, _), X) :- !, sieve(A, in(Theory, Tests, unknown), X).
sieve(key_of(Numeral, A), in(Theory, Tests, Frame), X) :-
    !,
    ( Frame = free(Outer), ground(Numeral) -> Inner = free([Numeral|Outer]) ; Inner = unknown ),
    sieve(A, in(Theory, Tests, Inner), X).
sieve(sequence(A, _), in(Theory, Tests, Frame), [all, X, Y, [many, Y]]) :-
    !,
    sieve(A, in(Theory, Tests, Frame), X),
    sieve(A, in(Theory, Tests, unknown), Y).
sieve(Terminal, in(Theory, Tests, Frame), Sieve) :-
    functor(Terminal, Name, _),
    (   memberchk(Name, [in_mode, in_key, at, composer])
    ->  Sieve = [all]
    ;   Name == harmony
    ->  Sieve = [all, [any], [many, [moves, root, 0]]]
    ;   Name == suspension
    ->  Sieve = [all, [reads, [all, [any], [any]]], [any]]
    ;   Name == cadence
    ->  arg(1, Terminal, Cadence),
        (   atom(Cadence), Theory:cadence_name(Cadence)
        ->  Sieve = [arrives, Cadence]
        ;   Sieve = [any]
        )
    ;   \+ ground(Terminal)
    ->  Sieve = [any]
    ;   memberchk(Terminal-Which, [root_moves(Motion)-root, bass_moves(Motion)-bass])
    ->  Theory:motion_steps(Motion, Steps),
        Sieve = [moves, Which, Steps]
    ;   memberchk(Name-Which, [tune-highest, voice-note, bass-note, lowest-lowest, over_pedal-lowest]),
        arg(1, Terminal, Degrees),
        ( is_list(Degrees) -> Each = Degrees, Each \== [] ; Name \== bass, Each = [Degrees] ),
        memberchk(Frame-Free-Kind, [local-free([])-holds_locally, free(_)-Frame-holds])
    ->  findall([Kind, Which, Keys], ( member(Degree, Each), passing_keys(Theory, major, 'I', Free-lowest(Degree), Keys) ), All),
        ( All = [Sieve] -> true ; Sieve = [and|All] )
    ;   memberchk(Name, [chord, numeral, triad, root, bass, figures]),
        \+ ( Terminal = bass(Line), is_list(Line) ),
        ( Name == figures -> Test = local-Terminal ; Frame \== unknown, Test = Frame-Terminal )
    ->  passing_keys(Theory, major, 'I', Test, _),
        once(nth0(Number, Tests, Test)),
        Sieve = [test, Number]
    ;   Sieve = [any]
    ).

given_amount(in(Theory, _, _), Amount, Unit) :-
    Theory:given_amount(Amount, Unit).

%   Each test that a chord taken by the sieve may have passed.
chord_sieve([Kind|Parts], Each) :-
    (   memberchk(Kind, [all, either, many])
    ->  member(Part, Parts),
        chord_sieve(Part, Each)
    ;   Kind == free
    ->  Each = [any]
    ;   \+ memberchk(Kind, [ahead, reads, long]),
        Each = [Kind|Parts]
    ).

each_chord([Kind|Parts], Also, Sieve) :-
    (   memberchk(Kind, [all, either, many])
    ->  maplist(each_part(Also), Parts, Tested),
        Sieve = [Kind|Tested]
    ;   memberchk(Kind, [ahead, reads, free, long])
    ->  Sieve = [Kind|Parts]
    ;   Sieve = [all, [ahead, Also], [Kind|Parts]]
    ).

each_part(Also, Part, Sieve) :-
    each_chord(Part, Also, Sieve).

%   The keys in which a Numeral in the Mode of C, with one note C, passes a test.
passing_keys(Theory, Mode, Numeral, Test, Keys) :-
    lone_chord(Theory, Mode, Numeral, Chords),
    test_keys(Theory, Chords, Test, Keys).

lone_chord(Theory, Mode, Numeral, Chords) :-
    Key = key(0, Mode),
    Theory:passage(piece([], Key, 1, 1), [row(1, 1, 0, 1, Key, Numeral, none)], =([note(0, 1, 60, 0)]), Chords).

test_keys(Theory, Chords, Frame-Terminal, Keys) :-
    (   Frame = free(Numerals)
    ->  Theory:in_keys(Numerals, Terminal, Pattern),
        Chords = [Heard],
        findall(Bit,
                ( mode_place(Mode, Place),
                  Theory:in_frame(Heard, frame(Tonic, 0, Mode), Theory:Pattern, Chords, _),
                  between(0, 11, Tonic),
                  Bit is 1 << (Place + Tonic)
                ),
                Bits),
        sort(Bits, Different),
        sum_list(Different, Keys)
    ;   \+ call(Theory:Terminal, Chords, _)
    ->  Keys = 0
    ;   Keys = 0xFFFFFF
    ).

mode_place(major, 0).
mode_place(minor, 12).

%!  sieve_rows(+Theory, +Mode:atom, +Numeral:atom, -Row:list(integer)) is det.
%   For Numeral in the Mode of C: its key, or 0 if that has no bit, and its root and bass in fifths. Then for each
%   test, the keys in which it would pass if its root were C.
sieve_rows(Theory, Mode, Numeral, [Own, Root, Bass|Keys]) :-
    compiled(Theory, _-Tests),
    lone_chord(Theory, Mode, Numeral, Chords),
    (   Chords = [heard(_, _, sound(Root, Bass, Type, Quality, Inversion, Figures), _, _, _, _)]
    ->  Above is Bass - Root,
        OnC = sound(0, Above, Type, Quality, Inversion, Figures)
    ;   Root-Bass-OnC = 0-0-none
    ),
    ( mode_place(Mode, Place) -> Own is 1 << Place ; Own = 0 ),
    pyharm_memo:recalled(Theory, pyharm_schemata:sound_keys(Theory, OnC), Free),
    maplist(row_keys(Theory, Chords), Tests, Free, Keys).

%   Free of a key, a test reads only the chord's sound, and few chords differ in that.
:- public sound_keys/3.
sound_keys(Theory, Sound, Keys) :-
    compiled(Theory, _-Tests),
    lone_chord(Theory, major, 'I', [Heard]),
    setarg(3, Heard, Sound),
    maplist(test_keys(Theory, [Heard]), Tests, Keys).

row_keys(Theory, Chords, Test, Free, Keys) :-
    (   Test = local-Terminal,
        Terminal \= figures(_)
    ->  test_keys(Theory, Chords, Test, Keys)
    ;   Keys = Free
    ).

%!  window_marks(+Theory, +Music, -Marks:list) is det.
%   Music is music(Labels, Windows). Each label is [Tonic, Mode, Numeral, Cadence], and each window is
%   [Home, BeatsInABar, TicksInABeat, Rows, Notes, Starts]. Home is a label in the piece's key. Rows has
%   the bar, beat, onset, offset and label
%   of each chord, Notes the onset, offset, pitch and number of each note, and Starts lists [Schema|Indices].
%   Labels and schemata count from 0. For each window, Marks lists [Schema, Onset, Offset, Numbers].
window_marks(Theory, music(Labelled, Windows), Marks) :-
    Labels =.. [labels|Labelled],
    marked_rules(Theory, Rules),
    maplist(marks_in(Theory, Labels, Rules), Windows, Marks).

marks_in(Theory, Labels, Rules, [Home, Beats, Ticks, Fields, Numbers, Starts], Marks) :-
    Place is Home + 1,
    arg(Place, Labels, [Tonic, Mode|_]),
    chord_rows(Fields, Labels, Rows),
    findall([Number, Onset, Offset, Notes],
            ( Theory:passage(piece([], key(Tonic, Mode), Beats, Ticks), Rows, pyharm_schemata:window_notes(Numbers), Chords),
              member([Number|Indices], Starts),
              nth0(Number, Rules, Rule),
              at_fault(Theory, Rule, rule_marks(Rule, Theory, Chords, Indices, Found)),
              member(mark(_, _, Onset, Offset, Played), Found),
              maplist(played_number, Played, Notes)
            ),
            Marks).

%   A subtype's mark is the chord on which it arrives.
rule_marks(schema(Name), Theory, Chords, Indices, Marks) :-
    Theory:schema_marks(Name, Chords, Indices, Marks).
rule_marks(cadence_pattern(Name), Theory, Chords, _, Marks) :-
    convlist(subtype_mark(Theory, Name), Chords, Marks).

subtype_mark(Theory, Name, Heard, mark(Index, Index, Onset, Offset, [])) :-
    \+ \+ Theory:heard_subtype(Name, Heard, _),
    arg(6, Heard, place(_, _, Onset, Offset, Index)).

played_number(played(_, note(_, _, _, Number), _, _), Number).

chord_rows([], _, []).
chord_rows([Bar, Beat, Onset, Offset, Label|Fields], Labels, [Row|Rows]) :-
    Place is Label + 1,
    arg(Place, Labels, [Tonic, Mode, Numeral, Cadence]),
    Row = row(Bar, Beat, Onset, Offset, key(Tonic, Mode), Numeral, Cadence),
    chord_rows(Fields, Labels, Rows).

%   A window of rests is given a note that never sounds, since it is not a piece without notes.
:- public window_notes/2.
window_notes(Numbers, [note(-1, -1, 0, 0)|Notes]) :-
    note_rows(Numbers, Notes).

note_rows([], []).
note_rows([Onset, Offset, Pitch, Number|Numbers], [note(Onset, Offset, Pitch, Number)|Notes]) :-
    note_rows(Numbers, Notes).

%!  schema_setting(+Theory, +Name:atom, +Mode:atom, +Bar:integer, +Room:integer, -Setting:list) is det.
%   Setting is [Beats, Chords], to play the schema within Room beats, in bars of Bar beats. Each chord lasts so many
%   Beats, which is 0 if there is no room, and is [Numeral, Bass, Tune] in semitones, with `null` for a free Tune.
%   There are no Chords if pattern_setting/3 finds none.
schema_setting(Theory, Name, Mode, Bar, Room, [Beats, Chords]) :-
    pyharm_loading:add_queries(Theory),
    ( Theory:pattern_sets(Theory:schema(Name), Mode, Sets) -> true ; Sets = [] ),
    ( Sets \== [], Theory:setting_beats(Theory:schema(Name), Mode, Sets, Bar, Room, Beats) -> true ; Beats = 0 ),
    set_fields(Theory, Sets, Chords).

%!  cadence_setting(+Theory, +Name:atom, +Mode:atom, +Bar:integer, +Room:integer, -Setting:list) is det.
%   As schema_setting/6, where the last chord arrives after Room beats. There are no Chords if close_grammar/3 gives them.
%   @throws pyharm(Reason) if it cannot be composed
cadence_setting(Theory, Name, Mode, Bar, Room, [Beats, Chords]) :-
    (   Theory:close_grammar(Name, key(0, Mode), _)
    ->  Beats-Chords = 0-[]
    ;   pyharm_loading:add_queries(Theory),
        (   at_fault(Theory, cadence_pattern(Name), Theory:cadence_sets(Name, Mode, Sets))
        ->  ( Theory:approach_beats(Name, Mode, Sets, Bar, Room, Beats) -> true ; Beats = 0 ),
            set_fields(Theory, Sets, Chords)
        ;   Theory:unset_cadence(Name, Mode, Reason),
            throw(pyharm(Reason))
        )
    ).

set_fields(Theory, Sets, Chords) :-
    findall([Numeral, Bass, Tune],
            ( member(Tuned-set(Numeral, Lowest, Highest, _), Sets),
              Theory:pitch_semitone(Lowest, Bass),
              ( Tuned == true -> Theory:pitch_semitone(Highest, Tune) ; Tune = null )
            ),
            Chords).
