:- module(pyharm_label_requests,
          [ label_fields/5, symbol_numeral/9, moved_numeral/6, romantext_word/4, dcml_cells/4, dcml_form_fields/4,
            dcml_key_fields/4, dcml_key_text/5, degree_fields/4, label_cadences/2, is_lead_sheet/6,
            symbol_fields/5, changed_numeral/6, harte_quality/4 ]).
/** <module> Other people's labels, as Python reads and writes them

Pitches count fifths from the tonic.
*/
:- use_module(library(apply)).
:- use_module(library(lists)).

%!  label_fields(+Theory, +Notation:list, +Mode:atom, +Text:atom, -Fields) is det.
%   [Numeral, Root, Form, Bass], or null if Text is no chord. Notation lists the name and arguments of one.
label_fields(Theory, Parts, Mode, Text, Fields) :-
    Notation =.. Parts,
    (   Theory:label_numeral(Notation, Mode, Text, Numeral),
        Theory:read_numeral(Mode, Numeral, Term, chord(Root, Type), _),
        Theory:term_label(Mode, Term, label(_, sound(_, _, _, Above)))
    ->  Theory:term_form(Term, Type, Form),
        Bass is Root + Above,
        Fields = [Numeral, Root, Form, Bass]
    ;   Fields = null
    ).

%!  symbol_numeral(+Theory, +Mode, +Scale, +Degree, +Sharps, +Kind, +Changes:list, +Inversion, -Numeral) is det.
%   The name in Mode of MusicXML's <numeral>, which counts from Scale; or null.
symbol_numeral(Theory, Mode, Scale, Degree, Sharps, Kind, Changes, Inversion, Numeral) :-
    (   Theory:symbol_label(Scale, Degree, Sharps, Kind, Changes, Inversion, Label),
        Theory:label_term(Mode, Label, Term)
    ->  Theory:numeral_written(standard, Term, Numeral)
    ;   Numeral = null
    ).

%!  moved_numeral(+Theory, +Mode:atom, +Numeral:atom, +Tonic:integer, +NewMode:atom, -Moved) is det.
%   The name in another key, on Tonic, of a chord that has changes. It is null for any other text.
moved_numeral(Theory, Mode, Numeral, Tonic, NewMode, Moved) :-
    (   Theory:read_numeral(Mode, Numeral, Term, chord(Root, _), _),
        ( Term = changed(_, _) ; Term = applied(changed(_, _), _) ),
        Theory:term_label(Mode, Term, label(_, sound(_, Triad, Tones, Bass))),
        Above is Root - Tonic,
        Theory:label_term(NewMode, label([], sound(Above, Triad, Tones, Bass)), New)
    ->  Theory:numeral_written(standard, New, Moved)
    ;   Moved = null
    ).

%!  degree_fields(+Theory, +Mode:atom, +Pitch:integer, -Fields:list) is det.
%   [Degree, Sharps].
degree_fields(Theory, Mode, Pitch, [Degree, Sharps]) :-
    Theory:scale_alteration(Mode, Pitch, Degree, Sharps).

%!  romantext_word(+Theory, +Mode:atom, +Numeral:atom, -Word) is det.
%   Numeral in RomanText, or null if it is no chord.
romantext_word(Theory, Mode, Numeral, Word) :-
    (   Theory:numeral_label(Mode, Numeral, Label),
        Theory:romantext_text(Mode, Label, Text)
    ->  Word = Text
    ;   Word = null
    ).

%!  dcml_cells(+Theory, +Mode:atom, +Numeral:atom, -Cells) is det.
%   Numeral's dcml_features/3, or null if it is no chord.
dcml_cells(Theory, Mode, Numeral, Cells) :-
    (   Theory:numeral_label(Mode, Numeral, Label),
        Theory:dcml_features(Mode, Label, Features)
    ->  Cells = Features
    ;   Cells = null
    ).

%!  dcml_form_fields(+Theory, +Code:atom, +Label:atom, -Fields) is det.
%   A DCML label's [Form, the way from its root to ours], or null.
dcml_form_fields(Theory, Code, Label, Fields) :-
    (   Theory:dcml_form(Code, Label, Form)
    ->  Theory:dcml_root(Form, Root),
        Fields = [Form, Root]
    ;   Fields = null
    ).

%!  dcml_key_fields(+Theory, +HomeMode:atom, +Text:atom, -Fields) is det.
%   A DCML local key as [Tonic, Mode], or null.
dcml_key_fields(Theory, HomeMode, Text, Fields) :-
    (   Theory:dcml_key(Text, key(0, HomeMode), key(Tonic, Mode))
    ->  Fields = [Tonic, Mode]
    ;   Fields = null
    ).

%!  dcml_key_text(+Theory, +HomeMode:atom, +Tonic:integer, +Mode:atom, -Text:atom) is det.
%   The reverse.
dcml_key_text(Theory, HomeMode, Tonic, Mode, Text) :-
    Theory:dcml_key_name(key(Tonic, Mode), Text, HomeMode, _).

%!  harte_quality(+Theory, +Upper:list(integer), +Bass:integer, -Text:atom) is det.
%   A chord's name in Harte's syntax, less its root. Upper count fifths from the root, and Bass semitones.
harte_quality(Theory, Upper, Bass, Text) :-
    Theory:harte_quality(Upper, Bass, Text).

%!  label_cadences(+Theory, -Names:list) is det.
%   The theory's cadences, and the evaded one, which analysts mark and the rules do not seek.
label_cadences(Theory, Names) :-
    findall(Name, ( Theory:cadence_name(Name) ; Name = 'EC' ), All),
    list_to_set(All, Names).

%!  is_lead_sheet(+Theory, +Symbols:integer, +Bars:integer, +Notes:integer, +Together:integer, -Truth) is det.
%   1 if lead_sheet/4 holds, or 0.
is_lead_sheet(Theory, Symbols, Bars, Notes, Together, Truth) :-
    ( Theory:lead_sheet(Symbols, Bars, Notes, Together) -> Truth = 1 ; Truth = 0 ).

%!  symbol_fields(+Theory, +Kind:atom, +Changes:list, +Around:list, -Fields) is det.
%   A chord symbol's [nearest type, tones, needed tones], counted from its root; or null.
symbol_fields(Theory, Kind, Changes, Around, Fields) :-
    (   Theory:symbol_intervals(Kind, Changes, Intervals),
        maplist(Theory:compound_interval, Intervals, Above),
        Theory:needed_tones(Intervals, Needed)
    ->  Theory:nearest_type([0|Above], Around, Type),
        Fields = [Type, [0|Above], Needed]
    ;   Fields = null
    ).

%!  changed_numeral(+Theory, +Mode:atom, +Near:atom, +Tones:list, +Bass:integer, -Numeral:atom) is det.
%   The name of Tones over Bass, which count from the root of the numeral Near. If no name can show that bass, the
%   name is that of the root position.
changed_numeral(Theory, Mode, Near, Tones, Bass, Numeral) :-
    sort(Tones, Set),
    (   Theory:numeral_label(Mode, Near, label(Keys, sound(Root, Triad, Plain, Lowest))),
        Plain-Lowest \== Set-Bass,
        member(Under, [Bass, 0]),
        Theory:label_term(Mode, label(Keys, sound(Root, Triad, Set, Under)), Term)
    ->  Theory:numeral_written(standard, Term, Numeral)
    ;   Numeral = Near
    ).
