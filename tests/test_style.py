"""Style rules and requests, against a checker and a brute force that share no code with the sampler."""

import itertools
import math
import random
import re
from collections import Counter

import numpy as np
import pytest
from invoking import run_json
from making import GROUNDS, refusal
from networks import log_weight
from part_writing import hard_faults

import pyharm
from pyharm.compose.plan import Plan
from pyharm.compose.sampling import Constrained
from pyharm.lm.automata import REFUSED, unlike
from pyharm.options import CompositionOptions
from pyharm.score.metre import Meter

M, m, o = "major", "minor", "diminished"
TRIADS = {
    M: {(0, M), (2, m), (4, m), (5, M), (7, M), (9, m), (11, o)},
    m: {(0, m), (2, o), (3, M), (5, m), (7, m), (7, M), (8, M), (10, M), (11, o)},
}
RELATED = {M: {(0, M), (2, m), (5, M), (7, M), (9, m)}, m: {(0, m), (3, M), (5, m), (7, m), (10, M)}}


def moved(chords, by):
    return {((root + by) % 12, kind) for root, kind in chords}


def circles(mode):
    keys = RELATED[mode]
    pairs = [(a, b) for a in keys for b in keys & moved(RELATED[a[1]], a[0])]
    return [moved(TRIADS[a[1]], a[0]) | moved(TRIADS[b[1]], b[0]) for a, b in pairs]


CIRCLES = {mode: circles(mode) for mode in TRIADS}


def changes(chords):
    return [chord for chord, _ in itertools.groupby(chords)]


def cadences(chords, arrival, mode, size):
    """Each (tonic, mode, cadence) with which a phrase closes on a chord that arrives there and fills its bar."""
    if chords[arrival] == chords[arrival - 1] or len(set(chords[arrival : arrival + size])) > 1:
        return set()
    *_, third, second, last = [None, None, *changes(chords[: arrival + 1])]
    found = {(0, mode, "HC")} if last == (7, M) and second in TRIADS[mode] else set()
    if last in RELATED[mode] and second == ((last[0] + 7) % 12, M) and third in moved(TRIADS[last[1]], last[0]):
        found.add((*last, "PAC"))
    return found


