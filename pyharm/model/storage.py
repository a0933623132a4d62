"""Models as JSON. docs/models.md describes the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from operator import index
from pathlib import Path
from typing import Any

from pyharm.errors import PyharmError
from pyharm.files import check_stamp, read_text, stamp, write_text
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import Settings
from pyharm.model.tokens import Harmony, Progression
from pyharm.model.vocabulary import Vocabulary
from pyharm.score.metre import Meter

VERSION = 1


def save_model(model: HarmonyModel, path: Path) -> None:
    def words(bar: Iterable[Harmony]) -> list[str]:
        return list(map(repr, bar))

    def pieces(progressions: Iterable[Progression]) -> list[dict[str, Any]]:
        return [p._asdict() | {"pickup": words(p.pickup), "bars": list(map(words, p.bars))} for p in progressions]

    stored = {
        **stamp("model", VERSION),
        "settings": asdict(model.settings),
        "theory": [{"file": name, "sha256": digest} for name, digest in model.theory],
        "chord_types": model.vocabulary.qualities,
        "pieces": pieces(model.progressions),
        "background": pieces(model.background),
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

    def progression(piece: dict[str, Any]) -> Progression:
        bars = tuple(tuple(map(parse, bar)) for bar in piece["bars"])
        if not bars or not all(bars):
            raise ValueError("a piece is empty")
        file, meter = None if piece["file"] is None else str(piece["file"]), str(Meter.parse(piece["meter"]))
        pickup, closes = tuple(map(parse, piece["pickup"])), tuple(map(index, piece["closes"]))
        return Progression(file, str(piece["mode"]), meter, pickup, bars, closes)

    own, background = (tuple(map(progression, stored[name])) for name in ("pieces", "background"))
    settings = Settings(**stored["settings"])
    vocabulary = Vocabulary({str(name): str(quality) for name, quality in stored["chord_types"].items()})
    if not own or vocabulary.lacks(own + background) or not {*vocabulary.qualities.values()} <= {*vocabulary.qualities}:
        raise ValueError("pieces or chord types are missing")
    if not isinstance(settings.order + settings.phrase_bars, int):
        raise TypeError("a setting is not a whole number")
    theory = tuple((str(file["file"]), str(file["sha256"])) for file in stored["theory"])
    return HarmonyModel(settings, vocabulary, own, background, theory)
