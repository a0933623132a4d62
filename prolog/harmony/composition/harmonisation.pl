/*  Setting a given melody or bass (§11.7): its phrases, its chords, its cadences and its quick notes.

    The chorales say which chords are likely. These rules say which may be used, and their costs are added to the
    chorales' own, which are negative log probabilities. Chords and tones count fifths from the local tonic.
*/
:- export(( given_part/2, setting_cost/5, placing_cost/4, closing_cadence/4 )).

%!  given_part(+Midi:integer, -Part:atom) is det.
%   A line whose middle pitch is Midi is a `melody` or a `bass`.
given_part(Midi, Part) :-
    (   Midi < 59
    ->  Part = bass
    ;   Part = melody
    ).

%!  bass_of_symbols(+Agreeing:integer, +Symbols:integer) is semidet.
%   A low line with so many chord Symbols is their bass, and no tune, if it has the lowest note of so many Agreeing.
:- hook(bass_of_symbols/2).
bass_of_symbols(Agreeing, Symbols) :- 3 * Agreeing >= 2 * Symbols.

%!  misplaced_line(+Outside:integer, +Notes:integer) is semidet.
%   A line of so many Notes is moved by octaves, as a tenor's tune must be, if that brings so many from Outside its
%   voice's range into it.
:- hook(misplaced_line/2).
misplaced_line(Outside, Notes) :- 4 * Outside > Notes.

%!  phrase_sign(?Sign:atom) is nondet.
%   A note ends a phrase if it has a `fermata`, or comes before a `rest` of half a beat or more, or a `repeat` sign.
:- hook(phrase_sign(oneof([fermata, rest, repeat]))).
phrase_sign(fermata).
phrase_sign(rest).
phrase_sign(repeat).

%!  may_end_phrase(?Stress:atom, ?Length:atom) is nondet.
%   In a line with no fermatas, a phrase may be heard to end on a beat with this beat_stress/3, on a note that is
%   `short` (under a beat), `plain` or `long` (two beats or more). The chorales say how likely that is.
%   In compound metre, two thirds of a beat are `plain`, and a whole one is `long`.
:- hook(may_end_phrase(open(atom), open(oneof([short, plain, long])))).
may_end_phrase(Stress, long) :- member(Stress, [downbeat, weighted, weak]).
may_end_phrase(Stress, plain) :- member(Stress, [downbeat, weighted, weak]).

%!  pause_note(+Beats:number, +Usual:number, +Next:number) is semidet.
%   In a line with no fermatas, a note of so many Beats is a pause written out, and ends a phrase. Usual is the length
%   of the line's middling note, and Next that of the one that follows.
:- hook(pause_note/3).
pause_note(Beats, Usual, Next) :- Beats >= 2, Beats >= 3 * Usual, Beats >= 2 * Next.

%!  one_breath(+Beats:integer) is semidet.
%   A phrase may have so many Beats before its last note. If long notes cut a whole line into such phrases, a shorter
%   note ends one only if the next would start on the same beat of the bar as one of those does.
:- hook(one_breath/1).
one_breath(Beats) :- Beats =< 18.

%!  square_phrase(+Bars:integer, +Beats:integer, -Reward:number) is multi.
%   A guessed phrase gains Reward if the next starts just so many Bars later, which have so many Beats in all.
%   The first clause that fits counts.
:- hook(square_phrase/3).
square_phrase(4, Beats, 2) :- Beats =< 12.
square_phrase(_, _, 0).

%!  anticipates_bar(+Stress:atom) is semidet.
%   A note that starts with this Stress and is tied over the barline is the next bar's first, come early. It may start
%   a phrase, and ends none without a sign.
:- hook(anticipates_bar/1).
anticipates_bar(weak).
anticipates_bar(off_beat).

%!  echoed_close(+First:atom, +Second:atom) is semidet.
%   A phrase with no fermata may end by repeating a note that is no shorter. If the two have these stresses, the cadence
%   comes on the First, and its chord is sung again.
:- hook(echoed_close/2).
echoed_close(downbeat, Second) :- Second \== downbeat.

