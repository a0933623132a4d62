"""Files that earlier releases wrote must open whole. A sample is never rewritten: a new version adds its own."""

import json
import re
import shutil
import subprocess
from collections import Counter
from importlib import import_module

import pytest
from making import GROUNDS, ROOT, midi_notes
from pieces import downbeats

import pyharm
from pyharm.adios import storage
from pyharm.corpus.labelled import labelled_pieces
from pyharm.score.notes import QUARTER

SAMPLES = ROOT / "tests" / "samples"
WRITERS = {
    "pyharm.io.analysis_json": "analysis",
    "pyharm.model.storage": "model",
    "pyharm.io.prolog_facts": "facts",
    "pyharm.analysis.crf.train": "weights",
    "pyharm.adios.storage": "grammar",
    "pyharm.corpus.known_beats": "cues",
}
"""Each module that has a format's VERSION, and how that format's samples are named."""
TEMPORARY = {"pyharm.corpus.batch.journal", "pyharm.theory.cache"}
"""Their files hold nothing of the user's for long, and one of another version is started afresh."""
FOLIA = [0, 7, 0, 10, 3, 10, 0, 7, 0, 7, 0, 10, 3, 10, 0, 0]
ROMANESCA = [3, 10, 0, 7, 3, 10, 0, 0]
"""The root on each downbeat."""


def swipl(goal, *files):
    return subprocess.check_output(["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt", *files], encoding="utf-8")


def test_every_format_has_a_sample_of_its_current_version():
    sources = [path for path in (ROOT / "pyharm").rglob("*.py") if re.search(r"^VERSION = ", path.read_text(), re.M)]
    assert {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources} - TEMPORARY == set(WRITERS)
    for module, kind in WRITERS.items():
        assert list(SAMPLES.glob(f"{kind}-{import_module(module).VERSION}.*")), f"add a sample of the new {kind}"


@pytest.mark.parametrize("name", ["analysis-1.jsonl", "analysis-1.compact.jsonl"])
def test_analyses(name):
    folia, romanesca = pyharm.analyse_all(SAMPLES / name)
    assert (folia.file, folia.title, folia.composer) == ("corpora/grounds/folia.mid", "La Folia", "Anonymous")
    assert (folia.key, folia.meter, folia.method, romanesca.method) == ("D minor", "3/4", "context", "paper")
    assert folia.theory == pyharm.Theory(SAMPLES / "sus4.pl").record
    assert [[beat.root for beat in downbeats(piece)] for piece in (folia, romanesca)] == [FOLIA, ROMANESCA]
    assert (folia.beats[43].numeral, romanesca.beats[19].tones) == ("V[sus4]", (0, 2, 7))
    for piece, line in zip((folia, romanesca), (SAMPLES / "analysis-1.jsonl").read_text().splitlines()):
        for beat, stored in zip(piece.beats, json.loads(line)["beats"], strict=True):
            assert stored.items() <= json.loads(json.dumps(beat._asdict())).items()


