"""What the interface returns can be pickled and copied after use, and the copy behaves as the original."""

import copy
import pickle

import pytest
from making import GROUNDS

import pyharm
from pyharm import adios

FOLIA = GROUNDS / "folia.mid"


def copies(value):
    return pickle.loads(pickle.dumps(value)), copy.deepcopy(value)


@pytest.mark.parametrize("options", [{}, {"order": 3}, {"order": 2, "smoothing": "mle"}], ids=str)
def test_a_model_and_its_results(options, tmp_path):
    (tmp_path / "mine.pl").write_text("mine.\n")
    pieces = pyharm.embedded()[:8]
    model = pyharm.train(pieces, theory=tmp_path / "mine.pl", background=False, **options)

    def results(model):
        return (
            model.compose(8, seed=1),
            model.compose(4, seed=1, style="paper"),
            model.evaluate(pieces[:2]),
            model.next_chords("i . iv"),
            model.probability(pieces[0]),
            model.ngrams("minor").log_probability(model.tokens(pieces[0])),
        )

    made = results(model)
    assert [str(results(each)) for each in copies(model)] == [str(made)] * 2
    assert [list(map(str, each)) for each in copies(made)] == [list(map(str, made))] * 2
    for ngrams in copies(model.ngrams("minor")):
        assert ngrams.log_probability(model.tokens(pieces[0])) == made[-1]


def test_a_grammar_and_its_tunes():
    grammar = adios.load(GROUNDS.parents[1] / "tests" / "samples" / "grammar-1.tunes.json")

    def results(grammar):
        return grammar.compose("A", seed=1), grammar.generate(2, seed=1), grammar.classes(), grammar.tree()

    made = results(grammar)
    assert [results(each) for each in copies(grammar)] == [made] * 2
    assert [str(each) for each in copies(made[0])] == [str(made[0])] * 2


def test_other_results():
    results = [
        pyharm.analyse(FOLIA),
        pyharm.explain(FOLIA, 1),
        pyharm.search("chord('V')", FOLIA),
        pyharm.compare(composers=["Bach", "Handel"]),
        pyharm.train(order=2).learning_curve(pyharm.embedded()[:12]),
        adios.learn([["a", "b", "c"], ["a", "d", "c"]]),
    ]
    shown = list(map(str, results))
    assert [list(map(str, each)) for each in copies(results)] == [shown] * 2
