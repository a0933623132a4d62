"""From files and analyses to sentences."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.folk.hearing import Hearing, chord_sections
from pyharm.folk.representations import Representation, representation
from pyharm.folk.sentences import Passage, cut
from pyharm.folk.tunes import Section
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

log = logging.getLogger(__name__)


class Heard(NamedTuple):
    name: str
    sections: list[Section]


@dataclass(frozen=True)
class Listener:
    """Hears pieces for one representation. It can be sent to a worker."""

    words: str
    theory: Theory
    cadences: bool

    def __call__(self, piece: Piece) -> Heard:
        """A score need not be analysed. Its key is taken as given, if it has one."""
        writing = representation(self.words, self.theory)
        if piece.source:
            sections = Hearing(piece, self.theory).sections(chords=writing.has_chords, cadences=self.cadences)
            return Heard(", ".join(filter(None, [piece.file, piece.title])), sections)
        name = piece.file or "A piece"
        if writing.has_melody:
            raise PyharmError(
                f"{name}: it holds chords but no score. Give the score, or choose the harmony representation."
            )
        return Heard(name, chord_sections(piece, self.theory))


def passages(tunes: Iterable[Heard], writing: Representation, bars: int | str) -> list[Passage]:
    """A tune that is too short for a sentence is passed over, with a remark."""
    cuts = [(tune.name, list(cut(tune.sections, writing, bars))) for tune in tunes]
    lacking = f"{bars} bars" if isinstance(bars, int) else "phrase"
    if not any(found for _, found in cuts):
        raise PyharmError(f"No piece was read that has {lacking} in one metre and key. Give others, or fewer bars.")
    for name, found in cuts:
        if not found:
            log.warning(f"{name}: passed over, since it has no {lacking} in one metre and key.")
    return [passage for _, found in cuts for passage in found]
