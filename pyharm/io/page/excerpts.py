"""Finds as excerpts of their scores, singly or on one page."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from html import escape, unescape
from itertools import groupby
from operator import itemgetter

from pyharm.errors import PyharmError, TheoryError
from pyharm.io.brackets import brackets
from pyharm.io.finds import Find, Found
from pyharm.io.musicxml.document import extract
from pyharm.io.musicxml.labels import add_brackets
from pyharm.io.musicxml.read import TimedDocument
from pyharm.io.notated import NoNotesError
from pyharm.io.page import head, legend
from pyharm.io.svg import WIDTH, Shown, engrave, engrave_systems, shown
from pyharm.io.transcription.sheet import lay_out
from pyharm.piece import SCHEMA, Span
from pyharm.text import counted, printable

MOST_EXCERPTS = 200
MOST_BARS = 32
"""Of one excerpt. A longer find is cut short."""
_CADENCE = re.compile(r'class="dir cadence">(?:<[^>]*>)*([^<(]*[^<( ])')


def _excerpt(whole: Shown, find: Find, label: str, title: str | None, seed: int) -> str:
    """The bars of a find, as an SVG if it has a title and else for a page. Only its own notes are ringed."""
    sheet, score, _ = whole
    notes, wanted = sheet.piece.notes, set(map(tuple, find.notes))
    near = notes[(notes.offset > find.onset) & (notes.onset < find.offset)]
    ids = tuple(note.id for note in near if (note.pitch, note.onset) in wanted)
    span = sheet.written(Span(SCHEMA, 1, find.onset, find.offset, label, ids))
    places, starts = zip(*((place, measure.start) for place, measure in enumerate(score.measures) if measure))
    first = max(bisect_right(starts, span.onset) - 1, 0)
    stop = min(max(bisect_left(starts, span.offset), first + 1), first + MOST_BARS)
    part, start = TimedDocument(extract(score.root, places[first:stop])), starts[first]
    span = span._replace(onset=span.onset - start, offset=span.offset - start)
    add_brackets(part, [span])
    marks = brackets([span], sheet.notes, part, start)
    return engrave(part.root, marks, title) if title else engrave_systems(part.root, marks, [WIDTH], seed, crop=True)[0]


def _engraver(found: Found) -> Callable[[Find, str | None, int], str | None]:
    """It gives None for a find whose notes cannot be shown."""

    @lru_cache(maxsize=8)
    def whole(name: str) -> Shown | None:
        if not (piece := found.score(name)):
            return None
        try:
            spans = tuple(span for span in piece.spans if span.kind != SCHEMA)
            return shown(lay_out(replace(piece, spans=spans), found.theory))
        except TheoryError:
            raise
        except PyharmError:  # it has no notes, or too many
            return None

    def excerpt(find: Find, title: str | None, seed: int) -> str | None:
        score = whole(find.piece)
        try:
            return score and _excerpt(score, find, _label(found, find), title, seed)
        except NoNotesError:
            return None

    return excerpt


def _label(found: Found, find: Find) -> str:
    """The pattern's name, if it is no more than that."""
    named = re.fullmatch(r"\s*(?:schema\((\w+)\)|(\w+))\s*", found.pattern)
    name = named[1] or named[2] if named else "find"
    return str(dict(zip(found.variables, find.values)).get(name) or name)


def _place(find: Find) -> str:
    return f"bar {find.bar}, beat {find.beat}"


def pictures(found: Found) -> Iterator[str]:
    if not 0 < len(found.finds) <= MOST_EXCERPTS:
        raise PyharmError(
            f"There are {len(found.finds):,} finds, and pictures are made of 1 to {MOST_EXCERPTS}. "
            "Change the search, or save it as .html or .csv."
        )
    excerpt = _engraver(found)
    for find in found.finds:
        if not (picture := excerpt(find, f"{find.title or find.piece}, {_place(find)}", 1)):
            raise PyharmError(f"{find.file or find.piece}: there are no notes to show. Give the score, or save .html.")
        yield picture


def excerpt_page(found: Found) -> Iterator[str]:
    """Every find has its place and its chords. The first of those that have notes are engraved too."""
    pieces = counted(len({find.piece for find in found.finds}), "piece")
    facts = f"{counted(len(found.finds), 'find')} in {pieces}" if found.finds else "No finds"
    header = f'<header><div class="heading"><h1>{escape(found.pattern)}</h1><p>{facts}</p></div></header>'
    yield printable(f'{head(found.pattern)}<body>\n{header}\n<div id="finds">\n')
    excerpt, engraved, cadences = _engraver(found), 0, set[str]()
    for number, find in enumerate(found.finds, 1):
        picture = excerpt(find, None, number) if engraved < MOST_EXCERPTS else None
        engraved += bool(picture)
        cadences.update(re.findall(_CADENCE, picture or ""))
        values = (f"{name} = {value}" for name, value in zip(found.variables, find.values) if value is not None)
        about = " · ".join(filter(None, [find.composer, find.title and find.piece, find.local_key, *values]))
        heading = escape(f"{number}. {find.title or find.piece}, {_place(find)}")
        body = picture or _chords(find)
        yield printable(f'<section><h2>{heading}</h2><p class="quiet">{escape(about)}</p>{body}</section>\n')
        if picture and engraved == MOST_EXCERPTS and number < len(found.finds):
            yield f"<p>A page holds {MOST_EXCERPTS} excerpts. The other finds have only their chords.</p>\n"
    yield printable(f'<p id="legend" class="quiet">{legend(map(unescape, cadences), found.theory)}</p>\n')
    yield "</div>\n</body>\n</html>\n"


def _chords(find: Find) -> str:
    bars = [(bar, " ".join(map(itemgetter(1), chords))) for bar, chords in groupby(find.chords, itemgetter(0))]
    cells = (f"<li><small>{escape(str(bar))}</small> {escape(numerals)}</li>" for bar, numerals in bars)
    return f'<ul class="bars">{"".join(cells)}</ul>'
