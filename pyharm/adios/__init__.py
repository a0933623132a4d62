"""ADIOS on plain text and on music, as docs/adios.md shows it.

Plain text needs none of the musical machinery, which takes a while to load, so that is imported only when used.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from pyharm.adios import learning, storage
from pyharm.adios.ensemble import Ensemble, Measures, compression, measure
from pyharm.adios.export import as_dcg, as_text
from pyharm.adios.grammar import Grammar, Sentence
from pyharm.adios.texts import sentence as as_sentence
from pyharm.adios.texts import text_or_music, words
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.files import PathLike, write_text
from pyharm.files.guard import commented, refuse_overwrite
from pyharm.options import (
    GenerationOptions,
    LearningOptions,
    RepresentationStudyOptions,
    ScoreOptions,
    SentenceOptions,
    Settings,
    TuneOptions,
)
from pyharm.text import counted

if TYPE_CHECKING:
    from pyharm.adios.texts import Sources
    from pyharm.adios.tunes.comparison import RepresentationComparison
    from pyharm.adios.tunes.compose import Tune
    from pyharm.adios.tunes.repertoire import Repertoire
    from pyharm.theory.theory import TheoryLike


__all__ = ["Class", "Generated", "Learned", "Settings", "compare", "learn", "load", "sentences"]

GLIMPSE = 4
"""How many words of a pattern are shown as an example of it."""
EXPORTS = ("dcg", "text")


class Generated(NamedTuple):
    """A new sentence. One of music that fills whole bars has their metre, mode and number."""

    words: Sentence
    distance: int
    """The fewest words to change, add or drop to make it a training sentence."""
    meter: str | None = None
    mode: str | None = None
    bars: int | None = None

    def __str__(self) -> str:
        return " ".join(self.words)


class Class(NamedTuple):
    """An equivalence class: words or patterns that can stand for one another."""

    name: str
    members: tuple[str, ...]
    """Words, patterns and classes, as the grammar has them."""
    names: tuple[str, ...]
    """The same, with a tune's words in note and chord names, and an example of each pattern."""
    uses: float
    """How often it is expected in one derivation of every training sentence."""
    verdict: str | None
    """"harmonic" or "disharmonic", if the theory can judge."""
    why: str | None


