"""Compose: draw progressions, arrange them, and name their chords."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Reading
from pyharm.compose.arrangement import arrange
from pyharm.compose.progressions import GENERATORS, draw_progressions
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.tokens import Harmony
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key

MAX_BARS = 2_000
MAX_COUNT = 10_000
MAX_TOTAL_BEATS = 1_000_000
DEFAULT_KEY = "D minor"
CORPUS_LENGTH = "corpus"


def compose(
    model: HarmonyModel,
    theory: Theory,
    *,
    bars: int | str,
    key: str | None,
    meter: str | None,
    count: int,
    seed: int | None,
    generator: str,
) -> list[Reading]:
    if isinstance(bars, str) and bars != CORPUS_LENGTH:
        raise PyharmError(f"The number of bars cannot be {bars!r}. Give a whole number, or {CORPUS_LENGTH}.")
    check_range("The count", count, 1, MAX_COUNT)
    check_choice("generator", generator, GENERATORS)
    if seed is not None:
        check_range("The seed", seed, 0, 2**64 - 1)
    home, time = setting(model, theory, key, meter)
    rng = np.random.default_rng(seed)
    lengths = model.lengths(home.mode).draw(count, rng.spawn(1)[0]) if isinstance(bars, str) else [bars] * count
    check_range("The number of bars", max(lengths), 1, MAX_BARS)
    check_range("The number of beats in all the pieces", sum(lengths) * time.beats, 1, MAX_TOTAL_BEATS)

    drawn = {
        length: iter(draw_progressions(model, home.mode, length, time.beats, many, generator, rng))
        for length, many in Counter(lengths).items()
    }
    pieces = [next(drawn[length]) for length in lengths]
    tones = {
        harmony: theory.chord_types[harmony.chord_type].tones(home.semitone + harmony.root)
        if harmony.chord_type and harmony.root is not None
        else tuple((home.semitone + tone) % 12 for tone in harmony.tones)
        for harmony in {harmony for piece in pieces for harmony in piece}
    }
    arranged = arrange([[tones[harmony] for harmony in piece] for piece in pieces], theory)
    return [
        Reading(None, home.tonic, home.mode, str(time), _beats(*piece, home, time, theory), generator, theory.record)
        for piece in zip(pieces, arranged)
    ]


def setting(model: HarmonyModel, theory: Theory, key: str | None, meter: str | None) -> tuple[Key, Meter]:
    """The key and metre that were asked for, or else ones that suit the model."""
    model.check_theory(theory)
    home = theory.key(DEFAULT_KEY if key is None else key)
    if key is None and home.mode not in model.modes:
        home = theory.key(f"{home.tonic} {model.modes.most_common(1)[0][0]}")
    return home, Meter.parse(meter or Counter(piece.meter for piece in model.pieces(home.mode)).most_common(1)[0][0])


def _beats(
    piece: Sequence[Harmony], voices: Sequence[tuple[int, ...]], key: Key, meter: Meter, theory: Theory
) -> tuple[Beat, ...]:
    chords = [
        (harmony.root, harmony.chord_type, (pitches[0] - key.semitone) % 12)
        if harmony.chord_type and harmony.root is not None
        else None
        for harmony, pitches in zip(piece, voices)
    ]
    names = numerals(theory, [(0, key.mode)] * len(piece), chords)
    beats, local_key, per_bar, quarters = [], str(key), meter.beats, meter.beat_ticks / QUARTER
    for index, (harmony, chord, numeral, pitches) in enumerate(zip(piece, chords, names, voices)):
        place = index // per_bar + 1, index % per_bar + 1, index * quarters
        if chord:
            root, name, bass = chord
            quality = theory.chord_types[name].quality
            beats.append(Beat(*place, numeral, root, quality, bass, local_key, chord_type=name, voices=pitches))
        else:
            (degrees,) = theory.ask_each("degrees_text", [(key.mode, harmony.tones)])
            beats.append(Beat(*place, degrees, None, None, None, local_key, tones=harmony.tones, voices=pitches))
    return tuple(beats)
