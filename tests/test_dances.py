"""Composed dances, checked from their files."""

import json
import logging
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import dance_checker
import numpy as np
import pytest
from browsing import page_data
from invoking import call
from lxml import etree
from making import GROUNDS, ROOT, SHARED, chords, midi_notes, needs_shared, refusal, write_midi

import pyharm
from pyharm.compose.dance.form import Forms
from pyharm.model.part_counts import count_parts
from pyharm.score.metre import QUARTER

METRES = {"sarabande": {"3/4", "3/2"}, "minuet": {"3/4"}, "gavotte": {"2/2", "4/4"}, "gigue": {"6/8", "12/8"}}
TUNE = 3


@pytest.fixture(scope="module")
def model():
    return pyharm.train()


@pytest.fixture(scope="module")
def dance_of(model):
    """A dance in G minor, which is composed once for all the tests."""
    return cache(lambda name, bars, repeats=False: model.compose(bars, "G minor", dance=name, seed=3, repeats=repeats))


def spans(piece, kind):
    return [span for span in piece.spans if span.kind == kind]


def notes(piece, bars):
    return {note[:3] for note in piece.notes if piece.beats[piece.grid.beat_at(note.onset)].bar in bars}


@pytest.mark.parametrize("key", ["C minor", "A major"])
@pytest.mark.parametrize("dance", METRES)
def test_a_dance_is_binary_and_has_no_faults(model, dance, key, tmp_path):
    exact = []
    for number, piece in enumerate(model.compose_many(2, dance=dance, key=key, seed=7)):
        piece.save(path := tmp_path / f"{number}.mid")
        heard = dance_checker.Heard(path)
        assert not dance_checker.parallels(heard) | dance_checker.unresolved(heard) | dance_checker.unplayable(heard)
        assert (piece.title, piece.key, len(heard.tracks) > 2) == (f"{dance.title()} in {key}", key, True)
        assert piece.meter in METRES[dance]
        first, second = spans(piece, "repeat")
        assert first.offset == second.onset
        assert {heard.tune[-1].pitch % 12, heard.bass[-1].pitch % 12} == {0 if key == "C minor" else 9}
        assert [beat.cadence for beat in piece.beats if beat.cadence][-1] == "PAC"
        upbeat = -heard.tones[0].start % heard.bar / heard.bar
        assert upbeat == {"gavotte": 1 / 2, "gigue": 16 / heard.bar}.get(dance, 0)
        exact += dance_checker.restatements(piece)
    assert np.mean(exact) >= 0.8


def test_the_checker_finds_planted_faults(tmp_path):
    def heard(tune, bass):
        made = dance_checker.Heard(write_midi(tmp_path / "a.mid", chords(tune)))
        made.bass = dance_checker.Heard(write_midi(tmp_path / "a.mid", chords(bass))).bass
        return made

    assert dance_checker.parallels(heard("E5 G5 A5", "C3 C3 D3")) == {96}
    assert dance_checker.parallels(heard("G5:0.5 E5:0.5 A5", "C3 D3")) == {48}
    assert dance_checker.unresolved(heard("F5 C5 E5", "C3:3")) == {0}
    assert not dance_checker.unresolved(heard("F5 E5 C5", "C3:3"))


def test_forms_vary_and_a_seed_is_kept(model):
    pieces = model.compose_many(10, dance="minuet", seed=1)
    plans = {
        tuple((beat.bar, beat.local_key, beat.cadence) for beat in piece.beats if beat.cadence) for piece in pieces
    }
    assert len(plans) >= 8
    assert list(model.compose(dance="menuet", seed=1).notes) == list(pieces[0].notes)


def test_forms_are_drawn_by_their_weights(tmp_path):
    (tmp_path / "a.pl").write_text(
        "dance_form(minuet, _) --> [then(half), repeat, then(half), repeat].\n"
        "half --> [weight(3), phrase(theme, 4, 'I', 'I', 'PAC')] ; [phrase(theme, 8, 'I', 'I', 'PAC')].\n"
    )
    forms, rng = Forms("minuet", "major", pyharm.Theory(tmp_path / "a.pl")), np.random.default_rng(0)
    assert forms.lengths == {8: 9, 12: 6, 16: 1}
    drawn = Counter(tuple(forms.draw(12, rng).ends) for _ in range(400))
    assert drawn.keys() == {(4, 12), (8, 12)} and min(drawn.values()) > 160


