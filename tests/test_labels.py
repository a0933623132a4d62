"""Analyses by people: RomanText, DCML labels, numerals in a score, and corrected tables."""

import csv
import importlib.util
import random
import shutil
from dataclasses import replace
from pathlib import Path

import music21
import pytest
from invoking import refusal, run, run_json
from making import GROUNDS, ROOT, SHARED, needs_shared

import pyharm
from pyharm.io.romantext.read import read_romantext
from pyharm.piece import Key, Segment
from pyharm.theory.client.labels import DCML, ROMANTEXT
from pyharm.theory.theory import built_in

CASES = ROOT / "tests" / "cases"
STEMS = "I ii iio III+ iv IV V v VI vi vio VII viio"
FORMATS = ("a.csv", "a.rntxt", "a.harmonies.tsv")


def read(folder, text, name="a.rntxt", **options):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return pyharm.analyse(folder / name, **options)


def shown(piece):
    """Each segment as place=numeral, with any new key and any cadence."""
    columns, words, last = piece.segment_columns(), [], None
    for bar, beat, numeral, key, cadence in zip(*map(columns.get, ("bar", "beat", "numeral", "local_key", "cadence"))):
        words += [f"({key})"] * (key != last) + [f"{bar}:{beat}={numeral}" + f"|{cadence}" * bool(cadence)]
        last = key
    return " ".join(words)


@pytest.fixture(scope="module")
def folia():
    return pyharm.analyse(GROUNDS / "folia.mid", pins=["3:2.5=viio6", "8=HC", "15:1=V(64)"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("m1 C: I b3 vi G: ii\nm2 V", "(C major) 1:1=I 1:3=vi (G major) 2:1=V"),
        ("m1 C: I || a: III b3 V", "(C major) 1:1=I (A minor) 1:3=V"),
        ("m1 C: I\nm2 b3 V\nm3 G: I\nm4-5 = m1-2", "(C major) 1:1=I 2:3=V (G major) 3:1=I (C major) 4:1=I 5:3=V"),
        ("m1 C: I\nm2 V\nm3 G: I\nm4 = m2", "(C major) 1:1=I 2:1=V (G major) 3:1=I 4:1=V"),
        ("m1 C: I\nm1var1 vi\nm1varB iii\nm4 V", "(C major) 1:1=I 4:1=V"),
        ("Time Signature: 3/4\nm0 b3 bb: V\nm1 i", "(Bb minor) 0:3=V 1:1=i"),
        ("m1 C: I\nm2a V :||\nm2b IV", "(C major) 1:1=I 2:1=V 2:1=IV"),
        ("m1 C: I :||\nm1 b4 V\nm2 I", "(C major) 1:1=I 1:4=V 2:1=I"),
        ("Time Signature: 6/8\nm1 C: I b1.66 V b1.66.5 vi b2 IV", "(C major) 1:1=I 1:1.667=V 1:1.833=vi 1:2=IV"),
        ("Time Signature: slow 6/8\nm1 C: I b4 V", "(C major) 1:1=I 1:2=V"),
        ("Time Signature: 3/8\nm1 C: I b3 V", "(C major) 1:1=I 1:3=V"),
        ("Time Signature: 3/8\nm1 C: I b1.66 V", "(C major) 1:1=I 1:3=V"),
        ("Time Signature: Cut\nm1 C: I b2 V\nTime Signature: 3/4\nm2 b3 I", "(C major) 1:1=I 1:2=V 2:3=I"),
        ("m1 a: #viio b2 bVI b3 vi b4 VII", "(A minor) 1:1=viio 1:2=VI 1:3=vi 1:4=VII"),
        ("Sixth Minor: flat\nSeventh Minor: sharp\nm1 a: vi b2 VII", "(A minor) 1:1=bvi 1:2=#VII"),
        ("Seventh Minor: quality\nm1 a: #viio", "(A minor) 1:1=#viio"),
        ("m1 C: IV7 b2 IVd7 b3 V6/5/V/V b4 ii/o7/vi", "(C major) 1:1=IVM7 1:2=IV7 1:3=V65/V/V 1:4=iiø7/vi"),
        ("m1 c: N b2 Ger7 b3 Fr6 b4 Cad64/iv", "(C minor) 1:1=N6 1:2=Ger7 1:3=Fr43 1:4=V(64)/iv"),
        ("m1 C: V54 b2 V7[no5] b3 V[#5] b4 NC", "(C major) 1:1=V[no3][add4] 1:2=V7[no5] 1:3=V+ 1:4=NC"),
        ("m1 C: V9[no1] b3 V[no1][add2]", "(C major) 1:1=V65[no1][add2] 1:3=V[no1][add2]"),
        ("m1 C: V[no3][no5][add4][add6] b3 Vd7[add2]", "(C major) 1:1=V(64) 1:3=V9"),
        ("M1\tF#:I  b2,5 (V⁷) ?(d: b4 vii°6", "(F# major) 1:1=I 1:2.5=V7 1:4=viio6"),
        ("m1 C: V\nCadence: hc m1 b3", "(C major) 1:1=V 1:3=V|HC"),
    ],
)
def test_romantext_follows_its_specification(tmp_path, text, expected):
    assert shown(read(tmp_path, text, "analysis.txt")) == expected


