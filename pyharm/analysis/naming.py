"""Ask the theory for the numerals of a progression."""

from collections.abc import Sequence

from pyharm.theory.theory import Theory


def numerals(
    theory: Theory, keys: Sequence[tuple[int, str]], chords: Sequence[tuple[int, str, int] | None]
) -> list[str]:
    """Name each (root, type, bass) in its (tonic, mode), all in semitones from one origin. None gives ""."""
    rows = []
    following: int | None = None
    later: int | None = None
    for (tonic, mode), chord in zip(reversed(keys), reversed(chords)):
        if chord:
            root, name, bass = chord
            if root != later:
                following, later = later, root
            tones = theory.chord_types[name].semitones
            above = (bass - root) % 12
            goal = None if following is None else (following - tonic) % 12
            rows.append((mode, (root - tonic) % 12, name, tones.index(above) if above in tones else 0, goal))
    names = theory.ask_each("numeral_text", rows)
    return [names.pop() if chord else "" for chord in chords]
