"""What models say of pieces, as text, JSON and CSV."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import PurePath

from pyharm.io.tables import csv_rows, csv_table, plain_json
from pyharm.model.evaluation import Classification, Evaluation, LearningCurve
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import MIXTURE
from pyharm.text import aligned, counted


def model_summary(model: HarmonyModel) -> str:
    settings, modes = model.settings, model.modes
    pieces = ", ".join(f"{count:,} in {mode}" for mode, count in modes.items())
    lines = [f"Learned from {counted(modes.total(), 'piece')}: {pieces}."]
    if settings.smoothing != MIXTURE:
        sizes = [f"{len(model.ngrams(mode)):,}" + f" in {mode}" * (not settings.pool_modes) for mode in modes]
        lines.append(
            f"Different {settings.order}-grams: {', '.join(dict.fromkeys(sizes))}. Smoothing: {settings.smoothing}."
        )
    if model.background:
        lines.append(f"It also draws on {len(model.background)} embedded pieces, which --no-background leaves out.")
    return "\n".join(lines)


def _evaluation_json(result: Evaluation) -> Iterator[str]:
    pieces = [
        {"file": p.piece.file, "title": p.piece.title, "beats": len(p.beats), "bits_per_beat": p.bits_per_beat}
        for p in result.pieces
    ]
    totals = ("beats", "bits_per_beat", "perplexity", "mean_probability", "impossible_beats")
    yield plain_json({name: getattr(result, name) for name in totals} | {"pieces": pieces}) + "\n"


def _evaluation_table(result: Evaluation) -> Iterator[str]:
    rows = [(piece.name, len(piece.beats), f"{piece.bits_per_beat:.3f}") for piece in result.pieces]
    yield aligned([("piece", "beats", "bits a beat"), *rows]) + "\n\n"
    yield (
        f"{counted(result.beats, 'beat')}: cross-entropy {result.bits_per_beat:.3f} bits a beat, "
        f"perplexity {result.perplexity:.2f}, mean probability {result.mean_probability:.3f}\n"
    )
    if result.impossible_beats:
        yield f"The model gives no probability to {result.impossible_beats:,} of them. A smoothed one would.\n"


def beats_csv(result: Evaluation) -> Iterator[str]:
    fields = ("bar", "beat", "onset_quarters", "numeral", "root", "quality")
    rows = (
        csv_rows(
            (
                piece.piece.file,
                piece.piece.title,
                *(getattr(beat, name) for name in fields),
                *(round(b, 6) for b in bits),
            )
            for beat, *bits in zip(piece.beats, piece.surprise.tolist(), piece.entropy.tolist())
        )
        for piece in result.pieces
    )
    return csv_table(("file", "title", *fields, "surprise_bits", "entropy_bits"), rows)


EVALUATION_FORMATS: dict[str, Callable[[Evaluation], Iterable[str]]] = {
    "table": _evaluation_table,
    "json": _evaluation_json,
    "csv": beats_csv,
}


def curve_json(curve: LearningCurve) -> str:
    return plain_json({"points": list(curve.points), "last_gain": curve.last_gain, "big_enough": curve.big_enough})


def _curve_verdict(curve: LearningCurve) -> str:
    if math.isinf(curve.points[-2].held_out_bits):
        return "Some held-out chords have no probability. The corpus is too small for a model without smoothing."
    advice = "More pieces would add little." if curve.big_enough else "More pieces would still help."
    return f"The corpus's second half saves {curve.last_gain:.1%} of the held-out bits. {advice}"


def curve_table(curve: LearningCurve) -> str:
    rows = [(f"{pieces:.1f}", f"{trained:.3f}", f"{held:.3f}") for pieces, trained, held in curve.points]
    return aligned([("pieces", "bits, trained on", "bits, held out"), *rows], left=0) + "\n" + _curve_verdict(curve)


def chances_table(chances: Mapping[str, float], top: int) -> str:
    rows = [(name, f"{chance:.3f}") for name, chance in chances.items()][:top]
    return aligned(rows) if rows else "The model has never seen this context. A smoothed one would have an answer."


def _best(result: Classification) -> str | None:
    return next((name for name, bits in result.bits.items() if math.isfinite(bits)), None)


def _classification_json(results: Sequence[Classification]) -> str:
    return "".join(
        plain_json(
            {"file": result.piece.file, "title": result.piece.title, "best": _best(result)}
            | {"bits_per_beat": result.bits, "trained_on": result.trained_on}
        )
        + "\n"
        for result in results
    )


def _classification_csv(results: Sequence[Classification]) -> str:
    names = sorted(results[0].bits)
    header = ("file", "composer", "title", "best", "trained_on", *(f"{name} bits a beat" for name in names))
    rows = (
        (
            *(
                result.piece.file,
                result.piece.composer,
                result.piece.title,
                _best(result),
                "; ".join(result.trained_on),
            ),
            *(round(result.bits[name], 6) for name in names),
        )
        for result in results
    )
    return "".join(csv_table(header, [csv_rows(rows)]))


def _classification_table(results: Sequence[Classification]) -> str:
    names = sorted(results[0].bits)
    rows = [
        (
            result.piece.title or result.piece.file,
            _best(result) or "none",
            *(f"{result.bits[name]:.3f}" + "*" * (name in result.trained_on) for name in names),
        )
        for result in results
    ]
    header = [("", "", *names), ("piece", "best", *["bits a beat"] * len(names))]
    parts = [aligned([*header, *rows], left=2 + len(names))]
    won: dict[str, Counter[str | None]] = defaultdict(Counter)
    for result in results:
        if not result.trained_on:
            won[result.piece.composer or str(PurePath(result.piece.file or "").parent)][_best(result)] += 1
    if won:
        totals = [(source, best.total(), *(best[name] for name in names)) for source, best in won.items()]
        parts.append(aligned([("composer or folder", "pieces", *(f"best: {name}" for name in names)), *totals]))
    if known := sum(bool(result.trained_on) for result in results):
        parts.append(
            f"* This model learned from the piece or its double. The totals leave out {counted(known, 'such piece')}."
        )
    return "\n\n".join(parts) + "\n"


CLASSIFICATION_FORMATS: dict[str, Callable[[Sequence[Classification]], str]] = {
    "table": _classification_table,
    "json": _classification_json,
    "csv": _classification_csv,
}
