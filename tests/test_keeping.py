"""No output replaces a user's work, and one that cannot be written gets one line."""

import csv
import io
import json
import os
import shutil
import subprocess
import sys

import mido
import pytest
from invoking import refusal, run
from making import GROUNDS, ROOT

import pyharm
from pyharm import adios
from pyharm.corpus import labelled
from pyharm.files import replacing, write_text
from pyharm.files.guard import sealed
from pyharm.io.formats import as_text
from pyharm.io.midi_markers import to_marked_midi
from pyharm.io.tables import write_report

FOLIA = GROUNDS / "folia.mid"
SAMPLES = ROOT / "tests" / "samples"
MODELS = ["--model", SAMPLES / "model-1.ngrams.json", "--model", SAMPLES / "model-1.mixture.json"]
TABLES = {
    "analyse": ["analyse", GROUNDS],
    "compose": ["compose", "--bars", 4, "--seed", 1],
    "check": ["check", FOLIA],
    "compare": ["compare", FOLIA, GROUNDS / "romanesca.mid"],
    "classify": ["classify", FOLIA, *MODELS],
    "evaluate": ["evaluate", MODELS[1], FOLIA],
}
EDITS = {
    "cp1252": lambda text: text.replace("folia", "folía").encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "first row deleted": lambda text: text.replace(text.splitlines(True)[1], "").encode(),
    "last row deleted": lambda text: "".join(text.splitlines(True)[:-1]).encode(),
    "row added": lambda text: (text + "my notes\n").encode(),
    "margin": lambda text: text.replace(",\n", ",,look here\n", 1).encode(),
    "tonic": lambda text: text.replace(",D,", ",F,").encode(),
    "semicolons": lambda text: text.replace(",", ";").encode(),
}


@pytest.fixture(scope="module")
def model():
    return pyharm.train(order=2)


@pytest.fixture(scope="module")
def piece(model):
    return model.compose(4, seed=1)


@pytest.fixture(scope="module")
def folia():
    return pyharm.analyse(FOLIA)


def assert_kept(path, write, cause="by hand"):
    before = path.read_bytes()
    with pytest.raises(pyharm.PyharmError, match=cause):
        write(path)
    assert path.read_bytes() == before
    assert not list(path.parent.glob(".*"))


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.txt", "a"])
@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_table_is_kept_from_every_format(folia, tmp_path, name, edit):
    folia.save(path := tmp_path / name, "csv")
    path.write_bytes(edit(path.read_text(encoding="utf-8-sig")))
    for format in ("csv", "json", "table", "prolog", "romantext"):
        assert_kept(path, lambda path, format=format: folia.save(path, format))
    assert_kept(path, lambda path: write_text(path, ["anything"]))


@pytest.mark.parametrize("command", TABLES.values(), ids=TABLES)
def test_every_table_proves_itself(tmp_path, command):
    text, path = run(*command, "--format", "csv").stdout, tmp_path / "a.csv"
    header, *rows = csv.reader(io.StringIO(text))
    assert header[-1] == "checksum"
    assert [row[len(header) - 1 :] for row in rows[:-1]] == [[""]] * (len(rows) - 1)
    path.write_text(text, encoding="utf-8")
    option = "--csv" if command[0] == "evaluate" else "-o"
    run(*command, option, path)
    assert path.read_text(encoding="utf-8") == "\ufeff" + text
    path.write_text(text[1:], encoding="utf-8")
    assert "by hand" in refusal(*command, option, path)


@pytest.mark.parametrize("format", ["table", "json"])
@pytest.mark.parametrize("command", ["check", "compare", "classify"])
def test_a_report_can_be_written_again(tmp_path, command, format):
    run(*TABLES[command], "--format", format, "-o", tmp_path / "report")
    write_text(tmp_path / "report", ["new"])


def test_a_grammar_can_be_written_again(model, tmp_path):
    learned = adios.load(SAMPLES / "grammar-1.json")
    texts = [pyharm.grammar(model, format=format, bars=2) for format in ("text", "dcg", "pcfg", "dot", "arpa")]
    texts += [pyharm.grammar(model, form, bars=2) for form in ("network", "unfolded", "type2")]
    texts += [learned.export("dcg"), learned.export("text"), learned.tree(), learned.tree("E1")]
    for text in [*texts, ""]:
        write_text(tmp_path / "a.txt", [text])


@pytest.mark.parametrize("ending", ["txt", "json", "csv", "pl", "rntxt", "mid", "musicxml", "svg", "html"])
def test_its_own_output_is_replaced_unless_it_is_read_only(piece, tmp_path, ending):
    for _ in range(2):
        piece.save(path := tmp_path / f"a.{ending}")
    path.chmod(0o444)
    assert_kept(path, piece.save, "read-only")


