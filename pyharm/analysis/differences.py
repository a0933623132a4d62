"""Where two analyses of one piece differ: as a report, and as the pins that would correct one to the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.labelling import on_bars_of, within
from pyharm.analysis.whole_numerals import differing_parts
from pyharm.piece import NO_CADENCE, Piece, Segment
from pyharm.score.notes import QUARTER
from pyharm.text import aligned, counted
from pyharm.theory.theory import Theory

MEASURES = {
    "full": "whole numeral",
    "key_by_duration": "local key",
    "root": "root",
    "quality": "quality",
    "bass": "bass",
    "pac_f1": "PACs (F1)",
    "iac_f1": "IACs (F1)",
    "hc_f1": "HCs (F1)",
}
"""The measures that a report prints, with their headings."""


class Disagreement(NamedTuple):
    """A stretch in which each analysis has one chord."""

    bar: int
    beat: float
    onset_quarters: float
    duration_quarters: float
    first_key: str
    first_numeral: str
    first_cadence: str | None
    second_key: str
    second_numeral: str
    second_cadence: str | None
    differs: tuple[str, ...]
    """Any of "key", "root", "quality", "bass" and "cadence". Otherwise "chord", if only one has any; or "numeral"."""


def side_by_side(first: Sequence[Segment], second: Sequence[Segment]) -> Iterator[tuple[Segment, Segment]]:
    """Both cut wherever either changes."""
    for whole in first:
        for other in within(second, whole.onset, whole.offset):
            yield next(within([whole], other.onset, other.offset)), other


@dataclass(frozen=True)
class Agreement:
    """How far two analyses of one piece agree. Printing it shows the measures, and the places where they differ."""

    names: tuple[str, str]
    scores: dict[str, float | None]
    """The measures of `accuracy`, with the first analysis as the labels."""
    differences: list[Disagreement]

    @classmethod
    def of(cls, first: Piece, second: Piece, names: tuple[str, str], theory: Theory) -> "Agreement":
        """Places are in the bars of the second. Cadences are compared only if both mark some."""
        moved = replace(first, grid=second.grid, notes=second.notes, segments=_joined(on_bars_of(first, second)))
        cadences = all(any(each.cadence for each in piece.segments) for piece in (moved, second))
        if not cadences:
            moved = replace(moved, segments=tuple(each._replace(cadence=None) for each in moved.segments))
        differences = []
        for ours, theirs in side_by_side(moved.segments, second.segments):
            parts = differing_parts(ours, theirs, theory) + ("cadence",) * (cadences and ours.cadence != theirs.cadence)
            if not parts and ours.numeral != theirs.numeral:
                parts = ("numeral",)
            if parts:
                (bar,), (beat,) = second.grid.places([ours.onset])
                times = ours.onset / QUARTER, (ours.offset - ours.onset) / QUARTER
                readings = (cell for each in (ours, theirs) for cell in (str(each.key), each.numeral, each.cadence))
                differences.append(Disagreement._make((bar, beat, *times, *readings, parts)))
        return cls(names, Accuracy.of([(moved, second)], theory).scores, differences)

    def __repr__(self) -> str:
        return f"<Agreement: {self.scores['full']}% of the time, with {counted(len(self.differences), 'difference')}>"

    def __str__(self) -> str:
        measures = [
            (text, f"{score:.1f}") for name, text in MEASURES.items() if (score := self.scores[name]) is not None
        ]
        lines = [
            f"first:  {self.names[0]}",
            f"second: {self.names[1]}",
            "",
            aligned([("agreement", "%"), *measures]),
            "",
        ]
        if not self.differences:
            return "\n".join([*lines, "They differ nowhere."])
        rows = [
            (each.bar, each.beat, _reading(*each[4:7]), _reading(*each[7:10]), ", ".join(each.differs))
            for each in self.differences
        ]
        table = aligned([("bar", "beat", "first", "second", "differs in"), *rows], left=range(1, 5))
        return "\n".join([*lines, f"They differ in {counted(len(rows), 'place')}:", table])


def _reading(key: str, numeral: str, cadence: str | None) -> str:
    return f"{numeral} in {key}" + f", {cadence}" * bool(cadence)


def _joined(segments: Sequence[Segment]) -> tuple[Segment, ...]:
    """Undo the cuts at barlines."""
    joined: list[Segment] = []
    for each in segments:
        if joined and (last := joined[-1]).offset == each.onset and each[2:] == last._replace(cadence=None)[2:]:
            joined[-1] = last._replace(offset=each.offset)
        else:
            joined.append(each)
    return tuple(joined)


def corrections(corrected: Sequence[Segment], analysed: Piece, cadences: bool) -> tuple[Segment, ...]:
    """A pin for each chord, key and cadence in which a corrected analysis departs from the analyser's own.

    Time that has no chord is left free. So are the cadences, unless the corrected analysis marks `cadences`.
    """
    pins = []
    for wanted, found in side_by_side(corrected, analysed.segments):
        if wanted.chord.root is not None and (wanted.key, wanted.numeral) != (found.key, found.numeral):
            pins.append(wanted._replace(cadence=None))
        if cadences and wanted.cadence != found.cadence and (wanted.cadence or wanted.chord.root is not None):
            pins.append(Segment(wanted.onset, wanted.onset + 1, cadence=wanted.cadence or NO_CADENCE))
    return tuple(sorted(pins, key=lambda pin: pin.cadence != NO_CADENCE))
