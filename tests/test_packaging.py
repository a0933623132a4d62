"""A wheel built from the source distribution does the main job from any folder."""

import os
import re
import subprocess
import sys
import zipfile
from collections import Counter

from making import ROOT, midi_notes, run


def test_the_wheel_holds_the_theory_and_the_corpus(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}

    where = [sys.executable, "-c", "from pyharm.files import DATA; print(DATA)"]
    assert subprocess.check_output(where, text=True, **options).startswith(str(site))
    run("compose", "-o", "new.mid", **options)
    assert midi_notes(tmp_path / "new.mid")
    assert (
        "D minor" in run("analyse", site / "pyharm" / "_data" / "corpora" / "grounds" / "folia.mid", **options).stdout
    )
    assert "MIT AND CC-BY-NC-SA-4.0" in next(site.glob("*.dist-info/METADATA")).read_text(encoding="utf-8")


def test_no_two_types_share_a_name():
    """Classes, and aliases such as `Tones = tuple[int, ...]`."""
    defined = re.compile(r"^(?:class ([A-Z]\w+)|([A-Z][a-z]\w*) = )", re.M)
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "pyharm").rglob("*.py"))
    names = Counter("".join(found) for text in texts for found in defined.findall(text))
    assert [name for name, count in names.items() if count > 1] == []
