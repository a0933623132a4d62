"""How often analyses agree with labels.

## Measures of accuracy

| Measure | The share of |
|---|---|
| `chord`, `inversion` | Beats with the right root and triad; and with the right bass too |
| `local_key`, `key` | Beats with the right local key; pieces with the right key |
| `pac_f1`, `iac_f1`, `hc_f1` | Cadences found within a beat of their label, as an F1 score |
| `key_by_duration`, `root`, `bass`, `tones` | Time with the right local key, root, bass, or set of pitch classes |
| `quality`, `inversion_by_duration` | Time with the right chord type, or member in the bass, on any root |
| `full` | Time with the right key, root, tones and bass together: the whole numeral |

The measures of time follow RomanText: a cadential six-four counts as the tonic triad that it sounds, and an augmented
sixth has the root of its stack of thirds. Pitches are compared by sound. Time with no label is not judged, nor are the
cadences of a piece that has none marked. Chords that the theory lacks count only in the measures of time.

Labels are [anyone's analysis](../corrections.md), or [labels with durations](files.md#labels-with-durations).
In a folder, RomanText, DCML and MusicXML files that are just as pyharm wrote them do not count as labels.
"""

import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.whole_numerals import BY_DURATION, compare_by_duration
from pyharm.piece import NO_CHORD, Beat, Key, Piece, Segment
from pyharm.text import counted
from pyharm.theory.theory import Theory

CADENCES = {"PAC": "pac_f1", "IAC": "iac_f1", "HC": "hc_f1"}
MEASURES = ("chord", "inversion", "local_key", "key", *CADENCES.values(), *BY_DURATION)

SHOWN = 10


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
    """How far some analyses agree with their labels."""

    counts: Counter[str] = field(default_factory=Counter, repr=False)
    verdicts: list[Verdict] = field(default_factory=list, repr=False)
    _places: list[tuple[str | None, float]] = field(default_factory=list, repr=False)
    """The file and onset of each verdict, since a bar's number may be printed twice."""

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
        earlier = dict(zip(before._places, before.verdicts))
        pairs = zip(map(earlier.get, self._places), self.verdicts)
        return [(old, new) for old, new in pairs if old and old.found != new.found]

    def _count(self, measure: str, right: bool, amount: int = 1) -> None:
        self.counts[measure] += right * amount
        self.counts[f"{measure}_of"] += amount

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
            self._places.append((analysed.file, beat.onset_quarters))
        for name, right, ticks in compare_by_duration(labelled, analysed, theory):
            self._count(name, right, ticks)
        if any(label.cadence for label in labelled.segments):
            own = [label for label in labelled.segments if label.chord != NO_CHORD or label.cadence]
            ends = min(label.onset for label in own), max(label.offset for label in own) - 1
            first, last = labelled.grid.beat_at(ends).tolist()
            for cadence in CADENCES:
                self._add_cadences(cadence, range(first - 1, last + 2), labelled, analysed)

    def _add_cadences(self, cadence: str, judged: range, *pieces: Piece) -> None:
        """A cadence is found if one is reported within a beat of it. Only the `judged` beats count."""
        marked, found = (
            set(piece.grid.beat_at([each.onset for each in piece.segments if each.cadence == cadence]).tolist())
            for piece in pieces
        )
        found = {index for index in found if index in judged}
        self.counts[f"{CADENCES[cadence]}_of"] += len(marked) + len(found)
        for index in sorted(marked):
            if near := found & {index - 1, index, index + 1}:
                found.remove(min(near))
                self.counts[CADENCES[cadence]] += 2


def _same(key: Key, other: Key) -> bool:
    """However they are spelled."""
    return (key.semitone, key.mode) == (other.semitone, other.mode)


def _labelled_beats(labelled: Piece, analysed: Piece) -> Iterator[tuple[Beat, Segment, Segment]]:
    """Each beat with the segment and the label in force as it starts, up to the end of the last note."""
    labels = sorted(labelled.segments, key=lambda label: label.onset)
    onsets = [label.onset for label in labels]
    end = labelled.notes.offset.max() if labelled.notes else labelled.grid.end
    for beat, found, tick in zip(analysed.beats, analysed.beat_segments(), analysed.grid.onset.tolist()):
        index = bisect_right(onsets, tick) - 1
        if index >= 0 and tick < min(labels[index].offset, end) and labels[index].chord.quality:
            yield beat, found, labels[index]


def measure(labelled: Sequence[Piece], analyser: Analyser) -> Accuracy:
    """The analyser sees the scores alone: no key and no labels."""
    return Accuracy.of(zip(labelled, analyser([piece.unlabelled() for piece in labelled])), analyser.theory)


def accuracy_json(now: Accuracy, before: Accuracy | None) -> str:
    report: dict[str, object] = {**now.scores}
    report["confusions"] = [{"label": label, "found": found, "beats": n} for label, found, n in now.confusions(SHOWN)]
    if before:
        report["built_in"] = before.scores
        report["changes"] = [new._asdict() | {"was": old.found} for old, new in now.changes(before)]
    return json.dumps(report)


def accuracy_table(now: Accuracy, before: Accuracy | None) -> str:
    """`before` is the built-in theory's result, where a user's theory is being judged."""
    scores = now.scores
    lines = [f"{counted(int(scores['pieces'] or 0), 'piece')}, {scores['beats']:,} labelled beats", ""]
    lines.append(f"{'':22}{'built-in':>10}{'yours':>8}{'change':>8}" if before else f"{'':22}{'% right':>8}")
    for name in MEASURES:
        new, old = scores[name], before.scores[name] if before else None
        if name == BY_DURATION[0]:
            lines += ["", "Whole numerals, as a share of the labelled time:"]
        if new is not None:
            lines.append(f"{name:22}{new:8.1f}" if old is None else f"{name:22}{old:10.1f}{new:8.1f}{new - old:+8.1f}")
    if confusions := now.confusions(SHOWN):
        lines += ["", "Commonest confusions, in the label's local key:", f"{'beats':>7}  {'label':10}found"]
        lines += [f"{count:7}  {label:10}{found}" for label, found, count in confusions]
    return "\n".join(lines + (_changes(now, before) if before else []))


def _changes(now: Accuracy, before: Accuracy) -> list[str]:
    changes = now.changes(before)
    fixed, broken = sum(new.right for _, new in changes), sum(old.right for old, _ in changes)
    lines = ["", f"Your theory changes the chord on {len(changes):,} beats: {fixed:,} fixed, {broken:,} broken."]
    kinds = Counter((old.found, new.found, new.label) for old, new in changes)
    examples = {(old.found, new.found, new.label): new for old, new in reversed(changes)}
    if kinds:
        lines.append(f"{'beats':>7}  {'was':10}{'now':10}{'label':10}first at")
    for (was, found, label), count in kinds.most_common(SHOWN):
        first = examples[was, found, label]
        lines.append(f"{count:7}  {was:10}{found:10}{label:10}{Path(first.file or '').name} {first.bar}:{first.beat}")
    return lines
