"""A piece of music. Whatever reads, analyses, composes or writes music works on this one type."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import compress, groupby, pairwise, repeat
from operator import ne
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import distinct
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.files.guard import refuse_overwrite
from pyharm.score.clock import Clock
from pyharm.score.hearing import BARLINES, BEATS, METER
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import QUARTER, SILENCE, Note, Notes
from pyharm.score.performance import Performance
from pyharm.score.pitch import ChordSymbol, KeySignature, parse_pitch, pitch_name, semitone
from pyharm.text import counted

if TYPE_CHECKING:
    from pyharm.analysis.explanation import Explanation
    from pyharm.theory.theory import Theory

Record = TypeVar("Record", bound=tuple[Any, ...])


class Key(NamedTuple):
    """
    >>> Key.parse("F# minor"), Key(6, "minor").semitone
    (Key(tonic=6, mode='minor'), 6)
    """

    tonic: int
    """Its place on the line of fifths."""
    mode: str

    @classmethod
    def parse(cls, text: str) -> "Key":
        """The inverse of `str`. For keys as people type them, there is `Theory.key`."""
        tonic, mode = text.split(" ", 1)
        return cls(parse_pitch(tonic), mode)

    @classmethod
    def on_c(cls, mode: str) -> "Key":
        """In this key, semitones above C are semitones above the tonic."""
        return cls(0, mode)

    @property
    def semitone(self) -> int:
        """How far the tonic is above C."""
        return semitone(self.tonic)

    def __str__(self) -> str:
        return f"{pitch_name(self.tonic)} {self.mode}" if self else ""

    def __bool__(self) -> bool:
        return bool(self.mode)


NO_KEY = Key(0, "")


class Chord(NamedTuple):
    """Pitches are semitones above C, and whatever is not known is None.

    A model's tokens are chords of a piece that has been moved to C, with only a root and a type.
    """

    root: int | None = None
    chord_type: str | None = None
    """As the theory names it, such as "dominant_seventh"."""
    bass: int | None = None
    quality: str | None = None
    """The triad under any seventh."""
    form: str | None = None
    """What chord_form/2 calls it, where that is not its type: "cadential_six_four"."""
    spelling: int | None = None
    """The root's place on the line of fifths."""
    tones: tuple[int, ...] = ()
    """The notes of a harmony that the paper's method leaves unconverted, which has no root."""

    def __repr__(self) -> str:
        """
        >>> Chord(7, "major"), Chord(7, "major", 11), Chord(tones=(0, 2, 7))
        (7:major, 7:major/11, 0+2+7)
        """
        if self.root is None:
            return "+".join(map(str, self.tones))
        return f"{self.root}:{self.chord_type}" + ("" if self.bass is None else f"/{self.bass}")

    def transposed(self, semitones: int) -> "Chord":
        """Semitones do not say how the new root is spelled."""
        root, bass = (None if pitch is None else (pitch + semitones) % 12 for pitch in (self.root, self.bass))
        tones = tuple((tone + semitones) % 12 for tone in self.tones)
        return Chord(root, self.chord_type, bass, self.quality, self.form, None, tones)


NO_CHORD = Chord()
NO_NUMERAL = "NC"
"""Where an analyst gives no chord."""
NO_CADENCE = "none"
"""As the cadence of a pin, it forbids one."""
LABELS = "labels"
"""The method of an analysis that was read from someone's labels."""


class Segment(NamedTuple):
    """A chord, for as long as it lasts. Times are in ticks. A label or a pin may leave the key or the chord open."""

    onset: int
    offset: int
    key: Key = NO_KEY
    chord: Chord = NO_CHORD
    cadence: str | None = None
    """The cadence that arrives as it starts."""
    numeral: str = ""
    """In its key. An unconverted harmony shows its degrees, as in {1 2 5}."""


