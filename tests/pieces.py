"""A short piece in four parts, as the composer would hand it over."""

from making import chords

from pyharm.analysis.reading import Beat, Note
from pyharm.api import Piece

PARTS = [
    "D3 C#3:2 D3 C3:2 F2:3",
    "A3:4 A3 G3 A3:3",
    "F4 G4:1.5 E4:0.5 F4:2 E4 F4:3",
    "D5 E5:2 D5:0.5 Bb4:0.5 C5:2 F5:3",
]
CHORDS = [
    ("i", 0, "minor", 0, "D minor", None),
    *[("V65", 7, "major", 11, "D minor", "6 5")] * 2,
    ("i", 0, "minor", 0, "D minor", None),
    ("V(64)", 10, "major", 10, "F major", "6 4"),
    ("V", 10, "major", 10, "F major", "5 ♮"),
    *[("I", 3, "major", 3, "F major", None)] * 3,
]


def composed():
    notes = [
        Note(part, pitch, word.partition(":")[0][:-1], onset, length)
        for part, line in enumerate(PARTS)
        for word, (pitch, onset, length) in zip(line.split(), chords(line))
    ]
    beats = [
        Beat(n // 3 + 1, n % 3 + 1, n, *chord, cadence="PAC" if n == 6 else None, figures=figures)._replace(
            voices=tuple(note.pitch for note in notes if 0 <= n - note.onset_quarters < note.quarters)
        )
        for n, (*chord, figures) in enumerate(CHORDS)
    ]
    notes.sort(key=lambda note: note.onset_quarters)
    return Piece(None, "D", "minor", "3/4", tuple(beats), "exact", notes=tuple(notes))
