"""One piece keeps what its file says and what the analyser decides, and `beats` is a view of that."""

import random
import re
import subprocess
import sys
from itertools import pairwise

import mido
import numpy as np
import pytest
from making import GROUNDS, ROOT, chords, write_midi
from music21 import expressions, layout, note, stream

import pyharm
from pyharm.analysis.crf.decode_stages import Decoder
from pyharm.io.formats import SUFFIXES
from pyharm.score.notes import QUARTER, Note, Notes
from pyharm.score.pitch import parse_pitch, pitch_name, semitone
from pyharm.score.reading import read_score
from pyharm.theory.theory import built_in


def test_spelling_agrees_with_the_theory_and_with_music21():
    rows = built_in().query("pitch_name(Pitch, Name)")
    assert len(rows) == 35
    for row in rows:
        assert (pitch_name(row["Pitch"]), parse_pitch(row["Name"])) == (row["Name"], row["Pitch"])
        assert semitone(row["Pitch"]) == note.Note(row["Name"].replace("b", "-")).pitch.pitchClass


@pytest.mark.parametrize("seed", range(5))
def test_the_note_table_is_its_rows_and_sounds_each_unison_once(seed):
    rng = random.Random(seed)
    rows = [(rng.randrange(60, 64), (onset := rng.randrange(6)), onset + rng.randrange(3)) for _ in range(40)]
    notes = Notes.of(*zip(*rows))
    assert sorted(note[:3] for note in notes) == sorted(row for row in rows if row[2] > row[1])
    assert all(rows[note.id] == note[:3] for note in notes[notes.pitch > 61])
    assert [notes[n] for n in range(len(notes))] == list(map(Note, *notes.columns.tolist()))
    longest = {(onset, pitch): offset for pitch, onset, offset in sorted(rows) if offset > onset}
    assert [((note.onset, note.pitch), note.offset) for note in notes.sounding] == sorted(longest.items())


def test_an_analysis_keeps_spelling_parts_staves_voices_and_fermatas(tmp_path):
    singer, upper, lower = stream.Part([note.Note("F#4", type="whole")]), stream.PartStaff(), stream.PartStaff()
    singer[0].expressions.append(expressions.Fermata())
    upper.append(stream.Measure([stream.Voice([note.Note(name, type="whole")]) for name in ("F#4", "E-4")]))
    lower.append(note.Note("A-2", type="whole"))
    score = stream.Score([singer, upper, lower, layout.StaffGroup([upper, lower])])
    piece = pyharm.analyse(score.write("musicxml", tmp_path / "a.musicxml"))
    assert sorted((n.part, n.staff, n.voice, n.name, n.octave, bool(n.fermata)) for n in piece.notes) == [
        (0, 0, 0, "F#", 4, True),
        (1, 1, 0, "F#", 4, False),
        (1, 1, 1, "Eb", 4, False),
        (1, 2, 0, "Ab", 2, False),
    ]
    assert piece.source.path == tmp_path / "a.musicxml"
    assert piece.notes == read_score(piece.source.path).notes


def test_bars_have_their_numbers_metres_and_signatures(tmp_path):
    file = write_midi(tmp_path / "a.mid", chords("r:2 A4 D4 F#4 A4 D5 A4 D4:2"), [(0, 3, 4), (6, 2, 4)])
    midi = mido.MidiFile(file)
    midi.tracks[0].insert(0, mido.MetaMessage("key_signature", key="D"))
    midi.save(file)
    bars = read_score(file).bars
    assert [(bar.number, str(bar.meter), bar.beats.start) for bar in bars] == [
        (0, "3/4", 0),
        (1, "3/4", 1),
        (2, "2/4", 4),
        (3, "2/4", 6),
    ]
    assert {bar.key_signature for bar in bars} == {(2, "major")}


def test_a_chord_between_beats_is_a_segment(tmp_path):
    tonic, between = "C3+G3+E4+C5", "B2+G3+D4+G4:0.5"
    text = f"{tonic}:3 {tonic}:0.5 {between} A2+A3+C4+E4 F3+A3+C4+F4 G2+G3+B3+D4:3 {tonic}:3"
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", chords(text)))
    assert [(segment.onset / QUARTER, segment.numeral) for segment in piece.segments] == [
        *((0, "I"), (3.5, "V6"), (4, "vi")),
        *((5, "IV"), (6, "V"), (9, "I")),
    ]
    assert [beat.numeral for beat in piece.beats[3:6]] == ["I", "vi", "IV"]
    assert [pitch_name(segment.chord.spelling) for segment in piece.segments] == list("CGAFGC")


