"""pyharm shell"""

import os
import sys

from pyharm.cli.groups import ManyScores, grouped
from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import OptionalPaths
from pyharm.errors import PyharmError
from pyharm.files import is_utf8, read_lines, unescaped


@grouped
def shell(*, paths: OptionalPaths = None, scores: ManyScores) -> None:
    """Open SWI-Prolog's top level, with the theory loaded and the pieces as facts."""
    from pyharm.corpus.finding import embedded
    from pyharm.corpus.workers import dismiss
    from pyharm.theory.shell import nameless_file, open_shell

    if scores.key and not paths:
        raise PyharmError("--key is for scores, and none was given. Add a PATH.")
    rules = load_theory(scores.theory)
    paths = paths or [embedded(method=scores.method)]
    facts = [path.absolute() for path in paths if path.suffix == ".pl"]
    corpus = [str(path) if is_utf8(path) else nameless_file(read_lines(path)) for path in facts]
    if others := [path for path in paths if path.suffix != ".pl"]:
        corpus.append(nameless_file(Inputs(others, None, rules, scores.pieces).pieces(scores).text("prolog")))
    dismiss()
    reading = {"meter": scores.meter, "pickup": scores.pickup}
    options = [f"--{name}={value}" for name, value in reading.items() if value is not None]
    explaining = ["-c", f"from {__name__} import why; why()", os.path.realpath(os.curdir), "explain", *options]
    open_shell(rules.files, corpus, explaining)


def why() -> None:
    """What `why/2` runs. The arguments are the shell's folder and then a command, with names as Prolog holds them."""
    from pyharm.cli.main import main

    folder, *sys.argv[1:] = map(unescaped, sys.argv[1:])
    sys.path[:] = filter(None, sys.path)  # "" would follow this process into the folder
    os.chdir(folder)
    main()
