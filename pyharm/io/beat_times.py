"""A file of beat times, as Sonic Visualiser, Audacity and the ASAP dataset write them, or a table of `seconds`."""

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
_TIMES = ("seconds", "onset_seconds", "time")
_LABELS = ("beat", "label", "meter", "metre")


def read_beats(path: Path) -> Beats:
    """A line is a time in seconds, and perhaps a label that gives the beat's place in its bar, and the metre."""
    times: list[float] = []
    labels: list[str] = []
    meters: dict[int, Meter] = {}
    for line, time, label in _rows(read_text(path)):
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


def _rows(text: str) -> list[tuple[int, str, str]]:
    """The number, time and label of each line. Audacity starts a line of frequencies with a backslash."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;")[:1] not in "#\\"]
    separator = next((mark for mark in "\t;," if lines and mark in lines[0][1]), None)
    rows = [(n, [cell.strip(' "') for cell in line.split(separator)]) for n, line in lines]
    names = [name.lower() for name in rows[0][1]] if rows else []
    if timed := [names.index(name) for name in _TIMES if name in names]:
        named = [names.index(name) for name in _LABELS if name in names]
        padded = ((n, cells + [""] * len(names)) for n, cells in rows[1:])
        return [(n, cells[timed[0]], " ".join(cells[column] for column in named)) for n, cells in padded]
    # Of three columns, the second is Audacity's end or Sonic Visualiser's value, unless the third counts bars.
    counts = all(len(cells) == 3 and cells[1].isdecimal() and cells[2].isdecimal() for _, cells in rows)
    ends = separator == "\t" and not counts and all(cells[1:2] == cells[:1] for _, cells in rows)
    return [
        (n, time, " ".join(rest[1:] if ends or (len(rest) > 1 and not counts and _NUMBER.fullmatch(rest[0])) else rest))
        for n, (time, *rest) in rows
    ]


def _seconds(text: str, before: float | None) -> float:
    if not _NUMBER.fullmatch(text) or abs(time := float(text.replace(",", "."))) > LONGEST_SECONDS:
        raise PyharmError(f"{text[:20]!r} is not the time of a beat. Start each line with one, in seconds.")
    if before is not None and time < before + SHORTEST_BEAT:
        raise PyharmError(f"the beat at {text} s does not come after the one at {before:g} s. Move or remove it.")
    return time


def _downbeats(labels: list[str]) -> list[bool]:
    """`db` marks one. So does beat 1, or bar.1, unless the numbers only count the beats.

    >>> _downbeats(["b", "db"]), _downbeats(["1.10", "2.1"]), _downbeats(["3", "1"]), _downbeats(["1", "2"])
    ([False, True], [False, True], [False, True], [False, False])
    """
    places = [int(found[1]) if (found := re.fullmatch(r"(?:\d+[.:])?(\d{1,6})", each)) else 0 for each in labels]
    cyclic = any(later < earlier for earlier, later in pairwise(filter(None, places)))
    return [label in ("db", "downbeat") or (cyclic and place == 1) for label, place in zip(labels, places)]
