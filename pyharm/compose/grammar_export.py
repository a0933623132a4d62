"""Write a model as a network or a grammar (§9).

## Grammars of a model

| `--form` | What it is |
|---|---|
| `network` | The transition network (§9.1.1 of the first paper), whose strings have any length |
| `unfolded` | That network for a piece of `--bars` bars, without dead ends (§9.1.2) |
| `type3` | The unfolded network as right-linear rules (Figure 22) |
| `type2` | The same language without recursion: `S3 -> B3_7 S7` chooses where a bar leads, and `B3_7` spells it out |

A grammar gives each string the probability that it has in the network. Unfolding weighs each arc by the chance of
finishing from it, whereas the paper only renormalises, which favours openings that are hard to finish. A smoothed
model's network keeps only what its corpus has, so its probabilities differ from those of `evaluate`. ARPA holds the
whole model, which must be of smoothed n-grams.

In the Prolog file, `generate(Words, P)` draws a string and `probability(Words, P)` parses one. `nltk.PCFG.fromstring`
reads the PCFG. It and ARPA write awkward characters as a URL does. A grammar of over 500,000 rules is refused;
`--prune` shrinks it. A drawing shows only the most used arcs:

![The most used arcs of the minor sarabandes' trigram network](../images/network.svg)
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pyharm.compose.composer import MAX_BARS, key_and_meter
from pyharm.compose.sampling import unfold
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.files.guard import commented
from pyharm.lm import export
from pyharm.lm.automata import Network, Token
from pyharm.lm.grammars import type_2, type_3
from pyharm.lm.ngrams import NGrams
from pyharm.model.api import Model
from pyharm.model.settings import MIXTURE
from pyharm.model.tokens import token_names
from pyharm.options import GrammarOptions

FORMS = ("network", "unfolded", "type3", "type2")
SUFFIXES = {".txt": "text", ".pl": "dcg", ".pcfg": "pcfg", ".dot": "dot", ".gv": "dot", ".arpa": "arpa"}
FORMATS = tuple(dict.fromkeys(SUFFIXES.values()))
_RULE_WRITERS = {"text": export.as_text, "dcg": export.as_dcg, "pcfg": export.as_pcfg}


def grammar_format(path: os.PathLike[str]) -> str:
    """The format that a file's name implies."""
    if (suffix := Path(path).suffix.lower()) not in SUFFIXES:
        raise PyharmError(f"{path}: the name does not say what format to write. End it in {', '.join(SUFFIXES)}.")
    return SUFFIXES[suffix]


def grammar(model: Model | NGrams, form: str | None = None, format: str = "text", **options: Any) -> str:
    """The text of a grammar. The options are `GrammarOptions`. Plain `NGrams` have only a network."""
    given = GrammarOptions.of(options)
    mode, bars, prune, arcs = given.mode, given.bars, given.prune, given.arcs
    check_choice("format", format, FORMATS)
    plain = isinstance(model, NGrams)
    form = form or ("network" if plain or format in ("dot", "arpa") else "type3")
    check_choice("form", form, FORMS)
    check_range("The number of bars", bars, 1, MAX_BARS)
    check_range("The number of arcs", arcs, 1, 1_000_000)
    if not 0 <= prune < 1:
        raise PyharmError(f"Arcs cannot be pruned at {prune}. Choose a probability from 0 to below 1.")
    if form != "network" and (plain or format == "arpa"):
        raise PyharmError(f"{'Plain n-grams have' if plain else 'ARPA holds'} no template. Choose the form network.")
    if (form, format) == ("type2", "dot"):
        raise PyharmError("Graphviz draws networks. Choose the form network or unfolded.")
    if isinstance(model, NGrams):
        names = {token: str(token) if isinstance(token, str) else repr(token) for token in model.tokens}
        if format == "arpa":
            return "".join(export.as_arpa(model, names))
        return _written(_pruned(model.network, prune), names, form, format, arcs)

    harmony, theory = model.harmony, model.theory
    if mode is not None:
        check_choice("mode", mode, theory.modes)
    key, time = key_and_meter(harmony, theory, mode and str(theory.heard_key(0, mode)), given.meter)
    if format == "arpa":
        if harmony.settings.smoothing == MIXTURE:
            raise PyharmError("ARPA is for back-off models, and the mixture is none. Train with an order.")
        ngrams = harmony.ngrams(key.mode)
        return "".join(export.as_arpa(ngrams, token_names(ngrams.tokens, key.mode, theory)))
    if form == "network":
        network = harmony.network(key.mode, time.beats)
    else:
        network = unfold(harmony, key.mode, bars, time.beats)[1].as_network()
    return _written(_pruned(network, prune), token_names(network.tokens, key.mode, theory), form, format, arcs)


def _pruned(network: Network, least: float) -> Network:
    pruned = network.keeping(network.weight >= least) if least else network
    if not len(pruned.weight):
        raise PyharmError(f"No string is left once arcs below {least} are pruned. Choose a lower probability.")
    return pruned


def _written(network: Network, names: Mapping[Token, str], form: str, format: str, arcs: int) -> str:
    if format == "dot":
        return "".join(export.as_dot(network, names, arcs))
    if format == "text" and form in ("network", "unfolded"):
        return "".join(export.as_arcs(network, names))
    markers = {token for token in network.tokens if isinstance(token, str)}
    text = _RULE_WRITERS[format](type_2(network, names, markers) if form == "type2" else type_3(network, names))
    return "".join(commented(text, "%") if format == "dcg" else text)
