"""Settle the pitches that MEI leaves to key signatures, earlier accidentals, ties and 8va lines."""

from collections import defaultdict
from collections.abc import Container, Iterable
from fractions import Fraction

from pyharm.io.kern_mei.draft import DraftHead, DraftMeasure, Staff
from pyharm.io.kern_mei.mei_controls import Point
from pyharm.score.pitch import signature_alters


def settle_alters(measures: Iterable[DraftMeasure]) -> None:
    keys: dict[Staff, dict[str, int]] = defaultdict(dict)
    tied: dict[tuple[Staff, str, int], int] = {}
    for measure in measures:
        altered: dict[tuple[Staff, str, int], int] = {}
        changes = sorted((m for m in measure.marks if m.element.tag == "key"), key=lambda mark: mark.onset)[::-1]
        for event in [*sorted(measure.events, key=lambda event: (event.onset, bool(event.length))), None]:
            while changes and (event is None or changes[-1].onset <= event.onset):
                staff, _, key = changes.pop()
                keys[staff] = signature_alters(int(key.findtext("fifths", "0")))
            if event is None:
                break
            for head in event.heads:
                staff = head.drawn_on or event.staff
                place, line = (staff, head.step, head.octave), (event.staff, head.step, head.octave)
                held = tied.pop(line, None) if head.tied_from else None
                if head.alter is None:
                    head.alter = altered.get(place, keys[staff].get(head.step, 0)) if held is None else held
                if head.accidental is not None:
                    altered[place] = head.alter
                if head.tied_on:
                    tied[line] = head.alter


def shift_octaves(
    measures: list[DraftMeasure], lines: list[tuple[Point, Point, int]], moved: Container[DraftHead]
) -> None:
    """MEI writes the notes under an 8va line where they are drawn, and MusicXML where they sound."""
    ahead: dict[Staff, list[tuple[tuple[int, Fraction], tuple[int, Fraction], int]]] = defaultdict(list)
    for start, end, octaves in sorted(lines, key=lambda line: line[0][:2], reverse=True):
        ahead[start.staff].append((start[:2], end[:2], octaves))
    for place, measure in enumerate(measures if lines else ()):
        for event in sorted(measure.events, key=lambda event: event.onset):
            spans = ahead[event.staff]
            while spans and spans[-1][1] < (place, event.onset):
                spans.pop()
            if spans and spans[-1][0] <= (place, event.onset):
                for head in event.heads:
                    head.octave += 0 if head in moved else spans[-1][2]
