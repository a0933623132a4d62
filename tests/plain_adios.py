"""ADIOS as its definition reads, with every count made by scanning every path. It is the truth for small corpora."""

import math
from fractions import Fraction
from functools import cache
from itertools import product

BEGIN, END = "<begin>", "<end>"


@cache
def tail(most, trials, chance):
    return sum(math.comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(most + 1))


def fits(slots, vertices):
    return len(slots) == len(vertices) and all(
        slot is None or (vertex in slot if isinstance(slot, frozenset) else vertex == slot)
        for slot, vertex in zip(slots, vertices)
    )


class Plain:
    """A pattern is the tuple of its parts, and a class the frozenset of its members."""

    def __init__(self, sentences, eta=0.9, alpha=0.01, window=4, omega=0.65, sensitive=False, classes=()):
        self.paths = [(BEGIN, *sentence, END) for sentence in sentences]
        self.eta, self.alpha, self.window, self.omega = Fraction(str(eta)), alpha, window, omega
        self.sensitive, self.classes = sensitive, list(classes)
        self.places = cache(self._places)

    def _places(self, slots):
        return [
            (number, start, path[start : start + len(slots)])
            for number, path in enumerate(self.paths)
            for start in range(len(path))
            if fits(slots, path[start : start + len(slots)])
        ]

    def p_value(self, shorter, segment, longer):
        less, count, more = (len(self.places(slots)) for slots in (shorter, segment, longer))
        before, after = Fraction(count, less), Fraction(more, count)
        return tail(more, count, self.eta * before) if after / before < self.eta else 1

    def score(self, e, a, b):
        right = min(self.p_value(e[i:b], e[i : b + 1], e[i : b + 2]) for i in range(a + 1))
        left = min(self.p_value(e[a + 1 : j + 1], e[a : j + 1], e[a - 1 : j + 1]) for j in range(b, len(e)))
        return max(right, left)

    def search_paths(self, path):
        yield path, None
        for first in range(len(path) - self.window + 1):
            window = list(path[first : first + self.window])
            frame = self.places((window[0], *[None] * (self.window - 2), window[-1]))
            for k in range(1, self.window - 1):
                seen = {found[k] for *_, found in frame}
                fitting = [old for old in self.classes if window[k] in old and len(old & seen) > 1]
                best = max(fitting, key=lambda old: len(old & seen) / len(old), default=None)
                if best and len(best & seen) / len(best) > self.omega:
                    window[k] = best & seen
            for k in range(1, self.window - 1):
                trial = frozenset(found[k] for *_, found in self.places((*window[:k], None, *window[k + 1 :])))
                opened = (*window[:k], trial if len(trial) > 1 else path[first + k], *window[k + 1 :])
                if (general := (*path[:first], *opened, *path[first + self.window :])) != path:
                    yield general, first + k

    def visit(self, number):
        candidates = [
            (score, a - b, a, order, e[a : b + 1])
            for order, (e, k) in enumerate(self.search_paths(self.paths[number]))
            for a, b in product(range(1, len(e) - 1), repeat=2)
            if a < b and (k is None or a <= k <= b) and (score := self.score(e, a, b)) < self.alpha
        ]
        if not candidates:
            return False
        *_, a, _, pattern = min(candidates)
        chosen = {
            (other, start)
            for other, start, _ in self.places(pattern)
            if not self.sensitive
            or (self.paths[other], start) == (self.paths[number], a)
            or self.significant(self.paths[other], start, pattern)
        }
        self.classes += [slot for slot in pattern if isinstance(slot, frozenset) and slot not in self.classes]
        for other, path in enumerate(self.paths):
            rewired, start = [], 0
            while start < len(path):
                rewired.append(pattern if (other, start) in chosen else path[start])
                start += len(pattern) if (other, start) in chosen else 1
            self.paths[other] = tuple(rewired)
        self.places.cache_clear()
        return True

    def significant(self, path, start, pattern):
        stop = start + len(pattern)
        return self.score((*path[:start], *pattern, *path[stop:]), start, stop - 1) < self.alpha

    def run(self):
        while sum(self.visit(number) for number in range(len(self.paths))):
            pass
        return [path[1:-1] for path in self.paths]


def spelled_out(grammar, symbols):
    """A pyharm grammar's symbols in the form above."""
    forms = list(grammar.words)
    for rule in grammar.rules:
        forms.append((tuple if hasattr(rule, "parts") else frozenset)(forms[symbol] for symbol in rule[0]))
    return tuple(forms[symbol] for symbol in symbols)


def expansions(form):
    """Every string that a form derives, once for each derivation."""
    if isinstance(form, str):
        return [(form,)]
    if isinstance(form, frozenset):
        return [string for member in form for string in expansions(member)]
    return [sum(strings, ()) for strings in product(*map(expansions, form))]


def language(grammar):
    return {string for path in set(grammar.paths) for string in expansions(spelled_out(grammar, path))}
