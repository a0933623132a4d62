:- module(pyharm_analysis_requests,
          [ paper_reading/5, paper_stages/4, all_simpler_rhythms/2, all_phrase_endings/2, all_phrase_starts/2,
            numeral_habit_fields/4, key_habit_fields/4, cadence_key_text/5, table_modes/2, tonic_answer/3,
            close_fields/5, all_key_pair_chords/2, texture_idioms/4, first_step_division/4,
            romantext_sound_fields/5, romantext_inversion_number/3, sample_bass_or_null/4, prior_fields/3,
            tracking_fields/2, spelled_tones/5 ]).
/** <module> What Python asks in order to analyse and compare pieces

This is all but the evidence rules, which are in tabulation.pl. Keys cross as their names, and
semitones count from the tonic.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload('../messages', [message_line/2]).

%!  spelled_tones(+Theory, +Key:atom, +Semitone:integer, +Type:atom, -Tones:list) is semidet.
%   In fifths from C, root first: the tones of the chord whose root is Semitone above C.
spelled_tones(Theory, KeyText, Semitone, Type, Tones) :-
    Theory:text_key(KeyText, key(Tonic, Mode)),
    Above is (Semitone - Tonic * 7) mod 12,
    Theory:spell_chord(Mode, Above, Type, chord(Root, Type)),
    Placed is Root + Tonic,
    Theory:chord_tones(chord(Placed, Type), Tones).

%!  prior_fields(+Theory, +Cues:list, -Fields:list) is det.
%   [Divisions, Meters, Weights, Trust at once, Trust after silence, Tolerances, Simple divisions], where Python
%   measures these Cues.
prior_fields(Theory, Cues, [Divisions, Meters, Weights, AtOnce, AfterSilence, Tolerances, Simple]) :-
    needed(Theory, simple_division(Even), Even, Simple),
    maplist(tolerance(Theory), [gathering, stray_passages, rival_beat, barline_change, tempo, steadiness, other_count,
                                other_meter, triplets, free_timing], Tolerances),
    needed(Theory, division_odds(Parts, Odds), [Parts, Odds], Divisions),
    needed(Theory, heard_meter(Count/Unit, Quavers, Handicap), [Count, Unit, Quavers, Handicap], Meters),
    needed(Theory, barline_trust(at_once, Trust), Trust, [AtOnce|_]),
    needed(Theory, barline_trust(after_silence, Trust), Trust, [AfterSilence|_]),
    findall([Cue, Weight],
            ( clause(Theory:barline_weight(Cue, Weight), Body, Clause),
              call(Theory:Body),
              (   memberchk(Cue, Cues)
              ->  true
              ;   message_line(pyharm(no_such(cue, Cue, Cues)), Text),
                  throw(pyharm(bad_clause(Clause, Text)))
              )
            ),
            Weights).

%!  tracking_fields(+Theory, -Fields:list) is det.
%   [Curves, Tempos, Sizes of bar, Cost of an odd bar, Cost of a loose end, Chords, Drums, Spread of a chord, Merits,
%   Steady tempo, Range of steady pulses, Merits of a barring].
tracking_fields(Theory, [Curves, Tempos, Sizes, Cost, Loose, Chords, Drums, Together, Merits, Steady, Rates, Barring]) :-
    needed(Theory, cue_curve(Question, Cue, Points), Question-Cue-Points, Found),
    maplist(curve_fields, Found, Curves),
    needed(Theory, tried_tempo(Tempo), Tempo, Tempos),
    needed(Theory, tried_bar(Size), Size, Sizes),
    needed(Theory, odd_bar_cost(Any), Any, [Cost|_]),
    needed(Theory, loose_end_cost(Each), Each, [Loose|_]),
    needed(Theory, heard_chord(Type), Type, Types),
    maplist(type_semitones(Theory), Types, Chords),
    findall([Key, Drum], Theory:drum_key(Key, Drum), Drums),
    tolerance(Theory, chord_spread, [_, Together]),
    findall([Measure, Worth], Theory:reading_merit(Measure, Worth), Merits),
    needed(Theory, steady_tempo(Quarters), Quarters, [Steady|_]),
    needed(Theory, steady_pulses(Slowest, Fastest), [Slowest, Fastest], [Rates|_]),
    findall([Sign, Gain], Theory:barring_merit(Sign, Gain), Barring).

curve_fields(Question-Cue-Points, [Question, Name, Values, Weights]) :-
    format(atom(Name), '~w', [Cue]),
    pairs_keys_values(Points, Values, Weights).

type_semitones(Theory, Type, Semitones) :-
    once(Theory:type_shape(Type, Shape)),
    findall(Semitone, ( member(Fifths, Shape), Semitone is 7 * Fifths mod 12 ), Semitones).

tolerance(Theory, Name, [Name, Value]) :-
    needed(Theory, timing_tolerance(Name, Any), Any, [Value|_]).

needed(Theory, Goal, Row, Rows) :-
    findall(Row, Theory:Goal, Found),
    (   Found == []
    ->  functor(Goal, Name, _),
        throw(pyharm(no_answer(Name)))
    ;   Rows = Found
    ).

%!  texture_idioms(+Theory, +Measures:list, +Rows:list, -Idioms:list) is det.
%   Each row has a value for each of the Measures.
texture_idioms(Theory, Measures, Rows, Idioms) :-
    maplist(row_idiom(Theory, Measures), Rows, Idioms).

row_idiom(Theory, Measures, Values, Idiom) :-
    maplist(measure_fact, Measures, Values, Texture),
    findall(Found, ( Theory:texture_idiom(Texture, Found), Theory:idiom_name(Found) ), Idioms),
    once(Theory:idiom_name(First)),
    last([First|Idioms], Idiom).

measure_fact(Measure, Value, Fact) :-
    Fact =.. [Measure, Value].

%!  first_step_division(+Theory, +Parts:integer, +Pace:integer, -Steps:integer) is det.
%   Steps is from 1 to 4.
first_step_division(Theory, Parts, Pace, Steps) :-
    (   Theory:step_division(Parts, Pace, Found),
        memberchk(Found, [1, 2, 3, 4])
    ->  Steps = Found
    ;   Steps = 1
    ).

%!  romantext_sound_fields(+Theory, +Mode:atom, +Numeral:atom, +Form:atom, -Fields:list) is det.
%   [Semitones, Type, 1 for a cadential six-four or else 0]. A label's Numeral may be empty.
romantext_sound_fields(Theory, Mode, Numeral, Form, [Semitones, Type, SixFour]) :-
    (   Theory:sounding_six_four(Mode, Numeral, Form, Type)
    ->  Semitones-SixFour = 5-1
    ;   Theory:dcml_root(Form, Fifths),
        Semitones is -Fifths * 7 mod 12,
        SixFour = 0,
        (   Theory:ninth_type(Form, Under, _)
        ->  Type = Under
        ;   Type = Form
        )
    ).

%!  romantext_inversion_number(+Theory, +Semitones:integer, -Inversion:integer) is det.
%   A bass that has no romantext_inversion/2 is an added note, and counts as 4.
romantext_inversion_number(Theory, Semitones, Inversion) :-
    findall(Found, Theory:romantext_inversion(Semitones, Found), All),
    last([4|All], Inversion).

%!  paper_reading(+Theory, +Form:atom, +Mode:atom, +Sampled:list, -Readings:list) is det.
%   Each sample comes back as [Root, Type], or as [null, Semitones] if it stays unconverted.
paper_reading(Theory, Form, Mode, Sampled, Readings) :-
    maplist(maplist(spelled_harmony(Theory, Mode)), Sampled, Beats),
    append(Beats, Samples),
    Theory:root_position_form(Mode, Beats, Harmonies),
    maplist(sample_reading(Theory, Form, Mode), Samples, Harmonies, Readings).

spelled_harmony(Theory, Mode, Semitones, Harmony) :-
    maplist(Theory:spell_pitch(Mode), Semitones, Notes),
    Theory:remove_doublings(Notes, Harmony).

sample_reading(Theory, Form, Mode, Sample, Harmony, Reading) :-
    (   Theory:normal_chord(Form, Mode, Sample, Harmony, chord(Root, Type))
    ->  Theory:pitch_semitone(Root, Semitone),
        Reading = [Semitone, Type]
    ;   Theory:semitone_set(Harmony, Semitones),
        Reading = [null, Semitones]
    ).

%!  sample_bass_or_null(+Theory, +Tones:list, +Heard:list, -Bass) is det.
%   The sample_bass/3, or null.
sample_bass_or_null(Theory, Tones, Heard, Bass) :-
    (   Theory:sample_bass(Tones, Heard, Found)
    ->  Bass is Found mod 12
    ;   Bass = null
    ).

%!  paper_stages(+Theory, +Key:atom, +Sampled:list, -Stages:list) is det.
%   For each pass, [Name, the notes of each sample as text].
paper_stages(Theory, KeyText, Sampled, Stages) :-
    Theory:text_key(KeyText, key(Tonic, Mode)),
    maplist(maplist(spelled_harmony(Theory, Mode)), Sampled, Beats),
    Theory:conversion_stages(Mode, Beats, Pairs),
    findall([Name, Texts],
            ( member(Name-Harmonies, Pairs), maplist(harmony_text(Theory, Tonic), Harmonies, Texts) ),
            Stages).

harmony_text(Theory, Tonic, Harmony, Text) :-
    maplist(Theory:note_text(Tonic), Harmony, Names),
    (   Names == []
    ->  Text = rest
    ;   atomic_list_concat(Names, ' ', Text)
    ).

%!  all_simpler_rhythms(+Theory, -Rules:list) is det.
%   Each is [Written, Simpler].
all_simpler_rhythms(Theory, Rules) :-
    findall([Written, Simpler], Theory:simpler_rhythm(Written, Simpler), Rules).

%!  all_phrase_endings(+Theory, -Names:list) is det.
%   The cadences that end a phrase.
all_phrase_endings(Theory, Names) :-
    findall(Name, ( Theory:cadence_name(Name), Theory:ends_phrase(Name) ), Names).

%!  all_phrase_starts(+Theory, -Moments:list) is det.
%   The answers of phrase_start/1.
all_phrase_starts(Theory, Moments) :-
    findall(Moment, Theory:phrase_start(Moment), Moments).

%!  numeral_habit_fields(+Theory, +Mode:atom, +Numeral:atom, -Fields) is det.
%   [Triad, Position, 1 if it has a seventh or more], or null for a harmony that is no numeral.
numeral_habit_fields(Theory, Mode, Numeral, Fields) :-
    (   Theory:numeral_position(Mode, Numeral, Position)
    ->  Theory:numeral_triad(Mode, Numeral, Triad),
        ( Theory:extended_numeral(Mode, Numeral) -> Extended = 1 ; Extended = 0 ),
        Fields = [Triad, Position, Extended]
    ;   Fields = null
    ).

%!  key_habit_fields(+Theory, +Home:atom, +Key:atom, -Fields:list) is semidet.
%   [Numeral, 1 if it is away from home].
key_habit_fields(Theory, HomeText, Text, [Numeral, Away]) :-
    maplist(Theory:text_key, [HomeText, Text], [Home, Key]),
    Theory:key_numeral(Home, Key, Numeral),
    ( Theory:modulates_to(Home, Key) -> Away = 1 ; Away = 0 ).

%!  cadence_key_text(+Theory, +Cadence:atom, +Local:atom, +Numeral:atom, -Key:atom) is det.
%   The key in which Cadence closes. A saved analysis may be in a mode that this theory lacks.
cadence_key_text(Theory, Cadence, LocalText, Numeral, Text) :-
    (   Theory:text_key(LocalText, Local),
        Theory:arrival_key(Cadence, Local, Numeral, Key),
        Key \== Local
    ->  Theory:key_text(Key, Text)
    ;   Text = LocalText
    ).

%!  table_modes(+Theory, -Modes:list) is det.
%   The two modes that Tables 2 to 4 have rows for.
table_modes(_, [major, minor]).

%!  tonic_answer(+Theory, +Chord:list, -Answer:integer) is det.
%   1 if Chord, which is [Root, Quality], is the tonic, and otherwise 0.
tonic_answer(Theory, Chord, Answer) :-
    (   Theory:is_tonic(Chord)
    ->  Answer = 1
    ;   Answer = 0
    ).

%!  close_fields(+Theory, +Mode:atom, +Before:list, +Last:list, -Fields:list) is det.
%   The cadence that two chords make: [Kind, Region], or [none, none].
close_fields(Theory, Mode, Before, Last, Fields) :-
    (   Theory:progression_cadence(Mode, Before, Last, Kind, Key)
    ->  Theory:key_region(Mode, Key, Region),
        Fields = [Kind, Region]
    ;   Fields = [none, none]
    ).

%!  all_key_pair_chords(+Theory, -Sets:list) is det.
%   The chords of each key with those of one closely related. Successive chords that fit no such set are enharmony.
all_key_pair_chords(Theory, Sets) :-
    findall(Set,
            (   Theory:mode(Mode),
                Theory:related_semitones(Mode, [Above, Other]),
                between(0, 11, Tonic),
                Neighbour is (Tonic + Above) mod 12,
                findall(Chord,
                        ( member(Key, [[Tonic, Mode], [Neighbour, Other]]), Theory:key_holds(Key, Chord) ),
                        Set)
            ),
            Sets).
