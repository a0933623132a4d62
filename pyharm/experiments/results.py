"""What a run of the experiments found."""

from dataclasses import dataclass
from typing import NamedTuple

from pyharm.experiments.corpus_tables import Parameters, Size


class Trial(NamedTuple):
    """A row of Table 4, or a control."""

    subcorpus: str
    annotation: str
    order: int
    parameters: int
    pieces: int
    mean_probability: float
    """Equation 4, averaged over the pieces."""
    shortest: int
    longest: int
    """In beats."""
    measures: dict[str, float]
    best: str
    """The piece that equation 4 rates highest, as numerals."""
    fault: str | None


@dataclass(frozen=True, repr=False)
class Results:
    composers: list[str]
    count: int
    seed: int
    table_2: list[Size]
    table_3: list[Parameters]
    table_4: list[Trial]
    control: list[Trial]
    answers: dict[str, dict[str, float]]
    """For each kind of piece, each measure of §8.2's questions, over both modes."""
    default_example: str
