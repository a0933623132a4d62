"""`python -m pyharm` runs the command."""

from pyharm.cli.main import main

if __name__ == "__main__":
    main()
