"""All that Python asks a theory, as typed methods. No other code names a Prolog predicate or unpacks its answer."""

from pyharm.theory.client.analysis import AnalysisClient
from pyharm.theory.client.composition import CompositionClient
from pyharm.theory.client.dances import DancesClient
from pyharm.theory.client.finds import FindsClient
from pyharm.theory.client.hearing import HearingClient
from pyharm.theory.client.labels import LabelClient
from pyharm.theory.client.marking import MarkingClient
from pyharm.theory.client.page import PageClient
from pyharm.theory.client.settings import SettingsClient
from pyharm.theory.client.studies import StudiesClient
from pyharm.theory.client.tunes import TunesClient
from pyharm.theory.client.voices import VoicesClient
from pyharm.theory.client.wording import WordingClient


class Client(
    HearingClient,
    AnalysisClient,
    StudiesClient,
    CompositionClient,
    DancesClient,
    VoicesClient,
    TunesClient,
    FindsClient,
    PageClient,
    LabelClient,
    WordingClient,
    MarkingClient,
    SettingsClient,
):
    """A `Theory` is one."""
