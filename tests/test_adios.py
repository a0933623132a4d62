"""The ADIOS learner, against its worked example, a plain implementation, brute force and known grammars."""

import json
import math
import subprocess
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import nltk
import pytest
from making import SHARED, needs_shared
from plain_adios import Plain, expansions, language, spelled_out, tail

from pyharm.adios import storage
from pyharm.adios.distillation import distil
from pyharm.adios.ensemble import attested, compression, measure
from pyharm.adios.export import as_dcg, as_text
from pyharm.adios.graph import Graph
from pyharm.adios.learning import learn
from pyharm.adios.mex import Mex, log_binomial_tail
from pyharm.adios.parsing import accepted, leave_one_out
from pyharm.adios.texts import read_sentences
from pyharm.errors import PyharmError
from pyharm.options import Settings

FIDDLES = [(f"x{n}", "the", ("old", "red", "big")[n % 3], "fiddle", f"y{n}") for n in range(9)]
ERRANDS = nltk.CFG.fromstring("""
S -> 'please' DO | DO 'now' | DO 'and' 'then' S | 'where' 'is' THING
DO -> VERB THING | VERB THING PREPOSITION 'the' PLACE | 'turn' WAY
THING -> 'the' COLOUR NOUN | 'the' NOUN | 'it'
VERB -> 'take' | 'push' | 'drop' | 'lift'
WAY -> 'left' | 'right' | 'around'
COLOUR -> 'red' | 'blue' | 'green'
NOUN -> 'box' | 'ball' | 'cup' | 'key'
PREPOSITION -> 'onto' | 'under' | 'into'
PLACE -> 'table' | 'shelf' | 'bin'
""")


def drawn(grammar, random, symbol=None):
    rule = random.choice(grammar.productions(symbol or grammar.start()))
    return sum(((part,) if isinstance(part, str) else drawn(grammar, random, part) for part in rule.rhs()), ())


def motley(seed):
    """Sentences pieced from motifs with choices in them, with repeats, held words and noise."""
    random = Random(seed)
    motifs = [
        [random.sample("abcdefghijkl", random.choice([1, 1, 3])) for _ in range(random.randint(2, 4))] for _ in "123"
    ]
    motifs += [[["z"]] * 3, [list("mnopqrs")], [list("atuvw")]]
    sentences = [
        tuple(random.choice(slot) for motif in random.choices(motifs, k=random.randint(1, 3)) for slot in motif)
        for _ in range(40)
    ]
    return sentences + random.choices(sentences[:4], k=6)


def precision_and_recall(ensemble, grammar, fresh):
    parser, generated = nltk.ChartParser(grammar), Counter(ensemble.generate(400, 1))
    whole = {"start": 0, "lhs": grammar.start(), "is_complete": True}
    right = sum(n for words, n in generated.items() if list(parser.chart_parse(words).select(end=len(words), **whole)))
    return right / 400, sum(ensemble.accepted(fresh)) / len(fresh)


def test_the_worked_example_has_its_counts_and_p_values():
    words = sorted({word for sentence in FIDDLES for word in sentence})
    the, old, red, big, fiddle, last = map(words.index, ["the", "old", "red", "big", "fiddle", "y0"])
    graph = Graph(Counter(tuple(map(words.index, sentence)) for sentence in FIDDLES), 3)
    assert sum(len(graph.path(number)) for number in range(9)) == 63
    assert graph.counts([the, old, fiddle, last], 0) == [9, 3, 3, 1]
    assert graph.counts([the, frozenset([old, red, big]), fiddle, last], 0) == [9, 9, 9, 1]
    assert math.exp(Mex(graph, 0.9, 0.01).drop(3, 3, 1)) == pytest.approx(0.028)
    plain = graph.vertices(graph.path(0))
    general = (*plain[:3], frozenset([old, red, big]), *plain[4:])
    for eta, score in (0.9, 8.2e-8), (0.6, 0.0038):
        mex = Mex(graph, eta, 0.01)
        assert not list(mex.candidates(plain, None, mex.significant))
        (segment,) = mex.candidates(general, 3, mex.significant)
        assert (segment.first, segment.last, math.exp(segment.score)) == (2, 4, pytest.approx(score, rel=0.001))


