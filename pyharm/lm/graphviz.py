"""A network for Graphviz. A real one has thousands of arcs, so the diagram keeps those that strings use most."""

import heapq
from collections.abc import Iterator, Mapping

import numpy as np

from pyharm.arrays import Floats
from pyharm.lm.automata import Network, Token
from pyharm.lm.export import state_words

MAX_STEPS = 2_000


def _traffic(network: Network) -> Floats:
    """How often a string is expected to take each arc."""
    here, visits = np.zeros(network.states), np.zeros(network.states)
    here[network.start] = 1
    for _ in range(MAX_STEPS):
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


def _quoted(text: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in text)
    return '"' + printable.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def as_dot(network: Network, names: Mapping[Token, str], most: int) -> Iterator[str]:
    """At most `most` arcs, each as thick as it is busy."""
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
        yield f"  {state} [label={_quoted(' '.join(state_words(network, state, names)))}{edge}]\n"
    busiest = traffic[arcs].max(initial=0)
    for arc in arcs:
        label = _quoted(f"{names[network.tokens[network.symbol[arc]]]} {network.weight[arc]:.2f}")
        width = 0.6 + 3 * traffic[arc] / busiest
        yield f"  {network.source[arc]} -> {network.target[arc]} [label={label}, penwidth={width:.1f}]\n"
    yield "}\n"
