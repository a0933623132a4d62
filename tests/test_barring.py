"""Pickups, changes of metre, a missing time signature, and the user's overrides."""

import csv

import pytest
from making import GROUNDS, SHARED, chords, needs_shared, write_midi
from scores import barlines, dance, places, refused

import pyharm
from pyharm.errors import PyharmError
from pyharm.io.midi import read_midi
from pyharm.io.scores import usual_priors
from pyharm.score.barring import Overrides, bar_midi
from pyharm.score.notes import Notes
from pyharm.score.reading import read_score

MINUET = [1.5, 0.5, 1]


def read(tmp_path, notes, meters=((0, 3, 4),), **options):
    return read_score(write_midi(tmp_path / "a.mid", notes, meters), **options)


def delayed(notes, by):
    return [(pitch, onset + by, length) for pitch, onset, length in notes]


@pytest.mark.parametrize(("upbeat", "unit"), [(1, 4), (0.5, 8), (0.25, 16)])
def test_a_pickup_is_barred_alike_however_it_is_saved(tmp_path, upbeat, unit):
    notes = dance(MINUET, upbeat)
    expected = [(0, 3)] + [(bar, beat) for bar in range(1, 9) for beat in (1, 2, 3)]
    assert places(read(tmp_path, delayed(notes, 3 - upbeat))) == expected
    for meters in [(0, 1, unit), (upbeat, 3, 4)], [(0, 3, 4), (upbeat, 3, 4)], [(upbeat, 3, 4)], [(0, 3, 4)], []:
        score = read(tmp_path, notes, meters)
        assert (places(score), str(score.grid.meter)) == (expected, "3/4")
        assert score.grid.onset[0] == (upbeat - 1) * score.grid.length[0]


def test_silence_before_the_first_note_keeps_the_files_barlines(tmp_path):
    assert barlines(read(tmp_path, delayed(dance(MINUET), 1)))[0] == 3


def test_a_change_of_metre_starts_a_bar_even_in_the_middle_of_one(tmp_path):
    notes = chords("C4 " * 14)
    assert barlines(read(tmp_path, notes, [(0, 3, 4), (6, 4, 4)])) == [0, 3, 6, 10]
    assert barlines(read(tmp_path, notes, [(0, 3, 4), (5, 6, 8)])) == [0, 3, 5, 8, 11]


def test_a_pickup_is_found_before_a_change_of_metre(tmp_path):
    score = read(tmp_path, dance(MINUET, 1) + chords("C4:4 D4:4", 25), [(0, 3, 4), (25, 4, 4)])
    assert barlines(score) == [*range(1, 26, 3), 29]


def test_a_bar_split_by_two_short_signatures_is_one_bar(tmp_path):
    score = read(tmp_path, chords("C4 " * 12), [(0, 3, 4), (6, 2, 4), (8, 1, 4), (9, 3, 4)])
    assert barlines(score) == [0, 3, 6, 9]


@pytest.mark.parametrize(("rhythm", "meter"), [(MINUET, "3/4"), ([2, 1, 1], "4/4"), ([1, 0.5, 1.5], "6/8")])
def test_the_metre_is_found_without_a_signature(tmp_path, rhythm, meter):
    score = read(tmp_path, dance(rhythm), [])
    assert (str(score.grid.meter), barlines(score)[0]) == (meter, 0)


def test_overrides(tmp_path):
    notes = dance(MINUET, 1)
    assert barlines(read(tmp_path, notes, [(0, 4, 4), (8, 2, 4)], meter="3/4"))[:4] == [1, 4, 7, 10]
    assert barlines(read(tmp_path, notes, pickup=0))[:2] == [0, 3]
    assert barlines(read(tmp_path, delayed(notes, 2), pickup=0.5))[:2] == [2.5, 5.5]
    assert barlines(read(tmp_path, notes, meter="2/2", pickup=2))[:2] == [2, 6]
    assert "fills a bar of 3/4" in refused(tmp_path / "a.mid", pickup=3)


def test_a_guessed_metre_has_room_for_the_pickup(tmp_path):
    assert barlines(read(tmp_path, dance(MINUET), [], pickup=3))[0] == 3


@pytest.mark.parametrize("options", [{"meter": "3"}, {"meter": "3/5"}, {"pickup": -1}, {"pickup": float("nan")}])
def test_senseless_overrides_are_refused(tmp_path, options):
    with pytest.raises(PyharmError, match=r"time signature|pickup cannot"):
        read(tmp_path, dance(MINUET), **options)


def test_block_chords_that_fill_their_bars_keep_them_though_the_second_beat_is_long(tmp_path):
    assert barlines(read(tmp_path, chords("G2+B3+D4 C3+C4+E4:2 C3+C4+E4 F3+C4+A4:2 " * 4)))[0] == 0


def test_pyharms_own_pieces_keep_their_barlines(tmp_path):
    model = pyharm.train(pyharm.embedded())
    paths = [tmp_path / f"{seed}.mid" for seed in range(12)]
    for seed, path in enumerate(paths):
        model.compose(bars=8 * (seed % 3 + 1), key="D minor", seed=seed).save(path)
    assert {barlines(read_score(path))[0] for path in [*paths, *GROUNDS.glob("*.mid")]} == {0}


def test_a_setting_keeps_its_changes_of_metre_in_midi(tmp_path):
    (tmp_path / "a.abc").write_text("X:1\nM:3/4\nL:1/4\nK:C\nG|cde|dcB|[M:4/4]cedB|[M:3/4]edB|c3|]\n")
    pyharm.harmonise(tmp_path / "a.abc").save(tmp_path / "a.mid")
    assert barlines(read_score(tmp_path / "a.mid")) == [3, 6, 9, 13, 16]


@needs_shared
def test_the_labelled_music_keeps_its_barlines_and_cut_pickups_are_found():
    kept, found = [], []
    for name in "sarabandes", "baroque", "later":
        table = SHARED / "music" / name / "pieces.csv"
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines()):
            raw, signatures = read_midi((table.parent / row["file"]).read_bytes())
            trials = [(kept, 0), (found, int(raw.onset.min()))]
            for results, cut in trials[: 2 if float(row["pickup_quarters"]) else 1]:
                notes = Notes.of(raw.pitch, raw.onset - cut, raw.offset - cut)
                moved = {max(tick - cut, 0): meter for tick, meter in signatures.items()}
                grid = bar_midi(notes, moved, Overrides(), usual_priors(), played=False)
                results.append((grid.onset[grid.beat == 1][0] + cut) % signatures[0].bar_ticks == 0)
    assert sum(kept) >= 0.99 * len(kept)
    assert sum(found) >= 0.8 * len(found)
