"""What `import pyharm` offers."""

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.reading import Beat
from pyharm.api.labelled import accuracy, fit
from pyharm.api.models import Model, train
from pyharm.api.pieces import Piece, analyse, analyse_all, analyze, embedded, explain, save
from pyharm.errors import PyharmError, TheoryError
from pyharm.language.ngrams import NGrams
from pyharm.theory.theory import Theory

__all__ = [
    "Accuracy",
    "Beat",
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
    "embedded",
    "explain",
    "fit",
    "save",
    "train",
]
