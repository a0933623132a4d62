"""What the readers of notation return, and the work that they share: ties, endings and repeats."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import groupby
from typing import Any, NamedTuple

from pyharm.errors import PyharmError
from pyharm.piece import ENDING, REPEAT, Span
from pyharm.score.barring import Measure, Overrides, bar_notation
from pyharm.score.limits import LONGEST_BEAT, check_beats, check_notes
from pyharm.score.notes import NO_NOTES, QUARTER, Note, Notes
from pyharm.score.pitch import ChordSymbol, KeySignature
from pyharm.score.priors import Priors

MOST_TURNS = 8
"""How often a passage is played, however many times its first ending is marked for."""


class NoNotesError(PyharmError):
    """Nothing in a piece sounds."""


@dataclass(frozen=True, slots=True, eq=False)
class Notation:
    """A piece before its beats are laid. The fields after `measures` are those of `Piece`."""

    notes: Notes
    measures: Sequence[Measure]
    title: str | None
    composer: str | None
    key_signatures: Mapping[int, KeySignature] = field(default_factory=dict)
    chord_symbols: Mapping[int, ChordSymbol] = field(default_factory=dict)
    written_figures: Mapping[int, str] = field(default_factory=dict)
    lyrics: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    spans: tuple[Span, ...] = ()

    def barred(self, overrides: Overrides, priors: Callable[[], Priors]) -> dict[str, Any]:
        """As keywords for a `Piece`, with a grid in place of the measures."""
        written = {each.name: getattr(self, each.name) for each in fields(self) if each.name != "measures"}
        return written | {"grid": bar_notation(self.notes.sounding, self.measures, overrides, priors)}


class Repeats(NamedTuple):
    """The signs on one measure."""

    opens: bool
    closes: bool
    ending: int
    """The last time through on which it is played, or 0 outside any ending."""


def join_ties(heads: Iterable[tuple[Note, bool]]) -> Notes:
    """Make one note of each chain of ties, from noteheads and whether a tie leads on from each.

    A tie leads to its pitch in its own voice or, failing that, anywhere in its part. With neither, it is passed over.
    """
    heads = [pair for pair in heads if pair[0].offset > pair[0].onset and 0 <= pair[0].pitch < 128]
    if not heads:
        raise NoNotesError(NO_NOTES)
    check_notes(len(heads))
    check_beats(max(max(head.offset, -head.onset) for head, _ in heads) // (LONGEST_BEAT * QUARTER))
    starting: dict[tuple[int, int, int], list[int]] = {
        (head.part, head.pitch, head.offset): [] for head, tied in heads if tied
    }
    for index, (head, _) in enumerate(heads):
        if (place := (head.part, head.pitch, head.onset)) in starting:
            starting[place].append(index)
    notes = {index: head for index, (head, _) in enumerate(heads)}
    for index in sorted((n for n, (_, tied) in enumerate(heads) if tied), key=lambda n: -heads[n][0].onset):
        head = notes[index]
        if free := [n for n in starting[head.part, head.pitch, head.offset] if n in notes]:
            rest = notes.pop(min(free, key=lambda n: (notes[n].staff != head.staff, notes[n].voice != head.voice)))
            notes[index] = head._replace(offset=rest.offset, fermata=head.fermata or rest.fermata)
    return Notes.of(*zip(*notes.values()))


def early_endings(endings: Sequence[int]) -> list[bool]:
    """Which measures are in an ending that a later one follows.

    >>> early_endings([0, 1, 1, 2, 1, 2, 0])
    [False, True, True, False, True, False, False]
    """
    early = [False] * len(endings)
    for index in reversed(range(len(endings) - 1)):
        this, following = endings[index : index + 2]
        early[index] = 0 < this < following or (this == following and early[index + 1])
    return early


def playing_order(signs: Sequence[Repeats]) -> Iterator[int]:
    """The measures as they are played, by their places. An ending that a later one follows always leads back.

    >>> list(playing_order([Repeats(False, False, 0), Repeats(False, True, 1), Repeats(False, False, 2)]))
    [0, 1, 0, 2]
    """
    endings = [each.ending for each in signs]
    early, place, start, turn = early_endings(endings), 0, 0, 1
    while place < len(signs):
        opens, closes, ending = signs[place]
        if opens and place != start:
            start, turn = place, 1
        ends = ending and endings[place + 1 : place + 2] != [ending]
        if taken := not ending or turn <= ending:
            yield place
        if taken and (ends if early[place] else closes and turn == 1):
            place, turn = start, turn + 1 if turn < MOST_TURNS else ending + 1
            continue
        if not early[place] and (closes or (ends and turn == ending > 1)):
            start, turn = place + 1, 1
        place += 1


def repeat_spans(measures: Sequence[Measure | None], signs: Sequence[Repeats]) -> tuple[Span, ...]:
    """A repeat with no opening sign goes back to the one before. A dropped measure is None, and takes no time."""
    repeats, endings, start, now = list[Span](), list[Span](), 0, 0
    for ending, run in groupby(zip(measures, signs), lambda pair: pair[1].ending):
        first = now
        for measure, (opens, closes, _) in run:
            start, now = now if opens else start, now + (measure.length if measure else 0)
            if closes and now > start:
                repeats.append(Span(REPEAT, len(repeats) + 1, start, now))
                start = now
        if ending and now > first:
            endings.append(Span(ENDING, ending, first, start := now))
    return (*repeats, *endings)
