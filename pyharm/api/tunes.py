"""The musical half of `pyharm.adios`: read tunes as sentences, learn from them, and compose."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pyharm.analysis.reading import Reading
from pyharm.api.pieces import Piece, analyse_all, gatherer
from pyharm.compose.realising import realise
from pyharm.corpus.finding import embedded, find_files
from pyharm.errors import PyharmError, check_range
from pyharm.files import PathLike
from pyharm.folk import collecting, setting
from pyharm.folk.collecting import Heard, Reader, Source
from pyharm.folk.forms import letters
from pyharm.folk.hearing import plain_key
from pyharm.folk.repertoire import Repertoire
from pyharm.folk.representations import Representation, representation
from pyharm.folk.sentences import MAX_BARS
from pyharm.language.adios.ensemble import seeded
from pyharm.theory.theory import TheoryLike, as_theory

MAX_COUNT = 1_000


@dataclass(frozen=True)
class Tune(Piece):
    """A piece that ADIOS composed."""

    distances: dict[str, int] = field(default_factory=dict)
    """For each letter of its form, how many words part that phrase from the nearest in the training tunes."""


class Collection(NamedTuple):
    tunes: list[Heard]
    writing: Representation
    files: list[Path]
    """All that were read."""


def collect(
    given: Sequence[Source] | None,
    words: str | None,
    cadences: bool,
    *,
    key: str | None = None,
    meter: str | None = None,
    pickup: float | None = None,
    pieces: PathLike | None = None,
    theory: TheoryLike = None,
    on_error: Callable[[PyharmError], object] | None = None,
) -> Collection:
    """By default scores are written as Note-Chord, and anything else as harmony."""
    rules, listing = as_theory(theory), Path(pieces) if pieces else None
    if given is None and words not in (None, "harmony") and representation(words, rules):
        raise PyharmError(f"The embedded sarabandes have no melodies for {words} words. Give some scores.")
    sources: list[Source] = []
    for item in [embedded()] if given is None else given:
        sources += [item] if isinstance(item, Reading) else find_files([item])
    writing = representation(words or ("note-chord" if any(map(collecting.has_notes, sources)) else "harmony"), rules)
    reader = Reader(
        gatherer(key=key, meter=meter, pickup=pickup, theory=rules).cases,
        lambda file, listed: analyse_all(file, key=key or listed, meter=meter, pickup=pickup, theory=rules),
    )
    tunes = collecting.hear(sources, reader, listing, writing, cadences, on_error if len(sources) > 1 else None)
    files = [source for source in sources if isinstance(source, Path)]
    return Collection(list(tunes), writing, [*files, *rules.files, *([listing] if listing else [])])


def compose(
    repertoire: Repertoire,
    count: int,
    form: str,
    bars: int,
    key: str | None,
    meter: str | None,
    seed: int | None,
    min_distance: int | None,
) -> Iterable[Tune]:
    theory, form, random = repertoire.writing.theory, letters(form), seeded(seed)
    check_range("The count", count, 1, MAX_COUNT)
    check_range("The number of bars", bars, 1, MAX_BARS)
    check_range("The least distance", min_distance or 0, 0, 1_000_000)
    home = None if key is None else theory.key(key)
    wanted, smith = repertoire.wanted(meter, home.mode if home else None), repertoire.tunesmith(bars)
    for _ in range(count):
        tune, distances = smith.tune(form, wanted, min_distance, random)
        own = home or plain_key(tune.mode, theory)
        if not repertoire.writing.has_melody:
            (piece,) = realise([setting.sketch(tune, own, theory)], theory)
        else:
            piece = setting.accompanied(tune, own, theory)
        yield Tune(
            **vars(replace(piece, title=f"Tune in the form {form}", form=form)), made_with=theory, distances=distances
        )
