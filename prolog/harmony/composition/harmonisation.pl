/*  Chords for a given melody or bass (§11.7).

    The corpus says which chord follows which, and these costs say how well each suits the
    given notes. Chords and tones count fifths from the local tonic.
*/
:- export(( given_part/2, setting_cost/5, placing_cost/4, closing_cadence/4 )).

%!  given_part(+Midi:integer, -Part:atom) is det.
%   A line whose middle pitch is Midi is a `melody` or a `bass`.
given_part(Midi, Part) :-
    (   Midi < 59
    ->  Part = bass
    ;   Part = melody
    ).

%!  setting_chord(?Mode:atom, ?Chord) is nondet.
%   Chord may go with a given note in a key of this Mode.
:- hook(setting_chord(given(mode), chord)).
setting_chord(Mode, Chord) :-
    mode_harmony(Mode, Chord).
setting_chord(Mode, chord(1, dominant_seventh)) :-
    mode_harmony(Mode, chord(1, major)).
setting_chord(minor, chord(-1, major)).

%!  setting_cost(+Mode:atom, +Chord, +When:atom, +Tone:integer, -Cost:number) is det.
%   What it costs that the given part has Tone at the `start` of Chord, or `later`.
setting_cost(Mode, Chord, When, Tone, Cost) :-
    (   chord_member(Chord, Role, Member),
        sounds_within([Tone], [Member])
    ->  Kind = Role
    ;   chord_member(Chord, _, Member),
        abs(Member - Tone) =:= 7
    ->  Kind = clashing
    ;   setting_chord(Mode, Other),
        chord_member(Other, _, Tone)
    ->  Kind = diatonic
    ;   Kind = foreign
    ),
    (   given_tone_cost(When, Kind, Found)
    ->  Cost = Found
    ;   Cost = 0
    ).

given_tone_cost(start, fifth,    0.3).
given_tone_cost(start, seventh,  1).
given_tone_cost(start, diatonic, 12).
given_tone_cost(start, foreign,  15).
given_tone_cost(start, clashing, 30).
given_tone_cost(later, diatonic, 1).
given_tone_cost(later, foreign,  4).
given_tone_cost(later, clashing, 8).

%!  placing_cost(+Place:atom, +Key:atom, +Chord, -Cost:number) is det.
%   What Chord costs in the `home` key or a `related` one, under the `first`, `last` or `last_but_one`
%   note, under a `long` one, or `anywhere`. The costs of all the places that apply are added.
placing_cost(Place, Key, Chord, Cost) :-
    (   placing(Place, Key, Chord, Found)
    ->  Cost = Found
    ;   Cost = 0
    ).

placing(anywhere, related, _, 0.2).
placing(anywhere, _, chord(_, dominant_seventh), 1).
placing(first, home, chord(0, _), 0).
placing(first, home, chord(1, major), 1.5).
placing(first, _, _, 4).
placing(long, _, chord(0, _), 0).
placing(long, _, chord(1, major), 0).
placing(long, _, _, 2).
placing(last_but_one, home, chord(1, Type), 0) :- dominant_function(1, Type).
placing(last_but_one, _, _, 3).
placing(last, home, chord(0, _), 0).
placing(last, home, chord(1, major), 5).
placing(last, _, _, 10).

%!  staying_cost(?Stress:atom, ?Cost:number) is nondet.
%   What it costs to keep a chord for a new note on a beat with this beat_stress/3.
:- hook(staying_cost(open(atom), one(number))).
staying_cost(downbeat, 3).
staying_cost(weighted, 2).
staying_cost(weak,     1.2).

%!  leaving_cost(?Stress:atom, ?Cost:number) is nondet.
%   What it costs to change key on a beat with this Stress.
:- hook(leaving_cost(open(atom), one(number))).
leaving_cost(Stress, 3) :- staying_cost(Stress, _).

%!  triad_support(?Reward:number) is det.
%   Several keys may share a triad, so each chord gains Reward times its triad's probability over all settings.
:- hook(triad_support(one(number))).
triad_support(8).

%!  closing_cadence(+Before, +Chord, +Top:integer, -Cadence:atom) is semidet.
%   A setting that ends by going from the chord Before to Chord, with Top on top, makes this Cadence.
closing_cadence(Before, Chord, Top, Cadence) :-
    once(setting_cadence(Before, Chord, Top, Cadence)).

setting_cadence(chord(1, Type), chord(0, _), 0, 'PAC') :- dominant_function(1, Type).
setting_cadence(chord(Root, Type), chord(0, _), _, 'IAC') :- dominant_function(Root, Type).
setting_cadence(chord(-1, _), chord(0, _), _, 'PC').
setting_cadence(_, chord(1, major), _, 'HC').
