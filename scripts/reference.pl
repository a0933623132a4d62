:- module(pyharm_reference, []).
/** <module> Print docs/reference/prolog.md from the PlDoc comments

`make reference` runs it.
*/
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module('../prolog/harmony', []).
:- use_module('../prolog/harmony/system/shell/manual').

:- if(( prolog_load_context(file, File), current_prolog_flag(associated_file, File) )).
:- initialization(print_reference, main).
:- endif.

:- public print_reference/0.
print_reference :-
    set_stream(user_output, encoding(utf8)),
    print_lines([ "# Prolog reference",
                  "",
                  "Every public predicate, as `help/1` shows it in the [shell](../shell.md). An argument marked `+` must be",
                  "given, `-` is an answer, `?` may be either, and `:` is a pattern. A `det` predicate has one answer,",
                  "`semidet` at most one, and `nondet` any number. A name that ends in `//` is a pattern for `search/4`.",
                  "From \"Pitch\" on, a pitch is a number; `note_pitch/2` converts. § and figure numbers are the paper's.",
                  "",
                  "`make reference` generates this page from the PlDoc comments, with `scripts/reference.pl`. Do not edit it.",
                  "",
                  "## Hooks",
                  "",
                  "A [theory file](../extending.md) may add clauses to any predicate on this page, or retract them. These are",
                  "the ones that are meant for it, and most are checked as the file loads. It may also call the rules' helpers,",
                  "but not change them. Evidence rules often use `step(Semitones)` and `leap(Semitones)` on a melodic motion,",
                  "and `member_semitones(Type, Role, Semitones)` for where a member of a chord lies above its root.",
                  "",
                  "| Topic | Hooks |",
                  "|---|---|"
                ]),
    forall(topic_hooks(Title, Hooks), print_hooks(Title, Hooks)),
    forall(topic(File, Title, Introduction), print_topic(File, Title, Introduction)).

print_hooks(Title, Hooks) :-
    maplist(term_to_atom, Hooks, Names),
    atomic_list_concat(Names, '`, `', Row),
    format('| ~w | `~w` |~n', [Title, Row]).

print_topic(File, Title, Introduction) :-
    module_property(harmony, file(FrontDoor)),
    relative_file_name(File, FrontDoor, Name),
    format('~n## ~w~n~n[prolog/~w](../../prolog/~w)~n', [Title, Name, Name]),
    print_lines(Introduction),
    nl,
    forall(public_entry(File, entry(_, Modes, Text)),
           ( atomic_list_concat(Modes, '`, `', Heading),
             format('- `~w`\\~n', [Heading]),
             forall(member(Line, Text), format('  ~w~n', [Line]))
           )).

print_lines(Lines) :-
    forall(member(Line, Lines), format('~w~n', [Line])).