@pytest.mark.parametrize("bars", [8, 16, 26, 40])
def test_a_length(model, bars):
    assert model.compose(bars, dance="sarabande", seed=bars).beats[-1].bar == bars


@pytest.mark.parametrize("seed", range(3))
def test_pins_phrases_and_bans(model, seed):
    asked = {"pins": {"3:1": "iv6", "6:2": "V7"}, "phrases": ["2=F major:PAC", "4=prinner"], "bans": ["v"]}
    piece = model.compose(dance="sarabande", key="D minor", seed=seed, **asked)
    assert piece.beats[-1].bar == 24
    for beat, bass, tones in (6, 10, {7, 10}), (16, 9, {9, 1, 7}):
        tick = piece.grid.onset[beat]
        sounding = [note.pitch for note in piece.notes if note.onset <= tick < note.offset]
        assert min(sounding) % 12 == bass and {pitch % 12 for pitch in sounding} >= tones
    assert (piece.beats[21].local_key, piece.beats[21].cadence) == ("F major", "PAC")
    assert "prinner" in [span.name for span in spans(piece, "schema")]
    assert not any((beat.root, beat.quality) == (7, "minor") for beat in piece.beats)


@pytest.mark.parametrize(
    ("dance", "motive", "pitches"),
    [
        ("minuet", "d2 GABc | d2 G2 G2", [74, 67, 69, 71, 72, 74, 67, 67]),
        ("sarabande", "B2 c3 d", [71, 72, 74]),
        ("gavotte", "B2 c2 | d4 g2 f2", [71, 72, 74, 79, 78]),
        ("gigue", "d | gfg dBG", [74, 79, 78, 79, 74, 71, 67]),
    ],
)
def test_a_motive_opens_the_tune(model, dance, motive, pitches):
    for piece in model.compose_many(2, 12, dance=dance, key="G major", motive=motive, seed=1):
        assert [note.pitch for note in piece.notes if note.part == TUNE][: len(pitches)] == pitches
        assert next(beat.numeral for beat in piece.beats if beat.bar == 1) in ("I", "I6")


@pytest.mark.parametrize(
    ("motive", "quarters", "written"),
    [("d2 g2 z2", 3, [(74, 0, 1), (79, 1, 2)]), ("d6- | d6", 6, [(74, 0, 6)]), ("z6 | d2", 4, [(74, 3, 4)])],
)
def test_a_motive_keeps_its_rests_and_ties(model, motive, quarters, written):
    piece = model.compose(8, dance="minuet", key="G major", motive=motive, seed=1)
    tune = [(note.pitch, note.onset / QUARTER, note.offset / QUARTER) for note in piece.notes if note.part == TUNE]
    assert [note for note in tune if note[1] < quarters] == written
    assert piece.beats[0].numeral == "I"


def test_cadence_formulas_and_schemata_make_way_for_bans(model):
    for piece in model.compose_many(3, 24, dance="minuet", key="G major", bans=["ii", "IV"], seed=2):
        assert {(2, "minor"), (5, "major")}.isdisjoint((beat.root, beat.quality) for beat in piece.beats)


@pytest.mark.parametrize("suffix", ["mid", "musicxml", "json"])
@pytest.mark.parametrize("dance", ["sarabande", "gigue"])
def test_kept_bars_stay_and_the_rest_is_new(model, dance_of, dance, suffix, tmp_path):
    old = dance_of(dance, 16)
    old.save(path := tmp_path / f"old.{suffix}")
    new = model.compose(dance=dance, source=path, keep=["1-4", "11-12"], seed=4)
    assert (new.key, new.meter, new.beats[-1].bar) == (old.key, old.meter, 16)
    starts = [{(pitch, onset) for pitch, onset, _ in notes(piece, {1, 2, 3, 4, 11, 12})} for piece in (old, new)]
    assert starts[0] == starts[1]
    assert notes(old, {5, 6, 7}) != notes(new, {5, 6, 7})


