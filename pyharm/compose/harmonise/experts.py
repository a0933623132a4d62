"""Which facts are counted given which, and the weight of each table. `benchmarks/harmonise.py fit` fits the weights."""

from pyharm.compose.harmonise.counts import experts

CHORDS = experts(
    {
        "chord | mode": -0.03,
        "triad | mode": 0.42,
        "chord | mode triad part degree place goes": 0.59,
        "chord | part mode degree place goes stress": 0.22,
        "triad | part mode degree goes came stress": 0.24,
        "triad | part mode degree late goes then": 0.3,
        "home_triad | home_mode": -0.24,
        "home_triad | part home_mode home_degree place phrase home_goal_degree": 0.27,
        "scale_triad | part scale_degree": -0.58,
        "scale_triad | part scale_degree accidental place": 0.05,
        "scale_triad | part scale_degree stress goes home_mode": 0.39,
        "scale_triad | part scale_degree place phrase home_mode": 0.2,
        "triad | part mode degree": -0.45,
        "triad | part mode degree place came earlier": 0.26,
        "triad | mode place stress": -0.48,
        "scale_key | part accidental scale_goal_degree place": 0.01,
        "key | home_mode phrase place": 0.0,
        "key | home_mode": -0.1,
        "degree | part mode place goes came": 0.27,
        "goal_degree | part mode left": 0.18,
    }
)
"""For the chord of one step."""

MOVES = experts(
    {
        "chord | mode old_triad old_chord place": 0.26,
        "scale_triad | part scale_degree old_scale_triad scale_old_degree goes": 0.46,
        "triad | mode place old_triad stress": 0.06,
        "chord | part mode degree old_chord old_degree": 0.14,
        "key | home_mode old_key place": 0.41,
        "bass | part mode old_bass degree old_degree": 0.29,
        "home_triad | home_mode old_home_triad place stress": 0.2,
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
