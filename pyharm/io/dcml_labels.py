"""DCML's harmony labels, and the tables that hold them: `harmonies/NAME.harmonies.tsv`.

## DCML labels

The `label` column is read, and the others give only what it lacks. Pedals, phrase marks, second readings, first endings
and subtypes of cadence are passed over. Without the corpus's notes, a table needs `mn`, `mn_onset` and `timesig`.

pyharm writes a row for each chord, with the corpora's columns from `mc` to `bass_note`. A church mode is written as
major or minor, and a harmony with no root as `@none`.
"""

import csv
import io
import logging
import re
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from pyharm.analysis.labelling import within
from pyharm.errors import PyharmError, TheoryError, in_file
from pyharm.files.guard import CHECKSUM
from pyharm.io import dcml
from pyharm.io.label_track import KEY_WORD, LabelTrack, key_word, written_key
from pyharm.io.tables import Row
from pyharm.piece import NO_KEY, NO_NUMERAL, Key, Piece, Segment
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.score.numbered_bars import NumberedBar, add_bar, bars_of, grid_of
from pyharm.theory.client.labels import DCML
from pyharm.theory.theory import Theory

NO_CHORD_LABEL = "@none"
COLUMNS = (
    *("mc", "mn", "quarterbeats", "duration_qb", "mc_onset", "mn_onset", "timesig", "label", "globalkey", "localkey"),
    *("pedal", "chord", "numeral", "form", "figbass", "changes", "relativeroot", "cadence", "phraseend", "chord_type"),
    *("globalkey_is_minor", "localkey_is_minor", "chord_tones", "added_tones", "root", "bass_note"),
)
_DEGREE = r"[b#]*[IViv]+(?:/[b#]*[IViv]+)*"
LABEL = re.compile(
    rf"\.?(?:(?P<home>{KEY_WORD})\.)?(?:(?P<key>{_DEGREE})\.)?(?:{_DEGREE}\[)?"
    r"(?P<chord>(?:\([^)]*\)|[^-\]|{}\\(])*)\]?(?:\|(?P<cadence>[A-Za-z]+)[.\w]*)?[{}\\]*(?:-.*)?"
)
"""A pedal, the marks of phrases, a cadence's subtype and a second reading after a dash are passed over."""


class DcmlReader:
    """A key holds until a label gives another."""

    def __init__(self, track: LabelTrack, home: Key = NO_KEY) -> None:
        self.track, self.home, self.key = track, home, home

    def read(self, tick: int | None, label: str, where: str) -> str:
        """Return its chord. A label with no tick is in a first ending, and only its keys count."""
        track, theory = self.track, self.track.theory
        parts = found.groupdict("") if (found := LABEL.fullmatch(label)) else {"chord": label}
        if parts.get("home"):
            self.home = self.key = written_key(parts["home"], theory)
        if not self.home and (parts["chord"] or parts.get("key")):
            raise PyharmError("no key is given. Put it before the first label, as in `F.I`, or give --key.")
        if parts.get("key"):
            self.key = self.local_key(parts["key"])
        if tick is not None and parts["chord"]:
            track.add(tick, NO_NUMERAL if parts["chord"] == NO_CHORD_LABEL else parts["chord"], self.key, where, DCML)
        if tick is not None and parts.get("cadence"):
            self.cadence(tick, parts["cadence"], where)
        return parts["chord"]

    def cadence(self, tick: int, name: str, where: str) -> None:
        if cadence := self.track.theory.label_cadence(name.partition(".")[0]):
            self.track.cadences[tick] = cadence
        else:
            self.track.warn(where, f"there is no cadence {name!r}. Correct it, or add --theory.")

    def local_key(self, text: str) -> Key:
        if not (key := self.track.theory.dcml_key(text, self.home)):
            raise PyharmError(f"the local key is {text!r}. Write a Roman numeral in the piece's key, such as V or iv.")
        return key