def test_a_word_that_is_no_numeral_is_named_and_leaves_no_chord(tmp_path):
    (tmp_path / "a.rntxt").write_text("m1 C: I\nm2 VIII b3 V b9 I\n")
    done = run("analyse", tmp_path / "a.rntxt", "-o", tmp_path / "a.json")
    assert "line 2: 'VIII' is not a numeral" in done.stderr
    assert "outside the bar" in done.stderr
    assert shown(pyharm.analyse(tmp_path / "a.json")) == "(C major) 1:1=I 2:1=NC 2:3=V"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title: a", "no bars"),
        ("m1 C: I\nm2 = m7", "line 2: bar 7 has not come"),
        ("m1 C: I\nm2-4 = m1-2", "different lengths"),
        ("Time Signature: 3/5\nm1 C: I", "line 1: 3/5"),
        ("Sixth Minor: odd\nm1 C: I", "no rule for minor"),
        ("m1 C: I\nm999999999 V", "lasts over"),
        ("m1 C: I\nStart: m2 at 0\nm2 V", "out of order"),
        ("m1 C: X", "no numeral"),
    ],
)
def test_faulty_romantext_is_refused(tmp_path, text, cause):
    with pytest.raises(pyharm.PyharmError, match=cause):
        read(tmp_path, text)


def test_movements_are_pieces(tmp_path):
    (tmp_path / "a.rntxt").write_text("Composer: X\nMovement: 1\nm1 C: I\nMovement: 2\nTime Signature: 3/4\nm1 a: i\n")
    found = [(each.composer, each.number, each.key, each.meter) for each in pyharm.analyse_all(tmp_path)]
    assert found == [("X", 1, "C major", "4/4"), ("X", 2, "A minor", "3/4")]


@pytest.mark.parametrize("name", ["bach/choraleAnalyses/riemenschneider019", "monteverdi/madrigal.3.1"])
def test_music21s_corpus_is_read_as_music21_reads_it(name):
    spec = importlib.util.spec_from_file_location("benchmark", ROOT / "benchmarks" / "romantext.py")
    spec.loader.exec_module(benchmark := importlib.util.module_from_spec(spec))
    ((piece, _),) = read_romantext(file := benchmark.CORPUS / f"{name}.rntxt", built_in())
    found = [benchmark.difference(*pair) for pair in benchmark.chord_pairs(piece, music21.converter.parse(file))]
    assert len(found) > 40
    assert set(found) <= {None, "an augmented sixth has the lowered sixth for its root"}


