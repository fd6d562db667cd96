import dataclasses

import joute
import pandas
import pytest
from joute import fighters, guerriers, warriors


@pytest.mark.filterwarnings("ignore::joute.InputWarning")
def test_fighters_rebuild_into_the_same_roster(root, command):
    path = root / "crates/fighters/tests/game/cases/effects.txt"
    roster = fighters.Roster.load(path)
    assert roster.to_dict()["fighters"] == command("fighters", "check", path, "--json")["fighters"]
    for each in (roster, fighters.Roster.embedded()):
        assert fighters.Roster.of(each) == each
    assert roster != fighters.Roster.embedded()


def test_a_fighter_made_in_python_is_checked_and_gets_the_rules_defaults():
    skills = tuple(fighters.Skill(name, 100, "feu") for name in "abcd")
    new = fighters.Fighter(name="Braise", hp=900, attack=200, defense=50, skills=skills)
    read = fighters.Roster.of([new])["braise"]
    assert (read.max_hp, read.speed, read.skills[0].element) == (900, 100, "fire")
    assert [skill.points for skill in read.skills] == [15, 25, 5, 80]
    with pytest.raises(joute.InputError, match="tc: 101 is out of range"):
        fighters.Match(dataclasses.replace(new, crit_rate=101), "Sérac")


def test_a_bad_file_lists_every_error_with_its_line(tmp_path, pickled):
    path = tmp_path / "personnages.txt"
    path.write_text("A;x;10;1;1;1;100\n" + "s;d;10;3;0\n" * 4)
    with pytest.raises(joute.InputError, match="line 1, pv") as raised:
        fighters.Roster.load(path)
    problems = pickled(raised.value).problems
    assert [(each.line, each.field) for each in problems[:2]] == [(1, "pv"), (2, "type")]
    with pytest.raises(FileNotFoundError, match="mean .*personnages.txt"):
        fighters.Roster.load(tmp_path / "personages.txt")
    with pytest.raises(IsADirectoryError):
        warriors.Roster.load(tmp_path)


def test_a_likely_slip_warns_once_at_the_callers_line(root, pickled):
    with pytest.warns(joute.InputWarning, match="type") as caught:
        roster = fighters.Roster.load(root / "examples/dracaufeu.txt")
    assert [each.filename for each in caught] == [__file__]
    assert pickled(roster).warnings == roster.warnings != ()


def test_saving_keeps_what_is_there_unless_told(tmp_path):
    roster, path = fighters.Roster.embedded(), tmp_path / "out.txt"
    path.write_text("mine")
    with pytest.raises(FileExistsError):
        roster.save(path)
    assert path.read_text() == "mine"
    roster.save(path, force=True)
    assert fighters.Roster.load(path) == roster


def test_rules_follow_their_roster_into_matches_and_pickles(pickled):
    rules = fighters.Rules.parse("[battle]\nmax_rounds = 1")
    match = fighters.Match("Sérac", "Bernique", roster=fighters.Roster.embedded(rules))
    assert pickled(match).odds().draw == 1


def test_warriors_come_from_dictionaries_and_data_frames_and_go_back():
    roster = warriors.Roster.embedded()
    winners, loosers = roster.team("winners"), roster.team("loosers")
    assert guerriers.les_plus(winners, "force") == ["Olga"]
    assert warriors.Roster.of({"winners": winners, "loosers": loosers}) == roster
    assert warriors.Roster.of(pandas.DataFrame(roster.records()).to_dict("records")) == roster
    by_name = warriors.Match("winners", "loosers").battle(seed=1)
    assert warriors.Match(winners, loosers).battle(seed=1) == by_name
    with pytest.raises(joute.InputError, match="force"):
        warriors.Roster.of({"Olga": winners["Olga"] | {"force": -1}})