def read_harmonies(rows: Sequence[Row], theory: Theory, score: Piece | None, key: Key = NO_KEY) -> Piece:
    """`score` is the piece in the corpus's table of notes. Without it, the rows' own bars are used.

    Labels that state their keys are read alone. Otherwise the columns give the keys, and any chord that a label lacks.
    """
    track, bars = LabelTrack(rows[0].path, theory), list[NumberedBar]()
    clock = dcml.read_clock(Path(str(score.file))) if score else None
    reader, end = DcmlReader(track, key), 0
    keyed = any((found := LABEL.fullmatch(row["label"])) and found["home"] for row in rows)
    for row, before in zip(rows, [None, *rows]):
        where = f"line {row.line}"
        try:
            tick = clock(row) if clock else _tick(row, before, bars)
            if not keyed and row["globalkey"]:
                reader.home = theory.key(row["globalkey"])
                reader.key = reader.local_key(row["localkey"]) if row["localkey"] else reader.key or reader.home
            chord = reader.read(tick, row["label"] or row["chord"], where)
            if tick is not None and row["cadence"] and tick not in track.cadences:
                reader.cadence(tick, row["cadence"], where)
            if row["chord"] not in ("", chord) or (row["localkey"] and reader.local_key(row["localkey"]) != reader.key):
                track.warn(where, f"its chord or localkey differs from its label, {row['label']}, which is followed.")
            end = end if tick is None else tick + (_ticks(row, "duration_qb", 1) if row["duration_qb"] else 0)
        except TheoryError:
            raise
        except (PyharmError, ValueError) as cause:
            raise row.fault(f"{cause}" + ". Sort the rows by time." * isinstance(cause, ValueError)) from cause
    with in_file(track.path):
        while bars and (last := bars[-1]).stop + QUARTER // 100 < end:
            add_bar(bars, last.number + 1, last.meter)
    segments = track.segments(int(score.notes.offset.max()) if score else bars[-1].stop if bars else 0)
    return Piece(score.grid if score else grid_of(bars), home=reader.home, segments=segments, file=str(track.path))


def _ticks(row: Row, column: str, quarters: int) -> int:
    """From a count of so many quarter notes."""
    if not re.fullmatch(r"-?\d{1,9}(/0*[1-9]\d{0,8}|[.,]\d{1,20})?", row[column]):
        raise PyharmError(f"{column} is {row[column]!r}. Write a number or a fraction, such as 3/4.")
    return round(Fraction(row[column].replace(",", ".")) * quarters * QUARTER)


def _tick(row: Row, before: Row | None, bars: list[NumberedBar]) -> int | None:
    """Add the row's bar if it is new. A row in a first ending has no `quarterbeats`."""
    if "quarterbeats" in row and not row["quarterbeats"] and row["volta"]:
        return None
    if not (number := re.match(r"\d{1,9}", row["mn"])) or not row["timesig"]:
        raise PyharmError("it has no bar. Fill in mn, mn_onset and timesig, or keep the corpus's folders together.")
    place = _ticks(row, "mn_onset" if "mn_onset" in row else "mc_onset", 4)
    origin = _ticks(row, "quarterbeats", 1) - place if row["quarterbeats"] else None
    same = before and bars and (before["mn"], before["volta"]) == (row["mn"], row["volta"])
    if not same or origin not in (None, bars[-1].origin):
        upbeat = not bars or (origin is not None and origin <= max(bars[-1].start, _last_tick(before)))
        origin = -place if origin is None and not bars and int(number[0]) == 0 else origin
        add_bar(bars, int(number[0]), Meter.parse(row["timesig"]), origin, place if upbeat else 0)
    return bars[-1].origin + place


def _last_tick(row: Row | None) -> int:
    return _ticks(row, "quarterbeats", 1) if row and row["quarterbeats"] else 0


