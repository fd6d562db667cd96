"""Fighters, their rosters and their rules."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .. import _joute, _roster
from .._arguments import TEXT, Path
from .._call import call
from .._joute import Source
from .._result import Record, flat


@dataclass(frozen=True)
class Burn:
    """The target loses `percent` % of the caster's attack at the start of its next turns."""

    percent: int
    turns: int


@dataclass(frozen=True)
class Modifier:
    """A negative one lowers the target's stat; a positive one raises the caster's."""

    stat: Literal["attack", "defense", "speed", "dodge"]
    percent: int
    turns: int


@dataclass(frozen=True)
class Skill:
    """`power` is in % of the attack. `points` left out are the rules' own.

    `effects` are all the others, as a roster writes them: `("coute mana 5", "poison 8 3 @50")`.
    """

    name: str
    power: int
    element: str | None = None
    cooldown: int = 0
    points: int | None = field(default=None, kw_only=True)
    kind: Literal["hit", "heal", "shield", "boost"] = field(default="hit", kw_only=True)
    zone: bool = field(default=False, repr=False, kw_only=True)
    burn: Burn | None = field(default=None, repr=False, kw_only=True)
    modifiers: tuple[Modifier, ...] = field(default=(), repr=False, kw_only=True)
    effects: tuple[str, ...] = field(default=(), repr=False, kw_only=True)
    description: str = field(default="", repr=False, kw_only=True)

    def _line(self) -> str:
        effects = [self.kind, *["zone"] * self.zone]
        effects += [f"burn {self.burn.percent} {self.burn.turns}"] if self.burn else []
        effects += [f"{each.stat} {each.percent:+} {each.turns}" for each in self.modifiers]
        effects += _listed(self.effects)
        numbers = (self.power, self.element or 0, self.cooldown, self.points)
        return _line(self.name, self.description, *numbers, ",".join(effects))


@dataclass(frozen=True, kw_only=True)
class Fighter:
    """Four skills, of which the last is the ultimate, unless the rules allow any number.

    `max_hp` left out is `hp`. `stats`, `resources` and `resistances` go by the ids of the rules, and
    `passives` are written as in a roster. Values are checked when it joins a roster or a match.
    """

    name: str
    hp: int
    max_hp: int | None = None
    attack: int
    defense: int
    crit_rate: int = 0
    crit_damage: int = 100
    speed: int | None = None
    dodge: int | None = None
    rarity: int | None = field(default=None, repr=False)
    stats: dict[str, int] = field(default_factory=dict, repr=False, hash=False)
    resources: dict[str, int] = field(default_factory=dict, repr=False, hash=False)
    resistances: dict[str, int] = field(default_factory=dict, repr=False, hash=False)
    passives: tuple[str, ...] = field(default=(), repr=False)
    skills: tuple[Skill, ...] = field(repr=False)

    def _lines(self) -> str:
        health = (self.hp, self.hp if self.max_hp is None else self.max_hp)
        stats = (self.attack, self.defense, self.crit_rate, self.crit_damage)
        given = {"rareté": self.rarity, "vit": self.speed, "esq": self.dodge}
        pairs = [*given.items(), *self.stats.items(), *self.resources.items()]
        pairs += [(f"res.{element}", percent) for element, percent in self.resistances.items()]
        options = [f"{key}={value}" for key, value in pairs if value is not None]
        options += [f"passif={passive}" for passive in _listed(self.passives)]
        skills = "".join(skill._line() for skill in self.skills)
        return _line(self.name, *health, *stats, *options) + skills


def _listed(texts: Iterable[str]) -> Iterable[str]:
    """A tuple of one is easily written without its comma."""
    return [texts] if isinstance(texts, str) else texts


def _line(*values: object) -> str:
    def cell(text: str) -> str:
        is_plain = not any(sign in text for sign in (";", '"', "//"))
        return text if is_plain else '"{}"'.format(text.replace('"', '""'))

    texts = ("" if value is None else " ".join(str(value).split()) for value in values)
    return ";".join(map(cell, texts)) + "\n"


class Rules:
    """A `rules.toml`: defaults, elements, reactions, formulas, resources and statuses."""

    def __init__(self, source: Source) -> None:
        _joute.check_rules({"rules": source})
        self._source = source

    @classmethod
    def embedded(cls) -> Rules:
        """The default rules; their `text` is a commented model."""
        return cls(_joute.embedded("rules"))

    @classmethod
    def load(cls, path: Path, *, encoding: str | None = None) -> Rules:
        """The default rules, overridden key by key by a file."""
        return cls(Source.open(path, encoding))

    @classmethod
    def parse(cls, text: str) -> Rules:
        """As `load`, from a text."""
        return cls(Source(TEXT, text))

    @property
    def text(self) -> str:
        """What they were read from."""
        return self._source.text

    def __repr__(self) -> str:
        return f"<Rules from {self._source.name}>"


DEFAULT_RULES = Rules.embedded()


class Roster(_roster.Roster[Fighter]):
    """Checked fighters, with the rules that they were read under.

    `roster[name]` finds one whatever its case and accents. Bad input raises `InputError`.
    """

    _KIND, _KEY = Fighter, "fighters"

    @classmethod
    def _read(cls, source: Source, rules: Rules | None) -> Roster:
        return cls(source, rules=rules._source if rules else None)

    @classmethod
    def embedded(cls, rules: Rules | None = None) -> Roster:
        """Joute's own fighters."""
        return cls._read(_joute.embedded("roster"), rules)

    @classmethod
    def example(cls, game: Literal["party", "creatures", "gauge"]) -> Roster:
        """One of the three worked games, whose rules are its `rules`."""

        def text(name: str) -> str:
            reply = call("template", spelt={"like": "game"}, name=name, like=game)
            return str(json.loads(reply.json())["text"])

        return cls._read(Source(TEXT, text("roster")), Rules.parse(text("rules")))

    @classmethod
    def load(cls, path: Path, rules: Rules | None = None, *, encoding: str | None = None) -> Roster:
        """Reads a `personnages.txt`. What looks like a slip gives an `InputWarning`."""
        roster = cls._read(Source.open(path, encoding), rules)
        roster._warn()
        return roster

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> Roster:
        """As `load`, from a text."""
        roster = cls._read(Source(TEXT, text), rules)
        roster._warn()
        return roster

    @classmethod
    def of(cls, fighters: Iterable[Fighter], rules: Rules | None = None) -> Roster:
        """Checks fighters made in Python, or changed with `dataclasses.replace`."""
        return cls._read(Source(TEXT, "\n".join(each._lines() for each in fighters)), rules)

    @property
    def rules(self) -> Rules:
        """The rules of its matches."""
        source = self._files["rules"]
        return Rules(source) if source else DEFAULT_RULES

    def __getitem__(self, name: str) -> Fighter:
        return self._members[
            _joute.place_of(self._source, name, [each.name for each in self._members])
        ]

    def records(self) -> list[Record]:
        """A row for each fighter, without its skills."""
        rows = [flat(fighter) for fighter in self.to_dict()[self._KEY]]
        for row in rows:
            del row["skills"]
            if passives := row.pop("passives"):
                row["passives"] = ", ".join(passives)
        return rows
