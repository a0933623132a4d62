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


def paragraph(explanation: Explanation) -> str:
    """The prose that the panel opens with."""
    if explanation.passes:
        return "The paper's method reduced the notes of this beat to one harmony, a pass at a time."
    notes = ", ".join(dict.fromkeys(f"{note.name} ({note.role})" for note in explanation.notes))
    contest = explanation.contest
    rival = f"The next best reading is {contest.runner_up}." if contest else "The chord is pinned."
    return f"The notes are {notes}. {rival}" if notes else f"No note sounds here. {rival}"


def _panel(explanation: Explanation) -> dict[str, object]:
    said, contest = {"prose": paragraph(explanation)}, explanation.contest
    if explanation.passes:
        rows = passes_table(explanation.passes)
        return {**said, "more": "The passes", "caption": "The notes after each pass, the bass first:", "rows": rows}
    if not contest:
        return dict(said)
    caption, (head, *rows) = contest_table(contest, lambda reason: f"{Path(reason.file).name}:{reason.line}")
    rival = {"rival": contest.runner_up, "rivalLast": contest.last}
    return {**said, **rival, "more": "The rules and their weights", "caption": caption, "head": head, "rows": rows}
