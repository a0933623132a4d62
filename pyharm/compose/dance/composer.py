"""Compose a dance for keyboard: its form, then its harmony and rhythm, and then the bass, the tune and inner parts.

## Composing a dance

1. **Form.** `dance_form//2` gives the strains and phrases, with their keys and cadences. Each phrase gets a plan of
   motives from `phrase_motives/5`, and each cadence a `cadence_formula/6`.
2. **Harmony.** The model draws chords that obey the form. A restated motive keeps its chords, moved with it: they are
   drawn many times, and one draw is kept in proportion to how well its restatements fit.
3. **Rhythm.** Each motive takes learned rhythms that suit its chords, by `rhythm_odds/2`.
4. **Lines.** The bass, tune and inner parts are drawn in turn, a learned figure to a beat, under `line_rule/3`.
   A restatement that would break a rule keeps only its rhythm and outline.

A model counts the first 40 bars of each score, and at most 100 scores for each dance and metre. One that was trained
without notes borrows the embedded rhythms and figures. A rare metre such as 5/4 needs scores in that metre.

With `--pin`, `--phrase` or `--opening`, a dance has six phrases of four bars unless `--bars` is given. `--keep` counts
a gavotte's bars from half-bar to half-bar, and guesses the strains of a MIDI file. MIDI output has no trills.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode as commonest

import numpy as np

from pyharm.analysis.schemata import with_schemata
from pyharm.compose.dance.form import Form, Forms
from pyharm.compose.dance.given import KeptBars, agreement, in_metre, kept_bars, read_motive, read_source
from pyharm.compose.dance.harmony import draw_harmony
from pyharm.compose.dance.layout import lay_out
from pyharm.compose.dance.lines import Groundwork, draw_lines
from pyharm.compose.dance.manner import DanceRepertoire, Manner
from pyharm.compose.dance.rhythm import draw_rhythms
from pyharm.compose.dance.score import as_piece, with_repeats_played
from pyharm.compose.pins import tell_other_names
from pyharm.compose.sampling import ClashError
from pyharm.errors import PyharmError
from pyharm.lm.unfolding import UnfillableError
from pyharm.model.chord_statistics import bass_model
from pyharm.model.harmony_model import HarmonyModel
from pyharm.options import USUAL_BARS, CompositionOptions
from pyharm.piece import PHRASE, SCHEMA, Key, Piece
from pyharm.score.metre import Meter
from pyharm.theory.client.composition import LocalKey
from pyharm.theory.client.dances import Dance
from pyharm.theory.theory import Theory

FORM_TRIES, RHYTHM_TRIES = 12, 4
"""How many forms are tried for one piece, and how many rhythms for each, before a request is refused."""
CANDIDATES = 200
"""From how many forms the one is chosen that best suits a request."""


def compose_dances(model: HarmonyModel, theory: Theory, request: CompositionOptions, home: Key) -> list[Piece]:
    """Each piece has a generator of its own, so the first does not depend on the count."""
    if (
        request.most_probable
        or request.plain
        or request.voicing
        or (request.generator, request.style) != ("exact", "rules")
    ):
        raise PyharmError(
            "A dance takes no --most-probable, --plain, --voicing, --style or --generator. "
            "Leave that out, or leave out --dance for a piece in four parts."
        )
    composer, rng = _Composer(model, theory, request, home), np.random.default_rng(request.seed)
    manners = composer.repertoire.manners(rng.spawn(1)[0])
    pieces = [composer.piece(manner, own) for own, manner in zip(rng.spawn(request.count), manners)]
    played = list(map(with_repeats_played, pieces)) if request.repeats else pieces
    return list(map(_within_phrases, with_schemata(played, theory)))


def _within_phrases(piece: Piece) -> Piece:
    """Without the schemata that arise by chance, across the end of a phrase."""
    starts = [span.onset for span in piece.spans if span.kind == PHRASE]
    spans = (s for s in piece.spans if s.kind != SCHEMA or not any(s.onset < start < s.offset for start in starts))
    return replace(piece, spans=tuple(spans))


class _Composer:
    def __init__(self, model: HarmonyModel, theory: Theory, request: CompositionOptions, home: Key) -> None:
        self.model, self.theory, self.home, self.kept = model, theory, home, KeptBars()
        exempt = theory.dance_exemptions(bool(request.motive))
        self.request = replace(request, without=(*request.without, *exempt), source=None)
        metres = theory.dance(request.dance or "")
        self.bars = request.bars
        if request.meter:
            metres = in_metre(metres, Meter.parse(request.meter))
        if source := read_source(request, theory):
            metres = [dance for dance in metres if dance.meter == source.grid.meter]
            self.home, self.kept = home if request.key else source.home, kept_bars(source, request.keep, theory)
            self.bars = request.bars if isinstance(request.bars, int) else int(source.grid.counted_bars[-1])
            self._check_source(source, metres, self.bars)
        elif request.motive:
            metres = metres[:1]
        name, mode = metres[0].name, self.home.mode
        self.repertoire = model.derived((*metres, theory), lambda: DanceRepertoire(model, metres, theory))
        self.forms = model.derived((name, mode, theory), lambda: Forms(name, mode, theory))
        self.counts_bars = bool(request.pins or request.phrases or request.opening)
        """Then it has the usual length and phrases, if it can, so that their numbers mean what they do in any piece."""

    def _check_source(self, source: Piece, metres: Sequence[Dance], bars: int) -> None:
        name, last = source.file or "The piece", max(self.kept.bars) + 1
        if not metres and self.request.meter:
            raise PyharmError(
                f"{name}: the kept bars are in {source.meter}, not {self.request.meter}. Leave out --meter."
            )
        if not metres:
            raise PyharmError(f"{name}: a {self.request.dance} is not in {source.meter}. Choose another --dance.")
        if self.home not in {source.home, *(segment.key for segment in self.kept.beats.values())}:
            raise PyharmError(f"{name}: the kept bars are not in {self.home}. Leave out --key.")
        if bars < last:
            raise PyharmError(
                f"{name}: a dance of {bars} bars cannot keep bar {last}. Keep fewer, or give more --bars."
            )
        if bars == len(self.kept.bars):
            raise PyharmError(f"{name}: that leaves no bar to draw. Keep fewer, or give more than {last} --bars.")
        lengths = sorted(Forms(metres[0].name, self.home.mode, self.theory).lengths)
        if bars not in lengths:
            known = ", ".join(map(str, lengths))
            raise PyharmError(f"{name}: no form of the {metres[0].name} has {bars} bars. Give --bars from {known}.")

    def piece(self, manner: Manner, rng: np.random.Generator) -> Piece:
        request, theory, dance = self.request, self.theory, manner.dance
        motive = read_motive(request.motive, self.home, dance, theory) if request.motive else None
        if motive or self.kept.bars:
            dance = dance._replace(upbeat=motive.upbeat if motive else self.kept.upbeat)
        failures: list[ClashError | str] = []
        for attempt, form in enumerate(self._forms(dance, rng)):
            layout = lay_out(form, dance, manner, request, self.home, self.kept, theory, rng)
            try:
                harmony = draw_harmony(self.model, layout, self.kept, motive, attempt / FORM_TRIES, theory, rng)
            except ClashError as clash:
                failures.append(clash)
                continue
            for _ in range(RHYTHM_TRIES):
                strokes = draw_rhythms(layout, harmony, manner, motive, self.kept, theory, rng)
                groundwork = Groundwork(layout, harmony, strokes, manner, bass_model(self.model, theory), theory)
                try:
                    piece = as_piece(groundwork, draw_lines(groundwork, rng), self.kept)
                except UnfillableError as stuck:
                    bar = max(stuck.slot, 0) // dance.meter.beats + 1
                    remedy = "Change what is asked for there, or loosen a line_rule/3."
                    failures.append(f"At bar {bar}, no notes obey the rules of counterpoint. {remedy}")
                    continue
                tell_other_names([piece], layout.plan, -layout.beats.start)
                return piece
        raise PyharmError(commonest(each if isinstance(each, str) else each.explain() for each in failures))

    def _forms(self, dance: Dance, rng: np.random.Generator) -> Iterator[Form]:
        """Where there are requests to suit, each has other cadences than those before it, if it can."""
        wanted = self.model.lengths(self.home.mode).draw(1, rng)[0] if isinstance(self.bars, str) else USUAL_BARS
        bars = self.bars
        if isinstance(bars, str) or (bars is None and self.counts_bars):
            bars = min(self.forms.lengths, key=lambda length: abs(length - wanted))
        usual, failed = self.theory.phrase_bars(), Counter[tuple[int, LocalKey, str | None]]()

        def merit(form: Form) -> tuple[float, bool, int]:
            regular = self.counts_bars and all(phrase.bars == usual for phrase in form.phrases)
            staleness = sum(failed[number, each.end, each.cadence] for number, each in enumerate(form.phrases))
            return agreement(form, self.kept, self.home, dance.meter), regular, -staleness

        for _ in range(FORM_TRIES):
            count = CANDIDATES if self.counts_bars or self.kept.bars else 1
            yield (form := max((self.forms.draw(bars, rng) for _ in range(count)), key=merit))
            failed.update((number, phrase.end, phrase.cadence) for number, phrase in enumerate(form.phrases))
