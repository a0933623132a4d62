"""Every plot, from plain numbers. They are made by matplotlib, which is an extra."""

import io
import warnings
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from pyharm.arrays import Floats
from pyharm.errors import PyharmError
from pyharm.files import PathLike, replacing
from pyharm.piece import Beat
from pyharm.text import one_line

SUFFIXES = (".png", ".svg", ".pdf")
MISSING = 'Plots need the plots extra. Run `pip install ".[plots]"` in the checkout, or `pip install matplotlib`.'
BLUE, ORANGE, GREY = "#4c78a8", "#e07b28", "#9a9a9a"
SERIES = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00")
MARKERS = "os^DvP*Xph<>"
"""With the colours, they part the series in greyscale and for colour-blind readers."""
REPRESENTATION_STYLES = ((GREY, "s"), (BLUE, "^"), (ORANGE, "o"), ("#54a24b", "D"))
LABELLED_PEAKS = 6

Figure = Any


class Plottable(Protocol):
    def figure(self) -> Figure: ...


def save_plot(result: Plottable, path: PathLike) -> None:
    """Plot each beat's surprise and entropy, a learning curve or a comparison, in a .png, .svg or .pdf file."""
    check_plot(Path(path))
    if not callable(getattr(result, "figure", None)):
        raise PyharmError(
            "save_plot draws the result of pyharm.compare, model.evaluate or model.learning_curve. "
            'For a piece\'s score, use piece.save("name.svg").'
        )
    save_figure(result.figure(), Path(path))


def save_figure(figure: Figure, path: Path) -> None:
    with replacing(path) as file:
        file.write(rendered(figure, path.suffix.lower()[1:]))


def rendered(figure: Figure, kind: str) -> bytes:
    from matplotlib import rc_context

    file = io.BytesIO()
    with warnings.catch_warnings(), rc_context({"svg.hashsalt": "pyharm", "pdf.fonttype": 42}):
        warnings.filterwarnings("ignore", "Glyph")
        figure.savefig(file, format=kind, dpi="figure", metadata={"Date": None} if kind == "svg" else None)
    return file.getvalue()


def can_plot() -> bool:
    return find_spec("matplotlib") is not None


def check_plot(path: Path | None) -> None:
    """Refuse, before any work is done, a plot that could not be written."""
    if path and path.suffix.lower() not in SUFFIXES:
        raise PyharmError(f"{path}: the name does not say what kind of plot to write. End it in {', '.join(SUFFIXES)}.")
    if path and not can_plot():
        raise PyharmError(MISSING)


def surprise_plot(pieces: Sequence[tuple[str, Sequence[Beat], Floats, Floats]], total: int) -> Figure:
    """A panel for each of the first pieces of `total`, from its name, its beats, and their surprise and entropy."""
    figure, panels = _new_figure(len(pieces), 1, 11, 0.5 + 2.3 * len(pieces))
    for panel, piece in zip(panels, pieces):
        _surprise_panel(panel, *piece)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower right", ncols=3, frameon=False)
    panels[-1].set_xlabel("bar")
    if len(pieces) < total:
        figure.suptitle(f"The first {len(pieces)} of {total} pieces")
    return figure


def _surprise_panel(panel: Any, name: str, beats: Sequence[Beat], surprise: Floats, entropy: Floats) -> None:
    width = 1 / max(beat.beat for beat in beats)
    at = np.array([beat.bar + (beat.beat - 1) * width for beat in beats])
    possible = np.isfinite(surprise)
    height = np.where(possible, surprise, 0)
    panel.bar(at, height, 0.85 * width, color=BLUE, label="surprise")
    panel.plot(at, entropy, color=ORANGE, linewidth=1, label="entropy")
    if not possible.all():
        panel.plot(at[~possible], np.full((~possible).sum(), height.max() + 1), "kx", label="no probability")
    for peak in np.argsort(-height)[:LABELLED_PEAKS]:
        if height[peak]:
            panel.text(at[peak], height[peak], _literal(beats[peak].numeral), ha="center", va="bottom", size=8)
    panel.set_title(_literal(name), loc="left", size=10)
    panel.set_ylabel("bits")
    panel.margins(x=0.01, y=0.15)
    panel.xaxis.get_major_locator().set_params(integer=True)


def curve_plot(pieces: Sequence[float], trained: Sequence[float], held_out: Sequence[float]) -> Figure:
    """Bits a beat against the size of the corpus."""
    figure, (panel,) = _new_figure(1, 1, 6.5, 3.8)
    panel.plot(pieces, held_out, "o-", color=BLUE, label="held out")
    panel.plot(pieces, trained, "o-", color=ORANGE, label="trained on")
    panel.set(xlabel="pieces in the corpus", ylabel="bits a beat", xlim=(0, None))
    panel.legend(frameon=False)
    return figure


def shares_plot(names: Sequence[str], shares: Mapping[str, Sequence[float]], colours: Sequence[str]) -> Figure:
    """A panel for each measure, with a bar in it for each name."""
    figure, panels = _new_figure(1, len(shares), 3.2 + 2.4 * len(shares), 1 + 0.24 * len(names), sharey=True)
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
    figure, panels = _new_figure(rows, 2, 7, 0.7 + rows * (0.7 + most * (0.1 + 0.08 * len(names))), dpi=300)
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


def representations_plot(measures: Mapping[str, Sequence[tuple[str, str, float]]]) -> Figure:
    """A panel for each measure, whose points are a series, a condition and a value. Lines join numbers of bars."""
    figure, panels = _new_figure(1, len(measures), 4 * len(measures), 4, sharey=True)
    for panel, (title, points) in zip(panels, measures.items()):
        series = dict.fromkeys(name for name, _, _ in points)
        conditions = list(dict.fromkeys(condition for _, condition, _ in points))
        for number, (name, (colour, marker)) in enumerate(zip(series, REPRESENTATION_STYLES)):
            own = [(conditions.index(condition), value) for other, condition, value in points if other == name]
            joined = [point for point in own if conditions[point[0]].isdigit()]
            apart = [(at + 0.12 * (number - 1.5), value) for at, value in own if not conditions[at].isdigit()]
            panel.plot(*zip(*joined), color=colour, marker=marker, label=name)
            panel.plot(*zip(*apart), color=colour, marker=marker, linestyle="")
        panel.set_xticks(range(len(conditions)), [text.replace(", ", ",\n") for text in conditions], size=7)
        panel.set(xlabel="bars a sentence", ylim=(0, 1.05))
        panel.set_title(title, size=10)
        panel.grid(axis="y", color="#e8e8e8")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    return figure


def _new_figure(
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
