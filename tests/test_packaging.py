"""A wheel built from the source distribution does the main job from any folder."""

import os
import subprocess
import sys
import zipfile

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
