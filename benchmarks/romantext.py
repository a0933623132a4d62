"""Read every RomanText file in music21's corpus with pyharm and with music21, and list where they differ.

    python benchmarks/romantext.py

Chords are compared in root, bass and key, by sound, wherever music21 has one. They are matched by bar and by place.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import music21

import pyharm
from pyharm.analysis.labelling import within
from pyharm.io.romantext.read import read_romantext
from pyharm.piece import QUARTER, Piece, Segment
from pyharm.score.numbered_bars import bars_of

CORPUS = Path(music21.__file__).parent / "corpus"


def chord_pairs(
    piece: Piece, score: music21.stream.Score
) -> Iterator[tuple[music21.roman.RomanNumeral, Segment | None]]:
    """Each of music21's chords, with pyharm's at that place."""
    bars = defaultdict(list)
    for bar in bars_of(piece.grid):
        bars[bar.number].append(bar)
    for measure in score.parts[0].getElementsByClass("Measure"):
        same = bars[measure.number]
        bar = same.pop(0) if same[1:] else same[0] if same else None
        chords = measure.getElementsByClass("RomanNumeral")
        for chord in chords if not any(chord.figure == "var" for chord in chords) else ():  # as in m49var
            tick = bar and bar.origin + round((chord.offset + measure.paddingLeft) * QUARTER)
            yield chord, bar and next(within(piece.segments, tick, tick + 1), None)


def difference(theirs: music21.roman.RomanNumeral, ours: Segment | None) -> str | None:
    """Why the two differ, if they do. The first two are conventions, under which the chords are the same."""
    if not theirs.pitches:
        return "music21 reads no chord" if ours and ours.chord.root is not None else None
    if not ours or ours.chord.root is None:
        return "pyharm reads no chord"
    key, root, bass = (theirs.key.tonic.pitchClass, theirs.key.mode), theirs.root().pitchClass, theirs.bass().pitchClass
    if (key, bass) != ((ours.key.semitone, ours.key.mode), ours.chord.bass):
        return "another chord"
    if root == ours.chord.root:
        return None
    if "(64)" in ours.numeral and root == (ours.chord.root + 5) % 12:
        return "a cadential six-four has the dominant's root"
    if theirs.isAugmentedSixth(permitAnyInversion=True) and ours.chord.chord_type.endswith("_sixth"):
        return "an augmented sixth has the lowered sixth for its root"
    return "another chord"


def main() -> None:
    logging.basicConfig(format="%(message)s")
    theory, counts = pyharm.Theory(), Counter()
    for file in sorted(CORPUS.rglob("*.rntxt")):
        ((piece, _),) = read_romantext(file, theory)
        counts["files"] += 1
        for theirs, ours in chord_pairs(piece, music21.converter.parse(file, forceSource=True)):
            counts["chords"] += 1
            if why := difference(theirs, ours):
                counts[why] += 1
                read = f"{ours.numeral} in {ours.key}" if ours else "nothing"
                print(f"{file.name} m{theirs.measureNumber} b{theirs.beat}: {theirs.figureAndKey} / {read}: {why}")
    print(*(f"{count:7,}  {name}" for name, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main()
