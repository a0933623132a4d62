/*  What Python asks about four voices. No music is decided here.

    Voices are numbered from 0, the bass. A key crosses as its name, and a chord as [Root, Type], in fifths
    from the tonic. A table is a list of [Rule|Indices].
*/

voice_number(bass,    0).
voice_number(tenor,   1).
voice_number(alto,    2).
voice_number(soprano, 3).

move_number(down(leap), 0).
move_number(down(step), 1).
move_number(held,       2).
move_number(up(step),   3).
move_number(up(leap),   4).

%   The number of each move, by its semitones from -127 to 127.
all_moves(Numbers) :-
    findall(Number, ( either_way(127, Semitones), voice_move(Semitones, Move), move_number(Move, Number) ), Numbers).

voice_move(Semitones, Move) :-
    ( step(Semitones) -> Size = step ; Size = leap ),
    compare(Order, Semitones, 0),
    memberchk(Order-Move, [(<)-down(Size), (=)-held, (>)-up(Size)]).

remembered(named_key/2).
named_key(Text, Key) :-
    text_key(Text, Key).

crossed_chord([Root, Type], chord(Root, Type)).

%   A rule comes after a preference of the same name, and so replaces it.
all_voice_rules(Rows) :-
    findall([Rule, Cost, Kind],
            ( voice_preference(Rule, Cost), Kind = preference ; voice_rule(Rule, Cost), Kind = rule ),
            Rows).

all_rule_sentences(Rows) :-
    findall([Rule, Sentence], rule_sentence(Rule, Sentence), Rows).

exercise_key_or_null(Sharps, Mode, HeardText, Chords, Counts, Text) :-
    named_key(HeardText, Heard),
    findall(Root-Quality, member([Root, Quality], Chords), Ends),
    (   exercise_key(Sharps-Mode, Heard, Ends, Counts, Key)
    ->  key_text(Key, Text)
    ;   Text = null
    ).

all_voice_ranges(Rows) :-
    findall([V, Lowest, Highest], ( voice_number(Voice, V), once(voice_range(Voice, Lowest, Highest)) ), Rows).

%   Intervals run from -Widest to Widest.
fault_table(Name, Widest, Rows) :-
    findall(Row, fault_row(Name, Widest, Row), Rows).

fault_row(range, _, [Rule, V, Midi]) :-
    voice_number(Voice, V),
    between(0, 127, Midi),
    range_fault(Rule, Voice, Midi).
fault_row(spacing, Widest, [Rule, L, Semitones]) :-
    neighbouring_voices(Lower, Upper, L),
    either_way(Widest, Semitones),
    spacing_fault(Rule, Lower, Upper, Semitones).
fault_row(overlap, Widest, [Rule, L, Semitones]) :-
    neighbouring_voices(Lower, Upper, L),
    between(1, Widest, Semitones),
    overlap_fault(Rule, Lower, Upper, Semitones).
fault_row(rest, _, [Rule, V]) :-
    voice_number(Voice, V),
    rest_fault(Rule, Voice).
fault_row(melodic, Widest, [Rule, V, Semitones, Fifths]) :-
    either_way(Widest, Fifths),
    either_way(Widest, Semitones),
    ( abs(Semitones) =:= Widest -> true ; (Fifths * 7 - Semitones) mod 12 =:= 0 ),
    voice_number(Voice, V),
    melodic_fault(Rule, Voice, Semitones, Fifths).
fault_row(motion, _, [Rule, L, U, Below, Above, Before, After]) :-
    voice_number(Lower, L),
    voice_number(Upper, U),
    L < U,
    move_number(LowerMove, Below),
    move_number(UpperMove, Above),
    between(0, 11, Before),
    between(0, 11, After),
    motion_fault(Rule, Lower-Upper, LowerMove-UpperMove, Before, After).
fault_row(tendency(six_four), Widest, [Rule, 0, Semitones]) :-
    either_way(Widest, Semitones),
    six_four_fault(Rule, Semitones).
fault_row(tendency(Tendency), Widest, [Rule, V, Semitones]) :-
    Tendency \== six_four,
    voice_number(Voice, V),
    either_way(Widest, Semitones),
    tendency_fault(Rule, Tendency, Voice, Semitones).

neighbouring_voices(Lower, Upper, L) :-
    voice_number(Lower, L),
    U is L + 1,
    voice_number(Upper, U).

either_way(Widest, Value) :-
    Least is -Widest,
    between(Least, Widest, Value).

%   In fifths from C, root first: the tones of the chord whose root is Semitone above C.
spelled_tones(KeyText, Semitone, Type, Tones) :-
    named_key(KeyText, key(Tonic, Mode)),
    Above is (Semitone - Tonic * 7) mod 12,
    spell_chord(Mode, Above, Type, chord(Root, Type)),
    Placed is Root + Tonic,
    chord_tones(chord(Placed, Type), Tones).

spelled_tone(KeyText, Semitone, Tone) :-
    named_key(KeyText, key(Tonic, Mode)),
    Above is (Semitone - Tonic * 7) mod 12,
    spell_pitch(Mode, Above, Pitch),
    Tone is Tonic + Pitch.

