"""Give drawn progressions their local keys, cadences and phrases, ready for voicing."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from pyharm.compose.pinning import Kept
from pyharm.compose.request import Plan
from pyharm.piece import Chord, Key, Piece, phrases_of_beats, segments_of_beats
from pyharm.score.metre import Grid
from pyharm.theory.client.composition import Cadence
from pyharm.theory.theory import Theory

LocalKey = tuple[int, str]
FITS = {(True, False): "old", (False, True): "new", (True, True): "both", (False, False): "neither"}
"""As key_turn/2 takes them, by whether a chord is in the key before and in the key after."""


def sketch(
    pieces: Sequence[Sequence[Chord]],
    closes: Sequence[Sequence[Cadence | None]],
    kept: Sequence[Kept],
    plan: Plan,
    method: str,
    theory: Theory,
) -> list[Piece]:
    """`closes` has a row for each piece and a column for each phrase. Numerals, and unpinned basses, are left open."""
    home, qualities = plan.key, {name: kind.quality for name, kind in theory.chord_types.items()}

    @cache
    def in_key(token: Chord) -> Chord:
        return token._replace(quality=qualities.get(token.chord_type or "")).transposed(home.semitone)

    @cache
    def fits(key: LocalKey, token: Chord) -> bool:
        triad = Chord(token.root or 0, qualities.get(token.chord_type or "")).transposed(-key[0])
        return triad in theory.key_triads(key[1])

    def turning_point(chords: Sequence[Chord], start: int, before: LocalKey, after: LocalKey) -> int:
        """The first beat in the key after. A pin is typed in the home key, so it counts for that one."""
        runs = [list(run) for _, run in groupby(range(start, len(chords)), lambda n: chords[n][:2])]
        at_home = before == (0, home.mode), after == (0, home.mode)
        sides = tuple(
            FITS[at_home if any(at_home) and plan.pinned.keys() & run else (fits(before, chord), fits(after, chord))]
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
                cadences[phrase.arrival] = close.name
        grid = Grid.regular(plan.meter, len(chords))
        segments, spans = segments_of_beats(grid, keys, map(in_key, chords), cadences), phrases_of_beats(grid, numbers)
        sketches.append(
            Piece(
                grid, home=home, segments=segments, spans=spans, method=method, theory=theory.record, made_with=theory
            )
        )
    return sketches
