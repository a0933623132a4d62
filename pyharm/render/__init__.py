"""Readings as tables, data and MIDI."""
