"""Searching pieces for a pattern."""

from typing import Any

from pyharm.theory.client.core import CoreClient


class FindsClient(CoreClient):
    def pattern_variables(self, pattern: str) -> list[str]:
        return list(self.ask("pattern_names", pattern))

    def load_pieces(self, file: str) -> list[str]:
        """Replace the theory's pieces by those in a file of facts, and give their names."""
        return list(self.ask("load_pieces", file))

    def finds(self, pattern: str, piece: str) -> list[list[Any]] | str:
        """The fields of a `Find` for each, or a line that says why this piece cannot be searched."""
        rows: list[list[Any]] | str = self.ask("piece_finds", pattern, piece)
        return rows
