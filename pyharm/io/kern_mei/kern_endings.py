"""First and second endings, which kern shows by section labels and their order of play, or by lettered bars."""

import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby, pairwise

from pyharm.io.kern_mei.draft import DraftMeasure


def mark_endings(measures: list[DraftMeasure], labels: dict[int, str], played: list[str]) -> None:
    """`labels` are by the place of a section's first measure, and `played` is the expansion list."""
    sections = [
        (labels[start], measures[start:end]) for start, end in pairwise([*labels, len(measures)]) if start < end
    ]
    passes: dict[tuple[str, str], list[str]] = {}
    times: dict[str, int] = {}
    for label, following in pairwise(played):
        times[label] = times.get(label, 0) + 1
        passes.setdefault((label, following), []).append(str(times[label]))
    index = 0
    while index < len(sections):
        body = sections[index][0]
        endings: list[tuple[str, list[DraftMeasure]]] = []
        for place in range(index + 1, len(sections)):
            label, held = sections[place]
            goes_back = (sections[place - 1][1] if endings else held)[-1].ends_repeat
            if label.startswith(body) and re.fullmatch("[1-9]", label[len(body) :]):
                endings.append((label[-1], held))
            elif goes_back and (body, label) in passes and (body, body) not in passes:
                endings.append((passes[body, label][0], held))
            else:
                break
        for number, held in endings if len(endings) > 1 else ():
            held[0].starts_ending = held[-1].stops_ending = number
        index += 1 + (len(endings) if len(endings) > 1 else 0)


def mark_lettered_endings(measures: list[DraftMeasure], bars: Mapping[DraftMeasure, Fraction | None]) -> None:
    """Bar 12a, a repeat sign and 12b, unless they are the halves of one bar. `bars` gives a full bar's length."""
    marked = {measure for measure in measures if measure.starts_ending or measure.stops_ending}
    longest = max(measure.length for measure in measures)
    runs = [(letter, list(run)) for letter, run in groupby(measures, lambda each: each.number.lstrip("0123456789"))]
    for (letter, early), (next_letter, late) in pairwise(runs):
        if not (letter and next_letter > letter and early[-1].ends_repeat and marked.isdisjoint(early + late)):
            continue
        again = early[0].number[:-1] == late[0].number[:-1]
        if again and early[0].length + late[0].length > (bars[early[0]] or longest):
            for name, held in (letter, early), (next_letter, late):
                held[0].starts_ending = held[-1].stops_ending = str(ord(name) - ord("a") + 1)
