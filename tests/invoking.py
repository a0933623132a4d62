"""Run a command in this process, where a new one would prove nothing more. Most functions are as in making.py."""

import io
import json
import logging
import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from subprocess import CompletedProcess

from pyharm.cli.main import COMMANDS
from pyharm.errors import PyharmError


def call(*words):
    """What the command prints. A refusal raises PyharmError."""
    with redirect_stdout(io.StringIO()) as printed:
        COMMANDS(list(map(str, words)), "pyharm", standalone_mode=False)
    return printed.getvalue()


def run(*words, status=0, cwd="."):
    printed, told, here, code = io.StringIO(), io.StringIO(), Path.cwd(), 0
    log, handler = logging.getLogger("pyharm"), logging.StreamHandler(told)
    log.addHandler(handler)
    os.chdir(cwd)
    try:
        with redirect_stdout(printed), redirect_stderr(told):
            COMMANDS(list(map(str, words)), "pyharm", standalone_mode=False)
    except PyharmError as error:
        code = 1
        print(error, file=told)
    finally:
        os.chdir(here)
        log.removeHandler(handler)
    assert code == status, told.getvalue()
    return CompletedProcess(words, code, printed.getvalue(), told.getvalue())


def run_json(*words, **options):
    return [json.loads(line) for line in run(*words, "--format", "json", **options).stdout.splitlines()]


def refusal(*words, **options):
    """The one line that a refused command prints."""
    done = run(*words, status=1, **options)
    (line,) = done.stderr.splitlines()
    assert not done.stdout
    return line