@pytest.mark.parametrize("seed", range(4))
def test_segments_fill_the_piece_and_hold_every_decoded_chord(seed, tmp_path):
    rng = random.Random(seed)
    notes = [(rng.randrange(45, 75), half / 2, rng.choice([0.5, 1, 2])) for half in range(72) for _ in range(3)]
    file = write_midi(tmp_path / "a.mid", notes, [(0, *rng.choice([(3, 4), (6, 8)]))])
    piece, decided = pyharm.analyse(file, idiom="baroque"), Decoder([read_score(file)], built_in(), "baroque").decode()
    assert (piece.segments[0].onset, piece.segments[-1].offset) == (piece.grid.onset[0], piece.grid.end)
    assert all(before.offset == after.onset for before, after in pairwise(piece.segments))

    def at(tick):
        (found,) = (segment for segment in piece.segments if segment.onset <= tick < segment.offset)
        return found

    roots = (decided.assignment["chord"] + decided.line.origin[0]) % 12
    assert [at(tick).chord.root for tick in piece.grid.steps()[1][:-1]] == roots.tolist()
    assert [(beat.numeral, beat.local_key) for beat in piece.beats] == [
        (at(tick).numeral, str(at(tick).key)) for tick in piece.grid.onset
    ]
    for segment in piece.segments:
        named = built_in().read_numeral(segment.numeral, segment.key)
        assert (named.root, named.bass) == (segment.chord.root, segment.chord.bass)
        assert semitone(segment.chord.spelling) == segment.chord.root


def test_analyses_compositions_and_tunes_are_all_pieces_that_open_as_they_were_saved(tmp_path):
    tune = pyharm.adios.learn(ROOT / "corpora" / "tunes", pyharm.adios.Settings(learners=1)).compose(seed=1)
    for piece in (pyharm.analyse(GROUNDS / "folia.mid"), pyharm.train(order=2).compose(8, seed=1), tune):
        assert isinstance(piece, pyharm.Piece)
        piece.save(tmp_path / "a.json")
        again = pyharm.analyse(tmp_path / "a.json")
        assert (again.beats, again.spans, again.grid) == (piece.beats, piece.spans, piece.grid)
        assert again.notes == piece.without_score().notes
        assert np.array_equal(again.grid.parts, piece.grid.parts)


def test_only_the_client_names_predicates():
    asking = [file for file in (ROOT / "pyharm").rglob("*.py") if re.search(r"\.ask(_\w+)?\b", file.read_text("utf-8"))]
    assert {file.relative_to(ROOT / "pyharm").parts[0] for file in asking} == {"theory"}


def test_reading_midi_patches_nothing_in_mido():
    script = f"""
import sys, mido
def state(): return {{name: dict(vars(module)) for name, module in sys.modules.items() if name.startswith("mido")}}
before = state()
import pyharm
pyharm.analyse({str(GROUNDS / "folia.mid")!r})
print(state() == before)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "True"


@pytest.mark.parametrize("ending", SUFFIXES)
def test_a_piece_with_no_chords_is_not_written(ending, tmp_path):
    with pytest.raises(pyharm.PyharmError, match=r"folia\.mid: this piece has no chords yet"):
        read_score(GROUNDS / "folia.mid").save(tmp_path / f"out{ending}")
    assert not list(tmp_path.iterdir())


def test_a_piece_with_no_chords_has_no_key_and_no_tokens():
    score, model = read_score(GROUNDS / "folia.mid"), pyharm.train(order=2)
    assert (score.key, score.tonic, score.mode) == ("", "", "")
    for use in (pyharm.train, model.evaluate, lambda pieces: model.probability(*pieces)):
        with pytest.raises(pyharm.PyharmError, match="no chords yet"):
            use([score])


@pytest.mark.parametrize("options", [{}, {"method": "paper"}, {"key": "F major", "pins": ["2=V7"]}])
def test_a_piece_is_analysed_as_its_file_is(options):
    file = GROUNDS / "folia.mid"
    expected = pyharm.analyse(file, **options)
    assert pyharm.analyse(read_score(file), **options) == expected
    assert pyharm.analyse(pyharm.analyse(file, key="A minor"), **options) == expected


def test_analysing_a_piece_needs_notes_and_keeps_its_bars():
    with pytest.raises(pyharm.PyharmError, match="no notes"):
        pyharm.analyse(pyharm.embedded()[0])
    with pytest.raises(pyharm.PyharmError, match="give its file"):
        pyharm.analyse(read_score(GROUNDS / "folia.mid"), meter="4/4")


def test_a_note_shows_every_field():
    written = Note(61, 0, QUARTER, spelling=7, part=1, staff=2, voice=3, fermata=True, id=4)
    assert repr(written) == (
        "Note(part=1, pitch=61, name='C#', onset_quarters=0.0, quarters=1.0, staff=2, voice=3, fermata=True, id=4)"
    )


def test_a_reopened_analysis_has_the_same_key_and_beats(tmp_path):
    piece = pyharm.analyse(GROUNDS / "folia.mid")
    piece.save(tmp_path / "folia.json")
    reopened = pyharm.analyse(tmp_path / "folia.json")
    assert (reopened.key, reopened.beats) == (piece.key, piece.beats)


def test_unvoiced_pieces_are_named_in_one_request(monkeypatch):
    theory, asked = pyharm.Theory(), []
    model, request = pyharm.train(order=2, theory=theory), theory._request
    monkeypatch.setattr(theory, "_request", lambda *words: asked.append(words[:2]) or request(*words))
    pieces = model.compose_many(30, bars=8, voicing="none", seed=1)
    assert asked.count(("each", "numeral_text")) == 1
    assert all(beat.numeral and beat.bass == beat.root for piece in pieces for beat in piece.beats)


def test_another_seed_reuses_the_constraints(monkeypatch):
    model = pyharm.train(order=2)
    model.compose(bars=8, seed=1)
    monkeypatch.setattr("pyharm.compose.sampling.Constrained", None)
    assert len(model.compose_many(2, bars=8, seed=2)) == 2
