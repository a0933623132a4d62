"""Spelled pitches, key signatures and chord symbols, as files write them.

A spelling is a place on the line of fifths: F = -1, C = 0, F sharp = 6.
"""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Ints

LETTERS = "FCGDAEB"
MODE_SHARPS = {"major": 0, "minor": -3, "ionian": 0, "dorian": -2, "phrygian": -4, "lydian": 1, "mixolydian": -1}
MODE_SHARPS |= {"aeolian": -3, "locrian": -5}
"""What a mode's name means in a file: the sharps that it adds to its tonic's major key. Scales are the theory's."""


def spelling(letter: str, sharps: int) -> int:
    """Flats are negative sharps."""
    return LETTERS.index(letter) - 1 + 7 * sharps


def letter_and_sharps(spelled: int) -> tuple[str, int]:
    sharps, place = divmod(spelled + 1, 7)
    return LETTERS[place], sharps


def semitone(spelled: int) -> int:
    """How far above C it sounds, from 0 to 11."""
    return spelled * 7 % 12


def letter_step(spelled: int) -> int:
    """How many letters above C it is, from 0 to 6."""
    return spelled * 4 % 7


def staff_place(pitch: int, spelled: int) -> int:
    """A MIDI pitch counted in letters, seven to the octave.

    >>> staff_place(60, 0), staff_place(60, 12), int(midi_pitch(34, 12))
    (35, 34, 60)
    """
    return (pitch - letter_and_sharps(spelled)[1]) // 12 * 7 + letter_step(spelled)


def midi_pitch(place: ArrayLike, spelled: ArrayLike) -> Ints:
    """The inverse of `staff_place`."""
    sharps, letter = np.divmod(np.add(spelled, 1), 7)
    pitch: Ints = np.floor_divide(place, 7) * 12 + (letter - 1) * 7 % 12 + sharps
    return pitch


def pitch_name(spelled: int) -> str:
    """
    >>> [pitch_name(spelled) for spelled in (-9, -2, 0, 6)]
    ['Bbb', 'Bb', 'C', 'F#']
    """
    letter, sharps = letter_and_sharps(spelled)
    return letter + "#" * sharps + "b" * -sharps


def parse_pitch(name: str) -> int:
    """The inverse of `pitch_name`, for up to two accidentals. Anything else raises ValueError."""
    if not re.fullmatch("[A-G](#{1,2}|b{1,2})?", name):
        raise ValueError(f"{name!r} is not a note")
    return spelling(name[0], name.count("#") - name.count("b"))


def signature_alters(sharps: int) -> dict[str, int]:
    """The sharps that a key signature gives each letter.

    >>> signature_alters(-2)
    {'F': 0, 'C': 0, 'G': 0, 'D': 0, 'A': 0, 'E': -1, 'B': -1}
    """
    return {letter: (sharps + 6 - place) // 7 for place, letter in enumerate(LETTERS)}


class KeySignature(NamedTuple):
    sharps: int
    """Negative for flats."""
    mode: str | None
    """If the file names one."""


NO_SYMBOL = "none"
"""The kind of N.C."""


class ChordSymbol(NamedTuple):
    """As a lead sheet has it, at concert pitch. The theory says which notes it means."""

    root: int
    """Spelled, as the bass is."""
    kind: str
    """In MusicXML's words, such as "minor-seventh"."""
    bass: int
    degrees: tuple[tuple[str, int, int], ...] = ()
    """Each change to the chord: "add", "alter" or "subtract", a degree, and its sharps."""
