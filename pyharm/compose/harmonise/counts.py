"""What the chorales say of a setting: small tables of counts, each of one outcome given a few facts.

No table holds more than a few notes of a tune, and none keeps a context that was seen once or twice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pyharm.arrays import Floats
from pyharm.compose.harmonise.network import mode_fact, relative_major
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.piece import Chord, Key

FEWEST = 3
"""How often a context must have been seen, to be stored."""
PRIOR = 6
"""In smoothing, how many observations a shorter context is worth for each outcome that the longer one has had."""
UNSEEN = 0.01
"""The probability of an outcome in no context at all."""
FEW_PHRASES = 2
"""A line with no more may be a tune's opening, so it is likened to the chorales' openings and need not end at home."""

StepFacts = dict[str, Any]
Tables = Mapping[str, Mapping[str, Mapping[str, int]]]
"""By an expert's name, a context and an outcome."""


class Expert(NamedTuple):
    """One fact given others. Smoothing drops the last of those first."""

    outcome: str
    given: tuple[str, ...]
    weight: float
    """The power to which its probability is raised."""

    @property
    def name(self) -> str:
        return f"{self.outcome} | {' '.join(self.given)}"

    def context(self, facts: Mapping[str, object]) -> tuple[object, ...]:
        return tuple(map(facts.__getitem__, self.given))


def experts(weights: Mapping[str, float]) -> tuple[Expert, ...]:
    """From the weight of each name."""
    named = ((name.split(), weight) for name, weight in weights.items())
    return tuple(Expert(outcome, tuple(given), weight) for (outcome, _, *given), weight in named)


class ExpertCounts:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._probabilities = lru_cache(1 << 16)(self._smoothed)
        self.logs = lru_cache(1 << 16)(self._logs)
        self._weighted = lru_cache(1 << 16, typed=True)(self._weighted_log)

    @classmethod
    def of(cls, events: Iterable[tuple[Expert, Mapping[str, object]]], fewest: int = FEWEST) -> "ExpertCounts":
        tables: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        whole = Counter((expert, expert.context(facts), facts[expert.outcome]) for expert, facts in events)
        for (expert, context, outcome), count in whole.items():
            for length in range(len(context) + 1):
                tables[expert.name][_text(context[:length])][str(outcome)] += count
        return cls(
            {
                name: {
                    context: dict(sorted(row.items())) for context, row in sorted(rows.items()) if row.total() >= fewest
                }
                for name, rows in tables.items()
            }
        )

    def _logs(self, name: str, context: tuple[object, ...], outcomes: str) -> Floats:
        """The outcomes are the words of one text, which is hashed only once."""
        return np.log(self._probabilities(name, context, outcomes), dtype=np.float32)

    def _smoothed(self, name: str, context: tuple[object, ...], outcomes: str) -> Floats:
        """By Witten and Bell's method."""
        words = outcomes.split()
        shorter = self._probabilities(name, context[:-1], outcomes) if context else np.full(len(words), UNSEEN)
        if not (row := self.tables.get(name, {}).get(_text(context))):
            return shorter
        prior = PRIOR * len(row)
        seen = np.array([row.get(word, 0) for word in words])
        smoothed: Floats = (seen + prior * shorter) / (sum(row.values()) + prior)
        return smoothed

    def score(self, some: Sequence[Expert], facts: Mapping[str, object]) -> float:
        """The weighted log probability of the outcomes among the facts."""
        return sum(self._weighted(each, each.context(facts), facts[each.outcome]) for each in some)

    def _weighted_log(self, expert: Expert, context: tuple[object, ...], outcome: object) -> float:
        return float(expert.weight * self.logs(expert.name, context, str(outcome))[0])


def _text(context: Sequence[object]) -> str:
    return " ".join(map(str, context))


def interval(semitones: int) -> int:
    """Wide leaps are all alike."""
    return max(-6, min(semitones, 6))


def step_facts(steps: Sequence[ChordStep], part: str) -> Iterator[StepFacts]:
    """Those that hold in any key. A move is "|" at the edge of a phrase, and "_" where a note is held."""

    def move(n: int) -> object:
        if n >= len(steps) or not steps[n].place:
            return "|"
        return interval(steps[n].pitch - steps[n - 1].pitch) if steps[n].struck else "_"

    for n, step in enumerate(steps):
        final = step.phrase == steps[-1].phrase >= FEW_PHRASES
        yield {
            "part": part,
            "pitch": step.pitch,
            "old_pitch": steps[max(n - 1, 0)].pitch,
            "goal_pitch": steps[n + step.left].pitch,
            "came": move(n),
            "goes": move(n + 1),
            "stress": step.stress,
            "place": "start" if not step.place and step.left > 2 else min(step.left, 3),
            "left": min(step.left, 6),
            "phrase": "last" if final else "first" if not step.phrase else "inner",
        }


def in_key(facts: StepFacts, key: Key, home: Key) -> StepFacts:
    """With the notes as degrees, in semitones above the local tonic and above the home one."""
    return facts | _degrees(key, home, facts["pitch"] % 12, facts["old_pitch"] % 12, facts["goal_pitch"] % 12)


@lru_cache(1 << 14)
def _degrees(key: Key, home: Key, *pitches: int) -> StepFacts:
    facts: StepFacts = {"mode": mode_fact(key), "home_mode": mode_fact(home), "key": key_fact(key, home)}
    tonics = {"": key.semitone, "home_": home.semitone, "scale_": relative_major(home)}
    for name, pitch in zip(("degree", "old_degree", "goal_degree"), pitches):
        facts |= {scale + name: (pitch - tonic) % 12 for scale, tonic in tonics.items()}
    return facts


def key_fact(key: Key, home: Key) -> str:
    return f"{(key.semitone - home.semitone) % 12}:{mode_fact(key)}"


@lru_cache(1 << 14)
def chord_facts(chord: Chord, own: Key, key: Key, home: Key, prefix: str = "") -> StepFacts:
    """Of a chord in its `own` key, as it is heard in `key`."""
    root, bass = (((pitch or 0) - key.semitone) % 12 for pitch in (chord.root, chord.bass))
    facts = {
        "chord": f"{root}:{chord.form or chord.chord_type}/{bass}",
        "triad": f"{root}:{chord.quality}",
        "home_triad": f"{((chord.root or 0) - home.semitone) % 12}:{chord.quality}",
        "scale_triad": f"{((chord.root or 0) - relative_major(home)) % 12}:{chord.quality}",
        "bass": bass,
        "key": key_fact(own, home),
    }
    return {prefix + name: value for name, value in facts.items()}
