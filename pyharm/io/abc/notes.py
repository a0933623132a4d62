"""Events as MusicXML's `<note>`, with the signs that come before them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pyharm.io.abc.music import Event, Head
from pyharm.io.abc.values import implied_ratio, note_values
from pyharm.io.abc.voice import DEEPEST
from pyharm.io.musicxml.document import ACCIDENTALS


class Shape(NamedTuple):
    """One printed note of an event. A length such as five eighths takes several, tied."""

    duration: Fraction
    type: str
    """The `<type>` and `<dot>` elements."""
    ratio: str
    beams: int


def shapes(event: Event) -> tuple[Shape, ...]:
    found = _shapes(event.value.numerator, event.value.denominator, *event.ratio)
    if event.whole_bar:
        return (Shape(event.duration, "", "", 0),)
    return (found[0]._replace(duration=event.duration),) if event.grace else found


@lru_cache(maxsize=256)
def _shapes(numerator: int, denominator: int, actual: int, normal: int) -> tuple[Shape, ...]:
    if not (value := Fraction(numerator, denominator)):
        return ()
    duration = value * normal / actual
    more, fewer = implied_ratio(value)
    ratio = f"<actual-notes>{actual * more}</actual-notes><normal-notes>{normal * fewer}</normal-notes>"
    ratio = f"<time-modification>{ratio}</time-modification>" if (actual * more, normal * fewer) != (1, 1) else ""
    return tuple(
        Shape(duration * each.share, f"<type>{each.type}</type>" + "<dot/>" * each.dots, ratio, each.beams)
        for each in note_values(value * more / fewer)
    )


def beams(events: Sequence[Event]) -> list[str]:
    """The `<beam>` elements of each event. Grace notes are beamed among themselves."""
    runs: list[list[tuple[int, int]]] = []
    main: list[tuple[int, int]] = []
    graces: list[tuple[int, int]] = []
    for place, event in enumerate(events):
        printed = shapes(event)
        count = printed[0].beams if event.heads and len(printed) == 1 else 0
        if not event.grace:
            graces = []
        if not event.beamed or not (count or event.grace):
            main = []
        if count:
            run = graces if event.grace else main
            if not run:
                runs.append(run)
            run.append((place, count))
    found = [""] * len(events)
    for run in (run for run in runs if len(run) > 1):
        counts = [0, *(count for _, count in run), 0]
        for (place, count), before, after in zip(run, counts, counts[2:]):
            found[place] = _beams(before, count, after)
    return found


@lru_cache(maxsize=512)
def _beams(before: int, count: int, after: int) -> str:
    """From how many beams a note and its neighbours have."""
    hook = "backward hook" if before else "forward hook"
    kinds = {(True, True): "continue", (True, False): "end", (False, True): "begin", (False, False): hook}
    return "".join(f'<beam number="{n}">{kinds[before >= n, after >= n]}</beam>' for n in range(1, count + 1))


def directions(event: Event, staff: str) -> str:
    xml = ""
    for place, inner in event.signs:
        if place == "harmony":
            xml += f"<harmony>{inner}{staff}</harmony>"
        elif place != "notations":
            xml += f'<direction placement="{place}"><direction-type>{inner}</direction-type>{staff}</direction>'
    return xml


def notes(event: Event, divisions: int, voice: int, staff: str, beam: str) -> str:
    """`staff` is the element, if the part has several."""
    xml, printed = [], shapes(event)
    opening = '<note print-object="no">' if event.hidden else f"<note>{event.grace}"
    opening += "<cue/>" * event.setting.cue
    for place, shape in enumerate(printed):
        first, last = place == 0, place == len(printed) - 1
        ticks = shape.duration.numerator * divisions // shape.duration.denominator
        duration = "" if event.grace else f"<duration>{ticks}</duration>"
        middle = f"<voice>{voice}</voice>{shape.type}"
        marks = _marks(event, voice, first, last) if event.signs or event.slurs else ""
        if not event.heads:
            rest = '<rest measure="yes"/>' if event.whole_bar else "<rest/>"
            xml.append(f"{opening}{rest}{duration}{middle}{shape.ratio}{staff}{_notations(marks)}</note>")
        chord, lyrics = "", event.lyrics if first else ""
        for head in event.heads:
            ties = ["stop"] * (head.tie_stop or not first) + ["start"] * (head.tie_start or not last)
            tie = "".join([f'<tie type="{kind}"/>' for kind in ties]) if ties else ""
            played_tie = "" if event.setting.cue else tie
            shown = ACCIDENTALS.get(head.alter) if head.accidental and first else None
            accidental = f"<accidental>{shown}</accidental>" if shown else ""
            xml.append(
                f"{opening}{chord}{_pitch(head, event.setting.unpitched)}{duration}{played_tie}{middle}"
                f"{accidental}{shape.ratio}{staff}{beam}{_notations(tie.replace('<tie', '<tied') + marks)}"
                f"{lyrics}</note>"
            )
            chord, beam, marks, lyrics = "<chord/>", "", "", ""
    return "".join(xml)


def _marks(event: Event, voice: int, first: bool, last: bool) -> str:
    """What stops goes on the last of an event's tied notes, and all else on the first."""
    slurs = [
        f'<slur type="{kind}" number="{((voice - 1) * DEEPEST + depth) % 16 + 1}"/>' for kind, depth in event.slurs
    ]
    marks = slurs + [inner for place, inner in event.signs if place == "notations"]
    return "".join(mark for mark in marks if (last if '"stop"' in mark else first))


def _notations(marks: str) -> str:
    return marks and f"<notations>{marks}</notations>"


def _pitch(head: Head, unpitched: bool) -> str:
    if unpitched:
        place = f"<display-step>{head.step}</display-step><display-octave>{head.octave}</display-octave>"
        return f"<unpitched>{place}</unpitched>"
    alter = f"<alter>{head.alter}</alter>" if head.alter else ""
    return f"<pitch><step>{head.step}</step>{alter}<octave>{head.octave}</octave></pitch>"
