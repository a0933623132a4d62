"""The test of the design: change a clause, and the Python that applies it follows."""

import random
from itertools import pairwise

import mido
import pytest
from making import GROUNDS, chords, write_midi

import pyharm
from pyharm.adios.tunes.melody import melody_and_chords
from pyharm.adios.tunes.render import CHORDS, LeadSheet, accompanied
from pyharm.adios.tunes.representations import Step
from pyharm.analysis.crf.timeline import METRES, SILENT, Timeline
from pyharm.compose.voices.rules import VoiceRules
from pyharm.errors import TheoryError
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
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


def test_how_notes_are_linked_into_lines(replacing, tmp_path):
    score = read_score(write_midi(tmp_path / "line.mid", chords("C4 A4 r G4 F4")))

    def leaving(theory):
        return Timeline([score], theory, "baroque").melody[1].tolist()

    assert leaving(pyharm.Theory()) == [9, SILENT, -2, SILENT]
    assert leaving(replacing("widest_link(_)", "widest_link(7).")) == [SILENT, SILENT, -2, SILENT]
    assert leaving(replacing("longest_link_rest(_)", "longest_link_rest(1).")) == [9, -2, -2, SILENT]


def test_the_metre_and_barlines_of_a_midi_file(replacing, tmp_path):
    waltz = chords("G4 " + "C3+E4+C5:2 G4 G2+D4+B4:2 G4 " * 4 + "C3+E4+C5:2")
    bare, stated = write_midi(tmp_path / "bare.mid", waltz, meters=()), write_midi(tmp_path / "stated.mid", waltz)
    assert pyharm.analyse(bare).meter == "3/4"
    assert pyharm.analyse(bare, theory=replacing("heard_meter(3/4, _, _)", "heard_meter(6/4, [6], 0).")).meter == "6/4"
    assert pyharm.analyse(stated).beats[0].beat == 3
    for head, clause in [
        ("barline_trust(at_once, _)", "barline_trust(at_once, 100)."),
        ("barline_weight(first_note, _)", "barline_weight(first_note, 100)."),
    ]:
        assert pyharm.analyse(stated, theory=replacing(head, clause)).beats[0].beat == 1
    with pytest.raises(TheoryError, match=r"mine.pl:2: There is no cue frist_note. Did you mean first_note"):
        pyharm.analyse(stated, theory=replacing("barline_weight(first_note, _)", "barline_weight(frist_note, 1)."))


def test_a_missing_prior_is_named(replacing):
    with pytest.raises(TheoryError, match="no answer for barline_trust"):
        pyharm.analyse(GROUNDS / "folia.mid", theory=replacing("barline_trust(_, _)", ""))


def test_how_loose_playing_is_put_in_time(replacing, tmp_path):
    rng = random.Random(1)
    triplets = [(60 + n % 5, n / 3 + rng.uniform(0.005, 0.03), 0.3) for n in range(48)]
    file = write_midi(tmp_path / "played.mid", triplets)
    assert not (pyharm.analyse(file).notes.onset % (QUARTER // 3)).any()
    duple = replacing("division_odds(_, _)", "division_odds(16, 1).")
    assert not (pyharm.analyse(file, theory=duple).notes.onset % (QUARTER // 16)).any()


def test_the_bass_in_the_papers_method(replacing, tmp_path):
    file = write_midi(tmp_path / "sixth.mid", chords("E3+G4+C5:3 C3+E4+G4:3"))

    def first(theory):
        return pyharm.analyse(file, method="paper", key="C major", theory=theory).beats[0].numeral

    assert (first(None), first(replacing("sample_bass(_, _, _)", ""))) == ("I6", "I")
    assert first(replacing("sample_bass(_, _, _)", "sample_bass([_, _, Fifth|_], _, Fifth).")) == "I64"


def test_which_staff_has_the_tune_and_which_the_chords(replacing, tmp_path):
    voices = 'V:1\n"C"c d e f|g a b c|\nV:2\n[EG]4|[DG]4|\nV:3\nC, D, E, F,|G, A, B, C|\n'
    (tmp_path / "air.abc").write_text(f"X:1\nM:4/4\nL:1/4\nK:C\n{voices}")
    score = read_score(tmp_path / "air.abc")

    def lowest(theory):
        return [part and int(part.pitch.min()) for part in melody_and_chords(score, theory)]

    assert lowest(pyharm.Theory()) == [72, None]
    assert lowest(replacing("melody_staff(_, _)", "melody_staff(Staves, Staff) :- last(Staves, Staff).")) == [48, None]
    assert lowest(replacing("plays_blocks(_)", "plays_blocks(staff(_, _, _, [2|_])).")) == [72, 62]
    assert lowest(replacing("chord_staff(_, _, _)", "chord_staff(Staves, _, Staff) :- last(Staves, Staff).")) == [
        72,
        48,
    ]
    assert lowest(replacing("fewest_symbols(_)", "fewest_symbols(1).")) == [72, 36]


def test_how_often_a_tunes_chords_are_struck(replacing):
    tune = LeadSheet(Meter(4, 4), "major", 0, (Step(72, False, (0, 4, 7)),) * 16, 16)

    def attacks(theory):
        notes = accompanied(tune, theory.key("C major"), theory).notes
        return len(set(notes.onset[notes.part == CHORDS].tolist()))

    assert attacks(pyharm.Theory()) == 2
    assert attacks(replacing("accompaniment_period(_, _, _)", "accompaniment_period(Beat, _, Beat).")) == 8


def arrivals(piece):
    return [(beat.bar, beat.beat) for beat in piece.beats if beat.cadence]


def test_the_lengths_of_phrases(model, replacing):
    head = "phrase_lengths(_, _, _, _)"
    uneven = replacing(head, "phrase_lengths(8, _, _, [3, 5]).")
    assert arrivals(model.compose(bars=8, seed=1, theory=uneven)) == [(3, 1), (8, 1)]
    with pytest.raises(TheoryError, match="add up"):
        model.compose(bars=8, theory=replacing(head, "phrase_lengths(_, _, _, [3, 4])."))


def test_where_a_cadence_arrives(model, replacing):
    piece = model.compose(bars=8, seed=1, theory=replacing("cadence_beat(_, _)", "cadence_beat(_, 2)."))
    assert arrivals(piece) == [(4, 2), (8, 2)]
    assert [beat.root for beat in piece.beats[-3:]] == [7, 0, 0]
    with pytest.raises(TheoryError, match="beat 5 in a bar of 3"):
        model.compose(bars=8, theory=replacing("cadence_beat(_, _)", "cadence_beat(_, 5)."))


def test_when_a_passing_note_comes(model, replacing):
    def within_beats(theory):
        return set((model.compose(seed=1, theory=theory).notes.onset % QUARTER).tolist())

    assert within_beats(None) == {0, QUARTER // 2}
    assert within_beats(replacing("late_in_beat(2, _)", "late_in_beat(2, 9).")) == {0, 3 * QUARTER // 4}


def test_the_support_for_a_triad(replacing, tmp_path):
    file = write_midi(tmp_path / "tune.mid", chords("E5 D5 C5 D5 E5 F5 G5 A5 G5 F5 E5 D5 C5:3"))
    against = replacing("triad_support(_)", "triad_support(-50).")
    assert pyharm.harmonise(file, theory=against).segments != pyharm.harmonise(file).segments
