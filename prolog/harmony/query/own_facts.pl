/*  Facts of your own: rules over the notes, places and chords of the piece that is being analysed.

    Declare a fact and its values with measured/2, and say where it holds with fact_holds/2 or fact_holds/3. Evidence,
    note rules, cadences and needs/2 may then read it. This one holds of a note that is left by a sixth or more:

        measured(wide_leap([no, yes]), note).
        fact_holds(wide_leap(yes), Note) :-
            note_property(Note, next(Next)),
            note_property(Note, pitch(From)),
            note_property(Next, pitch(To)),
            abs(To - From) >= 8.

    | Declared as | Is about | Is read by |
    |---|---|---|
    | `note` | One note | Note rules |
    | `place` | One step of the analyser, usually half a beat. A rule about keys or cadences sees the first step of its beat, and one about the home key the first of the piece | All rules |
    | `decision` | A place, given the chords, keys or cadences found so far | All but note rules |
    | `pitch` | The same, for the root or tonic that is being tried | Rules about one chord, key, form, inversion or cadence |

    A fact has at most 127 values. Its body may be any Prolog, but cannot call the built-in facts. It runs only if some
    rule reads it, and is much slower than they are. A fault in it is reported when a score is first analysed.

    Notes and places are each numbered from 1, in order of time, and times are in ticks, as in event/4. Notes that start
    together in unison count as one, and dynamics are not read. Outside an analysis there are no notes and no places.
*/
:- export(( note_property/2, place_property/2, place_at/2, decided_at/2 )).

%!  fact_holds(?Fact, +Where:integer) is nondet.
%   Fact holds of a note, if measured/2 makes it a `note` fact, or else at a place. Its last argument is
%   its value, and any others are given. The first answer counts. With none, the value is `no` or `none`.
:- hook(fact_holds/2).

%!  fact_holds(?Fact, +Place:integer, +Anchor:between(0,11)) is nondet.
%   Likewise for a `pitch` fact. Anchor is the root or tonic that is being tried, in semitones above C.
:- hook(fact_holds/3).

%!  note_property(?Note:integer, ?Property) is nondet.
%   Note has a pitch(Midi), onset(Ticks), duration(Ticks), part(N), staff(N), voice(N) and fermata(YesOrNo),
%   and starts in a place(Place). It may have a written name(Name), such as f#, a lyric(Syllable), and a
%   previous(Note) and next(Note) in its line.
note_property(Note, Property) :-
    checked_property(property_of_note, Property, Note).

property_of_note(pitch(Midi), Note) :- pyharm_piece_tables:note(Note, Midi, _, _, _).
property_of_note(onset(Ticks), Note) :- pyharm_piece_tables:note(Note, _, Ticks, _, _).
property_of_note(duration(Ticks), Note) :- pyharm_piece_tables:note(Note, _, _, Ticks, _).
property_of_note(place(Place), Note) :- pyharm_piece_tables:note(Note, _, _, _, Place).
property_of_note(part(Part), Note) :- pyharm_piece_tables:written(Note, Part, _, _, _).
property_of_note(staff(Staff), Note) :- pyharm_piece_tables:written(Note, _, Staff, _, _).
property_of_note(voice(Voice), Note) :- pyharm_piece_tables:written(Note, _, _, Voice, _).
property_of_note(fermata(Value), Note) :- pyharm_piece_tables:written(Note, _, _, _, Value).
property_of_note(name(Name), Note) :- pyharm_piece_tables:spelling(Note, Pitch), shown_note(Name, Pitch).
property_of_note(lyric(Syllable), Note) :- pyharm_piece_tables:lyric(Note, Syllable).
property_of_note(previous(Other), Note) :- pyharm_piece_tables:previous(Note, Other).
property_of_note(next(Other), Note) :- pyharm_piece_tables:next(Note, Other).

%!  place_property(?Place:integer, ?Property) is nondet.
%   Place has an onset(Ticks), duration(Ticks), bar(Number) and beat(Beat), as in segment/6, and each
%   note(Note) that sounds in it, from the lowest up. It may have a bass(Note), top(Note), previous(Place)
%   and next(Place). A score may give it a signature(Sharps), a chord symbol(Root, Kind, Bass) and
%   figures(Text), and put it within a repeat(Number) or an ending(Number).
place_property(Place, Property) :-
    checked_property(property_of_place, Property, Place).

