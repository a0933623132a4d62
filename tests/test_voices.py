"""Four voices: realising a progression, harmonising a line and marking an exercise."""

import random
from itertools import combinations, pairwise

import mido
import pytest
from invoking import refusal, run, run_json
from making import chords, midi_notes, pitch, write_midi
from music21 import converter, meter, note, stream, voiceLeading
from part_writing import hard_faults, verticals

import pyharm
from pyharm.compose.voices.realise import set_in_parts
from pyharm.io.midi_writing import to_midi
from pyharm.piece import Key, Piece, segments_of_beats
from pyharm.score.metre import Grid, Meter
from pyharm.theory.theory import built_in

M, m, o = "major", "minor", "diminished"
TRIADS = {
    M: [(0, M), (2, m), (4, m), (5, M), (7, M), (9, m), (11, o), (2, M), (4, M), (6, o)],
    m: [(0, m), (2, o), (3, M), (5, m), (7, M), (7, m), (8, M), (10, M), (11, o), (0, M)],
}
CLOSE = [(0, M), (9, m), (5, M), (2, m), (7, M), (7, M), (0, M), (0, M), (0, M)]
TUNE = "E4 E4 F4 G4 G4 F4 E4 D4 C4 C4 D4 E4 D4:1.5 C4:0.5 C4:2"


def sketch(progression, key="C major", time="3/4", theory=None):
    """The last chord arrives in a perfect cadence."""
    grid, home = Grid.regular(Meter.parse(time), len(progression)), Key.parse(key)
    arrival = max((n for n in range(1, len(progression)) if progression[n] != progression[n - 1]), default=None)
    harmony = [(theory or built_in()).chord(*chord).transposed(home.semitone) for chord in progression]
    cadences = ["PAC" if n == arrival else None for n in range(len(grid))]
    return Piece(grid, home=home, segments=segments_of_beats(grid, [home] * len(grid), harmony, cadences))


def realised(progression, theory=None, plain=False, **options):
    return set_in_parts(sketch(progression, theory=theory, **options), theory or built_in(), plain)


def theory_of(tmp_path, text):
    (tmp_path / "mine.pl").write_text(text)
    return pyharm.Theory(tmp_path / "mine.pl")


def write_parts(path, *parts):
    """A track for each text."""
    tracks = [mido.MidiFile(write_midi(path, chords(part), [(0, 4, 4)])).tracks[0] for part in parts]
    mido.MidiFile(tracks=tracks, ticks_per_beat=480).save(path)
    return path


def marks(path, **options):
    return [(fault.bar, fault.beat, *fault.voices, fault.rule) for fault in pyharm.check(path, key="C", **options)]


@pytest.fixture(scope="module")
def pieces():
    rng, sketches = random.Random(1), []
    for mode in [M, m] * 20:
        body = [(0, mode)] * 2
        while len(body) < 31:
            body += [rng.choice(TRIADS[mode])] * rng.choice([1, 1, 2])
        ending = [(5, mode), (7, M), *[(0, mode)] * 3]
        sketches.append(sketch(body[:31] + ending, f"{rng.choice(['C', 'D', 'Eb', 'F#', 'G', 'A', 'Bb', 'B'])} {mode}"))
    return [set_in_parts(each, built_in(), plain=False) for each in sketches]


def test_random_progressions_keep_the_hard_rules(pieces):
    for piece in pieces:
        assert hard_faults(piece) == []
        tonic, dominant, last = pitch(f"{piece.tonic}4"), piece.beats[-4].voices, piece.beats[-1].voices
        assert [(sound - tonic) % 12 for sound in (dominant[0], last[0], last[3])] == [7, 0, 0]


def test_music21_finds_no_parallels_or_crossings(pieces):
    for piece in pieces[:4]:
        for old, new in pairwise(verticals(piece).values()):
            for low, high in combinations(range(4), 2):
                four = voiceLeading.VoiceLeadingQuartet(*map(note.Note, (old[high], new[high], old[low], new[low])))
                assert not (four.parallelFifth() or four.parallelUnisonOrOctave() or four.voiceCrossing())


def test_notes_are_spelled_fill_each_part_and_agree_with_the_beats(pieces):
    for piece in pieces:
        assert all((pitch(f"{n.name}4") - n.pitch) % 12 == 0 for n in piece.notes)
        assert [sum(n.quarters for n in piece.notes if n.part == part) for part in range(4)] == [36] * 4
        sounding = verticals(piece)
        assert all(beat.voices == sounding.get(beat.onset_quarters, beat.voices) for beat in piece.beats)
    assert {n.name for n in realised([(0, m), (7, M), (0, m)], key="G# minor", plain=True).notes} >= {"F##", "A#"}


