"""pyharm shell"""

from pyharm.cli.groups import ManyScores, grouped
from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import OptionalPaths
from pyharm.errors import PyharmError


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
    corpus = [str(path.absolute()) for path in paths if path.suffix == ".pl"]
    if others := [path for path in paths if path.suffix != ".pl"]:
        corpus.append(nameless_file(Inputs(others, None, rules, scores.pieces).pieces(scores).text("prolog")))
    if scores.jobs > 1:
        dismiss()
    reading = {"meter": scores.meter, "pickup": scores.pickup}
    open_shell(rules.files, corpus, [f"--{name}={value}" for name, value in reading.items() if value is not None])