def test_random_numerals_are_read_as_music21_reads_them_and_written_back():
    theory, draw = built_in(), random.Random(0)
    for _ in range(150):
        stem = draw.choice(["", "", "b", "#"]) + draw.choice(STEMS.split())
        figures = draw.choice(["", "6", "6/4", "7", "65", "4/3", "2"]) + draw.choice(["", "", "[no5]", "[add4]"])
        word, mode = stem + figures + draw.choice(["", "", "/V", "/vi", "/bVII"]), draw.choice(["major", "minor"])
        rule = music21.roman.Minor67Default.CAUTIONARY
        theirs = music21.roman.RomanNumeral(word, music21.key.Key("C", mode), sixthMinor=rule, seventhMinor=rule)
        ours = theory.read_label(word, key := Key.on_c(mode), ROMANTEXT)
        assert (ours.chord.root, ours.chord.bass) == (theirs.root().pitchClass, theirs.bass().pitchClass), (word, mode)
        segment = Segment(0, 1, key, ours.chord, None, ours.numeral)
        assert theory.read_label(theory.romantext_word(segment), key, ("romantext", "quality", "quality")) == ours


@pytest.mark.parametrize(
    ("label", "mode", "numeral", "bass"),
    [
        ("#viio7", "minor", "viio7", 11),
        ("vi", "minor", "bvi", 8),
        ("IV7", "major", "IV7", 5),
        ("ii%2", "minor", "iiø42", 0),
        ("V(64)/V", "major", "V(64)/V", 2),
        ("I6(4)", "major", "I6[no3][add4]", 5),
        ("I6(#2)", "major", "I6[no3][add#2]", 3),
        ("V7(+b9)", "major", "Vb9", 7),
        ("V43(b5)", "major", "V43[b5]", 1),
        ("iM7", "minor", "i7[#7]", 0),
        ("Ger", "major", "Ger65", 8),
        ("It6/V", "minor", "It6/V", 3),
    ],
)
def test_dcml_chords(label, mode, numeral, bass):
    theory, key = built_in(), Key.on_c(mode)
    named = theory.read_label(label, key, DCML)
    assert (named.numeral, named.chord.bass) == (numeral, bass)
    assert theory.read_label(theory.dcml_cells(Segment(0, 1, key, named.chord, None, numeral))[0], key, DCML) == named


def test_dcml_labels_without_their_notes(tmp_path):
    rows = "0 1/2 .g.V{", "1 0 i[i", "1 1/2 V7]", "3 0 III.I-V/iv", "3 1/4 |PAC}", "4 0 @none", "5 0 i.V|HC.PHR}{"
    text = "mn mn_onset label timesig\n" + "".join(f"{row} 3/4\n" for row in rows)
    assert shown(read(tmp_path, text.replace(" ", "\t"), "a.tsv")) == (
        "(G minor) 0:3=V 1:1=i 1:3=V7 (Bb major) 3:1=I 3:2=I|PAC 4:1=NC (G minor) 5:1=V|HC"
    )


@needs_shared
def test_a_dcml_corpus_gives_its_labels_only_when_asked_and_they_are_written_as_published(tmp_path):
    corpus = SHARED / "music" / "dcml-sample"
    assert {piece.method for piece in pyharm.analyse_all(corpus)} == {"context"}
    for piece in pyharm.analyse_all(corpus, labels=True):
        assert piece.notes
        piece.save(tmp_path / "a.tsv")
        published = next(corpus.glob(f"*/harmonies/{Path(piece.file).name.replace('.notes.', '.harmonies.')}"))
        theirs, ours = (
            {(row["mc"], row["mc_onset"]): row for row in csv.DictReader(file.read_text().splitlines(), delimiter="\t")}
            for file in (published, tmp_path / "a.tsv")
        )
        columns = "mn", "quarterbeats", "globalkey", "localkey", "root", "bass_note", "cadence", "chord_type"
        shared = [place for place in ours if theirs[place]["chord"]]
        assert len(shared) > 0.85 * len(theirs)
        assert all(ours[place][name] == theirs[place][name].partition(".")[0] for place in shared for name in columns)


def unchanged(piece, path):
    piece.save(path)
    back = pyharm.analyse(path, labels=True)
    untimed = {"onset_seconds": None}  # labels hold no tempo
    return (back.key, back.segment_columns() | untimed) == (piece.key, piece.segment_columns() | untimed)


