"""Give the tests' own processes the settings that make the command quick."""

import gc
import os

from pyharm.corpus import RARE_COLLECTIONS

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(RARE_COLLECTIONS)
