"""From a file to scores."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyharm.errors import PyharmError, in_file
from pyharm.files import PathLike
from pyharm.io import dcml
from pyharm.io.midi import read_midi
from pyharm.io.notated import Notation
from pyharm.io.scores import CONVERTERS, is_notated_xml, read_notated, usual_priors
from pyharm.piece import Piece, Source
from pyharm.score.barring import Overrides
from pyharm.score.beats import Beats
from pyharm.score.hearing import BEATS, hear
from pyharm.score.limits import MAX_MIDI_BYTES, MAX_TEXT_BYTES, read_at_most
from pyharm.score.metre import Meter
from pyharm.score.priors import Priors

MIDI_SUFFIXES = frozenset({".mid", ".midi", ".kar", ".rmi", ".smf"})
SCORE_SUFFIXES = MIDI_SUFFIXES.union(CONVERTERS) - {".xml"}
"""The endings that only scores have."""
EXPORTS = {
    **dict.fromkeys((".mscz", ".mscx"), "MuseScore, choose File, Export, MusicXML"),
    ".sib": "Sibelius, choose File, Export, MusicXML",
    **dict.fromkeys((".mus", ".musx"), "Finale, choose File, Export, MusicXML"),
    ".dorico": "Dorico, choose File, Export, MusicXML",
}
"""How to get a score that pyharm reads from a notation program's own file."""


def is_score(path: Path) -> bool:
    """Whether a search of a folder should take this file."""
    if path.suffix.lower() != ".xml":
        return path.suffix.lower() in SCORE_SUFFIXES or path.name.lower().endswith(dcml.SUFFIX)
    try:
        with path.open("rb") as file:
            return is_notated_xml(file.read(8192))
    except OSError:
        return True  # reading it will report why it cannot be opened


def read_scores(
    path: Path,
    *,
    meter: str | None = None,
    pickup: float | None = None,
    tempo: float | None = None,
    beats: PathLike | Beats | None = None,
    priors: Callable[[], Priors] = usual_priors,
) -> list[Piece]:
    """Read each piece in a file. `pickup` counts quarter notes from the first note to the first barline.

    For MIDI, `tempo` is in beats a minute, and `beats` is a file of their times, or those times.
    `priors` is a theory's method of that name. It is called only if rhythm
    or metre may have to be guessed.
    """
    if not isinstance(beats, Beats | None):
        from pyharm.io.beat_times import read_beats

        beats = read_beats(Path(beats))
    overrides = Overrides(None if meter is None else Meter.parse(meter), pickup, tempo, beats)
    with in_file(path):
        return _read(path, overrides, priors)


def read_score(path: Path, **options: Any) -> Piece:
    """Read a file that holds one piece. The options are those of `read_scores`."""
    score, *others = read_scores(path, **options)
    if others:
        raise PyharmError(f"{path}: the file holds {len(others) + 1} pieces. Give a file with one.")
    return score


def _read(path: Path, overrides: Overrides, priors: Callable[[], Priors]) -> list[Piece]:
    suffix = path.suffix.lower()
    if path.name.lower().endswith(dcml.SUFFIX):
        return [_piece(dcml.read_dcml(path), Source(path), overrides, priors)]
    if suffix == ".tsv":
        raise PyharmError(f"this is not a DCML table of notes. Give notes/NAME{dcml.SUFFIX}, or the corpus's folder.")
    if suffix in EXPORTS:
        raise PyharmError(f"pyharm does not read {suffix} files. Open it in {EXPORTS[suffix]}, and give that.")
    if suffix in (".html", ".htm"):
        raise PyharmError("this is a web page. If pyharm made it, open it, click CSV, and give that download.")
    if suffix in CONVERTERS:
        notated = read_notated(read_at_most(path, MAX_TEXT_BYTES), suffix)
        return [
            replace(_piece(notation, Source(path, musicxml), overrides, priors), number=number)
            for number, notation, musicxml in notated
        ]
    data = read_at_most(path, MAX_MIDI_BYTES)
    if suffix not in SCORE_SUFFIXES and b"MThd" not in data:
        raise PyharmError(
            f"pyharm does not read this format. Export the score as one of {', '.join(['.mid', *CONVERTERS])}."
        )
    played, stated = read_midi(data)
    notes, grid, clock, guessed, moved = hear(played, stated, overrides, priors())
    keys = played.key_signatures
    if overrides.beats or BEATS in guessed:
        ticks = clock.ticks_at(played.clock.seconds_at(list(keys))).tolist()
        keys = dict(zip((tick if old else int(grid.onset[0]) for old, tick in zip(keys, ticks)), keys.values()))
    piece = Piece(grid, notes, file=str(path), source=Source(path), key_signatures=keys, clock=clock, guessed=guessed)
    return [replace(piece, played=played) if moved else piece]


def _piece(notation: Notation, source: Source, overrides: Overrides, priors: Callable[[], Priors]) -> Piece:
    if overrides.beats or overrides.tempo:
        raise PyharmError("a notated score has its own beats. Give a tempo or beat times only with a MIDI file.")
    return Piece(file=str(source.path), source=source, **notation.barred(overrides, priors))
