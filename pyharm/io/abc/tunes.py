"""An ABC file as tunes, and a tune as lines of fields and of music."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.score.limits import check_notes
from pyharm.text import decoded

MUSIC, BLANK = "music", "blank"
FIELD = re.compile(r"(?![A-Ga-gxz]:[|:])([A-Za-z+]):(.*)")
UP_TO_COMMENT = re.compile(r'(?:[^%"\\]+|\\.?|"[^"]*"|")*')
QUOTED = re.compile(r'"[^"]*"|![^!|]*!|\+[^+|]*\+|\[[A-Za-z]:[^][]*\]')
SHARED_FIELDS = "CILMU"
"""Those that a file's header gives to its tunes."""


class SourceLine(NamedTuple):
    number: int
    kind: str
    """A field's letter, MUSIC or BLANK. A `%%` directive is an I field."""
    text: str


def tunes(data: bytes) -> Iterator[list[SourceLine]]:
    """Each tune's lines, after those of the file's header."""
    text = decoded(data)
    if not re.search(r"^[^\S\n]*K:", text, re.M):
        raise PyharmError("the file has no ABC tune, since it has no K: line. Check the path, or add the key.")
    sections = _sections(_lines(text))
    opening = next(sections)
    shared = [line for line in opening if line.kind in SHARED_FIELDS]
    if any(line.kind == "K" for line in opening) and any(map(_is_music, opening)):
        sections, shared = chain([opening], sections), []
    elif not re.search(r"^[^\S\n]*X:", text, re.M):
        sections, shared = iter([opening]), []
    for section in sections:
        for tune in _without_text(section):
            music = (QUOTED.sub("", line.text) for line in tune if line.kind == MUSIC)
            check_notes(sum(sum(map(notes.count, "ABCDEFGabcdefg")) for notes in music))
            yield shared + tune


def _lines(text: str) -> Iterator[SourceLine]:
    """Without comments and typeset text."""
    typeset = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(("%%begin", "%%end", "X:")):
            typeset = line.startswith("%%begin")
        if not line:
            yield SourceLine(number, BLANK, "")
        elif not typeset and (line := _uncommented("I:" + line[2:] if line.startswith("%%") else line)):
            field = FIELD.match(line)
            yield SourceLine(number, field[1], field[2].strip()) if field else SourceLine(number, MUSIC, line)


def _uncommented(line: str) -> str:
    return UP_TO_COMMENT.findall(line)[0].rstrip() if "%" in line else line


def _sections(lines: Iterable[SourceLine]) -> Iterator[list[SourceLine]]:
    """What comes before the first X:, and then from each X: to the next."""
    section: list[SourceLine] = []
    for line in lines:
        if line.kind == "X":
            yield section
            section = []
        section.append(line)
    yield section


def _without_text(section: list[SourceLine]) -> Iterator[list[SourceLine]]:
    """A blank line ends a tune, unless plain music is next. A new title and key start a tune that lacks its X:."""
    key = next((place for place, line in enumerate(section) if line.kind == "K"), len(section))
    if stray := next(filter(_is_music, section[:key]), None):
        raise PyharmError(f"line {stray.number} has music before any K: line. Put the key above it, as in K:G.")
    tune = [line for line in section[: key + 1] if line.kind not in (MUSIC, BLANK)]
    held: list[SourceLine] = []
    paused = ended = False
    for line in section[key + 1 :]:
        if line.kind == BLANK:
            paused = True
        elif not paused:
            tune.append(line)
        elif line.kind != MUSIC:
            held.append(line)
        elif not _is_music(line):
            ended = True
        else:
            if {"T", "K"} <= {field.kind for field in held}:
                yield tune
                tune, ended = [], False
            if not ended:
                tune += [*held, line]
            held, paused = [], ended
    yield tune


def _is_music(line: SourceLine) -> bool:
    """Whether it has notes and a barline, and at most one of the letters that only words have."""
    text = QUOTED.sub("", line.text)
    return (
        line.kind == MUSIC
        and "|" in text
        and bool(re.search("[A-Ga-gxzZ]", text))
        and len(set(re.findall("[h-tw]", text))) < 2
    )
