"""Reading MusicXML: what sounds, what the page says, and the numbers of the bars."""

import random
import zipfile
from collections import Counter
from pathlib import Path

import music21
import pytest
from making import chords
from scores import ending, heard, musicxml, note, places, refused, rounded, saved

import pyharm
from pyharm.piece import Span
from pyharm.score import limits
from pyharm.score.notes import QUARTER
from pyharm.score.pitch import ChordSymbol, KeySignature, pitch_name
from pyharm.score.reading import read_score, read_scores
from pyharm.theory.theory import built_in

CORPUS = Path(music21.__file__).parent / "corpus"
REST = "<note><rest/><duration>{}</duration></note>".format
BACK = "<backup><duration>3</duration></backup>"


def read(tmp_path, *measures, numbers=None, **options):
    text = musicxml(*measures, **options)
    for old, new in enumerate(numbers or ()):
        text = text.replace(f'number="{old}">', f'number="{new}" >', 1)
    return read_score(saved(tmp_path, "a.musicxml", text))


@pytest.mark.parametrize(
    "name",
    [
        "bach/bwv66.6.mxl",
        "corelli/opus3no1/1grave.xml",
        "schubert/Lindenbaum.xml",
    ],
)
def test_every_note_that_music21_strikes_is_read_with_its_spelling(name):
    theirs = Counter(
        (round(96 * chord.offset), each.pitch.midi, each.pitch.name.replace("-", "b"))
        for part in music21.converter.parseFile(CORPUS / name, storePickle=False).toSoundingPitch().parts
        for chord in part.flatten().notes
        for each in getattr(chord, "notes", [chord])
        if chord.quarterLength and (not each.tie or each.tie.type == "start")
    )
    notes = read_score(CORPUS / name).notes
    ours = Counter((round(96 * each.onset / QUARTER), each.pitch, pitch_name(each.spelling)) for each in notes)
    assert (ours & theirs).total() >= 0.995 * max(ours.total(), theirs.total())


def test_what_the_page_says_is_kept(tmp_path):
    symbol = "<harmony><root><root-step>B</root-step><root-alter>-1</root-alter></root><kind>minor</kind></harmony>"
    six, sharp = "<figure-number>6</figure-number>", "<prefix>sharp</prefix>"
    figure = f"<figured-bass><figure>{six}</figure><figure>{sharp}</figure></figured-bass>"
    sung = "<voice>1</voice><lyric><syllabic>begin</syllabic><text>Glo</text></lyric>"
    repeat = '<barline><repeat direction="backward"/></barline>'
    score = read(
        tmp_path,
        symbol + note("C", 3, sung) + BACK + figure + note("E", 3, "<voice>2</voice><staff>2</staff>") + repeat,
        note("F", 3, "<voice>1</voice><notations><fermata/></notations>").replace("</step>", "</step><alter>2</alter>"),
        attributes="<key><fifths>6</fifths><mode>minor</mode></key>",
    )
    assert [(pitch_name(n.spelling), n.staff, n.fermata) for n in score.notes] == [
        ("C", 0, False),
        ("E", 1, False),
        ("F##", 0, True),
    ]
    assert (score.key_signatures, score.written_figures) == ({0: KeySignature(6, "minor")}, {0: "6 #"})
    assert (score.chord_symbols, score.lyrics) == ({0: ChordSymbol(-2, "minor", -2)}, {0: ("Glo-",)})
    analysed = pyharm.analyse(tmp_path / "a.musicxml")
    assert analysed.spans[0] == score.spans[0] == Span("repeat", 1, 0, 3 * QUARTER)
    assert (analysed.lyrics, list(analysed.notes)) == (score.lyrics, list(score.notes))


@pytest.mark.parametrize(
    ("kind", "degrees", "pitches"),
    [
        ("minor-seventh", (), "C Eb G Bb"),
        ("suspended-fourth", (("add", 7, 0),), "C F G Bb"),
        ("dominant", (("alter", 5, -1), ("add", 9, 1)), "C E Bb Gb D#"),
        ("major-ninth", (("subtract", 3, 0),), "C G B D"),
        ("none", (), ""),
    ],
)
def test_the_theory_knows_the_notes_of_a_chord_symbol(kind, degrees, pitches):
    played = built_in().symbol_block(ChordSymbol(0, kind, 0, degrees))
    assert [pitch % 12 for pitch in played] == [music21.pitch.Pitch(name).pitchClass for name in pitches.split()]


def test_a_chord_is_as_long_as_it_looks(tmp_path):
    upper = note("E", 2, "<type>half</type><dot/>") + note("G", 1, "<type>quarter</type>")
    score = read(tmp_path, note("C", 3, "<type>half</type><dot/>") + upper.replace("<note>", "<note><chord/>"))
    assert heard(score) == rounded(chords("C4+E4:3") + chords("G4"))


def test_only_what_sounds_is_read(tmp_path):
    tremolo = '<notations><ornaments><tremolo type="{}">3</tremolo></ornaments></notations>'.format
    cue, drum = note("A", 3).replace("<note>", "<note><cue/>"), "<note><unpitched/><duration>3</duration></note>"
    score = read(tmp_path, note("C", 1.5, tremolo("start")) + note("E", 1.5, tremolo("stop")), cue, drum, note("G", 3))
    assert heard(score) == rounded(chords("C4+E4:3") + chords("G4:3", 9))


