"""Arguments and printing, and no logic. Commands import the rest of pyharm only when they run."""
