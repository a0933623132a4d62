"""Compare the harmony of composers, or of any groups of pieces."""
