"""Readings as Prolog facts. `prolog/harmony/query/corpus.pl` declares them, and docs/shell.md describes them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from pyharm.analysis.reading import Beat, Reading
from pyharm.analysis.sourced import Sourced
from pyharm.errors import PyharmError
from pyharm.score.notes import in_ticks
from pyharm.score.reading import is_score, read_score
from pyharm.score.score import Score
from pyharm.theory.terms import term

VERSION = 1
HEADER = f"""\
% Analyses by pyharm. Load this file alone, or after prolog/harmony.pl to search it with patterns.
:- if(current_predicate(harmony:load_corpus/1)).
:- prolog_load_context(file, File), harmony:load_corpus(File).
:- else.
:- op(200, xf, [#, ##]).
:- style_check(-discontiguous).
:- dynamic piece/3, piece_property/2, beat/6, event/4.
analysis_format({VERSION}).
"""
FOOTER = ":- endif.\n"
_PROPERTIES = [name for name in Beat._fields if name not in ("bar", "beat", "local_key", "numeral", "onset_quarters")]
_properties_of = attrgetter(*_PROPERTIES)


def _events(piece: str, reading: Reading) -> Iterator[str]:
    for number, (pitch, onset, length) in enumerate(_notes(reading), 1):
        yield f"event({piece}:{number}, {pitch}, {onset}, {length}).\n"


def _notes(reading: Reading) -> Iterable[tuple[int, int, int]]:
    """Each note's pitch, onset and length."""
    if reading.notes:
        return [(note.pitch, in_ticks(note.onset_quarters), in_ticks(note.quarters)) for note in reading.notes]
    if not (score := _score_of(reading)):
        return []
    notes = score.notes
    return zip(notes.pitch.tolist(), notes.onset.tolist(), (notes.offset - notes.onset).tolist())


def to_facts(reading: Reading) -> str:
    """Under the name of its file. A piece brings its own notes, or else its score's if that can still be read."""
    piece = term(Path(reading.file or "piece").stem)
    return "".join(["\n", *_piece_facts(piece, reading), *_beat_facts(piece, reading), *_events(piece, reading)])


def _score_of(reading: Reading) -> Score | None:
    if isinstance(reading, Sourced) and reading.case:
        return reading.case.score
    path = Path(reading.file or "")
    try:
        return _score_in(path, path.stat().st_mtime_ns) if path.is_file() and is_score(path) else None
    except OSError:
        return None


@lru_cache(maxsize=1)  # the tunes of one file follow each other
def _score_in(path: Path, _version: int) -> Score | None:
    try:
        return read_score(path)
    except PyharmError:
        return None


def _key(name: str) -> str:
    """
    >>> _key("F# minor"), _key("Bb major")
    ("key('#'('f'), 'minor')", "key('bb', 'major')")
    """
    tonic, _, mode = name.partition(" ")
    letter, signs = tonic[:1].lower(), tonic[1:]
    note = f"{term(signs)}({term(letter)})" if "#" in signs else term(letter + signs)
    return f"key({note}, {term(mode)})"


def _piece_facts(piece: str, reading: Reading) -> Iterator[str]:
    yield f"piece({piece}, {_key(reading.key)}, {term(reading.meter)}).\n"
    for name in ("file", "title", "composer", "method"):
        if (value := getattr(reading, name)) is not None:
            yield f"piece_property({piece}, {name}({term(value)})).\n"
    for file, digest in reading.theory:
        yield f"piece_property({piece}, theory({term(file)}, {term(digest)})).\n"


def _beat_facts(piece: str, reading: Reading) -> Iterator[str]:
    keys = {name: _key(name) for name in {beat.local_key for beat in reading.beats}}
    for beat in reading.beats:
        place = f"{piece}, {beat.bar}, {beat.beat}, {keys[beat.local_key]}, {term(beat.numeral)}"
        properties = "".join(map(_property, _PROPERTIES, _properties_of(beat)))
        yield f"beat({place}, [onset({in_ticks(beat.onset_quarters)}){properties}]).\n"


@lru_cache(maxsize=4096, typed=True)
def _property(name: str, value: object) -> str:
    return "" if value is None else f", {name}({term(value)})"
