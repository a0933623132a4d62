"""Pieces as RomanText, the format of the When in Rome corpus, which music21 reads."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.files.guard import commented
from pyharm.piece import Piece, Segment
from pyharm.score.pitch import pitch_name
from pyharm.theory.theory import Theory

NO_NUMERAL = "NC"


def to_romantext(piece: Piece, theory: Theory) -> str:
    tags = {
        "Composer": piece.composer,
        "Title": piece.title or (piece.file and Path(piece.file).stem),
        "Analyst": f"pyharm ({piece.method})",
        "Sixth Minor": "quality",
        "Seventh Minor": "quality",
    }
    header = [f"{name}: {' '.join(value.split())}" for name, value in tags.items() if value]
    return "\n".join([*header, *_bars(piece, theory), "", ""])


def _bars(piece: Piece, theory: Theory) -> Iterator[str]:
    moments = piece.moments()
    names = list(zip([each.beat for each in moments], _names(piece, [each.segment for each in moments], theory)))
    beats = [moment.row for moment in moments]
    written, key = None, None
    for number, meter, rows, _ in piece.bars:
        if meter != written:
            slow = "slow " * (meter.count == 3 and meter.unit >= 8)  # or the whole bar would be one beat
            yield f"Time Signature: {slow}{(written := meter)}"
        words, last = [f"m{number}"], None
        for beat, name in names[bisect_left(beats, rows.start) : bisect_left(beats, rows.stop)]:
            if name != last:
                words += [f"b{beat}"] * (beat > 1) + [f"{name[0]}:"] * (name[0] != key) + [name[1]]
            key, last = name[0], name
        yield " ".join(words)


def _names(piece: Piece, segments: Sequence[Segment], theory: Theory) -> list[tuple[str, str]]:
    """Each segment's key and numeral, as RomanText writes them."""
    theory.check_keys(piece)
    written = []
    for each in segments:
        chord = each.chord
        if chord.root is not None:
            if not (read := theory.read_numeral(each.numeral, each.key)):
                raise PyharmError(f"{piece.file}: this theory cannot read {each.numeral}. Add the theory that made it.")
            chord = read._replace(root=chord.root, bass=chord.bass)
        written.append(each._replace(key=theory.romantext_key(each.key), chord=chord))
    return [
        (tonic if each.key.mode == "major" else tonic.lower(), numeral or NO_NUMERAL)
        for each, numeral in zip(written, theory.romantext_numerals(written))
        for tonic in [pitch_name(each.key.tonic)]
    ]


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
