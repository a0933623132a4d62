"""The manner of a new dance: it takes after one learned piece, and leans on the others for what that one lacks."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, kept
from pyharm.errors import PyharmError
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.part_counts import (
    BEAT,
    TUNE,
    WIDEST_APPROACH,
    WIDEST_STEP,
    BarRhythm,
    PartCounts,
    Rhythm,
    divided,
    embedded_part_counts,
    numbers,
)
from pyharm.score.metre import Meter
from pyharm.theory.client.dances import Dance, Formula
from pyharm.theory.theory import Theory

RHYTHM_PRIOR = 2
"""How many of a piece's own bars the other pieces of its kind are worth."""
FIGURE_PRIOR = 3
"""Likewise for figures and intervals."""
KIND_PRIOR = 20
"""How many of those pieces' figures and intervals all the rest are worth."""
USUAL_RECURRENCE, RECURRENCE_PRIOR = 0.3, 0.05
"""The theory's weights give pieces in which about this share of the bars recur."""
USUAL_RHYTHMS, MOST_MONOTONY = 0.42, 2
"""They also give about so many different rhythms to a bar."""
COMMON, UNHEARD = 0.1, 0.01
"""Shares of the bars: one that is enough for a rhythm, and one that any is allowed."""
LEAST_COMPASS, MOST_COMPASS = 4, 14

Weights = Mapping[str, float]
log = logging.getLogger("pyharm")


class Rhythms(NamedTuple):
    """Rhythms of a bar, with a row for each in the other fields."""

    rhythms: Sequence[BarRhythm]
    weight: Floats
    tune_strikes: Bools
    """For each beat."""
    bass_strikes: Bools
    tune_notes: Ints
    cadence: Bools
    tuplets: Bools
    divisions: Sequence[frozenset[tuple[str, Rhythm]]]


class DanceRepertoire:
    """The learned pieces that suit a dance in any of some metres.

    They are the model's own that bear its name, or else its own that bear no dance's name, or else embedded ones.
    """

    def __init__(self, model: HarmonyModel, metres: Sequence[Dance], theory: Theory) -> None:
        self.metres, name, writing = metres, metres[0].name, model.part_writing
        files, wanted = {piece.file for piece in model.progressions}, " or ".join(str(dance.meter) for dance in metres)
        self.all = writing.pieces if writing else []
        is_embedded = bool(writing and not self.all and files <= {each.file for each in embedded_part_counts()})
        if is_embedded:
            self.all = [each for each in embedded_part_counts() if each.file in files]
        others = [word for first, *_ in theory.dances.values() if first.name != name for word in first.spellings]
        self.suited = self._suited(self.all, others)
        if self.suited:
            return
        lack = f"for a {name} in {wanted}" if self.all else "from notes" if writing else "as it is of an older format"
        self.all = list(embedded_part_counts())
        self.suited = self._suited(self.all, others) or self._suited(self.all, ())
        if not self.suited:
            raise PyharmError(f"No learned piece is in a metre like {wanted}. Train on scores of the {name}.")
        if not is_embedded:
            log.warning(
                f"The model has no rhythms or figures {lack}, so the embedded pieces lend theirs. "
                f"Train it on scores of the {name} for its own."
            )

    def _suited(self, pieces: Iterable[PartCounts], others: Sequence[str]) -> list[tuple[PartCounts, Dance]]:
        dances = {(dance.meter.beats, dance.meter.compound): dance for dance in reversed(self.metres)}
        meters = ((counts, Meter.parse(counts.meter)) for counts in pieces)
        fitting = [(each, dances[kind]) for each, meter in meters if (kind := (meter.beats, meter.compound)) in dances]
        named = [(counts, dance) for counts, dance in fitting if counts.is_named(dance.spellings)]
        return named or [(counts, dance) for counts, dance in fitting if not counts.is_named(others)]

    def manners(self, rng: np.random.Generator) -> Iterator["Manner"]:
        """Without end. No piece is taken after twice before all have been."""
        while True:
            yield from map(self._manner, rng.permutation(len(self.suited)).tolist())

    @kept
    def _manner(self, number: int) -> "Manner":
        return Manner(self, *self.suited[number])

    @kept
    def rhythms(self, meter: Meter) -> Rhythms:
        """Each piece counts alike."""
        row = _shares(_total(_shares(counts.rhythms) for counts, dance in self.suited if dance.meter == meter))
        rhythms, beats = list(map(BarRhythm.parse, row)), range(0, meter.beats * BEAT, BEAT)
        tune, bass = np.array(
            [[[beat in line for beat in beats] for line in (each.tune, each.bass)] for each in rhythms]
        ).swapaxes(0, 1)
        notes = np.array([[sum(time >= 0 for time in line) for line in (each.tune, each.bass)] for each in rhythms])
        finest = BEAT // meter.beat_parts // 4
        cadence = np.array([each.cadence for each in rhythms])
        return Rhythms(
            rhythms,
            np.array(list(row.values())),
            tune,
            bass | (notes[:, 1:] == 0),
            notes[:, 0],
            cadence,
            np.array([any(max(time, ~time) % finest for time in (*each.tune, *each.bass)) for each in rhythms]),
            [each.divisions for each in rhythms],
        )

    @kept
    def pooled(self, table: str, key: str) -> Weights:
        own, others = (
            _total(getattr(counts, table).get(key, {}) for counts in pieces)
            for pieces in ([counts for counts, _ in self.suited], self.all)
        )
        return _leaning(own, others, KIND_PRIOR)


