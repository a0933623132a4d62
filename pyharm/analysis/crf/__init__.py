"""The context analyser: a conditional random field, whose features are the theory's weighted rules."""
