"""ADIOS on text with long repeats, which must not cost the square of their length."""

import tracemalloc

import pytest

from pyharm.adios.distillation import distil
from pyharm.adios.parsing import accepted
from pyharm.adios.settings import Settings

WORDS = tuple(f"w{number}" for number in range(2_000))
TEXTS = {
    "one word": [("a",) * 2_000] * 3,
    "two words": [("a", "b") * 1_000] * 3,
    "many lines": [("a",) * length for length in range(300, 320)],
    "near copies": [(*WORDS[:place], "x", *WORDS[place + 1 :]) for place in (1, 2, 1_997, 1_998)] * 3,
}


@pytest.mark.parametrize("name", TEXTS)
def test_long_repeats_are_learned_in_little_memory(name):
    tracemalloc.start()
    try:
        grammar = distil(TEXTS[name], Settings())
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
    assert all(accepted(grammar, TEXTS[name]))
