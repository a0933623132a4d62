/*  The facts that Python measures, and that evidence rules read.

    A step is half a beat, or a third of one in compound metre; see step_division/3. A fact's last
    argument is its value. Pitches are semitones above an anchor: the root, in rules
    about a chord, its form, its inversion or a cadence onto it; the tonic, in rules about a key.
    Facts and values are matched with Python's by name, so their order does not matter.
*/
:- export(( type_values/2 )).

%!  measured(?Fact, ?Level:atom) is nondet.
%   Fact, with the types of its arguments, can be read by evidence rules. A `note`
%   fact is for note rules only. A `place` fact is for all rules. A `decision` fact
%   reads an earlier answer, and keeps its rule silent until that is made. A `pitch`
%   fact depends on the anchor. To define one of your own, see fact_holds/2.
:- hook(measured(any, oneof([note, place, decision, pitch]))).

% One note, within one step.
measured(starts([before, with, after]), note).          % against the start of the step
measured(ends([before, with, after]), note).            % against the end of the step
measured(place([alone, bass, inner, top]), note).       % among the notes that sound with it
measured(depth([none, step, beat, near]), note).        % the widest window in which it is the lowest
measured(from(melodic), note).                          % semitones up from the note before in its voice
measured(to(melodic), note).                            % semitones up to the next
measured(length([short, step, beat, long]), note).      % at least that; long is two beats
measured(stressed(yes_no), note).                       % it starts on a stronger place than it ends
measured(clash([none, above, below, both]), note).      % where a note a second away sounds with it
measured(above_bass(semitones), note).
measured(lowest_in([none, half_bar, bar]), note).
measured(recurs(yes_no), note).                         % it is short, and struck again up to three beats away
measured(doubles(yes_no), note).                        % a lower note in the step has its pitch class

% Metre, rhythm and texture.
measured(idiom(idiom), place).
measured(hypermetre([1, 2, 3, 4]), place).              % the bar, counted in fours from the first full one
measured(piece_bars([0, 25, 65]), place).               % the piece has at least so many
measured(metre([downbeat, strong, beat, offbeat]), place).
measured(bar_beats([2, 3, 4]), place).                  % 4 stands for more too
measured(beat_unit([quaver, crotchet, dotted, minim]), place).
measured(pace([1, 2, 3, 4]), place).                    % attacks in the piece's average beat
measured(texture([0, 1, 2, 3, 4]), place).              % notes that sound as the step starts
measured(pitch_classes([0, 1, 2, 3, 4, 5, 6]), place).  % different ones among them
measured(struck([0, 1, 2, 3]), place).                  % notes that begin then
measured(bass_motion([held, same, step, third, fifth, entry]), place).
measured(bass_length([short, step, beat, long, none]), place).  % of the bass note struck then
measured(top_length([short, step, beat, long, none]), place).
measured(activity(window, [none, low, fair, usual, high]), decision).   % attacks, against the piece's average
measured(new_notes(window, [0, 1, 2]), decision).       % pitch classes now that the window lacks
measured(bass_gap(window, [below, same, step, skip, far, none]), decision).  % the bass now, above the window's
measured(beats(window, [0, 1, 2, 3, 5, 9, 17]), decision).      % the window lasts at least so many
measured(bars(window, [0, 1, 2, 3, 4, 5, 7, 9]), decision).     % it crosses at least so many barlines
measured(fresh(window, window, [0, 1, 2, 3]), decision).        % pitch classes in the first that the second lacks
measured(figuration(window, [none, some, much, all]), decision).     % notes that recur, of those not reached by step
measured(fewest_parts(window, [0, 1, 2, 3, 4]), decision).
measured(top_gap(window, [below, same, step, skip, far, none]), decision).   % the window's top, above the top now
measured(repeats(window, [no, goes_on, begins]), decision).     % it starts in a bar that was heard before
measured(contrast([notes, attacks, parts, chords], window, window,                  % in the first, against the second
                  [far_less, less, rather_less, same, more, far_more]), decision).
measured(same_rhythm(window, window, yes_no), decision).        % in the bars where the two start
measured(moves([bass, top], [from, to], melodic), decision).    % from/1 or to/1 of that note, as the step starts

