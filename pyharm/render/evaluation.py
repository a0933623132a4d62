"""What models say of pieces, as text, JSON and CSV."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any

from pyharm.errors import PyharmError, check_choice
from pyharm.files import write_text
from pyharm.model.evaluation import Evaluation, Fit, LearningCurve
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import MIXTURE
from pyharm.plurals import counted
from pyharm.render.columns import aligned
from pyharm.render.spreadsheet import csv_rows, csv_table

REPORT_FORMATS = {"table": (".txt",), "json": (".json", ".jsonl"), "csv": (".csv",)}


def report_format(chosen: str | None, path: Path | None) -> str:
    """The format that was chosen, or else the one that the output's name implies."""
    if path and not chosen:
        chosen = next((name for name, endings in REPORT_FORMATS.items() if path.suffix.lower() in endings), None)
        if not chosen:
            raise PyharmError(f"{path}: the name does not say what format to write. End it in .csv, .json or .txt.")
    check_choice("format", chosen or "table", REPORT_FORMATS)
    return chosen or "table"


def write_report(path: Path, text: str, format: str) -> None:
    write_text(path, ["\ufeff" * (format == "csv"), text])  # the mark tells spreadsheets that it is UTF-8


def finite(number: float) -> float | None:
    """JSON has no infinity."""
    return number if math.isfinite(number) else None


def _plain(value: Any) -> Any:
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        return {name: _plain(item) for name, item in (value if isinstance(value, dict) else value._asdict()).items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return finite(value) if isinstance(value, float) else value


def plain_json(value: object) -> str:
    """Named tuples become objects, and numbers that JSON lacks become null."""
    return json.dumps(_plain(value))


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


def _best(fit: Fit) -> str | None:
    return next((name for name, bits in fit.bits.items() if math.isfinite(bits)), None)


def _fits_json(fits: Sequence[Fit]) -> str:
    return "".join(
        plain_json(
            {"file": fit.piece.file, "title": fit.piece.title, "best": _best(fit)}
            | {"bits_per_beat": fit.bits, "trained_on": fit.trained_on}
        )
        + "\n"
        for fit in fits
    )


def _fits_csv(fits: Sequence[Fit]) -> str:
    names = sorted(fits[0].bits)
    header = ("file", "composer", "title", "best", "trained_on", *(f"{name} bits a beat" for name in names))
    rows = (
        (
            *(fit.piece.file, fit.piece.composer, fit.piece.title, _best(fit), "; ".join(fit.trained_on)),
            *(round(fit.bits[name], 6) for name in names),
        )
        for fit in fits
    )
    return "".join(csv_table(header, [csv_rows(rows)]))


def _fits_table(fits: Sequence[Fit]) -> str:
    names = sorted(fits[0].bits)
    rows = [
        (
            fit.piece.title or fit.piece.file,
            _best(fit) or "none",
            *(f"{fit.bits[name]:.3f}" + "*" * (name in fit.trained_on) for name in names),
        )
        for fit in fits
    ]
    header = [("", "", *names), ("piece", "best", *["bits a beat"] * len(names))]
    parts = [aligned([*header, *rows], left=2 + len(names))]
    won: dict[str, Counter[str | None]] = defaultdict(Counter)
    for fit in fits:
        if not fit.trained_on:
            won[fit.piece.composer or str(PurePath(fit.piece.file or "").parent)][_best(fit)] += 1
    if won:
        totals = [(source, best.total(), *(best[name] for name in names)) for source, best in won.items()]
        parts.append(aligned([("composer or folder", "pieces", *(f"best: {name}" for name in names)), *totals]))
    if known := sum(bool(fit.trained_on) for fit in fits):
        parts.append(
            f"* Trained on this piece or its double, so no test. The totals leave out {counted(known, 'such piece')}."
        )
    return "\n\n".join(parts) + "\n"


FITS: dict[str, Callable[[Sequence[Fit]], str]] = {"table": _fits_table, "json": _fits_json, "csv": _fits_csv}
