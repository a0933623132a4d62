"""A small neural network that reads the notes around a step, and gives the odds of each triad, key and bass.

Every pitch counts in semitones above the step's own note, so what is learned on one degree helps on the others.
"""

import base64
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.piece import Chord, Key
from pyharm.score.pitch import MODE_SHARPS, semitone

QUALITIES = {"major": 0, "minor": 1, "diminished": 2}
"""Any other is 3."""
OUTCOMES = 48
"""A pitch class and a quality."""
HEADS = 3
"""The triad, the key and the bass. Training may have more, which are then dropped."""
HIDDEN, EPOCHS, BATCH = 256, 20, 256
RATE, DECAY = 0.01, 0.4
INPUTS_KEPT, HIDDEN_KEPT = 0.9, 0.5
"""The shares that dropout leaves."""


def mode_fact(key: Key) -> str:
    """A church mode borrows what was learned of the mode with its third."""
    return "minor" if MODE_SHARPS.get(key.mode, 0) < -1 else "major"


def relative_major(home: Key) -> int:
    """The tonic of the major key with the same signature. Counting from it lets the modes share what is learned."""
    return semitone(home.tonic + MODE_SHARPS.get(home.mode, 0))


def features(steps: Sequence[ChordStep], home: Key) -> Iterator[list[str]]:
    """For each step, the names of those that hold."""
    goals = [step.pitch for step in steps if not step.left]
    for n, step in enumerate(steps):
        end = n + step.left
        pitches = {
            f"{mode_fact(home)} tonic": home.semitone,
            "scale": relative_major(home),
            "goal": goals[step.phrase],
            "final": goals[-1],
        }
        names = [
            f"mode {mode_fact(home)}",
            f"stress {step.stress}",
            f"place {min(step.place, 4)}",
            f"left {min(step.left, 7)}",
            f"phrase {min(step.phrase, 2)}",
            f"phrases left {min(len(goals) - 1 - step.phrase, 2)}",
            f"height {(step.pitch - goals[-1] + 1) // 4}",
            f"register {step.pitch // 3}",
        ]
        for away in range(-min(step.place, 3), min(step.left, 4) + 1):
            other = steps[n + away]
            pitches[f"note {away}"] = other.pitch
            if abs(away) < 2 and len(other.notes) > 1:
                pitches[f"late {away}"] = other.notes[-1].pitch
            if abs(away) < 2 and not other.struck:
                names.append(f"held {away}")
        if step.phrase:
            pitches["last goal" if step.place else "just closed"] = goals[step.phrase - 1]
        if n == end < len(steps) - 1:
            pitches["next start"] = steps[n + 1].pitch
        if steps[end].place:
            pitches["before goal"] = steps[end - 1].pitch
        near = {note.pitch for each in steps[n - min(step.place, 16) : min(end, n + 16) + 1] for note in each.notes}
        pairs = [*pitches.items(), *(("near", pitch) for pitch in sorted(near))]
        yield [*names, *(f"{name} {(pitch - step.pitch) % 12}" for name, pitch in pairs)]


def outcomes(chord: Chord, key: Key) -> tuple[int, int, int]:
    """For each head, over the note C."""
    triad = 4 * (chord.root or 0) + QUALITIES.get(chord.quality or "", 3)
    return triad, 4 * key.semitone + QUALITIES[mode_fact(key)], 4 * (chord.bass or 0)


def over(codes: Ints, pitch: int) -> Ints:
    """The same `outcomes`, over another note."""
    return (codes - 4 * pitch) % OUTCOMES


