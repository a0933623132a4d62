"""Pieces as RomanText, the format of the When in Rome corpus, which music21 reads."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.files.guard import commented
from pyharm.piece import Piece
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
    names = list(zip(piece.grid.beat.tolist(), _names(piece, theory)))
    written, key = None, None
    for number, meter, rows, _ in piece.bars:
        if meter != written:
            slow = "slow " * (meter.count == 3 and meter.unit >= 8)  # or the whole bar would be one beat
            yield f"Time Signature: {slow}{(written := meter)}"
        words, last = [f"m{number}"], None
        for beat, name in names[rows]:
            if name != last:
                words += [f"b{beat}"] * (beat > 1) + [f"{name[0]}:"] * (name[0] != key) + [name[1]]
            key, last = name[0], name
        yield " ".join(words)


def _names(piece: Piece, theory: Theory) -> list[tuple[str, str]]:
    """Each beat's key and numeral, as RomanText writes them."""
    theory.check_keys(piece)
    beats = []
    for beat in piece.beat_segments():
        chord = beat.chord
        if chord.root is not None:
            if not (read := theory.read_numeral(beat.numeral, beat.key)):
                raise PyharmError(f"{piece.file}: this theory cannot read {beat.numeral}. Add the theory that made it.")
            chord = read._replace(root=chord.root, bass=chord.bass)
        beats.append(beat._replace(key=theory.romantext_key(beat.key), chord=chord))
    return [
        (tonic if beat.key.mode == "major" else tonic.lower(), numeral or NO_NUMERAL)
        for beat, numeral in zip(beats, theory.romantext_numerals(beats))
        for tonic in [pitch_name(beat.key.tonic)]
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
