"""Pieces as Prolog facts. `prolog/harmony/query/corpus.pl` declares and describes them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from pyharm.analysis.schemata import heard_notes
from pyharm.files.guard import commented
from pyharm.io.saved_score import with_score
from pyharm.piece import Beat, Piece
from pyharm.score.notes import Notes, in_ticks
from pyharm.theory.terms import term
from pyharm.theory.theory import Theory

VERSION = 3
HEADER = f"""\
% Analyses by pyharm. Load this file alone, or after prolog/harmony.pl to search it with patterns.
:- if(current_predicate(harmony:load_corpus/1)).
:- prolog_load_context(file, File), harmony:load_corpus(File).
:- else.
:- op(200, xf, [#, ##]).
:- style_check(-discontiguous).
:- dynamic piece/3, piece_property/2, beat/6, segment/6, marked_schema/4, event/4.
analysis_format({VERSION}).
"""
FOOTER = ":- endif.\n"
_ELSEWHERE = ("bar", "beat", "local_key", "numeral", "onset_quarters", "onset_seconds")
_PROPERTIES = [name for name in Beat._fields if name not in _ELSEWHERE]
_SEGMENT_PROPERTIES = ("root", "quality", "bass", "cadence", "chord_type", "tones", "cadence_subtype")

_PIECE = re.compile(r"^(\w+\(')([^']*)", re.MULTILINE)
"""Every fact opens with its piece's name, in quotes."""
_properties_of = attrgetter(*_PROPERTIES)


def _events(name: str, notes: Notes) -> Iterator[str]:
    rows = zip(notes.pitch.tolist(), notes.onset.tolist(), (notes.offset - notes.onset).tolist())
    for number, (pitch, onset, length) in enumerate(rows, 1):
        yield f"event({name}:{number}, {pitch}, {onset}, {length}).\n"


def to_facts(piece: Piece, theory: Theory) -> str:
    """Under the name of its file. A piece brings its own notes, or else its score's if that is still as it was."""
    name = term(Path(piece.file or "piece").stem)
    kinds = _piece_facts, _beat_facts, _segment_facts, _schema_facts
    notes = heard_notes(piece) if piece.notes else with_score(piece, theory).notes.sounding
    return "".join(["\n", *(fact for facts in kinds for fact in facts(name, piece)), *_events(name, notes)])


def _key(name: str) -> str:
    """
    >>> _key("F# minor"), _key("Bb major")
    ("key('#'('f'), 'minor')", "key('bb', 'major')")
    """
    tonic, _, mode = name.partition(" ")
    letter, signs = tonic[:1].lower(), tonic[1:]
    note = f"{term(signs)}({term(letter)})" if "#" in signs else term(letter + signs)
    return f"key({note}, {term(mode)})"


def _piece_facts(name: str, piece: Piece) -> Iterator[str]:
    yield f"piece({name}, {_key(piece.key)}, {term(piece.meter)}).\n"
    for field in ("file", "title", "composer", "method"):
        if (value := getattr(piece, field)) is not None:
            yield f"piece_property({name}, {field}({term(value)})).\n"
    if piece.schemata_sought:
        yield f"piece_property({name}, schemata(sought)).\n"
    for file, digest in piece.theory:
        yield f"piece_property({name}, theory({term(file)}, {term(digest)})).\n"


def _beat_facts(name: str, piece: Piece) -> Iterator[str]:
    keys = {key: _key(key) for key in {beat.local_key for beat in piece.beats}}
    for beat in piece.beats:
        place = f"{name}, {beat.bar}, {beat.beat}, {keys[beat.local_key]}, {term(beat.numeral)}"
        properties = "".join(map(_property, _PROPERTIES, _properties_of(beat)))
        yield f"beat({place}, [onset({in_ticks(beat.onset_quarters)}){properties}]).\n"


def _segment_facts(name: str, piece: Piece) -> Iterator[str]:
    columns = piece.segment_columns()
    keys = {key: _key(key) for key in set(columns["local_key"])}
    rows = zip(piece.segments, *(columns[field] for field in ("bar", "beat", "local_key", *_SEGMENT_PROPERTIES)))
    for (onset, offset, *_, numeral), bar, beat, key, *values in rows:
        place = f"{name}, {bar}, {beat}, {keys[key]}, {term(numeral)}"
        properties = "".join(map(_property, _SEGMENT_PROPERTIES, values))
        yield f"segment({place}, [onset({onset}), duration({offset - onset}){properties}]).\n"


def _schema_facts(name: str, piece: Piece) -> Iterator[str]:
    for mark in piece.schemata:
        yield f"marked_schema({name}, {term(mark.name)}, {mark.onset}, {mark.offset}).\n"


@lru_cache(maxsize=4096, typed=True)
def _property(name: str, value: object) -> str:
    return "" if value is None else f", {name}({term(value)})"


def as_one_program(facts: Iterable[str]) -> Iterator[str]:
    return commented(_program(facts), "%")


def _program(facts: Iterable[str]) -> Iterator[str]:
    """A piece whose name is taken gets a number."""
    numbers: dict[str, int] = {}
    yield HEADER
    for text in facts:
        name = stem = next(_PIECE.finditer(text))[2]
        while name in numbers:
            numbers[stem] += 1
            name = f"{stem}_{numbers[stem]}"
        numbers[name] = 1
        yield text if name == stem else _PIECE.sub(rf"\g<0>_{numbers[stem]}", text)
    yield FOOTER
