"""Hand-written MEI in the styles of several encoders, with the values that a reader of the page would give."""

import random
import re
from contextlib import suppress

import pytest
from converted import found, heard, valid

import pyharm
from pyharm.errors import PyharmError
from pyharm.io.mei import documents

C, D, E = (f'<note pname="{step}" oct="4" dur="4"/>' for step in "cde")


def note(name, more="", dur=4):
    return f'<note pname="{name[0]}" oct="{name[1]}" dur="{dur}" {more}/>'


def bar(*layers, after="", more=""):
    inner = "".join(f'<layer n="{n}">{layer}</layer>' for n, layer in enumerate(layers, 1))
    return f'<measure {more}><staff n="1">{inner}</staff>{after}</measure>'


def movement(music, staff="", more=""):
    definition = f'<scoreDef meter.count="2" meter.unit="4"><staffGrp><staffDef n="1" {staff}/></staffGrp></scoreDef>'
    return f"<mdiv {more}><score>{definition}<section>{music}</section></score></mdiv>"


def document(body, head=""):
    opening = '<mei xmlns="http://www.music-encoding.org/ns/mei">'
    return f"{opening}<meiHead>{head}</meiHead><music><body>{body}</body></music></mei>".replace(
        " id=", " xml:id="
    ).encode()


def score(music, staff=""):
    (root,) = valid(documents(document(movement(music, staff))))
    return root


TRIPLET = note("c4", 'id="a"', 8) + note("d4", "", 8) + note("e4", 'id="b"', 8)
THIRDS = "C4@0:1/3 D4@1/3:1/3 E4@2/3:1/3"
SPAN = '<tupletSpan num="3" numbase="2" startid="#a" endid="#b"/>'
SHARP = note("c4", 'accid="s" id="a"')
NOTES = {
    "layers and spaces": (bar(C + D, '<space dur="4"/>' + E), "C4@0:1 D4@1:1 E4@1:1"),
    "a chord": (
        bar('<chord dur="4" dots="1"><note pname="c" oct="4"/><note pname="e" oct="4"/></chord>'),
        "C4@0:3/2 E4@0:3/2",
    ),
    "a tuplet": (bar(f'<tuplet num="3" numbase="2"><beam>{TRIPLET}</beam></tuplet>'), THIRDS),
    "a tupletSpan": (bar(TRIPLET, after=SPAN), THIRDS),
    "both at once": (bar(f'<tuplet num="3" numbase="2">{TRIPLET}</tuplet>', after=SPAN), THIRDS),
    "graces": (bar(f"<graceGrp>{D}</graceGrp>" + note("e4", 'grace="acc"') + C), "C4@0:1"),
    "a tremolo": (bar(f'<fTrem beams="2">{note("c4", dur=2)}{note("e4", dur=2)}</fTrem>'), "C4@0:2 E4@0:2"),
    "bars of rest": (bar("<mRest/>") + bar('<multiRest num="3"/>') + bar(C), "C4@8:1"),
    "a repeated beat": (bar(C + "<beatRpt/>") + bar(D + "<halfmRpt/>"), "C4@0:1 C4@1:1 D4@2:1 D4@3:1"),
    "a repeated bar": (bar(C) + bar("<mRpt/>") + bar("<mRpt/>"), "C4@0:1 C4@1:1 C4@2:1"),
    "two repeated bars": (bar(C) + bar(D) + bar("<mRpt2/>") + bar("<mSpace/>"), "C4@0:1 D4@1:1 C4@2:1 D4@3:1"),
    "two bars in one": (bar(C) + bar(D) + bar("<mRpt2/>") + bar(E), "C4@0:1 D4@1:1 C4@2:1 D4@3:1 E4@4:1"),
    "copies": (
        bar(SHARP + '<note copyof="#a" oct="5"/>', more='id="m"') + '<measure copyof="#m"/>',
        "C#4@0:1 C#5@1:1 C#4@2:1 C#5@3:1",
    ),
    "variants": (
        bar(f"<app><rdg>{D}</rdg><lem>{C}</lem></app><choice><sic>{D}</sic><corr>{E}</corr></choice><del>{D}</del>"),
        "C4@0:1 E4@1:1",
    ),
    "an accidental's reach": (
        bar(SHARP + note("c5"), '<space dur="4"/>' + C) + bar(C),
        "C#4@0:1 C#4@1:1 C5@1:1 C4@2:1",
    ),
    "a tied accidental": (
        bar(SHARP, after='<tie startid="#a" endid="#b"/>') + bar(note("c4", 'id="b"') + C),
        "C#4@0:2 C4@2:1",
    ),
    "a tie by attributes": (bar(note("c4", 'tie="i"') + note("c4", 'tie="t"')), "C4@0:2"),
    "changes of key": (
        '<scoreDef key.sig="2s"/>' + bar(C + note("c4", 'accid.ges="n"')) + '<scoreDef keysig="2f"/>' + bar(E + C),
        "C#4@0:1 C4@1:1 Eb4@2:1 C4@3:1",
    ),
    "a clarinet": ('<staffDef n="1" trans.semi="-2" trans.diat="-1"/>' + bar(C), "Bb3@0:1"),
    "an 8va line": (
        bar(C + note("d4", 'oct.ges="5"'), after='<octave dis="8" dis.place="above" tstamp="1" tstamp2="0m+2"/>')
        + bar(E),
        "C5@0:1 D5@1:1 E4@2:1",
    ),
    "malformed ids": (bar(note("c4", 'id="0"') + note("d4", 'id="0"')), "C4@0:1 D4@1:1"),
    "cues": (bar(note("d4", 'cue="true"') + C), "C4@1:1"),
    "an ossia": (bar(f"</layer><ossia><oLayer>{D}</oLayer><layer>{C}</layer></ossia><layer>"), "C4@0:1"),
    "percussion": (bar(C + '<clef shape="perc"/><note loc="3"/>'), "C4@0:1"),
    "endings": (bar(C) + f'<ending n="1">{bar(D)}</ending><ending label="2.">{bar(E)}</ending>', "C4@0:1 E4@1:1"),
}


