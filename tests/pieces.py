"""A short piece in four parts, as the composer would hand it over, and ways to cut and change pieces."""

from dataclasses import replace
from itertools import pairwise

import mido
from making import chords, write_midi

from pyharm.piece import REPEAT, Chord, Key, Piece, Segment, Span, joined_segments, phrases_of_beats, segments_of_beats
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import SILENCE, Note, Notes, in_ticks
from pyharm.score.pitch import parse_pitch
from pyharm.score.reading import read_score
from pyharm.theory.theory import built_in

PARTS = [
    "D3 C#3:2 D3 C3:2 F2:3",
    "A3:4 A3 G3 A3:3",
    "F4 G4:1.5 E4:0.5 F4:2 E4 F4:3",
    "D5 E5:2 D5:0.5 Bb4:0.5 C5:2 F5:3",
]
CHORDS = [
    ("i", 0, "minor", 0, "D minor", None),
    *[("V65", 7, "major", 11, "D minor", "6 5")] * 2,
    ("i", 0, "minor", 0, "D minor", None),
    ("V(64)", 10, "major", 10, "F major", "6 4"),
    ("V", 10, "major", 10, "F major", "5 ♮"),
    *[("I", 3, "major", 3, "F major", None)] * 3,
]
FLOWING = [
    (0, "D", "I", "D3 F#4 A4", None),
    (0.5, "D", "viio6", "E3 G4 C#5", None),
    (1, "D", "I6", "F#3 A4 D5", None),
    (1.75, "D", "IV", "G3 B4 D5", None),
    (7 / 3, "A", "V", "E3 G#4 B4", None),
    (8 / 3, "A", "V7", "E3 G#4 D5", None),
    (3.5, "A", "I", "A2 C#4 A4", "PAC"),
    (4, "D", "IV", "G2 D4 B4", None),
]
"""In 2/4: each chord's onset in quarters, its key, numeral, notes and cadence."""


def flowing(folder):
    """A score with chords on halves, thirds and quarters of beats, and with those as its segments."""
    theory, notes, rows = built_in(), [], []
    for (onset, name, numeral, tones, cadence), end in zip(FLOWING, [*(row[0] for row in FLOWING[1:]), 6]):
        notes += [(pitch, onset, end - onset) for pitch, *_ in chords(tones)]
        key = theory.key(name)
        rows.append((in_ticks(onset), key, theory.spelled(key, theory.read_numeral(numeral, key)), cadence, numeral))
    score = read_score(write_midi(folder / "air.mid", notes, meters=((0, 2, 4),)))
    return replace(score, home=theory.key("D"), segments=joined_segments(rows, score.grid.end), method="context")


def composed():
    notes = Notes.listed(
        Note(pitch, in_ticks(onset), in_ticks(onset + length), parse_pitch(word.partition(":")[0][:-1]), part)
        for part, line in enumerate(PARTS)
        for word, (pitch, onset, length) in zip(line.split(), chords(line))
    )
    grid, home = Grid.regular(Meter(3, 4), len(CHORDS)), Key.parse("D minor")
    numerals, roots, qualities, basses, keys, figures = zip(*CHORDS)
    harmony = [chord.transposed(home.semitone) for chord in map(Chord, roots, qualities, basses, qualities)]
    cadences = ["PAC" if beat == 6 else None for beat in range(len(grid))]
    by_part = sorted(notes, key=lambda note: note.part)
    voices = tuple(tuple(note.pitch for note in by_part if note.onset <= tick < note.offset) for tick in grid.onset)
    segments = segments_of_beats(grid, map(Key.parse, keys), harmony, cadences, numerals)
    return Piece(grid, notes, home, segments, voices=voices, figures=figures, method="exact")


