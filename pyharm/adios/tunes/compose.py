"""The musical half of `pyharm.adios`: read tunes as sentences, learn from them, and compose."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pyharm.adios.ensemble import seeded
from pyharm.adios.tunes import render
from pyharm.adios.tunes.forms import letters
from pyharm.adios.tunes.repertoire import Repertoire
from pyharm.adios.tunes.representations import Representation, representation_named
from pyharm.adios.tunes.sections import SectionedTune, TuneReader
from pyharm.adios.tunes.sentences import MAX_BARS
from pyharm.compose.voices.realise import set_in_parts
from pyharm.corpus.analyses import Analyses
from pyharm.corpus.paths import embedded_file, find_files, holds_chords
from pyharm.errors import PyharmError, check_range
from pyharm.options import BatchOptions, CorpusOptions, ScoreOptions, TuneOptions
from pyharm.piece import Piece
from pyharm.theory.theory import as_theory

MAX_COUNT = 1_000


@dataclass(frozen=True, repr=False)
class Tune(Piece):
    """A piece that ADIOS composed."""

    distances: dict[str, int] = field(default_factory=dict, hash=False)
    """For each letter of its form, how many words part that phrase from the nearest in the training tunes."""


class Collection(NamedTuple):
    tunes: list[SectionedTune]
    writing: Representation
    files: list[Path]
    """All that were read."""


def collect(
    given: Sequence[Path | Piece] | None, words: str | None, cadences: bool, options: BatchOptions
) -> Collection:
    """By default scores are written as Note-Chord, and anything else as harmony."""
    rules = as_theory(options.theory)
    if given is None and words not in (None, "harmony") and representation_named(words, rules):
        raise PyharmError(f"The embedded sarabandes have no melodies for {words} words. Give some scores.")
    pieces = [item for item in given or () if isinstance(item, Piece)]
    if pieces and options.to(ScoreOptions, theory=None) != ScoreOptions():
        raise PyharmError("An analysed piece has its key, metre and pickup already. Give these to `pyharm.analyse`.")
    paths = [embedded_file()] if given is None else [item for item in given if isinstance(item, Path)]
    files = find_files(paths)
    on_error = None if len(files) + len(pieces) == 1 else options.on_error
    analyses = Analyses(files, options.to(CorpusOptions, theory=rules, on_error=on_error))
    notes = any(piece.source for piece in pieces) or not all(map(holds_chords, files))
    writing = representation_named(words or ("note-chord" if notes else "harmony"), rules)
    reader = TuneReader(writing.title, rules, cadences)
    tunes = [*analyses.each(reader, analyse=False), *map(reader, pieces)]
    return Collection(tunes, writing, [*analyses.inputs, *(Path(piece.file) for piece in pieces if piece.file)])


def compose(repertoire: Repertoire, request: TuneOptions) -> Iterable[Tune]:
    theory, form, random = repertoire.representation.theory, letters(request.form), seeded(request.seed)
    check_range("The count", request.count, 1, MAX_COUNT)
    check_range("The number of bars", request.bars, 1, MAX_BARS)
    check_range("The least distance", request.min_distance or 0, 0, 1_000_000)
    home = None if request.key is None else theory.key(request.key)
    wanted, generator = (
        repertoire.wanted(request.meter, home.mode if home else None),
        repertoire.generator(request.bars),
    )
    for _ in range(request.count):
        tune, distances = generator.tune(form, wanted, request.min_distance, random)
        own = home or theory.plain_key(tune.mode)
        if not repertoire.representation.has_melody:
            piece = set_in_parts(render.sketch(tune, own, theory), theory, plain=False)
        else:
            piece = render.accompanied(tune, own, theory)
        yield Tune(**vars(replace(piece, title=f"Tune in the form {form}", form=form)), distances=distances)
