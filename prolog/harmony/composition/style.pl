/*  Style: what every composed piece obeys (§8.2).

    Each rule is compiled into an acceptor and multiplied into the model's network. So no
    piece breaks one, and the rest are drawn in exact proportion to the model. Grammars
    run over the piece's triads, in which a chord that lasts several beats comes once.
*/
:- export(( harmony//1, harmony//2, cadential_six_four/4 )).

%!  style_rule(?Name:atom, ?Rule) is nondet.
%   Every composed piece obeys Rule: whole(Grammar), if its chords must be a sentence of
%   Grammar; somewhere(Grammar) or never(Grammar), if a run of them must or must not be.
%   A grammar is a DCG body, which may recurse only at the end of a clause. It reads the piece's triads,
%   in which a chord that lasts several beats comes once. It may test them in {braces}, but not cut,
%   look ahead, or wait as dif/2 does.
:- hook(style_rule/2).
style_rule(opens_on_the_tonic, whole((tonic_harmony, any_harmonies))).
style_rule(establishes_the_key, whole(home_first)).
style_rule(no_enharmony, never(remote_turn)).
style_rule(diminished_chords_resolve, never(unresolved_diminished)).

%!  gives_way(?Name:atom) is nondet.
%   The style rule Name is left out of a piece that could not be composed with it, as when a phrase is too short.
:- hook(gives_way(atom)).
gives_way(establishes_the_key).

%!  longest_chord(?Bars:integer) is nondet.
%   No chord lasts over so many Bars.
:- hook(longest_chord(positive_integer)).
longest_chord(2).

%!  default_key(?Name:atom) is det.
%   The key of a piece for which none is asked. A model that lacks its mode keeps its tonic.
:- hook(default_key(one(key))).
default_key('D minor').

%!  harmony(+Numeral:text)// is semidet.
%   The triad that Numeral names in the home key, such as 'V' or 'V/iv'.
harmony(Numeral) -->
    harmony(Mode, chord(Root, Quality)),
    { (   numeral_chord(Mode, Numeral, chord(Named, Type), _)
      ->  true
      ;   throw(error(domain_error(numeral, Numeral), _))
      ),
      chord_quality(Type, Quality),
      sounds_within([Root], [Named])
    }.

%!  harmony(?Mode:atom, ?Chord)// is semidet.
%   Any triad, counted from the tonic of a piece in Mode. In a search, it takes all the chords that keep that triad.
harmony(Mode, Chord) --> harmony(Mode, Chord, _).

%   Source is `pinned` for a chord that the user asked for there, and otherwise `drawn`.
harmony(Mode, Chord, Source, Chords, Rest) :-
    (   nonvar(Chords),
        Chords = [heard(_, _, _, _, _, _, _)|_]
    ->  Source = drawn,
        heard_harmony(Mode, Chord, Chords, Rest)
    ;   Chords = [harmony(Mode, Chord, Source)|Rest]
    ).

any_harmonies --> [].
any_harmonies --> harmony(_, _), any_harmonies.

tonic_harmony -->
    harmony(Mode, chord(0, Quality)),
    { tonic_quality(Mode, Quality) }.

%   A piece stays at home until its key is established, unless it ends first or the user pins a chord.
home_first --> establishing, any_harmonies.
home_first --> home_harmonies, ( [] ; home_dominant, harmony(_, chord(0, _)) ).
home_first --> home_harmonies, harmony(_, chord(Root, _), pinned), { Root =\= 0 }, any_harmonies.

establishing --> home_harmonies, home_dominant, tonic_harmony.

%   The relative major is a chord of a minor key, but to reach it is to leave.
home_harmonies --> [].
home_harmonies -->
    harmony(Mode, Chord),
    { once(mode_harmony(Mode, Chord)), Chord \== chord(-3, major) },
    home_harmonies.

home_dominant -->
    harmony(_, chord(Root, Quality)),
    { once(dominant_function(Root, Quality)) }.

%!  key_established(+Mode:atom, +Triads:list, +InFirstBar:integer, -Count:integer) is det.
%   Of a piece's opening Triads, the first Count are heard in the home key whatever follows: those that
%   start in its first bar, and all up to the first tonic that follows its dominant.
:- hook(key_established/4).
key_established(Mode, Triads, InFirstBar, Count) :-
    findall(harmony(Mode, Triad, drawn), member(Triad, Triads), Harmonies),
    (   append(Opening, _, Harmonies),
        phrase(establishing, Opening)
    ->  length(Opening, Length),
        Count is max(Length, InFirstBar)
    ;   Count = InFirstBar
    ).

%   Enharmony: three chords that fit no one key near home, nor two closely related ones.
remote_turn -->
    judged(Mode, A), judged(Mode, B), judged(Mode, C),
    { key_circles(Mode, Circles),
      \+ ( member(Chords, Circles), subset([A, B, C], Chords) )
    }.

%   A chromatic chord that is pinned is meant to be remote.
judged(Mode, Chord) -->
    harmony(Mode, Chord, Source),
    { Source == drawn -> true ; once(mode_harmony(Mode, Chord)) }.

remembered(key_circles/2).
key_circles(Mode, Circles) :-
    findall(Chords,
            ( related_key(Mode, key(Tonic, Own)),
              related_key(Own, key(Above, Other)),
              Next is Tonic + Above,
              related_key(Mode, key(Next, Other)),
              setof(Chord, ( key_harmony(key(Tonic, Own), Chord) ; key_harmony(key(Next, Other), Chord) ), Chords)
            ),
            All),
    sort(All, Circles).

%   A diminished triad goes up a semitone or a fourth, or to another chord of the same dominant.
%   If both chords are pinned, as in a sequence, the move is meant.
unresolved_diminished -->
    harmony(_, chord(Root, diminished), Source), harmony(_, chord(Next, Quality), NextSource),
    { Source-NextSource \== pinned-pinned,
      Fifths is Next - Root,
      \+ memberchk(Fifths-Quality, [-5-_, -1-major, -4-major, 3-diminished])
    }.

%!  phrase_close(+Mode:atom, +Number:integer, +Phrases:integer, ?Key, ?Cadence:atom) is nondet.
%   Phrase Number of so many Phrases may end with Cadence in Key, counted from the tonic. The
%   model chooses among the answers. A binary form stays at home, reaches a related key at its
%   middle, and then visits others. Half and full closes alternate, so no phrase ends as the one before.
:- hook(phrase_close/5).
phrase_close(Mode, Number, Phrases, Key, Cadence) :-
    Middle is Phrases // 2,
    (   Number =:= Phrases
    ->  Key-Cadence = key(0, Mode)-'PAC'
    ;   Number < Middle
    ->  Key = key(0, Mode),
        (   Number mod 2 =:= 1
        ->  Cadence = 'HC'
        ;   Cadence = 'PAC'
        )
    ;   Number =:= Middle
    ->  Cadence = 'PAC',
        middle_key(Mode, Key)
    ;   (Phrases - Number) mod 2 =:= 0,
        further_key(Mode, _)
    ->  Cadence = 'PAC',
        further_key(Mode, Key)
    ;   Key-Cadence = key(0, Mode)-'HC'
    ).

further_key(Mode, Key) :-
    related_key(Mode, Key),
    Key \= key(0, _),
    \+ middle_key(Mode, Key).

%   The dominant, or the relative major. A mode that has neither takes any related key.
middle_key(Mode, Key) :-
    findall(Usual, ( member(Usual, [key(1, _), key(-3, major)]), related_key(Mode, Usual) ), Keys),
    (   Keys == []
    ->  related_key(Mode, Key),
        Key \= key(0, _)
    ;   member(Key, Keys)
    ).

%!  default_cadence(?Cadence:atom) is det.
%   How a phrase ends if it is asked to close in a key for which phrase_close/5 has no answer.
:- hook(default_cadence(one(atom))).
default_cadence('PAC').

%!  cadence_room(?Beats:integer) is det.
%   A cadence needs so many Beats before its arrival. A last phrase with fewer joins the one before.
:- hook(cadence_room(one(nonneg))).
cadence_room(3).

%!  schema_gap(?Beats:integer) is det.
%   A schema ends so many Beats before its phrase's cadence arrives, which leaves the dominant and a chord before it.
:- hook(schema_gap(one(nonneg))).
schema_gap(2).

%!  key_turn(+Fits:list(atom), -Kept:integer) is det.
%   A phrase that closes in a new key keeps the old one for its first Kept chords. Each of its chords
%   Fits the `old` key, the `new`, `both` or `neither`. The turn leaves the fewest foreign chords, and
%   comes as early as it can. The last two chords are in the new key. Otherwise a first chord that fits stays.
%   The chords that key_established/4 counts fit only the home key.
:- hook(key_turn/2).
key_turn(Fits, Kept) :-
    (   append([First|Open], [_, _], Fits)
    ->  findall(Foreign-Count, turn_after([First|Open], 0, 0, Foreign, Count), Later),
        ( memberchk(First, [old, both]) -> Turns = Later ; Turns = [0-0|Later] ),
        msort(Turns, [_-Kept|_])
    ;   Kept = 0
    ).

%   Keeping Count chords in the old key makes Foreign more of them foreign.
turn_after([Fit|Fits], Foreign0, Count0, Foreign, Count) :-
    memberchk(Fit-More, [old-(-1), new-1, _-0]),
    Foreign1 is Foreign0 + More,
    Count1 is Count0 + 1,
    (   Foreign-Count = Foreign1-Count1
    ;   turn_after(Fits, Foreign1, Count1, Foreign, Count)
    ).

%!  close_grammar(?Cadence:atom, +Key, -Grammar) is nondet.
%   A phrase that ends with Cadence in Key ends with a sentence of Grammar, whose last chord arrives on the last
%   downbeat and fills the bar. `final` is the cadence that ends the piece. The built-in clauses take a cadence's chords
%   from its pattern, and say what may lead to them. A cadence with no clause is given plain chords that make it.
:- hook(close_grammar/3).
close_grammar(final, Key, (( predominant(Key) ; pinned_approach(Key) ), on_degree(Key, 1, major), final_tonic(Key))).
close_grammar('PAC', Key, (( of_key(Key) ; pinned_approach(Key) ), Chords)) :- pattern_close('PAC', Key, Chords).
close_grammar('IAC', Key, Chords) :- pattern_close('IAC', Key, Chords).
close_grammar('HC',  Key, (( of_key(Key) ; pinned_approach(Key) ), Chords)) :- pattern_close('HC', Key, Chords).
close_grammar('DC',  Key, Chords) :- pattern_close('DC', Key, Chords).
close_grammar('PC',  Key, Chords) :- pattern_close('PC', Key, Chords).

pattern_close(Cadence, key(Tonic, Mode), Grammar) :-
    closing_triads(Cadence, Mode, Triads),
    triads_grammar(Triads, key(Tonic, Mode), Grammar).

%   The first form of the pattern that suits the mode. If it names only a root to arrive on, that has the key's own triad.
closing_triads(Cadence, Mode, Triads) :-
    pattern_triads(Cadence, Mode, Triads),
    last(Triads, Semitones-Quality),
    (   nonvar(Quality)
    ->  true
    ;   mode_harmony(Mode, chord(Root, Quality)),
        pitch_semitone(Root, Semitones)
    ),
    !.

triads_grammar([], _, []).
triads_grammar([Semitones-Quality|Triads], Key, (on_degree(Key, Fifths, Quality), Later)) :-
    Fifths is Semitones * 7,
    triads_grammar(Triads, Key, Later).

%!  close_wording(?Cadence:atom, ?Before:atom, ?Last:atom) is nondet.
%   For messages: close_grammar/3 asks for the chords Before, and then for the Last one.
:- hook(close_wording(atom, atom, atom)).
close_wording(final, 'ii, IV or a chromatic chord that leads to V, then V', 'the tonic').
close_wording('PAC', Before, Last) :- pattern_wording('PAC', 'a chord of that key or one that leads to its V, then ', Before, Last).
close_wording('IAC', Before, Last) :- pattern_wording('IAC', '', Before, Last).
close_wording('HC', Before, Last)  :- pattern_wording('HC', 'a chord other than V, of that key or leading to its V,', Before, Last).
close_wording('DC', Before, Last)  :- pattern_wording('DC', '', Before, Last).
close_wording('PC', Before, Last)  :- pattern_wording('PC', '', Before, Last).

pattern_wording(Cadence, Approach, Before, Last) :-
    once(pattern_triads(Cadence, _, Triads)),
    maplist(triad_wording, Triads, Words),
    once(append(Earlier, [Last], Words)),
    atomic_list_concat([Approach|Earlier], Before).

triad_wording(Semitones-Quality, Words) :-
    (   nonvar(Quality)
    ->  degree_numeral(major, Semitones, Quality, Words)
    ;   spell_pitch(minor, Semitones, Pitch),
        degree_of(Pitch, Degree),
        nth1(Degree, [tonic, supertonic, mediant, subdominant, dominant, submediant, 'seventh degree'], Name),
        atom_concat('the ', Name, Words)
    ).

on_degree(key(Tonic, _), Fifths, Quality) -->
    harmony(_, chord(Root, Quality)),
    { Goal is Tonic + Fifths,
      sounds_within([Root], [Goal])
    }.

of_key(Key) -->
    harmony(_, Chord),
    { once(key_harmony(Key, Chord)) }.

tonic_of(key(Tonic, Mode)) -->
    { tonic_quality(Mode, Quality) },
    on_degree(key(Tonic, Mode), 0, Quality).

%   ii or IV, of either mode.
predominant(Key) -->
    { member(Fifths-Quality, [2-minor, 2-diminished, -1-major, -1-minor]) },
    on_degree(Key, Fifths, Quality).

pinned_approach(key(Tonic, _)) -->
    harmony(_, chord(Root, Quality), pinned),
    { once(( chromatic_predominant(chord(Above, Type)),
             chord_quality(Type, Quality),
             Goal is Tonic + Above,
             sounds_within([Root], [Goal])
           ))
    }.

%!  chromatic_predominant(?Chord) is nondet.
%   A pinned Chord leads to V: the Neapolitan, V/V, viio/V and the augmented sixths.
:- hook(chromatic_predominant(chord)).
chromatic_predominant(chord(-5, major)).
chromatic_predominant(chord(2, major)).
chromatic_predominant(chord(6, diminished)).
chromatic_predominant(chord(-4, Type)) :-
    type_shape(Type, Shape),
    memberchk(10, Shape).

final_tonic(Key) --> tonic_of(Key).
final_tonic(key(Tonic, minor)) --> on_degree(key(Tonic, minor), 0, major).      % the Picardy third

%   For users' grammars.
:- public submediant//1.
submediant(key(Tonic, Mode)) -->
    { mode_harmony(Mode, chord(Fifths, Quality)),
      degree_of(Fifths, 6)
    },
    on_degree(key(Tonic, Mode), Fifths, Quality).

%!  pinned_goal(+Mode:atom, +Numeral:text, -Goal) is nondet.
%   The rule pinned_chords_resolve: a chord pinned as Numeral stays as it is until some triad Goal comes,
%   or another pin. With no answer, anything may follow.
:- hook(pinned_goal/3).
pinned_goal(Mode, Numeral, Goal) :-
    read_numeral(Mode, Numeral, Term, Chord, Inversion),
    (   cadential_six_four(Mode, Numeral, _, Dominant)
    ->  Goal = Dominant
    ;   pinned_target(Mode, Term, Chord, Target)
    ->  Goal = Target
    ;   Chord = chord(_, Type),
        chord_quality(Type, Quality),
        Quality \== Type,
        chord_member(Chord, seventh, Seventh),
        related_harmony(Mode, Goal),
        once(( chord_member(Goal, Role, Tone),
               Inversion-Role \== 3-fifth,                                  % a bass does not fall into a six-four
               Fall is Tone - Seventh,
               memberchk(Fall, [-2, 5])
             ))
    ).

%   The chord after the slash, the dominant, or the chord that a foreign dominant is applied to.
pinned_target(Mode, Term, chord(Root, Type), Target) :-
    term_target(Mode, Term, Target),
    Target = chord(Goal, _),
    Above is Root - Goal,
    dominant_function(Above, Type).
pinned_target(_, _, chord(Root, Type), chord(1, major)) :-
    chord_quality(Type, Quality),
    once(( member(Kind, [Type, Quality]), chromatic_predominant(chord(Root, Kind)) )).
pinned_target(Mode, _, Chord, Target) :-
    \+ borrowed(Mode, Chord),
    applied_chord(Mode, Chord, _, Target).

%!  cadential_six_four(+Mode:atom, +Numeral:text, -Sounding, -Dominant) is semidet.
%   Numeral, such as 'V(64)' or 'I64', is the triad Sounding over the root of Dominant, which it delays.
%   The style rules may read it as either.
cadential_six_four(Mode, Numeral, chord(Tonic, Quality), chord(Bass, major)) :-
    read_numeral(Mode, Numeral, Term, chord(Root, Type), Inversion),
    (   term_form(Term, Type, cadential_six_four)
    ->  Tonic is Root - 1,
        once(( ( term_target(Mode, Term, chord(Tonic, Quality))
               ; mode_harmony(Mode, chord(Tonic, Quality))
               ; Quality = major
               ),
               tonic_mode(Quality, _)
             ))
    ;   Root-Inversion = 0-2,
        once(tonic_mode(Type, _)),
        Tonic-Quality = Root-Type
    ),
    Bass is Tonic + 1.
