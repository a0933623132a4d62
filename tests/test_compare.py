"""Comparing groups of pieces, against counts that are made here from the stored analyses."""

import csv
import json
import random
import shutil
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product

import numpy as np
import pytest
from invoking import call
from making import GROUNDS, ROOT, run, run_json
from pieces import excerpt

import pyharm
from pyharm.studies.compare import permutation_tests

COMPOSERS = ("Arcangelo Corelli", "François Couperin")


def semitone(key):
    tonic = key.split()[0]
    return ("C D EF G A B".index(tonic[0]) + tonic.count("#") - tonic[1:].count("b")) % 12


def stored(composer):
    for name in ("baroque", "sarabandes"):
        for line in (ROOT / "corpora" / f"{name}.context.jsonl").read_text(encoding="utf-8").splitlines():
            if (piece := json.loads(line))["composer"] == composer:
                yield piece | {"beats": [dict(zip(piece["columns"], row)) for row in piece["beats"]]}


@pytest.fixture(scope="module")
def real():
    return pyharm.compare(composers=["corelli", "francois couperin"])


def rate(result, group, topic, mode, name):
    (row,) = (row for row in result.differences if (row.topic, row.mode, row.name) == (topic, mode, name))
    return row.rates[group][:2]


@pytest.mark.parametrize("composer", COMPOSERS)
def test_rates_agree_with_counts_by_semitones(real, composer):
    seen = {}

    def note(topic, mode, name, so):
        seen.setdefault((topic, mode, name), []).append(bool(so))

    for piece in stored(composer):
        home, mode = semitone(piece["tonic"]), piece["mode"]
        for beat in piece["beats"]:
            beat["key"] = (semitone(beat["local_key"]) - home) % 12, beat["local_key"].split()[1]
            beat["chord"] = (beat["root"] - beat["key"][0]) % 12, beat["quality"]
            if beat["key"][1] == "minor":
                note("chords", "minor", "iv", beat["chord"] == (5, "minor"))
            note("inversions", None, "first inversion", (beat["bass"] - beat["root"]) % 12 in (3, 4))
            note("inversions", None, "with a seventh", beat["chord_type"] != beat["quality"])
            note("form", None, "away from the home key", beat["key"] != (0, mode))
            if beat["cadence"]:
                note("cadences", mode, "HC", beat["cadence"] == "HC")
            if beat["cadence"] and mode == "major":
                touched = beat["cadence"] == "PAC" and beat["chord"][0]
                key = (beat["root"], beat["quality"]) if touched else beat["key"]
                note("cadence keys", mode, "in V", key == (7, "major"))
        for before, beat in pairwise(piece["beats"]):
            new = (before["root"], before["quality"]) != (beat["root"], beat["quality"])
            note("harmonic rhythm", None, "downbeats" if beat["beat"] == 1 else "other beats", new)
            if new and before["key"] == beat["key"] and beat["key"][1] == "minor":
                note(
                    "progressions", "minor", "iv to V", (before["chord"], beat["chord"]) == ((5, "minor"), (7, "major"))
                )
            if before["key"] != beat["key"] != (0, mode) and mode == "minor":
                note("modulations", mode, "to III", beat["key"] == (3, "major"))
    assert len(seen) == 11
    assert {habit: rate(real, composer, *habit) for habit in seen} == {h: (sum(s), len(s)) for h, s in seen.items()}


def test_real_composers_differ_and_returns_home_are_no_modulations(real):
    assert real.differences[0].beyond_chance
    assert real.recognition.percent > real.recognition.luck > real.recognition.chance == 50
    moves = {(row.mode, row.name) for row in real.differences if row.topic == "modulations"}
    assert not moves & {("major", "to I"), ("minor", "to i")}
    gaps = [row.gap for row in real.differences if row.beyond_chance]
    assert gaps == sorted(gaps, reverse=True)


