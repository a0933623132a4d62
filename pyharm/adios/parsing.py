"""Where a grammar's symbols match in sentences. A place is a bit of one integer, so all are parsed at once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pyharm.adios.grammar import Grammar, Path, Pattern, Sentence

CHART_PLACES = 20_000
"""Sentences share a chart up to this many words. That bounds memory."""

Matches = dict[int, int]
"""For each length, the places where a match of that length starts."""


class Chart:
    def __init__(self, grammar: Grammar, sentences: Sequence[Sentence]) -> None:
        self._text: list[str | None] = []
        self._starts: list[int] = []
        for sentence in sentences:
            self._starts.append(len(self._text))
            self._text += *sentence, None
        places: defaultdict[str | None, int] = defaultdict(int)
        for place, word in enumerate(self._text):
            places[word] |= 1 << place
        self._stops = places[None]
        self._spans: list[Matches] = [{1: places[word]} if word in places else {} for word in grammar.words]
        for rule in grammar.rules:
            if isinstance(rule, Pattern):
                self._spans.append(self._followed(self._spans[rule.parts[0]], rule.parts[1:]))
            else:
                either: defaultdict[int, int] = defaultdict(int)
                for member in rule.members:
                    for length, starts in self._spans[member].items():
                        either[length] |= starts
                self._spans.append(either)

    def _followed(self, spans: Matches, symbols: Iterable[int]) -> Matches:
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

    def derived(self, paths: Iterable[Path]) -> tuple[list[bool], list[bool]]:
        """For each sentence, whether one of the paths derives all of it, and whether two do."""
        openings, once, twice = {0: sum(1 << start for start in self._starts)}, 0, 0
        for path, repeats in Counter(paths).items():
            whole = 0
            for length, starts in self._followed(openings, path).items():
                whole |= starts & (self._stops >> length)
            twice |= whole if repeats > 1 else once & whole
            once |= whole
        return self._flags(once), self._flags(twice)

    def _flags(self, places: int) -> list[bool]:
        bits = f"{places:0{len(self._text)}b}"
        return [bits[-1 - start] == "1" for start in self._starts]

    def parses(self, paths: Iterable[Path]) -> Iterator[tuple[Sentence, list[tuple[int, int]]]]:
        """Each sentence with each path that derives it, as the path's symbols and how many words each covers."""
        openings = {0: sum(1 << start for start in self._starts)}
        for path in dict.fromkeys(paths):
            prefixes = [openings]
            for symbol in path:
                prefixes.append(self._followed(prefixes[-1], [symbol]))
            for length, starts in prefixes.pop().items():
                starts &= self._stops >> length
                while starts:
                    start = starts.bit_length() - 1
                    starts ^= 1 << start
                    rest, covered = length, []
                    for symbol, prefix in zip(reversed(path), reversed(prefixes)):
                        size = next(
                            size
                            for size, places in self._spans[symbol].items()
                            if prefix.get(rest - size, 0) >> start & 1 and places >> start + rest - size & 1
                        )
                        covered.append((symbol, size))
                        rest -= size
                    yield tuple(map(str, self._text[start : start + length])), covered[::-1]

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
    return [verdict for chart in charts(grammar, sentences) for verdict in chart.derived(grammar.paths)[0]]


def leave_one_out(grammar: Grammar, corpus: Sequence[Sentence]) -> dict[Sentence, bool]:
    """For each sentence that the learner read, whether the path of some other sentence derives it too.

    That estimates whether the learner would accept the sentence had it never read it, at no cost in training data.
    """
    paths = dict(zip(corpus, grammar.paths))
    verdicts = (verdict for chart in charts(grammar, list(paths)) for verdict in chart.derived(paths.values())[1])
    return dict(zip(paths, verdicts))
