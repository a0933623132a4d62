/*  From semitones to spelled pitches, chords and keys (§6.4.2).

    Of the spellings that sound alike, the one nearest the middle of the key on
    the line of fifths is taken.
*/
:- export(( spell_pitch/3, spell_chord/4, spell_key/3 )).

%!  spell_pitch(+Mode:atom, +Semitone:between(0,11), -Pitch:integer) is det.
%   Pitch is how Mode spells the note Semitone semitones above its tonic.
remembered(spell_pitch/3).
spell_pitch(Mode, Semitone, Pitch) :-
    central_spelling(Mode, Semitone, [0], Pitch).

%!  spell_chord(+Mode:atom, +Semitone:between(0,11), +Type:atom, -Chord) is semidet.
%   Chord is how Mode spells the chord of this Type whose root is Semitone above its tonic.
remembered(spell_chord/4).
spell_chord(Mode, Semitone, Type, chord(Root, Type)) :-
    chord_quality(Type, Quality),
    type_shape(Quality, Shape),
    central_spelling(Mode, Semitone, Shape, Root).

%   On a tie the sharper spelling wins, since leading notes are commoner than flats.
central_spelling(Mode, Semitone, Shape, Pitch) :-
    mode_middle(Mode, Middle),
    sum_list(Shape, Sum),
    length(Shape, Count),
    Ideal is Middle - Sum / Count,
    Sound is Semitone * 7 mod 12,
    Pitch is Sound + 12 * floor((Ideal - Sound) / 12 + 0.5).

remembered(mode_middle/2).
mode_middle(Mode, Middle) :-
    findall(Tone, ( mode_harmony(Mode, Chord), chord_member(Chord, _, Tone) ), Tones),
    min_list(Tones, Flattest),
    max_list(Tones, Sharpest),
    Middle is (Flattest + Sharpest) / 2.

%!  spell_key(+Semitone:between(0,11), +Mode:atom, -Key) is det.
%   Key is the key in Mode whose tonic is Semitone above C, with the fewest
%   accidentals. Of the two with six, major takes F sharp and minor E flat.
spell_key(Semitone, Mode, Key) :-
    findall(Count-Rank-key(Tonic, Mode),
            ( pitch_semitone(Tonic, Semitone),
              key_signature(key(Tonic, Mode), Sharps),
              Count is abs(Sharps),
              Rank is abs(Tonic - 1)
            ),
            Spellings),
    min_member(_-_-Key, Spellings).

%   spell_local_key(+Home, +Semitone, +Mode, -Key): a key that a piece passes through is
%   spelled like its tonic chord, unless that takes more than seven accidentals.
spell_local_key(key(Home, HomeMode), Semitone, Mode, Key) :-
    tonic_quality(Mode, Quality),
    spell_chord(HomeMode, Semitone, Quality, chord(Above, _)),
    Tonic is Home + Above,
    (   ( Above =:= 0 ; key(key(Tonic, Mode)) )
    ->  Key = key(Tonic, Mode)
    ;   pitch_semitone(Tonic, Sound),
        spell_key(Sound, Mode, Key)
    ).

%   note_text(+Tonic, +Above, -Name): a note with more than two accidentals is named by its sound.
note_text(Tonic, Above, Name) :-
    Pitch is Tonic + Above,
    (   pitch_name(Pitch, Found)
    ->  Name = Found
    ;   pitch_semitone(Pitch, Semitone),
        spell_pitch(major, Semitone, Plain),
        pitch_name(Plain, Name)
    ).
