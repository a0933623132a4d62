"""ADIOS on text with long repeats, which must not cost the square of their length."""

import gc
import tracemalloc
import weakref

import pytest

from pyharm.adios import distillation
from pyharm.adios.graph import Graph
from pyharm.adios.learning import learn
from pyharm.adios.parsing import accepted
from pyharm.options import Settings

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
        (grammar,) = learn(TEXTS[name], Settings(learners=1)).learners
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
    assert all(accepted(grammar, TEXTS[name]))


def test_learners_start_again_once_and_keep_no_graph(monkeypatch, caplog):
    graphs = []

    def watched(sentences, window, short):
        assert not any(graph() for graph, _ in graphs)
        graphs.append((weakref.ref(graph := Graph(sentences, window, short)), short))
        return graph

    monkeypatch.setattr(distillation, "Graph", watched)
    gc.disable()
    try:
        learn([("a",) * 800], Settings(learners=3))
    finally:
        gc.enable()
    assert [short for _, short in graphs] == [False, True, True, True]
    assert caplog.text.count("only 8 words") == 1


def test_repetitive_text_has_one_learner_by_default():
    assert len(learn([("a",) * 800]).learners) == 1
