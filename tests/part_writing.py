"""The hard rules of part writing, stated again with no code or table of pyharm's."""

from itertools import combinations, pairwise

RANGES = [(40, 62), (48, 69), (55, 74), (60, 81)]


def verticals(piece):
    """The four pitches at each onset of a piece with no rests."""
    chords, now = {}, [None] * 4
    for note in sorted(piece.notes, key=lambda note: note.onset_quarters):
        now[note.part] = note.pitch
        chords[note.onset_quarters] = tuple(now)
    return chords


def hard_faults(piece):
    """Note by note, and from beat to beat."""
    faults = []
    for chords in (list(verticals(piece).values()), [beat.voices for beat in piece.beats]):
        for chord in chords:
            if list(chord) != sorted(chord):
                faults.append(("crossing", chord))
            if not all(low <= pitch <= high for pitch, (low, high) in zip(chord, RANGES)):
                faults.append(("range", chord))
        for old, new in pairwise(chords):
            for a, b in combinations(range(4), 2):
                if old[a] != new[a] and old[b] != new[b] and (old[b] - old[a]) % 12 == (new[b] - new[a]) % 12 in (0, 7):
                    faults.append(("parallels", old, new))
    return faults
