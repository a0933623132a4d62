/*  What the experiments ask of a progression (§8.2).

    Generated progressions have no voices, so these rules read chords alone. A chord
    is [Root, Quality], with its root in semitones above the tonic.
*/

%   The two modes that Tables 2 to 4 have rows for.
table_modes([major, minor]).

%   The home key's own chord. A minor piece may end on the major one.
is_tonic([0, Quality]) :-
    memberchk(Quality, [major, minor]).

tonic_answer(Chord, Answer) :-
    (   is_tonic(Chord)
    ->  Answer = 1
    ;   Answer = 0
    ).

%   chords_close(+Mode, +Before, +Last, -Kind, -Key): Before then Last is a cadence in Key, which is [Tonic, Mode].
%   The first answer counts.
chords_close(Mode, Before, Last, perfect, [0, Mode]) :-
    is_tonic(Last),
    leads_to(Before, Last).
chords_close(Mode, [0, _], [7, major], imperfect, [0, Mode]).
chords_close(_, Before, Last, perfect, Last) :-
    Last = [_, Quality],
    mode(Quality),
    leads_to(Before, Last).
chords_close(Mode, _, [7, major], imperfect, [0, Mode]).
chords_close(Mode, Before, [Root, major], imperfect, [Tonic, Other]) :-
    \+ key_holds([0, Mode], [Root, major]),
    Tonic is (Root + 5) mod 12,
    related_semitones(Mode, [Tonic, Other]),
    key_holds([Tonic, Other], Before).
chords_close(Mode, [5, _], Last, plagal, [0, Mode]) :-
    is_tonic(Last).

leads_to([Root, major], [Goal, _]) :-
    Root =:= (Goal + 7) mod 12.
leads_to([Root, diminished], [Goal, _]) :-
    Root =:= (Goal + 11) mod 12.

key_holds([Tonic, Mode], [Root, Quality]) :-
    mode_harmony(Mode, chord(Pitch, Quality)),
    pitch_semitone(Pitch, Above),
    Root is (Tonic + Above) mod 12.

related_semitones(Mode, [Tonic, Other]) :-
    related_key(Mode, key(Pitch, Other)),
    pitch_semitone(Pitch, Tonic).

key_region(Mode, Key, Region) :-
    (   Key = [0, Mode]
    ->  Region = home
    ;   Key = [7, _]
    ->  Region = dominant
    ;   related_semitones(Mode, Key)
    ->  Region = related
    ;   Region = remote
    ).

%   [Kind, Region], or [none, none].
close_fields(Mode, Before, Last, Fields) :-
    (   chords_close(Mode, Before, Last, Kind, Key)
    ->  key_region(Mode, Key, Region),
        Fields = [Kind, Region]
    ;   Fields = [none, none]
    ).

%   A piece's last three different chords. §8.2 calls the cadence strong if ii or IV prepares it.
ending_kind([Earlier, _], Before, Last, Kind) :-
    (   is_tonic(Last),
        Before = [7, major]
    ->  (   memberchk(Earlier, [2, 5])
        ->  Kind = strong
        ;   Kind = perfect
        )
    ;   is_tonic(Last),
        Before = [5, _]
    ->  Kind = plagal
    ;   Kind = other
    ).

%   The chords of each key with those of one closely related. Successive chords that fit no such set are enharmony.
all_key_pair_chords(Sets) :-
    findall(Set,
            (   mode(Mode),
                related_semitones(Mode, [Above, Other]),
                between(0, 11, Tonic),
                Neighbour is (Tonic + Above) mod 12,
                findall(Chord, ( member(Key, [[Tonic, Mode], [Neighbour, Other]]), key_holds(Key, Chord) ), Set)
            ),
            Sets).
