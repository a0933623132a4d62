:- module(pyharm_messages, [message_line/2, clause_place/2, nearest/3, warn/1]).
/** <module> The wording of errors

Every error that pyharm throws is a term pyharm(What), and prints as one line. A rule that
finds fault with a clause throws pyharm(bad_clause(ClauseRef, Text)).
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  message_line(+Message, -Line:atom) is det.
%   Line is what print_message/2 would say for Message, without line breaks.
message_line(Message, Line) :-
    message_to_string(Message, Text),
    normalize_space(atom(Line), Text).

%!  clause_place(+Clause:blob, -Place) is semidet.
%   Clause was read from Place, which is File:Line. Fails for one that was asserted.
clause_place(Clause, File:Line) :-
    clause_property(Clause, file(File)),
    clause_property(Clause, line_count(Line)).

%!  nearest(+Typed, +Names:list(atom), -Meant:atom) is semidet.
%   Meant is the first of Names that Typed misspells or, failing that, that begins or ends as the whole of the other.
nearest(Typed, Names, Meant) :-
    ( atom(Typed) ; string(Typed) ),
    atom_string(Name, Typed),
    (   member(Meant, Names),
        ( Meant == Name ; dwim_match(Name, Meant) )
    ;   member(Meant, Names),
        member(Long-Short, [Name-Meant, Meant-Name]),
        atom_length(Short, Length),
        Length > 3,
        ( sub_atom(Long, 0, _, _, Short) ; sub_atom(Long, _, _, 0, Short) )
    ),
    Meant \== Typed,
    !.

%!  warn(+What) is det.
%   Print the message pyharm(What) as a warning, on one line.
warn(What) :-
    message_line(pyharm(What), Line),
    format(user_error, 'Warning: ~w~n', [Line]).

:- multifile prolog:message//1.
prolog:message(pyharm(What)) --> wording(What).
prolog:message(unhandled_exception(pyharm(What))) --> wording(What).

wording(theory_fault(Place, Text)) -->
    (   { Place = File:Line }
    ->  [ '~w:~w: ~w'-[File, Line, Text] ]
    ;   [ '~w: ~w'-[Place, Text] ]
    ).
wording(bad_clause(Clause, Text)) -->
    (   { clause_place(Clause, Place) }
    ->  wording(theory_fault(Place, Text))
    ;   { clause_property(Clause, predicate(_:Indicator)) }
    ->  [ 'An asserted clause of ~q: ~w'-[Indicator, Text] ]
    ;   [ '~w'-[Text] ]
    ).
wording(no_answer(Name)) -->
    [ 'The theory has no answer for ~q. Restore the rule that was removed or changed.'-[Name] ].
wording(bad_answer(Text)) -->
    [ '~w'-[Text] ].
wording(open_answer(Name)) -->
    [ 'The answer for ~q holds an unbound variable. Give every argument of the new rules a value.'-[Name] ].
wording(hidden_decision) -->
    [ 'This reads a decision that its clauses do not name. Write the call out, as in decided_at(Place, root(Root)).' ].
wording(endless) -->
    [ 'This does not end, or needs more steps than work_limit/1 allows.' ].
wording(too_deep) -->
    [ 'This recurses without end, or builds more than the stack holds.' ].
wording(stops(Indicator)) -->
    [ 'A theory may not call ~q. Remove the call.'-[Indicator] ].
wording(consults(File)) -->
    [ 'Write `:- include(~q).` here, or call use_module/1 if that file is a module.'-[File] ].
wording(undefined(Indicator, Similar)) -->
    [ '~q is not defined.'-[Indicator] ],
    (   { Similar = [Meant|_] }
    ->  [ ' Did you mean ~q?'-[Meant] ]
    ;   [ ' Define it, or declare it dynamic.' ]
    ).
wording(unused(Indicator, Meant)) -->
    [ 'Nothing uses ~q. Did you mean ~q? If not, give it a name less like that.'-[Indicator, Meant] ].
wording(internal(Indicator)) -->
    [ '~q is a helper of the built-in rules, which you may call but not change. \c
       Give yours another name, or add to a hook: help(hooks) lists them.'-[Indicator] ].
wording(relied_on(Indicator)) -->
    [ 'The built-in rules call ~q, so you may not redefine it. Give yours another name.'-[Indicator] ].
wording(no_theory_file(File)) -->
    (   { atomic(File), member(Ending, ['.txt', '.pl.txt']), atom_concat(File, Ending, Saved), exists_file(Saved) }
    ->  [ '~w: there is no such file, but there is ~w. Rename it, or give that name.'-[File, Saved] ]
    ;   [ '~w: there is no such file to read. Check the path.'-[File] ]
    ).
wording(not_utf8(File)) -->
    [ '~w: this is not UTF-8 text. Save it as UTF-8.'-[File] ].
wording(unreadable(Error, Line, Hints)) -->
    { normalize_space(string(Whole), Line),
      ( sub_string(Whole, 0, 120, _, Start) -> string_concat(Start, "...", Shown) ; Shown = Whole ),
      atomic_list_concat(Hints, Hint)
    },
    [ '~w, in `~w`. ~w'-[Error, Shown, Hint] ].
wording(capital(Variable, Meant)) -->
    [ '~w starts with a capital, so it is a variable and matches anything. Did you mean ~q? If not, write _.'-[Variable, Meant] ].
wording(removes_all(Variable)) -->
    [ '~w starts with a capital, so it is a variable and this removes them all. Give one name, or write _.'-[Variable] ].
wording(removes_nothing(Head, Guess)) -->
    [ 'Nothing matches ~w, so this removes nothing.'-[Head] ],
    guess(Guess).
wording(never_matches(Head, Place, Wanted, Guess)) -->
    [ 'In ~w, argument ~d never matches: it must be ~w.'-[Head, Place, Wanted] ],
    guess(Guess).
wording(no_cost(Rule, Guess)) -->
    [ '~q has no cost, so this does nothing. Add one, as in `voice_rule(~q, 5).`'-[Rule, Rule] ],
    guess(Guess).
wording(no_clause(Rule, Guess)) -->
    [ 'Nothing says what breaks ~q, so this does nothing. Add a clause of a fault relation, such as melodic_fault/4.'-[Rule] ],
    guess(Guess).
wording(never_fires(Rule)) -->
    [ 'This clause' ],
    ( { atom(Rule) } -> [ ' of ~q'-[Rule] ] ; [] ),
    [ ' finds no fault in any notes or chords that the theory knows. Check its conditions.' ].
wording(also_built_in(Rule)) -->
    [ '~q is a built-in preference, so its own faults will be marked too. For yours alone, choose another name.'-[Rule] ].
wording(not_given(What)) -->
    [ 'Give the ~w in full. A word that starts with a capital is a variable, unless it is in quotes.'-[What] ].
wording(not_a_note(Note)) -->
    [ '~q is not a note. Write one like c, f#, bb or \'F#\'.'-[Note] ].
wording(not_notes(Notes)) -->
    [ '~q is not a list of notes. Write one like [d, f#, a].'-[Notes] ].
wording(not_a_key(Key, Modes)) -->
    { atomic_list_concat(Modes, ', ', Listed) },
    [ '~q is not a key. Write one like key(eb, major) or \'E flat major\'. The modes are ~w.'-[Key, Listed] ].
wording(key_without_mode(Note)) -->
    [ '~q is a note, not a key. Add the mode, as in key(~q, major).'-[Note, Note] ].
wording(not_a_chord(Chord)) -->
    [ '~q is not a chord. Write one like chord(d, minor) or [d, f, a].'-[Chord] ].
wording(not_a_word(Word)) -->
    [ '~q is not a word of a tune. Write one like \'76-45-48-52\', \'Am\' or e-chord(a, minor).'-[Word] ].
wording(not_a_numeral(Numeral)) -->
    [ '~q is not a numeral. Write one in quotes, like \'V65/V\', \'viio7\', \'ii%65\' or \'bII6\'.'-[Numeral] ].
wording(not_an_interval(Interval)) -->
    [ '~q is not an interval. Write one below an octave, like minor(3) or augmented(4).'-[Interval] ].
wording(no_such(What, Value, Choices)) -->
    [ 'There is no ~w ~q.'-[What, Value] ],
    (   { atom(Value), member(Meant, Choices), dwim_match(Value, Meant) }
    ->  [ ' Did you mean ~q?'-[Meant] ]
    ;   { maplist(term_to_atom, Choices, Quoted), atomic_list_concat(Quoted, ', ', Listed) },
        [ ' Choose from ~w.'-[Listed] ]
    ).
wording(not_a_pattern(Pattern)) -->
    { var(Pattern) },
    !,
    [ 'A word with a capital is a variable, and not a pattern. Write a schema in lower case, as in prinner.' ].
wording(not_a_pattern(Pattern)) -->
    [ '~p is not a pattern. Write one like (chord(\'V\'), chord(vi)), or define it with -->.'-[Pattern] ].
wording(nothing_to_tally) -->
    [ 'What is counted must be a variable of the pattern, as Next is in tally(Next, (chord(\'V\'), chord(Next)), Counts).' ].
wording(not_stages(Stages)) -->
    [ '~p is not a list of patterns. Write one like stages([bass(4), bass(3)]).'-[Stages] ].
wording(not_a_degree(Degree)) -->
    [ '~p is not a degree. Write 1 to 7, or one like flat(7), natural(7) or sharp(4).'-[Degree] ].
wording(not_a_plain_degree(Degree)) -->
    [ 'A key has no triad on ~p. Write 1 to 7, or name the chord, as in chord(bII).'-[Degree] ].
wording(not_a_motion(Motion)) -->
    [ '~p is not a motion. Write one like up(2), down(5) or same.'-[Motion] ].
wording(not_a_suspension(Figure, Resolution)) -->
    [ '~p-~p is not a suspension. Choose from 9-8, 7-6 and 4-3, as in suspension(4, 3).'-[Figure, Resolution] ].
wording(not_an_amount(Amount, Unit)) -->
    [ '~p ~p is not an amount. Give a number of beats, bars or chords, or for at_least and at_most, times.'-[Amount, Unit] ].
wording(not_a_tonic(Numeral)) -->
    [ '~p names no key. Give a major or minor triad, such as ii or \'V\'.'-[Numeral] ].
wording(takes_no_chord(Pattern, Name//_)) -->
    [ '~p takes up no chord, so ~w has nothing to test. Start with a pattern that takes one.'-[Pattern, Name] ].
wording(not_in_style(Part)) -->
    [ '~w means nothing in a style rule, which reads only triads in the home key. Use chord//1, triad//1 or root//1.'-[Part] ].
wording(not_in_cadence(Part)) -->
    [ 'The analyser cannot weigh a cadence by ~w. Use up to three chords, each of chord, numeral, triad, root, bass, tune \c
       and voice, or make it a subtype with cadence_subtype/2.'-[Part] ].
wording(no_cadence_root) -->
    [ 'A cadence must name the root of its last chord, which within any_key//1 is 1. Add that, or make it a subtype \c
       with cadence_subtype/2.' ].
wording(unsettled_cadence(Name, Fact)) -->
    [ 'The cadence ~q cannot be composed: ~q does not say which chords to play. Give them with close_grammar/3.'-[Name, Fact] ].
wording(cadence_mode(Name, Mode, Other)) -->
    [ 'The cadence ~q cannot be composed in ~w. Give its phrase a ~w key, as in --phrase "1=KEY:~w".'-[Name, Mode, Other, Name] ].
wording(unset_cadence(Name, Mode, Kind)) -->
    [ 'The cadence ~q cannot be composed: no plain chords of ~w were found that make it. One that asks for a suspension, \c
       a weak beat, cadence//1 or sequence//2 never can. '-[Name, Mode] ],
    (   { Kind == Name }
    ->  [ 'Give its triads with close_grammar/3.' ]
    ;   [ 'Ask for ~w instead, and pin the chords.'-[Kind] ]
    ).
wording(needs_notes(Piece)) -->
    [ 'This pattern reads notes, and the saved analysis of ~q has none. Start `pyharm shell SCORE`.'-[Piece] ].
wording(not_marked(Name)) -->
    [ 'The schema ~q reads notes, and these saved analyses have neither notes nor marks of it. Start `pyharm shell SCORE`.'-[Name] ].
wording(left_unsearched(Count, Piece)) -->
    [ 'This pattern reads notes, so it left out saved analyses that have none: ~d, such as ~q.'-[Count, Piece] ].
wording(composer_in_schema) -->
    [ 'A schema is judged by its music alone. Ask for composer//1 in the search, beside it.' ].
wording(no_corpus) -->
    [ 'No pieces are loaded. Try load_corpus(sarabandes).' ].
wording(no_piece(Piece)) -->
    [ 'There is no piece ~q. To list them, ask piece(Piece, Key, Meter).'-[Piece] ].
wording(no_corpus_file(Source)) -->
    [ '~w: there is no such file, and the embedded corpora are sarabandes and baroque.'-[Source] ].
wording(not_a_corpus(File)) -->
    [ '~w: this is not a whole analysis. Write one with `pyharm analyse --format prolog`.'-[File] ].
wording(corpus_version(File, Version)) -->
    [ '~w: this analysis has format version ~q, which this pyharm cannot read. Upgrade pyharm.'-[File, Version] ].
wording(which_piece) -->
    [ 'Say which piece you mean. piece(Name, _, _) lists those that are loaded.' ].
wording(no_explanation(Piece)) -->
    [ 'No score of ~q is loaded, and an analysis holds no notes. Start `pyharm shell SCORE`.'-[Piece] ].
wording(two_patterns) -->
    [ 'The pattern goes on after a full stop. Join its parts with commas.' ].
wording(unquoted_file(Name)) -->
    [ 'A file\'s name needs quotes, as in ~q.'-[Name] ].
wording(needs_python) -->
    [ 'This needs the Python half of pyharm. Start `pyharm shell` in place of `swipl`.' ].
wording(python_ended) -->
    [ 'The Python half of this shell has ended. Leave with `halt.`, and start `pyharm shell` again.' ].
wording(python_refused(Text)) -->
    [ '~w'-[Text] ].
wording(piece_twice(Piece)) -->
    [ 'Two of the files hold a piece ~q. Load one at a time, or analyse the scores together.'-[Piece] ].

guess([]) --> [].
guess([Meant]) --> [ ' Did you mean ~w?'-[Meant] ].
