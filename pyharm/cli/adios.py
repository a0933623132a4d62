"""The commands under `pyharm adios`."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pyharm.cli.arguments import (
    Format,
    TableOrJson,
    Theories,
    all_but,
    format_option,
    load_theory,
    output_option,
)
from pyharm.cli.command import Commands
from pyharm.cli.inputs_outputs import deliver, tell_written
from pyharm.errors import PyharmError, check_choice
from pyharm.files import write_text
from pyharm.files.guard import refuse_overwrite
from pyharm.options import (
    BatchOptions,
    Flag,
    GenerationOptions,
    LearningOptions,
    RepresentationStudyOptions,
    SentenceOptions,
    Settings,
    TuneOptions,
)
from pyharm.text import counted

if TYPE_CHECKING:
    from pyharm.adios import Learned

Sources = Annotated[
    list[Path] | None,
    Flag("[PATH]...", "Scores, saved analyses, folders or lists of them. Default: the sarabandes."),
]
GrammarFile = Annotated[Path, Flag("GRAMMAR", "From `pyharm adios learn`.")]
Learner = Annotated[int, Flag("--learner N", "Whose patterns and classes. The first is the best.")]


@contextmanager
def _reporting(scores: BatchOptions) -> Iterator[dict[str, Any]]:
    """The options for reading scores. A bad file is reported at once, and fails the command once the rest are done."""
    failed: list[PyharmError] = []

    def report(error: PyharmError) -> None:
        failed.append(error)
        print(error, file=sys.stderr)

    yield vars(scores) | {"on_error": report}
    if failed:
        raise PyharmError(f"{len(failed)} of the files could not be read.")


def _load(grammar: Path, theory: Sequence[Path] | None = None, output: Path | None = None) -> "Learned":
    from pyharm import adios

    rules = load_theory(theory) if theory else None
    refuse_overwrite(output, [grammar, *(rules.all_files if rules else ())])
    return adios.load(grammar, theory=rules)


def _remark(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)


def learn(
    *,
    output: Annotated[Path, output_option("The file to write.", "GRAMMAR")],
    paths: Annotated[
        list[Path] | None,
        Flag(
            "[PATH]...",
            "Text with a sentence a line; or scores, analyses, folders or lists of them. Default: the sarabandes.",
        ),
    ] = None,
    settings: Settings,
    scores: Annotated[LearningOptions, ("seed", "representation", "bars", "seed_classes", *all_but(BatchOptions))],
) -> None:
    """Learn a grammar from text or from music."""
    from pyharm import adios

    refuse_overwrite(output, paths or ())
    with _reporting(scores) as options:
        learned = adios.learn(paths or None, settings, **options)
        learned.save(output)
        _remark(str(learned))
        tell_written([output])


def generate(
    *,
    grammar: GrammarFile,
    request: GenerationOptions,
    theory: Theories = None,
    format: Annotated[str, format_option("text, or json with the distances.")] = "text",
) -> None:
    """Print new sentences, one to a line."""
    check_choice("format", format, ("text", "json"))
    made = _load(grammar, theory).generate(**vars(request))
    for sentence in made:
        fields = {name: value for name, value in sentence._asdict().items() if value is not None}
        print(json.dumps(fields) if format == "json" else sentence)
    distances = sorted(sentence.distance for sentence in made)
    _remark(
        f"{sum(map(bool, distances))} of {request.count} new. Words that differ from the nearest training sentence: "
        f"least {distances[0]}, median {distances[request.count // 2]}, most {distances[-1]}."
    )


def accept(grammar: GrammarFile, text: Annotated[Path, Flag("TEXT", "A sentence a line.")]) -> None:
    """Print yes or no for each line of a text."""
    from pyharm.adios.texts import read_sentences

    for verdict in _load(grammar).ensemble.accepted(read_sentences(text)):
        print("yes" if verdict else "no")


def sentences(
    *,
    paths: Sources = None,
    scores: Annotated[SentenceOptions, ("representation", "bars", *all_but(BatchOptions))],
) -> None:
    """Print music as sentences, one to a line."""
    from pyharm import adios

    with _reporting(scores) as options:
        for sentence in adios.sentences(paths or None, **options):
            print(*sentence)


def compose(
    *,
    grammar: GrammarFile,
    request: TuneOptions,
    theory: Theories = None,
    format: Format = None,
    output: Annotated[Path | None, output_option("Write to this file, such as tune.html or tune.mid.")] = None,
) -> None:
    """Join new phrases into whole tunes."""
    learned = _load(grammar, theory, output)
    tunes = learned.compose_many(**vars(request))
    rules = tunes[0].made_with or load_theory(None)
    for tune in tunes:
        distances = ", ".join(f"{letter} {distance or '0 (a copy)'}" for letter, distance in tune.distances.items())
        _remark(f"{tune.key}, {tune.meter}. Words that differ from the nearest training phrase: {distances}.")
    deliver(tunes, output, format, rules, [grammar, *rules.all_files])


def show(
    grammar: GrammarFile,
    pattern: Annotated[
        str | None, Flag("[PATTERN]", "Such as P12 or E3. Default: the one with the most in it.")
    ] = None,
    learner: Learner = 1,
    theory: Theories = None,
    output: Annotated[Path | None, output_option("An .svg or .txt file.")] = None,
) -> None:
    """Show a pattern's tree."""
    learned = _load(grammar, theory, output)
    if output:
        learned.draw(output, pattern, learner=learner)
        tell_written([output])
    else:
        sys.stdout.write(learned.tree(pattern, learner=learner))


