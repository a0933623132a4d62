/*  Equivalence classes: which sounds can stand for one another.

    The second paper judges its equivalence classes by ear, and suggests giving ADIOS some
    to start from. Both are rules here. Sounds are as in tunes.pl.
*/
:- export(( class_reason/2 )).

%!  seeded_class(+Sound, -Class) is nondet.
%   Before learning, the words whose sounds have the same Class are put in one class. A chord under each of
%   its own tones makes one, and so do chords that share two notes, under one melody note that they all hold.
%   With no chords, the tones of each triad of the key make one.
:- hook(seeded_class(given(sound), any)).
seeded_class(sound(Note, Chord), tones_of(Chord)) :-
    Note \== rest,
    Chord \== none,
    fitting_sound(sound(Note, Chord)).
seeded_class(sound(Note, Chord), sharing([Flatter, Sharper], Note)) :-
    fitting_sound(sound(Note, Chord)),
    chord_pitches(Chord, Pitches),
    member(Flatter, Pitches),
    member(Sharper, Pitches),
    Flatter < Sharper.
seeded_class(sound(Note, none), tones_of(Chord)) :-
    plain_triad(Chord),
    chord_pitches(Chord, Pitches),
    memberchk(Note, Pitches).

%   The melody rests, or has a tone of the chord.
fitting_sound(sound(Note, Chord)) :-
    chord_pitches(Chord, Pitches),
    (   Note == rest
    ->  true
    ;   sounds_within([Note], Pitches)
    ).

%   A triad of C major or A minor.
plain_triad(Chord) :-
    findall(Triad, ( member(Mode, [major, minor]), plain_key(Mode, Key), key_harmony(Key, Triad) ), All),
    list_to_set(All, Triads),
    member(Chord, Triads).

%!  harmonic_class(+Sounds:list, -Reason) is nondet.
%   A class of these Sounds is harmonic, for Reason. The first reason is the one reported. The first three
%   are the kinds that the paper finds. Add a clause to approve of another kind.
:- hook(harmonic_class(given(sounds), any)).
harmonic_class(Sounds, root_or_seventh(Chord)) :-
    class_parts(Sounds, Notes, [Chord]),
    chord_pitches(Chord, [Root, _, _, Seventh]),
    sort([Root, Seventh], Notes).
harmonic_class(Sounds, tones_of(Chord)) :-
    class_parts(Sounds, _, [Chord]),
    Chord \== none,
    maplist(fitting_sound, Sounds).
harmonic_class(Sounds, sharing(Common)) :-
    class_parts(Sounds, _, [First, Second|Others]),
    common_pitches([First, Second|Others], Common),
    Common = [_, _|_],
    maplist(fitting_sound, Sounds).
harmonic_class(Sounds, arpeggio(Chord)) :-
    class_parts(Sounds, Notes, [none]),
    Notes \== [],
    plain_triad(Chord),
    chord_pitches(Chord, Pitches),
    sounds_within(Notes, Pitches).

%   The different melody notes, less rests, and the different chords.
class_parts(Sounds, Notes, Chords) :-
    findall(Note, ( member(sound(Note, _), Sounds), Note \== rest ), AllNotes),
    findall(Chord, member(sound(_, Chord), Sounds), AllChords),
    sort(AllNotes, Notes),
    list_to_set(AllChords, Chords).

common_pitches(Chords, Common) :-
    maplist(chord_pitches, Chords, [First|Others]),
    findall(Pitch, ( member(Pitch, First), maplist(sounds_within([Pitch]), Others) ), Common).

%   class_fault(+Sounds, -Reason): what keeps a class from being harmonic.
class_fault(Sounds, Reason) :-
    class_parts(Sounds, _, Chords),
    (   Chords == [none]
    ->  Reason = no_triad
    ;   memberchk(none, Chords)
    ->  Reason = chord_or_none
    ;   common_pitches(Chords, Common),
        Common \= [_, _|_]
    ->  Reason = unrelated(Chords)
    ;   member(Sound, Sounds),
        \+ fitting_sound(Sound)
    ->  Reason = foreign(Sound)
    ;   Reason = no_rule
    ).

%!  class_reason(+Reason, -Text:atom) is semidet.
%   Text puts a Reason into words. One that has no clause here is shown as it is.
class_reason(Reason, Text) :-
    reason_words(Reason, Words),
    atomic_list_concat(Words, ' ', Text).

reason_words(root_or_seventh(Chord), [Symbol, 'under its root or its seventh']) :-
    chord_symbol(Chord, Symbol).
reason_words(tones_of(Chord), [Symbol, 'under its own tones']) :-
    chord_symbol(Chord, Symbol).
reason_words(sharing(Pitches), ['the chords share', Text]) :-
    maplist(note_text(0), Pitches, Names),
    in_prose(Names, Text).
reason_words(arpeggio(Chord), ['the notes are tones of', Symbol]) :-
    chord_symbol(Chord, Symbol).
reason_words(no_triad, ['no triad of the key holds these notes']).
reason_words(chord_or_none, ['some have a chord and some have none']).
reason_words(unrelated(Chords), [Text, 'share fewer than two notes']) :-
    maplist(chord_symbol, Chords, Symbols),
    in_prose(Symbols, Text).
reason_words(foreign(sound(Note, Chord)), [Name, 'is no tone of', Symbol]) :-
    note_text(0, Note, Name),
    chord_symbol(Chord, Symbol).
reason_words(no_rule, ['no rule of harmonic_class/2 fits']).

in_prose(Items, Text) :-
    once(append(Others, [Last], Items)),
    atomic_list_concat(Others, ', ', Start),
    atomic_list_concat([Start, and, Last], ' ', Text).

%   sounds_verdict(+Sounds, -Verdict, -Text)
sounds_verdict(Sounds, Verdict, Text) :-
    (   harmonic_class(Sounds, Reason)
    ->  Verdict = harmonic
    ;   class_fault(Sounds, Reason),
        Verdict = disharmonic
    ),
    (   class_reason(Reason, Worded)
    ->  Text = Worded
    ;   format(atom(Text), '~w', [Reason])
    ).