class Learned:
    """What ADIOS learned. Patterns and classes are those of the best learner, unless `learner` numbers another."""

    def __init__(self, ensemble: Ensemble, theory: "TheoryLike" = None, inputs: Sequence[Path] = ()) -> None:
        self.ensemble, self._theory, self._inputs = ensemble, theory, inputs

    def __reduce__(self) -> tuple[Any, ...]:
        return Learned, (self.ensemble, self._theory, self._inputs)

    def __str__(self) -> str:
        ensemble, first = self.ensemble, self.ensemble.learners[0]
        patterns, count = len(first.patterns()), len(ensemble.learners)
        vote = (
            f"a sentence needs the votes of {ensemble.quorum}" if ensemble.quorum > 1 else "their grammars are pooled"
        )
        learners = f"{count} learners ran, and {vote}. The best has" if count > 1 else "Learned"
        return (
            f"{counted(len(ensemble.corpus), 'sentence')}, {counted(sum(map(len, ensemble.corpus)), 'word')}, "
            f"{len(first.words):,} distinct. {learners} {counted(patterns, 'pattern')} and "
            f"{counted(len(first.rules) - patterns, 'class')}. Compression ratio {compression(ensemble):.2f}."
        )

    @property
    def musical(self) -> bool:
        return "representation" in self.ensemble.about

    @cached_property
    def _music(self) -> "Repertoire":
        if not self.musical:
            raise PyharmError("This grammar was learned from text, and has no notes or bars. Learn one from scores.")
        from pyharm.adios.tunes.repertoire import Repertoire
        from pyharm.theory.theory import as_theory

        return Repertoire(self.ensemble, as_theory(self._theory))

    def save(self, path: PathLike) -> None:
        """As JSON, which `load` reads."""
        refuse_overwrite(Path(path), self._inputs)
        storage.save(self.ensemble, Path(path))

    def accepts(self, sentence: str | Sequence[str]) -> bool:
        """Whether enough learners derive a line of text, or a list of words. All derive every training sentence."""
        return self.ensemble.accepts(words(sentence) if isinstance(sentence, str) else as_sentence(sentence))

    def measures(self, seed: int = 0) -> Measures:
        """The second paper's compression ratio, share of new sentences, and generalization ability."""
        return measure(self.ensemble, seed)

    def generate(self, count: int = 1, seed: int | None = None, **options: Any) -> list[Generated]:
        """The options are `GenerationOptions`. A musical phrase fills whole bars of one metre, unless it is `free`."""
        ensemble, given = self.ensemble, GenerationOptions.of(options)
        meter, mode, min_distance = given.meter, given.mode, given.min_distance
        if given.free or not (self.musical or meter or mode):
            drawn = ensemble.generate(count, seed, min_distance=min_distance)
            distances = {sentence: ensemble.distance(sentence) for sentence in set(drawn)}
            return [Generated(sentence, distances[sentence]) for sentence in drawn]
        phrases = self._music.phrases(self._music.wanted(meter, mode and mode.lower()))
        drawn = ensemble.generate(count, seed, min_distance=min_distance, draw=phrases)
        return [Generated(sentence, ensemble.distance(sentence), *phrases.layout(sentence)) for sentence in drawn]

    def compose(self, form: str = TuneOptions.form, **options: Any) -> "Tune":
        """One tune, with the options of `compose_many`."""
        if "count" in options:
            raise PyharmError("compose gives one tune. For several, call compose_many(count).")
        return self.compose_many(1, form, **options)[0]

    def compose_many(self, count: int, form: str = TuneOptions.form, **options: Any) -> list["Tune"]:
        """Tunes with a phrase for each letter of the form. The options are `TuneOptions`."""
        from pyharm.adios.tunes.compose import compose

        return list(compose(self._music, TuneOptions.of(options | {"count": count, "form": form})))

    def classes(self, learner: int = 1) -> list[Class]:
        """The most used first."""
        grammar = self._learner(learner)
        uses, judged = grammar.uses(), self._verdicts(grammar)
        found = [
            Class(
                grammar.name(symbol),
                tuple(map(grammar.name, members)),
                tuple(self._glimpse(grammar, each) for each in members),
                uses[symbol],
                *judged.get(symbol, (None, None)),
            )
            for symbol, members in grammar.classes().items()
        ]
        return sorted(found, key=lambda each: -each.uses)

    def tree(self, name: str | None = None, format: str = "text", *, learner: int = 1) -> str:
        """A pattern or class as "text" or "svg". By default, the pattern with the most others in it."""
        from pyharm.adios.tree import richest, tree_svg, tree_text

        check_choice("format", format, ("text", "svg"))
        grammar = self._learner(learner)
        symbol = grammar.symbol(name) if name else richest(grammar)
        remarks = {
            symbol: verdict if format == "svg" else f"{verdict}: {why}"
            for symbol, (verdict, why) in self._verdicts(grammar).items()
        }
        return (tree_svg if format == "svg" else tree_text)(grammar, symbol, self._name, remarks)

    def export(self, format: str = "dcg", *, learner: int = 1) -> str:
        """All the learners as a Prolog "dcg", or one learner's rules as "text"."""
        check_choice("format", format, EXPORTS)
        grammar = self._learner(learner)
        word = repr if self.musical else str  # E7 is a chord as well as a class
        text = commented(as_dcg(self.ensemble), "%") if format == "dcg" else as_text(grammar, word)
        return "".join(text)

    def draw(self, path: PathLike, name: str | None = None, *, learner: int = 1) -> None:
        """Write `tree` to an .svg or a .txt file."""
        formats = {".svg": "svg", ".txt": "text"}
        if (suffix := Path(path).suffix.lower()) not in formats:
            raise PyharmError(f"{path}: the name does not say what format to write. End it in .svg or .txt.")
        refuse_overwrite(Path(path), self._inputs)
        write_text(Path(path), [self.tree(name, formats[suffix], learner=learner)])

    def _learner(self, number: int) -> Grammar:
        check_range("The learner", number, 1, len(self.ensemble.learners))
        return self.ensemble.learners[number - 1]

    def _name(self, word: str) -> str:
        return self._music.representation.name(word) if self.musical else word

    def _glimpse(self, grammar: Grammar, symbol: int) -> str:
        example = [self._name(word) for word in grammar.derive(Random(0), [symbol])]
        shown = ", ".join([*example[:GLIMPSE], *["…"] * (len(example) > GLIMPSE)])
        return f"{grammar.name(symbol)} (as in {shown})" if grammar.rule(symbol) else shown

    def _verdicts(self, grammar: Grammar) -> dict[int, tuple[str, str]]:
        if not self.musical:
            return {}
        from pyharm.adios.tunes.repertoire import verdicts

        return verdicts(grammar, self._music.representation)


def load(path: PathLike, *, theory: "TheoryLike" = None) -> Learned:
    """Read a saved grammar. For music, `theory` names its chords and judges its classes."""
    return Learned(storage.load(Path(path)), theory)


def learn(sources: "Sources" = None, settings: Settings | None = None, **options: Any) -> Learned:
    """Learn from text files or lists of words; or from scores, folders, lists of files and analysed pieces.

    With no sources, learn the harmony of the embedded sarabandes. The options are `LearningOptions`.
    """
    given = LearningOptions.of(options)
    musical = given.representation or given.bars is not None or given.seed_classes
    musical = musical or given.pieces is not None or given.to(ScoreOptions) != ScoreOptions()
    text, music, files = text_or_music(sources, bool(musical))
    if music == []:
        return Learned(learning.learn(text, settings, seed=given.seed), inputs=files)
    from pyharm.adios.tunes.collection import collect
    from pyharm.adios.tunes.repertoire import learn_tunes

    found = collect(music, given)
    ensemble = learn_tunes(
        found.passages(), found.representation, found.bars, settings or Settings(), given.seed, given.seed_classes
    )
    return Learned(ensemble, found.representation.theory, [*files, *found.files])


def sentences(
    sources: "Sources" = None, representation: str | None = None, bars: int | str | None = None, **options: Any
) -> list[Sentence]:
    """What `learn` would read in some music. The options are `SentenceOptions`."""
    from pyharm.adios.tunes.collection import collect

    given = SentenceOptions.of(options | {"representation": representation, "bars": bars})
    passages = collect(text_or_music(sources, musical=True).music, given).passages()
    return [sentence for passage in passages for sentence in passage.sentences]


def compare(sources: "Sources", **options: Any) -> "RepresentationComparison":
    """Measure each representation of some scores at each length of sentence, as the second paper does.

    The options are `RepresentationStudyOptions`.
    """
    from pyharm.adios.tunes import comparison

    return comparison.compare(text_or_music(sources, musical=True).music, RepresentationStudyOptions.of(options))
