"""pyharm's jobs, done with other tools. Each imports only what it needs.

Usage: python peers.py chorder|music21|romantext|train|evaluate ARGUMENT...
"""

import math
import pickle
import sys
from pathlib import Path

ORDER = 3


def chorder(*files: str) -> list[list[str]]:
    from chorder import Dechorder
    from miditoolkit import MidiFile

    return [[str(chord) for chord in Dechorder.dechord(MidiFile(file))] for file in files]


def music21(*files: str) -> list[list[str]]:
    """The numeral of the notes on each beat."""
    from music21 import converter, roman

    pieces = []
    for file in files:
        score = converter.parse(file, forceSource=True)
        key, chords = score.analyze("key"), score.chordify().flatten().getElementsByClass("Chord")
        pieces.append([roman.romanNumeralFromChord(chord, key).figure for chord in chords if chord.offset % 1 == 0])
    return pieces


def romantext(file: str) -> list[list[str]]:
    """The notes of each numeral."""
    from music21 import converter

    numerals = converter.parse(file, format="romantext", forceSource=True).flatten().getElementsByClass("RomanNumeral")
    return [numeral.pitchNames for numeral in numerals]


def nltk_model(strings: list[list[str]]):
    from nltk.lm import KneserNeyInterpolated
    from nltk.lm.preprocessing import padded_everygram_pipeline

    model = KneserNeyInterpolated(ORDER)
    model.fit(*padded_everygram_pipeline(ORDER, strings))
    return model


def kenlm_model(arpa: str):
    import kenlm

    config = kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    return kenlm.Model(str(arpa), config)


def train(output: str, *files: str) -> None:
    Path(output).write_bytes(pickle.dumps(nltk_model(chorder(*files))))


def evaluate(arpa: str, *files: str) -> float:
    model = kenlm_model(arpa)
    return sum(model.score(" ".join(chords)) for chords in chorder(*files))


class Pynini:
    """A pyharm network as a weighted automaton."""

    def __init__(self, network) -> None:
        import pynini

        self.number = {token: index for index, token in enumerate(network.tokens)}
        self.model = fst = pynini.Fst("log")
        fst.add_states(network.states)
        fst.set_start(network.start)
        fst.set_final(network.final)
        for source, symbol, target, weight in zip(network.source, network.symbol, network.target, network.weight):
            fst.add_arc(source, pynini.Arc(symbol, symbol, pynini.Weight("log", -math.log(weight)), target))
        fst.arcsort()

    def unfolded(self, slots):
        """Without the pushing of weights, `draw` would sample the wrong distribution."""
        import pynini

        acceptor, one = pynini.Fst("log"), pynini.Weight.one("log")
        acceptor.add_states(len(slots) + 1)
        acceptor.set_start(0)
        acceptor.set_final(len(slots))
        for state, slot in enumerate(slots):
            for token in slot:
                acceptor.add_arc(state, pynini.Arc(self.number[token], self.number[token], one, state + 1))
        return pynini.push(pynini.compose(acceptor, self.model), push_weights=True, remove_total_weight=True)

    @staticmethod
    def draw(fst, count: int) -> list[list[int]]:
        import pynini

        drawn, strings = pynini.randgen(fst, npath=count, select="log_prob", seed=1).paths(), []
        while not drawn.done():
            strings.append(drawn.ilabels())
            drawn.next()
        return strings


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
