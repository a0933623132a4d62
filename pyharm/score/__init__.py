"""Notes, metre and file readers. Knows no harmony."""
