"""The numerals that are written in a score: as <harmony>, as lyrics, or as words under a staff.

## Numerals in a score

`--labels` reads words under a staff, if a key is among them; or else `<harmony>` elements, such as MuseScore's Roman
numeral analysis; or else the lowest line of lyrics that is mostly numerals, with any figures in the verses below.

The numerals are DCML's if the first is like `F.I`, pyharm's if keys are named in full, and otherwise RomanText. Until
one states a key, the key is `--key` or that of the signature.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pyharm.analysis.labelling import implied_home
from pyharm.errors import PyharmError
from pyharm.io.dcml_labels import LABEL, DcmlReader
from pyharm.io.label_track import KEY_WORD, LabelTrack, label_words, written_key
from pyharm.io.musicxml.document import Element, parse
from pyharm.io.musicxml.labels import OURS, stated_home
from pyharm.io.musicxml.parts import symbol_degrees
from pyharm.io.musicxml.read import TimedDocument
from pyharm.piece import NO_KEY, Key, Piece
from pyharm.score.pitch import MODE_SHARPS
from pyharm.theory.client.labels import INFORMAL, ROMANTEXT, TYPED
from pyharm.theory.theory import Theory

_KEY_NAME = re.compile(r"[A-G][#b♯♭]? ([a-z_]+):?")
_NUMERAL = re.compile(r"[-#b♯♭]*(([IV]+|[iv]+)(maj|[oødM]|b\d)?|It|Fr|Ger|Sw|Cad|NC?)(?![A-Za-z'’.,!])")
_STUDENT = re.compile(
    rf"{KEY_WORD} ?(m|M|maj|min|major|minor)? ?:|[(\[]?[#b♯♭]*"
    r"((VI{0,2}|I[IV]?I?|vi{0,2}|i[iv]?i?)(maj|dim|aug|sus|add|[oøMnh])?[a-d]?|It|Fr|G(e?r|n)|[Cc]ad|N(eap|b)?)(?![A-Za-z'’.,!])"
)
"""The start of a key or a numeral in any textbook's style."""
_MINOR_TONIC = "self::*[kind='minor'][numeral/numeral-root=1 or function='I']"
_FIGURES = re.compile(r"[-2-9⁴⁵⁶⁷#bn♯♭♮+/\\ ]+")
_CADENCE = re.compile("[A-Z]{1,2}C")


class Written(NamedTuple):
    tick: int
    text: str
    numeral: Element | None = None
    """A <harmony> that gives a degree and a kind in place of text."""


Verses = dict[tuple[int, str], list[Written]]
"""By part and line."""


def written_labels(score: Piece) -> list[Written]:
    """In order. Words count if a key is among them; otherwise harmony elements, or else the lowest line of lyrics."""
    return _labels_in(_document(score))


def _document(score: Piece) -> TimedDocument | None:
    return TimedDocument(parse(zlib.decompress(score.notated))) if score.notated else None


def _labels_in(document: TimedDocument | None) -> list[Written]:
    words, harmonies, verses = _texts(document, _is_numeral, "words")
    keyed = any(_KEY_NAME.fullmatch(each.text) or _states_key(each.text) for each in words)
    if keyed and len({each.text for each in words if _is_numeral(each.text)}) > bool(harmonies):
        found = words
    else:
        found = harmonies or _lyrics(verses)
        found += [each for each in words if found and _CADENCE.fullmatch(each.text)]
    return sorted(found, key=lambda each: _keys_first(each.tick, each.text))


def _keys_first(tick: int, text: str) -> tuple[int, bool]:
    return tick, not re.fullmatch(rf"{KEY_WORD}:|{_KEY_NAME.pattern}", text)


def _has_text(syllable: str) -> bool:
    """A dash or a dot only holds the label before it."""
    return bool(syllable.strip("-–—_. "))


def _texts(
    document: TimedDocument | None, is_label: Callable[[str], bool], *tags: str
) -> tuple[list[Written], list[Written], Verses]:
    """The directions of these kinds and the harmony elements that look like labels, and all the lyrics."""
    words, harmonies, verses = list[Written](), list[Written](), defaultdict[tuple[int, str], list[Written]](list)
    if not document:
        return words, harmonies, verses
    for part in document.parts:
        for start, measure in document.played(part):
            for at, element in measure.signs:
                if element.tag == "harmony":
                    harmonies += _harmony(start + at, element, is_label)
                elif text := _words(element, is_label, tags):
                    words.append(Written(start + at, text))
            for event in measure.events:
                for line, lyric in enumerate(event.element.iterfind("lyric"), 1):
                    text = " ".join(" ".join(each.text or "" for each in lyric.iterfind("text")).split())
                    verses[part.number, lyric.get("number", str(line))].append(Written(start + event.onset, text))
    return words, harmonies, verses


