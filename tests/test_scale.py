"""Large folders: workers give the same bytes, bad files stop nothing, and interrupted runs resume."""

import cProfile
import json
import os
import pickle
import random
import re
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
from crowds import crowd, deadly_name, files_done, journal, split_theory, started, until
from making import GROUNDS, SHARED, chords, needs_shared, refusal, run, write_midi

import pyharm
from pyharm.analysis.analyser import Analyser
from pyharm.corpus import load
from pyharm.corpus.batch.tasks import LARGEST_TASK, InputFile, into_tasks
from pyharm.corpus.batch.workers import AHEAD, Processes
from pyharm.corpus.piece_list import read_piece_list
from pyharm.files import write_text
from pyharm.io import formats
from pyharm.model import harmony_model


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    return crowd(tmp_path_factory.mktemp("many"), 400)


@pytest.fixture(scope="module")
def unbroken(many, tmp_path_factory):
    (path,) = pyharm.save(pyharm.analyse_all(many), tmp_path_factory.mktemp("out") / "all.jsonl")
    return path


@pytest.fixture
def few(tmp_path, monkeypatch):
    """Tasks are of a few files."""
    monkeypatch.setattr("pyharm.corpus.batch.tasks.SMALLEST_TASK", 4000)
    return crowd(tmp_path / "few", 12)


@pytest.fixture
def scores_read(monkeypatch):
    paths, read = [], load.read_scores
    monkeypatch.setattr(load, "read_scores", lambda path, **given: paths.append(path) or read(path, **given))
    return paths


def interrupt(action, folder, **options):
    """Ctrl-C comes as a bad file, which is the eleventh, is reported."""

    def stop(_):
        raise KeyboardInterrupt

    if not (folder / "01" / "bad.mid").exists():
        (folder / "01" / "bad.mid").write_bytes(b"MThd")
    with pytest.raises(KeyboardInterrupt):
        action(pyharm.analyse_all(folder, on_error=stop, **options))


@pytest.mark.parametrize("suffix", ["jsonl", "txt", "csv", "pl", "rntxt", "musicxml", "html"])
def test_workers_write_the_same_bytes(few, tmp_path, monkeypatch, suffix):
    monkeypatch.chdir(tmp_path)
    Path("few/00/bad.mid").write_bytes(b"MThd")
    Path("typed.txt").write_text("I IV V I\n")
    paths = ["few/01", GROUNDS / "folia.mid"] if suffix == "html" else ["few/00", "typed.txt", "gone.mid", "few/01"]

    def written(jobs):
        errors = []
        files = pyharm.save(pyharm.analyse_all(paths, jobs=jobs, on_error=errors.append), f"{jobs}.{suffix}")
        return [file.read_bytes() for file in files], list(map(str, errors))

    assert written(2) == written(1)
    assert not list(tmp_path.glob(".*"))


def test_a_reading_does_not_depend_on_a_pickup_in_the_next_piece(tmp_path):
    write_midi(tmp_path / "a.mid", chords("C3+E4+G4:3 G2+B3+D4:3 C3+F4:3"))
    write_midi(tmp_path / "b.mid", chords("G4 C3+E4+G4:3 F3+A3+C4:3 G2+B3+D4:3 C3+E4:3", start=2))
    assert list(pyharm.analyse_all(tmp_path)) == [pyharm.analyse(tmp_path / name) for name in ("a.mid", "b.mid")]


def test_joined_texts_number_their_pieces():
    folia = pyharm.analyse(GROUNDS / "folia.mid")
    pieces = [replace(folia, file=name) for name in ("x/a.mid", "a_2.mid", "y/a.mid", "z/a_2.mid")]
    facts = "".join(formats.as_text(pieces, "prolog"))
    names = Counter(re.findall(r"^beat\('(\w+)'", facts, re.M))
    assert list(names.items()) == [("a", 48), ("a_2", 48), ("a_3", 48), ("a_2_2", 48)]
    assert re.findall("Movement: (.)", "".join(formats.as_text(pieces, "romantext"))) == list("1234")


