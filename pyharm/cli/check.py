"""pyharm check"""

import sys

from pyharm.cli.groups import OneScore, grouped
from pyharm.cli.inputs import score_options
from pyharm.cli.options import (
    Score,
    TableOrJson,
)
from pyharm.errors import check_choice


@grouped
def check(
    *,
    file: Score,
    scores: OneScore,
    format: TableOrJson = "table",
) -> None:
    """Mark the voice leading of a four-part exercise."""
    from pyharm import api
    from pyharm.render.faults import faults_json, faults_table

    check_choice("format", format, ("table", "json"))
    faults = api.check(file, **score_options(scores))
    sys.stdout.write(faults_json(faults) if format == "json" else faults_table(str(file), faults))
