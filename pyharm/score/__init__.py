"""Notes, metre, quantising and voices. Knows no harmony."""
