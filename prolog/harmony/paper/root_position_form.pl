/*  Conversion to root position form (§6.4.5, Figures 5 to 13).

    Each pass takes harmonies and gives harmonies, so each can be called alone.
    A harmony that no rule converts stays as it is.
*/
:- export(( remove_doublings/2, convert_off_beats/2, simplify_sevenths/2, complete_triads/3, resolve_dissonances/2,
            fill_rests/2, root_position_form/3, normal_chord/5 )).

%!  root_position_form(+Mode:atom, +Beats:list(list), -Harmonies:list) is det.
%   Harmonies are the samples of Beats after the four passes, with every triad in
%   root position. Each beat is the list of its two or three samples.
root_position_form(Mode, Beats, Harmonies) :-
    conversion_stages(Mode, Beats, Stages),
    last(Stages, _-Harmonies).

%   conversion_stages(+Mode, +Beats, -Stages): Name-Harmonies after each pass.
conversion_stages(Mode, Sampled, [ sampled-Sets, off_beats-Plain, sevenths-Simple, completion-Complete,
                                   resolution-Resolved, root_position-Normal ]) :-
    maplist(maplist(remove_doublings), Sampled, Beats),
    append(Beats, Sets),
    convert_off_beats(Beats, Converted),
    append(Converted, Plain),
    simplify_sevenths(Plain, Simple),
    complete_triads(Mode, Simple, Complete),
    resolve_dissonances(Complete, Resolved),
    fill_rests(Resolved, Filled),
    maplist(in_root_position(Mode), Filled, Normal).

%!  pass_wording(?Pass:atom, ?Source:atom, ?Words:list) is nondet.
%   How an explanation says that Pass changed a beat's first sample, into the harmony `before` or `after` it, or by
%   `itself`. In Words, `dropped` and `added` stand for those notes. The last clause that fits is used.
:- hook(pass_wording/3).

%!  remove_doublings(+Notes:list(integer), -Harmony:list(integer)) is det.
%   Figure 5: Harmony has each pitch once, the bass first and the others in order.
remove_doublings([], []).
remove_doublings([Bass|Notes], [Bass|Upper]) :-
    sort(Notes, Set),
    ord_del_element(Set, Bass, Upper).

%!  convert_off_beats(+Beats:list(list), -Converted:list(list)) is det.
%   Figure 9: an off-beat seventh or dissonance gives way to the consonance before
%   it in the same beat. In compound metre a beat has two off-beats.
convert_off_beats(Beats, Converted) :-
    maplist(convert_beat, Beats, Converted).

convert_beat([OnBeat|OffBeats], [OnBeat|Converted]) :-
    foldl(convert_off_beat, OffBeats, Converted, OnBeat, _).

convert_off_beat(J, New, I, New) :-
    (   unstable(J),
        consonance(I)
    ->  New = I
    ;   New = J
    ).

unstable(Harmony) :-
    Harmony \== [],
    \+ consonance(Harmony).

%!  simplify_sevenths(+Harmonies:list, -Simplified:list) is det.
%   Figure 10: a seventh or dissonance becomes the next harmony, if that is a
%   consonant subset of it. The figure leaves a lone seventh open: it loses its
%   seventh, as in Figure 7, and stands as the triad on its root.
simplify_sevenths(Harmonies, Simplified) :-
    with_next(simplify_seventh, Harmonies, Simplified).

simplify_seventh(I, J, New) :-
    (   unstable(I),
        consonance(J),
        sounds_within(J, I)
    ->  New = J
    ;   harmony_kind(I, seventh),
        triad_under(I, Triad)
    ->  New = Triad
    ;   New = I
    ).

pass_wording(sevenths, itself, ['the seventh,', dropped, ', is set aside']).
pass_wording(sevenths, after, ['the next harmony keeps all but', dropped, ', so that dissonance is set aside']).

remembered(triad_under/2).
triad_under(Seventh, Triad) :-
    sounds_as_seventh(Seventh, chord(Root, Type)),
    chord_quality(Type, Quality),
    chord_tones(chord(Root, Quality), Triad).

%!  complete_triads(+Mode:atom, +Harmonies:list, -Completed:list) is det.
%   Figure 11: an incomplete triad becomes the triad before it, or else the one after
%   it, if that holds its notes. Otherwise completion/3 decides. The figure passes
%   over one that stands between two dissonances: it is completed all the same.
complete_triads(Mode, Harmonies, Completed) :-
    complete_triads(Harmonies, Mode, [], Completed).

complete_triads([], _, _, []).
complete_triads([I|Rest], Mode, Before, [New|Completed]) :-
    next_harmony(Rest, After),
    (   harmony_kind(I, incomplete),
        complete_triad(Mode, Before, I, After, Triad)
    ->  New = Triad
    ;   New = I
    ),
    complete_triads(Rest, Mode, New, Completed).

complete_triad(_, Before, I, After, Triad) :-
    member(Triad, [Before, After]),
    harmony_kind(Triad, triad),
    sounds_within(I, Triad).
