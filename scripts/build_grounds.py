"""Write corpora/grounds: pyharm's own four-part settings of three traditional grounds."""

import re
from pathlib import Path

import mido

# A part is written as note:quarters, from the top part down.
GROUNDS = {
    "folia": (
        (3, 4),
        "D5:1 D5:1.5 E5:.5 C#5:1 C#5:2 D5:1 D5:1.5 D5:.5 E5:1 E5:2 F5:1 F5:1.5 G5:.5 E5:1 E5:2 D5:1 D5:1.5 E5:.5 C#5:3 "
        "D5:1 D5:1.5 E5:.5 C#5:1 C#5:2 D5:1 D5:1.5 D5:.5 E5:1 E5:2 F5:1 F5:1.5 G5:.5 E5:1 E5:2 D5:1 D5:1 C#5:1 D5:3",
        "A4:3 A4:3 A4:3 G4:3 A4:3 G4:3 F4:3 E4:3 A4:3 A4:3 A4:3 G4:3 A4:3 G4:3 F4:1 E4:2 F4:3",
        "F4:3 E4:3 F4:3 C4:3 C4:3 C4:3 A3:3 A3:3 F4:3 E4:3 F4:3 C4:3 C4:3 C4:3 A3:1 A3:2 A3:3",
        "D3:3 A2:3 D3:3 C3:3 F3:3 C3:3 D3:3 A2:3 D3:3 A2:3 D3:3 C3:3 F3:3 C3:3 D3:1 A2:2 D3:3",
    ),
    "romanesca": (
        (3, 4),
        "G5:1.5 F5:.5 E5:1 D5:1.5 C5:.5 B4:1 C5:1.5 B4:.5 A4:1 B4:3 G5:1.5 F5:.5 E5:1 D5:1.5 C5:.5 B4:1 C5:1 B4:2 A4:3",
        "G4:3 G4:3 E4:3 G#4:3 G4:3 G4:3 A4:2 G#4:1 E4:3",
        "E4:3 B3:2 D4:1 C4:3 E4:3 E4:3 B3:2 D4:1 E4:3 C4:3",
        "C3:3 G2:3 A2:3 E3:3 C3:3 G2:3 A2:1 E3:2 A2:3",
    ),
    "bergamasca": (
        (4, 4),
        "D5:1 B4:1 E5:1 C5:1 D5:1 A4:1 B4:2 B4:1 D5:1 C5:1 E5:1 D5:1 C5:1 B4:2 "
        "G5:1 D5:1 E5:1.5 D5:.5 D5:1 A4:1 B4:2 B4:1 G4:1 C5:1 A4:1 A4:2 G4:2 G4:4",
        "G4:2 G4:2 F#4:2 G4:2 G4:2 G4:2 F#4:2 G4:2 G4:2 G4:2 F#4:2 G4:2 G4:1 D4:1 G4:2 G4:1 F#4:1 D4:2 D4:4",
        "B3:2 C4:2 A3:1 D4:1 D4:2 D4:2 E4:1 C4:1 A3:2 D4:2 B3:2 C4:2 A3:1 D4:1 D4:2 D4:1 B3:1 E4:2 D4:1 C4:1 B3:2 B3:4",
        "G2:2 C3:2 D3:2 G2:2 G2:2 C3:2 D3:2 G2:2 G2:2 C3:2 D3:2 G2:2 G2:2 C3:2 D3:2 G2:2 G2:4",
    ),
}


def track(part: str, channel: int) -> mido.MidiTrack:
    events = mido.MidiTrack([mido.Message("program_change", channel=channel, program=6)])
    for letter, sharp, octave, quarters in re.findall(r"([A-G])(#?)(\d):([\d.]+)", part):
        note = 12 * (int(octave) + 1) + "C D EF G A B".index(letter) + len(sharp)
        events.append(mido.Message("note_on", channel=channel, note=note, velocity=72))
        events.append(mido.Message("note_off", channel=channel, note=note, time=round(480 * float(quarters))))
    return events


if __name__ == "__main__":
    folder = Path(__file__).parents[1] / "corpora" / "grounds"
    folder.mkdir(exist_ok=True)
    for name, ((count, unit), *parts) in GROUNDS.items():
        opening = mido.MidiTrack([mido.MetaMessage("time_signature", numerator=count, denominator=unit)])
        tracks = [opening, *(track(part, channel) for channel, part in enumerate(parts))]
        mido.MidiFile(tracks=tracks).save(folder / f"{name}.mid")
