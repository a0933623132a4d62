"""pyharm harmonise"""

import sys
from typing import Annotated

from pyharm.cli.groups import OneScore, grouped
from pyharm.cli.inputs import score_options, tell_written
from pyharm.cli.options import (
    Format,
    Output,
    Plain,
    Score,
    name_option,
)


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
    from pyharm.render import formats

    options = score_options(scores)
    rules = options["theory"]
    refuse_overwrite(output, [file, *rules.all_files])
    piece = api.harmonise(file, part=part, plain=plain, **options)
    if not output:
        sys.stdout.writelines(formats.as_text([piece], format or "table", rules))
        return
    # A chosen format that the file cannot take goes to the screen, as with `compose`.
    shown = format and formats.file_format(output, format) != format
    text = formats.as_text([piece], format, rules) if format and shown else ()
    formats.save([piece], output, rules, format)
    sys.stdout.writelines(text)
    tell_written([output])
