"""Boundary symbols (§6.5), in the four annotations of §8.1. Corpus and template are marked by the same code."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

ANNOTATIONS = ("piece", "phrase", "bar", "numbered")
"""Each marks what the one before it does, and then phrases, bars, and each phrase's number."""


def annotate(bars: Sequence[Sequence[T]], annotation: str, phrase_bars: int, pickup: Sequence[T] = ()) -> list[T | str]:
    """Put a symbol at each boundary. A phrase symbol replaces the bar symbol, and the piece's end replaces both.

    A numbered symbol names the phrase that it opens. A pickup belongs to the first phrase.

    >>> annotate([[1], [2], [3], [4], [5]], "numbered", phrase_bars=2, pickup=[0])
    [0, 'bar', 1, 'bar', 2, 'phrase_2_of_3', 3, 'bar', 4, 'phrase_3_of_3', 5]
    """
    phrases = -(-len(bars) // phrase_bars)
    string: list[T | str] = [*pickup]
    for index, bar in enumerate(bars):
        done, within = divmod(index, phrase_bars)
        if done and not within and annotation != "piece":
            string.append(f"phrase_{done + 1}_of_{phrases}" if annotation == "numbered" else "phrase")
        elif string and annotation in ("bar", "numbered"):
            string.append("bar")
        string += bar
    return string
