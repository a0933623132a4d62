"""MusicXML and SVG, read back by the schema, by music21 and by ElementTree."""

import random
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree

import music21
import pytest
from converted import schema
from invoking import refusal, run
from making import GROUNDS, SHARED, chords, needs_shared, write_midi
from pieces import composed, excerpt

import pyharm
from pyharm.errors import PyharmError
from pyharm.io import svg
from pyharm.io.formats import as_text
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import QUARTER

SVG = "{http://www.w3.org/2000/svg}"
MAJORS = "Cb Gb Db Ab Eb Bb F C G D A E B F# C#"
MINORS = "Ab Eb Bb F C G D A E B F# C# G# D# A#"
KEYS = [(tonic, mode) for mode, tonics in (("major", MAJORS), ("minor", MINORS)) for tonic in tonics.split()]


def written(piece, name="musicxml"):
    return "".join(as_text([piece], name))


def valid(piece):
    text = written(piece)
    schema().validate(ElementTree.fromstring(text))
    return text


def read_back(text):
    """(pitch, onset, length) by music21, with ties joined."""
    notes, tied = [], {}
    for staff in music21.converter.parseData(text, format="musicxml").parts:
        for chord in staff.flatten().notes:
            onset, length = Fraction(chord.offset), Fraction(chord.quarterLength)
            for note in getattr(chord, "notes", [chord]):
                kind = note.tie.type if note.tie else None
                if kind in ("stop", "continue"):
                    entry = tied[note.pitch.midi, onset].pop()
                    entry[2] += length
                else:
                    notes.append(entry := [note.pitch.midi, onset, length])
                if kind in ("start", "continue"):
                    tied.setdefault((note.pitch.midi, onset + length), []).append(entry)
    assert not any(tied.values())
    return sorted(map(tuple, notes))


def heard(piece):
    notes, start = piece.notes.sounding, int(piece.grid.onset[0])
    rows = zip(notes.pitch.tolist(), notes.onset.tolist(), notes.offset.tolist())
    return sorted((pitch, Fraction(on - start, QUARTER), Fraction(off - on, QUARTER)) for pitch, on, off in rows)


def texts(text, path):
    return [element.text for element in ElementTree.fromstring(text).iterfind(path)]


def test_a_composed_piece_keeps_its_notes_and_annotations():
    piece = composed()
    text = valid(piece)
    assert read_back(text) == sorted((note.pitch, note.onset_quarters, note.quarters) for note in piece.notes)
    score = ElementTree.fromstring(text)
    assert {(note.findtext("staff"), note.findtext("voice")) for note in score.iter("note")} == {
        ("1", "1"),
        ("1", "2"),
        ("2", "3"),
        ("2", "4"),
    }
    assert texts(text, ".//words") == ["i", "D minor", "V65", "i", "V(64)", "F major", "V", "I", "PAC"]
    assert texts(text, ".//figure/*") == ["6", "5", "6", "4", "5", "natural"]
    assert texts(text, ".//beam") == ["begin", "end"]
    assert texts(text, ".//accidental") == ["sharp"]


@pytest.mark.parametrize(("tonic", "mode"), KEYS)
def test_every_key_is_spelled_with_only_the_accidentals_it_needs(tmp_path, tonic, mode):
    key = music21.key.Key(tonic[0] + tonic[1:].replace("b", "-"), mode)
    figures = ["I", "IV", "V7", "I"] if mode == "major" else ["i", "iv", "V7", "i"]
    harmonies = [music21.roman.RomanNumeral(figure, key).pitches for figure in figures]
    notes = [(pitch.midi, 3 * bar, 3) for bar, pitches in enumerate(harmonies) for pitch in pitches]
    text = valid(pyharm.analyse(write_midi(tmp_path / "a.mid", notes), key=f"{tonic} {mode}"))
    found = music21.converter.parseData(text, format="musicxml").flatten().notes
    assert {p.nameWithOctave for chord in found for p in chord.pitches} == {
        p.nameWithOctave for pitches in harmonies for p in pitches
    }
    assert texts(text, ".//fifths") == [str(key.sharps)]
    assert texts(text, ".//accidental") == [harmonies[2][1].accidental.name if harmonies[2][1].alter else "natural"] * (
        mode == "minor"
    )


def test_an_accidental_lasts_to_the_barline_and_is_cancelled(tmp_path):
    notes = chords("F#5 F#5 F5 F#5:4 F#5 F5")
    text = valid(pyharm.analyse(write_midi(tmp_path / "a.mid", notes), key="C major", pins=["1-3=C major"], pickup=0))
    assert texts(text, ".//accidental") == ["sharp", "natural", "sharp", "sharp", "natural"]


