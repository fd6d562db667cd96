"""What a class does with the warriors in a notebook."""

from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import joute
import pandas
import pytest
from joute import dice, fighters, warriors

ROSTER = warriors.Roster.embedded()
WINNERS, LOOSERS = ROSTER.team("winners"), ROSTER.team("loosers")
HELMUT, OLGA = WINNERS.values()


def test_a_match_takes_the_exercises_dictionaries_and_leaves_them_alone():
    duel = warriors.Match(HELMUT, OLGA, duel=True)
    assert repr(duel) == "Match(left=['Warrior 1'], right=['Warrior 2'])"
    assert duel.odds().left == warriors.Match("Helmut", "Olga", duel=True).odds().left
    named = warriors.Match("winners", "loosers").simulate(200, seed=1).wins
    for left in ([HELMUT, OLGA], [HELMUT, "Olga"], list(ROSTER)[:2], pandas.DataFrame(WINNERS)):
        match = warriors.Match(left, LOOSERS)
        assert [each.force for each in match.start().combatants("left")] == [6, 8]
        assert match.simulate(200, seed=1).wins == named
    assert WINNERS == ROSTER.team("winners")
    with pytest.raises(joute.InputError, match="mean “armure”"):
        warriors.Match({key.replace("armure", "armur"): it for key, it in HELMUT.items()}, OLGA)


def test_a_roster_comes_from_a_data_frame_whichever_way_it_lies():
    frame = pandas.DataFrame(ROSTER.records())
    for each in (frame, frame.set_index("name"), frame.astype({"force": float})):
        assert warriors.Roster.of(each) == ROSTER
    columns = pandas.DataFrame({'a;"b"': HELMUT, "#1": OLGA})
    for each in (columns, columns.T):
        assert warriors.Roster.of(each) == warriors.Roster.of(columns.to_dict())
    with pytest.raises(joute.InputError, match="line 3, force"):
        warriors.Roster.of(frame.assign(force=[6, None, 2, 3]))


@pytest.mark.parametrize(
    "match", [warriors.Match("Helmut", "Olga"), fighters.Match("Tisonne,Sérac", "Mascaret,Zigzag")]
)
def test_a_simulation_gives_a_row_for_each_battle(match):
    run = match.simulate(range(5, 105), seed=1, per_battle=True)
    frame = pandas.DataFrame(run.records())
    assert run.wins == match.simulate(range(5, 105), seed=1, detail=True).wins
    assert (frame["winner"] == "left").sum() == run.wins.left
    assert frame["rounds"].mean() == pytest.approx(run.mean_rounds)
    assert ((frame["left_alive"] > 0) == (frame["winner"] == "left")).all()
    row, story = run.per_battle[2], match.battle(seed=1, number=7)
    assert (row.number, row.rounds) == (7, story.rounds)
    assert row.left_hp + row.right_hp == sum(each.hp for each in story.left + story.right)
    with ThreadPoolExecutor(2) as pool:
        assert match.simulate(range(5, 105), seed=1, per_battle=True, executor=pool) == run
    for refused in ({"battles": 10**7}, {"precision": 0.1}):
        with pytest.raises(ValueError, match="battles"):
            match.simulate(per_battle=True, **refused)


def charts(result):
    pieces = result._repr_html_().split("<svg")[1:]
    return [ElementTree.fromstring("<svg" + it.split("</svg>")[0] + "</svg>") for it in pieces]


def test_odds_simulations_and_sweeps_show_as_charts():
    duel = warriors.Match("Helmut", "Olga", duel=True)
    wins, _ = charts(duel.odds())
    left, right, draw = (float(bar.get("width")) for bar in wins.findall("{*}rect"))
    assert (left / (left + right), draw) == (pytest.approx(0.1726, abs=1e-3), 0)
    assert len(charts(duel.simulate(100))) == 2
    assert "18: 1.62%" in charts(dice.odds("4d6kh3"))[0].itertext()
    assert len(charts(dice.odds("100d100"))[0].findall("{*}rect")) < 110
    assert (
        len(charts(fighters.sweep(fighters.Match("Tisonne", "Sérac"), "Tisonne.atk", steps=2))) == 1
    )
    harmless = HELMUT | {"force": 0}
    assert "100%" in charts(warriors.Match(harmless, harmless).odds())[0].itertext()


def test_a_sweep_gives_the_odds_of_each_value_as_a_chart():
    curve = warriors.sweep(
        warriors.Match({"Helmut": HELMUT}, OLGA, duel=True), "helmut.force", 4, 9
    )
    assert ([point.value for point in curve.points], curve.current) == ([4, 5, 6, 7, 8, 9], 6)
    for point in curve.points:
        odds = warriors.Match(HELMUT | {"force": point.value}, OLGA, duel=True).odds()
        assert point.left == pytest.approx(odds.left)
    assert 6 < curve.even_at < 7 and len(charts(curve)) == 1
    match = warriors.Match("Helmut", "Olga")
    with pytest.raises(ValueError, match="vary: .*mean “Olga.armure”"):
        warriors.sweep(match, "Olga.armur")
    with pytest.raises(ValueError, match="stop: 101"):
        warriors.sweep(match, "Olga.armure", 0, 101)