def test_a_comparison_is_saved_as_a_plot(real, tmp_path):
    pyharm.save_plot(replace(real, differences=real.differences[:3]), tmp_path / "rates.pdf")
    assert (tmp_path / "rates.pdf").read_bytes().startswith(b"%PDF")


def exact_p_values(counts, totals):
    """Over every split, and over every choice of signs. The first four units are one group."""
    excess = counts - totals * counts.sum() / totals.sum()

    def apart(one, signs=1):
        sides = [list(one), [n for n in range(9) if n not in one]]
        first, second = ((signs * excess)[side].sum() / totals[side].sum() for side in sides)
        return (first - second) ** 2 / sum((excess[side] ** 2).sum() / totals[side].sum() ** 2 for side in sides)

    seen = apart(range(4)) - 1e-9
    yield np.mean([apart(one) >= seen for one in combinations(range(9), 4)])
    yield np.mean([apart(range(4), np.array(signs)) >= seen for signs in product((-1, 1), repeat=9)])


@pytest.mark.parametrize("seed", range(4))
def test_one_rate_has_the_p_value_of_brute_force(seed):
    rng, groups = np.random.default_rng(seed), np.array([0] * 4 + [1] * 5)
    totals = rng.integers(10, 60, 9).astype(float)
    counts = rng.binomial(totals.astype(int), 0.2 + 0.1 * groups).astype(float)
    exact = max(*exact_p_values(counts, totals), *exact_p_values(counts / totals, np.ones(9)))
    assert permutation_tests.p_values(counts[:, None], totals[:, None], groups, rng) == pytest.approx([exact], abs=0.02)


def test_many_rates_of_uneven_pieces_are_seldom_marked_by_chance(monkeypatch):
    """Each piece has tastes of its own, and the small group's pieces are five times as long."""
    monkeypatch.setattr(permutation_tests, "TRIALS", 99)
    rng, groups, marked = np.random.default_rng(1), np.array([0] * 10 + [1] * 30), 0
    for _ in range(200):
        totals = np.repeat((rng.integers(30, 90, 40) * np.where(groups, 1, 5))[:, None], 40, axis=1)
        counts = rng.binomial(totals, rng.beta(2, 18, totals.shape))
        marked += permutation_tests.p_values(counts.astype(float), totals.astype(float), groups, rng).min() <= 0.05
    assert marked <= 14


def test_copies_and_renamed_doubles_are_no_evidence():
    pieces = pyharm.subcorpus(pyharm.embedded("baroque"), composer="corelli", mode="minor")
    pieces = [piece for piece in pieces if len(piece.beats) > 100][:20]
    random.Random(0).shuffle(pieces)

    def doubled(own):
        return [replace(excerpt(p, len(p.beats) - 4 * n), file=f"{n}-{p.file}") for p in own for n in range(4)]

    result = pyharm.compare({"one": doubled(pieces[:10]), "other": doubled(pieces[10:])})
    assert [group[:2] for group in result.groups.values()] == [(40, 10)] * 2
    assert not any(row.beyond_chance for row in result.differences)
    assert result.recognition.percent < 80


def test_typed_groups_have_no_cadences_and_their_names_stay_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=a.txt").write_text("C major, 4/4: I IV V I\n")
    (tmp_path / "$b$.txt").write_text("D major: I ii6 V7 I I\n")
    call("compare", "=a.txt", "$b$.txt", "-o", "r.csv", "--plot", "r.png")
    with (tmp_path / "r.csv").open(encoding="utf-8-sig") as file:
        rows = {(row["topic"], row["name"]): row for row in csv.DictReader(file)}
    assert {topic for topic, _ in rows} == {"chords", "progressions", "harmonic rhythm", "inversions"}
    assert [rows["chords", "IV"][column] for column in ("'=a.txt %", "$b$.txt %", "p")] == ["25.0", "0.0", ""]
    assert (tmp_path / "r.png").read_bytes().startswith(b"\x89PNG")


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scores") / "Lully and Rameau"
    for name, file in (("Lully", "folia"), ("Lully/early", "romanesca"), ("Raméau", "bergamasca")):
        (folder / name).mkdir(parents=True)
        shutil.copy(GROUNDS / f"{file}.mid", folder / name)
    return folder


