import copy

import pytest
from joute import LEVELS, fighters, warriors

GAMES = [
    lambda **options: fighters.Match("Tisonne,Nérélie", "Frimaire,Zigzag", **options),
    lambda **options: warriors.Match("winners", "loosers", **options),
]


def imitator(battle):
    return battle.advice("normal")


@pytest.mark.parametrize("match", GAMES)
def test_an_ai_in_python_plays_the_same_battles_as_the_level_that_it_imitates(match):
    own, built_in = match(left_ai=imitator, right_ai="random"), match(right_ai="random")
    assert own.battle(seed=1, number=7) == built_in.battle(seed=1, number=7)
    assert own.simulate(40, seed=1, detail=True) == built_in.simulate(40, seed=1, detail=True)
    with pytest.raises(ValueError, match="built-in levels"):
        own.odds()


@pytest.mark.parametrize("match", GAMES)
def test_a_copy_or_a_pickle_goes_on_as_the_battle_would(match, pickled):
    battle = match(left_ai="random", right_ai="random").start(seed=2).copy(seed=5)
    for _ in range(3):
        assert all(battle.advice(level) in battle.moves() for level in LEVELS)
        battle.play(battle.moves()[-1])
    twins = [battle.copy(), copy.copy(battle), copy.deepcopy(battle), pickled(battle)]
    other, before = battle.copy(seed=6), battle.combatants()
    winner = battle.finish()
    assert (battle.turn, battle.moves(), battle.winner) == (None, [], winner)
    for twin in twins:
        assert twin.combatants() == before
        twin.finish()
        assert twin.story() == pickled(twin).story() == battle.story()
    other.finish()
    assert other.story() != battle.story()


def test_an_ai_can_neither_foresee_the_dice_nor_play_for_its_opponent():
    foreseen = []

    def cheat(battle):
        move = battle.moves()[0]
        battle.finish("normal")
        foreseen.append(battle.story().events)
        return move

    story = warriors.Match("Helmut", "Olga", left_ai=cheat).battle(seed=1)
    assert story == warriors.Match("Helmut", "Olga").battle(seed=1)
    assert foreseen[0] != story.events


def test_an_illegal_move_says_why_and_changes_nothing():
    battle = fighters.Match("Sérac", "Bernique", first="left").start(seed=1)
    slow = next(move for move in battle.moves() if move.skill.cooldown > 1)
    battle.play(slow)
    with pytest.raises(ValueError, match="not legal now"):
        battle.play(slow)
    battle.play(battle.advice())
    before = battle.story()
    with pytest.raises(ValueError, match="turn"):
        battle.play(slow)
    with pytest.raises(TypeError, match="None is not a move"):
        battle.play(None)
    assert battle.story() == before and before.winner is None
    battle.finish()
    with pytest.raises(ValueError, match="over"):
        battle.play(slow)
