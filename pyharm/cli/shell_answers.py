"""What the shell asks of Python: why a chord has its name, and finds as files."""

import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pyharm.analysis.analyser import METHODS, Analyser
from pyharm.analysis.explanation import Explanation, Explanations, explained, explanation_text
from pyharm.analysis.schemata import heard_notes
from pyharm.corpus.load import load
from pyharm.corpus.search import with_score
from pyharm.errors import PyharmError, writing
from pyharm.files import PathLike, unescaped
from pyharm.io.finds import Find, Found
from pyharm.io.prolog_facts import to_facts
from pyharm.piece import Piece
from pyharm.score.reading import is_score
from pyharm.text import counted, encoded
from pyharm.theory.shell import Answer
from pyharm.theory.theory import Theory

KEPT = 8
"""How many pieces keep the scores of their rules from one question to the next."""


def with_facts(theory: Theory, piece: Piece) -> tuple[Piece, str]:
    """The facts are made from a copy, since the beats that they leave in a piece would fill the memory."""
    return piece, to_facts(replace(piece), theory)


class Loaded(NamedTuple):
    """A piece as the shell has it now."""

    file: str | None
    method: str | None
    key: str
    chords: tuple[tuple[int, str], ...]
    """The onset and the numeral of each."""
    pitches: tuple[int, ...]

    @classmethod
    def of(cls, fields: Sequence[Any]) -> "Loaded":
        file, method, key, chords, pitches = fields
        return cls(file, method, key, tuple(map(tuple, chords)), tuple(sorted(pitches)))

    def has_notes_of(self, piece: Piece) -> bool:
        return self.pitches == tuple(sorted(heard_notes(piece).pitch.tolist()))

    def has_chords_of(self, piece: Piece) -> bool:
        """Facts of an early format have no chords between beats."""
        own = tuple((segment.onset, segment.numeral) for segment in piece.segments)
        beats = [segment.numeral for segment in piece.beat_segments()]
        changes = zip(piece.grid.onset.tolist(), beats, [None, *beats])
        on_beats = {(onset, numeral) for onset, numeral, before in changes if numeral != before}
        every_beat = set(zip(piece.grid.onset.tolist(), beats))
        return self.key == piece.key and (self.chords == own or on_beats <= set(self.chords) <= every_beat)


class ShellAnswers:
    """It holds the pieces as they were read, so an answer is true of them whatever becomes of their files."""

    def __init__(self, analyser: Analyser, inputs: list[PathLike]) -> None:
        self.analyser, self.inputs = analyser, inputs
        self._pieces: dict[str | None, list[Piece]] = {}
        self._pages: Path | None = None
        self._explanations = lru_cache(KEPT)(self._explanations_of)

    def keep(self, result: tuple[Piece, str]) -> str:
        """Hold the piece from `with_facts`, and pass on its facts."""
        piece, facts = result
        self._pieces.setdefault(piece.file and encoded(piece.file).decode(), []).append(piece)
        return facts

    def __enter__(self) -> Answer:
        os.environ.pop("TERM", None)  # or a text browser might be started, with no terminal
        return self._answer

    def __exit__(self, *_: object) -> None:
        if self._pages:
            shutil.rmtree(self._pages, ignore_errors=True)

    def _answer(self, request: list[Any], wanted: Callable[[], bool]) -> object:
        kind, *arguments = request
        if kind == "finds":
            return self._finds(wanted, *arguments)
        explanations = self._explain(Loaded.of(arguments[0]), *arguments[1:])
        if kind == "why":
            return "".join(map(explanation_text, explanations))
        return [
            [each.beat.beat, reason.rule, reason.lead, reason.file, reason.line]
            for each in explanations
            for reason in (each.contest.reasons if each.contest else ())
        ]

    def _held(self, loaded: Loaded) -> list[Piece]:
        return [piece for piece in self._pieces.get(loaded.file, ()) if loaded.has_chords_of(piece)]

    def _analysed(self, loaded: Loaded) -> Piece | None:
        """An analysis that was saved lacks its reasons, so its score is analysed. That must give the same chords."""
        for piece in self._held(loaded):
            if piece.explainer and piece.method == loaded.method and loaded.has_notes_of(piece):
                return piece
        file = Path(unescaped(loaded.file or ""))
        if loaded.method not in METHODS or not loaded.pitches:
            return None
        analyser = replace(self.analyser, options=replace(self.analyser.options, key=loaded.key, method=loaded.method))
        try:
            scores = list(load(file, analyser, analyse=False)) if file.is_file() and is_score(file) else []
        except (OSError, PyharmError):
            return None
        return next(filter(loaded.has_chords_of, analyser(list(filter(loaded.has_notes_of, scores)))), None)

    def _explanations_of(self, loaded: Loaded) -> Explanations:
        if not ((piece := self._analysed(loaded)) and piece.explainer):
            raise PyharmError(
                f"{loaded.file}: this score is gone, or no longer gives the saved chords, so their reasons are lost. "
                "Give the shell the score itself, or the theory and options that made the analysis."
            )
        return explained(piece.explainer, None, None)

    def _explain(self, loaded: Loaded, bar: int, beat: float | None) -> list[Explanation]:
        whole = self._explanations(loaded)
        if not (found := whole.at(bar, beat)) and (piece := self._analysed(loaded)) and piece.explainer:
            explained(piece.explainer, bar, beat)  # it says which beats there are
        return found

    def _score(self, loaded: Loaded) -> Piece | None:
        pieces = filter(loaded.has_notes_of, map(with_score, self._held(loaded)))
        return next(pieces, None) or self._analysed(loaded)

    def _finds(
        self,
        wanted: Callable[[], bool],
        pattern: str,
        variables: Sequence[str],
        rows: Sequence[Sequence[Any]],
        scores: Sequence[tuple[str, Any]],
        target: tuple[str, str] | None,
        inputs: Sequence[str],
    ) -> str:
        """With no `target`, which is a folder and a name, the page is opened in a browser."""
        described, count = dict(scores), counted(len(rows), "find")
        found = Found(
            pattern,
            variables,
            [Find(*row) for row in rows],
            lambda name: self._score(Loaded.of(described[name])),
            self.analyser.theory,
            [*self.inputs, *map(unescaped, inputs)],
        )
        if target:
            folder, name = map(Path, target)
            name = name.expanduser()
            files = found.save(name if os.path.samefile(folder, os.curdir) else folder / name, wanted)  # noqa: PTH121
            return f"Wrote {count} to {files[0]}" + (f" … {files[-1]}" if files[1:] else "")
        if not rows:
            return "There are no finds to show."
        import webbrowser

        with writing(Path(tempfile.gettempdir())):
            self._pages = self._pages or Path(tempfile.mkdtemp(prefix="pyharm-"))
        (page,) = found.save(self._pages / f"finds-{len(list(self._pages.iterdir())) + 1}.html", wanted)
        threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()  # some wait for the browser
        return f"Showing {count}. If no browser opens, the page is at {page} until you halt."
