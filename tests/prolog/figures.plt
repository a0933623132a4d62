/*  The figures of section 6.4.5, in C: C = 0, D = 2, E = 4, F = -1, G = 1, A = 3, B = 5. */
:- use_module('../../prolog/harmony').

:- begin_tests(figure_5).
test(doublings_go_and_the_bass_stays, H == [4, 0, 1]) :- remove_doublings([4, 1, 0, 4, 0], H).
:- end_tests(figure_5).

:- begin_tests(figure_9).
test(off_beat_seventh, Out == [[[1, 5, 2], [1, 5, 2]]]) :- convert_off_beats([[[1, 5, 2], [1, 5, 2, -1]]], Out).
test(off_beat_dissonance, Out == [[[0, 4, 1], [0, 4, 1]]]) :- convert_off_beats([[[0, 4, 1], [0, 2, 1]]], Out).
test(not_across_beats, Out == In) :- In = [[[0, 4], [0, 4]], [[0, 2], [0, 2]]], convert_off_beats(In, Out).
test(a_consonant_off_beat_stays, Out == In) :- In = [[[0, 4, 1], [3, 0, 4]]], convert_off_beats(In, Out).
test(compound, Out == [[[0, 4], [0, 4], [0, 4]]]) :- convert_off_beats([[[0, 4], [0, 2], [0, 5]]], Out).
:- end_tests(figure_9).

:- begin_tests(figure_10).
test(seventh_to_its_subset, Out == [[-1, 3, 0], [-1, 3, 0]]) :- simplify_sevenths([[2, -1, 3, 0], [-1, 3, 0]], Out).
test(dissonance_to_its_subset, Out == [[0, 1], [0, 1]]) :- simplify_sevenths([[0, -1, 1], [0, 1]], Out).
test(lone_seventh, Out == [[1, 5, 2], [0, 4, 1]]) :- simplify_sevenths([[5, 1, 2, -1], [0, 4, 1]], Out).
test(diminished_seventh_keeps_its_spelled_root, Out == [[5, 2, -1]]) :- simplify_sevenths([[-1, -4, 2, 5]], Out).
test(other_dissonance_stays, Out == In) :- In = [[0, -1, 1], [0, 4, 1]], simplify_sevenths(In, Out).
:- end_tests(figure_10).

:- begin_tests(figure_11).
test(from_the_next, Out == [[3, 0, 4], [3, 0, 4]]) :- complete_triads(major, [[0, 4], [3, 0, 4]], Out).
test(from_the_last, Out == [[3, 0, 4], [3, 0, 4]]) :- complete_triads(major, [[3, 0, 4], [0, 4]], Out).
test(not_a_subset, Out == [[0, 4, 1], [1, 5, 2]]) :- complete_triads(major, [[0, 4], [1, 5, 2]], Out).
test(two_alike, Out == [[2, -1, 3], [2, -1, 3]]) :- complete_triads(major, [[2, -1], [2, -1]], Out).
test(two_unlike, Out == [[2, -1, 3], [1, 5, 2]]) :- complete_triads(major, [[2, -1], [1, 5]], Out).
test(last_symbol, Out == [[0, -3, 1]]) :- complete_triads(minor, [[0, 1]], Out).
test(nothing_fits, Out == [[-6, -5]]) :- complete_triads(minor, [[-6, -5]], Out).
:- end_tests(figure_11).

:- begin_tests(figure_12).
test(root_then_first_then_second_inversion, First == [chord(0, major), chord(3, minor), chord(-1, major)]) :-
    findall(C, completion(major, [0], C), [A, B, C|_]),
    First = [A, B, C].
test(third_follows_the_mode, all(C == [chord(0, minor), chord(0, major)])) :- completion(minor, [0, 1], C).
test(home_key_before_position, C == chord(1, major)) :- once(completion(major, [5, 1], C)).
test(related_key_when_home_fails, all(C == [chord(2, major), chord(5, minor)])) :- completion(major, [2, 6], C).
test(dominant_in_minor, C == chord(1, major)) :- once(completion(minor, [1, 2], C)).
:- end_tests(figure_12).

:- begin_tests(figure_13).
test(suspension, Out == [[0, 4, 1], [0, 4, 1]]) :- resolve_dissonances([[0, -1, 1], [0, 4, 1]], Out).
test(two_notes_would_move, Out == In) :- In = [[0, 2, -1], [0, 4, 1]], resolve_dissonances(In, Out).
test(only_onto_a_consonance, Out == In) :- In = [[0, -1, 1], [0, 2, 1]], resolve_dissonances(In, Out).
:- end_tests(figure_13).

:- begin_tests(root_position_form).
test(all_passes, Out == [[0, 4, 1], [0, 4, 1], [1, 5, 2], [1, 5, 2], [0, 4, 1], [0, 4, 1], [0, 4, 1], [0, 4, 1]]) :-
    root_position_form(major,
                       [[[4, 0, 1, 0], [4, 2, 1]], [[5, 1, -1, 2], [1, 5]], [[0, -1, 1], [0, 4]], [[], []]],
                       Out).
test(a_cluster_stays, Out == [[0, 2, 7], [0, 2, 7]]) :- root_position_form(major, [[[0, 7, 2], [0, 7, 2]]], Out).
test(sevenths_can_be_kept, Chords == [chord(1, major), chord(1, dominant_ninth)]) :-
    findall(C, ( member(Form, [triads, sevenths]), normal_chord(Form, major, [5, 1, 2, -1, 3], [1, 5, 2], C) ), Chords).
:- end_tests(root_position_form).

:- begin_tests(in_note_names).
test(passes, all(Pass-Harmonies == [ sampled-[[c, f, g], [c, e], [b, f, g, d], [g, d]],
                                     off_beats-[[c, f, g], [c, e], [b, f, g, d], [g, d]],
                                     sevenths-[[c, f, g], [c, e], [g, d], [g, d]],
                                     completion-[[c, f, g], [c, e, g], [g, b, d], [g, b, d]],
                                     resolution-[[c, e, g], [c, e, g], [g, b, d], [g, b, d]],
                                     root_position-[[c, e, g], [c, e, g], [g, b, d], [g, b, d]] ])) :-
    paper_pass('C major', [[[c, f, g], [c, e]], [[b, g, d, f], [g, d]]], Pass, Harmonies).
:- end_tests(in_note_names).
