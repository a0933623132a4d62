"""From scores to the second paper's sentences."""

import csv

import mido
import pytest
from invoking import refusal
from making import GROUNDS, ROOT, SHARED, chords, run, write_midi

import pyharm
from pyharm import adios

FOLK, TUNES = SHARED / "folk", ROOT / "corpora" / "tunes"
needs_folk = pytest.mark.skipif(not FOLK.is_dir(), reason="the folk tunes in ../shared are absent")

MELODY = chords("D5:1 G5:1.5 F#5:.5 E5:1 D5:1 D5:1 F#5:1 G5:3", start=2)
CHORDS = chords("G2+B2+D3:3 D2+F#2+A2+C3:3 G2+B2+D3:3", start=3)
NOTE_CHORD = (
    "0-0-0-0 " * 4
    + "79-0-0-0 " * 2
    + "84-36-40-43 " * 3
    + "83-36-40-43 81-36-40-43 81-36-40-43 "
    + "79-43-47-53 " * 4
    + "83-43-47-53 " * 2
    + "84-36-40-43 " * 6
)


def tracks(path, *parts, keys=((0, "G"),), meters=((0, 3, 4),)):
    """A track for each part, all on one channel."""
    midi = mido.MidiFile(ticks_per_beat=480)
    for part in parts:
        midi.tracks += mido.MidiFile(write_midi(path, part, meters)).tracks
    times = [0, *(at for at, _ in keys)]
    signatures = [mido.MetaMessage("key_signature", key=k, time=480 * (at - t)) for t, (at, k) in zip(times, keys)]
    midi.tracks.insert(0, mido.MidiTrack(signatures))
    midi.save(path)
    return path


def written(path, representation=None, bars=4, **options):
    return [" ".join(words) for words in adios.sentences(path, representation, bars, **options)]


def moved(notes, semitones, quarters):
    return [(pitch + semitones, onset + quarters, length) for pitch, onset, length in notes]


@needs_folk
def test_the_reference_sentences_line_for_line():
    assert written(FOLK / "folk-146.txt", bars=8) == (FOLK / "note-chord-8bar.txt").read_text().splitlines()


@needs_folk
def test_every_folk_tune_loads_or_gets_one_line():
    done = run("adios", "sentences", *sorted(FOLK.glob("*.mid")))
    assert len(done.stdout.splitlines()) > 3000
    assert [line.partition(": ")[2] for line in done.stderr.splitlines()] == [
        "passed over, since it has no 8 bars in one metre and key."
    ] * 3


@needs_folk
def test_folk_tunes_with_no_chord_track_get_the_analysers():
    with (FOLK / "problems.csv").open() as file:
        bare = [FOLK / row["file"] for row in csv.DictReader(file) if row["problem"] == "no_chords"]
    words = [word for sentence in adios.sentences(bare) for word in sentence if not word.startswith("0-")]
    assert len(words) > 1000
    assert not [word for word in words if word.endswith("-0-0-0")]


@pytest.mark.parametrize(
    ("representation", "expected"),
    [
        ("note-chord", NOTE_CHORD.strip()),
        ("melody", "0 0 0 0 79 79 84 84 84 83 81 81 79 79 79 79 83 83 84 84 84 84 84 84"),
        ("bar", "0-0-0-0-79-79 84-84-84-83-81-81 79-79-79-79-83-83 84-84-84-84-84-84"),
        ("note", "0@0x4 79@4x2 84@0x3 83@3x1 81@4x2 79@0x2 79@2x2 83@4x2 84@0x6"),
    ],
)
def test_each_representation(tmp_path, representation, expected):
    assert written(tracks(tmp_path / "a.mid", MELODY, CHORDS), representation) == [expected]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"representation": "tune"}, "no representation"), ({"bars": 0}, "bars"), ({"jbos": 2}, "jobs")],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(pyharm.PyharmError, match=cause):
        adios.sentences(**options)


def test_harmony_has_a_word_a_beat_and_no_pickup(tmp_path):
    assert written(tracks(tmp_path / "a.mid", MELODY, CHORDS), "harmony", 3) == ["C C C G7 G7 G7 C C C"]


@pytest.mark.parametrize(
    "parts",
    [
        (CHORDS, MELODY),
        (MELODY, chords("B2+D3+G3:3 F#2+A2+C3+D3:3 D3+G3+B3:3", start=3)),
        (MELODY + chords("B4:3", start=9), CHORDS),
        (MELODY, CHORDS, chords("G1:3 D1:3 G1:3", start=3)),
    ],
    ids=["chords first", "inversions", "double stop", "bass track"],
)
def test_other_layouts_give_the_same_words(tmp_path, parts):
    assert written(tracks(tmp_path / "a.mid", *parts)) == [NOTE_CHORD.strip()]


