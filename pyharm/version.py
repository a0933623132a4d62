"""Which pyharm this is. Work is shared only between copies that would give the same results."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from pyharm.files import DATA


@cache
def build() -> str:
    """The release, with a digest of the code and the built-in theory, which tells two checkouts apart."""
    digest = hashlib.sha256()
    for folder, pattern in ((Path(__file__).parent, "*.py"), (DATA / "prolog", "*.pl")):
        for file in sorted(folder.rglob(pattern)):
            digest.update(file.read_bytes() if file.is_file() else b"")
    return f"{version('pyharm')}+{digest.hexdigest()[:8]}"
