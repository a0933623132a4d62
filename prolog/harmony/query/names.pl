/*  Names of notes, keys and chords.

    A note is written c, f#, f##, bb (B flat) or bbb, or in quotes, as 'F#' or 'B flat'.
    Prolog reads `#.` as one word, so leave a space in `Note = f# .`
    A key is key(eb, major), or text such as 'E flat major'. A chord is
    chord(f#, minor), or a list of its notes. Answers always come in the first form.
*/
:- op(200, xf, [#, ##, ###]).
:- export(( note_pitch/2 )).

%!  note_pitch(?Note, ?Pitch:integer) is nondet.
%   Note lies at Pitch on the line of fifths, where the rules of the theory work.
note_pitch(Note, Pitch) :-
    (   nonvar(Note)
    ->  given_note(Note, Pitch)
    ;   integer(Pitch)
    ->  shown_note(Note, Pitch)
    ;   pitch(Pitch),
        shown_note(Note, Pitch)
    ).

/*  Each given_ rule reads an argument if it is bound, and throws if it is misspelt.
    Each shown_ rule names the answer if the argument was left open.
*/
given_note(Note, Pitch) :-
    (   var(Note)
    ->  true
    ;   note_chars(Note, [Letter|Signs]),
        upcase_atom(Letter, Capital),
        once(pitch_name(Natural, Capital)),
        phrase(typed_accidentals(Typed), Signs),
        sort(Typed, Different),
        \+ Different = [_, _|_]
    ->  length(Typed, Count),
        (   Different == [b]
        ->  Pitch is Natural - 7 * Count
        ;   Pitch is Natural + 7 * Count
        )
    ;   throw(pyharm(not_a_note(Note)))
    ).

note_chars(Note, Chars) :-
    (   compound(Note)
    ->  compound_name_arguments(Note, Signs, [Letter]),
        atom(Letter),
        atom_length(Letter, 1),
        atom_concat(Letter, Signs, Text)
    ;   Text = Note
    ),
    atom_chars(Text, Typed),
    exclude(key_separator, Typed, Chars).

typed_accidentals([]) --> [].
typed_accidentals([Sign|Signs]) --> typed_accidental(Sign), { Sign \== '' }, typed_accidentals(Signs).

shown_note(Note, Pitch) :-
    (   nonvar(Note)
    ->  given_note(Note, Pitch)
    ;   Natural is (Pitch + 1) mod 7 - 1,
        once(pitch_name(Natural, Capital)),
        downcase_atom(Capital, Letter),
        Sharps is (Pitch - Natural) // 7,
        accidentals(Sharps, Signs),
        (   Sharps > 0
        ->  Note =.. [Signs, Letter]
        ;   atom_concat(Letter, Signs, Note)
        )
    ).

given_notes(Notes, Pitches) :-
    (   is_list(Notes)
    ->  maplist(given_note, Notes, Pitches)
    ;   is_of_type(list_or_partial_list, Notes)
    ->  true
    ;   throw(pyharm(not_notes(Notes)))
    ).

shown_notes(Notes, Pitches) :-
    maplist(shown_note, Notes, Pitches).

%   A note alone is refused as a key: `eb` would be minor only because Prolog wants small letters.
given_key(Key, key(Tonic, Mode)) :-
    (   var(Key)
    ->  true
    ;   Key = key(Note, Mode)
    ->  given_note(Note, Tonic),
        given_choice(mode, Mode, mode)
    ;   note_chars(Key, [Letter|Signs]),
        char_type(Letter, lower),
        phrase(typed_accidentals(_), Signs)
    ->  given_note(Key, _),
        throw(pyharm(key_without_mode(Key)))
    ;   atomic(Key),
        text_key(Key, Read)
    ->  Read = key(Tonic, Mode)
    ;   findall(Known, mode(Known), Modes),
        throw(pyharm(not_a_key(Key, Modes)))
    ).

shown_key(Key, key(Tonic, Mode)) :-
    (   Key = key(Note, Mode)
    ->  shown_note(Note, Tonic)
    ;   atomic(Key)
    ).

%   each_key(?Key): a key that was given, however remote, or else each usual one.
each_key(Key) :-
    (   ground(Key)
    ->  true
    ;   key(Key)
    ).

%   A list of notes may spell several chords, such as a user's sixth chord and a minor seventh.
given_chord(Chord, chord(Root, Type)) :-
    (   var(Chord)
    ->  true
    ;   Chord = chord(Note, Type)
    ->  given_note(Note, Root),
        given_choice('chord type', Type, known_type)
    ;   is_list(Chord)
    ->  given_whole([notes-Chord]),
        given_notes(Chord, Pitches),
        spelled_chord(Pitches, chord(Root, Type), _)
    ;   throw(pyharm(not_a_chord(Chord)))
    ).

shown_chord(Chord, chord(Root, Type)) :-
    (   Chord = chord(Note, Type)
    ->  shown_note(Note, Root)
    ;   is_list(Chord)
    ).

known_type(Type) :-
    type_shape(Type, _).

%   spelled_chord(+Pitches, ?Chord, ?Inversion): the bass is first, and notes may be doubled.
spelled_chord(Pitches, Chord, Inversion) :-
    remove_doublings(Pitches, Harmony),
    inversion(Chord, Inversion, Harmony).

given_whole(Arguments) :-
    (   member(What-Value, Arguments),
        \+ ground(Value)
    ->  throw(pyharm(not_given(What)))
    ;   true
    ).

remembered(usual_note/2).
usual_note(Typed, Note) :-
    given_note(Typed, Pitch),
    shown_note(Note, Pitch).
