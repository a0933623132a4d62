/*  Pitch (§6.3.1).

    A pitch is a place on the line of fifths: F = -1, C = 0, G = 1, F sharp = 6.
    Spelling is then arithmetic. Counted from the tonic in place of C, the same
    numbers are the paper's scale degrees: the dominant is 1, the leading note 5.
*/
:- export(( pitch/1, pitch_name/2, pitch_semitone/2, pitch_degree/2 )).

%!  pitch(?Pitch:integer) is nondet.
%   Pitch can be written with at most two accidentals: F double flat to B double sharp.
pitch(Pitch) :-
    between(-15, 19, Pitch).

%!  pitch_name(?Pitch:integer, ?Name:atom) is nondet.
%   Name is the letter and accidentals of Pitch, such as 'F#' or 'Bb'.
pitch_name(Pitch, Name) :-
    pitch(Pitch),
    Place is (Pitch + 1) mod 7,
    Sharps is (Pitch + 1) div 7,
    sub_atom('FCGDAEB', Place, 1, _, Letter),
    accidentals(Sharps, Signs),
    atom_concat(Letter, Signs, Name).

accidentals(Sharps, Signs) :-
    (   Sharps < 0
    ->  Sign = b
    ;   Sign = '#'
    ),
    Count is abs(Sharps),
    length(List, Count),
    maplist(=(Sign), List),
    atomic_list_concat(List, Signs).

%!  pitch_semitone(?Pitch:integer, ?Semitone:between(0,11)) is nondet.
%   Pitch sounds Semitone semitones above pitch 0, in any octave.
pitch_semitone(Pitch, Semitone) :-
    (   var(Pitch)
    ->  pitch(Pitch)
    ;   true
    ),
    Semitone is Pitch * 7 mod 12.

%   degree_of(+Pitch, -Degree): the letter of Pitch, counting pitch 0 as 1.
degree_of(Pitch, Degree) :-
    Degree is Pitch * 4 mod 7 + 1.

%!  pitch_degree(?Pitch:integer, ?Pair) is nondet.
%   Figure 2: Pair is (Degree, Modifier) for a Pitch counted from the tonic.
%   The paper raises and lowers only the common degrees. Here a raised 3, 6 or 7
%   lies above the major one, and a lowered one below the minor.
pitch_degree(Pitch, (Degree, Modifier)) :-
    between(-11, 12, Pitch),
    degree_of(Pitch, Degree),
    degree_modifier(Pitch, Modifier).

degree_modifier(Pitch, Modifier) :-
    (   Pitch < -4 -> Modifier = lowered
    ;   Pitch < -1 -> Modifier = minor
    ;   Pitch < 3  -> Modifier = common
    ;   Pitch < 6  -> Modifier = major
    ;   Modifier = raised
    ).

%   semitone_set(+Pitches, -Set): how Pitches sound, whatever their spelling and order.
semitone_set(Pitches, Set) :-
    maplist(pitch_semitone, Pitches, Semitones),
    sort(Semitones, Set).

%   sounds_within(+Part, +Whole): every pitch of Part sounds in Whole.
sounds_within([], _).
sounds_within([Pitch|Pitches], Whole) :-
    once(( member(Other, Whole), (Pitch - Other) mod 12 =:= 0 )),
    sounds_within(Pitches, Whole).
