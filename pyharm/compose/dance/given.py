"""What the composer gives: an opening motive, or the bars of an earlier dance that are to stay."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pyharm.compose.dance.form import Form
from pyharm.compose.plan import local_key
from pyharm.corpus.load import analyse
from pyharm.errors import PyharmError
from pyharm.io.scores import read_notated
from pyharm.io.transcription.staves import parts
from pyharm.model.part_counts import BEAT
from pyharm.options import CompositionOptions
from pyharm.piece import REPEAT, TRILL, Key, Piece, Segment
from pyharm.score.metre import Meter
from pyharm.score.notes import UNSPELLED, Note
from pyharm.theory.client.dances import ALTO, BASS, TENOR, TUNE, Dance
from pyharm.theory.theory import Theory

MOST_MOTIVE_BARS = 4
PARTS_OF_VOICES = {2: (BASS, TUNE), 3: (BASS, ALTO, TUNE), 4: (BASS, TENOR, ALTO, TUNE)}
"""Which of a dance's parts so many voices are."""


class Motive(NamedTuple):
    notes: Sequence[Note]
    """In ticks from the first barline."""
    upbeat: float
    """In beats."""
    end: int
    """The tick at which its last note or rest ends."""


def read_motive(text: str, home: Key, dance: Dance, theory: Theory) -> Motive:
    """With no barline, it starts where the dance does."""
    meter = dance.meter
    header = f"X:1\nM:{meter}\nL:1/8\nK:{str(home).replace(' ', '')}\n"
    remedy = 'Write one line of notes in ABC, such as "d2 f3 e | a4 g2", in which a letter alone is a quaver.'
    try:
        if not re.fullmatch(r"[A-Ga-gz\d\s|^_=,'/<>()~.-]+", text):
            raise PyharmError("it has signs that are no notes.")
        ((_, notation, _),) = read_notated(f"{header}{' '.join(text.split())}\n".encode(), ".abc")
    except PyharmError as cause:
        raise PyharmError(f"The motive {text!r} cannot be read. {remedy}") from cause
    first, *later = notation.measures
    if any(measure.length > meter.bar_ticks for measure in (first, *later) if "|" in text.strip(" |")) or any(
        measure.length < meter.bar_ticks for measure in later[:-1]
    ):
        raise PyharmError(f"The bars of the motive {text!r} do not fit {meter}. {remedy}")
    upbeat = first.length % meter.bar_ticks if "|" in text else round(dance.upbeat * meter.beat_ticks)
    upbeat *= not text.lstrip().startswith("|")
    shift = first.start + upbeat
    notes = [note._replace(onset=note.onset - shift, offset=note.offset - shift, part=TUNE) for note in notation.notes]
    end = max(notation.measures[-1].start + notation.measures[-1].length - shift, notes[-1].offset)
    if end + upbeat > MOST_MOTIVE_BARS * meter.bar_ticks:
        raise PyharmError(f"The motive {text!r} is longer than {MOST_MOTIVE_BARS} bars. Give its first bar or two.")
    if any(time * BEAT % meter.beat_ticks for note in notes for time in (note.onset, note.offset, end)):
        raise PyharmError(f"The motive {text!r} divides a beat too finely. Use longer notes.")
    lowest, highest, *_ = theory.keyboard_parts()[TUNE]
    if not all(lowest - 5 <= note.pitch <= highest + 5 for note in notes):
        raise PyharmError(f"The motive {text!r} is out of the tune's range. In ABC, C is middle C and c the next.")
    return Motive(notes, upbeat / meter.beat_ticks, end)


@dataclass(frozen=True)
class KeptBars:
    """Times are ticks from the first barline. A bar's upbeat goes with it, if that is of whole beats."""

    bars: frozenset[int] = frozenset()
    """From 0."""
    notes: Sequence[Note] = ()
    beats: Mapping[int, Segment] = field(default_factory=dict)
    """By the number of the beat, from 0 at the first barline. A cadence is on the beat of its arrival alone."""
    strains: Sequence[int] = ()
    """The bars before each repeat sign, if the piece had any."""
    trills: frozenset[int] = frozenset()
    upbeat: float = 0
    """In beats."""
    title: str | None = None
    """The user's own. One that ends with the key is taken for pyharm's."""