def assert_sealed(path, write):
    """It is replaced by the same bytes, but not after an edit at its start, in its middle or at its end."""
    write(path)
    data = path.read_bytes()
    write(path)
    assert path.read_bytes() == data
    flipped = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in (0, len(data) // 2, len(data) - 1)]
    for edited in *flipped, data + b"note\n", data + b"\n", data + data, data[:-1]:
        path.write_bytes(edited)
        assert_kept(path, write)


@pytest.mark.parametrize("format", ["table", "json", "csv", "prolog", "romantext", "musicxml", "svg", "html"])
def test_a_text_is_sealed_under_any_name(piece, tmp_path, format):
    assert_sealed(tmp_path / "a", lambda path: piece.save(path, format))


def test_other_outputs_are_sealed(model, piece, tmp_path):
    learned = adios.load(SAMPLES / "grammar-1.json")
    assert_sealed(tmp_path / "a.mid", piece.save)
    assert_sealed(tmp_path / "model.json", model.save)
    assert_sealed(tmp_path / "grammar.json", learned.save)
    assert_sealed(tmp_path / "tree.txt", learned.draw)
    assert_sealed(tmp_path / "a.dot", lambda path: write_text(path, [pyharm.grammar(model, format="dot", bars=2)]))


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_plot_is_sealed(model, folia, tmp_path, monkeypatch, ending):
    pytest.importorskip("matplotlib")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    result = model.evaluate([folia])
    pyharm.save_plot(result, path := tmp_path / f"a.{ending}")
    if ending == "png":
        pytest.importorskip("PIL.Image").open(path).verify()
    assert_sealed(path, lambda path: pyharm.save_plot(result, path))


def test_a_seal_changes_no_json(piece, folia, tmp_path):
    pyharm.save([piece, folia], path := tmp_path / "a.jsonl")
    lines = path.read_text(encoding="utf-8").splitlines()
    assert list(map(json.loads, lines)) == list(map(json.loads, as_text([piece, folia], "json")))


def test_a_seal_leaves_the_last_line_of_arpa_bare(model, tmp_path):
    model.save(tmp_path / "m.json")
    text = run("grammar", tmp_path / "m.json", "--format", "arpa").stdout
    run("grammar", tmp_path / "m.json", "--format", "arpa", "-o", path := tmp_path / "a.arpa")
    assert text.endswith("\n\\end\\\n")
    assert path.read_text(encoding="utf-8").rstrip(" \t\n") + "\n" == text
    assert path.read_text(encoding="utf-8").startswith(text)


def test_a_seal_changes_no_note(piece, tmp_path):
    piece.save(path := tmp_path / "a.mid")
    saved, plain = mido.MidiFile(path), mido.MidiFile(file=io.BytesIO(to_marked_midi(piece, pyharm.Theory())))
    saved.save(file=(again := io.BytesIO()))
    assert again.getvalue() == path.read_bytes()
    assert saved.tracks[-1].pop(-2).type == "sequencer_specific"
    assert saved.tracks == plain.tracks


def test_edited_weights_are_kept(tmp_path, monkeypatch):
    """Only their writing is tested here, so the fitting is replaced."""
    monkeypatch.setattr(labelled, "_fitted_weights", lambda *_: ("weight(chord, quality(minor), 1).\n", ""))
    pyharm.analyse(shutil.copy(FOLIA, tmp_path)).save(tmp_path / "labels.csv")
    for _ in range(2):
        pyharm.fit(tmp_path, path := tmp_path / "weights.pl")
    path.write_text(path.read_text().replace("1).", "2)."))
    assert_kept(path, lambda path: pyharm.fit(tmp_path, path))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("list.csv", b"file,key\nfolia.mid,F\n"),
        ("old.csv", (SAMPLES / "labels-1.csv").read_bytes()),
        ("mine.pl", b"phrase_bars(2).\n"),
        ("typed.txt", b"D minor, 3/4: i . . | iv V7 V7 | i\n"),
        ("grammar.txt", b"S -> NP VP\n"),
        ("expert.rntxt", b"Time Signature: 3/4\nm1 d: i\n"),
        ("mine.mid", FOLIA.read_bytes()),
        ("mine.musicxml", b"<score-partwise/>\n"),
        ("thesis.html", b"<!DOCTYPE html>\n<p>Mine</p>\n"),
        ("scan.pdf", b"%PDF-1.4\n%%EOF\n"),
        ("list.json", b'[{"file": "folia.mid"}]\n'),
        ("notes.txt", b'{"my":"notes"}'),
        ("marks.txt", b"Chorale 12: 3 faults in G\n"),
        ("my.dot", b"digraph {\n a -> b\n}\n"),
        ("padded.txt", b"mine" + b" " * 64 + b"\n"),
        ("old.json", (SAMPLES / "model-1.ngrams.json").read_bytes()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_users_own_file_is_kept(piece, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert_kept(tmp_path / name, lambda path: piece.save(path, "table"), "by hand, or be from an earlier version")


def test_no_numbered_file_is_written_if_one_is_a_users(piece, tmp_path):
    shutil.copy(FOLIA, tmp_path / "a-2.mid")
    assert_kept(tmp_path / "a-2.mid", lambda _: pyharm.save([piece, piece], tmp_path / "a.mid"))
    assert not (tmp_path / "a-1.mid").exists()


def test_a_file_that_is_edited_during_the_run_is_kept(tmp_path):
    with pytest.raises(pyharm.PyharmError, match="by hand"), replacing(tmp_path / "a.csv"):
        (tmp_path / "a.csv").write_text("mine")
    assert (tmp_path / "a.csv").read_text() == "mine"


@pytest.mark.parametrize("rows", [0, 1, 20_000])
def test_a_checksum_holds_at_any_length(tmp_path, rows):
    write_report(tmp_path / "a.csv", sealed(["a,checksum\n", *['"é\n\udce9",\n'] * rows]), "csv")
    write_text(tmp_path / "a.csv", [])


def test_a_checksum_is_no_label(tmp_path):
    pyharm.analyse(shutil.copy(FOLIA, tmp_path)).save(path := tmp_path / "a.csv")
    *rows, last = path.read_text(encoding="utf-8").splitlines(True)
    path.write_text("".join([*rows, "," * last.count(","), last.rpartition(",")[2]]), encoding="utf-8")
    assert pyharm.accuracy(tmp_path).scores["beats"] == len(rows) - 1


WRITERS = [
    ["analyse", FOLIA, "-o", "a.csv"],
    ["train", "-o", "a.json"],
    ["compose", "-o", "a.mid"],
    ["compare", "--plot", "a.png"],
    ["check", FOLIA, "-o", "a.html"],
    ["harmonise", FOLIA, "-o", "a.svg"],
    ["grammar", "-o", "a.pl"],
    ["experiment", "-o", "a.html"],
    ["fit", GROUNDS, "-o", "a.pl"],
    ["adios", "learn", "-o", "a.json"],
    ["adios", "export", SAMPLES / "grammar-1.json", "-o", "a.pl"],
]


@pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[0])
def test_an_output_that_is_a_loop_of_links_or_read_only(tmp_path, command):
    (path := tmp_path / command[-1]).symlink_to(path.name)
    assert f"{path.name}: cannot write (Too many levels" in refusal(*command, cwd=tmp_path)
    path.unlink()
    path.touch(0o444)
    assert "read-only" in refusal(*command, cwd=tmp_path)


@pytest.mark.parametrize(
    "command",
    [
        ["analyse", "a.mid"],
        ["analyse", "a.mid/../b.mid", "-o", "out.csv"],
        ["analyse", FOLIA, "--theory", "a.mid"],
        ["analyse", FOLIA, "--pieces", "a.mid"],
        ["classify", FOLIA, "--model", "a.mid", *MODELS],
        ["compare", "a.mid", FOLIA],
        ["accuracy", "a.mid"],
        ["adios", "learn", "a.mid", "-o", "out.json"],
    ],
    ids=lambda command: command[0],
)
def test_an_input_that_is_a_loop_of_links(tmp_path, command):
    (tmp_path / "a.mid").symlink_to("a.mid")
    assert "a.mid" in run(*command, status=1, cwd=tmp_path).stderr.splitlines()[0]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")  # noqa: PTH110
@pytest.mark.parametrize("command", [["--help"], ["analyse", GROUNDS, "--format", "json"], ["grammar"], ["shell"]])
def test_a_standard_output_that_takes_nothing(command):
    reader, broken = os.pipe()
    os.close(reader)
    for output in os.open("/dev/full", os.O_WRONLY), broken:
        words = [sys.executable, "-m", "pyharm", *command]
        done = subprocess.run(words, input="X = 1.\n", stdout=output, stderr=subprocess.PIPE, text=True)
        os.close(output)
        assert done.returncode == 1
        said = [line[:33] for line in done.stderr.strip().splitlines()]
        assert said == ([] if output == broken else ["The standard output: cannot write"])


THREADS = """
import sys, verovio, pyharm
from concurrent.futures import ThreadPoolExecutor
pieces = list(pyharm.analyse_all(sys.argv[1])) * 2
with ThreadPoolExecutor(3) as pool:
    list(pool.map(lambda n: pieces[n].save(f"{n}.svg"), range(6)))
for n in range(6):
    pieces[n].save("main.svg")
    assert open(f"{n}.svg").read() == open("main.svg").read()
"""


def test_threads_engrave_as_the_main_one_does(tmp_path):
    subprocess.run([sys.executable, "-c", THREADS, GROUNDS], cwd=tmp_path, check=True)
