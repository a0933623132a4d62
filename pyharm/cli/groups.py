"""Sets of options that commands take together, each declared once."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from typing import Any

from pyharm.cli import options


@dataclass(frozen=True)
class OneScore:
    """How a score is read."""

    key: options.GivenKey = None
    meter: options.GivenMeter = None
    pickup: options.Pickup = None
    theory: options.Theories = None


@dataclass(frozen=True)
class ScoreFiles(OneScore):
    pieces: options.PieceList = None
    jobs: options.Jobs = 1
    scheduler: options.Scheduler = None


@dataclass(frozen=True)
class ManyScores(ScoreFiles):
    method: options.Method = "context"


@dataclass(frozen=True)
class Subcorpus:
    corpus: options.ChosenCorpus = None
    mode: options.OnlyMode = None
    composer: options.OnlyComposer = None
    in_meter: options.OnlyMeter = None
    genre: options.OnlyGenre = None


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the fields of each parameter that is a group, in its place, and hand the command the group."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {name: each.annotation for name, each in own.items() if is_dataclass(each.annotation)}
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}
    shown = [
        member.replace(kind=member.KEYWORD_ONLY)
        for name, parameter in own.items()
        for member in members.get(name, {name: parameter}).values()
    ]

    @wraps(command)
    def flat(**given: Any) -> None:
        made = {name: group(**{field: given.pop(field) for field in members[name]}) for name, group in groups.items()}
        command(**given, **made)

    vars(flat)["__signature__"] = inspect.Signature(shown)
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    return flat
