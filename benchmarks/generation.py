"""Trigrams under a 72-beat template: pyharm's backward weights beside pynini's composition and pushing.

Both start from the same counted model and end with lists of symbols. The first piece includes building the
template and unfolding. Times are the best of several runs, in CPU time.
"""

import math
import time
from collections.abc import Callable

import numpy as np
import pynini

import pyharm
from pyharm.language.network import END, Network
from pyharm.language.unfolding import Unfolded
from pyharm.model.annotation import annotate

MORE = 1000


def best_ms(job: Callable[[], object], runs: int = 15) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def as_fst(network: Network) -> pynini.Fst:
    fst = pynini.Fst("log")
    fst.add_states(network.states)
    fst.set_start(network.start)
    fst.set_final(network.final)
    for source, symbol, target, weight in zip(network.source, network.symbol, network.target, network.weight):
        fst.add_arc(source, pynini.Arc(symbol, symbol, pynini.Weight("log", -math.log(weight)), target))
    return fst.arcsort()


def compare(name: str, network: Network) -> None:
    chords = frozenset(token for token in network.tokens[2:] if not isinstance(token, str))
    places = annotate([[None] * 3] * 24, "bar", 4)
    template = [frozenset({place}) if place else chords for place in places]
    model, rng = as_fst(network), np.random.default_rng(0)
    number = {token: index for index, token in enumerate(network.tokens)}

    def pushed() -> pynini.Fst:
        acceptor = pynini.Fst("log")
        acceptor.add_states(len(template) + 2)
        acceptor.set_start(0)
        acceptor.set_final(len(template) + 1)
        one = pynini.Weight.one("log")
        for state, slot in enumerate([*template, {END}]):
            for token in slot:
                acceptor.add_arc(state, pynini.Arc(number[token], number[token], one, state + 1))
        # Without pushing, randgen samples the wrong distribution.
        return pynini.push(pynini.compose(acceptor, model), push_weights=True, remove_total_weight=True)

    def paths(fst: pynini.Fst, count: int) -> list[list[int]]:
        drawn = pynini.randgen(fst, npath=count, select="log_prob", seed=1).paths()
        strings = []
        while not drawn.done():
            strings.append(drawn.ilabels())
            drawn.next()
        return strings

    ready, unfolded = pushed(), Unfolded(network, template)
    assert len(paths(ready, MORE)) == len(unfolded.draw(MORE, rng)) == MORE
    print(f"{name}: {len(chords)} chords, {len(network.weight):,} trigrams")
    for job, ours, peer in [
        ("first piece", lambda: Unfolded(network, template).draw(1, rng), lambda: paths(pushed(), 1)),
        (f"{MORE:,} more", lambda: unfolded.draw(MORE, rng), lambda: paths(ready, MORE)),
    ]:
        a, b = best_ms(ours), best_ms(peer)
        print(f"  {job:12} pyharm {a:6.1f} ms   pynini {b:6.1f} ms   {b / a:5.1f}x")


if __name__ == "__main__":
    random = np.random.default_rng(1)
    pieces = [annotate(random.integers(20, size=(24, 3)).tolist(), "bar", 4) for _ in range(2000)]
    compare("Every trigram of 20 symbols", pyharm.NGrams(pieces, order=3).network)
    compare("The embedded minor sarabandes", pyharm.train(annotation="bar").ngrams("minor").network)
