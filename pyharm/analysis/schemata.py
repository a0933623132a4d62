"""Marking schemata and subtypes of cadence. Their rules are run by Prolog, on the few passages that pass a sieve.

`prolog/harmony/system/requests/schemata.pl` makes the sieves, and describes them.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, reduce
from itertools import pairwise, starmap
from operator import and_, attrgetter, or_

import numpy as np

from pyharm.arrays import Ints, distinct, overlaps
from pyharm.piece import SCHEMA, SUBTYPE, Key, Piece, Span, subtype_spans
from pyharm.score.notes import Notes
from pyharm.theory.client.analysis import Label, Sieve, Window
from pyharm.theory.theory import Theory

LANE = 32
"""One long integer holds a set of keys for every chord, each in so many bits."""
KEY_BITS = 24
ALL_KEYS = (1 << KEY_BITS) - 1

_Label = tuple[Key, str, str | None]
_label_of = attrgetter("key", "numeral", "cadence")


def heard_notes(piece: Piece) -> Notes:
    """Those that a pattern reads, in the order in which event/4 numbers them."""
    return piece.notes if piece.in_parts else piece.notes.sounding


def with_schemata(pieces: Sequence[Piece], theory: Theory) -> list[Piece]:
    """Analysed pieces, with every schema and subtype of the theory marked. It is faster to give many."""
    sieves = theory.schema_sieves()
    chords = _Chords(pieces, theory)
    starts = [chords.before(sieve, chords.everywhere) & chords.present for _, sieve in sieves]
    for (_, sieve), start in zip(sieves, starts):
        chords.read_from(sieve, start)
    owners, labels, windows = chords.windows(starts)
    marks: list[list[tuple[int, int, int, list[int]]]] = [[] for _ in pieces]
    for owner, found in zip(owners, theory.window_marks(labels, windows)):
        marks[owner] += ((onset, offset, schema, notes) for schema, onset, offset, notes in found)
    marked, schemata = [], len(sieves) - len(theory.subtype_kinds())
    for piece, own in zip(pieces, map(sorted, marks)):
        spans = [span for span in piece.spans if span.kind not in (SCHEMA, SUBTYPE)]
        for number, (onset, offset, schema, notes) in enumerate((mark for mark in own if mark[2] < schemata), 1):
            spans.append(Span(SCHEMA, number, onset, offset, sieves[schema][0], tuple(notes)))
        if subtypes := {onset: sieves[rule][0] for onset, _, rule, _ in reversed(own) if rule >= schemata}:
            spans += subtype_spans(piece.segments, subtypes)
        marked.append(replace(piece, spans=tuple(spans), schemata_sought=True))
    return marked


def _changes(label: Ints, labels: Sequence[_Label]) -> Ints:
    """A pattern reads a chord once, until its name changes or a cadence arrives."""
    names: dict[tuple[Key, str], int] = {}
    name = np.array([*(names.setdefault(each[:2], len(names)) for each in labels), -1])[label]
    arrives = np.array([*(bool(cadence) for _, _, cadence in labels), True])[label]
    return np.flatnonzero(arrives | (np.diff(name, prepend=-1) != 0))


def _packed(keys: Ints) -> int:
    return int.from_bytes(keys.astype("<u4").tobytes(), "little")


def _transposed(keys: Ints | int, semitones: Ints) -> Ints:
    """The major keys and the minor keys each turn in their own twelve bits."""
    major, minor = ((half * 0x1001 << semitones) >> 12 & 0xFFF for half in (keys & 0xFFF, keys >> 12))
    return np.asarray(major | minor << 12)


@cache
def _keys_by_set(keys: int) -> Ints:
    """For each set of pitch classes, as bits: the keys that any of its members gives, where C gives these."""
    by_set = np.zeros(1, dtype=np.int32)
    for moved in _transposed(keys, np.arange(12)).tolist():
        by_set = np.concatenate((by_set, by_set | moved))
    return by_set


class _Chords:
    """The chords of some pieces, end to end, with an empty place after each piece's last."""

    def __init__(self, pieces: Sequence[Piece], theory: Theory) -> None:
        self.pieces = pieces
        numbers: dict[_Label, int] = {}
        onsets: list[int] = []
        labels: list[int] = []
        firsts = [0]
        for piece in pieces:
            onsets += (segment.onset for segment in piece.segments)
            labels += (numbers.setdefault(each, len(numbers)) for each in map(_label_of, piece.segments))
            onsets.append(piece.segments[-1].offset if piece.segments else 0)
            labels.append(-1)
            firsts.append(len(labels))
        self.labels = list(numbers)
        kept = _changes(np.array(labels, dtype=np.int64), self.labels)
        self.onset, self.label = np.array([onsets, labels], dtype=np.int64)[:, kept]
        self.rows = list(starmap(slice, pairwise(kept.searchsorted(firsts).tolist())))
        table = theory.sieve_rows([(key.mode, numeral) for key, numeral, _ in self.labels] + [("major", "")])
        self._table, self._tonic = np.array(table), np.array([*(key.tonic for key, _, _ in self.labels), 0])
        self._lanes = _packed(np.ones_like(self.label))
        self.everywhere, self.present = self._lanes * ALL_KEYS, _packed((self.label >= 0) * ALL_KEYS)
        self._tests: dict[str, int] = {}
        self._read = 0

    @cached_property
    def _notes(self) -> list[Notes]:
        return list(map(heard_notes, self.pieces))

    @cached_property
    def _classes(self) -> dict[str, Ints]:
        """For each chord, as bits: the pitch classes of its notes, of any that is ever highest, and of its lowest."""
        shifts = np.arange(len(self.pieces)) << 40  # the pieces follow each other on one clock
        pitch, *times = np.concatenate([notes.columns[:3] for notes in self._notes], axis=1)
        onset, offset = times + shifts.repeat(list(map(len, self._notes)))
        edges = self.onset + shifts.repeat([rows.stop - rows.start for rows in self.rows])
        moments = distinct(edges, onset)
        note, moment = overlaps(onset, offset, moments)
        heard, top = pitch[note], np.full(len(moments), -1)
        np.maximum.at(top, moment, heard)
        chord = (edges.searchsorted(moments, side="right") - 1)[moment]  # before the first is the last empty place
        classes, lowest = np.zeros((2, len(edges), 12), dtype=np.int64), np.full(len(edges), 127)
        classes[0, chord, heard % 12] = classes[1, chord, top[moment] % 12] = 1
        np.minimum.at(lowest, chord, heard)
        sounding, highest = classes @ (1 << np.arange(12))
        return {"note": sounding, "highest": highest, "lowest": 1 << lowest % 12}

    @cached_property
    def _tested(self) -> Ints:
        """[test, label]: the keys in which it passes each of the tests that Prolog makes."""
        return _transposed(self._table[:, 3:].T, (self._tonic + self._table[:, 1]) * 7 % 12)

    def _passing(self, test: Sieve) -> int:
        """The keys in which each chord passes a test."""
        if (name := repr(test)) not in self._tests:
            match test:
                case ["any"]:
                    self._tests[name] = self.present
                case ["and" | "or" as kind, *parts]:
                    joined = map(self._passing, parts)
                    self._tests[name] = reduce(and_, joined) if kind == "and" else reduce(or_, joined, 0)
                case _:
                    self._tests[name] = _packed(self._keys(test)) & self.present
        return self._tests[name]

    def _keys(self, test: Sieve) -> Ints:
        match test:
            case ["test", int(number)]:
                return np.asarray(self._tested[number].take(self.label))
            case ["holds", str(which), int(keys)]:
                return _keys_by_set(keys)[self._classes[which]]
            case ["holds_locally", *holding]:
                own = _transposed(self._table[:, 0], self._tonic * 7 % 12)[self.label]
                return np.asarray((self._keys(["holds", *holding]) & own == own) * ALL_KEYS)
            case ["arrives", str(name)]:
                return np.asarray(
                    np.take([*(ALL_KEYS * (cadence == name) for _, _, cadence in self.labels), 0], self.label)
                )
            case ["moves", str(which), int(steps)]:
                fifths = (self._tonic + self._table[:, 1 if which == "root" else 2])[self.label]
                return np.asarray((np.diff(fifths, prepend=0) * 4 % 7 == steps) * ALL_KEYS)
            case ["long", amount, str(unit), part]:
                run = np.zeros_like(self.label)
                run[self._places(self._passing(part))] = 1
                ends = np.flatnonzero(run == 0)
                length = self.onset[ends[ends.searchsorted(np.arange(len(run)))]] - self.onset
                return np.asarray((length >= self._ticks(unit) * amount - 1) * ALL_KEYS)
            case _:
                return np.asarray((np.diff(self.onset, append=0) <= self._ticks("beats") * test[1] + 1) * ALL_KEYS)

    def _ticks(self, unit: str) -> Ints:
        """For each chord, the length of a beat or a bar as its piece begins."""
        meters = [piece.grid.meter for piece in self.pieces]
        ticks = [meter.beat_ticks if unit == "beats" else meter.bar_ticks for meter in meters]
        return np.repeat(ticks, [rows.stop - rows.start for rows in self.rows])

    def _in_any_key(self, places: int) -> int:
        return ((places + self.everywhere) >> KEY_BITS & self._lanes) * ALL_KEYS

    def before(self, sieve: Sieve, ends: int) -> int:
        """From where, and in which keys, the sieve can reach these places."""
        match sieve:
            case ["all", *parts]:
                for part in reversed(parts):
                    ends = ends and self.before(part, ends)
                return ends
            case ["either", *parts]:
                return reduce(or_, (self.before(part, ends) for part in parts), 0)
            case ["many", part]:
                while (more := ends | self.before(part, ends)) != ends:
                    ends = more
                return ends
            case ["ahead", part]:
                return ends & self.before(part, self.everywhere)
            case ["reads", _]:
                return ends
            case ["long", *_]:
                return ends & self._passing(sieve)
            case ["after", test]:
                return ends & self._passing(test) << LANE
            case ["free", part]:
                return self._in_any_key(self.before(part, self._in_any_key(ends)))
        return self._passing(sieve) & ends >> LANE

    def read_from(self, sieve: Sieve, starts: int) -> None:
        self._read |= starts
        self._after(sieve, starts)

    def _after(self, sieve: Sieve, starts: int) -> int:
        """Where the sieve can reach from these places. It notes each chord that a rule may look at on the way."""
        match sieve:
            case ["all", *parts]:
                for part in parts:
                    starts = starts and self._after(part, starts)
                return starts
            case ["either", *parts]:
                return reduce(or_, (self._after(part, starts) for part in parts), 0)
            case ["many", part]:
                while (more := starts | self._after(part, starts)) != starts:
                    starts = more
                return starts
            case ["ahead" | "reads", part]:
                self._after(part, starts)
                return starts
            case ["long" | "after", *_]:
                return starts
            case ["free", part]:
                return self._in_any_key(self._after(part, self._in_any_key(starts)))
        ends = (self._passing(sieve) & starts) << LANE
        self._read |= ends
        return ends

    def _places(self, packed: int) -> Ints:
        return np.flatnonzero(np.frombuffer(packed.to_bytes(len(self.label) * LANE // 8, "little"), dtype="<u4"))

    def windows(self, starts: Sequence[int]) -> tuple[list[int], list[Label], list[Window]]:
        """Each run of chords that may be read, with the one before it. Also the piece of each, and their labels."""
        read = self._places((self._read | self._read >> LANE) & self.present)
        firsts, stops = read[np.diff(read, prepend=-2) > 1], read[np.diff(read, append=read[-1:] + 2) > 1] + 1
        tried: list[dict[int, list[int]]] = [{} for _ in firsts]
        for schema, places in enumerate(map(self._places, starts)):
            runs = firsts.searchsorted(places, side="right") - 1
            for run, index in zip(runs.tolist(), (places - firsts[runs] + 1).tolist()):
                tried[run].setdefault(schema, []).append(index)
        used, place = np.unique(self.label[read], return_inverse=True)
        renumbered = np.zeros_like(self.label)
        renumbered[read] = place
        named = [(*key, numeral, cadence or "none") for key, numeral, cadence in map(self.labels.__getitem__, used)]
        owners, windows, onsets, labels = [], [], self.onset.tolist(), renumbered.tolist()
        for owner, (piece, rows) in enumerate(zip(self.pieces, self.rows)):
            within = range(*firsts.searchsorted([rows.start, rows.stop]))
            if not within:
                continue
            notes, meter = self._notes[owner], piece.grid.meter
            fields = list(zip(*piece.grid.places(self.onset[rows]), onsets[rows], onsets[rows][1:], labels[rows]))
            columns = np.column_stack((notes.onset, notes.offset, notes.pitch, notes.id))
            named.append((*piece.home, "", "none"))
            for run in within:
                own = fields[firsts[run] - rows.start : stops[run] - rows.start]
                heard = columns[(notes.offset > own[0][2]) & (notes.onset < own[-1][3])].ravel().tolist()
                chords = [field for chord in own for field in chord]
                trials = [[schema, *indices] for schema, indices in tried[run].items()]
                windows.append(Window(len(named) - 1, meter.beats, meter.beat_ticks, chords, heard, trials))
                owners.append(owner)
        return owners, named, windows