def read_source(request: CompositionOptions, theory: Theory) -> Piece | None:
    if bool(request.source) != bool(request.keep):
        raise PyharmError("To keep some bars, give both the dance and its bars: --from dance.musicxml --keep 1-8.")
    if not request.source:
        return None
    if request.motive:
        raise PyharmError("A dance that is drawn again has its motive already. Leave out --motive.")
    piece = request.source
    if not (isinstance(piece, Piece) and piece.segments):
        piece = analyse(piece if isinstance(piece, Piece) else Path(piece), theory=theory)
    if not piece.notes:
        raise PyharmError(f"{piece.file or 'The piece'}: this has no notes to keep. Give its score.")
    if len(piece.grid.meter_changes()) > 1:
        raise PyharmError(f"{piece.file or 'The piece'}: this changes its metre. Give a dance in one metre.")
    return piece


def kept_bars(piece: Piece, asked: Sequence[str], theory: Theory) -> KeptBars:
    meter, count, origin = (
        piece.grid.meter,
        int(piece.grid.counted_bars[-1]),
        int(piece.grid.onset[(piece.grid.counted_bars > 0).argmax()]),
    )
    bars: set[int] = set()
    for text in (word for each in asked for word in each.split(",")):
        found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", text)
        if not (found and 1 <= int(found[1]) <= int(found[2] or found[1]) <= count):
            raise PyharmError(f"{text!r} names none of the dance's {count} bars. Write them like 1-4,7.")
        bars |= set(range(int(found[1]) - 1, int(found[2] or found[1])))
    upbeat = max(origin - int(piece.notes.onset[0]), 0) / meter.beat_ticks

    def bar_of(tick: int) -> int:
        return min(max(((tick - origin) // meter.beat_ticks + int(upbeat)) // meter.beats, 0), count - 1)

    notes = list(piece.notes)
    segments, cadences = piece.beat_segments(), piece.beat_cadences()
    kept = [
        note._replace(
            onset=note.onset - origin,
            offset=note.offset - origin,
            part=part,
            spelling=theory.spell_note(segments[piece.grid.beat_at(note.onset)], note.pitch)
            if note.spelling == UNSPELLED
            else note.spelling,
        )
        for note, part in zip(notes, _parts(piece))
        if bar_of(note.onset) in bars
    ]
    beats = {
        (tick - origin) // meter.beat_ticks: segment._replace(cadence=cadence)
        for tick, segment, cadence in zip(piece.grid.onset.tolist(), segments, cadences)
        if bar_of(tick) in bars and segment.chord.root is not None
    }
    strains = [
        round((span.offset - piece.notes[0].onset) / meter.bar_ticks) for span in piece.spans if span.kind == REPEAT
    ]
    trills = frozenset(span.onset - origin for span in piece.spans if span.kind == TRILL and bar_of(span.onset) in bars)
    title = None if not piece.title or piece.title.endswith(f" in {piece.home}") else piece.title
    return KeptBars(frozenset(bars), kept, beats, strains, trills, upbeat, title)


def _parts(piece: Piece) -> list[int]:
    """The file's own voices, if they are two to four single lines."""
    notes = piece.notes
    names, voice = np.unique(np.stack([notes.part, notes.staff, notes.voice]), axis=1, return_inverse=True)
    voices = [notes[voice == number] for number in range(names.shape[1])]
    if len(voices) not in PARTS_OF_VOICES or any((own.onset[1:] < own.offset[:-1]).any() for own in voices):
        return parts(list(notes))
    ranks = np.argsort(np.argsort([own.pitch.mean() for own in voices]))
    return [PARTS_OF_VOICES[len(voices)][rank] for rank in ranks[voice]]


def agreement(form: Form, kept: KeptBars, home: Key, meter: Meter) -> float:
    """How well a form's repeats, keys and cadences agree with the bars that are kept."""
    heard = ((phrase, kept.beats.get((end - 1) * meter.beats)) for phrase, end in zip(form.phrases, form.ends))
    repeats = [form.ends[count - 1] for count in form.repeats]
    return len(form.phrases) * len(set(repeats) & set(kept.strains)) + sum(
        (phrase.end == local_key(segment.key, home)) + (phrase.cadence == segment.cadence) - 1
        for phrase, segment in heard
        if segment
    )


def in_metre(metres: Sequence[Dance], meter: Meter) -> list[Dance]:
    name = metres[0].name
    if not (chosen := [dance for dance in metres if dance.meter == meter]):
        usual = " or ".join(str(dance.meter) for dance in metres)
        raise PyharmError(f"A {name} is in {usual}, not {meter}. Choose one of those, or add a dance_metre/3 clause.")
    return chosen
