"""The parts of the converters from kern and MEI to MusicXML."""
