"""Save and load models.

## Model files

A model is one JSON object. It holds progressions, from which counts and weights are computed when they are needed. It
holds its background too, so a change to the embedded pieces does not change it.

| Field | Contents |
|---|---|
| `format`, `version` | `"pyharm-model"` and `2`. Version 1 lacks the last two fields, and borrows the embedded counts |
| `settings` | The options of `train`, and the length of a phrase |
| `theory` | The name and SHA-256 of each theory file that analysed the pieces |
| `chord_types` | Each chord type that the model predicts, with its triad |
| `pieces`, `background` | Each piece's `file`, `mode`, `meter`, `pickup`, `bars`, and phrase ends in `closes` |
| `basses` | How often each chord has each bass, and how the bass moves |
| `part_counts` | Each score's counts of rhythms, figures and intervals, for dances. Their order is not kept |

A chord is written in semitones above the tonic, as `7:major`, and a harmony with no name as its notes: `0+2+7`.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pyharm.files import write_text
from pyharm.files.stamps import DAMAGE, load_stored, stamp, theory_fields
from pyharm.model.chord_statistics import checked_basses
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.part_counts import PartCounts, PartWriting
from pyharm.model.settings import ModelSettings
from pyharm.model.tokens import Progression
from pyharm.model.vocabulary import Vocabulary

VERSION = 2


def save_model(model: HarmonyModel, path: Path, drafts: Path | None = None) -> None:
    write_text(path, _text(model), drafts)


def _text(model: HarmonyModel) -> Iterator[str]:
    """One object, written a piece at a time."""
    encode = json.JSONEncoder(separators=(",", ":")).encode
    opening = {
        **stamp("model", VERSION),
        "settings": asdict(model.settings),
        "theory": theory_fields(model.theory),
        "chord_types": model.vocabulary.qualities,
    }
    yield encode(opening)[:-1]
    for name, pieces in (("pieces", model.progressions), ("background", model.background)):
        yield f',"{name}":['
        yield from ("," * bool(n) + encode(piece.stored()) for n, piece in enumerate(pieces))
        yield "]"
    if writing := model.part_writing:
        yield f',"basses":{encode(dict(sorted(writing.basses.items())))}'
        yield f',"part_counts":{encode([counts._asdict() for counts in writing.pieces])}'
    yield "}\n"


def _compacted(stored: dict[str, Any]) -> object:
    """Each piece is converted as soon as it is read, since its plain form takes twenty times the memory."""
    with suppress(*DAMAGE):
        return Progression.parse(stored)
    return stored


def load_model(path: Path) -> HarmonyModel:
    return load_stored(path, "model", VERSION, "pyharm train", _model, _compacted)


def _model(stored: dict[str, Any]) -> HarmonyModel:
    own, background = tuple(stored["pieces"]), tuple(stored["background"])
    if not all(isinstance(piece, Progression) for piece in own + background):
        raise ValueError("a piece is damaged")
    settings = ModelSettings(**stored["settings"])
    vocabulary = Vocabulary({str(name): str(quality) for name, quality in stored["chord_types"].items()})
    if not own or vocabulary.lacks(own + background) or not {*vocabulary.qualities.values()} <= {*vocabulary.qualities}:
        raise ValueError("pieces or chord types are missing")
    if not isinstance(settings.order + settings.phrase_bars, int):
        raise TypeError("a setting is not a whole number")
    theory = tuple((str(file["file"]), str(file["sha256"])) for file in stored["theory"])
    writing = None
    if "basses" in stored:
        writing = PartWriting(checked_basses(stored["basses"]), list(map(PartCounts.parse, stored["part_counts"])))
    return HarmonyModel(settings, vocabulary, own, background, theory, writing)