def test_the_source_of_kept_bars_is_not_overwritten(dance_of, tmp_path):
    dance_of("minuet", 8).save(path := tmp_path / "old.musicxml")
    before = path.read_bytes()
    assert "also an input" in refusal("compose", "--dance", "minuet", "--from", path, "--keep", "1-4", "-o", path)
    pyharm.analyse(path).save(table := tmp_path / "old.csv")
    with pytest.raises(pyharm.PyharmError, match="also an input"):
        call("compose", "--dance", "minuet", "--from", table, "--keep", "1-4", "-o", path)
    assert path.read_bytes() == before


def test_a_first_strain_is_continued(model):
    old = model.compose(8, dance="minuet", key="G major", pins=["2:1=vi"], seed=3)
    new = model.compose(20, dance="minuet", source=old, keep=["1-8"], pins=["2:1=vi"], seed=4)
    assert new.beats[-1].bar == 20 and notes(old, range(1, 9)) == notes(new, range(1, 9))


@pytest.mark.parametrize("dance", METRES)
def test_the_page_plays_the_repeats(dance_of, dance, tmp_path):
    dance_of(dance, 8).save(tmp_path / "a.html")
    sounds = page_data((tmp_path / "a.html").read_text())["take"]["sounds"]
    twice = dance_of(dance, 8, True).notes
    assert [pitch for *_, pitch in sounds] == [note.pitch for note in sorted(twice, key=lambda n: (*n[1:3], n.pitch))]


@pytest.mark.parametrize("dance", METRES)
def test_repeats_are_played_only_when_asked(dance_of, dance, tmp_path):
    dance_of(dance, 8).save(tmp_path / "once.mid")
    dance_of(dance, 8, True).save(tmp_path / "twice.mid")
    once, twice = (Counter(note[::2] for note in midi_notes(tmp_path / name)) for name in ("once.mid", "twice.mid"))
    assert twice == once + once


def test_the_score_and_its_json(model, tmp_path):
    call("compose", "--dance", "gavotte", "--bars", 8, "--seed", 1, "-o", tmp_path / "a.json")
    piece = model.compose(8, dance="gavotte", seed=1)
    piece.save(tmp_path / "a.musicxml")
    score = etree.parse(tmp_path / "a.musicxml")
    assert "Gavotte in D minor" in score.xpath("//work-title/text() | //movement-title/text()")
    assert score.findtext(".//staves") == "2" and score.xpath("//beam") and score.xpath("//trill-mark")
    assert len(score.xpath("//repeat[@direction='backward']")) == 2
    again = pyharm.analyse(tmp_path / "a.json")
    assert notes(again, range(99)) == notes(piece, range(99))
    assert all(spans(again, kind) == spans(piece, kind) for kind in ("repeat", "trill", "motive"))


def test_a_dance_and_a_form_of_ones_own(tmp_path):
    (tmp_path / "a.pl").write_text(
        "dance_metre(bourree, 4/4, 1).\n"
        "dance_form(bourree, major) -->\n"
        "    [phrase(theme, 4, 'I', 'V', 'PAC'), repeat, phrase(departure, 4, 'V', vi, 'PAC'),\n"
        "     phrase(last_return, 4, 'I', 'I', 'PAC'), repeat].\n"
        "line_rule(no_leaps, hard, [part(tune), interval([sixth, seventh])]).\n"
    )
    piece = pyharm.train(theory=tmp_path / "a.pl").compose(dance="bourree", key="C major", seed=1)
    assert (piece.title, piece.meter, piece.beats[0].beat) == ("Bourree in C major", "4/4", 4)
    cadences = [(beat.bar, beat.local_key) for beat in piece.beats if beat.cadence]
    assert cadences == [(4, "G major"), (8, "A minor"), (12, "C major")]
    assert not {8, 9, 10, 11} & set(abs(np.diff([note.pitch for note in piece.notes if note.part == TUNE])))


