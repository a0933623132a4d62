"""The notated formats. Each is converted to MusicXML, which one reader takes and the labels go back into.

## Notated scores

pyharm reads MusicXML (partwise or timewise), Humdrum kern, ABC 2.1 and MEI 3 to 5. Ossias, chord symbols and ABC's
`cue=on` are silent. A small note sounds unless it is marked as a cue or muted. Both chords of a tremolo sound
throughout it. An XML entity can reach no other file and no host.

A movement starts where the bar numbers go back to 0 or 1, and either count on or follow a double barline. A piece with
no notes is passed over. If one piece cannot be read, the whole file is refused.

| Format | How it is read | Left out | Refused |
|---|---|---|---|
| kern | A spine is a staff. | Phrase and metronome marks, changes of staff | A wrong number of fields; `**mens` |
| ABC | An accidental lasts through the bar in every octave. A full bar ends with its line. | `W:`, `s:` and `m:` \
lines, the order of parts, 8va lines | Unclosed brackets or quotes; prose among notes; overlays of several bars |
| MEI | Of several readings, `lem`, `corr` or `reg` is taken, or else the first. | Layout | Mensural notation |
"""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from pyharm.errors import PyharmError
from pyharm.io.notated import NoNotesError, Notation
from pyharm.score.notes import NO_NOTES
from pyharm.score.priors import Priors
from pyharm.theory.theory import built_in

if TYPE_CHECKING:
    from pyharm.io.musicxml.document import Element

CONVERTERS = {
    ".musicxml": "musicxml.document",
    ".xml": "musicxml.document",
    ".mxl": "musicxml.document",
    ".abc": "abc",
    ".krn": "kern",
    ".mei": "mei",
}
"""By a file's ending, the module whose `documents` gives a MusicXML document for each score or tune in it."""


def is_notated_xml(opening: bytes) -> bool:
    """Whether a file that ends in .xml is a score."""
    return _xml_root(opening) is not None


def _xml_root(data: bytes) -> bytes | None:
    found = re.search(rb"<(score-partwise|score-timewise|mei)\b", data[:8192].replace(b"\0", b""))
    return found[1] if found else None


def read_notated(data: bytes, suffix: str) -> list[tuple[int | None, Notation, bytes]]:
    """Each piece that has notes: its number if the file holds several, the piece, and its MusicXML compressed."""
    from pyharm.io.musicxml.document import movements, serialise  # slow to import, so MIDI does without them
    from pyharm.io.musicxml.read import TimedDocument

    count, suffix = 0, ".mei" if suffix == ".xml" and _xml_root(data) == b"mei" else suffix
    pieces = []
    try:
        documents: Iterable[Element] = import_module(f"pyharm.io.{CONVERTERS[suffix]}").documents(data)
        for root in (movement for document in documents for movement in movements(document)):
            with suppress(NoNotesError):
                pieces.append((count + 1, TimedDocument(root).notation(), zlib.compress(serialise(root).encode(), 1)))
            count += 1
    except PyharmError as cause:
        raise PyharmError(f"in piece {count + 1}, {cause}" if count else str(cause)) from cause
    if not pieces:
        raise NoNotesError(NO_NOTES)
    return [(number if count > 1 else None, notation, musicxml) for number, notation, musicxml in pieces]


def usual_priors() -> Priors:
    """The built-in theory's, for a file that is read without a theory."""
    return built_in().priors()
