"""Pieces as tables, data and MIDI."""
