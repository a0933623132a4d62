"""Many files at once: sharing them among workers, going on past bad ones, and resuming.

run.py is the pass over the files. It divides them into tasks.py's tasks, gives those to workers.py's processes or to
cluster.py's Dask workers, and notes what is done in journal.py's journal.
"""