class Span(NamedTuple):
    """A phrase, a schema, the chord on which a subtype of cadence arrives, music that is marked to be repeated, a last
    ending, a bar of a dance that states or restates a motive, or a trill. Times are in ticks."""

    kind: str
    number: int
    """Among those of its kind, from 1. An ending has its printed number."""
    onset: int
    offset: int
    name: str = ""
    """A schema's, a subtype's or a motive's, such as "prinner"."""
    notes: tuple[int, ...] = ()
    """The ids of the notes that make a schema."""


PHRASE, SCHEMA, SUBTYPE, REPEAT, ENDING = "phrase", "schema", "cadence_subtype", "repeat", "ending"
MOTIVE, TRILL = "motive", "trill"


class Source(NamedTuple):
    """The file that holds a piece's notes, under their ids."""

    path: Path
    musicxml: bytes | None = None
    """The piece as it is notated there, compressed by zlib, so that labels can be added. MIDI and tables have none."""


class Bar(NamedTuple):
    number: int
    """As it is printed. In MIDI, a pickup is 0."""
    meter: Meter
    beats: slice
    """Its rows of the grid, and of `Piece.beats`."""
    key_signature: KeySignature | None
    """As the file has it where the bar starts."""


class Beat(NamedTuple):
    """The segment in force as a beat starts. Pitches are semitones above the piece's tonic, from 0 to 11."""

    bar: int
    beat: int
    onset_quarters: float
    numeral: str
    root: int | None
    quality: str | None
    bass: int | None
    local_key: str
    cadence: str | None = None
    """The cadence that arrives on this beat."""
    chord_type: str | None = None
    confidence: float | None = None
    phrase: int | None = None
    tones: tuple[int, ...] | None = None
    voices: tuple[int, ...] | None = None
    figures: str | None = None
    cadence_subtype: str | None = None
    """Such as "phrygian_half", where `cadence` is "HC"."""
    onset_seconds: float | None = None


def cadence_label(cadence: str | None, subtype: str | None) -> str:
    return f"{cadence} ({subtype})" if subtype else cadence or ""


class Moment(NamedTuple):
    """The start of a beat, or of a segment between beats."""

    tick: int
    row: int
    """Of the beat that it falls in."""
    bar: int
    beat: float
    """Such as 2, or 2.5 for half a beat later."""
    segment: Segment
    """The one in force."""
    cadence: str | None
    """The cadence that arrives just then."""

    @property
    def between(self) -> bool:
        return self.beat % 1 > 0


SEGMENT_FIELDS = (
    *("bar", "beat", "onset_quarters", "duration_quarters", "numeral", "root", "quality", "chord_type", "bass"),
    *("local_key", "cadence", "root_name", "tones", "cadence_subtype", "onset_seconds"),
)


