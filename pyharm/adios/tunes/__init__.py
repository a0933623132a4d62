"""ADIOS on music: tunes as sentences, and new tunes from what it learns."""