@pytest.mark.parametrize("name", [*FORMATS, "a.musicxml"])
def test_writing_and_reading_back_changes_no_segment(folia, tmp_path, name):
    assert unchanged(folia if "xml" in name else replace(folia, file="gone.mid", source=None), tmp_path / name)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    "score", ["voltas_through", "leading_rests", "rest_then_upbeat", "three_eight", "cadenza_first"]
)
def test_nor_does_it_for_odd_bars_with_or_without_the_score(tmp_path, score, name):
    piece = pyharm.analyse(shutil.copy(CASES / f"{score}.musicxml", tmp_path / "a.musicxml"))
    assert unchanged(piece, tmp_path / name)
    assert pyharm.analyse(tmp_path / name).notes
    (tmp_path / "a.musicxml").unlink()
    assert unchanged(piece, tmp_path / name)


@needs_shared
@pytest.mark.parametrize("labels", [False, True])
def test_nor_for_real_music(tmp_path, labels):
    for file in sorted(SHARED.glob("music/later/*.labels.csv" if labels else "music/later/*.mid"))[::7]:
        piece = replace(pyharm.analyse(file), file="gone.mid", source=None)
        assert all(unchanged(piece, tmp_path / name) for name in FORMATS), file


@pytest.mark.parametrize("name", [*FORMATS, "a.musicxml"])
def test_the_key_of_a_piece_that_starts_and_ends_in_another_is_kept(tmp_path, name):
    assert unchanged(pyharm.analyse(GROUNDS / "folia.mid", key="F", pins=["1-16=D minor"]), tmp_path / name)


def test_romantext_is_written_as_analysts_write_it(tmp_path):
    read(tmp_path, "m1 c: It6 b2 V(64) b3 I(64) b4 V\nCadence: HC m1 b4").save(tmp_path / "b.rntxt")
    text = (tmp_path / "b.rntxt").read_text()
    assert "m1 c: It6 b2 Cad64 b3 Cad64/iv b4 V\nExactly: I(64) in C minor m1 b3\nCadence: HC m1 b4\n" in text
    assert "1:3=I(64)" in shown(pyharm.analyse(tmp_path / "b.rntxt"))
    assert "1:3=iv" in shown(read(tmp_path, text.replace("Cad64/iv", "iv")))


def with_labels(folder, labels, fifths=0):
    """A score with a semibreve for each label, which is XML before the note, or after a ¦ inside it."""
    bars = "".join(
        f'<measure number="{number}">'
        + f"<attributes><divisions>1</divisions><key><fifths>{fifths}</fifths></key><time><beats>4</beats>"
        "<beat-type>4</beat-type></time></attributes>"
        * (number == 1)
        + f"{before}<note><pitch><step>C</step><octave>3</octave></pitch><duration>4</duration>"
        f"{inside}</note></measure>"
        for number, (before, _, inside) in enumerate((label.partition("¦") for label in labels), 1)
    )
    text = f'<score-partwise><part-list><score-part id="P"/></part-list><part id="P">{bars}</part></score-partwise>'
    return read(folder, text, "a.musicxml", labels=True)


def function(text):
    return f"<harmony><function>{text}</function><kind>none</kind></harmony>"


def lyric(*lines):
    return "¦" + "".join(f'<lyric number="{n}"><text>{text}</text></lyric>' for n, text in enumerate(lines, 1))


def words(text):
    return f"<direction><direction-type><words>{text}</words></direction-type></direction>"


def numeral(root, kind, more="", key=""):
    return f"<harmony><numeral><numeral-root>{root}</numeral-root>{key}</numeral><kind>{kind}</kind>{more}</harmony>"


HARMONIC = "<numeral-key><numeral-fifths>-1</numeral-fifths><numeral-mode>harmonic minor</numeral-mode></numeral-key>"


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([function("i"), function("V65"), function("C: I")], "(A minor) 1:1=i 2:1=V65 (C major) 3:1=I"),
        ([function("d.i"), function("#viio7"), function("III.I|PAC")], "(D minor) 1:1=i 2:1=viio7 (F major) 3:1=I|PAC"),
        (
            [lyric("G: I"), lyric("V", "6", "5"), lyric("vi//D: ii"), lyric("V")],
            "(G major) 1:1=I 2:1=V65 3:1=vi (D major) 4:1=V",
        ),
        ([words("F major") + words("I"), words("dolce") + words("IV7") + words("PAC")], "(F major) 1:1=I 2:1=IV7|PAC"),
        (
            [numeral(5, "dominant", "<inversion>1</inversion>"), numeral(7, "diminished-seventh", key=HARMONIC)],
            "(C major) 1:1=V65 (D minor) 2:1=viio7",
        ),
        (
            ["", '<harmony><numeral><numeral-root text="ii6">2</numeral-root></numeral><kind>none</kind></harmony>'],
            "(C major) 1:1=NC 2:1=ii6",
        ),
    ],
)
def test_numerals_in_a_score(tmp_path, labels, expected):
    assert shown(with_labels(tmp_path, labels)) == expected
    assert pyharm.analyse(tmp_path / "a.musicxml").method == "context"
    assert pyharm.accuracy(tmp_path).scores["pieces"] == 1


