/*  Phrases (§6.5, §11.3).
*/

%!  phrase_bars(-Bars:integer) is det.
%   Annotation and templates mark a phrase every Bars bars.
:- hook(phrase_bars(one(positive_integer))).
phrase_bars(4).

%!  ends_phrase(+Cadence:atom) is semidet.
%   §11.3: a phrase ends where Cadence arrives. After a deceptive one it goes on.
:- hook(ends_phrase/1).
ends_phrase(Cadence) :-
    Cadence \== 'DC'.

%!  phrase_start(?Moment:oneof([next_chord, next_bar])) is nondet.
%   After a phrase ends, the next starts at the earliest such Moment.
:- hook(phrase_start(oneof([next_chord, next_bar]))).
phrase_start(next_chord).
phrase_start(next_bar).
