"""Five-fold cross-validation over several labelled folders together, reported for each folder.

Usage: python cross_validation.py OUT FOLDER...
It also writes each folder's held-out analyses to OUT/NAME.jsonl, for an independent scorer.
"""

import sys
from pathlib import Path

import pyharm
from pyharm.analysis.cross_validation import held_out_analyses
from pyharm.corpus.labelled import labelled_pieces
from pyharm.files import write_text
from pyharm.io.analysis_json import to_json

if __name__ == "__main__":
    out, *folders = map(Path, sys.argv[1:])
    theory = pyharm.Theory()
    pairs = list(held_out_analyses(labelled_pieces(folders, theory), theory, 5, print))
    out.mkdir(exist_ok=True)
    for folder in folders:
        own = [(labelled, analysed) for labelled, analysed in pairs if folder in Path(labelled.file).parents]
        write_text(out / f"{folder.name}.jsonl", [to_json(analysed) for _, analysed in own])
        print(folder.name, pyharm.Accuracy.of(own, theory))
