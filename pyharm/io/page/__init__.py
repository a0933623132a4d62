"""One HTML file with a piece's score, its playback, its downloads, the reasons for its chords and an editor of them.

## The page

`compose`, `harmonise` and `check` write the page without its editor. A score plays with its repeats and endings, but
not *da capo*. A MIDI performance plays with the player's timing, loudness and pedal. A chord is doubtful if its
confidence is below `doubtful_confidence/1`.

The browser keeps corrections for one analysis of one score: a page with other notes, chords or rules starts afresh.
When you change the key, a chord with an added note, such as `V[no3][add4]`, is not renamed, since that note comes from
the scale. The downloaded CSV leaves out the confidences, phrases and schemata that your corrections have made stale.
"""

import json
import zlib
from base64 import b64encode
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any

from pyharm.io.brackets import BRACKET_ID, NOTE_ID, brackets
from pyharm.io.page.downloads import correctable, playable
from pyharm.io.page.reasons import reasons
from pyharm.io.page.takes import opening_tempo, take
from pyharm.io.svg import FIGURE_STYLES, FIGURES, MEASURE_ID, WIDTH, Shown, engrave_systems, shown
from pyharm.io.transcription.sheet import Sheet, lay_out
from pyharm.piece import Piece
from pyharm.score.notes import QUARTER
from pyharm.text import counted, printable
from pyharm.theory.theory import Theory

NARROW = 1150
"""The width of the engraving for phones."""
SLOWEST, FASTEST = 30, 200
"""The range of the tempo, which is wider for a piece that lies near either end."""
SCRIPTS = ("data", "theory", "analysis", "score", "playback", "panel", "editor", "downloads", "controls")
"""They are joined into one module."""


def piece_page(piece: Piece, theory: Theory) -> str:
    return to_page(lay_out(piece, theory))


