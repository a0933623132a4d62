"""The theory as tables, for a page that has no Prolog. `requests/page.pl` describes their rows."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pyharm.piece import Segment
from pyharm.theory.client.core import CoreClient


class PageClient(CoreClient):
    @cached_property
    def cadence_words(self) -> dict[str, str]:
        """What each abbreviation stands for."""
        return {name: words for name, words, _ in self.ask_once("cadence_rows") if words}

    def editing_tables(self, segments: Sequence[Segment]) -> dict[str, Any]:
        """With any key or numeral of the segments that the theory would not offer, as an analyst may have written."""
        numerals, known = self.ask_once("numeral_rows"), self.ask_once("key_rows", ())
        others = tuple(sorted({str(segment.key) for segment in segments} - {name for name, *_ in known}))
        forms = {form: self.form_type(form) for form in dict.fromkeys(row[2] for row in numerals)}
        own = [
            [key.mode, text, text, chord.root - key.semitone, [chord.chord_type, (bass - chord.root) % 12], "done"]
            for key, chord, text in dict.fromkeys((each.key, each.chord, each.numeral) for each in segments)
            if text and chord.root is not None and chord.chord_type in forms and not self.read_numeral(text, key)
            for bass in [chord.root if chord.bass is None else chord.bass]
        ]
        return {
            "automaton": [*self.ask_once("numeral_automaton"), *own],
            "numerals": numerals,
            "forms": {form: kind._asdict() for form, kind in forms.items()},
            "keys": self.ask_once("key_rows", others),
            "degrees": {
                mode: [self.ask_once("degrees_text", mode, (step,)).strip("{}") for step in range(12)]
                for mode in self.modes
            },
            "cadences": self.ask_once("cadence_rows"),
        }
