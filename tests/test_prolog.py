"""Run each plunit file. A warning, such as a leftover choice point, fails it too."""

import subprocess

import pytest
from making import ROOT


@pytest.mark.parametrize("file", sorted((ROOT / "tests" / "prolog").glob("*.plt")), ids=lambda file: file.name)
def test_plunit(file):
    flags = ["-q", "-f", "none", "--on-error=status", "--on-warning=status"]
    command = ["swipl", *flags, "-g", "run_tests", "-t", "halt", "-s", file]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "test(" in file.read_text(encoding="utf-8")