def test_the_theory_decides_the_rhythm_and_the_opening_bass(model, tmp_path):
    (tmp_path / "a.pl").write_text(
        ":- retractall(opening_inversion(_)), retractall(rhythm_odds(_, _)), retractall(motive_notes(_)).\n"
        "opening_inversion(1).\nmotive_notes(6).\nrhythm_odds(thin_motive, 0.001).\n"
    )
    found = []
    for theory in None, pyharm.Theory(tmp_path / "a.pl"):
        pieces = model.compose_many(4, 8, dance="sarabande", seed=1, theory=theory)
        first_bars = [[n for n in piece.notes if n.part == TUNE and n.onset_quarters < 3] for piece in pieces]
        found.append(({piece.beats[0].numeral for piece in pieces}, min(map(len, first_bars)) >= 6))
    assert found == [({"i"}, False), ({"i6"}, True)]


@pytest.mark.parametrize(
    ("clause", "words"),
    [
        ("dance_form(minuet, _) --> [phrase(theme, 1, 'I', 'I', 'PAC')].", "2 to 64 bars"),
        ("dance_form(minuet, _) --> [then(on)].\non --> [then(on)].", "has no end"),
        ("dance_metre(minuet, 3/8, 3).", "fills a bar"),
        ("line_rule(mine, 1, [part(soprano)]).", "line_fact/3"),
        ("line_rule(mine, hard, [part(bass)]).", "no notes obey"),
    ],
)
def test_a_faulty_theory(clause, words, tmp_path):
    (tmp_path / "a.pl").write_text(clause + "\n")
    with pytest.raises(pyharm.PyharmError, match=words):
        pyharm.train(theory=tmp_path / "a.pl").compose(8 if "hard" in clause else None, dance="minuet")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"dance": "waltz"}, "Choose from sarabande"),
        ({"bars": 9}, "No form of the minuet has 9 bars"),
        ({"meter": "4/4"}, "is in 3/4, not 4/4"),
        ({"motive": "do re mi"}, "cannot be read"),
        ({"motive": "z6"}, "cannot be read"),
        ({"motive": "d8 | d2"}, "do not fit 3/4"),
        ({"motive": "D,,2"}, "out of the tune's range"),
        ({"motive": "d6|" * 5}, "longer than 4 bars"),
        ({"keep": ["1-4"]}, "give both"),
        ({"source": GROUNDS / "folia.mid", "keep": ["9-17"]}, "none of the dance's 16 bars"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1-16"]}, "folia.mid: that leaves no bar to draw"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1-4"], "dance": "gigue"}, "folia.mid: a gigue is not in 3/4"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1-4"], "key": "B major"}, "not in B major"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1-4"], "pins": ["3:1=iv"]}, "Bar 3 is kept"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1-4"], "phrases": ["1=DC"]}, "Bar 4 is kept"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1-12"], "bars": 8}, "8 bars cannot keep bar 12"),
        ({"source": GROUNDS / "folia.mid", "keep": ["1"], "dance": "sarabande", "meter": "3/2"}, "in 3/4, not 3/2"),
        ({"bars": 8, "opening": "V"}, "At bar 1, the opening and the rule opens_on_the_tonic cannot both hold"),
        ({"plain": True}, "takes no"),
    ],
)
def test_a_refused_request(model, options, words):
    with pytest.raises(pyharm.PyharmError, match=words):
        model.compose(**{"dance": "minuet"} | options)


def test_a_motive_needs_a_dance(model):
    with pytest.raises(pyharm.PyharmError, match="--dance"):
        model.compose(motive="d2")


def test_a_model_of_one_composer_takes_after_those_scores(caplog):
    own = pyharm.train(pyharm.subcorpus(pyharm.embedded("baroque"), composer="couperin"))
    (piece,) = own.compose_many(1, 8, dance="gavotte", seed=1)
    assert piece.title == "Gavotte in D minor" and "lend" not in caplog.text


def test_what_is_counted(tmp_path):
    tune, bass = "C5 D5:1.5 E5:0.5 F5 G5:1.5 A5:0.5 G5:0.5 E5:0.5 C5:2", "C3:2 G3 A3:2 F3 C3:3"
    counts = count_parts(pyharm.analyse(write_midi(tmp_path / "a.mid", chords(tune) + chords(bass)), meter="3/4"))
    assert {text.rsplit("|", 1)[0]: n for text, n in counts.rhythms.items()} == {
        "0 24 60|r0|0 48|0": 2,
        "0 12 24|r0|0|0": 1,
    }
    assert (counts.figures, counts.compass, counts.recurrence) == ({"tune 0 12": {"-2": 1}}, 5, 0.67)


