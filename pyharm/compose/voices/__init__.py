"""Four voices: choosing them under the rules of voice leading, and marking those that a student wrote."""
