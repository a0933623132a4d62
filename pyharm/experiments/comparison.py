"""A comparison as a short table, as data, and as a figure."""

import math
from collections.abc import Iterator
from pathlib import Path

from pyharm.errors import check_choice, check_range
from pyharm.experiments.comparing import FOLDS, LEVEL, Difference, Findings
from pyharm.experiments.habits import TOPICS
from pyharm.files import PathLike
from pyharm.plurals import counted
from pyharm.render import plots
from pyharm.render.columns import aligned
from pyharm.render.evaluation import REPORT_FORMATS, plain_json, report_format, write_report
from pyharm.render.spreadsheet import csv_rows, csv_table

TOP = 4
MARK = "*"


def _label(row: Difference) -> str:
    return f"{row.mode}: {row.name}" if row.mode else row.name


def _rounded(number: float, digits: int = 2) -> float | None:
    return None if math.isnan(number) else round(number, digits)


class Comparison(Findings):
    """How groups of pieces differ. Printing it shows the biggest differences of each topic."""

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
        write_report(Path(path), self.text(name, top), name)

    def figure(self, top: int = TOP) -> plots.Figure:
        """The table's rows, as a matplotlib figure."""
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

    def _biggest(self, top: int) -> dict[str, list[Difference]]:
        check_range("The number of rows", top, 1, 100)
        topics = dict.fromkeys(row.topic for row in self.differences)
        return {topic: [row for row in self.differences if row.topic == topic][:top] for topic in topics}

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
                rates = (f"{rate.percent:.1f}" if rate.total else "-" for rate in row.rates.values())
                rows.append([f"  {_label(row)}", *rates, f"{row.gap:.1f}", MARK * row.beyond_chance])
        return aligned(rows)

    def _verdicts(self) -> Iterator[str]:
        if marked := sum(row.beyond_chance for row in self.differences):
            yield f"{MARK} Beyond chance, and listed first: {marked} of the {self._tested} rates tested."
        else:
            yield f"No difference is beyond chance, among the {counted(self._tested, 'rate')} that could be tested."
        if told := self.recognition:
            right = (f"{name} {told.confusion[name][name]} of {group.pieces}" for name, group in self.groups.items())
            yield f"Models place {told.percent:.0f}% of held-out pieces rightly (mean of groups): {', '.join(right)}."
            yield f"Chance places {told.chance:.0f}%, and seldom over {told.luck:.0f}%."
        else:
            yield f"To tell held-out pieces apart, each group needs {FOLDS} different pieces."
        if len(methods := sorted({method for group in self.groups.values() for method in group.methods})) > 1:
            yield f"The pieces' chords come from different methods ({', '.join(methods)}), which alone may part them."

    def _json(self) -> str:
        differences = [
            row._asdict()
            | {"rates": {name: {"percent": rate.percent, **rate._asdict()} for name, rate in row.rates.items()}}
            | {"gap": row.gap, "beyond_chance": row.beyond_chance}
            for row in self.differences
        ]
        return plain_json(vars(self) | {"differences": differences}) + "\n"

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
            for row in self.differences
        )
        header += [f"{name} {detail}" for name in self.groups for detail in details]
        return "".join(csv_table(header, [csv_rows(rows)]))
