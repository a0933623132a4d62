"""Questions about labels in other people's notations."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from pyharm.errors import PyharmError
from pyharm.piece import NO_CHORD, NO_NUMERAL, Chord, Key, Segment
from pyharm.score.pitch import ChordSymbol, semitone
from pyharm.theory.client.core import CoreClient

LabelSyntax = tuple[str, ...]
"""As label_numeral/4 takes it: a name and any arguments."""
TYPED: LabelSyntax = ("typed",)
DCML: LabelSyntax = ("dcml",)
ROMANTEXT: LabelSyntax = ("romantext",)
INFORMAL: LabelSyntax = ("informal",)
LONGEST_LABEL = 80


class Named(NamedTuple):
    chord: Chord
    numeral: str


class SymbolChord(NamedTuple):
    chord: Chord
    """The theory's nearest, over the symbol's own bass."""
    tones: tuple[int, ...]
    needed: tuple[int, ...]


SILENT = Named(NO_CHORD, NO_NUMERAL)


class LabelClient(CoreClient):
    def read_label(self, text: str, key: Key, *notations: LabelSyntax) -> Named | None:
        """What a label means in the first of the notations that can read it. By default, pyharm's own is first."""
        text = normalize("NFKC", text)  # which makes raised figures plain
        if text.replace(".", "").upper() == NO_NUMERAL:
            return SILENT
        if len(text) > LONGEST_LABEL:
            return None
        if text.startswith("{") and (tones := self.ask_once("degrees_semitones", key.mode, text)):
            return Named(Chord(tones=tuple(tones)).transposed(key.semitone), text)
        for notation in notations or (TYPED, INFORMAL):
            if fields := self.ask_once("label_fields", notation, key.mode, text):
                numeral, root, form, bass = fields
                chord = self.chord(semitone(key.tonic + root), form, semitone(key.tonic + bass))
                return Named(chord._replace(spelling=key.tonic + root), numeral)
        return None

    def symbol_numeral(
        self, key: Key, scale: str, root: tuple[int, int], kind: str, changes: Sequence[object], inversion: int
    ) -> str | None:
        """For MusicXML's <numeral>, whose root is a degree of the scale and its sharps."""
        numeral = self.ask_once("symbol_numeral", key.mode, scale, *root, kind, tuple(changes), inversion)
        return numeral and str(numeral)

    def is_lead_sheet(self, symbols: int, bars: int, notes: int, together: int) -> bool:
        return bool(self.ask("is_lead_sheet", symbols, bars, notes, together))

    def symbol_chord(self, symbol: ChordSymbol, around: Sequence[int]) -> SymbolChord | None:
        """A chord with no third takes its quality from the first pitch class `around` it that could be one."""
        root = semitone(symbol.root)
        above = tuple((pitch - root) % 12 for pitch in around)
        if not (fields := self.ask_once("symbol_fields", symbol.kind, symbol.degrees, above)):
            return None
        tones, needed = ([symbol.root + tone for tone in each] for each in fields[1:])
        bass = next((tone for tone in tones if semitone(tone - symbol.bass) == 0), symbol.bass)
        chord = self.chord(root, fields[0], semitone(bass))
        return SymbolChord(chord, tuple(dict.fromkeys([*tones, bass])), tuple(dict.fromkeys([bass, *needed])))

    def changed_numeral(self, near: Segment, tones: Sequence[int], bass: int) -> str:
        """The numeral of a segment, with the changes that make it these tones, of which the root is first."""
        above = tuple(tone - tones[0] for tone in tones)
        return str(self.ask_once("changed_numeral", near.key.mode, near.numeral, above, bass - tones[0]))

    def moved_label(self, numeral: str, key: Key, to: Key) -> Named | None:
        """A chord with changes, such as V7[no5], as another key names it."""
        moved = self.ask_once("moved_numeral", key.mode, numeral, to.tonic - key.tonic, to.mode)
        return self.read_label(moved, to, TYPED) if moved else None

    def scale_degree(self, key: Key, tone: int) -> tuple[int, int]:
        """A spelled pitch as a degree of the key, and the sharps on it."""
        degree, sharps = self.ask_once("degree_fields", key.mode, tone - key.tonic)
        return degree, sharps

    def label_cadences(self) -> list[str]:
        """Those that a label or a pin may name."""
        return list(self.ask_once("label_cadences"))

    def label_cadence(self, text: str) -> str | None:
        """A cadence's name in any case."""
        return next((name for name in self.label_cadences() if name.lower() == text.lower()), None)

    def romantext_key(self, key: Key) -> Key:
        """RomanText has only major and minor, as DCML's labels do."""
        return Key(key.tonic, self.ask_once("romantext_mode", key.mode))

    def romantext_word(self, segment: Segment) -> str:
        """An unconverted harmony has no numeral."""
        return NO_NUMERAL if segment.chord.root is None else str(self._written("romantext_word", segment))

    def dcml_cells(self, segment: Segment) -> list[Any]:
        """As dcml_features/3 lists them."""
        return list(self._written("dcml_cells", segment))

    def _written(self, request: str, segment: Segment) -> Any:
        if not (written := self.ask_once(request, segment.key.mode, segment.numeral)):
            raise PyharmError(f"this theory cannot read {segment.numeral}. Add the theory that made it.")
        return written

    def harte_quality(self, tones: Sequence[int], bass: int) -> str:
        """What follows the colon in Harte's syntax, for spelled tones, the root first, over a bass in semitones."""
        above = tuple(tone - tones[0] for tone in tones[1:])
        return str(self.ask_once("harte_quality", above, (bass - semitone(tones[0])) % 12))

    def dcml_chord(self, code: str, label: str) -> Chord:
        """What DCML's chord type and label say, if the label's own root were C. They may say nothing."""
        fields = self.ask_once("dcml_form_fields", code, label)
        return self.chord(semitone(fields[1]), fields[0]) if fields else Chord()

    def dcml_key(self, text: str, home: Key) -> Key | None:
        """A local key that is written as a numeral, such as iv or V/V."""
        fields = len(text) <= LONGEST_LABEL and self.ask_once("dcml_key_fields", home.mode, text)
        return self.nameable_key(Key(home.tonic + fields[0], fields[1])) if fields else None

    def dcml_key_text(self, key: Key, home: Key) -> str:
        """The reverse."""
        key, home = self.romantext_key(key), self.romantext_key(home)
        return str(self.ask_once("dcml_key_text", home.mode, key.tonic - home.tonic, key.mode))

    def nameable_key(self, key: Key) -> Key:
        """A tonic that needs two accidentals is named by its sound."""
        return key if self.ask_once("typed_key_fields", str(key)) else self.heard_key(key.semitone, key.mode)
