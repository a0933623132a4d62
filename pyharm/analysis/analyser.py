"""The two analysers behind one door."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pyharm.analysis.crf.decode_stages import Decoder, by_idiom
from pyharm.analysis.crf.segments import analysed_pieces, home_keys
from pyharm.analysis.explanation import Explanation
from pyharm.analysis.labelling import overlaid
from pyharm.analysis.lead_sheets import SymbolSpan, as_written, bound_by, unpinned_chords, warn_of_unread
from pyharm.analysis.paper import analyse_by_paper, explain_passes
from pyharm.analysis.pins import Pin, cadence_segments, chord_segments, key_segments
from pyharm.analysis.schemata import with_schemata
from pyharm.arrays import batches, one_thread
from pyharm.errors import PyharmError, check_choice
from pyharm.options import AnalysisOptions, ScoreOptions
from pyharm.piece import NO_KEY, Piece
from pyharm.score.barring import Overrides
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory, as_theory

METHODS = ("context", "paper")
NORMAL_FORMS = ("triads", "sevenths")

BATCH_BEATS = 10_000
"""How much music is analysed at once. More would be no faster, and would take more memory."""


@dataclass(frozen=True)
class Analyser:
    theory: Theory
    options: AnalysisOptions = field(default_factory=AnalysisOptions)

    @classmethod
    def of(cls, options: ScoreOptions) -> "Analyser":
        """It keeps only the options that bear on an analysis, since it is sent to workers and names their results."""
        return cls(as_theory(options.theory), options.to(AnalysisOptions, theory=None))

    def __post_init__(self) -> None:
        """Refuse a bad option before any file is read."""
        Overrides(
            None if self.options.meter is None else Meter.parse(self.options.meter),
            self.options.pickup,
            self.options.tempo,
        )
        check_choice("method", self.options.method, METHODS)
        if self.options.normal_form is not None:
            check_choice("normal form", self.options.normal_form, NORMAL_FORMS)
        if self.options.idiom is not None:
            check_choice("idiom", self.options.idiom, self.theory.idioms())
        if self.options.key is not None:
            self.theory.key(self.options.key)
        if (self._pins() or self.options.corrections) and self.options.method != "context":
            raise PyharmError("The paper's method has nothing to solve around a pin. Use the context method.")
        if self.options.simplify_rhythm and self.options.method != "paper":
            raise PyharmError("Only the paper's method simplifies rhythms. Choose it, or leave the option out.")

    def _pins(self) -> list[Pin]:
        return [Pin.parse(text, self.theory) for text in self.options.pins]

    def pinned(self, score: Piece, key: str | None = None) -> Piece:
        """The score with its key, if that is given here or for every score, and with the pins after its segments."""
        given, pins = self.options.key or key, self._pins()
        if self.options.method == "context":
            warn_of_unread(score, self.theory)
        home = self.theory.key(given) if given else NO_KEY
        pinned = key_segments(pins, score, self.theory) + cadence_segments(pins, score, self.theory)
        piece = replace(score, home=home, segments=score.segments + pinned)
        if not any(pin.numeral for pin in pins):
            return piece
        (shown,) = self([piece])
        return replace(piece, segments=piece.segments + chord_segments(pins, shown, self.theory))

    def __call__(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Analyse pieces around any key and segments that they have, and a lead sheet around its chord symbols.

        No result depends on the other pieces, but it is faster to give many. Those of like length go together, since a
        batch takes as long as its longest.
        """
        beats = [len(piece.grid) for piece in pieces]
        done: dict[int, Piece] = {}
        for idiom, places in by_idiom(pieces, self.theory, self.options.idiom).items():
            total = sum(beats[n] for n in places)
            share = total / max(1, -(-total // BATCH_BEATS))
            for batch in batches(sorted(places, key=beats.__getitem__), beats.__getitem__, share):
                done.update(zip(batch, with_schemata(self._batch([pieces[n] for n in batch], idiom), self.theory)))
        return [
            replace(
                done[n],
                method=self.options.method,
                theory=self.theory.record,
                made_with=self.theory,
                explainer=partial(self.explain, piece),
            )
            for n, piece in enumerate(pieces)
        ]

    @one_thread()
    def _batch(self, pieces: Sequence[Piece], idiom: str) -> list[Piece]:
        if self.options.method == "context":
            return self._decoded(pieces, [unpinned_chords(piece, self.theory) for piece in pieces], idiom)[1]
        keys = [piece.home for piece in pieces]
        if not all(keys):
            keys = home_keys(Decoder(pieces, self.theory, idiom).decode(until="home"))
        form = self.options.normal_form or "triads"
        return [
            analyse_by_paper(replace(piece, home=key), self.theory, form, self.options.simplify_rhythm)
            for piece, key in zip(pieces, keys)
        ]

    def _decoded(
        self, pieces: Sequence[Piece], symbols: Sequence[Sequence[SymbolSpan]], idiom: str
    ) -> tuple[Decoder, list[Piece]]:
        decoder = Decoder(list(map(bound_by, pieces, symbols)), self.theory, idiom).decode()
        sevenths = self.options.normal_form != "triads"
        return decoder, [
            overlaid(as_written(replace(analysed, notes=given.notes), written, self.theory, sevenths), given.segments)
            for analysed, written, given in zip(analysed_pieces(decoder, sevenths), symbols, pieces)
        ]

    def explain(self, piece: Piece, bar: int | None = None, beat: int | None = None) -> Iterator[Explanation]:
        """Analyse the whole piece, and explain the beats with that bar and beat number. None means any."""
        from pyharm.analysis.crf.explain import explain_beats  # an analysis alone starts sooner without it

        grid = piece.grid
        beats = [
            n
            for n, place in enumerate(zip(grid.bar, grid.beat))
            if bar in (None, place[0]) and beat in (None, place[1])
        ]
        if not beats:
            raise PyharmError(
                f"{piece.file}: there is no such beat. "
                f"Choose one from bar {grid.bar[0]}, beat {grid.beat[0]} to bar {grid.bar[-1]}, beat {grid.beat[-1]}."
            )
        if self.options.method == "paper":
            return explain_passes(self([piece])[0], self.theory, self.options.simplify_rhythm, beats)
        (idiom,) = by_idiom([piece], self.theory, self.options.idiom)
        written = unpinned_chords(piece, self.theory)
        decoder, (analysed,) = self._decoded([piece], [written], idiom)
        return explain_beats(decoder, analysed, beats, written)