def test_written_midi_holds_the_notes_and_analyses_back(pieces, tmp_path):
    same = []
    for piece in pieces[:12]:
        (file := tmp_path / "piece.mid").write_bytes(to_midi(piece, built_in()))
        assert sorted(midi_notes(file)) == sorted((n.pitch, n.onset_quarters, n.quarters) for n in piece.notes)
        heard = pyharm.analyse(file)
        shift = pitch(f"{heard.tonic}4") - pitch(f"{piece.tonic}4")
        for ours, theirs in zip(piece.beats, heard.beats, strict=True):
            assert ours[:2] == theirs[:2]
            same.append((ours.root, ours.quality) == ((theirs.root + shift) % 12, theirs.quality))
    assert sum(same) >= 0.95 * len(same)


def test_a_piece_does_not_depend_on_the_others(pieces):
    assert realised(CLOSE, pyharm.Theory()) == realised(CLOSE)


def test_decoration_and_its_absence(pieces):
    assert any(n.onset_quarters % 1 for n in pieces[0].notes)
    assert any(beat.figures in ("5 4", "7 4") for piece in pieces for beat in piece.beats[-5:])
    assert any(n.onset_quarters % 3 == 1 and n.quarters >= 1.5 for n in pieces[0].notes)
    block = realised(CLOSE, plain=True)
    assert [n.onset_quarters for n in block.notes] == [time for time in (0, 1, 2, 3, 4, 6) for _ in range(4)]


def test_a_fixed_bass_is_kept_and_figured():
    fixed = [(0, m, 0), (7, "dominant_seventh", 5), (0, m, 3), (2, o, 5), (7, M, 7), (0, m, 0)]
    piece = realised(fixed, plain=True, key="C minor")
    assert [beat.numeral for beat in piece.beats] == ["i", "V42", "i6", "iio6", "V", "i"]
    assert [beat.figures for beat in piece.beats] == ["", "n4 2", "6", "6", "n", ""]


@pytest.mark.parametrize("time", ["1/4", "2/2", "4/4", "5/8", "6/8", "9/8"])
def test_any_metre_and_chord_type(time):
    every = [(root, name) for root, name in zip([0, 5, 2, 7] * 9, built_in().chord_types)]
    assert hard_faults(realised([*every, (7, M), (0, M)], time=time)) == []
    assert len(realised([(0, M)], time=time).notes) == 4


def test_a_users_rule_changes_voicing_and_marking(tmp_path):
    usual = realised(CLOSE)
    top = usual.beats[0].voices[3]
    theory = theory_of(tmp_path, f"voice_rule(banned, hard).\nrange_fault(banned, soprano, {top}).\n")
    assert top not in [n.pitch for n in realised(CLOSE, theory).notes if n.part == 3]
    (file := tmp_path / "usual.mid").write_bytes(to_midi(usual, built_in()))
    assert marks(file) == []
    assert marks(file, theory=theory)[0] == (1, 1, "soprano", "banned")
    with pytest.raises(pyharm.TheoryError, match="finite number or hard"):
        theory_of(tmp_path, "voice_rule(banned, never).")


FIFTHS = ("C3 F3 G3 C3", "G3 C4 D4 C4", "E4 F4 G4 E4", "C5 A4 B4 C5")
MARKED = [
    (1, 2, "bass", "tenor", "parallel_fifths"),
    (1, 3, "bass", "tenor", "parallel_fifths"),
    (1, 3, "bass", "alto", "parallel_octaves"),
]


@pytest.mark.parametrize("tracks", [[[0], [1], [2], [3]], [[2, 3], [0, 1]], [[0], [1, 2, 3]], [[0, 1, 2, 3]]])
def test_check_reads_any_layout_of_tracks(tmp_path, tracks):
    texts = [" ".join(map("+".join, zip(*(FIFTHS[part].split() for part in track)))) for track in tracks]
    assert marks(write_parts(tmp_path / "x.mid", *texts)) == MARKED


def test_check_keeps_unisons(tmp_path):
    parts = ("C3 G2 C3:2", "E4 D4 C4:2", "E4 D4 E4:2", "C5 B4 C5:2")
    expected = [(1, 2, "tenor", "alto", "parallel_octaves"), (1, 2, "tenor", "alto", "overlap")]
    assert marks(write_parts(tmp_path / "four.mid", *parts)) == expected
    assert marks(write_parts(tmp_path / "one.mid", "C3+E4+C5 G2+D4+B4 C3+C4+E4+C5:2")) == expected


@pytest.mark.parametrize(
    ("parts", "mark"),
    [
        (("C3 G2 C3:2", "G3 G3 G3:2", "E4 D4 E4:2", "C5 B4 G4:2"), (1, 3, "soprano", "unresolved_leading_note")),
        (("C3 G2 E3:2", "G3 G3 G3:2", "E4 D4 C4:2", "C5 B4 C5:2"), (1, 3, "bass", "soprano", "final_cadence")),
        (("C3 G2 C3:2", "G3 D4 E4:2", "E4 F4 G4:2", "C5 B4 C5:2"), (1, 3, "alto", "unresolved_seventh")),
        (("C3 G2 C3:2", "C4 B3 G3:2", "E4 D4 E4:2", "C5 B4 C5:2"), (1, 2, "tenor", "soprano", "doubled_leading_note")),
        (("C3 G2 C3:2", "G4 G3 G3:2", "E4 D4 E4:2", "C5 B4 C5:2"), (1, 1, "tenor", "alto", "crossing")),
        (("C3 G2 C2:2", "G3 G3 G3:2", "E4 D4 E4:2", "C5 B4 C5:2"), (1, 3, "bass", "out_of_range")),
    ],
)
def test_check_marks_each_kind_of_fault(tmp_path, parts, mark):
    assert mark in marks(write_parts(tmp_path / "x.mid", *parts))


