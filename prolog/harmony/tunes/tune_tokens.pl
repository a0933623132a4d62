/*  The tokens of a tune, which ADIOS calls words, and their names.

    A word is a Note-Chord half-beat ('76-45-48-52'), a melody note ('76'), a note with its
    place in the bar and its length ('76@2x3'), or a chord's symbol ('Am').
*/
:- export(( word_sound/2, word_name/2, chord_symbol/2, symbol_suffixes/1 )).

%!  chord_sign(?Type:atom, ?Sign:atom) is nondet.
%   Sign follows the root in the symbol of a chord of this Type. A type with none is named in brackets.
:- hook(chord_sign(type, one(atom))).
chord_sign(major,                   '').
chord_sign(minor,                   m).
chord_sign(diminished,              dim).
chord_sign(augmented,               aug).
chord_sign(dominant_seventh,        '7').
chord_sign(major_seventh,           maj7).
chord_sign(minor_seventh,           m7).
chord_sign(half_diminished_seventh, m7b5).
chord_sign(diminished_seventh,      dim7).
chord_sign(dominant_ninth,          '9').
chord_sign(dominant_minor_ninth,    '7b9').

%!  chord_symbol(+Chord, -Symbol:atom) is det.
%   Symbol is how a lead sheet names the Chord of a sound, such as 'F#m7'.
chord_symbol(none, 'N.C.').
chord_symbol(notes(Pitches), Symbol) :-
    maplist(note_text(0), Pitches, Names),
    atomic_list_concat(Names, +, Inner),
    atomic_list_concat(['{', Inner, '}'], Symbol).
chord_symbol(chord(Root, Type), Symbol) :-
    note_text(0, Root, Name),
    (   chord_sign(Type, Sign)
    ->  atom_concat(Name, Sign, Symbol)
    ;   atomic_list_concat([Name, '[', Type, ']'], Symbol)
    ).

remembered(symbol_chord/2).
symbol_chord(Symbol, Chord) :-
    (   Symbol == 'N.C.'
    ->  Chord = none
    ;   atomic_list_concat(['', Rest], '{', Symbol),
        atom_concat(Inner, '}', Rest)
    ->  atomic_list_concat(Names, +, Inner),
        maplist(pitch_name, Pitches, Names),
        Chord = notes(Pitches)
    ;   pitch_name(Root, Name),
        sub_atom(Symbol, 0, _, _, Name),
        type_shape(Type, _),
        chord_symbol(chord(Root, Type), Symbol)
    ->  Chord = chord(Root, Type)
    ).

%!  word_sound(+Word:atom, -Sound) is semidet.
%   Sound is what Word stands for. A word of the Bar representation is no single sound, and is not to be asked about.
remembered(word_sound/2).
word_sound(Word, Sound) :-
    (   word_pitches(Word, [Midi|Under])
    ->  findall(Tone, ( member(Pitch, Under), Pitch > 0, Tone is Pitch mod 12 ), Tones),
        midi_sound(Midi, Tones, Sound)
    ;   symbol_chord(Word, Chord),
        Sound = sound(rest, Chord)
    ).

word_pitches(Word, Midis) :-
    split_string(Word, "@", "", [Pitches|_]),
    split_string(Pitches, "-", "", Numbers),
    maplist(number_string, Midis, Numbers),
    maplist(integer, Midis).

%!  word_name(+Word:atom, -Name:atom) is semidet.
%   Name puts Word into notes and chords, as in 'E5 over Am'.
word_name(Word, Name) :-
    word_sound(Word, sound(Note, Chord)),
    chord_symbol(Chord, Symbol),
    (   word_pitches(Word, [Midi|_])
    ->  midi_name(Note, Midi, Melody),
        (   Chord == none
        ->  Name = Melody
        ;   atomic_list_concat([Melody, over, Symbol], ' ', Name)
        )
    ;   Name = Symbol
    ).

midi_name(rest, _, rest) :-
    !.
midi_name(Pitch, Midi, Name) :-
    note_text(0, Pitch, Letter),
    Octave is (Midi - (Pitch + 1) div 7) // 12 - 1,
    atom_concat(Letter, Octave, Name).

%!  symbol_suffixes(-Suffixes:list(atom)) is det.
%   What people put after the root in a chord symbol. A typed line of such symbols is not taken for a title.
symbol_suffixes([m, maj, min, dim, aug, sus]).