%!  setting_key(?Mode:atom, ?Key) is nondet.
%   A setting in Mode may pass through Key.
:- hook(setting_key/2).
setting_key(Mode, key(0, Mode)) :- mode(Mode).
setting_key(Mode, key(Tonic, Local)) :-
    related_key(Mode, key(Tonic, Local)),
    Tonic =\= 0.
setting_key(major, key(4, minor)).

%!  setting_chord(?Mode:atom, ?Chord) is nondet.
%   Chord may go with a given note in a key of this Mode.
:- hook(setting_chord(given(mode), chord)).
setting_chord(Mode, Chord) :-
    mode_harmony(Mode, Chord).
setting_chord(Mode, chord(1, dominant_seventh)) :-
    mode_harmony(Mode, chord(1, major)).
setting_chord(Mode, Chord) :-
    memberchk(Mode, [major, minor]),
    member(Chord, [chord(2, major), chord(2, dominant_seventh), chord(0, dominant_seventh)]).
setting_chord(major, Chord) :-
    member(Chord, [chord(2, minor_seventh), chord(4, major), chord(3, major)]).
setting_chord(minor, Chord) :-
    member(Chord, [chord(-1, major), chord(0, major), chord(2, half_diminished_seventh), chord(5, diminished_seventh)]).

%!  setting_bass(+Chord, ?Role:atom) is nondet.
%   A setting_chord/2 may have this Role in the bass.
:- hook(setting_bass/2).
setting_bass(chord(_, Type), root) :- Type \== diminished.
setting_bass(_, third).
setting_bass(chord(_, dominant_seventh), seventh).

%!  setting_numeral(?Mode:atom, ?Numeral:atom) is nondet.
%   So may the chord with this Numeral, which then goes on as it would if it were pinned.
:- hook(setting_numeral(open(mode), atom)).
setting_numeral(major, 'V(64)').
setting_numeral(minor, 'V(64)').

%!  setting_cost(+Mode:atom, +Chord, +When:atom, +Tone:integer, -Cost:number) is det.
%   What it costs that the given part has Tone at the `start` of Chord, or `later`, or later and by a `leap`.
%   It is `accented` if it starts Chord, and is reached by step and left by step within the beat.
setting_cost(Mode, Chord, When, Tone, Cost) :-
    (   chord_member(Chord, Role, Member),
        sounds_within([Tone], [Member])
    ->  Kind = Role
    ;   chord_member(Chord, _, Member),
        abs(Member - Tone) =:= 7
    ->  Kind = clashing
    ;   ( mode_tone(Mode, Tone) ; Mode == minor, memberchk(Tone, [3, 5]) )
    ->  Kind = diatonic
    ;   Kind = foreign
    ),
    (   given_tone_cost(When, Kind, Found)
    ->  Cost = Found
    ;   Cost = 0
    ).

given_tone_cost(start, diatonic, 12).
given_tone_cost(start, foreign,  15).
given_tone_cost(start, clashing, 30).
given_tone_cost(accented, diatonic, 3).
given_tone_cost(accented, foreign,  8).
given_tone_cost(accented, clashing, 30).
given_tone_cost(later, diatonic, 0.3).
given_tone_cost(later, foreign,  3).
given_tone_cost(later, clashing, 8).
given_tone_cost(leap,  diatonic, 4).
given_tone_cost(leap,  foreign,  6).
given_tone_cost(leap,  clashing, 10).

%!  placing_cost(+Place:atom, +Key:atom, +Chord, -Cost:number) is det.
%   What Chord costs in the `home` key or a `related` one, under the `first` or `last` note, at a `phrase_end`,
%   or `anywhere`. The costs of all the places that apply are added.
placing_cost(Place, Key, Chord, Cost) :-
    (   placing(Place, Key, Chord, Found)
    ->  Cost = Found
    ;   Cost = 0
    ).

