"""Give drawn progressions their local keys, cadences and phrases, ready for voicing."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from pyharm.analysis.reading import Beat, Reading
from pyharm.compose.pinning import Kept
from pyharm.compose.request import Close, Plan
from pyharm.model.tokens import Harmony
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory

LocalKey = tuple[int, str]
FITS = {(True, False): "old", (False, True): "new", (True, True): "both", (False, False): "neither"}
"""As key_turn/2 takes them, by whether a chord is in the key before and in the key after."""


def sketch(
    pieces: Sequence[Sequence[Harmony]],
    closes: Sequence[Sequence[Close | None]],
    kept: Sequence[Kept],
    plan: Plan,
    method: str,
    theory: Theory,
) -> list[Reading]:
    """`closes` has a row for each piece and a column for each phrase. Numerals, and unpinned basses, are left open."""
    home, per_bar, quarters = plan.key, plan.meter.beats, plan.meter.beat_ticks / QUARTER
    qualities = {name: kind.quality for name, kind in theory.chord_types.items()}

    @cache
    def key_name(key: LocalKey) -> str:
        return str(theory.local_key(home, *key))

    @cache
    def fits(key: LocalKey, harmony: Harmony) -> bool:
        (triads,) = theory.ask_each("key_triads", [(key[1],)])
        return [((harmony.root or 0) - key[0]) % 12, qualities.get(harmony.chord_type or "")] in triads

    def turning_point(chords: Sequence[Harmony], start: int, before: LocalKey, after: LocalKey) -> int:
        """The first beat in the key after. A pin is typed in the home key, so it counts for that one."""
        runs = [(chord, [n for n, _ in run]) for chord, run in groupby(enumerate(chords, start), lambda item: item[1])]
        at_home = before == (0, home.mode), after == (0, home.mode)
        sides = tuple(
            FITS[at_home if any(at_home) and plan.pinned.keys() & run else (fits(before, chord), fits(after, chord))]
            for chord, run in runs
        )
        (count,) = theory.ask_each("key_turn", [(sides,)])
        return start + sum(len(run) for _, run in runs[:count])

    readings = []
    for drawn, chosen, pins in zip(pieces, closes, kept):
        piece = [Harmony(*pins[n].sounding) if n in pins else chord for n, chord in enumerate(drawn)] if pins else drawn
        beats: list[Beat] = []
        key = 0, home.mode
        stops = [*(phrase.start for phrase in plan.phrases[1:]), len(piece)]
        for number, (phrase, stop, close) in enumerate(zip(plan.phrases, stops, chosen), 1):
            chords, before, key = piece[phrase.start : stop], key, close[:2] if close else (0, home.mode)
            turn = turning_point(chords, phrase.start, before, key) if before != key else 0
            for index, (root, name, tones) in enumerate(chords, phrase.start):
                bass = pins[index].bass if index in pins else None
                place = index // per_bar + 1, index % per_bar + 1, index * quarters
                cadence = close.cadence if close and index == phrase.arrival else None
                local = key_name(before if index < turn else key)
                quality = qualities.get(name or "")
                beats.append(Beat(*place, "", root, quality, bass, local, cadence, name, None, number, tones or None))
        readings.append(Reading(None, home.tonic, home.mode, str(plan.meter), tuple(beats), method, theory.record))
    return readings
