from dataclasses import replace

import joute
import pytest
from joute import fighters

GAMES = ["party", "creatures", "gauge"]


@pytest.mark.parametrize("game", GAMES)
def test_a_worked_game_rebuilds_into_the_same_roster(game, pickled):
    roster = fighters.Roster.example(game)
    assert roster.warnings == ()
    assert fighters.Roster.of(roster, roster.rules) == roster == pickled(roster)
    assert len({*roster}) == len(roster.records()) == 6
    assert not any(isinstance(it, dict | list) for row in roster.records() for it in row.values())


def test_a_fighter_has_what_the_rules_add():
    roster = fighters.Roster.example("party")
    mage = roster["Pyromancienne"]
    assert (mage.stats, mage.resources) == ({"mag": 34, "esp": 24}, {"mana": 30})
    assert mage.resistances == {"fire": 50, "frost": -50}
    assert mage.skills[1].effects == ("formule sort", "coute mana 8")
    stronger = replace(mage, stats={"mag": 90}, passives="regen 10")
    assert fighters.Match(stronger, mage, roster=roster).simulate(200, seed=1).share("left") > 0.95
    with pytest.raises(joute.InputError, match="mag"):
        fighters.Match(replace(mage, stats={"magg": 9}), mage, roster=roster)


def test_a_battle_shows_resources_and_statuses():
    roster = fighters.Roster.example("party")
    battle = fighters.Match("Vide-gousset", "Goule", roster=roster).start(seed=1)
    battle.play(next(move for move in battle.moves() if move.skill.name == "Dard"))
    thief, ghoul = battle.combatants()
    assert thief.resources == {"mana": 12}
    assert ghoul.statuses == (fighters.Status("poison", amount=8, turns=3, stacks=1),)


def test_damage_follows_a_formula_of_the_rules():
    rules = fighters.Roster.example("party").rules
    values = {"a.mag": 30, "b.esp": 10}
    hit = fighters.damage(0, 0, 150, rules=rules, formula="sort", values=values, resistance=-50)
    assert (hit.damage, hit.range) == (225, (203, 248))
    assert [step.factor for step in hit.steps] == ["formula", "resistance"]
