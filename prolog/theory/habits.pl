/*  What searches and comparisons ask of an analysis: the triad under a numeral, its inversion,
    and how a key stands to the home key.
*/

%   A harmony that the paper's method left unconverted is no numeral, and stands for itself.
remembered(numeral_triad/3).
numeral_triad(Mode, Heard, Triad) :-
    (   read_numeral(Mode, Heard, Term, chord(Root, Type), _)
    ->  chord_quality(Type, Quality),
        (   Term = applied(_, Target),
            term_chord(Mode, Target, chord(Goal, GoalMode), _)
        ->  Above is Root - Goal,
            plain_term(GoalMode, chord(Above, Quality), 0, Function),
            numeral_written(standard, applied(Function, Target), Triad)
        ;   plain_numeral(Mode, chord(Root, Quality), 0, Triad)
        )
    ;   Triad = Heard
    ).

%   numeral_position(+Mode, +Numeral, -Position): how the chord stands on its bass.
numeral_position(Mode, Numeral, Position) :-
    read_numeral(Mode, Numeral, Term, chord(_, Type), Inversion),
    (   term_form(Term, Type, cadential_six_four)
    ->  Position = 'cadential six-four'
    ;   nth0(Inversion, ['root position', 'first inversion', 'second inversion', 'third inversion'], Found)
    ->  Position = Found
    ;   Position = 'higher inversion'
    ).

%   The chord has more than its triad, such as a seventh.
extended_numeral(Mode, Numeral) :-
    numeral_chord(Mode, Numeral, chord(_, Type), _),
    \+ chord_quality(Type, Type).

%   key_numeral(+Home, +Key, -Numeral): a key is named by its tonic chord, as a numeral in the home key.
key_numeral(Home, Key, Numeral) :-
    Home = key(_, Mode),
    key_tonic_chord(Home, Key, Chord),
    plain_numeral(Mode, Chord, 0, Numeral).

key_tonic_chord(key(Tonic, Mode), key(Local, LocalMode), chord(Root, Quality)) :-
    once(scale_triad(LocalMode, chord(0, Quality))),
    Semitone is (Local - Tonic) * 7 mod 12,
    spell_chord(Mode, Semitone, Quality, chord(Root, _)).

%   modulates_to(+Home, +Key): a move to Key is a modulation, and no return home.
modulates_to(key(Tonic, Mode), key(Local, LocalMode)) :-
    \+ ( LocalMode == Mode, sounds_within([Local], [Tonic]) ).

%   As cadence_key/4, from the numeral on which the cadence arrives.
closing_key(Cadence, key(Tonic, Mode), Numeral, Key) :-
    (   numeral_chord(Mode, Numeral, Chord, _)
    ->  cadence_key(Cadence, key(Tonic, Mode), Chord, Key)
    ;   Key = key(Tonic, Mode)
    ).
