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

%   Bass counts from the root, and Next is the next chord's root or null.
numeral_text(Mode, Root, Form, Bass, Next, Numeral) :-
    heard_term(Mode, Root, Form, Bass, Next, Term),
    numeral_written(standard, Term, Numeral).

heard_term(Mode, Root, Form, Bass, Next, Term) :-
    numeral_chord_of(Mode, Root, Form, Bass, Chord-Inversion),
    (   Next == null
    ->  Goal = none
    ;   spell_pitch(Mode, Next, Goal)
    ),
    chord_term(Mode, Chord, Inversion, Goal, Plain),
    form_term(Form, Plain, Term).

remembered(numeral_chord_of/5).
numeral_chord_of(Mode, Root, Form, Bass, Chord-Inversion) :-
    chord_form(Form, Type),
    spell_chord(Mode, Root, Type, Chord),
    type_shape(Type, Shape),
    (   nth0(Index, Shape, Pitch),
        pitch_semitone(Pitch, Bass)
    ->  Inversion = Index
    ;   Inversion = 0
    ).

triad_text(Mode, Root, Quality, Text) :-
    (   Root == null
    ->  Text = none
    ;   numeral_text(Mode, Root, Quality, 0, null, Text)
    ).

%   [Root, Type, Bass], or null if Text is no numeral.
numeral_fields(Mode, Text, Answer) :-
    (   numeral_chord(Mode, Text, chord(Root, Type), Inversion)
    ->  once(inversion(chord(Root, Type), Inversion, [Bass|_])),
        maplist(pitch_semitone, [Root, Bass], [RootSemitone, BassSemitone]),
        Answer = [RootSemitone, Type, BassSemitone]
    ;   Answer = null
    ).

%   [Root, Quality, Form, Bass], or null if Text is no numeral.
numeral_form_fields(Mode, Text, Fields) :-
    (   numeral_fields(Mode, Text, [Root, Type, Bass])
    ->  chord_quality(Type, Quality),
        read_numeral(Mode, Text, Term, _, _),
        term_form(Term, Type, Form),
        Fields = [Root, Quality, Form, Bass]
    ;   Fields = null
    ).

%   An unconverted harmony is shown as its degrees, as in {1 2 5}.
degrees_text(Mode, Semitones, Text) :-
    maplist(degree_text(Mode), Semitones, Degrees),
    atomic_list_concat(Degrees, ' ', Inner),
    atomic_list_concat(['{', Inner, '}'], Text).

degree_text(Mode, Semitone, Text) :-
    spell_pitch(Mode, Semitone, Pitch),
    scale_accidentals(Mode, Pitch, Degree, Signs),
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

all_phrase_endings(Names) :-
    findall(Name, ( cadence_name(Name), ends_phrase(Name) ), Names).

all_phrase_starts(Moments) :-
    findall(Moment, phrase_start(Moment), Moments).

all_tonic_modes(Pairs) :-
    findall([Quality, Mode], tonic_mode(Quality, Mode), Pairs).

all_simpler_rhythms(Rules) :-
    findall([Written, Simpler], simpler_rhythm(Written, Simpler), Rules).

%   A DCML label's [Form, Quality], and its local key as [Semitones, Mode].
dcml_form_fields(Code, Label, Fields) :-
    (   dcml_form(Code, Label, Form)
    ->  chord_form(Form, Type),
        chord_quality(Type, Quality),
        Fields = [Form, Quality]
    ;   Fields = null
    ).

dcml_key_fields(HomeMode, Text, Fields) :-
    (   dcml_key(Text, key(0, HomeMode), key(Tonic, Mode))
    ->  pitch_semitone(Tonic, Semitones),
        Fields = [Semitones, Mode]
    ;   Fields = null
    ).

%   [Name, Role] of a MIDI note heard with a chord. Root counts from the tonic of the key named KeyText.
heard_note_fields(KeyText, Root, Type, Midi, Rules, Later, [Name, Role]) :-
    text_key(KeyText, key(Tonic, Mode)),
    spell_chord(Mode, Root, Type, Chord),
    pitch_semitone(Tonic, Home),
    Semitone is (Midi - Home) mod 12,
    heard_role(Mode, Chord, Semitone, Rules, Later, Above, Role),
    note_text(Tonic, Above, Letter),
    Octave is (Midi - (Tonic + Above + 1) div 7) // 12 - 1,
    atom_concat(Letter, Octave, Name).

note_text(Tonic, Above, Name) :-
    Pitch is Tonic + Above,
    (   pitch_name(Pitch, Found)
    ->  Name = Found
    ;   pitch_semitone(Pitch, Semitone),
        spell_pitch(major, Semitone, Plain),
        pitch_name(Plain, Name)
    ).

%   For each pass, [Name, the notes of each sample as text].
paper_stages(KeyText, Sampled, Stages) :-
    text_key(KeyText, key(Tonic, Mode)),
    maplist(maplist(spelled_harmony(Mode)), Sampled, Beats),
    conversion_stages(Mode, Beats, Pairs),
    findall([Name, Texts], ( member(Name-Harmonies, Pairs), maplist(harmony_text(Tonic), Harmonies, Texts) ), Stages).

harmony_text(Tonic, Harmony, Text) :-
    maplist(note_text(Tonic), Harmony, Names),
    (   Names == []
    ->  Text = rest
    ;   atomic_list_concat(Names, ' ', Text)
    ).
