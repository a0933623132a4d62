"""Where a line's phrases end: at its signs and, if it has no fermatas, where the chorales would have them."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median_high

import numpy as np

from pyharm.compose.harmonise.counts import ExpertCounts, StepFacts, interval
from pyharm.compose.harmonise.experts import PHRASE_ENDS, PHRASE_LENGTHS
from pyharm.compose.harmonise.steps import OFF_BEAT, stress_at
from pyharm.piece import REPEAT, Piece
from pyharm.score.metre import Grid
from pyharm.score.notes import Note
from pyharm.score.voices import Line
from pyharm.theory.theory import Theory

LONGEST = 24
"""In beats. Longer phrases are all as likely as this, and are tried only where nothing shorter fits."""
BREATH = -4.0
"""The least log probability of a length from one long note to the next. Hymns have longer phrases than chorales."""
PHRASE_REWARD = 1.0
"""The odds of an end and the probability of a length both count how rare ends are. This gives some of that back."""


def marked_ends(line: Line, score: Piece, theory: Theory) -> set[int]:
    """The indices of the notes at which a sign ends a phrase, and of the last."""
    repeats = [tick for span in score.spans if span.kind == REPEAT for tick in (span.onset, span.offset)]
    beats, signs = score.grid.length[score.grid.beat_at([note.onset for note in line])], theory.phrase_signs()
    ends = {len(line) - 1}
    for n, (note, following) in enumerate(pairwise(line)):
        found = {
            "fermata": note.fermata,
            "rest": 2 * (following.onset - note.offset) >= beats[n],
            "repeat": any(note.offset <= tick <= following.onset for tick in repeats) and _closes(note.offset, score),
        }
        if any(found[sign] for sign in signs):
            ends.add(n)
    return ends


def _closes(tick: int, score: Piece) -> bool:
    """A repeat that starts after an upbeat, or leads into its endings, is no break."""
    return any(span.kind == REPEAT and span.onset < tick <= span.offset for span in score.spans) and not any(
        span.kind != REPEAT and span.onset == tick for span in score.spans
    )


def _pauses(line: Line, grid: Grid, theory: Theory) -> set[int]:
    """The notes that are long enough to stand for fermatas. One that opens the line, or follows a rest, is none."""
    beats = grid.length[grid.beat_at([note.onset for note in line])].tolist()
    lengths = [(note.offset - note.onset) / beat for note, beat in zip(line, beats)]
    usual = median_high(lengths)
    return {
        n
        for n in range(1, len(line) - 1)
        if line[n - 1].offset == line[n].onset and theory.is_pause(lengths[n], usual, lengths[n + 1])
    }


def _breaths(marked: set[int], long: Iterable[set[int]], rows: Sequence[int], theory: Theory) -> dict[int, int]:
    """The first set of `long` notes that leaves no phrase too long to sing, as each end's next. The first is -1's."""
    for some in long:
        found = dict(pairwise([-1, *sorted(marked | some)]))
        if some - marked and all(theory.in_one_breath(rows[last] - rows[old + 1]) for old, last in found.items()):
            return found
    return {}


def _early(line: Line, grid: Grid, theory: Theory) -> dict[int, int]:
    """For each note that anticipates a bar, the tick of that barline."""
    barlines = grid.onset[grid.beat == 1].tolist()
    return {
        n: barline
        for n, note in enumerate(line)
        for barline in barlines[bisect_right(barlines, note.onset) :][:1]
        if barline < note.offset and theory.anticipates_bar(stress_at(note.onset, grid, theory))
    }


def _length_and_stress(note: Note, grid: Grid, theory: Theory) -> tuple[str, str]:
    """The chorales have no compound metre, so there a beat is heard as two of theirs."""
    row = int(grid.beat_at(note.onset))
    ticks, beat, stress = note.offset - note.onset, int(grid.length[row]), stress_at(note.onset, grid, theory)
    if grid.parts[row] == 3:
        beat //= 2
        if stress != OFF_BEAT:
            stress = theory.beat_stress(2 * int(grid.bar_beats[row]), 2 * int(grid.beat[row]) - 1)
    return ("short", "plain", "long")[min(ticks // beat, 2)], stress


def note_facts(line: Line, part: str, grid: Grid, theory: Theory) -> Iterator[StepFacts]:
    lengths, stresses = zip(*(_length_and_stress(note, grid, theory) for note in line))
    moves = ["|", *(interval(new.pitch - old.pitch) for old, new in pairwise(line)), "|"]
    for n, note in enumerate(line):
        yield {
            "part": part,
            "length": lengths[n],
            "before": lengths[max(n - 1, 0)],
            "after": lengths[min(n + 1, len(line) - 1)],
            "stress": stresses[n],
            "earlier": moves[max(n - 1, 0)],
            "came": moves[n],
            "goes": moves[n + 1],
            "over_last": (note.pitch - line[-1].pitch) % 12,
        }


def length_facts(first: int, last: int, grid: Grid) -> StepFacts:
    """Of a phrase whose first and last notes start in these rows."""
    return {
        "beats": min(last - first, LONGEST),
        "bar_beats": int(grid.bar_beats[first]),
        "start": int(grid.beat[first]),
    }


def phrase_ends(line: Line, part: str, score: Piece, counts: ExpertCounts, theory: Theory) -> set[int]:
    """The indices of the notes that end phrases."""
    marked, grid = marked_ends(line, score, theory), score.grid
    if any(note.fermata for note in line[:-1]):
        return marked
    known, early = list(note_facts(line, part, grid, theory)), _early(line, grid, theory)
    ticks = [*(early.get(n, note.onset) for n, note in enumerate(line)), line[-1].offset]
    # Where each note is felt to start: in which beat, and after how many.
    rows, places = grid.beat_at(ticks[:-1]).tolist(), np.interp(ticks, grid.edges, np.arange(len(grid) + 1)).tolist()
    possible = {n for n, facts in enumerate(known) if theory.may_end_phrase(facts["stress"], facts["length"])}
    possible, pauses = possible - early.keys(), _pauses(line, grid, theory) - early.keys()
    long = {n for n in possible if known[n]["length"] == "long"}
    breaths = _breaths(marked, (pauses, pauses | long, pauses | long | possible & {n - 1 for n in early}), rows, theory)
    if starts := {grid.beat[rows[before + 1]] for before in breaths}:
        possible = {n for n in possible - marked if n in breaths or grid.beat[rows[n + 1]] in starts}
    marked |= pauses

    def length(before: int, last: int) -> float:
        first, beats = rows[before + 1], places[last + 1] - places[before + 1]
        learned = counts.score(PHRASE_LENGTHS, length_facts(first, rows[last], grid))
        whole = (bars := round(beats / grid.bar_beats[first])) * int(grid.bar_beats[first])
        reward = theory.square_reward(bars, whole) if abs(beats - whole) < 1 else 0
        return reward + (max(learned, BREATH) if reward or breaths.get(before) == last else learned)

    best: dict[int, tuple[float, int]] = {-1: (0.0, -1)}
    """For each note that may end a phrase: the best score up to it, and the end before."""
    open_ends = [-1]
    for n in sorted(marked | possible):
        facts = known[n]
        odds = counts.score(PHRASE_ENDS, facts | {"ends": True}) - counts.score(PHRASE_ENDS, facts | {"ends": False})
        open_ends = [end for end in open_ends if rows[n] - rows[end + 1] <= LONGEST] or open_ends[-1:]
        scores = [best[end][0] + length(end, n) for end in open_ends]
        best[n] = max(scores) + odds + PHRASE_REWARD, open_ends[int(np.argmax(scores))]
        open_ends = [n] if n in marked else [*open_ends, n]
    ends, last = set(), len(line) - 1
    while last >= 0:
        ends.add(last)
        last = best[last][1]
    return ends
