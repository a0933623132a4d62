"""What the page's panel says of each chord."""

from pathlib import Path

from pyharm.analysis.explanation import Explanation, Explanations, contest_table, passes_table
from pyharm.piece import Piece
from pyharm.score.notes import in_ticks


def reasons(piece: Piece) -> dict[int, dict[str, object]]:
    """By tick, for each beat and each chord between beats that has an explanation."""
    found = piece.explainer() if piece.explainer else ()
    explanations = list(found)
    if isinstance(found, Explanations):
        later = dict.fromkeys((moment.bar, moment.beat) for each in explanations for moment in each.between)
        explanations += [each for place in later for each in found.at(*place)]
    return {in_ticks(each.beat.onset_quarters): _panel(each) for each in explanations}


def _panel(explanation: Explanation) -> dict[str, object]:
    said, contest = {"prose": " ".join(explanation.sentences)}, explanation.contest
    if explanation.passes:
        rows = passes_table(explanation.passes)
        return {**said, "more": "The passes", "caption": "The notes after each pass, the bass first:", "rows": rows}
    if not contest:
        return dict(said)
    caption, (head, *rows) = contest_table(contest, lambda reason: f"{Path(reason.file).name}:{reason.line}")
    rival = {"rival": contest.runner_up, "rivalLast": contest.last}
    return {**said, **rival, "more": "The rules and their weights", "caption": caption, "head": head, "rows": rows}
