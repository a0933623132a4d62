"""Hand-written kern, with the values that a reader of the page would give."""

import random
from contextlib import suppress

import pytest
from converted import found, heard, valid

from pyharm.errors import PyharmError
from pyharm.io.kern import documents


def typed(text):
    """A slash between spaces ends a line, and a comma is a tab."""
    return text.replace(" / ", "\n").replace(", ", "\t").encode()


def score(text):
    (root,) = valid(documents(typed(text)))
    return root


NOTES = {
    "nested splits": (
        "**kern / *^ / *^, * / 2g, 4e, 2C / ., 4f, . / *v, *v, *v / 4c / *-",
        "C3@0:2 E4@0:1 G4@0:2 F4@1:1 C4@2:1",
    ),
    "a split under a held note": ("**kern, **kern / 2C, 4e / *^, * / ., 4G, 4f", "C3@0:2 E4@0:1 G3@1:1 F4@1:1"),
    "an added spine": ("**kern / 4c / *+ / *, **kern / 4d, 4f / *-, * / 4g / *-", "C4@0:1 D4@1:1 F4@1:1 G4@2:1"),
    "an exchange": ("**kern, **text / 4c, a / *x, *x / be, 4d", "C4@0:1 D4@1:1"),
    "long and rational values": (
        "**kern / 00C / 0.D / 3%2E / 12F / 6.G",
        "C3@0:16 D3@16:12 E3@28:8/3 F3@92/3:1/3 G3@31:1",
    ),
    "ties": ("**kern / [2c# 2e / =2 / 2c#_ / =3 / 4c#] 4BB-", "C#4@0:5 E4@0:2 Bb2@4:1"),
    "a chord of two values": ("**kern / 4c 2e g / 4d", "C4@0:1 E4@0:2 G4@0:1 D4@1:1"),
    "graces and hidden rests": ("**kern, **kern / 8qd, . / 4c, 4ryy / 4r, 4e", "C4@0:1 E4@1:1"),
    "a note held over a barline": (
        "**kern, **kern / 1C, 2e / =2, =2 / ., 2f / =3, =3 / 2D, 2g",
        "C3@0:4 E4@0:2 F4@2:2 D3@4:2 G4@4:2",
    ),
    "a short voice": ("**kern, **kern / 1C, 2e / =2, =2 / 1D, 1f", "C3@0:4 E4@0:2 D3@4:4 F4@4:4"),
    "a written-out tremolo": ("**kern / *tremolo / 16cLL / 16e / 16c / 16eJJ / *Xtremolo / 4d", "C4@0:1 E4@0:1 D4@1:1"),
    "a marked tremolo": ("**kern / 4c@@16@@ / 4e / 2d@16@", "C4@0:2 E4@0:2 D4@2:2"),
    "concert pitch": ("**kern / *ITrd1c2 / 4B-", "Bb3@0:1"),
    "cues": ("**kern / *cue / [4c / *Xcue / 4d", "D4@1:1"),
    "an ossia": ("**kern / *^ / *S/ossia, *S/sic / 4e, 4c / *v, *v / 4d", "C4@0:1 D4@1:1"),
    "percussion": ("**kern, **kern / *clefX, *clefG2 / 4e, 4c", "C4@0:1"),
    "a file cut off": ("**kern, **kern / 4C, 4e / 4", "C3@0:1 E4@0:1"),
}


@pytest.mark.parametrize("name", NOTES)
def test_the_notes(name):
    assert heard(score(NOTES[name][0])) == NOTES[name][1]


