"""Find labelled music: scores, each with its key and its harmony labels."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from pyharm.analysis.claims import Case
from pyharm.corpus.finding import files_below
from pyharm.corpus.labels import beat_labels, dcml_labels, timed_labels
from pyharm.corpus.piece_list import FileIndex, named_file, read_piece_list, row_key
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.score import dcml
from pyharm.score.reading import is_score, read_score
from pyharm.tables import Row, read_table
from pyharm.theory.theory import Theory


def labelled_files(paths: Iterable[PathLike]) -> list[Path]:
    """The scores and tables that `labelled_cases` may read."""
    files = [file for path in map(Path, paths) for file in (files_below(path) if path.is_dir() else [path])]
    return [file for file in files if file.suffix.lower() != ".pl"]


def labelled_cases(paths: Iterable[PathLike], theory: Theory) -> list[Case]:
    """A path is a folder of scores and labels, or one table of labels. A score may be labelled only once."""
    cases: dict[Path, tuple[Path, Case]] = {}
    for path in map(Path, paths):
        files = files_below(path if path.is_dir() else path.parent) if path.exists() else []
        scores = [file for file in files if is_score(file)]
        tables = [file for file in files if file.suffix.lower() == ".csv"] if path.is_dir() else [path]
        reader = _Reader(scores, theory)
        found = [(table, case) for table in tables for case in reader.cases(table, named=table == path)]
        found += [pair for file in scores if path.is_dir() and (pair := reader.dcml_case(file))]
        if not any(claim.quality for _, case in found for claim in case.claims):
            raise PyharmError(
                f"{path}: no harmony labels were found. Put a NAME.labels.csv beside each score, "
                "give a DCML corpus, or a corrected table from `pyharm analyse --format csv`."
            )
        for table, case in found:
            other, _ = cases.setdefault(Path(case.score.file).resolve(), (table, case))
            if not other.samefile(table):
                raise PyharmError(f"{table}: {case.score.file} is labelled in {other} too. Move one of the two away.")
    return [case for _, case in cases.values() if case.claims]


class _Reader:
    def __init__(self, scores: list[Path], theory: Theory) -> None:
        self.scores, self.index, self.theory = scores, FileIndex(scores), theory
        self._keys: dict[Path, dict[Path, str | None]] = {}

    def cases(self, table: Path, named: bool) -> Iterator[Case]:
        """A table that was not named by the user, and is not one of labels, is passed over."""
        beside = table.name.lower().endswith(".labels.csv")
        try:
            rows = read_table(table, ["onset_quarters"])
        except PyharmError:
            if named or beside or b"onset_quarters" in table.read_bytes()[:4096].lower().replace(b"\0", b""):
                raise
            return
        if rows and "duration_quarters" in rows[0]:
            file = self._score_beside(table)
            home = self.theory.key(row_key(rows[0], self.theory) or self._listed_key(file))
            yield Case(read_score(file), home, timed_labels(rows, home, self.theory))
            return
        for _, group in groupby(sorted(rows, key=lambda row: row["file"]), lambda row: row["file"]):
            own = list(group)
            file = self._score_beside(table) if beside else self._score_named(own[0])
            keys = {row_key(row, self.theory) for row in own}
            if len(keys) > 1:
                raise own[0].fault(f"{file.name} has more than one tonic and mode. Make its rows agree.")
            home = self.theory.key(keys.pop() or self._listed_key(file))
            yield Case(read_score(file), home, beat_labels(own, home, self.theory))

    def dcml_case(self, file: Path) -> tuple[Path, Case] | None:
        """A DCML corpus keeps each piece's labels in its harmonies folder."""
        if not file.name.lower().endswith(dcml.SUFFIX) or not (table := dcml.sibling(file, "harmonies")).is_file():
            return None
        rows = read_table(table, ["mc", "mc_onset", "globalkey"])
        if not rows:
            return None
        score, home = read_score(file), self.theory.key(row_key(rows[0], self.theory, "globalkey") or "")
        return table, Case(score, home, dcml_labels(rows, dcml.read_clock(file), score, home, self.theory))

    def _score_beside(self, table: Path) -> Path:
        stem = table.name[: -len(".csv")].removesuffix(".labels")
        for file in self.scores:
            if file.parent == table.parent and file.stem == stem:
                return file
        raise PyharmError(f"{table}: no score named {stem} lies beside these labels. Put it there.")

    def _score_named(self, row: Row) -> Path:
        options = [named_file(row, self.index), row.path.parent / row["file"], Path(row["file"])]
        for file in options:
            if file and file.is_file():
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
