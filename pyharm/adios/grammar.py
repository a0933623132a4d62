"""What one learner knows: patterns, equivalence classes, and the training sentences written with them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.text import counted

Sentence = tuple[str, ...]
Path = tuple[int, ...]
"""A sentence written with patterns."""


class Pattern(NamedTuple):
    """A sequence of symbols."""

    parts: tuple[int, ...]


class Equivalence(NamedTuple):
    """A choice among symbols."""

    members: tuple[int, ...]


Definition = Pattern | Equivalence


@dataclass(frozen=True)
class Grammar:
    """Symbols are numbered: first the words, then the rules. A rule holds only older symbols, so none recurs."""

    words: tuple[str, ...] = field(repr=False)
    rules: tuple[Definition, ...] = field(repr=False)
    paths: tuple[Path, ...] = field(repr=False)
    """One for each sentence that the learner read, the corpus first and in its order."""

    def rule(self, symbol: int) -> Definition | None:
        """None for a word."""
        return self.rules[symbol - len(self.words)] if symbol >= len(self.words) else None

    def patterns(self) -> list[int]:
        """The symbols that are patterns."""
        return [symbol for symbol, rule in enumerate(self.rules, len(self.words)) if isinstance(rule, Pattern)]

    def classes(self) -> dict[int, tuple[int, ...]]:
        """The symbols that are classes, with their members."""
        rules = enumerate(self.rules, len(self.words))
        return {symbol: rule.members for symbol, rule in rules if isinstance(rule, Equivalence)}

    @cached_property
    def _names(self) -> tuple[str, ...]:
        made: Counter[str] = Counter()
        names = list(self.words)
        for rule in self.rules:
            made[letter := "P" if isinstance(rule, Pattern) else "E"] += 1
            names.append(f"{letter}{made[letter]}")
        return tuple(names)

    def name(self, symbol: int) -> str:
        """The word, or P1, P2, ... for the patterns and E1, E2, ... for the classes, in order of age."""
        return self._names[symbol]

    def symbol(self, name: str) -> int:
        """The pattern or class with this name."""
        try:
            return self._names.index(name.upper(), len(self.words))
        except ValueError:
            patterns = len(self.patterns())
            raise PyharmError(
                f"There is no pattern or class {name!r}. The grammar has {counted(patterns, 'pattern')}, from P1, and "
                f"{counted(len(self.rules) - patterns, 'class')}, from E1."
            ) from None

    def derive(self, random: Random, symbols: Sequence[int] | None = None) -> Sentence:
        """Expand the symbols, or else a path. Each path is as likely as another, and so is each member of a class."""
        waiting = list(reversed(random.choice(self.paths) if symbols is None else symbols))
        words = []
        while waiting:
            rule = self.rule(symbol := waiting.pop())
            if rule is None:
                words.append(self.words[symbol])
            elif isinstance(rule, Pattern):
                waiting += reversed(rule.parts)
            else:
                waiting.append(random.choice(rule.members))
        return tuple(words)

    def length(self) -> int:
        """Of all its paths together."""
        return sum(map(len, self.paths))

    def uses(self) -> list[float]:
        """For each symbol, how often it is expected in one derivation of every path."""
        uses = [0.0] * (len(self.words) + len(self.rules))
        for symbol, count in Counter(symbol for path in self.paths for symbol in path).items():
            uses[symbol] = count
        for symbol, rule in reversed(list(enumerate(self.rules, len(self.words)))):
            for inner in rule[0]:
                uses[inner] += uses[symbol] / (1 if isinstance(rule, Pattern) else len(rule.members))
        return uses

    def pruned(self) -> "Grammar":
        """The same grammar without the rules that no path uses."""
        kept = {symbol for path in self.paths for symbol in path}.union(range(len(self.words)))
        for symbol, rule in reversed(list(enumerate(self.rules, len(self.words)))):
            if symbol in kept:
                kept.update(rule[0])
        numbers = {symbol: number for number, symbol in enumerate(sorted(kept))}

        def renumbered(symbols: Iterable[int]) -> tuple[int, ...]:
            return tuple(map(numbers.__getitem__, symbols))

        rules = (type(rule)(renumbered(rule[0])) for rule in map(self.rule, numbers) if rule)
        return Grammar(self.words, tuple(rules), tuple(map(renumbered, self.paths)))
