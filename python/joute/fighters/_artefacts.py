"""Inventories of artefacts."""

from __future__ import annotations

import json

from .._arguments import TEXT, Path
from .._call import call
from .._joute import Source
from .._problems import InputError
from .._result import Record, Tabular
from ._roster import Rules


class Inventory(Tabular):
    """Checked artefacts. In a team, `"Sérac+rampart"` wears a whole set, or artefacts by name."""

    def __init__(self, source: Source | None, rules: Rules | None) -> None:
        self._source, self._listed, self._text = source, "[]", ""
        try:
            reply = call("fighters artefacts", file=source, rules=rules._source if rules else None)
        except InputError:
            # Rules that rename the usual elements have no embedded artefacts.
            if source:
                raise
        else:
            self._listed, self._text = (
                json.dumps(json.loads(reply.json())["artefacts"]),
                reply.text(),
            )

    @classmethod
    def embedded(cls, rules: Rules | None = None) -> Inventory:
        """Joute's own artefacts."""
        return cls(None, rules)

    @classmethod
    def load(
        cls, path: Path, rules: Rules | None = None, *, encoding: str | None = None
    ) -> Inventory:
        """Reads an `artefacts.txt`, whose sets and elements are those of `rules`."""
        return cls(Source.open(path, encoding), rules)

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> Inventory:
        """As `load`, from a text."""
        return cls(Source(TEXT, text), rules)

    def to_dict(self) -> Record:
        """Its artefacts, as `joute fighters artefacts --json` lists them."""
        return {"artefacts": json.loads(self._listed)}

    def records(self) -> list[Record]:
        """A row for each bonus of each artefact."""
        return [
            {key: value for key, value in artefact.items() if key != "bonuses"} | bonus
            for artefact in self.to_dict()["artefacts"]
            for bonus in artefact["bonuses"]
        ]

    def __repr__(self) -> str:
        return f"<Inventory of {len(self.to_dict()['artefacts'])} artefacts>"

    def __str__(self) -> str:
        return self._text
