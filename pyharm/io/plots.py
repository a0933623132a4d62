"""Plots, by matplotlib, which is an extra."""

import io
import warnings
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from pyharm.errors import PyharmError
from pyharm.files import replacing
from pyharm.text import one_line

SUFFIXES = (".png", ".svg", ".pdf")
MISSING = 'Plots need the plots extra. Run `pip install ".[plots]"` in the checkout, or `pip install matplotlib`.'
BLUE, ORANGE, GREY = "#4c78a8", "#e07b28", "#9a9a9a"
SERIES = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00")
MARKERS = "os^DvP*Xph<>"
"""With the colours, they part the series in greyscale and for colour-blind readers."""
Figure = Any


def can_plot() -> bool:
    return find_spec("matplotlib") is not None


def check_plot(path: Path | None) -> None:
    """Refuse, before any work is done, a plot that could not be drawn."""
    if path and path.suffix.lower() not in SUFFIXES:
        raise PyharmError(f"{path}: the name does not say what kind of plot to write. End it in {', '.join(SUFFIXES)}.")
    if path and not can_plot():
        raise PyharmError(MISSING)


def new_figure(
    rows: int, columns: int, width: float, height: float, sharey: bool = False, dpi: int = 110
) -> tuple[Figure, list[Any]]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(width, height), dpi=dpi, layout="constrained")
    panels = list(figure.subplots(rows, columns, squeeze=False, sharey=sharey).flat)
    for panel in panels:
        panel.spines[["top", "right"]].set_visible(False)
    return figure, panels


def _literal(text: str) -> str:
    """Keep matplotlib from reading text as a formula."""
    return one_line(text[:120]).replace("$", r"\$")


def rendered(figure: Figure, kind: str) -> bytes:
    from matplotlib import rc_context

    file = io.BytesIO()
    with warnings.catch_warnings(), rc_context({"svg.hashsalt": "pyharm", "pdf.fonttype": 42}):
        warnings.filterwarnings("ignore", "Glyph")
        figure.savefig(file, format=kind, dpi="figure", metadata={"Date": None} if kind == "svg" else None)
    return file.getvalue()


def save_figure(figure: Figure, path: Path) -> None:
    with replacing(path) as file:
        file.write(rendered(figure, path.suffix.lower()[1:]))


def shares_plot(names: Sequence[str], shares: Mapping[str, Sequence[float]], colours: Sequence[str]) -> Figure:
    """A panel for each measure, with a bar in it for each name."""
    figure, panels = new_figure(1, len(shares), 3.2 + 2.4 * len(shares), 1 + 0.24 * len(names), sharey=True)
    for panel, (title, values) in zip(panels, shares.items()):
        bars = panel.barh(range(len(names)), [100 * value for value in values], color=colours)
        panel.bar_label(bars, fmt="%.0f", padding=2, size=8)
        panel.set(xlim=(0, 112), xticks=(0, 50, 100), xlabel="%")
        panel.set_title(title, size=9)
    panels[0].set_yticks(range(len(names)), list(map(_literal, names)), size=9)
    panels[0].set_ylim(len(names) - 0.4, -0.6)
    return figure


def rates_plot(
    names: Sequence[str],
    topics: Mapping[tuple[str, str], Mapping[str, Sequence[tuple[float, float, float]]]],
    note: str,
) -> Figure:
    """A panel for each title and unit. Each of its rows has a value, a low and a high end for each name."""
    rows, most = max(1, (len(topics) + 1) // 2), max(map(len, topics.values()), default=1)
    figure, panels = new_figure(rows, 2, 7, 0.7 + rows * (0.7 + most * (0.1 + 0.08 * len(names))), dpi=300)
    marks: list[Any] = []
    for panel, ((title, unit), rates) in zip(panels, topics.items()):
        marks = []
        for number, (value, low, high) in enumerate(np.array(list(rates.values())).transpose(1, 2, 0)):
            at, colour = np.arange(len(rates)) + 0.7 * ((number + 0.5) / len(names) - 0.5), SERIES[number % len(SERIES)]
            panel.hlines(at, low, high, color=colour, linewidth=1)
            marks += panel.plot(value, at, MARKERS[number], color=colour, markersize=4, clip_on=False)
        panel.set_yticks(range(len(rates)), list(map(_literal, rates)))
        panel.set(xlim=(0, min(100, panel.get_xlim()[1])), ylim=(len(rates) - 0.5, -0.5))
        panel.set_title(title, loc="left", size=9, weight="bold")
        panel.set_xlabel(unit, size=8)
        panel.tick_params(labelsize=8)
        panel.tick_params(axis="y", length=0)
        panel.grid(axis="x", color="#e8e8e8")
    for panel in panels[len(topics) :]:
        panel.set_visible(False)
    figure.legend(marks, list(map(_literal, names)), loc="outside upper center", ncols=2, frameon=False, fontsize=9)
    figure.supxlabel(note, size=8)
    return figure
