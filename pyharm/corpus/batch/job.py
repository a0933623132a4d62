"""An input file as a run sees it: what it is, whether it has changed, and how it travels to a worker."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from stat import S_ISREG
from typing import Generic, NamedTuple, TypeVar

from pyharm.analysis.analyser import BATCH_BEATS, Analyser
from pyharm.arrays import batches
from pyharm.corpus.files import holds_chords
from pyharm.corpus.piece_list import Entry
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import unpacked
from pyharm.io import dcml, json_lines, progression_text
from pyharm.piece import Piece
from pyharm.score.limits import MAX_MIDI_BYTES
from pyharm.score.metre import Meter
from pyharm.score.reading import read_scores

LARGEST_SENT = MAX_MIDI_BYTES

HELD_BEATS = 6 * BATCH_BEATS
"""How much music is read before any of it is passed on."""

T = TypeVar("T")


def _read_with(file: Path) -> list[Path]:
    """A score's file, and then any others that its reader opens."""
    if not file.name.lower().endswith(dcml.SUFFIX):
        return [file]
    measures = dcml.sibling(file, "measures")
    return [file, measures, measures.parent.parent / "metadata.tsv"]


def _state(file: Path) -> tuple[int, ...]:
    """The time of the inode's change shows an edit even if the file's own time was put back."""
    with suppress(OSError):
        if S_ISREG((status := file.stat()).st_mode) and os.access(file, os.R_OK):
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


class Source(NamedTuple):
    file: Path
    entry: Entry
    states: tuple[tuple[int, ...], ...]
    """The size and times of each file that is read for it; empty for a pipe, or a file that cannot be opened."""

    @classmethod
    def of(cls, file: Path, entry: Entry) -> "Source":
        return cls(file, entry, tuple(map(_state, _read_with(file))))

    @property
    def size(self) -> int:
        return self.states[0][0] if self.states[0] else 0

    @property
    def lasting(self) -> bool:
        """Whether it is a score that can be read again."""
        return bool(self.states[0]) and not holds_chords(self.file)

    @property
    def travels(self) -> bool:
        return self.lasting and self.size <= LARGEST_SENT


class Parcel(NamedTuple):
    """Scores with their contents, for a worker that cannot see the disk."""

    scores: list[tuple[str, Entry, str]]
    """Each one's name as it was given, and its place among the contents."""
    contents: dict[str, bytes]

    @classmethod
    def of(cls, sources: Iterable[Source]) -> "Parcel":
        """A file that has gone since it was found is left out of the contents, and so is reported as missing."""
        parcel = cls([], {})
        for file, entry, _ in sources:
            parcel.scores.append((str(file), entry, _place(file)))
            for part in _read_with(file):
                with suppress(OSError):
                    parcel.contents[_place(part)] = part.read_bytes()
        return parcel


def _place(file: Path) -> str:
    """An absolute path with no step upwards, in which the file keeps its name."""
    return str(file.parent.resolve() / file.name if ".." in file.parts else file.absolute())


@dataclass(frozen=True)
class Gatherer:
    analyser: Analyser
    meter: str | None = None
    pickup: float | None = None

    def read(self, file: Path, key: str | None = None) -> list[Piece]:
        return [self.analyser.pinned(score, key) for score in read_scores(file, meter=self.meter, pickup=self.pickup)]

    def as_given(self, file: Path, key: str | None = None) -> Iterator[Piece]:
        """Chords that were saved or typed are not analysed again, so an option that would change them is refused."""
        pieces: Iterable[Piece]
        if file.suffix.lower() in json_lines.SUFFIXES:
            pieces = json_lines.read_pieces(file)
        else:
            pieces = progression_text.read_typed(file, self.analyser.theory, self.analyser.key or key, self.meter)
        home = self.analyser.key and str(self.analyser.theory.key(self.analyser.key))
        meter = self.meter and str(Meter.parse(self.meter))
        for batch in batches(pieces, lambda piece: len(piece.grid), HELD_BEATS):
            other = any(home not in (None, piece.key) or meter not in (None, piece.meter) for piece in batch)
            if self.analyser.pins or self.pickup is not None or (other and batch[0].method != "typed"):
                raise PyharmError(
                    f"{file}: it holds no notes to analyse under a pin, key, metre or pickup. Give the score."
                )
            yield from (replace(piece, made_with=self.analyser.theory) for piece in batch)