@pytest.mark.parametrize("name", NOTES)
def test_the_notes(name):
    assert heard(score(NOTES[name][0])) == NOTES[name][1]


SONG = document(
    """<mdiv><score><scoreDef><keySig sig="1f" mode="minor"/><meterSig sym="cut"/><staffGrp>
    <staffDef n="1" label="Voice" clef.shape="G" clef.line="2" clef.dis="8" clef.dis.place="below"/>
    <staffGrp><grpSym symbol="brace"/><label>Piano</label>
    <staffDef n="2"><clef shape="G" line="2"/></staffDef><staffDef n="3" clef.shape="F" clef.line="4"/></staffGrp>
    </staffGrp></scoreDef><section><measure n="1" label="0" metcon="false" right="rptstart">
    <staff n="1"><layer><beam>
    <note id="a" pname="b" oct="3" dur="8" dur.ges="128p" pnum="58"><accid accid.ges="f"/>
    <verse n="1"><syl wordpos="i" con="d">A</syl></verse></note>
    <note id="b" pname="c" oct="4" dur="8"><accid accid="s"/><artic artic="stacc"/>
    <verse n="1"><syl wordpos="t">men</syl></verse></note></beam></layer></staff>
    <staff n="2"><layer><note pname="g" oct="3" dur="4" staff="3"/></layer></staff>
    <staff n="3"><layer><mRest/></layer></staff>
    <slur startid="#a" endid="#b"/><dynam staff="2" tstamp="1">p</dynam><harm staff="1" tstamp="1">B♭m7/F</harm>
    <hairpin form="cres" staff="2" tstamp="1" tstamp2="1m+2"/></measure>
    <measure right="rptend"><staff n="3"><layer><note pname="a" oct="2" dur="1" fermata="above"/></layer></staff>
    <harm staff="3" tstamp="1"><fb><f>6</f><f>4</f></fb></harm><harm staff="3" tstamp="2"><fb><f>♯</f></fb></harm>
    <harm staff="3" tstamp="2">V7</harm><trill staff="3" tstamp="1"/></measure></section></score></mdiv>""",
    "<fileDesc><titleStmt><title>Air</title><respStmt><persName role='composer'>Fauré</persName></respStmt>"
    "</titleStmt></fileDesc>",
)


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("//work-title | //creator", ["Air", "Fauré"]),
        ("//part-name | //staves", ["Voice", "Piano", "1", "2"]),
        ("//clef/*", ["G", "2", "-1", "G", "2", "F", "4"]),
        ("part[1]//key/* | part[1]//time/* | part[1]//time/@symbol", ["-1", "minor", "cut", "2", "2"]),
        ("part[1]/measure/@number | part[1]//repeat/@direction", ["0", "", "forward", "backward"]),
        ("//accidental", ["sharp"]),
        ("//note[pitch/step='G']/staff", ["2"]),
        ("//beam | //slur/@type", ["begin", "start", "end", "stop"]),
        ("//fermata | //articulations/* | //ornaments/*", ["staccato", "fermata", "trill-mark"]),
        ("//dynamics/* | //wedge/@type", ["p", "crescendo", "stop"]),
        ("//lyric/*", ["begin", "A", "end", "men"]),
        ("//figure/*", ["6", "4", "sharp"]),
        ("//harmony//text() | //words", ["B", "-1", "minor-seventh", "F", "1", "V7"]),
    ],
)
def test_what_the_page_says(path, values):
    assert found(*valid(documents(SONG)), path) == values