def test_rhythms_and_inversions_come_from_the_scores(tmp_path):
    """Two sets of scores, one in snapped rhythms over first inversions, and one in even notes over roots."""
    bars = ["C E G", "F A C", "D F A", "G B D", "A C E", "D F A", "G B D", "C E G"] * 2
    found = {}
    for name, first, member in ("snapped", 0.25, 1), ("even", 0.5, 0):
        tune = " ".join(f"{a}5:{first} {c}5:{1 - first} {c}5 {a}5" for a, _, c in map(str.split, bars))
        bass = " ".join(f"{bar.split()[member]}3:3" for bar in bars)
        model = pyharm.train([write_midi(tmp_path / f"{name}.mid", chords(tune) + chords(bass))])
        model.save(tmp_path / f"{name}.json")
        pieces = pyharm.Model.load(tmp_path / f"{name}.json").compose_many(4, 24, dance="minuet", key="C major", seed=1)
        starts = [note.onset_quarters % 1 for piece in pieces for note in piece.notes if note.part == TUNE]
        downbeats = [beat for piece in pieces for beat in piece.beats if beat.beat == 1]
        found[name] = starts.count(0.25), np.mean([beat.bass != beat.root for beat in downbeats])
    assert found["snapped"][0] > 30 and found["even"][0] == 0
    assert found["snapped"][1] > found["even"][1] + 0.1


@pytest.mark.parametrize(
    ("name", "lack"), [("model-1.mixture.json", "older format"), ("model-2.json", "for a gigue in 6/8 or 12/8")]
)
def test_a_model_says_what_it_lacks(name, lack, caplog):
    with caplog.at_level(logging.WARNING, "pyharm"):
        piece = pyharm.Model.load(ROOT / "tests" / "samples" / name).compose(8, dance="gigue", seed=1)
    assert piece.notes and lack in caplog.text


@pytest.mark.parametrize(
    "options", [{"smoothing": "kneser-ney", "order": 3}, {"smoothing": "mle", "order": 2}, {"normal_form": "sevenths"}]
)
def test_other_models_compose_dances(options):
    piece = pyharm.train(**options).compose(12, dance="sarabande", seed=1)
    assert piece.beats[-1].numeral == "i" and len(spans(piece, "repeat")) == 2


def test_a_damaged_model(tmp_path):
    stored = json.loads((ROOT / "tests" / "samples" / "model-2.json").read_text())
    stored["part_counts"][0]["figures"]["tune 0 12"] = {"1 1": 1}
    (tmp_path / "a.json").write_text(json.dumps(stored))
    with pytest.raises(pyharm.PyharmError, match=r"a\.json"):
        pyharm.Model.load(tmp_path / "a.json").compose(dance="minuet")


@needs_shared
def test_sarabandes_are_like_real_ones(model, tmp_path):
    real = SHARED / "music" / "sarabandes"
    corpus = {each for path in real.glob("*.mid") for each in dance_checker.two_bar_passages(dance_checker.Heard(path))}
    for number, piece in enumerate(model.compose_many(12, dance="sarabande", seed=1)):
        piece.save(path := tmp_path / f"{number}.mid")
        assert corpus.isdisjoint(dance_checker.two_bar_passages(dance_checker.Heard(path)))
    report = subprocess.check_output([sys.executable, "-B", SHARED / "likeness.py", real, tmp_path], text=True)
    assert int(report.split("real range: ")[1].split()[0]) >= 22


def test_a_cadence_that_echoes_a_kept_one_has_its_own_bass(model, dance_of):
    old = replace(dance_of("minuet", 16), title="For Anna")
    for piece in model.compose_many(8, dance="minuet", source=old, keep=["1-8"], seed=1):
        assert piece.title == "For Anna"
        assert piece.segments[-2].chord.bass == piece.segments[-2].chord.root
