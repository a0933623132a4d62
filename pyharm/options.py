"""The options of each job. A field here is both a keyword in Python and an option of the command.

To add an option, add a field and use it. The command reads this module for its help, so it imports nothing slow.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.files import PathLike

if TYPE_CHECKING:
    from pyharm.piece import Piece
    from pyharm.theory.theory import TheoryLike

Kind = TypeVar("Kind", bound="Options")


class Flag(NamedTuple):
    """How the command offers a field, or a parameter of its own. A field with no flag is only for Python."""

    names: str
    """Such as "--jobs -j N": its spellings, and then a word for its value if it takes one.

    An argument has only the word, as in "FILE" or "[PATH]...".
    A switch turns its field from the default, unless it has both sides, as "--this/--no-this" has.
    """
    help: str
    """Any default is shown after it."""
    type: object = None
    """What is typed, if that is not the field's type."""


Texts = tuple[str, ...]
"""A repeatable option. Python may give one text, or several; and for texts like "2=iv", pairs or a mapping."""


def _texts(given: Any) -> Texts:
    items = [given] if isinstance(given, str) else given.items() if isinstance(given, Mapping) else given or ()
    return tuple("=".join(map(str, item)) if isinstance(item, tuple | list) else str(item) for item in items)


@dataclass(frozen=True)
class Options:
    @classmethod
    def of(cls: type[Kind], keywords: Mapping[str, Any]) -> Kind:
        """
        >>> AnalysisOptions.of({"pins": {"7:2": "V7"}}).pins
        ('7:2=V7',)
        """
        defaults = {field.name: field.default for field in fields(cls)}
        for name in keywords:
            check_choice("option", name, defaults)
        return cls(**{name: _texts(value) if defaults[name] == () else value for name, value in keywords.items()})

    def to(self, kind: type[Kind], **changes: Any) -> Kind:
        """Another job's options, with the values of those that the two share."""
        names = {field.name for field in fields(kind)}
        return kind.of({name: value for name, value in vars(self).items() if name in names} | changes)


TheoryOption = Annotated[
    "TheoryLike", Flag("--theory FILE.pl", "A Prolog file that extends the theory. Repeatable.", list[Path] | None)
]
SEED = Flag("--seed S", "The same seed gives the same result.")
NEW_METER = Flag("--meter 3/4", "The time signature. Default: the corpus's commonest.")
LEARNED_METER = Flag("--meter 3/4", "Default: any that the grammar learned.")


@dataclass(frozen=True)
class ScoreOptions(Options):
    """How a score is read."""

    key: Annotated[str | None, Flag("--key KEY", 'The key of every score, such as "D minor". Default: find it.')] = None
    meter: Annotated[str | None, Flag("--meter 3/4", "The time signature of every score, in place of its own.")] = None
    pickup: Annotated[
        float | None, Flag("--pickup QUARTERS", "The length of the upbeat, in quarter notes; 0 for none.")
    ] = None
    tempo: Annotated[
        float | None, Flag("--tempo BPM", "Roughly how many beats a minute a MIDI performance has. Default: find it.")
    ] = None
    beats: Annotated[
        PathLike | None, Flag("--beats FILE", "The time of each beat of a MIDI performance, in seconds.", Path | None)
    ] = None
    theory: TheoryOption = None

    @property
    def barring(self) -> dict[str, Any]:
        """Those that are given and that say where beats and bars fall, as `read_score` takes them."""
        names = "meter", "pickup", "tempo", "beats"
        return {name: value for name in names if (value := getattr(self, name)) is not None}


@dataclass(frozen=True)
class AnalysisOptions(ScoreOptions):
    """How a score is read and analysed."""

    method: Annotated[
        str, Flag("--method NAME", "context (weighted rules) or paper (the first paper's simpler method).")
    ] = "context"
    normal_form: Annotated[
        str | None,
        Flag(
            "--normal-form NAME", "Name chords as triads, or with their sevenths. Default: sevenths; triads for paper."
        ),
    ] = None
    idiom: Annotated[
        str | None, Flag("--idiom NAME", "chorale, baroque, classical or romantic. Default: judge it from the notes.")
    ] = None
    pins: Annotated[
        Texts,
        Flag("--pin WHERE=WHAT", 'Fix a chord (7:2=V7), key ("9-12=A minor") or cadence (8=PAC, 8=none). Repeatable.'),
    ] = ()
    corrections: Annotated[
        PathLike | None,
        Flag("--corrections FILE", "An analysis that you have edited. Your changes become pins.", Path | None),
    ] = None
    labels: Annotated[
        bool, Flag("--labels", "Read the labels in scores and folders, in place of analysing the notes.")
    ] = False
    score: Annotated[
        PathLike | None,
        Flag("--score FILE", "The score that an analysis file belongs to. Default: look beside it.", Path | None),
    ] = None
    simplify_rhythm: Annotated[
        bool, Flag("--simplify-rhythm", "For the paper's method: smooth out short notes before sampling.")
    ] = False

    @property
    def other_files(self) -> list[Path]:
        """Those that the options name, and that no output may replace."""
        return [Path(file) for file in (self.corrections, self.score, self.beats) if file]


