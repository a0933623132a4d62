/*  Tunes with chords, as in the second paper.

    A tune is moved to a key with no sharps or flats, and heard as one sound a half-beat:
    sound(Note, Chord). Note is a pitch or `rest`. Chord is chord(Root, Type), `none`, or
    notes(Pitches) if it has no type. Pitches count from C.
*/
:- export(( rooted_tones/2, key_shift/3, confirmed_key/5, arrives_in_time/3, melody_lift/3, longest_silence/2,
            longest_rest/2 )).

%!  plain_key(?Mode:atom, ?Key) is nondet.
%   Tunes in Mode are moved to Key: C major, A minor, and so on for other modes.
:- hook(plain_key(given(mode), one(any))).
plain_key(Mode, key(Tonic, Mode)) :-
    key_signature(key(Tonic, Mode), 0).

%!  key_shift(+From, +To, -Semitones:integer) is det.
%   A tune moves from one key to the other by the shorter way, and down on a tie.
key_shift(key(From, _), key(To, _), Semitones) :-
    Semitones is ((To - From) * 7 + 6) mod 12 - 6.

%!  confirmed_key(+Sharps:integer, +Stated:atom, +Basses, +Counts:list(integer), -Key) is semidet.
%   A signature is believed if the tune bears it out; failing that, the analyser finds the key. Basses is
%   First-Last, in semitones above C. The last must be the tonic of the Stated mode or of another with that
%   signature. The first will do for the Stated mode, unless the signature is empty, as programs leave it by
%   default. And four notes in five must be in the scale; Counts has the number on each semitone.
confirmed_key(Sharps, Stated, First-Last, Counts, key(Tonic, Mode)) :-
    once(( ( Mode-Bass = Stated-Last ; Bass = Last ; Sharps =\= 0, Mode-Bass = Stated-First ),
           key_signature(key(Tonic, Mode), Sharps),
           pitch_semitone(Tonic, Bass)
         )),
    mostly_in_key(key(Tonic, Mode), Counts, _).

%!  kept_tones(+Tones:list, -Kept:list) is det.
%   Of a chord's Tones, the root first, a Note-Chord word has room for three. The fifth gives way to a fourth note.
:- hook(kept_tones(given(tones), one(lengths))).
kept_tones(Tones, Kept) :-
    (   Tones = [Root, Third, _, Added|_]
    ->  Kept = [Root, Third, Added]
    ;   Kept = Tones
    ).

%!  ends_on_tonic(+Mode:atom, +Sound) is semidet.
%   A tune in the plain key of Mode may end with Sound: the tonic, over a triad on the tonic.
%   Words that leave out the melody or the chords are judged by the other.
:- hook(ends_on_tonic/2).
ends_on_tonic(Mode, sound(Note, Chord)) :-
    once(plain_key(Mode, key(Tonic, _))),
    memberchk(Note, [Tonic, rest]),
    (   Chord == none
    ->  Note \== rest
    ;   tonic_chord(Mode, Chord)
    ->  true
    ;   Chord == chord(Tonic, major)
    ).

%!  arrives_in_time(+Beat:integer, +Bar:integer, +Place:integer) is semidet.
%   A tune's last sound may begin at Place in its last bar: on a beat, with half the bar or a dotted
%   crotchet to go. All three count half-beats, and Beat and Bar are lengths.
arrives_in_time(Beat, Bar, Place) :-
    Place mod Beat =:= 0,
    Bar - Place >= min(Bar / 2, 3).

tonic_chord(Mode, chord(Tonic, Quality)) :-
    once(plain_key(Mode, key(Tonic, _))),
    once(mode_harmony(Mode, chord(0, Quality))).

%!  accompaniment_floor(-Midi:integer) is det.
%   Under a new tune, each chord stands on its root, in the octave that starts at this pitch.
:- hook(accompaniment_floor(one(between(12, 96)))).
accompaniment_floor(43).

%!  accompaniment_period(+Beat:integer, +Bar:integer, -Period:integer) is det.
%   Under a new tune, a chord that goes on is struck again once a Period: at each barline. All count half-beats.
:- hook(accompaniment_period(given(count), given(count), one(positive_integer))).
accompaniment_period(_, Bar, Bar).

%!  shortest_phrase(-Bars:integer) is det.
%   When sentences are cut at cadences, one that comes sooner than this after the last ends none.
:- hook(shortest_phrase(one(positive_integer))).
shortest_phrase(2).

%!  register_gap(-Semitones:integer) is det.
%   The phrases of a new tune suit each other if their mean pitches are this close.
:- hook(register_gap(one(nonneg))).
register_gap(4).

