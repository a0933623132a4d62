"""N-grams and their unfolding, against hand counts, NLTK and brute force."""

import itertools
import math
import random
from collections import Counter

import numpy as np
import pytest
from nltk.lm import MLE
from nltk.util import ngrams

from pyharm import NGrams, PyharmError
from pyharm.lm.automata import END, START
from pyharm.lm.paper_generators import generate_and_test, generate_freely
from pyharm.lm.unfolding import UnfillableError, Unfolded


def random_strings(rng, alphabet="abc", count=12):
    return [rng.choices(alphabet, k=rng.randint(1, 7)) for _ in range(count)]


def counted_probability(strings, order, string):
    """Equations 1 and 2, straight from the paper."""

    def grams(tokens):
        padded = [START] * (order - 1) + list(tokens) + [END]
        return [tuple(padded[i : i + order]) for i in range(len(padded) - order + 1)]

    whole = Counter(gram for tokens in strings for gram in grams(tokens))
    context = Counter(gram[:-1] for gram in whole.elements())
    return math.prod(whole[gram] / context[gram[:-1]] if whole[gram] else 0 for gram in grams(string))


@pytest.mark.parametrize("order", [1, 2, 3, 5])
def test_distributions_match_nltk(order):
    strings = random_strings(random.Random(order), ["start", "end", "x", "y"])
    model, peer = NGrams(strings, order), MLE(order)
    padded = [["<s>"] * (order - 1) + string + ["</s>"] for string in strings]
    peer.fit([ngrams(string, order) for string in padded], itertools.chain(*padded))
    for string, long in zip(strings, padded):
        for place in range(len(string) + 1):
            ours = model.distribution(string[:place])
            assert sum(ours.values()) == pytest.approx(1)
            for token, chance in ours.items():
                word = "</s>" if token is END else token
                assert chance == pytest.approx(peer.score(word, long[place : place + order - 1]))


def test_equation_4_takes_the_lth_root():
    model = NGrams(["ab", "ac"], order=2)
    assert model.probability("ab") == pytest.approx(0.5)
    assert model.mean_probability("ab") == pytest.approx(0.5 ** (1 / 3))
    assert model.probability("ba") == model.mean_probability("zz") == 0


def test_high_orders_over_many_symbols_take_no_more_room_than_the_data():
    string = list(range(5000))
    model = NGrams([string], order=20)
    assert len(model) == 5001
    assert model.probability(string) == 1


@pytest.mark.parametrize("seed", range(40))
def test_unfolding_equals_brute_force(seed):
    rng = random.Random(seed)
    strings, order = random_strings(rng), rng.randint(1, 4)
    template = [frozenset(rng.sample("abc", rng.randint(1, 3))) for _ in range(rng.randint(1, 5))]
    weights = {string: counted_probability(strings, order, string) for string in itertools.product(*template)}
    total = sum(weights.values())
    network = NGrams(strings, order).network
    if not total:
        with pytest.raises(UnfillableError):
            Unfolded(network, template)
        return
    unfolded = Unfolded(network, template)
    drawn = Counter(map(tuple, unfolded.draw(20_000, np.random.default_rng(seed))))
    assert all(weights.get(string) for string in drawn)
    for string, weight in weights.items():
        assert unfolded.probability(string) == pytest.approx(weight / total, abs=1e-12)
        assert drawn[string] / 20_000 == pytest.approx(weight / total, abs=0.015)


def test_exact_drawing_is_free_of_the_bias_of_phrase_by_phrase():
    """Two equally likely openings, whose continuations fit with probabilities 0.9 and 0.1."""
    network = NGrams(["ax"] * 9 + ["ay"] + ["bx"] + ["by"] * 9, order=2).network
    first, second = [frozenset("ab")], [frozenset("x")]
    assert Unfolded(network, first + second).probability("ax") == pytest.approx(0.9)
    rng = np.random.default_rng(0)
    openings = Counter(generate_and_test(network, [first, second], rng)[0] for _ in range(2000))
    assert openings["a"] / 2000 == pytest.approx(0.5, abs=0.04)


def test_a_template_fails_at_the_first_slot_that_nothing_gets_past():
    network = NGrams(["abc"], order=2).network
    for template, slot in [("b", 0), ("abb", 2), ("ab", 2), ("abcc", 3)]:
        slots = [frozenset(letter) for letter in template]
        with pytest.raises(UnfillableError) as exact:
            Unfolded(network, slots)
        with pytest.raises(UnfillableError) as tested:
            generate_and_test(network, [slots], np.random.default_rng(0), tries=50)
        assert exact.value.slot == tested.value.slot == slot


def test_a_long_template_does_not_underflow():
    network = NGrams(["ab" * 3, "c"], order=1).network
    assert Unfolded(network, [frozenset("c")] * 5000).draw(1, np.random.default_rng(0)) == [["c"] * 5000]


def test_an_oversized_product_is_refused():
    network = NGrams([range(10_000)], order=1).network
    with pytest.raises(PyharmError, match="over the limit"):
        Unfolded(network, [frozenset(range(10_000))] * 10_000)


def test_free_generation_follows_the_model():
    network, rng = NGrams(["a", "a", "a", "bc"], order=2).network, np.random.default_rng(0)
    drawn = Counter("".join(generate_freely(network, rng)) for _ in range(2000))
    assert set(drawn) == {"a", "bc"}
    assert drawn["a"] / 2000 == pytest.approx(0.75, abs=0.04)
