/*  Explaining a schema or a cadence by its notes.
*/
:- export(( find_wording/3, print_finds/2 )).

%!  print_finds(+Piece:atom, +Bar:integer) is det.
%   Print what find_wording/3 says.
print_finds(Piece, Bar) :-
    forall(( find_wording(Piece, Bar, Lines), member(Line, Lines) ), format('~w~n', [Line])).

%!  find_wording(+Piece:atom, +Bar:integer, -Lines:list(atom)) is nondet.
%   Lines explain a schema that is marked in this Bar, or a cadence that arrives in it: its key and its bars,
%   its chords, and each voice's notes with their degrees. A saved analysis has only the chords.
find_wording(Piece, Bar, Lines) :-
    must_be(atom, Piece),
    must_be(integer, Bar),
    given_piece(Piece),
    piece_chords(Piece, Chords),
    findall(Each, ( schema_wording(Piece, Chords, Bar, Each) ; cadence_wording(Chords, Bar, Each) ), All),
    member(Lines, All).

schema_wording(Piece, Chords, Bar, [Heading|Lines]) :-
    schema_name(Name),
    catch(piece_marks([Name], Piece, Chords, Marks), pyharm(needs_notes(_)), fail),
    member(_-mark(First, Last, Onset, Offset, Played), Marks),
    include(chord_between(First, Last), Chords, Taken),
    Taken = [Opening|_],
    last(Taken, Closing),
    tick_bar(Opening, Onset, From),
    tick_bar(Closing, Offset - 1, To),
    between(From, To, Bar),
    (   member(played(_, _, Heard, frame(Tonic, _, _)), Played),
        memberchk(played(_, _, _, frame(Tonic, 0, Mode)), Played)
    ->  frame_name(Heard, Tonic, Mode, Key),
        format(atom(In), ' in ~w', [Key])
    ;   In = ''
    ),
    ( From == To -> format(atom(Bars), 'bar ~w', [From]) ; format(atom(Bars), 'bars ~w to ~w', [From, To]) ),
    format(atom(Heading), 'Schema ~w~w, ~w', [Name, In, Bars]),
    phrase(find_lines(Taken, Played), Lines).

chord_between(First, Last, heard(_, _, _, _, _, place(_, _, _, _, Index), _)) :-
    between(First, Last, Index).

%   The tune is the last high note of each chord before the cadence, and the one that it comes to rest on.
%   Where a subtype names a chord's tune or bass, those notes are shown instead.
cadence_wording(Chords, Bar, [Heading|Lines]) :-
    member(Arrival, Chords),
    Arrival = heard(Local, Numeral, _, arrives(Cadence, [Before|_]), _, place(Bar, Beat, _, _, _), _),
    arrival_key(Cadence, Local, Numeral, key(Tonic, Mode)),
    key_text(key(Tonic, Mode), Key),
    (   ( subtype_kind(Subtype, Cadence) ; true ),
        catch(found_subtype(Subtype, Arrival, Own), pyharm(needs_notes(_)), fail)
    ->  format(atom(Name), '~w (~w)', [Cadence, Subtype])
    ;   Name-Own = Cadence-[]
    ),
    ( Own = [_, _|_] -> once(append(Approach, [_], Own)) ; Approach = [Before] ),
    format(atom(Heading), 'Cadence ~w in ~w, bar ~w, beat ~w', [Name, Key, Bar, Beat]),
    pitch_semitone(Tonic, Semitone),
    Frame = frame(Semitone, 0, Mode),
    append(Approach, [Arrival], Taken),
    convlist(cadence_bass(Frame), Taken, Bass),
    convlist(cadence_tune(Frame, last), Approach, Leading),
    convlist(cadence_tune(Frame, closing(Cadence)), [Arrival], Resting),
    arg(7, Arrival, reading(_, _, Trail, _, _)),
    reverse(Trail, Forward),
    convlist(with_note, Forward, Named),
    append([Bass, Leading, Resting], Outer),
    exclude(named_instead(Named), Outer, Others),
    append(Others, Named, All),
    map_list_to_pairs(played_index, All, Indexed),
    keysort(Indexed, InOrder),
    pairs_values(InOrder, Played),
    phrase(find_lines(Taken, Played), Lines).

named_instead(Named, Played) :-
    Played = played(Role, _, _, _),
    functor(Role, Line, _),
    played_index(Played, Index),
    member(Other, Named),
    has_role([Line], Other),
    played_index(Other, Index).

played_index(played(_, _, heard(_, _, _, _, _, place(_, _, _, _, Index), _), _), Index).

cadence_bass(Frame, Heard, Played) :-
    Heard = heard(_, _, sound(_, Bass, _, _, _, _), _, _, _, _),
    pitch_semitone(Bass, Semitone),
    Frame = frame(Tonic, _, Mode),
    once(scale_degree(Degree, Semitone, Tonic, 0, Mode, 0)),
    with_note(played(bass(Degree), lowest_of(Semitone), Heard, Frame), Played).

