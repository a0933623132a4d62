"""How often readings agree with labels, counted on the beats whose label names a chord of the theory."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pyharm.analysis.claims import Case, Claim
from pyharm.analysis.reading import Beat, Reading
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
    def of(cls, pairs: Iterable[tuple[Case, Reading]], theory: Theory) -> "Accuracy":
        accuracy = cls()
        for case, reading in pairs:
            accuracy._add(case, reading, theory)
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

    def _add(self, case: Case, reading: Reading, theory: Theory) -> None:
        home = theory.key(reading.key)
        self.counts["pieces"] += 1
        if case.key:
            self._count("key", (home.semitone, home.mode) == (case.key.semitone, case.key.mode))
        keys = {name: theory.key(name) for name in {beat.local_key for beat in reading.beats}}
        judged, rows = [], []
        for beat, label in _labelled(case, reading):
            root, bass = (None if pitch is None else (home.semitone + pitch) % 12 for pitch in (beat.root, beat.bass))
            right = (root, beat.quality) == (label.root, label.quality)
            self._count("chord", right)
            if label.bass is not None:
                self._count("inversion", right and bass == label.bass)
            local = keys[beat.local_key]
            if label.key:
                self._count("local_key", (local.semitone, local.mode) == label.key)
            tonic, mode = label.key or (local.semitone, local.mode)
            judged.append((beat, right))
            for pitch, quality in ((label.root, label.quality), (root, beat.quality)):
                rows.append((mode, None if pitch is None else (pitch - tonic) % 12, quality))
        names = theory.ask_each("triad_text", rows)
        for (beat, right), label_name, found in zip(judged, names[::2], names[1::2]):
            self.verdicts.append(Verdict(reading.file, beat.bar, beat.beat, label_name, found, right))
        if any(label.cadence for label in case.claims):
            self._add_cadences(case, reading)

    def _add_cadences(self, case: Case, reading: Reading) -> None:
        """A perfect cadence is found if one is reported within a beat of it."""
        onsets = case.score.grid.onset.tolist()
        marked = {bisect_right(onsets, label.onset) - 1 for label in case.claims if label.cadence == "PAC"}
        found = {index for index, beat in enumerate(reading.beats) if beat.cadence == "PAC"}
        self.counts["pac_f1_of"] += len(marked) + len(found)
        for index in sorted(marked):
            if near := found & {index - 1, index, index + 1}:
                found.remove(min(near))
                self.counts["pac_f1"] += 2


def _labelled(case: Case, reading: Reading) -> Iterator[tuple[Beat, Claim]]:
    """Each beat with the label in force as it starts, up to the end of the last note."""
    labels = sorted(case.claims, key=lambda label: label.onset)
    onsets, end = [label.onset for label in labels], case.score.notes.offset.max()
    for beat, tick in zip(reading.beats, case.score.grid.onset.tolist()):
        index = bisect_right(onsets, tick) - 1
        if index >= 0 and tick < min(labels[index].offset, end) and labels[index].quality:
            yield beat, labels[index]