def test_workers_give_the_same_pieces_models_and_costs(few):
    alone, shared = list(pyharm.analyse_all(few)), list(pyharm.analyse_all(few, jobs=2))
    assert shared == alone
    assert shared[3].explanations() == alone[3].explanations()
    model = pyharm.train(alone, order=2)
    assert pyharm.train(pyharm.analyse_all(few, jobs=2), order=2).harmony == model.harmony
    there, here = model.evaluate(pyharm.analyse_all(few, jobs=2)), model.evaluate(alone)
    assert (there.bits_per_beat, there.pieces[5].beats) == (here.bits_per_beat, alone[5].beats)
    chosen = pyharm.analyse_all(few, jobs=2).only(genre="tune1")
    assert list(chosen) == pyharm.subcorpus(alone, genre="tune1") == [alone[1], alone[11]]


@needs_shared
def test_a_dcml_table_travels_with_its_measures_and_credits(monkeypatch):
    monkeypatch.setattr("pyharm.corpus.batch.tasks.SMALLEST_TASK", 1)
    folder = SHARED / "music" / "dcml-sample"
    assert list(pyharm.analyse_all(folder, jobs=2)) == list(pyharm.analyse_all(folder))


def test_the_shell_leaves_no_workers_behind(many):
    done = run("shell", *sorted(many.iterdir())[:10], "--jobs", 2, input="aggregate_all(count, piece(_, _, _), N).\n")
    assert (done.stdout.strip(), done.stderr.strip()) == ("N = 100.", "")


def test_workers_do_not_run_far_ahead():
    given = []
    results = Processes(2).results(pickle.dumps(abs), (given.append(n) or -n for n in range(60)))
    assert next(results) == 0
    time.sleep(0.5)
    assert len(given) <= 2 * AHEAD + 1
    assert list(results) == list(range(1, 60))


def test_an_unexpected_exception_costs_one_file(few, monkeypatch):
    expected, usual, errors = list(pyharm.analyse_all(few)), Analyser.__call__, []

    def fragile(self, scores):
        return [1 / 0] if any(score.file.endswith("tune7.mid") for score in scores) else usual(self, scores)

    monkeypatch.setattr(Analyser, "__call__", fragile)
    assert list(pyharm.analyse_all(few, on_error=errors.append)) == expected[:7] + expected[8:]
    (error,) = errors
    assert "tune7.mid: pyharm failed on this file (ZeroDivisionError" in str(error)
    with pytest.raises(pyharm.PyharmError) as alone:
        pyharm.analyse(few / "00" / "tune7.mid")
    assert str(alone.value) == str(error)


def test_a_file_that_kills_its_worker_costs_one_file(few):
    errors = []
    files = list(pyharm.analyse_all(few / "00", jobs=2, on_error=errors.append).results(deadly_name))
    assert [Path(file).stem for file in files] == [f"tune{n}" for n in range(10) if n != 2]
    (error,) = errors
    assert "tune2.mid: a worker died" in str(error)


