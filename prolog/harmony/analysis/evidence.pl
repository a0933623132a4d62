/*  Evidence and weights: the forms of the analyser's rules, and the questions that they answer.

    The analyser asks in turn for the chord at each step, the local key at each beat, the home
    key, and then the chords again, now knowing the keys. Each step's form and inversion follow,
    then the cadences, and then the local keys and the cadences once more. The answer with the
    most weight behind it wins.
*/
:- export(( candidate/2, note_role/4 )).

%!  note_rule(?Question:atom, ?Name:atom, ?Counted, ?Facts:list) is nondet.
%   Notes with these Facts are evidence on any Question but `cadence`. What they weigh
%   depends on their note_role/4 in the candidate: weight(chord, Name(third), W).
%   A weight Name(Quality, Interval) is a correction, added for that one case.
%   Counted is `once` for each pitch class, `by_length`, or by length within(Window) or over the steps
%   around(From, To), opening(Steps) or ending(Steps).
:- hook(note_rule/4).

%!  evidence(+Subject, ?Rule, ?Facts:list) is nondet.
%   Where Facts hold, the weight of Rule counts for Subject, which is one of:
%   chord(Quality), progression(From, Semitones, To), chord_change, key(Mode),
%   modulation(From, Semitones, To), key_change, home(Mode), form(Form),
%   inversion(Role) and cadence(Name); and within one chord, form_change,
%   form_succession(From, To), inversion_change and inversion_succession(From, To).
%   The analyser binds the subject's arguments and each fact's value before it runs a clause's body.
:- hook(evidence/3).

%!  needs(?Subject, ?Facts:list) is nondet.
%   A Subject with clauses here is possible only where the Facts of one of them hold.
:- hook(needs/2).

%!  weight(?Question:atom, ?Rule, ?Weight:number) is nondet.
%   Rule adds Weight, to two decimals, to the log-odds of its subject. The last clause
%   for a rule wins, and a rule with none weighs nothing. The weight of in(Idiom, Rule) is added in
%   that idiom. `pyharm fit` writes these.
:- hook(weight(oneof([chord, key, home, form, inversion, cadence, confidence]), any, number)).

%!  fixed_weight(?Question:atom, ?Rule, ?Weight:number) is nondet.
%   A weight that is set by hand. It is added to any weight/3, and `pyharm fit` leaves its rule alone.
:- hook(fixed_weight(oneof([chord, key, home, form, inversion, cadence]), any, number)).

%!  wording(?Question:atom, ?Rule, ?Side:atom, ?Words) is nondet.
%   How an explanation says that Rule counts `for` an answer or `against` it. The last clause that fits is used.
%   Words is a text, or a list of texts and slots. For a note rule they say what the note does, and may have
%   line(from) and line(to). For evidence they are a clause; if they are [], the rule is left to the table of weights.
%   Where a slot cannot be filled, the next reason is given instead. The slots are:
%
%   - `it`, `chosen`, `rival`: the answer that the rule applied to, the one that the reason favours, and the other
%   - notes(Answer): the triad of one of those, as in A-C#-E
%   - member(Role), spelt(Role): the root, third and so on of `it`, as written here or as the chord spells it
%   - absent(Role): the same, only if it is not heard in the beat
%   - above(Interval): the note so far above its root or tonic, in semitones or as minor(7)
%   - telling(Interval): the same, only if the chosen answer has it and the rival lacks it
%   - bass(Window), top(Window): the lowest and the highest note there
%   - chord(Window), numeral(Window): the chord there, as "the A major chord" or V
%   - numerals(Window), foreign(Window): about keys, its numeral in both; and the chord, only if the rival lacks it
%   - where(Window), place(Window): "on beat 3" or "in bar 8"; and "bar 8, beat 3"
%   - line(from), line(to): the notes before and after a note; move(from), move(to): the ends of a progression
%   - key(local): the local key, except in rules about keys
%   - if(Kind): nothing, but only if the chord is a `triad`, `seventh`, `six_four` or `augmented_sixth`
:- hook(wording/4).

