"""From a model to new pieces: templates, progressions and voices."""
