/*  The definitions of sections 6.2 and 6.3. Pitches count fifths from C or from the tonic. */
:- use_module('../../prolog/harmony').

sounds(Mode, Sorted) :-
    findall(Semitone-Quality,
            ( related_harmony(Mode, chord(Root, Quality)), pitch_semitone(Root, Semitone) ),
            Pairs),
    msort(Pairs, Sorted).

no_duplicates(Goal) :-
    findall(Goal, Goal, All),
    All \== [],
    is_set(All).

:- begin_tests(pitch).
test(names, all(Name == ['Bb', 'C', 'F#', 'Bbb'])) :- member(P, [-2, 0, 6, -9]), pitch_name(P, Name).
test(from_name, all(P == [8])) :- pitch_name(P, 'G#').
test(enharmonics, all(P == [-6, 6, 18])) :- pitch_semitone(P, 6).
test(figure_2, all(Pair == [(1, common), (3, major), (3, minor), (4, raised), (2, lowered)])) :-
    member(P, [0, 4, -3, 6, -5]),
    pitch_degree(P, Pair).
test(figure_3_is_a_second_inversion_minor_triad_on_the_fifth, all(Chord == [chord(1, minor)])) :-
    maplist(pitch_degree, Harmony, [(2, common), (5, common), (7, minor)]),
    second_inversion(Chord, Harmony).
test(event_in_d_minor, Event == event(n1, (7, major), 0, 40320)) :-
    degree_event(key(2, minor), event(n1, 61, 0, 40320), Event).
test(mnemonic, all(Name == [dotted(quaver)])) :- duration_name(30240, Name).
:- end_tests(pitch).

:- begin_tests(intervals).
test(name_one, all(I == [diminished(5)])) :- interval(5, -1, I).
test(above, all(P == [6])) :- interval(2, P, major(3)).
test(below, all(P == [-2])) :- interval(P, -1, perfect(5)).
test(no_major_fifth, fail) :- interval(major(5), _).
test(tritone_and_seconds_clash) :-
    forall(member(I, [augmented(4), diminished(5), major(2), minor(7)]), dissonant_interval(I)).
test(inversions_of_consonances_are_consonant) :-
    forall(( consonant_interval(I), interval(I, Size) ),
           ( Opposite is -Size, interval(J, Opposite), consonant_interval(J) )).
:- end_tests(intervals).

:- begin_tests(chords).
test(spell, all(T == [[2, 6, 3], [2, -1, 3], [2, -1, -4], [2, 6, 10]])) :-
    triad_thirds(Quality, _, _),
    chord_tones(chord(2, Quality), T).
test(name, all(C == [chord(1, dominant_seventh)])) :- chord_tones(C, [1, 5, 2, -1]).
test(complete, all(C == [chord(0, major), chord(0, minor)])) :- chord_tones(C, [0, _, 1]).
test(positions, all(N-H == [0-[0, 4, 1], 1-[4, 1, 0], 2-[1, 0, 4]])) :- inversion(chord(0, major), N, H).
test(open_position, all(C-N == [chord(0, major)-1])) :- inversion(C, N, [4, 0, 1]).
test(root_position, all(C == [chord(3, minor)])) :- root_position(C, [3, 0, 4]).
test(first_inversion, all(C == [chord(5, diminished)])) :- first_inversion(C, [2, -1, 5]).
test(invert_both_ways, Up-Down == [4, 1, 0]-[1, 0, 4]) :- invert([0, 4, 1], Up), invert(Down, [0, 4, 1]).
test(a_cluster_is_no_triad, fail) :- triad(_, [0, 2, 4]).
test(seventh, all(C == [chord(5, diminished_seventh)])) :- seventh(C, [2, -1, -4, 5]).
test(incomplete, set(C == [chord(-4, augmented), chord(0, augmented), chord(0, major), chord(3, minor)])) :-
    incomplete_triad(C, [0, 4]).
