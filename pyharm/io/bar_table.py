"""A piece as text for the eye: a line for each bar."""

from collections.abc import Sequence
from itertools import groupby

from pyharm.io.progression_text import HELD
from pyharm.piece import Key, Moment, Piece
from pyharm.text import aligned, counted
from pyharm.theory.theory import Theory

WIDEST = 12
"""A bar of more beats than this, such as a cadenza, runs on to further lines."""


def _cadence(moment: Moment, key: Key) -> str:
    """With its key unless that is the local one, and its beat unless that is the first."""
    place = f" on beat {moment.beat}" * (moment.beat != 1)
    return f"{moment.cadence}" + f" in {key}" * (key != moment.segment.key) + place


def _cell(chords: Sequence[tuple[float, str]]) -> str:
    """The words of a cell share its beat equally, if six or fewer can.

    >>> _cell([(2, "I"), (2.5, "V6")]), _cell([(1, "."), (1.667, "V7")])
    ('I V6', '. . V7')
    """
    for parts in range(len(chords), 7):
        at = {round(beat % 1 * parts, 2): word for beat, word in chords}
        if all(place % 1 == 0 for place in at):
            return " ".join(at.get(part, HELD) for part in range(parts))
    return " ".join(word for _, word in chords)


def to_table(piece: Piece, theory: Theory) -> str:
    """A dot is a chord that goes on. A key is shown where it begins, and a cadence beside the bar it arrives in."""
    width = min(int(piece.grid.beat.max()), max(piece.grid.meter.beats, WIDEST))
    rows = [["bar", *map(str, range(1, width + 1)), "key", "cadence"]]
    key, beats = None, [list(beat) for _, beat in groupby(piece.moments(), lambda moment: moment.row)]
    for bar in (beats[rows] for rows in piece.grid.bar_rows):
        cells, keys, numeral = [""] * int(bar[-1][0].beat), [], None
        for beat in bar:
            chords: list[tuple[float, str]] = []
            for moment in beat:
                segment = moment.segment
                if segment.key != key:
                    keys.append(f"{segment.key}" + f" from beat {moment.beat}" * (moment is not bar[0][0]))
                    numeral = None
                if segment.numeral != numeral or not chords:
                    chords.append((moment.beat, HELD if segment.numeral == numeral else segment.numeral))
                key, numeral = segment.key, segment.numeral
            cells[int(beat[0].beat) - 1] = _cell(chords)
        arrivals = (moment for beat in bar for moment in beat if moment.cadence)
        cadences = ", ".join(_cadence(moment, theory.cadence_key(moment.segment)) for moment in arrivals)
        cells += [""] * (-len(cells) % width)
        rows.append([str(bar[0][0].bar), *cells[:width], ", ".join(keys), cadences])
        rows += (["", *cells[start : start + width], "", ""] for start in range(width, len(cells), width))
    if not any(row[-1] for row in rows[1:]):
        rows = [row[:-1] for row in rows]

    name = piece.title or piece.file or "A new piece"
    bars = piece.grid.bar_count
    heading = f"{name}: {piece.key}, {piece.meter}, {counted(bars, 'bar')}"
    return f"{heading}\n{aligned(rows, left=range(1, width + 3))}\n\n"