@pytest.mark.parametrize("written", [lyric, words])
def test_a_label_that_holds_two_chords_is_named(tmp_path, caplog, written):
    piece = with_labels(tmp_path, [written("C: I"), written("ii6 V"), written("V4-3"), written("vi G: ii")])
    assert shown(piece) == "(C major) 1:1=I 2:1=ii6 3:1=NC 4:1=vi"
    assert "bar 2: 'V' has no note" in caplog.text and "bar 3: 'V4-3' is not a numeral" in caplog.text
    assert len(caplog.messages) == 2


def test_a_songs_words_and_a_strings_number_are_no_numerals(tmp_path):
    with pytest.raises(pyharm.PyharmError, match="holds no numerals"):
        with_labels(tmp_path, [lyric("I"), words("IV") + lyric("love"), lyric("Vienna")])


def test_the_numerals_that_music21_puts_in_a_score(tmp_path):
    music21.converter.parse("m1 g: i b3 iio6\nm2 V7 b3 VI Bb: IV\nm3 V", format="romantext").write(
        "musicxml", tmp_path / "a.xml"
    )
    piece = pyharm.analyse(tmp_path / "a.xml", labels=True)
    assert shown(piece) == "(G minor) 1:1=i 1:3=iio6 2:1=V7 2:3=VI (Bb major) 3:1=V"


def corrected(folia, folder, change):
    """The Folia's table with its rows changed, beside its score."""
    shutil.copy(GROUNDS / "folia.mid", folder)
    replace(folia, file="folia.mid").save(folder / "a.csv")
    with (folder / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {f"{row['bar']}:{row['beat']}": row for row in csv.DictReader(file)}
    columns = list(rows["1:1"])
    change(rows)
    with (folder / "a.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns)
        writer.writeheader()
        writer.writerows(rows.values())
    return folder / "a.csv"


EMPTY = {"root": "", "quality": "", "bass": "", "chord_type": ""}
LATER = {"beat": "2.5", "onset_quarters": "1.5", "numeral": "i6"}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda rows: rows["1:2"].update(numeral="i6"), "1:2=i6 1:3=i "),
        (lambda rows: rows["1:2"].update(EMPTY, numeral="V7[no5]/iv"), "1:2=V7[no5]/iv 1:3=i "),
        (lambda rows: rows["1:2"].update(EMPTY), "1:1=i 2:1=V"),
        (lambda rows: rows["1:2"].update(bass="3"), "1:2=i6 "),
        (lambda rows: rows["1:2"].update(root="5", quality="minor"), "1:2=iv64 "),
        (lambda rows: rows["1:2"].update(local_key="F"), "(F major) 1:2=vi (D minor)"),
        (lambda rows: rows["1:2"].update(local_key="F", numeral="I"), "(F major) 1:2=I (D minor)"),
        (lambda rows: rows["1:2"].update(EMPTY, local_key="g"), "(G minor) 1:2=i (D minor)"),
        (lambda rows: rows["1:2"].update(numeral=""), "1:2=NC 1:3=i"),
        (lambda rows: rows["1:2"].update(cadence="iac"), "1:2=i|IAC 2:1=V"),
        (lambda rows: rows["8:1"].update(cadence=""), "8:1=V 9"),
        (lambda rows: rows.pop("1:2"), "1:2=NC 1:3=i"),
        (lambda rows: rows.pop("3:2.5"), "3:1=i 4"),
        (lambda rows: rows.update(new=rows["1:2"] | LATER), "1:2.5=i6 1:3=i "),
        (lambda rows: rows.update(new=rows["1:2"] | LATER | {"analysed": ""}), "1:2.5=i6 1:3=i "),
        (lambda rows: rows.update(new=rows["1:2"] | LATER | {"onset_quarters": "1.0"}), "1:2.5=i6 1:3=i "),
        (lambda rows: rows.update(new={"bar": "1", "beat": "2.5", "numeral": "V"}), "1:2.5=V 1:3=i "),
        (lambda rows: rows.update(new={"onset_quarters": "1,5", "numeral": "V"}), "1:2.5=V 1:3=i "),
    ],
)
def test_a_corrected_table_with_and_without_its_score(folia, tmp_path, change, expected):
    piece = pyharm.analyse(table := corrected(folia, tmp_path, change))
    assert expected in shown(piece)
    (tmp_path / "folia.mid").unlink()
    alone = pyharm.analyse(table)
    assert (bool(piece.notes), bool(alone.notes), alone.segments, alone.grid) == (
        True,
        False,
        piece.segments,
        piece.grid,
    )


