"""A figured bass: its figures, wherever they are written, and the chords that they ask for.

## Figured basses

`harmonise` reads figures from MusicXML, or from a `**fb` spine in kern. It also reads text or lyrics as figures, as in
ABC's `"_6/5"D,`, but only if the line is low or is said to be a bass. `--figures ""` ignores a file's figures.

| Word | Meaning |
|---|---|
| `.` | A triad in root position; or a passing note, if it is off the beat and moves by step or is very short |
| `6`, `6/5`, `7/#` | Figures from the top down. The usual others are understood. |
| `#6`, `b7`, `n`, `6+` | An accidental. Alone, it is the third's. `+` raises the note. |
| `4-3`, `6/4-5/3` | Chords in turn over one note |
| `6-5;4-3` | The same, row by row |
| `_` | The chord before is held |

A suspension such as `4` or `9` falls halfway through its bass note, unless the next chord resolves it or holds it.
"""

import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyharm.analysis.analyser import Analyser
from pyharm.compose.harmonise.choices import ChordChoice
from pyharm.compose.voices.chords import in_force
from pyharm.compose.voices.figures import FIGURE, HELD, PLAIN_SIGNS, number_and_sign
from pyharm.errors import PyharmError
from pyharm.piece import Key, Piece, Segment
from pyharm.score.notes import Note, Notes
from pyharm.score.pitch import semitone
from pyharm.score.voices import Line, sounding
from pyharm.text import counted
from pyharm.theory.client.settings import FiguredTone
from pyharm.theory.theory import Theory

_PLAIN = str.maketrans(PLAIN_SIGNS | dict.fromkeys("()[]", ""))
_ABOVE_BASS = 60
"""The MIDI pitch of the C above which a sketch's chords lie."""


def _words(text: str) -> list[str] | None:
    """The figures of one chord, from the top down, or None if the text holds anything else.

    >>> _words("6/5"), _words("#42"), _words("7 #"), _words("6+"), _words("5/"), _words("cresc.")
    (['6', '5'], ['#4', '2'], ['7', '#'], ['6+'], ['5/'], None)
    """
    text = text.translate(_PLAIN)
    return FIGURE.findall(text) if re.fullmatch(r"[\s,/]*", FIGURE.sub("", text)) else None


def _in_turn(text: str) -> list[str]:
    r"""The chords of a text, each of whose rows is one line of figures. A short row's last figure is held.

    >>> _in_turn("6/4-5/3"), _in_turn("6-5;4-3"), _in_turn(r"7\n4-#"), _in_turn("8-7 6-5 4-3")
    (['6/4', '5/3'], ['6 4', '5 3'], ['7 4', '7 #'], ['8 6 4', '7 5 3'])
    """
    text = text.translate(_PLAIN)
    lines = text.split() if re.fullmatch(r"\S+-\S+(?: +\S+-\S+)+", text) else re.split(r"[;\n]|\\n", text)
    rows = [line.split("-") for line in lines]
    return [" ".join(row[min(n, len(row) - 1)] for row in rows).strip() for n in range(max(map(len, rows)))]


