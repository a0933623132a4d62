"""The commands, run as a user runs them."""

import json
import shutil
import subprocess
import sys

import pytest
from making import GROUNDS, ROOT, SHARED, midi_notes, needs_shared, refusal, run, run_json

FIELDS = {"bar", "beat", "onset_quarters", "numeral", "root", "quality", "bass", "local_key", "cadence"}


def test_analyse_prints_an_object_a_piece():
    pieces = run_json("analyze", GROUNDS)
    assert [(piece["tonic"], piece["mode"], piece["meter"]) for piece in pieces][:2] == [
        ("G", "major", "4/4"),
        ("D", "minor", "3/4"),
    ]
    assert all(set(beat) >= FIELDS for piece in pieces for beat in piece["beats"])


def test_a_saved_analysis_serves_as_the_scores_do(tmp_path):
    folder = shutil.copytree(GROUNDS, tmp_path / "music")
    run("analyse", folder, "-o", folder / "saved.jsonl")
    run("train", folder, "-o", folder / "a.json")
    run("train", folder / "saved.jsonl", "-o", tmp_path / "b.json")
    scores, saved = (json.loads(path.read_text()) for path in (folder / "a.json", tmp_path / "b.json"))
    assert scores["part_counts"] and scores | {"part_counts": []} == saved  # only scores have notes to count
    assert run_json("analyse", folder / "saved.jsonl") == run_json("analyse", folder)


def test_compose_numbers_its_midi_files_and_prints_only_json(tmp_path):
    pieces = run_json("compose", "--count", 2, "--bars", 4, "--seed", 1, "-o", "new.mid", cwd=tmp_path)
    assert [piece["file"] for piece in pieces] == ["new-1.mid", "new-2.mid"]
    for piece in pieces:
        opening = sorted(pitch for pitch, onset, _ in midi_notes(tmp_path / piece["file"]) if onset == 0)
        assert opening == piece["beats"][0]["voices"]


def test_one_bad_file_does_not_stop_the_rest(tmp_path):
    folder = shutil.copytree(GROUNDS, tmp_path / "music")
    (folder / "cut.mid").write_bytes((GROUNDS / "folia.mid").read_bytes()[:10])
    (folder / "notes.txt").write_text("not music")
    done = run("analyse", folder, "--format", "json", status=1)
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == 3
    assert "cut.mid" in done.stderr
    assert "3 of 4" in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["analyse", "missing.mid"], "missing.mid: No such file"),
        (["analyse", GROUNDS, "--key", "H moll"], "not a key"),
        (["analyse", GROUNDS, "--method", "guess"], "no method 'guess'"),
        (["analyse", GROUNDS, "--format", "pdf"], "no format 'pdf'"),
        (["analyse", ROOT / "corpora" / "sarabandes.context.jsonl", "-o", "a.mid"], "Only a MIDI file or a composed"),
        (["analyse", GROUNDS, "--theory", "missing.pl"], "missing.pl"),
        (["train", "-o", "m.json", "--order", 0], "from 1 to"),
        (["train", "-o", "no/folder/m.json"], "cannot write"),
        (["compose", "--bars", 10**9], "from 1 to"),
        (["compose", "-o", "new.wav"], "what format"),
        (["compose", GROUNDS / "folia.mid"], "folia.mid"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, words, cause):
    assert cause in refusal(*words, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_nothing_is_lost(tmp_path):
    run("train", "-o", "m.json", cwd=tmp_path)
    before = (tmp_path / "m.json").read_bytes()
    assert "also an input" in refusal("compose", "m.json", "-o", "./m.json", cwd=tmp_path)
    refusal("analyse", "missing.mid", "-o", "m.json", cwd=tmp_path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_the_shell_answers_with_a_users_theory(tmp_path):
    (tmp_path / "my rules.pl").write_text("chord_type(sus4, [perfect(4), perfect(5)]).\n")
    done = run("shell", "--theory", tmp_path / "my rules.pl", input="once(chord_tones(C, [0, -1, 1])).\n")
    assert "C = chord(0, sus4)" in done.stdout


def test_the_example_script(tmp_path):
    subprocess.run([sys.executable, ROOT / "examples" / "train_and_compose.py"], cwd=tmp_path, check=True)
    assert max(onset + length for _, onset, length in midi_notes(tmp_path / "sarabande.mid")) == 72


@needs_shared
def test_from_real_sarabandes_to_a_new_one(tmp_path):
    run("train", SHARED / "music" / "sarabandes", "-o", "m.json", cwd=tmp_path)
    for name in ("a.mid", "b.mid"):
        run("compose", "m.json", "--bars", 24, "--key", "D minor", "--seed", 7, "-o", name, cwd=tmp_path)
    assert (tmp_path / "a.mid").read_bytes() == (tmp_path / "b.mid").read_bytes()
    assert max(onset + length for _, onset, length in midi_notes(tmp_path / "a.mid")) == 72


@needs_shared
def test_workers_give_the_same_output(tmp_path):
    (tmp_path / "rules.pl").write_text("chord_type(sus4, [perfect(4), perfect(5)]).\n")
    words = ["analyse", SHARED / "music" / "later", "--theory", tmp_path / "rules.pl"]
    assert run_json(*words, "--jobs", 2) == run_json(*words)
