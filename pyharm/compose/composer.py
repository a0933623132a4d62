"""Compose: plan a piece, draw its progression, give that keys and cadences, and then voices."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

import numpy as np

from pyharm.analysis.schemata import with_schemata
from pyharm.compose.pins import Kept, kept_beats, renamed, tell_other_names
from pyharm.compose.plan import Plan, usual_outline
from pyharm.compose.sampling import GENERATORS, Drawn, constrained, draw_progressions
from pyharm.compose.voices.block_chords import in_block_chords
from pyharm.compose.voices.realise import set_in_parts
from pyharm.compose.voices.voicing import Voicer
from pyharm.errors import PyharmError, check_choice, check_range, check_seed
from pyharm.model.chord_statistics import bass_model
from pyharm.model.harmony_model import HarmonyModel
from pyharm.options import USUAL_BARS, CompositionOptions
from pyharm.piece import Chord, Key, Piece, phrases_of_beats, segments_of_beats
from pyharm.score.metre import Grid, Meter
from pyharm.theory.client.composition import Cadence, LocalKey
from pyharm.theory.theory import Theory

MAX_BARS = 2_000
MAX_COUNT = 10_000
MAX_TOTAL_BEATS = 1_000_000
CORPUS_LENGTH = "corpus"
VOICINGS = ("decorated", "plain", "paper", "none")
FITS = {(True, False): "old", (False, True): "new", (True, True): "both", (False, False): "neither"}
"""As key_turn/2 takes them, by whether a chord is in the key before and in the key after."""


def compose(model: HarmonyModel, theory: Theory, request: CompositionOptions) -> list[Piece]:
    bars, count, generator = USUAL_BARS if request.bars is None else request.bars, request.count, request.generator
    voicing = "plain" if request.plain else request.voicing
    if isinstance(bars, str) and bars != CORPUS_LENGTH:
        raise PyharmError(f"The number of bars cannot be {bars!r}. Give a whole number, or {CORPUS_LENGTH}.")
    check_range("The count", count, 1, MAX_COUNT)
    check_choice("generator", generator, GENERATORS)
    check_seed(request.seed)
    if request.dance is not None:
        from pyharm.compose.dance.composer import compose_dances  # the four-part pieces do without it

        home, _ = key_and_meter(model, theory, request.key, request.meter)
        return compose_dances(model, theory, request, home)
    if request.most_probable and count > 1:
        raise PyharmError("There is one most probable piece. Leave out the count.")
    if generator != "exact":
        request = replace(request, style="paper")
        if request.most_probable or request.constrained or voicing in ("decorated", "plain"):
            raise PyharmError(f"The paper's {generator} generator takes no constraints or voicing. Use the exact one.")
    voicing = voicing or ("paper" if request.style == "paper" else "decorated")
    check_choice("voicing", voicing, VOICINGS)
    home, time = key_and_meter(model, theory, request.key, request.meter)
    rng = np.random.default_rng(request.seed)
    lengths = model.lengths(home.mode).draw(count, rng.spawn(1)[0]) if isinstance(bars, str) else [bars] * count
    check_range("The number of bars", max(lengths), 1, MAX_BARS)
    check_range("The number of beats in all the pieces", sum(lengths) * time.beats, 1, MAX_TOTAL_BEATS)

    finished = {}
    for length, many in Counter(lengths).items():
        plan = Plan.of(
            request, home, time, usual_outline(home, time, length, model.settings.phrase_bars, theory), theory
        )
        drawn: Drawn
        if request.most_probable:
            drawn = constrained(model, plan, theory).most_probable()
        elif request.constrained:
            drawn = constrained(model, plan, theory).draw(many, rng)
        else:
            pieces = draw_progressions(model, home.mode, length, time.beats, many, generator, rng)
            drawn = pieces, [(None,) * len(plan.phrases)] * many
        kept = [kept_beats(piece, plan, theory) for piece in drawn[0]]
        voiced = _voiced(sketch(*drawn, kept, plan, generator, theory, voicing == "none"), kept, voicing, model, theory)
        voiced = [renamed(piece, pins, theory) for piece, pins in zip(voiced, kept)]
        closes = {close.name for phrase in plan.phrases for close in phrase.closes}
        if any(fixed.in_pattern for fixed in plan.fixed) or closes & theory.subtype_kinds().keys():
            voiced = with_schemata(voiced, theory)
        tell_other_names(voiced, plan)
        finished[length] = iter(voiced)
    return [next(finished[length]) for length in lengths]


def key_and_meter(model: HarmonyModel, theory: Theory, key: str | None, meter: str | None) -> tuple[Key, Meter]:
    """The key and metre that were asked for, or else ones that suit the model."""
    model.check_theory(theory)
    home = theory.default_key() if key is None else theory.key(key)
    if key is None and home.mode not in model.modes:
        home = Key(home.tonic, model.modes.most_common(1)[0][0])
    return home, Meter.parse(str(meter)) if meter else Meter.commonest(piece.meter for piece in model.pieces(home.mode))


def _voiced(sketches: list[Piece], kept: list[Kept], voicing: str, model: HarmonyModel, theory: Theory) -> list[Piece]:
    if voicing == "none":
        named = theory.all_named([piece.segments for piece in sketches])
        return [replace(piece, segments=segments) for piece, segments in zip(sketches, named)]
    if voicing == "paper":
        return in_block_chords(sketches, kept, theory)
    voicer = model.derived(("voicer", theory), lambda: Voicer(theory, bass_model(model, theory)))
    return [set_in_parts(piece, theory, voicing == "plain", pins, voicer) for piece, pins in zip(sketches, kept)]


def sketch(
    pieces: Sequence[Sequence[Chord]],
    closes: Sequence[Sequence[Cadence | None]],
    kept: Sequence[Kept],
    plan: Plan,
    method: str,
    theory: Theory,
    rooted: bool,
) -> list[Piece]:
    """`closes` has a row for each piece and a column for each phrase. Numerals are left open.

    So is an unpinned bass, unless the chords are `rooted`: then it is the root.
    """
    home, qualities = plan.key, {name: kind.quality for name, kind in theory.chord_types.items()}

    @cache
    def in_key(token: Chord) -> Chord:
        bass = token.root if rooted and token.bass is None else token.bass
        return token._replace(bass=bass, quality=qualities.get(token.chord_type or "")).transposed(home.semitone)

    @cache
    def fits(key: LocalKey, token: Chord) -> bool:
        triad = Chord(token.root or 0, qualities.get(token.chord_type or "")).transposed(-key[0])
        return triad in theory.key_triads(key[1])

    def turning_point(chords: Sequence[Chord], start: int, before: LocalKey, after: LocalKey) -> int:
        """The first beat in the key after. A pin is typed in the home key, so it counts for that one."""
        runs = [list(run) for _, run in groupby(range(start, len(chords)), lambda n: chords[n][:2])]
        at_home = before == (0, home.mode), after == (0, home.mode)
        at_home_beats = set(plan.pinned)
        if not start:
            triads = tuple((chords[run[0]].root or 0, qualities[chords[run[0]].chord_type or ""]) for run in runs)
            count = theory.key_established(home.mode, triads, sum(run[0] < plan.meter.beats for run in runs))
            at_home_beats.update(run[0] for run in runs[:count])
        sides = tuple(
            FITS[at_home if any(at_home) and at_home_beats & {*run} else (fits(before, chord), fits(after, chord))]
            for run in runs
            for chord in [chords[run[0]]]
        )
        return start + sum(map(len, runs[: theory.key_turn(sides)]))

    sketches = []
    for drawn, chosen, pins in zip(pieces, closes, kept):
        chords = [pins[n].sounding if n in pins else chord for n, chord in enumerate(drawn)]
        keys: list[Key] = []
        numbers: list[int] = []
        cadences: list[str | None] = [None] * len(chords)
        key, stops = (0, home.mode), [*(phrase.start for phrase in plan.phrases[1:]), len(chords)]
        for number, (phrase, stop, close) in enumerate(zip(plan.phrases, stops, chosen), 1):
            before, key, beats = key, close[:2] if close else (0, home.mode), range(len(chords))[phrase.start : stop]
            turn = turning_point(chords[:stop], phrase.start, before, key) if before != key else 0
            old, new = theory.local_key(home, *before), theory.local_key(home, *key)
            keys += [old if beat < turn else new for beat in beats]
            numbers += [number] * len(beats)
            if close:
                cadences[phrase.arrival] = theory.cadence_kind(close.name)
        grid = Grid.regular(plan.meter, len(chords))
        segments, spans = segments_of_beats(grid, keys, map(in_key, chords), cadences), phrases_of_beats(grid, numbers)
        sketches.append(
            Piece(
                grid, home=home, segments=segments, spans=spans, method=method, theory=theory.record, made_with=theory
            )
        )
    return sketches