%   Each is [Tones, Rules], for every way to give four voices the Choices, which are sorted.
all_doublings(Mode, Fields, Choices, Rows) :-
    crossed_chord(Fields, Chord),
    Tones = [_, _, _, _],
    findall([Tones, Rules],
            ( rising_choices(Tones, Choices), findall(Rule, doubling_fault(Rule, Mode, Chord, Tones), Rules) ),
            Rows).

rising_choices([], _).
rising_choices([Tone|Tones], Choices) :-
    append(_, [Tone|Later], Choices),
    rising_choices(Tones, [Tone|Later]).

%   Each is Role-Place. A tone outside the chord has place -1.
role_places(Chord, [none-(-1)|Roles]) :-
    findall(Role-Index, ( chord_member(Chord, Role, _), member_place(Role, Index) ), Roles).

voicing_clauses(Count) :-
    findall(x, clause(voicing_fault(_, _, _, _), _), Clauses),
    length(Clauses, Count).

%   Each is [Rule|the four voices' places in the chord].
all_voicings(Mode, Fields, Rows) :-
    crossed_chord(Fields, Chord),
    findall([Rule|Places],
            ( role_places(Chord, Choices),
              length(Roles, 4),
              maplist(role_place(Choices), Roles, Places),
              voicing_fault(Rule, Mode, Chord, Roles)
            ),
            Rows).

role_place(Choices, Role, Place) :-
    member(Role-Place, Choices).

%   Each is [Rule, the bass's place in the chord, the top's].
all_positions(Place, Fields, Rows) :-
    crossed_chord(Fields, Chord),
    role_places(Chord, Roles),
    findall([Rule, B, T],
            ( member(Bass-B, Roles), member(Top-T, Roles), position_fault(Rule, Place, Chord, Bass, Top) ),
            Rows).

key_tonic(KeyText, [Tonic, Mode]) :-
    named_key(KeyText, key(Tonic, Mode)).

all_tendencies(Mode, Fields, NextFields, Rows) :-
    maplist(crossed_chord, [Fields, NextFields], [Chord, Next]),
    findall([Tone, Tendency],
            ( tendency(Mode, Chord, Next, Tone, Tendency) ; six_four_bass(Chord, Next, Tone), Tendency = six_four ),
            Found),
    sort(Found, Rows).

all_optional_sevenths(Mode, Fields, NextFields, Types) :-
    maplist(crossed_chord, [Fields, NextFields], [Chord, Next]),
    findall(Type, optional_seventh(Mode, Chord, Next, Type), Types).

all_suspensions(Place, Fields, Rows) :-
    crossed_chord(Fields, Chord),
    findall([Held, Resolution], suspended(Place, Chord, Held, Resolution), Rows).

passing_tone_or_null(Mode, Fields, From, To, Tone) :-
    maplist(crossed_chord, Fields, Chords),
    (   passing_tone(Mode, Chords, From, To, Found)
    ->  Tone = Found
    ;   Tone = null
    ).

all_melody_heights(Rows) :-
    once(melody_leeway(Leeway)),
    findall([Sixth, Midi, Leeway, Cost], melody_height(Sixth, Midi, Cost), Rows).

%   [The stages at which the voices may move, the voices that strike a common note again, those that may have a passing note].
beat_treatment(Beats, Beat, [Stages, Restruck, Passing]) :-
    beat_stress(Beats, Beat, Stress),
    findall(Stage, revoiced(Stress, Stage), Stages),
    findall(V, ( restruck(Voice, Stress), voice_number(Voice, V) ), Restruck),
    findall(V, ( passing_from(Voice, Stress), voice_number(Voice, V) ), Passing).

all_passing_clashes(Rows) :-
    findall([Other, Semitones], ( between(0, 127, Semitones), passing_clash(Other, Semitones) ), Rows).

%   Each is [the key's semitones above the home tonic, its mode, Root, the root's semitones above that key, Type].
all_setting_chords(Home, Rows) :-
    findall([Key, Mode, Root, Semitone, Type],
            ( ( Tonic-Mode = 0-Home ; related_key(Home, key(Tonic, Mode)), Tonic =\= 0 ),
              pitch_semitone(Tonic, Key),
              setting_chord(Mode, chord(Root, Type)),
              pitch_semitone(Root, Semitone)
            ),
            Rows).

%   By the given note's semitones above the tonic.
all_setting_costs(Mode, Fields, When, Costs) :-
    crossed_chord(Fields, Chord),
    findall(Cost,
            ( between(0, 11, Semitone),
              spell_pitch(Mode, Semitone, Tone),
              once(setting_cost(Mode, Chord, When, Tone, Cost))
            ),
            Costs).

chord_placing_cost(Place, Key, Fields, Cost) :-
    crossed_chord(Fields, Chord),
    placing_cost(Place, Key, Chord, Cost).

closing_cadence_or_null(BeforeFields, Fields, Top, Cadence) :-
    maplist(crossed_chord, [BeforeFields, Fields], [Before, Chord]),
    (   closing_cadence(Before, Chord, Top, Found)
    ->  Cadence = Found
    ;   Cadence = null
    ).

all_passing_gaps(Gaps) :-
    findall(Semitones, passing_gap(Semitones), Gaps).

all_suspension_falls(Voice, Falls) :-
    findall(Semitones, suspension_fall(Voice, Semitones), Falls).
