"""One character."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .. import _joute, dice
from .._arguments import TEXT, Path, given_or_drawn
from .._call import answer, call
from .._joute import Source
from .._problems import warn
from .._result import Record, Result, build, result
from ._books import Catalogue, Compendium, book_fields, compendium_file
from ._parts import Attribute, Play, SkillOdds, Verdict, Wound
from ._settings import GivenSetting


@dataclass(frozen=True)
class Sheet(Result):
    """A character, legal or not: `check` judges it. `str` gives the text of its file.

    A sheet never changes: `edit`, `award`, `advance`, `undo` and `finish` give a new one.
    """

    name: str
    archetype: str
    sex: Literal["M", "F"]
    age: int
    tpa: str
    tpc: str
    attributes: tuple[Attribute, ...] = field(repr=False)
    play: Play = field(repr=False)
    # Two sheets are equal whatever their comments, which the JSON's text holds.
    _json: str = field(repr=False, compare=False)
    _source: Source = field(repr=False, compare=False)
    _books: dict[str, Any] = field(repr=False, compare=False)

    @classmethod
    def _of(cls, document: Record, books: dict[str, Any], source: Source | None = None) -> Sheet:
        """The sheet of a reply's document, less the keys that are about the reply."""
        own = {
            key: value for key, value in document.items() if key not in ("file", "seed", "warnings")
        }
        kept = {"_source": source or Source(TEXT, own["text"]), "_books": books}
        return build(cls, own | kept | {"_json": json.dumps(own), "_text": own["text"]})

    @classmethod
    def _read(cls, source: Source, books: dict[str, Any]) -> tuple[Sheet, str]:
        """The sheet, and the warnings about its file."""
        reply = call("metabaron show", sheet=source, lenient=True, **books)
        return cls._of(json.loads(reply.json()), books, source), reply.warnings(True)

    @classmethod
    def load(
        cls, path: Path, catalogue: Catalogue | None = None, *, encoding: str | None = None, setting: GivenSetting = None
    ) -> Sheet:
        """Reads a sheet. Only a line that can't be understood raises `InputError`."""
        source = Source.open(path, encoding)
        sheet, found = cls._read(source, book_fields(catalogue, setting, source))
        warn(("", found))
        return sheet

    @classmethod
    def parse(cls, text: str, catalogue: Catalogue | None = None, *, setting: GivenSetting = None) -> Sheet:
        """As `load`, from a text."""
        source = Source(TEXT, text)
        sheet, found = cls._read(source, book_fields(catalogue, setting, source))
        warn(("", found))
        return sheet

    @classmethod
    def of(
        cls,
        name: str,
        archetype: str,
        sex: Literal["M", "F"],
        age: int,
        attributes: Mapping[str, str | tuple[str, Mapping[str, str]]],
        catalogue: Catalogue | None = None,
        *,
        setting: GivenSetting = None,
    ) -> Sheet:
        """Each attribute is a dice code, or that and its bonuses: `("3D", {"Langues": "1D"})`."""
        lines = [_line(*each) for each in {"Nom": name, "Archétype": archetype}.items()]
        lines += [_line("Sexe", sex), _line("Age", age)]
        for attribute, value in attributes.items():
            code, bonuses = value if isinstance(value, tuple) else (value, {})
            lines += [_line(attribute, code), *(f"  {_line(*each)}" for each in bonuses.items())]
        sheet, found = cls._read(Source(TEXT, "".join(lines)), book_fields(catalogue, setting))
        warn(("", found))
        return sheet

    def check(self, *, tpa: str | None = None, tpc: str | None = None) -> Verdict:
        """Lists every broken rule. A sheet records no totals, so only those given are judged."""
        return _verdict(self._source, self._books, tpa, tpc)

    def save(self, path: Path, *, force: bool = False) -> None:
        """Writes the sheet, whole or not at all."""
        _joute.save(path, str(self), force)

    def _call(self, use: str, /, **fields: Any) -> _joute.Reply:
        """The use gets a copy of the sheet's text, which it is free to replace."""
        beside = (*self._books["beside"], *fields.pop("beside", ()))
        books: dict[str, Any] = {"data": self._books["data"], "beside": beside}
        return call(f"metabaron {use}", sheet=Source(TEXT, str(self)), **books, **fields)

    def _changed(self, use: str, /, **fields: Any) -> Sheet:
        text = json.loads(self._call(use, **fields).json())["text"]
        return self._read(Source(TEXT, text), self._books)[0]

    def finish(
        self,
        archetype: str,
        *,
        tpa: str | None = None,
        tpc: str | None = None,
        compendium: Compendium | None = None,
        seed: int | None = None,
    ) -> Sheet:
        """Keeps its values, and spends what is left of the totals as the archetype would."""
        books, seed = compendium_file(compendium), given_or_drawn(seed)
        return self._changed(
            "finish", archetype=archetype, tpa=tpa, tpc=tpc, compendium=books, seed=seed
        )

    def pool(self, skill: str) -> str:
        """The total of an attribute or a skill, wounds aside. The start of its name is enough."""
        return self.odds(skill, wound="none").pool

    def roll(
        self,
        skill: str,
        *,
        at_least: int | str | None = None,
        against: Opponent | None = None,
        modifier: str = "0",
        wound: Wound | None = None,
        fate: bool = False,
        wild: dice.Wild = "explode",
        seed: int | None = None,
        points: int = 0,
    ) -> dice.Roll:
        """Rolls to reach a total, a named difficulty, or another sheet's skill.

        `skill` may be `attack:WEAPON`, `damage:WEAPON` or `damage-resistance`. Each of `points`, in
        character points, adds an exploding die.
        """
        reply = self._call(
            "roll",
            points=points,
            skill=skill,
            at_least=at_least,
            modifier=modifier,
            wound=wound,
            fate=fate,
            wild=wild,
            seed=given_or_drawn(seed),
            **_opposed(against),
        )
        return result(dice.Roll, answer(reply))

    def odds(
        self,
        skill: str,
        *,
        at_least: int | str | None = None,
        against: Opponent | None = None,
        modifier: str = "0",
        wound: Wound | None = None,
        fate: bool = False,
        wild: dice.Wild = "explode",
    ) -> SkillOdds:
        """The exact odds of the same roll."""
        reply = self._call(
            "odds",
            skill=skill,
            at_least=at_least,
            modifier=modifier,
            wound=wound,
            fate=fate,
            wild=wild,
            **_opposed(against),
        )
        return result(SkillOdds, answer(reply))

    def edit(
        self,
        *,
        wound: Wound | None = None,
        amarax: int | None = None,
        add: str | Sequence[str] = (),
        remove: str | Sequence[str] = (),
        note: str | Sequence[str] = (),
        compendium: Compendium | None = None,
        played_by: Literal["player", "gm"] | None = None,
    ) -> Sheet:
        """`add` takes the name of a weapon, an armour or an item, or a whole line of a sheet."""
        lists = {"add": add, "remove": remove, "note": note}
        texts = {key: [it] if isinstance(it, str) else list(it) for key, it in lists.items()}
        books = compendium_file(compendium)
        return self._changed("edit", wound=wound, amarax=amarax, played_by=played_by, compendium=books, **texts)

    def award(self, points: int, reason: str = "") -> Sheet:
        """With more character points."""
        return self._changed("advance", award=points, reason=reason, spelt={"award": "points"})

    def cost(self, skill: str, by: str = "+1") -> int:
        """What `advance` would take, in character points."""
        return int(json.loads(self._call("cost", skill=skill, by=by).json())["cost"])

    def advance(self, skill: str, by: str = "+1") -> Sheet:
        """With an attribute or a skill raised. Too few points raise `ValueError`."""
        return self._changed("advance", skill=skill, by=by, yes=True)

    def undo(self) -> Sheet:
        """Without its last award or advance."""
        return self._changed("advance", undo=True)

    def export(self, to: Literal["markdown", "stat-block", "json"]) -> str:
        """The text of that document. For a PDF, see `pdf`."""
        return call("metabaron export", to=to, **files(sheets=self)).text() + "\n"

    def records(self) -> list[Record]:
        """A row for each attribute and each bonus."""
        return [
            {"attribute": attribute.name, "name": name, "kind": kind, "value": value}
            for attribute in self.attributes
            for name, kind, value in [
                (attribute.name, "attribute", attribute.value),
                *((each.name, each.kind, each.bonus) for each in attribute.skills),
            ]
        ]