def test_several_movements_are_several_pieces():
    body = "<mdiv>" + movement(bar(C), more='label="One"') + movement(bar(D), more='label="Two"') + "</mdiv>"
    pieces = [(root.findtext(".//work-title"), heard(root)) for root in valid(documents(document(body)))]
    assert pieces == [("One", "C4@0:1"), ("Two", "D4@0:1")]


def test_separate_parts_sound_together():
    parts = "".join(f"<part><section>{bar(music)}</section></part>" for music in (C, E))
    assert heard(*valid(documents(document(f"<mdiv><parts>{parts}</parts></mdiv>")))) == "C4@0:1 E4@0:1"


def test_an_entity_reaches_no_file(tmp_path):
    (tmp_path / "title.txt").write_text("private")
    declared = f'<!DOCTYPE mei [<!ENTITY title SYSTEM "{(tmp_path / "title.txt").as_uri()}">]>'
    with pytest.raises(PyharmError, match="not well-formed"):
        documents(declared.encode() + SONG.replace(b"Air", b"&title;"))


DOUBLING = "".join(f'<beam id="b{n + 1}"><beam copyof="#b{n}"/><beam copyof="#b{n}"/></beam>' for n in range(40))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SONG[:900], "line [0-9]+"),
        (b"<html/>", "not an MEI score"),
        (document(""), "no notes"),
        (document(movement(bar(note("c4", dur="semibrevis")))), "on line 1, 'semibrevis'"),
        (document(movement(bar('<multiRest num="999999"/>'))), "beats"),
        (document(movement(bar(f'<beam id="b0">{C}</beam>{DOUBLING}'))), "copies"),
    ],
    ids=range(6),
)
def test_a_refusal_gives_the_cause(data, cause):
    with pytest.raises(PyharmError, match=cause):
        documents(data)


def test_wrong_attributes_give_a_valid_score_or_a_refusal():
    chance = random.Random(0)
    for _ in range(200):
        data = chance.choice([SONG, document(movement(chance.choice(list(NOTES.values()))[0]))])
        wrong = [b'""', b'"0"', b'"-1"', b'"99"', b'"x y"', b'"#a"', b'"1.5"']
        data = re.sub(b'"[^"/]*"', lambda right: chance.choice(wrong + [right[0]] * 70), data)  # noqa: B023
        with suppress(PyharmError):
            valid(documents(data))


def test_mei_is_found_and_read_under_the_ending_xml(tmp_path):
    text = document(movement(bar(C + D) + bar(E + C)))
    (tmp_path / "a.xml").write_bytes(text)
    (piece,) = pyharm.analyse_all(tmp_path)
    assert piece.notes.pitch.tolist() == [60, 62, 64, 60]
