/*  Questions about chords, keys and numerals, in note names.

    Each relation reads the names that it is given, asks the theory, and names the answer.
    A key that is left open ranges over those with at most seven sharps or flats.
*/
:- export(( numeral_notes/3, chord_notes/2, key_chord/3, pivot_chord/5, completed_chord/4, key_scale/2,
            key_accidentals/2, closely_related/2, note_interval/3, notes_kind/2, paper_pass/4 )).

%!  numeral_notes(?Key, ?Numeral:atom, ?Notes:list) is nondet.
%   In Key, Numeral stands for Notes, the bass first. Notes that you give may be doubled,
%   and in any order above the bass. With neither given, lists the diatonic and applied chords.
numeral_notes(Key, Numeral, Notes) :-
    given_key(Key, key(Tonic, Mode)),
    given_numeral(Numeral),
    given_notes(Notes, Pitches),
    each_key(key(Tonic, Mode)),
    (   ground(Pitches)
    ->  from_tonic(Tonic, Pitches, Above),
        numerals_of(Mode, Above, Numeral)
    ;   (   var(Numeral)
        ->  usual_numeral(Mode, Numeral)
        ;   true
        ),
        numeral_harmony(Mode, Numeral, Above),
        maplist(plus(Tonic), Above, Pitches),
        shown_notes(Notes, Pitches)
    ),
    shown_key(Key, key(Tonic, Mode)).

from_tonic(Tonic, Pitches, Above) :-
    maplist(plus(Tonic), Above, Pitches).

numerals_of(Mode, Pitches, Numeral) :-
    (   var(Numeral)
    ->  findall(Name,
                ( spelled_chord(Pitches, Chord, Inversion), chord_numeral(Mode, Chord, Inversion, none, Name) ),
                Names),
        each_once(Numeral, Names)
    ;   numeral_harmony(Mode, Numeral, Spelled),
        remove_doublings(Spelled, Harmony),
        remove_doublings(Pitches, Harmony)
    ).

%   A cadential six-four or a chord with changes is no inversion of its type, so its notes rise by step from the bass.
numeral_harmony(Mode, Numeral, Harmony) :-
    read_numeral(Mode, Numeral, Term, chord(Root, Type), Inversion),
    term_label(Mode, Term, label(_, sound(_, _, Tones, Bass))),
    (   type_shape(Type, Shape),
        sort(Shape, Tones)
    ->  once(inversion(chord(Root, Type), Inversion, Harmony))
    ;   findall(Degree-Size-Pitch,
                ( member(Tone, Tones), Above is Tone - Bass, degree_of(Above, Degree), Size is abs(Above),
                  Pitch is Root + Tone
                ),
                Pairs),
        keysort(Pairs, Rising),
        pairs_values(Rising, Harmony)
    ).

usual_numeral(Mode, Numeral) :-
    findall(Name,
            ( usual_chord(Mode, chord(Root, Type), Next),
              type_inversion(Type, Inversion),
              chord_numeral(Mode, chord(Root, Type), Inversion, Next, Name)
            ),
            Names),
    each_once(Numeral, Names).

usual_chord(Mode, Chord, none) :-
    mode_chord(Mode, Chord).
usual_chord(Mode, chord(Root, Type), Goal) :-
    mode_tone(Mode, Goal),
    dominant_function(Above, Type),
    Root is Goal + Above,
    once(applied_chord(Mode, chord(Root, Type), _, _)).

%   each_once(?Answer, +Answers): in order, and leaving no choice behind the last.
each_once(Answer, Answers) :-
    list_to_set(Answers, Set),
    member(Answer, Set).

%!  chord_notes(?Chord, ?Notes:list) is nondet.
%   Notes spell Chord from its root up. Notes that you give may be doubled, and in any order.
chord_notes(Chord, Notes) :-
    given_notes(Notes, Pitches),
    findall(Chord-Notes,
            ( given_chord(Chord, Spelled),
              (   ground(Pitches)
              ->  spelled_chord(Pitches, Spelled, _)
              ;   chord_tones(Spelled, Pitches),
                  shown_notes(Notes, Pitches)
              ),
              shown_chord(Chord, Spelled)
            ),
            Answers),
    each_once(Chord-Notes, Answers).

