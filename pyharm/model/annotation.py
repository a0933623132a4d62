"""Boundary symbols (§6.5, §8.1, §11.3, §11.4). Corpus and template are marked by the same code."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

ANNOTATIONS = ("piece", "phrase", "bar", "numbered", "numbered-bars", "cadences")
"""Each of the first five adds to the one before: phrases, bars, each phrase's number, each bar's number.
The last is `bar` with phrases that end at cadences."""


def boundaries(bars: int, annotation: str, phrase_bars: int, closes: Collection[int] = ()) -> list[str | None]:
    """The symbol before each bar, if any. A phrase symbol replaces the bar symbol, and a number names what it opens.

    >>> boundaries(3, "numbered-bars", 2), boundaries(3, "cadences", 2, closes=[1])
    (['bar_1_of_3', 'bar_2_of_3', 'phrase_2_of_2'], ['bar', 'phrase', 'bar'])
    """

    def before(index: int) -> str | None:
        done, within = divmod(index, phrase_bars)
        if annotation == "cadences":
            return "phrase" if index in closes else "bar"
        if done and not within and annotation != "piece":
            return f"phrase_{done + 1}_of_{-(-bars // phrase_bars)}" if annotation.startswith("numbered") else "phrase"
        if annotation in ("piece", "phrase"):
            return None
        return f"bar_{index + 1}_of_{bars}" if annotation == "numbered-bars" else "bar"

    return list(map(before, range(bars)))


def rare_lengths(lengths: Iterable[int], annotation: str, phrase_bars: int, symbols: int) -> set[int]:
    """The lengths in bars that are left out, when the commonest take their numbered symbols from a limited stock.

    >>> rare_lengths([8, 8, 7, 16, 16, 400], "numbered", 4, symbols=10)
    {400}
    """
    taken: set[str | None] = set()
    rare = set()
    for bars, _ in Counter(lengths).most_common():
        wider = taken.union(boundaries(bars, annotation, phrase_bars))
        if len(wider) > symbols:
            rare.add(bars)
        else:
            taken = wider
    return rare


def annotate(
    bars: Sequence[Sequence[T]],
    annotation: str,
    phrase_bars: int,
    pickup: Sequence[T] = (),
    closes: Collection[int] = (),
) -> list[T | str]:
    """Put a symbol at each boundary inside the piece. A pickup belongs to the first phrase.

    >>> annotate([[1], [2], [3], [4], [5]], "numbered", phrase_bars=2, pickup=[0])
    [0, 'bar', 1, 'bar', 2, 'phrase_2_of_3', 3, 'bar', 4, 'phrase_3_of_3', 5]
    """
    string: list[T | str] = [*pickup]
    for bar, boundary in zip(bars, boundaries(len(bars), annotation, phrase_bars, closes)):
        if string and boundary:
            string.append(boundary)
        string += bar
    return string
