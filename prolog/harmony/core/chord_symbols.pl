/*  The chord symbols of a lead sheet, as MusicXML names their kinds.
*/
:- export(( symbol_intervals/3, nearest_type/3 )).

%!  lead_sheet(+Symbols:integer, +Bars:integer, +Notes:integer, +Together:integer) is semidet.
%   The chord symbols of a score are its harmony. Of its Notes, Together start while another sounds: a few double
%   stops still leave a single line. Fewer symbols than fewest_symbols/1 serve only for a few bars.
:- hook(lead_sheet/4).
lead_sheet(Symbols, Bars, Notes, Together) :-
    5 * Together =< Notes,
    once(( fewest_symbols(Fewest), Symbols >= Fewest ; Bars =< 4 )).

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

%!  nearest_type(+Tones:list(integer), +Around:list(integer), -Type:atom) is det.
%   Type is the theory's chord that has these Tones above its root, or else the stack of thirds that differs least.
%   A chord with no third takes the first in Around, the semitones above its root that are heard near it.
nearest_type(Tones, Around, Type) :-
    sort(Tones, Set),
    (   type_shape(Exact, Shape),
        sort(Shape, Set)
    ->  Type = Exact
    ;   (   \+ step_tone(Set, 3, _),
            member(Semitones, Around),
            memberchk(Semitones-Third, [3-(-3), 4-4])
        ->  Full = [Third|Set]
        ;   Full = Set
        ),
        findall(Cost-Near,
                ( stacked_type(Near, Stack),
                  subtract(Stack, Full, Lacking),
                  subtract(Full, Stack, Extra),
                  append([Lacking, Lacking, Extra], Differences),
                  length(Differences, Cost)
                ),
                Types),
        cheapest(Types, Type)
    ).

%!  needed_tones(+Intervals:list, -Needed:list(integer)) is det.
%   Of a symbol's Intervals, the tones that a setting must sound, the most telling first. The root is 0. A perfect fifth
%   may go, and so may a plain extension under a higher one, and the major third under an eleventh.
:- hook(needed_tones/2).
needed_tones(Intervals, Needed) :-
    findall(Rank-Tone,
            ( member(Interval, [perfect(1)|Intervals]),
              \+ spare_interval(Interval, Intervals),
              arg(1, Interval, Number),
              once(nth0(Rank, [3, 4, 2, 7, 6, 1, 13, 11, 9, 5, _], Number)),
              compound_interval(Interval, Tone)
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Needed).

spare_interval(perfect(5), [_, _|_]).
spare_interval(major(9), Intervals) :- member(Higher, Intervals), arg(1, Higher, Number), Number > 9.
spare_interval(perfect(11), Intervals) :- member(Higher, Intervals), arg(1, Higher, 13).
spare_interval(major(3), Intervals) :- memberchk(perfect(11), Intervals), \+ spare_interval(perfect(11), Intervals).
