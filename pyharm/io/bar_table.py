"""A piece as text for the eye: a line for each bar."""

from collections.abc import Sequence
from itertools import groupby

from pyharm.io.progression_text import HELD
from pyharm.piece import Moment, Piece, cadence_label
from pyharm.text import aligned, counted
from pyharm.theory.theory import Theory

WIDEST = 12
"""A bar of more beats than this, such as a cadenza, runs on to further lines."""


def _cadence(moment: Moment, piece: Piece, theory: Theory) -> str:
    """With its key unless that is the local one, and its beat unless that is the first."""
    key, place = theory.cadence_key(moment.segment), f" on beat {moment.beat}" * (moment.beat != 1)
    name = cadence_label(moment.cadence, piece.cadence_subtypes.get(moment.tick))
    return name + f" in {key}" * (key != moment.segment.key) + place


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


def _schemata(piece: Piece) -> dict[int, list[str]]:
    """By the row of the beat in which they start."""
    found: dict[int, list[str]] = {}
    for span, row in zip(piece.schemata, piece.schema_rows()):
        start = f" from beat {row['beat']}" * (row["beat"] != 1)
        end = f" to bar {row['last_bar']}" * (row["last_bar"] != row["bar"])
        found.setdefault(max(int(piece.grid.beat_at(span.onset)), 0), []).append(span.name + start + end)
    return found


def to_table(piece: Piece, theory: Theory) -> str:
    """A dot is a chord that goes on. A key or a schema is shown where it begins, and a cadence where it arrives."""
    width = min(int(piece.grid.beat.max()), max(piece.grid.meter.beats, WIDEST))
    rows = [["bar", *map(str, range(1, width + 1)), "key", "cadence", "schema"]]
    schemata = _schemata(piece)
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
        cadences = ", ".join(_cadence(moment, piece, theory) for moment in arrivals)
        cells += [""] * (-len(cells) % width)
        begun = ", ".join(name for beat in bar for name in schemata.get(beat[0].row, ()))
        rows.append([str(bar[0][0].bar), *cells[:width], ", ".join(keys), cadences, begun])
        rows += (["", *cells[start : start + width], "", "", ""] for start in range(width, len(cells), width))
    for column in width + 3, width + 2:
        if not any(row[column] for row in rows[1:]):
            rows = [row[:column] + row[column + 1 :] for row in rows]

    name = piece.title or piece.file or "A new piece"
    bars = piece.grid.bar_count
    heading = f"{name}: {piece.key}, {piece.meter}, {counted(bars, 'bar')}"
    heading += f"\n{piece.guesses}" * bool(piece.guesses)
    return f"{heading}\n{aligned(rows, left=range(1, width + 4))}\n\n"