@pytest.mark.parametrize("keys", [(), ((0, "C"),), ((0, "Em"),)], ids=["none", "default", "relative"])
def test_a_missing_or_wrong_signature_is_not_believed(tmp_path, keys):
    assert written(tracks(tmp_path / "a.mid", MELODY, CHORDS, keys=keys)) == [NOTE_CHORD.strip()]


def test_a_lead_sheets_symbols_are_its_chords(tmp_path):
    music21 = pytest.importorskip("music21")
    abc = tmp_path / "a.abc"
    abc.write_text('X:1\nM:3/4\nL:1/8\nK:G\nd2|"G"g3f e2|"D7/F#"d2 d2 f2|"G"g6|]\n')
    music21.converter.parse(abc).write("musicxml", tmp_path / "a.musicxml")
    assert written(abc) == written(tmp_path / "a.musicxml") == [NOTE_CHORD.strip()]


def test_a_melody_alone_gets_the_analysers_chords(tmp_path):
    path = tracks(tmp_path / "a.mid", chords("G4 B4 D5 D5 A4 F#4 G4:3"))
    assert written(path, "harmony", 3, pickup=0) == ["C C C G G G C C C"]


def test_triplets_are_sampled(tmp_path):
    notes = [(72 + step, n / 3, 1 / 3) for n, step in enumerate((0, 2, 4))] + chords("G4:1 C5:1", start=1)
    assert written(write_midi(tmp_path / "a.mid", notes), "melody", 1, key="C", pickup=0) == ["72 74 67 67 72 72"]


def test_each_key_is_moved_by_itself(tmp_path):
    melody, under = moved(MELODY[1:], 0, -3), moved(CHORDS, 0, -3)
    path = tracks(
        tmp_path / "a.mid", melody + moved(melody, 2, 9), under + moved(under, 2, 9), keys=((0, "G"), (9, "A"))
    )
    first, second = written(path, bars=3, pickup=0)
    assert first == second == " ".join(NOTE_CHORD.split()[6:])


def test_no_sentence_crosses_a_change_of_metre(tmp_path):
    notes = chords("C5:3 E5:3 G5:3 E5:4 D5:4 B4:4 C5:4")
    path = tracks(tmp_path / "a.mid", notes, keys=((0, "C"),), meters=((0, 3, 4), (9, 4, 4)))
    assert [len(words) for words in adios.sentences(path, "melody", 2)] == [12, 16, 16]


def test_four_parts_give_the_top_line_and_the_analysers_chords():
    first, _ = adios.sentences(GROUNDS / "folia.mid")
    assert first[0::6] == (
        *("69-45-48-52", "68-40-44-47", "69-45-48-52", "71-43-47-50"),
        *("72-36-40-43", "71-43-47-50", "69-45-48-52", "68-40-44-47"),
    )
    assert adios.sentences(pyharm.analyse(GROUNDS / "folia.mid"))[0] == first


def test_a_saved_analysis_gives_the_harmony_of_its_score(tmp_path):
    pyharm.analyse(GROUNDS / "folia.mid").save(tmp_path / "folia.jsonl")
    assert adios.sentences(tmp_path / "folia.jsonl") == adios.sentences(GROUNDS / "folia.mid", "harmony")
    assert "no score" in refusal("adios", "sentences", tmp_path / "folia.jsonl", "--representation", "note")


def test_cadences_cut_at_barlines_and_drop_nothing():
    path = TUNES / "early-ferry.mid"
    phrases, bars = adios.sentences(path, bars="cadences"), adios.sentences(path, bars=1)
    assert sum(phrases, ()) == sum(bars, ())
    assert len(phrases) >= 4
    closing = {beat.bar for beat in pyharm.analyse(path).beats if beat.cadence}
    assert {len(sum(phrases[:n], ())) // 6 - 1 for n in range(1, len(phrases))} <= closing


def test_a_theory_chooses_the_notes_that_a_word_keeps(tmp_path):
    (tmp_path / "triads.pl").write_text(
        ":- retractall(kept_tones(_, _)).\nkept_tones([], []).\nkept_tones([A, B, C|_], [A, B, C]).\n"
    )
    (words,) = written(tracks(tmp_path / "a.mid", MELODY, CHORDS), theory=tmp_path / "triads.pl")
    assert words == NOTE_CHORD.strip().replace("43-47-53", "43-47-50")


def test_a_choice_of_notes_that_could_never_apply_is_refused(tmp_path):
    (tmp_path / "late.pl").write_text("kept_tones([A, B, C, _], [A, B, C]).\n")
    with pytest.raises(pyharm.TheoryError, match="never used"):
        pyharm.Theory(tmp_path / "late.pl")


def test_a_bad_file_is_reported_and_the_rest_are_read(tmp_path):
    (tmp_path / "bad.mid").write_bytes(b"MThd")
    done = run("adios", "sentences", tmp_path / "bad.mid", TUNES / "salt-road.mid", status=1)
    assert len(done.stdout.splitlines()) == 4
    assert "bad.mid" in done.stderr.splitlines()[0]
