:- module(pyharm_notation_requests,
          [ typed_key_fields/3, heard_key_fields/4, local_key_fields/5, key_fields/3, all_modes/2,
            all_chord_types/2, numeral_text/7, triad_text/5, numeral_fields/4, numeral_form_fields/4,
            degrees_text/4, all_tonic_modes/2, degrees_semitones/4, heard_note_role/8,
            signature_fields/3, heard_name/6, note_text/4 ]).
/** <module> Keys, chords, numerals and notes, as Python reads and writes them

Semitones count from the tonic unless a comment says otherwise.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  key_fields(+Theory, +Key, -Fields:list) is det.
%   Fields are [Tonic name, Mode, semitones above C, sharps], as every key crosses here.
key_fields(Theory, key(Tonic, Mode), [Name, Mode, Semitone, Sharps]) :-
    Theory:pitch_name(Tonic, Name),
    Theory:pitch_semitone(Tonic, Semitone),
    Theory:key_signature(key(Tonic, Mode), Sharps).

%!  typed_key_fields(+Theory, +Text:atom, -Key) is det.
%   Key is what Text names, or null.
typed_key_fields(Theory, Text, Fields) :-
    (   Theory:text_key(Text, Key)
    ->  key_fields(Theory, Key, Fields)
    ;   Fields = null
    ).

%!  heard_key_fields(+Theory, +Semitone:integer, +Mode:atom, -Key:list) is det.
%   Key has its tonic Semitone above C.
heard_key_fields(Theory, Semitone, Mode, Fields) :-
    Theory:spell_key(Semitone, Mode, Key),
    key_fields(Theory, Key, Fields).

%!  local_key_fields(+Theory, +Home:atom, +Semitone:integer, +Mode:atom, -Key:list) is det.
%   Key has its tonic Semitone above that of Home.
local_key_fields(Theory, Home, Semitone, Mode, Fields) :-
    Theory:text_key(Home, HomeKey),
    Theory:spell_local_key(HomeKey, Semitone, Mode, Key),
    key_fields(Theory, Key, Fields).

%!  all_modes(+Theory, -Modes:list) is det.
%   The names of the modes.
all_modes(Theory, Modes) :-
    findall(Mode, Theory:mode(Mode), All),
    list_to_set(All, Modes).

%!  all_chord_types(+Theory, -Rows:list) is det.
%   Each is [Type, Quality, semitones above the root].
all_chord_types(Theory, Rows) :-
    findall([Type, Quality, Semitones],
            ( Theory:type_shape(Type, Shape),
              Theory:chord_quality(Type, Quality),
              maplist(Theory:pitch_semitone, Shape, Semitones)
            ),
            Rows).

%!  numeral_text(+Theory, +Mode:atom, +Root:integer, +Form:atom, +Bass:integer, +Next, -Numeral:atom) is semidet.
%   Bass counts from the root, and Next is the next chord's root or null.
numeral_text(Theory, Mode, Root, Form, Bass, Next, Numeral) :-
    Theory:heard_term(Mode, Root, Form, Bass, Next, Term),
    Theory:numeral_written(standard, Term, Numeral).

%!  triad_text(+Theory, +Mode:atom, +Root, +Quality:atom, -Text:atom) is semidet.
%   The numeral in root position, or `none` if Root is null.
triad_text(Theory, Mode, Root, Quality, Text) :-
    (   Root == null
    ->  Text = none
    ;   numeral_text(Theory, Mode, Root, Quality, 0, null, Text)
    ).

%!  numeral_fields(+Theory, +Mode:atom, +Text:atom, -Fields) is det.
%   [Root, Type, Bass], or null if Text names no chord of the theory's own.
numeral_fields(Theory, Mode, Text, Answer) :-
    (   Theory:read_numeral(Mode, Text, Term, chord(Root, Type), Inversion),
        \+ memberchk(Term, [changed(_, _), applied(changed(_, _), _)])
    ->  once(Theory:inversion(chord(Root, Type), Inversion, [Bass|_])),
        maplist(Theory:pitch_semitone, [Root, Bass], [RootSemitone, BassSemitone]),
        Answer = [RootSemitone, Type, BassSemitone]
    ;   Answer = null
    ).

%!  numeral_form_fields(+Theory, +Mode:atom, +Text:atom, -Fields) is det.
%   [Root, Quality, Form, Bass], or null if Text is no numeral.
numeral_form_fields(Theory, Mode, Text, Fields) :-
    (   numeral_fields(Theory, Mode, Text, [Root, Type, Bass])
    ->  Theory:chord_quality(Type, Quality),
        Theory:read_numeral(Mode, Text, Term, _, _),
        Theory:term_form(Term, Type, Form),
        Fields = [Root, Quality, Form, Bass]
    ;   Fields = null
    ).

%!  degrees_text(+Theory, +Mode:atom, +Semitones:list, -Text:atom) is det.
%   An unconverted harmony is shown as its degrees, as in {1 2 5}.
degrees_text(Theory, Mode, Semitones, Text) :-
    maplist(degree_text(Theory, Mode), Semitones, Degrees),
    atomic_list_concat(Degrees, ' ', Inner),
    atomic_list_concat(['{', Inner, '}'], Text).

degree_text(Theory, Mode, Semitone, Text) :-
    Theory:spell_pitch(Mode, Semitone, Pitch),
    Theory:scale_accidentals(Mode, Pitch, Degree, Signs),
    atom_concat(Signs, Degree, Text).

%!  degrees_semitones(+Theory, +Mode:atom, +Text:atom, -Semitones) is det.
%   The reverse, or null.
degrees_semitones(Theory, Mode, Text, Semitones) :-
    split_string(Text, " ", "{ }", Words),
    (   maplist(degree_semitone(Theory, Mode), Words, Found)
    ->  Semitones = Found
    ;   Semitones = null
    ).

degree_semitone(Theory, Mode, Word, Semitone) :-
    between(0, 11, Semitone),
    degree_text(Theory, Mode, Semitone, Text),
    atom_string(Text, Word).

%!  all_tonic_modes(+Theory, -Rows:list) is det.
%   Each is [Quality, Mode].
all_tonic_modes(Theory, Pairs) :-
    findall([Quality, Mode], Theory:tonic_mode(Quality, Mode), Pairs).

%!  heard_note_role(+Theory, +Mode, +Root, +Form, +Semitone, +Rules:list, +Later:boolean, -Role:atom) is det.
%   The part that a note plays in a chord.
heard_note_role(Theory, Mode, Root, Form, Semitone, Rules, Later, Role) :-
    Above is (Semitone - Root) mod 12,
    (   Form-Later == cadential_six_four-false,
        memberchk(Above-Member, [5-fourth, 8-sixth, 9-sixth])
    ->  Role = Member
    ;   once(Theory:chord_form(Form, Type)),
        Theory:spell_chord(Mode, Root, Type, Chord),
        Theory:heard_role(Mode, Chord, Semitone, Rules, Later, _, Role)
    ).

written_pitch(Theory, Pitch, [Letter, Sharps]) :-
    Natural is (Pitch + 1) mod 7 - 1,
    Theory:pitch_name(Natural, Letter),
    Sharps is (Pitch - Natural) // 7.

%!  signature_fields(+Theory, +Sharps:integer, -Pitches:list) is det.
%   The seven pitches that need no accidental under a key signature.
signature_fields(Theory, Sharps, Pitches) :-
    findall(Fields,
            ( Theory:mode_tone(major, Above), Pitch is Sharps + Above, written_pitch(Theory, Pitch, Fields) ),
            Pitches).

%!  heard_name(+Theory, +Key:atom, +Root, +Type:atom, +Sound:integer, -Name:atom) is det.
%   The name of a note Sound semitones above C, heard with a chord whose Root counts from the tonic or is null.
heard_name(Theory, KeyText, Root, Type, Sound, Name) :-
    Theory:text_key(KeyText, key(Tonic, Mode)),
    Theory:pitch_semitone(Tonic, Home),
    Semitone is (Sound - Home) mod 12,
    (   Root \== null,
        Theory:spell_chord(Mode, Root, Type, Chord)
    ->  Theory:heard_role(Mode, Chord, Semitone, [], false, Above, _)
    ;   Theory:spell_pitch(Mode, Semitone, Above)
    ),
    note_text(Theory, Tonic, Above, Name).

%!  note_text(+Theory, +Tonic:integer, +Above:integer, -Name:atom) is det.
%   The name of the note Above Tonic. Both count fifths.
note_text(Theory, Tonic, Above, Name) :-
    Theory:note_text(Tonic, Above, Name).
