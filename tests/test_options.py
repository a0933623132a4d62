"""An option is declared once, and a command loads only what it needs."""

import subprocess
import sys
from dataclasses import dataclass
from inspect import getfullargspec
from typing import Annotated

import pytest
from click.testing import CliRunner
from making import GROUNDS

import pyharm
from pyharm import adios
from pyharm.cli.command import Command
from pyharm.options import Flag, RepresentationStudyOptions, ScoreOptions, Texts

FOLIA = GROUNDS / "folia.mid"


@dataclass(frozen=True)
class Ornaments(ScoreOptions):
    trills: Annotated[Texts, Flag("--trill -t BAR", "Where to trill.")] = ()
    speed: Annotated[int, Flag("--speed N", "Notes a beat.")] = 4
    turns: Annotated[bool, Flag("--no-turns", "End plainly.")] = True


def test_a_field_is_both_a_keyword_and_an_option():
    given = []

    def play(options: Ornaments):
        given.append(options)

    CliRunner().invoke(Command(play), [])
    CliRunner().invoke(Command(play), ["--trill", "1", "-t", "2", "--speed", "0", "--no-turns", "--meter", "6/8"])
    assert given == [Ornaments(), Ornaments.of({"trills": [1, 2], "speed": 0, "turns": False, "meter": "6/8"})]
    assert "Notes a beat.  [default: 4]" in CliRunner().invoke(Command(play), ["--help"]).output


@pytest.mark.parametrize(
    "function",
    [
        *(pyharm.analyse, pyharm.analyse_all, pyharm.explain, pyharm.harmonise, pyharm.check, pyharm.subcorpus),
        *(pyharm.train, pyharm.compare, pyharm.experiment, adios.learn, adios.sentences, adios.compare),
        pyharm.grammar,
    ],
)
def test_an_unknown_keyword_is_refused_by_name(function):
    with pytest.raises(pyharm.PyharmError, match="There is no option 'metre'"):
        function(FOLIA, metre="3/4")


def test_a_switch_with_two_sides_gives_its_own_value():
    given = []

    def study(options: RepresentationStudyOptions):
        given.append(options.bootstrap)

    for words in ([], ["--bootstrap"], ["--no-bootstrap"]):
        CliRunner().invoke(Command(study), words)
    assert given == [True, True, False]


@pytest.mark.parametrize(
    "function",
    [
        *(pyharm.experiment, pyharm.grammar, adios.learn, adios.sentences, adios.compare),
        *(adios.Learned.generate, adios.Learned.compose_many),
    ],
)
def test_a_function_does_not_declare_its_options_again(function):
    assert not getfullargspec(function).kwonlyargs


def test_one_file_takes_the_options_of_many(tmp_path):
    assert pyharm.analyse(FOLIA, jobs=1, on_error=print) == pyharm.analyse(FOLIA)
    (tmp_path / "list.csv").write_text("file,composer\nfolia.mid,Corelli\n")
    assert pyharm.analyse(FOLIA, pieces=tmp_path / "list.csv").composer == "Corelli"
    with pytest.raises(pyharm.PyharmError, match=r"gone\.mid"):
        pyharm.analyse(tmp_path / "gone.mid", on_error=print)


def loaded(*words, folder=None):
    done = subprocess.run([sys.executable, "-X", "importtime", *words], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_help_needs_no_numpy_and_python_no_click():
    assert {"numpy", "click"} & loaded("-m", "pyharm", "compose", "--help") == {"click"}
    assert {"numpy", "click"} & loaded("-c", "import pyharm; pyharm.train") == {"numpy"}


@pytest.mark.parametrize(
    "words",
    [
        ["-c", f"import pyharm; pyharm.analyse({str(FOLIA)!r}); pyharm.embedded()"],
        ["-m", "pyharm", "analyse", FOLIA],
        ["-m", "pyharm", "analyse", FOLIA, "-o", "folia.csv"],
        ["-m", "pyharm", "explain", FOLIA, "--bar", "1"],
        ["-m", "pyharm", "compose", "--bars", "4", "--voicing", "none"],
    ],
)
def test_one_file_needs_no_batch_runner(words, tmp_path):
    modules = loaded(*words, folder=tmp_path)
    assert "pyharm.analysis.analyser" in modules
    assert "pyharm.corpus.batch" not in modules


def test_one_format_needs_no_other_writer():
    script = "import sys, pyharm.cli.main as cli\ntry: cli.main()\nfinally: print(*sys.modules, file=sys.stderr)"
    words = [sys.executable, "-c", script, "analyse", FOLIA, "--format", "json"]
    modules = {
        name.removeprefix("pyharm.io.") for name in subprocess.run(words, capture_output=True, text=True).stderr.split()
    }
    others = {"bar_table", "labels", "dcml_labels", "prolog_facts", "romantext", "timed_labels", "transcription", "svg"}
    assert "analysis_json" in modules and not modules & others


@pytest.mark.parametrize("name", ["gone.mid", "cut.mid", "cut.jsonl", "typed.txt"])
def test_a_bad_file_gets_the_same_line_alone_and_among_others(name, tmp_path):
    for bad in ("cut.mid", "cut.jsonl", "typed.txt"):
        (tmp_path / bad).write_bytes(b"MThd")
    errors = []
    assert len(list(pyharm.analyse_all([tmp_path / name, FOLIA], on_error=errors.append))) == 1
    with pytest.raises(pyharm.PyharmError) as alone:
        pyharm.analyse(tmp_path / name)
    assert list(map(str, errors)) == [str(alone.value)]
