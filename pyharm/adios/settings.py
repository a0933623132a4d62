"""The parameters of ADIOS. docs/adios.md describes them."""

from dataclasses import dataclass

from pyharm.errors import PyharmError, check_choice, check_range

REWIRINGS = ("context-free", "context-sensitive")
"""Modes A and B."""
WINDOWS = (4, 3, 5)
LEARNERS = 24


@dataclass(frozen=True)
class Settings:
    eta: float = 0.9
    """A fall in probability to less than this share is a drop."""
    alpha: float = 0.01
    """A drop is significant if its p-value is less than this."""
    window: int | None = None
    """L, the width of the window in which classes are sought. By default the learners take WINDOWS in turn."""
    omega: float = 0.65
    """A class is reused if more than this share of it is seen in a slot."""
    rewiring: str = REWIRINGS[0]
    learners: int | None = None
    """By default LEARNERS, or one for a large corpus on which a vote cannot help."""
    votes: int | None = None
    """How many learners must accept a sentence. By default the number is chosen from the corpus."""
    generations: int = 1
    """Each generation after the first learns from the corpus and from what the one before generates."""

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
