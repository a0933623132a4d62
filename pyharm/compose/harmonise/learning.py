"""Count the tables of `experts.py` in analysed pieces, or those of a user's model."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise, product

from pyharm.compose.harmonise import experts
from pyharm.compose.harmonise.counts import Counts, Expert, chord_facts, in_key, mode_fact, step_facts
from pyharm.compose.harmonise.keys import ending_facts
from pyharm.compose.harmonise.phrases import length_facts, marked_ends, note_facts
from pyharm.compose.harmonise.steps import steps_of
from pyharm.model.harmony_model import HarmonyModel
from pyharm.piece import Key, Piece
from pyharm.score.voices import Line
from pyharm.theory.theory import Theory

Event = tuple[Expert, Mapping[str, object]]


def events(piece: Piece, line: Line, part: str, theory: Theory) -> Iterator[Event]:
    """What is counted of an analysed piece and its melody or its bass, which has the fermatas."""
    grid, home, onsets = piece.grid, piece.home, [segment.onset for segment in piece.segments]
    ends = marked_ends(line, piece, theory)
    for n, facts in enumerate(note_facts(line, part, grid, theory)):
        yield from product(experts.PHRASE_ENDS, [facts | {"ends": n in ends}] * (n < len(line) - 1))
    for before, last in pairwise([-1, *sorted(ends)]):
        first, arrival = grid.beat_at([line[before + 1].onset, line[last].onset]).tolist()
        yield from product(experts.PHRASE_LENGTHS, [length_facts(first, arrival, grid)])

    steps = steps_of(line, ends, grid, theory)
    yield from product(experts.ENDING, [ending_facts(steps, part, piece, home)])
    heard = [max(bisect_right(onsets, step.onset) - 1, 0) for step in steps]
    for n, (facts, now) in enumerate(zip(step_facts(steps, part), heard)):
        _, _, key, chord, *_ = piece.segments[now]
        facts = in_key(facts, key, home) | chord_facts(chord, key, key, home)
        yield from product(experts.CHORDS + experts.HOME, [facts])
        if n:
            old, late = (
                piece.segments[heard[n - 1]],
                piece.segments[max(bisect_right(onsets, steps[n].onset - 1) - 1, 0)],
            )
            facts = facts | chord_facts(old.chord, old.key, key, home, "old_")
            yield from product(experts.MOVES, [facts])
            if steps[n].place and part == "melody":
                between = "none" if late.chord == old.chord else chord_facts(late.chord, key, key, home)["chord"]
                yield experts.BETWEEN, facts | {"between": between}


def with_model(counts: Counts, model: HarmonyModel, modes: Iterable[str]) -> Counts:
    """With the model's successions of triads too."""
    triads = model.vocabulary.qualities

    def successions(mode: str) -> Iterator[Event]:
        key = Key.on_c(mode)
        for piece in model.pieces(mode):
            chords = (each._replace(quality=triads.get(each.chord_type or "")) for each in piece.harmonies())
            for old, new in pairwise(chords):
                facts = chord_facts(old, key, key, key, "old_") | chord_facts(new, key, key, key)
                yield experts.SUCCESSIONS, facts | {"home_mode": mode_fact(key)}

    return Counts({**counts.tables, **Counts.of((each for mode in modes for each in successions(mode)), 1).tables})
