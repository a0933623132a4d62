"""What is learned from analysed chorales, or from a user's model: the tables of `experts.py`, and the networks."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np

from pyharm.arrays import Ints
from pyharm.compose.harmonise import experts
from pyharm.compose.harmonise.counts import FEW_PHRASES, Expert, ExpertCounts, chord_facts, in_key, step_facts
from pyharm.compose.harmonise.keys import ending_facts
from pyharm.compose.harmonise.network import TriadNetwork, features, mode_fact, outcomes, over
from pyharm.compose.harmonise.phrases import length_facts, marked_ends, note_facts
from pyharm.compose.harmonise.steps import steps_of
from pyharm.compose.voices.chords import in_force
from pyharm.corpus.paths import CORPORA
from pyharm.files import read_text
from pyharm.model.harmony_model import HarmonyModel
from pyharm.piece import Key, Piece
from pyharm.score.voices import Line
from pyharm.theory.theory import Theory

FILE = "chorales.json"
PARTS = {"melody": 3, "bass": 0}
"""The voice of each."""
Observation = tuple[Expert, Mapping[str, object]]


class ChoraleModel(NamedTuple):
    counts: ExpertCounts
    networks: Mapping[str, TriadNetwork]
    """For each of PARTS."""

    @classmethod
    def of(cls, chorales: Sequence[tuple[Piece, Sequence[Line]]], theory: Theory) -> "ChoraleModel":
        """From analysed pieces, each with its four lines from the bass up."""
        given = {part: [(piece, lines[voice]) for piece, lines in chorales] for part, voice in PARTS.items()}
        return cls(
            ExpertCounts.of(each for part in PARTS for pair in given[part] for each in events(*pair, part, theory)),
            {
                part: TriadNetwork.trained([each for pair in given[part] for each in examples(*pair, theory)])
                for part in PARTS
            },
        )

    def stored(self) -> dict[str, Any]:
        return {"tables": self.counts.tables, "networks": {part: each.stored() for part, each in self.networks.items()}}


@cache
def from_chorales() -> ChoraleModel:
    fields = json.loads(read_text(CORPORA / FILE))
    return ChoraleModel(
        ExpertCounts(fields["tables"]), {part: TriadNetwork.read(each) for part, each in fields["networks"].items()}
    )


def events(piece: Piece, line: Line, part: str, theory: Theory) -> Iterator[Observation]:
    """What is counted of an analysed piece and its melody or its bass, which has the fermatas."""
    grid, home = piece.grid, piece.home
    ends = marked_ends(line, piece, theory)
    for n, facts in enumerate(note_facts(line, part, grid, theory)):
        yield from product(experts.PHRASE_ENDS, [facts | {"ends": n in ends}] * (n < len(line) - 1))
    for before, last in pairwise([-1, *sorted(ends)]):
        first, arrival = grid.beat_at([line[before + 1].onset, line[last].onset]).tolist()
        yield from product(experts.PHRASE_LENGTHS, [length_facts(first, arrival, grid)])

    steps = steps_of(line, ends, grid, theory)
    stops = [n for n, step in enumerate(steps, 1) if not step.left and (step.phrase < FEW_PHRASES or n == len(steps))]
    yield from product(experts.ENDING, [ending_facts(steps[:stop], part, piece, home) for stop in stops])
    heard = [in_force(piece.segments, step.onset) for step in steps]
    for n, (facts, (_, _, key, chord, *_)) in enumerate(zip(step_facts(steps, part), heard)):
        facts = in_key(facts, key, home) | chord_facts(chord, key, key, home)
        yield from product(experts.CHORDS + experts.HOME, [facts])
        if n:
            old, late = heard[n - 1], in_force(piece.segments, steps[n].onset - 1)
            facts = facts | chord_facts(old.chord, old.key, key, home, "old_")
            yield from product(experts.MOVES, [facts])
            if steps[n].place and part == "melody":
                between = "none" if late.chord == old.chord else chord_facts(late.chord, key, key, home)["chord"]
                yield experts.BETWEEN, facts | {"between": between}


def examples(piece: Piece, line: Line, theory: Theory) -> Iterator[tuple[list[str], Ints]]:
    """For the network. It learns the triads on either side too, which makes it a little better at its own."""
    steps = steps_of(line, marked_ends(line, piece, theory), piece.grid, theory)
    segments = (in_force(piece.segments, step.onset) for step in steps)
    heard = [outcomes(segment.chord, segment.key) for segment in segments]
    around = zip([heard[0], *heard], heard, [*heard[1:], heard[-1]])
    for step, names, (old, now, new) in zip(steps, features(steps, piece.home), around):
        yield names, over(np.array([*now, old[0], new[0]]), step.pitch)


def with_model(counts: ExpertCounts, model: HarmonyModel, modes: Iterable[str]) -> ExpertCounts:
    """With the model's successions of triads too."""
    triads = model.vocabulary.qualities

    def successions(mode: str) -> Iterator[Observation]:
        key = Key.on_c(mode)
        for piece in model.pieces(mode):
            chords = (each._replace(quality=triads.get(each.chord_type or "")) for each in piece.harmonies())
            for old, new in pairwise(chords):
                facts = chord_facts(old, key, key, key, "old_") | chord_facts(new, key, key, key)
                yield experts.SUCCESSIONS, facts | {"home_mode": mode_fact(key)}

    return ExpertCounts(
        {**counts.tables, **ExpertCounts.of((each for mode in modes for each in successions(mode)), 1).tables}
    )
