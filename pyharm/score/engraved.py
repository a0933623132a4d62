"""MusicXML, Humdrum kern and ABC, read with music21."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import redirect_stderr
from typing import Any

from pyharm.errors import PyharmError
from pyharm.piece import KeySignature
from pyharm.score.barring import Measure, signatures_of
from pyharm.score.limits import MAX_TEXT_BYTES, check_bytes, check_notes
from pyharm.score.metre import Meter
from pyharm.score.notation import Notation, join_ties
from pyharm.score.notes import NO_NOTES, Note, in_ticks
from pyharm.score.pitch import spelling

FORMATS = {".musicxml": "MusicXML", ".xml": "MusicXML", ".mxl": "MusicXML", ".krn": "kern", ".abc": "ABC"}


def is_musicxml(opening: bytes) -> bool:
    return b"<score-partwise" in (text := opening.replace(b"\0", b"")) or b"<score-timewise" in text


def read_engraved(data: bytes, format: str) -> list[Notation]:
    try:
        import music21
    except ImportError as cause:
        raise PyharmError(
            f'reading {format} needs the music21 extra. Run `pip install ".[music21]"` in pyharm\'s folder, '
            "or `pip install music21`."
        ) from cause
    pieces: list[Notation] = []
    try:
        with warnings.catch_warnings(), redirect_stderr(io.StringIO()):  # music21 remarks on layout and markings
            warnings.simplefilter("ignore")
            parse = {"MusicXML": _musicxml, "kern": _kern, "ABC": _abc}[format]
            for score in parse(music21, data):
                pieces.append(_notation(music21, score))
    except Exception as cause:  # music21 raises many types for damaged text
        place = f"in piece {len(pieces) + 1}, " if pieces else ""
        if isinstance(cause, PyharmError):
            raise PyharmError(f"{place}{cause}") from cause
        detail = " ".join(str(cause).split())[:120] or type(cause).__name__
        raise PyharmError(f"{place}music21 cannot read the {format} ({detail}). Correct or export it again.") from cause
    return pieces


def _musicxml(music21: Any, data: bytes) -> Iterator[Any]:
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_bytes(sum(member.file_size for member in archive.infolist()), MAX_TEXT_BYTES)
            data = next(filter(is_musicxml, map(archive.read, _root_first(archive))), b"")
    if not is_musicxml(data):
        raise PyharmError("this is not a MusicXML score. Check the path, or export the score again.")
    check_notes(data.count(b"<pitch>"))
    importer = music21.musicxml.xmlToM21.MusicXMLImporter()
    importer.readFile(io.BytesIO(data))
    yield importer.stream


def _root_first(archive: zipfile.ZipFile) -> list[str]:
    """An archive may hold single parts beside the score, which its container file names."""
    names = archive.namelist()
    container = archive.read("META-INF/container.xml") if "META-INF/container.xml" in names else b""
    return sorted(names, key=lambda name: f'"{name}"'.encode() not in container)


def _kern(music21: Any, data: bytes) -> Iterator[Any]:
    text = _text(data)
    if "**kern" not in text:
        raise PyharmError("the file has no **kern spine. Check the path.")
    check_notes(len(re.findall(r"\d\.*[a-gA-G]", text)))
    parsed = music21.converter.parseData(text, format="humdrum")
    for score in parsed.scores if isinstance(parsed, music21.stream.Opus) else [parsed]:
        for part in score.parts:
            part.atSoundingPitch = True  # kern is always at concert pitch
        yield score


def _abc(music21: Any, data: bytes) -> Iterator[Any]:
    text = _text(data)
    if not re.search(r"^\s*K:", text, re.M):
        raise PyharmError("the file has no ABC tune, since it has no K: line. Check the path, or add the key.")
    check_notes(len(re.findall(r"[a-gA-G]", re.sub(r'^[A-Za-z]:.*|%.*|"[^"\n]*"', "", text, flags=re.M))))
    header, *tunes = re.split(r"^(?=X:)", text, flags=re.M)
    shared = "".join(re.findall(r"^(?:[LM]:|%%).*\n", header, re.M))
    for tune in [shared + tune for tune in tunes] or [header]:
        # Only from version 2 does music21 let an accidental last to the end of its bar.
        yield music21.converter.parseData(f"%abc-2.1\n{tune}", format="abc")


def _text(data: bytes) -> str:
    """Both formats predate UTF-8, and older files are in Latin-1."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("latin-1")
    return re.sub(r"\r\n?", "\n", text)