@pytest.mark.parametrize("learners", [1, None])
def test_the_worked_example_gives_its_grammar(learners):
    ensemble = learn(FIDDLES, Settings(window=3, learners=learners))
    rules = ["E1 -> big | old | red\n", "P1 -> the E1 fiddle\n", *(f"S -> x{n} P1 y{n}  (1)\n" for n in range(9))]
    assert list(as_text(ensemble.learners[0])) == rules
    generated = set(ensemble.generate(1000, 1))
    assert (len(generated), len(generated - set(FIDDLES))) == (27, 18)
    assert measure(ensemble) == (0.6, pytest.approx(18 / 27, abs=0.05), 1)


@pytest.mark.parametrize("window", [2, 4, 5])
def test_other_windows_learn_nothing_from_the_worked_example(window):
    assert not distil(FIDDLES, Settings(window=window)).rules


def test_the_binomial_tail_is_exact_where_it_underflows():
    for most, trials, chance in (1, 9, "0.9"), (40, 100, "0.5"), (0, 7, "0.1"), (30, 1500, "0.75"), (5, 5, "0.3"):
        exact = tail(most, trials, Fraction(chance))
        expected = math.log(exact.numerator) - math.log(exact.denominator)
        assert log_binomial_tail(most, trials, float(chance)) == pytest.approx(expected, rel=1e-10)


