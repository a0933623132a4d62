"""Whole tunes in forms such as AABB. A strain is the phrase that one letter stands for.

## Composing tunes by ADIOS

A class may hold passages of different lengths, so a `--free` derivation drifts off the barlines. By default a training
sentence is varied instead: each symbol of its path is derived afresh, given that it keeps its place and length.

The paper's sentences start at a barline, so most stop just short of their cadence. A tune's phrases are therefore cut
as a player would count, from one pickup to just before another, and are varied by varying the sentences that they lie
across. They share a metre, a mode and a length of pickup. The first is modelled on the opening of a tune, and the
others on unlike phrases in its register. If no training phrase ends on the tonic, the last bar is given over to it.

Only `note` words tell a held note from a repeated one. With the others, a run of one pitch is divided as the training
tunes divide such a run. Where the words have no chords the analyser supplies them, and a `harmony` tune is set in four
parts.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, groupby, islice, pairwise, takewhile
from random import Random
from statistics import fmean
from typing import NamedTuple

from pyharm.adios.ensemble import NearestSentence
from pyharm.adios.grammar import Sentence
from pyharm.adios.tunes.render import LeadSheet
from pyharm.adios.tunes.repeated_notes import RepeatedNotes
from pyharm.adios.tunes.representations import REST, Representation, Step, bar_steps, beat_steps
from pyharm.adios.tunes.sentences import Passage
from pyharm.errors import PyharmError
from pyharm.score.metre import Meter
from pyharm.text import counted
from pyharm.theory.theory import Theory

MAX_STRAINS = 32
ATTEMPTS = 200
BATCH = 10
"""So many attempts are put to the vote at once."""
LEAP_COST = 2
"""One wide leap too many is as bad as missing the share of new words by so many words."""
NEW_ENOUGH, TOO_NEW = 1 / 8, 1 / 3
"""The shares of new words that are sought by default. Fewer sound like the model, and more like chance."""

Steps = tuple[Step, ...]
Vary = Callable[[Sequence[Sentence], Meter, Random], list[Sentence]]
"""A variation of each sentence. One that the learners vote down stays as it was."""


class TuneKind(NamedTuple):
    """What the strains of a tune have in common."""

    meter: Meter
    mode: str
    pickup: int


@dataclass(frozen=True, eq=False)
class Strain:
    """A strain of a training tune, on which new ones are modelled."""

    sentences: Sequence[Sentence]
    remainder: Sentence
    start: int
    """In half-beats, from the start of the first sentence."""
    steps: Steps
    opens: bool

    @cached_property
    def height(self) -> float:
        return fmean([step.pitch for step in self.steps if step.pitch != REST] or [REST])


class TuneGenerator:
    """Makes tunes whose strains have `bars` bars."""

    def __init__(
        self, passages: Sequence[Passage], representation: Representation, vary: Vary, bars: int, at_cadences: bool
    ) -> None:
        self._representation, self._vary, self._bars = representation, vary, bars
        self._theory = representation.theory
        self._repeated = RepeatedNotes(passages, representation)
        self._models: defaultdict[TuneKind, list[Strain]] = defaultdict(list)
        for passage in passages:
            for strain in strains(passage, representation, bars, at_cadences):
                self._models[TuneKind(passage.meter, passage.mode, passage.pickup)].append(strain)
        self._closing = {
            kind: closing
            for kind, models in self._models.items()
            if (closing := [model for model in models if self._closes(model.steps, kind)])
        }
        self._nearest: dict[Meter, NearestSentence] = {}

    def tune(
        self, form: str, wanted: Callable[[Meter, str], bool], min_distance: int | None, random: Random
    ) -> tuple[LeadSheet, dict[str, int]]:
        """Also returns each letter's edit distance from the nearest strain of a training tune."""
        kinds = [kind for kind in self._models if wanted(kind.meter, kind.mode)]
        kinds = [kind for kind in kinds if kind in self._closing] or kinds
        if not kinds:
            raise PyharmError(
                f"No such tune in the grammar has a phrase of {counted(self._bars, 'bar')}. "
                "Choose fewer bars, or another metre or mode."
            )
        # A kind comes first in proportion to its strains.
        for kind in sorted(kinds, key=lambda kind: random.expovariate(len(self._models[kind]))):
            if made := self._strains(form, kind, min_distance, random):
                played = {each: self._played(made[each][0], kind, each == form[-1], random) for each in made}
                steps = [step for letter in form for step in played[letter]]
                distances = {letter: made[letter][1] for letter in sorted(made)}
                return _joined(steps, kind, len(steps) // len(form), self._theory), distances
        far = f", each {min_distance} or more words from the training tunes" if min_distance else ""
        raise PyharmError(
            f"The grammar gave too few different phrases for {form}{far}. Ask for less, or learn from more tunes."
        )

    def _strains(
        self, form: str, kind: TuneKind, least: int | None, random: Random
    ) -> dict[str, tuple[Steps, int]] | None:
        made: dict[str, tuple[Steps, int]] = {}
        used: list[Strain] = []
        for letter in dict.fromkeys([form[-1], *form]):
            last = letter == form[-1]
            models = self._closing[kind] if last and kind in self._closing else self._models[kind]
            suited, best = _suited(models, used, letter == form[0], self._theory.register_gap()), None
            leaps = self._wide_leaps(random.choice(suited).steps)  # each model's own count would favour those that leap
            drawn: list[tuple[Strain, Steps]] = []
            for attempt in range(ATTEMPTS):
                if attempt == ATTEMPTS // 2 and (least is not None or best is None):
                    suited = models
                drawn = drawn or self._varied(random.choices(suited, k=BATCH), kind.meter, random)
                model, steps = drawn.pop()
                if last and kind not in self._closing:
                    steps = self._brought_home(steps, kind)
                if self._usable(steps, kind, last) and all(steps != other for other, _ in made.values()):
                    words = tuple(self._representation.words(steps, kind.meter))
                    distance = self._distance(words, kind.meter)
                    miss: float = LEAP_COST * max(self._wide_leaps(steps) - leaps, 0)
                    if least is None:
                        miss += max(NEW_ENOUGH * len(words) - distance, distance - TOO_NEW * len(words), 0)
                    if distance >= (least or 0) and (best is None or miss < best[0]):
                        best = miss, (steps, distance), model
                        if not miss:
                            break
            if best is None:
                return None
            made[letter] = best[1]
            used.append(best[2])
        return made

    def _varied(self, models: Sequence[Strain], meter: Meter, random: Random) -> list[tuple[Strain, Steps]]:
        varied = iter(self._vary([sentence for model in models for sentence in model.sentences], meter, random))
        found = []
        for model in models:
            steps = self._representation.read(chain(*islice(varied, len(model.sentences)), model.remainder), meter)
            found.append((model, tuple(steps[model.start : model.start + len(model.steps)])))
        return found

    def _wide_leaps(self, steps: Steps) -> int:
        widest, pitches = self._theory.widest_plain_leap(), (step.pitch for step in steps if step.pitch != REST)
        return sum(abs(a - b) > widest for a, b in pairwise(pitches))

    def _played(self, steps: Steps, kind: TuneKind, last: bool, random: Random) -> Steps:
        """With its repeated notes. The last note of the tune is held."""
        if not self._representation.joins_notes:
            return steps
        held = len(list(takewhile(lambda step: step.pitch in (REST, steps[-1].pitch), reversed(steps)))) if last else 0
        return (
            self._repeated.struck(steps, kind.meter, kind.pickup, random)[: len(steps) - held]
            + steps[len(steps) - held :]
        )

    def _brought_home(self, steps: Steps, kind: TuneKind) -> Steps:
        """Where no training strain closes, the last bar is given over to the tonic."""
        before = steps[: len(steps) - bar_steps(kind.meter) + kind.pickup]
        near = next((step.pitch for step in (*steps[len(before) :], *reversed(before)) if step.pitch != REST), REST)
        pitch, tones = self._theory.home_sound(kind.mode, near)
        home = Step(pitch, chord=tones if self._representation.has_chords else ())
        return (*before, home._replace(struck=True), *[home] * (len(steps) - len(before) - 1))

    def _distance(self, words: Sentence, meter: Meter) -> int:
        if meter not in self._nearest:
            models = (model for kind, models in self._models.items() if kind.meter == meter for model in models)
            self._nearest[meter] = NearestSentence(tuple(self._representation.words(m.steps, meter)) for m in models)
        return self._nearest[meter].distance(words)

    def _usable(self, steps: Steps, kind: TuneKind, last: bool) -> bool:
        """No silence is too long, and the last strain closes."""
        silent = (step.pitch == REST if self._representation.has_melody else not step.chord for step in steps)
        longest = max((len(list(run)) for quiet, run in groupby(silent) if quiet), default=0)
        allowed = self._theory.longest_silence(bar_steps(kind.meter))
        return longest <= allowed and (not last or self._closes(steps, kind))

    def _closes(self, steps: Steps, kind: TuneKind) -> bool:
        ending = _joined(list(steps), kind, len(steps), self._theory).steps[-bar_steps(kind.meter) :]
        pitch, _, chord = ending[-1]
        arrival = max(
            (at for at, step in enumerate(ending, 1) if (step.pitch, step.chord) != (pitch, chord)), default=0
        )
        return self._theory.may_end(kind.mode, pitch, chord, beat_steps(kind.meter), bar_steps(kind.meter), arrival)


def letters(form: str) -> str:
    """
    >>> letters("a a b a")
    'AABA'
    """
    plain = re.sub(r"[\s,-]", "", form)
    if not re.fullmatch(f"[A-Za-z]{{1,{MAX_STRAINS}}}", plain):
        raise PyharmError(f"{form!r} is not a form. Write up to {MAX_STRAINS} letters, as in AABB.")
    return plain.upper()


def strains(passage: Passage, representation: Representation, bars: int, at_cadences: bool) -> Iterator[Strain]:
    size = bar_steps(passage.meter)
    parts = [representation.read(words, passage.meter) for words in (*passage.sentences, passage.remainder)]
    edges, steps = [0, *accumulate(map(len, parts))], tuple(step for part in parts for step in part)
    first, length = size * passage.padded, bars * size
    barlines = set(range(first, len(steps), length))
    if at_cadences:
        barlines |= {edge for edge in edges[1:] if edge + length in edges}
    for barline in sorted(barlines):
        if (stop := (start := barline - passage.pickup) + length) <= len(steps):
            across = [n for n in range(len(parts)) if edges[n] < stop and edges[n + 1] > start]
            sentences, opens = passage.sentences[across[0] : across[-1] + 1], passage.opens and barline == first
            yield Strain(sentences, passage.remainder, start - edges[across[0]], steps[start:stop], opens)


def _suited(models: list[Strain], used: Sequence[Strain], opening: bool, gap: int) -> list[Strain]:
    """Narrow the choice by each wish in turn, unless that leaves none."""
    wishes: list[Callable[[Strain], bool]] = [
        lambda model: all(_unlike(model, other) for other in used),
        lambda model: model.opens == opening,
        lambda model: all(abs(model.height - other.height) <= gap for other in used),
    ]
    for wish in wishes:
        models = list(filter(wish, models)) or models
    return models


def _unlike(model: Strain, other: Strain) -> bool:
    """A repeat, with a second ending perhaps, is not another strain."""
    return 2 * sum(a == b for a, b in zip(model.steps, other.steps)) < len(model.steps)


def _joined(steps: list[Step], kind: TuneKind, phrase_steps: int, theory: Theory) -> LeadSheet:
    """Chords change only on beats. The melody holds through long rests, and to the last barline."""
    longest = theory.longest_rest(bar_steps(kind.meter))
    steps = [*steps, *[Step()] * kind.pickup]
    at = 0
    for resting, run in groupby([step.pitch == REST for step in steps]):
        stop = at + len(list(run))
        if resting and at and (stop - at > longest or stop == len(steps) or at < kind.pickup):
            steps[at:stop] = [step._replace(pitch=steps[at - 1].pitch) for step in steps[at:stop]]
        at = stop
    chord = next((step.chord for step in steps[kind.pickup :] if step.chord), ())
    for at, step in enumerate(steps):
        if at >= kind.pickup and (at - kind.pickup) % beat_steps(kind.meter) == 0:
            chord = step.chord or chord
        steps[at] = step._replace(chord=() if at < kind.pickup else chord)
    late = next((at for at in range(kind.pickup) if steps[at].pitch != REST), kind.pickup)
    return LeadSheet(kind.meter, kind.mode, kind.pickup - late, tuple(steps[late:]), phrase_steps)
