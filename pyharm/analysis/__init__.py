"""From a piece's notes to its keys, chords and cadences."""
