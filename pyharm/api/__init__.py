"""What `import pyharm` offers."""

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.reading import Beat
from pyharm.api.experiments import experiment, save_plot
from pyharm.api.grammars import grammar
from pyharm.api.labelled import accuracy, fit
from pyharm.api.models import Model, classify, train
from pyharm.api.parts import check, harmonise, harmonize
from pyharm.api.pieces import Piece, analyse, analyse_all, analyze, embedded, explain, save
from pyharm.compose.checking import Fault
from pyharm.errors import PyharmError, TheoryError
from pyharm.experiments.running import Experiment
from pyharm.language.ngrams import NGrams
from pyharm.model.evaluation import Evaluation, LearningCurve
from pyharm.model.subcorpus import subcorpus
from pyharm.theory.theory import Theory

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
