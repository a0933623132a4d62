"""`python -m pyharm` runs the command."""

import os
import sys

if __name__ == "__main__":
    here = os.path.realpath(os.curdir)
    if os.path.realpath(sys.path[0]) == here != os.path.realpath(f"{__file__}/../.."):
        del sys.path[0]  # `-m` put the current folder there
    from pyharm.cli.main import main

    main()
