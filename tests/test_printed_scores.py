"""Movements, bar numbers, silent notes and chord symbols, across the notated formats."""

import re
from pathlib import Path

import pytest
from browsing import page_data
from converted import valid
from scores import heard, musicxml, note, saved

import pyharm
from pyharm.errors import PyharmError
from pyharm.io import abc
from pyharm.io.svg import shown
from pyharm.io.transcription.sheet import lay_out
from pyharm.score.reading import read_score, read_scores


def kern(text):
    return "\n".join(["**kern", "*M3/4", *text.split(), "*-", ""])


def full_bars(numbers):
    """In kern. A number may have a barline's signs after it."""
    return kern(" ".join(f"={number} 2.c" for number in numbers.split()))


def numbered(numbers):
    names = iter(numbers.split())
    return re.sub(
        r'number="\d+"', lambda _: f'number="{next(names)}"', musicxml(*[note("C", 3) for _ in numbers.split()])
    )


def tune(text):
    return f"X:1\nM:3/4\nL:1/4\n{text}\n"


def numbers_in(tmp_path, suffix, text, **options):
    return [
        [bar.number for bar in piece.bars] for piece in read_scores(saved(tmp_path, f"a.{suffix}", text), **options)
    ]


@pytest.mark.parametrize(
    ("suffix", "text", "bars"),
    [
        ("krn", full_bars("1 2 1 2 1 2"), [[1, 2]] * 3),
        ("krn", full_bars("1 2 1||"), [[1, 2], [1]]),
        ("krn", kern("=1 2.c =2 2.c == 4g =1 2.c =2 2.c"), [[1, 2], [0, 1, 2]]),
        ("krn", kern("=1 2.c =2 2c =0|| 4g =3 2.c"), [[1, 2, 3]]),
        ("krn", full_bars("1 1|| 1 1"), [[1, 2, 3, 4]]),
        ("krn", full_bars("11 12a 12b 13"), [[11, 12, 12, 13]]),
        ("krn", full_bars("11 12a 13a 12b:|! 13b 14"), [[11, 12, 13, 14]]),
        ("krn", kern("=11 2.c =12a 2c =12b:|! 4g =13 2.c"), [[11, 12, 13]]),
        ("krn", kern("=11 2.c =12 2.c =12a 1c =12b 2c =13 2.c"), [[11, 12, 13]]),
        ("xml", numbered("1 2 1 2 3"), [[1, 2], [1, 2, 3]]),
        ("xml", numbered("12 X1 13"), [[12, 12, 13]]),
        ("xml", numbered("5 5a 6 6a"), [[5, 5, 6, 6]]),
        ("abc", tune("%%measurefirst 57\nK:C\nG|C3|D3|E3|C2|]"), [[56, 57, 58, 59, 60]]),
        ("abc", tune("K:C\nC3|D3|\n%%setbarnb 20\nE3|F3|C3|]"), [[1, 2, 20, 21, 22]]),
        ("abc", tune("K:C\nC3|D3|E3|]\n%%setbarnb 1\nE3|F3|C3|]"), [[1, 2, 3], [1, 2, 3]]),
    ],
    ids=lambda value: " ".join(value.split())[-40:] if isinstance(value, str) else "",
)
def test_movements_and_their_bars(tmp_path, suffix, text, bars):
    assert numbers_in(tmp_path, suffix, text) == bars


def test_lettered_bars_of_kern_are_endings_only_if_they_are_no_split_bar(tmp_path):
    assert heard(read_score(saved(tmp_path, "a.krn", kern("=1a 2.d =1b:|! 2.c =2 2.c")))) == [(60, 0, 3), (60, 3, 3)]
    assert len(read_score(saved(tmp_path, "a.krn", kern("=1a 2d =1b:|! 4c =2 2.c"))).notes) == 3