def exercise_labels(score: Piece, theory: Theory) -> list[tuple[int, str]]:
    """All that a student wrote as numerals, keys or figures, wherever it stands: in order, with keys first.

    kern's **harm arrives as <other-direction>, so that it is never taken for a correction of pyharm's numerals.
    """
    words, harmonies, verses = _texts(_document(score), _is_students, "words", "other-direction")
    lines = [line for _, line in sorted(verses.items()) if _mostly_labels([each.text for each in line])]
    if not _mostly_labels([each.text for each in harmonies if each.numeral is None]):  # such as T, S and D
        harmonies = [each for each in harmonies if each.numeral is not None]
    tonics = [
        each._replace(text="i") for each in harmonies if each.numeral is not None and each.numeral.xpath(_MINOR_TONIC)
    ]
    found, key = [], _signed_key(score, tonics or harmonies, theory) if harmonies else NO_KEY
    for tick, text, numeral in [*words, *harmonies, *(each for line in lines for each in line)]:
        if numeral is None:
            found += [(tick, text)] * _has_text(text)
        else:
            key, name = _symbol(numeral, text, key, theory)
            stated = numeral.find("numeral/numeral-key") is not None
            found.append((tick, f"{key}: " * stated + (name or "<harmony>")))
    return sorted(found, key=lambda each: _keys_first(*each))


def _is_students(text: str) -> bool:
    return bool(_STUDENT.match(text) or _FIGURES.fullmatch(text))


def _mostly_labels(line: Sequence[str]) -> bool:
    texts = [text for text in line if _has_text(text)]
    return 2 * sum(map(_is_students, texts)) > len(texts)


def _states_key(text: str) -> bool:
    return bool(re.match(rf"{KEY_WORD} ?:|\.?{KEY_WORD}\.[#b]*[IViv]", text))


def _is_numeral(text: str) -> bool:
    return bool(_NUMERAL.match(text) or _states_key(text) or text.startswith("{"))


def _words(direction: Element, is_label: Callable[[str], bool], tags: Sequence[str]) -> str:
    """Those that pyharm put there, and any that look like a numeral, a key or a cadence."""
    text = " ".join("".join(each.text or "" for each in direction.iter(*tags)).split())
    kinds = [each.text for each in direction.xpath(f"processing-instruction('{OURS}')")]
    if kinds:
        return {"numeral": text, "key": text, "cadence": text.partition(" (")[0]}.get(kinds[0], "")  # less a subtype
    key = _KEY_NAME.fullmatch(text)
    short = all(is_label(word) or re.fullmatch(r"[\d/]+|of", word) for word in text.split()) or _states_key(text)
    return text * bool((key and key[1] in MODE_SHARPS) or (short and is_label(text)) or _CADENCE.fullmatch(text))


def _harmony(tick: int, harmony: Element, is_label: Callable[[str], bool]) -> list[Written]:
    """Programs put what the analyst typed in <function>, in a `text` attribute, or in the name of a kindless chord."""
    root, kind = harmony.find("numeral/numeral-root"), harmony.find("kind")
    named = kind is not None and (kind.text or "").strip() not in ("", "none", "other")
    shown = "" if kind is None else kind.get("text", "")
    if root is not None and named:
        return [Written(tick, "", harmony)]
    text = (harmony.findtext("function") or ("" if root is None else root.get("text", ""))).strip()
    if text and named and re.fullmatch("[#b]*[IViv]+", text) and not shown:
        return [Written(tick, text, harmony)]
    if text:
        return [Written(tick, shown if shown.startswith(text) else text + shown)]
    return [Written(tick, shown)] * (not named and (root is not None or is_label(shown)))


