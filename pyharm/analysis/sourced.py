"""A reading that remembers the score that it was made from."""

from dataclasses import dataclass, field

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.claims import Case
from pyharm.analysis.explanation import Explanation
from pyharm.analysis.reading import Reading


@dataclass(frozen=True)
class Sourced(Reading):
    """Saved analyses, typed progressions and composed pieces have no case."""

    case: Case | None = field(default=None, repr=False, compare=False)
    analyser: Analyser | None = field(default=None, repr=False, compare=False)

    def explanations(self) -> list[Explanation]:
        """Why each beat has its chord, under the options that the analysis had."""
        return list(self.analyser.explain(self.case, None, None)) if self.case and self.analyser else []
