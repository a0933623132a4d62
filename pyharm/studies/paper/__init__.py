"""The tables and experiments of the first paper."""
