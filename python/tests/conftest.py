import csv
import json
import pickle
import re
import shutil
import signal
import subprocess
import sys
import urllib.request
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


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
    shutil.copy(
        ROOT / "crates/fighters/tests/game/cases/frozen-roster.txt", folder / "personnages.txt"
    )
    shutil.copy(
        ROOT / "crates/playthrough/tests/records/cases/warriors-1.json", folder / "game.json"
    )
    (folder / "broken.txt").write_text("Zoé;1;1\n", encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def api(folder):
    command = [sys.executable, "-m", "joute", "serve", "--port", "0", "--no-open", "--lang", "en"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http\S+", server.stdout.readline())[0] + "api/v1/"
        server.kill()


@pytest.fixture(scope="session")
def openapi(api):
    with urllib.request.urlopen(api + "openapi.json") as response:
        return json.load(response)


@pytest.fixture(scope="session")
def pupils():
    return ROOT / "python/tests/pupils"


@pytest.fixture(scope="session")
def labels(pupils):
    """Each solution's wrong functions. They were model-labelled before any was run."""
    with open(pupils.with_suffix(".csv"), encoding="utf-8", newline="") as file:
        return {row["file"]: row["wrong"].split() for row in csv.DictReader(file, delimiter=";")}


@pytest.fixture(scope="session")
def marked(pupils, tmp_path_factory):
    """The command's document on those solutions."""
    line = [sys.executable, "-m", "joute.guerriers", pupils, "--json", "--lang", "en"]
    folder = tmp_path_factory.mktemp("marked")
    return json.loads(subprocess.run(line, cwd=folder, stdout=subprocess.PIPE, check=True).stdout)
