"""pyharm learns how harmony moves. Each page under docs/ shows its part of this interface.

`__init__.pyi` lists the names. Each is imported when it is first used, so that `pyharm --help` need not wait for numpy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
