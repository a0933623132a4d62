:- module(pyharm_tune_requests,
          [ plain_key_fields/3, shift_between/4, confirmed_key_fields/7, word_chord/3, tones_symbol/3,
            symbol_tones/3, tones_fields/3, tonic_tones/3, home_sound/4, accompanying/3, may_end/8, word_classes/3,
            words_verdict/3, symbol_block/6, tune_staves/3 ]).
/** <module> What Python asks about tunes

Tones are semitones above C, the root first.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(notation, [key_fields/3]).

%!  plain_key_fields(+Theory, +Mode:atom, -Key:list) is det.
%   The plain_key/2 of Mode.
plain_key_fields(Theory, Mode, Fields) :-
    once(Theory:plain_key(Mode, Key)),
    key_fields(Theory, Key, Fields).

%!  tune_staves(+Theory, +Rows:list, -Numbers:list) is det.
%   Each row has the arguments of a staff/4. Numbers are those of the melody_staff/2 and the chord_staff/3, or null.
tune_staves(Theory, Rows, [Tune, Chords]) :-
    findall(staff(Number, Sounding, Span, Sizes), member([Number, Sounding, Span, Sizes], Rows), Staves),
    (   Theory:melody_staff(Staves, Melody),
        memberchk(Melody, Staves)
    ->  arg(1, Melody, Tune)
    ;   throw(pyharm(no_answer(melody_staff)))
    ),
    (   Theory:chord_staff(Staves, Melody, Staff),
        memberchk(Staff, Staves)
    ->  arg(1, Staff, Chords)
    ;   Chords = null
    ).

%!  shift_between(+Theory, +From:atom, +To:atom, -Semitones:integer) is det.
%   The key_shift/3 between two keys, given by name.
shift_between(Theory, FromText, ToText, Semitones) :-
    maplist(Theory:text_key, [FromText, ToText], [From, To]),
    Theory:key_shift(From, To, Semitones).

%!  confirmed_key_fields(+Theory, +Sharps:integer, +Stated:atom, +First, +Last, +Counts:list, -Key) is det.
%   The confirmed_key/5, or null.
confirmed_key_fields(Theory, Sharps, Stated, First, Last, Counts, Fields) :-
    (   Theory:confirmed_key(Sharps, Stated, First-Last, Counts, Key)
    ->  key_fields(Theory, Key, Fields)
    ;   Fields = null
    ).

%!  word_chord(+Theory, +Tones:list, -Midis:list) is det.
%   The MIDI pitches that a Note-Chord word gives a chord.
word_chord(Theory, Tones, Midis) :-
    Theory:kept_tones(Tones, Kept),
    Theory:stacked(36, Kept, Midis).

%!  symbol_block(+Theory, +Root:integer, +Kind:atom, +Bass:integer, +Changes:list, -Midis:list) is det.
%   Midis play a chord symbol. One that means no chord, or none that is known, has no notes.
symbol_block(Theory, Root, Kind, Bass, Changes, Midis) :-
    (   Theory:symbol_intervals(Kind, Changes, Intervals)
    ->  maplist(Theory:compound_interval, Intervals, Fifths),
        maplist(plus(Root), Fifths, Upper),
        maplist(Theory:pitch_semitone, [Bass, Root|Upper], Repeating),
        list_to_set(Repeating, Tones),
        Theory:stacked(36, Tones, Midis)
    ;   Midis = []
    ).

%!  tones_symbol(+Theory, +Tones:list, -Symbol:atom) is det.
%   Symbol names the chord of these Tones.
tones_symbol(Theory, Tones, Symbol) :-
    Theory:tones_chord(Tones, Chord),
    Theory:chord_symbol(Chord, Symbol).

%!  symbol_tones(+Theory, +Symbol:atom, -Tones) is det.
%   The Tones of a chord symbol, or null.
symbol_tones(Theory, Symbol, Tones) :-
    (   Theory:symbol_chord(Symbol, Chord)
    ->  Theory:chord_pitches(Chord, Pitches),
        maplist(Theory:pitch_semitone, Pitches, Tones)
    ;   Tones = null
    ).

%!  tones_fields(+Theory, +Tones:list, -Fields) is det.
%   [Root, Type], or null for a chord with no type.
tones_fields(Theory, Tones, Fields) :-
    (   Theory:tones_chord(Tones, chord(Root, Type))
    ->  Theory:pitch_semitone(Root, Semitone),
        Fields = [Semitone, Type]
    ;   Fields = null
    ).

%!  tonic_tones(+Theory, +Mode:atom, -Tones:list) is det.
%   The tonic chord of the plain key of Mode.
tonic_tones(Theory, Mode, Tones) :-
    Theory:tonic_chord(Mode, Chord),
    Theory:chord_tones(Chord, Pitches),
    maplist(Theory:pitch_semitone, Pitches, Tones).

%!  home_sound(+Theory, +Mode:atom, +Near:integer, -Sound:list) is det.
%   The tonic that is nearest to the MIDI pitch Near, or 0 for a rest, and its chord.
home_sound(Theory, Mode, Near, [Midi, Tones]) :-
    tonic_tones(Theory, Mode, Tones),
    Tones = [Tonic|_],
    (   Near =:= 0
    ->  Midi = 0
    ;   Midi is Near + (Tonic - Near + 6) mod 12 - 6
    ).

%!  accompanying(+Theory, +Tones:list, -Midis:list) is det.
%   The MIDI pitches of a chord under a new tune.
accompanying(Theory, Tones, Midis) :-
    Theory:accompaniment_floor(Floor),
    Theory:stacked(Floor, Tones, Midis).

%!  may_end(+Theory, +Mode, +Midi, +Tones:list, +Beat, +Bar, +Place, -Answer:integer) is det.
%   1 if a tune may end so, and otherwise 0.
may_end(Theory, Mode, Midi, Tones, Beat, Bar, Place, Answer) :-
    Theory:midi_sound(Midi, Tones, Sound),
    (   Theory:ends_on_tonic(Mode, Sound),
        Theory:arrives_in_time(Beat, Bar, Place)
    ->  Answer = 1
    ;   Answer = 0
    ).

%!  word_classes(+Theory, +Word:atom, -Classes:list) is semidet.
%   The seeded classes of Word, each as text.
word_classes(Theory, Word, Classes) :-
    Theory:word_sound(Word, Sound),
    findall(Text, ( Theory:seeded_class(Sound, Class), format(atom(Text), '~k', [Class]) ), Classes).

%!  words_verdict(+Theory, +Words:list, -Fields:list) is semidet.
%   [Verdict, Reason] for a class of Words.
words_verdict(Theory, Words, [Verdict, Text]) :-
    maplist(Theory:word_sound, Words, Sounds),
    Theory:sounds_verdict(Sounds, Verdict, Text).