def classes(grammar: GrammarFile, learner: Learner = 1, theory: Theories = None, format: TableOrJson = "table") -> None:
    """List the equivalence classes, and say which are harmonic."""
    check_choice("format", format, ("table", "json"))
    found = _load(grammar, theory).classes(learner)
    for each in found:
        verdict = f"\n    {each.verdict}: {each.why}" if each.verdict else ""
        print(
            json.dumps(each._asdict()) if format == "json" else f"class {each.name}: {' | '.join(each.names)}{verdict}"
        )
    verdicts = [each.verdict for each in found if each.verdict]
    judged = f"; {verdicts.count('harmonic')} harmonic, {verdicts.count('disharmonic')} disharmonic" if verdicts else ""
    _remark(f"{counted(len(found), 'class')}{judged}.")


def export(
    grammar: GrammarFile,
    format: Annotated[str | None, format_option("dcg, or text. Default: dcg, unless OUT ends in .txt.")] = None,
    learner: Learner = 1,
    output: Annotated[Path | None, output_option("Such as grammar.pl.")] = None,
) -> None:
    """Write a grammar as a DCG for Prolog, or as rules to read."""
    implied = {".pl": "dcg", ".txt": "text"}.get(output.suffix.lower()) if output else "dcg"
    if not (format := format or implied):
        raise PyharmError(f"{output}: the name does not say what format to write. End it in .pl or .txt.")
    text = _load(grammar, output=output).export(format, learner=learner)
    if output:
        write_text(output, [text])
        tell_written([output])
    else:
        sys.stdout.write(text)


def compare(
    *,
    paths: Annotated[list[Path], Flag("PATH...", "Scores, folders or lists of them.")],
    output: Annotated[
        Path | None,
        Flag("--plot --output -o FILE", "Draw Figure 2 in this .png, .svg or .pdf file."),
    ] = None,
    study: Annotated[RepresentationStudyOptions, ("bootstrap", "seed")],
    format: TableOrJson = "table",
    scores: BatchOptions,
) -> None:
    """Compare the representations, as the second paper does."""
    from pyharm import adios
    from pyharm.io.plots import check_plot

    check_choice("format", format, ("table", "json"))
    check_plot(output)
    with _reporting(scores) as options:
        rules = options["theory"].all_files if scores.theory else ()
        refuse_overwrite(output, [*paths, *rules, *filter(None, [scores.pieces])])
        result = adios.compare(paths, **vars(study) | options)
        print(result.to_json() if format == "json" else result)
        if output:
            result.save(output)
            tell_written([output])


COMMANDS = Commands("adios", help="Learn patterns from text or tunes, by ADIOS.")
COMMANDS.add(learn, generate, accept, sentences, compose, show, classes, export, compare)
