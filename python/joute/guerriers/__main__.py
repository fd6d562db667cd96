"""`python -m joute.guerriers` marks a class, or writes the standalone verifier."""

import sys

from ._class.command import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
