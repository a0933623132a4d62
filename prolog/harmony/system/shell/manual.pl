:- module(pyharm_manual, [topic/3, public_entry/2, topic_hooks/2, print_index/0, print_help/1]).
/** <module> The manual, from the PlDoc comments

The comments are read from the source when they are asked for, so they cost nothing at the start.
An entry is entry(Name/Arity, ModeLines, TextLines). A hook's text ends with what its declaration says.
*/
:- use_module(library(apply)).
:- use_module(library(dcg/basics)).
:- use_module(library(lists)).
:- use_module(library(readutil)).
:- use_module('../hook_checks').
:- use_module('../loading').
:- use_module('../voice_rule_checks').

:- op(650, fx, [?, :, @]).
:- op(200, xf, //).

%!  topic(-File:atom, -Title:string, -Introduction:list(string)) is nondet.
%   File holds public predicates, and opens with this Title and Introduction.
topic(File, Title, Introduction) :-
    topic_file(File),
    once(public_entry(File, _)),
    file_lines(File, Lines),
    (   append(_, [First|Rest], Lines),
        member(Opening, ["/*", "/** <module>"]),
        string_concat(Opening, Heading, First),
        \+ sub_string(Heading, 0, _, _, "*"),
        append(Indented, ["*/"|_], Rest)
    ->  split_string(Heading, "", " .", [Title]),
        maplist(unindented, Indented, Introduction)
    ;   file_base_name(File, Name),
        atom_string(Name, Title),
        Introduction = []
    ).

unindented(Line, Text) :-
    (   string_concat("    ", Text, Line)
    ->  true
    ;   Text = Line
    ).

topic_file(File) :-
    member(Module, [pyharm_commands, pyharm_why, pyharm_saving]),
    module_property(Module, file(File)).
topic_file(File) :-
    member(Kind, [query, theory, user]),
    theory_source(harmony, Kind, _, Source),
    included(Source, File).

included(Source, File) :-
    source_file_property(Source, includes(Included, _)),
    (   File = Included
    ;   findall(Inner, source_file_property(Included, includes(Inner, _)), Files),
        list_to_set(Files, Set),
        member(File, Set)
    ).

file_lines(File, Lines) :-
    read_file_to_string(File, Text, [encoding(utf8)]),
    split_string(Text, "\n", "\r", Lines).

%!  public_entry(+File:atom, -Entry) is nondet.
%   File documents a predicate that the module `harmony` exports.
public_entry(File, entry(Indicator, [Mode|Modes], Text)) :-
    file_lines(File, Lines),
    once(phrase(comments(Comments), Lines)),
    module_property(harmony, exports(Exports)),
    member([Mode|Modes]-Comment, Comments),
    mode_indicator(Mode, Indicator),
    (   Indicator = //(Name, Count)
    ->  Arity is Count + 2
    ;   Indicator = Name/Arity
    ),
    memberchk(Name/Arity, Exports),
    (   declared_hook(Indicator, Spec)
    ->  hook_lines(Spec, HookLines),
        append(Comment, HookLines, Text)
    ;   Text = Comment
    ).

declared_hook(Indicator, Spec) :-
    hook_spec(harmony, Spec),
    spec_indicator(Spec, Indicator).

hook_lines(Spec, ['This is a hook.'|Sentences]) :-
    once(( hook_description(Spec, Sentences) ; fault_description(Spec, Sentences) ; Sentences = [] )).

%!  topic_hooks(-Title:string, -Hooks:list) is nondet.
%   The topic with this Title declares Hooks, each a Name/Arity.
topic_hooks(Title, [Hook|Hooks]) :-
    topic(File, Title, _),
    findall(Indicator, ( public_entry(File, entry(Indicator, _, _)), declared_hook(Indicator, _) ), [Hook|Hooks]).

comments([]) --> eos.
comments([[Mode|Modes]-Text|Comments]) --> marked("%!", [Mode|Modes]), marked("%", Text), comments(Comments).
comments(Comments) --> [_], comments(Comments).

marked(Mark, [Text|Texts]) -->
    [Line],
    { string_concat(Mark, Rest, Line), split_string(Rest, "", " ", [Text]) },
    !,
    marked(Mark, Texts).
marked(_, []) --> [].

mode_indicator(Line, Indicator) :-
    split_string(Line, "", ".", [Bare]),
    atomic_list_concat([Template|_], ' is ', Bare),
    catch(term_string(Term, Template, [module(pyharm_manual)]), error(syntax_error(_), _), fail),
    (   Term = //(Head)
    ->  functor(Head, Name, Arity),
        Indicator = //(Name, Arity)
    ;   functor(Term, Name, Arity),
        Indicator = Name/Arity
    ).

%!  print_index is det.
%   Print the names of the public predicates, by topic.
print_index :-
    forall(topic(File, Title, _),
           ( findall(Indicator, public_entry(File, entry(Indicator, _, _)), Indicators),
             print_topic(Title, Indicators)
           )),
    format('~nFor more, ask help(Name), as in help(numeral_notes). help(hooks) lists what a theory file adds to.~n').

print_topic(Title, Indicators) :-
    format('~w~n   ', [Title]),
    maplist(print_wrapped, Indicators),
    nl.

print_wrapped(Indicator) :-
    format(string(Text), ' ~w', [Indicator]),
    string_length(Text, Length),
    line_position(current_output, Column),
    (   Column + Length > 79
    ->  format('~n   ')
    ;   true
    ),
    write(Text).

%!  print_help(+What) is semidet.
%   Print the entries for What, a name or an indicator, or list the `hooks`. Fails if there are none.
print_help(What) :-
    What == hooks,
    !,
    forall(topic_hooks(Title, Hooks), print_topic(Title, Hooks)).
print_help(What) :-
    findall(entry(Modes, Text, File),
            ( topic_file(File),
              public_entry(File, entry(Indicator, Modes, Text)),
              ( What = Indicator -> true ; arg(1, Indicator, What) )
            ),
            [First|Others]),
    forall(member(entry(Modes, Text, File), [First|Others]),
           ( forall(member(Mode, Modes), format('~w~n', [Mode])),
             forall(member(Line, Text), format('    ~w~n', [Line])),
             format('    See ~w~n', [File])
           )).
