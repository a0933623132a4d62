"""Which pieces are the same music: copies under any name, other analyses of one score, and doubles."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import groupby, pairwise

from pyharm.analysis.accuracy import families
from pyharm.model.tokens import Progression

PASSAGE = 6
"""How many successive changes of chord make a passage."""
SHARED_PASSAGES, LEAST_PASSAGES = 0.4, 12
SHARED_BEATS, LEAST_BEATS = 0.6, 16
SHARED_ROUGH_BEATS = 0.4
"""For a piece with unconverted harmonies: the paper's method agrees less with the embedded analyses."""
RECENT_HOLDERS = 200
"""A passage that more pieces hold is a commonplace, and following them all up would take quadratic time."""
SHARED_NAME = 16
"""A double from another folder belongs to a movement only if their names start with as many letters alike."""


class _Groups:
    """Numbers that can be joined into groups: a disjoint-set forest."""

    def __init__(self, size: int) -> None:
        self._leader = list(range(size))

    def head(self, number: int) -> int:
        while (leader := self._leader[number]) != number:
            self._leader[number] = self._leader[leader]
            number = leader
        return number

    def join(self, number: int, other: int) -> None:
        """The other's head leads both."""
        self._leader[self.head(number)] = self.head(other)


def family_numbers(pieces: Sequence[Progression]) -> list[int]:
    """A number for each piece, which it shares with its exact copies and with the files named as its doubles."""
    uses = Counter(piece.file for piece in pieces)
    named = families([f"{n}/{piece.file if uses[piece.file] == 1 else '~'}" for n, piece in enumerate(pieces)])
    first: dict[Hashable, int] = {}
    groups = _Groups(len(pieces))
    for piece, number in zip(pieces, named):
        groups.join(number, first.setdefault((piece.mode, piece.bars), number))
    roots = list(map(groups.head, named))
    dense = {number: place for place, number in enumerate(sorted(set(roots)))}
    return [dense[number] for number in roots]


def near_duplicate_groups(pieces: Sequence[Progression]) -> list[int]:
    """As `family_numbers`, but pieces that share many passages share a number too, whatever they are called."""
    family, groups = family_numbers(pieces), _Groups(len(pieces))
    holders: dict[Hashable, list[int]] = defaultdict(list)
    sizes = []
    for n, piece in enumerate(pieces):
        sizes.append(len(passages := _passages(piece)))
        for other, shared in Counter(m for passage in passages for m in holders[passage][-RECENT_HOLDERS:]).items():
            if _shares_much(shared, sizes[n], sizes[other]):
                groups.join(family[n], family[other])
        for passage in passages:
            holders[passage].append(n)
    return list(map(groups.head, family))


def near_duplicates(candidates: Sequence[Progression], pieces: Sequence[Progression]) -> set[int]:
    """The candidates that share many passages with some piece, or most of its beats."""
    holders: dict[Hashable, list[int]] = defaultdict(list)
    shaped: dict[Hashable, list[int]] = defaultdict(list)
    sizes = []
    for n, candidate in enumerate(candidates):
        passages = _passages(candidate)
        sizes.append(len(passages))
        for passage in passages:
            holders[passage].append(n)
        shaped[len(candidate.bars), len(candidate.bars[0])].append(n)
    found: set[int] = set()
    for piece in pieces:
        passages = _passages(piece)
        shared = Counter(n for passage in passages for n in holders.get(passage, ()))
        found.update(n for n in shared if _shares_much(shared[n], len(passages), sizes[n]))
        share = SHARED_BEATS if all(harmony.chord_type for harmony in piece.harmonies()) else SHARED_ROUGH_BEATS
        for n in shaped[len(piece.bars), len(piece.bars[0])]:
            pairs = (pair for bars in zip(piece.bars, candidates[n].bars) for pair in zip(*bars))
            same = [a == b for a, b in pairs if a.chord_type]
            if piece.bars == candidates[n].bars or sum(same) >= max(LEAST_BEATS, share * len(same)):
                found.add(n)
    return found


def unrelated(candidates: Sequence[Progression], pieces: Sequence[Progression]) -> tuple[Progression, ...]:
    """The candidates that are neither one of the pieces nor in a family with one."""
    if not candidates:
        return ()
    family = family_numbers(candidates)
    related = {family[n] for n in near_duplicates(candidates, pieces) | _named_alike(candidates, pieces)}
    return tuple(candidate for candidate, number in zip(candidates, family) if number not in related)


def _named_alike(candidates: Sequence[Progression], pieces: Sequence[Progression]) -> set[int]:
    theirs = {piece.file for piece in pieces if piece.file}
    names = sorted({candidate.file for candidate in candidates if candidate.file} | theirs)
    found: set[str] = set()
    for _, group in groupby(zip(families(names), names), key=lambda pair: pair[0]):
        members = [name for _, name in group]
        starts = {name[:SHARED_NAME] for name in members if name in theirs}
        found.update(name for name in members if name[:SHARED_NAME] in starts)
    return {n for n, candidate in enumerate(candidates) if candidate.file in found}


def _passages(piece: Progression) -> set[Hashable]:
    """They are the same in any key and metre."""
    chords = [chord for chord, _ in groupby(harmony for harmony in piece.harmonies() if harmony.chord_type)]
    moves = [((b.root or 0) - (a.root or 0)) % 12 for a, b in pairwise(chords)]
    kinds = [chord.chord_type for chord in chords]
    return set(zip(*(moves[n:] for n in range(PASSAGE)), *(kinds[n:] for n in range(PASSAGE + 1))))


def _shares_much(shared: int, *sizes: int) -> bool:
    return shared >= max(LEAST_PASSAGES, SHARED_PASSAGES * min(sizes))
