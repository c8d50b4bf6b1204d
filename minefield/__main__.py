"""``python -m minefield`` is the ``minefield`` command."""

import sys

from minefield.cli import main

if __name__ == "__main__":
    sys.exit(main())
