"""pyharm harmonise"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import Format, GivenKey, GivenMeter, Pickup, Theories


def harmonise(
    file: Annotated[Path, Argument(metavar="FILE", help="A score with a single line.")],
    part: Annotated[
        str | None, Option("--part", metavar="NAME", help="melody or bass. Default: tell from the register.")
    ] = None,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    plain: Annotated[bool, Option("--plain", help="Block chords, with no decoration.")] = False,
    theory: Theories = None,
    format: Format = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="OUT", help="Write to this file, such as setting.mid.")
    ] = None,
) -> None:
    """Set a melody or a bass in four parts."""
    from pyharm import api
    from pyharm.files import refuse_overwrite
    from pyharm.render import formats

    rules = load_theory(theory)
    refuse_overwrite(output, [file, *rules.files])
    piece = api.harmonise(file, part=part, key=key, meter=meter, pickup=pickup, plain=plain, theory=rules)
    if not output:
        sys.stdout.writelines(formats.as_text([piece], format or "table", rules))
        return
    # A chosen format that the file cannot take goes to the screen, as with `compose`.
    shown = format and formats.file_format(output, format) != format
    text = formats.as_text([piece], format, rules) if format and shown else ()
    formats.save([piece], output, rules, format)
    sys.stdout.writelines(text)
    print(f"Wrote {output}", file=sys.stderr)
