/*  Naming a cadence from its chords.

    It reads the same facts as the analyser does.
*/
:- export(( chords_cadence/3 )).

%!  chords_cadence(+Key, +Chords:list(list), ?Cadence:atom) is nondet.
%   Two or more Chords, each a list of notes from the bass to the top, end with Cadence in Key.
%   What chords alone cannot show, such as metre, is taken to suit it. A cadence that you added comes
%   first, as the analyser prefers it. Left open, Cadence is never a subtype.
chords_cadence(Key, Chords, Cadence) :-
    given_whole([key-Key, notes-Chords]),
    must_be(list, Chords),
    given_key(Key, key(Tonic, Mode)),
    ( var(Cadence) -> true ; given_choice(cadence, Cadence, cadence_or_subtype) ),
    maplist(given_notes, Chords, Pitches),
    maplist(from_tonic(Tonic), Pitches, Harmonies),
    maplist(voiced_chord(Mode), Harmonies, Voiced),
    reverse(Voiced, Latest),
    findall(Name, possible_cadence(Mode, Latest, Name), Possible),
    findall(Name, ( member(Name, Possible), \+ ( outranks(Other, Name), memberchk(Other, Possible) ) ), Names),
    partition(added_cadence, Names, Added, BuiltIn),
    append(Added, BuiltIn, Preferred),
    (   nonvar(Cadence),
        subtype_kind(Cadence, Kind)
    ->  memberchk(Kind, Preferred),
        maplist(voiced_set(Mode), Voiced, Settings),
        set_passage(Mode, 4, 4, Settings, Passage),
        closes_as(Cadence, Mode, Passage)
    ;   each_once(Cadence, Preferred)
    ).

voiced_set(Mode, voiced(Chord, Pitches), set(Numeral, Bass, Tune, Pitches)) :-
    Pitches = [Bass|_],
    last(Pitches, Tune),
    chord_tones(Chord, Tones),
    once(( nth0(Inversion, Tones, Tone), sounds_within([Bass], [Tone]), plain_numeral(Mode, Chord, Inversion, Numeral) )).

%   outranks(?Cadence, ?Other): chords that make both are called by the first name.
outranks('PAC', 'IAC').

voiced_chord(Mode, Pitches, voiced(Chord, Pitches)) :-
    remove_doublings(Pitches, Harmony),
    once(( inversion(Chord, _, Harmony)
         ; sounds_as_seventh(Harmony, Chord)
         ; completion(Mode, Harmony, Chord)
         )).

%   A rule that names no degree finds a cadence in the key of whatever chord arrives. Here the key is given.
possible_cadence(Mode, Latest, Name) :-
    Latest = [voiced(chord(Root, _), _), voiced(chord(Before, _), _)|_],
    Root =\= Before,
    cadence_form(Name, Facts),
    facts_degree(Facts, Degree),
    pitch_semitone(Root, Degree),
    maplist(chords_show(Mode, Root, Latest), Facts).

chords_show(Mode, Root, Latest, Fact) :-
    (   memberchk(Fact, [degree(Semitones), home_degree(Semitones)])
    ->  pitch_semitone(Root, Semitones)
    ;   memberchk(Fact, [mode(Wanted), home_mode(Wanted)])
    ->  Wanted = Mode
    ;   chord_fact(Fact, Back, Name, Values)
    ->  nth0(Back, Latest, Voiced),
        chord_shows(Name, Root, Voiced, Values)
    ;   true
    ).

%   Fact is one that chord_shows/4 can judge, of the chord that is so far Back from the last.
chord_fact(Fact, Back, Name, Values) :-
    Fact =.. [Name, Window|Values],
    chords_back(Window, Back),
    \+ \+ clause(chord_shows(Name, _, _, _), _).

%   Each chord is taken to last, so a window that follows the arrival still holds the last one.
chords_back(Window, Back) :-
    atom(Window),
    (   sub_atom(Window, 0, _, _, previous_)
    ->  Back = 1
    ;   Window == earlier_chord
    ->  Back = 2
    ;   Window \== next_chord,
        Back = 0
    ).

chord_shows(root, Anchor, voiced(chord(Root, _), _), [Semitones]) :-
    semitones_above(Anchor, Root, Semitones).
chord_shows(bass, Anchor, voiced(_, [Bass|_]), [Semitones]) :-
    semitones_above(Anchor, Bass, Semitones).
chord_shows(top, Anchor, voiced(_, Pitches), [Semitones]) :-
    last(Pitches, Top),
    semitones_above(Anchor, Top, Semitones).
chord_shows(heard, Anchor, voiced(_, Pitches), [Semitones, Heard]) :-
    (   member(Pitch, Pitches),
        semitones_above(Anchor, Pitch, Semitones)
    ->  Heard = yes
    ;   Heard = no
    ).
chord_shows(quality, _, voiced(chord(_, Type), _), [Quality]) :-
    chord_quality(Type, Quality).
chord_shows(form, _, voiced(chord(_, Type), _), [Type]).
chord_shows(inversion, _, voiced(Chord, [Bass|_]), [Role]) :-
    chord_member(Chord, Role, Tone),
    sounds_within([Bass], [Tone]).

semitones_above(Anchor, Pitch, Semitones) :-
    Above is Pitch - Anchor,
    pitch_semitone(Above, Semitones).
