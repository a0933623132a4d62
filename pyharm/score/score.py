"""A piece as the analysers see it."""

from dataclasses import dataclass, field

from pyharm.score.marks import Marks
from pyharm.score.metre import Grid
from pyharm.score.notes import Notes


@dataclass(frozen=True, slots=True, eq=False)
class Score:
    """At least one note, all of them within the grid."""

    file: str
    notes: Notes
    grid: Grid
    title: str | None = None
    composer: str | None = None
    marks: Marks = field(default_factory=Marks)
