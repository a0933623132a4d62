"""Measure four-part writing. Usage: python voices.py pieces [COUNT [KEY]] | check [COUNT]

`pieces` composes COUNT pieces in each mode. `check` takes COUNT of music21's Bach chorales, evenly spread.
"""

import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

import music21

import pyharm
from pyharm.compose.voices.realise import set_in_parts
from pyharm.compose.voices.voicing import Voicer
from pyharm.io.midi_writing import to_midi
from pyharm.theory.theory import built_in

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from part_writing import hard_faults

THEORY = built_in()


def timed(call, *arguments):
    start = time.process_time()
    return call(*arguments), 1000 * (time.process_time() - start)


def sounds(piece):
    """Each beat's place and triad, with the root in semitones above C."""
    tonic = piece.home.semitone
    return [(beat.bar, beat.beat, (tonic + beat.root) % 12, beat.quality) for beat in piece.beats]


def pieces(count=100, *keys):
    print(f"tables: {timed(THEORY.derived, Voicer)[1]:.0f} ms")
    for key in keys or ("D minor", "G major"):
        times, faults, same, beats = [], 0, 0, 0
        # Another theory composes, so that nothing below is already remembered.
        for drawn in pyharm.train(theory=pyharm.Theory()).compose_many(count, 24, key, seed=1, voicing="none"):
            bare = tuple(s._replace(chord=THEORY.chord(s.chord.root, s.chord.quality)) for s in drawn.segments)
            piece, cost = timed(set_in_parts, replace(drawn, segments=bare), THEORY, False)
            with tempfile.TemporaryDirectory() as folder:
                (file := Path(folder, "piece.mid")).write_bytes(to_midi(piece, THEORY))
                same += sum(a == b for a, b in zip(sounds(piece), sounds(pyharm.analyse(file))))
            times.append(cost)
            faults, beats = faults + len(hard_faults(piece)), beats + len(piece.beats)
        print(
            f"{key}: {faults} hard faults in {count} pieces; {same / beats:.1%} of chords analysed back; voicing took "
            f"{times[0]:.0f} ms at first, {median(times):.0f} ms as a median, {max(times[1:]):.0f} ms at worst after"
        )


def check(count=1000):
    """A chorale that is not in four parts is passed over."""
    files = [file for file in sorted(music21.corpus.getComposer("bach")) if file.suffix == ".mxl"]
    marked = pyharm.check_all(files[:: max(len(files) // count, 1)], on_error=lambda _: None)
    marks = [marking.faults for marking in marked]
    rules = Counter(fault.rule for faults in marks for fault in faults)
    parallels = sum(n for rule, n in rules.items() if rule.startswith(("parallel", "contrary")))
    print(f"{len(marks)} chorales: {parallels / len(marks):.2f} parallels a chorale, with those by contrary motion")
    for rule, n in rules.most_common():
        print(f"{n / len(marks):6.2f}  {rule}")


if __name__ == "__main__":
    {"pieces": pieces, "check": check}[sys.argv[1]](*map(int, sys.argv[2:3]), *sys.argv[3:])
