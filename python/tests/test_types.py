"""Python's dataclasses say what the responses hold, as the OpenAPI document describes them."""

import dataclasses
import types
import typing

import pytest
from joute import _lab, _outcomes, dice, fighters, metabaron, rpgmaker, warriors
from joute._result import Result

# Each class, its use, and the key of the list that holds it, if it is not the whole response.
CLASSES = [
    (dice.Roll, "dice roll", None),
    (dice.Odds, "dice odds", None),
    (_outcomes.Story, "fighters battle", None),
    (_outcomes.Odds, "fighters odds", None),
    (_outcomes.Odds, "warriors odds", None),
    (_outcomes.Simulation, "fighters simulate", None),
    (_lab.Balance, "fighters balance", None),
    (_lab.Balance, "warriors balance", None),
    (fighters.Tuning, "fighters tune", None),
    (fighters.Sweep, "fighters sweep", None),
    (fighters.Sweep, "warriors sweep", None),
    (fighters.Outfitting, "fighters equip", None),
    (fighters.Damage, "fighters damage", None),
    (fighters.Fighter, "fighters check", "fighters"),
    (warriors.Warrior, "warriors check", "warriors"),
    (dice.Roll, "metabaron roll", None),
    (metabaron.Sheet, "metabaron show", None),
    (metabaron.Verdict, "metabaron check", None),
    (metabaron.SkillOdds, "metabaron odds", None),
    (metabaron.FightOdds, "metabaron fight", None),
    (metabaron.Even, "metabaron fight", None),
    (metabaron.Party, "metabaron party", None),
    (metabaron.Import, "metabaron import", None),
    (metabaron.Setting, "metabaron settings", "settings"),
    (rpgmaker.Check, "rpgmaker check", None),
    (rpgmaker.Odds, "rpgmaker odds", None),
    (rpgmaker.Battle, "rpgmaker battle", None),
    (rpgmaker.Curve, "rpgmaker curve", None),
    (rpgmaker.Tuning, "rpgmaker tune", None),
]
# Python makes these itself.
OWN_FIELDS = {"Tuning.roster", "Import.sheets", "Simulation.detail", "Simulation.per_battle"}
ACCEPTED = {bool: {"boolean"}, int: {"integer"}, float: {"integer", "number"}, str: {"string"}}


def forms(schema, document):
    """Each form that a value may take, with references followed and alternatives spread."""
    if "$ref" in schema:
        target = document["components"]["schemas"][schema["$ref"].split("/")[-1]]
        parts, own = forms(target, document), schema.get("properties", {})
    elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
        parts = [form for each in alternatives for form in forms(each, document)]
        own = schema.get("properties", {})
    else:
        kinds = schema.get("type", [])
        return [{**schema, "type": kind} for kind in ([kinds] if isinstance(kinds, str) else kinds)]
    return [{**form, "properties": form.get("properties", {}) | own} for form in parts]


def differences(hint, schemas, document, place):
    """Where an annotation says something else than the schemas."""
    found = [form for schema in schemas for form in forms(schema, document)]
    kinds, origin = {form["type"] for form in found}, typing.get_origin(hint)
    arguments = typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        others = [form for form in found if form["type"] != "null"]
        yield from differences(arguments[0], others, document, place)
    elif origin is typing.Literal:
        words = {word for form in found for word in form.get("enum", [form.get("const")])}
        if kinds != {"string"} or not words - {None} <= set(arguments):
            yield f"{place}: {hint} for {words}"
    elif origin is tuple and kinds == {"array"}:
        items = [item for form in found for item in form.get("prefixItems") or [form["items"]]]
        yield from differences(arguments[0], items, document, place)
    elif origin is dict and kinds == {"object"}:
        values = [each for form in found for each in form.get("properties", {}).values()]
        values += [form["additionalProperties"] for form in found if "additionalProperties" in form]
        yield from differences(arguments[1], values, document, place)
    elif dataclasses.is_dataclass(hint) and kinds == {"object"}:
        hints = typing.get_type_hints(hint)
        for name in (field.name for field in dataclasses.fields(hint)):
            own = f"{hint.__name__}.{name}"
            keys = [form["properties"][name] for form in found if name in form["properties"]]
            if not name.startswith("_") and own not in OWN_FIELDS:
                yield from differences(hints[name], keys, document, own)
    elif hint is not typing.Any and not (kinds and kinds <= ACCEPTED.get(hint, set())):
        yield f"{place}: {hint} for {kinds or 'no such key'}"


def response(use, document):
    operation = document["paths"]["/" + use.replace(" ", "/")]["post"]
    return operation["responses"]["200"]["content"]["application/json"]["schema"]


@pytest.mark.parametrize(("kind", "use", "key"), CLASSES)
def test_a_class_says_what_its_response_holds(openapi, kind, use, key):
    schema = response(use, openapi)
    if key:
        schema = forms(schema, openapi)[0]["properties"][key]["items"]
    # A use such as `metabaron fight` has one form of response for each question.
    each = [list(differences(kind, [form], openapi, "")) for form in forms(schema, openapi)]
    assert min(each, key=len) == []


def test_a_wrong_type_or_name_is_found(openapi):
    wrong = dataclasses.make_dataclass("Wrong", [("total", str), ("sum", int), ("success", bool)])
    assert len(list(differences(wrong, [response("dice roll", openapi)], openapi, ""))) == 3


def test_every_result_is_held():
    def leaves(kind):
        return {kind} | {leaf for child in kind.__subclasses__() for leaf in leaves(child)}

    assert leaves(Result) - {Result, _lab.Report} <= {kind for kind, _, _ in CLASSES}
