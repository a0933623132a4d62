"""Voices on staves, staves in parts, and the same bars for all."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from pyharm.io.abc.music import ParsedBar, ParsedTune
from pyharm.score.limits import check_notes


@dataclass(slots=True)
class Part:
    staves: list[list[str]]
    """The names of the voices on each."""
    opens: list[str] = field(default_factory=list)
    """The brackets and braces that start with it."""
    closes: int = 0


def parts(tune: ParsedTune) -> list[Part]:
    """As `%%score` says. The voices that it leaves out follow, so that no notes are lost."""
    left = dict.fromkeys(name for name in [*tune.options, *tune.voices] if name in tune.voices)
    if "1" in left and "1" not in tune.options:
        left = {"1": None} | left
    found: list[Part] = []
    groups: list[tuple[str, int]] = []
    for token in re.findall(r"\([^()]*\)|[][{}]|[^][{}()|*\s]+", tune.score):
        if token in "[{":
            groups.append((token, len(found)))
        elif token not in "]}":
            names = [name for name in re.findall(r"[^()|*\s]+", token) if left.pop(name, False) is None]
            found += [Part([list(staff)]) for _, staff in groupby(names, lambda name: _transpositions(tune, name))]
        elif groups:
            _group(tune, found, *groups.pop())
    for name in left:
        above = found[-1].staves[-1] if found and "merge" in tune.options.get(name, {}) else None
        if above and _transpositions(tune, above[0]) == _transpositions(tune, name):
            above.append(name)
        else:
            found.append(Part([[name]]))
    return found


def _transpositions(tune: ParsedTune, name: str) -> object:
    """Voices can share a part only if these are equal, since a part has one transposition at a time."""
    used = {(event.setting.transposition, event.setting.unpitched) for bar in tune.voices[name] for event in bar.events}
    return used if len(used) == 1 else name


def _group(tune: ParsedTune, found: list[Part], bracket: str, start: int) -> None:
    """Staves in braces are one player's, unless they have names of their own."""
    if len(members := found[start:]) < 2:
        return
    staves = [staff for part in members for staff in part.staves]
    named = [staff for staff in staves if part_name(tune, staff)]
    alike = all(_transpositions(tune, staff[0]) == _transpositions(tune, staves[0][0]) for staff in staves)
    if bracket == "{" and len(named) < 2 and alike:
        found[start:] = [Part(staves)]
    else:
        members[0].opens.insert(0, "brace" if bracket == "{" else "bracket")
        members[-1].closes += 1


def part_name(tune: ParsedTune, voices: list[str], keys: tuple[str, ...] = ("name", "nm")) -> str:
    names = (tune.options.get(voice, {}).get(key) for voice in voices for key in keys)
    return ", ".join(dict.fromkeys(filter(None, names))).replace("\\n", " ")


def aligned(voices: dict[str, list[ParsedBar]]) -> dict[str, list[ParsedBar]]:
    """Voices with as many printed bars go bar by bar.

    Otherwise they go by time, with those barlines of the most barred voice that cut no note.
    """
    counts = {len(bars) for bars in voices.values()}
    check_notes(len(voices) * max(counts))
    if len(counts) == 1 and not any(bar.style == "none" for bars in voices.values() for bar in bars):
        return voices
    leader = max(voices.values(), key=len)
    later = {bar.end for bars in voices.values() for bar in bars if bar.end > leader[-1].end}
    times = [leader[0].start, *(bar.end for bar in leader), *sorted(later)]
    check_notes(len(voices) * len(times))
    crossed: set[int] = set()
    for event in (event for bars in voices.values() for bar in bars for event in bar.events if event.heads):
        crossed.update(range(bisect_right(times, event.onset), bisect_left(times, event.onset + event.duration)))
    times = [time for place, time in enumerate(times) if place not in crossed]
    rebarred = {name: [ParsedBar(start, end) for start, end in pairwise(times)] for name in voices}
    for name, bars in voices.items():
        for old in bars:
            first, last = bisect_right(times, old.start) - 1, bisect_left(times, old.end) - 1
            opening, closing = rebarred[name][first], rebarred[name][last]
            opening.forward, opening.ending = opening.forward or old.forward, opening.ending or old.ending
            opening.number = opening.number if old.number is None else old.number
            closing.backward, closing.style, closing.fermata = old.backward, old.style, old.fermata
            for event in old.events:
                bar = rebarred[name][min(bisect_right(times, event.onset) - 1, last)]
                if event.onset + event.duration <= bar.end:  # a rest across a barline is left as a gap
                    bar.events.append(event)
    return rebarred
