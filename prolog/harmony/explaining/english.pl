:- module(pyharm_english, [text/3, sentence/3, listed//1, article//1, spaced/2, chord_phrase//4, key_name//1]).
/** <module> Joining words

A token is a text or a number; or pitch(Fifths), a note that is spoken of; or named(Fifths), one that is only mentioned.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  text(+Theory, +Tokens:list, -Text:atom) is det.
%   A space goes between tokens, but not before punctuation nor around `-`.
text(Theory, Tokens, Text) :-
    foldl(token_text(Theory), Tokens, Texts, '-', _),
    atomic_list_concat(Texts, Text).

token_text(Theory, Token, Text, Before, Word) :-
    (   ( Token = pitch(Pitch) ; Token = named(Pitch) )
    ->  note_name(Theory, Pitch, Word)
    ;   Word = Token
    ),
    (   (   memberchk(Before, ['-', '('])
        ;   Word == '-'
        ;   sub_atom(Word, 0, 1, _, First),
            memberchk(First, [',', ';', ':', '.', ')'])
        )
    ->  Text = Word
    ;   atom_concat(' ', Word, Text)
    ).

note_name(Theory, Pitch, Name) :-
    once(Theory:note_text(0, Pitch, Name)).

%!  sentence(+Theory, +Tokens:list, -Sentence:atom) is det.
%   As text/3, with a capital and a full stop. Tokens must not open with a numeral, whose case has a meaning.
sentence(Theory, Tokens, Sentence) :-
    text(Theory, Tokens, Text),
    sub_atom(Text, 0, 1, _, First),
    sub_atom(Text, 1, _, 0, Rest),
    upcase_atom(First, Capital),
    atomic_list_concat([Capital, Rest, '.'], Sentence).

%!  listed(+Items:list)// is det.
%   As in "D, F# and A". An integer is a pitch.
listed([]) --> [].
listed([Item|Items]) -->
    (   { integer(Item) }
    ->  [pitch(Item)]
    ;   [Item]
    ),
    (   { Items = [_] }
    ->  [and]
    ;   { Items == [] }
    ->  []
    ;   [',']
    ),
    listed(Items).

%!  article(+Words:atom)// is det.
%   Words, after "a" or "an".
article(Words) -->
    (   { sub_atom(Words, 0, 1, _, First), sub_atom(aeiouAEFI, _, 1, _, First) }
    ->  (   { sub_atom(Words, 0, _, _, 'Fr') }
        ->  [a]
        ;   [an]
        )
    ;   [a]
    ),
    [Words].

%!  spaced(+Name:atom, -Words:atom) is det.
%   Name, with spaces for its underscores.
spaced(Name, Words) :-
    atomic_list_concat(Parts, '_', Name),
    atomic_list_concat(Parts, ' ', Words).

%!  chord_phrase(+Theory, +Article:atom, +Root:integer, +Form:atom)// is det.
%   As in "a D major chord" or "the dominant seventh chord on A". Article is `a` or `the`.
chord_phrase(Theory, Article, Root, Form) -->
    { chord_words(Theory, Root, Form, Words) },
    (   { Article == a }
    ->  article(Words)
    ;   [Article, Words]
    ).

chord_words(Theory, Root, Form, Words) :-
    note_name(Theory, Root, Name),
    (   memberchk(Form, [major, minor])
    ->  Parts = [Name, Form, chord]
    ;   Theory:triad_thirds(Form, _, _)
    ->  Parts = [Form, 'triad on', Name]
    ;   form_words(Form, Kind)
    ->  Parts = [Kind, on, Name]
    ;   spaced(Form, Kind),
        Parts = [Kind, 'chord on', Name]
    ),
    atomic_list_concat(Parts, ' ', Words).

form_words(cadential_six_four,      'cadential six-four').
form_words(half_diminished_seventh, 'half-diminished seventh chord').
form_words(italian_sixth,           'Italian sixth').
form_words(french_sixth,            'French sixth').
form_words(german_sixth,            'German sixth').

%!  key_name(+Key)// is det.
%   As in "D minor".
key_name(key(Tonic, Mode)) -->
    { spaced(Mode, Words) },
    [named(Tonic), Words].
