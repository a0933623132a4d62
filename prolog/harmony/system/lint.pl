:- module(pyharm_lint, [clause_slip/4, retraction/2, idle_retraction/3, syntax_advice/3]).
/** <module> Lint for a user's files

Slips that Prolog would accept with another meaning, and advice on those that it cannot read.
*/
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- autoload(library(readutil), [read_file_to_codes/3]).
:- use_module(hook_checks).
:- use_module(line_ends).
:- use_module(loading).
:- use_module(messages).
:- use_module(voice_rule_checks).

%!  clause_slip(+Module:atom, +Term, +Singletons:list, -Text:atom) is nondet.
%   Term, which is about to be added to Module, cannot mean what it says. Singletons has Name=Variable for
%   each named variable that is in it only once.
clause_slip(Module, Term, Singletons, Text) :-
    member(Name=Variable, Singletons),
    (   Term = (:- Directive)
    ->  retraction(Directive, Goal)
    ;   sub_term(Goal, Term)
    ),
    compound(Goal),
    downcase_atom(Name, Small),
    (   (   fault_argument(Module, Goal, Variable, Small)
        ;   variable_names(Module, Goal, _, Variable, Names),
            memberchk(Small, Names)
        )
    ->  Slip = capital(Name, Small)
    ;   Term = (:- _),
        variable_names(Module, Goal, 1, Variable, Names),
        Names = [_, _|_]
    ->  ( nearest(Small, Names, Meant) -> Slip = capital(Name, Meant) ; Slip = removes_all(Name) )
    ),
    message_line(pyharm(Slip), Text).
clause_slip(_, retractall(_), _, 'Put `:-` before retractall, to make it a command.').
clause_slip(Module, (Head :- retractall(Removed)), _, 'Add a full stop before the `:- retractall` that follows.') :-
    ground(Head),
    forall(member(Goal, [Head, Removed]),
           ( callable(Goal), functor(Goal, Name, Arity), hook_indicator(Module, Name/Arity) )).

variable_names(Module, Goal, Place, Variable, Names) :-
    arg(Place, Goal, Argument),
    Argument == Variable,
    argument_names(Module, Goal, Place, Names).

%   The names that the theory knows as this argument of Goal.
argument_names(Module, Goal, Place, Names) :-
    compound_name_arity(Goal, Name, Arity),
    functor(Head, Name, Arity),
    findall(Value, ( own_predicate(Module, Name/Arity), clause(Module:Head, _), arg(Place, Head, Value), atom(Value) ), All),
    sort(All, Names).

%!  retraction(+Directive, -Head) is nondet.
%   Directive removes the clauses that match Head.
retraction(Directive, Head) :-
    compound(Directive),
    (   Directive = (First, Second)
    ->  ( retraction(First, Head) ; retraction(Second, Head) )
    ;   memberchk(Directive, [retractall(Head), retract(Head)]),
        callable(Head),
        Head \= _:_,
        Head \= (_ :- _)
    ).

%!  idle_retraction(+Module:atom, +Head, -Text:atom) is semidet.
%   Text warns that Head matched nothing. Fails if the predicate is not built in, or a clause now matches.
idle_retraction(Module, Head, Text) :-
    functor(Head, Name, Arity),
    functor(Any, Name, Arity),
    \+ clause(Module:Head, _),
    once(( clause(Module:Any, _, Clause), built_in_clause(Module, Clause) )),
    (   Head = voice_rule(Rule, _),
        ground(Rule),
        Module:voice_preference(Rule, _)
    ->  Meant = [voice_preference(Rule, _)]
    ;   findall(Near, once(near_head(Module, Head, Near)), Meant)
    ),
    maplist(shown(Module), [Head|Meant], [Typed|Shown]),
    message_line(pyharm(removes_nothing(Typed, Shown)), Text).

near_head(Module, Head, Near) :-
    Head =.. [Name|Arguments],
    nth1(Place, Arguments, Typed, Others),
    argument_names(Module, Head, Place, Names),
    nearest(Typed, Names, Meant),
    nth1(Place, Mended, Meant, Others),
    Near =.. [Name|Mended],
    \+ \+ clause(Module:Near, _).

%!  syntax_advice(+What, +Place, -Message) is det.
%   Message shows the line at Place, which has the syntax error What, and a likely remedy.
syntax_advice(What, File:Number, Message) :-
    read_file_to_codes(File, Bytes, [type(binary)]),
    (   memberchk(0, Bytes)                     % as in UTF-16
    ->  Message = not_utf8(File)
    ;   setup_call_cleanup(open_lines(File, In), ( set_stream(In, encoding(utf8)), read_string(In, _, Whole) ), close(In)),
        split_string(Whole, "\n", "", Lines),
        message_line(error(syntax_error(What), _), Said),
        (   Above is max(Number - 1, 0),
            length(Earlier, Above),
            append(Earlier, [Line|Later], Lines),
            Line \== ""
        ->  maplist(without_comment, [Line|Later], [Code|Rest]),
            exclude(==(""), Rest, Following),
            findall(Hint, once(hint(Code, Following, Hint)), Hints),
            message_line(pyharm(unreadable(Said, Line, Hints)), Text)
        ;   Text = Said
        ),
        Message = theory_fault(File:Number, Text)
    ).

without_comment(Line, Code) :-
    split_string(Line, "%", "", [Before|_]),
    ( normalize_space(string(""), Before) -> Code = "" ; Code = Before ).

%   hint(+Code, +Following, -Hint): Code is the line at fault, and Following the lines of code after it.
hint(Code, _, 'Begin a comment with %.') :-
    member(Mark, ["#", "//"]),
    string_concat(Mark, _, Code).
hint(Code, _, 'Type straight quotes, as in \'my rule\', and not curly ones.') :-
    member(Quote, ["\x2018\", "\x2019\", "\x201C\", "\x201D\"]),
    sub_string(Code, _, _, _, Quote).
hint(Code, _, Hint) :-
    member(Typed-Meant, ["<="-"=<", "!="-"=\\=", "\x2264\"-"=<", "\x2265\"-">="]),
    sub_string(Code, _, _, _, Typed),
    format(atom(Hint), 'Write ~w for ~w.', [Meant, Typed]).
hint(Code, _, Hint) :-
    split_string(Code, "(", "", Parts),
    append(_, [Part, _|_], Parts),
    split_string(Part, " \t,;-+", "", Words),
    last(Words, Word),
    string_code(1, Word, First),
    code_type(First, upper),
    string_lower(Word, Small),
    format(atom(Hint), 'Write ~w: only a variable starts with a capital.', [Small]).
hint(Code, _, 'Its brackets may not match.') :-
    aggregate_all(count, sub_string(Code, _, _, _, "("), Opened),
    \+ aggregate_all(count, sub_string(Code, _, _, _, ")"), Opened).
hint(Code, Following, Hint) :-
    normalize_space(string(Tidy), Code),
    \+ ( member(Ending, [".", ",", ";", ":-"]), string_concat(_, Ending, Tidy) ),
    (   Following = [Next|_],
        string_code(1, Next, First),
        code_type(First, space)
    ->  Hint = 'It may lack a comma or a full stop at its end.'
    ;   Hint = 'End it with a full stop.'
    ).
