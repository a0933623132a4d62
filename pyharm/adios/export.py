"""Write learned grammars for people and for Prolog."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from pyharm.adios.ensemble import Ensemble
from pyharm.adios.grammar import Grammar, Pattern
from pyharm.lm.export import prolog_atom

_PRELUDE = """\
/*  A grammar that pyharm learned by ADIOS.

    ?- sentence(Words).         parses or lists the sentences that enough learners accept
    ?- phrase(s, Words).        the same for the first learner alone
    ?- phrase(p1, Words).       its first pattern; e1 is its first class

    The symbols of the other learners end in their numbers.
*/
:- encoding(utf8).

sentence(Words) :-
    distinct(Words, (learner(Start), phrase(Start, Words))),
    aggregate_all(count, (learner(Voter), once(phrase(Voter, Words))), Votes),
    quorum(Quorum),
    Votes >= Quorum.

"""


def as_text(grammar: Grammar, word: Callable[[str], str] = str) -> Iterator[str]:
    """A line for each rule, and then for each distinct path with how many sentences have it."""

    def names(symbols: Iterable[int]) -> list[str]:
        return [grammar.name(symbol) if grammar.rule(symbol) else word(grammar.words[symbol]) for symbol in symbols]

    for symbol, rule in enumerate(grammar.rules, len(grammar.words)):
        yield f"{grammar.name(symbol)} -> {(' ' if isinstance(rule, Pattern) else ' | ').join(names(rule[0]))}\n"
    for path, count in Counter(grammar.paths).most_common():
        yield f"S -> {' '.join(names(path))}  ({count})\n"


def as_dcg(ensemble: Ensemble) -> Iterator[str]:
    """A program for plain SWI-Prolog. Words are atoms."""
    endings = ["", *(f"_{number}" for number in range(2, len(ensemble.learners) + 1))]
    yield f"{_PRELUDE}quorum({ensemble.quorum}).\n\n"
    yield from (f"learner(s{ending}).\n" for ending in endings)
    for grammar, ending in zip(ensemble.learners, endings):
        yield "\n"
        yield from _clauses(grammar, ending)


def _clauses(grammar: Grammar, ending: str) -> Iterator[str]:
    def term(symbol: int) -> str:
        name = grammar.name(symbol)
        return name.lower() + ending if grammar.rule(symbol) else f"[{prolog_atom(name)}]"

    for symbol, rule in enumerate(grammar.rules, len(grammar.words)):
        for body in [rule.parts] if isinstance(rule, Pattern) else zip(rule.members):
            yield f"{term(symbol)} --> {', '.join(map(term, body))}.\n"
    for path in dict.fromkeys(grammar.paths):
        yield f"s{ending} --> {', '.join(map(term, path))}.\n"
