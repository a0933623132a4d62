"""Find the beats and bars of playing that keeps its own time. It is imported only for such a file."""