def test_a_textbooks_first_inversion_is_not_taken_for_romantexts_minor_chord(folia, tmp_path, caplog):
    with pytest.raises(pyharm.PyharmError, match="'Vb' is not a numeral"):
        pyharm.analyse(corrected(folia, tmp_path, lambda rows: rows["2:1"].update(numeral="Vb")))
    assert shown(with_labels(tmp_path, [lyric("C: I"), lyric("Vb"), lyric("I")])) == "(C major) 1:1=I 2:1=NC 3:1=I"
    assert "bar 2: 'Vb' is not a numeral" in caplog.text
    assert shown(read(tmp_path, "m1 C: Vb", "b.rntxt")) == "(C major) 1:1=v"


@pytest.mark.parametrize("name", ["a.html", "a.json", "a.mid"])
def test_labels_that_give_no_piece_write_nothing(tmp_path, name):
    (table := tmp_path / "a.harmonies.tsv").write_text("mn\tmn_onset\tlabel\ttimesig\n")
    assert "no numerals were found" in refusal("analyse", table, "--labels", "-o", tmp_path / name)
    assert list(tmp_path.iterdir()) == [table]


def test_a_table_is_not_written_over_the_users_score(tmp_path):
    score = Path(shutil.copy(CASES / "three_eight.musicxml", tmp_path / "a.musicxml"))
    pyharm.analyse(score).save(tmp_path / "a.csv")
    assert "by hand" in refusal("analyse", tmp_path / "a.csv", "-o", score)
    assert score.read_bytes() == (CASES / "three_eight.musicxml").read_bytes()


def test_a_chord_keeps_its_changes_when_its_key_is_corrected(tmp_path):
    read(tmp_path, "m1 C: V7[no5] b2 V54 b3 I").save(tmp_path / "a.csv")
    text = (tmp_path / "a.csv").read_text(encoding="utf-8").replace(",C major,", ",D major,", 2)
    assert shown(read(tmp_path, text, "b.csv")) == "(D major) 1:1=IV7[no5] 1:2=IV[no3][addb4] (C major) 1:3=I"


def test_correcting_the_key_of_the_piece_moves_no_chord(folia, tmp_path):
    def change(rows):
        for row in rows.values():
            row.update(tonic="F", mode="major")
        rows["1:2"].update(numeral="i6")
        rows["2:2"].update(bass="11")
        rows["5:1"].update(local_key="C major")

    table = corrected(folia, tmp_path, change)
    for piece in pyharm.analyse(table), pyharm.analyse(tmp_path / "folia.mid", corrections=table):
        assert piece.key == "F major" and " 5:1=IV " in shown(piece)
        assert shown(piece).startswith("(D minor) 1:1=i 1:2=i6 1:3=i 2:1=V 2:2=V6 2:3=V 3:1=i")


def test_reports_in_a_folder_are_not_labels(folia, tmp_path):
    table = corrected(folia, tmp_path, lambda rows: None)
    alone = pyharm.accuracy(tmp_path).scores
    pyharm.search("chord('V')", folia).save(tmp_path / "finds.csv")
    run("diff", table, "--format", "csv", "-o", tmp_path / "diff.csv")
    assert pyharm.accuracy(tmp_path).scores == alone


