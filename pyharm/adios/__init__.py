"""ADIOS on plain text and on music. docs/adios.md and docs/folk.md show this interface.

Plain text needs none of the musical machinery, which takes a while to load, so that is imported only when used.
"""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from pyharm.adios import learning, storage
from pyharm.adios.ensemble import Ensemble, Measures, compression, measure
from pyharm.adios.export import as_dcg, as_text
from pyharm.adios.grammar import Grammar, Sentence
from pyharm.adios.texts import is_music, is_typed, listed_scores, text_lines, words
from pyharm.adios.texts import sentence as as_sentence
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.files import PathLike, write_text
from pyharm.files.guard import commented, refuse_overwrite
from pyharm.options import (
    PHRASE_BARS,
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
    from pyharm.adios.tunes.comparison import RepresentationComparison
    from pyharm.adios.tunes.compose import Tune
    from pyharm.adios.tunes.repertoire import Repertoire
    from pyharm.piece import Piece
    from pyharm.theory.theory import TheoryLike

    Sources = PathLike | Piece | Iterable[PathLike | Piece | Sequence[str]] | None


__all__ = ["Class", "Generated", "Learned", "Settings", "compare", "learn", "load", "sentences"]

GLIMPSE = 4
EXPORTS = ("dcg", "text")


class Generated(NamedTuple):
    words: Sentence
    distance: int
    """The fewest words to change, add or drop to make it a training sentence."""
    meter: str | None = None
    mode: str | None = None
    bars: int | None = None

    def __str__(self) -> str:
        return " ".join(self.words)


class Class(NamedTuple):
    name: str
    members: tuple[str, ...]
    """Words, patterns and classes, as the grammar has them."""
    names: tuple[str, ...]
    """The same, with a tune's words in note and chord names, and an example of each pattern."""
    uses: float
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
        refuse_overwrite(Path(path), self._inputs)
        storage.save(self.ensemble, Path(path))

    def accepts(self, sentence: str | Sequence[str]) -> bool:
        return self.ensemble.accepts(words(sentence) if isinstance(sentence, str) else as_sentence(sentence))

    def measures(self, seed: int = 0) -> Measures:
        """The second paper's three."""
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
    return Learned(storage.load(Path(path)), theory)


def learn(sources: "Sources" = None, settings: Settings | None = None, **options: Any) -> Learned:
    """Learn from text files or lists of words; or from scores, folders, lists of files and analysed pieces.

    With no sources, learn the harmony of the embedded sarabandes. The options are `LearningOptions`.
    """
    given = LearningOptions.of(options)
    musical = given.representation or given.bars is not None or given.seed_classes
    musical = musical or given.pieces is not None or given.to(ScoreOptions) != ScoreOptions()
    text, music, files = _sorted(sources, bool(musical))
    if music == []:
        return Learned(learning.learn(text, settings, seed=given.seed), inputs=files)
    from pyharm.adios.tunes.compose import collect
    from pyharm.adios.tunes.repertoire import learn_tunes
    from pyharm.adios.tunes.sentences import CADENCES, checked_length, passages

    length = checked_length(PHRASE_BARS if given.bars is None else given.bars)
    tunes, writing, read = collect(music, given.representation, length == CADENCES, given)
    ensemble = learn_tunes(
        passages(tunes, writing, length), writing, length, settings or Settings(), given.seed, given.seed_classes
    )
    return Learned(ensemble, writing.theory, [*files, *read])


def sentences(
    sources: "Sources" = None, representation: str | None = None, bars: int | str | None = None, **options: Any
) -> list[Sentence]:
    """What `learn` would read in some music. The options are `SentenceOptions`."""
    from pyharm.adios.tunes.compose import collect
    from pyharm.adios.tunes.sentences import CADENCES, checked_length, passages

    length, given = checked_length(PHRASE_BARS if bars is None else bars), SentenceOptions.of(options)
    tunes, writing, _ = collect(_sorted(sources, musical=True)[1], representation, length == CADENCES, given)
    return [sentence for passage in passages(tunes, writing, length) for sentence in passage.sentences]


def compare(sources: "Sources", **options: Any) -> "RepresentationComparison":
    """Measure each representation of some scores at each length of sentence, as the second paper does.

    The options are `RepresentationStudyOptions`.
    """
    from pyharm.adios.tunes import comparison
    from pyharm.adios.tunes.compose import collect
    from pyharm.adios.tunes.sentences import passages

    given = RepresentationStudyOptions.of(options)
    tunes, writing, _ = collect(_sorted(sources, musical=True)[1], "note-chord", True, given)
    passages(tunes, writing, min(comparison.LENGTHS))
    return comparison.compare(tunes, writing.theory, given.seed, given.jobs, given.bootstrap)


def _sorted(sources: "Sources", musical: bool) -> tuple[list[Sequence[str]], "list[Path | Piece] | None", list[Path]]:
    """The sentences of text, or else the music; and the files that were opened to tell which."""
    if sources is None:
        return [], None, []
    text: list[Sequence[str]] = []
    music: list[Path | Piece] = []
    texts: list[Path] = []
    opened: list[Path] = []
    for item in sources if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]:
        if not isinstance(item, str | os.PathLike):
            text.append(item) if isinstance(item, Sequence) else music.append(item)
        elif is_music(path := Path(item)):
            music.append(path)
        else:
            opened.append(path)
            lines = text_lines(path)
            if listed := listed_scores(path, lines):
                music += listed
            elif musical or is_typed(path, lines):
                music.append(path)
            else:
                texts.append(path)
                text += map(words, lines)
    if text and (music or musical):
        raise PyharmError(
            f"{texts[0] if texts else 'A list of words'}: text cannot be learned together with music or its options. "
            "Learn them apart, or ask for the harmony representation if it is a typed progression."
        )
    if not any(text) and not music:
        raise PyharmError(
            f"{f'{texts[0]}: there' if texts else 'There'} is nothing to learn from. Give sentences or scores."
        )
    return text, music, opened
