"""From files to readings: scores are analysed, and saved analyses and typed progressions are read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.batching import BATCH_BEATS, analysed, batches
from pyharm.analysis.claims import Case
from pyharm.analysis.reading import Reading
from pyharm.analysis.sourced import Sourced
from pyharm.corpus import storage, typed
from pyharm.corpus.piece_list import Entry
from pyharm.corpus.sources import Parcel
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import unpacked
from pyharm.score.metre import Meter
from pyharm.score.reading import read_scores

HELD_BEATS = 6 * BATCH_BEATS
"""How much music is read before any of it is passed on."""

T = TypeVar("T")


@dataclass(frozen=True)
class Gatherer:
    analyser: Analyser
    meter: str | None = None
    pickup: float | None = None

    def cases(self, file: Path, key: str | None = None) -> list[Case]:
        return [self.analyser.case(score, key) for score in read_scores(file, meter=self.meter, pickup=self.pickup)]

    def as_given(self, file: Path, key: str | None = None) -> Iterator[Reading]:
        """Chords that were saved or typed are not analysed again, so an option that would change them is refused."""
        readings: Iterable[Reading]
        if file.suffix.lower() in storage.SUFFIXES:
            readings = storage.read_readings(file)
        else:
            readings = typed.read_typed(file, self.analyser.theory, self.analyser.key or key, self.meter)
        home = self.analyser.key and str(self.analyser.theory.key(self.analyser.key))
        meter = self.meter and str(Meter.parse(self.meter))
        for batch in batches(readings, lambda reading: len(reading.beats), HELD_BEATS):
            other = any(home not in (None, piece.key) or meter not in (None, piece.meter) for piece in batch)
            if self.analyser.pins or self.pickup is not None or (other and batch[0].method != "typed"):
                raise PyharmError(
                    f"{file}: it holds no notes to analyse under a pin, key, metre or pickup. Give the score."
                )
            yield from batch


class _Loaded(NamedTuple):
    name: str
    entry: Entry
    cases: list[Case] | PyharmError


@dataclass(frozen=True)
class Job(Generic[T]):
    """All that is done to each file, wherever that is. A fault in one file becomes that file's outcome."""

    gatherer: Gatherer
    finish: Callable[[Reading], T]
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
                readings = iter(analysed([case for file in batch for case in _cases(file)], self.gatherer.analyser))
            except TheoryError:
                raise
            except Exception:  # each file is now analysed alone, which shows the one at fault
                readings = None
            for file in batch:
                yield self._outcome(file, [next(readings) for _ in _cases(file)] if readings else None)

    def _load(self, name: str, entry: Entry, place: str) -> _Loaded:
        try:
            cases = self.gatherer.cases(Path(place), entry.key)
            return _Loaded(name, entry, [case._replace(score=replace(case.score, file=name)) for case in cases])
        except Exception as cause:
            return _Loaded(name, entry, _fault(name, cause))

    def _outcome(self, file: _Loaded, readings: Sequence[Reading] | None) -> list[T] | PyharmError:
        if isinstance(file.cases, PyharmError):
            return file.cases
        try:
            results: list[T] = []
            for case, reading in zip(file.cases, readings or analysed(file.cases, self.gatherer.analyser)):
                numbered = replace(reading, number=len(results) + 1) if file.cases[1:] else reading
                piece = Sourced(**vars(numbered), case=case, analyser=self.gatherer.analyser)
                own = Entry(case.score.title, case.score.composer)
                results.append(self.finish(_credited(_credited(piece, own), file.entry)))
            return results
        except Exception as cause:
            return _fault(file.name, cause)


@dataclass(frozen=True)
class Unanalysed(Job[T]):
    """A job that takes each score as it is read. `finish` is for saved and typed pieces."""

    take: Callable[[Case], T] = field(kw_only=True)

    def scores(self, scores: Iterable[tuple[str, Entry, str]]) -> Iterator[list[T] | PyharmError]:
        for name, _, cases in (self._load(*score) for score in scores):
            try:
                outcome = cases if isinstance(cases, PyharmError) else list(map(self.take, cases))
            except Exception as cause:
                outcome = _fault(name, cause)
            yield outcome


def _cases(file: _Loaded) -> list[Case]:
    return [] if isinstance(file.cases, PyharmError) else file.cases


def _beats(file: _Loaded) -> int:
    return sum(len(case.score.grid) for case in _cases(file))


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


def _credited(reading: Reading, entry: Entry) -> Reading:
    return replace(reading, title=entry.title or reading.title, composer=entry.composer or reading.composer)