def _notation(music21: Any, score: Any) -> Notation:
    score.toSoundingPitch(inPlace=True)
    staves = [list(part.getElementsByClass("Measure")) or [part] for part in score.parts]
    if not staves:
        raise PyharmError(NO_NOTES)
    dropped, parts = _early_endings(score, staves), _parts(music21, score)
    columns = [
        [(staff, measures[index]) for staff, measures in enumerate(staves) if index < len(measures)]
        for index in range(max(map(len, staves)))
        if index not in dropped
    ]
    heads: list[tuple[Note, bool]] = []
    measures: list[Measure] = []
    meter, now = None, 0
    keys: dict[int, KeySignature] = {}
    chords: dict[int, tuple[int, ...]] = {}
    for column in columns:
        length = 0
        for staff, measure in column:
            found = list(_heads(music21, measure, parts[staff], staff, now))
            heads += found
            if found:
                length = max(length, in_ticks(measure.highestTime))
        length = length or min(in_ticks(measure.highestTime) for _, measure in column)
        for _, measure in reversed(column):
            for signature in measure.recurse().getElementsByClass("TimeSignature"):
                meter = Meter(signature.numerator, signature.denominator)
            marked = measure.flatten()
            for key in marked.getElementsByClass("KeySignature"):
                keys[now + in_ticks(key.offset)] = KeySignature(key.sharps or 0, getattr(key, "mode", None))
            for symbol in marked.getElementsByClass("ChordSymbol"):
                if symbol.pitches or isinstance(symbol, music21.harmony.NoChord):
                    chords[now + in_ticks(symbol.offset)] = _symbol_pitches(symbol)
        if meter:
            measures.append(Measure(now, length, meter))
        now += length
    return Notation(join_ties(heads), signatures_of(measures), *_credits(score.metadata), keys, chords)


def _symbol_pitches(symbol: Any) -> tuple[int, ...]:
    """A bass after a slash is dropped, unless the chord needs it."""
    if not symbol.pitches:
        return ()
    root, bass = symbol.root().midi, symbol.bass().midi
    above = {(pitch.midi - root) % 12 for pitch in symbol.pitches}
    if (bass - root) % 12 and len(above) > 3 and not symbol.inversionIsValid(symbol.inversion()):
        above.discard((bass - root) % 12)
    return tuple(root + semitones for semitones in sorted(above))


def _credits(about: Any) -> tuple[str | None, str | None]:
    """The title and the composer. music21 titles an untitled score with its file's name when it writes one."""
    if about is None:
        return None, None
    title = about.bestTitle or ""
    return None if title.endswith(tuple(FORMATS)) else title or None, about.composer or None


def _parts(music21: Any, score: Any) -> list[int]:
    """The part of each staff. music21 names the staves of one part P1-Staff1, P1-Staff2 and so on."""
    names = [
        staff.id.rpartition("-Staff")[0] if isinstance(staff, music21.stream.PartStaff) else number
        for number, staff in enumerate(score.parts)
    ]
    return list(map(list(dict.fromkeys(names)).index, names))


def _heads(music21: Any, measure: Any, part: int, staff: int, start: int) -> Iterator[tuple[Note, bool]]:
    voices = {id(event): number for number, voice in enumerate(measure.voices) for event in voice.notes}
    for event in measure.flatten().notes:
        if isinstance(event, music21.harmony.Harmony):
            continue
        onset = start + in_ticks(event.offset)
        offset = start + in_ticks(event.offset + event.quarterLength)
        fermata = any(isinstance(sign, music21.expressions.Fermata) for sign in event.expressions)
        place = part, staff, voices.get(id(event), 0)
        for note in event.notes if isinstance(event, music21.chord.ChordBase) else [event]:
            if isinstance(note, music21.note.Note):
                tied_on = note.tie is not None and note.tie.type in ("start", "continue")
                spelled = spelling(note.pitch.step, round(note.pitch.alter))
                yield Note(round(note.pitch.ps), onset, offset, spelled, *place, fermata), tied_on


def _early_endings(score: Any, staves: list[list[Any]]) -> set[int]:
    """The places of the measures in an ending that a later ending follows at once."""
    places = {id(measure): index for measures in staves for index, measure in enumerate(measures)}
    endings = {}
    for bracket in score.recurse().getElementsByClass("RepeatBracket"):
        if spanned := [places[id(measure)] for measure in bracket.getSpannedElements() if id(measure) in places]:
            endings[min(spanned)] = max(spanned), max(bracket.numberRange, default=0)
    return {
        index
        for first, (last, _) in endings.items()
        if last + 1 in endings and endings[last + 1][1] > 1
        for index in range(first, last + 1)
    }
