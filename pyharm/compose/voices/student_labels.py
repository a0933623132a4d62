r"""Check a student's own numerals, figures and chord symbols against the notes above them.

## A student's labels

`check` passes a label if any textbook's reading of it fits the notes.

| The student may write | Such as |
|---|---|
| Numerals, as lyrics, text, harmony elements or `**harm` | `V65`, `V6/5`, `vii°6`, `V7/V`, `Ger65`, `V4-3`, `V7c` |
| Cadential six-fours | `I64`, `Cad64`, `V64` |
| Numerals that leave the quality to the scale | `vii6`, or all in capitals |
| Keys | `G:`, `e:`, `E minor:`. Each holds until the next. A pivot is `vi/G:ii`. |
| Figures, as figured bass, lyrics or text | `6`, `6/4`, `7 #`, `4-3`. None on a beat means root position. |
| Chord symbols | `G7`, `C/E`. The bass is checked only after a slash. |

In an ABC `w:` line a hyphen moves on to the next note, so write `V4\-3` under a single one.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple
from unicodedata import normalize

from pyharm.compose.voices.chords import in_force
from pyharm.compose.voices.faults import Finding
from pyharm.compose.voices.figures import FIGURE, HELD, PLAIN_SIGNS, number_and_sign
from pyharm.compose.voices.moments import STEP, Exercise, Sonority
from pyharm.io.label_track import KEY_WORD, written_key
from pyharm.io.musicxml.numerals import exercise_labels
from pyharm.piece import Key, Piece, Segment
from pyharm.score.pitch import MODE_SHARPS, NO_SYMBOL, pitch_name, semitone
from pyharm.theory.client.labels import LONGEST_LABEL
from pyharm.theory.theory import Theory

_KEY = re.compile(rf"(?<![^\s(\[])({KEY_WORD}) ?(?:(major|minor|maj|min)\b\.? ?:?|(m|M|\+)? ?:)")
_JOINT = re.compile(rf"[=/|](?={KEY_WORD} ?:)|(?<=[\dIViv])-(?=[IViv])")
"""Between two labels, as in vi/G:ii and I64-V."""
_FIGURES = re.compile(r"[-\d#bnx+/\\|,() ]+")
_PLAIN = str.maketrans(PLAIN_SIGNS | {"º": "o", "°": "o", "^": "", "_": ""})
_MODES = {"maj": "major", "M": "major", "+": "major", "min": "minor", "m": "minor"}
_MOST_FIGURES = 6
_SHOWN = 40
"""How many characters of a label a mark quotes."""
_HELD_OVER = "suspension", "retardation"


class Numeral(NamedTuple):
    tick: int
    text: str
    key: Key | None
    """The one that the student last named."""


class StudentLabels(NamedTuple):
    numerals: list[Numeral]
    figures: dict[int, str]

    @classmethod
    def of(cls, score: Piece, theory: Theory) -> "StudentLabels":
        """Figures under a numeral belong to it."""
        numerals, figures, key = list[Numeral](), dict(score.written_figures), None
        for tick, written in exercise_labels(score, theory):
            text = normalize("NFKC", written.translate(_PLAIN)).replace(" of ", "/")
            text = _JOINT.sub(" ", text)
            text = re.sub(r" (?=[\d/])|(?<=/) ", "", text) if re.search("[IViv]|It|Fr|G[ern]|N|Cad", text) else text
            for word in re.findall(rf"{_KEY.pattern}|(^{_FIGURES.pattern}$|[^\s=]+)", text):
                letter, mode, short, label = word
                if letter:
                    key = written_key(letter, theory)
                    key = key._replace(mode=_MODES.get(mode[:3] or short, key.mode))
                elif _FIGURES.fullmatch(label) and numerals and numerals[-1].tick == tick:
                    numerals[-1] = numerals[-1]._replace(text=numerals[-1].text + label.replace(" ", ""))
                elif _FIGURES.fullmatch(label):
                    figures[tick] = f"{figures.get(tick, '')} {label}".strip()
                elif not theory.label_cadence(label) and label.replace(".", "") != "NC":
                    numerals.append(Numeral(tick, _unbracketed(label), key))
        return cls(numerals, figures)

    @classmethod
    def written_for(cls, piece: Piece) -> "StudentLabels":
        """Those that a score of the piece would show."""
        runs = groupby(piece.segments, lambda each: (each.numeral, each.key))
        return cls([Numeral(next(run).onset, *name) for name, run in runs], dict(piece.written_figures))

    @property
    def key(self) -> Key | None:
        """The one that the student names first, if the numerals also end in it."""
        return self.numerals[0].key if self.numerals and self.numerals[0].key == self.numerals[-1].key else None


def _unbracketed(word: str) -> str:
    word = word.rstrip(",;.-")
    return word[1:-1] if word[:1] + word[-1:] in ("()", "[]") else word


def _figures(text: str) -> list[tuple[int, str]]:
    """A slash by itself is passed over, as in "6 / 4"."""
    figures = (figure for figure in FIGURE.findall(text) if figure not in (HELD, "/"))
    return list(map(number_and_sign, figures))[:_MOST_FIGURES]


class LabelChecker:
    def __init__(self, labels: StudentLabels, exercise: Exercise, stated: Key | None) -> None:
        """Numerals that name no key are in the `stated` one, or else in whichever likely key suits most of them."""
        self.labels, self.exercise, self.theory, self.piece = labels, exercise, exercise.theory, exercise.piece
        self._times = [each.time for each in exercise.moments]
        self._capitals = not any(re.search("(?<![a-hj-uw-z])[iv]", each.text) for each in labels.numerals)
        self._keys = [stated] if stated else [self.piece.home]
        if self.piece.key_signatures and not stated and not all(each.key for each in labels.numerals):
            sharps, _ = next(iter(self.piece.key_signatures.values()))
            self._keys += [
                self.theory.nameable_key(Key(sharps - MODE_SHARPS[each], each)) for each in ("major", "minor")
            ]

    def __iter__(self) -> Iterator[Finding]:
        yield from min((list(self.numerals(key)) for key in dict.fromkeys(self._keys)), key=len)
        yield from self.figured_bass()
        yield from self._symbols()

    def span(self, tick: int, ticks: Sequence[int]) -> list[Sonority]:
        """The moments from a label to the next one."""
        following = bisect_right(ticks, tick)
        start = max(bisect_right(self._times, tick) - 1, 0)
        stop = bisect_left(self._times, ticks[following]) if following < len(ticks) else len(self._times)
        return self.exercise.moments[start : max(stop, start + 1)]

    def _sung(self, span: Sequence[Sonority]) -> tuple[list[tuple[int, ...]], list[int]]:
        """As student_labels.pl takes the notes. A voice may step to its tone in the beat, or over a held bass."""
        now, voices = span[0], []
        near = list(takewhile(lambda each: each.beat == now.beat or each.tones.get(0) == now.tones.get(0), span))
        limit = max(near[-1].time, self.exercise.edges[now.beat + 1] - 1)
        for voice, tone in now.tones.items():
            note, plain = now.notes[voice], now.plain[voice]
            later = note and self.exercise.leaving(voice, note)
            steps = note and later and later.onset <= limit and abs(later.pitch - note.pitch) <= STEP
            others = [each.spelling for each in (later if steps else None, plain, note) if each]
            delayed = [plain.spelling] if plain and voice and now.decorations.get(voice) in _HELD_OVER else []
            voices.append(tuple(dict.fromkeys([*delayed, tone, *others])))
        index = bisect_left(self._times, now.time)
        heard = [*self.exercise.moments[index - 1 : index] * (not now.on_beat), *span]
        tones = {tone for each in heard for tone in each.tones.values()}
        return voices, sorted(tones | {note.spelling for note in (*now.plain, *now.notes) if note})

    def _over_bass(self, now: Sonority) -> tuple[list[tuple[int, ...]], list[int]]:
        """Likewise, for the figures after a dash: only the bass, and all that sounds until it moves."""
        rest = self.exercise.moments[bisect_left(self._times, now.time) :]
        over = takewhile(lambda each: each.tones.get(0) == now.tones[0], rest)
        return [(now.tones[0],)], sorted({tone for each in over for tone in each.tones.values()})

    def _finding(self, tick: int, now: Sonority, rule: str, detail: str) -> Finding:
        return Finding(tick, rule, {voice: (note,) for voice, note in enumerate(now.notes) if note}, detail)

    def numerals(self, home: Key) -> Iterator[Finding]:
        """Of two numerals in one key under one note, the second is for a later part of that note."""
        numerals = self.labels.numerals
        ticks = sorted({each.tick for each in numerals})
        for earlier, (tick, text, named) in zip([None, *numerals], numerals):
            span, key = self.span(tick, ticks), named or home
            second = earlier and (earlier.tick, earlier.key) == (tick, named)
            faults = (self.numeral_faults(tick, text, key, span[start:]) for start in range(len(span) if second else 1))
            for rule in min(faults, key=len):
                detail = f"{text[:_SHOWN]} is written, but the notes make {self._name(span[0], key)} in {key}"
                yield self._finding(tick, span[0], rule, detail)

    def numeral_faults(self, tick: int, text: str, key: Key, span: Sequence[Sonority]) -> list[str]:
        """The rules that a numeral breaks, if it is written at this tick and holds for these moments."""
        figured = tick in self.labels.figures and not re.search(r"\d", text)
        texts = [text[:LONGEST_LABEL], *([re.sub("(?=/)|$", "7", text[:LONGEST_LABEL], count=1)] * figured)]
        texts.append(re.sub(r"\([\d#bn/]+-[-\d#bn/]+\)", "", texts[0]))
        return self.theory.numeral_faults(key, self._capitals, texts, figured, *self._sung(span))

    def _name(self, now: Sonority, key: Key) -> str:
        """Notes that make no chord are listed."""
        notes = [
            own if now.tones[v] in now.chord.tones else note
            for v, own in enumerate(now.notes)
            if own and (note := now.plain[v])
        ]
        sounds = {note.pitch % 12 for note in notes}
        if not sounds <= set(map(semitone, now.chord.tones)) or not sounds >= set(map(semitone, now.chord.tones[::3])):
            return " ".join(dict.fromkeys(note.name for note in now.notes if note))
        bass = notes[0].pitch % 12
        chord = self.theory.chord(now.chord.root, now.chord.chord_type, bass)
        return self.theory.named([Segment(0, 0, key, chord)])[0].numeral

    def figured_bass(self) -> Iterator[Finding]:
        """Among figures, a bass note on the beat that has no label at all stands for a chord in root position."""
        figures, signatures = self.labels.figures, sorted(self.piece.key_signatures.items())
        numbered = {each.tick for each in self.labels.numerals}
        struck = [each for each in self.exercise.moments if each.struck(0)]
        ticks = sorted({*figures, *numbered, *(each.time for each in struck)})
        bare = [
            now.time
            for before, now in zip([None, *struck], struck)
            if figures and not numbered and now.on_beat and 0 not in now.decorations
            if not before or before.chord != now.chord
        ]
        for tick in sorted({*figures, *bare}):
            span, text = self.span(tick, ticks), figures.get(tick, "")
            written = _figures(" ".join(re.sub(r"-.*", "", word) for word in text.split()))
            if 0 not in span[0].tones or (text and not written):
                continue
            sharps = in_force(signatures, tick)[1].sharps if signatures else 0
            broken = self.theory.figure_faults(sharps, written, *self._sung(span))
            if not broken and (ending := _figures(" ".join(re.findall(r"-([^-\s]+)(?!\S)", text)))):
                for rule in self.theory.figure_faults(sharps, ending, *self._over_bass(span[0])):
                    yield self._finding(tick, span[0], rule, f"{text[:_SHOWN]} is written, but no voice moves so")
            for rule in broken:
                tones = tuple(dict.fromkeys(note.spelling for note in span[0].plain if note))
                right = self.theory.bass_figures(sharps, span[0].tones[0], tones) or "5 3"
                detail = f"{text[:_SHOWN] or 'no figure'} is written, but the notes make {right}"
                yield self._finding(tick, span[0], rule, detail)

    def _symbols(self) -> Iterator[Finding]:
        """A symbol names its bass only after a slash, and its spelling is free."""
        ticks = sorted(self.piece.chord_symbols)
        for tick, symbol in self.piece.chord_symbols.items():
            if symbol.kind != NO_SYMBOL and (meant := self.theory.symbol_chord(symbol, ())):
                voices, later = self._sung(span := self.span(tick, ticks))
                sung = {semitone(tone): tone for tone in later}
                tones = [sung.get(semitone(tone), tone) for tone in meant.tones]
                bass = None if symbol.bass == symbol.root else sung.get(semitone(symbol.bass), symbol.bass)
                for rule in self.theory.symbol_faults(tones, bass, voices, later):
                    yield self._finding(tick, span[0], rule, f"the symbol has {' '.join(map(pitch_name, meant.tones))}")