def to_harmonies(piece: Piece, theory: Theory) -> str:
    """A row for each chord. One is repeated where the bars could not be told without it."""
    theory.check_keys(piece)
    bars, rows = bars_of(piece.grid), list[tuple[NumberedBar, Segment]]()
    for before, bar in zip([None, *bars], bars):
        plain = before and (bar.number - 1, bar.meter, bar.start) == (before.number, before.meter, before.follower(0))
        own = list(within(piece.segments, bar.start, bar.stop))
        held = plain and bar.start == bar.origin and not own[0].cadence and rows[-1][1][2:4] == own[0][2:4]
        rows += ((bar, each) for each in own[bool(held and rows[-1][1].numeral == own[0].numeral) :])
    ticks = [max(each.onset, 0) for _, each in rows] + [piece.grid.end]
    counts, starts = zip(*_measures(piece, bars))
    home, key, table = key_word(piece.home, theory), None, list[list[object]]()
    for (bar, segment), tick, end in zip(rows, ticks, ticks[1:]):
        measure, local = max(bisect_right(starts, tick) - 1, 0), theory.dcml_key_text(segment.key, piece.home)
        with in_file(piece.file):
            cells = _chord_cells(segment, theory)
        opening = f"{home}." * (not table) + f"{local}." * (local != (key or ("i" if home[0].islower() else "I")))
        cells |= {
            "mc": counts[measure],
            "mn": bar.number,
            "quarterbeats": Fraction(tick, QUARTER),
            "duration_qb": (end - tick) / QUARTER,
            "mc_onset": Fraction(tick - starts[measure], 4 * QUARTER),
            "mn_onset": Fraction(tick - bar.origin, 4 * QUARTER),
            "timesig": bar.meter,
            "label": f"{opening}{cells['chord']}" + f"|{segment.cadence}" * bool(segment.cadence),
            "globalkey": home,
            "localkey": (key := local),
            "cadence": segment.cadence,
            "globalkey_is_minor": int(home[0].islower()),
            "localkey_is_minor": int(local[-1].islower()),
        }
        table += [[*map(cells.get, COLUMNS), ""]] * (end > tick)
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([[*COLUMNS, CHECKSUM], *table])
    return text.getvalue()


def _chord_cells(segment: Segment, theory: Theory) -> dict[str, object]:
    if segment.chord.root is None:
        return {"chord": NO_CHORD_LABEL, "numeral": NO_CHORD_LABEL}
    *texts, tones, added, root = theory.dcml_cells(segment)
    read = theory.read_label(texts[0], theory.romantext_key(segment.key), DCML)
    if not read or (read.chord.root, read.chord.bass) != (segment.chord.root, segment.chord.bass):
        logging.getLogger("pyharm").warning(f"DCML has no label for {segment.numeral}, and {texts[0]} is the nearest.")
    cells = dict(zip(("chord", "numeral", "form", "figbass", "changes", "relativeroot", "chord_type"), texts))
    lists = {name: ", ".join(map(str, own)) for name, own in (("chord_tones", tones), ("added_tones", added))}
    return cells | lists | {"root": root, "bass_note": tones[0]}


def _measures(piece: Piece, bars: Sequence[NumberedBar]) -> list[tuple[int, int]]:
    """The count and the start of each measure. A score's own are counted with its split bars and first endings."""
    if piece.notated:
        from pyharm.io.musicxml.document import parse  # slow to import
        from pyharm.io.musicxml.read import TimedDocument

        measures = dict(enumerate(TimedDocument(parse(zlib.decompress(piece.notated))).measures, 1))
    elif piece.source and piece.source.path.name.lower().endswith(dcml.SUFFIX):
        measures = dict(dcml.read_clock(piece.source.path).measures)
    else:
        return list(enumerate([max(bars[0].origin, 0), *(bar.start for bar in bars[1:])], 1))
    return [(count, measure.start) for count, measure in measures.items() if measure]