@pytest.mark.parametrize(
    ("measures", "numbers", "bars"),
    [
        ([REST(2) + note("G", 1), note("C", 3)], [1, 2], [1, 2]),
        ([note("G", 1), note("C", 3)], [0, 1], [0, 1]),
        ([note("G", 1), note("C", 3)], [1, 2], [1, 2]),
        ([note("C", 3)] * 2, [57, 58], [57, 58]),
        ([note("C", 3), note("C", 2), note("C", 1), note("C", 3)], [1, 2, "X1", 3], [1, 2, 3]),
        ([note("C", 3), note("C", 8), note("C", 3)], [1, 2, 3], [1, 2, 3]),
        ([note("C", 3), ending(1, note("D", 3)), ending(2, note("E", 3)), note("C", 3)], [1, 2, 3, 4], [1, 3, 4]),
        ([note("C", 3)] * 3, [0, 0, 0], [1, 2, 3]),
    ],
)
def test_bars_have_their_printed_numbers(tmp_path, measures, numbers, bars):
    assert [bar.number for bar in read(tmp_path, *measures, numbers=numbers).bars] == bars


def test_pins_go_by_printed_numbers(tmp_path):
    read(tmp_path, *[note("C", 3)] * 7, numbers=[57, 58, 60, 61, 62, 61, 63])
    piece = pyharm.analyse(tmp_path / "a.musicxml", key="C", pins=["59-60=F major"])
    assert {beat.local_key for beat in piece.beats if beat.bar == 60} == {"F major"}
    for pin, cause in ("61:1=vi", "printed twice"), ("59=vi", "no beats"):
        with pytest.raises(pyharm.PyharmError, match=cause):
            pyharm.analyse(tmp_path / "a.musicxml", pins=[pin])


def test_a_cadenza_runs_on_in_the_table_and_is_saved_whole(tmp_path):
    read(tmp_path, note("C", 3), note("G", 1) * 30, note("C", 3), numbers=[1, 2, 3])
    piece = pyharm.analyse(tmp_path / "a.musicxml")
    assert [line.split()[0] for line in str(piece).splitlines()[2:]] == ["1", "2", ".", ".", "3"]
    piece.save(tmp_path / "a.json")
    assert places(pyharm.analyse(tmp_path / "a.json")) == places(piece)


@pytest.mark.parametrize("seed", range(5))
def test_any_tangle_of_voices_and_ties_gives_the_notes_that_were_written(tmp_path, seed):
    chance, wanted, bars = random.Random(seed), [], [["", "", ""] for _ in range(6)]
    for voice, steps in enumerate(("CD", "EF", "GA")):
        time = 0
        while time < 18:
            step, stop = chance.choice(steps), min(time + chance.randint(1, 5), 18)
            wanted += chords(f"{step}4:{stop - time}", time)
            while time < stop:
                length = min(stop - time, 3 - time % 3)
                tie = '<tie type="start"/>' * (time + length < stop)
                bars[time // 3][voice] += note(step, length, f"{tie}<voice>{voice}</voice>")
                time += length
    assert heard(read(tmp_path, *map(BACK.join, bars))) == rounded(wanted)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_any_declared_encoding(tmp_path, encoding):
    declared = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>'
    text = musicxml(note("C", 3)).replace('<?xml version="1.0"?>', declared)
    assert read_score(saved(tmp_path, "a.xml", text, encoding)).composer == "Zoë"


def test_movements_are_pieces_and_keep_what_is_in_force(tmp_path):
    text = musicxml(*[note(step, 3) for step in "CDEFGABC"], attributes="<key><fifths>1</fifths></key>")
    for old, new in enumerate([1, 2, 3, 4] * 2):
        text = text.replace(f'number="{old}">', f'number="{new}" >')
    _, second = read_scores(saved(tmp_path, "a.xml", text))
    assert heard(second) == rounded(chords("G4:3 A4:3 B4:3 C4:3"))
    assert (second.number, second.meter, second.key_signatures[0].sharps) == (2, "3/4", 1)


def with_entities(entities):
    text = musicxml(note("C", 3)).replace("Air", "&title;")
    return text.replace("?>", f"?><!DOCTYPE score-partwise [{entities}]>")


def test_an_entity_reaches_no_file_and_cannot_grow(tmp_path):
    secret = saved(tmp_path, "secret.txt", "private")
    path = saved(tmp_path, "a.xml", with_entities(f'<!ENTITY title SYSTEM "{secret.as_uri()}">'))
    assert "private" not in refused(path)
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    assert "XML" in refused(
        saved(tmp_path, "a.xml", with_entities(f'<!ENTITY e0 "la">{nested}<!ENTITY title "&e10;">'))
    )
    assert read_score(saved(tmp_path, "a.xml", with_entities('<!ENTITY title "Aria">'))).title == "Aria"


def test_an_archive_cannot_expand_past_the_limit(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.mxl", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("score.xml", b" " * (limits.MAX_TEXT_BYTES + 1))
    assert " MB" in refused(tmp_path / "a.mxl")
