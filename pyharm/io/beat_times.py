"""A file of beat times, as Sonic Visualiser, Audacity and the ASAP dataset write them, or a table of `seconds`.

## Beat times

For `--beats`, each line has a time in seconds and perhaps a label. A bar starts at the label `1`, `db` or `downbeat`,
or at a bar and beat such as `12.1`. With no such labels, the barlines are found from the notes. A label such as `6/8`
sets the metre from there on. The header is optional. Tabs, semicolons, decimal commas and pyharm's own CSV are read.
"""

import csv
import re
from itertools import pairwise
from pathlib import Path

import numpy as np

from pyharm.errors import PyharmError
from pyharm.files import read_text
from pyharm.score.beats import LONGEST_SECONDS, SHORTEST_BEAT, Beats
from pyharm.score.limits import check_beats
from pyharm.score.metre import Meter

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d\d?)?")
_METER = re.compile(r"\b\d+/\d+\b")
_TIME = re.compile(r"(time|onset|(onset_)?seconds)( ?\((s|sec|seconds)\))?")
_LABELS = ("beat", "label", "meter", "metre")


def read_beats(path: Path) -> Beats:
    """A line is a time in seconds, and perhaps a label that gives the beat's place in its bar, and the metre."""
    times: list[float] = []
    labels: list[str] = []
    meters: dict[int, Meter] = {}
    try:
        rows = _rows(read_text(path))
    except csv.Error as cause:
        raise PyharmError(f"{path}: this is not a table of beats ({cause}). Give a line for each.") from cause
    for line, time, label in rows:
        try:
            times.append(_seconds(time, times[-1] if times else None))
            check_beats(len(times))
            if meter := _METER.search(label):
                meters[len(labels)] = Meter.parse(meter[0])
        except PyharmError as cause:
            raise PyharmError(f"{path}, line {line}: {cause}") from cause
        labels.append(re.split(r"[,\s]", _METER.sub("", label).strip())[0].lower())
    if len(times) < 2:
        raise PyharmError(f"{path}: it has fewer than two beats. Give a line for each, with its time in seconds.")
    return Beats(np.array(times), np.flatnonzero(_downbeats(labels)), meters)


def _cells(text: str) -> list[tuple[int, list[str]]]:
    """With each line's number. Audacity starts a line of frequencies with a backslash, and Excel may write `sep=`."""
    lines = {n: line for n, line in enumerate(text.splitlines(), 1) if not re.match(r'[\s,;"]*($|#|\\|sep=)', line)}
    separator = next((mark for mark in "\t;," if mark in next(iter(lines.values()), "")), " ")
    if all(re.fullmatch(r"\d+(,\d+)?", line) for line in lines.values()) and re.search(r",\d\d", text):
        separator = ";"  # one column, with decimal commas
    rows = (csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True) for line in lines.values())
    return [(n, [cell.strip() for cell in cells]) for n, (cells,) in zip(lines, rows)]


def _rows(text: str) -> list[tuple[int, str, str]]:
    """The number, time and label of each line."""
    rows = _cells(text)
    names = [name.lower() for name in rows[0][1]] if rows else []
    if timed := next(filter(_TIME.fullmatch, names), None):
        table = [(n, dict.fromkeys(names, "") | dict(zip(names, cells))) for n, cells in rows[1:]]
        if {"bar", "beat"} <= set(names):  # an analysis has rows between its beats too
            table = [(n, row) for n, row in table if not re.fullmatch(r"\d+[.,]0*[1-9]\d*", row["beat"])]
        return [(n, row[timed], " ".join(row[name] for name in _LABELS if name in row)) for n, row in table]
    if all(len(cells) == 3 and cells[1].isdecimal() and cells[2].isdecimal() for _, cells in rows):
        column = max((1, 2), key=lambda at: sum(a[at] != b[at] for (_, a), (_, b) in pairwise(rows)))  # not the bar
        return [(n, cells[0], cells[column]) for n, cells in rows]
    # A number between the time and the label is Audacity's end, or Sonic Visualiser's value.
    ends = all(cells[1:2] == cells[:1] for _, cells in rows)
    return [
        (n, time, " ".join(rest[1:] if ends or (len(rest) > 1 and _NUMBER.fullmatch(rest[0])) else rest))
        for n, (time, *rest) in rows
    ]


def _seconds(text: str, before: float | None) -> float:
    if not _NUMBER.fullmatch(text) or abs(time := float(text.replace(",", "."))) > LONGEST_SECONDS:
        raise PyharmError(f"{text[:20]!r} is not the time of a beat. Start each line with one, in seconds.")
    if before is not None and time < before + SHORTEST_BEAT:
        raise PyharmError(f"the beat at {text} s does not come after the one at {before:g} s. Move or remove it.")
    return time


def _downbeats(labels: list[str]) -> list[bool]:
    """`db` marks one. So does beat 1, or bar.1, unless the numbers only count the beats. So does any number
    if blanks come between them.

    >>> _downbeats(["b", "db"]), _downbeats(["1.10", "2.1"]), _downbeats(["3", "1"]), _downbeats(["1", "2"])
    ([False, True], [False, True], [False, True], [False, False])
    """
    whole = (re.fullmatch(r"(?:\d+[.:])?(\d{1,6})", re.sub(r"\.0+(e\+00)?$", "", each)) for each in labels)
    places = [int(found[1]) if found else 0 for found in whole]
    if any(places) and all("" in pair for pair in pairwise(labels)):
        return list(map(bool, places))
    cyclic = any(later < earlier for earlier, later in pairwise(filter(None, places)))
    return [label in ("db", "downbeat") or (cyclic and place == 1) for label, place in zip(labels, places)]
