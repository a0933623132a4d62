/*  Combining patterns.

    Join patterns with `,` and `;`, deny one with `\+`, put goals in braces, and name your own with `-->`.
*/
:- export(( (+)//2, throughout//2, held//1, gap//0, elaboration//0, stages//1, optional//1, some//1, at_least//3,
            at_most//3, lasting//3, any_key//1, home_key//1, key_of//2, sequence//2 )).
:- meta_predicate +(//, //, ?, ?), throughout(//, //, ?, ?), held(//, ?, ?), stages(:, ?, ?), optional(//, ?, ?),
                  some(//, ?, ?), at_least(+, +, //, ?, ?), at_most(+, +, //, ?, ?), any_key(//, ?, ?),
                  lasting(?, +, //, ?, ?), home_key(//, ?, ?), key_of(+, //, ?, ?), sequence(//, ?, ?, ?).

%   As phrase/3, which would translate the pattern again at every chord.
matching(Module:Pattern, Chords, Rest) :-
    matching(Pattern, Module, Chords, Rest).

matching(Pattern, Module, Chords, Rest) :-
    (   var(Pattern)
    ->  throw(pyharm(not_a_pattern(Pattern)))
    ;   Pattern = (A, B)
    ->  matching(A, Module, Chords, Between),
        matching(B, Module, Between, Rest)
    ;   Pattern = (A ; B),
        A \= (_ -> _)
    ->  ( matching(A, Module, Chords, Rest) ; matching(B, Module, Chords, Rest) )
    ;   Pattern = (\+ A)
    ->  \+ matching(A, Module, Chords, _),
        Rest = Chords
    ;   grammar_control(Pattern)
    ->  phrase(Module:Pattern, Chords, Rest)
    ;   call(Module:Pattern, Chords, Rest)
    ).

grammar_control({_}).
grammar_control([]).
grammar_control([_|_]).
grammar_control(!).
grammar_control((_ ; _)).
grammar_control('|'(_, _)).
grammar_control((_ -> _)).
grammar_control(_:_).

%!  +(:Pattern, :Also)// is nondet.
%   Pattern, and Also somewhere among its chords: `chord('V') + tune(2)` is one chord that is both.
+(Pattern, Also, Chords, Rest) :-
    matched_chords((+)//2, Pattern, Taken, Chords, Rest),
    Taken = [heard(_, _, _, _, _, _, reading(Frame, _, _, _, _))|_],
    (   ground(Frame-Also)                      % a second way would tell the rest of the pattern nothing new
    ->  once(matching_within(Taken, Also))
    ;   matching_within(Taken, Also)
    ).

matching_within(Chords, Pattern) :-
    Chords = [_|Later],
    (   Later == []
    ->  matching(Pattern, Chords, _)
    ;   ( matching(Pattern, Chords, _) ; matching_within(Later, Pattern) )
    ).

matched_chords(Name, Pattern, Taken, Chords, Rest) :-
    next_heard(Name, _, Chords, _),
    matching(Pattern, Chords, Left),
    taken(Chords, Left, Taken),
    ( Taken == [] -> strip_module(Pattern, _, Plain), throw(pyharm(takes_no_chord(Plain, Name))) ; Rest = Left ).

%!  throughout(:Pattern, :Each)// is nondet.
%   Pattern, every chord of which matches Each.
throughout(Pattern, Each, Chords, Rest) :-
    matched_chords(throughout//2, Pattern, Taken, Chords, Rest),
    maplist(matching_chord(Each), Taken).

matching_chord(Pattern, Heard) :-
    matching(Pattern, [Heard], _).

%!  held(:Pattern)// is nondet.
%   Pattern, and all the chords after it that keep its last root, as when a chord is inverted or gains a seventh.
held(Pattern, Chords, Rest) :-
    (   var(Chords)
    ->  throw(pyharm(not_in_style(held//1)))
    ;   matching(Pattern, Chords, Left),
        same_root(Left, Rest)
    ).

same_root(Chords, Rest) :-
    (   Chords = [heard(_, _, sound(Root, _, _, _, _, _), _, _-sound(Root, _, _, _, _, _), _, _)|Later]
    ->  same_root(Later, Rest)
    ;   Rest = Chords
    ).

%   What harmony//2 reads in a search: a triad in the home key, for as long as it lasts.
heard_harmony(Mode, chord(Above, Quality)) -->
    [heard(_, _, sound(Root, _, _, Quality, _, _), _, _, _, reading(_, _, _, piece(_, key(Tonic, Mode), _, _), _))],
    { Semitone is (Root - Tonic) * 7 mod 12,
      spell_chord(Mode, Semitone, Quality, chord(Above, _))
    },
    same_triad(Root, Quality).

same_triad(Root, Quality, Chords, Rest) :-
    (   Chords = [heard(_, _, sound(Root, _, _, Quality, _, _), _, _, _, _)|Later]
    ->  same_triad(Root, Quality, Later, Rest)
    ;   Rest = Chords
    ).

%!  gap// is multi.
%   Any number of chords, the fewest first.
gap --> [].
gap --> any, gap.

%!  elaboration// is multi.
%   What may lie between the stages of a pattern: nothing, the last harmony in other positions, and then perhaps
%   one passing chord of a beat or less.
elaboration --> ( [] ; some(root_moves(same)) ), ( [] ; at_most(1, beats, any) ).

%!  stages(:Patterns:list)// is nondet.
%   Each of Patterns in turn, with any elaboration//0 between them.
stages(Module:Patterns, Chords, Rest) :-
    staged(Patterns, Pattern),
    matching(Module:Pattern, Chords, Rest).

staged(Patterns, Pattern) :-
    (   \+ ( is_list(Patterns), Patterns \== [] )
    ->  throw(pyharm(not_stages(Patterns)))
    ;   Patterns = [First, Second|Later]
    ->  Pattern = (First, elaboration, More),
        staged([Second|Later], More)
    ;   Patterns = [Pattern]
    ).

%!  optional(:Pattern)// is multi.
%   Pattern, or else nothing.
optional(Pattern) --> ( matching(Pattern) ; [] ).

%!  some(:Pattern)// is nondet.
%   Pattern once or more, the most first.
some(Pattern) --> advancing(Pattern), ( some(Pattern) ; [] ).

%   A repeated pattern that took no chord would go round for ever.
advancing(Pattern, Chords, Rest) :-
    (   var(Chords)
    ->  matching(Pattern, Chords, Rest)
    ;   matching(Pattern, Chords, Left),
        \+ same_term(Chords, Left),
        Rest = Left
    ).

%!  at_least(+Amount:number, +Unit:atom, :Pattern)// is nondet.
%   Pattern lasts at least so many `beats`, `bars` or `chords`, or comes so many `times` running, the most first.
%   Beats and bars are those of the metre that the piece begins in.
at_least(Amount, Unit, Pattern) -->
    { given_amount(Amount, Unit) },
    (   { Unit \== times }
    ->  measured_match(Pattern, Unit, Length),
        { Length >= Amount }
    ;   { Amount > 0 }
    ->  matching(Pattern),
        { Fewer is Amount - 1 },
        at_least(Fewer, times, Pattern)
    ;   ( some(Pattern) ; [] )
    ).

%!  at_most(+Amount:number, +Unit:atom, :Pattern)// is nondet.
%   As at_least//3. At most so many `times` includes none.
at_most(Amount, Unit, Pattern) -->
    { given_amount(Amount, Unit) },
    (   { Unit \== times }
    ->  measured_match(Pattern, Unit, Length),
        { Length =< Amount }
    ;   { Amount >= 1, Fewer is Amount - 1 },
        matching(Pattern),
        at_most(Fewer, times, Pattern)
    ;   []
    ).

%!  lasting(?Amount:number, +Unit:atom, :Pattern)// is nondet.
%   Pattern lasts just so many `beats`, `bars` or `chords`. Use one variable twice for two parts of equal length.
lasting(Amount, Unit, Pattern) -->
    { Unit == times -> throw(pyharm(not_an_amount(Amount, Unit))) ; var(Amount) -> given_amount(0, Unit) ; given_amount(Amount, Unit) },
    measured_match(Pattern, Unit, Length),
    { var(Amount) -> Amount = Length ; abs(Amount - Length) < 0.001 }.

given_amount(Amount, Unit) :-
    (   number(Amount),
        atom(Unit),
        memberchk(Unit, [beats, bars, chords, times])
    ->  true
    ;   throw(pyharm(not_an_amount(Amount, Unit)))
    ).

measured_match(Pattern, Unit, Length, Chords, Rest) :-
    next_heard('A length', First, Chords, _),
    matching(Pattern, Chords, Left),
    taken(Chords, Left, Taken),
    First = heard(_, _, _, _, _, place(_, _, Onset, _, _), reading(_, _, _, piece(_, _, Beats, Ticks), _)),
    ( last(Taken, heard(_, _, _, _, _, place(_, _, _, Offset, _), _)) -> true ; Offset = Onset ),
    (   Unit == chords
    ->  length(Taken, Length)
    ;   Unit == beats
    ->  Length is (Offset - Onset) / Ticks
    ;   Length is (Offset - Onset) / (Ticks * Beats)
    ),
    Rest = Left.

%!  any_key(:Pattern)// is nondet.
%   Pattern in whichever one major or minor key it fits, whatever key the analysis gives its chords.
any_key(Pattern, Chords, Rest) :-
    next_heard(any_key//1, Heard, Chords, _),
    ( Mode = major ; Mode = minor ),
    in_frame(Heard, frame(_, 0, Mode), Pattern, Chords, Rest).

%!  home_key(:Pattern)// is nondet.
%   Pattern in the key of the piece.
home_key(Pattern, Chords, Rest) :-
    next_heard(home_key//1, Heard, Chords, _),
    arg(7, Heard, reading(_, _, _, piece(_, key(Home, Mode), _, _), _)),
    Tonic is Home * 7 mod 12,
    in_frame(Heard, frame(Tonic, 0, Mode), Pattern, Chords, Rest).

%!  key_of(+Numeral:atom, :Pattern)// is nondet.
%   Pattern in the key whose tonic chord is Numeral: in C major, `key_of(ii, chord('V'))` is A major.
key_of(Numeral, Pattern, Chords, Rest) :-
    next_heard(key_of//2, Heard, Chords, _),
    heard_frame(Heard, Tonic, Shift, Mode, _),
    numeral_key(Mode, Numeral, Above-Inner),
    Moved is Shift + Above,
    in_frame(Heard, frame(Tonic, Moved, Inner), Pattern, Chords, Rest).

remembered(numeral_key/3).
numeral_key(Mode, Numeral, Semitone-Inner) :-
    (   nonvar(Numeral),
        wanted_sound(Mode, Numeral, sound(Root, _, _, Quality, _, _)),
        tonic_mode(Quality, Inner)
    ->  pitch_semitone(Root, Semitone)
    ;   throw(pyharm(not_a_tonic(Numeral)))
    ).

in_frame(Heard, Frame, Pattern, Chords, Rest) :-
    in_reading(Heard, 1, Frame, Pattern, Chords, Rest).

in_reading(heard(_, _, _, _, _, _, Reading), Place, Value, Pattern, Chords, Rest) :-
    arg(Place, Reading, Outer),
    setarg(Place, Reading, Value),
    matching(Pattern, Chords, Rest),
    setarg(Place, Reading, Outer).

%!  sequence(:Pattern, ?Motion)// is nondet.
%   Pattern, and then the same again once or more, the most first, each time moved by Motion, such as down(2).
%   Its roots move so far, and so do the degrees and numerals that it names. Variables are the first statement's.
sequence(Pattern, Motion, Chords, Rest) :-
    copy_term(Pattern, Model),
    matched_chords(sequence//2, Pattern, Taken, Chords, Left),
    root_letters(Taken, 0, Roots),
    Left = [Next|_],
    root_letters([Next], 0, [Letter]),
    Roots = [First|_],
    Steps is (Letter - First) mod 7,
    motion_steps(Motion, Steps),
    restated(Model, Roots, Steps, Steps, Left, Rest).

restated(Model, Roots, Steps, Moved, Chords, Rest) :-
    Chords = [Heard|_],
    copy_term(Model, Pattern),
    in_reading(Heard, 2, Moved, Pattern, Chords, Left),
    taken(Chords, Left, Taken),
    root_letters(Taken, Moved, Roots),
    Further is (Moved + Steps) mod 7,
    ( restated(Model, Roots, Steps, Further, Left, Rest) ; Rest = Left ).

%   Of each change of root, moved back by Steps.
root_letters(Chords, Steps, Letters) :-
    maplist(root_letter(Steps), Chords, All),
    clumped(All, Runs),
    pairs_keys(Runs, Letters).

root_letter(Steps, heard(_, _, sound(Root, _, _, _, _, _), _, _, _, _), Letter) :-
    Letter is (Root * 4 - Steps) mod 7.
