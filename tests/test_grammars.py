"""Exported grammars, as plain SWI-Prolog, NLTK and Graphviz read them."""

import json
import math
import re
import shutil
import subprocess
from collections import Counter, defaultdict
from graphlib import TopologicalSorter

import nltk
import numpy as np
import pytest
from invoking import call
from making import GROUNDS

import pyharm
from pyharm.compose.sampling import unfold
from pyharm.model.tokens import token_names

AWKWARD = ["it's", 'a"b', "back\\slash", "'), halt(3), x('", "two words", "é♭", "new\nline", "<s>", "%", ""]


def swipl(grammar, goal, tmp_path):
    (tmp_path / "g.pl").write_text(grammar, encoding="utf-8")
    words = ["swipl", "-q", "-f", "none", "--on-warning=status", "--on-error=status", "-g", goal, "-t", "halt", "g.pl"]
    return subprocess.check_output(words, cwd=tmp_path, text=True).splitlines()


def dcg_probabilities(grammar, strings, tmp_path):
    codes = [[list(map(ord, word)) for word in string] for string in strings]
    goal = "maplist(atom_codes, W, C), aggregate_all(sum(P), probability(W, P), S), print(S), nl"
    return list(map(float, swipl(grammar, f"forall(member(C, {codes}), ({goal}))", tmp_path)))


def pcfg_probabilities(grammar, strings):
    pcfg = nltk.PCFG.fromstring(grammar)
    chance = {(rule.lhs(), rule.rhs()): rule.prob() for rule in pcfg.productions()}
    parser = nltk.BottomUpLeftCornerChartParser(pcfg)
    return [
        sum(math.prod(chance[rule.lhs(), rule.rhs()] for rule in tree.productions()) for tree in parser.parse(string))
        for string in strings
    ]


@pytest.mark.parametrize(("order", "smoothing"), [(1, "mle"), (3, "mle"), (2, "kneser-ney")])
def test_a_network_with_loops_keeps_its_probabilities(tmp_path, order, smoothing):
    model = pyharm.NGrams(["aab", "abab", "b", "bca"], order, smoothing, vocabulary=())
    strings = [*model.generate(15, seed=1), list("cc")]
    expected = pytest.approx([model.probability(string) for string in strings])
    assert dcg_probabilities(pyharm.grammar(model, format="dcg"), strings, tmp_path) == expected
    assert pcfg_probabilities(pyharm.grammar(model, format="pcfg"), strings) == expected


@pytest.mark.parametrize("form", ["type3", "type2"])
@pytest.mark.parametrize("smoothing", ["mle", "mixture"])
def test_the_unfolded_grammars_keep_their_probabilities(tmp_path, form, smoothing):
    model = pyharm.train(GROUNDS, smoothing=smoothing, annotation="bar", background=False)
    _, unfolded = unfold(model.harmony, "minor", 4, 3)
    drawn = unfolded.draw(6, np.random.default_rng(0))
    names = token_names(unfolded.network.tokens, "minor", model.theory)
    strings = [[names[token] for token in string] for string in drawn]
    expected = pytest.approx([unfolded.probability(string) for string in drawn])
    assert dcg_probabilities(pyharm.grammar(model, form, "dcg", bars=4), strings, tmp_path) == expected
    assert pcfg_probabilities(pyharm.grammar(model, form, "pcfg", bars=4), strings) == expected


def test_the_dcg_generates_in_proportion(tmp_path):
    model = pyharm.NGrams(["ab", "ab", "abb", "c"], 2)
    goal = "set_random(seed(1)), forall(between(1, 5000, _), (generate(W, _), atomic_list_concat(W, A), writeln(A)))"
    for string, count in Counter(swipl(pyharm.grammar(model, format="dcg"), goal, tmp_path)).items():
        assert count / 5000 == pytest.approx(model.probability(string), abs=0.025)


def test_the_type_2_grammar_is_not_recursive():
    below = defaultdict(set)
    for rule in nltk.PCFG.fromstring(call("grammar", "--form", "type2", "--format", "pcfg", "--bars", 3)).productions():
        below[rule.lhs()] |= {symbol for symbol in rule.rhs() if isinstance(symbol, nltk.Nonterminal)}
    assert list(TopologicalSorter(below).static_order())[-1] == nltk.Nonterminal("S0")


def test_the_text_is_in_the_style_of_figure_22():
    lines = call("grammar").splitlines()
    assert lines[0].startswith("S0 -> 'i'")
    assert all(re.fullmatch(r"S\d+ ->( '\S+')+( S\d+)? +\([01]\.\d{3}\)", line) for line in lines if line)


def test_words_stay_words(tmp_path):
    model = pyharm.NGrams([AWKWARD], 2)
    assert dcg_probabilities(pyharm.grammar(model, format="dcg"), [AWKWARD], tmp_path) == [1]
    (rule,) = nltk.PCFG.fromstring(pyharm.grammar(model, format="pcfg")).productions()
    assert len(set(rule.rhs())) == len(AWKWARD)
    arpa = pyharm.grammar(pyharm.NGrams([AWKWARD], 1, "kneser-ney"), format="arpa")
    assert (
        len({line.split()[1] for line in arpa.splitlines() if len(line.split()) == 2 and "\t" in line})
        == len(AWKWARD) + 3
    )


def test_the_name_of_the_file_chooses_the_format(tmp_path):
    call("grammar", "--arcs", 7, "-o", tmp_path / "network.dot")
    assert (tmp_path / "network.dot").read_text(encoding="utf-8").count(" -> ") == 7
    call("grammar", "--bars", 2, "-o", tmp_path / "two_bars.pl")
    program = (tmp_path / "two_bars.pl").read_text(encoding="utf-8")
    assert swipl(program, "generate(W, P), probability(W, Q), abs(P - Q) < 1e-9, length(W, N), print(N)", tmp_path) == [
        "7"
    ]


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_reads_the_drawing():
    def drawn(text):
        return json.loads(subprocess.check_output(["dot", "-Tjson0"], input=text, encoding="utf-8"))

    assert len(drawn(call("grammar", "--format", "dot", "--arcs", 25))["edges"]) == 25
    assert len(drawn(pyharm.grammar(pyharm.NGrams([AWKWARD], 2), format="dot"))["edges"]) == len(AWKWARD) + 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["-o", "g.doc"], "what format"), (["--prune", 0.99], "No string is left"), (["--mode", "lydian"], "no mode")],
)
def test_bad_requests(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(pyharm.PyharmError, match=cause):
        call("grammar", *words)
    assert not list(tmp_path.iterdir())


def test_the_type_2_grammar_parses_a_string_into_its_bars():
    pcfg = nltk.PCFG.fromstring(call("grammar", "--form", "type2", "--format", "pcfg", "--bars", 2))
    (tree,) = nltk.ViterbiParser(pcfg).parse(["i", "iio", "V", "bar", "i", "i", "i"])
    assert [" ".join(part.leaves()) for part in tree] == ["i iio V bar", "i i i"]
