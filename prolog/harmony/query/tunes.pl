/*  Questions about the words and classes of a tune.

    A member of a class is a word, such as '76-45-48-52' or 'Am', or a melody note and a
    chord, such as e-chord(a, minor). The note may be `rest`, and the chord `none`.
*/
:- export(( word_notes/3, class_verdict/3, seeded_together/2 )).

%!  word_notes(+Word:atom, -Note, -Chord) is det.
%   Word has this melody Note, or `rest`, over this Chord, or `none`, or a list of notes with no name.
word_notes(Word, Note, Chord) :-
    given_sound(Word, sound(Pitch, Spelled)),
    (   Pitch == rest
    ->  Note = rest
    ;   shown_note(Note, Pitch)
    ),
    (   Spelled == none
    ->  Chord = none
    ;   Spelled = notes(Pitches)
    ->  shown_notes(Chord, Pitches)
    ;   shown_chord(Chord, Spelled)
    ).

%!  class_verdict(+Members:list, -Verdict:atom, -Why:atom) is det.
%   A class with these Members is `harmonic` or `disharmonic` by harmonic_class/2, and this is Why.
class_verdict(Members, Verdict, Why) :-
    must_be(list, Members),
    maplist(given_sound, Members, Sounds),
    sounds_verdict(Sounds, Found, Text),
    Verdict-Why = Found-Text.

%!  seeded_together(+Members:list, -Why:atom) is nondet.
%   By seeded_class/2, learning starts with a class that holds all these Members.
seeded_together(Members, Why) :-
    must_be(list, Members),
    maplist(given_sound, Members, [First|Others]),
    findall(Text,
            ( seeded_class(First, Class),
              forall(member(Sound, Others), seeded_class(Sound, Class)),
              seed_text(Class, Text)
            ),
            Texts),
    each_once(Why, Texts).

seed_text(Class, Text) :-
    (   Class = sharing(Pitches, _)
    ->  class_reason(sharing(Pitches), Text)
    ;   class_reason(Class, Worded)
    ->  Text = Worded
    ;   format(atom(Text), '~w', [Class])
    ).

given_sound(Member, Sound) :-
    must_be(ground, Member),
    (   Member = Note-Chord
    ->  Sound = sound(Pitch, Spelled),
        ( Note == rest -> Pitch = rest ; given_note(Note, Pitch) ),
        ( Chord == none -> Spelled = none ; once(given_chord(Chord, Spelled)) )
    ;   atomic(Member),
        word_sound(Member, Found)
    ->  Sound = Found
    ;   throw(pyharm(not_a_word(Member)))
    ).
