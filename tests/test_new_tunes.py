"""Phrases that fill their bars, whole tunes, classes and trees."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from making import ROOT, SHARED, chords, midi_notes, needs_shared, write_midi

import pyharm
from pyharm import PyharmError, adios
from pyharm.adios.grammar import Equivalence, Grammar, Pattern
from pyharm.adios.tree import WIDTH, tree_svg
from pyharm.adios.tunes.repertoire import Repertoire, seeded_classes
from pyharm.adios.tunes.representations import REPRESENTATIONS, representation_named
from pyharm.adios.tunes.sample import Variations
from pyharm.score.metre import Meter
from pyharm.theory.theory import built_in

TUNES = ROOT / "corpora" / "tunes"
HALF_BEATS = {"6/8": 6, "4/4": 8}


@cache
def learned(words="note-chord", bars=8, generations=1):
    settings = adios.Settings(alpha=0.1, learners=2, votes=1, generations=generations)
    return adios.learn(TUNES, settings, representation=words, bars=bars)


def half_beats(words, name, meter):
    size = HALF_BEATS[meter]
    if name == "bar":
        assert {len(word.split("-")) for word in words} == {size}
        return size * len(words)
    if name != "note":
        return len(words) * {"6/8": 3, "4/4": 2}[meter] if name == "harmony" else len(words)
    now = 0
    for word in words:
        place, length = map(int, word.split("@")[1].split("x"))
        assert place == now % size
        now += length
    return now


@pytest.mark.parametrize(("bars", "generations"), [(8, 1), (4, 2), ("cadences", 1)])
@pytest.mark.parametrize("name", REPRESENTATIONS)
def test_phrases_are_in_the_language_and_fill_whole_bars(name, bars, generations):
    grammar = learned(name, bars, generations)
    phrases = grammar.generate(100, seed=1)
    assert all(grammar.ensemble.accepted([phrase.words for phrase in phrases]))
    assert {phrase.meter for phrase in phrases} == {"6/8", "4/4"}
    for phrase in phrases:
        assert half_beats(phrase.words, name, phrase.meter) == phrase.bars * HALF_BEATS[phrase.meter]
        assert bars in ("cadences", phrase.bars)


def test_free_derivation_does_leave_the_barlines():
    assert {len(phrase.words) for phrase in learned().generate(200, seed=1, free=True)} - {48, 64}


def test_the_draw_is_a_free_derivation_given_its_length():
    rules = Pattern((0, 1)), Equivalence((0, 1, 3)), Equivalence((2, 4)), Pattern((4, 5, 4))
    grammar, random, model = Grammar(("60", "62", "64"), rules, ((6,),)), Random(0), ("60", "62", "64", "60")
    variations = Variations(grammar, [model], representation_named("melody", built_in()), Meter(2, 4))
    drawn = Counter(variations.of(model, random) for _ in range(10_000))
    kept = Counter(words for _ in range(40_000) if len(words := grammar.derive(random)) == 4)
    assert drawn.keys() == kept.keys()
    assert max(abs(drawn[words] / drawn.total() - kept[words] / kept.total()) for words in kept) < 0.015


def test_metre_mode_and_distance_can_be_asked_for():
    phrases = learned().generate(20, seed=1, meter="4/4", mode="minor", min_distance=3)
    assert {(phrase.meter, phrase.mode) for phrase in phrases} == {("4/4", "minor")}
    assert min(phrase.distance for phrase in phrases) >= 3
    with pytest.raises(PyharmError, match="Choose from major 6/8, minor 4/4"):
        learned().generate(meter="3/4")


@pytest.mark.parametrize(("key", "tonic", "quarters"), [("Eb major", 3, 3), ("F# minor", 6, 4)])
@pytest.mark.parametrize("name", ["bar", "note", "note-chord", "melody"])
def test_tunes_keep_their_form_and_end_on_the_tonic(tmp_path, name, key, tonic, quarters):
    for tune in learned(name).compose_many(3, "AABB", key=key, seed=2):
        tune.save(tmp_path / "tune.mid")
        notes = midi_notes(tmp_path / "tune.mid")
        assert sorted(notes) == sorted((note.pitch, note.onset_quarters, note.quarters) for note in tune.notes)
        melody = [note for note in tune.notes if note.part == 3]
        start, end = quarters * (tune.beats[0].bar == 0), melody[-1].onset_quarters + melody[-1].quarters
        assert (tune.key, tune.beats[-1].bar, end - start) == (key, 32, 32 * quarters)
        last = sorted(pitch for pitch, onset, length in notes if onset + length == end)
        assert last[0] % 12 == melody[-1].pitch % 12 == tonic
        assert len(last) >= 4
        assert all(b.onset_quarters - a.onset_quarters - a.quarters <= quarters / 2 for a, b in pairwise(melody))
        bars = [
            [(note.pitch, note.onset_quarters % quarters) for note in melody if note.onset_quarters // quarters == bar]
            for bar in range(int(start > 0), 32)
        ]
        assert bars[:7] == bars[8:15] != bars[16:23] == bars[24:31]


def test_the_cadence_after_the_last_sentence_can_end_a_tune():
    tune = adios.learn(TUNES / "early-ferry.mid", adios.Settings(learners=1)).compose("A", bars=32, key="G", seed=1)
    assert (tune.beats[-1].bar, tune.beats[-1].numeral, tune.beats[-1].voices[-1]) == (32, "I", 67)


def test_harmony_is_set_in_four_parts():
    tune = adios.learn(settings=adios.Settings(learners=2)).compose("ABA", key="G minor", seed=1)
    assert (tune.beats[-1].bar, tune.beats[-1].root, tune.beats[-1].voices[0] % 12) == (24, 0, 7)
    assert {note.part for note in tune.notes} == {0, 1, 2, 3}


def test_a_tune_reads_back_as_it_was_written(tmp_path):
    tune = learned().compose("AB", key="A major", seed=4)
    for name in ("tune.mid", "tune.json", "tune.html"):
        tune.save(tmp_path / name)
    assert pyharm.analyse(tmp_path / "tune.json").notes == tune.notes
    (words,) = adios.sentences(tmp_path / "tune.mid", bars=17)
    melody = [note for note in tune.notes if note.part == 3]
    assert all(words[round(2 * note.onset_quarters)].startswith(f"{note.pitch + 3}-") for note in melody)
    assert words[-1].endswith("-36-40-43")
    tune.save(tmp_path / "tune.musicxml")
    assert [mark.text for mark in fromstring((tmp_path / "tune.musicxml").read_text()).iter("rehearsal")] == ["A", "B"]


def melodies(tunes):
    return [[note for note in tune.notes if note.part == 3] for tune in tunes]


def snaps(melody):
    """In a jig: a quaver on the beat, and then a crotchet."""
    return sum(a.onset_quarters % 1.5 == 0 and (a.quarters, b.quarters) == (0.5, 1) for a, b in pairwise(melody))


@pytest.mark.parametrize("stored", [True, False])
def test_repeated_notes_are_not_joined_into_snaps(tmp_path, stored):
    bars = "C5:0.5 E5:0.5 E5:0.5 G5:0.5 G5:0.5 E5:0.5  D5 F5:0.5 B4:1.5  E5 G5:0.5 D5:1.5  C5:3"
    file = write_midi(tmp_path / "jig.mid", chords(f"{bars} {bars}"))
    adios.learn(file, representation="melody", bars=4, key="C", meter="6/8", pickup=0).save(tmp_path / "jig.json")
    if not stored:
        old = json.loads((tmp_path / "jig.json").read_text())
        del old["about"]["passages"][0]["struck"]
        (tmp_path / "jig.json").write_text(json.dumps(old))
    (melody,) = melodies([adios.load(tmp_path / "jig.json").compose("A", bars=4, key="C", seed=1)])
    assert snaps(melody) == 0
    assert [note.quarters for note in melody[:7]] == ([0.5] * 6 + [1] if stored else [0.5, 0.5, 0.5, 1, 0.5, 1, 0.5])


@needs_shared
def test_new_jigs_snap_and_leap_as_seldom_as_real_ones():
    files = sorted((SHARED / "folk").glob("jigs*.mid"))[:60]
    grammar = adios.learn(files, adios.Settings(learners=1), jobs=1)
    made = melodies(grammar.compose_many(20, "AB", meter="6/8", seed=1))
    moves = [abs(a.pitch - b.pitch) for melody in made for a, b in pairwise(melody)]
    assert sum(map(snaps, made)) / len(moves) < 0.01
    assert sum(move > 7 for move in moves) / len(moves) < 0.055
    assert 0.07 < moves.count(0) / len(moves) < 0.16


def test_a_tune_has_only_phrases_that_the_learners_vote_for():
    def accepted(votes):
        ensemble = adios.learn(TUNES, adios.Settings(alpha=0.1, learners=4, votes=votes), bars=2).ensemble
        vary = Repertoire(ensemble, built_in()).generator(8)._vary
        jigs = [sentence for sentence in ensemble.corpus if len(sentence) == 12]
        varied = vary(jigs * 3, Meter(6, 8), Random(1))
        assert set(varied) - set(jigs)
        return replace(ensemble, quorum=3).accepted(varied)

    assert all(accepted(votes=3))
    assert not all(accepted(votes=1))


def test_a_tunes_least_distance_is_kept_or_refused():
    assert min(learned().compose(seed=1, min_distance=4).distances.values()) >= 4
    with pytest.raises(PyharmError, match="60 or more words"):
        learned("bar").compose(seed=1, min_distance=60)


def test_one_tune_takes_no_count():
    with pytest.raises(PyharmError, match="compose_many"):
        learned().compose(count=2)


def test_seeded_classes_are_the_theorys(tmp_path):
    words = ["72-36-40-43", "76-36-40-43", "74-36-40-43", "72-45-48-52", "72-41-45-48", "74-43-47-50"]
    assert set(seeded_classes(words, representation_named("note-chord", built_in()))) == {
        ("72-36-40-43", "76-36-40-43"),
        ("72-36-40-43", "72-45-48-52"),
        ("72-41-45-48", "72-45-48-52"),
    }
    (tmp_path / "own.pl").write_text(":- retractall(seeded_class(_, _)).\nseeded_class(sound(Note, _), under(Note)).\n")
    assert set(seeded_classes(words, representation_named("note-chord", pyharm.Theory(tmp_path / "own.pl")))) == {
        ("72-36-40-43", "72-41-45-48", "72-45-48-52"),
        ("74-36-40-43", "74-43-47-50"),
    }


def test_seeding_changes_what_is_learned_and_a_theory_can_undo_it(tmp_path):
    (tmp_path / "none.pl").write_text(":- retractall(seeded_class(_, _)).\n")
    plain, seeded, undone = (
        adios.learn(TUNES, adios.Settings(learners=1, alpha=0.1), **options).ensemble.learners
        for options in ({}, {"seed_classes": True}, {"seed_classes": True, "theory": tmp_path / "none.pl"})
    )
    assert plain == undone != seeded


@pytest.mark.parametrize(
    ("members", "verdict", "why"),
    [
        ("c-chord(a,minor), e-chord(a,minor), rest-chord(a,minor)", "harmonic", "Am under its own tones"),
        ("'74-40-44-50', '76-40-44-50'", "harmonic", "E7 under its root or its seventh"),
        ("a-chord(a,minor), a-chord(f,major)", "harmonic", "the chords share A and C"),
        ("'C', 'Bb7', 'G7'", "disharmonic", "C, Bb7 and G7 share fewer than two notes"),
        ("'72-36-40-43', '74-36-40-43'", "disharmonic", "D is no tone of C"),
    ],
)
def test_the_papers_classes_get_its_verdicts(members, verdict, why):
    assert built_in().query(f"class_verdict([{members}], V, W)") == [{"V": verdict, "W": why}]


def test_the_top_level_reads_words_and_seeded_classes():
    assert built_in().query("word_notes('0-0-0-0', Note, Chord)") == [{"Note": "rest", "Chord": "none"}]
    found = built_in().query("seeded_together([a-chord(a, minor), a-chord(f, major)], Why)")
    assert found == [{"Why": "the chords share C and A"}]


def test_a_theory_changes_the_verdicts(tmp_path):
    (tmp_path / "own.pl").write_text("harmonic_class(_, 'anything goes').\n")
    learned().save(tmp_path / "grammar.json")
    before, after = learned().classes(), adios.load(tmp_path / "grammar.json", theory=tmp_path / "own.pl").classes()
    assert "disharmonic" in {each.verdict for each in before}
    assert [each.why for each in after] == [e.why if e.verdict == "harmonic" else "anything goes" for e in before]


def test_every_chords_symbol_reads_back():
    theory = pyharm.Theory(ROOT / "prolog" / "extensions" / "pop.pl")
    kinds = [kind for kind in theory.chord_types.values() if kind.name != "italian_sixth"]  # a tune has no such chord
    chords = [kind.tones(root) for kind in kinds for root in range(12)] + [(0, 1, 2), ()]
    symbols = map(theory.tones_symbol, chords)
    assert list(map(theory.symbol_tones, symbols)) == chords


def test_a_big_tree_shows_everything_within_its_width_and_without_overlap():
    random, words = Random(1), tuple(f"<w{n}&>" for n in range(60))
    rules = []
    for symbol in range(60, 160):
        parts = (symbol - 1, *random.sample(range(symbol - 1), random.randint(1, 7)))
        rules.append(random.choice([Pattern, Equivalence])(parts))
    grammar = Grammar(words, tuple(rules), ((159,),))
    svg = fromstring(tree_svg(grammar, 159, str, {}))
    texts = {(text.text or "").split()[0] for text in svg.iterfind("{*}text")}
    assert texts >= {grammar.name(symbol) for rule in rules for symbol in rule[0]}
    assert int(svg.get("width")) <= WIDTH + 50
    boxes = [[float(box.get(name)) for name in ("x", "y", "width", "height")] for box in svg.findall("{*}rect")[1:]]
    for (x, y, width, height), (left, top, across, down) in combinations(boxes, 2):
        assert x + width <= left or left + across <= x or y + height <= top or top + down <= y


@pytest.mark.parametrize("damage", [{"passages": []}, {"passages": 3}, {"representation": "note"}])
def test_a_damaged_record_of_the_tunes_is_refused(tmp_path, damage):
    learned().save(path := tmp_path / "grammar.json")
    stored = json.loads(path.read_text())
    path.write_text(json.dumps(stored | {"about": stored["about"] | damage}))
    with pytest.raises(PyharmError, match="damaged"):
        adios.load(path).generate()


def test_the_example_script(tmp_path):
    subprocess.run([sys.executable, ROOT / "examples" / "folk_tune.py"], cwd=tmp_path, check=True, capture_output=True)
    assert len(midi_notes(tmp_path / "tune.mid")) > 100


@pytest.mark.parametrize("representation", ["note-chord", "note", "bar", "melody", "harmony"])
def test_tunes_that_never_close_still_give_one_that_ends_on_the_tonic(tmp_path, representation):
    bars = ["C3+E3+G3+E5:2 C3+E3+G3+G5", "F3+A3+C4+A5:2 F3+A3+C4+F5", "C3+E3+G3+E5:3", "G2+B2+D3+D5:2 G2+B2+D3+B4"]
    file = write_midi(tmp_path / "open.mid", chords(" ".join(bars * 2)))
    grammar = adios.learn(file, adios.Settings(learners=1), representation=representation, bars=4, key="C major")
    tune = grammar.compose("AA", bars=4, key="C major", seed=1)
    assert [(beat.root, beat.quality) for beat in tune.beats[-3:]] == [(0, "major")] * 3
    assert representation == "harmony" or tune.beats[-1].voices[-1] % 12 == 0
    tune.save(tmp_path / "tune.json")
    pyharm.analyse(tmp_path / "tune.json").save(tmp_path / "tune.musicxml")
    assert (tmp_path / "tune.musicxml").read_text().count(">A</rehearsal>") == 2
