"""What the theory expects of beats, metres and lines, for a file that does not state them."""

from pyharm.score.metre import Meter
from pyharm.score.metre_estimation import CUES
from pyharm.score.priors import QUESTIONS, MeterPrior, Priors, Tracking
from pyharm.theory.client.core import CoreClient


class HearingClient(CoreClient):
    def priors(self) -> Priors:
        """For reading a file whose rhythm or metre must be guessed."""
        divisions, meters, weights, trust, after_silence, tolerances, simple = self.ask_once("prior_fields", CUES)
        heard = [MeterPrior(Meter(count, unit), *rest) for count, unit, *rest in meters]
        return Priors(
            dict(divisions),
            heard,
            dict(weights),
            trust,
            after_silence,
            self.widest_link(),
            dict(tolerances),
            simple,
            self.tracking,
        )

    def tracking(self) -> Tracking:
        """For following a free tempo."""
        rows, *fields, drums, together, merits, steady, rates, barring = self.ask_once("tracking_fields")
        curves = {each: {cue: curve for question, cue, *curve in rows if question == each} for each in QUESTIONS}
        return Tracking._make([curves, *fields, dict(drums), together, dict(merits), steady, rates, dict(barring)])

    def widest_link(self) -> int:
        """The widest leap within a line, in semitones."""
        return int(self.ask_once("widest_link"))

    def longest_link_rest(self) -> float:
        """The longest rest within a line, in beats."""
        return float(self.ask_once("longest_link_rest"))
