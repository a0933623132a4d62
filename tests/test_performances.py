"""MIDI that keeps its own time, against the scores and beats from which it was made."""

import csv
import json
import subprocess
import sys
from dataclasses import replace
from itertools import product

import mido
import numpy as np
import pytest
from making import GROUNDS, SHARED, chords, midi_notes, needs_shared, refusal, run, write_midi
from scores import dance

import pyharm
from pyharm.io.beat_times import read_beats
from pyharm.io.midi import read_midi
from pyharm.io.scores import usual_priors
from pyharm.score.fitting.curves import Basis, logistic
from pyharm.score.performance import keeps_time
from pyharm.score.reading import read_score
from pyharm.score.tracking.bars import places_in_bars
from pyharm.score.tracking.cues import weighed

FOLIA = midi_notes(GROUNDS / "folia.mid")
WALTZ = [(pitch, onset + 24 * again, length) for again in range(4) for pitch, onset, length in dance([1, 1, 1])]
RECORDER = [(0, 4, 4)]


def played(path, notes, tempo, freedom=0.0, meters=RECORDER, late=0.0):
    """A file marked 120, and the second at which each quarter note was played."""
    rng, beats = np.random.default_rng(0), np.arange(max(onset + length for _, onset, length in notes) + 1)
    lengths = 60 / tempo * (1 + freedom * (np.sin(beats / 5) + rng.normal(0, 0.2, len(beats))))
    seconds = late + np.cumsum(lengths) - lengths[0]
    rows = []
    for pitch, onset, length in notes:
        start, end = np.interp([onset, onset + length], beats, seconds) + freedom * rng.uniform(0, 0.15, 2)
        rows.append((pitch, 2 * start, 2 * (end - start) * (1 - freedom)))
    return write_midi(path, rows, meters), seconds[:-1]


def labels(piece):
    return [(beat.bar, beat.beat, beat.numeral) for beat in piece.beats]


def times(piece):
    return [beat.onset_seconds for beat in piece.beats]


def table(path, seconds, size=3):
    path.write_text("seconds,beat\n" + "".join(f"{time:.3f},{n % size + 1}\n" for n, time in enumerate(seconds)))
    return path


@pytest.mark.parametrize(("tempo", "meters"), [*product([80, 90, 104, 138], [[(0, 3, 4)], RECORDER, []])])
def test_a_steady_wrong_tempo_gives_the_written_bars(tmp_path, tempo, meters):
    file, seconds = played(tmp_path / "a.mid", FOLIA, tempo, meters=meters)
    piece = pyharm.analyse(file)
    assert labels(piece) == labels(pyharm.analyse(GROUNDS / "folia.mid"))
    assert times(piece)[:-2] == pytest.approx(seconds[:-2], abs=0.03)
    assert piece.tempo == pytest.approx(tempo, abs=1) and ("meter" in piece.guessed) == (meters != [(0, 3, 4)])


@pytest.mark.parametrize("seed", range(5))
def test_playing_to_a_metronome_keeps_every_bar(tmp_path, seed):
    rng = np.random.default_rng(seed)
    quarter, late = 60 / rng.uniform(70, 112), rng.uniform(0.1, 3)
    starts = [late + onset * quarter + rng.uniform(-0.015, 0.015) for _, onset, _ in WALTZ]
    rows = [(pitch, 2 * start, 1.8 * length * quarter) for (pitch, _, length), start in zip(WALTZ, starts)]
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", rows, RECORDER))
    assert (piece.meter, piece.grid.bar_count) == ("3/4", 32)
    assert times(piece)[:96] == pytest.approx(late + quarter * np.arange(96), abs=0.01)


def test_a_ritardando_after_strict_time_is_followed(tmp_path):
    seconds = np.cumsum(np.r_[0, np.full(84, 60 / 97), np.linspace(60 / 97, 60 / 70, 12)])
    spans = [np.interp([onset, onset + length], np.arange(97), 2 * seconds) for _, onset, length in WALTZ]
    rows = [(pitch, start, stop - start) for (pitch, _, _), (start, stop) in zip(WALTZ, spans)]
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", rows, RECORDER))
    assert (piece.meter, piece.grid.bar_count) == ("3/4", 32)
    assert times(piece)[::3] == pytest.approx(seconds[:96:3].tolist(), abs=0.05)


