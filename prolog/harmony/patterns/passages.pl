/*  What a pattern reads.

    A passage is a list of chords, in which one that lasts several beats comes once. Each is

        heard(Key, Numeral, Sound, Cadence, Before, Place, Reading)

    - Sound is sound(Root, Bass, Type, Quality, Inversion, Figures), with pitches on the line of fifths
      from C, or `none` for a harmony that the paper's method left unconverted.
    - Cadence is `none`, or arrives(Name, Earlier) with the chords before it, the latest first.
    - Before is the last chord's Key-Sound, or `none`.
    - Place is place(Bar, Beat, Onset, Offset, Index), in ticks. Index counts the chords from 1.
    - Reading is shared by them all: reading(Frame, Steps, Trail, Piece, Notes). A match sets its first
      three arguments as it goes, and backtracking restores them.

    Frame is the key from which degrees count: `local` for each chord's own, or frame(Tonic, Shift, Mode)
    for the key on the semitone Tonic + Shift. Tonic stays open until some part of the pattern settles
    it. Steps is how far a sequence has moved the degrees, and Trail holds the notes that have matched.
*/

%   passage(+Piece, +Rows, :Notes, -Chords): Piece is piece(Name, Key, BeatsInABar, TicksInABeat), and each row is
%   row(Bar, Beat, Onset, Offset, Key, Numeral, Cadence). Only if a pattern asks for notes is Notes called,
%   to give a list of note(Onset, Offset, Pitch, Number) in order of onset.
passage(Piece, Rows, Notes, Chords) :-
    heard_rows(Rows, 1, none, [], reading(local, 0, [], Piece, unread(Notes, Rows)), Chords).

heard_rows([], _, _, _, _, []).
heard_rows([row(Bar, Beat, Onset, Offset, Key, Numeral, Cadence)|Rows], Index, Before, Earlier, Reading, [Heard|Chords]) :-
    ( Cadence == none -> Arrives = none ; Arrives = arrives(Cadence, Earlier) ),
    Heard = heard(Key, Numeral, Sound, Arrives, Before, place(Bar, Beat, Onset, Offset, Index), Reading),
    numeral_sound(Key, Numeral, Sound),
    Next is Index + 1,
    heard_rows(Rows, Next, Key-Sound, [Heard|Earlier], Reading, Chords).

remembered(numeral_sound/3).
numeral_sound(key(Tonic, Mode), Numeral, Sound) :-
    (   Tonic =\= 0
    ->  numeral_sound(key(0, Mode), Numeral, OnC),
        (   OnC = sound(Above, Lowest, Type, Quality, Inversion, Figures)
        ->  Root is Tonic + Above,
            Bass is Tonic + Lowest,
            Sound = sound(Root, Bass, Type, Quality, Inversion, Figures)
        ;   Sound = none
        )
    ;   read_numeral(Mode, Numeral, Term, chord(Root, Type), Inversion)
    ->  chord_quality(Type, Quality),
        chord_tones(chord(Root, Type), Tones),
        nth0(Inversion, Tones, Bass),
        ( term_form(Term, Type, cadential_six_four) -> Figures = 64 ; plain_figures(Bass, Tones, Figures) ),
        Sound = sound(Root, Bass, Type, Quality, Inversion, Figures)
    ;   Sound = none
    ).

%   As one number, and without accidentals.
plain_figures(Bass, Tones, Figures) :-
    findall(Number, ( member(Tone, Tones), Tone =\= Bass, degree_of(Tone - Bass, Number) ), Found),
    sort(0, @>, Found, Numbers),
    ( short_figures(Numbers, Short), Short \== [] -> Shown = Short ; Shown = Numbers ),
    atomic_list_concat([0|Shown], Digits),
    atom_number(Digits, Figures).

%   A style rule is given its chords one at a time, as harmony(Mode, Triad, Source).
next_heard(Name, Heard, Chords, Rest) :-
    (   var(Chords)
    ->  throw(pyharm(not_in_style(Name)))
    ;   Chords = [Heard|Rest]
    ).

%   As next_heard//2, but it leaves the chord to be taken.
next_chord(Name, Heard, Chords, Chords) :-
    next_heard(Name, Heard, Chords, _).

%   The chords that a match took, given what it left.
taken(Chords, Rest, Taken) :-
    (   same_term(Chords, Rest)
    ->  Taken = []
    ;   Chords = [Heard|Later]
    ->  Taken = [Heard|More],
        taken(Later, Rest, More)
    ;   Taken = []
    ).

%   heard_frame(+Heard, -Tonic, -Shift, -Mode, -Steps)
heard_frame(heard(key(Local, LocalMode), _, _, _, _, _, reading(Frame, Steps, _, _, _)), Tonic, Shift, Mode, Steps) :-
    (   Frame = frame(Tonic, Shift, Mode)
    ->  true
    ;   Tonic is Local * 7 mod 12,
        Shift-Mode = 0-LocalMode
    ).

%   As heard_frame/5, with each tonic in turn if none is settled yet.
settled_frame(Heard, Semitone, Mode, Steps) :-
    heard_frame(Heard, Tonic, Shift, Mode, Steps),
    between(0, 11, Tonic),
    Semitone is (Tonic + Shift) mod 12.

