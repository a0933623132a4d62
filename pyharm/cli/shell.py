"""pyharm shell"""

import os

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import Theories


def shell(theory: Theories = None) -> None:
    """Open SWI-Prolog's top level with the theory loaded."""
    from pyharm.theory.shell import shell_command

    command = shell_command(load_theory(theory).files)
    os.execv(command[0], command)
