:- module(pyharm_voice_requests,
          [ all_moves/2, all_voice_rules/2, all_rule_sentences/2, exercise_key_or_null/7, all_voice_ranges/2,
            fault_table/4, spelled_tone/4, all_doublings/5, voicing_clauses/2, all_voicings/4,
            all_positions/4, all_tendencies/5, all_optional_sevenths/5, all_suspensions/4,
            passing_tone_or_null/6, all_melody_heights/2, beat_treatment/4, all_passing_clashes/2,
            all_passing_gaps/2, all_suspension_falls/3, all_arrangements/4, all_pinned_moves/6 ]).
/** <module> What Python asks about four voices

Voices are numbered from 0, the bass. A key crosses as its name, and a chord as [Root, Type], in fifths
from the tonic. A table is a list of [Rule|Indices].
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../memo').
:- use_module('../voice_inputs').

%!  all_moves(+Theory, -Numbers:list) is det.
%   The number of each move, by its semitones from -127 to 127.
all_moves(Theory, Numbers) :-
    findall(Number,
            ( either_way(127, Semitones), Theory:voice_move(Semitones, Move), move_number(Move, Number) ),
            Numbers).

%!  all_voice_rules(+Theory, -Rows:list) is det.
%   Each is [Rule, Cost, Kind]. A rule comes after a preference of the same name, and so replaces it.
all_voice_rules(Theory, Rows) :-
    findall([Rule, Cost, Kind],
            ( Theory:voice_preference(Rule, Cost), Kind = preference ; Theory:voice_rule(Rule, Cost), Kind = rule ),
            Rows).

%!  all_rule_sentences(+Theory, -Rows:list) is det.
%   Each is [Rule, Sentence].
all_rule_sentences(Theory, Rows) :-
    findall([Rule, Sentence], Theory:rule_sentence(Rule, Sentence), Rows).

%!  exercise_key_or_null(+Theory, +Sharps:integer, +Mode, +Heard:atom, +Chords:list, +Counts:list, -Key) is det.
%   The exercise_key/5, or null.
exercise_key_or_null(Theory, Sharps, Mode, HeardText, Chords, Counts, Text) :-
    named_key(Theory, HeardText, Heard),
    findall(Root-Quality, member([Root, Quality], Chords), Ends),
    (   Theory:exercise_key(Sharps-Mode, Heard, Ends, Counts, Key)
    ->  Theory:key_text(Key, Text)
    ;   Text = null
    ).

%!  all_voice_ranges(+Theory, -Rows:list) is det.
%   Each is [Voice, Lowest, Highest].
all_voice_ranges(Theory, Rows) :-
    findall([V, Lowest, Highest], ( voice_number(Voice, V), once(Theory:voice_range(Voice, Lowest, Highest)) ), Rows).

%!  fault_table(+Theory, +Name, +Widest:integer, -Rows:list) is det.
%   The table of one fault relation. Intervals run from -Widest to Widest.
fault_table(Theory, Name, Widest, Rows) :-
    findall(Row, fault_row(Theory, Name, Widest, Row), Rows).

fault_row(Theory, range, _, [Rule, V, Midi]) :-
    voice_number(Voice, V),
    between(0, 127, Midi),
    Theory:range_fault(Rule, Voice, Midi).
fault_row(Theory, spacing, Widest, [Rule, L, Semitones]) :-
    neighbouring_voices(Lower, Upper, L),
    either_way(Widest, Semitones),
    Theory:spacing_fault(Rule, Lower, Upper, Semitones).
fault_row(Theory, overlap, Widest, [Rule, L, Semitones]) :-
    neighbouring_voices(Lower, Upper, L),
    between(1, Widest, Semitones),
    Theory:overlap_fault(Rule, Lower, Upper, Semitones).
fault_row(Theory, rest, _, [Rule, V]) :-
    voice_number(Voice, V),
    Theory:rest_fault(Rule, Voice).
fault_row(Theory, melodic, Widest, [Rule, V, Semitones, Fifths]) :-
    either_way(Widest, Fifths),
    either_way(Widest, Semitones),
    ( abs(Semitones) =:= Widest -> true ; (Fifths * 7 - Semitones) mod 12 =:= 0 ),
    voice_number(Voice, V),
    Theory:melodic_fault(Rule, Voice, Semitones, Fifths).
fault_row(Theory, motion, _, [Rule, L, U, Below, Above, Before, After]) :-
    voice_number(Lower, L),
    voice_number(Upper, U),
    L < U,
    move_number(LowerMove, Below),
    move_number(UpperMove, Above),
    between(0, 11, Before),
    between(0, 11, After),
    Theory:motion_fault(Rule, Lower-Upper, LowerMove-UpperMove, Before, After).
fault_row(Theory, tendency(six_four), Widest, [Rule, 0, Semitones]) :-
    either_way(Widest, Semitones),
    Theory:six_four_fault(Rule, Semitones).
fault_row(Theory, tendency(Tendency), Widest, [Rule, V, Semitones]) :-
    Tendency \== six_four,
    voice_number(Voice, V),
    either_way(Widest, Semitones),
    Theory:tendency_fault(Rule, Tendency, Voice, Semitones).

neighbouring_voices(Lower, Upper, L) :-
    voice_number(Lower, L),
    U is L + 1,
    voice_number(Upper, U).

either_way(Widest, Value) :-
    Least is -Widest,
    between(Least, Widest, Value).

%!  spelled_tone(+Theory, +Key:atom, +Semitone:integer, -Tone:integer) is det.
%   In fifths from C, the note that is Semitone above C.
spelled_tone(Theory, KeyText, Semitone, Tone) :-
    named_key(Theory, KeyText, key(Tonic, Mode)),
    Above is (Semitone - Tonic * 7) mod 12,
    Theory:spell_pitch(Mode, Above, Pitch),
    Tone is Tonic + Pitch.

%!  all_doublings(+Theory, +Mode:atom, +Chord:list, +Choices:list, -Rows:list) is det.
%   Each is [Tones, Rules], for every way to give four voices the Choices, which are sorted.
all_doublings(Theory, Mode, Fields, Choices, Rows) :-
    crossed_chord(Fields, Chord),
    Tones = [_, _, _, _],
    findall([Tones, Rules],
            ( rising_choices(Tones, Choices), findall(Rule, Theory:doubling_fault(Rule, Mode, Chord, Tones), Rules) ),
            Rows).

%   Each is Role-Place. A tone outside the chord has place -1.
role_places(Theory, Chord, [none-(-1)|Roles]) :-
    findall(Role-Index, ( Theory:chord_member(Chord, Role, _), Theory:member_place(Role, Index) ), Roles).

%!  voicing_clauses(+Theory, -Count:integer) is det.
%   How many clauses voicing_fault/4 has.
voicing_clauses(Theory, Count) :-
    findall(x, clause(Theory:voicing_fault(_, _, _, _), _), Clauses),
    length(Clauses, Count).

%!  all_voicings(+Theory, +Mode:atom, +Chord:list, -Rows:list) is det.
%   Each is [Rule|the four voices' places in the chord].
all_voicings(Theory, Mode, Fields, Rows) :-
    crossed_chord(Fields, Chord),
    findall([Rule|Places],
            ( role_places(Theory, Chord, Choices),
              length(Roles, 4),
              maplist(role_place(Choices), Roles, Places),
              Theory:voicing_fault(Rule, Mode, Chord, Roles)
            ),
            Rows).

role_place(Choices, Role, Place) :-
    member(Role-Place, Choices).

%!  all_positions(+Theory, +Place, +Chord:list, -Rows:list) is det.
%   Each is [Rule, the bass's place in the chord, the top's].
all_positions(Theory, Place, Fields, Rows) :-
    crossed_chord(Fields, Chord),
    role_places(Theory, Chord, Roles),
    findall([Rule, B, T],
            ( member(Bass-B, Roles), member(Top-T, Roles), Theory:position_fault(Rule, Place, Chord, Bass, Top) ),
            Rows).

%!  all_tendencies(+Theory, +Mode:atom, +Chord:list, +Next:list, -Rows:list) is det.
%   Each is [Tone, Tendency].
all_tendencies(Theory, Mode, Fields, NextFields, Rows) :-
    maplist(crossed_chord, [Fields, NextFields], [Chord, Next]),
    findall([Tone, Tendency],
            (   Theory:tendency(Mode, Chord, Next, Tone, Tendency)
            ;   Theory:six_four_bass(Chord, Next, Tone),
                Tendency = six_four
            ),
            Found),
    sort(Found, Rows).

%!  all_optional_sevenths(+Theory, +Mode:atom, +Chord:list, +Next:list, -Types:list) is det.
%   The answers of optional_seventh/4.
all_optional_sevenths(Theory, Mode, Fields, NextFields, Types) :-
    maplist(crossed_chord, [Fields, NextFields], [Chord, Next]),
    findall(Type, Theory:optional_seventh(Mode, Chord, Next, Type), Types).

%!  all_suspensions(+Theory, +Place, +Chord:list, -Rows:list) is det.
%   Each is [Held, Resolution].
all_suspensions(Theory, Place, Fields, Rows) :-
    crossed_chord(Fields, Chord),
    findall([Held, Resolution], Theory:suspended(Place, Chord, Held, Resolution), Rows).

%!  passing_tone_or_null(+Theory, +Mode:atom, +Chords:list, +From:integer, +To:integer, -Tone) is det.
%   The passing_tone/5, or null.
passing_tone_or_null(Theory, Mode, Fields, From, To, Tone) :-
    maplist(crossed_chord, Fields, Chords),
    (   Theory:passing_tone(Mode, Chords, From, To, Found)
    ->  Tone = Found
    ;   Tone = null
    ).

%!  all_melody_heights(+Theory, -Rows:list) is det.
%   Each is [Sixth, Midi, Leeway, Cost].
all_melody_heights(Theory, Rows) :-
    once(Theory:melody_leeway(Leeway)),
    findall([Sixth, Midi, Leeway, Cost], Theory:melody_height(Sixth, Midi, Cost), Rows).

%!  beat_treatment(+Theory, +Beats:integer, +Beat:integer, -Fields:list) is det.
%   [The stages at which the voices may move, the voices that strike a common note again,
%   those that may have a passing note].
beat_treatment(Theory, Beats, Beat, [Stages, Restruck, Passing]) :-
    Theory:beat_stress(Beats, Beat, Stress),
    findall(Stage, Theory:revoiced(Stress, Stage), Stages),
    findall(V, ( Theory:restruck(Voice, Stress), voice_number(Voice, V) ), Restruck),
    findall(V, ( Theory:passing_from(Voice, Stress), voice_number(Voice, V) ), Passing).

%!  all_passing_clashes(+Theory, -Rows:list) is det.
%   Each is [Other, Semitones].
all_passing_clashes(Theory, Rows) :-
    findall([Other, Semitones], ( between(0, 127, Semitones), Theory:passing_clash(Other, Semitones) ), Rows).

%!  all_passing_gaps(+Theory, -Gaps:list) is det.
%   The answers of passing_gap/1.
all_passing_gaps(Theory, Gaps) :-
    findall(Semitones, Theory:passing_gap(Semitones), Gaps).

%!  all_suspension_falls(+Theory, +Voice:atom, -Falls:list) is det.
%   The answers of suspension_fall/2.
all_suspension_falls(Theory, Voice, Falls) :-
    findall(Semitones, Theory:suspension_fall(Voice, Semitones), Falls).

%!  all_arrangements(+Theory, +Place:atom, +Tones:list, -Arrangements:list) is det.
%   The answers of arrangement/3. Tones are semitones above C.
all_arrangements(Theory, Place, Tones, Arrangements) :-
    findall(Voices, Theory:arrangement(Place, Tones, Voices), Arrangements).

%!  all_pinned_moves(+Theory, +Mode:atom, +Chord:list, +Bass:integer, +Next:list, -Rows:list) is det.
%   Each is [Tone, Semitones, Cost]. Bass is a place in the chord.
all_pinned_moves(Theory, Mode, Fields, Bass, NextFields, Rows) :-
    maplist(crossed_chord, [Fields, NextFields], [Chord, Next]),
    once(Theory:pinned_move_cost(Cost)),
    findall([Tone, Semitones, Cost],
            ( Theory:member_place(Role, Bass), Theory:pinned_move(Mode, Chord, Role, Next, Tone, Semitones) ),
            Rows).

named_key(Theory, Text, Key) :-
    recalled(Theory, Theory:text_key(Text), Key).

crossed_chord([Root, Type], chord(Root, Type)).
