"""A parsed tune as the text of a MusicXML score."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import lcm

from pyharm.errors import PyharmError
from pyharm.io.abc.attributes import Attributes
from pyharm.io.abc.layout import Part, aligned, part_name, parts
from pyharm.io.abc.music import Event, ParsedBar, ParsedTune
from pyharm.io.abc.notes import beams, directions, notes, shapes
from pyharm.io.abc.text import as_xml
from pyharm.score.limits import check_notes

MOST_DIVISIONS = 10**8


def document(tune: ParsedTune) -> str:
    if not tune.voices:
        return '<score-partwise version="4.0"/>'
    players, voices = parts(tune), aligned(tune.voices)
    divisions = _divisions(tune)
    lengths = [max(bar.end - bar.start for bar in column) for column in zip(*voices.values())]
    numbers = list(_numbers(list(voices.values()), lengths))
    xml = ['<score-partwise version="4.0">', *_credits(tune), "<part-list>", *_part_list(tune, players), "</part-list>"]
    for number, part in enumerate(players, 1):
        staves = [[voices[name] for name in staff] for staff in part.staves]
        xml += [f'<part id="P{number}">', *_measures(staves, lengths, numbers, divisions), "</part>"]
    return "".join([*xml, "</score-partwise>"])


def _divisions(tune: ParsedTune) -> int:
    """Of a quarter, so that every length is whole."""
    divisions, size = 1, 0
    for event in (event for bars in tune.voices.values() for bar in bars for event in bar.events):
        printed = shapes(event)
        size += len(printed) * len(event.heads) if event.heads else len(printed[1:])
        check_notes(size)
        for shape in printed:
            divisions = lcm(divisions, shape.duration.denominator)
        if divisions > MOST_DIVISIONS:
            raise PyharmError("the notes' lengths divide the beat too finely. Check the numbers after each / and (.")
    return divisions


def _credits(tune: ParsedTune) -> Iterator[str]:
    if tune.titles:
        yield f"<work><work-title>{tune.titles[0]}</work-title></work>"
    if tune.composers:
        yield f'<identification><creator type="composer">{"; ".join(tune.composers)}</creator></identification>'


def _part_list(tune: ParsedTune, players: list[Part]) -> Iterator[str]:
    depth = 0
    for number, part in enumerate(players, 1):
        for symbol in part.opens:
            depth += 1
            yield f'<part-group type="start" number="{depth}"><group-symbol>{symbol}</group-symbol></part-group>'
        voices = [name for staff in part.staves for name in staff]
        yield f'<score-part id="P{number}"><part-name>{as_xml(part_name(tune, voices))}</part-name>'
        if short := part_name(tune, voices, ("subname", "sname", "snm")):
            yield f"<part-abbreviation>{as_xml(short)}</part-abbreviation>"
        yield "</score-part>"
        for _ in range(part.closes):
            yield f'<part-group type="stop" number="{depth}"/>'
            depth -= 1


def _numbers(voices: list[list[ParsedBar]], lengths: list[Fraction]) -> Iterator[str]:
    """Blank unless a directive gives one. Before an upbeat, that is the number of the bar to which it leads."""
    for index, (column, length) in enumerate(zip(zip(*voices), lengths)):
        if (number := next((bar.number for bar in column if bar.number is not None), None)) is None:
            yield ""
            continue
        time = next((event.setting.time for bar in column for event in bar.events), None)
        upbeat = time is not None and length < time.quarters and index + 1 < len(lengths)
        yield str(max(number - upbeat, 0))


def _measures(
    staves: list[list[list[ParsedBar]]], lengths: list[Fraction], numbers: list[str], divisions: int
) -> Iterator[str]:
    """Of one part. Overlays are numbered after its voices."""
    voices = [(staff, not place, bars) for staff, each in enumerate(staves) for place, bars in enumerate(each)]
    attributes = Attributes(divisions, [each[0] for each in staves])
    for index, (left, right) in enumerate(_barlines([bars for *_, bars in voices])):
        yield f'<measure number="{numbers[index]}">{left}'
        for staff, each in enumerate(staves):
            if first := next((event for event in each[0][index].events if event.value), None):
                attributes.set(staff, first.setting, starts_bar=True)
        yield attributes.changes()
        now = 0
        for number, (staff, leads, bars) in enumerate(voices, 1):
            bar, tag = bars[index], f"<staff>{staff + 1}</staff>" if len(staves) > 1 else ""
            start = _ticks(bar.start, divisions)
            for layer, events in _layers(bar).items():
                setting = events[0].setting
                for event, beam in zip(events, beams(events)):
                    onset = _ticks(event.onset, divisions) - start
                    yield _move(onset - now)
                    if event.setting is not setting and event.value and leads and not layer:
                        setting = event.setting
                        attributes.set(staff, setting, starts_bar=False)
                        yield attributes.changes()
                    yield directions(event, tag) + notes(event, divisions, number + layer * len(voices), tag, beam)
                    now = onset + _ticks(event.duration, divisions)
        yield f"{_move(_ticks(lengths[index], divisions) - now)}{right}</measure>"


def _layers(bar: ParsedBar) -> dict[int, list[Event]]:
    layers: dict[int, list[Event]] = {}
    for event in bar.events:
        layers.setdefault(event.layer, []).append(event)
    return layers


def _ticks(quarters: Fraction, divisions: int) -> int:
    return quarters.numerator * divisions // quarters.denominator


def _move(ticks: int) -> str:
    tag = "forward" if ticks > 0 else "backup"
    return f"<{tag}><duration>{abs(ticks)}</duration></{tag}>" if ticks else ""


def _barlines(voices: list[list[ParsedBar]]) -> Iterator[tuple[str, str]]:
    """The left and right of each measure. An ending lasts to a repeat, a double bar or the next ending."""
    columns, ending = list(zip(*voices)), ""
    for column, following in zip(columns, [*columns[1:], ()]):
        left = right = ""
        if typed := next((bar.ending for bar in column if bar.ending), ""):
            ending = _passes(typed)
            left = f'<ending number="{ending}" type="start">{typed}</ending>'
        if any(bar.forward for bar in column):
            left = f'<bar-style>heavy-light</bar-style>{left}<repeat direction="forward"/>'
        backward = any(bar.backward for bar in column)
        style = "light-heavy" if backward else next((bar.style for bar in column if bar.style), "")
        if style:
            right = f"<bar-style>{style}</bar-style>"
        if any(bar.fermata for bar in column):
            right += "<fermata/>"
        if ending and ("light" in style or not following or any(bar.ending or bar.forward for bar in following)):
            right += f'<ending number="{ending}" type="{"stop" if backward else "discontinue"}"/>'
            ending = ""
        if backward:
            right += '<repeat direction="backward"/>'
        yield (
            left and f'<barline location="left">{left}</barline>',
            right and f'<barline location="right">{right}</barline>',
        )


def _passes(typed: str) -> str:
    """
    >>> _passes("1-3,5")
    '1, 2, 3, 5'
    """
    spans = [sorted(map(int, re.findall("[0-9]+", span))) for span in typed.split(",")]
    return ", ".join(str(number) for span in spans for number in range(span[0], span[-1] + 1))
