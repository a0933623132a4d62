"""Progressions typed as text, a piece a line: `D minor, 3/4: i . . | iv V . | i`.

## Progressions as text

Spaces, commas, semicolons, tabs or dashes separate the numerals. A bar with too few chords is shared evenly among
them, and the last bar holds its last chord. Empty lines, comments after `# ` and a title are passed over.

With no key, a piece is on C, in the mode of its first tonic chord. With no metre, the longest bar gives the number of
quarter notes. With no barlines, or one chord in every bar, it is in 3/4.
"""

import logging
import re
from itertools import repeat
from pathlib import Path

from pyharm.errors import PyharmError, TheoryError
from pyharm.files import read_text
from pyharm.piece import Key, Piece, Segment, segments_of_beats
from pyharm.score.limits import MAX_BEATS, MAX_TEXT_BYTES
from pyharm.score.metre import Grid, Meter
from pyharm.theory.theory import Theory

SUFFIXES = frozenset({".txt", ".csv", ".text"})
HELD = "."
DEFAULT_METER = Meter(3, 4)
_METER = re.compile(r"(?<![\w#])\d+\s*/\s*\d+")
_WORD = re.compile(r"""[^\s,;"'“”‘’–—→|-]+""")


def chord_words(text: str) -> list[str]:
    """Split at whatever people put between chords."""
    return _WORD.findall(text)


def read_typed(path: Path, theory: Theory, key: str | None, meter: str | None) -> list[Piece]:
    """`key` and `meter` serve for lines that give none. Comments, empty lines and a title are passed over."""
    if path.is_file() and path.stat().st_size > MAX_TEXT_BYTES:
        raise PyharmError(f"{path}: the file has over {MAX_TEXT_BYTES:,} bytes. Split it.")
    pieces: list[Piece] = []
    title = 0
    for number, line in enumerate(read_text(path).splitlines(), 1):
        words = chord_words(line)
        if not words or re.match(r"""\s*"?(%|#(?![#IViv]+(?![a-hj-np-uw-z])))""", line):
            continue
        if not pieces and _is_title(words, theory):
            title = number
            continue
        try:
            pieces.append(_piece(line, path, number, theory, key, meter))
        except TheoryError:
            raise
        except PyharmError as cause:
            raise PyharmError(f"{path}, line {number}: {cause}") from cause
    if not pieces:
        raise PyharmError(f"{path}: the file holds no progressions. Write one a line, like `D minor: i iv V | i`.")
    if title:
        logging.getLogger("pyharm").info(f"{path}: the text up to line {title} is taken as a title.")
    return pieces


def _is_title(words: list[str], theory: Theory) -> bool:
    """A title may hold one numeral, as in "Book II". A line of chord symbols or figures is no title."""
    suffixes = "|".join(map(re.escape, theory.symbol_suffixes()))
    if len(words) > 2 and all(re.fullmatch(rf"[A-G][#b]?({suffixes})?\d*|\d{{1,2}}", word) for word in words):
        return False
    numerals = [theory.is_numeral(word) for word in words[:20]]
    return sum(numerals) <= (len(words) > 1 and not numerals[0]) and not any(
        word.endswith(":") for word in words[:-1] if any(numerals)
    )


def _piece(line: str, path: Path, number: int, theory: Theory, key: str | None, meter: str | None) -> Piece:
    head, body = _split(line, theory)
    if found := _METER.search(head):
        meter, head = found[0], head.replace(found[0], " ", 1)
    key = " ".join(chord_words(head)) or key
    bars = [words for part in body.split("|") if (words := chord_words(part))]
    if not bars or set(bars[0]) == {HELD}:
        raise PyharmError("its first bar has no chord. Write one, or delete the line.")
    for word in dict.fromkeys(word for bar in bars for word in bar if word != HELD):
        if not theory.is_numeral(word):
            raise PyharmError(f"{word!r} is not a numeral. Write one like V65/V, and put any key before a colon.")
    home = theory.key(key) if key else _implied_key(bars, theory)
    most = max(map(len, bars))
    time = Meter.parse(meter) if meter else DEFAULT_METER if 1 in (len(bars), most) else Meter(most, 4)
    if not meter and time.beats < most and len(bars) > 1:
        raise PyharmError(f"its bars have {most} beats. Give the time signature before the colon.")
    grid, segments = _timed(_filled(bars, time), home, time, theory)
    title = f"{path.name}, line {number}"
    return Piece(grid, home=home, segments=segments, file=str(path), title=title, method="typed", theory=theory.record)