def _shared(start: int, stop: int, count: int, score: Piece) -> list[int]:
    """Where each of some chords starts, if they share this time: on its beats, if it has enough."""
    beats = [tick for tick in score.grid.onset.tolist() if start < tick < stop]
    if len(beats) + 1 >= count:
        return [[start, *beats][-(-(len(beats) + 1) * n // count)] for n in range(count)]
    return [start + (stop - start) * n // count for n in range(count)]


def _under(note: Note, text: str, score: Piece) -> dict[int, str] | None:
    """By tick, the chords of a text like 6/4-5/3, which share the note."""
    chords = [[] if each in (".", "") else _words(each) for each in _in_turn(text)]
    if None in chords:
        return None
    ticks = _shared(note.onset, note.offset, len(chords), score)
    return {tick: " ".join(words) for tick, words in zip(ticks, chords) if words}


def typed_figures(text: str, line: Line, score: Piece) -> dict[int, str]:
    """From a word for each note. A dot is no figure, and barlines are passed over."""
    words = [word for word in text.split() if word != "|"]
    if len(words) != len(line):
        raise PyharmError(
            f"{score.file}: the bass has {counted(len(line), 'note')}, and the figures have "
            f"{counted(len(words), 'word')}. Give one for each note, with a dot for no figure."
        )
    figures: dict[int, str] = {}
    for note, word in zip(line, words):
        if (found := _under(note, word, score)) is None:
            raise PyharmError(f"{word!r} is not a figure. Write one like 6, #6, 6/5, 7/# or 4-3.")
        figures |= found
    return figures


def figures_in_words(line: Line, score: Piece) -> dict[int, str]:
    """Those that are typed as text at the notes, such as ABC's "_6/5", or else as all their lyrics."""
    from pyharm.io.musicxml.document import parse  # slow to import
    from pyharm.io.musicxml.read import TimedDocument

    if not score.notated:
        return {}
    document = TimedDocument(parse(zlib.decompress(score.notated)))
    texts: dict[int, list[str]] = {}
    for start, measure in (pair for part in document.parts for pair in document.played(part)):
        for at, sign in measure.signs:
            text = sign.findtext("direction-type/words", "")
            if sign.get("placement") != "above" and _words(" ".join(_in_turn(text))):
                texts.setdefault(start + at, []).append(text)
    sung = {note.onset: list(filter(None, score.lyrics.get(note.id, ()))) for note in line}
    for some in texts, sung:
        found = [_under(note, ";".join(some[note.onset]), score) for note in line if some.get(note.onset)]
        if found and None not in found:
            return {tick: text for each in found for tick, text in (each or {}).items()}
    return {}


class FiguredChord(NamedTuple):
    onset: int
    bass: Note
    above: Sequence[FiguredTone]


def figured_chords(
    line: Line, figures: Mapping[int, str], signatures: Mapping[int, int], score: Piece, theory: Theory
) -> Iterator[FiguredChord]:
    """One for each figure, and for each unfigured note that does not pass. A figure under a rest is the next note's."""
    grid, onsets, changes = score.grid, [note.onset for note in line], sorted(signatures.items())
    placed = {tick: text for tick, text in figures.items() if sounding(line, tick)}
    for tick, text in figures.items():
        if tick not in placed and (later := bisect_right(onsets, tick)) < len(line):
            placed.setdefault(onsets[later], text)
    lowest, above = 0, list[FiguredTone]()
    for tick in sorted({*onsets, *placed}):
        n, row = bisect_right(onsets, tick) - 1, int(grid.beat_at(tick))
        note, words = line[n], _words(placed.get(tick, ""))
        if words is None:
            raise PyharmError(
                f"{score.file}: the figure {placed[tick]!r} in bar {grid.bar[row]} cannot be read. "
                "Write numbers up to 13, each with at most one accidental or stroke."
            )
        if not words:
            quick = 2 * (note.offset - note.onset) < grid.length[row] and grid.parts[row] == 2
            timing = "beat" if tick == grid.onset[row] else "quick" if quick else "off_beat"
            moves = (_move(line, n - 1), _move(line, n))
            if above and not note.fermata and theory.passes_unfigured(timing, *moves):
                continue
        _, sharps = in_force(changes, tick)
        if words and set(words) == {HELD} and above:
            yield FiguredChord(tick, note, [*above, FiguredTone(lowest, spare=True, dissonant=False)])
            continue
        held = [theory.tone_figure(note.spelling, each.tone) for word, each in zip(words, above) if word == HELD]
        written = [*held, *(number_and_sign(word) for word in words if word != HELD)]
        lowest, above = note.spelling, theory.figured_tones(sharps, note.spelling, written)
        yield FiguredChord(tick, note, above)


def _move(line: Line, n: int) -> int | None:
    """From this note to the next, unless a rest parts them."""
    joined = 0 <= n < len(line) - 1 and line[n].offset == line[n + 1].onset
    return line[n + 1].pitch - line[n].pitch if joined else None


def figured_choices(
    chords: Sequence[FiguredChord], line: Line, score: Piece, analyser: Analyser
) -> tuple[Key, dict[int, ChordChoice]]:
    """The home key, and by tick each chord in its local key. The analyser hears those in a sketch of the chords."""
    theory, notes = analyser.theory, list(line)
    for (onset, _, above), stop in zip(chords, [*(each.onset for each in chords[1:]), line[-1].offset]):
        lowest = max(_ABOVE_BASS, max(note.pitch for note in line) + 1)
        pitches = [min(lowest + (semitone(each.tone) - lowest) % 12, 127) for each in above]
        notes += [Note(pitch, onset, stop, each.tone, 1, 1) for pitch, each in zip(pitches, above)]
    sketch = replace(score, notes=Notes.of(*zip(*notes)), source=None, chord_symbols={})
    (heard,) = analyser([analyser.pinned(sketch)])
    segments = (in_force(heard.segments, each.onset) for each in chords)
    choices = {}
    for each, following, segment in zip(chords, [*chords[1:], chords[-1]], segments):
        choices[each.onset] = choice = _choice(each, following, segment, theory)
        stop = min(following.onset, each.bass.offset)
        if stop - each.onset >= score.grid.length[score.grid.beat_at(each.onset)] and (
            late := _resolved(each, following, choice, theory)
        ):
            choices[_shared(each.onset, stop, 2, score)[1]] = _choice(late, following, segment, theory)
    return heard.home, choices


def _resolved(figured: FiguredChord, after: FiguredChord, choice: ChordChoice, theory: Theory) -> FiguredChord | None:
    """The chord once its suspensions have fallen, if any must do so before the next and no figure says it."""
    tones = after.bass.spelling, *(each.tone for each in after.above)
    held = [each.tone for each in after.above if each.dissonant]
    late = {tone: theory.late_tone(tone, choice.sounding, tones, held) for tone in choice.dissonant}
    above = [
        each if late.get(each.tone, each.tone) == each.tone else each._replace(tone=late[each.tone], dissonant=False)
        for each in figured.above
    ]
    return figured._replace(above=above) if above != list(figured.above) else None


def _choice(figured: FiguredChord, following: FiguredChord, heard: Segment, theory: Theory) -> ChordChoice:
    """The tones name the chord if they can. The analyser still tells a cadential six-four."""
    (_, bass, above), key = figured, heard.key
    tones = tuple(dict.fromkeys([bass.spelling, *(each.tone for each in above)]))
    dissonant = tuple(each.tone for each in above if each.dissonant and each.tone != bass.spelling)
    near = theory.spell_chord(key, heard.chord.root or 0, heard.chord.chord_type or "")
    goals = *(each.tone for each in following.above), following.bass.spelling, *near.tones
    chord = theory.figured_chord(key, tones, dissonant, goals) or near
    choice = ChordChoice.of(chord, bass.spelling, theory)
    if bass.spelling not in chord.tones or (heard.chord.form and chord.place_of(bass.spelling) == 2):
        choice = choice._replace(chord=heard.chord)
    needed = (bass.spelling, *dissonant, *(each.tone for each in above if not each.spare))
    return choice._replace(needed=tuple(map(semitone, needed)), tones=tones, dissonant=dissonant)
