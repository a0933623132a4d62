"""Dances for keyboard, with a module for each step from the form to the score."""
