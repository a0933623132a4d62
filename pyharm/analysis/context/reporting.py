"""From the analyser's decisions to readings."""

from itertools import pairwise

import numpy as np

from pyharm.analysis.context.deliberation import Deliberation
from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Reading
from pyharm.arrays import Ints
from pyharm.score.notes import QUARTER
from pyharm.theory.values import Key


def home_keys(deliberation: Deliberation) -> list[Key]:
    line, book = deliberation.line, deliberation.book
    mode, tonic = np.divmod(deliberation.draft["home"][line.piece_edges[:-1]], 12)
    modes = book["home"].candidates
    found = zip(deliberation.cases, ((tonic + line.origin) % 12).tolist(), mode.tolist())
    return [case.key or book.theory.heard_key(semitone, modes[index]) for case, semitone, index in found]


def readings(deliberation: Deliberation, sevenths: bool) -> list[Reading]:
    """Without `sevenths`, each chord is named as its triad."""
    line, draft, book = deliberation.line, deliberation.draft, deliberation.book
    theory, steps = book.theory, line.beat_edges[:-1]
    home = draft["home"][steps] % 12
    root, form = (draft["chord"][steps] - home) % 12, draft["form"][steps]
    bass = (root + book.form_tones[form, draft["inversion"][steps]]) % 12
    local_mode, local_tonic = np.divmod(draft["key"][steps], 12)
    keys = list(zip(((local_tonic - home) % 12).tolist(), _named(book["key"].candidates, local_mode)))

    kinds = book.form_types if sevenths else [theory.chord_types[kind.quality] for kind in book.form_types]
    qualities, types = _named([kind.quality for kind in kinds], form), _named([kind.name for kind in kinds], form)
    forms = _named(book["form"].candidates, form) if sevenths else types
    chords = list(zip(root.tolist(), forms, bass.tolist()))
    cadences = _named([None, *book["cadence"].candidates[1:]], draft["cadence"][steps])
    confidence = deliberation.confidence(book.sharpness)[steps].round(2).tolist()
    phrases = _phrase_starts(deliberation).cumsum()

    found = []
    for score, key, (start, stop) in zip(
        line.scores, home_keys(deliberation), pairwise([0, *np.cumsum(line.beats_in).tolist()])
    ):
        rows, grid = slice(start, stop), score.grid
        names = {local: str(theory.local_key(key, *local)) for local in set(keys[rows])}
        roots, _, basses = zip(*chords[rows])
        columns = (
            *(grid.bar.tolist(), grid.beat.tolist(), (grid.onset / QUARTER).tolist()),
            *(numerals(theory, keys[rows], chords[rows]), roots, qualities[rows], basses, map(names.get, keys[rows])),
            *(cadences[rows], types[rows], confidence[rows], (phrases[rows] - phrases[start] + 1).tolist()),
        )
        beats = tuple(map(Beat, *columns))
        found.append(Reading(score.file, key.tonic, key.mode, str(grid.meter), beats, "context", theory.record))
    return found


def _named(names: list[str] | list[str | None], numbers: Ints) -> list[str]:
    named: list[str] = np.array(names, dtype=object)[numbers].tolist()
    return named


def _phrase_starts(deliberation: Deliberation) -> Ints:
    """§11.3: where the theory starts a phrase after each cadence. A piece's last chord starts none."""
    line, draft, book = deliberation.line, deliberation.draft, deliberation.book
    steps = line.beat_edges[:-1]
    ending = np.isin(book["cadence"].candidates, book.theory.ask("all_phrase_endings"))
    arrivals = steps[ending[draft["cadence"][steps]]]
    run, run_edges = draft.chord_runs
    chord_end = run_edges[run[arrivals] + 1]
    moments = {"next_chord": chord_end, "next_bar": line.bar_edges[line.bar[arrivals] + 1]}
    chosen = [moments[name] for name in book.theory.ask_each("all_phrase_starts", [()])[0]]
    following = np.minimum.reduce([*chosen, line.piece_edges[line.piece[arrivals] + 1]])
    starts = np.zeros(len(steps) + 1, dtype=np.int64)
    last = np.isin(chord_end, line.piece_edges) | np.isin(following, line.piece_edges)
    starts[np.searchsorted(steps, following[~last])] = 1
    return starts[:-1]