def sizes(result):
    return {name: group.pieces for name, group in result.groups.items()}


def test_the_ways_to_make_groups(scores, tmp_path):
    assert sizes(pyharm.compare(scores)) == {"Lully": 2, "Raméau": 1}
    assert sizes(pyharm.compare([scores / "Raméau", scores / "Lully"])) == {"Raméau": 1, "Lully": 2}
    assert sizes(pyharm.compare(scores, composers="rameau")) == {"rameau": 1, "others": 2}
    assert sizes(pyharm.compare({"x": scores / "Lully", "y": [GROUNDS / "folia.mid"]})) == {"x": 2, "y": 1}
    (tmp_path / "list.csv").write_text("file,composer\nfolia,A\nromanesca,B\nbergamasca,B\n")
    assert sizes(pyharm.compare(scores, pieces=tmp_path / "list.csv")) == {"A": 1, "B": 2}
    pyharm.save(pyharm.analyse_all(scores), tmp_path / "all.json")
    assert sizes(pyharm.compare(tmp_path / "all.json")) == {"early": 1, "Lully": 1, "Raméau": 1}
    for source in (scores, tmp_path / "all.json"):
        assert len(list(pyharm.analyse_all(source).only(composer="rameau"))) == 1
    assert len(list(pyharm.analyse_all(scores / "Raméau").only(composer="rameau"))) == 1


@pytest.mark.parametrize(
    ("groups", "composers", "message"),
    [
        (["Raméau"], [], "only one group"),
        (["Lully", "Lully/early"], [], "in two of the groups"),
        (["."], ["lully", "bach"], "No piece is by 'bach'.*--pieces"),
        (["."], ["lully", "folia"], "answers to 'lully' and 'folia'"),
    ],
)
def test_bad_groups_are_refused(scores, groups, composers, message):
    with pytest.raises(pyharm.PyharmError, match=message):
        pyharm.compare([scores / name for name in groups], composers=composers)


def test_a_dictionary_of_groups_has_its_seed_checked():
    with pytest.raises(pyharm.PyharmError, match="The seed cannot be -1"):
        pyharm.compare({"one": GROUNDS / "folia.mid", "other": GROUNDS / "romanesca.mid"}, seed=-1)


def test_a_schema_is_counted_in_folders_of_kern(tmp_path):
    opening, close = ["2C 2G 2e 2cc"] * 2, ["2F 2A 2d 2ff", "2G 2B 2d 2dd", "1C 1G 1e 1cc"]
    prinner = ["2F 2c 2f 2aa", "2E 2c 2g 2gg", "2D 2B 2f 2ff", "2C 2c 2g 2ee"]
    for composer, middle in ("Gallo", prinner), ("Other", opening * 2):
        rows = [*opening, *middle, *close]
        bars = [line for n in range(5) for line in (f"={n + 1} " * 4, *rows[2 * n : 2 * n + 2])]
        lines = ["**kern " * 4, "*M4/4 " * 4, *bars, "*- " * 4]
        (tmp_path / composer).mkdir()
        (tmp_path / composer / "a.krn").write_text("".join("\t".join(line.split()) + "\n" for line in lines))
    result = pyharm.compare([tmp_path / "Gallo", tmp_path / "Other"])
    assert [rate(result, name, "schemata", None, "prinner") for name in result.groups] == [(1, 5), (0, 5)]


def test_workers_give_the_same_result(scores):
    assert run_json("compare", scores, "--jobs", 2) == [json.loads(pyharm.compare(scores).text("json"))]


