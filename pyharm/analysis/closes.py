"""Ask the theory which key each cadence closes in."""

from pyharm.analysis.reading import Reading
from pyharm.theory.theory import Theory, built_in


def cadence_keys(piece: Reading, theory: Theory | None = None) -> list[str | None]:
    """For each beat, the key of the cadence that arrives on it. That need not be the beat's local key."""
    rows = [(beat.cadence, beat.local_key, beat.numeral) for beat in piece.beats if beat.cadence]
    keys = iter((theory or built_in()).ask_each("cadence_key_text", rows))
    return [next(keys) if beat.cadence else None for beat in piece.beats]
