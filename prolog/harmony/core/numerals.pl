/*  Roman numerals, with figures and applied chords.

    Chords are counted from the tonic. In minor, VI and VII stand on the natural degrees, and vi
    and vii on the raised ones. Rules match a numeral's term, which is one of these:

    - `numeral(Sharps, Degree, Type, Inversion)`: bII6 is `numeral(-1, 2, major, 1)`
    - `named(Name)`: a name from special_numeral/4 or numeral_alias/3, such as N6
    - `cadential(Dominant)`: a six-four over either of those, such as V(64)
    - `changed(Near, Changes)`: an analyst's chord that the theory lacks, such as V7[no5]. Rules read it as Near
    - `applied(Function, Target)`: any of those in the key of the term Target, such as V7/ii
*/
:- export(( chord_numeral/5, numeral_chord/4, plain_numeral/4, chord_term/5, term_chord/4, applied_chord/4 )).

%!  chord_numeral(+Mode:atom, +Chord, +Inversion:integer, +Next, -Numeral:atom) is det.
%   Numeral is what a musician calls Chord, given that the music moves on to a
%   chord with the root Next (`none` at the end).
chord_numeral(Mode, Chord, Inversion, Next, Numeral) :-
    chord_term(Mode, Chord, Inversion, Next, Term),
    numeral_written(standard, Term, Numeral).

%!  chord_term(+Mode:atom, +Chord, +Inversion:integer, +Next, -Term) is det.
%   As chord_numeral/5, for the numeral's term.
chord_term(Mode, Chord, Inversion, Next, Term) :-
    (   special_numeral(Mode, Chord, Inversion, Name)
    ->  name_term(Name, Term)
    ;   applied_sixth(Mode, Chord, Inversion, Applied)
    ->  Term = Applied
    ;   applied_chord(Mode, Chord, Function, Target),
        heard_as_applied(Mode, Chord, Target, Next)
    ->  Target = chord(_, Quality),
        plain_term(Quality, Function, Inversion, Upper),
        plain_term(Mode, Target, 0, Lower),
        Term = applied(Upper, Lower)
    ;   plain_term(Mode, Chord, Inversion, Term)
    ).

%   An augmented sixth on another degree belongs to the key a major third above, as in Ger65/iv.
applied_sixth(Mode, chord(Root, Type), Inversion, applied(Sixth, Target)) :-
    inverted_sixth(Type, Inversion, Name),
    name_term(Name, Sixth),
    Goal is Root + 4,
    (   mode_harmony(Mode, chord(Goal, Quality)),
        memberchk(Quality, [major, minor])
    ->  true
    ;   Quality = minor
    ),
    plain_term(Mode, chord(Goal, Quality), 0, Target).

%!  special_numeral(?Mode:atom, ?Chord, ?Inversion:integer, ?Numeral:atom) is nondet.
%   Chord has a name of its own, such as 'N6' or 'Ger65'. A theory file may add more.
:- hook(special_numeral(given(mode), chord, open(nonneg), atom)).
special_numeral(_, chord(-5, major), 1, 'N6').
special_numeral(_, chord(-4, Type), Inversion, Name) :- inverted_sixth(Type, Inversion, Name).

%!  numeral_alias(?Numeral:atom, ?Chord, ?Inversion:integer) is nondet.
%   Numeral is read as Chord in any mode, though chord_numeral/5 does not write it.
%   A cadential six-four counts as the dominant that it delays.
:- hook(numeral_alias(atom, chord, nonneg)).
numeral_alias('N',     chord(-5, major), 0).
numeral_alias('V(64)', chord(1, major),  0).

%!  applied_chord(+Mode:atom, +Chord, ?Function, ?Target) is nondet.
%   Chord is foreign to Mode, and is the dominant or leading-note chord Function in
%   the key of Target, a major or minor triad of the scale other than the tonic.
applied_chord(Mode, Chord, Function, Target) :-
    applications(Mode, Chord, Pairs),
    member(Function-Target, Pairs).

remembered(applications/3).
applications(Mode, chord(Root, Type), Pairs) :-
    findall(chord(Above, Type)-chord(Goal, Quality),
            ( dominant_function(Above, Type),
              \+ diatonic(Mode, chord(Root, Type)),
              Goal is Root - Above,
              Goal =\= 0,
              once(mode_harmony(Mode, chord(Goal, Quality))),
              memberchk(Quality, [major, minor])
            ),
            Pairs).

%!  dominant_function(?Root:integer, ?Type:atom) is nondet.
%   A chord of this Type on Root leads to the tonic.
:- hook(dominant_function(integer, type)).
dominant_function(1, major).
dominant_function(1, dominant_seventh).
dominant_function(1, dominant_ninth).
dominant_function(1, dominant_minor_ninth).
dominant_function(5, diminished).
dominant_function(5, half_diminished_seventh).
dominant_function(5, diminished_seventh).

diatonic(Mode, chord(Root, Type)) :-
    \+ augmented_sixth(Type, _),
    chord_quality(Type, Quality),
    mode_harmony(Mode, chord(Root, Quality)),
    chord_tones(chord(Root, Type), [_, _, _|Added]),
    forall(member(Tone, Added), mode_tone(Mode, Tone)).

