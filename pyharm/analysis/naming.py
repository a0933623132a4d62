"""Ask the theory to write the numerals of a progression, or to read one."""

from collections.abc import Sequence

from pyharm.theory.theory import Theory


def numerals(
    theory: Theory,
    keys: Sequence[tuple[int, str]],
    chords: Sequence[tuple[int, str, int] | None],
    notation: str = "numeral_text",
) -> list[str]:
    """Name each (root, form, bass) in its (tonic, mode), all in semitones from one origin. None gives ""."""
    rows = []
    following: int | None = None
    later: int | None = None
    for (tonic, mode), chord in zip(reversed(keys), reversed(chords)):
        if chord:
            root, form, bass = chord
            if root != later:
                following, later = later, root
            goal = None if following is None else (following - tonic) % 12
            rows.append((mode, (root - tonic) % 12, form, (bass - root) % 12, goal))
    names = theory.ask_each(notation, rows)
    return [names.pop() if chord else "" for chord in chords]


def read_numeral(theory: Theory, text: str, tonic: int, mode: str) -> tuple[int, str, str, int] | None:
    """The (root, quality, form, bass) that a numeral means in a key, from the same origin as `tonic`."""
    (fields,) = theory.ask_each("numeral_form_fields", [(mode, text)])
    if fields is None:
        return None
    root, quality, form, bass = fields
    return (tonic + root) % 12, quality, form, (tonic + bass) % 12
