/*  What Python asks of a theory about tunes. Tones are semitones above C, the root first. */

plain_key_fields(Mode, Fields) :-
    once(plain_key(Mode, Key)),
    key_fields(Key, Fields).

shift_between(FromText, ToText, Semitones) :-
    maplist(text_key, [FromText, ToText], [From, To]),
    key_shift(From, To, Semitones).

confirmed_key_fields(Sharps, Stated, First, Last, Counts, Fields) :-
    (   confirmed_key(Sharps, Stated, First-Last, Counts, Key)
    ->  key_fields(Key, Fields)
    ;   Fields = null
    ).

%   The MIDI pitches that a Note-Chord word gives a chord.
word_chord(Tones, Midis) :-
    kept_tones(Tones, Kept),
    stacked(36, Kept, Midis).

%   A chord symbol as a block chord. One that means no chord, or none that is known, has no notes.
symbol_block(Root, Kind, Bass, Changes, Midis) :-
    (   symbol_intervals(Kind, Changes, Intervals)
    ->  findall(Pitch, ( member(Interval, Intervals), compound_interval(Interval, Up), Pitch is Root + Up ), Upper),
        maplist(pitch_semitone, [Bass, Root|Upper], Repeating),
        list_to_set(Repeating, Tones),
        stacked(36, Tones, Midis)
    ;   Midis = []
    ).

tones_symbol(Tones, Symbol) :-
    tones_chord(Tones, Chord),
    chord_symbol(Chord, Symbol).

symbol_tones(Symbol, Tones) :-
    (   symbol_chord(Symbol, Chord)
    ->  chord_pitches(Chord, Pitches),
        maplist(pitch_semitone, Pitches, Tones)
    ;   Tones = null
    ).

%   [Root, Type], or null for a chord with no type.
tones_fields(Tones, Fields) :-
    (   tones_chord(Tones, chord(Root, Type))
    ->  pitch_semitone(Root, Semitone),
        Fields = [Semitone, Type]
    ;   Fields = null
    ).

tonic_tones(Mode, Tones) :-
    tonic_chord(Mode, Chord),
    chord_tones(Chord, Pitches),
    maplist(pitch_semitone, Pitches, Tones).

%   The tonic that is nearest to the MIDI pitch Near, or 0 for a rest, and its chord.
home_sound(Mode, Near, [Midi, Tones]) :-
    tonic_tones(Mode, Tones),
    Tones = [Tonic|_],
    (   Near =:= 0
    ->  Midi = 0
    ;   Midi is Near + (Tonic - Near + 6) mod 12 - 6
    ).

accompanying(Tones, Midis) :-
    accompaniment_floor(Floor),
    stacked(Floor, Tones, Midis).

%   1 if a tune may end so, and otherwise 0.
may_end(Mode, Midi, Tones, Beat, Bar, Place, Answer) :-
    midi_sound(Midi, Tones, Sound),
    (   ends_on_tonic(Mode, Sound),
        arrives_in_time(Beat, Bar, Place)
    ->  Answer = 1
    ;   Answer = 0
    ).

%   Each class crosses as text.
word_classes(Word, Classes) :-
    word_sound(Word, Sound),
    findall(Text, ( seeded_class(Sound, Class), format(atom(Text), '~k', [Class]) ), Classes).

words_verdict(Words, [Verdict, Text]) :-
    maplist(word_sound, Words, Sounds),
    sounds_verdict(Sounds, Verdict, Text).
