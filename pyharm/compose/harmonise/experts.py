"""Which facts are counted given which, and the weight of each table.

A name is an outcome, a bar, and the facts that it is given. `counts.py` says what each fact is. A negative weight
takes back what other tables count twice. `scripts/fit_settings.py` fits those of CHORDS and MOVES.
"""

from pyharm.compose.harmonise.counts import experts

CHORDS = experts(
    {
        "chord | mode": 0.04,
        "triad | mode": 0.37,
        "chord | mode triad part degree place goes": 0.62,
        "chord | part mode degree place goes stress": 0.35,
        "triad | part mode degree goes came stress": 0.34,
        "triad | part mode degree late goes then": 0.32,
        "home_triad | home_mode": -0.11,
        "home_triad | part home_mode home_degree place phrase home_goal_degree": 0.3,
        "scale_triad | part scale_degree": -0.75,
        "scale_triad | part scale_degree stress goes home_mode": 0.44,
        "scale_triad | part scale_degree place phrase home_mode": 0.3,
        "triad | part mode degree": -0.6,
        "triad | part mode degree place came earlier": 0.48,
        "triad | mode place stress": -0.65,
        "home_triad | part home_mode home_degree height place": -0.14,
        "scale_triad | part scale_degree scale_goal_degree left": -0.1,
        "scale_triad | part scale_degree goes then place": 0.14,
        "scale_triad | part scale_degree came old_late stress": 0.11,
        "scale_triad | part scale_degree late goes": -0.1,
        "key | part home_mode accidental home_degree": 0.16,
        "key | home_mode": -0.19,
        "degree | part mode place goes came": 0.3,
        "goal_degree | part mode left": 0.3,
    }
)
"""For the chord of one step."""

MOVES = experts(
    {
        "chord | mode old_triad old_chord place": 0.34,
        "scale_triad | part scale_degree old_scale_triad scale_old_degree goes": 0.54,
        "chord | part mode degree old_chord old_degree": 0.15,
        "triad | part mode degree old_triad place old_degree": 0.1,
        "scale_triad | old_scale_triad": 0.06,
        "triad | mode old_triad": -0.23,
        "key | home_mode old_key place": 0.43,
        "bass | part mode old_bass degree old_degree": 0.27,
        "home_triad | home_mode old_home_triad place stress": 0.31,
    }
)
"""For the same, given the one before, which is heard in the new key."""

HOME = experts(
    {
        "home_degree | part home_mode goes came": 0.3,
        "home_goal_degree | part home_mode phrase": 0.2,
    }
)
"""For the home key, at each step."""

ENDING = experts({"last_degree | part home_mode came": 1.0, "signature | home_mode": 1.0})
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

KEYS_AND_BASSES = ("chord | mode triad", "key |", "degree |", "goal_degree |", "bass |")
"""How the names start of those that still count when a user's model chooses the triads."""
(SUCCESSIONS,) = experts({"home_triad | home_mode old_home_triad": 1.5})
"""What is counted in a user's model."""
