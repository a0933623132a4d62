:- module(pyharm_sentences, [chord_sentences/4, key_clauses/4]).
/** <module> Three sentences on a chord

The first gives the notes and the bass, the second why this chord and not the runner-up, and the third the key and
any cadence. Each rests on a verdict(Question, Status, Chosen, Rival, Pros, Cons), whose Status is `clear`,
`close`, `pinned`, or `only` if no other answer was open. Its grounds come weightiest first.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(english).
:- use_module(words).

%!  chord_sentences(+Scene:dict, +Verdicts:list, +KeyClauses:list, -Sentences:list(atom)) is det.
%   Verdicts are on the chord and the inversion, and may be on the form and the cadence.
chord_sentences(Scene, Verdicts, [Short, Long], Sentences) :-
    (   Scene.symbol == []
    ->  once(phrase(( chord_notes(Scene, Verdicts), bass(Scene, Verdicts), decorations(Scene) ), Notes)),
        once(phrase(( chord(Scene, Verdicts), form(Scene, Verdicts), doubt(Scene, Verdicts) ), Chord))
    ;   once(phrase(( symbol_notes(Scene), decorations(Scene) ), Notes)),
        named(_, _, Numeral, _) = Scene.chord,
        Chord = ['the numeral', Numeral, 'comes from that symbol, so no other chord was weighed']
    ),
    once(phrase(cadence(Scene, Verdicts), Cadence)),
    ( Cadence == [] -> Key = [Long] ; Key = [Short|Cadence] ),
    maplist(sentence(Scene.theory), [Notes, Chord, Key], Sentences).

% The notes.

symbol_notes(Scene) -->
    { _{symbol: Tones, bass: Bass} :< Scene },
    ['the chord symbol in the score stands for'], listed(Tones),
    ( { Tones = [Bass|_] } -> [] ; [', with', pitch(Bass), 'in the bass'] ).

chord_notes(Scene, Verdicts) -->
    { _{theory: Theory, chord: named(Root, Form, _, _), notes: Notes} :< Scene,
      sounding_tones(Scene, Tones),
      findall(Role-Written,
              ( member(Role-Tone, Tones), once(( member(Written-_, Notes), alike(Written, Tone) )) ),
              Heard),
      pairs_keys_values(Heard, Roles, Pitches)
    },
    (   { Notes == [] }
    ->  ['nothing sounds here, and the rest is counted with'], chord_phrase(Theory, a, Root, Form)
    ;   { Heard == [] }
    ->  ['the harmony is'], chord_phrase(Theory, a, Root, Form), position(Scene, Verdicts),
        [', though none of its notes sounds here']
    ;   ( { Heard = [_] } -> ['the note'] ; ['the notes'] ),
        listed(Pitches),
        (   { same_length(Heard, Tones) }
        ->  [make]
        ;   ( { Heard = [_] } -> [is] ; [are] ),
            [the], listed(Roles), [of]
        ),
        chord_phrase(Theory, a, Root, Form),
        position(Scene, Verdicts)
    ).

%   Role-Pitch for each. A cadential six-four sounds a fourth and a sixth in place of its third and fifth.
sounding_tones(Scene, Tones) :-
    _{theory: Theory, chord: named(Root, Form, _, _), notes: Notes, symbol: Symbol} :< Scene,
    (   Symbol \== []
    ->  findall(member-Pitch, member(Pitch, Symbol), Tones)
    ;   Form == cadential_six_four
    ->  Fourth is Root - 1,
        Minor is Root - 4,
        ( member(Heard-_, Notes), alike(Heard, Minor), \+ ( member(Other-_, Notes), alike(Other, Root + 3) )
        ->  Sixth = Minor
        ;   Sixth is Root + 3
        ),
        Tones = [bass-Root, fourth-Fourth, sixth-Sixth]
    ;   form_tones(Theory, Root, Form, Pitches),
        findall(Role-Pitch,
                ( nth0(Index, Pitches, Pitch),
                  ( Theory:member_place(Member, Index) -> true ; Member = member ),
                  Theory:member_name(Member, Pitch - Root, Role)
                ),
                Tones)
    ).

decorations(Scene) -->
    { sounding_tones(Scene, Tones),
      get_dict(notes, Scene, Notes),
      findall(Pitch-Role, ( member(Pitch-Role, Notes), \+ ( member(_-Tone, Tones), alike(Pitch, Tone) ) ), Others),
      foldl(first_role, Others, [], Reversed),
      reverse(Reversed, Each),
      pairs_values(Each, All),
      list_to_set(All, Roles)
    },
    decorations(Roles, Each, ';').

%   A note that is heard twice keeps the first name that it has.
first_role(Pitch-Role, Known, Now) :-
    (   selectchk(Pitch-'outside the chord', Known, Pitch-Role, Named)
    ->  Now = Named
    ;   memberchk(Pitch-_, Known)
    ->  Now = Known
    ;   Now = [Pitch-Role|Known]
    ).

decorations([], _, _) --> [].
decorations([Role|Roles], Notes, Joint) -->
    { findall(Pitch, member(Pitch-Role, Notes), Pitches),
      ( Pitches = [_] -> Number = one ; Number = many ),
      ( Roles = [_] -> Next = ', and' ; Next = ',' )
    },
    [Joint], listed(Pitches), decoration(Role, Number),
    decorations(Roles, Notes, Next).

decoration('outside the chord', one) --> ['lies outside the chord'].
decoration('outside the chord', many) --> ['lie outside the chord'].
decoration(Role, _) --> { memberchk(Role, [third, fifth]) }, ['already belongs to the dominant that it delays'].
decoration(Role, one) --> [is], article(Role).
decoration(Role, many) --> { atom_concat(Role, s, Plural) }, [are, Plural].

% The bass. The lowest note needs no other reason, unless another came close.

bass(Scene, Verdicts) -->
    { Verdict = verdict(inversion, Status, Chosen, Rival, _, _),
      memberchk(Verdict, Verdicts),
      _{bass: Bass, notes: Notes} :< Scene,
      sounding_tones(Scene, Tones),
      findall(Pitch, ( member(Pitch-_, Notes), member(_-Tone, Tones), alike(Pitch, Tone) ), Members)
    },
    (   { Notes == [] }
    ->  []
    ;   { Members = [Lowest|_], alike(Lowest, Bass), Status \== close }
    ->  (   { maplist(alike(Bass), Members) }
        ->  []
        ;   { Notes = [Lowest-_|_] }
        ->  [', with', pitch(Lowest), 'as the lowest note']
        ;   [', with', pitch(Lowest), 'as the lowest of them']
        )
    ;   ['; the bass is taken to be'], answer_name(inversion, Scene, Chosen),
        (   { Status == pinned }
        ->  [', as you pinned it']
        ;   { Rival == none }
        ->  []
        ;   ['rather than'], answer_name(inversion, Scene, Rival),
            reasons(Scene, Verdict, 1, none)
        )
    ).
bass(_, _) --> [].                      % a seventh has no place among triads alone

position(Scene, Verdicts) -->
    (   { _{theory: Theory, chord: named(_, Form, _, _)} :< Scene,
          memberchk(verdict(inversion, _, answer(Role, _, _), _, _, _), Verdicts),
          Theory:form_kind(Form, Kind),
          memberchk(Kind, [triad, seventh]),
          Theory:member_semitones(Form, Role, _),
          memberchk(Role-Words, [ root-'root position', third-'first inversion', fifth-'second inversion',
                                  seventh-'third inversion', ninth-'fourth inversion' ])
        }
    ->  [in, Words]
    ;   []
    ).

% The chord.

chord(Scene, Verdicts) -->
    { Verdict = verdict(chord, Status, answer(_, _, Numeral), Rival, _, _), memberchk(Verdict, Verdicts) },
    (   { Status == pinned }
    ->  ['you pinned', Numeral, 'here, so no other chord was weighed']
    ;   { Status == only }
    ->  ['the theory allows no chord here but', Numeral]
    ;   { Rival = answer(Quality, Root, Other),
          get_dict(theory, Scene, Theory),
          form_tones(Theory, Root, Quality, Tones)
        },
        ['it is read as', Numeral, 'rather than', Other, '('], stack(Tones), [')'],
        reasons(Scene, Verdict, 2, which(Other))
    ).

%   No one reading may come close, and yet many together do.
doubt(Scene, Verdicts) -->
    (   { memberchk(verdict(chord, clear, _, _, _, _), Verdicts),
          _{theory: Theory, confidence: Confidence} :< Scene,
          number(Confidence),
          once(Theory:doubtful_confidence(Least)),
          Confidence < Least
        }
    ->  ['; still, with all the other readings counted, it is a close call']
    ;   []
    ).

%   A plain triad needs no defence, unless the note that would make it more is there.
form(Scene, Verdicts) -->
    { Verdict = verdict(form, Status, answer(Form, Root, _), answer(Other, _, _), _, _),
      memberchk(Verdict, Verdicts),
      memberchk(verdict(chord, Chord, _, _, _, _), Verdicts),
      Chord \== pinned,
      _{theory: Theory, notes: Notes} :< Scene,
      maplist(Theory:form_kind, [Form, Other], [Kind, OtherKind]),
      maplist(form_tones(Theory, Root), [Form, Other], [Tones, OtherTones]),
      last(Tones, Top),
      last(OtherTones, OtherTop)
    },
    (   { Kind-OtherKind == seventh-triad, Tones = [_, _, _, _] }
    ->  { ( member(Seventh-_, Notes), alike(Seventh, Top) -> true ; Seventh = Top ) },
        [';', pitch(Seventh), 'counts as the seventh'],
        given_reasons(Scene, Verdict, 1, it(pitch(Seventh)))
    ;   { Kind-OtherKind == triad-seventh }
    ->  { member(Written-Role, Notes), alike(Written, OtherTop), ( Status == close ; Role == 'outside the chord' ) },
        [';', pitch(Written), 'does not count as a seventh'],
        given_reasons(Scene, Verdict, 1, it(pitch(Written)))
    ;   { Notes \== [], ( Status == close ; Tones = [_, _, _, _, _] ; Kind == augmented_sixth, OtherKind \== Kind ) }
    ->  ['; it is'], chord_phrase(Theory, a, Root, Form), ['rather than'], chord_phrase(Theory, a, Root, Other),
        given_reasons(Scene, Verdict, 1, none)
    ).
form(_, _) --> [].

% The cadence. One that was open and is not marked is mentioned only if it came close.

cadence(Scene, Verdicts) -->
    { Verdict = verdict(cadence, Status, Chosen, Rival, _, _), memberchk(Verdict, Verdicts) },
    (   { Chosen \= answer(none, _, _) }
    ->  [';'], arrival(Scene), [makes], answer_name(cadence, Scene, Chosen), cadence_key(Scene, Chosen),
        (   { Status == pinned }
        ->  [', as you pinned it']
        ;   { Rival = answer(Other, _, _) }
        ->  ( { Other == none } -> [] ; ['rather than'], answer_name(cadence, Scene, Rival) ),
            reasons(Scene, Verdict, 2, none)
        ;   []
        )
    ;   { Status == close }
    ->  [';'], arrival(Scene), ['is not marked as'], answer_name(cadence, Scene, Rival),
        reasons(Scene, Verdict, 1, none)
    ;   { Status == pinned }
    ->  ['; your pin allows no cadence on this beat']
    ).
cadence(_, _) --> [].

arrival(Scene) -->
    { _{chord: named(Root, _, Numeral, Key), before: Before} :< Scene },
    (   { Before = named(Other, Form, Earlier, Key),
          ( Other =\= Root ; Form == cadential_six_four ),
          Earlier \== Numeral
        }
    ->  ['here', Earlier, to, Numeral]
    ;   ['here the arrival on', Numeral]
    ).

cadence_key(Scene, answer(Name, _, _)) -->
    { _{theory: Theory, chord: named(_, _, Numeral, Local)} :< Scene },
    (   { Theory:arrival_key(Name, Local, Numeral, Key), Key \== Local }
    ->  [in], key_name(Key)
    ;   []
    ).

%!  key_clauses(+Theory, +Verdict, +Bars:pair, -Texts:list(atom)) is det.
%   Why these Bars have their key, or the piece its home key: with one reason, and with two.
key_clauses(Theory, Verdict, Bars, Texts) :-
    findall(Text,
            ( between(1, 2, Most),
              once(phrase(key(scene{theory: Theory, place: none}, Verdict, Bars, Most), Tokens)),
              text(Theory, Tokens, Text)
            ),
            Texts).

key(Scene, Verdict, First-Last, Most) -->
    { Verdict = verdict(Question, Status, Chosen, Rival, _, _) },
    (   { Question == home }
    ->  ['the piece is in']
    ;   { First == Last }
    ->  ['the key here is']
    ;   ['this passage (bars', First, to, Last, ') is in']
    ),
    answer_name(key, Scene, Chosen),
    (   { Status == pinned }
    ->  ( { Question == home } -> [', as was given'] ; [', which your pin fixes'] )
    ;   { Status == only }
    ->  [', the only one that the theory allows']
    ;   ['rather than'], answer_name(key, Scene, Rival),
        reasons(Scene, Verdict, Most, none)
    ).

% Reasons.

%   Up to Most of them. A close call has one for each side. Topic is the token that they may call "it".
reasons(Scene, Verdict, Most, Topic) -->
    (   given_reasons(Scene, Verdict, Most, Topic)
    ->  []
    ;   [', on the balance of many small signs']
    ).

given_reasons(Scene, verdict(Question, Status, Chosen, Rival, Pros, Cons), Most, Topic) -->
    { ( Status == close -> Count = 1 ; Count = Most ),
      clauses(Pros, Scene.put(_{question: Question, chosen: Chosen, rival: Rival}), Count, [], For),
      clauses(Cons, Scene.put(_{question: Question, chosen: Rival, rival: Chosen}), 1, [], Against)
    },
    (   { Status == close }
    ->  close_call(For, Against)
    ;   because(For, Topic)
    ).

close_call([Pro], [Con]) --> [', but it is a close call:'], said(Pro), [', yet'], said(Con).
close_call([Pro], []) --> [', but it is a close call, settled because'], said(Pro).
close_call([], [Con]) --> [', but it is a close call, since'], said(Con).
close_call([], []) --> [', but it is a close call'].

%   A reason about the runner-up, which has just been named, follows straight on from it.
because(Clauses, which(Rival)) -->
    { select([Rival|Said], Clauses, Others), \+ ( member(Clause, Clauses), memberchk(', which', Clause) ) },
    [', which'],
    (   { Others = [[Rival|More]] }
    ->  { ( comma_in(Said) -> Pair = More-Said ; Pair = Said-More ), Pair = First-Second },
        First, and_after(First), Second
    ;   Said,
        ( { Others = [Other] } -> ['; also,'], said(Other) ; [] )
    ).
because([[Topic|Said]], it(Topic)) --> [', because it'], Said.
because([Clause], _) --> [', because'], said(Clause).
because([First, Second], _) -->
    [', because'], said(First), [', and'], ( { comma_in(First) } -> [because] ; [] ), said(Second).

comma_in(Tokens) :-
    member(Token, Tokens),
    atom(Token),
    sub_atom(Token, _, _, _, ','),
    !.

and_after(Tokens) --> ( { comma_in(Tokens) } -> [', and'] ; [and] ).

%   "I lacks its third" would be misread.
said([First|Tokens]) -->
    ( { memberchk(First, ['I', i]) } -> [chord] ; [] ),
    [First], Tokens.

%   A second reason must speak of other notes than the first, and come from another family of rules.
clauses([], _, _, _, []).
clauses([Ground|Grounds], Scene, Most, Spoken, Clauses) :-
    (   Most =:= 0
    ->  Clauses = []
    ;   ground_clause(Scene, Ground, Clause),
        findall(Topic, topic(Ground, Clause, Topic), Topics),
        \+ ( member(Topic, Topics), memberchk(Topic, Spoken) )
    ->  Clauses = [Clause|Others],
        append(Topics, Spoken, Known),
        Fewer is Most - 1,
        clauses(Grounds, Scene, Fewer, Known, Others)
    ;   clauses(Grounds, Scene, Most, Spoken, Clauses)
    ).

topic(_, Clause, Sound) :-
    member(pitch(Pitch), Clause),
    Sound is Pitch mod 12.
topic(rule(Rule, _, _, _, _, Move), _, Topic) :-
    functor(Rule, Name, _),
    (   Move \== []
    ->  Topic = move
    ;   sub_atom(Name, 0, _, _, change_)
    ->  Topic = change
    ;   Topic = Name
    ).
topic(notes(_), Clause, Topic) :-
    member(Topic, ['has no place for', 'is foreign to', 'is the', 'would be a dissonant seventh in']),
    memberchk(Topic, Clause).
topic(_, Clause, home_key) :-
    member(Token, Clause),
    atom(Token),
    ( sub_atom(Token, _, _, _, 'key of the piece') ; sub_atom(Token, _, _, _, 'its own key') ).
topic(_, Clause, numerals) :-
    memberchk(but, Clause).