def binary_dance(meter="4/4", upbeat=1):
    """Two repeated strains of two bars, each from an upbeat of so many quarters, as the composer would hand it over."""
    meter, upbeat = Meter.parse(meter), in_ticks(upbeat)
    bar, beat, home = meter.bar_ticks, meter.beat_ticks, Key.parse("C major")
    start, early = (bar - upbeat) % bar, -(-upbeat // beat)
    grid = Grid.regular(meter, early + 4 * meter.beats, -early % meter.beats, -early % meter.beats * beat)
    strains = [Span(REPEAT, n + 1, start + 2 * n * bar, start + 2 * (n + 1) * bar) for n in range(2)]
    notes = [
        Note(pitch + 12 * (span.number - 1), span.onset + onset, span.onset + offset, part=part)
        for span in strains
        for pitch, onset, offset, part in [
            (67, 0, upbeat, 3),
            (64, upbeat, upbeat + bar, 3),
            (36, upbeat, 2 * bar, 0),
            (60, upbeat + bar, 2 * bar, 3),
        ]
        if offset > onset
    ]
    segments = (Segment(int(grid.onset[0]), grid.end, home, Chord(0, "major", 0, "major"), None, "I"),)
    voices = ((36, 60),) * len(grid)
    return Piece(grid, Notes.listed(notes), home, segments, tuple(strains), voices=voices, method="exact")


def performance(folder):
    """A cadence twice in free time, with the pedal down for each bar. Returns its file and one of its beats.

    Also each note's pitch, its start, the time until which it sounds, and its velocity. The file's tempo changes, so
    its ticks are not its seconds.
    """
    harmony = chords("C3+E4+G4+C5 C3+E4+G4+C5 F3+F4+A4+C5 F3+F4+A4+D5 G3+E4+G4+C5 G2+D4+G4+B4 C3+E4+G4+C5:2")
    beats = [1 + 0.3 * n + 0.004 * n * n for n in range(17)]
    notes, events = (
        [],
        [(0, mido.MetaMessage("marker", text="mine")), (2, mido.MetaMessage("set_tempo", tempo=250_000))],
    )
    for number, (pitch, onset, length) in enumerate([*harmony, *((p, at + 8, n) for p, at, n in harmony)]):
        start, velocity = round(beats[int(onset)] + 0.005 * (number % 4), 3), 30 + number
        events += [(start, mido.Message("note_on", note=pitch, velocity=velocity))]
        events += [(start + 0.1 * length, mido.Message("note_on", note=pitch, velocity=0))]
        notes.append([pitch, start, beats[int(onset) // 2 * 2 + 2] - 0.02, velocity])
    for note in notes:
        note[2] = min([note[2], *(start for pitch, start, *_ in notes if pitch == note[0] and start > note[1])])
    for down, up in pairwise(beats[::2]):
        events += [(down + 0.05, mido.Message("control_change", control=64, value=127))]
        events += [(up - 0.02, mido.Message("control_change", control=64, value=0))]
    track, now = mido.MidiTrack(), 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        tick = round(1000 * (seconds + max(seconds - 2, 0)))
        track.append(message.copy(time=tick - now))
        now = tick
    mido.MidiFile(type=0, ticks_per_beat=500, tracks=[track]).save(folder / "played.mid")
    rows = (f"{seconds:.3f},{n % 2 + 1},2/4\n" for n, seconds in enumerate(beats))
    (folder / "beats.csv").write_text("seconds,beat,metre\n" + "".join(rows))
    return folder / "played.mid", folder / "beats.csv", sorted(notes)


def excerpt(piece, stop, start=0):
    """The chords of some beats, with no notes."""
    beats = slice(start, stop)
    grid = Grid.of_beats(piece.grid.meter, piece.grid.onset[beats], piece.grid.bar[beats], piece.grid.beat[beats])
    _, _, keys, harmony, _, numerals = zip(*piece.beat_segments()[beats])
    return replace(
        piece.without_score(),
        grid=grid,
        notes=SILENCE,
        segments=segments_of_beats(grid, keys, harmony, piece.beat_cadences()[beats], numerals),
        spans=phrases_of_beats(grid, piece.beat_phrases()[beats]),
        **{name: getattr(piece, name)[beats] for name in ("confidence", "voices", "figures")},
    )


def downbeats(piece):
    return [piece.beats[bar.beats.start] for bar in piece.bars]
