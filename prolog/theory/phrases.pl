/*  Phrases (§6.5).
*/
:- export(( phrase_bars/1 )).

%!  phrase_bars(-Bars:integer) is det.
%   Annotation and templates mark a phrase every Bars bars.
phrase_bars(4).
