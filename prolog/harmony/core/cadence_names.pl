/*  What the abbreviations of cadences stand for.
*/

%!  cadence_full_name(?Name:atom, ?Words:atom) is nondet.
%   The page's legend gives Words for the cadence Name.
:- hook(cadence_full_name(atom, one(atom))).
cadence_full_name('PAC', 'perfect authentic cadence').
cadence_full_name('IAC', 'imperfect authentic cadence').
cadence_full_name('HC',  'half cadence').
cadence_full_name('DC',  'deceptive cadence').
cadence_full_name('PC',  'plagal cadence').
