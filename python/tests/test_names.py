"""What programs may rely on. `names.txt` may gain lines; a line that goes breaks someone."""

import dataclasses
import inspect
import typing
from pathlib import Path

import joute

MODULES = [
    joute,
    joute.dice,
    joute.fighters,
    joute.guerriers,
    joute.metabaron,
    joute.rpgmaker,
    joute.warriors,
]
# The others come from functions, and their constructors are not promised.
MADE_BY_HAND = [
    joute.fighters.Match,
    joute.warriors.Match,
    joute.metabaron.Fight,
    joute.rpgmaker.Project,
]


def parameters(function):
    bare = inspect.Parameter.empty
    signature = inspect.signature(function)
    kept = [each for each in signature.parameters.values() if not each.name.startswith("_")]
    kept = [each.replace(annotation=bare) for each in kept]
    return str(signature.replace(parameters=kept, return_annotation=bare))


def names(path, item):
    item = typing.get_origin(item) or item
    if inspect.isclass(item):
        yield path
        is_data = dataclasses.is_dataclass(item)
        fields = {field.name for field in dataclasses.fields(item)} if is_data else set()
        own = (vars(base) for base in item.__mro__ if base.__module__.startswith("joute"))
        for name in fields.union(*own):
            if name == "__init__" and item in MADE_BY_HAND:
                yield f"{path}.{name}{parameters(item.__init__)}"
            elif not name.startswith("_"):
                yield from names(f"{path}.{name}", None if name in fields else getattr(item, name))
    else:
        yield path + (parameters(item) if inspect.isroutine(item) else "")


def public_names():
    items = ((module, name) for module in MODULES for name in module.__all__)
    found = (names(f"{module.__name__}.{name}", getattr(module, name)) for module, name in items)
    return sorted(line for lines in found for line in lines)


def still_takes(signature, earlier):
    """Whether it only adds keywords with defaults, so that every earlier call means the same."""
    start = earlier.removesuffix(")") + (", " if "*" in earlier else ", *, ")
    start = start.replace("(, ", "(")
    added = signature.removeprefix(start).split(", ")
    return signature.startswith(start) and all("=" in each for each in added)


def test_public_names_and_arguments_are_those_promised():
    promised = Path(__file__).with_name("names.txt").read_text(encoding="utf-8")
    lines, public = set(promised.splitlines()), set(public_names())
    assert public - lines == set()
    assert [old for old in lines - public if not any(still_takes(it, old) for it in public)] == []


if __name__ == "__main__":
    print(*public_names(), sep="\n")
