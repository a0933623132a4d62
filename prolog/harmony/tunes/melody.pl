/*  Finding a score's melody and its accompaniment.

    Each staff or track is staff(Number, Sounding, Span, Sizes), and they are listed from the highest on
    average down. It sounds for so many ticks, out of the Span from its first note to the end of its last.
    Sizes says how many notes it strikes at each of its attacks.
*/

%!  melody_staff(+Staves:list, -Staff) is semidet.
%   The melody is on the highest Staff that sounds for a third as long as any other.
:- hook(melody_staff/2).
melody_staff(Staves, Staff) :-
    once(( member(Staff, Staves),
           Staff = staff(_, Sounding, _, _),
           forall(member(staff(_, Other, _, _), Staves), 3 * Sounding >= Other)
         )).

%!  chord_staff(+Staves:list, +Melody, -Staff) is semidet.
%   The chords are on the lower Staff that sounds longest, of those that play block chords for half as
%   long as the Melody sounds. With no answer, the analyser finds the chords.
:- hook(chord_staff/3).
chord_staff(Staves, Melody, Staff) :-
    Melody = staff(_, Tune, _, _),
    once(append(_, [Melody|Lower], Staves)),
    findall(Each, ( member(Each, Lower), Each = staff(_, Time, _, _), 2 * Time >= Tune, plays_blocks(Each) ), Found),
    sort(2, @>=, Found, [Staff|_]).

%!  plays_blocks(+Staff) is semidet.
%   Staff sounds for four fifths of its span, and strikes nine notes in ten three or more at a time.
:- hook(plays_blocks/1).
plays_blocks(staff(_, Sounding, Span, Sizes)) :-
    5 * Sounding >= 4 * Span,
    include(=<(3), Sizes, Blocks),
    sum_list(Blocks, InBlocks),
    sum_list(Sizes, All),
    10 * InBlocks >= 9 * All.

%!  fewest_symbols(?Count:integer) is det.
%   A score's chord symbols are its chords if it has so many. A lone one is more likely a part's letter.
:- hook(fewest_symbols(one(positive_integer))).
fewest_symbols(2).
