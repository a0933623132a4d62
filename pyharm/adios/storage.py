"""Learned grammars as JSON.

## ADIOS grammars

`adios learn` writes one JSON object, with `"format": "pyharm-grammar"` and a `version`. Symbols are numbered from 0:
first the words, and then a learner's rules.

| Field | Holds |
|---|---|
| `words`, `corpus` | The vocabulary, and the training sentences as its numbers |
| `learners` | The best first, each with its `rules` (`parts` or `members`) and the `paths` of its sentences |
| `quorum`, `cautious` | The votes that a sentence needs, and whether generation favours those with more |
| `settings`, `seed` | How it was learned |
| `about` | For music: the representation, the theory, and each passage's metre, mode, pickup and note starts |

`adios export -o grammar.pl` writes it as a Prolog DCG, which `pyharm shell --theory grammar.pl` loads.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pyharm.adios.ensemble import Ensemble
from pyharm.adios.grammar import Definition, Equivalence, Grammar, Pattern
from pyharm.adios.learning import MAX_WORDS
from pyharm.files import write_text
from pyharm.files.stamps import load_stored, stamp
from pyharm.options import Settings

VERSION = 1


def save(ensemble: Ensemble, path: Path) -> None:
    words = ensemble.learners[0].words
    codes = {word: code for code, word in enumerate(words)}
    stored = {
        **stamp("grammar", VERSION),
        "settings": asdict(ensemble.settings),
        "seed": ensemble.seed,
        "quorum": ensemble.quorum,
        "cautious": ensemble.cautious,
        "about": ensemble.about,
        "words": words,
        "corpus": [[codes[word] for word in sentence] for sentence in ensemble.corpus],
        "learners": [
            {"rules": [rule._asdict() for rule in learner.rules], "paths": learner.paths}
            for learner in ensemble.learners
        ],
    }
    write_text(path, [json.dumps(stored, separators=(",", ":")), "\n"])


def load(path: Path) -> Ensemble:
    return load_stored(path, "grammar", VERSION, "pyharm adios learn", _ensemble)


def _ensemble(stored: dict[str, Any]) -> Ensemble:
    words = tuple(map(str, stored["words"]))
    corpus = tuple(tuple(words[code] for code in _symbols(codes, len(words))) for codes in stored["corpus"])
    learners = tuple(_grammar(words, learner) for learner in stored["learners"])
    whole = corpus and all(len(learner.paths) >= len(corpus) for learner in learners)
    if not whole or stored["quorum"] not in range(1, len(learners) + 1):
        raise ValueError("sentences or learners are missing")
    settings, seed, about = Settings(**stored["settings"]), int(stored["seed"]), dict(stored["about"])
    return Ensemble(learners, stored["quorum"], bool(stored["cautious"]), corpus, settings, seed, about)


def _grammar(words: tuple[str, ...], stored: dict[str, Any]) -> Grammar:
    rules: list[Definition] = []
    longest = [1] * len(words)
    for rule in stored["rules"]:
        if "parts" in rule:
            rules.append(Pattern(parts := _symbols(rule["parts"], len(longest))))
            longest.append(sum(longest[part] for part in parts))
        else:
            rules.append(Equivalence(members := _symbols(rule["members"], len(longest))))
            longest.append(max(longest[member] for member in members))
        if longest[-1] > MAX_WORDS:
            raise ValueError("a pattern is longer than any corpus")
    return Grammar(words, tuple(rules), tuple(_symbols(path, len(longest)) for path in stored["paths"]))


def _symbols(stored: Iterable[int], known: int) -> tuple[int, ...]:
    symbols = tuple(stored)
    if set(map(type, symbols)) != {int} or min(symbols) < 0 or max(symbols) >= known:
        raise ValueError("a symbol is not defined before its use")
    return symbols