placing(first, home, chord(0, _), 0).
placing(first, home, chord(1, major), 0).
placing(first, _, _, 1.5).
placing(phrase_end, _, chord(_, Type), 50) :- \+ memberchk(Type, [major, minor]).
placing(last, home, chord(0, _), 0).
placing(last, home, chord(1, major), 1).
placing(last, _, _, 25).

%!  staying_cost(?Stress:atom, ?Cost:number) is nondet.
%   What it costs to keep a chord and its bass for a new note on a beat with this beat_stress/3.
:- hook(staying_cost(open(atom), one(number))).
staying_cost(downbeat, 1.5).
staying_cost(weighted, 1).
staying_cost(weak,     0.5).

%!  leaving_cost(?Stress:atom, ?Cost:number) is nondet.
%   What it costs to change key on a beat with this Stress.
:- hook(leaving_cost(open(atom), one(number))).
leaving_cost(Stress, 1.2) :- staying_cost(Stress, _).

%!  setting_bass_cost(?Semitones:between(0,6), ?Cost:number) is nondet.
%   What it costs that the bass moves so far, up or down, less any octaves. A third leaves room for a passing note.
:- hook(setting_bass_cost(between(0, 6), one(number))).
setting_bass_cost(0, 0.5).
setting_bass_cost(1, 0).
setting_bass_cost(2, 0).
setting_bass_cost(3, 0).
setting_bass_cost(4, 0).
setting_bass_cost(5, 0.6).
setting_bass_cost(6, 2).

%!  symbol_bass_cost(?Written:atom, ?Role:atom, ?Cost:number) is nondet.
%   A chord symbol whose bass has the role Written may have Role lowest at this Cost, as it will to avoid parallels.
:- hook(symbol_bass_cost(atom, atom, one(number))).
symbol_bass_cost(root, third, 18).

%!  triad_support(?Reward:number) is det.
%   Several keys may share a triad, so each chord gains Reward times its triad's probability over all settings.
:- hook(triad_support(one(number))).
triad_support(8).

%!  setting_cadence(+Mode:atom, +Before, +Bass:atom, +Chord, +Top:integer, -Cadence:atom) is nondet.
%   A phrase may end by going from the chord Before, with the role Bass lowest, to Chord in root position with Top
%   on top. The first formula that fits names the Cadence.
:- hook(setting_cadence/6).
setting_cadence(_, chord(1, Type), root, chord(0, _), 0, 'PAC') :- dominant_function(1, Type).
setting_cadence(_, chord(Root, Type), Bass, chord(0, _), _, 'IAC') :-
    dominant_function(Root, Type),
    Bass \== seventh.
setting_cadence(minor, chord(-1, minor), third, chord(1, major), _, phrygian_half).
setting_cadence(_, chord(Root, _), _, chord(1, major), _, 'HC') :- memberchk(Root, [0, 2, -1, 3, -4, 6]).
setting_cadence(_, chord(1, Type), root, chord(Root, _), _, 'DC') :-
    dominant_function(1, Type),
    memberchk(Root, [3, -4]).
setting_cadence(_, chord(-1, _), root, chord(0, _), _, 'PC').
setting_cadence(Mode, chord(Root, _), Bass, chord(0, _), _, 'IAC') :-      % a church mode's own step to its final
    \+ mode_harmony(Mode, chord(1, major)),
    memberchk(Root, [-2, -5]),
    memberchk(Bass, [root, third]).
setting_cadence(minor, chord(Root, Type), root, chord(0, minor), 0, 'IAC') :-   % a tune with no leading note
    memberchk(Root-Type, [(-2)-major, 1-minor]).

%!  cadence_cost(+Place:atom, +Bass:atom, +Cadence:atom, -Cost:number) is multi.
%   What Cadence costs at a `phrase_end` or at the `last`, if the chord before it has the role Bass lowest.
%   It is `none` if no formula fits. The first clause that fits counts.
:- hook(cadence_cost/4).
cadence_cost(_, _, none, 40).
cadence_cost(last, Bass, 'IAC', 20) :- Bass \== root.
cadence_cost(last, _, 'DC', 35).
cadence_cost(last, _, 'PC', 6).
cadence_cost(_, _, 'PC', 1).
cadence_cost(_, _, _, 0).

