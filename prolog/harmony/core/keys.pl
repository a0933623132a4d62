/*  Modes, related keys and their harmonies (§5.3, §6.2).

    A key is key(Tonic, Mode). Relations that take only a mode count pitches
    from its tonic.
*/
:- export(( mode/1, mode_tone/2, mode_harmony/2, related_key/2, related_harmony/2, key_harmony/2, key_signature/2,
            key/1, modulates_to/2 )).

%!  mode_scale(?Mode:atom, ?Intervals:list) is nondet.
%   Degrees 2 to 7 of Mode lie Intervals above its tonic. Add a clause for a new mode.
:- hook(mode_scale(name, one(scale))).
mode_scale(major, [major(2), major(3), perfect(4), perfect(5), major(6), major(7)]).
mode_scale(minor, [major(2), minor(3), perfect(4), perfect(5), minor(6), minor(7)]).

%!  mode(?Mode:atom) is nondet.
%   Mode has a scale.
mode(Mode) :-
    scale_names(Modes),
    (   atom(Mode)
    ->  memberchk(Mode, Modes)
    ;   member(Mode, Modes)
    ).

remembered(scale_names/1).
scale_names(Modes) :-
    findall(Mode, mode_scale(Mode, _), All),
    list_to_set(All, Modes).

%!  mode_tone(?Mode:atom, ?Pitch:integer) is nondet.
%   Pitch is in the scale of Mode. For minor, that is the natural minor.
mode_tone(Mode, Pitch) :-
    mode(Mode),
    scale_pitches(Mode, Pitches),
    member(Pitch, Pitches).

remembered(scale_pitches/2).
scale_pitches(Mode, [0|Pitches]) :-
    mode_scale(Mode, Intervals),
    maplist(compound_interval, Intervals, Pitches).

%!  altered_harmony(?Mode:atom, ?Chord) is nondet.
%   Chord is diatonic in Mode, though it leaves the scale. Minor raises its leading note to make V and vii°.
:- hook(altered_harmony(open(mode), chord)).
altered_harmony(minor, chord(1, major)).
altered_harmony(minor, chord(5, diminished)).

%!  mode_harmony(?Mode:atom, ?Chord) is nondet.
%   Chord is a diatonic triad of Mode: one made of its scale, or minor's V or vii°.
mode_harmony(Mode, Chord) :-
    mode(Mode),
    mode_harmonies(Mode, Chords),
    member(Chord, Chords).

remembered(mode_harmonies/2).
mode_harmonies(Mode, Chords) :-
    findall(Chord, ( altered_harmony(Mode, Chord) ; scale_triad(Mode, Chord) ), All),
    list_to_set(All, Chords).

scale_triad(Mode, chord(Root, Quality)) :-
    mode_tone(Mode, Root),
    triad_thirds(Quality, _, _),
    chord_tones(chord(Root, Quality), Tones),
    forall(member(Tone, Tones), mode_tone(Mode, Tone)).

%!  key_harmony(?Key, ?Chord) is nondet.
%   Chord is a diatonic triad of Key.
key_harmony(key(Tonic, Mode), chord(Root, Quality)) :-
    mode_harmony(Mode, chord(Above, Quality)),
    (   integer(Tonic)
    ->  true
    ;   key(key(Tonic, Mode))
    ),
    Root is Tonic + Above.

%!  related_degree(?Mode:atom, ?Degree:between(1,7)) is nondet.
%   Footnote 1: the keys closest to one in Mode stand on these degrees, its own among them.
:- hook(related_degree(open(mode), between(1, 7))).
related_degree(major, Degree) :- member(Degree, [1, 2, 4, 5, 6]).
related_degree(minor, Degree) :- member(Degree, [1, 3, 4, 5, 7]).

%!  related_key(?Mode:atom, ?Key) is nondet.
%   Key is the home key or a closely related one. Its tonic chord is a triad of the home scale.
related_key(Mode, key(Tonic, Quality)) :-
    related_degree(Mode, Degree),
    mode_tone(Mode, Tonic),
    degree_of(Tonic, Degree),
    scale_triad(Mode, chord(Tonic, Quality)),
    mode(Quality).

%!  home_only_harmony(?Mode:atom, ?Chord) is nondet.
%   Chord is a related harmony that no related key lends: III+, which completes the paper's count of 20.
:- hook(home_only_harmony(open(mode), chord)).
home_only_harmony(minor, chord(-3, augmented)).

%!  related_harmony(?Mode:atom, ?Chord) is nondet.
%   Chord is a harmony of a related key: §5.3's 17 in major and 20 in minor.
related_harmony(Mode, Chord) :-
    mode(Mode),
    related_harmonies(Mode, Chords),
    member(Chord, Chords).

remembered(related_harmonies/2).
related_harmonies(Mode, Chords) :-
    findall(Chord,
            (   mode_harmony(Mode, Chord)
            ;   related_key(Mode, Key),
                key_harmony(Key, Chord)
            ;   home_only_harmony(Mode, Chord)
            ),
            All),
    list_to_set(All, Chords).

%!  key_signature(?Key, ?Sharps:integer) is nondet.
%   Key is written with Sharps sharps, or with flats if that is negative.
key_signature(key(Tonic, Mode), Sharps) :-
    mode(Mode),
    scale_pitches(Mode, Pitches),
    min_list(Pitches, Flattest),
    pitch(Tonic),
    Sharps is Tonic + Flattest + 1.

%!  key(?Key) is nondet.
%   Key needs at most seven sharps or flats. There are 15 in each mode.
key(Key) :-
    key_signature(Key, Sharps),
    abs(Sharps) =< 7.

%   scale_accidentals(+Mode, +Pitch, -Degree, -Signs): Pitch is this Degree of the scale, altered by Signs.
scale_accidentals(Mode, Pitch, Degree, Signs) :-
    scale_alteration(Mode, Pitch, Degree, Sharps),
    accidentals(Sharps, Signs).

scale_alteration(Mode, Pitch, Degree, Sharps) :-
    degree_of(Pitch, Degree),
    once(( mode_tone(Mode, Natural), degree_of(Natural, Degree) )),
    Sharps is (Pitch - Natural) // 7.

%!  tonic_mode(?Quality:atom, ?Mode:atom) is nondet.
%   Where nothing else names the mode, a tonic triad of this Quality implies Mode.
:- hook(tonic_mode(atom, mode)).
tonic_mode(major, major).
tonic_mode(minor, minor).

%!  modulates_to(+Home, +Key) is semidet.
%   In comparisons, a move to Key is a modulation, and no return home.
modulates_to(key(Tonic, Mode), key(Local, LocalMode)) :-
    \+ ( LocalMode == Mode, sounds_within([Local], [Tonic]) ).

tonic_quality(Mode, Quality) :-
    once(mode_harmony(Mode, chord(0, Quality))).