def test_a_table_that_was_typed_is_told_which_column_it_lacks(tmp_path):
    with pytest.raises(pyharm.PyharmError, match="onset_quarters"):
        read(tmp_path, "bar,beat,numeral\n3,1,i6\n", "a.csv")


def test_no_chord_frees_the_bars_between_two_corrections(tmp_path):
    (tmp_path / "a.rntxt").write_text("Time Signature: 3/4\nm1 d: i6\nm2 NC\nm15 iv")
    found = shown(pyharm.analyse(GROUNDS / "folia.mid", corrections=tmp_path / "a.rntxt"))
    assert "1:1=i6 2:1=V 3:1=i" in found and "15:1=iv" in found


def test_composed_pieces_in_one_table_stay_apart(tmp_path):
    run("compose", "--bars", 8, "--count", 2, "--seed", 1, "--voicing", "none", "-o", tmp_path / "a.csv")
    assert [len(piece.bars) for piece in pyharm.analyse_all(tmp_path / "a.csv")] == [8, 8]


def test_unconverted_harmonies_come_back_from_a_table(tmp_path):
    assert unchanged(pyharm.analyse(GROUNDS / "folia.mid", method="paper"), tmp_path / "a.csv")


GROUND = "d:i V i VII III VII i V i V i VII III VII V54 i"
FOLIA = "Time Signature: 3/4\n" + "".join(f"m{n} {word}\n" for n, word in enumerate(GROUND.split(), 1))


def test_when_in_romes_folders(tmp_path):
    piece = read(tmp_path, FOLIA, "one/analysis.txt")
    assert (piece.method, piece.schemata_sought, bool(piece.notes)) == ("labels", False, False)
    assert "score was not found" in refusal("accuracy", tmp_path)
    shutil.copy(GROUNDS / "folia.mid", tmp_path / "one" / "score.mid")
    assert [each.method for each in pyharm.analyse_all(tmp_path)] == ["context"]
    (piece,) = pyharm.analyse_all(tmp_path, labels=True)
    assert "romanesca" in {span.name for span in piece.schemata}
    assert pyharm.accuracy(tmp_path).scores["chord"] == round(100 * 47 / 48, 1)
    assert pyharm.train([piece]) and len(pyharm.search("chord('V')", piece)) == 4
    pyharm.fit(tmp_path / "one" / "analysis.txt", tmp_path / "weights.pl")
    piece.save(tmp_path / "a.musicxml")
    assert pyharm.analyse(tmp_path / "a.musicxml", labels=True).segments == piece.segments


def test_a_score_that_does_not_fit_is_not_used(tmp_path):
    shutil.copy(GROUNDS / "folia.mid", tmp_path / "a.mid")
    assert not read(tmp_path, FOLIA.replace("3/4", "4/4")).notes
    assert "does not fit" in refusal("analyse", tmp_path / "a.rntxt", "--score", tmp_path / "a.mid")


def test_a_first_ending_is_dropped_with_the_scores(tmp_path):
    text = FOLIA.replace("m8 V", "m8a iv :||\nm8b V")
    assert "8:1=V 9" in shown(read(tmp_path, text, score=GROUNDS / "folia.mid"))


def test_a_pin_may_have_changes():
    piece = pyharm.analyse(GROUNDS / "folia.mid", pins=["2:2=V7[no5]", "3:2.5=i[no3][add4]"])
    assert "2:2=V7[no5] 2:3=V" in shown(piece) and "3:2.5=i[no3][add4] 3:3=i" in shown(piece)


def test_pins_set_and_remove_cadences():
    (piece,) = run_json("analyse", GROUNDS / "folia.mid", "--pin", "4:2.5=hc", "--pin", "5-16=none")
    assert [(each["bar"], each["beat"], each["cadence"]) for each in piece["segments"] if each["cadence"]] == [
        (4, 2.5, "HC")
    ]
    assert piece["beats"][-1]["phrase"] == 2
    assert "a range" in refusal("analyse", GROUNDS / "folia.mid", "--pin", "4-5=PAC")


