"""Each stage's rules, as tables, and what they come to under a set of weights."""

import io
import json
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import starmap
from pathlib import Path
from typing import Any

import numpy as np

from pyharm.analysis.crf.tables import Fact, FeatureTable, NoteRule, TableGroup, cell_count, grouped
from pyharm.analysis.crf.tabulation import tabulated
from pyharm.arrays import Bools, Floats, Ints, kept
from pyharm.theory.cache import files_digest
from pyharm.theory.client.core import ChordType
from pyharm.theory.theory import Theory

TURN = (np.arange(12)[:, None] - np.arange(12)) % 12
"""[pitch class, root]: the semitones between them."""
_HERE = Path(__file__).parent
_CODE = *_HERE.glob("*.py"), _HERE.parents[1] / "arrays.py", _HERE.parents[1] / "theory" / "client" / "analysis.py"
_MAKERS = files_digest(_CODE), np.__version__
"""All that the tables depend on, besides the theory."""


def _facts(rows: Iterable[list[Any]]) -> tuple[Fact, ...]:
    return tuple(
        Fact(name, tuple(parameters), size, tuple(only), level, tuple(reads))
        for name, parameters, size, only, level, reads in rows
    )


def _note_rule(name: str, counted: list[Any], tests: list[Any]) -> NoteRule:
    picks = [(_facts(facts), tuple(cells)) for facts, cells in tests]
    tables = [(facts, np.bincount(cells, minlength=cell_count(facts)) > 0) for facts, cells in picks]
    return NoteRule(name, tuple(counted), tables, frozenset(picks))


class Rules:
    """The candidates for one stage, the evidence about them, and the names of its weights."""

    def __init__(self, theory: Theory, stage: str) -> None:
        self.stage = stage
        self._archive = np.load(io.BytesIO(theory.keep(f"{stage} {_MAKERS}", lambda: tabulated(theory, stage))))
        candidates, tables, notes = json.loads(self._archive["layout"].item())
        self.candidates: list[str] = candidates
        self.notes = list(starmap(_note_rule, notes))
        self.role_weight: Ints = self._archive["role_weight"]
        """[general or correction, note rule, candidate, semitones above its root]: the number of the weight."""
        weights = self._archive["weights"]
        self.weights: Floats = weights[0]
        """[general, or 1 + idiom; rule]: the theory's `weight/3` facts. A rule with none weighs 0."""
        self.fixed: Floats = weights[1]
        """Likewise its `fixed_weight/3` facts, which fitting leaves alone."""

        parts: dict[str, list[FeatureTable]] = {"state": [], "motion": [], "change": [], "needs": []}
        (entry, weight), stop = self._archive["rows"], 0
        for part, facts, size, length in tables:
            rows = slice(stop, stop := stop + length)
            parts[part].append(FeatureTable(_facts(facts), size, entry[rows], weight[rows]))
        self.state, self.motion, self.change, self.needs = parts.values()
        self.grouped = cache(grouped)
        """Some of those tables, as a tuple, merged into groups."""
        self._weighted = lru_cache(len(self.weights))(lambda weights: Weighted(self, np.frombuffer(weights)))

    @cached_property
    def sources(self) -> dict[str, tuple[str, int]]:
        """The file and line of the rule behind each weight, in the order in which weights are numbered."""
        return {name: (file, line) for name, (file, line) in json.loads(self._archive["sources"].item()).items()}

    @property
    def names(self) -> list[str]:
        return list(self.sources)

    @cached_property
    def corrections(self) -> set[int]:
        return set(self.role_weight[1].ravel().tolist())

    def weighted(self, weights: Floats) -> "Weighted":
        """It is kept for as many sets of weights as there are idioms."""
        return self._weighted(weights.astype(float, copy=False).tobytes())

    @cached_property
    def unconditional(self) -> Bools:
        """The candidates that no `needs` clause restricts."""
        entries = np.concatenate([np.zeros(0, dtype=int), *(table.entry for table in self.needs)])
        return np.logical_not(np.bincount(entries % len(self.candidates), minlength=len(self.candidates)))


class Weighted:
    """What one stage's rules come to under one set of weights, whatever the music."""

    def __init__(self, rules: Rules, weights: Floats) -> None:
        self._rules, self._weights = rules, weights

    @cached_property
    def idle(self) -> frozenset[FeatureTable]:
        """The tables in which no rule has a weight."""
        tables = self._rules.state + self._rules.change
        return frozenset(table for table in tables if not self._weights[table.weight].any())

    @kept
    def filled(self, table: FeatureTable | TableGroup) -> Floats:
        return table.filled(self._weights)

    @kept
    def by_note(self, anchors: int, whole: int) -> Floats:
        """[12 * note rule + pitch class, state]: the score of each of a note's `whole` parts."""
        by_role = (self._weights[self._rules.role_weight].sum(axis=0) / whole).astype(np.float32)
        by_note: Floats = by_role[:, :, TURN[:, :anchors]].transpose(0, 2, 1, 3)
        return by_note.reshape(-1, anchors * len(self._rules.candidates))


class RuleBook(dict[str, Rules]):
    """A theory's rules by stage, each tabulated when it is first needed."""

    def __init__(self, theory: Theory) -> None:
        self.theory = theory

    def __missing__(self, stage: str) -> Rules:
        self[stage] = Rules(self.theory, stage)
        return self[stage]

    @cached_property
    def form_types(self) -> list[ChordType]:
        """The chord type that each form is reported as."""
        return list(map(self.theory.form_type, self["form"].candidates))

    @cached_property
    def form_quality(self) -> Ints:
        return np.array([self["chord"].candidates.index(kind.quality) for kind in self.form_types])

    @cached_property
    def triad_form(self) -> Ints:
        """For each quality, the form that is its plain triad."""
        return np.array(list(map(self["form"].candidates.index, self["chord"].candidates)))

    @cached_property
    def form_tones(self) -> Ints:
        """[form, member]: semitones above the root, padded with -1."""
        return np.array([(*kind.semitones, *[-1] * 12)[:12] for kind in self.form_types], dtype=np.int8)

    @cached_property
    def inverse_temperature(self) -> float:
        """What the chord scores are multiplied by to give log-odds, for the confidence."""
        return self.theory.confidence_sharpness()