%!  close_call(?Question:atom, ?Margin:number) is nondet.
%   An explanation says that it is a close call if the runner-up loses by less than Margin.
:- hook(close_call(oneof([chord, key, home, form, inversion, cadence]), one(number))).
close_call(chord,     2).
close_call(key,       2).
close_call(home,      1).
close_call(form,      1).
close_call(inversion, 1).
close_call(cadence,   1).

%!  doubtful_confidence(?Confidence:number) is nondet.
%   A chord with less Confidence is doubtful, on the page and in its explanation.
:- hook(doubtful_confidence(one(between(0.0, 1.0)))).
doubtful_confidence(0.6).

%!  candidate(?Question:atom, ?Answer) is nondet.
%   Answer is open for Question. A chord or key is tried on each of the twelve pitch classes.
candidate(chord, Quality) :- chord_quality(Quality, Quality).
candidate(key, Mode) :- mode(Mode).
candidate(home, Mode) :- mode(Mode).
candidate(form, Form) :- chord_form(Form, _).
candidate(inversion, Role) :- member_place(Role, _).
candidate(idiom, Name) :- idiom_name(Name).
candidate(cadence, Name) :- ( Name = none ; cadence_name(Name) ).

%!  note_role(+Question:atom, +Answer:atom, +Semitones:between(0,11), -Role:atom) is semidet.
%   Role is the part that a note Semitones above the root or tonic plays in Answer.
%   A fourth or later note of a user's chord weighs as its fifth does.
note_role(chord, Quality, Semitones, Role) :-
    (   member_semitones(Quality, Member, Semitones)
    ->  (   memberchk(Member, [root, third])
        ->  Role = Member
        ;   Role = fifth
        )
    ;   chord_quality(Type, Quality),
        member_semitones(Type, seventh, Semitones)
    ->  Role = seventh
    ;   Role = outside
    ).
note_role(Question, Mode, Semitones, Role) :-
    memberchk(Question, [key, home]),
    tonic_quality(Mode, Quality),
    (   member_semitones(Quality, Member, Semitones)
    ->  Role = Member
    ;   mode_harmony(Mode, Chord),
        chord_member(Chord, _, Tone),
        pitch_semitone(Tone, Semitones)
    ->  Role = scale
    ;   Role = outside
    ).
note_role(form, Form, Semitones, Role) :-
    (   form_note(Form, Semitones, Found)
    ->  Role = Found
    ;   Role = other
    ).
note_role(inversion, Member, Semitones, Role) :-
    (   member_semitones(Type, Member, Semitones),
        \+ augmented_sixth(Type, _)
    ->  Role = bass
    ;   Role = other
    ).

%   semitones_interval(+Semitones, -Interval): the usual name of an interval, for naming weights.
remembered(semitones_interval/2).
semitones_interval(Semitones, Interval) :-
    Fifths is (Semitones * 7 + 5) mod 12 - 5,
    once(interval(Interval, Fifths)).

%   degree_numeral(+Mode, +Semitones, +Quality, -Numeral): a chord's name, for naming weights.
remembered(degree_numeral/4).
degree_numeral(Mode, Semitones, Quality, Numeral) :-
    spell_chord(Mode, Semitones, Quality, Chord),
    plain_numeral(Mode, Chord, 0, Numeral).

%   diatonic_status(+Mode, +Semitones, +Quality, -Status): how near a chord is to the key, by §5.3.
remembered(diatonic_status/4).
diatonic_status(Mode, Semitones, Quality, Status) :-
    spell_chord(Mode, Semitones, Quality, Chord),
    (   mode_harmony(Mode, Chord)
    ->  (   Semitones =:= 0
        ->  Status = tonic
        ;   Status = diatonic
        )
    ;   related_harmony(Mode, Chord)
    ->  Status = related
    ;   \+ triad_thirds(Quality, _, _),
        chord_tones(Chord, Tones),
        forall(member(Tone, Tones), mode_tone(Mode, Tone))
    ->  Status = diatonic
    ;   Status = foreign
    ).