def test_a_corrected_file_pins_what_typed_pins_would(tmp_path):
    def change(rows):
        for beat in "123":
            rows[f"5:{beat}"].update(local_key="F major", numeral="I")
        rows["16:1"].update(cadence="")

    table = corrected(own := pyharm.analyse(GROUNDS / "folia.mid"), tmp_path, change)
    solved = pyharm.analyse(tmp_path / "folia.mid", corrections=table)
    assert solved.segments == pyharm.analyse(tmp_path / "folia.mid", pins=["5=F major", "5=I", "16:1=none"]).segments
    assert solved.beats[9].local_key == "F major" != own.beats[9].local_key
    assert "give the score and --corrections" in refusal("analyse", table, "--pin", "1=i")
    assert "also an input" in refusal("analyse", tmp_path / "folia.mid", "--corrections", table, "-o", table)


def test_a_few_bars_of_romantext_correct_a_score(tmp_path):
    (tmp_path / "a.rntxt").write_text("Time Signature: 3/4\nm15 d: i b1.33 iv6 b2 V54 b3 V7\n")
    solved = pyharm.analyse(GROUNDS / "folia.mid", corrections=tmp_path / "a.rntxt")
    assert shown(solved).endswith("15:1.333=iv6 15:2=V[no3][add4] 15:3=V7 16:1=i|PAC")


def test_two_analyses_are_compared(tmp_path):
    first = read(tmp_path, "m0 b4 C: V\nm1 I b3 ii6\nm2 Cad64 b3 V\nm3 I\nCadence: PAC m3")
    read(tmp_path, "m0 b4 C: V\nm1 I b3 IV\nm2 I64 b3 G: I\nm3 C: I\nCadence: IAC m3", "b.rntxt").save(
        tmp_path / "b.tsv"
    )
    (report,) = run_json("diff", tmp_path / "a.rntxt", tmp_path / "b.tsv")
    assert [report[name] for name in ("full", "root", "bass", "pac_f1")] == [
        round(900 / 13, 1),
        round(1100 / 13, 1),
        100,
        0,
    ]
    places = [(each["bar"], each["beat"], each["differs"]) for each in report["differences"]]
    assert places == [(1, 3, ["root", "quality"]), (2, 1, ["numeral"]), (2, 3, ["key"]), (3, 1, ["cadence"])]
    assert "They differ nowhere" in str(pyharm.diff(first, tmp_path / "a.rntxt"))
    assert "Give a second analysis" in refusal("diff", tmp_path / "a.rntxt")


def test_one_analysis_is_compared_with_pyharms(tmp_path):
    read(tmp_path, FOLIA)
    found = pyharm.diff(tmp_path / "a.rntxt", score=GROUNDS / "folia.mid").differences
    assert (found[0].onset_quarters, found[0].second_numeral) == (42, "i")
    assert pyharm.diff(tmp_path / "a.rntxt", GROUNDS / "folia.mid").differences == found


def test_cadences_are_judged_only_in_the_bars_that_were_analysed(folia, tmp_path):
    part = read(tmp_path, "Time Signature: 3/4\nm7 d: i\nm8 V\nCadence: HC m8 b1", score=GROUNDS / "folia.mid")
    scores = pyharm.diff(part, folia).scores
    assert (scores["hc_f1"], scores["pac_f1"]) == (100, None)


def test_a_folder_says_when_its_corrections_are_not_read(tmp_path, caplog):
    pyharm.analyse(shutil.copy(GROUNDS / "folia.mid", tmp_path)).save(table := tmp_path / "folia.csv")
    assert len(list(pyharm.analyse_all(tmp_path))) == 1 and not caplog.text
    table.write_bytes(table.read_bytes().replace(b",VII,", b",v6,"))
    assert [piece.method for piece in pyharm.analyse_all(tmp_path)] == ["context"]
    assert "1 corrected table, such as folia.csv" in caplog.text and "--labels" in caplog.text
    caplog.clear()
    assert "v6" in {beat.numeral for beat in next(pyharm.analyse_all(tmp_path, corrections=table)).beats}
    assert len(list(pyharm.analyse_all([tmp_path, table]))) == 2 and "corrected table" not in caplog.text
