"""What a run of the experiments found, as a web page and as a short summary."""

import logging
import math
import textwrap
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from pyharm.io import plots
from pyharm.studies.paper.answers import DEFAULT, METHOD, REAL, REAL_BY_PAPER, answers
from pyharm.studies.paper.metrics import MEASURES, QUESTIONS, Question
from pyharm.studies.paper.tables import BARS, Trial
from pyharm.text import aligned

if TYPE_CHECKING:
    from pyharm.studies.paper.experiment import Experiment


_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; color: #222 }
div { overflow-x: auto } img { max-width: 100% } h2 { margin-top: 2.2rem }
table { border-collapse: collapse; margin: 1rem 0; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; text-align: right; border-bottom: 1px solid #ddd; vertical-align: bottom }
.words { text-align: left } dt { font-weight: 600 } dd { margin: 0 0 .6rem 1.2rem } p, dd { max-width: 48rem }
tr, img, dd { break-inside: avoid } h2, dt { break-after: avoid }
@media print { div { overflow: visible } table { font-size: 10px } th, td { padding: .15rem .3rem } }
"""

TRIAL_MEASURES = ("downbeat_changes", "phrase_cadences", "perfect_ending", "enharmony")
log = logging.getLogger("pyharm")


class ReportSection(NamedTuple):
    heading: str
    text: str
    table: Sequence[Sequence[object]] = ()
    """The first row is the header."""
    words: int = 1
    """How many columns at the left hold words."""
    svg: bytes | None = None
    terms: Mapping[str, str] | None = None
    """Each with what it means, or a question with its answer."""


MODELS = {
    REAL_BY_PAPER: "The corpus, with a harmony a beat found by the paper's method. The next five learn from this.",
    "control": "A trigram model, which draws each harmony given the two symbols before it. It learns from harmonies "
    "with only the start and end of each piece marked, and stops when it draws an end.",
    "phrasing": f"Trigrams with a symbol between phrases too. Like the next three, it fills a template of {BARS} bars.",
    "barring": "Trigrams with symbols for phrases and for barlines.",
    "numbered": "As barring, but each phrase's symbol has its number, so that the first can differ from the last.",
    "numbered 4-grams": "As numbered, but each harmony is drawn given the three symbols before it.",
    REAL: "The corpus itself, as pyharm's own analyser hears it. The default learns from this.",
    DEFAULT: "What pyharm compose makes: a smoothed model under the style rules, which plan the cadences. What those "
    "rules demand is enforced, and not learned.",
}
TERMS = {
    "Subcorpus": "The pieces that a model learns from: those in one mode, or by one composer.",
    "Annotation": "The symbols that are put among the harmonies before learning: for phrases, barlines or neither.",
    "n, n-grams": "An n-gram is a run of n symbols. The column counts the different ones that the model has learned, "
    "which are its parameters.",
    "Beats": "In Table 4 and the control, how long the generated pieces are.",
    "Equation 4": "How probable a model finds its own piece, from 0 to 1: the geometric mean of the probabilities of "
    "the piece's steps. The tables give its mean over the pieces. A high figure means few choices, not good music.",
    "Cadence": "Judged from two chords alone: V or vii to a tonic in any key, an arrival on a dominant, or IV to the "
    "home tonic. A bar ends in one if its last chord arrives so within it.",
    "Percentages": "Each is a share of what its row names first: of bars, downbeats, phrases, cadences or pieces. "
    "Under the questions they cover both modes. A dash means that there was nothing to count.",
}


def summary(results: "Experiment") -> str:
    headings = [name.rpartition(" ")[::2] for name in results.answers]
    rows = [["", *line] for line in zip(*headings)]
    for question in QUESTIONS:
        rows.append([question.text, *[""] * len(headings)])
        rows += [[f"  {caption}", *shares] for caption, *shares in _answer_rows(results, question)]
    note = 'Only the "real" columns describe the corpus; the rest are generated pieces. For composers: pyharm compare'
    return f"{aligned(rows)}\n\n{note}"


def report(results: "Experiment") -> Iterator[str]:
    if not plots.can_plot():
        log.warning(f"The report has no plots. {plots.MISSING}")
    said = answers(results.answers)
    sections = [
        ReportSection("The answers", METHOD, terms=said),
        ReportSection("The models", "These name the columns of the questions' tables.", terms=MODELS),
        ReportSection("The measures", "Each question below explains the rest of its own.", terms=TERMS),
        *_table_sections(results),
    ]
    colours = [plots.GREY if name.startswith("real") else plots.BLUE for name in results.answers]
    colours[-1] = plots.ORANGE
    for question in QUESTIONS:
        table = [["", *results.answers], *_answer_rows(results, question)]
        plot = _plot(results.answers, list(question.measures), colours)
        sections.append(ReportSection(question.text, f"{said[question.text]}\n{question.explanation}", table, svg=plot))
    examples = [(f"{_source(t)}; {t.annotation}; n={t.order}", t.best) for t in results.control + results.table_4[-4:]]
    sections.append(
        ReportSection(
            "Pieces generated",
            "For the paper's models, the piece that equation 4 rates highest; for the default, the first one drawn. "
            "Braces hold the semitones of a harmony left unconverted.",
            [("Model", "Progression"), *examples, ("pyharm's default", results.default_example)],
            2,
        )
    )
    opening = (
        'Tables and questions follow Ponsford, Wiggins and Mellish, "Statistical learning of harmonic movement", on '
        f"a different corpus: {results.table_2[0].pieces:,} pieces, with seed {results.seed}. The paper's models "
        "(blue) learn from its own method of analysis, and pyharm's default (orange) from pyharm's. Compare each "
        "with the real pieces (grey) under the same analysis."
    )
    return _html("Statistical learning of harmonic movement: the experiments", opening, sections)


def _table_sections(results: "Experiment") -> Iterator[ReportSection]:
    yield ReportSection(
        "Table 2: subcorpora",
        f"The two composers are {' and '.join(results.composers)}.",
        [("Subcorpus", "Pieces", "Bars", "Beats"), *results.table_2],
    )
    yield ReportSection(
        "Table 3: trigram parameters with and without normalisation",
        "RPF is root position form, one harmony a beat. The counts without it need every piece's score.",
        [
            ("Mode", "RPF", "Non-RPF, a sample a beat", "Non-RPF, every sample"),
            *([cell or "-" for cell in row] for row in results.table_3),
        ],
    )
    plotted = {f"{n}. {_source(t)}, {t.annotation}, n={t.order}": t.measures for n, t in enumerate(results.table_4, 1)}
    yield ReportSection(
        "Table 4: experiments in generation",
        f"Each row generates {results.count:,} pieces of {BARS} bars. Compare equation 4 only within a subcorpus. "
        "The figures describe those generated pieces, and no composer's own music: for that, run pyharm compare.",
        _trial_table(results.table_4),
        2,
        _plot(plotted, TRIAL_MEASURES, [plots.BLUE]),
    )
    yield ReportSection(
        "The control",
        "Only the ends of pieces are marked, and there is no template. Bars are counted off from the first chord.",
        _trial_table(results.control),
        2,
    )


def _trial_table(trials: Sequence[Trial]) -> list[Sequence[object]]:
    header = (
        "Generated pieces",
        "Annotation",
        "n",
        "n-grams",
        "Beats",
        "Equation 4",
        *map(MEASURES.get, TRIAL_MEASURES),
    )
    rows: list[Sequence[object]] = [header]
    for trial in trials:
        beats = trial.longest if trial.shortest == trial.longest else f"{trial.shortest} to {trial.longest}"
        found = (beats, f"{trial.mean_probability:.3f}", *(_percent(trial.measures[name]) for name in TRIAL_MEASURES))
        annotation = f"{trial.annotation} ({trial.fault})" if trial.fault else trial.annotation
        rows.append(
            (_source(trial), annotation, trial.order, trial.parameters, *(found if trial.pieces else "-" * len(found)))
        )
    return rows


def _answer_rows(results: "Experiment", question: Question) -> list[list[str]]:
    return [
        [caption, *(_percent(answer[name]) for answer in results.answers.values())]
        for name, caption in question.measures.items()
    ]


def _plot(rows: Mapping[str, Mapping[str, float]], measures: Sequence[str], colours: Sequence[str]) -> bytes | None:
    if not plots.can_plot():
        return None
    shares = {textwrap.fill(MEASURES[name], 24): [row[name] for row in rows.values()] for name in measures}
    return plots.rendered(plots.shares_plot(list(rows), shares, colours), "svg")


def _source(trial: Trial) -> str:
    """The name of the subcorpus alone would pass the figures off as a composer's own."""
    return f"generated from {trial.subcorpus}"


def _percent(share: float) -> str:
    return "-" if math.isnan(share) else f"{share:.0%}"


def _html(title: str, opening: str, sections: Sequence[ReportSection]) -> Iterator[str]:
    yield '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
    yield '<meta name="viewport" content="width=device-width">\n'
    yield f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n"
    yield f"<h1>{escape(title)}</h1>\n<p>{escape(opening)}</p>\n"
    for heading, text, table, words, svg, terms in sections:
        yield f"<h2>{escape(heading)}</h2>\n"
        yield from (f"<p>{escape(paragraph)}</p>\n" for paragraph in text.splitlines())
        if terms:
            pairs = (f"<dt>{escape(term)}</dt><dd>{escape(meaning)}</dd>\n" for term, meaning in terms.items())
            yield f"<dl>\n{''.join(pairs)}</dl>\n"
        if table:
            yield "<div><table>\n"
            yield from (_row(row, "td" if number else "th", words) for number, row in enumerate(table))
            yield "</table></div>\n"
        if svg:
            yield f'<img alt="Plot: {escape(heading)}" src="data:image/svg+xml;base64,{b64encode(svg).decode()}">\n'
    yield "</html>\n"


def _row(cells: Sequence[object], tag: str, words: int) -> str:
    openings = [f'<{tag} class="words">' if n < words else f"<{tag}>" for n in range(len(cells))]
    return (
        "<tr>" + "".join(f"{opening}{escape(str(cell))}</{tag}>" for opening, cell in zip(openings, cells)) + "</tr>\n"
    )
