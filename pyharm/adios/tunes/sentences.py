"""Cut tunes into sentences, remembering where each came from.

## Tunes as sentences

`adios` takes scores, saved analyses, folders, and text files that name a score on each line. Typed progressions count
as harmony if their lines have headings.

The key is that of the signature if the notes bear it out, and otherwise the analyser's. A change of key signature or
metre starts a new section, which is transposed and cut by itself. A word holds what sounds as a half-beat starts, and 0
is silence. A `note-chord` word keeps the chord's root, third, and seventh or else fifth.

As in the paper, a pickup is padded with silence and counts as a bar, except in `harmony` words. A remainder that is
shorter than a sentence is not learned. `--bars cadences` cuts at the barline after each cadence instead.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

from pyharm.adios.tunes.representations import REST, Representation, Step, bar_steps
from pyharm.adios.tunes.sections import Section, SectionedTune
from pyharm.errors import PyharmError, check_range, whole_number
from pyharm.score.metre import Meter

CADENCES = "cadences"
MAX_BARS = 1_000

log = logging.getLogger(__name__)


class Passage(NamedTuple):
    """The sentences of one section, which follow one another without a gap."""

    meter: Meter
    mode: str
    opens: bool
    padded: bool
    pickup: int
    """In half-beats."""
    sentences: tuple[tuple[str, ...], ...]
    remainder: tuple[str, ...]
    """The words after the last sentence. They are not learned, but often hold the tune's cadence."""
    struck: str = ""
    """For each half-beat, 1 if a note starts and 0 if none does. An older grammar file does not say."""

    def steps(self, representation: Representation) -> list[Step]:
        return representation.read(chain(*self.sentences, self.remainder), self.meter)

    def stored(self) -> dict[str, Any]:
        """The sentences themselves are stored with the grammar."""
        return self._asdict() | {"meter": str(self.meter), "sentences": len(self.sentences)}


def restored(stored: Iterable[dict[str, Any]], corpus: Sequence[tuple[str, ...]]) -> list[Passage]:
    passages, start = [], 0
    for fields in stored:
        meter, sentences = Meter.parse(fields["meter"]), tuple(corpus[start : (start := start + fields["sentences"])])
        flags, pickup = (bool(fields["opens"]), bool(fields["padded"])), range(bar_steps(meter)).index(fields["pickup"])
        remainder, struck = tuple(fields["remainder"]), str(fields.get("struck", ""))
        passages.append(Passage(meter, str(fields["mode"]), *flags, pickup, sentences, remainder, struck))
    if start != len(corpus) or not all(passage.sentences for passage in passages):
        raise ValueError("the passages do not hold the corpus")
    return passages


def checked_length(bars: int | str) -> int | str:
    """A number of bars, which may have been typed, or "cadences"."""
    if bars == CADENCES:
        return bars
    if (number := whole_number(bars)) is None:
        raise PyharmError(f"The number of bars cannot be {bars!r}. Give a whole number, or {CADENCES}.")
    check_range("The number of bars", number, 1, MAX_BARS)
    return number


def cut(sections: Iterable[Section], representation: Representation, bars: int | str) -> Iterator[Passage]:
    """Every `bars` bars, leaving out a shorter remainder, or at the barline after each cadence.

    A padded pickup is the first bar, as in the paper, unless the words have no melody.
    """
    for meter, mode, steps, opens, padded, closes in sections:
        size = bar_steps(meter)
        first, count = int(padded and not representation.has_melody), len(steps) // size
        if isinstance(bars, int):
            edges = list(range(first, count + 1, bars))
        else:
            edges = _phrase_edges(first, count, padded, closes, representation.theory.shortest_phrase())
        sentences = tuple(tuple(representation.words(steps[a * size : b * size], meter)) for a, b in pairwise(edges))
        padded = padded and not first
        pickup = next((size - at for at, step in enumerate(steps[:size]) if at and step.pitch != REST), 0)
        if sentences:
            remainder = tuple(representation.words(steps[edges[-1] * size :], meter))
            struck = "".join("01"[step.struck] for step in steps[first * size :] if representation.joins_notes)
            yield Passage(meter, mode, opens, padded, pickup if padded else 0, sentences, remainder, struck)


def _phrase_edges(first: int, count: int, padded: bool, closes: Sequence[int], shortest: int) -> list[int]:
    edges = [first]
    for close in closes:
        if max(edges[-1], padded) + shortest <= close <= count - shortest:
            edges.append(close)
    return [*edges, count] if count - padded >= shortest else []


def passages(tunes: Iterable[SectionedTune], representation: Representation, bars: int | str) -> list[Passage]:
    """A tune that is too short for a sentence is passed over, with a remark."""
    cuts = [(tune.name, list(cut(tune.sections, representation, bars))) for tune in tunes]
    lacking = f"{bars} bars" if isinstance(bars, int) else "phrase"
    if not any(found for _, found in cuts):
        raise PyharmError(f"No piece was read that has {lacking} in one metre and key. Give others, or fewer bars.")
    for name, found in cuts:
        if not found:
            log.warning(f"{name}: passed over, since it has no {lacking} in one metre and key.")
    return [passage for _, found in cuts for passage in found]