def test_a_theory_is_sent_by_content(tmp_path):
    pyharm.Theory(split_theory(tmp_path / "mine"))
    (tmp_path / "link").symlink_to(tmp_path / "mine")
    theory = pyharm.Theory(tmp_path / "link" / "rules.pl")
    assert theory.record[0] == ("rules.pl", sha256(b":- include(parts/first).\n").hexdigest())
    assert [name for name, _ in theory.record[1:]] == ["rules.pl/first.pl", "rules.pl/second.pl", "rules.pl/names.pl"]
    edited = pyharm.Theory(split_theory(tmp_path / "mine", "quartal"))
    assert "quartal" in edited.chord_types
    assert edited.record != theory.record
    sent = list(map(pickle.dumps, [theory, edited, theory]))
    shutil.rmtree(tmp_path / "mine")
    script = (
        f"import pickle\nfor t in map(pickle.loads, {sent}): print(*t.chord_types.keys() & ['sus4', 'quartal'])\n"
        "print(t.record, pickle.loads(pickle.dumps(t)).record == t.record)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.splitlines() == ["sus4", "quartal", "sus4", f"{theory.record} True"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signalled_command_resumes(many, unbroken, tmp_path, number):
    output = tmp_path / "out.jsonl"
    write_text(output, ["old"])
    words = ["analyse", many, "-o", output, "--jobs", 2]
    usual_interrupt = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with started(*words, start_new_session=True, preexec_fn=usual_interrupt) as process:
        until(lambda: files_done(output) > 5)
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        _, told = process.communicate(timeout=30)  # it returns only when the workers have gone too
    if number == signal.SIGKILL:
        os.truncate(journal(output), journal(output).stat().st_size - 50)
    else:
        assert process.returncode == 128 + number
        assert told.startswith("Interrupted with ")
        assert told.endswith(f" files done. Run the same again to finish {output}.\n")
        assert told.count("\n") == 1
    assert output.read_text().strip() == "old"
    done = files_done(output)
    assert run(*words[:-2]).stderr == f"Resuming: {done} of 400 files were done before.\nWrote {output}\n"
    assert output.read_bytes() == unbroken.read_bytes()
    assert list(tmp_path.iterdir()) == [output]


@pytest.mark.parametrize("name", ["out.jsonl", "out.txt", "out.csv", "out.pl", "out.rntxt", "model.json"])
def test_resuming_redoes_only_what_failed_changed_or_is_new(few, tmp_path, scores_read, name):
    def act(pieces, output=few / name):
        if name == "model.json":
            return pyharm.train(pieces, order=2, output=output) and [output]
        return pyharm.save(pieces, output)

    interrupt(act, few)
    before = (changed := few / "00" / "tune3.mid").stat()
    changed.write_bytes(changed.read_bytes().replace(b"\x90\x33", b"\x90\x34"))
    os.utime(changed, ns=(before.st_atime_ns, before.st_mtime_ns))
    shutil.copy(GROUNDS / "folia.mid", few / "00" / "tune45.mid")
    (few / "00" / "tune8.mid").unlink()
    lines = journal(few / name).read_bytes().split(b"\n")
    journal(few / name).write_bytes(b"\n".join([*lines[:2], lines[2].replace(b"tune1", b"tune9"), *lines[3:]]))
    scores_read.clear()
    errors = []
    resumed = [file.read_bytes() for file in act(pyharm.analyse_all(few, on_error=errors.append))]
    assert [path.stem for path in scores_read] == ["tune1", "tune3", "tune45", "bad", "tune0", "tune1"]
    assert len(errors) == 1
    assert resumed == [file.read_bytes() for file in act(pyharm.analyse_all(few, on_error=id), tmp_path / name)]


def test_a_file_of_several_pieces_resumes_whole(few, tmp_path):
    pytest.importorskip("music21")
    (few / "00" / "two.abc").write_text(
        "".join(f"X:{n}\nT:Air {n}\nM:3/4\nL:1/4\nK:C\nCEG|GBd|c3|\n\n" for n in (1, 2))
    )
    (few / "00" / "tune0.mid").unlink()
    interrupt(lambda pieces: pyharm.save(pieces, tmp_path / "out.jsonl"), few)
    pyharm.save(pyharm.analyse_all(few, on_error=id), tmp_path / "out.jsonl")
    titles = [piece.title for piece in pyharm.analyse_all(tmp_path / "out.jsonl")]
    assert titles == [None] * 9 + ["Air 1", "Air 2", None, None]


@pytest.mark.parametrize("change", ["option", "format", "theory", "list", "version"])
def test_other_work_is_never_reused(few, tmp_path, scores_read, monkeypatch, caplog, change):
    output, listing = tmp_path / "out.txt", tmp_path / "list.csv"
    rules = tmp_path / "rules.pl"
    rules.write_text(":- include(part).\n")
    (tmp_path / "part.pl").write_text("")
    listing.write_text("file,title\n" + "".join(f"00/tune{n},A\n" for n in range(10)))
    options = {"theory": rules if change == "theory" else None, "pieces": listing}
    interrupt(lambda pieces: pyharm.save(pieces, output), few, **options)
    (tmp_path / "part.pl").write_text("chord_type(sus4, [perfect(4), perfect(5)]).\n")
    if change == "list":
        listing.write_text(listing.read_text().replace(",A", ",B"))
    if change == "version":
        monkeypatch.setattr("pyharm.corpus.batch.run.build", lambda: "9.9")
    scores_read.clear()
    pieces = pyharm.analyse_all(few, on_error=id, key="C" if change == "option" else None, **options)
    pyharm.save(pieces, output, "json" if change == "format" else None)
    assert len(scores_read) == 13
    assert "Starting afresh" in caplog.text


def test_a_second_run_onto_one_output_is_refused(few, tmp_path):
    (few / "00" / "zbad.mid").write_bytes(b"")
    output, told = tmp_path / "out.jsonl", []
    pyharm.save(pyharm.analyse_all(few, on_error=lambda _: told.append(refusal("analyse", few, "-o", output))), output)
    assert "another run is writing this" in told[0]
    assert len(output.read_text().splitlines()) == 12


def test_a_folder_of_bad_files_leaves_the_old_output(tmp_path):
    write_text(tmp_path / "out.jsonl", ["old"])
    with pytest.raises(pyharm.PyharmError, match="None of the 2 files"):
        pyharm.save(pyharm.analyse_all(["a.mid", "b.mid"], on_error=id), tmp_path / "out.jsonl")
    assert [file.read_text().strip() for file in tmp_path.iterdir()] == ["old"]


def test_a_saved_analysis_streams_through_training_and_saving(unbroken, tmp_path, monkeypatch):
    monkeypatch.setattr(load, "HELD_BEATS", 100)
    pyharm.train(GROUNDS / "folia.mid", order=2)
    tracemalloc.start()
    try:
        model = pyharm.train(unbroken, order=2)
        pyharm.save((piece for piece in pyharm.analyse_all(unbroken)), tmp_path / "copy.jsonl")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert sum(model.modes.values()) == 400
    assert (tmp_path / "copy.jsonl").read_bytes() == unbroken.read_bytes()
    assert peak < unbroken.stat().st_size
    model.save(tmp_path / "m.json")
    assert len(json.loads((tmp_path / "m.json").read_text())["pieces"]) == 400


def test_a_list_of_files_that_share_one_name_takes_linear_work(tmp_path):
    theory = pyharm.Theory()

    def calls(count):
        files = [tmp_path / f"artist{n // 50}" / f"album{n % 50}" / "song.mid" for n in range(count)]
        rows = "".join(f"{file.relative_to(tmp_path)},{n}\n" for n, file in enumerate(files))
        (tmp_path / "list.csv").write_text("file,title\n" + rows)
        with cProfile.Profile() as profile:
            entries = read_piece_list(tmp_path / "list.csv", files, theory)
        assert [entries[file].title for file in files] == list(map(str, range(count)))
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(5000) < 12 * calls(500)


def test_a_large_corpus_of_many_lengths_composes_from_a_small_network(monkeypatch):
    monkeypatch.setattr(harmony_model, "LARGE", 1000)
    pieces = pyharm.subcorpus(pyharm.embedded(), mode="minor")
    model = pyharm.train(pieces, background=False).harmony
    longer = [model.progressions[0]._replace(bars=model.progressions[0].bars[:4] * n) for n in range(30, 90)]
    model = model.with_pieces([*model.progressions * 2, *longer])
    symbols = [token for token in model.network("minor", 3).tokens if isinstance(token, str)]
    assert "phrase_2_of_6" in symbols
    assert len(symbols) <= harmony_model.MOST_SYMBOLS + 3
    assert len(pyharm.Model(model).compose(bars=24, seed=1, voicing="none").beats) == 72


@pytest.mark.parametrize("seed", range(20))
def test_tasks_keep_every_file_in_order_and_share_the_work(seed):
    rng = random.Random(seed)
    workers, effort = rng.randint(2, 8), rng.choice([1, 20])
    sizes = [rng.randint(100, 20_000) for _ in range(rng.choice([0, 1, 30, 3000]))]
    sources = [InputFile(Path(f"{n}.mid"), None, ((size,),), Path()) for n, size in enumerate(sizes)]
    shared = into_tasks(sources, workers, effort)
    assert [source for task in shared for source in task] == sources
    assert all(sum(source.size for source in task[:-1]) * effort <= LARGEST_TASK for task in shared)
    if len(sources) == 3000:
        loads = [0] * workers
        for task in shared:
            loads[loads.index(min(loads))] += sum(source.size for source in task)
        assert max(loads) < 1.05 * min(loads)


@pytest.mark.parametrize(
    ("sizes", "workers", "lengths"),
    [
        ([200_000, 201_000], 2, [1, 1]),
        (range(200_000, 204_000, 1000), 4, [1] * 4),
        ([900] * 300 + [900_000], 2, [300, 1]),
    ],
)
def test_a_few_large_files_go_to_different_workers(sizes, workers, lengths):
    sources = [InputFile(Path(), None, ((size,),), Path()) for size in sizes]
    assert list(map(len, into_tasks(sources, workers, 1))) == lengths