@pytest.mark.parametrize("seed", range(6))
def test_tangled_voices_tuplets_and_changes_of_metre_read_back(tmp_path, seed):
    chance = random.Random(seed)
    meters, end = [], 0
    for count, unit in chance.sample([(3, 4), (6, 8), (5, 8), (3, 2), (4, 4), (12, 8), (3, 8), (9, 16), (7, 4)], 4):
        meters.append((end, count, unit))
        end += 8 * count / unit
    notes = []
    for low in (36, 46, 56, 66, 76):
        time = 0
        while time < end:
            length = chance.choice([1 / 3, 1 / 3, 0.25, 0.5, 0.75, 1, 2.5] if time % 1 else [1 / 3, 1 / 2, 1, 4])
            stop = round(12 * (time + length)) / 12
            stop = stop if round(12 * stop) % 3 == 0 or round(12 * stop) % 4 == 0 else round(stop + 0.5)
            notes.append((low + chance.randrange(10), time, stop - time))
            time = stop
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", notes, meters), pickup=0)
    text = valid(piece)
    assert read_back(text) == heard(piece)
    assert texts(text, ".//time/beats")[:4] == [str(count) for _, count, _ in meters]
    assert texts(text, ".//actual-notes")
    heads = ElementTree.fromstring(written(piece, "svg")).findall(f".//{SVG}g[@class='note']")
    assert len(heads) == len(texts(text, ".//pitch"))


def test_a_pickup_is_a_short_bar_0(tmp_path):
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", chords("G3+B4 C3+C5:3 G2+B4:3 C3+C5:3")), pickup=1)
    text = valid(piece)
    assert ElementTree.fromstring(text).find(".//measure").attrib == {"number": "0", "implicit": "yes"}
    assert read_back(text) == heard(piece)


def test_block_chords_with_no_notes_are_written():
    piece = composed()
    voices = [(50, 57, 65, 74), (50, 57, 65, 74), (49, 57, 64, 69)]
    assert read_back(valid(replace(excerpt(piece, 3), voices=tuple(voices)))) == sorted(
        [(pitch, 0, 2) for pitch in voices[0]] + [(pitch, 2, 1) for pitch in voices[2]]
    )


def test_the_svg_holds_every_page_and_keeps_text_as_text(monkeypatch):
    title = '<b> & "\x07'
    piece = replace(pyharm.analyse(GROUNDS / "folia.mid"), title=title)
    monkeypatch.setitem(svg.OPTIONS, "pageHeight", 500)
    picture = ElementTree.fromstring(written(piece, "svg"))
    assert len(picture.findall(f"{SVG}svg")) > 1
    assert len(picture.findall(f".//{SVG}g[@class='measure']")) == 16
    assert title.replace("\x07", "\ufffd") in "".join(picture.itertext())
    numerals = ["".join(g.itertext()).strip() for g in picture.iterfind(f".//{SVG}g[@class='harm numeral']")]
    assert numerals == [b.numeral for a, b in zip([None, *piece.beats], piece.beats) if not a or a.numeral != b.numeral]


def test_a_figure_under_a_held_bass_stands_above_its_numeral():
    piece = composed()
    figures = tuple("7 5 #" if beat.numeral == "V" else None for beat in piece.beats)
    picture = ElementTree.fromstring(written(replace(piece, figures=figures), "svg"))
    marks = [g.find(f"{SVG}text") for g in picture.iter(f"{SVG}g") if g.get("class", "").startswith("harm ")]
    places = {"".join(mark.itertext()).strip(): (mark.get("x"), int(mark.get("y"))) for mark in marks}
    assert places["7"][0] == places["5"][0] == places["V"][0]
    assert places["7"][1] < places["5"][1] < places["V"][1] < places["F major"][1]


def test_several_pieces_get_numbered_files_that_spare_the_inputs(tmp_path):
    pieces = list(pyharm.analyse_all(GROUNDS))[:2]
    first, second = pyharm.save(pieces, tmp_path / "a.xml")
    assert (first.name, second.name) == ("a-1.xml", "a-2.xml")
    before = first.read_bytes()
    assert "also an input" in refusal("analyse", second, first, "-o", tmp_path / "a.xml")
    assert first.read_bytes() == before
    with pytest.raises(PyharmError, match="holds one piece"):
        list(as_text(pieces, "svg"))


def test_pieces_with_no_notes_or_too_many_are_refused(tmp_path):
    run("analyse", GROUNDS / "folia.mid", "-o", tmp_path / "saved.json")
    assert "no notes to show" in refusal("analyse", tmp_path / "saved.json", "-o", tmp_path / "a.html")
    with pytest.raises(PyharmError, match="at most"):
        written(replace(composed(), grid=Grid.regular(Meter(3, 4), 9000)))
    assert not (tmp_path / "a.html").exists()


@needs_shared
@pytest.mark.parametrize("name", ["bach_en_fr_suites_BWV807_04a_Agrements_de_la_Sarabande", "corelli_op04n08c"])
def test_real_music_reads_back(name):
    piece = pyharm.analyse(SHARED / "music" / "sarabandes" / f"{name}.mid")
    assert [note[0] for note in read_back(valid(piece))] == [note[0] for note in heard(piece)]


def test_a_short_last_bar_keeps_the_metre():
    piece = pyharm.train(order=2).compose(4, meter="4/4", seed=1, voicing="paper")
    text = valid(excerpt(piece, -1))
    assert texts(text, ".//time/beats") == ["4"]
