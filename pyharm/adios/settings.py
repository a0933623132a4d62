"""The parameters of ADIOS. docs/adios.md describes them."""

from dataclasses import dataclass

from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.options import AdiosOptions

REWIRINGS = ("context-free", "context-sensitive")
"""Modes A and B."""
WINDOWS = (4, 3, 5)
LEARNERS = 24


@dataclass(frozen=True)
class Settings(AdiosOptions):
    """The options, checked."""

    def __post_init__(self) -> None:
        for name, value, least in ("eta", self.eta, 0.001), ("alpha", self.alpha, 1e-300):
            if not least <= value < 1:
                raise PyharmError(f"{name} cannot be {value}. Choose a number from {least} to less than 1.")
        if not 0 <= self.omega <= 1:
            raise PyharmError(f"omega cannot be {self.omega}. Choose a number from 0 to 1.")
        check_choice("rewiring", self.rewiring, REWIRINGS)
        check_range("The number of generations", self.generations, 1, 10)
        if self.window is not None:
            check_range("The window", self.window, 2, 20)
        if self.learners is not None:
            check_range("The number of learners", self.learners, 1, 100)
        if self.votes is not None:
            check_range("The number of votes", self.votes, 1, self.learners or LEARNERS)
