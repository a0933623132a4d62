"""The commands under `pyharm adios`."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from pyharm.cli.arguments import (
    Format,
    Seed,
    TableOrJson,
    Theories,
    format_option,
    load_theory,
    number_option,
    output_option,
    with_options,
)
from pyharm.cli.inputs_outputs import deliver, tell_written
from pyharm.errors import PyharmError, check_choice
from pyharm.files import write_text
from pyharm.files.guard import refuse_overwrite
from pyharm.options import BatchOptions, Settings

if TYPE_CHECKING:
    from pyharm.adios import Learned

app = Typer(no_args_is_help=True, help="Learn patterns and equivalence classes from text or tunes, by ADIOS.")

Sources = Annotated[
    list[Path] | None,
    Argument(metavar="[PATH]...", help="Scores, saved analyses, folders or lists of them. Default: the sarabandes."),
]
GrammarFile = Annotated[Path, Argument(metavar="GRAMMAR", help="From `pyharm adios learn`.")]
Representation = Annotated[
    str | None,
    Option(
        "--representation",
        metavar="NAME",
        help="bar, note, note-chord, melody or harmony. Default: note-chord for scores, and otherwise harmony.",
    ),
]
Bars = Annotated[
    str | None, Option("--bars", metavar="N", help="The length of a sentence, or cadences to cut at them. Default: 8.")
]
Meter = Annotated[str | None, Option("--meter", metavar="3/4", help="Default: any that the grammar learned.")]
Learner = Annotated[int, Option("--learner", metavar="N", help="Whose patterns and classes. The first is the best.")]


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


@app.command()
@with_options
def learn(
    *,
    output: Annotated[Path, output_option("The file to write.", "GRAMMAR")],
    paths: Annotated[
        list[Path] | None,
        Argument(
            metavar="[PATH]...",
            help="Text with a sentence a line; or scores, analyses, folders or lists of them. Default: the sarabandes.",
        ),
    ] = None,
    settings: Settings,
    seed: Annotated[int, Option(metavar="S", help="The same seed gives the same grammar.")] = 0,
    representation: Representation = None,
    bars: Bars = None,
    seed_classes: Annotated[bool, Option("--seed-classes", help="Start from the theory's classes.")] = False,
    scores: BatchOptions,
) -> None:
    """Learn a grammar from text or from music."""
    from pyharm import adios
    from pyharm.adios.storage import check_output

    refuse_overwrite(output, paths or ())
    check_output(output)
    with _reporting(scores) as options:
        learned = adios.learn(
            paths or None,
            settings,
            seed=seed,
            representation=representation,
            bars=bars,
            seed_classes=seed_classes,
            **options,
        )
        learned.save(output)
        _remark(str(learned))
        tell_written([output])


@app.command()
def generate(
    grammar: GrammarFile,
    count: Annotated[int, number_option("How many sentences.")] = 10,
    seed: Seed = None,
    min_distance: Annotated[
        int, Option(metavar="WORDS", help="Keep at least this far from every training sentence.")
    ] = 0,
    meter: Meter = None,
    mode: Annotated[str | None, Option("--mode", metavar="NAME", help="Such as minor. Default: any.")] = None,
    free: Annotated[bool, Option("--free", help="Let phrases have any length, as in the paper.")] = False,
    theory: Theories = None,
    format: Annotated[str, format_option("text, or json with the distances.")] = "text",
) -> None:
    """Print new sentences, one to a line."""
    check_choice("format", format, ("text", "json"))
    made = _load(grammar, theory).generate(count, seed, min_distance=min_distance, meter=meter, mode=mode, free=free)
    for sentence in made:
        fields = {name: value for name, value in sentence._asdict().items() if value is not None}
        print(json.dumps(fields) if format == "json" else sentence)
    distances = sorted(sentence.distance for sentence in made)
    _remark(
        f"{sum(map(bool, distances))} of {count} new. Words that differ from the nearest training sentence: "
        f"least {distances[0]}, median {distances[count // 2]}, most {distances[-1]}."
    )


@app.command()
def accept(grammar: GrammarFile, text: Annotated[Path, Argument(metavar="TEXT", help="A sentence a line.")]) -> None:
    """Print yes or no for each line of a text."""
    from pyharm.adios.texts import read_sentences

    for verdict in _load(grammar).ensemble.accepted(read_sentences(text)):
        print("yes" if verdict else "no")


@app.command()
@with_options
def sentences(
    *,
    paths: Sources = None,
    representation: Representation = None,
    bars: Bars = None,
    scores: BatchOptions,
) -> None:
    """Print music as sentences, one to a line."""
    from pyharm import adios

    with _reporting(scores) as options:
        for sentence in adios.sentences(paths or None, representation, adios.BARS if bars is None else bars, **options):
            print(*sentence)


@app.command()
def compose(
    grammar: GrammarFile,
    form: Annotated[
        str, Option(metavar="LETTERS", help="A letter for each phrase. The same letter repeats it.")
    ] = "AABB",
    bars: Annotated[int, number_option("The length of each phrase.")] = 8,
    key: Annotated[
        str | None, Option("--key", metavar="KEY", help='Such as "G major". Default: C major or A minor.')
    ] = None,
    meter: Meter = None,
    count: Annotated[int, number_option("How many tunes. Their MIDI files are numbered.")] = 1,
    seed: Seed = None,
    min_distance: Annotated[
        int | None,
        Option(metavar="WORDS", help="Keep phrases this far from those learned. Default: seek an eighth new."),
    ] = None,
    theory: Theories = None,
    format: Format = None,
    output: Annotated[Path | None, output_option("Write to this file, such as tune.html or tune.mid.")] = None,
) -> None:
    """Join new phrases into whole tunes."""
    learned = _load(grammar, theory, output)
    tunes = learned.compose_many(count, form, bars=bars, key=key, meter=meter, seed=seed, min_distance=min_distance)
    rules = tunes[0].made_with or load_theory(None)
    for tune in tunes:
        distances = ", ".join(f"{letter} {distance or '0 (a copy)'}" for letter, distance in tune.distances.items())
        _remark(f"{tune.key}, {tune.meter}. Words that differ from the nearest training phrase: {distances}.")
    deliver(tunes, output, format, rules, [grammar, *rules.all_files])


@app.command()
def show(
    grammar: GrammarFile,
    pattern: Annotated[
        str | None, Argument(metavar="[PATTERN]", help="Such as P12 or E3. Default: the one with the most in it.")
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


@app.command()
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
    _remark(f"{len(found)} classes{judged}.")


@app.command()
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


@app.command()
@with_options
def compare(
    *,
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Scores, folders or lists of them.")],
    output: Annotated[
        Path | None,
        Option("--plot", "--output", "-o", metavar="FILE", help="Draw Figure 2 in this .png, .svg or .pdf file."),
    ] = None,
    bootstrap: Annotated[bool, Option(help="Run the bootstrap too, which takes most of the time.")] = True,
    seed: Annotated[int, Option(metavar="S", help="The same seed gives the same table.")] = 0,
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
        result = adios.compare(paths, seed=seed, bootstrap=bootstrap, **options)
        print(result.to_json() if format == "json" else result)
        if output:
            result.save(output)
            tell_written([output])
