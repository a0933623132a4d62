"""The marks on an exercise, as a table or as JSON."""

import json
from collections.abc import Sequence

from pyharm.compose.checking import Fault
from pyharm.plurals import counted
from pyharm.render.columns import aligned


def faults_json(faults: Sequence[Fault]) -> str:
    """A line for each fault."""
    return "".join(json.dumps(fault._asdict()) + "\n" for fault in faults)


def faults_table(name: str, faults: Sequence[Fault]) -> str:
    if not faults:
        return f"{name}: no faults\n"
    rows = [(fault.bar, fault.beat, ", ".join(fault.voices), fault.rule) for fault in faults]
    table = aligned([("bar", "beat", "voices", "rule"), *rows], left=(2, 3))
    return f"{name}: {counted(len(faults), 'fault')}\n{table}\n"
