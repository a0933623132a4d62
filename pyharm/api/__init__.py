"""What `import pyharm` offers.

The imports below are the one list of it. Type checkers follow them, and at run time each is made when its name is
first used, so that `pyharm --help` need not wait for numpy.
"""

import ast
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyharm.analysis.accuracy import Accuracy as Accuracy
    from pyharm.api import adios as adios
    from pyharm.api.comparing import compare as compare
    from pyharm.api.experiments import experiment as experiment
    from pyharm.api.experiments import save_plot as save_plot
    from pyharm.api.grammars import grammar as grammar
    from pyharm.api.labelled import accuracy as accuracy
    from pyharm.api.labelled import fit as fit
    from pyharm.api.models import Model as Model
    from pyharm.api.models import classify as classify
    from pyharm.api.models import train as train
    from pyharm.api.parts import check as check
    from pyharm.api.parts import check_all as check_all
    from pyharm.api.parts import harmonise as harmonise
    from pyharm.api.parts import harmonize as harmonize
    from pyharm.api.pieces import analyse as analyse
    from pyharm.api.pieces import analyse_all as analyse_all
    from pyharm.api.pieces import analyze as analyze
    from pyharm.api.pieces import embedded as embedded
    from pyharm.api.pieces import explain as explain
    from pyharm.api.pieces import save as save
    from pyharm.compose.checking import Fault as Fault
    from pyharm.compose.marking import Marking as Marking
    from pyharm.errors import PyharmError as PyharmError
    from pyharm.errors import TheoryError as TheoryError
    from pyharm.experiments.comparison import Comparison as Comparison
    from pyharm.experiments.running import Experiment as Experiment
    from pyharm.language.ngrams import NGrams as NGrams
    from pyharm.model.evaluation import Evaluation as Evaluation
    from pyharm.model.evaluation import LearningCurve as LearningCurve
    from pyharm.model.subcorpus import subcorpus as subcorpus
    from pyharm.piece import Beat as Beat
    from pyharm.piece import Piece as Piece
    from pyharm.theory.theory import Theory as Theory
else:
    _HOMES = {
        alias.asname: node.module
        for node in ast.walk(ast.parse(Path(__file__).read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.asname
    }
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'pyharm' has no attribute {name!r}")
        home = _HOMES[name]
        return import_module(f"{home}.{name}") if home == __name__ else getattr(import_module(home), name)

    def __dir__() -> list[str]:
        return __all__