% What a notated score says. MIDI says none of it.
measured(fermata(window, yes_no), decision).
measured(written(semitones, [none, sharp, flat]), pitch).       % in the step, on that side of the anchor's spelling
measured(signature(pitch), pitch).                      % the tonic of the major key that has it

% Pitches above the anchor.
measured(sooner([behind, ahead], semitones, semitones, [first, second, neither]), pitch).   % which is heard nearer
measured(commoner(window, semitones, semitones, [first, rather_first, neither, rather_second, second]), pitch).
measured(heard(window, semitones, yes_no), pitch).
measured(falls(window, semitones, yes_no), pitch).      % a note of that pitch goes down a step
measured(bass(window, pitch), pitch).
measured(top(window, pitch), pitch).
measured(bass_fills(window, semitones, [none, little, some, much, most]), pitch).   % how long that pitch is the lowest

% Chords and keys found so far. A window's chord is the one at its start.
measured(root(window, pitch), pitch).
measured(quality(window, quality_or_none), decision).
measured(form(window, form_or_none), decision).
measured(inversion(window, member), decision).
measured(bass_member(window, member), decision).        % which member of the chord the window's lowest note is
measured(lowest_member(window, member), decision).      % the lowest member that sounds in the window
measured(top_member(window, member), decision).         % the first member that the top voice reaches in it
measured(cadence(window, cadence), decision).
measured(chord_rate([0, 1, 2, 3, 4]), decision).        % at least so many chords in six beats, over the piece
measured(arrives(yes_no), decision).                    % the chord began since the last beat did
measured(habit([never, seldom, sometimes, often, always]), decision).   % the chord changes here in nearby bars
measured(prevalence(quality, semitones, [0, 3, 8, 14, 20, 28]), pitch). % at least this per cent of the piece
measured(key_prevalence(mode, semitones, [0, 5, 15, 30, 50]), pitch).   % the same for a local key
measured(degree(semitones), pitch).                     % the anchor, above the local tonic
measured(mode(mode), decision).
measured(tonic(window, pitch), pitch).
measured(home_degree(semitones), pitch).                % the anchor, above the piece's tonic
measured(home_mode(mode), decision).

%!  type_values(+Type, -Values:list) is det.
%   An argument of this Type in measured/2 takes these Values.
type_values(Type, Values) :-
    (   is_list(Type)
    ->  Values = Type
    ;   findall(Value, type_value(Type, Value), All),
        list_to_set(All, Values)
    ).

type_value(yes_no, Value) :- member(Value, [no, yes]).
type_value(semitones, Value) :- between(0, 11, Value).
type_value(pitch, Value) :- ( between(0, 11, Value) ; Value = none ).
type_value(melodic, Value) :- ( between(-5, 5, Value) ; Value = none ).     % 5 stands for more too
type_value(member, Value) :- ( member_place(Value, _) ; Value = none ).
type_value(quality, Value) :- candidate(chord, Value).
type_value(quality_or_none, Value) :- ( Value = none ; candidate(chord, Value) ).
type_value(form_or_none, Value) :- ( Value = none ; candidate(form, Value) ).
type_value(cadence, Value) :- candidate(cadence, Value).
type_value(idiom, Value) :- candidate(idiom, Value).
type_value(mode, Value) :- candidate(key, Value).
type_value(window, Value) :-
    member(Value,
           [ start,                     % the moment at which the step or beat starts
             step, previous_step, next_step,
             near,                      % from one step before to two after
             beat, previous_beat, next_beat, later_beat, bar, previous_bar, next_bar,
             earlier_bar, later_bar, rest_of_bar, bars_before, bars_after,      % the last two take in two whole bars
             passage,                   % this bar, and four on each side
             half_bar, previous_half_bar, next_half_bar,        % from one strong beat to the next
             first_time,                % the same step, when a repeated passage was first heard
             chord, chord_start, chord_end, previous_chord, earlier_chord, next_chord, later_chord,
             phrase_so_far, phrase_to_come,                     % from the last cadence, and up to the next
             so_far, this_beat_of_chord, onward,        % parts of the present chord
             last_cadence, coming_cadence, next_cadence,        % the steps on which they arrive
             opening, first_downbeat, last_bar, ending, before_ending, from_the_start, to_the_end
           ]).
