"""Analysed pieces on disk."""
