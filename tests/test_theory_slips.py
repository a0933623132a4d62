"""A newcomer's slips in a theory file are reported as it loads, and a correct file loads in silence."""

import pytest
from making import ROOT

import pyharm

COST = "voice_rule(alto_leap, 3).\n"
LEAP = "melodic_fault(alto_leap, alto, S, _) :- abs(S) > 9.\n"

# Each is the text, the line at fault, and what the message says.
REFUSED = [
    (":- retractall(voice_rule(Wide_spacing, _)).\n", 1, "Did you mean wide_spacing?"),
    (":- true, retractall(voice_rule(Parallel_fifth, _)).\n", 1, "Did you mean parallel_fifths?"),
    (":- retractall(cadence(Mine, _)).\n", 1, "removes them all"),
    (COST + LEAP.replace("alto,", "Alto,"), 2, "Did you mean alto?"),
    (COST + "voicing_fault(alto_leap, _, chord(_, Major), _).\n", 2, "Did you mean major?"),
    (COST + "voicing_fault(alto_leap, _, _, [Root|_]).\n", 2, "Did you mean root?"),
    (COST + "motion_fault(alto_leap, bass-Alto, _, 5, 5).\n", 2, "Did you mean alto?"),
    (COST + LEAP.replace("alto,", "contralto,"), 2, "Did you mean alto?"),
    (COST + LEAP.replace("alto,", '"alto",'), 2, "Did you mean alto?"),
    (COST + LEAP.replace("S", "size"), 2, "Did you mean the variable Size?"),
    (COST + "doubling_fault(alto_leap, _, _, [root, third, third, fifth]).\n", 2, "use voicing_fault/4"),
    (COST + "motion_fault(alto_leap, soprano-bass, _, 5, 5).\n", 2, "the lower first"),
    (COST.replace("leap", "leaps") + LEAP, 2, "Did you mean alto_leaps?"),
    ("voice_rule(alto_leap, 3)\n" + LEAP, 1, "`voice_rule(alto_leap, 3)`. End it with a full stop."),
    (COST + LEAP[:-2] + " % big\n", 2, "End it with a full stop."),
    (COST[:-2] + "\n:- retractall(voice_rule(crossing, _)).\n", 1, "Add a full stop"),
    ("voice_rule(\u2018alto leap\u2019, 3).\n", 1, "straight quotes"),
    ("V" + COST[1:], 1, "Write voice_rule:"),
    (COST + LEAP.replace(">", "<="), 2, "Write =< for <=."),
    (COST + "# leaps\n" + LEAP, 2, "Begin a comment with %."),
    ('voice_rule("alto leap", 3).\n', 1, "single quotes"),
    ("retractall(voice_rule(crossing, _)).\n", 1, "Put `:-` before"),
]
WARNED = [
    (COST, "Nothing says what breaks alto_leap"),
    (LEAP, "alto_leap has no cost"),
    (COST + LEAP.replace("> 9", "< 0"), "finds no fault"),
    (COST + "doubling_fault(alto_leap, _, _, Tones) :- doubled_tone(third, Tones).\n", "finds no fault"),
    (COST + "voicing_fault(alto_leap, _, chord(_, majer), _).\n", "Did you mean major?"),
    (COST + "tendency_fault(alto_leap, leading_notes, _, 0).\n", "Did you mean leading_note?"),
    ((COST + LEAP).replace("alto_leap", "leap"), "leap is a built-in preference"),
    (":- retractall(voice_rule(parallel_fifth, _)).\n", "Did you mean voice_rule(parallel_fifths, _)?"),
    (":- retractall(voice_rule(unison, _)).\n", "Did you mean voice_preference(unison, _)?"),
    (":- retractall(voice_rule(crossing, Cost)).\n", "Singleton variables: [Cost]"),
    (COST + "position_fault(alto_leap, first, chord(Root, _), Bass, third).\n", "Singleton variables: [Root,Bass]"),
]
SOUND = [
    ["\ufeff% Zo\u00eb\r\n" + COST + LEAP],
    [":- retractall(voice_rule(alto_leap, _)).\n" + COST + LEAP],
    [":- dynamic mine/1.\n:- retractall(mine(_)).\n:- retractall(other(a)).\n"],
    [":- retractall(voice_rule(crossing, _)).\n"] * 2,
    [":- retractall(voice_rule(_, _)).\n", ":- retractall(voice_rule(crossing, _)).\n"],
    [COST + LEAP, ":- retractall(voice_rule(alto_leap, _)).\n"],
    [COST + "melodic_fault(Rule, _, S, _) :- big(Rule, S).\nbig(alto_leap, 11).\n"],
    [COST + "doubling_fault(alto_leap, minor, chord(-5, major), [-5, -5, -4, -1]).\n"],
    ['voice_rule(skip, hard).\nrule_sentence(skip, "Move by step.").\n'],
    [file.read_text(encoding="utf-8") for file in sorted((ROOT / "prolog" / "extensions").glob("*.pl"))],
]


def load(tmp_path, *texts):
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.pl").write_bytes(text if isinstance(text, bytes) else text.encode())
    return pyharm.Theory(*(tmp_path / f"{number}.pl" for number in range(len(texts))))


@pytest.mark.parametrize(("text", "line", "words"), REFUSED)
def test_a_sure_slip_is_refused(tmp_path, capfd, text, line, words):
    with pytest.raises(pyharm.TheoryError) as caught:
        load(tmp_path, text)
    assert str(caught.value).startswith(f"{tmp_path / '0.pl'}:{line}: ")
    assert words in str(caught.value)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(("text", "words"), WARNED)
def test_a_doubt_gets_one_warning(tmp_path, capfd, text, words):
    load(tmp_path, text, "")
    (warning,) = capfd.readouterr().err.splitlines()
    assert warning.startswith(f"Warning: {tmp_path / '0.pl'}:")
    assert words in warning


@pytest.mark.parametrize("texts", SOUND)
def test_a_correct_file_loads_in_silence(tmp_path, capfd, texts):
    load(tmp_path, *texts)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_another_encoding_gets_one_line(tmp_path, capfd, encoding):
    with pytest.raises(pyharm.TheoryError, match=r"0\.pl: this is not UTF-8 text\. Save it as UTF-8\.$"):
        load(tmp_path, ("% Zo\u00eb\u2019s\n" + COST + LEAP).encode(encoding))
    assert capfd.readouterr().err == ""
