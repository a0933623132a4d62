"""Learn from tunes, and keep with the grammar what is needed to make music of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from random import Random

from pyharm.adios.ensemble import Ensemble
from pyharm.adios.grammar import Grammar, Sentence
from pyharm.adios.learning import learn
from pyharm.adios.tunes.forms import TuneGenerator
from pyharm.adios.tunes.representations import Representation, bar_steps, representation_named
from pyharm.adios.tunes.sample import Variations
from pyharm.adios.tunes.sentences import CADENCES, Passage, restored
from pyharm.errors import PyharmError
from pyharm.files.stamps import theory_fields
from pyharm.options import Settings
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory

Wanted = Callable[[Meter, str], bool]
"""Whether a metre and a mode will do."""


def learn_tunes(
    passages: Sequence[Passage],
    representation: Representation,
    bars: int | str,
    settings: Settings,
    seed: int,
    seeded: bool,
) -> Ensemble:
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    classes = seeded_classes((word for sentence in sentences for word in sentence), representation) if seeded else []
    about = {
        "representation": representation.title,
        "bars": bars,
        "seeded_classes": len(classes),
        "theory": theory_fields(representation.theory.record),
        "passages": [passage.stored() for passage in passages],
    }
    return learn(sentences, settings, seed=seed, classes=classes, about=about)


class Repertoire:
    """The musical side of an ensemble that `learn_tunes` made."""

    def __init__(self, ensemble: Ensemble, theory: Theory) -> None:
        self.ensemble = ensemble
        self._variations: dict[tuple[int, Meter], Variations] = {}
        try:
            self.representation = representation_named(ensemble.about["representation"], theory)
            self.passages = restored(ensemble.about["passages"], ensemble.corpus)
            self._at_cadences = ensemble.about["bars"] == CADENCES
            for meter, word in {(p.meter, word) for p in self.passages for word in chain(*p.sentences, p.remainder)}:
                self.representation.steps(word, meter)
                self.representation.place(word)
        except (AttributeError, KeyError, TypeError, ValueError) as cause:
            raise PyharmError("The grammar's record of its tunes is damaged. Learn it again.") from cause
        if unknown := sorted({passage.mode for passage in self.passages} - set(theory.modes)):
            raise PyharmError(f"The theory has no mode {unknown[0]}. Give the one that the grammar was learned with.")

    def wanted(self, meter: str | None, mode: str | None) -> Wanted:
        time = Meter.parse(meter) if meter else None

        def wanted(other: Meter, other_mode: str) -> bool:
            return time in (None, other) and mode in (None, other_mode)

        if not any(wanted(passage.meter, passage.mode) for passage in self.passages):
            known = ", ".join(sorted({f"{passage.mode} {passage.meter}" for passage in self.passages}))
            asked = " ".join(str(part) for part in (mode, time) if part)
            raise PyharmError(f"The grammar learned no tune in {asked}. Choose from {known}.")
        return wanted

    def phrases(self, wanted: Wanted) -> "PhraseSampler":
        return PhraseSampler(self, (passage for passage in self.passages if wanted(passage.meter, passage.mode)))

    def generator(self, bars: int) -> TuneGenerator:
        def variation(sentence: Sentence, meter: Meter, grammar: Grammar, random: Random) -> Sentence:
            return self.variations(grammar, meter).of(sentence, random)

        def vary(sentences: Sequence[Sentence], meter: Meter, random: Random) -> list[Sentence]:
            voted = self.ensemble.voted([partial(variation, sentence, meter) for sentence in sentences], random)
            return [varied or sentence for varied, sentence in zip(voted, sentences)]

        return TuneGenerator(self.passages, self.representation, vary, bars, self._at_cadences)

    def variations(self, grammar: Grammar, meter: Meter) -> Variations:
        if (id(grammar), meter) not in self._variations:
            sentences = (words for passage in self.passages if passage.meter == meter for words in passage.sentences)
            self._variations[id(grammar), meter] = Variations(grammar, sentences, self.representation, meter)
        return self._variations[id(grammar), meter]


class PhraseSampler:
    """A way of sampling for `Ensemble.generate`. It remembers the metre and mode of what it drew."""

    def __init__(self, repertoire: Repertoire, passages: Iterable[Passage]) -> None:
        self._repertoire = repertoire
        self._models = [(sentence, passage) for passage in passages for sentence in passage.sentences]
        self._drawn: dict[Sentence, Passage] = {}

    def __call__(self, grammar: Grammar, random: Random) -> Sentence:
        model, passage = random.choice(self._models)
        sentence = self._repertoire.variations(grammar, passage.meter).of(model, random)
        self._drawn.setdefault(sentence, passage)
        return sentence

    def layout(self, sentence: Sentence) -> tuple[str, str, int]:
        """The metre, the mode and the number of bars."""
        meter, mode, *_ = self._drawn[sentence]
        return str(meter), mode, len(self._repertoire.representation.read(sentence, meter)) // bar_steps(meter)


def seeded_classes(words: Iterable[str], representation: Representation) -> list[tuple[str, ...]]:
    """The classes of seeded_class/2 that hold two or more of these words, and each run of three in them.

    A learner takes up a class only where it sees most of it, and seldom sees a chord under every tone in every octave.
    """
    if not representation.one_sound:
        raise PyharmError("The theory's classes hold single sounds, and a bar is several. Choose other words.")
    distinct = sorted(set(words))
    classes: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for word, names in zip(distinct, representation.theory.word_classes(distinct)):
        for name in names:
            classes[name, representation.timing(word)][word] = None
    whole = [tuple(members) for members in classes.values() if len(members) > 1]
    return list(dict.fromkeys([*whole, *(run for members in whole for run in zip(members, members[1:], members[2:]))]))


def verdicts(grammar: Grammar, representation: Representation) -> dict[int, tuple[str, str]]:
    """For each class that the theory can judge: "harmonic" or "disharmonic", and why.

    A class is judged by all the words under it. If a member is a passage of several sounds, those words do not stand
    for one another, so a rule may approve of the class but none condemns it.
    """
    if not representation.one_sound:
        return {}
    under: list[frozenset[str]] = [frozenset([word]) for word in grammar.words]
    for rule in grammar.rules:
        under.append(frozenset().union(*(under[symbol] for symbol in rule[0])))
    classes = grammar.classes()
    answers = representation.theory.class_verdicts([tuple(sorted(under[symbol])) for symbol in classes])
    return {
        symbol: (verdict, why)
        for (symbol, members), (verdict, why) in zip(classes.items(), answers)
        if verdict == "harmonic" or all(len(under[member]) == 1 for member in members)
    }
