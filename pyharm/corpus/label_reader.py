"""From a file of labels, in any format, to its pieces. Each has its score's notes if those can be found."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from pyharm.analysis.labelling import on_bars_of, with_labels
from pyharm.corpus.label_files import HARMONIES, ROMANTEXT, TABLE, Neighbours, label_format
from pyharm.corpus.paths import recorded_file
from pyharm.corpus.piece_list import FileIndex, named_file, read_piece_list, row_key
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import file_sha256, read_text, unescaped
from pyharm.io import dcml
from pyharm.io.dcml_labels import read_harmonies
from pyharm.io.labels import beat_labels, duration_labels, piece_rows, table_clock, table_grid
from pyharm.io.romantext.read import read_romantext
from pyharm.io.tables import Row, active, parse_table, read_table
from pyharm.options import AnalysisOptions
from pyharm.piece import NO_KEY, Piece
from pyharm.score.beats import Beats
from pyharm.score.hearing import BEATS
from pyharm.score.metre import Grid, Meter
from pyharm.score.reading import is_score, read_score, read_scores
from pyharm.theory.theory import Theory

log = logging.getLogger("pyharm")
SAME_TIME, SAME_SECOND = 0.06, 0.51
"""In seconds. A spreadsheet may round to tenths, or to whole seconds."""


class LabelReader:
    """Its pieces have the labels for segments, with whatever those leave open, and are named as their files name them.

    Given `scores`, it seeks among those, and a score that is missing or does not fit is an error. Otherwise it seeks
    beside the labels, and does without.
    """

    def __init__(self, theory: Theory, options: AnalysisOptions, scores: Sequence[Path] | None = None) -> None:
        self.theory, self.options, self.strict = theory, options, scores is not None or bool(options.score)
        self.key = theory.key(options.key) if options.key else NO_KEY
        self.chosen = Path(options.score) if options.score else None
        self._beside, self._index = Neighbours(scores or ()), None if scores is None else FileIndex(scores)
        self.scores = lru_cache(1)(self._read_scores)
        """The pieces in a score's file. The last file is kept."""
        self._keys: dict[Path, dict[Path, str | None]] = {}

    def pieces(self, file: Path) -> Iterator[Piece]:
        """A score gives those of its pieces that have numerals written in them."""
        if file.name.lower().endswith(dcml.SUFFIX):
            file = dcml.sibling(file, "harmonies")
        readers = {ROMANTEXT: self._romantext, HARMONIES: self._harmonies, TABLE: self._table}
        for piece in readers[label_format(file) or TABLE](file) if not is_score(file) else self._numerals(file):
            yield replace(piece, home=self.key or piece.home)

    def _read_scores(self, file: Path) -> list[Piece]:
        scores = read_scores(file, **self.options.barring, priors=self.theory.priors)
        sha256 = file_sha256(file)
        return [replace(score, score_sha256=sha256) for score in scores]

    def _if_it_fits(self, labelled: Piece, with_score: Callable[[], Piece]) -> Piece:
        try:
            return with_score()
        except PyharmError as cause:
            if self.strict or isinstance(cause, TheoryError):
                raise
            log.warning(f"{cause} Meanwhile the analysis is read without the notes.")
            return labelled

    def _by_bars(self, labelled: Piece, file: Path | None, number: int | None) -> Piece:
        exactly = not (self.strict or self.options.labels)

        def with_score(file: Path) -> Piece:
            scores = self.scores(file)
            if not (own := [score for score in scores if not scores[1:] or score.number == number]):
                raise PyharmError(
                    f"{labelled.file}: {file} holds {len(scores)} pieces. Say which, as in `Score: {file.name}#1`."
                )
            return replace(with_labels(own[0], labelled, on_bars_of(labelled, own[0], exactly)), file=labelled.file)

        return self._if_it_fits(labelled, partial(with_score, file)) if file else labelled

    def _numerals(self, file: Path) -> Iterator[Piece]:
        from pyharm.io.musicxml.numerals import with_numerals  # slow to import

        yield from filter(None, (with_numerals(score, self.theory, self.key) for score in self.scores(file)))

    def _romantext(self, file: Path) -> Iterator[Piece]:
        for labelled, score in read_romantext(file, self.theory, self.key):
            name, _, number = score.rpartition("#") if score.rpartition("#")[2].isdecimal() else (score, "", "")
            found = self.chosen or self._beside.score_of(file, name)
            yield self._by_bars(labelled, found, int(number) if number else labelled.number)

    def _harmonies(self, file: Path) -> Iterator[Piece]:
        text = read_text(file)
        rows = parse_table(text, file, ["mc_onset" if "mc_onset" in text.lower() else "mn_onset"])
        if not any(row["label"] or row["chord"] for row in rows):
            return
        if not self.chosen and "mc" in rows[0] and (notes := dcml.notes_of(file)).is_file():
            (score,) = self.scores(notes)
            labelled = read_harmonies(rows, self.theory, score, self.key)
            yield with_labels(score, labelled, labelled.segments)
        else:
            labelled = read_harmonies(rows, self.theory, None, self.key)
            yield self._by_bars(labelled, self.chosen or self._beside.score_of(file), None)

    def _table(self, table: Path) -> Iterator[Piece]:
        rows, pieces = _table_rows(table, file_sha256(table))
        if rows and "duration_quarters" in rows[0]:
            file = self._score_beside(table)
            column = "tonic" if "pitch_classes" in rows[0] else "key"  # beside pitch classes, `key` is the local key
            home = self.theory.key(row_key(rows[0], self.theory, column) or self._listed_key(file))
            yield replace(
                self._score_for(file, rows[0]),
                home=home,
                segments=duration_labels(rows, home, self.theory, spelled_out=not self._index),
            )
            return
        taken: dict[Path, str] = {}
        if self.chosen and len({own[0]["file"] for own in pieces}) > 1:
            pieces = [own for own in pieces if _same_name(own[0]["file"], self.chosen)]
        for own in pieces:
            cell, score = own[0]["file"], self._score_named(own[0])
            if score and (other := taken.setdefault(score.resolve(), cell)) != cell:
                raise own[0].fault(f"{other} and {cell} both lead to {score}. Correct the cells of one.")
            yield self._corrected(own, score)

    def _corrected(self, rows: Sequence[Row], file: Path | None) -> Piece:
        first, theory = rows[0], self.theory
        try:
            own = table_grid(rows)
        except ValueError as cause:
            raise first.fault(
                "the bars of this piece are out of order. Correct bar, beat or onset_quarters."
            ) from cause
        named = Piece(
            own or Grid.regular(Meter(4, 4), 0),
            file=unescaped(active(first["file"])) or str(first.path),
            number=int(first.number("number")) if first["number"] else None,
            title=active(first["title"]) or None,
            composer=active(first["composer"]) or None,
            clock=table_clock(rows),
        )

        def with_score(file: Path) -> Piece:
            score = self._score_for(file, first)
            if own and not (self.options.barring or _in_time(score, named) or _at_another_tempo(score, own)):
                score = self._on_beats_of(named, file, first)
            if own and own.onset[own.bar_rows[-1].start] >= score.grid.end:
                raise first.fault(f"these rows run past the music in {file}. Check that it is their score.")
            rebarred = own and not _has_beats(score.grid, own)
            return replace(with_labels(score, named, ()), grid=own if own and rebarred else score.grid)

        piece = self._if_it_fits(named, partial(with_score, file)) if file else named
        if not len(piece.grid):
            raise first.fault("its score was not found, and its rows do not show the bars. Give --score.")
        if len(keys := {row_key(row, theory) for row in rows} - {None}) > 1:
            raise first.fault(f"{Path(first['file']).name} has more than one tonic and mode. Make its rows agree.")
        stated = keys.pop() if keys else self.options.key or (file and self._listed_key(file)) or first["local_key"]
        home = theory.key(stated or "")
        return replace(piece, home=home, segments=beat_labels(rows, piece.grid, home, theory))

    def _on_beats_of(self, table: Piece, file: Path, row: Row) -> Piece:
        """A performance whose table was made with other beats than pyharm finds unaided."""
        grid = table.grid
        beats = Beats(np.array(table.seconds(grid.onset)), np.flatnonzero(grid.beat == 1), grid.meter_changes())
        score = read_score(file, beats=beats, priors=self.theory.priors)
        if not _in_time(score, table):
            raise row.fault(f"its beats are not those of {file}. Give the --beats, --tempo or --meter that made it.")
        heard = score.grid.first(int(score.grid.onset.searchsorted(max(grid.end, score.notes.onset[-1] + 1))))
        score.notes.offset.clip(max=heard.end, out=score.notes.offset)  # a last chord is held at will
        return replace(score, grid=heard, score_sha256=file_sha256(file))

    def _score_for(self, file: Path, row: Row) -> Piece:
        """The piece in a file that a row's `number` or `title` means."""
        scores = {score.number or 1: score for score in self.scores(file)}
        titled = [n for n, score in scores.items() if " ".join((score.title or "").split()) == active(row["title"])]
        if not row["number"] and len(titled) != 1 and len(scores) > 1:
            raise row.fault(f"{file} holds {len(scores)} pieces. Say which this is, from 1, in a `number` column.")
        if (number := row.number("number") if row["number"] else min(titled or scores)) not in scores:
            raise row.fault(f"{file} has no piece number {row['number']}. Correct the cell.")
        if row["title"] and titled and number not in titled:
            raise row.fault(f"{row['title']!r} is not piece number {row['number']} of {file}. Correct the number.")
        return scores[int(number)]

    def _score_beside(self, table: Path) -> Path:
        if not (file := self.chosen or self._beside.score_of(table)):
            raise PyharmError(
                f"{table}: no score named {table.stem.removesuffix('.labels')} lies beside these labels. Put it there."
            )
        return file

    def _score_named(self, row: Row) -> Path | None:
        beside = row.path.name.lower().endswith(".labels.csv")
        if self.chosen or (beside and self.strict):
            return self._score_beside(row.path)
        if beside or not row["file"]:
            file = self._beside.score_of(row.path)
        else:
            index = self._index or FileIndex(self._beside.of(row.path))
            file = named_file(row, index) or recorded_file(unescaped(active(row["file"])), row.path)
            file = file if file and is_score(file) else named_file(row, index, renamed=lambda _: True)
        if not file and self.strict:
            raise row.fault(f"the score {row['file']} was not found. Put it beside the table, or correct the cell.")
        return file

    def _listed_key(self, file: Path) -> str:
        listing = file.parent / "pieces.csv"
        if listing not in self._keys and listing.is_file():
            entries = read_piece_list(listing, self._beside.of(file), self.theory)
            self._keys[listing] = {name: entry.key for name, entry in entries.items()}
        if not (key := self._keys.get(listing, {}).get(file) or self.options.key):
            raise PyharmError(f"{file}: its labels count from its tonic, which is not given. Add its key to {listing}.")
        return key


