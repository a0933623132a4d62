/*  What Python asks of a theory in order to write a score. A written pitch crosses as [Letter, sharps]. */

written_pitch(Pitch, [Letter, Sharps]) :-
    Natural is (Pitch + 1) mod 7 - 1,
    pitch_name(Natural, Letter),
    Sharps is (Pitch - Natural) // 7.

named_pitch_fields(Name, Fields) :-
    (   pitch_name(Pitch, Name)
    ->  written_pitch(Pitch, Fields)
    ;   Fields = null
    ).

%   The seven pitches that need no accidental under a key signature.
signature_fields(Sharps, Pitches) :-
    findall(Fields, ( mode_tone(major, Above), Pitch is Sharps + Above, written_pitch(Pitch, Fields) ), Pitches).

%   The name of a note Sound semitones above C, heard with a chord whose Root counts from the tonic or is null.
heard_name(KeyText, Root, Type, Sound, Name) :-
    text_key(KeyText, key(Tonic, Mode)),
    pitch_semitone(Tonic, Home),
    Semitone is (Sound - Home) mod 12,
    (   Root \== null,
        spell_chord(Mode, Root, Type, Chord)
    ->  heard_role(Mode, Chord, Semitone, [], false, Above, _)
    ;   spell_pitch(Mode, Semitone, Above)
    ),
    note_text(Tonic, Above, Name).