class Manner:
    def __init__(self, repertoire: DanceRepertoire, counts: PartCounts, dance: Dance) -> None:
        self._repertoire, self._counts, self.dance = repertoire, counts, dance
        self.compass = min(max(counts.compass, LEAST_COMPASS), MOST_COMPASS)

    @cached_property
    def rhythms(self) -> Rhythms:
        pooled = self._repertoire.rhythms(self.dance.meter)
        own = {BarRhythm.parse(text): count for text, count in self._counts.rhythms.items()}
        return pooled._replace(weight=pooled.weight * RHYTHM_PRIOR + [own.get(each, 0) for each in pooled.rhythms])

    @cached_property
    def economy(self) -> float:
        """The odds that it gives to each restatement: above 1 if its bars recur more than is usual."""
        return ((self._counts.recurrence + RECURRENCE_PRIOR) / (USUAL_RECURRENCE + RECURRENCE_PRIOR)) ** 2

    @cached_property
    def monotony(self) -> float:
        """The odds that it gives to each bar that has an earlier one's rhythm: above 1 if its tune has few rhythms."""
        rhythms = {BarRhythm.parse(text).tune for text in self._counts.rhythms}
        return min(USUAL_RHYTHMS * sum(self._counts.rhythms.values()) / len(rhythms), MOST_MONOTONY) ** 3

    @cached_property
    def inner_parts(self) -> float:
        """How many it has on average."""
        rhythms = _shares(self._counts.rhythms).items()
        return sum(BarRhythm.parse(text).inner_parts * share for text, share in rhythms)

    def odds(self, formula: Formula) -> float:
        """A cadence formula's weight, lessened if its tune divides a beat as few of this piece's bars do."""
        known, times = self.rhythms, accumulate(round((note.beats or 0) * BEAT) for note in formula.tune[0][::-1])
        bars = (
            [(TUNE, each) in own for own in known.divisions]
            for each in divided(sorted(self.dance.meter.beats * BEAT - time for time in times))
        )
        return formula.weight * min([COMMON, *(UNHEARD + np.average(each, weights=known.weight) for each in bars)])

    def _row(self, table: str, key: str) -> Weights:
        return _leaning(getattr(self._counts, table).get(key, {}), self._repertoire.pooled(table, key), FIGURE_PRIOR)

    @kept
    def figures(self, line: str, starts: tuple[int, ...]) -> dict[tuple[int, ...], float]:
        """By its steps, the probability of each figure for a beat in which the notes start at these times."""
        row = _shares(self._row("figures", " ".join(map(str, (line, *starts)))))
        return {numbers(steps): share for steps, share in row.items()}

    @kept
    def intervals(self, line: str, place: str) -> Floats:
        """[step to a note at this place in its beat, step from it]: how often. Each axis has 0 in its middle."""
        counts = np.zeros((2 * WIDEST_APPROACH + 1, 2 * WIDEST_STEP + 1))
        for before, row in enumerate(counts, -WIDEST_APPROACH):
            for step, weight in self._row("intervals", f"{line} {place} {before}").items():
                row[int(step) + WIDEST_STEP] = weight
        usual = counts.sum(axis=0) + 0.5 ** abs(np.arange(-WIDEST_STEP, WIDEST_STEP + 1))
        smoothed: Floats = counts + usual / usual.sum()
        return smoothed


def _total(rows: Iterable[Weights]) -> Weights:
    total: dict[str, float] = {}
    for row in rows:
        for key, count in row.items():
            total[key] = total.get(key, 0) + count
    return total


def _shares(row: Weights) -> Weights:
    total = sum(row.values())
    return {key: count / total for key, count in row.items()}


def _leaning(own: Weights, others: Weights, worth: float) -> Weights:
    return _total([own, {key: share * worth for key, share in _shares(others).items()}])
