"""Which facts are counted given which, and the weight of each table.

A name is an outcome, a bar, and the facts that it is given. `counts.py` says what each fact is. The tables overlap, so
most weigh less than 1, and a negative weight takes back what others count twice.
"""

from pyharm.compose.harmonise.counts import experts

NETWORK = 1.0, 0.3, 0.3
"""The weights of the network's triad, key and bass."""

CHORDS = experts(
    {
        "chord | mode triad part degree place goes": 0.6,
        "degree | part mode place goes came": 0.3,
        "goal_degree | part mode left": 0.3,
    }
)
"""For the chord of one step, and for its notes in its key."""

MOVES = experts(
    {
        "chord | mode old_triad old_chord place": 0.3,
        "scale_triad | part scale_degree old_scale_triad scale_old_degree goes": 0.4,
        "chord | part mode degree old_chord old_degree": 0.1,
        "triad | mode old_triad": -0.1,
        "key | home_mode old_key place": 0.3,
        "bass | part mode old_bass degree old_degree": 0.2,
        "home_triad | home_mode old_home_triad place stress": 0.2,
    }
)
"""For the chord, given the one before, which is heard in the new key."""

HOME = experts(
    {
        "home_degree | part home_mode goes came": 0.3,
        "home_goal_degree | part home_mode phrase": 0.2,
    }
)
"""For the home key, at each step."""

ENDING = experts(
    {
        "last_degree | part home_mode short came": 1.0,
        "first_degree | part home_mode": 1.0,
        "signature | home_mode": 2.0,
    }
)
"""For the home key, once."""

(BETWEEN,) = experts({"between | mode triad old_triad chord old_chord": 1.0})
"""For the chord, if any, that comes off the beat between two others."""

PHRASE_ENDS = experts(
    {
        "ends | part": -1.6,
        "ends | part length stress before after": 1.0,
        "ends | part came earlier goes": 0.8,
        "ends | part over_last came goes": 0.6,
    }
)
"""For whether a note ends a phrase."""

PHRASE_LENGTHS = experts({"beats | bar_beats start": 1.0})

KEYS_AND_BASSES = ("key |", "bass |")
"""How the names start of those MOVES that still count when a user's model chooses the triads."""
(SUCCESSIONS,) = experts({"home_triad | home_mode old_home_triad": 1.5})
"""What is counted in a user's model."""
