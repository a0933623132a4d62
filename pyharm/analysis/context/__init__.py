"""The default analyser: Python measures facts, Prolog rules weigh them, and the best path wins."""