@dataclass(frozen=True, repr=False)
class Piece:
    """Printing it shows its table. It may lack notes, as a typed progression does, or segments, as a fresh score does.

    An analyser obeys any key and segments that a piece has already, so these also hold labels and pins.
    """

    grid: Grid
    """Its bars and beats."""
    notes: Notes = SILENCE
    home: Key = NO_KEY
    segments: tuple[Segment, ...] = ()
    spans: tuple[Span, ...] = ()

    file: str | None = None
    """The name by which it is reported."""
    number: int | None = None
    """Its place, from 1, in a file that holds several pieces."""
    title: str | None = None
    composer: str | None = None
    source: Source | None = None
    """None if pyharm wrote the notes, or shared them among parts."""
    key_signatures: Mapping[int, KeySignature] = field(default_factory=dict, hash=False)
    """By tick. Each holds until the next."""
    chord_symbols: Mapping[int, ChordSymbol] = field(default_factory=dict, hash=False)
    """Likewise."""
    written_figures: Mapping[int, str] = field(default_factory=dict, hash=False)
    """By tick, the score's own figured bass, such as "6 5" or "#"."""
    lyrics: Mapping[int, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """By a note's id, its syllable in each verse. One that a word goes on from ends in a hyphen."""

    confidence: tuple[float | None, ...] = ()
    """From the context analyser, for each beat: the probability of its root and quality."""
    voices: tuple[tuple[int, ...] | None, ...] = ()
    """From the composer, for each beat: MIDI pitches from the bass up."""
    figures: tuple[str | None, ...] = ()
    """From the composer, for each beat: the figured bass, such as "6 5" or "#"."""
    form: str | None = None
    """In an ADIOS tune, a letter for each phrase."""

    schemata_sought: bool = field(default=True, compare=False)
    """False for an analysis that was saved with no list of them, so that it is not counted as having none."""

    method: str = ""
    """The analyser or the generator that made its segments."""
    theory: tuple[tuple[str, str], ...] = ()
    """The name and SHA-256 of each user's file in the theory that made them."""
    score_sha256: str | None = field(default=None, compare=False)
    """Of the file that was analysed, so that a saved piece is known when its score is renamed."""
    made_with: "Theory | None" = field(default=None, compare=False)
    explainer: "Callable[[], Iterable[Explanation]] | None" = field(default=None, compare=False)
    analyst: str | None = None
    """Whom its labels credit."""

    clock: Clock | None = field(default=None, compare=False)
    """When each tick is heard, in a piece from MIDI."""
    played: Performance | None = field(default=None, compare=False)
    """The notes as they were played, by their ids, if they had to be put in time."""
    guessed: tuple[str, ...] = ()
    """Which of "beats", "meter" and "barlines" were found from the notes."""

    def __repr__(self) -> str:
        facts = (self.title or self.file, self.home, self.meter, self.method)
        return f"<Piece: {', '.join(str(fact) for fact in facts if fact)}>"

    def __str__(self) -> str:
        from pyharm.io.formats import as_text

        return "".join(as_text([self], "table", self.made_with)).rstrip() if self.segments else repr(self)

    def save(self, path: PathLike, format: str | None = None) -> None:
        """Write the format that the name implies, such as .html, .svg, .musicxml, .mid, .json, .csv or .rntxt."""
        from pyharm.io.formats import save

        inputs = [self.file] if self.file else []
        refuse_overwrite(Path(path), inputs)
        save([self], Path(path), self.made_with, format, inputs)

    def check_analysed(self) -> None:
        """For whatever needs its chords."""
        if not self.segments:
            name = f"{self.file}: this" if self.file else "This"
            raise PyharmError(f"{name} piece has no chords yet. Give it to pyharm.analyse first.")

    def explanations(self) -> list["Explanation"]:
        """Why each beat has its chord, under the options that the analysis had. Only a score's analysis has any."""
        return list(self.explainer()) if self.explainer else []

    @property
    def key(self) -> str:
        """Such as "D minor". So too `tonic`, `mode` and `meter` are text. What is not known yet is ""."""
        return str(self.home)

    @property
    def tonic(self) -> str:
        return pitch_name(self.home.tonic) if self.home else ""

    @property
    def mode(self) -> str:
        return self.home.mode

    @property
    def meter(self) -> str:
        """The time signature of bar 1."""
        return str(self.grid.meter)

    @property
    def tempo(self) -> int | None:
        """Beats a minute, at the median length of a beat. Only a piece from MIDI has one."""
        return round(self.clock.tempo(self.grid.edges)) if self.clock else None

    @property
    def guesses(self) -> str:
        """A line that says what was `guessed`, and how to overrule it. Empty if nothing was."""
        words = {
            BEATS: ("the beat" + f" (about {self.tempo} a minute)" * bool(self.clock), "--tempo, --beats"),
            METER: (f"the metre ({self.meter})", "--meter"),
            BARLINES: ("the barlines", "--pickup"),
        }
        what, options = (", ".join(words[name][n] for name in self.guessed if name in words) for n in (0, 1))
        grid, inner = self.grid, self.grid.bar_rows[1:-1] if BEATS in self.guessed else ()
        odd = [grid.bar[rows.start] for rows in inner if rows.stop - rows.start != grid.meter.beats]
        doubt = f" Check {counted(len(odd), 'bar')} with too many or too few beats, from bar {odd[0]}." if odd else ""
        return what and f"Guessed from the notes: {what}. Overrule with {options}.{doubt}"

    def seconds(self, ticks: ArrayLike) -> list[float] | list[None]:
        """When each tick is heard, to a millisecond, if the piece has a `clock`."""
        return (self.clock.seconds_at(ticks).round(3) + 0.0).tolist() if self.clock else [None] * np.size(ticks)

    @property
    def notated(self) -> bytes:
        """Its own score, as `Source.musicxml` has it. Empty if it has none."""
        return (self.source and self.source.musicxml) or b""

    @property
    def in_parts(self) -> bool:
        """Whether it has notes that no file holds, which pyharm has given to parts."""
        return bool(self.notes) and not self.source

    @cached_property
    def bars(self) -> tuple[Bar, ...]:
        ticks, grid = sorted(self.key_signatures), self.grid
        signatures, changes, bars = [None, *map(self.key_signatures.get, ticks)], grid.meter_changes(), list[Bar]()
        for rows in grid.bar_rows:
            meter = changes.get(rows.start) or bars[-1].meter
            signature = signatures[bisect_right(ticks, grid.onset[rows.start])]
            bars.append(Bar(int(grid.bar[rows.start]), meter, rows, signature))
        return tuple(bars)

    @property
    def phrases(self) -> list[Span]:
        return [span for span in self.spans if span.kind == PHRASE]

    @property
    def schemata(self) -> list[Span]:
        return [span for span in self.spans if span.kind == SCHEMA]

    def closing_bars(self) -> set[int]:
        """The bars in which a phrase ends, before the last, as `Grid.counted_bars` has them."""
        ends = [span.onset - 1 for span in self.phrases[1:]]
        return set(self.grid.counted_bars[self.grid.beat_at(ends)].tolist())

    def beat_segments(self) -> list[Segment]:
        """The segment in force as each beat starts."""
        return list(map(self.segments.__getitem__, self._in_force()))

    def _in_force(self) -> list[int]:
        found = np.searchsorted([segment.onset for segment in self.segments], self.grid.onset, side="right")
        return list(np.maximum(found - 1, 0).tolist()) if self.segments else []

    def beat_cadences(self) -> list[str | None]:
        """The cadence that arrives in each beat."""
        return self._by_beat({segment.onset: segment.cadence for segment in self.segments if segment.cadence})

    @cached_property
    def cadence_subtypes(self) -> dict[int, str]:
        """By the tick at which the cadence arrives."""
        marks = {span.onset: span.name for span in self.spans if span.kind == SUBTYPE}
        return {each.onset: marks[each.onset] for each in self.segments if each.cadence and each.onset in marks}

    def _by_beat(self, by_tick: Mapping[int, str]) -> list[str | None]:
        names: list[str | None] = [None] * len(self.grid)
        for beat, name in zip(self.grid.beat_at(list(by_tick)).tolist(), by_tick.values()):
            names[beat] = name
        return names

    def beat_phrases(self) -> list[int | None]:
        """The number of the phrase that each beat starts in."""
        phrases: list[int | None] = [None] * len(self.grid)
        for span in self.phrases:
            start, stop = self.grid.onset.searchsorted([span.onset, span.offset]).tolist()
            phrases[start:stop] = repeat(span.number, stop - start)
        return phrases

    @cached_property
    def beats(self) -> tuple[Beat, ...]:
        """A view of the segments, with a row for each beat."""
        return _records(Beat, *self.beat_columns().values())

    def beat_columns(self) -> dict[str, Sequence[Any]]:
        """`beats`, as a column for each field."""
        if not self.segments:
            return dict.fromkeys(Beat._fields, ())
        tonic, grid, absent = self.home.semitone, self.grid, (None,) * len(self.grid)
        rows = [_from_tonic(tonic, key, chord, numeral) for _, _, key, chord, _, numeral in self.segments]
        numeral, root, quality, bass, key, chord_type, tones = zip(*map(rows.__getitem__, self._in_force()))
        columns = (
            *(grid.bar.tolist(), grid.beat.tolist(), (grid.onset / QUARTER).tolist()),
            *(numeral, root, quality, bass, key, self.beat_cadences(), chord_type),
            *(self.confidence or absent, self.beat_phrases(), tones, self.voices or absent, self.figures or absent),
            self._by_beat(self.cadence_subtypes),
            self.seconds(grid.onset),
        )
        return dict(zip(Beat._fields, columns))

    def segment_columns(self) -> dict[str, Sequence[Any]]:
        """`segments` as they are reported, with a column for each field. Pitches and keys are as in a `Beat`."""
        if not self.segments:
            return dict.fromkeys(SEGMENT_FIELDS, ())
        onset, offset, keys, chords, cadence, numeral = zip(*self.segments)
        rows = map(_from_tonic, repeat(self.home.semitone), keys, chords, repeat(""))
        _, root, quality, bass, key, chord_type, tones = zip(*rows)
        start, names = np.array(onset), [_root_name(chord.spelling) for chord in chords]
        columns = (
            *(*self.grid.places(start), (start / QUARTER).tolist(), ((offset - start) / QUARTER).tolist()),
            *(numeral, root, quality, chord_type, bass, key, cadence, names, tones),
            list(map(self.cadence_subtypes.get, onset)),
            self.seconds(start),
        )
        return dict(zip(SEGMENT_FIELDS, columns))

    def schema_rows(self) -> list[dict[str, Any]]:
        """`schemata` as they are reported."""
        spans, grid = self.schemata, self.grid
        bars, beats = grid.places([span.onset for span in spans])
        last_bars, _ = grid.places([max(span.offset - 1, span.onset) for span in spans])
        return [
            {"name": span.name, "bar": bar, "beat": beat, "last_bar": last}
            | {"onset_quarters": span.onset / QUARTER, "duration_quarters": (span.offset - span.onset) / QUARTER}
            for span, bar, beat, last in zip(spans, bars, beats, last_bars)
        ]

    def moments(self) -> list[Moment]:
        """Every beat, and every chord that starts between beats, in order."""
        if not self.segments:
            return []
        grid, onsets = self.grid, np.array([segment.onset for segment in self.segments])
        ticks = distinct(grid.onset, onsets[(onsets > grid.onset[0]) & (onsets < grid.end)])
        in_force = [self.segments[n] for n in np.maximum(onsets.searchsorted(ticks, side="right") - 1, 0).tolist()]
        cadences = (each.cadence if each.onset == tick else None for each, tick in zip(in_force, ticks.tolist()))
        return list(map(Moment, ticks.tolist(), grid.beat_at(ticks).tolist(), *grid.places(ticks), in_force, cadences))

    def between_beats(self) -> list[tuple[Moment, ...]]:
        """For each beat, the chords that start later within it."""
        return [tuple(beat)[1:] for _, beat in groupby(self.moments(), lambda moment: moment.row)]

    def beat_of(self, moment: Moment) -> Beat:
        """A moment with the fields of a beat. One between beats has a fractional `beat`, and no confidence."""
        if not moment.between:
            beat = self.beats[moment.row]
            return (
                beat if beat.cadence == moment.cadence else beat._replace(cadence=moment.cadence, cadence_subtype=None)
            )
        _, _, key, chord, cadence, numeral = moment.segment
        _, root, quality, bass, key_name, chord_type, tones = _from_tonic(self.home.semitone, key, chord, "")
        place = moment.bar, moment.beat, moment.tick / QUARTER
        fields = numeral, root, quality, bass, key_name, cadence, chord_type, None, self.beats[moment.row].phrase, tones
        subtype = self.cadence_subtypes.get(moment.tick)
        return Beat._make((*place, *fields, None, None, subtype, *self.seconds([moment.tick])))

    def unlabelled(self) -> "Piece":
        """With no key and no segments for an analyser to obey."""
        written = tuple(span for span in self.spans if span.kind not in (PHRASE, SCHEMA, SUBTYPE))
        return replace(self, home=NO_KEY, segments=(), spans=written, confidence=(), schemata_sought=True, analyst=None)

    def moved_to(self, path: Path) -> "Piece":
        """A score that was read from a copy, under the name of the original."""
        return replace(self, file=str(path), source=self.source and self.source._replace(path=path))

    def heading(self) -> "Piece":
        """Its names, key and metre without its music, for those who keep thousands."""
        empty = Grid.regular(self.grid.meter, 0)
        return Piece(
            empty, home=self.home, file=self.file, title=self.title, composer=self.composer, method=self.method
        )

    def without_score(self) -> "Piece":
        """As it would be if it were saved and opened again."""
        notes = SILENCE if self.source else self.notes
        return replace(self, notes=notes, source=None, played=None, made_with=None, explainer=None)


@lru_cache(maxsize=1 << 14)
def _from_tonic(tonic: int, key: Key, chord: Chord, numeral: str) -> tuple[Any, ...]:
    moved = chord.transposed(-tonic)
    return numeral, moved.root, moved.quality, moved.bass, str(key), moved.chord_type, moved.tones or None


@lru_cache(maxsize=128)
def _root_name(spelling: int | None) -> str | None:
    return None if spelling is None else pitch_name(spelling)


def segments_of_beats(
    grid: Grid,
    keys: Iterable[Key],
    chords: Iterable[Chord],
    cadences: Iterable[str | None] | None = None,
    numerals: Iterable[str] | None = None,
) -> tuple[Segment, ...]:
    """Join like beats. A cadence always starts a segment."""
    rows = zip(grid.onset.tolist(), keys, chords, cadences or repeat(None), numerals or repeat(""))
    return joined_segments(rows, grid.end)


def joined_segments(rows: Iterable[tuple[int, Key, Chord, str | None, str]], last_tick: int) -> tuple[Segment, ...]:
    """From the onset, key, chord, cadence and numeral of each moment."""
    onsets, keys, chords, cadences, numerals = zip(*rows)
    names = list(zip(keys, chords, numerals))
    starts = list(map(any, zip(cadences, map(ne, names, [None, *names]))))
    times, *columns = (list(compress(column, starts)) for column in (onsets, keys, chords, cadences, numerals))
    return _records(Segment, times, [*times[1:], last_tick], *columns)


def _records(kind: type[Record], *columns: Iterable[Any]) -> tuple[Record, ...]:
    """Named tuples from a column for each field, twice as fast as their own constructor makes them."""
    return tuple(map(tuple.__new__, repeat(kind), zip(*columns)))


def subtype_spans(segments: Iterable[Segment], names: Mapping[int, str | None]) -> tuple[Span, ...]:
    """From the subtype of a cadence, by the tick at which it arrives."""
    named = ((each, name) for each in segments if each.cadence and (name := names.get(each.onset)))
    return tuple(Span(SUBTYPE, number, *each[:2], name) for number, (each, name) in enumerate(named, 1))


def trill_spans(notes: Iterable[Note]) -> tuple[Span, ...]:
    return tuple(Span(TRILL, number, note.onset, note.offset) for number, note in enumerate(notes, 1))


def phrases_of_beats(grid: Grid, numbers: Iterable[int | None]) -> tuple[Span, ...]:
    """From the number of each beat's phrase."""
    runs = [(number, len(list(run))) for number, run in groupby(numbers)]
    times = grid.edges[np.cumsum([0, *(length for _, length in runs)])].tolist()
    return tuple(Span(PHRASE, number, *span) for (number, _), span in zip(runs, pairwise(times)) if number is not None)
