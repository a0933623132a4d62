"""Where in a phrase a schema or a cadence goes, and the chords that play it, which the theory finds from its rule."""

import re
from collections.abc import Iterator, Sequence

from pyharm.errors import PyharmError
from pyharm.piece import Key
from pyharm.score.metre import Meter
from pyharm.theory.client.composition import Cadence, SetChord
from pyharm.theory.theory import Theory


def split_schemata(requests: Sequence[str], theory: Theory) -> tuple[list[str], dict[int, str]]:
    """What is asked of the phrases' closes, and by the number of a phrase, its schema: "2=prinner:HC" has both."""
    closes, schemata = [], dict[int, str]()
    known = {name.lower(): name for name in theory.schema_names()}
    for text in requests:
        found = re.fullmatch(r"\s*(\d{1,9})\s*=(.*)", text)
        parts = [part.strip() for part in re.split("[:,]", found[2])] if found else []
        names = [known[part.lower()] for part in parts if part.lower() in known]
        if not (found and names):
            closes.append(text)
            continue
        if len({*names, schemata.setdefault(int(found[1]), names[0])}) > 1:
            raise PyharmError(f"Phrase {found[1]} is given two schemata. Give each phrase one.")
        if others := [part for part in parts if part.lower() not in known]:
            closes.append(f"{found[1]}={':'.join(others)}")
    return closes, schemata


def schema_chords(name: str, beats: range, key: Key, meter: Meter, theory: Theory) -> Iterator[tuple[range, SetChord]]:
    """The beats of each chord, within those that a phrase has free. A piece still opens on its tonic."""
    start, stop = beats.start, beats.stop
    each, chords = theory.schema_setting(name, key.mode, meter.beats, max(stop - start, 0))
    if not chords:
        raise PyharmError(
            f"The schema {name} cannot be composed: no plain chords of {key.mode} were found that match its rule. "
            "One that asks for a cadence, a suspension or sequence//2 never can. Pin the chords instead."
        )
    first = theory.read_numeral(chords[0].numeral, Key.on_c(key.mode))
    if start == 0 and not (first and first.root == 0 and theory.tonic_modes.get(first.quality or "") == key.mode):
        start += meter.beats
        each, _ = theory.schema_setting(name, key.mode, meter.beats, max(stop - start, 0))
    if not each:
        raise PyharmError(
            f"The schema {name} needs more than the {max(stop - start, 0)} beats that bar {start // meter.beats + 1} "
            "leaves before the cadence. Choose a later phrase, longer phrases or a metre with more beats."
        )
    for number, chord in enumerate(chords):
        yield range(start + number * each, start + (number + 1) * each), chord


def cadence_chords(close: Cadence, beats: range, meter: Meter, theory: Theory) -> Iterator[tuple[range, SetChord]]:
    """The same for a cadence that arrives after these beats, counted from its own key. A grammar's cadence has none."""
    each, chords = theory.cadence_setting(close.name, close.mode, meter.beats, len(beats))
    if chords and not each:
        raise PyharmError(
            f"The cadence {close.name} needs more than the {len(beats)} beats before bar "
            f"{beats.stop // meter.beats + 1}. Choose longer phrases or a metre with more beats."
        )
    for number, chord in enumerate(chords, 1 - len(chords)):
        start = beats.stop + number * each
        yield range(start, start + (each if number else meter.beats - start % meter.beats)), chord
