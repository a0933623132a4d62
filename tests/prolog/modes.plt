/*  Every export keeps the promises of its PlDoc mode lines.

    From sample solutions, each combination of `?` arguments is left open. The call must end,
    find the sample again, give no answer twice, and give one at most if it says so.
*/
:- use_module('../../prolog/harmony').
:- use_module('../../prolog/harmony/system/shell/manual').

%   A goal with the inputs filled in, for each predicate that needs any or is slow without.
sample(applied_chord(major, chord(2, dominant_seventh), _, _)).
sample(arrangement(inside, [0, 4, 7], _)).
sample(bass_figures(-1, 7, [3, 7, 4, 1], _)).
sample(find_wording(bach_en_fr_suites_BWV807_04_Sarabande, 4, _)).
sample(pattern_outline(schema(fonte), _)).
sample(pattern_setting(schema(fonte), major, _)).
sample(search(chord('N'), _, _, _, _)).
sample(beat_metre(4, 3, _)).
sample(beat_strength(4, 3, _)).
sample(cadence_formula(_, 3/2, _, _, _, _)).
sample(chord_changes(4/3, theme, 2, 1)).
sample(closing_bass(3/2, _, _)).
sample(closing_bass_follows(-1, -7)).
sample(bars_before_turn(4, _)).
sample(bass_walk(2, 2, 1, 1, _)).
sample(resolution_delay(2, one_beat, _)).
sample(after_cadence(1, 2, _)).
sample(dance_form(minuet, major, _, [])).
sample(dance_harmony(minor, _)).
sample(first_strain(major, _, _, [])).
sample(line_role(major, chord(1, major), chord(0, major), -1, _)).
sample(line_tone(minor, chord(1, major), chord(0, minor), 6, up, _)).
sample(phrase_motives(_, major, none, _, _)).
sample(restated_harmony(major, chord(0, major), 1, major, _)).
sample(second_strain(major, 'V', _, [])).
sample(weak_move(major, chord(1, major), chord(2, minor))).
sample(accompaniment_period(2, 8, _)).
sample(cadence_beat(3, _)).
sample(cadence_subtype(_, _)).
sample(schema_gap(_)).
sample(phrase_lengths(9, 3, 4, _)).
sample(sample_bass([0, 4, 7], [2, 4, 0], _)).
sample(melody_staff([staff(0, 1, 8, [1]), staff(1, 8, 8, [1, 1])], _)).
sample(chord_staff([staff(0, 8, 8, [1, 1]), staff(1, 8, 8, [3])], staff(0, 8, 8, [1, 1]), _)).
sample(plays_blocks(staff(1, 8, 8, [3, 4]))).
sample(step_division(2, 5, _)).
sample(texture_idiom([pace(1.5), density(5), parts(4), unevenness(0.2), compass(36), octaves(12), repeats(18), steps(67)], _)).
sample(symbol_intervals(dominant, [[add, 9, 0]], _)).
sample(run_division(3, 1, 4, _)).
sample(longest_rest(8, _)).
sample(longest_silence(8, _)).
sample(melody_lift(52, 76, _)).
sample(beat_stress(3, 2, _)).
sample(key_turn([both, old, new, both, new], _)).
sample(key_established(major, [chord(0, major), chord(1, major), chord(0, major), chord(2, major)], 1, _)).
sample(revoiced(weighted, _)).
sample(close_grammar(_, key(0, major), _)).
sample(phrase_close(minor, 3, 6, _, _)).
sample(pinned_goal(minor, 'V7', _)).
sample(cadential_six_four(minor, 'V(64)', _, _)).
sample(nearest_type([0, -1, 1], [4], _)).
sample(needed_tones([major(3), perfect(5)], _)).
sample(lead_sheet(2, 8, 20, 0)).
sample(spelled_chord([1, 5, -1], _)).
sample(exercise_chord(major, beat, chord(0, major), chord(0, major), [0-0, 4-4, 1-1], _)).
sample(clash(bass, -1)).
sample(excused(overlap, [new_phrase])).
sample(spelling_fault(_, minor, chord(1, major), [1, 2, -7], -7-0, _)).
sample(non_chord_tone(_, note(alto, 0, held, 0, -1))).
sample(dissonance_fault(_, note(alto, 0, held, 0, 2))).
sample(seventh_fault(_, chord(2, minor_seventh), 5)).
sample(second_inversion_fault(_, inversion, 4-0, 0-(-1), no_stronger)).
sample(disguised_fault(_, parallel_fifths)).
sample(leap_fault(_, 6, -6, 2)).
sample(relation_fault(_, [0, 4], [-3, 0], _, _)).
sample(student_numeral(major, mixed, 'Vb', _)).
sample(student_figures(0, 4, [6-''], _)).
sample(label_fault(_, numeral, [claim(0, [0, 4, 1], 0)], sung([[4], [0]], [0, 4]))).
sample(pinned_tone(chord(1, dominant_seventh), _)).
sample(pinned_move(major, chord(2, dominant_seventh), third, chord(1, major), _, _)).
sample(closing_cadence(chord(1, major), chord(0, minor), 0, _)).
sample(doubling_fault(_, major, chord(1, major), [1, 5, 5, 2])).
sample(doubled_tone(_, [0, 4, 0, 0])).
sample(exercise_key(0-major, key(3, minor), [0-major], [1, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0], _)).
sample(overlap_fault(_, bass, tenor, 2)).
sample(rest_fault(_, alto)).
sample(six_four_fault(_, 5)).
sample(given_part(50, _)).
sample(melodic_fault(_, alto, 3, 9)).
sample(motion_fault(_, bass-alto, up(step)-up(step), 7, 7)).
sample(optional_seventh(major, chord(1, major), chord(0, major), _)).
sample(passing_clash(_, 1)).
sample(passing_tone(major, [chord(0, major), chord(0, major)], 0, 4, _)).
sample(setting_cadence(minor, chord(-1, minor), third, chord(1, major), 1, _)).
sample(cadence_cost(last, third, 'IAC', _)).
sample(setting_bass(chord(1, dominant_seventh), _)).
sample(setting_suspension(downbeat, chord(1, major), root, _, _)).
sample(setting_ornament(major, [chord(0, major), chord(1, major)], alto, 1, 0, _, _)).
sample(figure_tone(-1, 3, 3-'#', _)).
sample(understood_figures([6], _)).
sample(understood_resolution(0, [1, 5, 2], [0, 4, 1], [], _)).
sample(square_phrase(4, 8, _)).
sample(anticipates_bar(weak)).
sample(spare_figure([7, 5, 3], _)).
sample(dissonant_figure([6, 5, 3], _)).
sample(unfigured_note(off_beat, 2, 2, _)).
sample(figured_chord([1, 0, 2], [0], [5], _)).
sample(placing_cost(last, home, chord(1, major), _)).
sample(position_fault(_, last(none), chord(0, major), third, third)).
sample(range_fault(_, bass, 30)).
sample(setting_cost(major, chord(0, major), start, 2, _)).
sample(spacing_fault(_, tenor, alto, 14)).
sample(tendency(major, chord(1, dominant_seventh), chord(0, major), _, _)).
sample(tendency_fault(_, seventh, alto, 2)).
sample(chord_numeral(major, chord(2, major), 1, 1, _)).
sample(chord_term(major, chord(2, major), 1, 1, _)).
sample(chords_cadence(key(c, major), [[g, b, d], [c, e, c]], _)).
sample(complete_triads(major, [[0, 4]], _)).
sample(completed_chord(key(d, minor), [a, e], _, _)).
sample(completion(minor, [0, 1], _)).
sample(consonance([0, 4, 1])).
sample(convert_off_beats([[[0, 4], [0, 2]]], _)).
sample(degree_event(key(0, major), event(n, 61, 0, 1), _)).
sample(dissonance([0, 2])).
sample(ends_phrase('PAC')).
sample(fill_rests([[], [0]], _)).
sample(harmony_kind([0, 4], _)).
sample(invert([0, 4, 1], _)).
sample(key_text(key(0, major), _)).
sample(movement_cost(3, _)).
sample(normal_chord(sevenths, major, [1, 5, 2, -1], [1, 5, 2], _)).
sample(note_role(chord, major, 4, _)).
sample(notes_kind([c, e], _)).
sample(numeral_chord(minor, 'V65/V', _, _)).
sample(numeral_term('V65/V', _)).
sample(term_chord(minor, numeral(-1, 2, major, 1), _, _)).
sample(paper_pass(key(c, major), [[[c, e], [c, d]]], _, _)).
sample(plain_numeral(major, chord(2, major), 0, _)).
sample(remove_doublings([0, 4, 0], _)).
sample(resolve_dissonances([[0, -1, 1], [0, 4, 1]], _)).
sample(resolves([0, -1, 1], [0, 4, 1])).
sample(root_position_form(major, [[[0, 4], [0, 2]]], _)).
sample(search((chord('V'), gap, numeral(i)), _, _, _)).
sample(simplify_sevenths([[1, 5, 2, -1]], _)).
sample(sounds_as([0, 4, 8], _)).
sample(spell_chord(major, 6, diminished, _)).
sample(spell_key(6, major, _)).
sample(spell_pitch(minor, 11, _)).
sample(tally(dominants, chord('V'), _)).
sample(text_key('F#m', _)).
sample(type_values(yes_no, _)).
sample(label_numeral(dcml, minor, '#viio7', _)).
sample(romantext_mode(minor, _)).
sample(romantext_numeral(major, 7, dominant_seventh, 4, 0, _)).
sample(modulates_to(key(0, major), key(1, major))).
sample(rooted_tones([4, 7, 0], _)).
sample(word_name('76-45-48-52', _)).
sample(progression_cadence(major, [5, major], [0, major], _, _)).
sample(ending_kind([2, minor], [7, major], [0, major], _)).
sample(arrives_in_time(2, 8, 4)).
sample(bass_of_symbols(3, 4)).
sample(misplaced_line(3, 4)).
sample(one_breath(8)).
sample(pause_note(3, 1, 1)).
sample(cadence_key('PAC', key(0, major), chord(1, major), _)).
sample(chord_symbol(chord(6, minor), _)).
sample(class_reason(no_triad, _)).
sample(class_verdict(['Am', 'F'], _, _)).
sample(confirmed_key(0, major, 0-9, [1, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0], _)).
sample(ends_on_tonic(minor, sound(3, none))).
sample(harmonic_class([sound(0, chord(0, major)), sound(4, chord(0, major))], _)).
sample(kept_tones([7, 11, 2, 5], _)).
sample(key_shift(key(1, major), key(0, major), _)).
sample(seeded_class(sound(0, chord(0, major)), _)).
sample(seeded_together(['Am', 'F'], _)).
sample(word_notes('76-45-48-52', _, _)).
sample(word_sound('76-45-48-52', _)).

