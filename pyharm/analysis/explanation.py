"""Why a beat has its chord: what both analysers' explanations hold, and how they are printed."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from textwrap import indent, wrap
from typing import NamedTuple, cast

from pyharm.files import DATA
from pyharm.piece import Beat, Moment, Piece
from pyharm.text import aligned

SHOWN = 10
WIDTH = 100
ROUNDING = 0.01
"""Of a beat, so that 2.33 finds the chord at 2.333."""


class HeardNote(NamedTuple):
    """A note that sounds in the beat."""

    name: str
    """Such as "C#5"."""
    onset_quarters: float
    role: str
    """Its place in the chord ("third"), or how it decorates it ("passing note")."""


class Reason(NamedTuple):
    """A rule that tells the chosen reading from the runner-up, with the place where it is written."""

    rule: str
    weight: float
    times: float
    """How much more often the rule applies to the chosen reading than to the runner-up."""
    file: str
    line: int

    @property
    def lead(self) -> float:
        """The rule's share of the margin."""
        return self.weight * self.times


class Contest(NamedTuple):
    """The best reading that lacks the chosen chord throughout the beat. The two differ on a run of beats.

    If the chord starts between beats and lasts into the next, the runner-up lacks it there too.
    """

    runner_up: str
    first: tuple[int, int]
    """A bar and a beat."""
    last: tuple[int, int]
    margin: float
    """The chosen reading's score less the runner-up's. The reasons' leads add up to it."""
    reasons: tuple[Reason, ...]
    """The weightiest first."""


class Pass(NamedTuple):
    name: str
    samples: tuple[str, ...]
    """The notes of each of the beat's samples after this pass, the bass first."""


class Explanation(NamedTuple):
    """Why one beat has its chord."""

    beat: Beat
    notes: tuple[HeardNote, ...] = ()
    contest: Contest | None = None
    """From the context analyser, unless the chord is pinned."""
    passes: tuple[Pass, ...] = ()
    """From the paper's method."""
    between: tuple[Moment, ...] = ()
    """The chords that start later in the beat."""
    sentences: tuple[str, ...] = ()
    """In a musician's words: the notes and the bass, why this chord, and why this key and any cadence."""


class Explanations(Iterator[Explanation]):
    """The explanations of some beats, each worked out when it is asked for."""

    def __init__(self, piece: Piece, beats: Iterable[int], explain: Callable[[Moment], Explanation]) -> None:
        rows = set(beats)
        self.piece, self._explain = piece, explain
        self._moments = [moment for moment in piece.moments() if moment.row in rows]
        self._each = (explain(moment) for moment in self._moments if not moment.between)

    def __next__(self) -> Explanation:
        return next(self._each)

    def at(self, bar: int | None, beat: float | None) -> list[Explanation]:
        """None means any. A place between beats, such as 2.5, means the chord that has last begun in that beat."""
        chosen: dict[int, Moment] = {}
        for moment in (each for each in self._moments if bar in (None, each.bar)):
            place = int(moment.beat) if beat is None else beat
            if whole_beat(place) == int(moment.beat) and moment.beat < place + ROUNDING:
                chosen[moment.row] = moment
        return list(map(self._explain, chosen.values()))


def explained(explainer: Callable[..., Iterable[Explanation]], bar: int | None, beat: float | None) -> Explanations:
    """Call a piece's `explainer`, which refuses a bar or a beat that the piece lacks."""
    return cast(Explanations, explainer(bar, whole_beat(beat)))


def whole_beat(place: float | None) -> int | None:
    """The beat in which a place falls. No beat is numbered 0."""
    return place if place is None else int(place) if math.isfinite(place) else 0


def explanation_json(explanation: Explanation) -> str:
    beat, notes, contest, passes, between, sentences = explanation
    fields: dict[str, object] = {
        name: value for name, value in beat._asdict().items() if name not in ("voices", "tones")
    }
    fields["between"] = [
        {"beat": each.beat, "numeral": each.segment.numeral, "local_key": str(each.segment.key)} for each in between
    ]
    fields["sentences"] = sentences
    if passes:
        return json.dumps(fields | {"passes": [step._asdict() for step in passes]}) + "\n"
    fields |= {"notes": [note._asdict() for note in notes], "runner_up": None, "margin": None, "reasons": []}
    if contest:
        fields |= contest._asdict() | {"reasons": [rule._asdict() | {"lead": rule.lead} for rule in contest.reasons]}
    return json.dumps(fields) + "\n"


def explanation_text(explanation: Explanation, every_rule: bool = False) -> str:
    beat, notes, contest, passes, between, sentences = explanation
    lines = [f"Bar {beat.bar}, beat {beat.beat}: {beat.numeral} in {beat.local_key}"]
    prose = [
        line
        for each in sentences
        for line in wrap(each, WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    ]
    lines += [*prose, ""] if prose else []
    if passes:
        lines.append(indent(aligned(passes_table(passes), left=9), "    "))
    else:
        lines[0] += "" if beat.confidence is None else f", confidence {beat.confidence:.2f}"
        lines += [f"  From beat {each.beat}: {each.segment.numeral} in {each.segment.key}" for each in between]
        lines.append("  Notes: " + (", ".join(f"{note.name} {note.role}" for note in notes) or "none; a rest"))
        verdict, rows = contest_table(contest, _source, every_rule)
        lines += [f"  {verdict}", *indent(aligned(rows, left=(3, 4)), "    ").splitlines()]
    return "\n".join([*lines, "", ""])


def passes_table(passes: Sequence[Pass]) -> list[list[str]]:
    rows = [[step.name.replace("_", " "), *step.samples] for step in passes]
    return [rows[0], *(row if row[1:] != before[1:] else [row[0], "no change"] for before, row in pairwise(rows))]


def contest_table(
    contest: Contest | None, source: Callable[[Reason], str], every_rule: bool = False
) -> tuple[str, list[list[str]]]:
    """A sentence on the runner-up, and the rules that decided against it under a row of headings."""
    if not contest:
        return "The chord is pinned, or given by a chord symbol, so no other was open.", []
    first, last = (f"{bar}:{beat}" for bar, beat in (contest.first, contest.last))
    where = f"at {first}" if first == last else f"from {first} to {last}"
    shown, rest = (contest.reasons, ()) if every_rule else (contest.reasons[:SHOWN], contest.reasons[SHOWN:])
    rows = [["lead", "weight", "times", "rule", "source"]]
    rows += [[f"{r.lead:+.2f}", f"{r.weight:.2f}", f"{r.times:+.2f}", r.rule, source(r)] for r in shown]
    if rest:
        rows.append([f"{sum(reason.lead for reason in rest):+.2f}", "", "", f"{len(rest)} lighter rules", ""])
    opening = (
        f"The runner-up is {contest.runner_up}, in a reading that differs {where}. It loses by {contest.margin:.2f}:"
    )
    return opening, rows


def _source(reason: Reason) -> str:
    file = Path(reason.file)
    known = next((file.relative_to(folder) for folder in (DATA, Path.cwd()) if file.is_relative_to(folder)), file)
    return f"{known}:{reason.line}"
