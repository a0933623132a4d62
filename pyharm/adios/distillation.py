"""One run of ADIOS: visit each path, generalise it, and rewire its leading pattern, until none has one.

## ADIOS

ADIOS is the method of Solan, Horn, Ruppin and Edelman (2005). Each sentence is a path through a graph of words. A
learner visits the paths in turn, until a whole round changes nothing.

1. **Find segments.** Follow the path from each word, noting what share of the sentences that came this far go on to the
   next. A *drop* is where that share falls below `eta` times the one before. A segment is significant if it has a drop
   at each end, going outwards, with a binomial p-value below `alpha`. Higher values of either find more patterns.
2. **Generalise.** Slide a `window` along the path. In each inner slot, reuse an old class if more than the share
   `omega` of it is seen there. Then open one slot to every word that occurs in the same surroundings, and find segments
   again. A narrower window generalises more, but one of 2 finds no classes.
3. **Rewire.** The most significant segment becomes a pattern, which is a word from then on. It replaces every
   occurrence, or with `context-sensitive` rewiring only those that are significant on their own paths.

A rule holds only older symbols, so the language is finite. A sentence may have 2,000 words, and a corpus a million.
Long repeats cost the square of their length, so a learner that meets too many starts again, with a warning, and follows
paths for only 8 words at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import cycle

from pyharm.adios.grammar import Definition, Equivalence, Grammar, Pattern, Sentence
from pyharm.adios.graph import Graph, PathSlot
from pyharm.adios.mex import Candidate, Mex
from pyharm.options import WINDOWS, Settings


def distil(
    sentences: Sequence[Sentence], settings: Settings, classes: Sequence[Collection[str]] = (), short: bool = False
) -> Grammar:
    """Learn from the sentences in the order given. `classes` are offered for reuse from the start.

    Long repeats raise `RepetitiveError`, unless only `short` runs are counted.
    """
    return _Learner(sentences, settings, classes, short).run()


class _Learner:
    def __init__(
        self, sentences: Sequence[Sentence], settings: Settings, classes: Iterable[Collection[str]], short: bool
    ) -> None:
        self._settings = settings
        self._words = tuple(sorted({word for sentence in sentences for word in sentence}))
        codes = {word: code for code, word in enumerate(self._words)}
        repeats = Counter(sentences)
        numbers = {sentence: number for number, sentence in enumerate(repeats)}
        self._order = [numbers[sentence] for sentence in sentences]
        coded = {tuple(map(codes.__getitem__, sentence)): count for sentence, count in repeats.items()}
        self._window = settings.window or WINDOWS[0]
        self._graph = Graph(coded, self._window, short)
        self._mex = Mex(self._graph, settings.eta, settings.alpha)
        self._rules: list[Definition] = []
        self._symbols: dict[frozenset[int] | tuple[int, ...], int] = {}
        self._holding: defaultdict[int, list[frozenset[int]]] = defaultdict(list)
        """The classes that hold each vertex, the oldest first."""
        for words in classes:
            if len(members := frozenset(codes[word] for word in words if word in codes)) > 1:
                self._symbol(members)

    def run(self) -> Grammar:
        graph = self._graph
        barren: set[tuple[int, ...]] = set()
        quiet = 0
        for number in cycle(self._order):
            path = graph.vertices(places := graph.path(number))
            if path not in barren and (found := self._leading(path)):
                self._rewire(*found, places)
                barren, quiet = set(), 0
            else:
                barren.add(path)
                if (quiet := quiet + 1) == len(self._order):
                    break
        paths = tuple(graph.vertices(graph.path(number)[1:-1]) for number in self._order)
        return Grammar(self._words, tuple(self._rules), paths).pruned()

    def _leading(self, path: tuple[int, ...]) -> tuple[Candidate, Sequence[PathSlot]] | None:
        leading, bound = None, self._mex.significant
        for slots, opened in self._search_paths(path):
            for candidate in self._mex.candidates(slots, opened, bound):
                if leading is None or candidate < leading[0]:
                    leading, bound = (candidate, slots), candidate.score
        return leading

    def _search_paths(self, path: tuple[int, ...]) -> Iterator[tuple[Sequence[PathSlot], int | None]]:
        """The plain path, and then each generalised one with the position of its open slot."""
        yield path, None
        span = self._window - 1
        for first in range(len(path) - span):
            fillings = self._graph.frames[path[first], path[first + span]]
            if len(fillings) > 1:
                own = path[first + 1 : first + span]
                reused = [self._reused(vertex, fillings, slot) for slot, vertex in enumerate(own)]
                for slot in range(len(own)):
                    inner = _opened(reused, slot, own[slot], fillings)
                    if inner != own:
                        yield (*path[: first + 1], *inner, *path[first + span :]), first + 1 + slot

    def _reused(self, vertex: int, fillings: Iterable[tuple[int, ...]], slot: int) -> PathSlot:
        """The bootstrap: what is seen in a slot of the old class that best fits it, or else the vertex."""
        chosen: PathSlot = vertex
        if vertex in self._holding:
            seen, most = {filling[slot] for filling in fillings}, self._settings.omega
            for members in self._holding[vertex]:
                if len(shared := members & seen) > 1 and (overlap := len(shared) / len(members)) > most:
                    chosen, most = shared, overlap
        return chosen

    def _rewire(self, candidate: Candidate, path: Sequence[PathSlot], places: list[int]) -> None:
        slots = path[candidate.first : candidate.last + 1]
        starts = self._graph.occurrences(slots)
        if self._settings.rewiring == "context-sensitive":
            starts = [start for start in starts if start == places[candidate.first] or self._significant(slots, start)]
        parts = tuple(slot if isinstance(slot, int) else self._symbol(slot) for slot in slots)
        self._graph.rewire(starts, len(slots), self._symbol(parts))

    def _significant(self, slots: Sequence[PathSlot], start: int) -> bool:
        """Whether the pattern is significant on the path where it starts at this place."""
        places = self._graph.around(start)
        path, first = self._graph.vertices(places), places.index(start)
        last = first + len(slots) - 1
        candidates = self._mex.candidates((*path[:first], *slots, *path[last + 1 :]), first, self._mex.significant)
        return any((candidate.first, candidate.last) == (first, last) for candidate in candidates)

    def _symbol(self, body: frozenset[int] | tuple[int, ...]) -> int:
        """The class with these members or the pattern with these parts, made if it is new."""
        if body not in self._symbols:
            self._symbols[body] = len(self._words) + len(self._rules)
            if isinstance(body, tuple):
                self._rules.append(Pattern(body))
            else:
                self._rules.append(Equivalence(tuple(sorted(body))))
                for member in body:
                    self._holding[member].append(body)
        return self._symbols[body]


def _opened(window: list[PathSlot], slot: int, own: int, fillings: Iterable[tuple[int, ...]]) -> tuple[PathSlot, ...]:
    """The window's slots, with one of them holding whatever is seen there when the others match."""
    for other, wanted in enumerate(window):
        if other != slot:
            if isinstance(wanted, int):
                fillings = [filling for filling in fillings if filling[other] == wanted]
            else:
                fillings = [filling for filling in fillings if filling[other] in wanted]
    seen = frozenset([filling[slot] for filling in fillings])
    return *window[:slot], seen if len(seen) > 1 else own, *window[slot + 1 :]
