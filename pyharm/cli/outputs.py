"""Send a command's new pieces to a file, the screen or both."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyharm.api import Piece, Theory


def deliver(
    pieces: Sequence["Piece"],
    output: Path | None,
    format: str | None,
    theory: "Theory",
    inputs: Sequence[Path],
    with_table: bool = False,
) -> None:
    """A chosen format that the file cannot take goes to the screen. Failing that, `with_table` shows the chords."""
    from pyharm.render import formats

    written = output and formats.file_format(output, format)
    shown = format if format and format != written else "table" if with_table or not output else None
    text = formats.as_text(pieces, shown, theory) if shown else ()
    files = formats.save(pieces, output, theory, format, inputs) if output else []
    sys.stdout.writelines(text)
    if files:
        tell_written(files)


def tell_written(files: Sequence[Path]) -> None:
    sys.stdout.flush()
    print(f"Wrote {files[0]}" + (f" to {files[-1]}" if files[1:] else ""), file=sys.stderr)
