/*  Completing an incomplete triad (§6.4.5, Figures 6 and 12).
*/
:- export(( completion/3 )).

%!  completion_source(?Rank:number, ?Mode:atom, ?Chord) is nondet.
%   Chord may complete a triad in Mode; a lower Rank is tried first. Figure 12 never
%   uses its related keys, so this follows the prose: the home key, then those.
:- hook(completion_source(number, given(mode), chord)).
completion_source(1, Mode, Chord) :- mode_harmony(Mode, Chord).
completion_source(2, Mode, Chord) :- related_harmony(Mode, Chord).

%!  completion_bass(?Rank:number, ?Role:atom) is nondet.
%   Figure 12: the lowest note is taken for the root, failing that the third, then the fifth.
:- hook(completion_bass(number, role)).
completion_bass(1, root).
completion_bass(2, third).
completion_bass(3, fifth).

%!  completion(+Mode:atom, +Harmony:list(integer), ?Chord) is nondet.
%   Figure 12: adding notes to Harmony makes Chord. The best comes first. The figure
%   leaves ties open: they go to the earlier harmony of the mode, so that a bare
%   fifth on the dominant of a minor key is V and not v.
completion(Mode, Harmony, Chord) :-
    completions(Mode, Harmony, Chords),
    member(Chord, Chords).

remembered(completions/3).
completions(Mode, [Bass|Upper], Chords) :-
    findall((Source-Position)-Chord,
            ( completion_source(Source, Mode, Chord),
              chord_tones(Chord, Tones),
              sounds_within(Upper, Tones),
              completion_bass(Position, Role),
              chord_member(Chord, Role, Tone),
              sounds_within([Bass], [Tone])
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, All),
    list_to_set(All, Chords).
