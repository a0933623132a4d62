"""pyharm shell"""

from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import GivenKey, GivenMeter, Jobs, Method, OptionalPaths, Pickup, PieceList, Theories
from pyharm.errors import PyharmError


def shell(
    paths: OptionalPaths = None,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    pieces: PieceList = None,
    method: Method = "context",
    theory: Theories = None,
    jobs: Jobs = 1,
) -> None:
    """Open SWI-Prolog's top level, with the theory loaded and the pieces as facts."""
    from pyharm.corpus.finding import embedded
    from pyharm.render.prolog import to_prolog
    from pyharm.theory.shell import nameless_file, open_shell

    if key and not paths:
        raise PyharmError("--key is for scores, and none was given. Add a PATH.")
    rules = load_theory(theory)
    paths = paths or [embedded(method=method)]
    corpus = [str(path.absolute()) for path in paths if path.suffix == ".pl"]
    if others := [path for path in paths if path.suffix != ".pl"]:
        analysed = Inputs(others, None, rules, pieces).pieces(
            key=key, meter=meter, pickup=pickup, method=method, jobs=jobs
        )
        corpus.append(nameless_file(to_prolog(analysed)))
    reading = {"meter": meter, "pickup": pickup}
    open_shell(rules.files, corpus, [f"--{name}={value}" for name, value in reading.items() if value is not None])
