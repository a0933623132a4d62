/*  Church modes: Dorian, Phrygian, Lydian and Mixolydian, beside major and minor.

    The general key rules weigh a new mode's scale and tonic chord with no refit. Major and
    minor have fitted weights of their own besides, so the rules below say when a mode beats them.
*/

mode_scale(dorian,     [major(2), minor(3), perfect(4),   perfect(5), major(6), minor(7)]).
mode_scale(phrygian,   [minor(2), minor(3), perfect(4),   perfect(5), minor(6), minor(7)]).
mode_scale(lydian,     [major(2), major(3), augmented(4), perfect(5), major(6), major(7)]).
mode_scale(mixolydian, [major(2), major(3), perfect(4),   perfect(5), major(6), minor(7)]).

%   church_mode(Mode, Characteristic, Replaced): the degree that sets Mode apart from major or minor, and theirs.
church_mode(dorian,     major(6),     minor(6)).
church_mode(phrygian,   minor(2),     major(2)).
church_mode(lydian,     augmented(4), perfect(4)).
church_mode(mixolydian, minor(7),     major(7)).

% A mode is named after its final, on which the piece ends.
needs(home(Mode), [bass(ending, 0)]) :- church_mode(Mode, _, _).

% A mode's neighbours stand on all its major and minor triads.
related_degree(Mode, Degree) :-
    church_mode(Mode, _, _),
    between(1, 7, Degree).

% Dorian may raise its seventh at a cadence.
altered_harmony(dorian, chord(1, major)).

% A piece is modal if the characteristic degree outweighs the one that it replaces.
note_rule(Question, modal_colour, Counted, []) :-
    member(Question-Counted, [home-by_length, key-around(-32, 32)]).

fixed_weight(Question, modal_colour(Mode, Interval), Weight) :-
    member(Question-Size, [home-40, key-4]),
    church_mode(Mode, Characteristic, Replaced),
    (   Interval = Characteristic, Weight = Size
    ;   Interval = Replaced, Weight is -2 * Size
    ).

wording(_, modal_colour, for, 'gives the mode its colour').

% Without that sign, the plainer name wins.
evidence(home(Mode), is_modal, []) :- church_mode(Mode, _, _).
fixed_weight(home, is_modal, -2).

% A modal piece stays in its mode, and a tonal one keeps out of the modes.
evidence(key(Mode), the_home_mode, [home_mode(Mode), home_degree(0)]) :- church_mode(Mode, _, _).
evidence(key(Mode), is_modal, []) :- church_mode(Mode, _, _).
fixed_weight(key, the_home_mode, 7).
fixed_weight(key, is_modal, -1).

wording(_, is_modal, against, 'a mode needs more evidence than a major or minor key').
wording(key, the_home_mode, for, [it, 'is the mode of the piece']).

% The Phrygian cadence: the bass falls a semitone to the final.
cadence(phrygian, [degree(0), bass(previous_chord, 1), bass(start, 0)]).
fixed_weight(cadence, cadence(phrygian), -17).     % only where the music comes to rest
