"""N-grams, weighted networks and paths through them, over any tokens. Knows no music (§6.2)."""
