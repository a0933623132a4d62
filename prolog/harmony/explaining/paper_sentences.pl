:- module(pyharm_paper_sentences, [paper_sentences/6]).
/** <module> Three sentences on a chord of the paper's method

They give the notes of the beat's first sample, what each pass did to them, and the result.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(english).
:- use_module(words).

%!  paper_sentences(+Theory, +Chord, +Bass, +Samples:integer, +Passes:list, -Sentences:list(atom)) is det.
%   A pass is pass(Name, Before, Own, After): what it made of the beat's first sample and of those on either side.
%   Bass is in semitones above C.
paper_sentences(Theory, Chord, Bass, Samples, Passes, Sentences) :-
    Passes = [pass(_, _, Heard, _)|_],
    findall(Change, pass_change(Theory, Passes, Change), Changes),
    once(phrase(sample(Samples, Heard), Notes)),
    once(phrase(result(Theory, Chord, Heard, Changes), Result)),
    once(phrase(bass_and_key(Theory, Chord, Bass, Heard), Key)),
    maplist(sentence(Theory), [Notes, Result, Key], Sentences).

sample(Samples, Heard) -->
    { ( Samples =:= 3 -> Part = third ; Part = half ) },
    ['the paper\'s method names a beat by its first', Part, ', which here'],
    (   { Heard = [Lowest, _|_] }
    ->  [holds], listed(Heard), [', with', pitch(Lowest), lowest]
    ;   { Heard = [_] }
    ->  ['holds only'], listed(Heard)
    ;   ['is silent']
    ).

pass_change(Theory, Passes, Tokens) :-
    nextto(pass(_, _, Old, After), pass(Name, Before, New, _), Passes),
    exclude(within(New), Old, Dropped),
    exclude(within(Old), New, Added),
    Dropped-Added \== []-[],
    (   memberchk(Name, [completion, root_position]),
        same_notes(New, Before)
    ->  Source = before
    ;   same_notes(New, After)
    ->  Source = after
    ;   Source = itself
    ),
    findall(Words, Theory:pass_wording(Name, Source, Words), All),
    last(All, Last),
    once(phrase(foldl(pass_word(Dropped, Added), Last), Tokens)).

within(Pitches, Pitch) :-
    once(( member(Other, Pitches), alike(Pitch, Other) )).

same_notes(Pitches, Others) :-
    maplist(within(Pitches), Others),
    maplist(within(Others), Pitches).

pass_word(Dropped, _, dropped) --> listed(Dropped).
pass_word(_, Added, added) --> listed(Added).
pass_word(_, _, Word) --> [Word].

result(Theory, named(Root, Type, Numeral, _), Heard, Changes) -->
    (   { Root == null }
    ->  ['no pass turns that into a triad, so it is shown by its scale degrees, as', Numeral]
    ;   { form_tones(Theory, Root, Type, Tones), same_notes(Tones, Heard) }
    ->  ['those notes make'], chord_phrase(Theory, a, Root, Type), ['as they stand, which is', Numeral]
    ;   { \+ Theory:chord_quality(Type, Type) }
    ->  ['those notes are taken for'], chord_phrase(Theory, a, Root, Type), [', which is', Numeral]
    ;   changes(Changes), ['that gives'], chord_phrase(Theory, a, Root, Type), [', which is', Numeral]
    ).

changes([]) --> [].
changes([Change|Changes]) --> Change, ( { Changes == [] } -> [';'] ; [', and then'] ), changes(Changes).

bass_and_key(Theory, named(Root, Type, _, Key), Bass, Heard) -->
    (   { Root \== null,
          form_tones(Theory, Root, Type, Tones),
          member(Tone, Tones),
          Theory:pitch_semitone(Tone, Bass)
        }
    ->  ['the bass is', pitch(Tone)],
        (   { include(within(Tones), Heard, [Lowest|_]), alike(Lowest, Tone) }
        ->  [', the lowest note of the chord that sounds;']
        ;   [';']
        )
    ;   []
    ),
    ['the method keeps to one key,'], key_name(Key), [', and marks no cadences'].
