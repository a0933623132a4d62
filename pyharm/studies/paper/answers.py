"""§8.2's seven questions, answered in words from the figures of one run."""

import math
from collections.abc import Callable, Mapping

from pyharm.studies.paper.metrics import MEASURES, QUESTIONS

Figures = Mapping[str, Mapping[str, float]]
"""For each kind of piece, each measure."""

REAL, REAL_BY_PAPER, DEFAULT = "real", "real, paper's analysis", "pyharm's default"
TRIGRAMS = ("phrasing", "barring", "numbered")
CLEAR, NEAR, MOST = 5, 10, 70
METHOD = (
    f"The verdicts are rules of thumb on the percentages as shown, and not tests of significance: {CLEAR} points make "
    f"a difference, a model within {NEAR} points of the real pieces matches them, and an overlap of {MOST}% is most. "
    "Partly means at least half of what would be enough."
)


class _NothingToCountError(Exception):
    pass


Percent = Callable[[str, str], int]
"""Of a kind of piece, by a measure."""


def _difference(gain: int) -> str:
    return "Yes" if gain >= CLEAR else "No" if gain <= 0 else "Hardly"


def _degree(worst: int, enough: int) -> str:
    return "Yes" if worst >= enough else "Partly" if worst >= enough / 2 else "No"


def _spread(percent: Percent, measure: str) -> tuple[int, str]:
    """The least of the trigram models' figures, and all of them in words."""
    least, *_, most = sorted(percent(model, measure) for model in TRIGRAMS)
    return least, f"{least}%" if least == most else f"{least}% to {most}%"


def _barring(percent: Percent) -> str:
    barred, plain, real = (percent(kind, "downbeat_changes") for kind in ("barring", "phrasing", REAL_BY_PAPER))
    return (
        f"{_difference(barred - plain)}. With bar symbols, {barred}% of downbeats have a new chord, against {plain}% "
        f"without them and {real}% in the real pieces."
    )


def _ends(percent: Percent) -> str:
    measures = "opens_on_tonic", "ends_on_tonic"
    (opening, opens), (ending, ends) = (_spread(percent, measure) for measure in measures)
    first, last = (percent(REAL_BY_PAPER, measure) for measure in measures)
    worst, real = min((opening, first), (ending, last), key=lambda pair: pair[0] - pair[1])
    return (
        f"{_degree(worst, real - NEAR)}. Of the trigram models' pieces, {opens} open on the tonic and {ends} end on "
        f"it. Of the real ones, {first}% and {last}% do."
    )


def _transitions(percent: Percent) -> str:
    least, words = _spread(percent, "overlap")
    return (
        f"{_degree(least, MOST)}. The trigram models' changes of chord overlap the real ones by {words}, and those "
        f"of numbered 4-grams by {percent('numbered 4-grams', 'overlap')}%."
    )


def _phrases(percent: Percent) -> str:
    (ends, others), control, real = (
        (percent(kind, "phrase_cadences"), percent(kind, "other_cadences"))
        for kind in ("phrasing", "control", REAL_BY_PAPER)
    )
    return (
        f"{_difference(ends - others)}. With phrase symbols, {ends}% of phrases end in a cadence, against {others}% of "
        f"other bars. The control has {control[0]}% against {control[1]}%, and the real pieces {real[0]}% against "
        f"{real[1]}%."
    )


def _cadences(percent: Percent) -> str:
    (least, words), real = _spread(percent, "perfect_ending"), percent(REAL_BY_PAPER, "perfect_ending")
    return (
        f"{_degree(least, real - NEAR)}. Of the trigram models' pieces, {words} have a perfect ending, against {real}% "
        "of the real ones."
    )


def _keys(percent: Percent) -> str:
    numbered, plain, real = (percent(kind, "same_close") for kind in ("numbered", "barring", REAL_BY_PAPER))
    return (
        f"{_difference(plain - numbered)}, as far as numbering the phrases shows. With numbers, {numbered}% of phrases "
        f"end on the same chord as the one before, against {plain}% without them and {real}% in the real pieces."
    )


def _modulations(percent: Percent) -> str:
    regions = sorted(("home", "dominant", "related", "remote"), key=lambda region: -percent("numbered", region))
    shares = (f"{percent('numbered', each)}% are {MEASURES[each].removeprefix('cadences ')}" for each in regions)
    return (
        f"Of the numbered model's cadences, {', '.join(shares)}. Enharmony occurs in "
        f"{percent('numbered', 'enharmony')}% of its pieces, and in {percent(REAL_BY_PAPER, 'enharmony')}% of the "
        "real ones."
    )


_ANSWERS = (
    (_barring, "downbeat_changes"),
    (_ends, "ends_on_tonic"),
    (_transitions, "overlap"),
    (_phrases, "phrase_cadences"),
    (_cadences, "perfect_ending"),
    (_keys, "same_close"),
    (_modulations, "enharmony"),
)
"""For each question, its answer for the paper's models, and the measure that is quoted for pyharm's default."""


def answers(figures: Figures) -> dict[str, str]:
    """By the text of the question."""

    def percent(kind: str, measure: str) -> int:
        if math.isnan(share := figures[kind][measure]):
            raise _NothingToCountError(f'"{kind}" has no figure for {MEASURES[measure]}')
        return round(100 * share)

    def answer(of_the_paper: Callable[[Percent], str], measure: str) -> str:
        said = ""
        try:
            said = of_the_paper(percent)
            ours, real = percent(DEFAULT, measure), percent(REAL, measure)
        except _NothingToCountError as cause:
            return said or f"This run cannot tell, since {cause}."
        beside = "" if measure == "overlap" else f", and the real pieces by its analysis {real}%"  # that is always 100
        return f"{said} For {MEASURES[measure]}, {DEFAULT} has {ours}%{beside}."

    return {question.text: answer(*row) for question, row in zip(QUESTIONS, _ANSWERS, strict=True)}
