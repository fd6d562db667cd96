"""The standalone verifier gives the package's verdicts.

`PYODIDE` names the folder of that npm package, and `PLAIN_PYTHON` another Python than this one.
`ALL_PUPILS=1` tries all forty solutions, instead of a few that differ the most.
"""

import ast
import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from joute.guerriers.__main__ import main

FEW = ("06", "13", "18", "31", "36", "38")
SCRIPT = """
import importlib.util, json, os
from verificateur import verifier
assert not importlib.util.find_spec("joute")
print(json.dumps({name: verifier("pupils/" + name).records() for name in os.listdir("pupils")}))
"""


@pytest.fixture(scope="module")
def school(tmp_path_factory, pupils):
    folder = tmp_path_factory.mktemp("school")
    assert main(["--standalone", str(folder / "verificateur.py"), "--lang", "en"]) == 0
    (folder / "pupils").mkdir()
    for path in pupils.glob("[0-9]*"):
        if os.environ.get("ALL_PUPILS") or path.name.startswith(FEW):
            shutil.copy(path, folder / "pupils")
    return folder


def plain_python(folder, *arguments):
    """It has the standard library and nothing else."""
    line = [os.environ.get("PLAIN_PYTHON", sys.executable), "-E", "-S", "-B", *arguments]
    return subprocess.run(line, cwd=folder, capture_output=True, text=True, check=False)


def assert_same_verdicts(ran, marked):
    assert ran.returncode == 0, ran.stderr
    own, package = json.loads(ran.stdout), {row["file"]: row["checks"] for row in marked["files"]}

    def verdicts(checks):
        # Without the package there is nothing to borrow, so such a function is just missing.
        return [
            (it["right"], it["case"], it["kind"] in ("borrowed", "missing") or it["kind"])
            for it in checks
        ]

    assert len(own) >= len(FEW)
    for name, checks in own.items():
        assert verdicts(checks) == verdicts(package[name]), name


def test_it_gives_the_same_verdicts_without_the_package(school, marked):
    assert_same_verdicts(plain_python(school, "-c", SCRIPT), marked)


@pytest.mark.skipif("PYODIDE" not in os.environ, reason="scripts/test installs Pyodide with npm")
def test_it_gives_the_same_verdicts_in_pyodide(school, marked, root):
    line = ["node", root / "python/tests/pyodide.mjs", os.environ["PYODIDE"], school, SCRIPT]
    assert_same_verdicts(subprocess.run(line, capture_output=True, text=True, check=False), marked)


def test_a_pupil_imports_it_runs_it_or_pastes_it(school):
    work = "def est_vivant(g): return g['ptsVie'] >= 0\n"
    ending = "from verificateur import verifier\nprint(verifier(globals(), 'fr'))\n"
    (school / "mine.py").write_text(work + ending)
    (school / "paste.py").write_text(
        "cell = {'__name__': '__main__'}\n"
        "exec(open('verificateur.py', encoding='utf-8').read(), cell)\n"
        f"exec({work + 'print(verifier(globals()))'!r}, cell)\n"
    )
    assert "True au lieu de False" in plain_python(school, "mine.py").stdout
    assert "True instead of False" in plain_python(school, "paste.py").stdout
    ran = plain_python(school, "verificateur.py", "mine.py")
    assert (ran.returncode, ran.stdout.count("Right: 0 of 6")) == (1, 1)
    ran = plain_python(school, "verificateur.py", "nope.py")
    assert (ran.returncode, ran.stderr) == (1, "nope.py: there is no such file or folder\n")


def test_its_modules_share_one_namespace_without_a_clash(school):
    tree = ast.parse(
        (school / "verificateur.py").read_text(encoding="utf-8"), feature_version=(3, 8)
    )
    names = [each.name for each in tree.body if isinstance(each, ast.FunctionDef | ast.ClassDef)]
    names += [ast.unparse(each.targets[0]) for each in tree.body if isinstance(each, ast.Assign)]
    assert max(Counter(names).values()) == 1
    assert not {"est_vivant", "donne_un_coup", "prend_un_coup", "attaque"} & set(names)
