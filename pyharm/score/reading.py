"""From a file to scores."""

from pathlib import Path

from pyharm.errors import PyharmError, in_file
from pyharm.piece import Piece
from pyharm.score import dcml
from pyharm.score.barring import Overrides, bar_midi, bar_notation
from pyharm.score.engraved import FORMATS, is_musicxml, read_engraved
from pyharm.score.limits import MAX_MIDI_BYTES, MAX_TEXT_BYTES, read_at_most
from pyharm.score.metre import Meter
from pyharm.score.midi import read_midi
from pyharm.score.timing import as_written

SCORE_SUFFIXES = frozenset({".mid", ".midi", ".kar", ".rmi", ".smf", *FORMATS}) - {".xml"}
"""The endings that only scores have."""


def is_score(path: Path) -> bool:
    """Whether a search of a folder should take this file."""
    if path.suffix.lower() != ".xml":
        return path.suffix.lower() in SCORE_SUFFIXES or path.name.lower().endswith(dcml.SUFFIX)
    try:
        with path.open("rb") as file:
            return is_musicxml(file.read(8192))
    except OSError:
        return True  # reading it will report why it cannot be opened


def read_scores(path: Path, *, meter: str | None = None, pickup: float | None = None) -> list[Piece]:
    """Read each piece in a file. `pickup` counts quarter notes from the first note to the first barline."""
    overrides = Overrides(None if meter is None else Meter.parse(meter), pickup)
    with in_file(path):
        return _read(path, overrides)


def read_score(path: Path, *, meter: str | None = None, pickup: float | None = None) -> Piece:
    """Read a file that holds one piece."""
    score, *others = read_scores(path, meter=meter, pickup=pickup)
    if others:
        raise PyharmError(f"{path}: the file holds {len(others) + 1} pieces. Give a file with one.")
    return score


def _read(path: Path, overrides: Overrides) -> list[Piece]:
    suffix = path.suffix.lower()
    if path.name.lower().endswith(dcml.SUFFIX):
        pieces = [dcml.read_dcml(path)]
    elif suffix == ".tsv":
        raise PyharmError(f"this is not a DCML table of notes. Give notes/NAME{dcml.SUFFIX}, or the corpus's folder.")
    elif suffix in FORMATS:
        pieces = read_engraved(read_at_most(path, MAX_TEXT_BYTES), FORMATS[suffix])
    else:
        data = read_at_most(path, MAX_MIDI_BYTES)
        if data and suffix not in SCORE_SUFFIXES and b"MThd" not in data:
            raise PyharmError(
                f"pyharm does not read this format. Export the score as one of {', '.join(['.mid', *FORMATS])}."
            )
        performance, signatures = read_midi(data)
        notes, played = as_written(performance)
        grid = bar_midi(notes.sounding, signatures, overrides, played=played)
        return [Piece(grid, notes, file=str(path), source=path, key_signatures=performance.key_signatures)]
    return [
        Piece(
            bar_notation(piece.notes.sounding, piece.time_signatures, overrides),
            piece.notes,
            file=str(path),
            number=number if pieces[1:] else None,
            title=piece.title,
            composer=piece.composer,
            source=path,
            key_signatures=piece.key_signatures,
            chord_symbols=piece.chord_symbols,
        )
        for number, piece in enumerate(pieces, 1)
    ]
