/*  Note events (§6.3, §6.4.1, §6.4.2).
*/
:- export(( event/4, degree_event/3, duration_name/2 )).

%!  event(?Id, ?Pitch:integer, ?Onset:integer, ?Duration:integer) is nondet.
%   A note of a loaded score. Pitch is a MIDI number. Times are in ticks; see duration_name/2.
:- dynamic event/4.

%!  degree_event(+Key, +Event, -Converted) is det.
%   §6.4.2: Converted is the event/4 term Event, with its MIDI pitch as a
%   (Degree, Modifier) pair in Key.
degree_event(key(Tonic, Mode), event(Id, Midi, Onset, Duration), event(Id, Pair, Onset, Duration)) :-
    pitch_semitone(Tonic, Home),
    Semitone is (Midi - Home) mod 12,
    spell_pitch(Mode, Semitone, Pitch),
    once(pitch_degree(Pitch, Pair)).

%!  duration_name(?Ticks:integer, ?Name) is nondet.
%   §6.3.1: Name is the mnemonic for a length, such as `quaver` or dotted(crotchet).
%   A crotchet has 40,320 ticks, so that triplets and quintuplets are whole numbers.
duration_name(Ticks, Name) :-
    nth0(Doublings, [demisemiquaver, semiquaver, quaver, crotchet, minim, semibreve, breve], Plain),
    (   Name = Plain,
        Ticks is 5040 << Doublings
    ;   Name = dotted(Plain),
        Ticks is 7560 << Doublings
    ).
