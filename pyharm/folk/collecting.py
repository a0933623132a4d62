"""From files and analyses to sentences."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pyharm.analysis.claims import Case
from pyharm.analysis.reading import Reading
from pyharm.analysis.sourced import Sourced
from pyharm.corpus import storage, typed
from pyharm.corpus.piece_list import Entry, read_piece_list
from pyharm.errors import PyharmError, TheoryError
from pyharm.folk.hearing import Hearing, reading_sections
from pyharm.folk.representations import Representation
from pyharm.folk.sentences import Passage, cut
from pyharm.folk.tunes import Section

log = logging.getLogger(__name__)
Source = Path | Reading


class Reader(NamedTuple):
    """How to open a file, given the key that a piece list has for it."""

    cases: Callable[[Path, str | None], list[Case]]
    chords: Callable[[Path, str | None], Iterable[Reading]]
    """For saved analyses and typed progressions."""


class Heard(NamedTuple):
    name: str
    sections: list[Section]


def has_notes(source: Source) -> bool:
    if isinstance(source, Reading):
        return isinstance(source, Sourced) and source.case is not None
    return source.suffix.lower() not in storage.SUFFIXES | typed.SUFFIXES


def hear(
    sources: Sequence[Source],
    reader: Reader,
    listing: Path | None,
    writing: Representation,
    cadences: bool,
    on_error: Callable[[PyharmError], object] | None,
) -> Iterator[Heard]:
    """A bad file raises its error, unless `on_error` takes it."""
    files = [source for source in sources if isinstance(source, Path)]
    entries = read_piece_list(listing, files, writing.theory) if listing else {}
    for source in sources:
        try:
            entry = entries.get(source, Entry()) if isinstance(source, Path) else Entry()
            yield from _pieces(source, entry, reader, writing, cadences)
        except PyharmError as error:
            if isinstance(error, TheoryError) or not on_error:
                raise
            on_error(error)


def _pieces(source: Source, entry: Entry, reader: Reader, writing: Representation, cadences: bool) -> list[Heard]:
    name, theory = str(source if isinstance(source, Path) else source.file or "A piece"), writing.theory
    if isinstance(source, Sourced) and source.case:
        cases = [source.case._replace(key=theory.key(source.key))]
    elif isinstance(source, Path) and has_notes(source):
        cases = reader.cases(source, entry.key)
    elif writing.has_melody:
        raise PyharmError(
            f"{name}: it holds chords but no score. Give the score, or choose the harmony representation."
        )
    else:
        readings = reader.chords(source, entry.key) if isinstance(source, Path) else [source]
        return [Heard(reading.file or name, reading_sections(reading, theory)) for reading in readings]
    return [
        Heard(
            f"{name}, piece {number}" if len(cases) > 1 else name,
            Hearing(case.score, theory, case.key).sections(chords=writing.has_chords, cadences=cadences),
        )
        for number, case in enumerate(cases, 1)
    ]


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
