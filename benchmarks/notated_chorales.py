"""Whole numerals for the labelled chorales, from MIDI and from their MusicXML in music21's corpus.

Usage: python notated_chorales.py MUSIC/chorales
It takes the chorales whose two files hold the same notes, so that the labels fit both.
"""

import csv
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np

import pyharm
from pyharm.analysis.accuracy import measure
from pyharm.analysis.analyser import Analyser
from pyharm.corpus.labelled import labelled_pieces
from pyharm.score.reading import read_scores

PACKAGES = Path(find_spec("music21").origin).parents[1]

if __name__ == "__main__":
    folder, theory = Path(sys.argv[1]), pyharm.Theory()
    with (folder / "pieces.csv").open(encoding="utf-8") as file:
        sources = {row["file"]: PACKAGES / row["source_path"] for row in csv.DictReader(file)}
    played, notated = [], []
    for piece in labelled_pieces([folder], theory):
        if (source := sources[Path(piece.file).name]).is_file():
            score = read_scores(source)[0]
            ours, theirs = score.notes.sounding, piece.notes.sounding
            shift = int(ours.onset[0] - theirs.onset[0])
            if np.array_equal([ours.pitch, ours.onset], [theirs.pitch, theirs.onset + shift]):
                labels = (
                    each._replace(onset=each.onset + shift, offset=each.offset + shift) for each in piece.segments
                )
                played.append(piece)
                notated.append(replace(score, home=piece.home, segments=tuple(labels)))
    for name, pieces in ("MIDI", played), ("MusicXML", notated):
        print(name, measure(pieces, Analyser(theory)))
