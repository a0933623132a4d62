/*  Keys as people type them: "D minor", "d", "F#m", "B flat major".
*/
:- export(( text_key/2, key_text/2 )).

%!  key_text(+Key, -Text:atom) is det.
%   Text names Key in full, as in 'Bb major'.
key_text(key(Tonic, Mode), Text) :-
    once(pitch_name(Tonic, Name)),
    atomic_list_concat([Name, Mode], ' ', Text).

%!  text_key(+Text, -Key) is semidet.
%   Text names Key. With no mode, a capital letter is major and a small one minor.
text_key(Text, Key) :-
    atom_chars(Text, Typed),
    exclude(key_separator, Typed, Chars),
    once(phrase(typed_key(Key), Chars)).

key_separator(Char) :-
    (   char_type(Char, space)
    ->  true
    ;   memberchk(Char, ['-', '_', '\xA0\'])
    ).

typed_key(key(Tonic, Mode)) -->
    [Letter],
    typed_accidental(Sign),
    typed_mode(Letter, Mode),
    { upcase_atom(Letter, Capital),
      atom_concat(Capital, Sign, Name),
      pitch_name(Tonic, Name)
    }.

typed_accidental('') --> [].
typed_accidental('#') --> ( ['#'] ; ['♯'] ; any_case(sharp) ).
typed_accidental(b) --> ( ['♭'] ; any_case(b) ; any_case(flat) ).

typed_mode(Letter, Mode) -->
    { char_type(Letter, upper) -> Mode = major ; Mode = minor }.
typed_mode(_, minor) --> [m].
typed_mode(_, major) --> ['M'].
typed_mode(_, Mode) -->
    { mode(Mode),
      ( Word = Mode ; sub_atom(Mode, 0, 3, _, Word) )
    },
    any_case(Word),
    ( [] ; ['.'] ).

any_case(Word) -->
    { atom_chars(Word, Chars0),
      exclude(key_separator, Chars0, Chars)
    },
    any_case_chars(Chars).

any_case_chars([]) --> [].
any_case_chars([Char|Chars]) -->
    [Typed],
    { downcase_atom(Typed, Char) },
    any_case_chars(Chars).
