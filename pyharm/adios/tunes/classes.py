"""Ask the theory for classes to start from, and for its verdict on those that were learned."""

from collections import defaultdict
from collections.abc import Iterable

from pyharm.adios.grammar import Grammar
from pyharm.adios.tunes.representations import Representation
from pyharm.errors import PyharmError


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
