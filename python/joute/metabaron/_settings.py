"""Settings: the D6 games that a character may belong to."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass, field
from typing import Any

from .. import _joute
from .._arguments import Path
from .._call import call
from .._joute import Source
from .._problems import warn
from .._result import build


@dataclass(frozen=True)
class Setting:
    """A D6 game. `name` is what its sheets record, and `roles` what each rule rolls."""

    name: str
    title: str = field(repr=False)
    fate_points: str = field(repr=False)
    honour: str = field(repr=False)
    tpa: str = field(repr=False)
    tpc: str = field(repr=False)
    attributes: tuple[str, ...] = field(repr=False)
    roles: dict[str, str] = field(repr=False, hash=False)
    archetypes: tuple[str, ...] = field(repr=False)
    _files: tuple[Source, ...] = field(default=(), repr=False, compare=False)

    @classmethod
    def load(cls, name: Path) -> Setting:
        """One of Joute's own, such as "fantasy", or a file with those that it names."""
        files = tuple(_joute.setting_files(os.fspath(name), None))
        reply = call("metabaron settings", setting=os.fspath(name), beside=files)
        warn(("", reply.warnings(True)))
        return build(cls, json.loads(reply.json())["settings"][0] | {"_files": files})


def settings() -> list[Setting]:
    """Joute's own settings, Méta-Baron first."""
    listed = json.loads(call("metabaron settings").json())["settings"]
    return [build(Setting, each) for each in listed]


GivenSetting = Setting | Path | None
"""A setting, or what `Setting.load` takes."""


def setting_fields(given: GivenSetting, sheet: Source | None = None) -> dict[str, Any]:
    """A request's setting, with its files and those of the one that `sheet` names."""
    if given is None:
        return {"setting": None, "beside": tuple(_joute.setting_files(None, sheet))}
    if isinstance(given, Setting):
        return {"setting": given.name, "beside": given._files}
    name = os.fspath(given)
    return {"setting": name, "beside": tuple(_joute.setting_files(name, None))}