@pytest.mark.parametrize("seed", range(12))
def test_the_learner_does_what_the_definition_says(seed):
    corpus, sensitive = motley(seed), seed % 4 == 3
    given = {"window": 3 + seed % 3, "eta": (0.9, 0.7)[seed % 2], "alpha": (0.01, 0.1)[seed // 6], "omega": 0.5}
    known = {word for sentence in corpus for word in sentence}
    classes = [frozenset(words) & known for words in ("abcd", "efgh", "mnop")] if seed % 5 == 0 else []
    settings = Settings(**given, rewiring="context-sensitive" if sensitive else "context-free")
    grammar = distil(corpus, settings, classes)
    assert grammar.rules
    expected = Plain(corpus, **given, sensitive=sensitive, classes=classes).run()
    assert [spelled_out(grammar, path) for path in grammar.paths] == expected


@pytest.mark.parametrize("seed", range(30))
def test_every_training_sentence_is_accepted(seed):
    random, corpus = Random(seed), motley(seed)
    settings = Settings(
        alpha=random.choice([0.01, 0.3]),
        window=random.choice([None, 2, 3, 6]),
        rewiring=random.choice(["context-free", "context-sensitive"]),
        learners=3,
        votes=random.choice([None, 3]),
        generations=random.randint(1, 3),
    )
    assert all(learn(corpus, settings, seed=seed).accepted(corpus))


@pytest.mark.parametrize("seed", range(6))
def test_parsing_generating_and_measuring_agree_with_the_language_written_out(seed, monkeypatch):
    monkeypatch.setattr("pyharm.adios.parsing.CHART_PLACES", 100)
    random, corpus = Random(seed), motley(seed)
    ensemble = learn(corpus, Settings(learners=3, votes=2), seed=seed)
    languages = list(map(language, ensemble.learners))
    trials = [*sorted(set.union(*languages))[::7], *motley(seed + 1), (), ("unheard",)]
    trials += [words[:-1] for words in corpus] + [(*words, random.choice("abz")) for words in corpus]
    assert ensemble.accepted(trials) == [sum(words in each for each in languages) >= 2 for words in trials]
    assert all(sum(words in each for each in languages) >= 2 for words in ensemble.generate(100, seed))
    grammar = ensemble.learners[0]
    stretches = {words[i:j] for words in corpus for i, j in product(range(len(words) + 1), repeat=2)}
    for symbol, share in attested(grammar, ensemble.corpus).items():
        strings = expansions(spelled_out(grammar, [symbol]))
        assert share == len(stretches.intersection(strings)) / len(strings)
    derived = {words: set(expansions(spelled_out(grammar, path))) for words, path in zip(corpus, grammar.paths)}
    others = {words: any(words in derived[other] for other in derived if other != words) for words in derived}
    assert leave_one_out(grammar, corpus) == others


def test_paths_and_members_are_drawn_uniformly():
    ensemble = learn([*FIDDLES, *[("tacet",)] * 3], Settings(window=3, learners=1))
    counts = Counter(ensemble.generate(12_000, 1))
    assert counts.pop(("tacet",)) == pytest.approx(3000, rel=0.06)
    assert all(count == pytest.approx(333, rel=0.2) for count in counts.values())
    grammar = ensemble.learners[0]
    assert [grammar.uses()[symbol] for symbol in (grammar.symbol("p1"), grammar.words.index("old"))] == [9, 3]


def test_cautious_generation_follows_the_votes():
    learned = learn([("a",), ("b",), ("c",)], Settings(learners=3))
    learners = [replace(each, paths=each.paths[: n + 1]) for n, each in enumerate(learned.learners)]
    counts = Counter(replace(learned, learners=learners, quorum=2, cautious=True).generate(5000, 1))
    # "a" is drawn 11 times in 18 and always kept; "b" is drawn 5 times, and with two votes is kept half as often
    assert set(counts) == {("a",), ("b",)}
    assert counts["b",] / counts["a",] == pytest.approx(2.5 / 11, rel=0.1)


def test_a_seeded_class_lets_a_pattern_form_that_would_not():
    corpus = [(f"x{n}", "the", f"adjective{n % 4}", f"noun{n // 4}", "plays", f"y{n}") for n in range(12)]
    corpus = [words for n, words in enumerate(corpus) if n % 4 != n // 4]
    classes = [[f"noun{n}" for n in range(3)], ["unheard", "the"]]
    unseen = [("x1", "the", "adjective0", "noun0", "plays", "y1")]
    assert accepted(distil(corpus, Settings(window=4)), unseen) == [False]
    grammar = distil(corpus, Settings(window=4), classes)
    assert "P1 -> the E2 E1 plays\n" in as_text(grammar)
    assert accepted(grammar, unseen) == [True]


def test_distances_are_edit_distances_and_a_minimum_holds():
    random = Random(1)
    corpus = [drawn(ERRANDS, random) for _ in range(60)]
    ensemble = learn(corpus, Settings(learners=3))
    for words in [*ensemble.generate(10, 1), ("unheard", "of")]:
        assert ensemble.distance(words) == min(nltk.edit_distance(words, other) for other in corpus)
    for words in ensemble.generate(5, 1, min_distance=2):
        assert min(nltk.edit_distance(words, other) for other in corpus) >= 2
    with pytest.raises(PyharmError, match="distance below 40"):
        ensemble.generate(1, 1, min_distance=40)


def test_a_seed_fixes_the_grammar_and_the_sentences():
    first, again, other = (learn(motley(1), Settings(learners=4, generations=2), seed=seed) for seed in (5, 5, 6))
    assert first == again
    assert first.learners != other.learners
    assert first.generate(50, 1)[:3] == again.generate(3, 1) != first.generate(3, 2)


def test_a_second_generation_generalises_further():
    random = Random(2)
    corpus, fresh = ([drawn(ERRANDS, random) for _ in range(size)] for size in (80, 300))
    once, twice = (learn(corpus, Settings(learners=5, votes=1, generations=n)) for n in (1, 2))
    assert sum(twice.accepted(fresh)) > sum(once.accepted(fresh))
    assert compression(twice) < compression(once)
    assert {len(learner.paths) for learner in twice.learners} == {160}


def test_the_vote_is_precise_where_pooling_is_not():
    random = Random(3)
    corpus, fresh = ([drawn(ERRANDS, random) for _ in range(size)] for size in (700, 500))
    ensemble = learn(corpus)
    assert min(precision_and_recall(ensemble, ERRANDS, fresh)) >= 0.95
    assert precision_and_recall(replace(ensemble, quorum=1, cautious=False), ERRANDS, fresh)[0] < 0.8


@needs_shared
@pytest.mark.parametrize(("name", "small_f1"), [("finite", 0.69), ("recursive", 0.84)])
def test_the_defaults_learn_the_known_grammars(name, small_f1):
    folder = SHARED / "grammars"
    grammar = nltk.CFG.fromstring((folder / f"{name}.cfg").read_text())
    fresh, small, large = (read_sentences(folder / f"{name}-{size}.txt") for size in ("test", 200, 2000))
    assert min(precision_and_recall(learn(large), grammar, fresh)) >= 0.95
    precision, recall = precision_and_recall(learn(small), grammar, fresh)
    assert 2 * precision * recall / (precision + recall) >= small_f1


@needs_shared
def test_the_folk_sentences_give_the_reference_figures():
    corpus = read_sentences(SHARED / "folk" / "note-chord-8bar.txt")
    ensemble = learn(corpus)
    (grammar,) = ensemble.learners
    shares = attested(grammar, corpus).values()
    assert (round(sum(map(len, grammar.paths)) / 36_080, 3), round(sum(shares) / len(shares), 2)) == (0.390, 0.56)
    assert compression(ensemble) <= 0.41


ODD = ["it's", 'a"b', "\\", "X", "é", "].", "%", "P1", "p1", "a.b", "🎻", "[]"]


def test_a_stored_grammar_comes_back_whole(tmp_path):
    corpus = [tuple(ODD[ord(word) % len(ODD)] for word in words) for words in motley(2)]
    ensemble = learn(corpus, Settings(learners=2, generations=2), seed=4, about={"bars": 8})
    storage.save(ensemble, tmp_path / "g.json")
    assert storage.load(tmp_path / "g.json") == ensemble


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: stored.pop("words"),
        lambda stored: stored.update(quorum=2),
        lambda stored: stored.update(learners=[]),
        lambda stored: stored["corpus"].append([-1]),
        lambda stored: stored["learners"][0]["rules"].insert(0, {"parts": [len(stored["words"])]}),
        lambda stored: stored["learners"][0]["paths"].append([]),
        lambda stored: stored["learners"][0]["paths"].append([1.5]),
        lambda stored: stored["learners"][0]["rules"].extend({"parts": [n, n]} for n in range(24, 90)),
    ],
)
def test_a_damaged_grammar_is_refused(tmp_path, damage):
    storage.save(learn(FIDDLES, Settings(window=3, learners=1)), path := tmp_path / "g.json")
    damage(stored := json.loads(path.read_text()))
    path.write_text(json.dumps(stored))
    with pytest.raises(PyharmError, match="not a whole pyharm grammar"):
        storage.load(path)


def test_the_dcg_accepts_what_the_learners_do(tmp_path):
    names = dict(zip(["take", "push", "the", "red", "box", "it", "bin", "now", "is", "cup", "and", "turn"], ODD))
    random = Random(1)
    corpus = [tuple(names.get(word, word) for word in drawn(ERRANDS, random)) for _ in range(150)]
    ensemble = learn(corpus, Settings(learners=3, votes=2))
    trials = [learner.derive(Random(seed)) for learner in ensemble.learners for seed in range(30)]
    (tmp_path / "g.pl").write_text("".join(as_dcg(ensemble)), encoding="utf-8")
    codes = [[list(map(ord, word)) for word in words] for words in trials]
    goal = f"forall((member(C, {codes}), maplist(atom_codes, W, C)), (sentence(W) -> writeln(yes) ; writeln(no)))"
    done = subprocess.run(["swipl", "-g", goal, "-t", "halt", tmp_path / "g.pl"], capture_output=True, text=True)
    assert not done.stderr
    assert [line == "yes" for line in done.stdout.split()] == ensemble.accepted(trials)
    assert {"yes", "no"} == set(done.stdout.split())


def test_text_reads_the_same_however_it_was_saved(tmp_path):
    for raw in "café b\n\nc\n", "\ufeffcafe\u0301\tb \r\n \r\n c", "café\xa0b\r\rc\r":
        (tmp_path / "t.txt").write_bytes(raw.encode())
        assert read_sentences(tmp_path / "t.txt") == [("café", "b"), (), ("c",)]
    for encoding in "utf-16", "utf-16-le", "latin-1":
        (tmp_path / "t.txt").write_bytes(("a b" if "le" in encoding else "café").encode(encoding))
        with pytest.raises(PyharmError, match="UTF-8"):
            read_sentences(tmp_path / "t.txt")


@pytest.mark.parametrize(
    ("corpus", "given", "message"),
    [
        ([()], {}, "no sentences"),
        ([("a",) * 2001], {}, "limit is 2,000"),
        ([("a",) * 1000] * 1001, {}, "limit is 1,000,000"),
        (FIDDLES, {"eta": 1}, "eta cannot be 1"),
        (FIDDLES, {"alpha": math.nan}, "alpha cannot be nan"),
        (FIDDLES, {"learners": 3, "votes": 4}, "from 1 to 3"),
    ],
)
def test_bad_input_is_refused(corpus, given, message):
    with pytest.raises(PyharmError, match=message):
        learn(corpus, Settings(**given))
