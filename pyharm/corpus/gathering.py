"""From files to readings: scores are analysed, and saved analyses and typed progressions are read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.claims import Case
from pyharm.analysis.reading import Reading
from pyharm.analysis.sourced import Sourced
from pyharm.corpus import storage, typed
from pyharm.corpus.piece_list import Entry
from pyharm.errors import PyharmError, TheoryError, check_range
from pyharm.score.metre import Meter
from pyharm.score.reading import read_scores
from pyharm.score.score import Score

BATCH_BYTES = 2_000_000
"""Files are read together up to this size, and analysed together up to BATCH_BEATS. That bounds memory."""
BATCH_BEATS = 12_000

Outcome = list[Reading] | PyharmError
"""What one file gave."""
T = TypeVar("T")
Listed = tuple[Path, Entry]


@dataclass(frozen=True)
class Gatherer:
    analyser: Analyser
    meter: str | None = None
    pickup: float | None = None

    def cases(self, file: Path, key: str | None = None) -> list[Case]:
        return [self.analyser.case(score, key) for score in read_scores(file, meter=self.meter, pickup=self.pickup)]

    def gather(self, files: Sequence[Path], entries: Mapping[Path, Entry], jobs: int = 1) -> Iterator[Outcome]:
        """Yield an outcome for each file, in order, whatever the number of worker processes."""
        check_range("The number of jobs", jobs, 1, 1024)
        listed = [(file, entries.get(file, Entry())) for file in files]
        batches = list(_batches(listed, _file_size, BATCH_BYTES if jobs == 1 else BATCH_BYTES // 8))
        if jobs == 1 or len(batches) == 1:
            results = map(self._batch, batches)
        else:
            from joblib import Parallel, delayed

            results = Parallel(min(jobs, len(batches)), return_as="generator")(map(delayed(self._batch), batches))
        for outcomes in results:
            yield from outcomes

    def _batch(self, listed: Sequence[Listed]) -> list[Outcome]:
        loaded = [self._load(file, entry) for file, entry in listed]
        analysed = self._analyse(
            [item for items in loaded if isinstance(items, list) for item in items if isinstance(item, Case)]
        )
        return [
            items
            if isinstance(items, PyharmError)
            else [_credited(next(analysed) if isinstance(item, Case) else item, entry) for item in items]
            for items, (_, entry) in zip(loaded, listed)
        ]

    def _analyse(self, cases: Sequence[Case]) -> Iterator[Reading]:
        """Pieces of like length go together, since a group takes as many turns as its longest has steps."""
        readings: dict[Score, Reading] = {}
        ranked = sorted(cases, key=lambda case: len(case.score.grid))
        for group in _batches(ranked, lambda case: len(case.score.grid), BATCH_BEATS):
            for case, reading in zip(group, self.analyser(group)):
                readings[case.score] = Sourced(**vars(reading), case=case)
        return (_credited(readings[score], Entry(score.title, score.composer)) for score, *_ in cases)

    def _load(self, file: Path, entry: Entry) -> list[Case] | list[Reading] | PyharmError:
        try:
            if file.suffix.lower() in storage.SUFFIXES:
                return self._as_given(file, list(storage.read_readings(file)))
            if file.suffix.lower() in typed.SUFFIXES:
                key = self.analyser.key or entry.key
                return self._as_given(file, typed.read_typed(file, self.analyser.theory, key, self.meter))
            return self.cases(file, entry.key)
        except TheoryError:
            raise
        except PyharmError as error:
            return error

    def _as_given(self, file: Path, readings: list[Reading]) -> list[Reading]:
        """Chords that were saved or typed are not analysed again, so an option that would change them is refused."""
        key = self.analyser.key and str(self.analyser.theory.key(self.analyser.key))
        meter = self.meter and str(Meter.parse(self.meter))
        other = any(key not in (None, piece.key) or meter not in (None, piece.meter) for piece in readings)
        if self.analyser.pins or self.pickup is not None or (other and readings[0].method != "typed"):
            raise PyharmError(
                f"{file}: it holds no notes to analyse under a pin, key, metre or pickup. Give the score."
            )
        return readings


def _credited(reading: Reading, entry: Entry) -> Reading:
    return replace(reading, title=entry.title or reading.title, composer=entry.composer or reading.composer)


def _file_size(listed: Listed) -> int:
    return listed[0].stat().st_size if listed[0].is_file() else 0


def _batches(items: Sequence[T], size: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    batch: list[T] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
