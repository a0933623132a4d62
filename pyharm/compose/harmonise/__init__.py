"""Set a user's melody or bass in four parts: its phrases, then its chords, then the voices and their quick notes."""
