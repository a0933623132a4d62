"""The test of the design: change a clause, and the Python that applies it follows."""

from itertools import pairwise

import mido
import pytest
from making import GROUNDS

import pyharm
from pyharm.analysis.crf.timeline import METRES, Timeline
from pyharm.compose.voices.rules import VoiceRules
from pyharm.score.reading import read_score


@pytest.fixture(scope="module")
def model():
    return pyharm.train(order=2)


@pytest.fixture
def replacing(tmp_path):
    def theory(head, clauses):
        (tmp_path / "mine.pl").write_text(f":- retractall({head}).\n{clauses}\n")
        return pyharm.Theory(tmp_path / "mine.pl")

    return theory


def moves_within_chords(piece):
    pairs = zip(piece.beats, piece.beats[1:])
    return sum((a.root, a.quality) == (b.root, b.quality) and a.voices != b.voices for a, b in pairs)


def test_when_voices_move(model, replacing):
    suspensions = ":- retractall(suspended(_, _, _, _))."
    assert moves_within_chords(model.compose(seed=1, theory=replacing("suspended(_, _, _, _)", ""))) > 0
    assert moves_within_chords(model.compose(seed=1, theory=replacing("revoiced(_, _)", suspensions))) == 0


def test_the_melodys_leeway(model, replacing):
    arch = ":- retractall(melody_height(_, _, _)).\nmelody_height(Sixth, 62, 50) :- between(1, 6, Sixth).\n"

    def highest(leeway):
        theory = replacing("melody_leeway(_)", f"melody_leeway({leeway}).\n{arch}")
        return max(beat.voices[3] for beat in model.compose(bars=8, seed=1, voicing="plain", theory=theory).beats)

    assert highest(0) <= 67 < highest(24)


def test_where_a_new_key_begins(model, replacing):
    def turn(kept):
        theory = replacing("key_turn(_, _)", f"key_turn(Fits, Kept) :- length(Fits, Count), Kept is {kept}.")
        piece = model.compose(bars=8, seed=1, phrases=["1=F major"], voicing="none", theory=theory)
        return [beat.local_key for beat in piece.beats].index("F major")

    assert (turn("0 * Count"), turn("Count - 1")) == (0, 9)


def test_the_default_key(model, replacing):
    assert model.compose(bars=4, theory=replacing("default_key(_)", "default_key('Bb major').")).key == "Bb major"
    with pytest.raises(pyharm.TheoryError, match=r"mine.pl:2.*name of a key"):
        replacing("default_key(_)", "default_key(loud).")


def test_the_room_for_a_cadence(model, replacing):
    theory = replacing("cadence_room(_)", "cadence_room(4).")
    assert [model.compose(bars=6, voicing="none", theory=rules).beats[-1].phrase for rules in (None, theory)] == [2, 1]


def test_which_beats_are_strong(replacing):
    theory = replacing(
        "beat_metre(_, _, _)", "beat_metre(_, Beat, Metre) :- Beat =:= 2 -> Metre = strong ; Metre = beat."
    )
    line = Timeline([read_score(GROUNDS / "folia.mid")], theory, "baroque")
    assert [METRES[place] for place in line.metre[:6:2]] == ["beat", "strong", "beat"]
    assert len(line.bar_edges) == 17


def test_what_a_step_is(replacing):
    """Hidden octaves need a leap on top."""
    thirds = replacing("step_size(_)", "step_size(Semitones) :- between(1, 4, Semitones).")
    move = [43, None, None, 68], [48, None, None, 72]
    assert VoiceRules(pyharm.Theory()).motion_faults(*move) == [("hidden_octaves", (0, 3))]
    assert VoiceRules(thirds).motion_faults(*move) == []


def test_the_tempo(model, replacing, tmp_path):
    for theory, pace in (None, 72), (replacing("tempo(other, _)", "tempo(other, 100)."), 100):
        model.compose(bars=4, seed=1, theory=theory).save(tmp_path / "new.mid")
        (tempo,) = (event.tempo for event in mido.MidiFile(tmp_path / "new.mid") if event.type == "set_tempo")
        assert round(mido.tempo2bpm(tempo)) == pace


def test_where_a_phrase_starts(replacing):
    def starts(theory):
        beats = pyharm.analyse(GROUNDS / "folia.mid", theory=theory).beats
        return [beat for before, beat in pairwise(beats) if beat.phrase != before.phrase]

    assert starts(None)
    assert not starts(replacing("phrase_start(_)", ""))


def test_the_mode_that_a_tonic_implies(replacing, tmp_path):
    (tmp_path / "typed.txt").write_text("I IV V I\n")
    assert pyharm.analyse(tmp_path / "typed.txt").mode == "major"
    theory = replacing("tonic_mode(major, _)", "tonic_mode(major, minor).")
    assert pyharm.analyse(tmp_path / "typed.txt", theory=theory).mode == "minor"
