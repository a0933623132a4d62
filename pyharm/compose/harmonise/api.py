"""Set a line in four parts."""

from typing import Any

from pyharm.compose.exercises import one_score
from pyharm.compose.harmonise.setting import set_line
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.options import HarmonisingOptions
from pyharm.piece import Piece
from pyharm.theory.theory import as_theory


def harmonise(path: PathLike, **options: Any) -> Piece:
    """Set a single line in four parts, keeping its notes. The options are `HarmonisingOptions`."""
    if "count" in options:
        raise PyharmError("harmonise gives one setting. For several, call harmonise_many(path, count).")
    return harmonise_many(path, 1, **options)[0]


def harmonise_many(path: PathLike, count: int, **options: Any) -> list[Piece]:
    """So many settings. The first is the one that `harmonise` gives for the same seed."""
    given = HarmonisingOptions.of(options | {"count": count})
    theory = as_theory(given.theory)
    return set_line(one_score(path, given, theory), theory, given)


harmonize = harmonise
