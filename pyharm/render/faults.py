"""The marks on an exercise, as a table or as JSON."""

import json
from collections.abc import Sequence

from pyharm.compose.checking import Fault


def faults_json(faults: Sequence[Fault]) -> str:
    """A line for each fault."""
    return "".join(json.dumps(fault._asdict()) + "\n" for fault in faults)


def faults_table(name: str, faults: Sequence[Fault]) -> str:
    if not faults:
        return f"{name}: no faults\n"
    rows = [("bar", "beat", "voices", "rule")]
    rows += [(str(fault.bar), str(fault.beat), ", ".join(fault.voices), fault.rule) for fault in faults]
    bars, beats, voices, _ = (max(map(len, column)) for column in zip(*rows))
    lines = [f"{bar:>{bars}}  {beat:>{beats}}  {who:<{voices}}  {rule}\n" for bar, beat, who, rule in rows]
    return "".join([f"{name}: {len(faults)} fault{'s' * (len(faults) > 1)}\n", *lines])
