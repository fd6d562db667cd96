import json
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import joute
import pytest

ROOT = Path(__file__).parents[2]

# A job started in the background ignores Ctrl-C, and the tests of it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def english():
    joute.set_language("en")


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command():
    """Runs the command line, and returns what it prints: a JSON document, or a text."""

    def run(*arguments):
        line = [sys.executable, "-m", "joute", "--lang", "en", *map(str, arguments)]
        printed = subprocess.run(line, capture_output=True, check=True, encoding="utf-8").stdout
        return json.loads(printed) if "--json" in arguments else printed.strip("\n")

    return run


@pytest.fixture
def pickled():
    return lambda value: pickle.loads(pickle.dumps(value))