%!  closing_octaves_cost(?Cost:number) is det.
%   A melody that leaps from the dominant to its last note has octaves with the bass of V-I. The textbooks allow
%   them there by contrary motion, and they have this Cost.
:- hook(closing_octaves_cost(one(number))).
closing_octaves_cost(6).

%!  closing_cadence(+Before, +Chord, +Top:integer, -Cadence:atom) is semidet.
%   The chord Before and then Chord, both in root position and with Top on top, make this Cadence.
closing_cadence(Before, Chord, Top, Cadence) :-
    once(setting_cadence(major, Before, root, Chord, Top, Cadence)).

%!  off_beat_reward(?Reward:number, ?Share:number) is det.
%   A chord comes off the beat if Reward, and the chorales' log odds of it, outweigh this Share of what its voices cost.
:- hook(off_beat_reward(one(number), one(number))).
off_beat_reward(5, 0.5).

%!  off_beat_leap_cost(?Cost:number) is det.
%   Against that stands this Cost for each leap that such a chord adds to the bass.
:- hook(off_beat_leap_cost(one(number))).
off_beat_leap_cost(1.2).

%!  setting_suspension(+Stress:atom, +Chord, +Bass:atom, -Held:integer, -Resolution:integer) is nondet.
%   On a beat with this Stress, where Chord has the role Bass lowest, a voice that steps down from Held to Resolution
%   comes late: 4-3, 9-8 and 7-6 on strong beats, and the dominant's 4-3 on any. A leading note is not held.
:- hook(setting_suspension/5).
setting_suspension(Stress, Chord, Bass, Held, Resolution) :-
    (   memberchk(Stress, [downbeat, weighted])
    ->  member(Bass-Role, [root-third, root-root, third-root])
    ;   Chord = chord(1, _),
        Bass-Role = root-third
    ),
    chord_member(Chord, Role, Resolution),
    member(Step, [2, -5]),
    Held is Resolution + Step,
    Held < 5,
    \+ chord_member(Chord, _, Held),
    \+ memberchk(Bass-Role-Step, [root-root-(-5)]),              % a minor ninth
    \+ ( Chord = chord(_, major), Bass-Role-Step == root-third-2 ). % an augmented fourth

%!  setting_passing_from(?Voice:atom, ?Stress:atom) is nondet.
%   As passing_from/2, in a setting.
:- hook(setting_passing_from(open(oneof([bass, tenor, alto, soprano])), open(atom))).
setting_passing_from(Voice, Stress) :-
    member(Voice, [bass, soprano, tenor, alto]),
    member(Stress, [downbeat, weighted, weak]).

%!  setting_ornament(+Mode:atom, +Chords:list, +Voice:atom, +From:integer, +Move:integer, -Tone, -Rise) is nondet.
%   In a beat that would otherwise stand still, Voice may go Rise semitones to Tone, on its way from the tone From to a
%   note Move semitones off. Chords are this one and the next. An inner voice breaks a leap at a note of the chord,
%   and any voice may dip to the lower neighbour of a repeated note.
:- hook(setting_ornament/7).
setting_ornament(_, [Chord, _], Voice, From, Move, Tone, Rise) :-
    memberchk(Voice, [tenor, alto]),
    once(( chord_member(Chord, Role, From), memberchk(Role, [root, fifth]) )),
    chord_member(Chord, Reached, Tone),
    Reached \== seventh,
    Rise is ((Tone - From) * 7 * sign(Move)) mod 12 * sign(Move),
    Rise =\= 0,
    Rest is abs(Move) - abs(Rise),
    between(1, 4, Rest).
setting_ornament(Mode, Chords, _, From, 0, Tone, Rise) :-
    Chords = [Chord, Next],
    Chord \== Next,
    member(Fifths-Rise, [5-(-1), (-2)-(-2)]),
    Tone is From + Fifths,
    mode_tone(Mode, Tone),
    \+ ( member(Each, Chords), chord_member(Each, _, Other), abs(Other - Tone) =:= 7 ).
