"""Analyse a folder that holds sarabandes/ and baroque/, each with its pieces.csv, into corpora/."""

import csv
import json
import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pyharm
from pyharm.analysis.paper import sampled_beats
from pyharm.corpus.finding import CORPORA
from pyharm.corpus.storage import to_json
from pyharm.files import stamp, write_text
from pyharm.score.reading import read_score

ANALYSES = [("sarabandes", "context"), ("sarabandes", "paper"), ("baroque", "context")]


def listed(folder: Path) -> list[dict[str, str]]:
    with (folder / "pieces.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def analyses(folder: Path, method: str) -> list[pyharm.Piece]:
    """As in the paper (§6.4.2), each piece's key is an input."""
    return [
        replace(
            pyharm.analyse(folder / row["file"], key=f"{row['tonic']} {row['mode']}", method=method),
            file=row["file"],
            title=row["title"],
            composer=row["composer"],
        )
        for row in listed(folder)
    ]


def unnormalised_counts(folder: Path) -> dict[str, dict[str, int]]:
    """Table 3's non-RPF rows. A sample is a bass and a set of upper notes; eliding keeps each beat's first."""
    theory = pyharm.Theory()
    by_mode: dict[str, list[list[list[tuple[int, ...]]]]] = {}
    for row in listed(folder):
        key = theory.key(f"{row['tonic']} {row['mode']}")
        beats = sampled_beats(read_score(folder / row["file"]), key, theory)
        by_mode.setdefault(key.mode, []).append([[(*s[:1], *sorted(s[1:])) for s in beat] for beat in beats])
    return {
        mode: {
            "pieces": len(pieces),
            "beats": sum(map(len, pieces)),
            "trigrams_of_beats": len(pyharm.NGrams([[beat[0] for beat in piece] for piece in pieces], order=3)),
            "trigrams_of_samples": len(pyharm.NGrams(map(chain.from_iterable, pieces), order=3)),
        }
        for mode, pieces in by_mode.items()
    }


if __name__ == "__main__":
    music = Path(sys.argv[1])
    for name, method in ANALYSES:
        lines = [to_json(piece, compact=True) for piece in analyses(music / name, method)]
        write_text(CORPORA / f"{name}.{method}.jsonl", lines)
    counts = stamp("counts", 1) | {"sarabandes": unnormalised_counts(music / "sarabandes")}
    write_text(CORPORA / "unnormalised-counts.json", [json.dumps(counts, indent=2), "\n"])