cadence_tune(Frame, Which, Heard, played(tune(Degree), Note, Heard, Frame)) :-
    notes_if_any(Heard, Notes),
    findall(Each, ( member(Each, Notes), in_line(tune, Each, Heard, Notes) ), Tune),
    ( Which = closing(Cadence) -> once(resting_note(Cadence, Heard, Tune, Note)) ; last(Tune, Note) ),
    Note = note(_, _, Pitch, _),
    Frame = frame(Tonic, _, Mode),
    once(scale_degree(Degree, Pitch, Tonic, 0, Mode, 0)).

%   Best first: the note that the cadence asks for, which may come after the accompaniment; a chord note; any other.
resting_note(Cadence, heard(_, _, sound(Root, _, _, _, _, _), _, _, _, _), Tune, Note) :-
    cadence_form(Cadence, Facts),
    member(top(start, Above), Facts),
    member(Note, Tune),
    arg(3, Note, Pitch),
    Above is (Pitch - Root * 7) mod 12.
resting_note(_, Heard, Tune, Note) :-
    chord_trail(Heard, Tones, []),
    member(Note, Tune),
    memberchk(played(_, Note, _, _), Tones).
resting_note(_, _, [Note|_], Note).

find_lines(Chords, Played) -->
    { foldl(chord_wording, Chords, Words, none, _),
      atomic_list_concat(Words, ' ', Text),
      atom_concat('  Chords: ', Text, Line)
    },
    [Line],
    foldl(voice_line(Played), [ 'Tune'-[tune], 'Another voice'-[voice], 'Suspensions'-[suspension, resolution],
                                'Bass'-[bass], 'Notes'-[chord] ]).

chord_wording(heard(Key, Numeral, _, _, _, _, _), Word, Before, Key) :-
    (   Key == Before
    ->  Word = Numeral
    ;   key_text(Key, Name),
        format(atom(Word), '(~w) ~w', [Name, Numeral])
    ).

%   Of a schema that names only chords, the lowest note of each.
voice_line(Played, Title-Roles) -->
    { include(has_role(Roles), Played, Own),
      (   Roles == [chord]
      ->  include(lowest_played(Own), Own, Shown),
          Label = 'Bass'
      ;   Shown-Label = Own-Title
      ),
      maplist(played_wording, Shown, Each),
      clumped(Each, Runs),
      pairs_keys(Runs, Words)
    },
    (   { Words == [] }
    ->  []
    ;   { atomic_list_concat(Words, ', ', Text),
          format(atom(Line), '  ~w: ~w', [Label, Text])
        },
        [Line]
    ).

has_role(Roles, played(Role, _, _, _)) :-
    functor(Role, Name, _),
    memberchk(Name, Roles).

lowest_played(Played, played(_, note(Onset, _, Pitch, _), Heard, _)) :-
    \+ ( member(played(_, note(Earlier, _, Lower, _), Other, _), Played),
         same_term(Other, Heard),
         Lower-Earlier @< Pitch-Onset
       ).

played_wording(played(Role, note(Onset, _, Pitch, _), Heard, Frame), Text) :-
    Heard = heard(key(Local, LocalMode), _, _, _, _, _, _),
    (   Frame = frame(Tonic, Shift, Mode),
        integer(Tonic)
    ->  Semitone is (Tonic + Shift) mod 12,
        frame_key(Heard, Semitone, Mode, key(Home, _))
    ;   Home-Mode-Shift = Local-LocalMode-0
    ),
    Above is (Pitch - Home * 7) mod 12,
    spell_pitch(Mode, Above, Fifths),
    note_text(Home, Fifths, Name),
    once(pitch_name(Spelled, Name)),
    Octave is (Pitch - (Spelled + 1) div 7) // 12 - 1,
    arg(1, Role, Degree),
    degree_wording(Degree, Shown),
    ( Shift =:= 0 -> Of = '' ; key_text(key(Home, Mode), Key), atom_concat(' of ', Key, Of) ),
    tick_bar(Heard, Onset, Bar),
    format(atom(Text), '~w~d (~w~w, bar ~w)', [Name, Octave, Shown, Of, Bar]).

degree_wording(Degree, Shown) :-
    ( Degree =.. [Sign, Number] -> atomic_list_concat([Sign, Number], ' ', Shown) ; Shown = Degree ).

frame_key(heard(Local, _, _, _, _, _, _), Semitone, Mode, Key) :-
    Local = key(Tonic, _),
    Above is (Semitone - Tonic * 7) mod 12,
    spell_local_key(Local, Above, Mode, Key).

frame_name(Heard, Semitone, Mode, Name) :-
    frame_key(Heard, Semitone, Mode, Key),
    key_text(Key, Name).

%   The bar of a tick in or near this chord.
tick_bar(heard(_, _, _, _, _, place(Own, _, _, _, _), reading(_, _, _, piece(Piece, _, _, _), _)), Time, Bar) :-
    Tick is Time,
    findall(Each, ( beat(Piece, Each, _, _, _, [onset(Onset)|_]), Onset =< Tick ), Bars),
    last([Own|Bars], Bar).
