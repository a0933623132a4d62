"""Where a grammar's symbols match in sentences. A place is a bit of one integer, so all sentences are parsed at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pyharm.language.adios.grammar import Grammar, Pattern, Sentence

CHART_PLACES = 20_000
"""Sentences share a chart up to this many words. That bounds memory."""

Spans = dict[int, int]
"""For each length, the places where a match of that length starts."""


class Chart:
    def __init__(self, grammar: Grammar, sentences: Sequence[Sentence]) -> None:
        self._grammar = grammar
        self._text: list[str | None] = []
        self._starts: list[int] = []
        for sentence in sentences:
            self._starts.append(len(self._text))
            self._text += *sentence, None
        places: defaultdict[str | None, int] = defaultdict(int)
        for place, word in enumerate(self._text):
            places[word] |= 1 << place
        self._stops = places[None]
        self._spans: list[Spans] = [{1: places[word]} if word in places else {} for word in grammar.words]
        for rule in grammar.rules:
            if isinstance(rule, Pattern):
                self._spans.append(self._followed(self._spans[rule.parts[0]], rule.parts[1:]))
            else:
                either: defaultdict[int, int] = defaultdict(int)
                for member in rule.members:
                    for length, starts in self._spans[member].items():
                        either[length] |= starts
                self._spans.append(either)

    def _followed(self, spans: Spans, symbols: Iterable[int]) -> Spans:
        for symbol in symbols:
            if not spans:
                break
            longer: defaultdict[int, int] = defaultdict(int)
            for more, nexts in self._spans[symbol].items():
                for length, starts in spans.items():
                    if both := starts & (nexts >> length):
                        longer[length + more] |= both
            spans = longer
        return spans

    def accepted(self) -> list[bool]:
        """For each sentence, whether a path derives all of it."""
        openings, whole = {0: sum(1 << start for start in self._starts)}, 0
        for path in set(self._grammar.paths):
            for length, starts in self._followed(openings, path).items():
                whole |= starts & (self._stops >> length)
        return [bool(whole >> start & 1) for start in self._starts]

    def instances(self, symbol: int) -> Iterator[tuple[str | None, ...]]:
        """The words of each match of a symbol, anywhere in a sentence."""
        for length, starts in self._spans[symbol].items():
            while starts:
                start = starts.bit_length() - 1
                starts ^= 1 << start
                yield tuple(self._text[start : start + length])


def charts(grammar: Grammar, sentences: Sequence[Sentence]) -> Iterator[Chart]:
    """Charts that together hold the sentences, in order."""
    step = max(1, CHART_PLACES * len(sentences) // max(1, sum(map(len, sentences)) + len(sentences)))
    return (Chart(grammar, sentences[start : start + step]) for start in range(0, len(sentences), step))


def accepted(grammar: Grammar, sentences: Sequence[Sentence]) -> list[bool]:
    return [verdict for chart in charts(grammar, sentences) for verdict in chart.accepted()]