%   Commands, tables that start empty, style grammars, and the analyser's rules, which are read clause by clause.
untried(Name/_) :-
    memberchk(Name, [help, load_theory, load_corpus, event, special_numeral, voicing_fault, evidence, why, reason, harmony,
                     show_finds, save_finds, print_finds, marked_schema, wording]).
untried(Name/_) :-      % they have answers only during an analysis
    memberchk(Name, [fact_holds, note_property, place_property, place_at, decided_at]).

promise(Indicator, Modes, Determinism) :-
    topic(File, _, _),
    public_entry(File, entry(Indicator, Lines, _)),
    Indicator = _/_,
    \+ untried(Indicator),
    member(Line, Lines),
    term_string(Template is Determinism, Line, [module(pyharm_manual)]),
    Template =.. [_|Arguments],
    maplist(argument_mode, Arguments, Modes).

argument_mode(Argument, Mode) :-
    (   Argument = Named:_
    ->  functor(Named, Mode, 1)
    ;   functor(Argument, Mode, 1)
    ).

answers(Goal, Answers) :-
    call_with_inference_limit(findall(Goal, Goal, Answers), 50 000 000, Result),
    Result \== inference_limit_exceeded.

%   The first, middle and last.
solution(Name/Arity, Solution) :-
    functor(Goal, Name, Arity),
    ignore(sample(Goal)),
    answers(Goal, Answers),
    length(Answers, Count),
    setof(Place, Half^( between(0, 2, Half), Place is Half * (Count - 1) // 2 ), Places),
    member(Place, Places),
    nth0(Place, Answers, Solution).

opened(Mode, Value, Value) :- Mode \== (-).
opened(Mode, _, _) :- memberchk(Mode, [?, -]).

broken(Indicator, Modes, Determinism, Goal) :-
    findall(Solution, solution(Indicator, Solution), Solutions),
    (   Solutions == []
    ->  Goal = needs_a_sample(Indicator)
    ;   findall(Open,
                ( member(Solution, Solutions),
                  Solution =.. [Name|Values],
                  maplist(opened, Modes, Values, Arguments),
                  Open =.. [Name|Arguments]
                ),
                Goals),
        distinct(Goal, member(Goal, Goals)),
        \+ kept(Goal, Determinism, Solutions)
    ).

kept(Goal, Determinism, Solutions) :-
    answers(Goal, Answers),
    is_set(Answers),
    forall(member(Goal, Solutions), memberchk(Goal, Answers)),
    (   memberchk(Determinism, [det, semidet])
    ->  Answers = [_]
    ;   true
    ).

:- begin_tests(modes, [setup(load_corpus(sarabandes))]).
test(promises_are_kept, all(Goal == [])) :-
    promise(Indicator, Modes, Determinism),
    broken(Indicator, Modes, Determinism, Goal).
test(every_export_has_help, all(Name/Arity == [])) :-
    module_property(harmony, exports(Exports)),
    findall(Entry, ( topic(File, _, _), public_entry(File, entry(Entry, _, [_|_])) ), Entries),
    member(Name/Arity, Exports),
    Shorter is Arity - 2,
    \+ memberchk(Name/Arity, Entries),
    \+ memberchk(Name//Shorter, Entries).
:- end_tests(modes).
