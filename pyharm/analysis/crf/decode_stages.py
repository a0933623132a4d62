"""Decode the stages in turn by Viterbi, each answer becoming a fact for those after it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.clamps import clamps
from pyharm.analysis.crf.features import NoteFeatures, RowFeatures
from pyharm.analysis.crf.potentials import Potentials
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.timeline import Timeline
from pyharm.analysis.crf.windows import Assignment, Windows
from pyharm.arrays import Floats, Ints
from pyharm.errors import TheoryError
from pyharm.lm.trellis import Trellis
from pyharm.piece import Piece
from pyharm.score.texture import Texture
from pyharm.theory.theory import Theory

STAGES = ("chord", "key", "home", "chord", "form", "inversion", "cadence", "key", "cadence")
"""A stage that comes twice can read, the second time, all that was decided in between."""
REVISED = ("key", "cadence")
"""Those whose first pass read answers that have changed by the second."""
SCALE = 100
"""Weights are applied in whole hundredths."""
SURE = 20
"""The greatest log-odds that a move has in the confidence, so that its products fit in single precision."""


def by_idiom(pieces: Sequence[Piece], theory: Theory, stated: str | None = None) -> dict[str, list[int]]:
    """The places of the pieces in each idiom, as the theory judges them unless one is stated."""
    if stated:
        return {stated: list(range(len(pieces)))}
    places: dict[str, list[int]] = {}
    textures = [Texture.of(piece.notes.sounding, len(piece.grid)) for piece in pieces]
    for place, idiom in enumerate(theory.judged_idioms(textures)):
        places.setdefault(idiom, []).append(place)
    return places


class Decision(NamedTuple):
    windows: Windows
    potentials: Potentials
    weights: Floats
    """In hundredths, like the trellis's scores."""
    trellis: Trellis
    path: Ints


class Decoder:
    """For pieces in one idiom. Each one's key and segments are obeyed, and the rest is solved around them."""

    def __init__(self, pieces: Sequence[Piece], theory: Theory, idiom: str) -> None:
        self.book = theory.derived(RuleBook)
        self.line = Timeline(pieces, theory, idiom)
        self.given = clamps(self.line, pieces, self.book)
        self.assignment = Assignment(self.line, self.book.form_tones, {})
        self.decisions: dict[str, Decision] = {}
        edges = np.arange(len(self.line) + 1), self.line.beat_edges, self.line.piece_edges
        self._steps, self._beats, self._pieces = (RowFeatures(Windows(self.assignment, each)) for each in edges)
        """What reads no decision, which the stages share."""

    @cached_property
    def note_features(self) -> NoteFeatures:
        return NoteFeatures(self._steps)

    def _undecided(self, stage: str) -> RowFeatures:
        return self._pieces if stage == "home" else self._beats if stage in ("key", "cadence") else self._steps

    def windows(self, stage: str) -> Windows:
        rows = self._undecided(stage).windows
        anchor = None if stage in ("chord", "home", "key") else self.assignment.parts("chord")[1][rows.start]
        sequence = self.assignment.chord_runs[0] if stage in ("form", "inversion") else None
        return Windows(self.assignment, np.append(rows.start, len(self.line)), anchor, sequence, rows)

    def potentials(
        self,
        stage: str,
        windows: Windows,
        weights: Floats | None = None,
        fresh: bool = False,
        earlier: Potentials | None = None,
    ) -> Potentials:
        """For any weights, or, more quickly, for just these. If `fresh`, every fact is measured again."""
        rules, possible = self.book[stage], None
        if stage == "form":
            possible = self.assignment.parts("chord")[0][windows.start, None] == self.book.form_quality
        elif stage == "inversion":
            possible = self.book.form_tones[self.assignment["form"][windows.start], : len(rules.candidates)] >= 0
        earlier = self.decisions[stage].potentials if stage in self.decisions else earlier
        return Potentials.gather(
            rules,
            RowFeatures(windows, self._undecided(stage) if windows.anchor is None else None),
            self.note_features,
            earlier=earlier,
            fresh=fresh or stage in REVISED,
            possible=possible,
            weights=weights,
        )

    def decide(self, stage: str, weights: Floats | None = None, gathered: Potentials | None = None) -> None:
        """Decode a stage by the theory's weights, or by others."""
        rules, windows = self.book[stage], self.windows(stage)
        weights = (rules.weights if weights is None else weights) + rules.fixed
        hundredths = np.rint(SCALE * (weights[0] + weights[1 + self.line.idiom]))
        # What is measured stays with its windows, so the decision keeps others.
        potentials = self.potentials(stage, self.windows(stage), hundredths) if gathered is None else gathered
        if stage in self.given:
            potentials = potentials.clamped(self.given[stage][windows.start])
        if not (potentials.allowed.all() or potentials.allowed.any(axis=1).all()):
            raise TheoryError(f"The theory's needs/2 rules leave no possible {stage} somewhere. Loosen them.")
        earlier, scores = self.decisions.get(stage), None
        if (
            earlier
            and stage not in REVISED
            and np.array_equal(earlier.weights, hundredths)
            and np.array_equal(earlier.potentials.allowed, potentials.allowed)
        ):
            scores = earlier.trellis.scores + potentials.since(earlier.potentials).scores(hundredths)
        trellis = potentials.trellis(hundredths, scores)
        path = trellis.viterbi()
        self.decisions[stage] = Decision(windows, potentials, hundredths, trellis, path)
        self.assignment = self.assignment.with_stage(stage, np.repeat(path, windows.stop - windows.start))

    def decode(self, weights: Mapping[str, Floats] | None = None, until: str | None = None) -> "Decoder":
        for stage in STAGES[: STAGES.index(until) + 1] if until else STAGES:
            self.decide(stage, (weights or {}).get(stage))
        return self

    def confidence(self, inverse_temperature: float) -> Floats:
        """The probability of the chosen chord at each step, with the scores multiplied by `inverse_temperature`."""
        *_, trellis, path = self.decisions["chord"]
        return path_confidence(trellis, path, inverse_temperature)


def path_confidence(trellis: Trellis, path: Ints, inverse_temperature: float) -> Floats:
    factor = np.float32(inverse_temperature / SCALE)
    moves, change = (np.clip(each * factor, -SURE, SURE) for each in (trellis.transitions, trellis.change))
    scaled = replace(trellis, scores=trellis.scores * factor, transitions=moves, change=change)
    return scaled.marginals()[np.arange(len(path)), path].astype(float)
