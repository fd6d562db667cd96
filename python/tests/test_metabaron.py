import joute
import pytest
from joute import dice, metabaron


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


@pytest.fixture
def anita(root):
    return metabaron.Sheet.load(root / "examples/anita.txt")


def test_rolls_and_documents_are_those_of_the_commands(root, command, anita, tmp_path):
    path = root / "examples/anita.txt"
    options = ["--at-least=difficult", "--modifier=-1D", "--fate", "--against", path, "--json"]
    same = {"at_least": "difficult", "modifier": "-1D", "fate": True, "against": (anita, "médec")}
    rolled = command("metabaron", "roll", path, "médec", "--seed=3", *options)
    assert anita.roll("médec", seed=3, **same).to_dict() == rolled
    assert anita.odds("médec", **same).to_dict() == command(
        "metabaron", "odds", path, "médec", *options
    )
    for to in ("markdown", "stat-block", "json"):
        assert anita.export(to).strip() == command("metabaron", "export", path, "--to", to)
    assert metabaron.party([anita]).to_dict() == command("metabaron", "party", path, "--json")
    command("metabaron", "export", path, "--to=pdf", "--out", tmp_path / "theirs.pdf")
    metabaron.save_pdf(anita, tmp_path / "ours.pdf")
    assert (tmp_path / "ours.pdf").read_bytes() == (tmp_path / "theirs.pdf").read_bytes()


def test_a_change_gives_a_new_sheet(anita, pickled):
    played = anita.award(9, "raid").advance("Médecine", "+2").edit(wound="wounded", add="Blaster")
    assert (played.pool("Médecine"), played.odds("Médecine").pool) == ("8D+1", "7D+1")
    assert (played.play.points, played.play.weapons[0].damage) == (1, "5D")
    assert pickled(played).edit(wound="none", remove="blaster").undo().undo() == anita
    with pytest.raises(ValueError, match="costs 4, and the character has 1"):
        played.advance("Médecine")


def test_a_fight_is_that_of_the_command(root, command, anita):
    path = root / "examples/anita.txt"
    fight = metabaron.Fight(anita.edit(add="Blaster"), [anita, anita], dodge="left")
    line = ["metabaron", "fight", f"--left={path}+Blaster", f"--right={path}*2", "--dodge=left"]
    line += ["--seed=1", "--json"]
    assert fight.odds(battles=900, seed=1).to_dict() == command(*line, "--battles=900")
    assert fight.battle(seed=1).to_dict() == command(*line, "--narrate")
    duel = metabaron.Fight(*[anita.edit(add="Blaster")] * 2)
    assert (duel.odds().method, duel.even(seed=1).even) == ("exact", 1)


def test_stat_blocks_and_archetypes(root, command, pickled):
    path = root / "examples/stat-blocks.txt"
    imported = metabaron.import_stat_blocks(path)
    assert imported.to_dict() == command("metabaron", "import", path, "--json")
    with pytest.raises(joute.InputError, match="no dice code"):
        metabaron.parse_stat_blocks("Rook: Agility 3D, dodge.")

    compendium = pickled(metabaron.Compendium.parse("Archétype : Barde\nCompétences : Arts"))
    bards = metabaron.random_characters(20, archetype="barde", compendium=compendium, seed=1)
    assert len({bard.name for bard in bards}) == 20
    assert all("Arts" in str(bard) for bard in bards)
    half = metabaron.Sheet.of("Zoé", "Pilote", "F", 30, {"Savoir": ("4D", {"Survie": "1D"})})
    finished = half.finish("pilote", tpc="9D")
    assert finished.check(tpa="18D", tpc="9D").valid and finished.pool("Survie") == "5D"


def test_a_pool_is_rolled_as_typed_against_a_named_difficulty():
    assert dice.odds("4D", at_least="moderate", fraction=True).fraction == "929/1944"
    assert dice.odds("2d6+3", wild="none").mean == pytest.approx(10)
