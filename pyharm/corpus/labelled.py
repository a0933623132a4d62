"""Labelled music: find it, score a theory against it, and fit the theory's weights to it."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pyharm.analysis.accuracy import Accuracy, held_out_analyses, measure
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.crf import train
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.train import weights_text
from pyharm.corpus.load import named_apart
from pyharm.corpus.paths import files_below, listed, recorded_file
from pyharm.corpus.piece_list import FileIndex, named_file, read_piece_list, row_key
from pyharm.errors import PyharmError
from pyharm.files import PathLike, read_bytes, replacing, unescaped
from pyharm.files.guard import commented, refuse_overwrite
from pyharm.io import dcml
from pyharm.io.labels import beat_labels, dcml_labels, timed_labels
from pyharm.io.tables import Row, read_table
from pyharm.options import AnalysisOptions
from pyharm.piece import Piece
from pyharm.score.reading import is_score, read_score, read_scores
from pyharm.text import counted, encoded
from pyharm.theory.theory import Theory, TheoryLike, as_theory


def labelled_files(paths: Iterable[PathLike]) -> list[Path]:
    """The scores and tables that `labelled_pieces` may read."""
    files = [file for path in map(Path, paths) for file in (files_below(path)[0] if path.is_dir() else [path])]
    return [file for file in files if file.suffix.lower() != ".pl"]


def labelled_pieces(paths: Iterable[PathLike], theory: Theory) -> list[Piece]:
    """A path is a folder of scores and labels, or one table of labels. A score may be labelled only once."""
    pieces: dict[Path, tuple[Path, Piece]] = {}
    for path in map(Path, paths):
        folder = path if path.is_dir() else path.parent
        files, unreadable = files_below(folder, (".csv", ".tsv")) if path.exists() else ([], [])
        if unreadable and path.is_dir():
            raise PyharmError(f"{unreadable[0]}: this cannot be read, and may hold labels. Mend it, or move it away.")
        scores = [file for file in files if is_score(file)]
        tables = [file for file in files if file.suffix.lower() == ".csv"] if path.is_dir() else [path]
        reader = _LabelReader(scores, theory)
        found = [(table, piece) for table in tables for piece in reader.pieces(table, named=table == path)]
        found += [pair for file in scores if path.is_dir() and (pair := reader.dcml_piece(file))]
        if not any(label.chord.quality for _, piece in found for label in piece.segments):
            raise PyharmError(
                f"{path}: no harmony labels were found. Put a NAME.labels.csv beside each score, "
                "give a DCML corpus, or a corrected table from `pyharm analyse --format csv`."
            )
        for table, piece in found:
            other, _ = pieces.setdefault(Path(str(piece.file)).resolve(), (table, piece))
            if not other.samefile(table):
                raise PyharmError(f"{table}: {piece.file} is labelled in {other} too. Move one of the two away.")
    return [piece for _, piece in pieces.values() if piece.segments]


class _LabelReader:
    def __init__(self, scores: list[Path], theory: Theory) -> None:
        self.scores, self.index, self.theory = scores, FileIndex(scores), theory
        self._keys: dict[Path, dict[Path, str | None]] = {}

    def pieces(self, table: Path, named: bool) -> Iterator[Piece]:
        """A table that was not named by the user, and is not one of labels, is passed over."""
        beside = table.name.lower().endswith(".labels.csv")
        try:
            rows = read_table(table, ["onset_quarters"])
        except PyharmError:
            if named or beside or b"onset_quarters" in read_bytes(table)[:4096].lower().replace(b"\0", b""):
                raise
            return
        if rows and "duration_quarters" in rows[0]:
            file = self._score_beside(table)
            column = "tonic" if "pitch_classes" in rows[0] else "key"  # beside pitch classes, `key` is the local key
            home = self.theory.key(row_key(rows[0], self.theory, column) or self._listed_key(file))
            score = read_score(file, priors=self.theory.priors)
            yield replace(score, home=home, segments=timed_labels(rows, home, self.theory))
            return
        cells: dict[str, list[Row]] = {}
        for row in rows:
            cells.setdefault(row["file"], []).append(row)
        taken: dict[Path, str] = {}
        for cell, named_alike in sorted(cells.items()):
            file = self._score_beside(table) if beside else self._score_named(named_alike[0])
            if (other := taken.setdefault(file.resolve(), cell)) != cell:
                raise named_alike[0].fault(f"{other} and {cell} both lead to {file}. Correct the cells of one.")
            for score, own in _scores_of(file, named_alike, self.theory):
                keys = {row_key(row, self.theory) for row in own}
                if len(keys) > 1:
                    raise own[0].fault(
                        f"{Path(str(score.file)).name} has more than one tonic and mode. Make its rows agree."
                    )
                home = self.theory.key(keys.pop() or self._listed_key(file))
                yield replace(score, home=home, segments=beat_labels(own, score.grid, home, self.theory))

    def dcml_piece(self, file: Path) -> tuple[Path, Piece] | None:
        """A DCML corpus keeps each piece's labels in its harmonies folder."""
        if not file.name.lower().endswith(dcml.SUFFIX) or not (table := dcml.sibling(file, "harmonies")).is_file():
            return None
        rows = read_table(table, ["mc", "mc_onset", "globalkey"])
        if not rows:
            return None
        score = read_score(file, priors=self.theory.priors)
        home = self.theory.key(row_key(rows[0], self.theory, "globalkey") or "")
        return table, replace(
            score, home=home, segments=dcml_labels(rows, dcml.read_clock(file), score, home, self.theory)
        )

    def _score_beside(self, table: Path) -> Path:
        stem = table.name[: -len(".csv")].removesuffix(".labels")
        for file in self.scores:
            if file.parent == table.parent and file.stem == stem:
                return file
        raise PyharmError(f"{table}: no score named {stem} lies beside these labels. Put it there.")

    def _score_named(self, row: Row) -> Path:
        file = named_file(row, self.index) or recorded_file(unescaped(row["file"]), row.path)
        if file := file or named_file(row, self.index, renamed=lambda _: True):
            return file
        raise row.fault(f"the score {row['file']} was not found. Put it beside the table, or correct the cell.")

    def _listed_key(self, file: Path) -> str:
        listing = file.parent / "pieces.csv"
        if listing not in self._keys and listing.is_file():
            beside = [score for score in self.scores if score.parent == file.parent]
            self._keys[listing] = {
                name: entry.key for name, entry in read_piece_list(listing, beside, self.theory).items()
            }
        key = self._keys.get(listing, {}).get(file)
        if not key:
            raise PyharmError(f"{file}: its labels count from its tonic, which is not given. Add its key to {listing}.")
        return key


