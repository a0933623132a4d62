"""RomanText, the format of the When in Rome corpus, which music21 reads too. docs/formats.md lists pyharm's tags."""
