"""The words of the language of harmony: tokens, a piece as a progression of them, and their names."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import index
from pathlib import PurePath
from typing import Any, NamedTuple

from pyharm.errors import PyharmError
from pyharm.io.progression_text import HELD, chord_words
from pyharm.lm.automata import Token
from pyharm.piece import NO_CHORD, Chord, Key, Piece
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory


class Progression(NamedTuple):
    """What a model keeps of a piece."""

    file: str | None
    """Without its folder."""
    mode: str
    meter: str
    pickup: tuple[Chord, ...]
    bars: tuple[tuple[Chord, ...], ...]
    closes: tuple[int, ...] = ()
    """The bars, counting from 1, in which a cadence ends a phrase before the last."""

    @classmethod
    def of(cls, piece: Piece, normal_form: str) -> "Progression":
        """Where an analyst gives no chord, the one before goes on."""
        piece.check_analysed()
        tonic = piece.home.semitone
        held = next((each.chord for each in piece.segments if each.chord != NO_CHORD), NO_CHORD)
        chords = [held := held if each.chord == NO_CHORD else each.chord for each in piece.beat_segments()]
        tokens = tuple([token(chord, tonic, normal_form) for chord in chords])
        bars = [_shared(tokens[rows]) for rows in piece.grid.bar_rows]
        pickup = bars.pop(0) if piece.grid.counted_bars[0] == 0 else ()
        file = piece.file and PurePath(piece.file).name
        return cls(file, piece.mode, piece.meter, pickup, tuple(bars), tuple(sorted(piece.closing_bars())))

    @classmethod
    def barred(cls, harmonies: Sequence[Chord], mode: str, meter: Meter) -> "Progression":
        """A harmony a beat, from a downbeat on."""
        bars = (tuple(harmonies[start : start + meter.beats]) for start in range(0, len(harmonies), meter.beats))
        return cls(None, mode, str(meter), (), tuple(bars))

    @classmethod
    def parse(cls, stored: dict[str, Any]) -> "Progression":
        bars = tuple(map(_parsed_bar, map(tuple, stored["bars"])))
        if not bars or not all(bars):
            raise ValueError("a piece is empty")
        file, meter = None if stored["file"] is None else str(stored["file"]), str(Meter.parse(stored["meter"]))
        pickup, closes = _parsed_bar(tuple(stored["pickup"])), tuple(map(index, stored["closes"]))
        return cls(file, str(stored["mode"]), meter, pickup, bars, closes)

    def stored(self) -> dict[str, Any]:
        """As a model's file holds it."""
        return self._asdict() | {"pickup": _words(self.pickup), "bars": list(map(_words, self.bars))}

    def beats(self) -> int:
        return len(self.pickup) + sum(map(len, self.bars))

    def harmonies(self) -> list[Chord]:
        return [harmony for bar in (self.pickup, *self.bars) for harmony in bar]


class TrainingExample(NamedTuple):
    """What training takes from a piece. It is small enough to send from a worker, and to keep in a journal."""

    progression: Progression
    theory: tuple[tuple[str, str], ...]
    phrased: bool
    """Whether its analyser marked the cadences that end phrases."""

    @classmethod
    def of(cls, piece: Piece, normal_form: str) -> "TrainingExample":
        return cls(Progression.of(piece, normal_form), piece.theory, bool(piece.phrases))

    @classmethod
    def parse(cls, stored: list[Any]) -> "TrainingExample":
        progression, theory, phrased = stored
        return cls(Progression.parse(progression), tuple(map(tuple, theory)), phrased)

    def stored(self) -> list[Any]:
        return [self.progression.stored(), self.theory, self.phrased]


@cache
def token(chord: Chord, tonic: int, normal_form: str) -> Chord:
    """Its root above the tonic with its triad or its type, or the bare tones of a harmony left unconverted."""
    moved = chord.transposed(-tonic)
    return Chord(
        moved.root, (chord.chord_type if normal_form == "sevenths" else None) or chord.quality, tones=moved.tones
    )


@cache
def parse_token(text: str) -> Chord:
    """
    >>> parse_token("7:major").root, parse_token("0+2+7").tones
    (7, (0, 2, 7))
    """
    numbers, _, chord_type = text.partition(":")
    semitones = tuple(map(int, numbers.split("+")))
    if not all(0 <= semitone < 12 for semitone in semitones):
        raise ValueError(f"{text!r} is not a harmony")
    return Chord(semitones[0], chord_type) if chord_type else Chord(tones=semitones)


def token_names(symbols: Iterable[Token], mode: str, theory: Theory) -> dict[Token, str]:
    """A different name for each token. A chord's is its numeral in the home key."""
    names: dict[str, Token] = {}
    for token in symbols:
        name = token if isinstance(token, str) else repr(token)
        if isinstance(token, Chord) and token.chord_type in theory.chord_types:
            numeral = theory.triad_numeral(Key.on_c(mode), token.root, token.chord_type)
            name = numeral if numeral and numeral not in names else name
        elif isinstance(token, Chord) and not token.chord_type:
            name = "{" + name + "}"
        names[name] = token
    return {token: name for name, token in names.items()}


def typed_harmonies(text: str, mode: str, normal_form: str, theory: Theory) -> list[Chord]:
    """A numeral a beat. A dot holds the chord before it, and barlines are passed over."""
    harmonies: list[Chord] = []
    for word in chord_words(text):
        if word == HELD and harmonies:
            harmonies.append(harmonies[-1])
            continue
        chord = theory.read_numeral(word, Key.on_c(mode))
        if not chord:
            raise PyharmError(f"{word!r} is not a numeral. Write one for each beat, as in `i . iv | V`.")
        harmonies.append(token(chord, 0, normal_form))
    return harmonies


@lru_cache(maxsize=1 << 16)
def _shared(bar: tuple[Chord, ...]) -> tuple[Chord, ...]:
    """Most bars recur, and a large corpus holds one copy of each."""
    return bar


@lru_cache(maxsize=1 << 16)
def _parsed_bar(words: tuple[str, ...]) -> tuple[Chord, ...]:
    return tuple(map(parse_token, words))


@lru_cache(maxsize=1 << 12)
def _words(bar: tuple[Chord, ...]) -> tuple[str, ...]:
    return tuple(map(repr, bar))
