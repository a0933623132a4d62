"""What models say of pieces, as text, JSON and CSV."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from pyharm.analysis.reading import Reading
from pyharm.model.evaluation import Evaluation, LearningCurve
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import MIXTURE
from pyharm.plurals import counted
from pyharm.render.columns import aligned
from pyharm.render.spreadsheet import csv_lines

Fits = Sequence[Mapping[str, float]]


def finite(number: float) -> float | None:
    """JSON has no infinity."""
    return number if math.isfinite(number) else None


def model_summary(model: HarmonyModel) -> str:
    lines = [f"Model: {model.settings}"]
    for mode, count in model.modes.items():
        line = f"{mode}: {counted(count, 'piece')}"
        if model.settings.smoothing != MIXTURE:
            line += f", {len(model.ngrams(mode)):,} distinct {model.settings.order}-grams"
        lines.append(line)
    return "\n".join(lines + [f"background: {len(model.background)} embedded pieces"] * bool(model.background))


def evaluation_json(result: Evaluation) -> Iterator[str]:
    pieces = [
        {"file": p.piece.file, "title": p.piece.title, "beats": len(p.beats), "bits_per_beat": finite(p.bits_per_beat)}
        for p in result.pieces
    ]
    totals = ("beats", "bits_per_beat", "perplexity", "mean_probability", "impossible_beats")
    yield json.dumps({name: finite(getattr(result, name)) for name in totals} | {"pieces": pieces}) + "\n"


def evaluation_table(result: Evaluation) -> Iterator[str]:
    rows = [(piece.name, len(piece.beats), f"{piece.bits_per_beat:.3f}") for piece in result.pieces]
    yield aligned([("piece", "beats", "bits a beat"), *rows]) + "\n\n"
    yield (
        f"{result.beats:,} beats: cross-entropy {result.bits_per_beat:.3f} bits a beat, "
        f"perplexity {result.perplexity:.2f}, mean probability {result.mean_probability:.3f}\n"
    )
    if result.impossible_beats:
        yield f"The model gives no probability to {result.impossible_beats:,} of them. A smoothed one would.\n"


def beats_csv(result: Evaluation) -> Iterator[str]:
    fields = ("bar", "beat", "onset_quarters", "numeral", "root", "quality")
    yield csv_lines([("file", "title", *fields, "surprise_bits", "entropy_bits")])
    for piece in result.pieces:
        yield csv_lines(
            (
                piece.piece.file,
                piece.piece.title,
                *(getattr(beat, name) for name in fields),
                *(round(b, 6) for b in bits),
            )
            for beat, *bits in zip(piece.beats, piece.surprise.tolist(), piece.entropy.tolist())
        )


FORMATS: dict[str, Callable[[Evaluation], Iterable[str]]] = {
    "table": evaluation_table,
    "json": evaluation_json,
    "csv": beats_csv,
}


def curve_json(curve: LearningCurve) -> str:
    points = [{name: finite(value) for name, value in point._asdict().items()} for point in curve.points]
    return json.dumps({"points": points, "last_gain": finite(curve.last_gain), "big_enough": curve.big_enough})


def curve_verdict(curve: LearningCurve) -> str:
    if math.isinf(curve.points[-2].held_out_bits):
        return "Held-out pieces have beats of no probability. The corpus is too small for a model without smoothing."
    advice = "More pieces would add little." if curve.big_enough else "More pieces would still help."
    return f"The corpus's second half saves {curve.last_gain:.1%} of the held-out bits. {advice}"


def curve_table(curve: LearningCurve) -> str:
    rows = [(f"{pieces:.1f}", f"{trained:.3f}", f"{held:.3f}") for pieces, trained, held in curve.points]
    return aligned([("pieces", "bits, trained on", "bits, held out"), *rows], left=0) + "\n" + curve_verdict(curve)


def chances_table(chances: Mapping[str, float], top: int) -> str:
    rows = [(name, f"{chance:.3f}") for name, chance in chances.items()][:top]
    return aligned(rows) if rows else "The model has never seen this context. A smoothed one would have an answer."


def _best(fit: Mapping[str, float]) -> str | None:
    return next((name for name, bits in fit.items() if math.isfinite(bits)), None)


def fits_json(pieces: Sequence[Reading], fits: Fits) -> str:
    return "\n".join(
        json.dumps(
            {"file": piece.file, "title": piece.title, "best": _best(fit)}
            | {"bits_per_beat": {name: finite(bits) for name, bits in fit.items()}}
        )
        for piece, fit in zip(pieces, fits)
    )


def fits_table(pieces: Sequence[Reading], fits: Fits) -> str:
    names = sorted(fits[0])
    rows = [
        (piece.title or piece.file, _best(fit) or "none", *(f"{fit[name]:.3f}" for name in names))
        for piece, fit in zip(pieces, fits)
    ]
    return aligned([("piece", "best", *names), *rows], left=2)
