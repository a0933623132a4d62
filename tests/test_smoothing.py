"""Smoothed n-grams and the mixture, against NLTK, KenLM, sums worked by hand and brute force."""

import itertools
import math
import random
import subprocess
import sys
import tracemalloc
from collections import Counter, defaultdict

import numpy as np
import pytest
from making import ROOT
from networks import log_weight
from nltk.lm import KneserNeyInterpolated
from nltk.util import everygrams

import pyharm
from pyharm import NGrams
from pyharm.lm.automata import END, START, UNKNOWN
from pyharm.lm.experts import Alphabet, History, TimedString
from pyharm.lm.lengths import Lengths
from pyharm.lm.product_of_experts import ProductOfExperts

SMOOTHED = ["interpolated", "kneser-ney", "modified-kneser-ney"]


def strings_of(seed, alphabet="abcd", count=30):
    rng = random.Random(seed)
    return [rng.choices(alphabet, range(1, len(alphabet) + 1), k=rng.randint(0, 9)) for _ in range(count)]


@pytest.mark.parametrize("smoothing", ["mle", *SMOOTHED])
@pytest.mark.parametrize("seed", range(10))
def test_distributions_sum_to_one_and_every_way_of_scoring_agrees(smoothing, seed):
    strings = strings_of(seed, count=1 + 5 * seed)
    model = NGrams(strings, 1 + seed % 5, smoothing)
    asked = strings if smoothing == "mle" else strings_of(-1, "abcdz", 8)
    for string, log in zip(asked, model.log_probabilities(asked * 200)):
        known = [token if token in model.codes else UNKNOWN for token in string]
        steps = [model.distribution(string[:place]) for place in range(len(string) + 1)]
        assert [sum(step.values()) for step in steps] == pytest.approx([1] * len(steps))
        expected = sum(math.log(step[token]) for step, token in zip(steps, [*known, END]))
        assert [log, model.log_probability(string), log_weight(model.network, known)] == pytest.approx([expected] * 3)


@pytest.mark.parametrize("order", [2, 3, 4])
def test_kneser_ney_matches_nltk(order):
    """NLTK treats the start of a string in its own way, so its corpus is one string and its contexts lie inside."""
    string = random.Random(order).choices("abcde", [1, 2, 3, 5, 8], k=400)
    model, peer = NGrams([string], order, "kneser-ney", vocabulary=(), discount=0.6), KneserNeyInterpolated(order, 0.6)
    padded = ["<s>", *string, "</s>"]
    peer.fit([everygrams(padded, max_len=order)], padded)
    for context in itertools.product("abcde", repeat=order - 1):
        for token, chance in model.distribution(context).items():
            assert chance == pytest.approx(peer.score("</s>" if token is END else token, context))


def test_modified_kneser_ney_follows_the_formula():
    strings = strings_of(3, "abcdefghijklmnop", 120)
    pairs = Counter(pair for string in strings for pair in itertools.pairwise([START, *string, END]))
    n = Counter(pairs.values())
    y = n[1] / (n[1] + 2 * n[2])
    discount = defaultdict(lambda: 3 - 4 * y * n[4] / n[3], {0: 0, 1: y, 2: 2 - 3 * y * n[3] / n[2]})
    model = NGrams(strings, 2, "modified-kneser-ney")
    lower = model.distribution(["never seen"])
    after = Counter({b: count for (a, b), count in pairs.items() if a == "p"})
    spare = sum(discount[count] for count in after.values())
    expected = {w: (after[w] - discount[after[w]] + spare * lower[w]) / after.total() for w in lower}
    assert model.distribution(["p"]) == pytest.approx(expected)


def test_interpolation_is_equation_3_with_weights_that_suit_the_data():
    def weight_of_bigrams(strings):
        model = NGrams(strings, 2, "interpolated")
        after = Counter(b for string in strings for a, b in itertools.pairwise([*string, END]) if a == "a")
        ours, lower = model.distribution("a"), model.distribution("?")
        weight = 1 - ours[UNKNOWN] / lower[UNKNOWN]
        assert ours == pytest.approx({w: weight * after[w] / after.total() + (1 - weight) * lower[w] for w in lower})
        return weight

    assert weight_of_bigrams(["abcabcabc"] * 20) > 0.95
    assert weight_of_bigrams([random.Random(n).choices("abcdefghijkl", k=12) for n in range(20)]) < 0.3


