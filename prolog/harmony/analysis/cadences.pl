/*  Cadences (§11.3).

    cadence/2 says what each cadence needs. The facts are those of facts.pl. Pitches are semitones above the root of the chord that arrives,
    so an authentic cadence is found in a key that is only touched on, too.
*/
:- export(( cadence_key/4 )).

%!  cadence(?Name:atom, ?Facts:list) is nondet.
%   The cadence Name can arrive on a beat where the chord changes and Facts hold.
:- hook(cadence(name, facts)).
cadence('PAC', [ root(previous_chord, 7), quality(previous_chord, major), bass(Dominant, 7),
                 inversion(step, root), top(Window, 0) ]) :-
    member(Dominant, [previous_chord, previous_step, previous_beat]),
    member(Window, [start, step, beat, next_step, next_beat, chord_end]).
cadence('IAC', [root(previous_chord, Root), quality(previous_chord, Quality), degree(0)]) :-
    member(Root-Quality, [7-major, 11-diminished]).
cadence('HC', [degree(7), quality(step, major), inversion(step, root)]).
cadence('DC', [degree(Sixth), root(previous_chord, Dominant), quality(previous_chord, major), inversion(step, root)]) :-
    member(Sixth-Dominant, [8-11, 9-10]).
cadence('PC', [degree(0), root(previous_chord, 5), inversion(step, root)]).

cadence_name(Name) :-
    findall(Found, cadence(Found, _), All),
    list_to_set(All, Names),
    member(Name, Names).

%!  cadence_key(+Cadence:atom, +Local, +Chord, -Key) is det.
%   Cadence, arriving on Chord in the key Local, closes in Key. That is Local, unless the cadence names no
%   degree and Chord is not the tonic: then it is the key of Chord, whose root counts from Local's tonic.
cadence_key(Cadence, Local, chord(Root, Type), Key) :-
    (   cadence(Cadence, Facts),
        \+ memberchk(degree(_), Facts),
        \+ memberchk(home_degree(_), Facts),
        pitch_semitone(Root, Semitone),
        Semitone =\= 0,
        chord_quality(Type, Quality),
        tonic_mode(Quality, Mode)
    ->  spell_local_key(Local, Semitone, Mode, Key)
    ;   Key = Local
    ).

%   As cadence_key/4, from the numeral on which the cadence arrives.
arrival_key(Cadence, key(Tonic, Mode), Numeral, Key) :-
    (   numeral_chord(Mode, Numeral, Chord, _)
    ->  cadence_key(Cadence, key(Tonic, Mode), Chord, Key)
    ;   Key = key(Tonic, Mode)
    ).

needs(cadence(Name), Facts) :-
    cadence(Name, Own),
    (   memberchk(degree(7), Own)
    ->  dominant_arrives(Arrival)
    ;   Arrival = [arrives(yes)]
    ),
    append(Arrival, Own, Facts).

%   A dominant that a six-four delays arrives when that resolves, unless it is over within the beat.
dominant_arrives([arrives(yes), form(step, Form)]) :-
    plain_form(Form).
dominant_arrives([form(previous_beat, cadential_six_four), root(previous_beat, 0), form(step, Form)]) :-
    plain_form(Form).
dominant_arrives([form(step, cadential_six_four), beats(onward, Beats)]) :-
    member(Beats, [0, 1]).

plain_form(Form) :-
    member(Form, [major, dominant_seventh]).

added_cadence(Name) :-
    \+ memberchk(Name, [none, 'PAC', 'IAC', 'HC', 'DC', 'PC']).
