"""Labelled music as examples for fitting: what a stage's rules find in it, and the answers that the labels give.

Measuring takes many times the memory of its result. So pieces are measured a portion at a time, and only the
potentials are kept, with the notes packed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pyharm.analysis.crf.clamps import FREE, clamps
from pyharm.analysis.crf.decode_stages import Decoder
from pyharm.analysis.crf.features import WHOLE, Amounts
from pyharm.analysis.crf.potentials import Potentials
from pyharm.analysis.crf.rules import Rules
from pyharm.analysis.crf.timeline import OFFBEAT
from pyharm.arrays import Bools, Floats, Ints, batches, narrowed
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

K = TypeVar("K")

PORTION_BEATS = 5_000
MARGINS = {"chord": 3.0, "home": 4.0, "key": 2.5, "form": 2.0, "inversion": 3.0}
"""The lead asked of a true answer on each beat. Between beats it is half that."""
PRESUPPOSED = {"form": ("chord",), "inversion": ("chord", "form")}
"""A label answers these stages only where the analyser agrees with it on those before."""


class Batch(NamedTuple):
    potentials: Potentials
    answers: Ints
    """Each row's true state, or FREE."""
    margins: Floats
    """By how much each true state should lead. Asking for a lead spends the weights on the close cases."""


class Examples(NamedTuple):
    """All the rows of one stage in one idiom."""

    packed: Batch

    def batch(self, rows: Ints, lengths: Ints) -> Batch:
        potentials, answers, margins = self.packed
        some = potentials.of_rows(rows, lengths)
        return Batch(replace(some, notes=_unpacked(some)), answers[rows], margins[rows])


def _binary(rules: Rules) -> Bools:
    """The note rules that find a pitch class wholly or not at all, so that a bit will do for each amount."""
    by_step = rules.stage not in ("home", "key")
    return np.array([by_step and rule.counted[0] == "once" for rule in rules.notes], dtype=bool)


def _packed(potentials: Potentials) -> Amounts:
    notes, bits = potentials.notes, _binary(potentials.rules).repeat(12)
    return np.hstack([notes[:, ~bits], np.packbits(notes[:, bits], axis=1)]).copy(order="C")


def _unpacked(potentials: Potentials) -> Amounts:
    packed, binary = potentials.notes, _binary(potentials.rules)
    rows, narrow, wide = len(packed), int(binary.sum()), int((~binary).sum())
    notes = np.empty((rows, len(binary), 12), dtype=np.uint8)
    notes[:, ~binary] = packed[:, : 12 * wide].reshape(rows, wide, 12)
    bits = np.unpackbits(packed[:, 12 * wide :], axis=1, count=12 * narrow)
    notes[:, binary] = WHOLE * bits.reshape(rows, narrow, 12)
    return notes.reshape(rows, 12 * len(binary))


class Portion:
    """Some labelled pieces of one idiom, and the analyser's answers so far."""

    def __init__(self, labelled: Sequence[Piece], theory: Theory, idiom: str) -> None:
        self._new_decoder = partial(Decoder, [piece.unlabelled() for piece in labelled], theory, idiom)
        self.decided: dict[str, Ints] = {}
        decoder = self.decoder()
        self.truth = {stage: narrowed(states) for stage, states in clamps(decoder.line, labelled, decoder.book).items()}

    def decoder(self) -> Decoder:
        """A new one, so that what it measures goes when it does."""
        decoder = self._new_decoder()
        decoder.assignment = replace(decoder.assignment, decided=self.decided)
        return decoder

    def measured(self, stage: str, earlier: Potentials | None) -> Batch:
        """With packed notes. What stands of an `earlier` pass is handed on as it is, with every portion's rows."""
        decoder = self.decoder()
        windows, free = decoder.windows(stage), np.full(len(decoder.line), FREE, dtype=np.int8)
        potentials = decoder.potentials(stage, windows, earlier=earlier)
        if not earlier:
            potentials = replace(potentials, notes=_packed(potentials))
        answers = self.truth.get(stage, free)
        for before in PRESUPPOSED.get(stage, ()):
            answers = np.where(self.truth.get(before, free) == self.decided[before], answers, FREE)
        margins = MARGINS.get(stage, 0.0) / (1 + (decoder.line.metre[windows.start] == OFFBEAT))
        return Batch(potentials, answers[windows.start], margins)


