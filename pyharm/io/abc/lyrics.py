"""The syllables of w: lines, set under their notes."""

import re
from collections.abc import Sequence

from pyharm.io.abc.music import Event
from pyharm.io.abc.text import as_xml
from pyharm.io.musicxml.document import syllabic

TOKEN = re.compile(r"((?:\\.|[^\s\\_*|-])+)(-?)|[_*|-]")


def set_lyrics(text: str, notes: Sequence[tuple[int, Event]], verse: int, in_word: bool) -> bool:
    """Each note comes with the number of its bar. Return whether the line ends within a word."""
    tokens = list(TOKEN.finditer(text))
    place, bar = 0, notes[0][0] if notes else 0
    for token, following in zip(tokens, [*(token[0] for token in tokens[1:]), ""]):
        if token[0] == "|":
            bar += 1
            while place < len(notes) and notes[place][0] < bar:
                place += 1
            continue
        if place == len(notes):
            break
        bar, note = notes[place]
        place += 1
        if token[1]:
            goes_on = bool(token[2]) or following == "-"
            syllable = as_xml(token[1].replace("~", " ") if "\\~" not in token[1] else token[1])
            extend = "<extend/>" if following == "_" and not goes_on else ""
            kind = f"<syllabic>{syllabic(in_word, goes_on)}</syllabic>"
            note.lyrics += f'<lyric number="{verse}">{kind}<text>{syllable}</text>{extend}</lyric>'
            in_word = goes_on
    return in_word
