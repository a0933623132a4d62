"""Which files hold people's analyses, and which scores those are of."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.files.guard import is_sealed
from pyharm.io import dcml
from pyharm.io.scores import CONVERTERS
from pyharm.piece import Piece
from pyharm.score.reading import is_score, read_scores
from pyharm.text import decoded

ROMANTEXT, TABLE, HARMONIES = "romantext", "table", "harmonies"
SUFFIXES = (".csv", ".tsv", ".rntxt")
_WHEN_IN_ROME = "analysis.txt"
_ONSET = r"onset[\s_-]+quarters"
_ROMANTEXT_LINE = r"(?im)^\s*m ?\d+[a-h]?\s+(\S+\s+){0,3}?[a-g][-b#♭♯]{0,2}\s*;?:|^\s*time ?signature\s*:"
"""A bar that states a key, or a time signature."""


def _opening(file: Path) -> str:
    """A pipe can be read only once, so it shows nothing."""
    with suppress(OSError, ValueError):
        if file.is_file():
            with file.open("rb") as opened:
                return decoded(opened.read(1 << 14)).replace("\0", "")
    return ""


def label_format(file: Path) -> str | None:
    """By its name or, where that is also a typed progression's or a score's, by how it opens."""
    name, suffix = file.name.lower(), file.suffix.lower()
    if suffix == ".rntxt" or name == _WHEN_IN_ROME:
        return ROMANTEXT if suffix == ".rntxt" or re.search(_ROMANTEXT_LINE, _opening(file)) else None
    if name.endswith((".labels.csv", dcml.LABELS_SUFFIX)):
        return TABLE if suffix == ".csv" else HARMONIES
    if suffix not in (".csv", ".tsv", ".txt", ".text") or name.endswith(dcml.SUFFIX):
        return None
    opening = _opening(file).lower()
    if re.search(_ONSET, opening) or (suffix == ".csv" and re.search(r"\bbeat\b.*\bnumeral\b", opening)):
        return TABLE
    if re.search(r"\bm[cn]_onset\b", opening) and re.search(r"\b(label|chord)\b", opening):
        return HARMONIES
    return ROMANTEXT if suffix != ".csv" and re.search(_ROMANTEXT_LINE, opening) else None


def label_files(files: Sequence[Path]) -> list[Path]:
    """Those among a folder's files. When in Rome's further analyses, and other tables, are passed over."""
    main = {file.parent for file in files if file.name.lower() == _WHEN_IN_ROME}
    corpora = {file.parent.parent for file in files if file.name.lower().endswith(dcml.LABELS_SUFFIX)}

    def wanted(file: Path) -> bool:
        name = file.name.lower()
        if name.startswith("analysis_") and file.parent in main:
            return False
        if file.suffix.lower() == ".tsv" and not name.endswith(dcml.LABELS_SUFFIX):
            return not corpora.intersection(file.parents) and "." not in file.stem
        if file.suffix.lower() == ".csv" and not name.endswith(".labels.csv"):
            headers = (line for line in _opening(file).lower().splitlines() if re.search(_ONSET, line))
            return bool(re.search(r"\b(numeral|root)\b", next(headers, "")))
        return name == _WHEN_IN_ROME or file.suffix.lower() in SUFFIXES

    return [file for file in files if wanted(file) and label_format(file)]


def is_unchanged_export(file: Path) -> bool:
    """Whether it is RomanText, DCML labels or a score just as pyharm wrote it, which says nothing new of its folder."""
    return file.suffix.lower() != ".csv" and is_sealed(file)


def corrected_tables(files: Sequence[Path]) -> list[Path]:
    """Those among a folder's files that pyharm wrote as CSV, and someone has edited since."""
    tables = label_files([file for file in files if file.suffix.lower() == ".csv"])
    return [
        file for file in tables if re.search(r"\banalysed\b", _opening(file).partition("\n")[0]) and not is_sealed(file)
    ]


def holds_numerals(file: Path, read: Callable[[Path], list[Piece]] = read_scores) -> bool:
    """Whether a score has numerals written in it."""
    from pyharm.io.musicxml.numerals import written_labels  # slow to import

    with suppress(PyharmError):
        return file.suffix.lower() in CONVERTERS and is_score(file) and any(map(written_labels, read(file)))
    return False


class Neighbours:
    """The scores in each folder, listed once."""

    def __init__(self, scores: Iterable[Path] = ()) -> None:
        self._scores: dict[Path, list[Path]] = defaultdict(list)
        for score in scores:
            self._scores[score.parent].append(score)

    def of(self, file: Path) -> list[Path]:
        if file.parent not in self._scores:
            with suppress(OSError):
                self._scores[file.parent] = sorted(filter(is_score, filter(Path.is_file, file.parent.iterdir())))
        return self._scores[file.parent]

    def score_of(self, labels: Path, name: str = "") -> Path | None:
        """The score beside some labels that has the `name` that they give, or their own. Notation outranks MIDI."""
        stem = "score" if re.match(r"analysis(_|\.)", labels.name.lower()) else None
        stems = [re.sub(r"\.(labels|harmonies)$", "", labels.stem, flags=re.IGNORECASE), stem]
        scores = self.of(labels)
        found = [each for each in scores if each.name == name] or [each for each in scores if each.stem in stems]
        return min(found, key=lambda each: each.suffix.lower() not in CONVERTERS, default=None)
