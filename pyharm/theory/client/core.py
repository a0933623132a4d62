"""Questions about keys, chords, numerals and spelling."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain, repeat, starmap
from typing import Any, NamedTuple

from pyharm.arrays import kept
from pyharm.errors import PyharmError
from pyharm.piece import Chord, Key, Piece, Segment
from pyharm.score.pitch import parse_pitch, semitone


class ChordType(NamedTuple):
    name: str
    quality: str
    """The triad under any seventh; otherwise the type's own name."""
    semitones: tuple[int, ...]
    """Above the root: the root itself, the third, the fifth and so on."""

    def tones(self, root: int) -> tuple[int, ...]:
        return tuple((root + semitone) % 12 for semitone in self.semitones)


class SpelledChord(NamedTuple):
    """Every tone of a chord, as a key spells it. A tone is a place on the line of fifths."""

    key: Key
    chord_type: str
    tones: tuple[int, ...]
    """The root first."""

    @property
    def root(self) -> int:
        """In semitones above C."""
        return semitone(self.tones[0])

    def place_of(self, tone: int) -> int:
        """0 for the root, 1 for the third and so on, and -1 for a tone outside the chord."""
        return self.tones.index(tone) if tone in self.tones else -1

    def seen_from(self, key: Key) -> tuple[int, str]:
        """As the rules take a chord: its root in fifths from that key's tonic, and its type."""
        return self.tones[0] - key.tonic, self.chord_type


def key_of(fields: Sequence[Any]) -> Key:
    return Key(parse_pitch(fields[0]), fields[1])


