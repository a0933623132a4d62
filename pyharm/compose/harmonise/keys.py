"""The key of a single line, or of each part of it that has its own signature."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from pyharm.compose.harmonise.counts import FEW_PHRASES, ExpertCounts, StepFacts, in_key, interval, step_facts
from pyharm.compose.harmonise.experts import ENDING, HOME
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.compose.voices.chords import in_force
from pyharm.piece import Key, Piece
from pyharm.score.notes import UNSPELLED
from pyharm.score.pitch import semitone
from pyharm.theory.theory import Theory

MOST_STEPS = 200
"""A longer line is judged by its beginning and its end."""


def stated_sharps(score: Piece) -> int | None:
    """A MIDI file may have no sharps or flats whatever its key, so there such a signature says nothing."""
    sharps = score.key_signatures[min(score.key_signatures)].sharps if score.key_signatures else 0
    return sharps if sharps or score.notes.spelling[0] != UNSPELLED else None


def ending_facts(steps: Sequence[ChordStep], part: str, score: Piece, home: Key) -> StepFacts:
    sharps = stated_sharps(score)
    return {
        "part": part,
        "home_mode": home.mode,
        "short": steps[-1].phrase < FEW_PHRASES,
        "first_degree": (steps[0].pitch - home.semitone) % 12,
        "last_degree": (steps[-1].pitch - home.semitone) % 12,
        "came": interval(steps[-1].pitch - steps[-2:][0].notes[-1].pitch),
        "signature": "none" if sharps is None else (semitone(sharps) - home.semitone) % 12,
    }


def signed_keys(
    steps: Sequence[ChordStep], part: str, score: Piece, modes: Sequence[str], counts: ExpertCounts, theory: Theory
) -> list[tuple[int, Key]]:
    """For each run of phrases that end under one key signature, its first tick and its key."""
    signatures = sorted(score.key_signatures.items())
    under = {step.phrase: [in_force(signatures, step.onset)] if signatures else [] for step in steps if not step.left}
    found = []
    for _, run in groupby(steps, lambda step: [each[1].sharps for each in under[step.phrase]]):
        some = list(run)
        signed = replace(score, key_signatures=dict(under[some[0].phrase]))
        found.append((some[0].onset, _likeliest(some, part, signed, modes, counts, theory)))
    return found


def _likeliest(
    steps: Sequence[ChordStep], part: str, score: Piece, modes: Sequence[str], counts: ExpertCounts, theory: Theory
) -> Key:
    """The key in any of the modes. Its tonic is spelled as the line spells it."""
    facts = list(step_facts(steps, part))
    del facts[MOST_STEPS // 2 : -MOST_STEPS // 2]

    def likelihood(key: Key) -> float:
        each = sum(counts.score(HOME, in_key(fact, key, key)) for fact in facts)
        return each + counts.score(ENDING, ending_facts(steps, part, score, key))

    home = max((theory.heard_key(tonic, mode) for mode in modes for tonic in range(12)), key=likelihood)
    spellings = [note.spelling for step in steps for note in step.notes if note.spelling != UNSPELLED]
    if spellings:
        apart = sum(spellings) / len(spellings) - theory.sharps(home) - 2
        return theory.written_key(home.tonic + 12 * round(apart / 12), home.mode) or home
    return home
