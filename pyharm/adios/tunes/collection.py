"""Read the music that a user names, as tunes and as sentences."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pyharm.adios.tunes.representations import REPRESENTATIONS, Representation, representation_named
from pyharm.adios.tunes.sections import SectionedTune, TuneReader
from pyharm.adios.tunes.sentences import CADENCES, Passage, checked_length, passages
from pyharm.corpus.analyses import Analyses
from pyharm.corpus.paths import embedded_file, find_files, holds_chords
from pyharm.errors import PyharmError, check_choice
from pyharm.options import PHRASE_BARS, CorpusOptions, ScoreOptions, SentenceOptions
from pyharm.piece import Piece
from pyharm.theory.theory import as_theory


class TuneCollection(NamedTuple):
    tunes: list[SectionedTune]
    representation: Representation
    bars: int | str
    """The length of a sentence, or CADENCES."""
    files: list[Path]
    """All that were read."""

    def passages(self) -> list[Passage]:
        return passages(self.tunes, self.representation, self.bars)


def collect(given: Sequence[Path | Piece] | None, options: SentenceOptions) -> TuneCollection:
    """None stands for the embedded sarabandes. By default scores are written as Note-Chord, and the rest as harmony."""
    bars, name = checked_length(PHRASE_BARS if options.bars is None else options.bars), options.representation
    if name is not None:
        check_choice("representation", name, REPRESENTATIONS)
        if given is None and REPRESENTATIONS[name].has_melody:
            raise PyharmError(f"The embedded sarabandes have no melodies for {name} words. Give some scores.")
    pieces = [item for item in given or () if isinstance(item, Piece)]
    if pieces and options.to(ScoreOptions, theory=None) != ScoreOptions():
        raise PyharmError("An analysed piece has its key, metre and pickup already. Give these to `pyharm.analyse`.")
    files = find_files([embedded_file()] if given is None else [item for item in given if isinstance(item, Path)])
    theory, on_error = as_theory(options.theory), None if len(files) + len(pieces) == 1 else options.on_error
    analyses = Analyses(files, options.to(CorpusOptions, theory=theory, on_error=on_error))
    notes = any(piece.source for piece in pieces) or not all(map(holds_chords, files))
    representation = representation_named(name or ("note-chord" if notes else "harmony"), theory)
    reader = TuneReader(representation.title, theory, bars == CADENCES)
    tunes = [*analyses.each(reader, analyse=False), *map(reader, pieces)]
    read = [*analyses.inputs, *(Path(piece.file) for piece in pieces if piece.file)]
    return TuneCollection(tunes, representation, bars, read)
