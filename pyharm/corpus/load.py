"""From one file to its analysed pieces."""

import logging
import zlib
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from pyharm.analysis.analyser import BATCH_BEATS, Analyser
from pyharm.analysis.explanation import Explanation, explained
from pyharm.arrays import batches
from pyharm.corpus.label_files import TABLE, label_format
from pyharm.corpus.paths import embedded_file, holds_chords
from pyharm.corpus.piece_list import NO_ENTRY, Entry, read_piece_list
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import PathLike, file_sha256
from pyharm.files.guard import is_sealed
from pyharm.io import analysis_json, progression_text
from pyharm.options import AnalysisOptions, CorpusOptions
from pyharm.piece import Piece
from pyharm.score.metre import Meter
from pyharm.score.reading import read_score, read_scores

HELD_BEATS = 8 * BATCH_BEATS
"""How much music is read before any of it is passed on."""

_OWN_NUMERAL = b"<?pyharm numeral?>"
_HEARD = "grid", "notes", "key_signatures", "clock", "played", "guessed"
"""The fields of a piece that depend on where its beats fall."""

T = TypeVar("T")

log = logging.getLogger("pyharm")


def analyse(path: PathLike | Piece, **options: Any) -> Piece:
    """Find the keys, chords and cadences of one score, or of a piece's notes; or open a saved analysis of one piece.

    The options are `CorpusOptions`. One piece leaves nothing to share among `jobs` or to go on to, so it is analysed
    in this process, and its error is raised in spite of `on_error`.
    """
    given = CorpusOptions.of(options)
    analyser = Analyser.of(given)
    if isinstance(path, Piece):
        return _analysed_afresh(path, analyser, given)
    if (file := Path(path)).is_dir():
        raise PyharmError(f"{path}: this is a folder. Use pyharm.analyse_all.")
    entries = read_piece_list(Path(given.pieces), [file], analyser.theory) if given.pieces else {}
    first, *others = load(file, analyser, entries.get(file, NO_ENTRY))
    if others:
        raise PyharmError(f"{path}: the file holds {len(others) + 1} pieces. Use pyharm.analyse_all.")
    return first


analyze = analyse


def _analysed_afresh(piece: Piece, analyser: Analyser, options: CorpusOptions) -> Piece:
    """Any earlier analysis is set aside, so only the options bind this one."""
    if not piece.notes:
        raise PyharmError("The piece has no notes to analyse. Give its score.")
    if options.barring or options.pieces is not None:
        raise PyharmError("A piece has been read already. For a metre, a pickup or a piece list, give its file.")
    return analyser(pinned([piece.unlabelled()], analyser))[0]


def explain(path: PathLike, bar: int | None = None, beat: float | None = None, **options: Any) -> list[Explanation]:
    """Say why each beat of a score has its chord, or each beat of one bar. The options are `AnalysisOptions`.

    A `beat` such as 2.5 means the chord that starts there.
    """
    analyser, file = Analyser.of(AnalysisOptions.of(options)), Path(path)
    if file.is_dir() or holds_chords(file):
        advice = ", with this file after --corrections" * bool(label_format(file))
        raise PyharmError(f"{path}: only a score has the notes that an explanation needs. Give one{advice}.")
    score = read_score(file, **analyser.options.barring, priors=analyser.theory.priors)
    return explained(partial(analyser.explain, pinned([score], analyser)[0]), bar, beat).at(bar, beat)


def embedded(name: str = "sarabandes", *, method: str = AnalysisOptions.method) -> list[Piece]:
    """pyharm's own analyses of the "sarabandes" or of the other "baroque" pieces."""
    return list(load(embedded_file(name, method), Analyser.of(AnalysisOptions())))


def load(file: Path, analyser: Analyser, entry: Entry = NO_ENTRY, analyse: bool = True) -> Iterator[Piece]:
    """The pieces of a score, an analysis or a typed progression. A saved analysis is read as it is used."""
    with blaming(file):
        if label_format(file) or (analyser.options.labels and not holds_chords(file)):
            yield from _read_labels(file, analyser, entry)
        elif holds_chords(file):
            yield from _read_chords(file, analyser, entry)
        else:
            scores = pinned_scores(file, analyser, entry)
            yield from analyser(scores) if analyse else scores


def pinned_scores(file: Path, analyser: Analyser, entry: Entry) -> list[Piece]:
    """The pieces of a score, ready for the analyser."""
    if analyser.options.score:
        raise PyharmError(f"{file}: --score gives an analysis its notes, and this is a score. Leave it out.")
    scores = read_scores(file, **analyser.options.barring, priors=analyser.theory.priors)
    labelled = scores[0].notated and _OWN_NUMERAL in zlib.decompress(scores[0].notated)
    if labelled and not (is_sealed(file) or analyser.options.corrections):
        log.warning(f"{file}: its notes are analysed afresh. To read its corrected numerals instead, add --labels.")
    sha256 = file_sha256(file)
    return pinned([replace(entry.credited(score), score_sha256=sha256) for score in scores], analyser, entry.key)