class _Loaded(NamedTuple):
    name: str
    entry: Entry
    read: list[Piece] | PyharmError


@dataclass(frozen=True)
class Job(Generic[T]):
    """All that is done to each file, wherever that is. A fault in one file becomes that file's outcome."""

    gatherer: Gatherer
    finish: Callable[[Piece], T]
    """What is wanted of a piece, such as its text."""
    effort: int = 1
    """Roughly how many times as long as analysing a piece the whole job takes."""

    def __call__(self, parcel: Parcel) -> list[list[T] | PyharmError]:
        with unpacked(parcel.contents) as root:
            scores = [(name, entry, root + place) for name, entry, place in parcel.scores]
            return [
                PyharmError(str(outcome).replace(place, name).replace(root, ""))
                if isinstance(outcome, PyharmError)
                else outcome
                for outcome, (name, _, place) in zip(self.scores(scores), scores)
            ]

    def chords(self, file: Path, entry: Entry) -> Iterator[T]:
        """The pieces of a saved or typed file, as they are read."""
        try:
            for place, piece in enumerate(self.gatherer.as_given(file, entry.key)):
                if place not in entry.repeats:
                    yield self.finish(_credited(piece, entry))
        except Exception as cause:
            raise _fault(str(file), cause) from cause

    def scores(self, scores: Iterable[tuple[str, Entry, str]]) -> Iterator[list[T] | PyharmError]:
        """An outcome for each name, entry and place."""
        for batch in batches((self._load(*score) for score in scores), _beats, HELD_BEATS):
            try:
                pieces = iter(self.gatherer.analyser([score for file in batch for score in _scores_of(file)]))
            except TheoryError:
                raise
            except Exception:  # each file is now analysed alone, which shows the one at fault
                pieces = None
            for file in batch:
                yield self._outcome(file, [next(pieces) for _ in _scores_of(file)] if pieces else None)

    def _load(self, name: str, entry: Entry, place: str) -> _Loaded:
        try:
            read = self.gatherer.read(Path(place), entry.key)
            return _Loaded(
                name,
                entry,
                [
                    replace(score, file=name, source=score.source and score.source._replace(path=Path(name)))
                    for score in read
                ],
            )
        except Exception as cause:
            return _Loaded(name, entry, _fault(name, cause))

    def _outcome(self, file: _Loaded, pieces: Sequence[Piece] | None) -> list[T] | PyharmError:
        if isinstance(file.read, PyharmError):
            return file.read
        try:
            return [self.finish(_credited(piece, file.entry)) for piece in pieces or self.gatherer.analyser(file.read)]
        except Exception as cause:
            return _fault(file.name, cause)


@dataclass(frozen=True)
class Unanalysed(Job[T]):
    """A job that takes each score as it is read."""

    def scores(self, scores: Iterable[tuple[str, Entry, str]]) -> Iterator[list[T] | PyharmError]:
        for name, _, read in (self._load(*score) for score in scores):
            try:
                outcome = read if isinstance(read, PyharmError) else list(map(self.finish, read))
            except Exception as cause:
                outcome = _fault(name, cause)
            yield outcome


def _scores_of(file: _Loaded) -> list[Piece]:
    return [] if isinstance(file.read, PyharmError) else file.read


def _beats(file: _Loaded) -> int:
    return sum(len(score.grid) for score in _scores_of(file))


def _fault(name: str, cause: Exception) -> PyharmError:
    """A fault of the theory's would spoil every file, so it ends the run."""
    if isinstance(cause, TheoryError):
        raise cause
    if isinstance(cause, PyharmError):
        return PyharmError(str(cause) if Path(name).name in str(cause) else f"{name}: {cause}")
    detail = " ".join(f"{type(cause).__name__}: {cause}".split())[:200]
    error = PyharmError(f"{name}: pyharm failed on this file ({detail}). Leave it out, and please report this.")
    error.__cause__ = cause
    return error


def _credited(piece: Piece, entry: Entry) -> Piece:
    return replace(piece, title=entry.title or piece.title, composer=entry.composer or piece.composer)
