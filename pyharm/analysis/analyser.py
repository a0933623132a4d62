"""The two analysers behind one door."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pyharm.analysis.claims import Case
from pyharm.analysis.context.deliberation import Deliberation
from pyharm.analysis.context.explaining import explain_beats
from pyharm.analysis.context.reporting import home_keys, readings
from pyharm.analysis.explanation import Explanation
from pyharm.analysis.paper import analyse_by_paper, explain_passes
from pyharm.analysis.pins import Pin, chord_claims, key_claims
from pyharm.analysis.reading import Reading
from pyharm.arrays import one_thread
from pyharm.errors import PyharmError, check_choice
from pyharm.score.score import Score
from pyharm.theory.theory import Theory

METHODS = ("context", "paper")
NORMAL_FORMS = ("triads", "sevenths")


@dataclass(frozen=True)
class Analyser:
    theory: Theory
    method: str = "context"
    key: str | None = None
    normal_form: str | None = None
    """By default the context analyser keeps sevenths, and the paper's method does not."""
    pins: tuple[str, ...] = ()
    simplify_rhythm: bool = False

    def __post_init__(self) -> None:
        check_choice("method", self.method, METHODS)
        if self.normal_form is not None:
            check_choice("normal form", self.normal_form, NORMAL_FORMS)
        if self.key is not None:
            self.theory.key(self.key)
        if self._pins() and self.method != "context":
            raise PyharmError("The paper's method has nothing to solve around a pin. Use the context method.")
        if self.simplify_rhythm and self.method != "paper":
            raise PyharmError("Only the paper's method simplifies rhythms. Choose it, or leave the option out.")

    def _pins(self) -> list[Pin]:
        return [Pin.parse(text, self.theory) for text in self.pins]

    def case(self, score: Score, key: str | None = None) -> Case:
        """The score with its key, if that is given here or for every score, and with the pins on it."""
        given, pins = self.key or key, self._pins()
        case = Case(score, self.theory.key(given) if given else None, key_claims(pins, score))
        if not any(pin.numeral for pin in pins):
            return case
        (shown,) = self([case])
        claims = chord_claims(pins, score, [beat.local_key for beat in shown.beats], self.theory)
        return case._replace(claims=case.claims + claims)

    @one_thread()
    def __call__(self, cases: Sequence[Case]) -> list[Reading]:
        """Analyse scores together, which is faster. No reading depends on the other scores."""
        if not cases:
            return []
        if self.method == "context":
            return readings(Deliberation(cases, self.theory).decide_all(), self.normal_form != "triads")
        keys = [case.key for case in cases if case.key]
        if len(keys) < len(cases):
            keys = home_keys(Deliberation(cases, self.theory).decide_all(until="home"))
        form = self.normal_form or "triads"
        return [
            analyse_by_paper(case.score, key, self.theory, form, self.simplify_rhythm) for case, key in zip(cases, keys)
        ]

    def explain(self, case: Case, bar: int | None, beat: int | None) -> Iterator[Explanation]:
        """Analyse the whole score, and explain the beats with that bar and beat number. None means any."""
        grid = case.score.grid
        beats = [
            n
            for n, place in enumerate(zip(grid.bar, grid.beat))
            if bar in (None, place[0]) and beat in (None, place[1])
        ]
        if not beats:
            raise PyharmError(
                f"{case.score.file}: there is no such beat. "
                f"Choose one from bar {grid.bar[0]}, beat {grid.beat[0]} to bar {grid.bar[-1]}, beat {grid.beat[-1]}."
            )
        if self.method == "paper":
            return explain_passes(case.score, self([case])[0], self.theory, self.simplify_rhythm, beats)
        deliberation = Deliberation([case], self.theory).decide_all()
        return explain_beats(deliberation, readings(deliberation, self.normal_form != "triads")[0], beats)
