"""Pick the weightiest of the reasons that can be put into words, with the notes and chords that each speaks of."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from pyharm.analysis.crf.analysed import Analysed
from pyharm.analysis.crf.features import CountedSpans
from pyharm.analysis.crf.runner_up import Readings, Stage, Use
from pyharm.theory.client.wording import NoteGround, PickedNote, RuleGround, Side, Wording

MOST_RULES, MOST_NOTES = 5, 3
"""How many are offered. The theory takes the first that suit the music and each other."""
SLIGHT = 0.1
"""A smaller lead is no reason to give."""
SIDES: tuple[Side, Side] = ("for", "against")


class Grounds:
    """Finds the grounds for one stage's answers."""

    def __init__(self, stage: Stage, analysed: Analysed) -> None:
        self.stage, self.analysed, self.theory = stage, analysed, analysed.line.theory
        self._names, self._weights = stage.rules.names, stage.weights.tolist()
        self._families = [name.partition("(")[0] for name in self._names]
        self._wording = cache(lambda name, side: self.theory.wording(stage.name, name, side))
        self._spans = cache(lambda counted: CountedSpans.of(stage.windows, *counted))
        self._picked = cache(self._picked_slices)

    def __call__(self, readings: Readings, rows: range, focus: int) -> list[RuleGround | NoteGround]:
        """For the favoured path, in rows where neither changes. Each is cited as near to `focus` as it holds."""
        found: list[tuple[float, RuleGround | NoteGround]]
        found = [*self._of_rules(readings, rows, focus), *self._of_notes(readings, rows, focus)]
        return [ground for _, ground in sorted(found, key=lambda pair: -pair[0])]

    def _of_rules(self, readings: Readings, rows: range, focus: int) -> list[tuple[float, RuleGround]]:
        """Rules that say the same add their leads. One whose family favours the other path is no reason."""
        stage, edges = self.stage, (row for row in (rows.start, rows.stop) if row in readings.rows)
        uses = [*stage.uses(readings, rows, "state"), *stage.uses(readings, rows[:1], "change")]
        uses += stage.uses(readings, edges, "move")
        families: dict[str, float] = defaultdict(float)
        leads: dict[tuple[int, int], float] = defaultdict(float)
        for number, sign, _, _ in uses:
            families[self._families[number]] += sign * self._weights[number]
            leads[number, sign] += sign * self._weights[number]
        totals: dict[str, float] = defaultdict(float)
        saying: dict[str, list[tuple[Use, Wording]]] = defaultdict(list)
        for use in uses:
            lead = use.sign * self._weights[use.number]
            favours = lead > 0 and families[self._families[use.number]] > 0
            if use.part == "move" and use.sign < 0:  # to move is no fault where both paths do
                favours = favours and not readings.states(use.row, "move", 1)
            if favours and (wording := self._wording(self._names[use.number], SIDES[use.sign < 0])):
                totals[wording.words] += lead
                saying[wording.words].append((use, wording))
        found: list[tuple[float, RuleGround]] = []
        for words in sorted(totals, key=lambda words: -totals[words]):
            if totals[words] < SLIGHT or len(found) == MOST_RULES:
                break
            best = sorted(saying[words], key=lambda pair: (abs(pair[0].row - focus), -leads[pair[0][:2]]))
            grounds = (self._ground(readings, *pair) for pair in best if stage.still_holds(readings, pair[0]))
            if ground := next(filter(None, grounds), None):
                found.append((totals[words], ground))
        return found

    def _ground(self, readings: Readings, use: Use, wording: Wording) -> RuleGround | None:
        windows, analysed, side = self.stage.windows, self.analysed, use.sign < 0
        glimpses = [seen for window in wording.windows if (seen := analysed.glimpse(windows, window, use.row))]
        if len(glimpses) < len(wording.windows):
            return None
        step = windows.start.item(use.row)
        move = [self._label(readings.at(row)[side], step) for row in (use.row - 1, use.row) if use.part == "move"]
        name = self._names[use.number]
        return RuleGround(name, SIDES[side], analysed.place(step), analysed.heard(step), glimpses, move)

    def _label(self, state: int, step: int) -> str:
        candidate, anchor = divmod(state, self.stage.potentials.anchors)
        name = self.stage.rules.candidates[candidate]
        if self.stage.name == "chord":
            return self.theory.triad_numeral(self.analysed.chord(step).key, anchor + self.analysed.origin, name)
        return str(self.analysed.key(name, anchor)) if self.stage.name == "key" else name

    def _of_notes(self, readings: Readings, rows: range, focus: int) -> Iterator[tuple[float, NoteGround]]:
        """A pitch class has the lead of all the note rules together, since many of them pick each note."""
        stage, analysed = self.stage, self.analysed
        if not stage.rules.notes:
            return
        ours, theirs, _ = stage.note_uses(readings, rows.start)
        amounts = np.array([stage.potentials.rules_of_notes(row, 0)[1] for row in rows])
        leads = (stage.weights[ours] - stage.weights[theirs]).sum(axis=0) * amounts.sum(axis=0)
        totals, nearest = leads.sum(axis=0), sorted(rows, key=lambda row: abs(row - focus))

        def picked(pitch: int, side: Side) -> Iterator[PickedNote]:
            for rule in np.argsort(-leads[:, pitch], kind="stable").tolist():
                if leads[rule, pitch] <= 0:
                    break
                if self._wording(stage.rules.notes[rule].name, side):
                    row = next(row for row in nearest if amounts[row - rows.start, rule, pitch])
                    step, note = self._note(rule, pitch, row, focus)
                    # A passage's key is argued from its own notes.
                    if stage.name != "key" or analysed.line.beat[step] in rows:
                        place, name = analysed.place(step), stage.rules.notes[rule].name
                        yield PickedNote(name, side, place, analysed.spelling(note), *analysed.neighbours(note))

        for pitch in np.argsort(-totals, kind="stable")[:MOST_NOTES].tolist():
            if totals[pitch] >= SLIGHT:
                notes = [note for side in SIDES if (note := next(picked(pitch, side), None))]
                yield float(totals[pitch]), NoteGround(notes)

    def _picked_slices(self, rule: int, pitch_class: int) -> tuple[list[int], list[int]]:
        """The steps, in order, in which a rule picks a note of this pitch class, and those notes."""
        line = self.analysed.line
        note, step = line.slices
        picked = self.stage.decoder.note_features.picked(self.stage.rules.notes[rule])
        found = np.flatnonzero(picked & (line.pitch[note] % 12 == pitch_class))
        found = found[np.argsort(step[found], kind="stable")]
        return step[found].tolist(), note[found].tolist()

    def _note(self, rule: int, pitch: int, row: int, focus: int) -> tuple[int, int]:
        """Of the notes that a rule counted in a row, the nearest to the focus, after its step."""
        windows, counted = self.stage.windows, self.stage.rules.notes[rule].counted
        spans, wanted = self._spans(counted), windows.start.item(focus)
        steps, notes = self._picked(rule, pitch if windows.anchor is None else (pitch + windows.anchor.item(row)) % 12)
        first, last = (bisect_left(steps, edge[spans.entry[row]]) for edge in (spans.start, spans.stop))
        beat = self.analysed.line.beat
        index = min(range(first, last), key=lambda n: (beat[steps[n]] != beat[wanted], abs(steps[n] - wanted)))
        return steps[index], notes[index]
