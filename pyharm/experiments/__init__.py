"""The tables and experiments of the papers."""
