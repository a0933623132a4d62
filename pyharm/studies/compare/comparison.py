"""How the harmony of groups of pieces differs, as a short table, as data, and as a figure.

## Comparing groups of pieces

A rate pools a group's pieces, so a long piece counts for more.

| Topic | Counts | Out of |
|---|---|---|
| Chords | Beats with a triad, whatever its inversion or seventh | Beats in that mode |
| Progressions | Moves from one triad to another within a local key | Such moves in that mode |
| Cadences, their subtypes and keys | Cadences of each kind, or closing in each key | Cadences |
| Modulations | Changes to each local key, other than returns home | Modulations |
| Schemata | Bars in which the schema starts | Bars |
| Form | Beats with a cadence or a modulation, or away from the home key | Beats |
| Harmonic rhythm | Beats with a new triad | All beats, downbeats or other beats |
| Inversions | Beats in each position, or with a seventh | Beats |

Chords and progressions go by the mode of the local key, and cadences and modulations by that of the piece. A piece
stays out of any topic that its analysis does not mark: typed progressions have no cadences, for example.

### What is beyond chance

The beats of a piece are not independent, so the unit is the piece, together with its copies and doubles.

`*` means p ≤ 0.05 after allowing for every rate tested, by Westfall and Young's step-down method over 4,999 trials. A
trial either shuffles the pieces among the groups or flips the sign of each piece's deviation. A rate either pools the
beats or gives each piece one vote. `p` is the largest of those four results. A mark on a rare event is less sure if one
group's pieces are much longer, and with three groups it does not say which of them differ.

The intervals from `low` to `high` hold 95% of 1,000 resamplings of a group's pieces. They are for one rate at a time,
and too narrow for a rare event.

The last lines say whether a piece's chords tell its group. Under 5-fold cross-validation, each piece goes to the group
whose Kneser-Ney bigrams of chord changes fit it best. The score is the mean of the groups' percentages. "Seldom over"
is the 99th percentile of the same guesses shuffled.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.files import PathLike
from pyharm.io import plots
from pyharm.io.tables import REPORT_FORMATS, csv_rows, csv_table, plain_json, report_format, write_report
from pyharm.lm.ngrams import NGrams
from pyharm.model.duplicates import near_duplicate_groups
from pyharm.studies.compare import permutation_tests
from pyharm.studies.compare.rates import LEAST, LEVEL, TOPICS, Difference, Profile, Rate, rate_differences
from pyharm.text import aligned, counted
from pyharm.theory.theory import Theory

FOLDS = 5
TOP = 4
MARK = "*"


class Group(NamedTuple):
    pieces: int
    different: int
    """Counting a piece with its doubles and copies as one."""
    beats: int
    modes: dict[str, int]
    methods: list[str]


class Recognition(NamedTuple):
    """How well models of the groups tell held-out pieces apart."""

    confusion: dict[str, dict[str, int]]
    """For each group, how many of its pieces were given to each."""
    percent: float
    """The mean over the groups of the percentage placed rightly, so that the largest does not decide it."""
    chance: float
    luck: float
    """The 99th percentile of what the same guesses score when they are shuffled."""


@dataclass(frozen=True, repr=False)
class Comparison:
    """How groups of pieces differ. Printing it shows the biggest differences of each topic."""

    groups: dict[str, Group]
    differences: list[Difference]
    """Those beyond chance come first, and then the biggest gaps."""
    recognition: Recognition | None
    """None if a group has fewer different pieces than there are folds."""
    schemata: tuple[str, ...] = ()
    """All that the theory knows, whether or not the pieces have them."""
    chosen: tuple[str, ...] = ()
    """The names of the only rates or topics that are shown, if `only` gave some."""

    def only(self, *names: str) -> "Comparison":
        """Show just these rates or topics, such as "prinner", "iv to V" or "cadences", with their counts."""
        return replace(self, chosen=tuple(map(self._known, names)))

    def _known(self, name: str) -> str:
        """Capitals matter only in a numeral."""
        words = [*self.schemata, *TOPICS]
        known = list(dict.fromkeys([*(row.name for row in self.differences), *words]))
        if name in known:
            return name
        if same := [word for word in words if re.split("[-_ ]", word.lower()) == re.split("[-_ ]", name.lower())]:
            return same[0]
        near = [each for each in known if each.lower() == name.lower()] + get_close_matches(name, known, 1, 0.8)
        advice = f"Did you mean {near[0]}?" if near else "`--format csv` lists all that they have."
        raise PyharmError(f"None of the pieces has {name!r}. {advice}")

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(self.groups)}>"

    def __str__(self) -> str:
        return self.text().rstrip()

    def text(self, format: str = "table", top: int = TOP) -> str:
        """The table has the `top` rows of each topic. JSON and CSV have every rate."""
        check_choice("format", format, REPORT_FORMATS)
        if format == "table":
            return "\n".join([self._table(top), "", *self._verdicts(), ""])
        return self._json() if format == "json" else self._csv()

    def save(self, path: PathLike, format: str | None = None, top: int = TOP) -> None:
        """Write the format that the name implies: .csv, .json or .txt."""
        name = report_format(format, Path(path))
        write_report(Path(path), [self.text(name, top)], name)

    def figure(self, top: int = TOP) -> plots.Figure:
        """The table's rows, as a matplotlib figure."""
        if not self._shown:
            raise PyharmError("There is nothing to draw, since none of the pieces has that. Leave out the plot.")
        panels = {
            (topic.capitalize(), TOPICS[topic]): {
                _label(row) + f" {MARK}" * row.beyond_chance: [(r.percent, r.low, r.high) for r in row.rates.values()]
                for row in rows
            }
            for topic, rows in self._biggest(top).items()
        }
        names = [f"{name} ({counted(group.pieces, 'piece')})" for name, group in self.groups.items()]
        note = f"Lines are 95% intervals, by piece. {MARK} p ≤ {LEVEL}, allowing for all {self._tested} rates tested."
        return plots.rates_plot(names, panels, note)

    @property
    def _tested(self) -> int:
        return sum(not math.isnan(row.p) for row in self.differences)

    @property
    def _shown(self) -> list[Difference]:
        return [row for row in self.differences if not self.chosen or {row.name, row.topic} & {*self.chosen}]

    def _biggest(self, top: int) -> dict[str, list[Difference]]:
        check_range("The number of rows", top, 1, 100)
        shown, most = self._shown, None if self.chosen else top
        topics = dict.fromkeys(row.topic for row in shown)
        return {topic: [row for row in shown if row.topic == topic][:most] for topic in topics}

    def _cell(self, rate: Rate) -> str:
        counts = f" ({rate.times:,} of {rate.total:,})" if self.chosen else ""
        return f"{rate.percent:.1f}{counts}" if rate.total else "-"

    def _table(self, top: int) -> str:
        groups = self.groups.values()
        rows: list[list[object]] = [["", *self.groups, "gap"], ["Pieces", *(f"{group.pieces:,}" for group in groups)]]
        for mode in sorted({mode for group in groups for mode in group.modes}):
            rows.append([f"  in {mode}", *(f"{group.modes.get(mode, 0):,}" for group in groups)])
        if any(group.different < group.pieces for group in groups):
            rows.append(["  counting near copies once", *(f"{group.different:,}" for group in groups)])
        for topic, biggest in self._biggest(top).items():
            rows.append([f"{topic.capitalize()}, {TOPICS[topic]}"])
            for row in biggest:
                rates = map(self._cell, row.rates.values())
                rows.append([f"  {_label(row)}", *rates, f"{row.gap:.1f}", MARK * row.beyond_chance])
        return aligned(rows)

    def _verdicts(self) -> Iterator[str]:
        if self.chosen:
            yield from (f"{_label(row)}: {_verdict(row)}" for row in self._shown if row.name in self.chosen)
            found = {word for row in self._shown for word in (row.name, row.topic)}
            yield from (f"{name}: none of the pieces has it." for name in self.chosen if name not in found)
            if any(row.beyond_chance for row in self._shown if row.name not in self.chosen):
                yield f"{MARK} Beyond chance."
        elif marked := sum(row.beyond_chance for row in self.differences):
            yield f"{MARK} Beyond chance, and listed first: {marked} of the {self._tested} rates tested."
        else:
            yield f"No difference is beyond chance, among the {counted(self._tested, 'rate')} that could be tested."
        if not self.chosen:
            yield from self._recognised()
        if len(methods := sorted({method for group in self.groups.values() for method in group.methods})) > 1:
            yield f"The pieces' chords come from different methods ({', '.join(methods)}), which may explain a gap."

    def _recognised(self) -> Iterator[str]:
        if told := self.recognition:
            right = (f"{name} {told.confusion[name][name]} of {group.pieces}" for name, group in self.groups.items())
            yield f"On average, a piece's chords tell its group {told.percent:.0f}% of the time: {', '.join(right)}."
            verdict = "That is beyond luck" if told.percent > told.luck else "That could be luck"
            yield f"{verdict}: blind guessing would score {told.chance:.0f}%, and seldom over {told.luck:.0f}%."
        else:
            yield f"To guess each piece's group from its chords, pyharm needs {FOLDS} different pieces in each."

    def _json(self) -> str:
        differences = [
            row._asdict()
            | {"rates": {name: {"percent": rate.percent, **rate._asdict()} for name, rate in row.rates.items()}}
            | {"gap": row.gap, "beyond_chance": row.beyond_chance}
            for row in self._shown
        ]
        return plain_json({"groups": self.groups, "differences": differences, "recognition": self.recognition}) + "\n"

    def _csv(self) -> str:
        details = ("times", "total", "low", "high")
        header = ["topic", "mode", "name", "of", *(f"{name} %" for name in self.groups), "gap", "p", "beyond_chance"]
        rows = (
            [
                *(row.topic, row.mode, row.name, row.of),
                *(_rounded(rate.percent) for rate in row.rates.values()),
                *(_rounded(row.gap), _rounded(row.p, 4), "yes" if row.beyond_chance else "no"),
                *(_rounded(getattr(rate, detail)) for rate in row.rates.values() for detail in details),
            ]
            for row in self._shown
        )
        header += [f"{name} {detail}" for name in self.groups for detail in details]
        return "".join(csv_table(header, [csv_rows(rows)]))


