"""pyharm check"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import GivenKey, GivenMeter, Pickup, Theories
from pyharm.errors import check_choice


def check(
    file: Annotated[Path, Argument(metavar="FILE", help="A score in four parts.")],
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    theory: Theories = None,
    format: Annotated[str, Option("--format", metavar="NAME", help="table, or json for an object a fault.")] = "table",
) -> None:
    """Mark the voice leading of a four-part exercise."""
    from pyharm import api
    from pyharm.render.faults import faults_json, faults_table

    check_choice("format", format, ("table", "json"))
    faults = api.check(file, key=key, meter=meter, pickup=pickup, theory=load_theory(theory))
    sys.stdout.write(faults_json(faults) if format == "json" else faults_table(str(file), faults))
