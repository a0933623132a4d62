"""§11.7: choose the keys and chords for a given line, as a tagger chooses parts of speech for words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats
from pyharm.compose.bass import BassModel
from pyharm.compose.chords import Chord
from pyharm.compose.successions import embedded_successions
from pyharm.language.paths import Trellis
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key

SUPPORT = 8
"""The reward for a triad's probability over all settings, since several keys may share it."""


class Stretch(NamedTuple):
    """The notes that one chord must go with."""

    pitches: tuple[int, ...]
    stress: str
    places: tuple[str, ...]
    """As placing_cost/4 takes them."""


class Choice(NamedTuple):
    """A chord in a key. Semitones count from the home tonic for the key, and from that key for the root."""

    key: int
    mode: str
    fifths: int
    root: int
    type: str


def choose_chords(
    stretches: Sequence[Stretch], is_bass: bool, key: Key | None, theory: Theory
) -> tuple[Key, list[Choice]]:
    """With no key, every key in the corpus's modes is tried, and the likeliest setting wins."""
    modes = [key.mode] if key else [mode for mode in theory.modes if mode in embedded_successions().counts]
    stresses = sorted({stretch.stress for stretch in stretches})
    table, rows = np.array([stresses.index(stretch.stress) for stretch in stretches]), np.arange(len(stretches))
    settings = []
    for mode in modes:
        choices = [Choice(*row) for row in theory.ask("all_setting_chords", mode)]
        moves, costs = -_move_costs(choices, stresses, theory), _costs(stretches, choices, is_bass, theory)
        for tonic in [key.semitone] if key else range(12):
            trellis = Trellis(np.array([len(rows)]), -costs[:, :, tonic], moves, table, np.zeros(len(rows)))
            settings.append((trellis.score(rows, trellis.best_path()), tonic, mode, choices, trellis))
    _, tonic, mode, choices, trellis = max(settings, key=lambda setting: setting[0])
    triads = [((choice.key + choice.root) % 12, theory.chord_types[choice.type].quality) for choice in choices]
    support = trellis.probabilities() @ np.array([[a == b for a in triads] for b in triads], float)
    path = replace(trellis, scores=trellis.scores + SUPPORT * support).best_path()
    return key or theory.heard_key(tonic, mode), [choices[n] for n in path]


def _move_costs(choices: Sequence[Choice], stresses: Sequence[str], theory: Theory) -> Floats:
    """[stress, from, to]. At a change of key, the old chord is heard in the new key."""
    corpus, types = embedded_successions(), theory.chord_types
    # A mode that the corpus lacks borrows the counts of the one named like its tonic chord.
    kin = {c.mode: types[c.type].quality for c in reversed(choices) if c.root == 0 and c.mode not in corpus.counts}
    changing, same = np.zeros((len(choices),) * 2), np.zeros((len(choices),) * 2, bool)
    for (i, old), (j, new) in ((a, b) for a in enumerate(choices) for b in enumerate(choices)):
        triads = ((old.key + old.root - new.key) % 12, types[old.type].quality), (new.root, types[new.type].quality)
        same[i, j] = triads[0] == triads[1] and len(types[old.type].semitones) <= len(types[new.type].semitones)
        changing[i, j] = corpus.cost(kin.get(new.mode, new.mode), *triads)
    keys = np.array([choice.key for choice in choices])
    staying, leaving = (theory.ask_each(name, zip(stresses)) for name in ("staying_cost", "leaving_cost"))
    return np.array(
        [np.where(same, stay, changing) + leave * (keys[:, None] != keys) for stay, leave in zip(staying, leaving)]
    )


def _costs(stretches: Sequence[Stretch], choices: Sequence[Choice], is_bass: bool, theory: Theory) -> Floats:
    """[stretch, choice, the home tonic's semitones above C]"""
    start, later = (
        np.array(theory.ask_each("all_setting_costs", [(c.mode, (c.fifths, c.type), when) for c in choices]), float)
        for when in ("start", "later")
    )
    if is_bass:
        for row, choice in zip(start, choices):
            chord = Chord.of(f"C {choice.mode}", choice.root, choice.type, theory)
            row += np.roll(theory.derived(BassModel).inversion(chord), choice.root)
    each, tonics = np.arange(len(choices))[:, None], np.array([[choice.key] for choice in choices]) + np.arange(12)
    costs = np.zeros((len(stretches), len(choices), 12))
    for cost, (pitches, _, places) in zip(costs, stretches):
        for n, pitch in enumerate(pitches):
            cost += (later if n else start)[each, (pitch - tonics) % 12]
        for place in places:
            questions = [(place, "related" if c.key else "home", (c.fifths, c.type)) for c in choices]
            cost += np.array(theory.ask_each("chord_placing_cost", questions))[:, None]
    return costs