def _split(line: str, theory: Theory) -> tuple[str, str]:
    """The key and metre stand before a colon or, in a spreadsheet's row, in the cells before the first chord."""
    head, colon, body = re.sub(r":?\|+:?", "|", re.sub(r"^([^|:]*:)\|", r"\1 |", line)).partition(":")
    if colon:
        return head, body
    cells = re.split(r"[,;\t]", head)
    first = next((n for n, cell in enumerate(cells) if any(theory.is_numeral(word) for word in chord_words(cell))), 0)
    return " ".join(cells[:first]), " ".join(cells[first:])


def _implied_key(bars: list[list[str]], theory: Theory) -> Key:
    """On C, in the mode of the first tonic chord."""
    for chord in (theory.read_numeral(word, Key.on_c(theory.modes[0])) for bar in bars for word in bar):
        if chord and chord.root == 0 and chord.quality in theory.tonic_modes:
            return Key.on_c(theory.tonic_modes[chord.quality])
    raise PyharmError("no tonic chord shows its mode. Put the key first, as in `D minor:`.")


def _filled(bars: list[list[str]], meter: Meter) -> list[list[str]]:
    """A word for each beat. A short bar is shared evenly among its chords, and the last holds its last chord."""
    size = meter.beats
    if len(bars) == 1:
        bars = [bars[0][start : start + size] for start in range(0, len(bars[0]), size)]
    if len(bars) * size > MAX_BEATS:
        raise PyharmError(f"the piece lasts over {MAX_BEATS:,} beats. Split it.")
    first, inner = bars[0], bars[1:-1] or bars[1:]
    if len(first) < size and HELD not in first and inner and all(len(bar) == size for bar in inner):
        dots = [HELD] * (size - len(first))
        raise PyharmError(
            f"the first bar may be a pickup. If so, write `{' '.join(dots + first)}`; "
            f"if not, `{' '.join(first + dots)}`."
        )
    filled = []
    for index, bar in enumerate(bars):
        if size % len(bar) == 0:
            filled.append([word for chord in bar for word in [chord, *[HELD] * (size // len(bar) - 1)]])
        elif len(bar) < size and index == len(bars) - 1:
            filled.append(bar + [HELD] * (size - len(bar)))
        else:
            raise PyharmError(
                f"`{' '.join(bar)}` does not fill a bar of {meter}. Give each beat a chord, or a dot to hold one."
            )
    return filled


def _timed(bars: list[list[str]], home: Key, meter: Meter, theory: Theory) -> tuple[Grid, tuple[Segment, ...]]:
    """Dots before the first chord make a pickup."""
    missing = next(index for index, word in enumerate(bars[0]) if word != HELD)
    words = [word for bar in bars for word in bar][missing:]
    last = words[0]
    numerals = [last := last if word == HELD else word for word in words]
    chords = {}
    for word in dict.fromkeys(numerals):
        if not (chord := theory.read_numeral(word, home)):
            raise PyharmError(f"{word!r} is no chord in {home}. Correct it.")
        chords[word] = theory.spelled(home, chord)
    grid = Grid.regular(meter, len(words), missing)
    return grid, segments_of_beats(grid, repeat(home), map(chords.__getitem__, numerals), numerals=numerals)