%   A chord borrowed from the parallel major, such as a Picardy third or the
%   melodic minor's IV, is applied only if it goes on to its target.
heard_as_applied(Mode, chord(Root, Type), chord(Goal, _), Next) :-
    (   borrowed(Mode, chord(Root, Type))
    ->  integer(Next),
        sounds_within([Next], [Goal])
    ;   true
    ).

%!  borrowed(?Mode:atom, ?Chord) is nondet.
%   Mode borrows Chord from its parallel key, so it counts as applied only if it goes on to its target.
:- hook(borrowed(open(mode), chord)).
borrowed(minor, chord(0, major)).
borrowed(minor, chord(-1, major)).
borrowed(minor, chord(-1, dominant_seventh)).
borrowed(minor, chord(3, diminished)).
borrowed(minor, chord(3, half_diminished_seventh)).

%!  plain_numeral(+Mode:atom, +Chord, +Inversion:integer, -Numeral:atom) is det.
%   Numeral names Chord by its own degree, never as an applied chord.
plain_numeral(Mode, Chord, Inversion, Numeral) :-
    plain_term(Mode, Chord, Inversion, Term),
    numeral_written(standard, Term, Numeral).

remembered(plain_term/4).
plain_term(Mode, chord(Root, Type), Inversion, numeral(Sharps, Degree, Type, Inversion)) :-
    degree_of(Root, Degree),
    natural_root(Mode, Type, Degree, Natural),
    Sharps is (Root - Natural) // 7.

%   natural_root(+Mode, +Type, +Degree, -Root): with no accidental, a chord of this Type on Degree has Root.
remembered(natural_root/4).
natural_root(Mode, Type, Degree, Root) :-
    (   Mode == minor,
        Degree >= 6,
        minor_third(Type)
    ->  Scale = major
    ;   Scale = Mode
    ),
    once(( mode_tone(Scale, Root), degree_of(Root, Degree) )).

minor_third(Type) :-
    type_shape(Type, [_, -3|_]).

%!  numeral_chord(+Mode:atom, +Numeral:text, ?Chord, ?Inversion:integer) is semidet.
%   Numeral, such as 'V65/V', names Chord in Mode. It may be typed in any way that numeral_term/2 reads.
numeral_chord(Mode, Numeral, Chord, Inversion) :-
    read_numeral(Mode, Numeral, _, Chord, Inversion).

%   read_numeral(+Mode, +Numeral, ?Term, ?Chord, ?Inversion): as numeral_chord/4, with the term.
read_numeral(Mode, Numeral, Term, Chord, Inversion) :-
    atom_string(Typed, Numeral),
    numeral_reading(Mode, Typed, reading(Term, Chord, Inversion)).

remembered(numeral_reading/3).
numeral_reading(Mode, Typed, reading(Term, Chord, Inversion)) :-
    mode(Mode),
    numeral_parse(Typed, Term),
    term_meaning(Mode, Term, Chord, Inversion).

%!  term_chord(+Mode:atom, +Term, ?Chord, ?Inversion:integer) is semidet.
%   As numeral_chord/4, for the numeral's term.
term_chord(Mode, Term, Chord, Inversion) :-
    once(term_meaning(Mode, Term, Found, Position)),
    Chord-Inversion = Found-Position.

%   A special name or an alias comes before the meaning of its parts.
term_meaning(Mode, Term, chord(Root, Type), Inversion) :-
    numeral_term(Name, Term),
    (   special_numeral(Mode, chord(Root, Type), Inversion, Name)
    ;   numeral_alias(Name, chord(Root, Type), Inversion)
    ),
    type_inversion(Type, Inversion),
    integer(Root).
term_meaning(Mode, numeral(Sharps, Degree, Type, Inversion), chord(Root, Type), Inversion) :-
    integer(Sharps),
    type_inversion(Type, Inversion),
    natural_root(Mode, Type, Degree, Natural),
    Root is Natural + 7 * Sharps.
term_meaning(Mode, cadential(Dominant), chord(Root, major), 0) :-
    term_meaning(Mode, Dominant, chord(Root, major), 0).
term_meaning(Mode, changed(Near, _), Chord, Inversion) :-
    term_meaning(Mode, Near, Chord, Inversion).
term_meaning(Mode, applied(Function, Target), chord(Root, Type), Inversion) :-
    once(term_meaning(Mode, Target, chord(Goal, Quality), 0)),
    mode(Quality),
    term_meaning(Quality, Function, chord(Above, Type), Inversion),
    Root is Goal + Above.

type_inversion(Type, Inversion) :-
    type_shape(Type, Shape),
    nth0(Inversion, Shape, _).

%   six_four_term(?Dominant, ?SixFour): SixFour is the cadential six-four that delays Dominant.
six_four_term(Dominant, SixFour) :-
    (   Dominant-SixFour = applied(Function, Target)-applied(cadential(Function), Target)
    ->  true
    ;   SixFour = cadential(Dominant)
    ).

%   term_target(+Mode, +Term, ?Chord): Term is applied to Chord.
term_target(Mode, applied(_, Target), Chord) :-
    term_chord(Mode, Target, Chord, 0).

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