def compare_profiles(groups: Mapping[str, Sequence[Profile]], seed: int, theory: Theory) -> Comparison:
    """The unit is a piece, with whatever doubles and copies it has in its group."""
    names, rng = list(groups), np.random.default_rng(seed)
    pieces = [piece for members in groups.values() for piece in members]
    group = np.arange(len(names)).repeat(list(map(len, groups.values())))
    family = np.array(near_duplicate_groups([piece.progression for piece in pieces]))
    units, unit = np.unique(np.column_stack([group, family]), axis=0, return_inverse=True)
    sizes = {
        name: Group(
            len(members),
            int((units[:, 0] == number).sum()),
            sum(piece.progression.beats() for piece in members),
            dict(sorted(Counter(piece.heading.mode for piece in members).items())),
            sorted({piece.heading.method for piece in members}),
        )
        for number, (name, members) in enumerate(groups.items())
    }
    differences = rate_differences(names, pieces, unit.ravel(), units[:, 0], rng)
    enough = all(size.different >= FOLDS for size in sizes.values())
    recognition = _recognition(names, pieces, unit.ravel(), units, rng) if enough else None
    return Comparison(sizes, differences, recognition, tuple(theory.schema_names()))


def _recognition(
    names: Sequence[str], pieces: Sequence[Profile], unit: Ints, units: Ints, rng: np.random.Generator
) -> Recognition:
    """Bigrams of chords, with no background. A family is held out whole, even if it lies in several groups."""
    turn: dict[int, int] = {}
    for number in range(len(names)):
        own = rng.permutation(units[units[:, 0] == number, 1]).tolist()
        dealt = Counter(turn[family] for family in own if family in turn)
        for family in (family for family in own if family not in turn):
            turn[family] = min(range(FOLDS), key=dealt.__getitem__)
            dealt[turn[family]] += 1
    group, fold = units[unit, 0], np.array([turn[family] for family in units[unit, 1].tolist()])
    strings = [piece.words for piece in pieces]
    vocabulary = sorted({word for string in strings for word in string})
    fits = np.zeros((len(pieces), len(names)))
    for number, out in np.ndindex(len(names), FOLDS):
        kept = compress(strings, (group == number) & (fold != out))
        model = NGrams([*kept] or [()], 2, "kneser-ney", vocabulary=vocabulary)
        fits[fold == out, number] = model.log_probabilities([*compress(strings, fold == out)])
    guess = fits.argmax(axis=1)
    worth = 100 / len(names) / np.bincount(group)[group]
    lucky = [worth @ (rng.permutation(guess) == group) for _ in range(permutation_tests.RESAMPLES)]
    confusion = {
        name: dict(zip(names, np.bincount(guess[group == number], minlength=len(names)).tolist()))
        for number, name in enumerate(names)
    }
    return Recognition(confusion, float(worth @ (guess == group)), 100 / len(names), float(np.percentile(lucky, 99)))


def _verdict(row: Difference) -> str:
    if math.isnan(row.p):
        return f"fewer than {LEAST} different pieces have it, which is too few to test."
    return "the gap is beyond chance." if row.beyond_chance else "the gap could be chance."


def _label(row: Difference) -> str:
    return f"{row.mode}: {row.name}" if row.mode else row.name


def _rounded(number: float, digits: int = 2) -> float | None:
    return None if math.isnan(number) else round(number, digits)
