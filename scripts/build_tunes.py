"""Write corpora/tunes: dance tunes of pyharm's own making, each a melody track over a track of chords."""

import re
from pathlib import Path

import mido

# A tune is its key, its metre and two strains, played AABB. A strain starts with its pickup. A note is a letter from
# middle C up, small for the octave above, and its length in eighths. A chord in brackets holds until the next.
TUNES = {
    "early-ferry": (
        "G",
        (6, 8),
        "D | [G]G2 G B A G | [C]E2 G [G]D2 D | G A B d2 B | [D]A3 A2 D | "
        "[G]G2 G B A G | [C]E2 G [G]D2 B | [C]c B A [D7]D2 F# | [G]G3 G2",
        "B | [G]d2 d B2 d | [C]e2 e c2 e | [G]d2 B G A B | [D]A3 A2 B | "
        "[G]d2 d B2 G | [C]e2 e g2 e | [G]d B G [D7]A2 F# | [G]G3 G2",
    ),
    "loose-slate": (
        "D",
        (6, 8),
        "A | [D]d2 d A2 F# | [G]B2 d [D]A2 A | d e f# a2 f# | [A]e3 e2 A | "
        "[D]d2 d f# e d | [G]B2 d [D]A2 f# | [Em]g f# e [A7]A2 c# | [D]d3 d2",
        "f# | [D]a2 f# d2 f# | [G]g2 d B2 d | [D]a2 f# d e f# | [A]e3 c#2 A | "
        "[D]a2 a f#2 d | [G]b2 g d2 g | [D]a f# d [A7]e2 c# | [D]d3 d2",
    ),
    "two-lanterns": (
        "G",
        (6, 8),
        "D | [G]B2 G B A G | [C]E2 c [G]B2 G | G A B d2 G | [D]F#3 A2 D | "
        "[G]B2 G D2 G | [Am]E2 A [G]D2 B | [C]c B A [D7]D2 A | [G]G3 G2",
        "d | [G]g2 d B2 d | [C]e2 g c2 e | [Em]B2 B G A B | [D]A3 d2 c | "
        "[G]B2 d g2 d | [C]e2 c g2 e | [G]d B G [D7]c2 F# | [G]G3 G2",
    ),
    "wet-washing": (
        "F",
        (6, 8),
        "C | [F]F2 A A G F | [Bb]D2 F [F]C2 F | F G A c2 A | [C]G3 E2 C | "
        "[F]F2 c A G F | [Bb]D2 Bb [F]C2 A | [Gm]Bb A G [C7]C2 E | [F]F3 F2",
        "A | [F]c2 f A2 c | [Bb]d2 f Bb2 d | [F]c2 A F G A | [C]G3 G2 Bb | "
        "[Dm]A2 d A2 F | [Bb]d2 d f2 d | [F]c A F [C7]G2 C | [F]F3 F2",
    ),
    "salt-road": (
        "Em",
        (4, 4),
        "B2 | [Em]e2 e2 g f# e2 | [Am]c2 e2 A4 | [Em]B2 e2 G A B2 | [B7]F#4 B2 B2 | "
        "[Em]e2 g2 g f# e2 | [Am]c2 e2 a2 e2 | [Em]g2 e2 [B7]f#2 d#2 | [Em]e6",
        "f#2 | [G]g2 d2 B c d2 | [D]a2 f#2 d4 | [Em]g2 e2 G A B2 | [B7]f#4 B2 B2 | "
        "[C]e2 g2 g f# e2 | [Am]c2 a2 e2 c2 | [Em]B2 e2 [B7]f#2 d#2 | [Em]e6",
    ),
    "night-shift": (
        "Dm",
        (4, 4),
        "A2 | [Dm]d2 A2 f e d2 | [Gm]Bb2 d2 G4 | [Dm]A2 f2 F G A2 | [A7]E4 A2 c#2 | "
        "[Dm]d2 f2 a2 f2 | [Gm]Bb2 d2 g2 d2 | [Dm]f2 d2 [A7]A2 c#2 | [Dm]d6",
        "e2 | [F]f2 c2 A Bb c2 | [C]g2 e2 c4 | [Dm]f2 a2 F G A2 | [A7]e4 c#2 A2 | "
        "[Bb]d2 Bb2 f e d2 | [Gm]Bb2 g2 d2 Bb2 | [Dm]A2 f2 [A7]e2 c#2 | [Dm]d6",
    ),
}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
EIGHTH = 240


def semitone(letter: str, sign: str) -> int:
    return "C D EF G A B".index(letter.upper()) + (sign == "#") - (sign == "b")


def track(sounds: list[tuple[int, list[int]]], end: int) -> mido.MidiTrack:
    """Each sound is its start and its pitches, and lasts until the next."""
    events, wait = mido.MidiTrack(), sounds[0][0]
    for (start, pitches), (stop, _) in zip(sounds, [*sounds[1:], (end, [])]):
        for kind, eighths in ("note_on", wait), ("note_off", stop - start):
            events += [mido.Message(kind, note=p, time=EIGHTH * eighths * (p == pitches[0])) for p in pitches]
        wait = 0
    return events


def tune(key: str, meter: tuple[int, int], first: str, second: str) -> mido.MidiFile:
    pickup = int(re.search(r"(\d?) \|", first)[1] or 1)
    melody, chords, now = [], [], 8 * meter[0] // meter[1] - pickup
    pattern = r"(?:\[([A-G])([#b]?)(m|7|)\])?([A-Ga-g])([#b]?)(\d?)"
    for root, alter, kind, letter, sign, length in re.findall(pattern, " ".join([first, first, second, second])):
        if root:
            chords.append(
                (now, [48 + semitone(root, alter) - 12 * (root > "E" or root < "C") + n for n in CHORDS[kind]])
            )
        melody.append((now, [60 + 12 * letter.islower() + semitone(letter, sign)]))
        now += int(length or 1)
    opening = [
        mido.MetaMessage("time_signature", numerator=meter[0], denominator=meter[1]),
        mido.MetaMessage("key_signature", key=key),
    ]
    return mido.MidiFile(
        ticks_per_beat=2 * EIGHTH, tracks=[mido.MidiTrack(opening), track(melody, now), track(chords, now)]
    )


if __name__ == "__main__":
    folder = Path(__file__).parents[1] / "corpora" / "tunes"
    folder.mkdir(exist_ok=True)
    for name, fields in TUNES.items():
        tune(*fields).save(folder / f"{name}.mid")
