"""Finish sketches without the rules of voice leading: in §12's arrangement of least movement."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from pyharm.compose.pins import Keep, Kept
from pyharm.compose.voices.chords import with_chords
from pyharm.errors import TheoryError
from pyharm.lm.trellis import IMPOSSIBLE, Trellis
from pyharm.piece import Chord, Key, Piece
from pyharm.theory.client.tunes import Tones
from pyharm.theory.theory import Theory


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
    path = Trellis(np.array(lengths), allowed[chord], moves, table, np.zeros(len(chord))).viterbi()
    chosen = voices[chord, path]
    return [list(map(tuple, chosen[index].tolist())) for index in run_of]


def in_block_chords(sketches: Sequence[Piece], kept: Sequence[Kept], theory: Theory) -> list[Piece]:
    tones = [
        [_tones(segment.chord, pins.get(n), piece.home, theory) for n, segment in enumerate(piece.beat_segments())]
        for piece, pins in zip(sketches, kept)
    ]
    given = [{n for n, keep in pins.items() if keep.sounding.bass is not None} for pins in kept]
    return [
        replace(_over(piece, [pitches[0] % 12 for pitches in voices], theory), voices=tuple(voices))
        for piece, voices in zip(sketches, arrange(tones, theory, given))
    ]


def _tones(chord: Chord, keep: Keep | None, home: Key, theory: Theory) -> Tones:
    """A pinned bass comes first."""
    tones = theory.chord_tones(chord)
    if keep is None or chord.bass is None:
        return tones
    needed = {(home.semitone + tone) % 12 for tone in keep.needed}
    return chord.bass, *(tone for tone in tones if tone != chord.bass and (len(tones) <= 4 or tone in needed))


def _over(piece: Piece, basses: Sequence[int | None], theory: Theory) -> Piece:
    """An unconverted harmony has no root, and so takes no bass."""
    chords = (
        chord if chord.root is None else chord._replace(bass=bass)
        for chord, bass in zip((segment.chord for segment in piece.beat_segments()), basses)
    )
    return with_chords(piece, chords, theory)