%   heard_notes(+Heard, +Later, -Notes): those that sound in the chord that is so many chords Later.
heard_notes(heard(_, _, _, _, _, place(_, _, _, _, Index), Reading), Later, Notes) :-
    note_table(Reading, Table),
    (   Table == none
    ->  arg(4, Reading, piece(Name, _, _, _)),
        throw(pyharm(needs_notes(Name)))
    ;   Place is Index + Later,
        arg(Place, Table, Notes)
    ).

%   As heard_notes/3, for one who can do without.
notes_if_any(Heard, Notes) :-
    arg(7, Heard, Reading),
    ( note_table(Reading, none) -> Notes = [] ; heard_notes(Heard, 0, Notes) ).

note_table(Reading, Table) :-
    arg(5, Reading, Stored),
    (   Stored = unread(Source, Rows)
    ->  call(Source, Notes),
        (   Notes == []
        ->  Read = none
        ;   row_notes(Rows, [], Notes, Lists),
            Read =.. [notes|Lists]
        ),
        nb_setarg(5, Reading, Read),
        arg(5, Reading, Table)
    ;   Table = Stored
    ).

row_notes([], _, _, []).
row_notes([row(_, _, Onset, Offset, _, _, _)|Rows], Earlier, Notes, [Sounding|Lists]) :-
    still_sounding(Earlier, Onset, Sounding, Struck),
    struck_before(Notes, Onset, Offset, Struck, Later),
    row_notes(Rows, Sounding, Later, Lists).

still_sounding([], _, Rest, Rest).
still_sounding([Note|Notes], Onset, Sounding, Rest) :-
    Note = note(_, End, _, _),
    ( End > Onset -> Sounding = [Note|More] ; Sounding = More ),
    still_sounding(Notes, Onset, More, Rest).

struck_before(Notes, Onset, Offset, Struck, Later) :-
    (   Notes = [Note|Rest],
        Note = note(Start, End, _, _),
        Start < Offset
    ->  ( End > Onset -> Struck = [Note|More] ; Struck = More ),
        struck_before(Rest, Onset, Offset, More, Later)
    ;   Struck = [],
        Later = Notes
    ).

%   The note that plays a part: played(Role, Note, Heard, Frame). That of a bass is looked for only in a find.
leave_trail(Heard, Role, Note) :-
    arg(7, Heard, Reading),
    Reading = reading(Frame, _, Trail, _, _),
    setarg(3, Reading, [played(Role, Note, Heard, Frame)|Trail]).

%   match_find(+Chords, +Rest, -Onset, -Offset, -Played): what a match covers, and the notes that make it, in order.
%   These are the notes that it names, and if it names none, the tones of its chords. It ends with its last chord, or
%   sooner with the last note that it names there above the bass.
match_find(Chords, Rest, Onset, Offset, Played) :-
    Chords = [heard(_, _, _, _, _, place(_, _, Onset, _, _), reading(_, _, Trail, _, _))|_],
    taken(Chords, Rest, Taken),
    (   last(Taken, heard(_, _, _, _, _, place(_, _, _, End, Index), _))
    ->  convlist(upper_end(Index), Trail, Ends),
        ( max_list(Ends, Latest) -> Offset is min(End, Latest) ; Offset = End )
    ;   Offset = Onset
    ),
    (   Trail == []
    ->  foldl(chord_trail, Taken, Found, [])
    ;   reverse(Trail, Forward),
        convlist(with_note, Forward, Found)
    ),
    sort(2, @<, Found, Played).

upper_end(Index, played(Role, note(_, End, _, _), heard(_, _, _, _, _, place(_, _, _, _, Index), _), _), End) :-
    ( Role = tune(_) ; Role = voice(_) ),
    !.

with_note(played(Role, Sought, Heard, Frame), played(Role, Note, Heard, Frame)) :-
    (   Sought = lowest_of(Semitone)
    ->  notes_if_any(Heard, Notes),
        include(on_semitone(Semitone), Notes, Alike),
        sort(3, @=<, Alike, [Note|_])
    ;   Note = Sought
    ).

on_semitone(Semitone, note(_, _, Pitch, _)) :-
    Pitch mod 12 =:= Semitone.

chord_trail(Heard, Played, Rest) :-
    (   Heard = heard(_, Numeral, sound(Root, _, Type, _, _, _), _, _, _, _)
    ->  notes_if_any(Heard, Notes),
        type_semitones(Type, Semitones),
        Semitone is Root * 7 mod 12,
        tone_trail(Notes, Semitone, Semitones, chord(Numeral), Heard, Played, Rest)
    ;   Played = Rest
    ).

tone_trail([], _, _, _, _, Rest, Rest).
tone_trail([Note|Notes], Root, Semitones, Role, Heard, Played, Rest) :-
    Note = note(_, _, Pitch, _),
    Above is (Pitch - Root) mod 12,
    ( memberchk(Above, Semitones) -> Played = [played(Role, Note, Heard, local)|More] ; Played = More ),
    tone_trail(Notes, Root, Semitones, Role, Heard, More, Rest).

remembered(type_semitones/2).
type_semitones(Type, Semitones) :-
    type_shape(Type, Shape),
    semitone_set(Shape, Semitones).
