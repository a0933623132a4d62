"""Write grammars and models in other programs' notations. Whatever a word holds, it stays a word."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote

import numpy as np

from pyharm.arrays import Floats
from pyharm.errors import PyharmError
from pyharm.lm.automata import END, START, UNKNOWN, Network, Token
from pyharm.lm.counts import START_CODE
from pyharm.lm.grammars import START_SYMBOL, Rule
from pyharm.lm.ngrams import NGrams
from pyharm.text import one_line

_PLAIN = "!#$&()*+,/:;=?@[]^`{|}"
_ARPA_NAMES: dict[Token, str] = {START: "<s>", END: "</s>", UNKNOWN: "<unk>"}
_ARPA_NEVER = -99
_TRAFFIC_STEPS = 2_000

_DCG_PRELUDE = f"""\
/*  A probabilistic grammar, written by pyharm.

    ?- generate(Words, Probability).        draws a string at random
    ?- probability(Words, Probability).     parses one, or fails

    Each rule takes `any`, which admits them all, or roll(X), which admits the one whose range holds X.
*/
:- encoding(utf8).

probability(Words, Probability) :-
    phrase({START_SYMBOL.lower()}(any, Probability), Words).

generate(Words, Probability) :-
    once(phrase(expand(roll(_), {START_SYMBOL.lower()}, Probability), Words)).

expand(any, Symbol, P) --> call(Symbol, any, P).
expand(roll(_), Symbol, P) --> {{ X is random_float }}, call(Symbol, roll(X), P).

within(any, _, _) --> [].
within(roll(X), Low, High) --> {{ Low =< X, X < High }}.

"""


def _bare(word: str) -> str:
    """For notations with no escapes: spaces, quotes and the like are written as in a URL."""
    return "".join(c if c.isalnum() else quote(c, _PLAIN, errors="backslashreplace") for c in word) or "%"


def _decimal(number: float) -> str:
    return np.format_float_positional(min(number, 1.0), trim="0")


def prolog_atom(word: str) -> str:
    return "'" + "".join(c if c.isprintable() and c not in "'\\" else f"\\x{ord(c):x}\\" for c in word) + "'"


def as_text(rules: Sequence[Rule]) -> Iterator[str]:
    """Figure 22's style."""
    previous = START_SYMBOL
    for head, words, rest, probability in rules:
        body = " ".join([*(f"'{_bare(word)}'" for word in words), *rest])
        yield "\n" * (head != previous) + f"{f'{head} -> {body}':48} ({probability:.3f})\n"
        previous = head


def as_pcfg(rules: Sequence[Rule]) -> Iterator[str]:
    """For `nltk.PCFG.fromstring`."""
    for head, words, rest, probability in rules:
        yield " ".join([head, "->", *(f"'{_bare(word)}'" for word in words), *rest, f"[{_decimal(probability)}]\n"])


def as_dcg(rules: Sequence[Rule]) -> Iterator[str]:
    """A program for plain SWI-Prolog."""
    yield _DCG_PRELUDE
    below: dict[str, float] = defaultdict(float)
    for rule, following in zip(rules, [*rules[1:], None]):
        low = below[rule.head]
        below[rule.head] += rule.probability
        high = below[rule.head] if following and following.head == rule.head else 1.0
        body = [f"within(R, {_decimal(low)}, {_decimal(high)})"]
        body += [f"[{', '.join(map(prolog_atom, rule.words))}]"] * bool(rule.words)
        body += [f"expand(R, {name.lower()}, P{n})" for n, name in enumerate(rule.rest, 1)]
        factors = [_decimal(rule.probability), *(f"P{n + 1}" for n in range(len(rule.rest)))]
        yield f"{rule.head.lower()}(R, P) --> {', '.join(body)}, {{ P is {' * '.join(factors)} }}.\n"


def as_arcs(network: Network, names: Mapping[Token, str]) -> Iterator[str]:
    """A line for each arc, as in Figures 19 to 21: state, symbol, next state, probability."""

    def state(number: int) -> str:
        return f"S{number} [{' '.join(map(_bare, _state_words(network, number, names)))}]"

    columns = network.source, network.symbol, network.target, network.weight
    for source, symbol, target, weight in zip(*(column.tolist() for column in columns)):
        yield f"{state(source)} -- {_bare(names[network.tokens[symbol]])} --> {state(target)}  ({weight:.3f})\n"


def _state_words(network: Network, state: int, names: Mapping[Token, str]) -> list[str]:
    context = (END,) if state == network.final else network.context(state)
    return [names.get(token) or (token if isinstance(token, str) else repr(token)) for token in context]


