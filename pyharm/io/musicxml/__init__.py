"""MusicXML: the one notated format that pyharm reads itself, adds its labels to, and engraves."""