def _lyrics(verses: Verses) -> list[Written]:
    """Figures in the lines under a numeral belong to it."""
    lines = [name for name, line in verses.items() if 2 * sum(_is_numeral(each.text) for each in line) > len(line)]
    found: list[Written] = []
    for name in sorted(name for name in verses if lines and name[0] == max(lines)[0]):
        if name in lines:
            found += [each for each in verses[name] if _has_text(each.text)]
        else:
            figures = {each.tick: each.text for each in verses[name] if each.text.isdecimal()}
            found = [each._replace(text=each.text + figures.pop(each.tick, "")) for each in found]
            found += [each for each in verses[name] if _CADENCE.fullmatch(each.text)]
    return found


def with_numerals(score: Piece, theory: Theory, key: Key = NO_KEY) -> Piece | None:
    """The score with its own numerals as segments, if it has any. `key` serves until they state one.

    They are DCML's if the first has a key and a dot, pyharm's if keys are named in full, and otherwise RomanText.
    """
    if not (document := _document(score)) or not (labels := _labels_in(document)):
        return None
    track, dcml = LabelTrack(Path(str(score.file)), theory), LABEL.fullmatch(labels[0].text)
    notations = (TYPED, INFORMAL) if _KEY_NAME.fullmatch(labels[0].text) else (INFORMAL, TYPED)
    reader, key = DcmlReader(track) if dcml and dcml["home"] else None, key or _signed_key(score, labels, theory)
    for (tick, text, numeral), bar in zip(labels, score.grid.places([each.tick for each in labels])[0]):
        where = f"bar {bar}"
        if reader:
            reader.read(tick, text, where)
        elif numeral is not None:
            key, name = _symbol(numeral, text, key, theory)
            track.add(tick, name or "<harmony>", key, where, TYPED)
        elif _KEY_NAME.fullmatch(text):
            key = theory.key(text.rstrip(":"))
        else:
            for word in [text] if text.startswith("{") else label_words(re.sub(r"(?<=\S) (?=\d)", "", text)):
                if re.fullmatch(f"{KEY_WORD}:", word):
                    key = written_key(word[:-1], theory)
                elif cadence := theory.label_cadence(word):
                    track.cadences[tick] = cadence
                elif tick not in track.chords:  # a pivot is read in the key that it leaves
                    track.add(tick, word, key, where, *notations)
                elif key == track.chords[tick][0] and theory.read_label(word, key, *notations) != track.chords[tick][1]:
                    track.warn(where, f"{word[:40]!r} has no note of its own, and is passed over. Move it.")
    segments = track.segments(score.grid.end)
    stated = stated_home(document.root)
    home = reader.home if reader else theory.key(stated) if stated else implied_home(segments)
    return replace(score, home=home, segments=segments)


def _signed_key(score: Piece, labels: Sequence[Written], theory: Theory) -> Key:
    """Where the signature names no mode, the tonic chords show it."""
    sharps, mode = score.key_signatures[min(score.key_signatures)] if score.key_signatures else (0, None)
    if mode not in theory.modes or mode not in MODE_SHARPS:
        tonics = [found[1] for each in labels if (found := re.match(r"([Ii])[^IViv/t]*$", each.text))]
        mode = "minor" if 2 * tonics.count("i") > len(tonics) else "major"
    return theory.nameable_key(Key(sharps - MODE_SHARPS[mode], mode))


def _symbol(harmony: Element, function: str, key: Key, theory: Theory) -> tuple[Key, str | None]:
    """The key from then on, and the numeral in it."""
    with suppress(ValueError, KeyError, PyharmError):
        scale = harmony.findtext("numeral/numeral-key/numeral-mode", "").strip()
        if scale:
            mode = scale.split()[-1]
            fifths = int(harmony.findtext("numeral/numeral-key/numeral-fifths", ""))
            key = theory.nameable_key(Key(fifths - MODE_SHARPS[mode], mode))
        degree, sharps = _degree(harmony, function, key, theory)
        kind, inversion = harmony.findtext("kind", "").strip(), int(harmony.findtext("inversion") or 0)
        return key, theory.symbol_numeral(
            key, scale or key.mode, (degree, sharps), kind, symbol_degrees(harmony), inversion
        )
    return key, None


def _degree(harmony: Element, function: str, key: Key, theory: Theory) -> tuple[int, int]:
    if not function:
        sharps = float(harmony.findtext("numeral/numeral-alter") or 0)
        return int(harmony.findtext("numeral/numeral-root", "")), int(sharps)
    if not (named := theory.read_label(function, key, ROMANTEXT)) or named.chord.spelling is None:
        raise ValueError(function)
    return theory.scale_degree(key, named.chord.spelling)
