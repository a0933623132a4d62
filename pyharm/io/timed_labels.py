"""Labels in seconds, and the .lab files of Sonic Visualiser, Audacity and mir_eval.

## Labels in seconds

A line of a `.lab` file is a start, an end and a label, parted by tabs. `lab` names what sounds in Harte's syntax:
`A:7/3` has its third in the bass, `N` is no chord, and `X` is one with no name. `numeral-lab` has the labels that also
serve as MIDI markers, such as `D minor: i` and `I PAC`. For Audacity, use `--format lab -o chords.txt`.

Times are those of the MIDI file. Any other piece is timed as pyharm plays it, without repeats.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np

from pyharm.io.playback import beats_a_minute, quarter_microseconds
from pyharm.piece import NO_NUMERAL, Piece, Segment, cadence_label
from pyharm.score.clock import Clock
from pyharm.score.notes import QUARTER
from pyharm.score.pitch import pitch_name
from pyharm.theory.theory import Theory

SILENT, UNNAMED = "N", "X"


def clock_of(piece: Piece, theory: Theory) -> Clock:
    """A piece that did not come from MIDI goes at the tempo at which pyharm plays it, from its first barline."""
    grid = piece.grid
    barline = int(grid.onset[0] - (grid.beat[0] - 1) * grid.meter.beat_ticks)
    quarter = quarter_microseconds(beats_a_minute(piece, theory), grid.meter) / 1e6
    return piece.clock or Clock(np.array([barline, barline + QUARTER]), np.array([0, quarter]))


def numeral_labels(piece: Piece) -> Iterator[tuple[int, str]]:
    """The tick and text of each new numeral, key or cadence, as in "D minor: i" or "I PAC"."""
    for before, segment in pairwise([None, *piece.segments]):
        assert segment
        key = f"{segment.key}:" * (not before or before.key != segment.key)
        cadence = cadence_label(segment.cadence, piece.cadence_subtypes.get(segment.onset))
        if key or cadence or not before or before.numeral != segment.numeral:
            yield segment.onset, " ".join(f"{key} {segment.numeral or NO_NUMERAL} {cadence}".split())


def to_numeral_lab(piece: Piece, theory: Theory) -> str:
    return _lab(piece, theory, list(numeral_labels(piece)), NO_NUMERAL)


def to_chord_lab(piece: Piece, theory: Theory) -> str:
    theory.check_keys(piece)
    runs = groupby(piece.segments, lambda segment: _chord_name(segment, theory))
    return _lab(piece, theory, [(next(run).onset, name) for name, run in runs], SILENT)


def _lab(piece: Piece, theory: Theory, labels: Sequence[tuple[int, str]], silent: str) -> str:
    """The lines run from 0 without a gap, and each lasts some time, as mir_eval and Sonic Visualiser need."""
    ticks, texts = zip(*labels)
    times = clock_of(piece, theory).seconds_at([*ticks, piece.segments[-1].offset]).clip(0).round(3) + 0.0
    lines = zip(pairwise([0, *times.tolist()]), [silent, *texts])
    return "".join(f"{start:.3f}\t{stop:.3f}\t{text}\n" for (start, stop), text in lines if stop > start)


def _chord_name(segment: Segment, theory: Theory) -> str:
    """It names what sounds, so a cadential six-four is the tonic over its fifth."""
    key, chord = segment.key, segment.chord
    if theory.read_numeral(segment.numeral, key):
        for sounding in theory.pin_needs(key.mode, segment.numeral).six_four[:1]:
            chord = sounding.transposed(key.semitone)._replace(bass=chord.bass)
    kind = next(filter(theory.chord_types.__contains__, (chord.chord_type, chord.quality)), None)
    if chord.root is None or not kind:
        return SILENT if chord.root is None and not chord.tones else UNNAMED
    tones = theory.spell_chord(key, chord.root, kind).tones
    root = theory.writable(tones[0] if chord.spelling is None else chord.spelling)
    return f"{pitch_name(root)}:{theory.harte_quality(tones, chord.root if chord.bass is None else chord.bass)}"
