"""§11.7: choose the keys and chords for a given line, as a tagger chooses parts of speech for words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats
from pyharm.compose.bass import BassModel
from pyharm.compose.successions import embedded_successions
from pyharm.language.paths import Trellis
from pyharm.model.tokens import token
from pyharm.piece import Chord, Key
from pyharm.theory.theory import Theory

SUPPORT = 8
"""The reward for a triad's probability over all settings, since several keys may share it."""


class Stretch(NamedTuple):
    """The notes that one chord must go with."""

    pitches: tuple[int, ...]
    stress: str
    places: tuple[str, ...]
    """As placing_cost/4 takes them."""


Choices = Sequence[tuple[Key, Chord]]
"""Chords in keys, for a line on C. Each chord counts from its own key."""


def choose_chords(
    stretches: Sequence[Stretch], is_bass: bool, key: Key | None, theory: Theory
) -> tuple[Key, list[tuple[Key, Chord]]]:
    """The home key, and a key and a chord for each stretch. With no key given, the likeliest of all wins."""
    modes = [key.mode] if key else [mode for mode in theory.modes if mode in embedded_successions().counts]
    stresses = sorted({stretch.stress for stretch in stretches})
    table, rows = np.array([stresses.index(stretch.stress) for stretch in stretches]), np.arange(len(stretches))
    settings = []
    for mode in modes:
        choices = theory.setting_chords(mode)
        moves, costs = -_move_costs(choices, stresses, theory), _costs(stretches, choices, is_bass, theory)
        for tonic in [key.semitone] if key else range(12):
            trellis = Trellis(np.array([len(rows)]), -costs[:, :, tonic], moves, table, np.zeros(len(rows)))
            settings.append((trellis.score(rows, trellis.best_path()), tonic, mode, choices, trellis))
    _, tonic, mode, choices, trellis = max(settings, key=lambda setting: setting[0])
    triads = [token(chord, -local.semitone, "triads") for local, chord in choices]
    support = trellis.probabilities() @ np.array([[a == b for a in triads] for b in triads], float)
    path, home = (
        replace(trellis, scores=trellis.scores + SUPPORT * support).best_path(),
        key or theory.heard_key(tonic, mode),
    )
    return home, [
        (theory.local_key(home, local.semitone, local.mode), chord.transposed(tonic + local.semitone))
        for local, chord in (choices[n] for n in path)
    ]


def _move_costs(choices: Choices, stresses: Sequence[str], theory: Theory) -> Floats:
    """[stress, from, to]. At a change of key, the old chord is heard in the new key."""
    corpus, sizes = embedded_successions(), [len(theory.chord_tones(chord)) for _, chord in choices]
    # A mode that the corpus lacks borrows the counts of the one named like its tonic chord.
    tonics = {key.mode: str(chord.quality) for key, chord in reversed(choices) if chord.root == 0}
    changing, same = np.zeros((len(choices),) * 2), np.zeros((len(choices),) * 2, bool)
    for (i, (old_key, old)), (j, (key, new)) in product(enumerate(choices), repeat=2):
        triads = token(old, key.semitone - old_key.semitone, "triads"), token(new, 0, "triads")
        same[i, j] = triads[0] == triads[1] and sizes[i] <= sizes[j]
        changing[i, j] = corpus.cost(key.mode if key.mode in corpus.counts else tonics.get(key.mode, ""), *triads)
    keys = np.array([key.semitone for key, _ in choices])
    return np.array(
        [
            np.where(same, theory.staying_cost(stress), changing)
            + theory.leaving_cost(stress) * (keys[:, None] != keys)
            for stress in stresses
        ]
    )


def _costs(stretches: Sequence[Stretch], choices: Choices, is_bass: bool, theory: Theory) -> Floats:
    """[stretch, choice, the home tonic's semitones above C]"""
    start = np.array([theory.setting_costs(key.mode, chord, "start") for key, chord in choices], float)
    later = np.array([theory.setting_costs(key.mode, chord, "later") for key, chord in choices], float)
    if is_bass:
        for row, (key, chord) in zip(start, choices):
            spelled = theory.spell_chord(Key.on_c(key.mode), chord.root or 0, chord.chord_type or "")
            row += np.roll(theory.derived(BassModel).inversion(spelled), spelled.root)
    placing = {
        place: np.array([[theory.placing_cost(place, not key.semitone, chord)] for key, chord in choices])
        for place in {place for stretch in stretches for place in stretch.places}
    }
    each, tonics = np.arange(len(choices))[:, None], np.array([[key.semitone] for key, _ in choices]) + np.arange(12)
    costs = np.zeros((len(stretches), len(choices), 12))
    for cost, (pitches, _, places) in zip(costs, stretches):
        for n, pitch in enumerate(pitches):
            cost += (later if n else start)[each, (pitch - tonics) % 12]
        for place in places:
            cost += placing[place]
    return costs
