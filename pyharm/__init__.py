"""pyharm learns how harmony moves. Each page under docs/ shows its part of this interface."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyharm.api import *
else:
    from pyharm.api import __all__, __dir__, __getattr__  # noqa: F401