test(member, all(P == [5])) :- chord_member(chord(1, major), third, P).
test(quality, all(Q == [diminished])) :- chord_quality(half_diminished_seventh, Q).
test(listing_ends_without_duplicates) :-
    forall(member(Goal, [ chord_tones(_, _), inversion(_, _, _), triad(_, _), seventh(_, _), incomplete_triad(_, _),
                          chord_member(_, _, _), interval(_, _, _), key_harmony(_, _), pitch_degree(_, _) ]),
           no_duplicates(Goal)).
:- end_tests(chords).

:- begin_tests(consonance).
test(kinds, Kinds == [rest, incomplete, triad, triad, seventh, seventh, seventh, dissonance, dissonance]) :-
    maplist(harmony_kind,
            [[], [0, 1], [4, 1, 0], [0, 9, 1], [1, 5, 2, -1], [1, 5, -1], [1, 5, 2, -1, 3], [0, -1, 1], [0, 2]],
            Kinds).
test(bare_tritone) :- dissonance([5, -1]), \+ consonance([5, -1]).
test(a_seventh_is_neither) :- \+ consonance([1, 5, 2, -1]), \+ dissonance([1, 5, 2, -1]).
:- end_tests(consonance).

:- begin_tests(keys).
test(seventeen, Found == [ 0-major, 1-diminished, 2-major, 2-minor, 4-diminished, 4-major, 4-minor, 5-major,
                           6-diminished, 7-major, 7-minor, 8-diminished, 9-major, 9-minor, 10-major,
                           11-diminished, 11-minor ]) :-
    sounds(major, Found).
test(twenty, Found == [ 0-major, 0-minor, 1-major, 2-diminished, 2-major, 2-minor, 3-augmented, 3-major,
                        4-diminished, 5-major, 5-minor, 6-diminished, 7-diminished, 7-major, 7-minor, 8-major,
                        9-diminished, 10-major, 10-minor, 11-diminished ]) :-
    sounds(minor, Found).
test(related_to_c, all(T == ['C major', 'D minor', 'F major', 'G major', 'A minor'])) :-
    related_key(major, Key),
    key_text(Key, T).
test(thirty_keys, N == 30) :- aggregate_all(count, key(_), N).
test(signature, all(S == [-4])) :- key_signature(key(-1, minor), S).
test(typed, Texts == ['Bb major', 'Bb major', 'D minor', 'D minor', 'F# minor', 'Bb minor', 'Eb major', 'B minor']) :-
    maplist(text_key, ['Bb', 'B\x266D\ major', 'd minor', d, 'F#m', bb, 'E-flat MAJOR', 'Bmin'], Keys),
    maplist(key_text, Keys, Texts).
test(not_a_key, fail) :- member(Text, ['H minor', 'D mnior', '']), text_key(Text, _).
test(fewest_accidentals, Texts == ['Db major', 'F# major', 'C# minor', 'Eb minor', 'G# minor']) :-
    maplist(spell_key, [1, 6, 1, 3, 8], [major, major, minor, minor, minor], Keys),
    maplist(key_text, Keys, Texts).
:- end_tests(keys).

:- begin_tests(numerals).
test(names, [ forall(member(Mode-Chord-Inversion-Next-Expected,
                            [ major-chord(1, dominant_seventh)-1-0-'V65',
                              major-chord(2, dominant_seventh)-0-1-'V7/V',
                              major-chord(0, dominant_seventh)-3-(-1)-'V42/IV',
                              major-chord(7, diminished_seventh)-0-2-'viio7/ii',
                              major-chord(-4, major)-0-1-'bVI',
                              minor-chord(2, half_diminished_seventh)-1-1-'ii\xF8\65',
                              minor-chord(5, diminished)-1-0-viio6,
                              minor-chord(-2, major)-0-(-3)-'VII',
                              minor-chord(-5, major)-1-1-'N6',
                              minor-chord(0, major)-0-none-'I',
                              minor-chord(0, major)-0-(-1)-'V/iv' ])),
              true(Numeral == Expected) ]) :-
    chord_numeral(Mode, Chord, Inversion, Next, Numeral).
:- end_tests(numerals).
