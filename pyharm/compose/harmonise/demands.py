"""What the user has settled about a setting: by figures, by chord symbols, and last of all by pins."""

import logging
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.lead_sheets import written_chords
from pyharm.analysis.pins import Pin
from pyharm.compose.harmonise.choices import ChordChoice
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.compose.voices.chords import in_force
from pyharm.errors import PyharmError
from pyharm.piece import NO_CADENCE, Key, Piece
from pyharm.score.pitch import pitch_name, semitone
from pyharm.score.voices import Line
from pyharm.theory.theory import Theory

Standings = Mapping[ChordChoice, float]
"""The ways in which a given chord may stand, and what each costs."""

log = logging.getLogger("pyharm")


class Settled(NamedTuple):
    """A chord from one tick to another."""

    onset: int
    offset: int
    choices: Standings


@dataclass(frozen=True)
class Demands:
    """By the number of the step."""

    chords: dict[int, Standings]
    keys: dict[int, Key]
    cadences: dict[int, str]


def symbol_chords(score: Piece, analyser: Analyser) -> tuple[Key, list[Settled]] | None:
    """A lead sheet's home key, and its chords as the analyser names them."""
    theory = analyser.theory
    if not (written := written_chords(score, theory)):
        return None
    (heard,) = analyser([analyser.pinned(score)])
    found = []
    for (onset, offset, _, chord, *_), tones, needed in written:
        named = in_force(heard.segments, onset)
        sounding = theory.spell_chord(named.key, chord.root or 0, chord.chord_type or "")
        turn = 12 * round((tones[0] - sounding.tones[0]) / 12)
        sounding = sounding._replace(tones=tuple(tone + turn for tone in sounding.tones))
        options = {}
        for bass, cost in {needed[0]: 0.0, **theory.symbol_basses(sounding, tones, needed[0])}.items():
            (near,) = theory.named([named._replace(chord=chord._replace(bass=semitone(bass)))])
            plain = bass != needed[0] and set(tones) == set(sounding.tones)
            numeral = "" if plain else theory.changed_numeral(near, tones, bass) if cost else named.numeral
            needs = tuple(map(semitone, (bass, *needed)))
            inverted = chord._replace(bass=semitone(bass))
            options[ChordChoice(inverted, sounding, bass, needed=needs, tones=tones, numeral=numeral)] = cost
        found.append(Settled(onset, offset, options))
    return heard.home, found


class Pins:
    """A numeral is in the home key, as in `compose`, unless a key is pinned there too."""

    def __init__(self, texts: Sequence[str], line: Line, score: Piece, theory: Theory) -> None:
        self._theory, self._score, self._line = theory, score, line
        self._pins = []
        for text in texts:
            pin = Pin.parse(text, theory)
            start, *_, stop = pin.ticks(score.grid, str(score.file))
            if not any(note.onset < stop and start < note.offset for note in line):
                raise PyharmError(f"{score.file}: the pin {text!r} lies in a rest. Pin a place that has a note.")
            self._pins.append((pin, start, stop))

    def cuts(self) -> set[int]:
        """The ticks within notes at which a pinned chord starts."""
        starts = {start for pin, start, _ in self._pins if pin.numeral}
        return {start for start in starts if any(note.onset <= start < note.offset for note in self._line)}

    def _arrival(self, start: int, stop: int) -> int:
        """The first note that starts in a span, or else the one that sounds."""
        starting = (n for n, note in enumerate(self._line) if start <= note.onset < stop)
        return next(starting, bisect_right(self._line, start, key=lambda note: note.onset) - 1)

    def phrase_ends(self, ends: set[int]) -> set[int]:
        """A pinned cadence goes to a phrase's end within its place, or makes one. `none` takes any away."""
        for pin, start, stop in self._pins:
            inside = {n for n in ends if start <= self._line[n].onset < stop}
            if pin.cadence == NO_CADENCE:
                if len(self._line) - 1 in inside:
                    log.warning(f"{self._score.file}: a setting ends with a cadence, so the last one stays.")
                ends = ends - inside | {len(self._line) - 1}
            elif pin.cadence and not inside:
                ends = ends | {self._arrival(start, stop)}
        return ends

    def demands(
        self,
        steps: Sequence[ChordStep],
        settled: Sequence[Settled],
        signed: Sequence[tuple[int, Key]],
        home: Key,
        is_bass: bool,
    ) -> Demands:
        """The line is in each `signed` key from its tick on. It is held to those that `home` could not lead to."""
        found = Demands({}, {}, {})
        near = {*self._theory.setting_keys(home), signed[-1][1]}
        for n, step in enumerate(steps):
            if (key := in_force(signed, step.onset)[1]) not in near:
                found.keys[n] = key
            if settled and (given := in_force(settled, step.onset)).onset <= step.onset < given.offset:
                found.chords[n] = given.choices
        for pin, start, stop in sorted(self._pins, key=lambda each: bool(each[0].numeral)):
            for n, step in enumerate(steps):
                if pin.key and start <= step.onset < stop:
                    found.keys[n] = pin.key
                elif pin.numeral and start <= step.onset < stop:
                    found.chords[n] = {self._chord(pin, found.keys.get(n, home), step, is_bass): 0}
                elif (
                    pin.cadence not in (None, NO_CADENCE)
                    and not step.left
                    and start < step.offset
                    and step.onset < stop
                ):
                    found.cadences[n] = pin.cadence or ""
        return found

    def _chord(self, pin: Pin, key: Key, step: ChordStep, is_bass: bool) -> ChordChoice:
        file = self._score.file
        if not (choice := ChordChoice.named(pin.numeral or "", key, self._theory)):
            raise PyharmError(f"{file}: the pin {pin.text!r} is no chord in {key}. Write one like V65/V, N6 or V(64).")
        if is_bass and semitone(choice.bass) != step.pitch % 12:
            raise PyharmError(
                f"{file}: the pin {pin.text!r} has {pitch_name(choice.bass)} in the bass in {key}, and the line has "
                "another note. Pin the inversion that the line gives."
            )
        return choice
