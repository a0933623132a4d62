"""The second paper's comparison of representations, with the experiments that it leaves for future work.

## Comparing representations

`adios compare` learns each representation at 2, 4, 8 and 16 bars and at cadences, with one learner and a window of 4.
At 8 bars it also seeds the classes, and runs the bootstrap with five learners and two generations.

| Column | Meaning |
|---|---|
| `compression` | The length of the corpus written with patterns, over its own. Lower means more structure. |
| `new` | The share of generated sentences that are not in the corpus |
| `ability` | The mean share of a pattern's instances that the corpus holds. Lower is more general. |
| `distance` | The median share of a phrase's words that part it from the nearest training sentence |
| `harmonic` | The share that the theory approves, of the classes that hold only words |

These reward generalisation whether or not it is musical. The same rules seed the classes and judge them, so `harmonic`
is no independent test of seeding.
"""

import json
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pyharm.adios.ensemble import measure
from pyharm.adios.tunes.collection import collect
from pyharm.adios.tunes.repertoire import Repertoire, learn_tunes, verdicts
from pyharm.adios.tunes.representations import REPRESENTATIONS, representation_named
from pyharm.adios.tunes.sections import SectionedTune
from pyharm.adios.tunes.sentences import CADENCES, cut
from pyharm.corpus.batch.workers import Processes
from pyharm.errors import check_range
from pyharm.files import PathLike
from pyharm.io import plots
from pyharm.options import PHRASE_BARS, RepresentationStudyOptions, SentenceOptions, Settings
from pyharm.piece import Piece
from pyharm.text import aligned
from pyharm.theory.theory import Theory

COMPARED = ("bar", "note", "note-chord", "melody")
LENGTHS = (2, 4, 8, 16)
RUNS = {
    "single": Settings(window=4, learners=1),
    "seeded": Settings(window=4, learners=1),
    "bootstrap": Settings(window=4, learners=5, votes=1, generations=2),
}
MEASURED = 200
"""How many phrases give the distance."""
HEADER = ("words", "bars", "sentences", "lexicon", "patterns", "compression", "new", "ability", "distance", "harmonic")


class RepresentationTrial(NamedTuple):
    representation: str
    bars: int | str
    run: str
    sentences: int
    words: int
    distinct_words: int
    patterns: int
    compression: float
    new_sentences: float
    generalization_ability: float
    distance: float
    """The median share of a whole-bar phrase's words that part it from the nearest in the corpus."""
    harmonic: float | None
    """The share that the theory approves, of the classes that hold only words."""

    @property
    def condition(self) -> str:
        return f"{self.bars}" if self.run == "single" else f"{self.bars}, {self.run}"


@dataclass(frozen=True)
class RepresentationComparison:
    """Printing it shows its table."""

    trials: list[RepresentationTrial]

    def __str__(self) -> str:
        rows = [
            [
                *(trial.representation, trial.condition, trial.sentences, trial.distinct_words, trial.patterns),
                *("-" if share is None else f"{share:.2f}" for share in trial[-5:]),
            ]
            for trial in self.trials
        ]
        return aligned([HEADER, *rows], left=2)

    def to_json(self) -> str:
        """A line a trial."""
        return "\n".join(json.dumps(trial._asdict()) for trial in self.trials)

    def save(self, path: PathLike) -> None:
        """Plot the paper's Figure 2 in a .png, .svg or .pdf file."""
        plots.save_plot(self, path)

    def figure(self) -> plots.Figure:
        measures = {
            title: [(trial.representation, trial.condition, getattr(trial, name)) for trial in self.trials]
            for title, name in (
                ("Compression ratio (lower: more structure)", "compression"),
                ("New sentences ratio", "new_sentences"),
                ("Generalization ability (lower: more general)", "generalization_ability"),
            )
        }
        return plots.representations_plot(measures)


def compare(music: Sequence[Path | Piece] | None, options: RepresentationStudyOptions) -> RepresentationComparison:
    """A length that no tune reaches has no trial."""
    check_range("The number of jobs", options.jobs, 1, 1024)
    found, jobs = collect(music, options.to(SentenceOptions, representation="note-chord", bars=CADENCES)), options.jobs
    found._replace(bars=min(LENGTHS)).passages()  # to warn of each tune that is too short, or refuse if all are
    theory = found.representation.theory
    plans = [(name, *plan) for name in COMPARED for plan in _plans(name, options.bootstrap)]
    trial = partial(_trial, found.tunes, theory, options.seed)
    trials = Processes(min(jobs, len(plans))).results(pickle.dumps(trial), plans) if jobs > 1 else map(trial, plans)
    return RepresentationComparison(list(filter(None, trials)))


def _plans(name: str, bootstrap: bool) -> Iterator[tuple[int | str, str]]:
    yield from ((bars, "single") for bars in (*LENGTHS, CADENCES))
    if bootstrap:
        yield PHRASE_BARS, "bootstrap"
    if REPRESENTATIONS[name].one_sound:
        yield PHRASE_BARS, "seeded"


def _trial(
    tunes: Sequence[SectionedTune], theory: Theory, seed: int, plan: tuple[str, int | str, str]
) -> RepresentationTrial | None:
    name, bars, run = plan
    representation = representation_named(name, theory)
    passages = [passage for tune in tunes for passage in cut(tune.sections, representation, bars)]
    if not passages:
        return None
    ensemble = learn_tunes(passages, representation, bars, RUNS[run], seed, run == "seeded")
    first, corpus = ensemble.learners[0], ensemble.corpus
    phrases = ensemble.generate(MEASURED, seed, draw=Repertoire(ensemble, theory).phrases(lambda *_: True))
    judged = [
        verdict == "harmonic"
        for learner in ensemble.learners
        for classes in [learner.classes()]
        for symbol, (verdict, _) in verdicts(learner, representation).items()
        if not any(map(learner.rule, classes[symbol]))
    ]
    return RepresentationTrial(
        *(name, bars, run, len(corpus), sum(map(len, corpus)), len(first.words)),
        len(first.patterns()),
        *measure(ensemble, seed),
        median(ensemble.distance(sentence) / len(sentence) for sentence in phrases),
        sum(judged) / len(judged) if judged else None,
    )