def pinned(scores: Sequence[Piece], analyser: Analyser, key: str | None = None) -> list[Piece]:
    """The pieces of one file, with any corrections as pins, and then the pins that were typed."""
    if not (options := analyser.options).corrections:
        return [analyser.pinned(score, key) for score in scores]
    from pyharm.analysis.differences import corrections  # an analysis alone starts sooner without these
    from pyharm.analysis.labelling import on_bars_of

    file, source = Path(options.corrections), scores[0].source
    if not source:
        raise PyharmError(f"{file}: corrections are for a score in a file. Give its path.")
    plain = replace(analyser, options=replace(options, pins=(), corrections=None, labels=False, score=None))
    reading = replace(plain, options=replace(plain.options, labels=True, score=source.path, key=None))
    whole = label_format(file) == TABLE or file.suffix.lower() in analysis_json.SUFFIXES
    corrected = {
        piece.number: piece
        for piece in load(file, reading)
        if not whole or Path(str(piece.file)).stem == source.path.stem
    }
    if not corrected:
        log.warning(f"{file}: it has no corrections for {scores[0].file}.")

    def with_corrections(score: Piece, wanted: Piece) -> Piece:
        """A table or a saved analysis states its key, and any lack of a cadence. Another format may be silent."""
        retimed = wanted.played and wanted.seconds(score.grid.onset) != score.seconds(score.grid.onset)
        if retimed and label_format(file) == TABLE:  # a table keeps its performance's beats
            score = replace(score, **{name: getattr(wanted, name) for name in _HEARD})
        (own,) = plain([plain.pinned(score, key)])
        cadences = whole or str(wanted.analyst).startswith("pyharm") or any(each.cadence for each in wanted.segments)
        pins = corrections(on_bars_of(replace(wanted, file=str(file)), own), own, cadences)
        return analyser.pinned(replace(score, segments=pins), wanted.key if whole and wanted.home != own.home else key)

    return [
        with_corrections(score, corrected[score.number]) if score.number in corrected else analyser.pinned(score, key)
        for score in scores
    ]


def _read_labels(file: Path, analyser: Analyser, entry: Entry) -> list[Piece]:
    from pyharm.analysis.labelling import as_analysis  # an analysis alone starts sooner without these
    from pyharm.corpus.label_reader import LabelReader

    options, theory = analyser.options, analyser.theory
    if options.pins or options.corrections:
        raise PyharmError(
            f"{file}: labels are read as they are. To solve around them, give the score and --corrections."
        )
    reader = LabelReader(theory, replace(options, key=options.key or entry.key))
    pieces = [as_analysis(entry.credited(piece), theory) for piece in reader.pieces(file)]
    if not pieces and not options.score and not (options.labels and label_format(file)):
        remedy = "Leave out --labels to analyse its notes." if options.labels else "Check the file."
        raise PyharmError(f"{file}: it holds no numerals. {remedy}")
    if options.barring and not all(piece.notes for piece in pieces):
        raise PyharmError(
            f"{file}: it has its own bars, and no notes to bar again. Leave out the metre and the pickup."
        )
    return pieces


def _read_chords(file: Path, analyser: Analyser, entry: Entry) -> Iterator[Piece]:
    """Chords that were saved or typed are not analysed again, so an option that would change them is refused."""
    options, theory = analyser.options, analyser.theory
    pieces: Iterable[Piece]
    if file.suffix.lower() in analysis_json.SUFFIXES:
        pieces = analysis_json.read_pieces(file)
    else:
        pieces = progression_text.read_typed(file, theory, options.key or entry.key, options.meter)
    home = options.key and str(theory.key(options.key))
    meter = options.meter and str(Meter.parse(options.meter))
    for batch in batches(pieces, lambda piece: len(piece.grid), HELD_BEATS):
        other = any(home not in (None, piece.key) or meter not in (None, piece.meter) for piece in batch)
        rebarred = options.barring.keys() - {"meter"}
        if options.pins or options.corrections or rebarred or (other and batch[0].method != "typed"):
            raise PyharmError(
                f"{file}: it holds no notes to analyse under a pin, key, metre or pickup. Give the score."
            )
        yield from (replace(entry.credited(piece), made_with=theory) for piece in batch)


def named_apart(scores: Sequence[Piece]) -> list[Piece]:
    """Pieces that share a file are named FILE#1, FILE#2 and so on."""
    return [replace(score, file=f"{score.file}#{score.number}") if score.number else score for score in scores]


@dataclass(frozen=True)
class Job(Generic[T]):
    """All that is done to each file. It can be sent to a worker."""

    analyser: Analyser
    finish: Callable[[Piece], T]
    """What is wanted of a piece, such as its text."""
    analyse: bool = True
    """Otherwise `finish` takes each score as it was read."""
    effort: int = 1
    """Roughly how many times as long as analysing a piece the whole job takes."""
    repeats: Mapping[Path, Container[int]] = field(default_factory=dict, repr=False, compare=False)
    """The places of the pieces to pass over in each saved analysis."""

    @property
    def reads_labels(self) -> bool:
        """Then a score's results depend on other files, so they are neither left to a worker nor kept."""
        return self.analyser.options.labels or bool(self.analyser.options.corrections or self.analyser.options.beats)

    def __call__(self, file: Path, entry: Entry) -> Iterator[T]:
        """A score gives all its results or none."""
        with blaming(file):
            pieces, repeats = load(file, self.analyser, entry, self.analyse), self.repeats.get(file, ())
            results = (self.finish(piece) for place, piece in enumerate(pieces) if place not in repeats)
            yield from results if holds_chords(file) else list(results)


@contextmanager
def blaming(file: Path) -> Iterator[None]:
    """Make any exception a line that names the file. A fault of the theory's is no file's, and passes as it is."""
    try:
        yield
    except TheoryError:
        raise
    except PyharmError as cause:
        if file.name in str(cause):
            raise
        raise PyharmError(f"{file}: {cause}") from cause
    except Exception as cause:
        detail = " ".join(f"{type(cause).__name__}: {cause}".split())[:200]
        raise PyharmError(
            f"{file}: pyharm failed on this file ({detail}). Leave it out, and please report this."
        ) from cause