class TrainingSet:
    """The labelled pieces of one idiom."""

    def __init__(self, labelled: Sequence[Piece], theory: Theory, idiom: str) -> None:
        runs = batches(labelled, lambda piece: len(piece.grid), PORTION_BEATS)
        self._portions = [Portion(pieces, theory, idiom) for pieces in runs]

    def examples(self, stage: str, earlier: Examples | None) -> Examples:
        """`earlier` is the stage's first pass, if this is its second."""
        standing = earlier.packed.potentials if earlier else None
        parts, each_answers, margins = zip(*(portion.measured(stage, standing) for portion in self._portions))
        potentials, answers = _joined(parts), np.concatenate(each_answers)
        if stage == "cadence":
            answers = _arrivals(answers, potentials)
        return Examples(Batch(potentials, answers, np.concatenate(margins)))

    def decide(self, stage: str, weights: Floats, examples: Examples) -> Iterator[tuple[Portion, Decoder]]:
        """Decode each portion in turn, and give it with its decoder."""
        start = 0
        for portion in self._portions:
            decoder = portion.decoder()
            windows = decoder.windows(stage)
            rows, start = start + np.arange(len(windows)), start + len(windows)
            decoder.decide(stage, weights, examples.batch(rows, windows.lengths).potentials)
            portion.decided = decoder.assignment.decided
            yield portion, decoder


def _arrivals(marks: Ints, potentials: Potentials) -> Ints:
    """The cadence to be found on each beat. One that can't arrive where it is marked may do so a beat away.

    No mark means no cadence, but not in a piece that has none.
    """
    piece = np.arange(len(potentials.lengths)).repeat(potentials.lengths)
    arrivals = np.where(np.isin(piece, piece[marks > 0]), 0, FREE)
    beats = np.flatnonzero(marks > 0)
    for shift in (-1, 0, 1):
        arrivals[np.clip(beats + shift, 0, len(marks) - 1)] = FREE
    for shift in (0, -1, 1):
        near = np.clip(beats + shift, 0, len(marks) - 1)
        fits = potentials.allowed[near, marks[beats]] & (piece[near] == piece[beats])
        arrivals[near[fits]], beats = marks[beats[fits]], beats[~fits]
    return arrivals


def _joined(parts: Sequence[Potentials]) -> Potentials:
    """As if they had been measured together. The parts' tables are emptied on the way, to spare memory."""
    *firsts, tables = accumulate((int(part.move_table.max()) + 1 for part in parts), initial=0)
    motion = _joined_tables([part.motion for part in parts])
    codes = np.column_stack([np.zeros(tables, dtype=np.int64), *(cells[:, 0] for cells in motion.values())])
    _, example, renumbered = np.unique(codes, axis=0, return_index=True, return_inverse=True)
    return replace(
        parts[0],
        lengths=np.concatenate([part.lengths for part in parts]),
        scored=np.concatenate([part.scored for part in parts]),
        state=_joined_tables([part.state for part in parts]),
        change=_joined_tables([part.change for part in parts]),
        motion={table: cells[example] for table, cells in motion.items()},
        move_table=renumbered.take(np.concatenate([first + part.move_table for first, part in zip(firsts, parts)])),
        allowed=np.concatenate([part.allowed for part in parts]),
        notes=_joined_rows([part.notes for part in parts]),
    )


def _joined_tables(parts: Sequence[dict[K, Ints]]) -> dict[K, Ints]:
    return {table: _joined_rows([part.pop(table) for part in parts]) for table in list(parts[0])}


def _joined_rows(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """An array that every part shares was handed on from an earlier pass, and has all the rows already."""
    if parts[0] is parts[-1]:
        return parts[0]
    anchors = max(part.shape[1] for part in parts)  # a fact about spelling has only one where nothing is spelled
    return np.concatenate([np.broadcast_to(part, (len(part), anchors)) for part in parts])