@pytest.mark.parametrize("tempo", [85, 106, 138])
def test_a_free_tempo_is_followed(tmp_path, tempo):
    file, seconds = played(tmp_path / "a.mid", WALTZ, tempo, freedom=0.12, late=1.3)
    piece = pyharm.analyse(file)
    assert (piece.meter, piece.key, piece.grid.bar_count) == ("3/4", "C major", 32)
    assert times(piece)[::3] == pytest.approx(seconds[::3], abs=0.05)


@pytest.mark.parametrize("late", [0.125, 0.25, 0.37, 0.625])
def test_notes_that_are_all_late_keep_their_bars(tmp_path, late):
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", [(p, on + late, d) for p, on, d in FOLIA]))
    assert labels(piece) == labels(pyharm.analyse(GROUNDS / "folia.mid"))
    assert times(piece) == pytest.approx((np.arange(48) + late) / 2, abs=0.005)


@pytest.mark.parametrize("late", [0, 0.5])
def test_drums_show_the_beat_under_offbeat_chords(tmp_path, late):
    roots = [[48, 43, 45, 41][beat // 4 % 4] for beat in range(64)]
    notes = [(root + up, beat + 0.5 + late, 0.5) for beat, root in enumerate(roots) for up in (12, 19, 24)]
    notes += [(root, beat + late, 2) for beat, root in enumerate(roots) if beat % 2 == 0]
    midi = mido.MidiFile(write_midi(tmp_path / "a.mid", notes, RECORDER))
    strokes = mido.MidiFile(write_midi(tmp_path / "b.mid", [(36 + n % 2 * 2, n + late, 0.1) for n in range(64)], []))
    midi.tracks.append(mido.MidiTrack(each.copy(channel=9) for each in strokes.tracks[0] if not each.is_meta))
    midi.save(tmp_path / "a.mid")
    assert times(pyharm.analyse(tmp_path / "a.mid"))[:64:4] == pytest.approx(np.arange(0, 32, 2) + late / 2, abs=0.02)


@pytest.mark.parametrize(
    ("head", "clause"),
    [("barring_merit(_, _)", "barring_merit(held_over, 5)"), ("steady_pulses(_, _)", "steady_pulses(50, 60)")],
)
def test_the_theory_says_how_strict_time_is_counted(tmp_path, head, clause):
    (tmp_path / "mine.pl").write_text(f":- retractall({head}).\n{clause}.\n")
    file, _ = played(tmp_path / "a.mid", FOLIA, 90)
    mine = read_score(file, priors=pyharm.Theory(tmp_path / "mine.pl").priors)
    assert mine.clock.ticks.tolist() != read_score(file).clock.ticks.tolist() or mine.grid != read_score(file).grid


def test_the_theory_says_which_divisions_keep_time(tmp_path):
    (tmp_path / "mine.pl").write_text("simple_division(5).\n")
    fives = [(60 + n % 7, n / 5 + 0.01 + n % 3 / 200, 0.2) for n in range(120)]
    take, _ = read_midi(write_midi(tmp_path / "a.mid", fives).read_bytes())
    assert keeps_time(take, pyharm.Theory(tmp_path / "mine.pl").priors()) and not keeps_time(take, usual_priors())


def test_what_was_guessed_is_said_and_stored(tmp_path):
    file, _ = played(tmp_path / "a.mid", FOLIA, 90)
    line = run("analyse", file).stdout.splitlines()[1]
    assert "about 90 a minute" in line and "3/4" in line and "--tempo" in line
    for name in "a.json", "a.csv":
        pyharm.analyse(file).save(tmp_path / name)
    assert json.loads((tmp_path / "a.json").read_text())["guessed"] == ["beats", "meter", "barlines"]
    assert read_beats(tmp_path / "a.csv").seconds[:46] == pytest.approx(np.arange(46) * 2 / 3, abs=0.01)
    assert str(pyharm.analyse(tmp_path / "a.json")).splitlines()[1] == line
    assert "Guessed" not in str(pyharm.analyse(GROUNDS / "folia.mid"))


def test_options_overrule_the_guess(tmp_path):
    file, seconds = played(tmp_path / "a.mid", WALTZ, 100, freedom=0.05)
    assert times(pyharm.analyse(file, tempo=33))[:31] == pytest.approx(seconds[:93:3], abs=0.05)
    piece = pyharm.analyse(file, meter="4/4", pickup=1, tempo=100)
    assert piece.guessed == ("beats",)
    assert [beat[:2] for beat in piece.beats[:6]] == [(0, 4), (1, 1), (1, 2), (1, 3), (1, 4), (2, 1)]
    piece = pyharm.analyse(file, beats=table(tmp_path / "a.csv", seconds, 2))
    assert piece.meter == "2/4" and times(piece)[:96] == pytest.approx(seconds, abs=0.001)


def test_a_true_pickup_does_no_harm_after_a_pause_or_a_free_opening(tmp_path):
    """The upbeat is held for half as long again, and the player waits two beats before bar 17."""
    notes = [(67, 0, 1.5), *((pitch, onset + 1.5 + 2 * (onset >= 48), length) for pitch, onset, length in WALTZ)]
    file, seconds = played(tmp_path / "a.mid", notes, 100, freedom=0.05)
    piece = pyharm.analyse(file, meter="3/4", pickup=1)
    bars = np.arange(0, 90, 3)
    true = np.interp(bars + 1.5 + 2 * (bars >= 48), np.arange(len(seconds)), seconds)
    found = np.array([beat.onset_seconds for beat in piece.beats if beat.beat == 1])
    assert piece.beats[0][:2] == (0, 3) and np.abs(found[:, None] - true).min(axis=0).max() < 0.07


@pytest.mark.parametrize("tempo", [70, 100, 130])
def test_a_true_pickup_of_half_a_beat_keeps_the_tempo(tmp_path, tempo):
    notes = [(67, 0, 0.5), *((pitch, onset + 0.5, length) for pitch, onset, length in WALTZ)]
    piece = pyharm.analyse(played(tmp_path / "a.mid", notes, tempo)[0], pickup=0.5)
    assert (piece.meter, piece.tempo, piece.beats[0][:2]) == ("3/4", tempo, (0, 3))


@pytest.mark.parametrize("freedom", [0, 0.08])
def test_a_guessed_metre_has_room_for_the_pickup(tmp_path, freedom):
    piece = pyharm.analyse(played(tmp_path / "a.mid", WALTZ, 100, freedom)[0], pickup=3)
    assert next(beat.onset_quarters for beat in piece.beats if beat.bar == 1) - piece.notes[0].onset_quarters == 3


def test_a_pickup_of_half_a_beat_moves_steady_beats(tmp_path):
    """The tempo is given because these notes have no upbeat: at half the tempo, their first beat would make one."""
    file, seconds = played(tmp_path / "a.mid", WALTZ, 100)
    assert times(pyharm.analyse(file, meter="3/4", pickup=0.5, tempo=100))[1:90] == pytest.approx(
        seconds[:89] + 0.3, abs=0.02
    )


@pytest.mark.parametrize(
    "text",
    [
        "seconds,beat\n0.5,3\n1.25,1\n2,2\n",
        "\ufeffTime;Beat\r\n0,5;3\r\n1,25;1\r\n2;2\r\n;\r\n",
        "0.5\t0.5\tb\n1.25\t1.25\tdb,3/4\n2\t2\tb\n",
        '0.500000000,"0.3"\n1.250000000,"1.1"\n2.000000000,"1.2"\n',
        "# tapped\n0.5 3\n\n1.25  1\n2 2",
        'Time (s),Beat\n"0,5",3\n"1,25",1\n2,2\n',
        "sep=;\nseconds;beat\n0.5;3.0\n1.25;1.0\n2;2.0\n",
        "0.5\t0.5\t\n1.25\t1.25\t1\n2\t2\t\n",
        "bar,beat,onset_seconds\n0,3,0.5\n1,1,1.25\n1,1.5,1.6\n1,2,2\n",
    ],
)
def test_beat_times_are_read_as_programs_save_them(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    beats = read_beats(tmp_path / "a.txt")
    assert (beats.seconds.tolist(), beats.downbeats.tolist()) == ([0.5, 1.25, 2], [1])


def test_columns_with_no_header_are_told_apart(tmp_path):
    (file := tmp_path / "a.txt").write_text("0,5\n1,25\n2\n")
    assert read_beats(file).seconds.tolist() == [0.5, 1.25, 2]
    for line in "{time},{bar},{beat}\n", "{time}\t{beat}\t{bar}\n":
        file.write_text("".join(line.format(time=n / 2, bar=n // 3 + 1, beat=n % 3 + 1) for n in range(7)))
        assert read_beats(file).downbeats.tolist() == [0, 3, 6]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1\n0.5\n", "line 2"),
        ("1\nsoon\n", "'soon'"),
        ("1\n", "fewer than two"),
        ("500\n1000\n1500\n", "in seconds"),
        ("0\n500\n1000\n", "in seconds"),
        ("90\n91\n92\n", "this performance's"),
    ],
)
def test_bad_beat_times_are_refused(tmp_path, text, cause):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(pyharm.PyharmError, match=cause):
        pyharm.analyse(GROUNDS / "folia.mid", beats=tmp_path / "a.txt")


@pytest.mark.parametrize("tempo", [0, -60, 1e9, float("nan")])
def test_a_senseless_tempo_is_refused(tempo):
    with pytest.raises(pyharm.PyharmError, match="from 20 to 320"):
        pyharm.analyse(GROUNDS / "folia.mid", tempo=tempo)


def test_one_chord_takes_the_tempo_that_is_given(tmp_path):
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", chords("C3+E4+G4:8", 1)), tempo=60)
    assert times(piece)[:2] == [0.5, 1.5] and piece.beats[0].numeral == "I"


def test_barlines_are_the_best_by_brute_force():
    rng = np.random.default_rng(0)
    for size in 2, 3, 3:
        odds, rows = rng.normal(0, 3, 8), np.arange(8)
        (found,) = places_in_bars([odds], [size], 2)

        def worth(phases, odds=odds, rows=rows, size=size):
            return (odds - odds.mean()) @ (rows % size == phases) - 2 * np.count_nonzero(np.diff(phases))

        assert worth((rows - found) % size) == pytest.approx(max(map(worth, product(range(size), repeat=8))))


def test_a_known_curve_is_recovered():
    rng = np.random.default_rng(0)
    cues = {"a": rng.uniform(-2, 2, 20_000), "b": rng.integers(2, size=20_000)}
    true = np.abs(cues["a"]) - 2 * cues["b"]
    curves = logistic(cues, rng.random(20_000) < 1 / (1 + np.exp(-true)), np.ones(20_000), {})
    assert np.abs(weighed(cues.items(), curves) - true).mean() < 0.1
    design = Basis(cues, 5, {}).design(cues)
    assert design.slope(true) == pytest.approx(true @ design.dense(), rel=1e-4)


def test_fitting_learns_a_players_habit(tmp_path):
    """This player counts a waltz in one, and takes four of those to the bar."""
    for tempo in 100, 108, 116:
        file, seconds = played(tmp_path / f"{tempo}.mid", WALTZ, tempo, freedom=0.05)
        table(file.with_suffix(".beats.csv"), seconds[::3], 4)
    assert "3 performances" in run("fit", tmp_path, "--beats", "--from-scratch", "-o", tmp_path / "cues.pl").stderr
    file, seconds = played(tmp_path / "new.mid", WALTZ, 104, freedom=0.05)
    assert pyharm.analyse(file).tempo == pytest.approx(104, rel=0.1)
    assert pyharm.analyse(file, theory=tmp_path / "cues.pl").tempo == pytest.approx(104 / 3, rel=0.1)


def test_fitting_to_scores_changes_the_cues_to_pickups(tmp_path):
    """This composer writes the long bass notes on the third beat."""
    (late := tmp_path / "late").mkdir()
    for up in range(6):
        write_midi(late / f"{up}.mid", [(p + up, on + 1, d) for p, on, d in dance([1, 1, 1], upbeat=1)])
    cut = write_midi(tmp_path / "cut.mid", dance([1, 1, 1], upbeat=1))
    assert pyharm.analyse(cut).beats[0][:2] == (0, 3)
    theory = pyharm.fit(late, tmp_path / "cues.pl", beats=True, from_scratch=True)
    assert pyharm.analyse(cut, theory=theory).beats[0][1] == 2


def test_fitting_needs_known_bars(tmp_path):
    file, seconds = played(tmp_path / "a.mid", FOLIA, 90)
    assert "NAME.beats.csv" in refusal("fit", tmp_path, "--beats", "-o", tmp_path / "cues.pl")
    table(file.with_suffix(".beats.csv"), seconds, 99)
    with pytest.raises(pyharm.PyharmError, match="marks no whole bar"):
        pyharm.fit(tmp_path, tmp_path / "cues.pl", beats=True)


@needs_shared
def test_real_performances_agree_with_their_annotated_beats():
    """The curves were fitted to these, so this only guards against a break. benchmarks/beats.py holds works out."""
    folder = SHARED / "played"
    analyses = run("analyse", *folder.glob("*.mid"), "--format", "json").stdout
    script = [sys.executable, "-B", SHARED / "played.py", folder]
    found = json.loads(subprocess.check_output(script, input=analyses, text=True))
    assert found["analysed"] == 100 and found["beat_f1"] > 82 and found["downbeat_f1"] > 65 and found["chord"] > 86


@pytest.mark.parametrize("options", [{"tempo": 200}, {"meter": "2/4", "pickup": 0.5}])
def test_a_table_keeps_the_beats_that_it_was_made_with(tmp_path, options, caplog):
    file, _ = played(tmp_path / "a.mid", WALTZ, 100, 0.08)
    made = pyharm.analyse(file, **options)
    made.save(tmp_path / "a.csv")
    assert not np.array_equal(made.seconds(made.grid.onset), pyharm.analyse(file).seconds(made.grid.onset))
    read = pyharm.analyse(tmp_path / "a.csv")
    assert len(read.notes) == len(made.notes) and not caplog.text
    corrected = pyharm.analyse(file, corrections=tmp_path / "a.csv")
    assert labels(corrected) == labels(made)
    file.unlink()
    for piece in read, corrected, pyharm.analyse(tmp_path / "a.csv"):
        assert piece.seconds(piece.grid.onset) == pytest.approx(made.seconds(made.grid.onset), abs=0.002)


def test_a_format_with_no_place_for_the_guesses_says_them(tmp_path):
    file, _ = played(tmp_path / "a.mid", WALTZ, 100, 0.08)
    assert "Guessed from the notes: the beat" in run("analyse", file, "-o", tmp_path / "a.lab").stderr


def test_bars_with_stray_beats_are_pointed_out(tmp_path):
    file, seconds = played(tmp_path / "a.mid", WALTZ, 100)
    piece = pyharm.analyse(file)
    assert "Check" not in piece.guesses
    labels = [1, 2, 3] * 2 + [1, 2, 3, 4] + [1, 2, 3] * len(seconds)
    (tmp_path / "a.txt").write_text("".join(f"{time:.3f}\t{label}\n" for time, label in zip(seconds, labels)))
    stray = replace(piece, grid=pyharm.analyse(file, beats=tmp_path / "a.txt").grid)
    assert stray.guesses.endswith("Check 1 bar with too many or too few beats, from bar 3.")


def resaved(file, column, change):
    rows = list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))
    with file.open("w", encoding="utf-8", newline="") as out:
        (writer := csv.DictWriter(out, rows[0], delimiter=";")).writeheader()
        writer.writerows(row | {column: change(row[column])} for row in rows)
    return file


@pytest.mark.parametrize(
    ("options", "column", "change"),
    [
        ({"tempo": 200}, "beat", lambda cell: f"{float(cell):.2f}".replace(".", ",")),
        ({}, "onset_seconds", lambda cell: "04. Mai" if cell.startswith("4.") else cell),
        ({}, "onset_seconds", lambda cell: f"{float(cell):.0f}"),
    ],
)
def test_a_spreadsheet_does_not_move_the_notes_of_a_table(tmp_path, options, column, change):
    made = pyharm.analyse(played(tmp_path / "a.mid", WALTZ, 100 if options else 50, 0.08)[0], **options)
    made.save(tmp_path / "a.csv")
    assert np.array_equal(pyharm.analyse(resaved(tmp_path / "a.csv", column, change)).notes.onset, made.notes.onset)


def test_a_table_still_fits_a_file_that_has_a_new_tempo_mark(tmp_path):
    (midi := mido.MidiFile(GROUNDS / "folia.mid")).save(file := tmp_path / "a.mid")
    (made := pyharm.analyse(file)).save(tmp_path / "a.csv")
    midi.tracks[0].insert(0, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(100)))
    midi.save(file)
    read = pyharm.analyse(tmp_path / "a.csv")
    assert read.tempo == 100 and np.array_equal(read.notes.onset, made.notes.onset)


def test_a_row_copied_to_another_beat_leaves_a_table_its_beats(tmp_path):
    made = pyharm.analyse(played(tmp_path / "a.mid", WALTZ, 100, 0.08)[0], tempo=50)
    made.save(tmp_path / "a.csv")
    *_, before, last = map(str, times(made))
    read = pyharm.analyse(resaved(tmp_path / "a.csv", "onset_seconds", lambda cell: before if cell == last else cell))
    assert times(read)[:40] == times(made)[:40]
