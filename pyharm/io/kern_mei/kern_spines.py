"""Humdrum's spines, as they split, join, change places, begin and end."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import count, groupby

from pyharm.errors import PyharmError
from pyharm.io.kern_mei.draft import ZERO, DraftEvent, Staff

MAX_SPINES = 1000
KEYBOARDS = {"piano", "forte", "cemba", "hpsi", "clavi", "organ", "porgn", "reedo", "harp", "arpa", "celes"}
INSTRUMENTS = {
    **{"cant": "Cantus", "soprn": "Soprano", "calto": "Alto", "barit": "Baritone", "vox": "Voice"},
    **{"violn": "Violin", "cbass": "Contrabass", "flt": "Flute", "clars": "Clarinet", "fagot": "Bassoon"},
    **{"cor": "Horn", "tromp": "Trumpet", "timpa": "Timpani", "cemba": "Harpsichord", "forte": "Fortepiano"},
    **{name: name.title() for name in ("alto", "tenor", "bass", "viola", "cello", "oboe", "piano", "organ", "harp")},
}


@dataclass(slots=True, eq=False)
class KernTrack:
    """What a spine shares with those that split from it."""

    kind: str = ""
    staff: Staff = field(default_factory=Staff)
    instrument: str = ""
    part: str = ""
    staff_number: str = ""
    unpitched: bool = False
    key: dict[str, int] = field(default_factory=dict)
    slurs: dict[str, list[DraftEvent]] = field(default_factory=dict)
    """The open ones, by their elision marks."""


@dataclass(slots=True, eq=False)
class Spine:
    track: KernTrack
    voice: int = 1
    last: DraftEvent | None = None
    end: Fraction = ZERO
    """When its last event ends."""
    modes: frozenset[str] = frozenset()
    """Those in force among cue, ossia and tremolo."""
    beams: int = 0
    beamed: list[DraftEvent] = field(default_factory=list)


def rearranged(spines: list[Spine], tokens: list[str], tracks: list[KernTrack]) -> list[Spine]:
    """The spines after a line of interpretations. An added spine's track is put in its place among `tracks`."""
    spines = list(spines)
    exchanged = [index for index, token in enumerate(tokens) if token == "*x"]
    for left, right in zip(exchanged[::2], exchanged[1::2]):
        spines[left], spines[right] = spines[right], spines[left]
    voices = {(spine.track, spine.voice) for spine in spines}
    after = []
    for token, pairs in groupby(zip(tokens, spines), lambda pair: pair[0]):
        run = [spine for _, spine in pairs]
        for spine in _joined(run) if token == "*v" else [] if token == "*-" else run:
            after.append(spine)
            if token == "*^":
                voice = next(voice for voice in count(1) if (spine.track, voice) not in voices)
                voices.add((spine.track, voice))
                after.append(replace(spine, voice=voice, last=None, beams=0, beamed=[]))
            elif token == "*+":
                tracks.insert(tracks.index(spine.track) + 1, track := KernTrack())
                after.append(Spine(track))
    check_spines(max(len(after), len(tracks)))
    return after


def _joined(run: list[Spine]) -> list[Spine]:
    kept = min(run, key=lambda spine: (spine.track is not run[0].track, "ossia" in spine.modes, spine.voice))
    longest = max(run, key=lambda spine: spine.end)
    if longest.end > kept.end:
        kept.end, kept.last = longest.end, longest.last
    return [kept]


def check_spines(number: int) -> None:
    if number > MAX_SPINES:
        raise PyharmError(f"there are over {MAX_SPINES:,} spines. Extract those that you need.")


def parts(tracks: list[KernTrack]) -> list[list[Staff]]:
    """Top first. Staves make one part if they share a part number, a keyboard or a spine of dynamics."""
    shared = {number: t.staff_number for t in tracks if "/" in t.staff_number for number in t.staff_number.split("/")}

    def bond(track: KernTrack) -> object:
        keyboard = track.instrument in KEYBOARDS and track.instrument
        return ("part", track.part) if track.part else keyboard or shared.get(track.staff_number) or track

    found = []
    for reason, group in groupby((track for track in reversed(tracks) if track.kind == "**kern"), bond):
        staves = []
        for track in group:
            track.staff.name = track.staff.name or INSTRUMENTS.get(track.instrument, "")
            staves.append(track.staff)
        found += [staves] if isinstance(reason, tuple) or len(staves) < 4 else [[staff] for staff in staves]
    return found
