"""The bridge to the Prolog theory."""
