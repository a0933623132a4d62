"""The time signature of each bar of a reading."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pyharm.analysis.reading import Beat, Reading
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER


def bar_meters(piece: Reading) -> Iterator[Meter]:
    meter, bars = Meter.parse(piece.meter), list(piece.bars())
    for bar, following in zip(bars, [*bars[1:], None]):
        if bar[0].bar > 1:
            meter = _meter(bar, following, meter)
        yield meter


def _meter(bar: Sequence[Beat], following: Sequence[Beat] | None, before: Meter) -> Meter:
    """A bar's time signature, from the number and spacing of its beats."""
    onsets = [beat.onset_quarters for beat in (*bar, *(following or ()))[:2]]
    quarters = Fraction(onsets[1] - onsets[0] if len(onsets) > 1 else before.beat_ticks / QUARTER).limit_denominator(64)
    whole_notes = quarters / 4
    if not whole_notes or whole_notes.denominator > 64 or whole_notes.denominator.bit_count() > 1:
        return before
    if not following and quarters * QUARTER == before.beat_ticks and len(bar) < before.beats:
        return before  # a last bar is often short, to make up for a pickup
    return Meter(min(whole_notes.numerator * len(bar), 255), whole_notes.denominator)