property_of_place(onset(Ticks), Place) :- pyharm_piece_tables:place(Place, Ticks, _, _, _).
property_of_place(duration(Ticks), Place) :- pyharm_piece_tables:place(Place, _, Ticks, _, _).
property_of_place(bar(Bar), Place) :- pyharm_piece_tables:place(Place, _, _, Bar, _).
property_of_place(beat(Beat), Place) :- pyharm_piece_tables:place(Place, _, _, _, Beat).
property_of_place(note(Note), Place) :- pyharm_piece_tables:sounding(Place, Notes), member(Note, Notes).
property_of_place(bass(Note), Place) :- pyharm_piece_tables:sounding(Place, [Note|_]).
property_of_place(top(Note), Place) :- pyharm_piece_tables:sounding(Place, Notes), last(Notes, Note).
property_of_place(previous(Other), Place) :- pyharm_piece_tables:successive(Other, Place).
property_of_place(next(Other), Place) :- pyharm_piece_tables:successive(Place, Other).
property_of_place(signature(Sharps), Place) :- pyharm_piece_tables:signature(Place, Sharps).
property_of_place(figures(Text), Place) :- pyharm_piece_tables:figures(Place, Text).
property_of_place(repeat(Number), Place) :- pyharm_piece_tables:span(Place, repeat, Number).
property_of_place(ending(Number), Place) :- pyharm_piece_tables:span(Place, ending, Number).
property_of_place(symbol(Root, Kind, Bass), Place) :-
    pyharm_piece_tables:symbol(Place, RootPitch, Kind, BassPitch),
    shown_notes([Root, Bass], [RootPitch, BassPitch]).

%!  place_at(+Ticks:integer, -Place:integer) is semidet.
%   The time Ticks falls in Place.
place_at(Ticks, Place) :-
    pyharm_piece_tables:place_holding(Ticks, Place).

%!  decided_at(?Place:integer, ?Property) is nondet.
%   The analyser has given Place a root(Semitones), quality(Quality), form(Form) and inversion(Role), a
%   tonic(Semitones) and mode(Mode), a home_tonic(Semitones) and home_mode(Mode), and a cadence(Name),
%   which may be `none`. Semitones count from C. Its chord has a chord_start(Place), and so may a
%   previous_chord(Place) and a next_chord(Place). A fact that reads these is silent until they are decided.
decided_at(Place, Property) :-
    checked_property(property_decided, Property, Place).

property_decided(root(Semitones), Place) :- pyharm_piece_tables:decided(chord, Place, [Semitones|_]).
property_decided(quality(Quality), Place) :- pyharm_piece_tables:decided(chord, Place, [_, Quality|_]).
property_decided(chord_start(Start), Place) :- pyharm_piece_tables:decided(chord, Place, [_, _, Start, _]).
property_decided(next_chord(Start), Place) :-
    pyharm_piece_tables:decided(chord, Place, [_, _, _, Start]),
    pyharm_piece_tables:decided(chord, Start, _).
property_decided(previous_chord(Start), Place) :-
    pyharm_piece_tables:decided(chord, Place, [_, _, Own, _]),
    Before is Own - 1,
    pyharm_piece_tables:decided(chord, Before, [_, _, Start, _]).
property_decided(form(Form), Place) :- pyharm_piece_tables:decided(form, Place, [Form]).
property_decided(inversion(Role), Place) :- pyharm_piece_tables:decided(inversion, Place, [Role]).
property_decided(tonic(Semitones), Place) :- pyharm_piece_tables:decided(key, Place, [Semitones, _]).
property_decided(mode(Mode), Place) :- pyharm_piece_tables:decided(key, Place, [_, Mode]).
property_decided(home_tonic(Semitones), Place) :- pyharm_piece_tables:decided(home, Place, [Semitones, _]).
property_decided(home_mode(Mode), Place) :- pyharm_piece_tables:decided(home, Place, [_, Mode]).
property_decided(cadence(Name), Place) :- pyharm_piece_tables:decided(cadence, Place, [Name]).

%   A misspelt property is an error, where it would otherwise just never hold.
checked_property(Table, Property, Subject) :-
    (   call(Table, Property, Subject)
    *-> true
    ;   nonvar(Property),
        \+ known_property(Table, Property),
        functor(Property, Name, Arity),
        findall(Known/Count, ( table_property(Table, Head), functor(Head, Known, Count) ), Choices),
        throw(pyharm(no_such(property, Name/Arity, Choices)))
    ).

known_property(Table, Property) :-
    functor(Property, Name, Arity),
    functor(General, Name, Arity),
    table_property(Table, General).

table_property(Table, Property) :-
    Head =.. [Table, Property, _],
    clause(Head, _).
