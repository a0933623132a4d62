:- module(pyharm_setting_requests,
          [ all_phrase_signs/2, all_phrase_end_notes/2, all_setting_keys/3, all_setting_chords/3,
            all_setting_numerals/3, all_setting_costs/5, chord_placing_cost/5, cadence_fields/8,
            off_beat_fields/2, all_setting_suspensions/5, all_setting_passing/3, all_setting_ornaments/7,
            figured_tones/5, tone_figure/4, late_tone/6, figured_chord_or_null/5, all_symbol_basses/3 ]).
/** <module> What Python asks in setting a given line

A chord crosses as [Root, Type], in fifths from the tonic, and a role as its place in the chord.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../voice_inputs').
:- use_module(marking, [holds/4]).

%!  all_phrase_signs(+Theory, -Signs:list) is det.
%   The answers of phrase_sign/1.
all_phrase_signs(Theory, Signs) :-
    findall(Sign, Theory:phrase_sign(Sign), Signs).

%!  all_phrase_end_notes(+Theory, -Rows:list) is det.
%   Each is [Stress, Length].
all_phrase_end_notes(Theory, Rows) :-
    findall([Stress, Length], Theory:may_end_phrase(Stress, Length), Rows).

%!  all_setting_keys(+Theory, +Home:atom, -Rows:list) is det.
%   Each is [the key's fifths above the home tonic, its mode].
all_setting_keys(Theory, Home, Rows) :-
    findall([Tonic, Mode], Theory:setting_key(Home, key(Tonic, Mode)), Found),
    list_to_set(Found, Rows).

%!  all_setting_chords(+Theory, +Mode:atom, -Rows:list) is det.
%   Each is [Type, Tones, the bass's tone].
all_setting_chords(Theory, Mode, Rows) :-
    findall([Type, Tones, Bass],
            ( Theory:setting_chord(Mode, chord(Root, Type)),
              Theory:chord_tones(chord(Root, Type), Tones),
              Theory:setting_bass(chord(Root, Type), Role),
              Theory:chord_member(chord(Root, Type), Role, Bass)
            ),
            Found),
    list_to_set(Found, Rows).

%!  all_setting_numerals(+Theory, +Mode:atom, -Numerals:list) is det.
%   The answers of setting_numeral/2.
all_setting_numerals(Theory, Mode, Numerals) :-
    findall(Numeral, Theory:setting_numeral(Mode, Numeral), Numerals).

%!  all_setting_costs(+Theory, +Mode:atom, +Chord:list, +When:atom, -Costs:list) is det.
%   The setting_cost/5, by the given note's semitones above the tonic.
all_setting_costs(Theory, Mode, [Root, Type], When, Costs) :-
    findall(Cost,
            ( between(0, 11, Semitone),
              Theory:spell_pitch(Mode, Semitone, Tone),
              once(Theory:setting_cost(Mode, chord(Root, Type), When, Tone, Cost))
            ),
            Costs).

%!  chord_placing_cost(+Theory, +Place:atom, +Key:atom, +Chord:list, -Cost:number) is det.
%   The placing_cost/4.
chord_placing_cost(Theory, Place, Key, [Root, Type], Cost) :-
    Theory:placing_cost(Place, Key, chord(Root, Type), Cost).

%!  cadence_fields(+Theory, +Place:atom, +Mode:atom, +Before:list, +Bass:integer, +Chord:list, +Top, -Fields) is det.
%   [Cadence, Cost], by setting_cadence/6 and cadence_cost/4. Chord is null if it is inverted.
cadence_fields(Theory, Place, Mode, [Root, Type], Bass, Goal, Top, [Cadence, Cost]) :-
    (   Theory:member_place(Found, Bass)
    ->  Role = Found
    ;   Role = none
    ),
    (   Goal = [GoalRoot, GoalType],
        Theory:setting_cadence(Mode, chord(Root, Type), Role, chord(GoalRoot, GoalType), Top, Named)
    ->  Cadence = Named
    ;   Cadence = none
    ),
    (   Theory:cadence_cost(Place, Role, Cadence, Price)
    ->  Cost = Price
    ;   Cost = 0
    ).

%!  off_beat_fields(+Theory, -Fields:list) is det.
%   [Reward, Share], by off_beat_reward/2.
off_beat_fields(Theory, [Reward, Share]) :-
    once(Theory:off_beat_reward(Reward, Share)).

%!  all_setting_suspensions(+Theory, +Stress:atom, +Chord:list, +Bass:integer, -Rows:list) is det.
%   Each is [Held, Resolution].
all_setting_suspensions(Theory, Stress, [Root, Type], Bass, Rows) :-
    findall([Held, Resolution],
            ( Theory:member_place(Role, Bass),
              Theory:setting_suspension(Stress, chord(Root, Type), Role, Held, Resolution)
            ),
            Rows).

%!  all_setting_passing(+Theory, +Stress:atom, -Voices:list) is det.
%   The numbers of the voices of setting_passing_from/2.
all_setting_passing(Theory, Stress, Voices) :-
    findall(Number, ( Theory:setting_passing_from(Voice, Stress), voice_number(Voice, Number) ), Voices).

%!  all_setting_ornaments(+Theory, +Mode:atom, +Chords:list, +Voice:atom, +From:integer, +Move:integer, -Rows) is det.
%   Each is [Tone, Rise].
all_setting_ornaments(Theory, Mode, Fields, Voice, From, Move, Rows) :-
    findall(chord(Root, Type), member([Root, Type], Fields), Chords),
    findall([Tone, Rise], Theory:setting_ornament(Mode, Chords, Voice, From, Move, Tone, Rise), Rows).

%!  all_symbol_basses(+Theory, +Written:integer, -Rows:list) is det.
%   Each is [Bass, Cost], by symbol_bass_cost/3.
all_symbol_basses(Theory, Written, Rows) :-
    findall([Bass, Cost],
            ( Theory:member_place(Role, Written),
              Theory:symbol_bass_cost(Role, Other, Cost),
              Theory:member_place(Other, Bass)
            ),
            Rows).

%!  figured_tones(+Theory, +Sharps:integer, +Bass:integer, +Figures:list, -Rows:list) is det.
%   Figures are [Number, Sign]. Each row is [Tone, whether it is spare, whether it is dissonant], the written first.
figured_tones(Theory, Sharps, Bass, Figures, Rows) :-
    findall(Number, member([Number, _], Figures), Numbers),
    sort(0, @>, Numbers, Written),
    once(Theory:understood_figures(Written, Understood)),
    append(Written, Understood, All),
    findall([Tone, Spare, Dissonant],
            ( (   member([Number, Sign], Figures),
                  Spare = 0
              ;   member(Number, Understood),
                  Sign = '',
                  holds(Theory, spare_figure, [All, Number], Spare)
              ),
              once(Theory:figure_tone(Sharps, Bass, Number-Sign, Tone)),
              holds(Theory, dissonant_figure, [All, Number], Dissonant)
            ),
            Rows).

%!  tone_figure(+Theory, +Bass:integer, +Tone:integer, -Figure:list) is det.
%   [Number, Sign] for Tone over Bass. The sign is always written.
tone_figure(Theory, Bass, Tone, [Number, Sign]) :-
    Theory:degree_of(Tone - Bass, Number),
    Theory:written_sign(Tone, Sign).

%!  late_tone(+Theory, +Tone:integer, +Chord:list, +Next:list, +Held:list, -Late:integer) is det.
%   The understood_resolution/5 of Tone, or else Tone itself.
late_tone(Theory, Tone, Chord, Next, Held, Late) :-
    once(( Theory:understood_resolution(Tone, Chord, Next, Held, Late) ; Late = Tone )).

%!  figured_chord_or_null(+Theory, +Tones:list, +Dissonant:list, +Goals:list, -Fields) is det.
%   The figured_chord/4 as [Type, Tones], or null.
figured_chord_or_null(Theory, Tones, Dissonant, Goals, Fields) :-
    (   Theory:figured_chord(Tones, Dissonant, Goals, chord(Root, Type)),
        Theory:chord_tones(chord(Root, Type), Members)
    ->  Fields = [Type, Members]
    ;   Fields = null
    ).
