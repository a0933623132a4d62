"""Style rules and a user's requests as acceptors over a network's symbols."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate

import numpy as np

from pyharm.arrays import Bools, Ints
from pyharm.compose.plan import RESOLUTION, Fixed, Moves, Phrase, Plan
from pyharm.compose.template import PieceTemplate
from pyharm.errors import check_choice, check_range
from pyharm.lm.automata import REFUSED, Acceptor, Network, Token, check_size, unlike
from pyharm.model.tokens import Progression
from pyharm.piece import NO_CHORD, Chord
from pyharm.theory.client.composition import Cadence, Letters, State, StyleRule
from pyharm.theory.theory import Theory

LONGEST_CHORD = "longest_chord"
FORM_RULES = (LONGEST_CHORD, "phrase_cadences", "final_cadence", RESOLUTION)


class Constraints:
    """Rules read letters, which are the network's triads. Boundary symbols leave every acceptor as it is.

    A grammar can tell a pinned chord from a drawn one: on a pinned beat it reads the letter's twin.
    """

    def __init__(self, network: Network, template: PieceTemplate, plan: Plan, theory: Theory) -> None:
        self.network, self.template, self.plan, self.theory = network, template, plan, theory
        used = (self._triad(network.tokens[symbol]) for symbol in np.unique(network.symbol).tolist())
        self.letters = list(dict.fromkeys(triad for triad in used if triad))
        self._codes = {triad: code for code, triad in enumerate(self.letters)}
        self.letter = np.array([self._code(token) for token in network.tokens])
        """For each symbol; -1 if it is no chord."""
        twins = sorted({self._codes[t] for fixed in plan.fixed for t in fixed.triads if t in self._codes})
        self._plain = np.array([*range(len(self.letters)), *twins])
        """For each letter and then each twin, the letter."""
        self._twin = np.arange(len(self.letters))
        self._twin[twins] = len(self.letters) + np.arange(len(twins))
        self._closes: dict[Cadence, tuple[Ints, Bools]] = {}

    def _triad(self, token: Token) -> Chord | None:
        if isinstance(token, Chord) and token.root is not None and token.chord_type:
            return Chord(token.root, self.theory.chord_types[token.chord_type].quality)
        return None

    def _code(self, token: Token) -> int:
        return self._codes.get(self._triad(token) or NO_CHORD, -1)

    def acceptors(self, corpus: Sequence[Progression]) -> list[Acceptor]:
        request, rules = self.plan.request, self.theory.style_rules()
        for name in request.without:
            check_choice("rule", name, dict.fromkeys([*(rule.name for rule in rules), *FORM_RULES]))
        alike: dict[tuple[object, ...], list[Phrase]] = {}
        for phrase in self.plan.phrases:
            if phrase.closes:
                alike.setdefault((phrase.name, phrase.closes, phrase.final), []).append(phrase)
        found = [*self._fixed(), *map(self._phrases, alike.values())]
        if request.style != "paper":
            found += [self._rule(rule) for rule in rules if rule.name not in request.without]
            if LONGEST_CHORD not in request.without:
                found += map(self._longest, self.theory.longest_chords())
        if request.obeys(RESOLUTION) and any(fixed.goals for fixed in self.plan.fixed):
            found.append(self._resolutions())
        if self.plan.moves:
            found.append(self._moves())
        if request.max_copy is not None:
            found.append(self._original(corpus, request.max_copy))
        return found

    def _acceptor(self, name: str, at_beat: Callable[[int], Ints], ends: Bools | None = None) -> Acceptor:
        """`at_beat` gives a beat's [state, letter], and `ends` the states in which the piece may end."""
        states = np.arange(len(at_beat(0)))[:, None]
        check_size(len(states) * len(self.letter))
        still = np.broadcast_to(states, (len(states), len(self.letter)))
        widened: dict[tuple[int, bool], tuple[Ints, Ints]] = {}  # keeps each table alive, so that its id stays its own
        tables = []
        for place in self.template.places:
            if isinstance(place, str):
                tables.append(still)
                continue
            beat = (place[0] - 1) * self.plan.meter.beats + place[1] - 1
            table = at_beat(beat)
            twinned = beat in self.plan.pinned and table.shape[1] > len(self.letters)
            if (index := (id(table), twinned)) not in widened:
                widened[index] = table, table[:, self._twin[self.letter] if twinned else self.letter]
            tables.append(widened[index][1])
        finish = np.zeros_like(states) if ends is None else np.where(ends, 0, REFUSED)[:, None]
        return Acceptor(name, [*tables, np.broadcast_to(finish, still.shape)])

    def _only(self, allowed: Bools) -> Ints:
        return np.where([allowed], 0, REFUSED)

    def _fixed(self) -> Iterator[Acceptor]:
        free = self._only(~self._among([]))
        by_name: dict[str, dict[int, Ints]] = {}
        for fixed in self.plan.fixed:
            table = self._only(self._among(fixed.triads))
            by_name.setdefault(fixed.name, {}).update(dict.fromkeys(fixed.beats, table))
            if len(fixed.triads) > 1:
                yield self._six_four(fixed)
        for name, beats, triads in self.plan.limits:
            by_name.setdefault(name, {}).update(dict.fromkeys(beats, self._only(self._among(triads))))
        for name, triad in self.plan.banned:
            table = self._only(~self._among([triad]))
            by_name[name] = dict.fromkeys(self.plan.beats, table)
        for name, tables in by_name.items():
            yield self._acceptor(name, (dict.fromkeys(self.plan.beats, free) | tables).__getitem__)

    def _among(self, triads: Container[Chord]) -> Bools:
        return np.array([letter in triads for letter in self.letters])

    def _six_four(self, fixed: Fixed) -> Acceptor:
        """It is read in one way throughout: as itself (state 1), or as the dominant (state 2), which must then come."""
        own, dominant = (np.where(self._among([triad]), state, REFUSED) for state, triad in enumerate(fixed.triads, 1))
        free = np.zeros((3, len(self.letters)), dtype=np.int64)
        tables = dict.fromkeys(fixed.beats, np.array([np.maximum(own, dominant), own, dominant]))
        tables[fixed.beats.stop] = np.array([free[0], free[0], np.minimum(dominant, 0)])
        return self._acceptor(fixed.name, lambda beat: tables.get(beat, free), np.arange(3) < 2)

    def _around_six_four(self, fixed: Fixed) -> Iterator[tuple[int, Bools]]:
        """Its dominant does not come just before it. In the last bar but one, that is the final cadence's dominant."""
        plan, start = self.plan, fixed.beats.start
        if start and start <= plan.phrase_at(start - 1).arrival:
            yield start - 1, ~self._among(fixed.triads[1:])
        last = plan.phrases[-1]
        rest, at_home = range(fixed.beats.stop, last.arrival), last.final and last.closes and fixed.triads[0].root == 0
        if len(rest) < plan.meter.beats and at_home and not plan.pinned.keys() & rest[:-1]:
            yield from ((beat, self._among(fixed.triads)) for beat in rest)

    def _resolutions(self) -> Acceptor:
        """State 0 is free. In the others a pinned chord is held, on its way to a goal or to the next pin."""
        plan = self.plan
        waiting = list(dict.fromkeys((fixed.triads, fixed.goals) for fixed in plan.fixed if fixed.goals))
        free = np.zeros((1 + len(waiting), len(self.letters)), dtype=np.int64)
        onward = free.copy()
        for state, (triads, goals) in enumerate(waiting, 1):
            onward[state] = np.where(self._among(goals), 0, np.where(self._among(triads[:1]), state, REFUSED))
        tables = {}
        for fixed in plan.fixed:
            state = 1 + waiting.index((fixed.triads, fixed.goals)) if fixed.goals else 0
            tables.update(dict.fromkeys(fixed.beats, free + state * self._among(fixed.triads)))
            if len(fixed.triads) > 1:
                for beat, allowed in self._around_six_four(fixed):
                    tables.setdefault(beat, np.where(allowed, onward, REFUSED))
        ends = np.array([True, *(len(triads) == 1 for triads, _ in waiting)])
        return self._acceptor(f"the rule {RESOLUTION}", lambda beat: tables.get(beat, onward), ends)

    @cached_property
    def _alphabet(self) -> Letters:
        """The letters and twins, each with the others that the network lets come next."""
        network, count = self.network, len(self.letters)
        letter = self.letter[network.symbol]
        chord, mark = letter >= 0, letter < 0
        after = np.zeros((network.states, count + 1), dtype=bool)
        after[network.target[chord], letter[chord]] = after[network.start, count] = True
        np.logical_or.at(after, network.target[mark], after[network.source[mark]])
        before = np.zeros((network.states, count), dtype=np.float32)
        before[network.source[chord], letter[chord]] = 1
        joined = (after.T @ before > 0) & ~np.eye(count + 1, count, dtype=bool)
        return Letters(
            [(self.letters[code], n >= count) for n, code in enumerate(self._plain)],
            [np.flatnonzero(row).tolist() for row in joined[np.ix_(np.append(self._plain, count), self._plain)]],
        )

    def _table(self, states: Sequence[State]) -> tuple[Ints, Bools]:
        """A grammar's [state, letter] over changes of chord, and the states that accept."""
        table = np.full((len(states), len(self._plain)), REFUSED)
        for row, state in zip(table, states):
            row[list(state.moves)] = list(state.moves.values())
        return table, np.array([state.accepts for state in states])

    def _by_beats(self, table: Ints) -> tuple[Ints, Ints, Bools]:
        """Read a chord a beat with a table that reads only changes, by remembering the last letter too.

        Returns the new table, the old state behind each of its own, and which of its entries change the chord.
        """
        count = len(self._plain)
        old, last = np.nonzero(table != REFUSED)
        pairs = np.append(count, np.unique(table[old, last] * (count + 1) + last))
        old, last = np.divmod(pairs, count + 1)
        changes = np.append(self._plain, count)[last, None] != self._plain
        moved = np.where(
            table[old] == REFUSED, REFUSED, 1 + np.searchsorted(pairs[1:], table[old] * (count + 1) + np.arange(count))
        )
        return np.where(changes, moved, np.arange(len(pairs))[:, None]), old, changes

    def _rule(self, rule: StyleRule) -> Acceptor:
        table, accepts = self._table(self.theory.rule_automaton(self.plan.key.mode, rule, self._alphabet))
        if rule.kind == "never":
            table, accepts = np.where(accepts[table], REFUSED, table), ~accepts
        else:  # refusing as soon as the rule cannot be met shows the bar at fault
            hopeful = accepts
            while ((wider := hopeful | (hopeful[table] & (table != REFUSED)).any(axis=1)) != hopeful).any():
                hopeful = wider
            table = np.where(hopeful[table], table, REFUSED)
        by_beats, old, _ = self._by_beats(table)
        return self._acceptor(f"the rule {rule.name}", lambda _: by_beats, accepts[old])

    def _close(self, close: Cadence, final: bool) -> tuple[Ints, Bools]:
        wanted = close._replace(name="final") if final else close
        if wanted not in self._closes:
            self._closes[wanted] = self._table(
                self.theory.cadence_automaton(self.plan.key.mode, wanted, self._alphabet)
            )
        return self._closes[wanted]

    def closes_made(self, letters: Ints) -> list[tuple[Cadence | None, ...]]:
        """For each row of `letters`, which of its closes each phrase ends with."""
        letters = np.where(np.isin(np.arange(letters.shape[1]), list(self.plan.pinned)), self._twin[letters], letters)

        @cache
        def matches(close: Cadence, final: bool) -> Bools:
            """[beat, row]"""
            table, accepts = self._close(close, final)
            by_beats, old, _ = self._by_beats(table)
            states = accumulate(letters.T, lambda state, column: by_beats[state, column], initial=0 * letters[:, 0])
            matched: Bools = accepts[old[np.array(list(states)[1:])]]
            return matched

        made: list[Sequence[Cadence | None]] = []
        for _, _, arrival, closes, final in self.plan.phrases:
            chosen = np.argmax([matches(close, final)[arrival] for close in closes], axis=0) if closes else None
            made.append([None] * len(letters) if chosen is None else [closes[index] for index in chosen])
        return list(zip(*made))

    def _phrases(self, phrases: Sequence[Phrase]) -> Acceptor:
        """For phrases with the same closes: one arrives in each last bar, and fills the rest of it."""
        name, _, _, closes, final = phrases[0]
        table, accepts = _either([self._close(close, final) for close in closes])
        reading, old, changes = self._by_beats(table)
        arriving = np.where(changes & accepts[old[reading]], reading, REFUSED)
        holding, done = np.where(changes, REFUSED, reading), np.zeros_like(reading)
        beats = range(self.plan.meter.beats - phrases[0].arrival % self.plan.meter.beats)
        last_bars = {phrase.arrival + beat: holding if beat else arriving for phrase in phrases for beat in beats}
        end = phrases[-1].arrival
        return self._acceptor(name, lambda beat: last_bars.get(beat, reading if beat < end else done))

    def _longest(self, bars: int) -> Acceptor:
        """State 0 is the start, and the others are a letter and how long it has lasted."""
        most, count = bars * self.plan.meter.beats, len(self.letters)
        table = np.tile(1 + most * np.arange(count), (1 + most * count, 1))
        letter, lasted = np.divmod(np.arange(most * count), most)
        table[1 + np.arange(most * count), letter] = np.where(lasted + 1 < most, 2 + np.arange(most * count), REFUSED)
        return self._acceptor(f"the rule {LONGEST_CHORD}", lambda _: table)

    def _moves(self) -> Acceptor:
        """State 0 is the start, and the others are the last letter."""

        @cache
        def table(moves: Moves) -> Ints:
            refused = [
                [(old, new) in moves.refused or (moves.changes and old == new) for new in self.letters]
                for old in (None, *self.letters)
            ]
            return np.where(refused, REFUSED, 1 + np.arange(len(self.letters)))

        return self._acceptor("the moves of a dance's chords", lambda beat: table(self.plan.moves[beat]))

    def _original(self, corpus: Sequence[Progression], beats: int) -> Acceptor:
        check_range("The longest copy", beats, 1, 1000)
        count = len(self.letters)
        strings = [[self._code(harmony) % (count + 1) for harmony in piece.harmonies()] for piece in corpus]
        check_size(sum(map(len, strings)) * beats * count)
        table = unlike(strings, beats, count + 1)[:, :count]  # the last letter stands for chords that cannot be drawn
        return self._acceptor(f"copying at most {beats} beats", lambda _: table)


def _either(automata: Sequence[tuple[Ints, Bools]]) -> tuple[Ints, Bools]:
    """One automaton that accepts where any of these does. They must refuse the same moves."""
    states = [(0,) * len(automata)]
    numbers = {states[0]: 0}
    rows = []
    for state in states:
        row = []
        for target in zip(*(table[own].tolist() for (table, _), own in zip(automata, state))):
            if REFUSED not in target and target not in numbers:
                numbers[target] = len(states)
                states.append(target)
            row.append(numbers.get(target, REFUSED))
        rows.append(row)
    return np.array(rows), np.array(
        [any(accepts[own] for (_, accepts), own in zip(automata, state)) for state in states]
    )
