"""Write RomanText as analysts do. What its numerals cannot say goes in tags, which other programs pass over."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from pyharm.analysis.labelling import implied_home, within
from pyharm.errors import in_file
from pyharm.files.guard import commented
from pyharm.io.label_track import key_word
from pyharm.io.romantext.read import beats_before
from pyharm.piece import LABELS, Piece, Segment
from pyharm.score.notes import QUARTER
from pyharm.score.numbered_bars import NumberedBar, bars_of
from pyharm.theory.theory import Theory

_NOTATION = ("romantext", "quality", "quality")


def to_romantext(piece: Piece, theory: Theory) -> str:
    theory.check_keys(piece)
    score = piece.source.path.name if piece.source else ""
    tags = {
        "Composer": piece.composer,
        "Title": piece.title or (piece.file and Path(piece.file).stem),
        "Analyst": piece.analyst if piece.method == LABELS else f"pyharm ({piece.method})",
        "Score": score and score + f"#{piece.number}" * bool(piece.number),
        "Home Key": piece.key * (piece.home != implied_home(piece.segments)),
        "Sixth Minor": _NOTATION[1],
        "Seventh Minor": _NOTATION[2],
    }
    header = [f"{name}: {' '.join(value.split())}" for name, value in tags.items() if value]
    with in_file(piece.file):
        return "\n".join([*header, *_bars(piece, theory), "", ""])


def _bars(piece: Piece, theory: Theory) -> Iterator[str]:
    bars, key = bars_of(piece.grid), None
    for before, bar in zip([None, *bars], bars):
        if not before or bar.meter != before.meter:
            slow = "slow " * (bar.meter.count == 3 and bar.meter.unit >= 8)  # or the whole bar would be one beat
            yield f"Time Signature: {slow}{bar.meter}"
        if _moved(before, bar):
            yield f"Start: m{bar.number} {_beat(bar, bar.start)} at {bar.start / QUARTER:.10g}"
        words, tags, last = [f"m{bar.number}"], [], None
        for segment in within(piece.segments, bar.start, bar.stop):
            beat, name = _beat(bar, segment.onset), (segment.key, segment.numeral)
            if name != last:
                written, word = key_word(segment.key, theory), theory.romantext_word(segment)
                words += [beat] * (beat != "b1") + [f"{written}:"] * (written != key) + [word]
                if not _reads_back(segment, word, theory):
                    tags.append(f"Exactly: {segment.numeral} in {segment.key} m{bar.number} {beat}")
                key, last = written, name
            if segment.cadence:
                tags.append(f"Cadence: {segment.cadence} m{bar.number} {beat}")
        yield from [" ".join(words), *tags]


def _moved(before: NumberedBar | None, bar: NumberedBar) -> bool:
    """Whether a reader would put the bar at another time."""
    if before:
        return not bar.start == bar.origin == before.follower(bar.number)
    return (bar.start if bar.number == 0 else bar.origin) != 0


def _beat(bar: NumberedBar, tick: int) -> str:
    """With three decimals at most, unless those would be read as another place."""
    beat = 1 + (tick - bar.origin) / bar.meter.beat_ticks
    short = f"{round(beat, 3):g}"
    exact = round(beats_before(*short.split(".")) * bar.meter.beat_ticks) == tick - bar.origin
    return f"b{short}" if exact else f"b{beat:.6f}"


def _reads_back(segment: Segment, word: str, theory: Theory) -> bool:
    key = theory.romantext_key(segment.key)
    read = theory.read_label(word, key, _NOTATION)
    return key == segment.key and read is not None and read.numeral == segment.numeral


def as_movements(texts: Iterable[str]) -> Iterator[str]:
    return commented(_movements(texts), "Note:")


def _movements(texts: Iterable[str]) -> Iterator[str]:
    texts = iter(texts)
    first = list(islice(texts, 2))
    if len(first) < 2:
        yield from first
        return
    yield "Note: one movement for each piece\n\n"
    yield from (f"Movement: {number}\n{text}" for number, text in enumerate(chain(first, texts), 1))
