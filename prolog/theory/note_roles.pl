/*  Naming the part that a note plays, for explanations.
*/

%!  decoration(?Rule:atom, ?Name:atom) is nondet.
%   A note outside the chord is called Name if the note rule Rule picks it. The first that fits is used.
:- hook(decoration(name, atom)).
decoration(suspension,           suspension).
decoration(restruck_suspension,  suspension).
decoration(pedal,                pedal).
decoration(passing_note,         'passing note').
decoration(neighbour,            neighbour).
decoration(anticipation,         anticipation).
decoration(appoggiatura,         appoggiatura).
decoration(dissonant_suspension, suspension).

%   heard_role(+Mode, +Chord, +Semitone, +Rules, +Later, -Pitch, -Role): how a note Semitone above the tonic is
%   spelled, and what it is. Rules picked it, and Later says that another chord has begun by the time it sounds.
heard_role(Mode, Chord, Semitone, Rules, Later, Pitch, Role) :-
    (   chord_member(Chord, Member, Tone),
        pitch_semitone(Tone, Semitone)
    ->  Pitch = Tone,
        Role = Member
    ;   spell_pitch(Mode, Semitone, Pitch),
        (   Later == true
        ->  Role = 'after the chord changes'
        ;   decoration(Rule, Name),
            memberchk(Rule, Rules)
        ->  Role = Name
        ;   Role = 'outside the chord'
        )
    ).
