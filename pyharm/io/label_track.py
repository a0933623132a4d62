"""What the readers of labels share: chords and cadences gathered by tick, and complaints about the rest.

## How other people's labels are named

A label is read by its own format's rules, and shown as pyharm's numeral for the same notes. So DCML's `#viio7` in minor
becomes `viio7`. An analyst's `II` does not become `V/V`.

A chord that the theory lacks is named as the nearest, with changes in brackets: `V7[no5]`, `I6[no3][add4]`. Patterns
and models take it for the chord before the brackets. Text that is no numeral becomes `NC`, with a warning; in a CSV it
is an error.
"""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.piece import Key, Segment, joined_segments
from pyharm.theory.client.labels import SILENT, LabelSyntax, Named
from pyharm.theory.theory import Theory

MOST_WARNINGS = 5
KEY_WORD = r"[A-Ga-g][-b#♭♯]{0,2}"
"""A key as RomanText and DCML write it, which is minor if its letter is small."""


def written_key(word: str, theory: Theory) -> Key:
    natural = theory.key(word[0])
    sharps = sum(1 if sign in "#♯" else -1 for sign in word[1:])
    return theory.nameable_key(natural._replace(tonic=natural.tonic + 7 * sharps))


def key_word(key: Key, theory: Theory) -> str:
    tonic, mode = str(theory.romantext_key(key)).split()
    return tonic if mode == "major" else tonic.lower()


def label_words(text: str) -> Iterator[str]:
    """Keys keep their colons. Repeat signs, phrase marks, doubtful keys and brackets round chords are left out.

    >>> list(label_words("b2 (IV6) G:I6 ?(e: V(64)|| b3.5 D : V :||"))
    ['b2', 'IV6', 'G:', 'I6', 'V(64)', 'b3.5', 'D:', 'V']
    """
    text = re.sub(rf"\?[()]{KEY_WORD}:?|:?\*?\|+\*?:?|//|\bKS-?\d\b", " ", text)
    for word in re.sub(rf"(?<![^\s(])({KEY_WORD})\s*;?:", r"\1: ", text).split():
        word = word.lstrip("(").rstrip(",;?")
        if word := word.removesuffix(")") if word.count(")") > word.count("(") else word:
            yield word


@dataclass
class LabelTrack:
    path: Path
    theory: Theory
    chords: dict[int, tuple[Key, Named]] = field(default_factory=dict)
    cadences: dict[int, str] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)

    def warn(self, where: str, cause: str) -> None:
        self.warnings[f"{self.path}, {where}: {cause}"] = None

    def add(self, tick: int, word: str, key: Key, where: str, *notations: LabelSyntax) -> None:
        """A word that is no numeral leaves its time without a chord."""
        if not (named := self.theory.read_label(word, key, *notations)):
            self.warn(where, f"{word[:40]!r} is not a numeral, so no chord is read there. Correct it.")
        self.chords[tick] = key, named or SILENT

    def segments(self, end: int) -> tuple[Segment, ...]:
        """Each chord lasts until the next. Any warnings are given now."""
        for warning in list(self.warnings)[:MOST_WARNINGS]:
            logging.getLogger("pyharm").warning(warning)
        if len(self.warnings) > MOST_WARNINGS:
            logging.getLogger("pyharm").warning(
                f"{self.path}: and {len(self.warnings) - MOST_WARNINGS} more like those."
            )
        if not any(tick < end and named != SILENT for tick, (_, named) in self.chords.items()):
            raise PyharmError(f"{self.path}: no numeral can be read in it. Check the file.")
        rows, first = [], min(self.chords)
        key, named = self.chords[first]
        for tick in sorted(tick for tick in {*self.chords, *self.cadences} if first <= tick < end):
            key, named = self.chords.get(tick, (key, named))
            rows.append((tick, key, named.chord, self.cadences.get(tick), named.numeral))
        return joined_segments(rows, end)
