/*  Patterns of one chord.

    A pattern is the body of a grammar rule over the chords of a piece, in which a chord that lasts
    several beats comes once, and one between beats counts like any other. Numerals and degrees count
    from each chord's own key, unless any_key//1, home_key//1 or key_of//2 says otherwise.

    A degree is 1 to 7 of the scale, and in minor 6 and 7 may be raised. natural(7) is that of the major
    scale, flat(7) a semitone below it, and sharp(4) a semitone above the key's own. Degrees go by sound.

    A style rule reads only triads in the home key. It takes harmony//1, harmony//2, chord//1 for a plain triad,
    triad//1, root//1, any//0, gap//0, optional//1, some//1 and counts of `times`.
*/
:- export(( any//0, chord//1, numeral//1, triad//1, root//1, figures//1, bass//1, lowest//1, over_pedal//1,
            tune//1, voice//1, suspension//2, root_moves//1, bass_moves//1, metre//1, in_mode//1 )).

%!  any// is semidet.
%   Any one chord.
any --> [_].

%!  chord(?Numeral:atom)// is semidet.
%   A chord that is at least Numeral: 'V' also matches V6, V7 and V(64), and 'V7' also V65.
%   Left open, Numeral is the chord's triad in root position.
chord(Numeral) -->
    [Heard],
    { named_chord(Heard, loose, Numeral) }.

%!  numeral(?Numeral:atom)// is semidet.
%   A chord that is exactly Numeral, in whichever way that is typed.
numeral(Numeral) -->
    next_heard(numeral//1, Heard),
    { named_chord(Heard, exact, Numeral) }.

named_chord(harmony(Mode, Chord, Source), _, Numeral) :-
    (   var(Numeral)
    ->  plain_numeral(Mode, Chord, 0, Numeral)
    ;   wanted_sound(Mode, Numeral, sound(_, _, _, _, _, 53))
    ->  harmony(Numeral, [harmony(Mode, Chord, Source)], [])
    ;   throw(pyharm(not_in_style(chord(Numeral))))
    ).
named_chord(Heard, Match, Numeral) :-
    Heard = heard(key(_, Mode), Analysed, Sound, _, _, _, reading(Frame, Steps, _, _, _)),
    (   Frame-Steps \== local-0
    ->  framed_chord(Numeral, Match, Sound, Heard)
    ;   var(Numeral)
    ->  ( Match == exact -> Numeral = Analysed ; numeral_triad(Mode, Analysed, Numeral) )
    ;   numeral_match(Mode, Numeral, Analysed, Found),
        memberchk(Found, [exact, Match])
    ).

%   numeral_match(+Mode, +Wanted, +Heard, -Match): Match is `exact`, `loose` or `none`.
remembered(numeral_match/4).
numeral_match(Mode, Wanted, Heard, Match) :-
    (   unconverted_text(Wanted)
    ->  true
    ;   given_numeral(Wanted)
    ),
    (   Wanted == Heard
    ->  Match = exact
    ;   read_numeral(Mode, Wanted, Term, _, _),
        read_numeral(Mode, Heard, Term, _, _)
    ->  Match = exact
    ;   numeral_sound(key(0, Mode), Wanted, sound(Root, Bass, Type, Quality, Inversion, Figures)),
        numeral_sound(key(0, Mode), Heard, Sound),
        Sound = sound(Root, _, _, _, _, _),
        numeral_triad(Mode, Wanted, Triad),
        numeral_triad(Mode, Heard, Triad),
        member(Match, [exact, loose]),
        sound_match(Match, sound(Root, Bass, Type, Quality, Inversion, Figures), Sound)
    ->  true
    ;   Match = none
    ).

%   Roots apart.
sound_match(exact, sound(_, _, Type, _, Inversion, Figures), sound(_, _, Type, _, Inversion, Figures)).
sound_match(loose, sound(_, _, Type, _, Inversion, Figures), sound(_, _, HeardType, Quality, Position, HeardFigures)) :-
    ( Type == HeardType -> true ; Type == Quality ),
    ( Inversion-Figures == 0-64 -> Position-HeardFigures == 0-64 ; Inversion == 0 -> true ; Inversion == Position ).

%   In another key than its own, a chord goes by its sound. Moved along the scale, it may change its quality.
framed_chord(Numeral, Match, Sound, Heard) :-
    Sound = sound(Root, _, Type, Quality, Inversion, Figures),
    (   var(Numeral)
    ->  settled_frame(Heard, Tonic, Mode, _),
        Semitone is (Root * 7 - Tonic) mod 12,
        ( Match == exact -> Shown-Position = Type-Inversion ; Shown-Position = Quality-0 ),
        spell_chord(Mode, Semitone, Shown, Chord),
        plain_numeral(Mode, Chord, Position, Numeral)
    ;   heard_frame(Heard, Tonic, Shift, Mode, Steps),
        wanted_sound(Mode, Numeral, Wanted),
        Wanted = sound(Above, _, _, _, _, WantedFigures),
        (   Steps =:= 0
        ->  sound_match(Match, Wanted, Sound),
            Tonic is ((Root - Above) * 7 - Shift) mod 12
        ;   ( Match-WantedFigures == loose-53 -> true ; WantedFigures == Figures ),
            degree_of(Above, Degree),
            on_scale_degree(Heard, Degree, Root * 7)
        )
    ).

remembered(wanted_sound/3).
wanted_sound(Mode, Numeral, Sound) :-
    given_numeral(Numeral),
    numeral_sound(key(0, Mode), Numeral, Sound).

given_numeral(Numeral) :-
    (   var(Numeral)
    ->  true
    ;   atomic(Numeral),
        mode(Mode),
        numeral_chord(Mode, Numeral, _, _)
    ->  true
    ;   throw(pyharm(not_a_numeral(Numeral)))
    ).

%!  triad(?Degree:between(1,7))// is nondet.
%   The key's own triad on Degree, in any inversion and with any seventh: triad(1) is I in major and i in minor.
triad(Degree) -->
    [Heard],
    { heard_triad(Heard, Root, Quality, Tonic, Shift, Mode, Steps),
      ( var(Degree) -> between(1, 7, Degree) ; true ),
      degree_triads(Mode, Degree, Steps, Triads),
      memberchk(Above-Quality, Triads),
      Tonic is (Root * 7 - Above - Shift) mod 12
    }.

heard_triad(harmony(Mode, chord(Root, Quality), _), Root, Quality, 0, 0, Mode, 0).
heard_triad(Heard, Root, Quality, Tonic, Shift, Mode, Steps) :-
    Heard = heard(_, _, sound(Root, _, _, Quality, _, _), _, _, _, _),
    heard_frame(Heard, Tonic, Shift, Mode, Steps).

remembered(degree_triads/4).
degree_triads(Mode, Degree, Steps, Triads) :-
    ( is_of_type(between(1, 7), Degree) -> true ; throw(pyharm(not_a_plain_degree(Degree))) ),
    Moved is (Degree + Steps - 1) mod 7 + 1,
    findall(Semitone-Quality,
            ( mode_harmony(Mode, chord(Root, Quality)), degree_of(Root, Moved), pitch_semitone(Root, Semitone) ),
            Triads).

%!  root(?Degree)// is nondet.
%   A chord of any type whose root is Degree.
root(Degree) -->
    [Heard],
    { heard_triad(Heard, Root, _, Tonic, Shift, Mode, Steps),
      scale_degree(Degree, Root * 7, Tonic, Shift, Mode, Steps)
    }.

on_scale_degree(Heard, Degree, Pitch) :-
    heard_frame(Heard, Tonic, Shift, Mode, Steps),
    scale_degree(Degree, Pitch, Tonic, Shift, Mode, Steps).

%   scale_degree(?Degree, +Pitch, ?Tonic, +Shift, +Mode, +Steps): Pitch, in semitones, is Degree.
scale_degree(Degree, Pitch, Tonic, Shift, Mode, Steps) :-
    (   var(Degree)
    ->  between(0, 11, Tonic),
        Above is (Pitch - Tonic - Shift) mod 12,
        semitone_degree(Mode, Above, Steps, Degree)
    ;   degree_semitones(Mode, Degree, Steps, Semitones),
        member(Above, Semitones),
        Tonic is (Pitch - Above - Shift) mod 12
    ).

remembered(degree_semitones/4).
degree_semitones(Mode, Degree, Steps, Semitones) :-
    (   memberchk(Degree-Scales-Sharps, [ flat(Number)-[major]-(-1), natural(Number)-[major]-0, sharp(Number)-[Mode]-1,
                                          Number-_-0 ]),
        is_of_type(between(1, 7), Number)
    ->  Moved is (Number + Steps - 1) mod 7 + 1
    ;   throw(pyharm(not_a_degree(Degree)))
    ),
    ( nonvar(Scales) -> true ; Mode == minor, Moved >= 6 -> Scales = [minor, major] ; Scales = [Mode] ),
    findall(Semitone,
            ( member(Scale, Scales), mode_tone(Scale, Tone), degree_of(Tone, Moved), Semitone is (Tone * 7 + Sharps) mod 12 ),
            Semitones).

remembered(semitone_degree/4).
semitone_degree(Mode, Semitone, Steps, Degree) :-
    spell_pitch(Mode, Semitone, Pitch),
    degree_of(Pitch, Moved),
    Number is (Moved - Steps - 1) mod 7 + 1,
    once(( member(Degree, [Number, natural(Number), flat(Number), sharp(Number)]),
           degree_semitones(Mode, Degree, Steps, Semitones),
           memberchk(Semitone, Semitones)
         )).

%!  figures(?Figures:integer)// is semidet.
%   A chord with these Figures over its bass, accidentals apart: 53, 6, 64, 7, 65, 43 or 42.
figures(Figures) -->
    next_heard(figures//1, heard(_, _, sound(_, _, _, _, _, Heard), _, _, _, _)),
    (   { Figures = Heard }
    ->  []
    ;   { \+ memberchk(Figures, [53, 6, 64, 7, 65, 43, 42]), given_figures(Figures, _), fail }
    ).

remembered(given_figures/2).
given_figures(Figures, Figures) :-
    findall(Each, ( type_shape(_, Tones), member(Bass, Tones), plain_figures(Bass, Tones, Each) ), Known),
    given_choice(figuring, Figures, among(Known)).

%!  bass(?Degrees)// is nondet.
%   A chord that stands on this degree, by its numeral. A list reads the notes instead, as tune//1 does: the lowest
%   note is at some time each of them in turn.
bass(Degrees) -->
    next_heard(bass//1, Heard),
    (   { is_list(Degrees) }
    ->  { sung(Degrees, bass, Heard) }
    ;   { Heard = heard(_, _, sound(_, Bass, _, _, _, _), _, _, _, _),
          Semitone is Bass * 7 mod 12,
          on_scale_degree(Heard, Degrees, Semitone),
          leave_trail(Heard, bass(Degrees), lowest_of(Semitone))
        }
    ).

%!  lowest(?Degree)// is nondet.
%   A chord whose lowest note of all is Degree. Unlike bass//1, it finds a pedal that the chord does not hold.
lowest(Degree) -->
    next_heard(lowest//1, Heard),
    { heard_notes(Heard, 0, Notes),
      sort(3, @=<, Notes, [Note|_]),
      arg(3, Note, Pitch),
      on_scale_degree(Heard, Degree, Pitch),
      leave_trail(Heard, bass(Degree), Note)
    }.

%!  over_pedal(?Degree)// is nondet.
%   As lowest//1, unless the bass only dips to Degree: it starts the chord on another note, and also has the step above.
over_pedal(Degree) -->
    next_chord(over_pedal//1, Heard),
    lowest(Degree),
    { \+ bass_dips(Heard) }.

bass_dips(Heard) :-
    heard_notes(Heard, 0, Notes),
    sort(3, @=<, Notes, [note(_, _, Lowest, _)|_]),
    Notes = [note(First, _, _, _)|_],
    arg(6, Heard, place(_, _, Start, _, _)),
    Time is max(First, Start),
    include(struck_by(Time), Notes, Opening),
    sort(3, @=<, Opening, [note(_, _, Bass, _)|_]),
    (Bass - Lowest) mod 12 =\= 0,
    member(Above, Notes),
    Above = note(_, _, Pitch, _),
    Step is Pitch - Lowest,
    between(1, 2, Step),
    in_line(bass, Above, Heard, Notes).

%!  tune(?Degrees)// is nondet.
%   A chord in which the highest note is at some time this degree, or each of a list in turn.
tune(Degrees) -->
    next_heard(tune//1, Heard),
    { sung(Degrees, tune, Heard) }.

%!  voice(?Degrees)// is nondet.
%   As tune//1, for notes at any height.
voice(Degrees) -->
    next_heard(voice//1, Heard),
    { sung(Degrees, voice, Heard) }.

sung(Degrees, Line, Heard) :-
    heard_notes(Heard, 0, Notes),
    ( is_list(Degrees) -> Each = Degrees ; Each = [Degrees] ),
    foldl(sung_after(Line, Heard, Notes), Each, -1, _).

%   Of notes with the same name, the first that fits is taken.
sung_after(Line, Heard, Notes, Degree, After, Onset) :-
    heard_frame(Heard, Tonic, Shift, Mode, Steps),
    (   ground(Tonic-Degree)
    ->  degree_semitones(Mode, Degree, Steps, Semitones),
        member(Above, Semitones),
        Semitone is (Tonic + Shift + Above) mod 12,
        first_sung(Notes, Semitone, After, Line, Heard, Notes, Note)
    ;   findall(Class, ( member(note(_, _, Pitch, _), Notes), Class is Pitch mod 12 ), Classes),
        list_to_set(Classes, Different),
        member(Semitone, Different),
        first_sung(Notes, Semitone, After, Line, Heard, Notes, Note),
        scale_degree(Degree, Semitone, Tonic, Shift, Mode, Steps)
    ),
    arg(1, Note, Onset),
    Role =.. [Line, Degree],
    leave_trail(Heard, Role, Note).

first_sung([Each|Later], Semitone, After, Line, Heard, Notes, Note) :-
    Each = note(Onset, _, Pitch, _),
    (   Pitch mod 12 =:= Semitone,
        Onset > After,
        in_line(Line, Each, Heard, Notes)
    ->  Note = Each
    ;   first_sung(Later, Semitone, After, Line, Heard, Notes, Note)
    ).

%   As it is struck, or as the chord starts if it is held over.
in_line(Line, note(Onset, _, Pitch, _), heard(_, _, _, _, _, place(_, _, Start, _, _), _), Notes) :-
    Time is max(Onset, Start),
    (   Line == tune
    ->  \+ ( member(note(From, Until, Other, _), Notes), Other > Pitch, From =< Time, Until > Time )
    ;   Line == bass
    ->  \+ ( member(note(From, Until, Other, _), Notes), Other < Pitch, From =< Time, Until > Time )
    ;   true
    ).

%!  suspension(?Figure:integer, ?Resolution:integer)// is nondet.
%   A chord that starts with a 9-8, 7-6 or 4-3 suspension. The note is tied over or struck again, and falls by
%   step as it ends, in this chord or the next. The lowest note as the chord starts is the bass.
suspension(Figure, Resolution) -->
    next_heard(suspension//2, Heard),
    { (   \+ suspension_figures(Figure, Resolution, _, _)
      ->  throw(pyharm(not_a_suspension(Figure, Resolution)))
      ;   findall(Figure-Resolution-Held-Resolved, suspended(Heard, Figure, Resolution, Held, Resolved), Found)
      ),
      sort(1, @<, Found, Each),
      member(Figure-Resolution-Held-Resolved, Each),
      leave_trail(Heard, suspension(Figure), Held),
      leave_trail(Heard, resolution(Resolution), Resolved)
    }.

%   suspension_figures(?Figure, ?Resolution, ?From, ?To): and the semitones of each above the bass.
suspension_figures(9, 8, [1, 2],   [0]).
suspension_figures(7, 6, [10, 11], [8, 9]).
suspension_figures(4, 3, [5],      [3, 4]).

suspended(Heard, Figure, Resolution, Held, Resolved) :-
    Heard = heard(_, _, _, _, _, place(_, _, Start, _, _), _),
    heard_notes(Heard, 0, Notes),
    include(struck_by(Start), Notes, Opening),
    sort(3, @=<, Opening, [note(_, _, Bass, _)|Upper]),
    member(Held, Upper),
    Held = note(Onset, End, Pitch, _),
    Dissonance is (Pitch - Bass) mod 12,
    suspension_figures(Figure, Resolution, From, To),
    memberchk(Dissonance, From),
    ( Onset < Start -> true ; heard_notes(Heard, -1, Before), memberchk(note(_, Start, Pitch, _), Before) ),
    once(( member(Later, [0, 1]),
           heard_notes(Heard, Later, Following),
           member(Resolved, Following),
           Resolved = note(End, _, Lower, _),
           Fall is Pitch - Lower,
           between(1, 2, Fall),
           Consonance is (Lower - Bass) mod 12,
           memberchk(Consonance, To),
           \+ ( member(note(Struck, Until, Low, _), Following), Low < Bass, Struck =< End, Until > End, (Low - Bass) mod 12 =\= 0 ),
           member(note(Struck, Until, Low, _), Following), Struck =< End, Until >= End, (Low - Bass) mod 12 =:= 0
         )).

struck_by(Time, note(Onset, _, _, _)) :-
    Onset =< Time.

%!  root_moves(?Motion)// is semidet.
%   A chord whose root is reached by Motion, such as up(2), down(5) or `same`, in any key. Octaves do not
%   count, so down(5) is up(4). Left open, Motion is the shorter way.
root_moves(Motion) -->
    next_heard(root_moves//1, heard(_, _, sound(Root, _, _, _, _, _), _, _-sound(Before, _, _, _, _, _), _, _)),
    { Steps is (Root - Before) * 4 mod 7,
      motion_steps(Motion, Steps)
    }.

%!  bass_moves(?Motion)// is semidet.
%   As root_moves//1, for the bass. A chromatic step, as from F to F sharp, is `same`.
bass_moves(Motion) -->
    next_heard(bass_moves//1, heard(_, _, sound(_, Bass, _, _, _, _), _, _-sound(_, Before, _, _, _, _), _, _)),
    { Steps is (Bass - Before) * 4 mod 7,
      motion_steps(Motion, Steps)
    }.

%   motion_steps(?Motion, ?Steps): it goes up so many Steps of the scale, from 0 to 6.
motion_steps(Motion, Steps) :-
    (   \+ ground(Motion)
    ->  nth0(Steps, [same, up(2), up(3), up(4), down(4), down(3), down(2)], Motion)
    ;   Motion = up(Size), integer(Size), Size > 1
    ->  Steps is (Size - 1) mod 7
    ;   Motion = down(Size), integer(Size), Size > 1
    ->  Steps is (1 - Size) mod 7
    ;   Motion == same
    ->  Steps = 0
    ;   throw(pyharm(not_a_motion(Motion)))
    ).

%!  metre(?Metre:atom)// is semidet.
%   A chord that starts on a `downbeat`, on another `strong` beat, on a weak `beat`, or `offbeat`.
metre(Metre) -->
    next_heard(metre//1, heard(_, _, _, _, _, place(_, Beat, _, _, _), reading(_, _, _, piece(_, _, Beats, _), _))),
    { given_metre(Metre),
      ( integer(Beat) -> once(beat_metre(Beats, Beat, Found)) ; Found = offbeat ),
      Metre = Found
    }.

given_metre(Metre) :-
    given_choice(metre, Metre, among([downbeat, strong, beat, offbeat])).

%!  in_mode(?Mode:atom)// is semidet.
%   The key from which degrees count is in Mode. Takes up no chord.
in_mode(Mode, Chords, Chords) :-
    next_heard(in_mode//1, Heard, Chords, _),
    heard_frame(Heard, _, _, Found, _),
    (   Mode = Found
    ->  true
    ;   given_choice(mode, Mode, mode),
        fail
    ).
