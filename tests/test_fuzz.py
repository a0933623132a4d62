"""A short, seeded run of benchmarks/fuzz.py."""

import random
import runpy
from collections import Counter

from making import GROUNDS, ROOT, write_midi
from scores import dance


def test_mutated_midi_files_are_analysed_or_refused_in_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr("pyharm.score.limits.MAX_BEATS", 1000)  # a mutated time can add hours of silence
    fuzz = runpy.run_path(str(ROOT / "benchmarks" / "fuzz.py"))
    rng = random.Random(0)
    played = [(pitch, onset + rng.uniform(0, 0.05), 0.8 * length) for pitch, onset, length in dance([2, 1, 1], 1)]
    seeds = [(GROUNDS / "folia.mid").read_bytes(), write_midi(tmp_path / "played.mid", played, []).read_bytes()]
    path, outcomes = tmp_path / "mutant.mid", Counter()
    for seed in seeds * 80:
        path.write_bytes(fuzz["mutate"](seed, rng))
        outcomes[fuzz["outcome"](path)] += 1
    assert outcomes["analysed"] > 25
    assert outcomes["refused"] > 25
