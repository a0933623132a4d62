:- module(pyharm_wording_requests,
          [wording_fields/5, key_clause_texts/5, sentence_texts/5, paper_sentence_texts/5]).
/** <module> Reasons in words

Python's records, in theory/client/wording.py, cross as lists. Here they become the terms that explaining/ reads.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../explaining/paper_sentences').
:- use_module('../../explaining/sentences').
:- use_module('../../explaining/words').

%!  wording_fields(+Theory, +Question:atom, +Rule:atom, +Side:atom, -Fields) is det.
%   [Words as text, the windows that they mention], or null if the rule has nothing to say on this Side.
wording_fields(Theory, Question, Name, Side, Fields) :-
    term_to_atom(Rule, Name),
    (   rule_words(Theory, Question, Rule, Side, Words)
    ->  findall(Window, ( member(Word, Words), word_window(Word, Window) ), All),
        sort(All, Windows),
        term_to_atom(Words, Text),
        Fields = [Text, Windows]
    ;   Fields = null
    ).

%!  key_clause_texts(+Theory, +Verdict:list, +FirstBar:integer, +LastBar:integer, -Texts:list) is det.
%   Why those bars have their key.
key_clause_texts(Theory, Fields, First, Last, Texts) :-
    verdict(Fields, Verdict),
    key_clauses(Theory, Verdict, First-Last, Texts).

%!  sentence_texts(+Theory, +Scene:list, +Verdicts:list, +KeyClauses:list, -Sentences:list) is det.
%   The explanation of one chord.
sentence_texts(Theory, [[Bar, Beat], Shown, Bass, Heard, Earlier, Confidence, Symbol], Rows, KeyClauses, Sentences) :-
    maplist(named_chord, [Shown, Earlier], [Chord, Before]),
    findall(Pitch-Role, member([Pitch, Role], Heard), Notes),
    maplist(verdict, Rows, Verdicts),
    Scene = scene{theory: Theory, place: Bar:Beat, chord: Chord, bass: Bass, notes: Notes, before: Before,
                  confidence: Confidence, symbol: Symbol},
    chord_sentences(Scene, Verdicts, KeyClauses, Sentences).

named_chord(null, none).
named_chord([Root, Form, Numeral, [Tonic, Mode]], named(Root, Form, Numeral, key(Tonic, Mode))).

verdict([Question, Status, Answer, Other, For, Against], verdict(Question, Status, Chosen, Rival, Pros, Cons)) :-
    maplist(answer, [Answer, Other], [Chosen, Rival]),
    maplist(maplist(ground_term), [For, Against], [Pros, Cons]).

answer(null, none).
answer([Name, Anchor, Label], answer(Name, Anchor, Label)).

ground_term([Rows], notes(Notes)) :-
    findall(picked(Rule, Side, Bar:Beat, Pitch, Before, After),
            ( member([Name, Side, [Bar, Beat], Pitch, Before, After], Rows), term_to_atom(Rule, Name) ),
            Notes).
ground_term([Name, Side, [Bar, Beat], Heard, Rows, Move], rule(Rule, Side, Bar:Beat, Heard, Windows, Move)) :-
    term_to_atom(Rule, Name),
    maplist(glimpse, Rows, Windows).

glimpse([Window, [Bar, Beat], Bass, Top, Fields], window(Window, Bar:Beat, Bass, Top, Chord)) :-
    named_chord(Fields, Chord).

%!  paper_sentence_texts(+Theory, +Shown:list, +Samples:integer, +Passes:list, -Sentences:list) is det.
%   Shown is [Numeral, Key, Root, Type, Bass]. Each pass is its name and three harmonies, as paper_stages/4 writes them.
paper_sentence_texts(Theory, [Numeral, [Tonic, Mode], Root, Type, Bass], Samples, Rows, Sentences) :-
    findall(pass(Name, Before, Own, After),
            ( member([Name|Texts], Rows), maplist(harmony(Theory), Texts, [Before, Own, After]) ),
            Passes),
    paper_sentences(Theory, named(Root, Type, Numeral, key(Tonic, Mode)), Bass, Samples, Passes, Sentences).

harmony(Theory, Text, Pitches) :-
    atomic_list_concat(Names, ' ', Text),
    findall(Pitch, ( member(Name, Names), once(Theory:pitch_name(Pitch, Name)) ), Pitches).
