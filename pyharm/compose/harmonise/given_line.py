"""The line that a user gives: its endings, whether it is a melody or a bass, and its octave."""

import logging
from statistics import median_low

from pyharm.analysis.lead_sheets import written_chords
from pyharm.compose.harmonise.learning import PARTS
from pyharm.errors import PyharmError, check_choice, in_file
from pyharm.options import HarmonisingOptions
from pyharm.piece import ENDING, Piece
from pyharm.score.barring import Overrides
from pyharm.score.metre import Meter
from pyharm.score.voices import Line, single_line, sounding
from pyharm.text import counted
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory

log = logging.getLogger("pyharm")


def written_out(score: Piece, theory: Theory, options: HarmonisingOptions) -> Piece:
    """With no first and second endings: each such repeat is played through."""
    if not any(span.kind == ENDING for span in score.spans):
        return score
    from pyharm.io.musicxml.endings import with_endings_written_out  # slow to import

    overrides = Overrides(None if options.meter is None else Meter.parse(options.meter), options.pickup)
    with in_file(score.file):
        longer = with_endings_written_out(score, overrides, theory)
    if longer:
        log.warning(f"{score.file}: each repeat with first and second endings is written out, and the bars renumbered.")
    return longer or score


def given_line(score: Piece, theory: Theory, options: HarmonisingOptions) -> tuple[Line, str]:
    """With the one of PARTS that it is."""
    with in_file(score.file):
        line = single_line(score.notes, score.grid)
    figured = options.figures or (score.written_figures and options.figures is None)
    part = options.part or ("bass" if figured else _likely_part(line, score, theory))
    check_choice("part", part, PARTS)
    if figured and part != "bass":
        raise PyharmError(f'{score.file}: figures belong to a bass. Leave out --part, or drop them by --figures "".')
    return _in_range(line, PARTS[part], score, theory), part


def _likely_part(line: Line, score: Piece, theory: Theory) -> str:
    under = ((sounding(line, each.segment.onset), each.segment.chord.bass) for each in written_chords(score, theory))
    agree = [note.pitch % 12 == bass for note, bass in under if note]
    if not theory.is_bass_of_symbols(sum(agree), len(agree)):
        return "melody"
    return theory.given_part(median_low(note.pitch for note in line))


def _in_range(line: Line, voice: int, score: Piece, theory: Theory) -> Line:
    lowest, highest = theory.voice_ranges()[voice]

    def outside(octaves: int) -> int:
        return sum(not lowest <= note.pitch + 12 * octaves <= highest for note in line)

    playable = [n for n in range(-10, 11) if all(0 <= note.pitch + 12 * n < 128 for note in line)]
    octaves = min(playable, key=lambda n: (outside(n), abs(n)))
    if not (octaves and theory.is_misplaced(outside(0) - outside(octaves), len(line))):
        return line
    way = f"{counted(abs(octaves), 'octave')} {'higher' if octaves > 0 else 'lower'}"
    log.warning(f"{score.file}: the line is set {way}, to suit the {VOICES[voice]}.")
    return [note._replace(pitch=note.pitch + 12 * octaves) for note in line]