@dataclass(frozen=True)
class TriadNetwork:
    """One hidden layer of rectified units, and a softmax for each head."""

    names: dict[str, int]
    """The row of each feature."""
    inner: Floats
    outer: Floats
    """Its last row is the bias."""

    def logs(self, rows: Sequence[Sequence[str]]) -> Floats:
        """[step, head, outcome]: log probabilities, from the `features` of each step."""
        hidden = np.maximum(_inputs(rows, self.names) @ self.inner, 0)
        return _log_softmax(hidden @ self.outer[:-1] + self.outer[-1])

    @classmethod
    def trained(cls, examples: Sequence[tuple[Sequence[str], Ints]]) -> "TriadNetwork":
        """By Adam, with dropout and weight decay. An example is a step's features, and its outcome for each head."""
        rows, truth = [row for row, _ in examples], np.array([each for _, each in examples])
        names = {name: n for n, name in enumerate(sorted({name for row in rows for name in row}))}
        inputs, rng, certain = _inputs(rows, names), np.random.default_rng(0), np.eye(OUTCOMES, dtype=np.float32)
        inner = rng.normal(0, 0.1, (len(names), HIDDEN)).astype(np.float32)
        outer = rng.normal(0, 0.03, (HIDDEN + 1, truth.shape[1] * OUTCOMES)).astype(np.float32)
        state = [(each, np.zeros_like(each), np.zeros_like(each)) for each in (inner, outer)]
        orders = (rng.permutation(len(rows)) for _ in range(EPOCHS))
        batches = [order[start : start + BATCH] for order in orders for start in range(0, len(rows), BATCH)]

        def dropped(values: Floats, kept: float) -> Floats:
            return values * (rng.random(values.shape, np.float32) < kept) / kept

        for done, batch in enumerate(batches, 1):
            given = dropped(inputs[batch], INPUTS_KEPT)
            hidden = dropped(np.maximum(given @ inner, 0), HIDDEN_KEPT)
            shares = np.exp(np.maximum(_log_softmax(hidden @ outer[:-1] + outer[-1]), -30))
            error = (shares - certain[truth[batch]]).reshape(len(batch), -1) / len(batch)
            back = error @ outer[:-1].T * (hidden > 0) / HIDDEN_KEPT
            slopes = given.T @ back, np.vstack([hidden.T @ error, error.sum(axis=0)])
            for (weights, mean, square), slope in zip(state, slopes):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                change = mean / (np.sqrt(square / (1 - 0.99**done)) + 1e-6) + DECAY * weights
                weights -= RATE * (1 - done / len(batches)) * change
        return cls.read(cls(names, inner, outer[:, : HEADS * OUTCOMES]).stored())

    def stored(self) -> dict[str, Any]:
        """For JSON. Each weight is a signed byte, times its layer's scale."""
        fields: dict[str, Any] = {"features": list(self.names)}
        for name, weights in ("inner", self.inner), ("outer", self.outer):
            scale = float(np.abs(weights).max()) / 127
            text = base64.b64encode(np.round(weights / scale).astype(np.int8).tobytes()).decode()
            fields[name] = {"rows": len(weights), "scale": scale, "base64": text}
        return fields

    @classmethod
    def read(cls, fields: Mapping[str, Any]) -> "TriadNetwork":
        inner, outer = (
            np.frombuffer(base64.b64decode(layer["base64"]), np.int8).reshape(layer["rows"], -1)
            * np.float32(layer["scale"])
            for layer in (fields["inner"], fields["outer"])
        )
        return cls({name: n for n, name in enumerate(fields["features"])}, inner, outer)


def _inputs(rows: Sequence[Sequence[str]], names: Mapping[str, int]) -> Floats:
    """A feature that training never saw says nothing."""
    inputs = np.zeros((len(rows), len(names)), np.float32)
    for target, row in zip(inputs, rows):
        target[[names[name] for name in row if name in names]] = 1
    return inputs


def _log_softmax(scores: Floats) -> Floats:
    heads = scores.reshape(len(scores), -1, OUTCOMES)
    heads = heads - heads.max(axis=2, keepdims=True)
    logs: Floats = heads - np.log(np.exp(np.maximum(heads, -30)).sum(axis=2, keepdims=True))
    return logs
