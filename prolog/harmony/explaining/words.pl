:- module(pyharm_words,
          [rule_words/5, word_window/2, ground_clause/3, answer_name//3, form_tones/4, stack//1, alike/2]).
/** <module> One reason, as a clause

A rule's wording/4 is filled in with the notes and chords of the place where it held. If a slot cannot be filled,
or would say what is beside the point there, the reason is not given.

A Scene is a dict. While a reason is worded, it has the `question`, the `chosen` answer that the reason favours,
its `rival`, and `it`, which is whichever of those the rule applied to. An answer is answer(Name, Anchor, Label).
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../system/memo').
:- use_module(english).

%!  rule_words(+Theory, +Question:atom, +Rule, +Side:atom, -Words:list) is semidet.
%   The last wording/4 that fits. A rule that has none on either side is cited by its name.
%   @throws pyharm(bad_clause(Clause, Text))
rule_words(Theory, Question, Rule, Side, Words) :-
    recalled(Theory, found_words(Theory, Question, Rule, Side), Words).

found_words(Theory, Question, Rule, Side, Words) :-
    findall(Clause-Given, wording_clause(Theory, Question, Rule, Side, Given, Clause), All),
    (   Theory:note_rule(Question, Rule, _, _)
    ->  Kind = note
    ;   Kind = evidence
    ),
    (   last(All, Clause-Last)
    ->  ( is_list(Last) -> Words = Last ; Words = [Last] ),
        forall(member(Word, Words), check_word(Theory, Clause, Word)),
        \+ ( Words == [], Kind == evidence )
    ;   functor(Rule, Name, Arity),
        functor(Family, Name, Arity),
        \+ clause(Theory:wording(Question, Family, _, _), _),
        spaced(Name, Spaced),
        format(atom(Cited), 'the rule "~w"', [Spaced]),
        unworded(Kind, Side, Cited, Words)
    ).

wording_clause(Theory, Question, Rule, Side, Words, Clause) :-
    clause(Theory:wording(Question, Rule, Side, Words), Body, Clause),
    catch(once(Theory:Body), error(Formal, _),
          ( format(string(Text), "The wording raised ~p. Check its body.", [Formal]),
            throw(pyharm(bad_clause(Clause, Text)))
          )).

unworded(note,     _,       Cited, ['is picked out by', Cited]).
unworded(evidence, for,     Cited, [Cited, 'speaks for', it]).
unworded(evidence, against, Cited, [Cited, 'speaks against', it]).

check_word(Theory, Clause, Word) :-
    (   (   atomic(Word)
        ;   ground(Word),
            slot_kind(Word, Kind),
            arg(1, Word, Argument),
            fits(Kind, Theory, Argument)
        )
    ->  true
    ;   ( var(Word) -> Shown = 'A variable with no value' ; format(atom(Shown), '~q', [Word]) ),
        format(string(Text),
               "~w is neither text nor a slot of wording/4. Put text in quotes; help(wording) lists the slots.", [Shown]),
        throw(pyharm(bad_clause(Clause, Text)))
    ).

slot_kind(member(_),   role).
slot_kind(absent(_),   role).
slot_kind(spelt(_),    role).
slot_kind(above(_),    interval).
slot_kind(telling(_),  interval).
slot_kind(notes(_),    answer).
slot_kind(bass(_),     window).
slot_kind(top(_),      window).
slot_kind(chord(_),    window).
slot_kind(numeral(_),  window).
slot_kind(numerals(_), window).
slot_kind(foreign(_),  window).
slot_kind(where(_),    window).
slot_kind(place(_),    window).
slot_kind(line(_),     end).
slot_kind(move(_),     end).
slot_kind(key(_),      local).
slot_kind(if(_),       form).

fits(role, Theory, Role) :- Theory:member_place(Role, _).
fits(interval, Theory, Interval) :- interval_size(Theory, Interval, _).
fits(answer, _, Answer) :- memberchk(Answer, [it, chosen, rival]).
fits(window, Theory, Window) :- Theory:type_values(window, Windows), memberchk(Window, Windows).
fits(end, _, End) :- memberchk(End, [from, to]).
fits(local, _, local).
fits(form, _, Kind) :- memberchk(Kind, [triad, seventh, six_four, augmented_sixth]).

%!  word_window(+Word, -Window:atom) is semidet.
%   Word is a slot that needs to know what Window holds.
word_window(Word, Window) :-
    slot_kind(Word, window),
    arg(1, Word, Window).

%!  ground_clause(+Scene:dict, +Ground, -Tokens:list) is semidet.
%   Tokens say what Ground found, and where if that is another beat.
ground_clause(Scene, Ground, Tokens) :-
    Ground = rule(Rule, Side, Place, _, _, _),
    rule_words(Scene.theory, Scene.question, Rule, Side, Words),
    ( Side == for -> It = Scene.chosen ; It = Scene.rival ),
    Within = Scene.put(_{it: It, ground: Ground}),
    once(phrase(foldl(word(Within), Words), Said)),
    (   ( about_keys(Scene) ; Place == Scene.place ; memberchk(move(_), Words) ; memberchk(notes(rival), Words) )
    ->  Tokens = Said
    ;   phrase(where(Scene, Place), Tokens, [','|Said])
    ).
ground_clause(Scene, notes(Notes), Tokens) :-
    member(Picked, Notes),
    Picked = picked(Rule, Side, Place, Pitch, _, _),
    rule_words(Scene.theory, Scene.question, Rule, Side, Words),
    Within = Scene.put(_{it: Scene.chosen, ground: Picked}),
    ( phrase(foldl(word(Within), Words), Filled) -> Said = Filled ; Said = [] ),
    (   Place == Scene.place
    ->  Note = [pitch(Pitch)]
    ;   phrase(( [the, pitch(Pitch)], where(Scene, Place) ), Note)
    ),
    maplist(standing(Scene, Pitch), [Scene.chosen, Scene.rival], [Ours, Theirs]),
    phrase(note_clause(Side, Ours, Theirs, Within, Note, Said), Tokens),
    !.

about_keys(Scene) :-
    memberchk(Scene.question, [key, home]).

%   standing(+Scene, +Pitch, +Answer, -Standing): what a note is to an answer, or `outside`.
standing(Scene, Pitch, answer(Name, Anchor, _), Standing) :-
    get_dict(theory, Scene, Theory),
    Semitones is (Pitch - Anchor) * 7 mod 12,
    once(question_standing(Scene.question, Scene, Theory, Name, Semitones, Found)),
    Standing = Found.

question_standing(chord, _, Theory, Form, Semitones, Standing) :-
    Theory:chord_form(Form, Type),
    (   Theory:member_semitones(Type, Role, Semitones),
        ( Role == root ; Theory:chord_quality(Type, Quality), Theory:triad_thirds(Quality, _, _) ),
        \+ Theory:augmented_sixth(Type, _)
    ->  Standing = Role
    ;   Theory:member_semitones(Type, _, Semitones)
    ->  Standing = member
    ;   Theory:chord_quality(Type, Type),
        Theory:note_role(chord, Type, Semitones, seventh)
    ->  Standing = possible_seventh
    ).
question_standing(form, _, Theory, Form, Semitones, member) :-
    Theory:form_note(Form, Semitones, Role),
    \+ memberchk(Role, [resolved_fourth, resolved_sixth, fifth_of_the_fifth, other_colour]).
question_standing(inversion, Scene, Theory, Role, Semitones, member) :-
    named(_, Form, _, _) = Scene.chord,
    Theory:chord_form(Form, Type),
    Theory:member_semitones(Type, Role, Semitones).
question_standing(Question, _, Theory, Mode, Semitones, Standing) :-
    memberchk(Question, [key, home]),
    Theory:note_role(Question, Mode, Semitones, Standing).
question_standing(_, _, _, _, _, outside).

held(Standing) :-
    \+ memberchk(Standing, [outside, possible_seventh]).

%   A note counts for an answer that holds it, and its being a mere decoration counts against one.
note_clause(against, Ours, Theirs, _, Note, Said) -->
    { \+ held(Ours), held(Theirs), Said \== [] },
    Note, Said.
note_clause(for, Ours, Theirs, Scene, Note, Said) -->
    { held(Ours), Ours \== Theirs, get_dict(question, Scene, Question) },
    held_note(Question, Ours, Theirs, Scene, Note, Said).

held_note(chord, Ours, Theirs, Scene, Note, Said) -->
    (   { Theirs == outside }
    ->  word(Scene, rival), ['has no place for'], Note,
        ( { Said == [] } -> [] ; [', which'], Said )
    ;   { Theirs == possible_seventh, Ours \== seventh }
    ->  Note, aside(Said), ['would be a dissonant seventh in'], word(Scene, rival)
    ;   { memberchk(Ours, [root, third]), Said \== [] }
    ->  Note, aside(Said), ['is the', Ours, of], word(Scene, chosen)
    ).
held_note(Question, _, outside, _, Note, Said) -->
    { memberchk(Question, [form, inversion]) },
    (   { Said == [] }
    ->  { Note \= [_] },
        Note, ['is heard with this harmony']
    ;   Note, Said
    ).
held_note(Question, Ours, Theirs, Scene, Note, Said) -->
    { memberchk(Question, [key, home]),
      _{theory: Theory, chosen: Key, ground: picked(_, _, _, Pitch, _, _)} :< Scene,
      spelled_in(Theory, Key, Pitch, Pitch)             % an F# says nothing for a key that has Gb
    },
    (   { Theirs == outside }
    ->  Note, aside(Said), ['is foreign to'], word(Scene, rival)
    ;   { Ours == root, Said \== [] }
    ->  Note, aside(Said), ['is the tonic of'], word(Scene, chosen)
    ).

spelled_in(Theory, answer(Mode, Tonic, _), Pitch, Spelled) :-
    Semitones is (Pitch - Tonic) * 7 mod 12,
    Theory:spell_pitch(Mode, Semitones, Above),
    Spelled is Tonic + Above.

aside([]) --> [].
aside([Word|Words]) --> [', which', Word], Words, [','].

word(Scene, Word) -->
    (   { memberchk(Word, [it, chosen, rival]) }
    ->  { get_dict(Word, Scene, Answer), get_dict(question, Scene, Question) },
        answer_name(Question, Scene, Answer)
    ;   { atomic(Word) }
    ->  ( { Word == '' } -> [] ; [Word] )
    ;   { get_dict(theory, Scene, Theory), get_dict(it, Scene, It) },
        slot(Word, Theory, It, Scene)
    ).

%!  answer_name(+Question:atom, +Scene:dict, +Answer)// is det.
%   A numeral, a key, a kind of chord, a bass note or a kind of cadence.
answer_name(chord, _, answer(_, _, Numeral)) --> [Numeral].
answer_name(key, _, answer(Mode, Tonic, _)) --> key_name(key(Tonic, Mode)).
answer_name(home, _, answer(Mode, Tonic, _)) --> key_name(key(Tonic, Mode)).
answer_name(form, Scene, answer(Form, Root, _)) -->
    { get_dict(theory, Scene, Theory) },
    chord_phrase(Theory, a, Root, Form).
answer_name(inversion, Scene, answer(Role, Root, _)) -->
    { subject_tone(Scene.put(question, inversion), answer(Role, Root, _), Role, Pitch) },
    heard_as(Scene, Pitch).
answer_name(cadence, Scene, answer(Name, _, _)) -->
    { get_dict(theory, Scene, Theory) },
    (   { Name == none }
    ->  ['no cadence']
    ;   { Theory:cadence_full_name(Name, Words) }
    ->  article(Words)
    ;   { spaced(Name, Spaced), atom_concat(Spaced, ' cadence', Words) },
        article(Words)
    ).

slot(member(Role), _, It, Scene) --> { subject_tone(Scene, It, Role, Pitch) }, heard_as(Scene, Pitch).
slot(spelt(Role), _, It, Scene) --> { subject_tone(Scene, It, Role, Pitch) }, [pitch(Pitch)].
slot(absent(Role), _, It, Scene) -->
    { subject_tone(Scene, It, Role, Pitch),
      get_dict(ground, Scene, rule(_, _, _, Heard, _, _)),
      getbit(Heard, Pitch * 7 mod 12) =:= 0
    },
    [pitch(Pitch)].
slot(above(Interval), Theory, answer(_, Anchor, _), Scene) -->
    { interval_size(Theory, Interval, Fifths), Pitch is Anchor + Fifths },
    heard_as(Scene, Pitch).
slot(telling(Interval), Theory, answer(_, Anchor, _), Scene) -->
    { interval_size(Theory, Interval, Fifths),
      Pitch is Anchor + Fifths,
      _{chosen: Chosen, rival: Rival} :< Scene,
      maplist(standing(Scene, Pitch), [Chosen, Rival], [Ours, outside]),
      held(Ours),
      ( about_keys(Scene) -> spelled_in(Theory, Chosen, Pitch, Spelled) ; Spelled = Pitch )
    },
    heard_as(Scene, Spelled).
slot(notes(Which), Theory, _, Scene) -->
    { get_dict(question, Scene, chord),
      get_dict(Which, Scene, answer(Form, Root, _)),
      Theory:chord_form(Form, Type),
      Theory:chord_quality(Type, Quality),
      Theory:chord_tones(chord(Root, Quality), Tones)
    },
    stack(Tones).
slot(bass(Window), _, _, Scene) --> { seen(Scene, window(Window, _, Bass, _, _)), integer(Bass) }, [pitch(Bass)].
slot(top(Window), _, _, Scene) --> { seen(Scene, window(Window, _, _, Top, _)), integer(Top) }, [pitch(Top)].
slot(where(Window), _, _, Scene) --> { seen(Scene, window(Window, Place, _, _, _)) }, where(Scene, Place).
slot(place(Window), _, _, Scene) --> { seen(Scene, window(Window, Bar:Beat, _, _, _)) }, [bar, Bar, ', beat', Beat].
slot(chord(Window), Theory, _, Scene) -->
    { seen(Scene, window(Window, _, _, _, named(Root, Form, _, _))) },
    chord_phrase(Theory, the, Root, Form).
slot(numeral(Window), Theory, It, Scene) -->
    { seen(Scene, window(Window, _, _, _, Chord)), Chord = named(_, _, Numeral, Key) },
    (   { about_keys(Scene) }
    ->  numeral_in(Theory, It, Chord)
    ;   { get_dict(chord, Scene, named(_, _, _, Key)) }
    ->  [Numeral]
    ;   slot(chord(Window), Theory, It, Scene)
    ).
slot(numerals(Window), Theory, _, Scene) -->
    { about_keys(Scene),
      seen(Scene, window(Window, _, _, _, Chord)),
      _{chosen: Chosen, rival: Rival} :< Scene,
      key_holds(Theory, Chosen, Chord),
      phrase(numeral_in(Theory, Chosen, Chord), [Ours]),
      phrase(numeral_in(Theory, Rival, Chord), [Theirs]),
      \+ memberchk(Theirs, [Ours, 'I', i])
    },
    [Ours, in], word(Scene, chosen), [but, Theirs, in], word(Scene, rival).
slot(foreign(Window), Theory, It, Scene) -->
    { about_keys(Scene),
      seen(Scene, window(Window, _, _, _, Chord)),
      _{chosen: Chosen, rival: Rival} :< Scene,
      key_holds(Theory, Chosen, Chord),
      \+ key_holds(Theory, Rival, Chord)
    },
    slot(chord(Window), Theory, It, Scene).
slot(line(End), _, _, Scene) -->
    { get_dict(ground, Scene, picked(_, _, _, Own, Before, After)),
      memberchk(End-Pitch, [from-Before, to-After]),
      integer(Pitch),
      Pitch =\= Own                     % "F leaps to F" would puzzle
    },
    [named(Pitch)].
slot(move(End), _, _, Scene) -->
    { get_dict(ground, Scene, rule(_, _, _, _, _, [From, To])), memberchk(End-Name, [from-From, to-To]) },
    (   { get_dict(question, Scene, form) }
    ->  { spaced(Name, Words) },
        [Words]
    ;   [Name]
    ).
slot(key(local), _, _, Scene) --> { get_dict(chord, Scene, named(_, _, _, Key)) }, key_name(Key).
slot(if(Kind), Theory, _, Scene) --> { get_dict(chord, Scene, named(_, Form, _, _)), Theory:form_kind(Form, Kind) }.

seen(Scene, Window) :-
    get_dict(ground, Scene, rule(_, _, _, _, Windows, _)),
    memberchk(Window, Windows).

interval_size(Theory, Given, Fifths) :-
    (   integer(Given)
    ->  Theory:semitones_interval(Given, Interval)
    ;   compound(Given),
        Interval = Given
    ),
    once(Theory:interval(Interval, Fifths)).

%   A member of the answer's chord, or of its tonic chord if it is a key.
subject_tone(Scene, answer(Name, Anchor, _), Role, Pitch) :-
    get_dict(theory, Scene, Theory),
    (   about_keys(Scene)
    ->  Theory:tonic_quality(Name, Form)
    ;   memberchk(Scene.question, [chord, form])
    ->  Form = Name
    ;   named(_, Form, _, _) = Scene.chord
    ),
    form_tones(Theory, Anchor, Form, Tones),
    Theory:member_place(Role, Index),
    nth0(Index, Tones, Pitch).

%!  form_tones(+Theory, +Root:integer, +Form:atom, -Tones:list(integer)) is det.
%   The notes of the chord that Form is reported as.
form_tones(Theory, Root, Form, Tones) :-
    once(( Theory:chord_form(Form, Type), Theory:type_shape(Type, Shape) )),
    maplist(plus(Root), Shape, Tones).

%   A note that sounds here is named as it is written here.
heard_as(Scene, Pitch) -->
    (   { get_dict(notes, Scene, Notes), member(Written-_, Notes), alike(Written, Pitch) }
    ->  [pitch(Written)]
    ;   [pitch(Pitch)]
    ).

%!  alike(+Pitch:integer, +Other:integer) is semidet.
%   They sound the same.
alike(Pitch, Other) :-
    (Pitch - Other) mod 12 =:= 0.

%!  stack(+Tones:list(integer))// is det.
%   As in "D-F#-A".
stack([Tone|Tones]) -->
    [pitch(Tone)],
    ( { Tones == [] } -> [] ; ['-'], stack(Tones) ).

numeral_in(Theory, answer(Mode, Tonic, _), named(Root, Form, _, _)) -->
    { Semitones is (Root - Tonic) * 7 mod 12,
      Theory:heard_term(Mode, Semitones, Form, 0, null, Term),
      Theory:numeral_written(standard, Term, Numeral)
    },
    [Numeral].

key_holds(Theory, answer(Mode, Tonic, _), named(Root, Form, _, _)) :-
    Semitones is (Root - Tonic) * 7 mod 12,
    Theory:chord_form(Form, Type),
    Theory:chord_quality(Type, Quality),
    Theory:diatonic_status(Mode, Semitones, Quality, Status),
    memberchk(Status, [tonic, diatonic]).

where(Scene, Bar:Beat) -->
    (   { get_dict(place, Scene, Bar:Own) }
    ->  ( { Own == Beat } -> [here] ; ['on beat', Beat] )
    ;   ['in bar', Bar]
    ).
