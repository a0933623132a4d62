"""A theory's agreement with labels, for the eye or as data."""

import json
from collections import Counter
from pathlib import Path

from pyharm.analysis.accuracy import MEASURES, Accuracy
from pyharm.plurals import counted

SHOWN = 10


def accuracy_json(now: Accuracy, before: Accuracy | None) -> str:
    report: dict[str, object] = {**now.scores}
    report["confusions"] = [{"label": label, "found": found, "beats": n} for label, found, n in now.confusions(SHOWN)]
    if before:
        report["built_in"] = before.scores
        report["changes"] = [new._asdict() | {"was": old.found} for old, new in now.changes(before)]
    return json.dumps(report)


def accuracy_table(now: Accuracy, before: Accuracy | None) -> str:
    """`before` is the built-in theory's result, where a user's theory is being judged."""
    scores = now.scores
    lines = [f"{counted(int(scores['pieces'] or 0), 'piece')}, {scores['beats']:,} labelled beats", ""]
    lines.append(f"{'':10}{'built-in':>10}{'yours':>8}{'change':>8}" if before else f"{'':10}{'% right':>8}")
    for name in MEASURES:
        new, old = scores[name], before.scores[name] if before else None
        if new is not None:
            lines.append(f"{name:10}{new:8.1f}" if old is None else f"{name:10}{old:10.1f}{new:8.1f}{new - old:+8.1f}")
    if confusions := now.confusions(SHOWN):
        lines += ["", "Commonest confusions, in the label's local key:", f"{'beats':>7}  {'label':10}found"]
        lines += [f"{count:7}  {label:10}{found}" for label, found, count in confusions]
    return "\n".join(lines + (_changes(now, before) if before else []))


def _changes(now: Accuracy, before: Accuracy) -> list[str]:
    changes = now.changes(before)
    fixed, broken = sum(new.right for _, new in changes), sum(old.right for old, _ in changes)
    lines = ["", f"Your theory changes the chord on {len(changes):,} beats: {fixed:,} fixed, {broken:,} broken."]
    kinds = Counter((old.found, new.found, new.label) for old, new in changes)
    examples = {(old.found, new.found, new.label): new for old, new in reversed(changes)}
    if kinds:
        lines.append(f"{'beats':>7}  {'was':10}{'now':10}{'label':10}first at")
    for (was, found, label), count in kinds.most_common(SHOWN):
        first = examples[was, found, label]
        lines.append(f"{count:7}  {was:10}{found:10}{label:10}{Path(first.file or '').name} {first.bar}:{first.beat}")
    return lines
