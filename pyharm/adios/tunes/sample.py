"""Draw phrases that fill whole bars.

A class may hold passages of different lengths, so a free derivation drifts off the barlines. Here a training sentence
is parsed, and each symbol of its path is derived afresh, given that it starts and ends where it did. The draw is exact:
it has the probability of a free derivation under that condition, and nothing is rejected.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

from pyharm.adios.grammar import Grammar, Pattern, Sentence
from pyharm.adios.parsing import charts
from pyharm.adios.tunes.representations import Representation, bar_steps
from pyharm.errors import PyharmError
from pyharm.score.metre import Meter

T = TypeVar("T")
LengthOdds = Mapping[int, float]
"""The probability of each length in half-beats."""


def _weighted(options: Mapping[T, float], random: Random) -> T:
    return random.choices(list(options), list(options.values()))[0]


class Variations:
    """One learner's phrases in one metre. They use only the words that its sentences in that metre have."""

    def __init__(
        self, grammar: Grammar, sentences: Iterable[Sentence], representation: Representation, meter: Meter
    ) -> None:
        self._grammar, self._bar = grammar, bar_steps(meter)
        distinct = list(dict.fromkeys(sentences))
        words = {word for sentence in distinct for word in sentence}
        self._sizes = {word: len(representation.steps(word, meter)) for word in words}
        self._places = {word: representation.place(word) for word in words}
        self._cycle = self._bar if set(self._places.values()) != {None} else 1
        self._longest = max(sum(map(self._sizes.__getitem__, sentence)) for sentence in distinct)
        self._parses: defaultdict[Sentence, list[list[tuple[int, int]]]] = defaultdict(list)
        for chart in charts(grammar, distinct):
            for sentence, parse in chart.parses(grammar.paths):
                self._parses[sentence].append(parse)
        self._lengths: list[list[LengthOdds]] = []
        """For each symbol, and each place in the bar at which it may start."""
        self._prefixes: dict[tuple[int, int], list[LengthOdds]] = {}
        for symbol in range(len(grammar.words) + len(grammar.rules)):
            self._lengths.append([self._measure(symbol, place) for place in range(self._cycle)])

    def of(self, sentence: Sentence, random: Random) -> Sentence:
        """A phrase as long as this training sentence, from a path that derives it."""
        if sentence not in self._parses:
            raise PyharmError("The grammar does not hold its own sentences. Learn it again.")
        times = [0, *accumulate(map(self._sizes.__getitem__, sentence))]
        parse = random.choice(self._parses[sentence])
        edges = [times[count] for count in accumulate((count for _, count in parse), initial=0)]
        waiting = [(symbol, start, stop - start) for (symbol, _), start, stop in zip(parse, edges, edges[1:])][::-1]
        words = []
        while waiting:
            symbol, start, length = waiting.pop()
            rule, place = self._grammar.rule(symbol), start % self._cycle
            if rule is None:
                words.append(self._grammar.words[symbol])
            elif isinstance(rule, Pattern):
                waiting += self._divided(rule.parts, self._prefixes[symbol, place], start, length, random)
            else:
                odds = {member: self._lengths[member][place].get(length, 0.0) for member in rule.members}
                waiting.append((_weighted(odds, random), start, length))
        return tuple(words)

    def _divided(
        self, parts: Sequence[int], prefixes: Sequence[LengthOdds], start: int, length: int, random: Random
    ) -> Iterator[tuple[int, int, int]]:
        """Share a length among a pattern's parts, from the last to the first."""
        for part, prefix in zip(reversed(parts), reversed(prefixes)):
            odds = {
                before: chance * self._lengths[part][(start + before) % self._cycle].get(length - before, 0.0)
                for before, chance in prefix.items()
            }
            before = _weighted(odds, random)
            yield part, start + before, length - before
            length = before

    def _measure(self, symbol: int, place: int) -> LengthOdds:
        rule = self._grammar.rule(symbol)
        if rule is None:
            word = self._grammar.words[symbol]
            return {self._sizes[word]: 1.0} if word in self._sizes and self._places[word] in (None, place) else {}
        lengths: defaultdict[int, float] = defaultdict(float)
        if not isinstance(rule, Pattern):
            for member in rule.members:
                for length, chance in self._lengths[member][place].items():
                    lengths[length] += chance / len(rule.members)
            return lengths
        prefixes: list[LengthOdds] = [{0: 1.0}]
        for part in rule.parts:
            lengths = defaultdict(float)
            for before, chance in prefixes[-1].items():
                for length, next_chance in self._lengths[part][(place + before) % self._cycle].items():
                    if before + length <= self._longest:
                        lengths[before + length] += chance * next_chance
            prefixes.append(lengths)
        self._prefixes[symbol, place] = prefixes[:-1]
        return lengths
