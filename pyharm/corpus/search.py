"""Search pieces for a pattern, from Python."""

import logging
import tempfile
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from pyharm.corpus.analyses import Analyses, Pieces, streams, with_theory
from pyharm.errors import PyharmError, writing
from pyharm.files import PathLike
from pyharm.io.finds import Find, Finds, Found
from pyharm.io.formats import as_text
from pyharm.io.saved_score import with_score
from pyharm.options import CorpusOptions
from pyharm.piece import Piece
from pyharm.text import counted
from pyharm.theory.theory import Theory, as_theory

log = logging.getLogger("pyharm")


def search(pattern: str, pieces: Pieces = None, **options: Any) -> Finds:
    """Each place where a pattern matches. It is Prolog, as `search/4` takes it, so trust it as a program.

    `pieces` are analysed pieces or paths, and by default the embedded sarabandes. The options are `CorpusOptions`.
    """
    given, inputs = CorpusOptions.of(options), list[PathLike]()
    if not isinstance(pattern, str) or not pattern.strip():
        raise PyharmError("""Give the pattern first, as text such as "chord('V'), chord(vi)".""")

    def noted(stream: Iterable[Piece]) -> Iterable[Piece]:
        inputs.extend(stream.inputs if isinstance(stream, Analyses) else ())
        return stream

    made_with, each = with_theory(chain.from_iterable(map(noted, streams(pieces, given))))
    theory = as_theory(given.theory or made_with)
    searcher = theory.apart()
    variables, searched = searcher.pattern_variables(pattern), list(each)
    with writing(Path(tempfile.gettempdir())), tempfile.NamedTemporaryFile("w", encoding="utf-8") as facts:
        facts.writelines(as_text(searched, "prolog", theory))
        facts.flush()
        by_name = dict(zip(searcher.load_pieces(facts.name), searched, strict=True))
    outcomes = [searcher.finds(pattern, name) for name in by_name]
    if reasons := [outcome for outcome in outcomes if isinstance(outcome, str)]:
        if len(reasons) == len(outcomes):
            raise PyharmError(reasons[0])
        log.warning(f"Not searched: {len(reasons):,} of {counted(len(outcomes), 'piece')}. {reasons[0]}")
    finds = [Find(*row) for rows in outcomes if not isinstance(rows, str) for row in rows]
    kept = {find.piece: by_name[find.piece] for find in finds}
    inputs += [*theory.all_files, *(piece.file for piece in searched if piece.file)]
    return Finds(Found(pattern, variables, finds, partial(_score, kept, theory), theory, inputs))


def _score(pieces: Mapping[str, Piece], theory: Theory, name: str) -> Piece:
    return with_score(pieces[name], theory)
