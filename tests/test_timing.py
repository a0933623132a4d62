"""Played timing gives the written notes."""

import random

import mido
import pytest
from making import SHARED, chords, midi_notes, needs_shared, write_midi
from scores import dance, heard, rounded

from pyharm.io.midi import read_midi
from pyharm.io.scores import usual_priors
from pyharm.score.notes import Notes
from pyharm.score.performance import as_written
from pyharm.score.reading import read_score

MINUET = dance([1.5, 0.5, 1])
TRIPLETS = " ".join(f"{name}:{1 / 3}" for name in ("C5", "D5", "E5"))
FIGURES = chords(f"{TRIPLETS} F5:.25 G5:.25 A5:.25 G5:.25 F5:.75 D5:.25 " * 4) + chords("C3:3 G2:3 F2:3 C3:3")


def read(tmp_path, notes, **options):
    return heard(read_score(write_midi(tmp_path / "a.mid", notes, **options)))


def jittered(notes, most, seed=0):
    rng = random.Random(seed)
    moved = [(p, max(on + rng.uniform(-most, most), 0), on + d + rng.uniform(-most, most)) for p, on, d in notes]
    return [(pitch, onset, offset - onset) for pitch, onset, offset in moved]


STYLES = {
    "jittered": lambda notes: jittered(notes, 1 / 16),
    "late": lambda notes: [(p, on + 1 / 16, d) for p, on, d in notes],
    "early": lambda notes: [(p, max(on - 0.04, 0), d) for p, on, d in notes],
    "legato": lambda notes: [(p, on, d + 0.1) for p, on, d in notes],
    "a tick short": lambda notes: [(p, on, d - 1 / 480) for p, on, d in notes],
    "detached": lambda notes: [(p, on, 0.8 * d) for p, on, d in notes],
    "staccato": lambda notes: [(p, on, d / 2) for p, on, d in notes],
    "detached and jittered": lambda notes: jittered([(p, on, 0.75 * d) for p, on, d in notes], 0.03),
}


@pytest.mark.parametrize("style", STYLES)
def test_playing_gives_the_written_notes(tmp_path, style):
    assert read(tmp_path, STYLES[style](MINUET)) == rounded(MINUET)


@pytest.mark.parametrize("seed", range(3))
def test_triplets_and_semiquavers_survive_jitter(tmp_path, seed):
    assert read(tmp_path, jittered(FIGURES, 0.04, seed)) == rounded(FIGURES)


@pytest.mark.parametrize("resolution", [96, 256, 1024])
def test_triplets_are_exact_at_any_resolution(tmp_path, resolution):
    assert read(tmp_path, FIGURES, resolution=resolution) == rounded(FIGURES)


def test_written_rests_and_short_notes_are_unchanged(tmp_path):
    notes = chords("C5:.0625 D5:.0625 E5:.125 r:.75 F5:.2 G5:.2 A5:.2 G5:.2 F5:.2 E5:.5 r:.5 " * 4)
    notes += chords("C3 r G2 " * 4)
    assert read(tmp_path, notes) == rounded(notes)


def test_the_pedal_holds_a_chord_but_does_not_blur_a_melody(tmp_path):
    path = write_midi(tmp_path / "a.mid", chords("C3+E5:.25 r:.75 D5:.25 r:.75 C5:.25 r:.75 G2+B4:.25"))
    midi = mido.MidiFile(path)
    moves = [(50, 127), (1420, 0), (30, 127), (1380, 0)]
    midi.add_track().extend(mido.Message("control_change", control=64, value=v, time=t) for t, v in moves)
    midi.save(path)
    assert heard(read_score(path)) == rounded(chords("E5 D5 C5 B4:3") + chords("C3:3 G2:3"))


@needs_shared
def test_notated_music_is_unchanged():
    for path in [*(SHARED / "music" / "sarabandes").glob("*.mid"), *(SHARED / "music" / "later").glob("*.mid")]:
        raw, _ = read_midi(path.read_bytes())
        notes, moved = as_written(raw, usual_priors())
        exact = Notes.of(raw.pitch, raw.onset, raw.offset)
        assert not moved
        assert (notes.onset.tolist(), notes.offset.tolist()) == (exact.onset.tolist(), exact.offset.tolist())


@needs_shared
def test_jittered_sarabandes_are_restored(tmp_path):
    restored = total = 0
    for path in (SHARED / "music" / "sarabandes").glob("*.mid"):
        clean = set(heard(read_score(path)))
        played = [(p, on, max(d, 0.01)) for p, on, d in jittered(midi_notes(path), 1 / 16)]
        restored += len(clean & set(read(tmp_path, played)))
        total += len(clean)
    assert restored > 0.93 * total
