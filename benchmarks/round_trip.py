"""Write analyses as CSV, RomanText and DCML labels, read them back without their scores, and count what changed.

    python benchmarks/round_trip.py [--labels] PATH...

With --labels, the analyses are the experts' own. A segment must keep every field that JSON reports, but seconds.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pyharm

NAMES = ("a.csv", "a.rntxt", "a.harmonies.tsv")


def rows(piece: pyharm.Piece) -> set[tuple[object, ...]]:
    return {(piece.key, *row) for row in zip(*piece.segment_columns().values())}


def main() -> None:
    paths, counts = [word for word in sys.argv[1:] if word != "--labels"], Counter()
    for piece in pyharm.analyse_all(paths, labels="--labels" in sys.argv):
        piece = replace(piece, file="gone.mid", source=None, clock=None)
        counts.update({"pieces": 1, "segments": len(piece.segments)})
        with tempfile.TemporaryDirectory() as folder:
            for name in NAMES:
                piece.save(Path(folder, name))
                ours, back = rows(piece), rows(pyharm.analyse(Path(folder, name)))
                counts[f"changed in {name[2:]}"] += len(ours - back)
                if ours != back:
                    first = (min(own, key=lambda row: row[3], default=None) for own in (ours - back, back - ours))
                    print(piece.file, name[2:], len(ours - back), *first, sep="\n  ")
    print(*(f"{count:9,}  {name}" for name, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main()
