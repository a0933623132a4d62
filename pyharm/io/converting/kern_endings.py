"""First and second endings, which kern shows only by its section labels and their order of play."""

import re
from itertools import pairwise

from pyharm.io.converting.draft import Measure


def mark_endings(measures: list[Measure], labels: dict[int, str], played: list[str]) -> None:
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
        endings: list[tuple[str, list[Measure]]] = []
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