class CoreClient(ABC):
    @abstractmethod
    def ask(self, predicate: str, *arguments: object) -> Any:
        """Call a predicate with one more argument, and return the first value that it gives that one."""

    @abstractmethod
    def keep(self, name: str, make: Callable[[], bytes]) -> bytes:
        """`make()`, which is slow and depends only on the rules and `name`. The built-in theory's outlasts the run."""

    @abstractmethod
    def ask_each(self, predicate: str, rows: Iterable[Sequence[Hashable]]) -> list[Any]:
        """As `ask` for many rows of arguments, in one request. The answers are remembered."""

    @abstractmethod
    def ask_once(self, predicate: str, *arguments: Hashable) -> Any:
        """As `ask`, but the answer is remembered."""

    @cached_property
    def modes(self) -> tuple[str, ...]:
        return tuple(self.ask("all_modes"))

    @cached_property
    def tonic_modes(self) -> dict[str, str]:
        """The mode that a tonic triad of each quality implies."""
        return dict(self.ask("all_tonic_modes"))

    @cached_property
    def chord_types(self) -> dict[str, ChordType]:
        return {name: ChordType(name, quality, tuple(tones)) for name, quality, tones in self.ask("all_chord_types")}

    def key(self, text: str) -> Key:
        """Read a key as people type it: "D minor", "Bb", "F#m", "B flat major"."""
        return key_of(self._key_fields(text))

    def _key_fields(self, text: str) -> Sequence[Any]:
        if not (fields := self.ask_once("typed_key_fields", text)):
            raise PyharmError(
                f'{text!r} is not a key. Write one like "D minor"; the modes are {", ".join(self.modes)}.'
            )
        return list(fields)

    def check_keys(self, piece: Piece) -> None:
        """Refuse a saved piece that is in a mode of some other theory."""
        for key in {piece.home, *(segment.key for segment in piece.segments)}:
            self._key_fields(str(key))

    def heard_key(self, tonic: int, mode: str) -> Key:
        """Spell the key whose tonic is so many semitones above C."""
        return key_of(self.ask_once("heard_key_fields", tonic, mode))

    def written_key(self, tonic: int, mode: str) -> Key | None:
        """The key on a tonic as a score spells it, unless no key signature could show that."""
        fields = self.ask_once("typed_key_fields", str(Key(tonic, mode)))
        return key_of(fields) if fields and abs(fields[3]) <= 7 else None

    def local_key(self, home: Key, tonic: int, mode: str) -> Key:
        """Spell the key whose tonic is so many semitones above that of `home`."""
        return key_of(self.ask_once("local_key_fields", str(home), tonic, mode))

    def sharps(self, key: Key) -> int:
        """Its key signature; negative for flats."""
        return int(self._key_fields(str(key))[3])

    def signature_letters(self, sharps: int) -> dict[str, int]:
        """The sharps that a key signature puts on each letter."""
        return dict(self.ask_once("signature_fields", sharps))

    def form_type(self, form: str) -> ChordType:
        """A form is a chord type, or another name of chord_form/2 that is reported as one."""
        return self.chord_types[self.ask_once("chord_form", form)]

    def chord(self, root: int, form: str, bass: int | None = None) -> Chord:
        kind = self.form_type(form)
        return Chord(root, kind.name, bass, kind.quality, None if form == kind.name else form)

    def chord_tones(self, chord: Chord) -> tuple[int, ...]:
        """In semitones above C, the root first. A type that this theory lacks counts as its triad."""
        kind = self.chord_types.get(chord.chord_type or "") or self.chord_types.get(chord.quality or "")
        return kind.tones(chord.root) if kind and chord.root is not None else chord.tones

    def spell_chord(self, key: Key, root: int, chord_type: str) -> SpelledChord:
        if chord_type not in self.chord_types:
            raise PyharmError(f"The theory has no chord type {chord_type!r} to give voices to. Add it to chord_type/2.")
        tones = self.ask_once("spelled_tones", str(Key.on_c(key.mode)), (root - key.semitone) % 12, chord_type)
        return SpelledChord(key, chord_type, tuple(key.tonic + tone for tone in tones))

    def spell_tone(self, chord: SpelledChord, pitch: int) -> int:
        """The tone of a MIDI pitch that is heard with a chord, for the rules of voice leading."""
        for tone in chord.tones:
            if semitone(tone) == pitch % 12:
                return tone
        return int(self.ask_once("spelled_tone", str(chord.key), pitch % 12))

    def writable(self, tone: int) -> int:
        """The same tone, or a plainer one if it needs more than two accidentals."""
        return parse_pitch(self.ask_once("note_text", 0, tone))

    def spell_note(self, segment: Segment, pitch: int) -> int:
        """How to write a MIDI pitch that sounds during a segment."""
        key, chord = segment.key, segment.chord
        root = None if chord.root is None else (chord.root - key.semitone) % 12
        return parse_pitch(self.ask_once("heard_name", str(key), root, chord.chord_type or chord.quality, pitch % 12))

    def read_numeral(self, text: str, key: Key) -> Chord | None:
        """The chord that a numeral means in a key, if it means any."""
        if not (fields := self.ask_once("numeral_form_fields", key.mode, text)):
            return None
        root, _, form, bass = fields
        return self.chord((key.semitone + root) % 12, form, (key.semitone + bass) % 12)

    def is_numeral(self, text: str) -> bool:
        return any(self.read_numeral(text, Key.on_c(mode)) for mode in self.modes)

    def triad_numeral(self, key: Key, root: int | None, quality: str | None) -> str:
        """In root position, and "none" for no root."""
        return str(self.ask_once("triad_text", key.mode, None if root is None else (root - key.semitone) % 12, quality))

    @kept
    def spelled(self, key: Key, chord: Chord) -> Chord:
        """With its root as the key spells it."""
        return chord._replace(spelling=self.spell_chord(key, chord.root or 0, chord.chord_type or "").tones[0])

    def named(self, segments: Sequence[Segment]) -> tuple[Segment, ...]:
        """Give each segment its numeral and spell its root."""
        return self.all_named([segments])[0]

    def all_named(
        self, pieces: Sequence[Sequence[Segment]], passing: Sequence[Container[int]] = ()
    ) -> list[tuple[Segment, ...]]:
        """As `named` for each piece, in one request. No chord leads to one whose index is in its piece's `passing`."""
        rows = chain.from_iterable(map(self._numeral_rows, pieces, passing or repeat(())))
        names = iter(self.ask_each("numeral_text", rows))

        def name(onset: int, offset: int, key: Key, chord: Chord, cadence: str | None, _: str) -> Segment:
            if chord.root is not None:
                return Segment(onset, offset, key, self.spelled(key, chord), cadence, next(names))
            degrees = self.ask_once("degrees_text", key.mode, chord.transposed(-key.semitone).tones)
            return Segment(onset, offset, key, chord, cadence, degrees)

        return [tuple(starmap(name, segments)) for segments in pieces]

    def _numeral_rows(self, segments: Sequence[Segment], passing: Container[int]) -> list[tuple[Hashable, ...]]:
        """For each chord that has a root. A numeral may depend on the next other root, as an applied chord's does."""
        rows: list[tuple[Hashable, ...]] = []
        later, following = None, None
        for index in reversed(range(len(segments))):
            _, _, (fifths, mode), (root, chord_type, bass, _, form, _, _), _, _ = segments[index]
            if root is not None:
                goal, tonic = following if root == later else later, semitone(fifths)
                if index not in passing:
                    later, following = root, goal
                inversion = 0 if bass is None else (bass - root) % 12
                goal = None if goal is None else (goal - tonic) % 12
                rows.append((mode, (root - tonic) % 12, form or chord_type, inversion, goal))
        return rows[::-1]

    def subtype_kinds(self) -> dict[str, str]:
        """For each subtype of cadence, the cadence that the analyser finds."""
        return dict(self.ask_once("all_subtype_kinds"))

    def cadence_key(self, segment: Segment) -> Key:
        """The key that a segment's cadence closes in, which need not be the segment's own."""
        return Key.parse(self.ask_once("cadence_key_text", segment.cadence, str(segment.key), segment.numeral))

    def cadence_keys(self, piece: Piece) -> list[Key | None]:
        """For each beat, that of the cadence that arrives in it."""
        arrivals = [segment for segment in piece.segments if segment.cadence]
        keys = dict(
            zip(piece.grid.beat_at([each.onset for each in arrivals]).tolist(), map(self.cadence_key, arrivals))
        )
        return list(map(keys.get, range(len(piece.grid))))

    def symbol_suffixes(self) -> list[str]:
        """What people put after the root in a chord symbol."""
        return list(self.ask_once("symbol_suffixes"))

    def phrase_bars(self) -> int:
        return int(self.ask_once("phrase_bars"))

    def tempo(self, is_tune: bool) -> int:
        """In beats a minute."""
        return int(self.ask_once("tempo", "tune" if is_tune else "other"))
