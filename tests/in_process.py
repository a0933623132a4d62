"""Run a command in the tests' own process, where starting another would prove nothing more."""

import json

from click.testing import CliRunner

from pyharm.cli.main import COMMANDS
from pyharm.errors import PyharmError


def run(*words, fails=False):
    done = CliRunner().invoke(COMMANDS, list(map(str, words)), catch_exceptions=fails)
    assert isinstance(done.exception, PyharmError) if fails else done.exit_code == 0, done.output
    return done


def run_json(*words):
    return [json.loads(line) for line in run(*words, "--format", "json").stdout.splitlines()]


def refusal(*words):
    """The one line that a refused command would print."""
    done = run(*words, fails=True)
    assert not done.output
    (line,) = str(done.exception).splitlines()
    return line
