"""Explain chords from the very scores that decided them.

## Explanations

Each answer is set against a runner-up. For a chord, that is the best whole reading in which the chord is nowhere in the
beat. For a key, it is the best reading without that key in the passage, which ends at a change of key, at a cadence or
after eight bars. The first chord explains the key of the whole piece.

The sentences give the one or two weightiest reasons that have a `wording/4`, and leave out any that rests on an answer
that was later revised. A close call (`close_call/2`) gets a reason for each side. The table is the whole account of the
chord: `times` is how much more often a rule applies to the chosen reading than to the runner-up, `lead` is `weight`
multiplied by `times`, and the leads add up to the margin.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from itertools import groupby

import numpy as np

from pyharm.analysis.crf.analysed import Analysed
from pyharm.analysis.crf.decode_stages import Decoder
from pyharm.analysis.crf.reasons import Grounds
from pyharm.analysis.crf.runner_up import Readings, Stage
from pyharm.analysis.crf.timeline import Spans
from pyharm.analysis.crf.windows import NO_MEMBER
from pyharm.analysis.explanation import Contest, Explanation, Explanations, HeardNote, Reason
from pyharm.analysis.lead_sheets import UNWRITTEN, SymbolSpan
from pyharm.piece import Key, Moment, Piece, Segment
from pyharm.score.notes import QUARTER
from pyharm.score.pitch import pitch_name, semitone
from pyharm.theory.client.wording import Contender, Ruling, Scene

PASSAGE_BARS = 8
"""A key is explained from one cadence or change of key to the next, and for no more bars than this at a time."""
SYMBOL_TONE = "note of the chord symbol"


def explain_beats(decoder: Decoder, piece: Piece, beats: Iterable[int], written: Sequence[SymbolSpan]) -> Explanations:
    """`decoder` is the one that analysed `piece`, and no other. It obeyed the chord symbols `written`."""
    return Explanations(piece, beats, Explainer(decoder, piece, written))


class Explainer:
    def __init__(self, decoder: Decoder, piece: Piece, written: Sequence[SymbolSpan]) -> None:
        self.written = written
        self.decoder, self.piece, self.line, self.theory = decoder, piece, decoder.line, decoder.book.theory
        self.analysed, self.between = Analysed(decoder.line, piece), piece.between_beats()
        self.stages = {name: Stage(decoder, name) for name in decoder.decisions}
        self.grounds = {name: Grounds(stage, self.analysed) for name, stage in self.stages.items()}
        rules = decoder.book["chord"].notes
        self._note_rules = np.array([rule.name for rule in rules], dtype=object)
        self._picked = np.array([decoder.note_features.picked(rule) for rule in rules], dtype=bool)
        self._sources = list(decoder.book["chord"].sources.items())
        self._passage_clauses = cache(self._argued_key)

    def __call__(self, moment: Moment) -> Explanation:
        """A chord between beats is judged from where it starts until the beat ends."""
        piece, analysed, segment = self.piece, self.analysed, moment.segment
        steps = range(analysed.step_at(moment.tick), self.line.beat_edges.item(moment.row + 1))
        own = range(steps.start, min(steps.stop, analysed.step_at(segment.offset - 1) + 1))
        beat, notes = piece.beat_of(moment) if moment.between else piece.beats[moment.row], self._notes(segment, steps)
        symbol = self._symbol_at(moment.tick)
        readings, focus = (None, steps.start) if symbol else self._chord_readings(moment, steps)
        if symbol:
            added = set(map(semitone, symbol.tones)) - set(self.theory.chord_tones(segment.chord))
            notes = [
                (n, step, heard._replace(role=SYMBOL_TONE) if self.line.notes.pitch[n] % 12 in added else heard)
                for n, step, heard in notes
            ]
        verdicts = [self._chord_verdict(segment.key, readings, steps, focus), *self._later_verdicts(moment, own)]
        return Explanation(
            beat,
            tuple(heard for _, _, heard in notes),
            readings and self._contest(readings, verdicts[0]),
            between=tuple(later for later in self.between[moment.row] if later.tick > moment.tick),
            sentences=self.theory.sentences(
                self._scene(segment, own, notes, beat.confidence, symbol), verdicts, self._key_clauses_at(moment)
            ),
        )

    def _symbol_at(self, tick: int) -> SymbolSpan | None:
        index = bisect_right(self.written, tick, key=lambda each: each.segment.onset) - 1
        return self.written[index] if index >= 0 and tick < self.written[index].segment.offset else None

    def _notes(self, shown: Segment, steps: range) -> list[tuple[int, int, HeardNote]]:
        """Each note of the steps, and the first that it sounds in, against the chord that they start with."""
        line, chords, found = self.line, self.decoder.assignment["chord"], {}
        for step in steps:
            for index in self.analysed.slices[step]:
                if (note := line.slices[0].item(index)) not in found and line.notes.id[note] != UNWRITTEN:
                    rules = tuple(self._note_rules[self._picked[:, index]]) if len(self._picked) else ()
                    pitch, spelling = line.notes.pitch.item(note), self.analysed.spelling(note)
                    role = self.theory.note_role(shown, pitch, rules, bool(chords[step] != chords[steps.start]))
                    name = f"{pitch_name(spelling)}{(pitch - (spelling + 1) // 7) // 12 - 1}"
                    onset = float(line.notes.onset[note] - line.shift[0]) / QUARTER
                    found[note] = note, step, HeardNote(name, onset, role)
        return sorted(found.values())

    def _scene(
        self,
        segment: Segment,
        steps: range,
        notes: list[tuple[int, int, HeardNote]],
        confidence: float | None,
        symbol: SymbolSpan | None,
    ) -> Scene:
        analysed, table = self.analysed, self.line.notes
        own = sorted((table.pitch[n], n, heard) for n, step, heard in notes if step in steps)
        pitches = [(analysed.spelling(note), heard.role) for _, note, heard in own]
        return Scene(
            analysed.place(steps.start),
            analysed.chord(steps.start),
            symbol.needed[0] if symbol else self.theory.spell_note(segment, segment.chord.bass or 0),
            pitches,
            analysed.chord(steps.start - 1) if steps.start else None,
            confidence,
            symbol.tones if symbol else (),
        )

    def _chord_readings(self, moment: Moment, steps: range) -> tuple[Readings | None, int]:
        """With the step at which the runner-up is named. To bring a chord in later is not to read it differently."""
        stage, beat = self.stages["chord"], moment.row + 1
        lasts = stage.path[steps.start : steps.stop + 1] == stage.path[steps.start]
        early = moment.between and steps.stop < len(self.line) and lasts.all()
        if early and (readings := stage.contest(range(steps.start, self.line.beat_edges.item(beat + 1)))):
            return readings, steps.stop
        return stage.contest(steps), steps.start

    def _chord_verdict(self, key: Key, readings: Readings | None, steps: range, focus: int) -> Ruling:
        def rival(state: int) -> Contender:
            quality, root = self.stages["chord"].rules.candidates[state // 12], (state + self.analysed.origin) % 12
            spelled = self.theory.spell_chord(key, root, quality).tones[0]
            return Contender(quality, spelled, self.theory.triad_numeral(key, root, quality))

        root, form, numeral, _ = self.analysed.chord(steps.start)
        return self._verdict("chord", Contender(form, root, numeral), rival, readings, steps, focus)

    def _later_verdicts(self, moment: Moment, steps: range) -> Iterable[Ruling]:
        """On the form, the bass and the cadence. A seventh that was found is not explained if only triads are shown."""
        root, form, _, _ = self.analysed.chord(steps.start)
        asked = {"form": steps, "inversion": steps, "cadence": range(moment.row, moment.row + 1)}
        for name, rows in asked.items():
            stage = self.stages[name]
            answers = [Contender(candidate, root) for candidate in stage.rules.candidates]
            chosen = answers[stage.path[rows.start]]
            if not ((name == "form" and chosen.name != form) or (name == "cadence" and moment.between)):
                readings = self._bass_readings(rows) if name == "inversion" else stage.contest(rows)
                yield self._verdict(name, chosen, answers.__getitem__, readings, rows, rows.start)

    def _bass_readings(self, steps: range) -> Readings | None:
        """Unless another comes close, the bass to argue against is the one that a reader sees: the lowest."""
        stage, assignment = self.stages["inversion"], self.decoder.assignment
        readings = stage.contest(steps)
        if not readings or readings.margin < self.theory.close_call("inversion"):
            return readings
        span = Spans.of(np.array([steps.start]), np.array([steps.stop]), len(assignment.line))
        lowest = assignment.lowest_members[0].over(span)
        member = assignment.member(lowest, np.array([steps.start])).item()
        return (
            readings if member in (NO_MEMBER, *readings.at(steps.start)) else stage.contest(steps, member) or readings
        )

    def _verdict(
        self,
        name: str,
        chosen: Contender,
        answer: Callable[[int], Contender],
        readings: Readings | None,
        rows: range,
        focus: int,
    ) -> Ruling:
        if not readings:
            return Ruling(name, "pinned" if self.stages[name].pinned(rows) else "only", chosen)
        alike, rival, grounds = readings.alike(focus), answer(readings.at(focus)[1]), self.grounds[name]
        if name == "key":
            alike = range(max(alike.start, rows.start), min(alike.stop, rows.stop))
        pros = grounds(readings, alike, focus)
        if readings.margin >= self.theory.close_call(name):
            return Ruling(name, "clear", chosen, rival, pros)
        return Ruling(name, "close", chosen, rival, pros, grounds(readings.swapped(), alike, focus))

    def _contest(self, readings: Readings, verdict: Ruling) -> Contest:
        stage = self.stages["chord"]
        times = stage.times(readings)
        used = np.flatnonzero(times * stage.weights)
        used = used[np.argsort(-abs(times * stage.weights)[used], kind="stable")]
        reasons = (
            Reason(self._sources[number][0], weight, count, *self._sources[number][1])
            for number, weight, count in zip(used.tolist(), stage.weights[used].tolist(), times[used].tolist())
        )
        differ = [row for row in readings.rows if len(set(readings.at(row))) > 1]
        first, last = self.analysed.place(differ[0]), self.analysed.place(differ[-1])
        return Contest(verdict.rival.label if verdict.rival else "", first, last, readings.margin, tuple(reasons))

    @cached_property
    def _passages(self) -> list[range]:
        """For each beat, the beats whose key is explained with its own."""
        keys, cadences, bars = self.stages["key"], self.stages["cadence"].path, self.line.bar[self.line.beat_edges[:-1]]
        kinds = [(state, keys.pinned(range(row, row + 1))) for row, state in enumerate(keys.path.tolist())]
        passages: list[range] = []
        closed = False
        for row in range(1, len(kinds) + 1):
            start, closed = len(passages), closed or cadences[row - 1] > 0
            ends = row == len(kinds) or kinds[row] != kinds[start]
            if ends or (bars[row] != bars[row - 1] and (closed or bars[row] - bars[start] >= PASSAGE_BARS)):
                passages += [range(start, row)] * (row - start)
                closed = False
        return passages

    def _key(self, stage: str, state: int) -> Key:
        return self.analysed.key(self.stages[stage].rules.candidates[state // 12], state)

    def _key_clauses_at(self, moment: Moment) -> list[str]:
        """The first chord explains the key of the piece. One that comes early has the key of the next beat."""
        row, stage = moment.row, self.stages["key"]
        if not row and moment.segment.key == self.piece.home and not stage.pinned(range(1)):
            return self._passage_clauses("home", range(1))
        for own in range(row, min(row + 1 + moment.between, len(stage.path))):
            if self._key("key", stage.path.item(own)) == moment.segment.key:
                return self._passage_clauses("key", self._passages[own])
        tonic, mode = moment.segment.key  # a correction gave it, between beats or in another spelling
        return self.theory.key_clauses(Ruling("key", "pinned", Contender(mode, tonic)), moment.bar, moment.bar)

    def _argued_key(self, name: str, rows: range) -> list[str]:
        """The runner-up is the key that the best other reading keeps longest in these beats."""

        def answer(state: int) -> Contender:
            tonic, mode = self._key(name, state)
            return Contender(mode, tonic)

        stage, focus, bars = self.stages[name], rows.start, self.piece.grid.bar
        if readings := stage.contest(rows):
            longest = max((list(run) for _, run in groupby(rows, readings.at)), key=len)
            focus = longest[len(longest) // 2]
        verdict = self._verdict(name, answer(stage.path.item(rows.start)), answer, readings, rows, focus)
        return self.theory.key_clauses(verdict, bars.item(rows.start), bars.item(rows.stop - 1))
