import doctest
import importlib
import inspect
import pkgutil
import shutil
import subprocess
import sysconfig
import typing

import joute
import pytest

MODULES = [
    joute,
    *(
        importlib.import_module(each.name)
        for each in pkgutil.walk_packages(joute.__path__, "joute.")
        if "._" not in each.name
    ),
]


@pytest.mark.parametrize("module", MODULES[1:])
def test_a_modules_examples_run(module):
    outcome = doctest.testmod(module)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("page", ["python.md", "rpgmaker.md", "settings.md", "teachers.md"])
def test_the_manuals_examples_run(root, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(root / "examples", "examples")
    manual = (root / "docs" / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(manual, {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("module", MODULES)
def test_all_that_is_public_has_a_docstring(module):
    for item in (getattr(module, name) for name in module.__all__):
        item = typing.get_origin(item) or item
        members = inspect.getmembers(item, callable) if inspect.isclass(item) else []
        public = [item, *(member for name, member in members if not name.startswith("_"))]
        assert [each for each in public if not inspect.getdoc(each)] == []


def test_the_command_is_installed_and_gives_its_exit_status():
    program = shutil.which("joute", path=sysconfig.get_path("scripts"))
    version = subprocess.run([program, "--version"], capture_output=True, check=True, text=True)
    assert version.stdout.split() == ["joute", joute.__version__]
    assert subprocess.run([program, "nonsense"], capture_output=True, check=False).returncode == 2
