"""From a score to one chord a beat."""