%!  key_chord(?Key, ?Numeral:atom, ?Chord) is nondet.
%   Key holds Chord, as Numeral in root position. A key holds every type of chord that its
%   scale can spell, and a minor key also those on the raised leading note's V and viio.
key_chord(Key, Numeral, Chord) :-
    given_key(Key, Home),
    given_numeral(Numeral),
    findall(Key-Numeral-Chord,
            ( given_chord(Chord, Spelled),
              held_chord(Home, Numeral, Spelled),
              shown_key(Key, Home),
              shown_chord(Chord, Spelled)
            ),
            Answers),
    each_once(Key-Numeral-Chord, Answers).

held_chord(key(Tonic, Mode), Numeral, chord(Root, Type)) :-
    each_key(key(Tonic, Mode)),
    mode_chord(Mode, chord(Above, Type)),
    Root is Tonic + Above,
    (   var(Numeral)
    ->  chord_numeral(Mode, chord(Above, Type), 0, none, Numeral)
    ;   numeral_chord(Mode, Numeral, chord(Above, Type), 0)
    ).

%   mode_chord(+Mode, ?Chord): the triads by degree, then the other types.
mode_chord(Mode, Chord) :-
    mode_chords(Mode, Chords),
    member(Chord, Chords).

remembered(mode_chords/2).
mode_chords(Mode, Chords) :-
    findall(Size-Degree-chord(Root, Type),
            ( ( mode_tone(Mode, Root) ; mode_harmony(Mode, chord(Root, _)) ),
              chord_tones(chord(Root, Type), Tones),
              once(( diatonic(Mode, chord(Root, Type)) ; maplist(mode_tone(Mode), Tones) )),
              (   triad_thirds(Type, _, _)
              ->  Size = 0
              ;   length(Tones, Size)
              ),
              degree_of(Root, Degree)
            ),
            Ranked),
    sort(Ranked, Sorted),
    pairs_values(Sorted, Chords).

%!  pivot_chord(?From, ?To, ?Chord, ?Before:atom, ?After:atom) is nondet.
%   Chord can turn from the key From, where it is Before, to the key To, where it is After.
pivot_chord(From, To, Chord, Before, After) :-
    maplist(given_key, [From, To], [Old, New]),
    maplist(given_numeral, [Before, After]),
    findall(pivot(From, To, Chord, Before, After),
            ( given_chord(Chord, Spelled),
              held_chord(Old, Before, Spelled),
              held_chord(New, After, Spelled),
              Old \== New,
              maplist(shown_key, [From, To], [Old, New]),
              shown_chord(Chord, Spelled)
            ),
            Answers),
    each_once(pivot(From, To, Chord, Before, After), Answers).

%!  completed_chord(+Key, +Notes:list, ?Numeral:atom, ?Chord) is nondet.
%   Adding to Notes, the bass first, makes Chord, which is Numeral over that bass. The best
%   comes first: the triads in the order of completion/3, then the other chords of Key.
completed_chord(Key, Notes, Numeral, Chord) :-
    given_whole([key-Key, notes-Notes]),
    given_key(Key, key(Tonic, Mode)),
    given_notes(Notes, Pitches),
    given_numeral(Numeral),
    from_tonic(Tonic, Pitches, [Bass|Upper]),
    findall(Numeral-Chord,
            ( given_chord(Chord, chord(Root, Type)),
              ( completion(Mode, [Bass|Upper], chord(Above, Type)) ; mode_chord(Mode, chord(Above, Type)) ),
              chord_tones(chord(Above, Type), Tones),
              subset(Upper, Tones),
              nth0(Inversion, Tones, Bass),
              (   var(Numeral)
              ->  chord_numeral(Mode, chord(Above, Type), Inversion, none, Numeral)
              ;   numeral_chord(Mode, Numeral, chord(Above, Type), Inversion)
              ),
              Root is Tonic + Above,
              shown_chord(Chord, chord(Root, Type))
            ),
            Answers),
    each_once(Numeral-Chord, Answers).

