"""The note table, and one of its rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Bools, Ints
from pyharm.score.pitch import letter_and_sharps, pitch_name

QUARTER = 40320
"""Ticks in a quarter note: divisible by 128, 9, 5 and 7, so that tuplets stay exact."""

UNSPELLED = -128
"""The spelling of a note whose source gives none, as MIDI does not."""

_VALUES = "maxima long breve whole half quarter eighth 16th 32nd 64th 128th 256th 512th 1024th"
NOTE_VALUES = {Fraction(32, 2**halvings): name for halvings, name in enumerate(_VALUES.split())}
"""MusicXML's name for each undotted length in quarter notes, longest first."""

NO_NOTES = "there are no notes. Choose a file with melody or chords."


def in_ticks(quarters: float) -> int:
    return round(float(quarters) * QUARTER)


class Note(NamedTuple):
    """A note as it sounds: a chain of ties is one. Times are ticks on the file's own clock."""

    pitch: int
    """A MIDI number."""
    onset: int
    offset: int
    spelling: int = UNSPELLED
    """Its place on the line of fifths."""
    part: int = 0
    """The player. A file's are numbered in its own order; in pyharm's music, 0 is the bass and 3 the soprano."""
    staff: int = 0
    """Numbered through the whole score. In MIDI, each track and channel is one part with one staff."""
    voice: int = 0
    """Within the staff."""
    fermata: int = False
    id: int = 0
    """Its place among the notes of its source. Any selection of the notes keeps it."""

    def __repr__(self) -> str:
        """With its spelling and times as a musician reads them."""
        shown = "part", "pitch", "name", "onset_quarters", "quarters", "staff", "voice", "fermata", "id"
        return f"Note({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    @property
    def name(self) -> str:
        """Such as "C#", or "" if it is unspelled."""
        return "" if self.spelling == UNSPELLED else pitch_name(self.spelling)

    @property
    def letter(self) -> str:
        """This, `sharps` and `octave` need a spelled note."""
        return letter_and_sharps(self.spelling)[0]

    @property
    def sharps(self) -> int:
        return letter_and_sharps(self.spelling)[1]

    @property
    def octave(self) -> int:
        """As it is written, so that the B sharp below middle C is in octave 3."""
        return (self.pitch - self.sharps) // 12 - 1

    @property
    def onset_quarters(self) -> float:
        return self.onset / QUARTER

    @property
    def quarters(self) -> float:
        return (self.offset - self.onset) / QUARTER


class _Column:
    """The field of `Note` that has the same name, for every note at once."""

    def __set_name__(self, _: type, name: str) -> None:
        self._row = Note._fields.index(name)

    def __get__(self, notes: "Notes", _: type) -> Ints:
        column: Ints = notes.columns[self._row]
        return column


@dataclass(frozen=True, eq=False, repr=False)
class Notes(Sequence[Note]):
    """Notes in order of onset. Each field of `Note` is a column here: `notes.pitch[0] == notes[0].pitch`."""

    columns: Ints
    """[field of Note, note]"""

    pitch, onset, offset = _Column(), _Column(), _Column()
    spelling, fermata, id = _Column(), _Column(), _Column()
    part, staff, voice = _Column(), _Column(), _Column()

    @classmethod
    def of(cls, pitch: ArrayLike, onset: ArrayLike, offset: ArrayLike, *more: ArrayLike, **named: ArrayLike) -> "Notes":
        """From columns in the order of Note's fields. Notes of no length go, and a chord's are sorted by pitch."""
        given = {"id": np.arange(np.size(pitch)), **dict(zip(Note._fields, (pitch, onset, offset, *more))), **named}
        columns = np.empty((len(Note._fields), np.size(pitch)), dtype=np.int64)
        for column, name in zip(columns, Note._fields):
            column[:] = given[name] if name in given else Note._field_defaults[name]
        notes = cls(columns)._by_pitch()
        return notes._only(notes.offset > notes.onset)

    @classmethod
    def listed(cls, notes: Iterable[Note]) -> "Notes":
        """From rows, which keep their order within a chord, and are numbered afresh."""
        table = cls(np.array(list(notes), dtype=np.int64).reshape(-1, len(Note._fields)).T)
        table.id[:] = range(len(table))
        return table[np.argsort(table.onset, kind="stable")]

    def _by_pitch(self) -> "Notes":
        places = 256 * self.onset + self.pitch
        if (places[1:] > places[:-1]).all():
            return Notes(self.columns)
        return Notes(self.columns.take(np.lexsort((-self.offset, places)), axis=1))

    def _only(self, chosen: Bools) -> "Notes":
        return self if chosen.all() else Notes(self.columns.compress(chosen, axis=1))

    @cached_property
    def sounding(self) -> "Notes":
        """What is heard: of notes that start together in unison, only the longest. A chord's are sorted by pitch."""
        notes = self._by_pitch()
        new = np.ones(len(notes), dtype=bool)
        new[1:] = (notes.pitch[1:] != notes.pitch[:-1]) | (notes.onset[1:] != notes.onset[:-1])
        return notes._only(new)

    def __len__(self) -> int:
        return int(self.columns.shape[1])

    @overload
    def __getitem__(self, index: int) -> Note: ...
    @overload
    def __getitem__(self, index: slice | Ints | Bools) -> "Notes": ...
    def __getitem__(self, index: int | slice | Ints | Bools) -> "Note | Notes":
        chosen = self.columns[:, index]
        return Notes(np.ascontiguousarray(chosen)) if chosen.ndim == 2 else Note(*chosen.tolist())

    def __iter__(self) -> Iterator[Note]:
        return map(Note._make, self.columns.T.tolist())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notes) and np.array_equal(self.columns, other.columns)

    def __hash__(self) -> int:
        return hash(self.columns.tobytes())

    def __repr__(self) -> str:
        return f"<Notes: {len(self):,}>"


SILENCE = Notes.listed([])
