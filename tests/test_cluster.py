"""A real Dask scheduler and workers, which these tests start on 127.0.0.1."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from crowds import crowd, files_done, split_theory, started, until
from making import GROUNDS, ROOT, refusal, run

import pyharm
from pyharm.corpus.batch import cluster

distributed = pytest.importorskip("distributed")
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def scheduler(folder):
    """It runs where pyharm's source is not."""
    file = folder / "scheduler.json"
    words = [*ON_LOOPBACK, "--port", 0, "--scheduler-file", file]
    with started(*words, module="distributed.cli.dask_scheduler", cwd=folder, stderr=subprocess.DEVNULL) as process:
        until(lambda: file.exists() and file.read_text().endswith("}"))
        yield json.loads(file.read_text())["address"], process


@contextmanager
def workers(address, folder, count, source=ROOT):
    """Each has four threads, and a working directory of its own."""
    words = [address, *ON_LOOPBACK, "--no-nanny", "--nthreads", 4, "--local-directory", folder]
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(source)}, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        launch = (started(*words, module="distributed.cli.dask_worker", **options) for _ in range(count))
        processes = list(map(stack.enter_context, launch))
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)
        yield processes


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    return tmp_path / "elsewhere"


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(tmp_path, elsewhere):
    crowd(tmp_path / "music", 400)
    (tmp_path / "music" / "bad.mid").write_bytes(b"MThd")
    rules = split_theory(tmp_path / "mine")
    words = ["analyse", "music", "--theory", rules, "-o"]
    alone = run(*words, "alone.jsonl", cwd=tmp_path, status=1)
    with scheduler(elsewhere) as (address, _), workers(address, elsewhere, 2) as (doomed, _):
        with started(*words, "shared.jsonl", "--scheduler", address, cwd=tmp_path) as process:
            until(lambda: files_done(tmp_path / "shared.jsonl") or process.poll())
            doomed.kill()
            assert 0 < files_done(tmp_path / "shared.jsonl") < 400
            told = alone.stderr.replace("alone.jsonl", "shared.jsonl")
            assert (process.communicate(timeout=120)[1], process.returncode) == (told, 1)
        assert (tmp_path / "shared.jsonl").read_bytes() == (tmp_path / "alone.jsonl").read_bytes()

        facts = ["analyse", "music/00", "--format", "prolog"]
        assert run(*facts, "--scheduler", address, cwd=tmp_path).stdout == run(*facts, cwd=tmp_path).stdout

        theory = pyharm.Theory(split_theory(tmp_path / "mine", "quartal"))
        shutil.rmtree(tmp_path / "mine")
        options = {"theory": theory, "method": "paper"}
        there = pyharm.train(pyharm.analyse_all(tmp_path / "music" / "00", scheduler=address, **options), order=2)
        assert there.harmony == pyharm.train(pyharm.analyse_all(tmp_path / "music" / "00", **options), order=2).harmony
        assert any(chord.chord_type == "quartal" for chord in there.harmony.progressions[0].harmonies())


def test_a_cluster_that_cannot_serve_gets_one_line(tmp_path, elsewhere, monkeypatch):
    for name in ("pyharm", "prolog"):
        shutil.copytree(ROOT / name, elsewhere / "other" / name)
    with (elsewhere / "other" / "prolog" / "harmony" / "analysis" / "weights.pl").open("a") as file:
        file.write("% another release\n")
    with scheduler(elsewhere) as (address, _):
        monkeypatch.setattr(cluster, "PATIENCE", 2)
        with pytest.raises(pyharm.PyharmError, match="has no workers"):
            list(pyharm.analyse_all(GROUNDS, scheduler=address))
        with workers(address, elsewhere, 1, elsewhere / "other"):
            line = refusal("train", GROUNDS, "-o", tmp_path / "m.json", "--scheduler", address)
    assert "Install the same one there" in line
    assert list(tmp_path.iterdir()) == [elsewhere]


def test_a_lost_scheduler_gets_one_line_and_the_run_resumes(tmp_path, elsewhere):
    words, output = ["analyse", crowd(tmp_path / "music", 400), "-o", tmp_path / "out.jsonl"], tmp_path / "out.jsonl"
    with (
        scheduler(elsewhere) as (address, doomed),
        workers(address, elsewhere, 1),
        started(*words, "--scheduler", address) as process,
    ):
        until(lambda: files_done(output) > 20 or process.poll())
        doomed.kill()
        told = process.communicate(timeout=60)[1]
    assert told == f"{address}: the connection to the cluster was lost. Check it, and run this again.\n", told
    assert "Resuming" in run(*words).stderr
    assert len(output.read_text().splitlines()) == 400


def test_no_scheduler_and_no_extra(monkeypatch):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        assert "no Dask scheduler answers" in refusal("analyse", GROUNDS, "--format", "csv", "--scheduler", address)
        monkeypatch.setitem(sys.modules, "distributed", None)
        with pytest.raises(pyharm.PyharmError, match=r"\.\[dask\]"):
            list(pyharm.analyse_all(GROUNDS, scheduler=address))
