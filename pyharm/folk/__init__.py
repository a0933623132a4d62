"""The second paper: tunes as sentences for ADIOS, and new tunes from what it learns."""