def to_page(sheet: Sheet) -> str:
    whole, piece, marked = shown(sheet), sheet.piece, sheet.remarks is not None
    editable = bool(piece.source) and not marked
    data = _music(whole, editable) | playable(whole) | {"take": take(whole)}
    if editable:
        data |= correctable(sheet, whole, _ticks(whole.sheet, editable))
        data["identity"] = _identity(data, piece)
        data["tables"] = sheet.theory.editing_tables(piece.segments)
    marks = brackets(whole.sheet.schemata, whole.sheet.notes, whole.score)
    wide, data["narrow"] = engrave_systems(whole.score.root, marks, (WIDTH, NARROW))
    ending = "-marked" if marked else "" if sheet.composed else "-analysed"
    data |= {"name": Path(piece.file).stem + ending if piece.file else "piece", "why": reasons(piece)}
    data["cadenceWords"] = sheet.theory.cadence_words
    facts = [piece.composer, piece.key, piece.meter, counted(piece.grid.bar_count, "bar")]
    body = Template(asset("page.html")).substitute(
        title=escape(sheet.title),
        facts=escape(" · ".join(filter(None, facts))),
        kind="editable" if editable else "marked" if marked else "plain",
        tempo=(tempo := opening_tempo(sheet)),
        slowest=min(SLOWEST, -(-tempo // 2)),
        fastest=max(FASTEST, 3 * tempo // 2),
        score=wide,
        legend=legend((segment.cadence for segment in piece.segments), sheet.theory),
        guessed=escape(piece.guesses),
        remarks=_remarks(sheet),
        data=b64encode(zlib.compress(printable(json.dumps(data, separators=(",", ":"))).encode(), 4)).decode(),
        script="\n".join(asset(f"{name}.js") for name in SCRIPTS),
    )
    return printable(head(sheet.title) + body)


def head(title: str) -> str:
    """All that comes before a page's <body>."""
    return Template(asset("head.html")).substitute(title=escape(title), style=asset("page.css"))


def asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def legend(cadences: Iterable[str | None], theory: Theory) -> str:
    used = set(cadences)
    return escape(" · ".join(f"{name}: {words}" for name, words in theory.cadence_words.items() if name in used))


def _identity(data: Mapping[str, Any], piece: Piece) -> str:
    """The name under which a browser keeps corrections. It outlasts a new path or title, but no other chord or note."""
    labels = [(place["tick"], place.get("label")) for place in data["places"]]
    text = json.dumps([labels, data["sounds"], [digest for _, digest in piece.theory]])
    return sha256(text.encode()).hexdigest()[:32]


def _ticks(sheet: Sheet, editable: bool) -> list[int]:
    """Where a chord starts or may be added: on each beat, halfway through it, and with each note."""
    ticks, grid = {moment.tick for moment in sheet.piece.moments()}, sheet.piece.grid
    if editable:
        starts, edges = grid.edges.tolist(), sheet.edges
        halves = ((start + stop) // 2 for start, stop in pairwise(edges))
        for time in {*halves, *(note.onset for note in sheet.notes)} - set(map(sheet.time_at, ticks)):
            row = bisect_right(edges, time) - 1
            if 0 <= row < len(grid) and (tick := starts[row] + time - edges[row]) < starts[row + 1]:
                ticks.add(tick)
    return sorted(ticks)


def _music(whole: Shown, editable: bool) -> dict[str, object]:
    """A `tick` is on the piece's own clock, and every other time on the sheet's."""
    sheet, piece, heads = whole.sheet, whole.sheet.piece, [head for head, _ in whole.score.heads]
    ticks, beats = _ticks(sheet, editable), {moment.tick: piece.beat_of(moment) for moment in piece.moments()}
    places = [
        {"tick": tick, "time": sheet.time_at(tick), "row": row, "bar": bar, "beat": beat}
        for tick, row, bar, beat in zip(ticks, piece.grid.beat_at(ticks).tolist(), *piece.grid.places(ticks))
    ]
    new_chords = {after.onset for before, after in pairwise(piece.segments) if before.chord != after.chord}
    closes = ((each, sheet.theory.cadence_key(each)) for each in piece.segments if each.cadence)
    elsewhere = {each.onset: f"in {key}" for each, key in closes if key != each.key}
    for place, tick in zip(places, ticks):
        if beat := beats.get(tick):
            place["label"] = {"numeral": beat.numeral, "key": beat.local_key, "cadence": beat.cadence}
            place["aside"] = ", ".join(filter(None, [beat.cadence_subtype, elsewhere.get(tick)]))
            place["newChord"] = tick in new_chords
            place |= {"confidence": beat.confidence if editable else None, "figures": beat.figures}
    faults = [
        {
            "time": remark.start,
            "heads": [
                NOTE_ID.format(head.id)
                for note in remark.notes
                for head in heads
                if head.pitch == note.pitch and note.onset <= head.onset < note.offset
            ],
        }
        for remark in sheet.remarks or ()
    ]
    return {
        "quarter": QUARTER,
        "edges": sheet.edges,
        "end": max(each.start + each.length for each in whole.score.measures if each),
        "beatTicks": sheet.bars[0].meter.beat_ticks,
        "home": piece.key,
        "doubtful": sheet.theory.doubtful_confidence(),
        "places": places,
        "measures": [(MEASURE_ID.format(n), each.start) for n, each in enumerate(whole.score.measures) if each],
        "schemata": [
            {"id": BRACKET_ID.format(span.number), "number": span.number, "name": span.name}
            | {"start": span.onset, "stop": span.offset}
            for span in sheet.schemata
        ],
        "sounds": [(note.onset, note.offset, note.pitch) for note in sheet.notes],
        "heads": [(NOTE_ID.format(head.id), head.onset, head.offset) for head in heads],
        "faults": faults,
        "figures": {"pattern": FIGURES, "styles": FIGURE_STYLES},
    }


def _remarks(sheet: Sheet) -> str:
    if sheet.remarks is None:
        return ""
    heading = counted(len(sheet.remarks), "fault") if sheet.remarks else "No faults"
    items = "".join(f'<li><button type="button">{escape(remark.text)}</button></li>' for remark in sheet.remarks)
    return f'<section id="remarks"><h2>{heading}</h2><ol>{items}</ol></section>'
