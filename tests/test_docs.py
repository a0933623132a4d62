"""Run the manual's examples. A page's blocks run in order, in one scratch folder that holds corpora/ and prolog/.

```console            `$ command`, then what it prints; `...` stands for any text. A command must succeed,
                      unless its line ends in a comment like `# exit status 1`
```pycon              a doctest
```prolog             `$ command` opens a top level, which later blocks go on using; `?- query.`, then its answers,
                      with `;` typed after each but a last one that ends in ` .`
```LANGUAGE file=NAME a file that later blocks use

With REFRESH_DOCS=1, answers at a top level that have changed are written into the page.
"""

import doctest
import os
import re
import runpy
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest
from making import ROOT
from terminal import TopLevel

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GENERATED = sorted((ROOT / "docs" / "reference").glob("*.md"))
OTHER_PAGES = [ROOT / "CHANGELOG.md", ROOT / "corpora" / "README.md"]
REFERENCE = runpy.run_path(str(ROOT / "scripts" / "reference.py"))


def blocks(page):
    return re.findall(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def environment():
    return os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def matches(expected, printed):
    return doctest.OutputChecker().check_output(expected, printed, FLAGS)


def run_console(text):
    options = {"env": environment(), "text": True, "input": "", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
        done = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", command], **options)
        status = re.search(r" # exit status (\d+)$", command)
        shown = f"$ {command}\n{done.stdout}"
        assert done.returncode == (int(status[1]) if status else 0), shown
        assert "Traceback" not in done.stdout, shown
        assert matches(expected, done.stdout), shown


def run_top_level(text, top_level, page):
    """A query may go on over lines that are indented by three spaces."""
    exchanges = re.findall(r"^(\$ .*\n|\?- .*\n(?:   .*\n)*)((?:(?!\$ |\?- ).*\n)*)", text, re.M)
    assert "".join(map("".join, exchanges)) == text, "a block of clauses needs file=NAME"
    for typed, expected in exchanges:
        if typed.startswith("$"):
            printed = top_level.start(typed[2:], environment())
        else:
            stops = expected.rstrip().endswith(" .")
            printed = top_level.ask(" ".join(typed[3:].split()), expected.count(" ;\n") if stops else 100)
        printed = printed.replace(f"{Path.cwd()}/", "").replace(f"{ROOT}/", "")
        assert "Traceback" not in printed, typed + printed
        if matches(expected, printed):
            continue
        assert os.environ.get("REFRESH_DOCS"), typed + printed
        new = typed + printed.strip() + ("\n\n" if expected.endswith("\n\n") else "\n")
        page.write_text(page.read_text(encoding="utf-8").replace(typed + expected, new, 1), encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("corpora", "prolog", "examples", "pack.pl"):
        (tmp_path / name).symlink_to(ROOT / name)
    names = {}
    with closing(TopLevel()) as top_level:
        for language, file, text in blocks(page):
            if file:
                (tmp_path / file).write_text(text, encoding="utf-8")
            elif language == "console":
                run_console(text)
            elif language == "prolog":
                run_top_level(text, top_level, page)
            elif language == "pycon":
                example = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
                assert not doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False).failed
                names = example.globs


@pytest.mark.parametrize(
    "command",
    ["echo && false", "echo && false | cat", "echo  # exit status 1", "echo Traceback && false  # exit status 1"],
)
def test_a_failing_example_is_noticed(command):
    with pytest.raises(AssertionError):
        run_console(f"$ {command}\n...\n")


def test_the_reference_is_current():
    stored = {page.name: page.read_text(encoding="utf-8") for page in GENERATED}
    made = REFERENCE["pages"]()
    assert [name for name in stored | made if stored.get(name) != made.get(name)] == [], "run: make reference"


def outside_blocks(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


@cache
def anchors(page):
    return [REFERENCE["anchor"](heading) for heading in re.findall(r"^#+ (.*)", outside_blocks(page), re.M)]


@pytest.mark.parametrize("page", [*PAGES, *GENERATED, *OTHER_PAGES], ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    broken = []
    for file, place in re.findall(
        r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", re.sub("`[^`\n]*`", "", outside_blocks(page))
    ):
        target = page.parent / (file or page.name)
        if not target.exists() or (place and anchors(target).count(place) != 1):
            broken.append(f"{file}#{place}")
    assert broken == []


def test_the_pages_that_the_source_names_exist():
    sources = [path for folder in ("pyharm", "prolog") for path in (ROOT / folder).rglob("*.p[yl]")]
    named = {(path.name, page) for path in sources for page in re.findall(r"docs/[\w/]+\.md", path.read_text("utf-8"))}
    assert sorted(pair for pair in named if not (ROOT / pair[1]).exists()) == []


def test_the_source_files_that_are_named_exist():
    """In the manual, the Makefile or a comment. A path may start at any folder, as `crf/decode.py` does."""
    folders = ("pyharm", "prolog", "benchmarks", "scripts", "examples", "tests")
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*.p[yl]")]
    tails = {"/".join(path.parts[start:]) for path in sources for start in range(len(ROOT.parts), len(path.parts))}
    ours = {path.parent.name for path in sources}
    prose = [*PAGES, *GENERATED, *OTHER_PAGES, ROOT / "Makefile"]
    named = {
        (path.name, name)
        for path in [*prose, *(path for path in sources if not path.is_relative_to(ROOT / "tests"))]
        for name in re.findall(r"\b(?:(?:\w+/)+\w+\.pl|(?:\w+/)*\w+\.py)\b", path.read_text(encoding="utf-8"))
        if name.split("/")[0] in ours or (name.endswith(".py") and ("/" in name or path in prose))
    }
    assert named
    assert sorted(pair for pair in named if pair[1] not in tails and not pair[1].startswith("DATA/")) == []
