"""Compose tunes from what was learned."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pyharm.adios.ensemble import seeded
from pyharm.adios.tunes import render
from pyharm.adios.tunes.forms import letters
from pyharm.adios.tunes.repertoire import Repertoire
from pyharm.adios.tunes.sentences import MAX_BARS
from pyharm.compose.voices.realise import set_in_parts
from pyharm.errors import check_range
from pyharm.options import TuneOptions
from pyharm.piece import Piece

MAX_COUNT = 1_000


@dataclass(frozen=True, repr=False)
class Tune(Piece):
    """A piece that ADIOS composed."""

    distances: dict[str, int] = field(default_factory=dict, hash=False)
    """For each letter of its form, how many words part that phrase from the nearest in the training tunes."""


def compose(repertoire: Repertoire, request: TuneOptions) -> Iterable[Tune]:
    theory, form, random = repertoire.representation.theory, letters(request.form), seeded(request.seed)
    check_range("The count", request.count, 1, MAX_COUNT)
    check_range("The number of bars", request.bars, 1, MAX_BARS)
    check_range("The least distance", request.min_distance or 0, 0, 1_000_000)
    home = None if request.key is None else theory.key(request.key)
    wanted = repertoire.wanted(request.meter, home.mode if home else None)
    generator = repertoire.generator(request.bars)
    for _ in range(request.count):
        tune, distances = generator.tune(form, wanted, request.min_distance, random)
        own = home or theory.plain_key(tune.mode)
        if not repertoire.representation.has_melody:
            piece = set_in_parts(render.sketch(tune, own, theory), theory, plain=False)
        else:
            piece = render.accompanied(tune, own, theory)
        yield Tune(**vars(replace(piece, title=f"Tune in the form {form}", form=form)), distances=distances)