%!  widest_plain_leap(-Semitones:integer) is det.
%   A phrase of a new tune should leap further than this, a fifth, no more often than a training phrase does.
:- hook(widest_plain_leap(one(nonneg))).
widest_plain_leap(7).

%!  run_division(+Beat:integer, +Place:integer, +Length:integer, -Starts:list(integer)) is det.
%   A new tune keeps one pitch from a Place in the bar, as no training tune does. Its notes have these Starts:
%   each is short until a beat comes, and the note on that beat is held. All count half-beats, and places from 0.
:- hook(run_division/4).
run_division(Beat, Place, Length, Starts) :-
    Last is min(Place + Length - 1, Place + (-Place) mod Beat),
    numlist(Place, Last, Starts).

%!  longest_silence(+Bar:integer, -Length:integer) is det.
%   No phrase of a new tune has a longer silence. Both count half-beats.
longest_silence(Bar, Length) :-
    Length is Bar - 1.

%!  longest_rest(+Bar:integer, -Length:integer) is det.
%   A new tune's melody holds its note through any longer rest. Both count half-beats.
longest_rest(Bar, Length) :-
    Length is Bar // 2.

%!  melody_lift(+Lowest:integer, +Highest:integer, -Semitones:integer) is det.
%   A new tune's melody goes up an octave if it sinks below the violin's G into the chords, and has room above.
melody_lift(Lowest, Highest, Semitones) :-
    (   Lowest < 55,
        Highest + 12 =< 91
    ->  Semitones = 12
    ;   Semitones = 0
    ).

%!  rooted_tones(+Played:list, -Tones:list) is det.
%   Tones are the semitones of a chord as played, the bass first, put in order from the root.
%   The bass is the root of any triad that it can carry, so C E G A is C with a sixth.
rooted_tones([], []).
rooted_tones([Bass|Upper], Tones) :-
    sort([Bass|Upper], Set),
    (   sounding_chord(Bass, _, Tones),
        sort(Tones, Set)
    ->  true
    ;   member(Quality, [major, minor]),
        sounding_chord(Bass, Quality, Triad),
        subset(Triad, Set)
    ->  subtract(Upper, Triad, Added),
        append(Triad, Added, Tones)
    ;   member(Root, Upper),
        sounding_chord(Root, _, Tones),
        sort(Tones, Set)
    ->  true
    ;   Tones = [Bass|Upper]
    ).

%   sounding_chord(+Root, ?Type, -Tones): a chord in semitones above C.
sounding_chord(Root, Type, Tones) :-
    type_shape(Type, Shape),
    \+ augmented_sixth(Type, _),
    findall(Tone, ( member(Pitch, Shape), Tone is (Root + Pitch * 7) mod 12 ), Tones).

%   tones_chord(+Tones, -Chord): what all of a chord's semitones, or those that a word keeps, stand for.
remembered(tones_chord/2).
tones_chord([], none).
tones_chord([First|Others], Chord) :-
    Tones = [First|Others],
    sort(Tones, Set),
    (   (   sounding_chord(First, Type, Tones),
            Root = First
        ;   sounding_chord(First, Type, Whole),
            kept_tones(Whole, Tones),
            Root = First
        ;   member(Root, Tones),
            sounding_chord(Root, Type, Whole),
            sort(Whole, Set)
        )
    ->  spell_chord(major, Root, Type, Chord)
    ;   maplist(spell_pitch(major), Tones, Pitches),
        Chord = notes(Pitches)
    ).

%   midi_sound(+Midi, +Tones, -Sound): Midi is 0 for a rest.
midi_sound(Midi, Tones, sound(Note, Chord)) :-
    tones_chord(Tones, Chord),
    Semitone is Midi mod 12,
    (   Midi =:= 0
    ->  Note = rest
    ;   chord_pitches(Chord, Pitches),
        member(Note, Pitches),
        pitch_semitone(Note, Semitone)
    ->  true
    ;   spell_pitch(major, Semitone, Note)
    ).

chord_pitches(none, []).
chord_pitches(notes(Pitches), Pitches).
chord_pitches(chord(Root, Type), Pitches) :-
    chord_tones(chord(Root, Type), Pitches).

%   stacked(+Floor, +Tones, -Midis): the first tone lies in the octave from Floor, and each other just above the last.
stacked(Floor, Tones, Midis) :-
    Below is Floor - 1,
    foldl(stack_tone, Tones, Midis, Below, _).

stack_tone(Tone, Midi, Below, Midi) :-
    next_above(Below, Tone, Midi).