@pytest.mark.parametrize("smoothing", SMOOTHED)
@pytest.mark.parametrize("order", [2, 3, 5])
def test_kenlm_scores_our_arpa_file_as_we_do(tmp_path, smoothing, order):
    kenlm = pytest.importorskip("kenlm", reason="kenlm, from the benchmark extra, is not installed")
    model = NGrams(strings_of(order), order, smoothing)
    (tmp_path / "m.arpa").write_text(pyharm.grammar(model, format="arpa"))
    peer = kenlm.Model(str(tmp_path / "m.arpa"))
    for string in strings_of(9, "abcdz"):
        assert peer.score(" ".join(string)) * math.log(10) == pytest.approx(model.log_probability(string), rel=1e-5)


@pytest.mark.parametrize("smoothing", ["mle", *SMOOTHED])
def test_generation_follows_the_model(smoothing):
    model = NGrams(["ab", "ab", "abb", "ba", "c"], 3, smoothing, vocabulary=())
    drawn = Counter(map(tuple, model.generate(20_000, seed=1)))
    for string, count in drawn.most_common(8):
        assert count / 20_000 == pytest.approx(model.probability(string), abs=0.012)
    assert model.generate(5, seed=2) == model.generate(5, seed=2)


def test_order_6_over_5000_symbols_needs_room_only_for_what_was_seen():
    strings = np.random.default_rng(0).integers(5000, size=(200, 100)).tolist()
    tracemalloc.start()
    model = NGrams(strings, 6, "modified-kneser-ney")
    total, peak = sum(model.distribution(strings[0][:7]).values()), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert total == pytest.approx(1)
    assert peak < 2000 * 20_000


def timed(symbols):
    places = np.arange(len(symbols))
    return TimedString(np.array(symbols), places % 3, np.full(len(symbols), 3), places // 3)


def test_a_history_knows_what_came_before_each_change():
    history = History.of(Alphabet.of_rings(1, 9), [timed([1, 1, 2, 2, 2, 5, 5]), timed([5, 3, 3])])
    assert history["now"].tolist() == [9, 1, 1, 2, 2, 2, 5, 9, 5, 3]
    assert history["was1"].tolist() == [9, 9, 9, 1, 1, 1, 2, 9, 9, 5]
    assert history["was2"].tolist() == [9, 9, 9, 9, 9, 9, 1, 9, 9, 9]
    assert history["~next"].tolist() == [1, 0, 1, 0, 0, 3, 0, 5, 7, 0]


@pytest.mark.parametrize("seed", range(8))
def test_the_mixture_sums_to_one_and_cannot_see_ahead(seed):
    rng = np.random.default_rng(seed)
    strings = [timed(rng.integers(7, size=rng.integers(1, 30)).repeat(2)) for _ in range(1 + seed)]
    mixture = ProductOfExperts(Alphabet.of_rings(2, 3, fixed=1), strings, 1 + seed // 2, range(len(strings)))
    string, cut = rng.integers(7, size=40), rng.integers(1, 40)
    whole, altered = mixture.predict([timed(string), timed([*string[:cut], *(string[cut:-1] + 1) % 7, 0])])
    assert whole.sum(axis=1) == pytest.approx(1)
    assert whole.min() > 0
    assert altered[: cut + 1] == pytest.approx(whole[: cut + 1], rel=1e-4)
    assert mixture.core(np.arange(8), np.arange(8)[::-1], np.arange(8) % 3, 3).sum(axis=1) == pytest.approx(1)


def test_the_mixture_remembers_the_string_so_far():
    rng = np.random.default_rng(0)
    strings = [timed(np.tile(rng.permutation(12)[:7], 4)) for _ in range(21)]
    (rows,) = ProductOfExperts(Alphabet.of_rings(1, 12), strings[1:], 20, range(20)).predict(strings[:1])
    chances = rows[np.arange(28), strings[0].symbols]
    assert chances[:7].mean() < 0.2
    assert chances[14:].mean() > 0.8


def test_the_lengths_sum_to_one():
    lengths = Lengths([16, 24, 24, 40])
    assert sum(map(lengths.probability, range(3000))) == pytest.approx(1)
    assert Counter(lengths.draw(4000, np.random.default_rng(0)))[24] == pytest.approx(2000, rel=0.06)


def test_the_plain_text_example():
    script = [sys.executable, ROOT / "examples" / "plain_text.py", ROOT / "LICENSE"]
    assert "modified-kneser-ney" in subprocess.check_output(script, text=True)
