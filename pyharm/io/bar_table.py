"""A piece as text for the eye: a line for each bar."""

from pyharm.io.progression_text import HELD
from pyharm.piece import Beat, Key, Piece
from pyharm.text import aligned, counted
from pyharm.theory.theory import Theory

WIDEST = 12
"""A bar of more beats than this, such as a cadenza, runs on to further lines."""


def _cadence(beat: Beat, key: Key) -> str:
    """With its key unless that is the local one, and its beat unless that is the first."""
    return f"{beat.cadence}" + f" in {key}" * (str(key) != beat.local_key) + f" on beat {beat.beat}" * (beat.beat != 1)


def to_table(piece: Piece, theory: Theory) -> str:
    """A dot is a chord that goes on. A key is shown where it begins, and a cadence beside the bar it arrives in."""
    width = min(max(beat.beat for beat in piece.beats), max(piece.grid.meter.beats, WIDEST))
    rows = [["bar", *map(str, range(1, width + 1)), "key", "cadence"]]
    key, closing = None, iter(theory.cadence_keys(piece))
    for bar in (piece.beats[rows] for rows in piece.grid.bar_rows):
        cells, keys, numeral = [""] * bar[-1].beat, [], None
        for beat in bar:
            if beat.local_key != key:
                keys.append(beat.local_key if beat is bar[0] else f"{beat.local_key} from beat {beat.beat}")
                numeral = None
            cells[beat.beat - 1] = HELD if beat.numeral == numeral else beat.numeral
            key, numeral = beat.local_key, beat.numeral
        cadences = ", ".join(_cadence(beat, closed) for beat, closed in zip(bar, closing) if closed)
        cells += [""] * (-len(cells) % width)
        rows.append([str(bar[0].bar), *cells[:width], ", ".join(keys), cadences])
        rows += (["", *cells[start : start + width], "", ""] for start in range(width, len(cells), width))
    if not any(row[-1] for row in rows[1:]):
        rows = [row[:-1] for row in rows]

    name = piece.title or piece.file or "A new piece"
    bars = piece.grid.bar_count
    heading = f"{name}: {piece.key}, {piece.meter}, {counted(bars, 'bar')}"
    return f"{heading}\n{aligned(rows, left=range(1, width + 3))}\n\n"
