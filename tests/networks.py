"""Walk a network arc by arc."""

import math

from pyharm.lm.automata import END


def log_weight(network, string):
    """The natural logarithm of the weight of `string` followed by END; minus infinity if it has no path."""
    state, total = network.start, 0.0
    for token in (*string, END):
        arcs = network.arcs_from(state)
        found = [arc for arc in range(arcs.start, arcs.stop) if network.tokens[network.symbol[arc]] == token]
        if not found:
            return -math.inf
        total += math.log(network.weight[found[0]])
        state = network.target[found[0]]
    return total
