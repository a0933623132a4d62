"""pyharm harmonise"""

from typing import Annotated

from pyharm.cli.groups import OneScore, grouped
from pyharm.cli.inputs import score_options
from pyharm.cli.options import (
    Format,
    Output,
    Plain,
    Score,
    name_option,
)
from pyharm.cli.outputs import deliver


@grouped
def harmonise(
    *,
    file: Score,
    part: Annotated[str | None, name_option("melody or bass. Default: tell from the register.")] = None,
    scores: OneScore,
    plain: Plain = False,
    format: Format = None,
    output: Output = None,
) -> None:
    """Set a single line, a melody or a bass, in four parts."""
    from pyharm import api
    from pyharm.files import refuse_overwrite

    options = score_options(scores)
    rules = options["theory"]
    refuse_overwrite(output, [file, *rules.all_files])
    piece = api.harmonise(file, part=part, plain=plain, **options)
    deliver([piece], output, format, rules, [file])
