"""From notes in time to notes on two staves.

## Notation from MIDI

MIDI, DCML tables and composed pieces are written on two staves of two voices each, under the home key's signature. The
theory spells each note from its key and chord. Triplets, quintuplets and septuplets are kept, and other times move to
the nearest 64th note or triplet 64th. A performance is simplified for the eye, with one plain division to a beat.
Repeats with first and second endings are not written.

A piece of over 3,000 beats or 15,000 notes is refused, unless its own MusicXML is only being labelled.
"""