@lru_cache(maxsize=1)  # one table may correct many scores
def _table_rows(table: Path, _sha256: str | None) -> tuple[list[Row], list[list[Row]]]:
    rows = read_table(table, ["onset_quarters"])
    return rows, piece_rows(rows)


def _same_name(cell: str, score: Path) -> bool:
    return Path(unescaped(active(cell)).replace("\\", "/")).stem == score.stem


def _in_time(score: Piece, table: Piece) -> bool:
    """Whether they agree on when each beat is heard, as far as both say."""
    if not (score.clock and table.clock):
        return True
    slack = SAME_TIME if (table.clock.seconds % 1).any() else SAME_SECOND
    return bool(np.abs(score.clock.seconds_at(table.clock.ticks) - table.clock.seconds).max() < slack)


def _at_another_tempo(score: Piece, table: Grid) -> bool:
    """Whether the file states the table's very beats, as when it was exported again with a new tempo mark."""
    return BEATS not in score.guessed and score.grid.end == table.end and _has_beats(score.grid, table)


def _has_beats(grid: Grid, other: Grid) -> bool:
    """Whether the other's beats, where the two overlap, are the same beats of its bars."""
    shared = (other.onset >= grid.onset[0]) & (other.onset < grid.end)
    rows = grid.beat_at(other.onset[shared])
    return np.array_equal(grid.onset[rows], other.onset[shared]) and np.array_equal(grid.beat[rows], other.beat[shared])
