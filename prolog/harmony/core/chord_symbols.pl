/*  The chord symbols of a lead sheet, as MusicXML names their kinds. */
:- export(symbol_intervals/3).

%!  symbol_intervals(+Kind:atom, +Changes:list, -Intervals:list) is semidet.
%   A chord symbol of this Kind has Intervals above its root. Each change is [How, Degree, Sharps], where How is
%   `add`, `alter` or `subtract`. An added degree counts from the dominant chord, so an added 7 is minor.
symbol_intervals(Kind, Changes, Intervals) :-
    kind_intervals(Kind, Plain),
    !,
    foldl(changed_degree, Changes, Plain, Intervals).

kind_intervals(Kind, Intervals) :-
    triad_intervals(Kind, Intervals).
kind_intervals(pedal, []).
kind_intervals(power, [perfect(5)]).
kind_intervals('suspended-second', [major(2), perfect(5)]).
kind_intervals('suspended-fourth', [perfect(4), perfect(5)]).
kind_intervals(Kind, Intervals) :-
    extended_kind(Kind, Under, Added),
    kind_intervals(Under, Lower),
    append(Lower, [Added], Intervals).

extended_kind('major-sixth',        major,            major(6)).
extended_kind('minor-sixth',        minor,            major(6)).
extended_kind(dominant,             major,            minor(7)).
extended_kind('dominant-seventh',   major,            minor(7)).
extended_kind('major-seventh',      major,            major(7)).
extended_kind('minor-seventh',      minor,            minor(7)).
extended_kind('major-minor',        minor,            major(7)).
extended_kind('augmented-seventh',  augmented,        minor(7)).
extended_kind('half-diminished',    diminished,       minor(7)).
extended_kind('diminished-seventh', diminished,       diminished(7)).
extended_kind('dominant-ninth',     dominant,         major(9)).
extended_kind('major-ninth',        'major-seventh',  major(9)).
extended_kind('minor-ninth',        'minor-seventh',  major(9)).
extended_kind('dominant-11th',      'dominant-ninth', perfect(11)).
extended_kind('major-11th',         'major-ninth',    perfect(11)).
extended_kind('minor-11th',         'minor-ninth',    perfect(11)).
extended_kind('dominant-13th',      'dominant-11th',  major(13)).
extended_kind('major-13th',         'major-11th',     major(13)).
extended_kind('minor-13th',         'minor-11th',     major(13)).

%   A change that names no interval is passed over.
changed_degree([How, Degree, Sharps], Before, After) :-
    (   select(Old, Before, Others),
        arg(1, Old, Degree)
    ->  true
    ;   Others = Before
    ),
    (   How == subtract
    ->  After = Others
    ;   (   How == alter,
            nonvar(Old)
        ->  compound_interval(Old, Plain)
        ;   Degree > 1,
            Plain is (2 * Degree) mod 7 - 2
        ),
        Fifths is Plain + 7 * Sharps,
        interval(Simple, Fifths)
    ->  Simple =.. [Quality, _],
        New =.. [Quality, Degree],
        append(Others, [New], After)
    ;   After = Before
    ).
