/*  What Python asks of a theory, in the plain numbers and lists that cross the bridge.
    No music is decided here. Semitones count from the tonic unless a comment says otherwise.
*/

%   A key crosses as [Tonic name, Mode, semitones above C, sharps].
key_fields(key(Tonic, Mode), [Name, Mode, Semitone, Sharps]) :-
    pitch_name(Tonic, Name),
    pitch_semitone(Tonic, Semitone),
    key_signature(key(Tonic, Mode), Sharps).

typed_key_fields(Text, Fields) :-
    (   text_key(Text, Key)
    ->  key_fields(Key, Fields)
    ;   Fields = null
    ).

heard_key_fields(Semitone, Mode, Fields) :-
    spell_key(Semitone, Mode, Key),
    key_fields(Key, Fields).

local_key_fields(Home, Semitone, Mode, Fields) :-
    text_key(Home, HomeKey),
    spell_local_key(HomeKey, Semitone, Mode, Key),
    key_fields(Key, Fields).

all_modes(Modes) :-
    findall(Mode, mode(Mode), All),
    list_to_set(All, Modes).

%   Each is [Type, Quality, semitones above the root].
all_chord_types(Rows) :-
    findall([Type, Quality, Semitones],
            ( type_shape(Type, Shape),
              chord_quality(Type, Quality),
              maplist(pitch_semitone, Shape, Semitones)
            ),
            Rows).

numeral_text(Mode, Root, Type, Inversion, Next, Numeral) :-
    spell_chord(Mode, Root, Type, Chord),
    (   Next == null
    ->  Goal = none
    ;   spell_pitch(Mode, Next, Goal)
    ),
    chord_numeral(Mode, Chord, Inversion, Goal, Numeral).

%   An unconverted harmony is shown as its degrees, as in {1 2 5}.
degrees_text(Mode, Semitones, Text) :-
    maplist(degree_text(Mode), Semitones, Degrees),
    atomic_list_concat(Degrees, ' ', Inner),
    atomic_list_concat(['{', Inner, '}'], Text).

degree_text(Mode, Semitone, Text) :-
    spell_pitch(Mode, Semitone, Pitch),
    degree_of(Pitch, Degree),
    once(( mode_tone(Mode, Natural), degree_of(Natural, Degree) )),
    Sharps is (Pitch - Natural) // 7,
    accidentals(Sharps, Signs),
    atom_concat(Signs, Degree, Text).

%   Each sample comes back as [Root, Type], or as [null, Semitones] if it stays unconverted.
paper_reading(Form, Mode, Sampled, Readings) :-
    maplist(maplist(spelled_harmony(Mode)), Sampled, Beats),
    append(Beats, Samples),
    root_position_form(Mode, Beats, Harmonies),
    maplist(sample_reading(Form, Mode), Samples, Harmonies, Readings).

spelled_harmony(Mode, Semitones, Harmony) :-
    maplist(spell_pitch(Mode), Semitones, Notes),
    remove_doublings(Notes, Harmony).

sample_reading(Form, Mode, Sample, Harmony, Reading) :-
    (   normal_chord(Form, Mode, Sample, Harmony, chord(Root, Type))
    ->  pitch_semitone(Root, Semitone),
        Reading = [Semitone, Type]
    ;   semitone_set(Harmony, Semitones),
        Reading = [null, Semitones]
    ).

%   Tones are semitones above C.
all_arrangements(Place, Tones, Arrangements) :-
    findall(Voices, arrangement(Place, Tones, Voices), Arrangements).

%   How well each note suits each mode: twice for the tonic chord, once for the scale.
key_profiles(Rows) :-
    findall([Mode, Profile],
            ( mode(Mode),
              findall(Fit, ( between(0, 11, S), spell_pitch(Mode, S, P),
                             aggregate_all(count, ( once(( mode_harmony(Mode, C), chord_member(C, _, P) ))
                                                  ; mode_harmony(Mode, chord(0, Q)), chord_member(chord(0, Q), _, P) ), Fit) ), Profile)
            ),
            Rows).