def broken(chords, mode, size=3):
    """The default rules that a progression of whole four-bar phrases breaks."""
    different, phrases = changes(chords), len(chords) // (4 * size)
    closes = [cadences(chords, (4 * number + 3) * size, mode, size) for number in range(phrases - 1)]
    faults = {
        "opening": chords[0] != (0, mode),
        "length": any(len(list(run)) > 2 * size for _, run in itertools.groupby(chords)),
        "enharmony": any(
            not any(set(three) <= circle for circle in CIRCLES[mode])
            for three in zip(different, different[1:], different[2:])
        ),
        "diminished": any(
            a[1] == o and (b[0] - a[0]) % 12 != 1 and ((b[0] - a[0]) % 12, b[1]) not in {(5, M), (8, M), (9, o)}
            for a, b in itertools.pairwise(different)
        ),
        "cadences": not all(closes),
        "middle": phrases > 1 and not any(tonic in (3, 7) for tonic, _, _ in closes[phrases // 2 - 1]),
        "close": not (
            len(different) >= 3
            and different[-3] in {(2, m), (2, o), (5, M), (5, m)}
            and different[-2] == (7, M)
            and set(chords[-size:]) in ({(0, mode)}, {(0, M)})
            and chords[-size - 1] == (7, M)
        ),
    }
    return [name for name, fault in faults.items() if fault]


def triads(piece):
    return [(beat.root, beat.quality) for beat in piece.beats]


def change_share(pieces):
    return np.mean([a != b for piece in pieces for a, b in itertools.pairwise(triads(piece))])


@pytest.fixture(scope="module")
def model():
    return pyharm.train()


def theory_of(tmp_path, text):
    (tmp_path / "style.pl").write_text(text)
    return pyharm.Theory(tmp_path / "style.pl")


@pytest.mark.parametrize("key", ["D minor", "F major"])
def test_a_thousand_default_pieces_obey_differ_and_move_as_sarabandes_do(model, key):
    pieces = model.compose_many(1000, key=key, seed=1, voicing="none")
    mode, theory = pieces[0].mode, pyharm.Theory()
    assert [faults for piece in pieces if (faults := broken(triads(piece), mode))] == []
    assert len({tuple(triads(piece)) for piece in pieces}) >= 990
    real = change_share([piece for piece in pyharm.embedded() if piece.mode == mode])
    assert change_share(pieces) == pytest.approx(real, rel=0.2)
    for piece in pieces[:100]:
        for arrival in range(9, 60, 12):
            beat = piece.beats[arrival]
            local = theory.key(beat.local_key)
            marked = (local.semitone - theory.key(key).semitone) % 12, local.mode, beat.cadence
            assert marked in cadences(triads(piece), arrival, mode, 3)


@pytest.mark.parametrize(("key", "bars", "meter"), [("G major", 12, "3/4"), ("D minor", 8, "4/4")])
def test_a_piece_establishes_its_key_before_it_leaves(model, key, bars, meter):
    for piece in model.compose_many(100, key=key, bars=bars, meter=meter, seed=1, voicing="none"):
        chords, at_home = triads(piece), TRIADS[piece.mode] - {(3, M)}
        stays = next(n for n, beat in enumerate(piece.beats) if chords[n] not in at_home or beat.local_key != key)
        assert {((7, M), (0, piece.mode)), ((11, o), (0, piece.mode))} & set(itertools.pairwise(chords[:stays]))
        assert {beat.local_key for beat in piece.beats if beat.bar == 1} == {key}


def test_establishing_the_key_gives_way_to_a_pin_and_to_a_short_phrase(model, tmp_path):
    assert triads(model.compose(bars=8, opening="i VII III", seed=1, voicing="none"))[2] == (3, M)
    short = theory_of(tmp_path, ":- retractall(phrase_lengths(_, _, _, _)).\nphrase_lengths(_, _, _, [2, 4]).")
    piece = model.compose(bars=6, key="G major", seed=1, voicing="none", theory=short)
    assert (piece.beats[3].local_key, piece.beats[3].cadence) == ("D major", "PAC")


@pytest.mark.parametrize(("smoothing", "order"), [("mle", 2), ("modified-kneser-ney", 3), ("mixture", None)])
def test_the_constrained_distribution_equals_brute_force(tmp_path, smoothing, order):
    rng, names = random.Random(0), ["i", "iv", "V", "iio"]
    lines = [" ".join(["d, 2/4: i", *rng.choices(names, k=5), "i i"]) for _ in range(60)]
    (tmp_path / "a.txt").write_text("\n".join(lines))
    trained = pyharm.train(tmp_path / "a.txt", smoothing=smoothing, order=order, annotation="bar").harmony
    theory = pyharm.Theory()
    plan = Plan.of(
        CompositionOptions(pins=("2:1=iv",)),
        theory.key("d"),
        Meter(2, 4),
        [(4, theory.phrase_cadences("minor", 1, 1))],
        theory,
    )
    unfolded = Constrained(trained, plan, theory).unfolded
    network = trained.network("minor", 2)
    chords = [token for token in network.tokens if getattr(token, "chord_type", None) and token[:2] in TRIADS[m]]
    chords = [chord for chord in chords if chord[:2] in {(0, m), (5, m), (7, M), (2, o)}]
    weights = {}
    for piece in itertools.product(chords, repeat=8):
        if piece[2][:2] == (5, m) and piece[0][:2] == (0, m) and not broken([c[:2] for c in piece], m, size=2):
            string = (*piece[:2], "bar", *piece[2:4], "bar", *piece[4:6], "bar", *piece[6:])
            weights[string] = math.exp(log_weight(network, string))
    total = sum(weights.values())
    assert sum(weight > 0 for weight in weights.values()) > 10
    drawn = Counter(map(tuple, unfolded.draw(20_000, np.random.default_rng(0))))
    assert set(drawn) <= set(weights)
    for string, weight in weights.items():
        assert unfolded.probability(string) == pytest.approx(weight / total, abs=1e-9)
        assert drawn[string] / 20_000 == pytest.approx(weight / total, abs=0.015)
    best = tuple(network.tokens[symbol] for symbol in unfolded.best_symbols())
    assert weights[best] == pytest.approx(max(weights.values()))


def test_pins_bans_phrases_and_an_opening(model):
    asked = {"pins": ["6:2=bII6", "10=III"], "bans": "VI, viio", "phrases": ["1=G minor", "3=Bb major:DC", "4=i:IAC"]}
    for piece in model.compose_many(30, seed=1, opening="i . V6 | i", voicing="none", **asked):
        assert [(beat.root, beat.bass) for beat in piece.beats[:4]] == [(0, 0), (0, 0), (7, 11), (0, 0)]
        assert (piece.beats[16].root, piece.beats[16].bass, triads(piece)[27:30]) == (1, 5, [(3, M)] * 3)
        assert not {(8, M), (11, o)} & set(triads(piece))
        assert [(piece.beats[n].local_key, piece.beats[n].cadence, piece.beats[n].root) for n in (9, 33, 45)] == [
            ("G minor", "PAC", 5),
            ("Bb major", "DC", 5),
            ("D minor", "IAC", 0),
        ]


def test_pinned_chords_may_make_the_final_cadence(model):
    piece = model.compose(8, "A minor", meter="4/4", pins=["7:2=N6", "7:3=V(64)", "7:4=V7"], seed=1)
    assert [beat.numeral for beat in piece.beats[25:28]] == ["N6", "V(64)", "V7"]
    assert piece.beats[28].cadence == "PAC" and not hard_faults(piece)


def test_requests_for_one_phrase_are_joined(model):
    close = model.compose(8, phrases=["1=G minor", "1=IAC"], seed=1, voicing="none").beats[9]
    assert (close.local_key, close.cadence) == ("G minor", "IAC")
    for phrases in ["1=HC", "1=PAC"], ["1=G minor:F major"]:
        with pytest.raises(pyharm.PyharmError, match="one key and one cadence"):
            model.compose(8, phrases=phrases)


def test_no_longer_passage_is_copied_than_the_cap(model):
    def runs(pieces):
        return {tuple(chords[n : n + 7]) for chords in map(triads, pieces) for n in range(len(chords) - 6)}

    corpus = runs(piece for piece in pyharm.embedded() if piece.mode == m)
    assert corpus & runs(model.compose_many(50, seed=0, voicing="none"))
    assert not corpus & runs(model.compose_many(50, seed=0, voicing="none", max_copy=6))
    for opening in ("i", "i . V6 | i"):
        assert not corpus & runs(model.compose_many(20, seed=0, voicing="none", max_copy=6, opening=opening))


@pytest.mark.parametrize("seed", range(10))
def test_the_copy_automaton_refuses_just_the_copies(seed):
    rng = random.Random(seed)
    corpus, longest = [rng.choices(range(3), k=8) for _ in range(2)], rng.randint(1, 4)
    copies = {tuple(string[n : n + longest + 1]) for string in corpus for n in range(len(string) - longest)}
    table = unlike(corpus, longest, 3)
    for string in itertools.product(range(3), repeat=6):
        state = 0
        for letter in string:
            state = REFUSED if state == REFUSED else table[state, letter]
        assert (state == REFUSED) == any(string[n : n + longest + 1] in copies for n in range(6))


@pytest.mark.parametrize(
    ("asked", "named", "innocent"),
    [
        ({"bars": 8, "pins": ["8=V", "2=iv"]}, ["bar 8", "the pin 8=V", "final_cadence"], "2=iv"),
        ({"bars": 12, "pins": ["5-7=i"]}, ["bar 7", "the pin 5-7=i", "longest_chord"], "cadence"),
        ({"opening": "V i"}, ["bar 1", "the opening", "opens_on_the_tonic"], "enharmony"),
        ({"bars": 8, "bans": ["iv"], "pins": ["3:2=iv"]}, ["bar 3", "the ban on iv", "the pin 3:2=iv"], "rule"),
        ({"phrases": ["7=HC"]}, ["none of the 6 phrases", "Phrase 2 is bars 5-8"], "rule"),
        ({"without": ["cadences"]}, ["no rule 'cadences'"], "bar"),
    ],
)
def test_an_impossible_request_names_the_clash_and_the_bar(model, asked, named, innocent):
    with pytest.raises(pyharm.PyharmError) as refused:
        model.compose(**asked)
    (line,) = str(refused.value).splitlines()
    assert all(part in line for part in named), line
    assert innocent not in line


def test_the_command_refuses_a_clash_in_one_line():
    line = refusal("compose", "--bars", 8, "--ban", "iv", "--pin", "3:2=iv", "--phrase", "1=HC")
    assert line.startswith("At bar 3, the pin 3:2=iv and the ban on iv cannot both hold")


def test_a_rule_can_be_dropped_on_the_command_line():
    (piece,) = run_json("compose", "--opening", "V i", "--without", "opens_on_the_tonic", "--bars", 8)
    assert [beat["root"] for beat in piece["beats"][:2]] == [7, 0]


def test_a_theory_file_adds_and_drops_rules(model, tmp_path):
    theory = theory_of(
        tmp_path,
        """
        style_rule(no_retrogression, never((harmony('V'), harmony(iv)))).
        style_rule(has_a_sixth_degree, somewhere(harmony('VI'))).
        style_rule(one_mediant, whole((others, harmony('III'), others))).
        others --> [].
        others --> harmony(_, Chord), { Chord \\== chord(-3, major) }, others.
        :- retractall(longest_chord(_)).
        longest_chord(1).
        """,
    )
    for piece in model.compose_many(100, seed=0, theory=theory, voicing="none"):
        different = changes(triads(piece))
        assert ((7, M), (5, m)) not in itertools.pairwise(different)
        assert (8, M) in different
        assert different.count((3, M)) == 1
        assert max(len(list(run)) for _, run in itertools.groupby(triads(piece))) <= 3


def test_a_style_rule_takes_the_patterns_of_a_search(model, tmp_path):
    rules = """
        style_rule(mine, somewhere((triad(6), optional(root(2)), chord('V'), gap, chord(iv)))).
        style_rule(few_tonics, never(at_least(4, times, (triad(1), some(any))))).
    """
    for piece in model.compose_many(30, seed=0, theory=theory_of(tmp_path, rules), voicing="none"):
        different = changes(triads(piece))
        roots = "".join(f"{root:x}" for root, _ in different)
        assert re.search("82?7.*5", roots)
        assert different[:-1].count((0, m)) < 4


@pytest.mark.parametrize(("rule", "start"), [("never(cliche)", 0), ("never((harmony(i), any_harmonies, cliche))", 1)])
def test_a_style_rule_may_list_many_progressions(model, tmp_path, rule, start):
    numerals = {"i": (0, m), "III": (3, M), "iv": (5, m), "V": (7, M), "VI": (8, M)}
    banned = random.Random(0).sample(list(itertools.permutations(numerals, 4)), 80)
    clauses = (", ".join(f"harmony({name!r})" for name in run) for run in banned)
    rules = f"style_rule(mine, {rule}).\n" + "".join(f"cliche --> {clause}.\n" for clause in clauses)
    for piece in model.compose_many(20, seed=0, theory=theory_of(tmp_path, rules), voicing="none"):
        different = changes(triads(piece))
        runs = set(zip(*(different[n:] for n in range(start, start + 4))))
        assert runs.isdisjoint(tuple(map(numerals.get, run)) for run in banned)


def test_a_repeated_pattern_takes_a_chord_each_time(model, tmp_path):
    rules = "style_rule(mine, somewhere((harmony(i), some(optional(harmony(iv))), harmony('V'))))."
    for piece in model.compose_many(20, seed=0, theory=theory_of(tmp_path, rules), voicing="none"):
        different = changes(triads(piece))
        assert ((0, m), (5, m), (7, M)) in zip(different, different[1:], different[2:])


def test_a_style_rule_may_go_round_without_reading_a_chord(model, tmp_path):
    rules = "style_rule(mine, never((harmony(i), n, harmony('VI')))).\nn --> [].\nn --> optional(harmony(v)), n."
    for piece in model.compose_many(50, seed=0, theory=theory_of(tmp_path, rules), voicing="none"):
        others = [triad for triad in changes(triads(piece)) if triad != (7, m)]
        assert ((0, m), (8, M)) not in itertools.pairwise(others)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("style_rule(mine, always(harmony(i))).", "whole(G)"),
        ("style_rule(mine, never(missing)).", "not defined"),
        ("style_rule(mine, never((harmony(i), \\+ harmony(iv)))).", "look ahead"),
        ("style_rule(mine, whole(nest)).\nnest --> [] ; harmony(_, _), nest, harmony(i).", "remember too much"),
        ("style_rule(mine, somewhere(n)).\nn --> harmony(_, _) ; harmony(_, C), n, harmony(_, C).", "remember too"),
        ("style_rule(mine, somewhere(n)).\nn --> harmony(i).\nn --> n, harmony('V').", "remember too much"),
        ("style_rule(mine, somewhere(n)).\nn --> n, harmony('V').\nn --> harmony(i).", "remember too much"),
        ("style_rule(mine, never(n(0))).\nn(N) --> optional(harmony(iv)), {M is N + 1}, n(M).", "remember too much"),
        ("style_rule(mine, never(n(0))).\nn(N) --> harmony(_, _), {M is N + 1}, n(M).", "remember too much"),
        ("style_rule(mine, never((harmony(_, A), {dif(A, B)}, harmony(_, B)))).", "cannot wait"),
        ("style_rule(mine, never(harmony('Vx'))).", "Vx"),
        ("style_rule(mine, never(bass(1))).", "means nothing in a style rule"),
        ("style_rule(mine, never(chord('V7'))).", "means nothing in a style rule"),
        ("style_rule(mine, never(any_key(root(1)))).", "means nothing in a style rule"),
    ],
)
def test_a_faulty_style_rule_is_named_by_its_line(model, tmp_path, text, cause):
    with pytest.raises(pyharm.TheoryError, match=r"style\.pl:1") as fault:
        model.compose(theory=theory_of(tmp_path, text))
    assert cause in str(fault.value)


@pytest.mark.parametrize("meter", ["2/4", "4/4", "6/8"])
def test_other_metres_obey_the_rules(model, meter):
    size = Meter.parse(meter).beats
    for piece in model.compose_many(20, 16, meter=meter, seed=0, voicing="none"):
        assert broken(triads(piece), m, size) == []


def test_a_corpus_without_the_cadence_chords_still_obeys():
    for piece in pyharm.train(GROUNDS / "folia.mid").compose_many(20, seed=0, voicing="none"):
        assert broken(triads(piece), m) == []


@pytest.mark.parametrize("order", [2, 4])
def test_smoothed_n_grams_of_a_small_corpus_still_obey(order):
    for piece in pyharm.train(GROUNDS, order=order).compose_many(10, 16, seed=0, voicing="none"):
        assert broken(triads(piece), m) == []


@pytest.mark.parametrize("key", ["D minor", "F major"])
def test_default_pieces_have_no_hard_fault_and_close_with_the_tonic_on_top(model, key):
    for piece in model.compose_many(50, key=key, seed=2):
        assert not hard_faults(piece)
        bass, *_, top = piece.beats[-1].voices
        assert bass % 12 == top % 12 == model.theory.key(key).semitone
        assert piece.beats[-4].bass == 7
