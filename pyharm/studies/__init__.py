"""Comparing composers, and the first paper's experiments."""
