"""Characters of other D6 games."""

import pickle
import shutil
from pathlib import Path

import joute
import pytest
from joute import metabaron

CHECKOUT = Path(__file__).parents[2]
CAMPAIGN = CHECKOUT / "crates/joute/tests/cli/stored/settings"


def test_a_shipped_setting_is_given_by_its_name() -> None:
    assert [each.name for each in metabaron.settings()][:2] == ["metabaron", "space"]
    hunter = metabaron.random_character(archetype="hunter", setting="fantasy", seed=1)
    assert hunter.play.setting == "fantasy" and hunter.check(tpa="18D").valid
    assert metabaron.Sheet.parse(str(hunter)).edit(add="Mail").play.armours[-1].protection == "2D"
    assert "Wizard" in metabaron.Compendium.embedded(setting="fantasy").archetypes
    with pytest.raises(ValueError, match="fantasy"):
        metabaron.random_character(setting="fantasie")


def test_a_sheet_carries_its_own_settings_files(tmp_path: Path) -> None:
    folder = shutil.copytree(CAMPAIGN, tmp_path / "west")
    jo, west = metabaron.Sheet.load(folder / "jo.txt"), metabaron.Setting.load(folder / "west.txt")
    shutil.rmtree(folder)
    jo = pickle.loads(pickle.dumps(jo)).edit(add="Six-shooter")
    ranger = metabaron.random_character(archetype="ranger", setting=west, seed=1)
    guard = metabaron.random_character(archetype="guard", seed=1)
    assert (west.roles["dodge"], ranger.tpa, jo.pool("scrap")) == ("Duck", "8D", "4D+1")
    assert 0 < guard.odds("esquive", against=(jo, "duck")).difficulties[0].chance <= 1
    fates = metabaron.Fight(guard, [jo, ranger]).odds(battles=100).characters
    assert [fate.weapon for fate in fates] == ["Pistolet laser", "Bowie", "Six-shooter"]


def test_an_import_tells_what_each_block_became() -> None:
    joute.set_language("en")
    imported = metabaron.import_stat_blocks(CHECKOUT / "examples/bestiary.txt")
    assert [block.setting for block in imported.blocks] == ["fantasy", "adventure", "space-opera"]
    assert imported.blocks[0].combat == metabaron.Combat("Claws", "5D", "5D", "7D")
    assert imported.sheets[0].pool("swimming") == "7D"
