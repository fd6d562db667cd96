"""What holds for every result, and that each is the command line's."""

import dataclasses
import json

import joute
import pandas
import pytest
from joute import dice, fighters, metabaron, warriors

TEAMS = ("--left", "Tisonne,Sérac", "--right", "Mascaret,Zigzag", "--seed", 3)
DUEL = ("--left", "Helmut", "--right", "Olga", "--duel", "--seed", 3)


def teams(**options):
    return fighters.Match("Tisonne,Sérac", ["mascaret", "Zigzag"], **options)


def duel():
    return warriors.Match("Helmut", "Olga", duel=True)


COMMANDS = {
    ("fighters", "battle", *TEAMS, "--number", 5): lambda: teams().battle(seed=3, number=5),
    ("fighters", "battle", *TEAMS, "--left-ai", "random", "--first", "right"): lambda: teams(
        left_ai="random", first="right"
    ).battle(seed=3),
    ("fighters", "simulate", *TEAMS, "--range", "10..900", "--detail"): lambda: teams().simulate(
        range(10, 900), seed=3, detail=True
    ),
    ("fighters", "damage", "--atk=20", "--def=25", "--power=150", "--crit=200", "--aura=eau")
    + ("--element=feu",): lambda: fighters.damage(20, 25, 150, crit=200, aura="eau", element="feu"),
    ("fighters", "odds", "--left=Sérac+rampart", "--right=Zigzag"): lambda: fighters.Match(
        "Sérac+rampart", "Zigzag", artefacts=fighters.Inventory.embedded()
    ).odds(),
    ("warriors", "odds", *DUEL): lambda: duel().odds(),
    ("warriors", "simulate", *DUEL, "--precision", "0.5%"): lambda: duel().simulate(
        precision=0.005, seed=3
    ),
    ("warriors", "odds", *DUEL, "--budget", 1): lambda: duel().odds(budget=1, seed=3),
    ("dice", "odds", "4D+2", "--at-least=15", "--against=3D", "--fraction"): lambda: dice.odds(
        "4D+2", at_least=15, against="3D", fraction=True
    ),
    ("dice", "roll", "4D", "--against=3D", "--wild=drop", "--seed=3"): lambda: dice.roll(
        "4D", against="3D", wild="drop", seed=3
    ),
}
OTHERS = [
    fighters.Roster.embedded,
    fighters.Inventory.embedded,
    warriors.Roster.embedded,
    metabaron.Catalogue.embedded,
    lambda: metabaron.random_character(seed=1),
    lambda: metabaron.random_character(seed=1).check(tpa="1D"),
]


@pytest.mark.parametrize("arguments", COMMANDS)
def test_a_result_is_that_of_its_command(arguments, command):
    result = COMMANDS[arguments]()
    assert result.to_dict() == command(*arguments, "--json")
    assert str(result) == command(*arguments)


@pytest.mark.parametrize("make", [*COMMANDS.values(), *OTHERS])
def test_a_result_pickles_and_shows_in_notebooks_and_pandas(make, pickled):
    result = make()
    twin = pickled(result)
    assert (twin.to_dict(), twin.records()) == (result.to_dict(), result.records())
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert len(repr(result)) < 200 and "0x" not in repr(result)
    frame = pandas.DataFrame(result.records())
    assert len(frame) and not frame.map(lambda cell: isinstance(cell, dict | list)).any(axis=None)
    assert all(f"<th>{column}</th>" in result._repr_html_() for column in frame)


@pytest.mark.parametrize("name", ["Zoé d'Arc / <b>", "=1+1", 'a;"b", c', "x // y", "#1"])
def test_a_name_stays_text(name):
    fighter = dataclasses.replace(fighters.Roster.embedded()["Sérac"], name=name)
    roster = fighters.Roster.of([fighter])
    assert (roster.names, roster[name]) == ([name], fighter)
    story = fighters.Match(fighter, [name], roster=roster).battle(seed=1)
    assert story.left[0].name == story.right[0].name == name
    assert "<b>" not in roster._repr_html_() + story._repr_html_()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: fighters.Match("Tisone", "Sérac"), ValueError, "left: .*mean “Tisonne”"),
        (lambda: fighters.Match("Sérac", ["Sérac"] * 9), ValueError, "right: .*9"),
        (lambda: fighters.Match([], "Sérac"), ValueError, "left"),
        (lambda: teams(left_ai="norma"), ValueError, "left_ai: .*mean “normal”"),
        (lambda: teams(first="top"), ValueError, "first"),
        (lambda: teams().simulate(0), ValueError, "battles"),
        (lambda: teams().simulate(1e6), TypeError, "battles"),
        (lambda: teams().simulate(range(0, 9, 2)), ValueError, "battles"),
        (lambda: teams().simulate(seed=-1), ValueError, "seed"),
        (lambda: teams().simulate(threads=0), ValueError, "threads"),
        (lambda: teams().simulate(precision=5), ValueError, "precision"),
        (lambda: teams().odds(budget=10, exact=True), ValueError, "a budget of 10"),
        (lambda: fighters.damage(20, 25, 10_001), ValueError, "power"),
        (lambda: fighters.damage(20, 25, 1, aura="vent"), ValueError, "aura"),
        (lambda: fighters.Roster.embedded()["Serak"], KeyError, "mean “Sérac”"),
        (lambda: warriors.Roster.embedded().team("losers"), KeyError, "mean “loosers”"),
        (lambda: dice.odds("4D8kh5"), ValueError, "pool"),
        (lambda: dice.roll("4D", wild="x"), ValueError, "wild"),
        (lambda: joute.set_language("de"), ValueError, "fr, en"),
    ],
)
def test_a_bad_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
