"""The paper's own two ways to generate, kept for comparison with exact drawing."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from pyharm.errors import PyharmError
from pyharm.lm.automata import END, MAX_LENGTH, Network, Token
from pyharm.lm.unfolding import Template, UnfillableError

MAX_TRIES = 5_000
MAX_STARTS = 20


def generate_freely(network: Network, rng: np.random.Generator) -> list[Token]:
    """§7: draw symbols until the end symbol comes up."""
    string: list[Token] = []
    state = network.start
    while len(string) <= MAX_LENGTH:
        token, state = network.step(state, rng.random())
        if token is END:
            return string
        string.append(token)
    raise PyharmError(f"Free generation passed {MAX_LENGTH:,} symbols without ending. Try another seed.")


def generate_and_test(
    network: Network, sections: Sequence[Template], rng: np.random.Generator, tries: int = MAX_TRIES
) -> list[Token]:
    """§7.1: fill each section in turn, discarding draws that do not fit it.

    A section is kept however hard it makes the rest, so this is biased and can get stuck. After `tries` draws of
    one section it starts afresh, and after MAX_STARTS starts it names the slot where the last one stuck.
    """
    for _ in range(MAX_STARTS - 1):
        with suppress(UnfillableError):
            return _fill_in_turn(network, sections, rng, tries)
    return _fill_in_turn(network, sections, rng, tries)


def _fill_in_turn(network: Network, sections: Sequence[Template], rng: np.random.Generator, tries: int) -> list[Token]:
    string: list[Token] = []
    state = network.start
    for section in [*sections[:-1], [*sections[-1], frozenset({END})]]:
        furthest = 0
        for _ in range(tries):
            drawn, reached = _attempt(network, state, section, rng)
            if len(drawn) == len(section):
                break
            furthest = max(furthest, len(drawn))
        else:
            raise UnfillableError(len(string) + furthest)
        string += drawn
        state = reached
    return string[:-1]


def _attempt(network: Network, state: int, section: Template, rng: np.random.Generator) -> tuple[list[Token], int]:
    """Draw for as long as the tokens fit."""
    drawn = []
    for slot in section:
        token, state = network.step(state, rng.random())
        if token not in slot:
            break
        drawn.append(token)
    return drawn, state
