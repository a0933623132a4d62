"""How often analyses agree with labels, counted on the beats whose label names a chord of the theory."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pyharm.piece import Beat, Key, Piece, Segment
from pyharm.theory.theory import Theory

MEASURES = ("chord", "inversion", "local_key", "key", "pac_f1")


class Verdict(NamedTuple):
    """One labelled beat. Both chords are triads, named in the label's local key."""

    file: str | None
    bar: int
    beat: int
    label: str
    found: str
    right: bool


@dataclass
class Accuracy:
    counts: Counter[str] = field(default_factory=Counter, repr=False)
    verdicts: list[Verdict] = field(default_factory=list, repr=False)

    @classmethod
    def of(cls, pairs: Iterable[tuple[Piece, Piece]], theory: Theory) -> "Accuracy":
        """From each labelled piece and an analysis of it."""
        accuracy = cls()
        for labelled, analysed in pairs:
            accuracy._add(labelled, analysed, theory)
        return accuracy

    def __repr__(self) -> str:
        return f"Accuracy({', '.join(f'{name}={value}' for name, value in self.scores.items())})"

    @property
    def scores(self) -> dict[str, float | None]:
        """The numbers of pieces and beats, then percentages. A measure with no labels for it is None."""
        counts = self.counts
        shares = {
            name: round(100 * counts[name] / total, 1) if (total := counts[f"{name}_of"]) else None for name in MEASURES
        }
        return {"pieces": counts["pieces"], "beats": len(self.verdicts), **shares}

    def confusions(self, most: int = 10) -> list[tuple[str, str, int]]:
        """The commonest (label, found, beats) among the wrong chords."""
        wrong = Counter((verdict.label, verdict.found) for verdict in self.verdicts if not verdict.right)
        return [(*pair, count) for pair, count in wrong.most_common(most)]

    def changes(self, before: "Accuracy") -> list[tuple[Verdict, Verdict]]:
        """The beats whose chord differs from that in another count of the same music, as (before, now)."""
        earlier = {verdict[:3]: verdict for verdict in before.verdicts}
        pairs = ((earlier.get(verdict[:3]), verdict) for verdict in self.verdicts)
        return [(old, new) for old, new in pairs if old and old.found != new.found]

    def _count(self, measure: str, right: bool) -> None:
        self.counts[measure] += right
        self.counts[f"{measure}_of"] += 1

    def _add(self, labelled: Piece, analysed: Piece, theory: Theory) -> None:
        self.counts["pieces"] += 1
        if labelled.home:
            self._count("key", _same(labelled.home, analysed.home))
        for beat, found, label in _labelled_beats(labelled, analysed):
            right = (found.chord.root, found.chord.quality) == (label.chord.root, label.chord.quality)
            self._count("chord", right)
            if label.chord.bass is not None:
                self._count("inversion", right and found.chord.bass == label.chord.bass)
            if label.key:
                self._count("local_key", _same(label.key, found.key))
            key = label.key or found.key
            wanted, given = (theory.triad_numeral(key, each.chord.root, each.chord.quality) for each in (label, found))
            self.verdicts.append(Verdict(analysed.file, beat.bar, beat.beat, wanted, given, right))
        if any(label.cadence for label in labelled.segments):
            self._add_cadences(labelled, analysed)

    def _add_cadences(self, *pieces: Piece) -> None:
        """A perfect cadence is found if one is reported within a beat of it."""
        marked, found = (
            set(piece.grid.beat_at([each.onset for each in piece.segments if each.cadence == "PAC"]).tolist())
            for piece in pieces
        )
        self.counts["pac_f1_of"] += len(marked) + len(found)
        for index in sorted(marked):
            if near := found & {index - 1, index, index + 1}:
                found.remove(min(near))
                self.counts["pac_f1"] += 2


def _same(key: Key, other: Key) -> bool:
    """However they are spelled."""
    return (key.semitone, key.mode) == (other.semitone, other.mode)


def _labelled_beats(labelled: Piece, analysed: Piece) -> Iterator[tuple[Beat, Segment, Segment]]:
    """Each beat with the segment and the label in force as it starts, up to the end of the last note."""
    labels = sorted(labelled.segments, key=lambda label: label.onset)
    onsets, end = [label.onset for label in labels], labelled.notes.offset.max()
    for beat, found, tick in zip(analysed.beats, analysed.beat_segments(), analysed.grid.onset.tolist()):
        index = bisect_right(onsets, tick) - 1
        if index >= 0 and tick < min(labels[index].offset, end) and labels[index].chord.quality:
            yield beat, found, labels[index]