%!  key_scale(?Key, ?Notes:list) is nondet.
%   Notes are the scale of Key, from its tonic up. For minor, that is the natural minor.
key_scale(Key, Notes) :-
    given_key(Key, key(Tonic, Mode)),
    given_notes(Notes, Pitches),
    each_key(key(Tonic, Mode)),
    scale_pitches(Mode, Above),
    maplist(plus(Tonic), Above, Pitches),
    shown_key(Key, key(Tonic, Mode)),
    shown_notes(Notes, Pitches).

%!  key_accidentals(?Key, ?Notes:list) is nondet.
%   Notes are the sharps or flats of Key's signature, in the order of writing.
key_accidentals(Key, Notes) :-
    given_key(Key, Home),
    given_notes(Notes, Pitches),
    each_key(Home),
    once(key_signature(Home, Sharps)),
    Count is abs(Sharps),
    findall(Pitch, ( between(1, Count, N), ( Sharps > 0 -> Pitch is 5 + N ; Pitch is -1 - N ) ), Pitches),
    shown_key(Key, Home),
    shown_notes(Notes, Pitches).

%!  closely_related(?Key, ?Other) is nondet.
%   Other is one of the keys nearest to Key, by related_key/2.
closely_related(Key, Other) :-
    maplist(given_key, [Key, Other], [key(Tonic, Mode), key(Near, NearMode)]),
    findall(Key-Other,
            ( each_key(key(Tonic, Mode)),
              related_key(Mode, key(Above, NearMode)),
              Above =\= 0,
              Near is Tonic + Above,
              maplist(shown_key, [Key, Other], [key(Tonic, Mode), key(Near, NearMode)])
            ),
            Answers),
    each_once(Key-Other, Answers).

%!  note_interval(?Lower, ?Upper, ?Interval) is nondet.
%   The note Upper lies Interval, such as minor(3), above the note Lower.
note_interval(Lower, Upper, Interval) :-
    given_notes([Lower, Upper], [Low, High]),
    (   \+ \+ is_interval(Interval)
    ->  true
    ;   throw(pyharm(not_an_interval(Interval)))
    ),
    findall(Low-High-Interval, interval(Low, High, Interval), Answers),
    member(Low-High-Interval, Answers),
    shown_notes([Lower, Upper], [Low, High]).

is_interval(Interval) :-
    interval(Known, _),
    Known = Interval.

%!  notes_kind(+Notes:list, ?Kind:atom) is semidet.
%   The paper's method takes Notes for a `rest`, `triad`, `incomplete` triad, `seventh` or `dissonance`.
notes_kind(Notes, Kind) :-
    given_whole([notes-Notes]),
    given_notes(Notes, Pitches),
    given_choice(kind, Kind, among([rest, triad, incomplete, seventh, dissonance])),
    harmony_kind(Pitches, Kind).

%!  paper_pass(+Key, +Beats:list(list), ?Pass:atom, -Harmonies:list) is nondet.
%   Harmonies are what the paper's method has made of Beats after Pass: `sampled`, `off_beats`,
%   `sevenths`, `completion`, `resolution`, then `root_position`. A beat is a list of its two
%   or three samples, and a sample is a list of notes with the bass first.
paper_pass(Key, Beats, Pass, Harmonies) :-
    given_whole([key-Key, notes-Beats]),
    must_be(list(list), Beats),
    given_key(Key, key(Tonic, Mode)),
    maplist(maplist(given_notes), Beats, Pitches),
    maplist(maplist(from_tonic(Tonic)), Pitches, Sampled),
    conversion_stages(Mode, Sampled, Stages),
    pairs_keys(Stages, Passes),
    given_choice(pass, Pass, among(Passes)),
    findall(Pass-Above, member(Pass-Above, Stages), Wanted),
    member(Pass-Above, Wanted),
    maplist(maplist(plus(Tonic)), Above, Converted),
    maplist(shown_notes, Harmonies, Converted).
