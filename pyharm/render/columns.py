"""Rows of text as aligned columns."""

from collections.abc import Sequence


def aligned(rows: Sequence[Sequence[object]], left: int = 1) -> str:
    """The first `left` columns are flush left, and the others flush right."""
    cells = [["".join(c if c.isprintable() else " " for c in str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells)]
    return "\n".join(
        "  ".join((str.ljust if n < left else str.rjust)(*pair) for n, pair in enumerate(zip(row, widths))).rstrip()
        for row in cells
    )
