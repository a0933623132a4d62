"""A network as the probabilistic grammars of §9. Each gives every string the network's own probability."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.lm.automata import END, Network, Token

MAX_RULES = 500_000
MAX_INLINED = 50
START_SYMBOL = "S0"

Arc = tuple[Token, int, float]


class Rule(NamedTuple):
    """head -> the words, and then the nonterminals in `rest`."""

    head: str
    words: tuple[str, ...]
    rest: tuple[str, ...]
    probability: float


class _Path(NamedTuple):
    tokens: tuple[Token, ...]
    state: int | None
    """None once the string has ended."""
    probability: float


class _Walker:
    """The network without its END arcs: an arc may end the string itself, so that no rule is empty."""

    def __init__(self, network: Network) -> None:
        _check_count(len(network.weight) // 2)
        self.network = network
        self._ending: dict[int, float] = defaultdict(float)
        self._arcs: dict[int, list[Arc]] = defaultdict(list)
        columns = network.source, network.symbol, network.target, network.weight
        for source, symbol, target, weight in zip(*(column.tolist() for column in columns)):
            if network.tokens[symbol] is END:
                self._ending[source] = weight
            else:
                self._arcs[source].append((network.tokens[symbol], target, weight))
        self._going_on = {state: sum(weight for *_, weight in arcs) for state, arcs in self._arcs.items()}
        self.steps = cache(self._steps)

    def _steps(self, state: int) -> list[_Path]:
        """The ways on from a state, given that the string does not end there."""
        paths = []
        for token, target, weight in self._arcs[state]:
            chance = weight / self._going_on[state]
            if target in self._going_on:
                paths.append(_Path((token,), target, chance * self._going_on[target]))
            if self._ending[target]:
                paths.append(_Path((token,), None, chance * self._ending[target]))
        return paths

    def extended(self, path: _Path) -> list[_Path]:
        steps = [] if path.state is None else self.steps(path.state)
        return [_Path(path.tokens + step.tokens, step.state, path.probability * step.probability) for step in steps]

    @property
    def empty(self) -> float:
        """The probability of the empty string."""
        return self._ending[self.network.start]


def _check_count(rules: int) -> None:
    if rules > MAX_RULES:
        raise PyharmError(f"The grammar would have over {MAX_RULES:,} rules. Prune rare arcs, or shorten the template.")


class _Numbering:
    """Numbers states as they are met, and hands each out once."""

    def __init__(self, first: int, offset: int = 0) -> None:
        self._order, self._numbers, self._offset = [first], {first: offset}, offset

    def __iter__(self) -> Iterator[int]:
        return iter(self._order)

    def name(self, state: int | None) -> tuple[str, ...]:
        if state is None:
            return ()
        if state not in self._numbers:
            self._numbers[state] = self._offset + len(self._order)
            self._order.append(state)
        return (f"S{self._numbers[state]}",)


def type_3(network: Network, names: Mapping[Token, str]) -> list[Rule]:
    """Right-linear rules as in Figure 22, where a rule runs on for as long as there is no choice."""
    walker = _Walker(network)
    states = _Numbering(network.start, offset=int(walker.empty > 0))
    rules = []
    if walker.empty:
        rules.append(Rule(START_SYMBOL, (), (), walker.empty))
        if not walker.steps(network.start):
            return rules
        rules.append(Rule(START_SYMBOL, (), states.name(network.start), 1 - walker.empty))
    for state in states:
        for path in sorted(walker.steps(state), key=lambda path: -path.probability):
            while len(path.tokens) < MAX_INLINED and len(longer := walker.extended(path)) == 1:
                (path,) = longer
            words = tuple(names[token] for token in path.tokens)
            rules.append(Rule(states.name(state)[0], words, states.name(path.state), path.probability))
    return rules


def type_2(unfolded: Network, names: Mapping[Token, str], closers: Collection[Token]) -> list[Rule]:
    """Rules without recursion, for a network without loops. The constituents are the stretches that `closers` end.

    S3 -> B3_7 S7 chooses where a stretch leads, and the rules for B3_7 spell out each way to get there.
    """
    walker, states = _Walker(unfolded), _Numbering(unfolded.start)
    rules: list[Rule] = []
    for state in states:
        (head,) = states.name(state)
        stretches: dict[int | None, list[_Path]] = defaultdict(list)
        open_, count = list(walker.steps(state)), len(rules)
        while open_:
            path = open_.pop()
            if path.state is None or path.tokens[-1] in closers:
                stretches[path.state].append(path)
                _check_count(count := count + 1)
            else:
                open_ += walker.extended(path)
        inner = []
        for target, paths in stretches.items():
            total, rest = sum(path.probability for path in paths), states.name(target)
            part = f"B{head[1:]}_{rest[0][1:] if rest else 'end'}"
            rules.append(Rule(head, (), (part, *rest), total))
            inner += [Rule(part, tuple(names[t] for t in path.tokens), (), path.probability / total) for path in paths]
        rules += inner
    return rules
