"""The template of Figure 17: a slot for each beat, with the corpus's own boundary symbols between."""

from dataclasses import dataclass
from itertools import pairwise

from pyharm.lm.automata import Network
from pyharm.lm.unfolding import Slot
from pyharm.model.annotation import annotate
from pyharm.model.settings import ModelSettings
from pyharm.piece import Chord


@dataclass(frozen=True)
class PieceTemplate:
    places: list[tuple[int, int] | str]
    """A (bar, beat) or a boundary symbol for each slot."""
    slots: list[Slot]

    @classmethod
    def of(
        cls, network: Network, settings: ModelSettings, bars: int, beats: int, unconverted: bool = False
    ) -> "PieceTemplate":
        """A beat admits any named chord and, on request, the harmonies that the paper's method left unconverted."""
        chords: Slot = frozenset(
            token for token in network.tokens if isinstance(token, Chord) and (token.chord_type or unconverted)
        )
        grid = [[(bar, beat) for beat in range(1, beats + 1)] for bar in range(1, bars + 1)]
        places = annotate(grid, settings.annotation, settings.phrase_bars)
        optional = ["phrase"] * (settings.annotation == "cadences")  # then the model chooses where phrases end
        return cls(places, [frozenset({place, *optional}) if isinstance(place, str) else chords for place in places])

    def phrases(self) -> list[list[Slot]]:
        """The slots, cut after each phrase symbol."""
        cuts = [n for n, place in enumerate(self.places, 1) if isinstance(place, str) and place.startswith("phrase")]
        return [self.slots[start:stop] for start, stop in pairwise([0, *cuts, len(self.slots)])]

    def describe(self, slot: int) -> str:
        """Say what has to happen at a slot, where the one after the last is the end of the piece."""
        place = self.places[slot] if slot < len(self.places) else "end"
        if not isinstance(place, str):
            return f"give a chord for bar {place[0]}, beat {place[1]}"
        bar = next(before[0] for before in reversed(self.places[:slot]) if not isinstance(before, str))
        if place.startswith("phrase"):
            return f"begin a phrase ({place}) after bar {bar}"
        return f"end the piece after bar {bar}" if place == "end" else f"end bar {bar}"

    def dead_end(self, slot: int) -> str:
        """Say that the model alone gets no further than a slot."""
        return (
            f"The model cannot {self.describe(slot)}: nothing in its corpus goes on that way. "
            "Choose another length or metre, or train with a lower order or more pieces."
        )