Opponent = tuple[Sheet, str]
"""A sheet, and the skill that it rolls."""


def _opposed(against: Opponent | None) -> dict[str, object]:
    if against is None:
        return {}
    sheet, skill = against
    source = Source("<against>", str(sheet))
    return {"against": source, "against_skill": skill, "beside": sheet._books["beside"]}


def files(**groups: Sheet | Iterable[Sheet]) -> dict[str, Any]:
    """Each group as a field of a request, with the first catalogue given and every setting."""
    fields: dict[str, Any] = {"data": None, "beside": []}
    for key, given in groups.items():
        sheets = [given] if isinstance(given, Sheet) else list(given)
        fields[key] = [Source(f"{key}[{at}]", str(sheet)) for at, sheet in enumerate(sheets)]
        for sheet in sheets:
            fields["data"] = fields["data"] or sheet._books["data"]
            fields["beside"] += sheet._books["beside"]
    return fields


def _verdict(sheet: Source, books: dict[str, Any], tpa: str | None, tpc: str | None) -> Verdict:
    reply = call("metabaron check", sheet=sheet, tpa=tpa, tpc=tpc, **books)
    return result(Verdict, (reply.json(), f"{reply.report()}\n{reply.text()}".strip("\n")))


def _line(key: str, value: object) -> str:
    return " ".join(f"{key} : {value}".split()) + "\n"


def check(
    path: Path,
    catalogue: Catalogue | None = None,
    *,
    tpa: str | None = None,
    tpc: str | None = None,
    encoding: str | None = None,
    setting: GivenSetting = None,
) -> Verdict:
    """As `Sheet.check`, for a file: lines that can't be understood are listed too."""
    source = Source.open(path, encoding)
    return _verdict(source, book_fields(catalogue, setting, source), tpa, tpc)
