"""The `joute` command, also run by `python -m joute`."""

import signal
import sys

from ._joute import run


def main() -> int:
    """Runs the command line, and returns its exit status."""
    # Python's handler would only note a Ctrl-C for when the command is over.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(["joute", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
