"""§12: of the arrangements that the theory allows, find the one in which the parts move least."""

from collections.abc import Collection, Sequence

import numpy as np

from pyharm.errors import TheoryError
from pyharm.language.paths import IMPOSSIBLE, Trellis
from pyharm.theory.theory import Theory

Tones = tuple[int, ...]
"""Semitones above C, the root first."""


def arrange(
    pieces: Sequence[Sequence[Tones]], theory: Theory, given: Sequence[Collection[int]] = ()
) -> list[list[tuple[int, ...]]]:
    """Give each chord of each piece its MIDI pitches, from the bass up. A chord that goes on keeps them.

    On each piece's `given` beats the first tone is in the bass, as it is at the edges.
    """
    runs: list[tuple[bool, Tones]] = []
    run_of, lengths = [], []
    for piece, fixed in zip(pieces, given or [()] * len(pieces)):
        changes = [index == 0 or tones != piece[index - 1] for index, tones in enumerate(piece)]
        chords = [tones for tones, new in zip(piece, changes) if new]
        run_of.append(len(runs) + np.cumsum(changes) - 1)
        edges = {0, len(chords) - 1, *(run_of[-1][list(fixed)] - len(runs)).tolist()}
        runs += [(n in edges, tones) for n, tones in enumerate(chords)]
        lengths.append(len(chords))

    number = {run: n for n, run in enumerate(dict.fromkeys(runs))}
    options = [theory.arrangements(*run) for run in number]
    if not all(options):
        raise TheoryError("The theory allows no arrangement of some chord. Widen part_range/3.")
    width = max(map(len, options))
    voices = np.array([choices + choices[:1] * (width - len(choices)) for choices in options])
    allowed = np.where(np.arange(width) < np.array(list(map(len, options)))[:, None], 0.0, IMPOSSIBLE)

    chord = np.array([number[run] for run in runs])
    pairs, table = np.unique(np.roll(chord, 1) * len(number) + chord, return_inverse=True)
    before, after = np.divmod(pairs, len(number))
    moves = -np.array(theory.movement_costs(), float)[abs(voices[before, :, None] - voices[after, None, :])].sum(axis=3)
    path = Trellis(np.array(lengths), allowed[chord], moves, table, np.zeros(len(chord))).best_path()
    chosen = voices[chord, path]
    return [list(map(tuple, chosen[index].tolist())) for index in run_of]