def test_an_analysis_without_segments_gets_those_of_its_beats():
    folia, _ = pyharm.analyse_all(SAMPLES / "analysis-1.jsonl")
    assert [(each.onset // QUARTER, each.offset // QUARTER, each.numeral) for each in folia.segments[:2]] == [
        (0, 3, "i"),
        (3, 6, "V"),
    ]
    goal = "forall((F = segment(_, _, _, _, _, _), F), (print(F), nl))"
    (printed,) = {
        swipl(f"load_corpus('{SAMPLES / name}'), {goal}", ROOT / "prolog" / "harmony.pl")
        for name in ("facts-1.pl", "analysis-1.jsonl", "analysis-1.compact.jsonl")
    }
    assert printed.count("segment(folia,") == len(folia.segments)


def test_chords_between_beats():
    goal = "forall(segment(_, Bar, Beat, _, Numeral, _), format('~w:~w=~w ', [Bar, Beat, Numeral]))"
    expected = "1:1=I 1:1.5=viio6 1:2=I6 1:2.75=IV 2:1.333=V 2:1.667=V7 2:2.5=I 3:1=IV "
    assert swipl(goal, SAMPLES / "facts-2.pl") == expected
    for name in ("facts-2.pl", "analysis-1.segments.jsonl", "analysis-1.between.jsonl"):
        assert swipl(f"load_corpus('{SAMPLES / name}'), {goal}", ROOT / "prolog" / "harmony.pl") == expected
    for name in ("analysis-1.segments.jsonl", "analysis-1.between.jsonl"):
        columns = pyharm.analyse(SAMPLES / name).segment_columns()
        assert "".join(map("{}:{}={} ".format, columns["bar"], columns["beat"], columns["numeral"])) == expected


def test_marked_schemata():
    goal = "forall(marked_schema(_, Name, Onset, Offset), format('~w ~w ~w ', [Name, Onset, Offset]))"
    expected = f"romanesca 0 {12 * QUARTER} romanesca {12 * QUARTER} {21 * QUARTER} "
    assert swipl(goal, SAMPLES / "facts-3.pl") == expected
    assert swipl(goal, ROOT / "prolog" / "harmony.pl", SAMPLES / "facts-3.pl") == expected


def test_a_composed_piece_keeps_its_notes(tmp_path):
    path = SAMPLES / "analysis-1.composed.jsonl"
    piece, notes = pyharm.analyse(path), json.loads(path.read_text())["notes"]
    assert (piece.key, piece.beats[0].voices, piece.beats[3].figures) == ("G minor", (43, 58, 62, 67), "#")
    assert [note.name for note in piece.notes] == [note["name"] for note in notes]
    piece.save(tmp_path / "a.mid")
    assert Counter(midi_notes(tmp_path / "a.mid")) == Counter(
        (note["pitch"], note["onset_quarters"], note["quarters"]) for note in notes
    )


def test_a_mixture():
    model = pyharm.Model.load(SAMPLES / "model-1.mixture.json")
    assert (model.settings.smoothing, model.settings.annotation, model.modes) == ("mixture", "numbered", {"minor": 2})
    assert [[bar[0].root for bar in piece.bars] for piece in model.harmony.progressions] == [FOLIA, ROMANESCA]
    assert [piece.closes for piece in model.harmony.progressions] == [(3, 5, 8, 11, 13), (4,)]
    assert [(piece.file, piece.mode) for piece in model.harmony.background] == [("bergamasca.mid", "major")]
    assert next(iter(model.next_chords("III . . | VII . ."))) == "i"
    assert len(model.compose(bars=8, seed=1).beats) == 24


def test_a_model_with_part_counts():
    writing = pyharm.Model.load(SAMPLES / "model-2.json").harmony.part_writing
    (folia,) = writing.pieces
    assert (folia.file, sum(folia.rhythms.values()), writing.basses["minor 3 major 0"]) == ("folia.mid", 16, 6)


def test_an_ngram_model():
    model = pyharm.Model.load(SAMPLES / "model-1.ngrams.json", theory=SAMPLES / "sus4.pl")
    assert (model.settings.order, model.settings.normal_form) == (3, "sevenths")
    assert model.modes == {"minor": 1, "major": 1}
    assert model.harmony.theory == model.theory.record
    # Within the Folia's phrases, five bars open on i. One of them goes on to the suspension.
    assert model.next_chords("V . . | i") == pytest.approx({"i": 4 / 5, "V[sus4]": 1 / 5})


def test_an_adios_grammar():
    grammar = storage.load(SAMPLES / "grammar-1.json")
    assert (len(grammar.learners), grammar.quorum, grammar.seed, grammar.about) == (2, 2, 1, {"words": "English"})
    assert (grammar.settings.window, grammar.settings.alpha, len(grammar.corpus)) == (3, 0.1, 35)
    first = grammar.learners[0]
    assert list(map(first.name, first.rule(first.symbol("E1")).members)) == ["cat", "cow", "dog"]
    unseen = ("the", "dog", "sees", "the", "bird", "now")
    assert unseen not in grammar.corpus
    assert grammar.accepted([*grammar.corpus, unseen, unseen[::-1]]) == [True] * 36 + [False]


def test_an_adios_grammar_of_tunes():
    grammar = pyharm.adios.load(SAMPLES / "grammar-1.tunes.json")
    assert (len(grammar.ensemble.corpus), sum(map(len, grammar.ensemble.corpus))) == (12, 640)
    assert {(made.meter, made.mode) for made in grammar.generate(40, 1)} >= {("6/8", "major"), ("4/4", "minor")}
    tune = grammar.compose("AB", key="E minor", seed=1)
    assert (tune.meter, tune.beats[-1].bar, tune.beats[-1].numeral) == ("4/4", 16, "i")


def test_weights():
    stored = re.findall(r"^weight\((\w+), (.*), (\S+)\)\.$", (SAMPLES / "weights-1.pl").read_text(), re.M)
    theory = pyharm.Theory(SAMPLES / "weights-1.pl")
    loaded = [tuple(answer.values()) for answer in theory.query("weight(Question, Rule, Weight)")]
    assert loaded == [(question, rule, float(weight)) for question, rule, weight in stored]
    assert ("chord", "bass(root)", 0.54) in loaded
    assert [beat.root for beat in downbeats(pyharm.analyse(GROUNDS / "folia.mid", theory=theory))] == FOLIA


def test_cues():
    stored = re.findall(r"^barline_weight\((.*), (\S+)\)\.$", (SAMPLES / "cues-1.pl").read_text(), re.M)
    loaded = pyharm.Theory(SAMPLES / "cues-1.pl").query("barline_weight(Cue, Weight)")
    assert stored and [answer["Weight"] for answer in loaded] == [float(weight) for _, weight in stored]


def test_prolog_facts_load_alone_with_the_theory_and_as_data():
    goal = "forall((member(F, [piece(_, _, _), piece_property(_, _), beat(_, _, _, _, _, _)]), F), (print(F), nl))"
    facts, harmony = SAMPLES / "facts-1.pl", ROOT / "prolog" / "harmony.pl"
    alone = swipl(goal, facts)
    assert alone.count("\nbeat(") == 72
    assert "beat(folia,15,2,key(d,minor),'V[sus4]',[onset(1733760),root(7),quality(sus4)," in alone
    assert swipl(goal, harmony, facts) == alone
    for name in ("facts-1.pl", "analysis-1.jsonl", "analysis-1.compact.jsonl"):
        assert swipl(f"load_corpus('{SAMPLES / name}'), {goal}", harmony) == alone
    events = swipl("forall(event(folia:_, P, On, Length), (print([P, On, Length]), nl))", harmony, facts)
    assert sorted(map(json.loads, events.split())) == sorted(
        [pitch, onset * QUARTER, length * QUARTER] for pitch, onset, length in midi_notes(GROUNDS / "folia.mid")
    )


def test_labels_and_their_corrections(tmp_path):
    shutil.copy(GROUNDS / "romanesca.mid", tmp_path)
    text = (SAMPLES / "labels-1.csv").read_text(encoding="utf-8")
    (tmp_path / "labels.csv").write_text(text.replace(",1,2,1.0,III,", ",1,2,1.0,i6,"), encoding="utf-8")
    (piece,) = labelled_pieces([tmp_path], pyharm.Theory())
    key, labels = piece.home, piece.segments
    assert str(key) == "A minor"
    assert [(label.chord.root - key.semitone) % 12 for label in labels[::3]] == ROMANESCA
    assert [(label.onset // QUARTER, label.cadence) for label in labels if label.cadence] == [(9, "HC"), (21, "PAC")]
    assert [(label.chord.root, label.chord.quality, label.chord.bass) for label in labels[:2]] == [
        (0, "major", 0),
        (9, "minor", 0),
    ]
