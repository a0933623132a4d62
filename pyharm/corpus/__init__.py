"""From files to pieces: one file in load.py, and many in analyses.py."""

RARE_COLLECTIONS = 200_000
"""A threshold for Python's garbage collector. Reading makes many small objects, and collecting early is wasted."""
