"""Models as JSON. docs/formats.md describes the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from pyharm.errors import PyharmError
from pyharm.files import check_stamp, read_text, stamp, write_text
from pyharm.model.harmony_model import HarmonyModel, Settings
from pyharm.model.tokens import Harmony, Progression
from pyharm.score.metre import Meter

VERSION = 1


def save_model(model: HarmonyModel, path: Path) -> None:
    def words(bar: Iterable[Harmony]) -> list[str]:
        return list(map(repr, bar))

    stored = {
        **stamp("model", VERSION),
        "settings": asdict(model.settings),
        "theory": [{"file": name, "sha256": digest} for name, digest in model.theory],
        "pieces": [
            piece._asdict() | {"pickup": words(piece.pickup), "bars": list(map(words, piece.bars))}
            for piece in model.progressions
        ],
    }
    write_text(path, [json.dumps(stored, separators=(",", ":")), "\n"])


def load_model(path: Path) -> HarmonyModel:
    damaged = PyharmError(f"{path}: this is not a whole pyharm model. Make one with `pyharm train`.")
    try:
        stored = json.loads(read_text(path))
    except (ValueError, RecursionError) as cause:
        raise damaged from cause
    check_stamp(path, stored, "model", VERSION, "pyharm train")
    try:
        return _model(stored)
    except (PyharmError, ValueError, TypeError, KeyError, AttributeError) as cause:
        raise damaged from cause


def _model(stored: dict[str, Any]) -> HarmonyModel:
    parse = cache(Harmony.parse)
    progressions = tuple(
        Progression(
            piece["name"],
            str(piece["mode"]),
            str(Meter.parse(piece["meter"])),
            tuple(map(parse, piece["pickup"])),
            tuple(tuple(map(parse, bar)) for bar in piece["bars"]),
        )
        for piece in stored["pieces"]
    )
    settings = Settings(**stored["settings"])
    if not progressions or not all(piece.bars and all(piece.bars) for piece in progressions):
        raise ValueError("a piece is empty")
    if not isinstance(settings.order + settings.phrase_bars, int):
        raise TypeError("a setting is not a whole number")
    return HarmonyModel(settings, progressions, tuple((str(f["file"]), str(f["sha256"])) for f in stored["theory"]))