def test_classify_marks_what_a_model_learned_from(scores, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    models = {name: tmp_path / f"{name}.json" for name in ("folia", "romanesca")}
    for name, file in models.items():
        pyharm.train(GROUNDS / f"{name}.mid", order=2, pool_modes=True, output=file)
    given = [word for file in models.values() for word in ("--model", file.name)]
    call("classify", scores, *given, "-o", "fits.csv")
    with (tmp_path / "fits.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["trained_on"] for row in rows] == ["romanesca.json", "folia.json", ""]
    fits = pyharm.classify(models, scores)
    assert [float(row["folia.json bits a beat"]) for row in rows] == pytest.approx([fit["folia"] for fit in fits])
    assert "The totals leave out 2 such pieces." in call("classify", scores, *given)
    with pytest.raises(pyharm.PyharmError, match="only one model"):
        call("classify", scores, "--model", *models.values())
    with pytest.raises(pyharm.PyharmError, match="this is a model"):
        pyharm.analyse(models["folia"])


def test_a_cadence_shows_the_key_that_it_closes_in(tmp_path):
    pieces = pyharm.subcorpus(pyharm.embedded("baroque"), composer="couperin")
    pyharm.save(pieces, tmp_path / "all.csv")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["cadence"] or row["cadence_key"]]
    for row in rows:
        root = (semitone(row["tonic"]) + int(row["root"])) % 12
        assert semitone(row["cadence_key"]) == (root if row["cadence"] == "PAC" else semitone(row["local_key"]))
        assert row["composer"] == COMPOSERS[1]
    elsewhere = Counter(row["cadence_key"] for row in rows if row["cadence_key"] != row["local_key"])
    tables = "".join(map(str, pieces))
    assert elsewhere
    assert {key: tables.count(f"PAC in {key}") for key in elsewhere} == elsewhere


def test_messages_name_the_remedy(tmp_path):
    (tmp_path / "list.csv").write_bytes("file,composer\nfolia,François\n".encode("cp1252"))
    (tmp_path / "a.capx").write_bytes(b"PK\3\4")
    with pytest.raises(pyharm.PyharmError, match="In Excel, Save As, CSV UTF-8"):
        pyharm.analyse_all(GROUNDS, pieces=tmp_path / "list.csv")
    with pytest.raises(pyharm.PyharmError, match=r"does not read this format.*\.mid, \.musicxml"):
        pyharm.analyse(tmp_path / "a.capx")
    with pytest.raises(pyharm.PyharmError, match=r"draws the result of pyharm\.compare"):
        pyharm.save_plot([], tmp_path / "a.png")


def test_the_shell_finds_composers_in_whichever_pieces_are_loaded(scores, tmp_path):
    pyharm.save(pyharm.analyse_all(scores), tmp_path / "own.pl")
    asked = "findall(P, piece_composer(P, rameau), Ps)."
    typed = [asked, "load_corpus(sarabandes).", asked, "aggregate_all(count, search(chord(V), _, _, _), _N)."]
    done = run("shell", tmp_path / "own.pl", input="\n".join(typed) + "\n")
    assert "Ps = [bergamasca]" in done.stdout
    assert "There is no composer rameau" in done.stderr
    assert "Did you mean chord('V')?" in done.stderr


def test_chosen_rates_are_shown_alone_with_their_counts(real):
    (row,) = (row for row in real.differences if row.name == "prinner")
    chosen = real.only("prinner", "iv to V")
    assert all(f"({rate.times:,} of {rate.total:,})" in str(chosen) for rate in row.rates.values())
    assert {row["name"] for row in json.loads(chosen.text("json"))["differences"]} == {"prinner", "iv to V"}
    assert "Inversions" in str(real) and "Inversions" not in str(chosen)
    with pytest.raises(pyharm.PyharmError, match=r"None of the pieces has 'priner'\. Did you mean prinner\?"):
        real.only("priner")
    assert real.only("Do-Re-Mi", "Cadence keys").chosen == ("do_re_mi", "cadence keys")
    unused = replace(real, differences=[each for each in real.differences if each is not row])
    assert str(unused.only("prinner")).endswith("prinner: none of the pieces has it.")