complete_triad(Mode, _, I, _, Triad) :-
    completion(Mode, I, Chord),
    chord_tones(Chord, Triad).

pass_wording(completion, before, ['the triad is completed with', added, 'from the harmony before']).
pass_wording(completion, after, ['the triad is completed with', added, 'from the harmony that follows']).
pass_wording(completion, itself, ['the triad is completed with', added, ', as best suits the key']).

%!  resolve_dissonances(+Harmonies:list, -Resolved:list) is det.
%   Figure 13: a dissonance becomes the consonance after it, if it resolves/2 there.
resolve_dissonances(Harmonies, Resolved) :-
    with_next(resolve_dissonance, Harmonies, Resolved).

resolve_dissonance(I, J, New) :-
    (   dissonance(I),
        consonance(J),
        resolves(I, J)
    ->  New = J
    ;   New = I
    ).

pass_wording(resolution, after,
             ['the dissonant', dropped, 'resolves by step into the next harmony, which is taken instead']).

%!  resolves(+Dissonance:list(integer), +Consonance:list(integer)) is semidet.
%   Figure 13: moving one note by one degree leaves only notes of Consonance.
:- hook(resolves/2).
resolves(Dissonance, Consonance) :-
    once(( select(Note, Dissonance, Others),
           sounds_within(Others, Consonance),
           member(Target, Consonance),
           Semitones is (Target - Note) * 7 mod 12,
           memberchk(Semitones, [1, 2, 10, 11])
         )).

%!  fill_rests(+Harmonies:list, -Filled:list) is det.
%   The paper has no rule for a rest. It keeps the harmony before it, and an
%   opening rest takes the first one.
fill_rests(Harmonies, Filled) :-
    (   member(First, Harmonies),
        First \== []
    ->  foldl(fill_rest, Harmonies, Filled, First, _)
    ;   Filled = Harmonies
    ).

fill_rest(Harmony, New, Before, New) :-
    (   Harmony == []
    ->  New = Before
    ;   New = Harmony
    ).

pass_wording(root_position, before, ['the harmony before goes on through the rest']).
pass_wording(root_position, Source, ['an opening rest takes the first harmony of the piece']) :-
    member(Source, [after, itself]).

in_root_position(Mode, Harmony, Normal) :-
    (   harmony_triad(Mode, Harmony, Chord)
    ->  chord_tones(Chord, Normal)
    ;   Normal = Harmony
    ).

%   harmony_triad(+Mode, +Harmony, -Chord): of an augmented triad's three roots,
%   one that makes a harmony of the related keys comes first, then the bass.
remembered(harmony_triad/3).
harmony_triad(Mode, Harmony, Chord) :-
    findall(Spelled,
            ( sounds_as(Harmony, chord(Root, Type)),
              chord_quality(Type, Type),
              pitch_semitone(Root, Semitone),
              spell_chord(Mode, Semitone, Type, Spelled)
            ),
            Chords),
    (   member(Related, Chords),
        related_harmony(Mode, Related)
    ->  Chord = Related
    ;   Chords = [Chord|_]
    ).

%!  normal_chord(+Form:atom, +Mode:atom, +Sample:list, +Converted:list, -Chord) is semidet.
%   §11.2: Chord names a Sample that root_position_form/3 made into Converted. Form is
%   `triads`, the paper's, or `sevenths`, in which a seventh or ninth chord that
%   was sampled is kept, on its root. Fails for a harmony that stayed unconverted.
normal_chord(Form, Mode, Sample, Converted, Chord) :-
    (   Form == sevenths,
        harmony_kind(Sample, seventh),
        sounds_as_seventh(Sample, chord(Root, Type))
    ->  pitch_semitone(Root, Semitone),
        spell_chord(Mode, Semitone, Type, Chord)
    ;   harmony_triad(Mode, Converted, Chord)
    ).

%!  sample_bass(+Tones:list(integer), +Heard:list(integer), -Bass:integer) is semidet.
%   A beat's chord has these Tones, the root first, and its first sample has the notes Heard, from the lowest
%   up. All are semitones above the tonic. Its Bass is the lowest that belongs to the chord. With no answer,
%   a chord that goes on keeps its bass, and a new one stands on its root.
:- hook(sample_bass(given(tones), given(tones), one(between(0, 11)))).
sample_bass(Tones, Heard, Bass) :-
    intersection(Heard, Tones, [Bass|_]).

%   with_next(:Rule, +Harmonies, -Results): Rule sees each harmony and the one after it.
with_next(Rule, Harmonies, Results) :-
    with_next_(Harmonies, Rule, Results).

with_next_([], _, []).
with_next_([I|Rest], Rule, [New|Results]) :-
    next_harmony(Rest, J),
    call(Rule, I, J, New),
    with_next_(Rest, Rule, Results).

next_harmony([], []).
next_harmony([Harmony|_], Harmony).
