"""Fit what a theory expects of beats and barlines to music in which they are known."""
