"""From files to readings: scores are analysed, and saved analyses and typed progressions are read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.claims import Case
from pyharm.analysis.reading import Reading
from pyharm.corpus import storage, typed
from pyharm.corpus.piece_list import Entry
from pyharm.errors import PyharmError, TheoryError, check_range
from pyharm.score.reading import read_scores

BATCH_BYTES = 500_000
"""Files are analysed together up to this size, which spreads numpy's overhead and bounds memory."""
BATCH_BEATS = 40_000

Outcome = list[Reading] | PyharmError
"""What one file gave."""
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
        batches = list(_batches(listed, BATCH_BYTES if jobs == 1 else BATCH_BYTES // 2))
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
        """A small file can last many beats, so they are bounded too."""
        start = beats = 0
        for stop, case in enumerate(cases, 1):
            beats += len(case.score.grid)
            if beats >= BATCH_BEATS or stop == len(cases):
                for reading, (score, *_) in zip(self.analyser(cases[start:stop]), cases[start:stop]):
                    yield _credited(reading, Entry(score.title, score.composer))
                start, beats = stop, 0

    def _load(self, file: Path, entry: Entry) -> list[Case] | list[Reading] | PyharmError:
        try:
            if file.suffix.lower() in storage.SUFFIXES:
                return list(storage.read_readings(file))
            if file.suffix.lower() in typed.SUFFIXES:
                return typed.read_typed(file, self.analyser.theory, self.analyser.key or entry.key, self.meter)
            return self.cases(file, entry.key)
        except TheoryError:
            raise
        except PyharmError as error:
            return error


def _credited(reading: Reading, entry: Entry) -> Reading:
    return replace(reading, title=entry.title or reading.title, composer=entry.composer or reading.composer)


def _batches(listed: Sequence[Listed], limit: int) -> Iterator[list[Listed]]:
    batch: list[Listed] = []
    size = 0
    for file, entry in listed:
        batch.append((file, entry))
        size += file.stat().st_size if file.is_file() else 0
        if size >= limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
