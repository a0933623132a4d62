"""pyharm learns how harmony moves. Each page under docs/ shows its part of this interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyharm.api import *
else:
    __all__ = [
        "Accuracy",
        "Beat",
        "Evaluation",
        "Experiment",
        "Fault",
        "LearningCurve",
        "Model",
        "NGrams",
        "Piece",
        "PyharmError",
        "Theory",
        "TheoryError",
        "accuracy",
        "analyse",
        "analyse_all",
        "analyze",
        "check",
        "classify",
        "embedded",
        "experiment",
        "explain",
        "fit",
        "grammar",
        "harmonise",
        "harmonize",
        "save",
        "save_plot",
        "subcorpus",
        "train",
    ]


def __getattr__(name: str) -> Any:
    """Load the interface on first use, so that `pyharm --help` need not wait for numpy."""
    if name in globals()["__all__"]:
        return getattr(import_module("pyharm.api"), name)
    raise AttributeError(f"module 'pyharm' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(globals()["__all__"])
