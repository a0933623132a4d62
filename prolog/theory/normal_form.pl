/*  A normal form that keeps sevenths and ninths (§11.2).
*/
:- export(( normal_chord/5 )).

%!  normal_chord(+Form:atom, +Mode:atom, +Sample:list, +Converted:list, -Chord) is semidet.
%   Chord names a Sample that root_position_form/3 made into Converted. Form is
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