@pytest.mark.parametrize(
    ("options", "bars"),
    [
        ({"meter": "3/4"}, [57, 58, 60, 61]),
        ({"meter": "6/8"}, [57, 58, 60, 61]),
        ({"pickup": 0}, [57, 58, 60, 61]),
        ({"meter": "4/4"}, [57, 58, 59]),
        ({"pickup": 1}, [56, 57, 58, 59, 60]),
    ],
)
def test_overrides_keep_printed_numbers(tmp_path, options, bars):
    assert numbers_in(tmp_path, "xml", numbered("57 58 60 61"), **options) == [bars]


SMALL = note("D", 1, '<type size="cue">quarter</type>')


@pytest.mark.parametrize(
    ("name", "text", "pitches"),
    [
        ("a.xml", musicxml(SMALL + SMALL.replace("<note>", '<note dynamics="0.00">') + note("C", 1)), [62, 60]),
        ("a.abc", tune("K:C\nV:1\nC3|\nV:2 cue=on\nD[K:cue=off]E2|"), [60, 64]),
        ("a.krn", kern("4Rf# 4cTR 4d"), [60, 62]),
    ],
    ids=["musicxml", "abc", "kern"],
)
def test_muted_and_unpitched_notes_are_silent(tmp_path, name, text, pitches):
    assert read_score(saved(tmp_path, name, text)).notes.pitch.tolist() == pitches


def test_cue_notes_of_abc_are_valid_musicxml():
    valid(list(abc.documents(tune("K:C cue=on\n{A}[CE]-[CE]z|").encode())))


def test_midi_unpitched_on_channel_ten_is_percussion(tmp_path):
    def on_channel_ten(extra):
        midi = f'<midi-instrument id="i"><midi-channel>10</midi-channel>{extra}</midi-instrument>'
        return saved(tmp_path, "a.xml", musicxml(note("C", 3)).replace("</score-part>", f"{midi}</score-part>"))

    assert read_score(on_channel_ten("")).notes
    with pytest.raises(PyharmError, match="no notes"):
        read_score(on_channel_ten("<midi-unpitched>39</midi-unpitched>"))


def test_a_tune_with_no_notes_is_passed_over(tmp_path):
    book = "\n".join(map(tune, ["K:C", "K:C\nC3|", "K:C\nz3|", "K:C\nD3|"]))
    assert [piece.number for piece in read_scores(saved(tmp_path, "a.abc", book))] == [2, 4]


@pytest.mark.parametrize("symbol", ["C7b9", "Cadd9", "C7sus4", "F##m(maj7)/A#"])
def test_kern_and_abc_read_chord_symbols_alike(tmp_path, symbol):
    from_kern = read_score(saved(tmp_path, "a.krn", f"**kern\t**mxhm\n2.c\t{symbol}\n*-\t*-\n")).chord_symbols
    assert from_kern
    assert from_kern == read_score(saved(tmp_path, "a.abc", tune(f'K:C\n"{symbol}"C3|'))).chord_symbols


def test_polymeter_is_engraved_afresh_and_handed_back_as_it_was(tmp_path):
    piece = pyharm.analyse(Path(__file__).parent / "cases" / "polymeter.musicxml")
    assert not shown(lay_out(piece, piece.made_with)).sheet.piece.notated
    for name in "a.html", "a.svg", "a.musicxml":
        piece.save(tmp_path / name)
    offered = page_data((tmp_path / "a.html").read_text(encoding="utf-8"))["musicxml"]
    assert (tmp_path / "a.musicxml").read_bytes() == offered.encode()
    assert (tmp_path / "a.musicxml").read_text(encoding="utf-8").count("<part ") == 2


def test_a_folder_of_musescore_files_is_told_how_to_export(tmp_path):
    saved(tmp_path, "a.mscz", "PK")
    with pytest.raises(PyharmError, match="MuseScore, choose File, Export"):
        list(pyharm.analyse_all(tmp_path))


def test_a_time_signature_of_nought_is_not_engraved(tmp_path):
    pyharm.analyse(Path(__file__).parent / "cases" / "meter_0_0.musicxml").save(tmp_path / "a.svg")
    assert (tmp_path / "a.svg").read_text(encoding="utf-8").count('class="measure"') == 8
