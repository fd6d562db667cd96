import joute
import pytest
from joute import rpgmaker


@pytest.fixture
def folder(root):
    return root / "examples/rpgmaker"


def test_odds_are_those_of_the_command(folder, command):
    project = rpgmaker.Project(folder, party=[1, "2@4"], switches=[1], variables={1: 2.5})
    odds = project.odds("fen rats", level=2, ai="attack", battles=200, seed=3)
    flags = "--party 1,2@4 --troop 2 --level 2 --left-ai attack --battles 200 --seed 3"
    assert odds.to_dict() == command("rpgmaker", "odds", folder, *flags.split(), "--json")
    assert odds.records()[0]["left"] == odds.left
    battle = project.battle(2, level=2, ai="attack", seed=3)
    assert battle.records()[-1]["round"] == battle.rounds


def test_a_curve_and_a_tuning_have_rows_and_pages(folder, pickled):
    project = rpgmaker.Project(folder)
    curve = pickled(project.curve([1, 2], battles=40, seed=1))
    assert [(row["troop"], row["player"]) for row in curve.records()[2:4]] == [
        (1, "hard"),
        (2, "attack"),
    ]
    assert "<svg" in curve._repr_html_()
    tuning = project.tune(2, level=2, wins=0.5, lock="mhp", seed=1)
    assert tuning.changes and all(change.param != "mhp" for change in tuning.changes)
    assert tuning.after.left < tuning.before.left


def test_errors_name_the_file_or_the_argument(folder, tmp_path):
    assert rpgmaker.Project(folder).check().warnings[0].file.endswith("Skills.json")
    with pytest.raises(joute.InputError, match="no RPG Maker MV or MZ project"):
        rpgmaker.Project(tmp_path).check()
    with pytest.raises(ValueError, match=r"^ai"):
        rpgmaker.Project(folder).odds(ai="best")
