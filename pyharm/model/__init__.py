"""Annotation, and language models of harmony."""