def as_arpa(model: NGrams, names: Mapping[Token, str]) -> Iterator[str]:
    """The back-off format that KenLM and SRILM read."""
    if model.smoothing == "mle":
        raise PyharmError("ARPA is for back-off models, and maximum likelihood is none. Train with a smoothing.")
    counts, size = model.counts, len(model.tokens)
    words = [_ARPA_NAMES.get(token) or _bare(names[token]) for token in model.tokens]
    longer = counts.source > 0
    source, symbol = (
        np.append(np.zeros(size, int), counts.source[longer]),
        np.append(range(size), counts.symbol[longer]),
    )
    contexts = [tuple(counts.spelled(context)) for context in range(len(counts.contexts))]
    back_off = dict(zip(contexts, np.log10(model.estimate.rest).tolist()))
    sections: list[list[str]] = [[] for _ in range(model.order)]
    for context, code, chance in zip(source.tolist(), symbol.tolist(), model.chances(source, symbol).tolist()):
        gram = (*contexts[context], code)
        fields = [f"{_ARPA_NEVER if code == START_CODE else math.log10(chance):.8g}", " ".join(words[c] for c in gram)]
        sections[len(gram) - 1].append("\t".join([*fields, f"{back_off[gram]:.8g}"] if gram in back_off else fields))
    if UNKNOWN not in model.codes:
        sections[0].append(f"{_ARPA_NEVER}\t{_ARPA_NAMES[UNKNOWN]}")
    yield "\\data\\\n" + "".join(f"ngram {n}={len(lines)}\n" for n, lines in enumerate(sections, 1))
    for n, lines in enumerate(sections, 1):
        yield f"\n\\{n}-grams:\n" + "".join(f"{line}\n" for line in lines)
    yield "\n\\end\\\n"


def as_dot(network: Network, names: Mapping[Token, str], most: int) -> Iterator[str]:
    """At most `most` arcs, each as thick as it is busy. A real network has thousands, so Graphviz gets the busiest."""
    traffic = _traffic(network)
    arcs = _busiest(network, traffic, most)
    caption = (
        f"{len(arcs):,} of {len(traffic):,} arcs, which carry {traffic[arcs].sum() / traffic.sum():.0%} of all steps"
    )
    yield f'digraph {{\n  graph [rankdir=LR, nodesep=0.15, ranksep=0.2, fontname=Helvetica, label="{caption}"]\n'
    yield '  node [shape=box, style="rounded,filled", fillcolor="#eef3f8", fontname=Helvetica]\n'
    yield '  edge [color="#4c78a8", fontname=Helvetica, fontsize=11]\n'
    for state in sorted({network.start, *network.target[arcs].tolist()}):
        edge = ", peripheries=2" * (state in (network.start, network.final))
        yield f"  {state} [label={_dot_string(' '.join(_state_words(network, state, names)))}{edge}]\n"
    busiest = traffic[arcs].max(initial=0)
    for arc in arcs:
        label = _dot_string(f"{names[network.tokens[network.symbol[arc]]]} {network.weight[arc]:.2f}")
        width = 0.6 + 3 * traffic[arc] / busiest
        yield f"  {network.source[arc]} -> {network.target[arc]} [label={label}, penwidth={width:.1f}]\n"
    yield "}\n"


def _traffic(network: Network) -> Floats:
    """How often a string is expected to take each arc."""
    here, visits = np.zeros(network.states), np.zeros(network.states)
    here[network.start] = 1
    for _ in range(_TRAFFIC_STEPS):
        visits += here
        here = np.bincount(network.target, here[network.source] * network.weight, network.states).astype(float)
        if here.sum() < 1e-6:
            break
    traffic: Floats = visits[network.source] * network.weight
    return traffic


def _busiest(network: Network, traffic: Floats, most: int) -> list[int]:
    """Grow the diagram from the start, always by the busiest arc out of it, so that it stays connected."""
    chosen: list[int] = []
    waiting: list[tuple[float, int]] = []
    state, reached = network.start, set()
    while len(chosen) < most:
        if state not in reached:
            reached.add(state)
            arcs = network.arcs_from(state)
            for arc in range(arcs.start, arcs.stop):
                heapq.heappush(waiting, (-traffic[arc], arc))
        if not waiting:
            break
        chosen.append(heapq.heappop(waiting)[1])
        state = int(network.target[chosen[-1]])
    return sorted(chosen)


def _dot_string(text: str) -> str:
    return '"' + one_line(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