@dataclass(frozen=True)
class BatchOptions(ScoreOptions):
    """How many scores are read."""

    pieces: Annotated[
        PathLike | None,
        Flag("--pieces FILE.csv", "A list that gives files their composer, title and key.", Path | None),
    ] = None
    jobs: Annotated[int, Flag("--jobs -j N", "How many processes analyse the files.")] = 1
    scheduler: Annotated[
        str | None, Flag("--scheduler ADDRESS", "Analyse the files on the Dask cluster at this address.")
    ] = None
    on_error: Callable[[PyharmError], object] | None = None
    """Takes each bad file's error, so that the other files are read all the same. Without it, the error is raised."""


@dataclass(frozen=True)
class CorpusOptions(AnalysisOptions, BatchOptions):
    """How many scores are read and analysed."""


@dataclass(frozen=True)
class SubcorpusOptions(Options):
    """Conditions on a piece."""

    mode: Annotated[str | None, Flag("--mode NAME", "Only the pieces in this mode.")] = None
    composer: Annotated[
        str | None,
        Flag("--composer NAME", "Only this composer's pieces. Where no composer is named, the path is searched."),
    ] = None
    meter: Annotated[str | None, Flag("--in-meter 3/4", "Only the pieces in this metre.")] = None
    genre: Annotated[
        str | None, Flag("--genre WORD", "Only the pieces with this word in their title or file name.")
    ] = None


@dataclass(frozen=True)
class TrainingOptions(Options):
    """What kind of model is learned."""

    order: Annotated[
        int | None,
        Flag(
            "--order N",
            "Learn plain n-grams: runs of N chords and barlines, up to 32. Default: a mixture of small models.",
        ),
    ] = None
    smoothing: Annotated[
        str | None,
        Flag(
            "--smoothing NAME",
            "How unseen progressions get a probability: mixture, interpolated, kneser-ney, modified-kneser-ney, or "
            "mle (they get none, as in the first paper). Default: mixture; modified-kneser-ney with --order.",
        ),
    ] = None
    annotation: Annotated[
        str,
        Flag(
            "--annotation NAME",
            "The boundaries that the model sees: piece (none inside it), phrase, bar (barlines too), numbered "
            "(phrases are numbered), numbered-bars (bars are too), or cadences (as bar, but cadences end the phrases).",
        ),
    ] = "numbered"
    normal_form: Annotated[str, Flag("--normal-form NAME", "triads, or sevenths to learn those too.")] = "triads"
    pool_modes: Annotated[bool, Flag("--pool-modes", "Learn major and minor together.")] = False
    background: Annotated[
        bool, Flag("--no-background", "Learn only from the pieces given. By default the embedded ones fill their gaps.")
    ] = True


USUAL_BARS = 24


