import joute
import pytest
from joute import metabaron


def test_a_sheet_is_read_checked_and_saved_as_the_commands_do(root, command, tmp_path):
    path = root / "examples/anita.txt"
    sheet = metabaron.Sheet.load(path)
    assert sheet.to_dict() == command("metabaron", "show", path, "--json")
    assert metabaron.check(path).to_dict() == command("metabaron", "check", path, "--json")
    sheet.save(tmp_path / "anita.txt")
    assert metabaron.Sheet.load(tmp_path / "anita.txt") == sheet


def test_a_sheet_built_in_python_is_judged_like_a_file():
    drawn = metabaron.random_character(tpa="17D", seed=4)
    values = {
        each.name: (each.value, {skill.name: skill.bonus for skill in each.skills})
        for each in drawn.attributes
    }
    built = metabaron.Sheet.of(drawn.name, drawn.archetype, drawn.sex, drawn.age, values)
    assert built == drawn and built.check(tpa="17D").valid
    verdict = metabaron.Sheet.of("Zoé\nd'Arc", "Pilote", "F", 20, values | {"Savoir": "9D"}).check()
    assert [problem.code for problem in verdict.problems] == ["outside_limits"]
    with pytest.raises(joute.InputError, match="Age"):
        metabaron.Sheet.of("Zoé", "Pilote", "F", 0, values)


def test_a_random_character_is_that_of_the_command(command):
    assert str(metabaron.random_character(seed=9)).strip() == command(
        "metabaron", "random", "--seed=9"
    )
    with pytest.raises(ValueError, match="tpa"):
        metabaron.random_character(tpa="200D")
