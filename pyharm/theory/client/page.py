"""The theory as tables, for a page that has no Prolog. `requests/page.pl` describes their rows."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from pyharm.theory.client.core import CoreClient


class PageClient(CoreClient):
    @cached_property
    def cadence_words(self) -> dict[str, str]:
        """What each abbreviation stands for."""
        return {name: words for name, words, _ in self.ask_once("cadence_rows") if words}

    def editing_tables(self, keys: Iterable[str]) -> dict[str, Any]:
        """`keys` are offered too, though they may have more than seven accidentals."""
        numerals, known = self.ask_once("numeral_rows"), self.ask_once("key_rows", ())
        others = tuple(sorted(set(keys) - {name for name, *_ in known}))
        forms = {form: self.form_type(form) for form in dict.fromkeys(row[2] for row in numerals)}
        return {
            "automaton": self.ask_once("numeral_automaton"),
            "numerals": numerals,
            "forms": {form: kind._asdict() for form, kind in forms.items()},
            "keys": self.ask_once("key_rows", others),
            "degrees": {
                mode: [self.ask_once("degrees_text", mode, (step,)).strip("{}") for step in range(12)]
                for mode in self.modes
            },
            "cadences": self.ask_once("cadence_rows"),
        }