@dataclass(frozen=True)
class CompositionOptions(Options):
    """What a user asks of new pieces."""

    bars: Annotated[
        int | str | None,
        Flag(
            "--bars N",
            f"The number of bars. `--bars corpus` takes a length like those learned. "
            f"Default: {USUAL_BARS}, or a dance's usual length.",
            str | None,
        ),
    ] = None
    key: Annotated[str | None, Flag("--key KEY", 'The key, such as "Bb major". Default: D minor.')] = None
    meter: Annotated[str | None, NEW_METER] = None
    count: Annotated[int, Flag("--count N", "How many pieces. Their scores are numbered.")] = 1
    seed: Annotated[int | None, SEED] = None
    pins: Annotated[
        Texts, Flag("--pin WHERE=CHORD", "Put a chord of the home key on beats, as in 7:2=V7. Repeatable.")
    ] = ()
    bans: Annotated[Texts, Flag("--ban CHORD", "Never use this triad. Repeatable.")] = ()
    phrases: Annotated[
        Texts, Flag("--phrase N=KEY:CADENCE", "How a phrase ends, or its schema: 1=HC, 3=v:PAC, 2=prinner. Repeatable.")
    ] = ()
    opening: Annotated[str | None, Flag("--opening CHORDS", 'Continue these, a chord a beat: "i . V6 | i".')] = None
    most_probable: Annotated[bool, Flag("--most-probable", "Give the likeliest piece.")] = False
    max_copy: Annotated[
        int | None, Flag("--max-copy BEATS", "The longest passage that may match one in the corpus.")
    ] = None
    without: Annotated[Texts, Flag("--without RULE", "Drop a style rule. Repeatable.")] = ()
    style: Annotated[str, Flag("--style NAME", "rules obeys the style rules, and paper drops them all.")] = "rules"
    plain: Annotated[bool, Flag("--plain", "Block chords, with no decoration.")] = False
    voicing: Annotated[
        str | None, Flag("--voicing NAME", "decorated, plain, paper (the voices move least) or none (chords only).")
    ] = None
    generator: Annotated[
        str,
        Flag(
            "--generator NAME",
            "How chords are drawn: exact, or the first paper's generate-and-test or free (of any length).",
        ),
    ] = "exact"
    theory: TheoryOption = None
    dance: Annotated[str | None, Flag("--dance NAME", "Write a sarabande, minuet, gavotte or gigue for keyboard.")] = (
        None
    )
    motive: Annotated[
        str | None, Flag("--motive NOTES", 'Open the dance\'s tune with these notes in ABC: "d2 f3 e | a4 g2".')
    ] = None
    source: Annotated[
        "Path | str | Piece | None",
        Flag("--from FILE", "A dance to compose again, except for its --keep bars.", Path | None),
    ] = None
    keep: Annotated[Texts, Flag("--keep BARS", "The bars of --from that stay, as in 1-8,17. Repeatable.")] = ()
    repeats: Annotated[bool, Flag("--repeats", "Write out the dance's repeats, so that MIDI plays them.")] = False

    def __post_init__(self) -> None:
        if self.dance is None and (self.motive or self.source or self.keep or self.repeats):
            raise PyharmError("Only a dance has a motive, kept bars or repeats. Name one, as in --dance sarabande.")
        if self.plain and self.voicing not in (None, "plain"):
            raise PyharmError(f"--plain asks for another voicing than {self.voicing}. Give one or the other.")

    @property
    def constrained(self) -> bool:
        """Whether anything but the model and the template decides the chords."""
        listed = self.pins or self.bans or self.phrases or self.without
        return self.style != "paper" or bool(listed) or (self.opening, self.max_copy) != (None, None)

    def obeys(self, rule: str) -> bool:
        return self.style != "paper" and rule not in self.without


@dataclass(frozen=True)
class HarmonisingOptions(ScoreOptions):
    """How a line is set in four parts."""

    part: Annotated[str | None, Flag("--part NAME", "melody or bass. Default: tell from the register.")] = None
    figures: Annotated[
        str | None, Flag("--figures TEXT", 'Figures for a bass, a word for each note: ". 6 6/5 4-# ."')
    ] = None
    model: Annotated[Any, Flag("--model FILE", "A model from `train`. Default: Bach's chorales.", Path | None)] = None
    pins: Annotated[
        Texts,
        Flag("--pin WHERE=WHAT", 'Fix a chord (7:2=V7), key ("9-12=A minor") or cadence (8:3=HC). Repeatable.'),
    ] = ()
    count: Annotated[int, Flag("--count N", "How many settings. Their scores are numbered.")] = 1
    seed: Annotated[int | None, Flag("--seed S", "Draw another setting. Default: give the best.")] = None
    plain: Annotated[bool, Flag("--plain", "Block chords, with no decoration.")] = False


@dataclass(frozen=True)
class GrammarOptions(Options):
    """Which of a model's grammars is written, and how much of it."""

    mode: Annotated[str | None, Flag("--mode NAME", "Which mode's grammar. Default: minor, if the model has it.")] = (
        None
    )
    bars: Annotated[int, Flag("--bars N", "The length of the pieces that the grammar describes.")] = 8
    meter: Annotated[str | None, NEW_METER] = None
    prune: Annotated[float, Flag("--prune P", "Leave out steps less probable than this, to shrink the grammar.")] = 0
    arcs: Annotated[int, Flag("--arcs N", "How many of the most used steps a drawing shows.")] = 40


@dataclass(frozen=True)
class ExperimentOptions(BatchOptions):
    """How the first paper's experiments are run."""

    composers: Annotated[
        Texts,
        Flag(
            "--composer NAME",
            "A composer for the models to learn from; give it twice. Default: the two with the most pieces. "
            "To compare their own music, use `pyharm compare`.",
        ),
    ] = ()
    count: Annotated[int, Flag("--count N", "How many pieces each experiment generates.")] = 500
    seed: Annotated[int, SEED] = 0


REWIRINGS = ("context-free", "context-sensitive")
"""Modes A and B."""
WINDOWS = (4, 3, 5)
LEARNERS = 24
PHRASE_BARS = 8


