"""Music whose beats and bars are known: find it, and fit a theory's cues to it.

## Fitting the beat tracker

Put a `NAME.beats.csv` that marks the bars beside each `NAME.mid`. Then `pyharm fit FOLDER --beats -o cues.pl` writes a
file for `--theory`, with the `cue_curve/3` facts moved towards that playing. Scores whose barlines are known refit
`barline_weight/2`, the signs of a pickup. `--from-scratch` forgets the built-in values, and needs about a hundred
performances. The built-in ones come from `benchmarks/beats.py fit` and `benchmarks/reading.py fit`.
"""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from pyharm.corpus.paths import files_below
from pyharm.errors import PyharmError, in_file
from pyharm.files import PathLike
from pyharm.io.beat_times import read_beats
from pyharm.io.midi import read_midi
from pyharm.score.fitting.performances import Example, fitted_curves
from pyharm.score.fitting.pickups import barline_weights
from pyharm.score.limits import MAX_MIDI_BYTES, read_at_most
from pyharm.score.priors import QUESTIONS, Curves
from pyharm.score.reading import MIDI_SUFFIXES, is_score, read_scores
from pyharm.text import counted
from pyharm.theory.theory import Theory

VERSION = 1
TABLES = (".beats.csv", ".beats.txt", ".beats.tsv", ".beats")
_HEADER = """\
/*  Cues to beats and bars, written by `pyharm fit --beats` (format version {version})
    from {source}.

    docs/reference/prolog.md explains cue_curve/3 and barline_weight/2. Edit them freely.
*/
"""


def performances(files: Iterable[Path]) -> dict[Path, Example]:
    """Each MIDI file that has a table of its beats beside it."""
    found = {}
    for file in files:
        tables = [table for suffix in TABLES if (table := file.with_suffix(suffix)).exists()]
        if tables and file.suffix.lower() in MIDI_SUFFIXES:
            beats = read_beats(tables[0])
            if not beats.bar_size or len(beats.seconds) < 3:
                raise PyharmError(f"{tables[0]}: it marks no whole bar. Number the beats of each bar from 1.")
            with in_file(file):
                found[file] = Example(read_midi(read_at_most(file, MAX_MIDI_BYTES))[0], beats)
                beats.check_against(found[file].played)
    return found


def fitted_cues(
    paths: Iterable[PathLike], theory: Theory, from_scratch: bool, report: Callable[[str], object]
) -> tuple[str, str]:
    """A theory file, and a line about it. Performances teach the tracker, and other scores teach pickups."""
    files = list(dict.fromkeys(file for path in map(Path, paths) for file in _scores(path)))
    played = performances(files)
    scores = [each for file in files if file not in played for each in read_scores(file, priors=theory.priors)]
    barred = [(each.notes.sounding, each.grid, 1.0) for each in scores if not each.guessed]
    if not played and not barred:
        raise PyharmError(
            "No known beats or bars were found. Put a NAME.beats.csv beside each NAME.mid, or give notated scores."
        )
    kinds = {"performance": played, "score": barred}
    source = " and ".join(counted(len(some), kind) for kind, some in kinds.items() if some)
    parts = [header(source)]
    if played:
        tracking = theory.tracking()
        if from_scratch:
            tracking = tracking._replace(curves={question: {} for question in QUESTIONS})
        parts += curve_clauses(fitted_curves(list(played.values()), tracking, report))
    if barred:
        weights = barline_weights(barred, {} if from_scratch else theory.priors().barline_weights)
        parts += [":- retractall(barline_weight(_, _)).\n\n"]
        parts += (f"barline_weight({cue}, {weight:.2f}).\n" for cue, weight in weights.items())
    return "".join(parts), f"Fitted the cues to {source}."


def _scores(path: Path) -> list[Path]:
    files, unreadable = files_below(path) if path.is_dir() else ([path], [])
    if unreadable:
        raise PyharmError(f"{unreadable[0]}: this cannot be read. Mend it, or move it away.")
    return [file for file in files if file == path or is_score(file)]


def header(source: str) -> str:
    return _HEADER.format(version=VERSION, source=source)


def curve_clauses(questions: Mapping[str, Curves]) -> Iterator[str]:
    yield ":- retractall(cue_curve(_, _, _)).\n"
    for question, curves in questions.items():
        yield "\n"
        for cue, curve in curves.items():
            points = ", ".join(f"{value:g}-{weight:g}" for value, weight in zip(*curve))
            clause = re.sub(r"-(-[\d.]+)", r"-(\1)", f"cue_curve({question}, {cue}, [{points}]).")
            yield textwrap.fill(clause, 120, subsequent_indent=" " * 10, break_on_hyphens=False) + "\n"
