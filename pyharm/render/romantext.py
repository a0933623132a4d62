"""Readings as RomanText, the format of the When in Rome corpus, which music21 reads."""

from collections.abc import Iterator
from pathlib import Path

from pyharm.analysis.naming import numerals, read_numeral
from pyharm.analysis.reading import Reading
from pyharm.errors import PyharmError
from pyharm.render.meters import bar_meters
from pyharm.theory.theory import Theory

NO_CHORD = "NC"


def to_romantext(piece: Reading, theory: Theory) -> str:
    tags = {
        "Composer": piece.composer,
        "Title": piece.title or (piece.file and Path(piece.file).stem),
        "Analyst": f"pyharm ({piece.method})",
        "Sixth Minor": "quality",
        "Seventh Minor": "quality",
    }
    header = [f"{name}: {' '.join(value.split())}" for name, value in tags.items() if value]
    return "\n".join([*header, *_bars(piece, theory), "", ""])


def _bars(piece: Reading, theory: Theory) -> Iterator[str]:
    names = iter(_names(piece, theory))
    written, key = None, None
    for bar, meter in zip(piece.bars(), bar_meters(piece)):
        if meter != written:
            slow = "slow " * (meter.count == 3 and meter.unit >= 8)  # or the whole bar would be one beat
            yield f"Time Signature: {slow}{(written := meter)}"
        words, last = [f"m{bar[0].bar}"], None
        for beat, name in zip(bar, names):
            if name != last:
                words += [f"b{beat.beat}"] * (beat.beat > 1) + [f"{name[0]}:"] * (name[0] != key) + [name[1]]
            key, last = name[0], name
        yield " ".join(words)


def _names(piece: Reading, theory: Theory) -> list[tuple[str, str]]:
    """Each beat's key and numeral, as RomanText writes them."""
    home = theory.key(piece.key)
    local = [theory.key(beat.local_key) for beat in piece.beats]
    modes = theory.ask_each("romantext_mode", [(key.mode,) for key in local])
    chords: list[tuple[int, str, int] | None] = []
    for beat, key in zip(piece.beats, local):
        if beat.root is None:
            chords.append(None)
            continue
        _, _, form, _ = read_numeral(theory, beat.numeral, 0, key.mode) or (0, "", None, 0)
        if form is None:
            raise PyharmError(f"{piece.file}: this theory cannot read {beat.numeral}. Add the theory that made it.")
        chords.append((beat.root, form, beat.root if beat.bass is None else beat.bass))
    keys = [((key.semitone - home.semitone) % 12, mode) for key, mode in zip(local, modes)]
    return [
        (key.tonic if mode == "major" else key.tonic.lower(), numeral or NO_CHORD)
        for key, mode, numeral in zip(local, modes, numerals(theory, keys, chords, "romantext_numeral"))
    ]
