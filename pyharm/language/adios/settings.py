"""The parameters of ADIOS. docs/adios.md describes them."""

from dataclasses import dataclass

from pyharm.errors import PyharmError, check_choice, check_range

REWIRINGS = ("context-free", "context-sensitive")


@dataclass(frozen=True)
class Settings:
    eta: float = 0.9
    """A fall in probability to less than this share is a drop."""
    alpha: float = 0.01
    """A drop is significant if its p-value is less than this."""
    window: int = 4
    """L, the width of the window in which classes are sought."""
    omega: float = 0.65
    """A class is reused if more than this share of it is seen in a slot."""
    rewiring: str = REWIRINGS[0]
    learners: int = 1
    generations: int = 1

    def __post_init__(self) -> None:
        for name, value in ("eta", self.eta), ("alpha", self.alpha):
            if not 0.001 ** (1 if name == "eta" else 100) <= value < 1:
                raise PyharmError(f"{name} cannot be {value}. Choose a number between 0 and 1.")
        if not 0 <= self.omega <= 1:
            raise PyharmError(f"omega cannot be {self.omega}. Choose a number from 0 to 1.")
        check_range("The window", self.window, 2, 20)
        check_choice("rewiring", self.rewiring, REWIRINGS)
        check_range("The number of learners", self.learners, 1, 100)
        check_range("The number of generations", self.generations, 1, 10)
