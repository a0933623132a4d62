:- module(pyharm_composer_names, [holds_words/2]).
/** <module> Matching a composer's name as people type it
*/
:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- autoload(library(unicode), [unicode_map/3]).

%!  holds_words(+Text:text, +Name:text) is semidet.
%   Each word of Name is a word of Text, whatever the case and accents. Initials, in either, count
%   only just before the surname. pyharm/corpus/subcorpus.py does the same.
holds_words(Text, Name) :-
    must_be(text, Name),
    once(name_wording(Name, Wanted)),
    append(Forenames, [Surname], Wanted),
    (   include(initial, Wanted, []),
        wording(Text, Words),
        subset(Wanted, Words)
    ;   split_string(Text, "/", "", Steps),
        member(Step, Steps),
        name_wording(Step, Words),
        append(Start, [Surname|_], Words),
        append(_, Before, Start),
        same_forenames(Forenames, Before)
    ),
    !.

%   The surname comes last, if a comma had put it first.
name_wording(Name, Words) :-
    split_string(Name, ",", "", Parts),
    reverse(Parts, Reversed),
    atomic_list_concat(Reversed, ' ', Uninverted),
    wording(Uninverted, Words).

%   Either may be the other's initials, apart or run together. A short word such as "CPE" is not cut to "C".
same_forenames(These, Those) :-
    maplist(same_forename, These, Those).
same_forenames(These, Those) :-
    permutation([These, Those], [[Initials], Words]),
    Words = [_, _|_],
    maplist(first_letter, Words, Letters),
    atomic_list_concat(Letters, Initials).

same_forename(This, That) :-
    (   This == That
    ;   first_letter(That, This)
    ;   first_letter(This, That),
        atom_length(This, Length),
        Length > 3
    ),
    !.

initial(Word) :-
    atom_length(Word, 1),
    kind(Word, letter).

first_letter(Word, Letter) :-
    sub_atom(Word, 0, 1, _, Letter).

%   The runs of letters or of digits: as they stand, and then with a new one at each capital that starts one.
wording(Text, Words) :-
    unicode_map(Text, Plain, [compat, decompose, stripmark]),
    atom_chars(Plain, Chars),
    member(Capitals, [ignored, heeded]),
    spaced(Chars, ' ', Capitals, Spaced),
    atom_chars(Cased, Spaced),
    unicode_map(Cased, Folded, [casefold]),
    atomic_list_concat(Parts, ' ', Folded),
    exclude(==(''), Parts, Words).

spaced([], _, _, []).
spaced([Char|Chars], Before, Capitals, Spaced) :-
    kind(Char, Kind),
    (   Kind == gap
    ->  Spaced = [' '|Rest]
    ;   kind(Before, Kind),
        \+ ( Capitals == heeded, starts_word(Before, Char, Chars) )
    ->  Spaced = [Char|Rest]
    ;   Spaced = [' ', Char|Rest]
    ),
    spaced(Chars, Char, Capitals, Rest).

starts_word(Before, Char, After) :-
    Char @>= 'A', Char @=< 'Z',
    ( Beside = Before ; After = [Beside|_] ),
    Beside @>= a, Beside @=< z.

kind(Char, Kind) :-
    (   char_type(Char, digit(_))
    ->  Kind = digit
    ;   char_type(Char, alnum)
    ->  Kind = letter
    ;   Kind = gap
    ).
