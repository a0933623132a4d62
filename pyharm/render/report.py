"""A report as one self-contained web page."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; color: #222 }
div { overflow-x: auto } img { max-width: 100% } h2 { margin-top: 2.2rem }
table { border-collapse: collapse; margin: 1rem 0; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; text-align: right; border-bottom: 1px solid #ddd; vertical-align: bottom }
.words { text-align: left }
"""


class Section(NamedTuple):
    heading: str
    text: str
    table: Sequence[Sequence[object]] = ()
    """The first row is the header."""
    words: int = 1
    """How many columns at the left hold words."""
    svg: bytes | None = None


def to_html(title: str, opening: str, sections: Sequence[Section]) -> Iterator[str]:
    yield '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
    yield '<meta name="viewport" content="width=device-width">\n'
    yield f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n"
    yield f"<h1>{escape(title)}</h1>\n<p>{escape(opening)}</p>\n"
    for heading, text, table, words, svg in sections:
        yield f"<h2>{escape(heading)}</h2>\n<p>{escape(text)}</p>\n"
        if table:
            yield "<div><table>\n"
            yield from (_row(row, "td" if number else "th", words) for number, row in enumerate(table))
            yield "</table></div>\n"
        if svg:
            yield f'<img alt="Plot: {escape(heading)}" src="data:image/svg+xml;base64,{b64encode(svg).decode()}">\n'
    yield "</html>\n"


def _row(cells: Sequence[object], tag: str, words: int) -> str:
    openings = [f'<{tag} class="words">' if n < words else f"<{tag}>" for n in range(len(cells))]
    return (
        "<tr>" + "".join(f"{opening}{escape(str(cell))}</{tag}>" for opening, cell in zip(openings, cells)) + "</tr>\n"
    )
