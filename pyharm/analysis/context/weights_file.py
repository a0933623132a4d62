"""Fitted weights as a Prolog file."""

from collections.abc import Iterator
from itertools import groupby

from pyharm.analysis.context.fitting import Fitted
from pyharm.analysis.context.rules import RuleBook
from pyharm.theory.theory import Theory

VERSION = 1
MARK = "Weights written by `pyharm fit`"
HEADER = """\
/*  {mark} (format version {version}) from {pieces} labelled pieces.
{needs}
    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. Edit them freely.
*/
:- retractall(weight(_, _, _)).
"""


def weights_text(fitted: Fitted, theory: Theory, pieces: int) -> Iterator[str]:
    names = ", ".join(name.replace("*/", "* /") for name, _ in theory.record)
    needs = f"    Load it after the theory that it was fitted with: {names}.\n" if names else ""
    yield HEADER.format(mark=MARK, version=VERSION, pieces=pieces, needs=needs)
    book = theory.derived(RuleBook)
    for question, weights in fitted.weights.items():
        rules = zip(book[question].sources.items(), weights.tolist())
        used = sorted((source, name.count(","), name, weight) for (name, source), weight in rules if weight)
        for _, group in groupby(used, lambda rule: rule[0]):
            yield "\n" + "".join(f"weight({question}, {name}, {weight:.2f}).\n" for *_, name, weight in group)
    yield f"\nweight(confidence, sharpness, {fitted.sharpness:.2f}).\n"
