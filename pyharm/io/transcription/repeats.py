"""Where repeat signs stand in a score that is notated afresh. One within a bar splits it into two measures."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pyharm.io.transcription.values import FINEST, WrittenBar, cells
from pyharm.piece import ENDING, REPEAT, Piece, Span
from pyharm.score.notes import Note


def plain_repeats(piece: Piece) -> list[Span]:
    """Those with no endings. A piece keeps only its last ending, so the others could not be played as marked."""
    endings = {span.onset for span in piece.spans if span.kind == ENDING}
    return [span for span in piece.spans if span.kind == REPEAT and span.offset not in endings]


def lead_in(piece: Piece, notes: Sequence[Note]) -> int:
    """How much of the first beat is not written: the silence before an upbeat at which a repeat starts."""
    start = min((span.onset for span in plain_repeats(piece)), default=int(piece.grid.onset[0]))
    silence = start - int(piece.grid.onset[0])
    written = start <= min(note.onset for note in notes) and 0 < silence < piece.grid.length[0]
    return silence if written and not silence % FINEST else 0


def with_repeats(bars: Sequence[WrittenBar], repeats: Sequence[Span], notes: Sequence[Note]) -> Iterator[WrittenBar]:
    """All are on the sheet's clock. The silence that fills out the bar after a last repeat is not written."""
    starts = {round(span.onset / FINEST) * FINEST for span in repeats}
    stops = {round(span.offset / FINEST) * FINEST for span in repeats}
    end = max((note.offset for note in notes), default=0)
    for bar in bars:
        cuts = {time for time in starts | stops if bar.start < time < bar.stop}
        for start, stop in pairwise(sorted({max(bar.start, 0), *cuts, bar.stop})):
            if not (start in stops and start in cuts and start >= end and bar is bars[-1]):
                within = ((max(first, start), min(last, stop)) for first, last in bar.cells)
                own = [cell for first, last in within if first < last for cell in cells(first, last)]
                signs = {"opens_repeat": start in starts and start > 0, "closes_repeat": stop in stops}
                yield WrittenBar(bar.number, bar.meter, start, stop, bar.origin, own, **signs)