def test_check_follows_the_voices_of_a_short_score(tmp_path):
    score = stream.Score()
    for staff in (("C5 B4 C5", "E4 D4 E4"), ("G3 G3 G3", "C4 G2 C3")):
        voices = [stream.Voice([note.Note(name) for name in text.split()]) for text in staff]
        bar = stream.Measure([meter.TimeSignature("3/4")])
        for voice in voices:
            bar.insert(0, voice)
        score.insert(0, stream.Part([bar]))
    assert (1, 1, "bass", "tenor", "crossing") in marks(score.write("musicxml", tmp_path / "short.musicxml"))


def test_check_command(tmp_path):
    file = write_parts(tmp_path / "x.mid", *FIFTHS)
    assert [(f["bar"], f["beat"], *f["voices"], f["rule"]) for f in run_json("check", file)] == MARKED
    assert "  1     3  bass, alto   parallel_octaves" in run("check", file).stdout


@pytest.mark.parametrize(
    ("text", "part", "key"),
    [
        (TUNE, 3, "C major"),
        ("r:3 A4 D5 E5:0.5 F5:0.5 E5 r C#5 D5:1.5 F5:0.5 E5:0.5 C#5:0.5 D5:4", 3, "D minor"),
        ("G2 B2 C3 D3 E3 C3 D3 D3 G2:4", 0, "G major"),
    ],
)
def test_harmonise_keeps_the_line_and_the_rules(tmp_path, text, part, key):
    piece = pyharm.harmonise(write_parts(tmp_path / "line.mid", text))
    assert [(n.pitch, n.onset_quarters, n.quarters) for n in piece.notes if n.part == part] == chords(text)
    assert (piece.key, piece.beats[-1].root, piece.beats[-1].bass) == (key, 0, 0)
    assert hard_faults(piece) == []


def test_harmonise_command(tmp_path):
    tune, out = write_parts(tmp_path / "tune.mid", TUNE), tmp_path / "set.mid"
    (piece,) = run_json("harmonize", tune, "--key", "C", "--plain", "-o", out)
    assert [beat["voices"][3] for beat in piece["beats"][:3]] == [64, 64, 65]
    assert len(converter.parse(out).parts) == 4
    assert not [fault for fault in pyharm.check(out) if fault.hard]


def test_a_line_that_cannot_be_set_is_kept_with_a_warning(tmp_path, caplog):
    (theory := tmp_path / "kept.pl").write_text(":- retractall(misplaced_line(_, _)).\n")
    piece = pyharm.harmonise(write_parts(tmp_path / "low.mid", "C3 D3 B2 C3"), part="melody", theory=theory)
    assert [n.pitch for n in piece.notes if n.part == 3] == [48, 50, 47, 48]
    assert piece.theory[0][0] == "kept.pl"
    assert "other voices cross the soprano in the setting: it may lie too high or too low" in caplog.text


def test_bad_input_gets_one_line(tmp_path):
    tune, four = write_parts(tmp_path / "tune.mid", TUNE), write_parts(tmp_path / "four.mid", *FIFTHS)
    assert "no chord has 4 notes" in refusal("check", tune)
    assert "bar 1 has a chord" in refusal("harmonise", four)
    assert "also an input" in refusal("harmonise", tune, "-o", tune)
    for call, words in [
        (lambda: pyharm.harmonise(tune, part="alto"), "melody"),
        (lambda: pyharm.harmonise(tune, key="H"), "not a key"),
        (lambda: pyharm.check(tmp_path), "not a score"),
        (lambda: pyharm.check(write_parts(tmp_path / "five.mid", *FIFTHS, "E5")), "bar 1 has 5 notes"),
    ]:
        with pytest.raises(pyharm.PyharmError, match=words):
            call()


def test_a_theory_may_drop_every_rule(tmp_path):
    (rules := tmp_path / "mine.pl").write_text(":- retractall(voice_rule(_, _)).\n")
    exercise = write_parts(tmp_path / "a.mid", "C5 D5", "G4 A4", "E4 F4", "C3 D3")
    assert marks(exercise)
    theory = pyharm.Theory(rules)
    assert not marks(exercise, theory=theory)
    assert len(pyharm.harmonise(write_parts(tmp_path / "b.mid", "E4 D4 C4:2"), theory=theory).beats) == 4