@dataclass(frozen=True)
class Settings(Options):
    """The parameters of ADIOS, which users know as `adios.Settings`."""

    eta: Annotated[
        float, Flag("--eta X", "A pattern ends where the probability of going on falls below this share.")
    ] = 0.9
    alpha: Annotated[float, Flag("--alpha P", "The significance level for such a fall.")] = 0.01
    window: Annotated[
        int | None, Flag("--window L", "The width of the window for finding classes. Default: 4, 3 and 5 in turn.")
    ] = None
    omega: Annotated[
        float, Flag("--omega X", "A class is reused in a place where more than this share of its members occur.")
    ] = 0.65
    rewiring: Annotated[
        str,
        Flag(
            "--rewiring NAME",
            "Where a new pattern is put in: context-free (everywhere) or context-sensitive (where significant).",
        ),
    ] = "context-free"
    learners: Annotated[
        int | None,
        Flag(
            "--learners N",
            "How many learners vote, each reading in its own order. Default: 24, or 1 if a vote cannot help.",
        ),
    ] = None
    votes: Annotated[
        int | None, Flag("--votes N", "How many learners must accept a sentence. Default: estimate it.")
    ] = None
    generations: Annotated[
        int,
        Flag(
            "--generations N", "Learn this many times, each time from generated sentences too (the paper's bootstrap)."
        ),
    ] = 1

    def __post_init__(self) -> None:
        for name, value, least in ("eta", self.eta, 0.001), ("alpha", self.alpha, 1e-300):
            if not least <= value < 1:
                raise PyharmError(f"{name} cannot be {value}. Choose a number from {least} to less than 1.")
        if not 0 <= self.omega <= 1:
            raise PyharmError(f"omega cannot be {self.omega}. Choose a number from 0 to 1.")
        check_choice("rewiring", self.rewiring, REWIRINGS)
        check_range("The number of generations", self.generations, 1, 10)
        if self.window is not None:
            check_range("The window", self.window, 2, 20)
        if self.learners is not None:
            check_range("The number of learners", self.learners, 1, 100)
        if self.votes is not None:
            check_range("The number of votes", self.votes, 1, self.learners or LEARNERS)


@dataclass(frozen=True)
class SentenceOptions(BatchOptions):
    """How music becomes sentences for ADIOS."""

    representation: Annotated[
        str | None,
        Flag(
            "--representation NAME",
            "bar, note, note-chord, melody or harmony. Default: note-chord for scores, and otherwise harmony.",
        ),
    ] = None
    bars: Annotated[
        int | str | None,
        Flag("--bars N", f"The length of a sentence, or cadences to cut at them. Default: {PHRASE_BARS}.", str | None),
    ] = None


@dataclass(frozen=True)
class LearningOptions(SentenceOptions):
    """What ADIOS starts from."""

    seed: Annotated[int, Flag("--seed S", "The same seed gives the same grammar.")] = 0
    seed_classes: Annotated[
        bool, Flag("--seed-classes", "Start from the classes of interchangeable words that the theory defines.")
    ] = False


@dataclass(frozen=True)
class GenerationOptions(Options):
    """What a user asks of new sentences."""

    count: Annotated[int, Flag("--count N", "How many sentences.")] = 10
    seed: Annotated[int | None, SEED] = None
    min_distance: Annotated[
        int, Flag("--min-distance WORDS", "Differ from every sentence learned in at least so many words.")
    ] = 0
    meter: Annotated[str | None, LEARNED_METER] = None
    mode: Annotated[str | None, Flag("--mode NAME", "Such as minor. Default: any.")] = None
    free: Annotated[bool, Flag("--free", "Let phrases have any length, as in the paper.")] = False

    def __post_init__(self) -> None:
        if self.free and (self.meter or self.mode):
            raise PyharmError("A free derivation has no metre or mode. Ask for one or the other.")


@dataclass(frozen=True)
class TuneOptions(Options):
    """What a user asks of new tunes."""

    form: Annotated[str, Flag("--form LETTERS", "A letter for each phrase. The same letter repeats it.")] = "AABB"
    bars: Annotated[int, Flag("--bars N", "The length of each phrase.")] = PHRASE_BARS
    key: Annotated[str | None, Flag("--key KEY", 'Such as "G major". Default: C major or A minor.')] = None
    meter: Annotated[str | None, LEARNED_METER] = None
    count: Annotated[int, Flag("--count N", "How many tunes. Their MIDI files are numbered.")] = 1
    seed: Annotated[int | None, SEED] = None
    min_distance: Annotated[
        int | None,
        Flag(
            "--min-distance WORDS",
            "Phrases differ from those learned in at least so many words. Default: aim for an eighth of them.",
        ),
    ] = None


@dataclass(frozen=True)
class RepresentationStudyOptions(BatchOptions):
    """How the second paper's representations are compared."""

    bootstrap: Annotated[
        bool, Flag("--bootstrap/--no-bootstrap", "Run the bootstrap too, which takes most of the time.")
    ] = True
    seed: Annotated[int, Flag("--seed S", "The same seed gives the same table.")] = 0