def _scores_of(file: Path, rows: list[Row], theory: Theory) -> list[tuple[Piece, list[Row]]]:
    """Each piece of a file that has rows, with them."""
    scores = {score.number or 1: score for score in named_apart(read_scores(file, priors=theory.priors))}
    titles = {number: " ".join((score.title or "").split()) for number, score in scores.items()}
    own: dict[int, list[Row]] = {}
    for row in rows:
        titled = [number for number, title in titles.items() if title == row["title"]]
        if not row["number"] and len(titled) == 1:
            row["number"] = str(titled[0])
        if not row["number"] and len(scores) > 1:
            raise row.fault(f"{file} holds {len(scores)} pieces. Say which this is, from 1, in a `number` column.")
        if (number := row.number("number") if row["number"] else min(scores)) not in scores:
            raise row.fault(f"{file} has no piece number {row['number']}. Correct the cell.")
        if row["title"] and titled and number not in titled:
            raise row.fault(f"{row['title']!r} is not piece number {row['number']} of {file}. Correct the number.")
        own.setdefault(int(number), []).append(row)
    return [(scores[number], own[number]) for number in sorted(own)]


def accuracy(
    paths: PathLike | Iterable[PathLike],
    *,
    method: str = AnalysisOptions.method,
    theory: TheoryLike = None,
    folds: int | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> Accuracy:
    """Score a theory against labelled music, from the notes alone. With `folds`, cross-validate its weights."""
    analyser = Analyser.of(AnalysisOptions(theory=theory, method=method))
    if folds is not None and method != "context":
        raise PyharmError("The paper's method has no weights to cross-validate. Leave out the folds.")
    labelled = labelled_pieces(listed(paths), analyser.theory)
    if folds is None:
        return measure(labelled, analyser)
    return Accuracy.of(held_out_analyses(labelled, analyser.theory, folds, report), analyser.theory)


def fit(
    paths: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    theory: TheoryLike = None,
    from_scratch: bool = False,
    report: Callable[[str], object] = lambda _: None,
) -> Theory:
    """Fit the weights to labelled music, write them to a Prolog file, and return the theory with that file added."""
    theory, paths = as_theory(theory), listed(paths)
    refuse_overwrite(Path(output), [*theory.all_files, *labelled_files(paths)])
    with replacing(Path(output)) as file:  # opened first, so that a bad path is refused before the long work
        labelled = labelled_pieces(paths, theory)
        fitted = train.fit(labelled, theory, from_scratch, report)
        file.write(encoded("".join(commented(weights_text(fitted, theory, len(labelled)), "%"))))
    book = theory.derived(RuleBook)
    changed = sum(int((weights != book[stage].weights).sum()) for stage, weights in fitted.weights.items())
    logging.getLogger("pyharm").info(f"{changed} weights changed, from {counted(len(labelled), 'labelled piece')}.")
    return Theory(*theory.files, output)
