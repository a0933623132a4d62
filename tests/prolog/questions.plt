/*  Questions in a musician's terms, with a chord type and a mode added as a user would add them. */
:- use_module('../../prolog/harmony').
:- assertz(chord_type(sus4, [perfect(4), perfect(5)])).
:- assertz(mode_scale(dorian, [major(2), minor(3), perfect(4), perfect(5), major(6), minor(7)])).

:- begin_tests(names).
test(typed, Pitches == [6, 6, 6, 6, 5, -2, -2, -2, -9, 13]) :-
    maplist(note_pitch, [f#, 'F#', "f sharp", 'F\x266F\', b, bb, 'Bb', 'B flat', bbb, f##], Pitches).
test(shown, Notes == [f#, bb, b, ebb, c##]) :- maplist(note_pitch, Notes, [6, -2, 5, -10, 14]).
test(keys, all(Notes == [[bb, d, f], [bb, d, f], [bb, d, f], [bb, d, f]])) :-
    member(Key, [key(eb, major), key('Eb', minor), 'E flat', "eb minor"]),
    numeral_notes(Key, 'V', Notes).
test(misspelt, [ forall(member(Goal-Fault,
                               [ chord_notes(_, [c, h])-not_a_note(h),
                                 chord_notes(_, ['c#b'])-not_a_note(_),
                                 chord_notes(_, [60])-not_a_note(60),
                                 chord_notes(_, c)-not_notes(c),
                                 chord_notes(chord(c, mjaor), _)-no_such('chord type', mjaor, _),
                                 chord_notes(cmaj, _)-not_a_chord(cmaj),
                                 key_scale(key(c, mnior), _)-no_such(mode, mnior, _),
                                 key_scale('H minor', _)-not_a_key(_, _),
                                 key_scale(f#, _)-key_without_mode(_),
                                 completed_chord(_, [c], _, _)-not_given(key),
                                 numeral_notes(_, 'V8', _)-not_a_numeral('V8'),
                                 note_interval(c, _, major(5))-not_an_interval(_),
                                 notes_kind([c, e, g], triads)-no_such(kind, triads, _),
                                 pattern_setting(priner, major, _)-no_such(schema, priner, _),
                                 why(folia, 1)-no_corpus,
                                 paper_pass('C', [[[c], [c]]], seventh, _)-no_such(pass, seventh, _) ])),
                 throws(pyharm(Fault)) ]) :-
    call(Goal).
:- end_tests(names).

:- begin_tests(questions).
test(open_position, all(N == ['V65/V'])) :- numeral_notes('C', N, [f#, d, a, d, c]).
test(cadential_six_four, all(Notes == [[a, d, f], [e, a, c#]])) :-
    member(Numeral, ['V(64)', 'V(64)/V']),
    numeral_notes('D minor', Numeral, Notes).
test(changes, all(Notes == [[a, c#, g], [d, g, a], [g, a, d], [e, g#, d], [d, f, a, c#]])) :-
    member(Numeral, ['V7[no5]', 'i[no3][add4]', 'i6[no3][add4]', 'V7[no5]/V', 'i7[#7]']),
    numeral_notes('D minor', Numeral, Notes).
test(changes_are_checked, fail) :- numeral_notes('D minor', 'V7[no5]', [a, c#, e, g]).
test(key_from_numeral, all(Key == [key(e, major), key(e, minor), key(e, dorian)])) :-
    numeral_notes(Key, 'V7', [b, d#, f#, a]).
test(schema_by_its_name, Chords == Full) :-
    pattern_setting(prinner, major, Chords),
    pattern_setting(schema(prinner), major, Full).
test(plainest_prinner, Chords == [setting('IV', 4, 6), setting('I6', 3, 5), setting('V43', 2, 4), setting('I', 1, 3)]) :-
    pattern_setting(schema(prinner), major, Chords).
test(keys_of_a_chord, all(Tonic-N == [g-'V', d-'I', a-'IV', g-'V', e-'VII', b-'III', f# -'VI'])) :-
    key_chord(key(Tonic, Mode), N, [d, f#, a]),
    Mode \== dorian.
test(best_completion_first, Numerals = ['V', v|_]) :- findall(N, completed_chord('D minor', [a, e], N, _), Numerals).
test(spelling_matters, fail) :- chord_notes(_, [c, d#, g]).
test(partial_notes, all(Third == [a#, a, b])) :- chord_notes(_, [f#, Third, c#]).
test(remote_key, all(Notes == [[d#, f##, a#]])) :- numeral_notes('G# major', 'V', Notes).
test(signature, all(Key == [key(eb, major), key(c, minor), key(f, dorian)])) :- key_accidentals(Key, [bb, eb, ab]).
test(related, all(Key == [key(f, major), key(g, minor), key(a, minor), key(c, major)])) :-
    closely_related('D minor', Key).
test(interval, all(Upper == [a#])) :- note_interval(c, Upper, augmented(6)).
test(added_mode, all(N-Notes == ['IV'-[g, b, d]])) :-
    key_chord('D dorian', N, chord(g, major)),
    numeral_notes(key(d, dorian), N, Notes).
test(added_type_pivots, all(Root-After == [d-'VII[sus4]', e-'I[sus4]', g-'III[sus4]', a-'IV[sus4]'])) :-
    pivot_chord('C major', 'E minor', chord(Root, sus4), _, After).
test(added_type_completes_last, Chords = [chord(f, major)|_]) :-
    findall(Chord, completed_chord('C', [c, f], _, Chord), Chords),
    memberchk(chord(c, sus4), Chords).
test(every_scale_has_each_letter_once, all(Key == [])) :-
    key_scale(Key, Notes),
    \+ setof(Letter, Note^Pitch^( member(Note, Notes), note_pitch(Note, Pitch), Letter is Pitch mod 7 ),
             [_, _, _, _, _, _, _]).
:- end_tests(questions).

:- assertz(cadence(phrygian, [mode(minor), degree(7), bass(previous_chord, 1), inversion(previous_chord, third)])).

:- begin_tests(cadences).
test(names, [ forall(member(Key-Chords-Expected,
                            [ 'C'-[[g, b, d], [c, e, g, c]]-['PAC'],
                              'C'-[[f, a, d], [g, f, b], [c, e, c]]-['PAC'],
                              'C'-[[g, b, d], [c, g, e]]-['IAC'],
                              'C'-[[b, g, d], [c, e, g, c]]-['IAC'],
                              'C'-[[d, f#, a], [g, b, d, g]]-['HC'],
                              'C'-[[g, d, b], [a, e, c]]-['DC'],
                              'C'-[[f, a, c], [c, e, g, c]]-['PC'],
                              'C'-[[c, e, g], [f, a, c, f]]-[],
                              'C'-[[b, d, g], [g, b, d]]-[],
                              'C'-[[c, e, g]]-[],
                              'Cm'-[[g, bb, d], [c, eb, g, c]]-[],
                              'Cm'-[[ab, c, f], [g, b, d, g]]-[phrygian, 'HC'] ])),
              true(Names == Expected) ]) :-
    findall(Name, chords_cadence(Key, Chords, Name), Names).
:- end_tests(cadences).
