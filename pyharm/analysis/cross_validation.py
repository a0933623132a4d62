"""Score weights on music that they were not fitted to.

## Cross-validation of the analyser

`pyharm accuracy --folds N` refits the weights from scratch for each fold. One work stays in one fold, as far as the
files' names show it: `K280-1` goes with `K280-3`, `air-a` with `air-b`, and a double or variation with the file before
it. If that makes all the files one work, only doubles and variations stay with their movement.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pyharm.analysis.crf.decode_stages import Decoder, by_idiom
from pyharm.analysis.crf.segments import analysed_pieces
from pyharm.analysis.crf.train import fit
from pyharm.errors import PyharmError, check_range
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

_VARIANT = re.compile(r"double|agr[eé]ments|var(iation|iatio)?[ _.-]*\d", re.IGNORECASE)
_WORK = re.compile(
    r"""
      \D*(?<![a-z])(op|opus|wq) [ _.-]*\d+ ([ _.,-]*(no?|nr)[ _.-]*\d+)?  # an opus, and any number within it
    | \D*(?<![a-z])(bwv|hwv|rv|kv?|d|woo|hob|no|nr) [ _.-]*\d+            # a number in a catalogue or a series
    | \D*[a-z] (?=[ _.-]+\d\d?[a-z]?[ _.-]+[a-z]\D*[a-z])                # a title, before a movement's number and name
    | \D*\d+
    """,
    re.VERBOSE,
)


def families(files: Sequence[str]) -> list[int]:
    """Number the files so that a double or variation shares its number with the movement named before it.

    >>> families(["b/s1_06_Double.mid", "a/s1_05_Sarabande.mid", "a/s1_07_Gigue.mid"])
    [0, 0, 1]
    """
    numbers, number = {}, -1
    for file in sorted(files, key=lambda file: Path(file).name):
        number += number < 0 or not _VARIANT.search(Path(file).name)
        numbers[file] = number
    return [numbers[file] for file in files]


def works(files: Sequence[str]) -> list[int]:
    """Number the files so that those of one work, as far as their names show, share a number.

    A variation that names no work goes with the file before it. If all are of one work, `families` parts them.

    >>> works(["b/s1_06_Double.mid", "a/s1_05_Sarabande.mid", "op18-no2-1.mid", "op18-no2-4.mid", "op18-no3-1.mid"])
    [2, 2, 0, 0, 1]
    """
    found: dict[str, int] = {}
    numbers, work = {}, ""
    for file in sorted(files, key=lambda file: Path(file).name):
        name = re.sub(r"[ _-][ab]$", "", Path(file).stem.lower())
        variant = _VARIANT.search(name)
        if named := _WORK.match(name[: variant.start()] + "variant" if variant else name):
            work = work if variant and not re.search("[a-z]", named[0]) else named[0]
        elif not variant:
            work = name
        numbers[file] = found.setdefault(work, len(found))
    return [numbers[file] for file in files] if len(found) > 1 else families(files)


def held_out_analyses(
    labelled: Sequence[Piece], theory: Theory, folds: int, report: Callable[[str], object]
) -> Iterator[tuple[Piece, Piece]]:
    """Read each piece by weights that were fitted from scratch without any part of its work."""
    work = works([str(piece.file) for piece in labelled])
    if not any(work):
        raise PyharmError("Cross-validation needs two works or more, and these labels are of one. Leave out the folds.")
    check_range("The number of folds", folds, 2, max(work) + 1)
    for fold in range(folds):
        report(f"Fold {fold + 1} of {folds}")
        held = [piece for piece, number in zip(labelled, work) if number % folds == fold]
        others = [piece for piece, number in zip(labelled, work) if number % folds != fold]
        weights, _ = fit(others, theory, from_scratch=True, report=lambda _: None)
        for idiom, places in by_idiom(held, theory).items():
            decoder = Decoder([held[place].unlabelled() for place in places], theory, idiom).decode(weights)
            yield from zip((held[place] for place in places), analysed_pieces(decoder, sevenths=True))
