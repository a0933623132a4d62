"""Rebuild corpora/ from a folder of scores. Usage: python build_corpora.py FOLDER [OUT]

The folder holds either sarabandes/ and baroque/, each with a pieces.csv, or DCML corpora as published. Of those,
the pieces whose name or title says so are the sarabandes. As in the paper (§6.4.2), each piece's key is an input.
If the folder holds chorales/ too, what `harmonise` has learned is rebuilt, which needs music21.
"""

import csv
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pyharm
from pyharm.analysis.analyser import Analyser
from pyharm.compose.harmonise import learning
from pyharm.corpus.labelled import labelled_pieces
from pyharm.corpus.paths import CORPORA, find_files
from pyharm.corpus.piece_list import Entry, read_piece_list
from pyharm.files.stamps import stamp
from pyharm.io.analysis_json import to_json
from pyharm.model import part_counts
from pyharm.score.reading import read_score, read_scores
from pyharm.score.voices import Line, single_line
from pyharm.studies.paper.tables import unnormalised_counts
from pyharm.theory.theory import built_in

ANALYSES = [("sarabandes", "context"), ("sarabandes", "paper"), ("baroque", "context")]
Pieces = dict[Path, Entry]


def sets(music: Path) -> dict[str, Pieces]:
    theory, found = pyharm.Theory(), {"sarabandes": {}, "baroque": {}}
    if all((music / name / "pieces.csv").is_file() for name in found):
        return {
            name: read_piece_list(music / name / "pieces.csv", find_files([music / name]), theory) for name in found
        }
    for score in labelled_pieces([music], theory):
        name = "sarabandes" if "saraband" in f"{Path(score.file).name} {score.title}".lower() else "baroque"
        found[name][Path(score.file)] = Entry(score.title, score.composer, score.key)
    return found


def analyses(pieces: Pieces, method: str) -> list[pyharm.Piece]:
    return [
        replace(pyharm.analyse(file, key=key, method=method), file=file.name, title=title, composer=composer)
        for file, (title, composer, key) in pieces.items()
    ]


def table_3_counts(pieces: Pieces) -> dict[str, dict[str, int]]:
    theory = pyharm.Theory()
    return unnormalised_counts(
        (replace(read_score(file), home=theory.key(entry.key)) for file, entry in pieces.items()), theory
    )


def chorales(folder: Path) -> Iterator[tuple[dict[str, str], pyharm.Piece, list[Line]]]:
    """Those in four parts: the row of pieces.csv, pyharm's analysis, and the lines from the bass up.

    Their spelling and fermatas come from music21's corpus.
    """
    packages, analyser = Path(find_spec("music21").origin).parents[1], Analyser(built_in())
    with (folder / "pieces.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if (packages / row["source_path"]).is_file()]
    for row, piece in zip(rows, analyser([read_scores(packages / row["source_path"])[0] for row in rows])):
        if set(piece.notes.part.tolist()) == set(range(4)):
            pauses = {note.offset for note in piece.notes if note.fermata}
            lines = (single_line(piece.notes[piece.notes.part == part], piece.grid) for part in (3, 2, 1, 0))
            yield row, piece, [[note._replace(fermata=note.offset in pauses) for note in line] for line in lines]


def rebuild(path: Path, parts: list[str]) -> None:
    """git keeps the old file, so it needs no seal to be replaced, and the new one gets none."""
    path.write_text("".join(parts), encoding="utf-8")


def write_counts(path: Path, **counts: object) -> None:
    rebuild(path, [json.dumps(stamp("counts", 1) | counts, separators=(",", ":")), "\n"])


def write_chorales(folder: Path, out: Path) -> None:
    learned = learning.ChoraleModel.of([chorale for _, *chorale in chorales(folder)], built_in())
    write_counts(out / learning.FILE, **learned.stored())


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    music, out = sets(Path(sys.argv[1])), Path(sys.argv[2]) if sys.argv[2:] else CORPORA
    made = {(name, method): analyses(music[name], method) for name, method in ANALYSES if music[name]}
    for (name, method), pieces in made.items():
        rebuild(out / f"{name}.{method}.jsonl", [to_json(piece, compact=True) for piece in pieces])
    by_context = [piece for (_, method), pieces in made.items() if method == "context" for piece in pieces]
    counted = (part_counts.count_parts(piece) for piece in by_context)
    write_counts(out / part_counts.FILE, pieces=[counts._asdict() for counts in counted if counts])
    write_counts(out / "unnormalised-counts.json", sarabandes=table_3_counts(music["sarabandes"]))
    if (Path(sys.argv[1]) / "chorales" / "pieces.csv").is_file():
        write_chorales(Path(sys.argv[1]) / "chorales", out)