SONG = (
    "!!!COM: Faur&eacute; / !!!OTL: Air / **kern, **fb, **kern, **dynam, **kern, **text, **mxhm / "
    '*Ipiano, *, *Ipiano, *, *I"Voice, *, * / *clefF4, *, *clefG2, *, *clefGv2, *, * / '
    "*k[b-], *, *k[b-], *, *k[b-], *, * / *d:, *, *d:, *, *d:, *, * / *M2/4, *, *M2/4, *, *M2/4, *, * / "
    "4D, ., 4f', p <, (8dL, Ky-, D minor / ., ., ., ., 8c#J), -ri-, . / =1, =1, =1, =1, =1, =1, =1 / "
    "2AA, 6 4, 2eT, [, 2Bn;, -e, B- dominant/D / ., 5 #, ., ., ., ., what / ==, ==, ==, ==, ==, ==, =="
)


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("//work-title | //creator", ["Air", "Fauré"]),
        ("//part-name | //staves", ["Voice", "Piano", "1", "2"]),
        ("//clef/*", ["G", "2", "-1", "G", "2", "F", "4"]),
        ("part[1]//key/* | part[1]//time/*", ["-1", "minor", "2", "4"]),
        ("part[1]/measure/@number", ["0", "1"]),
        ("//accidental", ["sharp", "natural"]),
        ("//beam | //slur/@type", ["begin", "start", "end", "stop"]),
        ("//fermata | //articulations/* | //ornaments/*", ["fermata", "staccato", "trill-mark"]),
        ("//dynamics/* | //wedge/@type", ["p", "crescendo", "stop"]),
        ("//lyric/*", ["begin", "Ky", "middle", "ri", "end", "e"]),
        ("//figure/*", ["6", "4", "5", "sharp"]),
        ("//harmony//*[not(*)][not(self::staff)] | //words", ["D", "minor", "B", "-1", "dominant", "D", "what"]),
    ],
)
def test_what_the_page_says(path, values):
    assert found(score(SONG), path) == values


@pytest.mark.parametrize(("key", "values"), [("*d:", ["0"]), ("*d:dor", ["0", "dorian"]), ("*a:", ["0", "minor"])])
def test_a_mode_is_stated_only_if_the_signature_gives_its_tonic(key, values):
    assert found(score(f"**kern / *k[] / {key} / 4d"), "//key/*") == values


def test_bars_have_their_printed_numbers():
    root = score("**kern / *M3/4 / =7- / 4r / 2c / =8 / 2d / =:|!|: / 4e / *M3/0 / =9 / 0f / ==")
    assert found(root, "//measure/@number") == ["7", "8", "", "9"]
    assert found(root, "//measure[.//repeat]/@number | //repeat/@direction") == ["8", "backward", "", "forward"]
    assert found(root, "//measure[4]//time/*") == ["6", "1"]


@pytest.mark.parametrize(("first", "second"), [("A1", "A2"), ("B", "C")])
def test_endings(first, second):
    root = score(f"**kern / *>[A,{first},A,{second}] / *>A / 1c / =2 / *>{first} / 1d / *>{second} / =3:|! / 1e")
    assert found(root, "//ending/@number") == ["1", "1", "2", "2"]
    assert heard(root) == "C4@0:4 E4@4:4"


@pytest.mark.parametrize("order", ["A,B,A,C", "A,A,B,B,A,C"])
def test_a_da_capo_has_no_endings(order):
    sign = ":|!" if "A,A" in order else ""
    assert not found(score(f"**kern / *>[{order}] / *>A / 1c / =2{sign} / *>B / 1d / =3{sign} / *>C / 1e"), "//ending")


@pytest.mark.parametrize(
    "text",
    [
        "!!!OTL: One / **kern / 4c / *- / !!!OTL: Two / **kern / 4d / *-",
        "!!!!SEGMENT: a / **kern / 4c / *- / !!!OTL: One / !!!!SEGMENT: b / **kern / 4d / *- / !!!OTL: Two",
    ],
)
def test_several_scores_are_several_pieces(text):
    pieces = [(root.findtext(".//work-title"), heard(root)) for root in valid(documents(typed(text)))]
    assert pieces == [("One", "C4@0:1"), ("Two", "D4@0:1")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_encodings_and_line_ends(encoding, end):
    (root,) = documents(end.join(["!!!OTL: Für\x01Elise", "**kern", "4e", "*-"]).encode(encoding))
    assert root.findtext(".//work-title") == "Für Elise"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("**mens / sc", r"no \*\*kern spine"),
        ("**kern / *-", "no notes"),
        ("**kern / 4c / 4d, 4e / *-", "on line 3, the count of fields is 2"),
        ("**kern / 4c / *- / 4d", "on line 4, the music goes on"),
        ("**kern / 9973c / 9967c / 9949c / 9941c", "too finely"),
        pytest.param("**kern" + " / 4c" * 500_001, "over 500,000 notes", id="too long"),
    ],
)
def test_a_refusal_gives_the_cause(text, cause):
    with pytest.raises(PyharmError, match=cause):
        documents(typed(text))


def test_damaged_text_is_valid_or_refused():
    chance = random.Random(0)
    for _ in range(200):
        data = bytearray(typed(chance.choice([SONG, *(text for text, _ in NOTES.values())])))
        for _ in range(2):
            data[chance.randrange(len(data))] = chance.choice(b"\t\n *^v=!.0148qrc[(%L")
        with suppress(PyharmError):
            valid(documents(bytes(data)))
