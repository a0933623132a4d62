"""The score that a saved analysis names."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pyharm.analysis.analyser import METHODS
from pyharm.errors import PyharmError
from pyharm.files import file_sha256
from pyharm.piece import LABELS, Piece
from pyharm.score.reading import is_score, read_scores
from pyharm.theory.theory import Theory


def with_score(piece: Piece, theory: Theory) -> Piece:
    """A saved analysis gets its notes back if its score is still there, and is not known to have changed."""
    if piece.notes or piece.method not in (*METHODS, LABELS):
        return piece
    with suppress(OSError):
        if (path := Path(piece.file or "")).is_file() and is_score(path):
            scores = _scores_in(path, path.stat().st_mtime_ns, piece.score_sha256, theory)
            if score := scores.get(piece.number):
                return replace(piece, notes=score.notes, source=score.source)
    return piece


@lru_cache(maxsize=1)  # the tunes of one file follow each other
def _scores_in(path: Path, _version: int, digest: str | None, theory: Theory) -> dict[int | None, Piece]:
    with suppress(PyharmError):
        if digest in (None, file_sha256(path)):
            return {score.number: score for score in read_scores(path, priors=theory.priors)}
    return {}
