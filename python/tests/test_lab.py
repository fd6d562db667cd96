import csv
import dataclasses
import io

import pandas
import pytest
from joute import fighters, warriors

QUICK = {"precision": 0.05, "seed": 3}
FLAGS = ("--precision=5%", "--seed=3")
COMMANDS = {
    ("fighters", "balance", "--ai=hard", "--team-size=2", *FLAGS): lambda: fighters.balance(
        ai="hard", team_size=2, **QUICK
    ),
    ("warriors", "balance", *FLAGS): lambda: warriors.balance(**QUICK),
    (
        "fighters",
        "sweep",
        "--left=Tisonne,Alizé",
        "--right=Sérac,Zigzag",
        "--battles=99",
        "--seed=3",
    )
    + ("--vary=fonte.multiplier", "--start=0.5", "--stop=3", "--steps=3"): lambda: fighters.sweep(
        fighters.Match("Tisonne,Alizé", "Sérac,Zigzag"),
        "fonte.multiplier",
        0.5,
        3,
        steps=3,
        battles=99,
        seed=3,
    ),
    ("fighters", "equip", "Sérac", "--aim=survival"): lambda: fighters.equip(
        "Sérac", aim="survival"
    ),
    ("fighters", "equip", "Sérac", "--best=2", "--enemies=Zigzag,Alizé", "--allies=Tisonne")
    + ("--seed=3",): lambda: fighters.equip(
        "Sérac", best=2, enemies="Zigzag,Alizé", allies="Tisonne", seed=3
    ),
}


@pytest.mark.parametrize("arguments", COMMANDS)
def test_a_report_is_that_of_its_command(arguments, command, pickled):
    report = COMMANDS[arguments]()
    assert report.to_dict() == command(*arguments, "--json")
    assert report.to_csv().strip() == command(*arguments, "--csv")
    assert len(pandas.DataFrame(report.records())) == len(report.to_csv().splitlines()) - 1
    assert pickled(report) == report and len(repr(report)) < 200
    assert "<table>" in report._repr_html_()


def faulty():
    first, *others = list(fighters.Roster.embedded())[:6]
    return fighters.Roster.of([dataclasses.replace(first, name="=<b>", attack=600), *others])


def test_tuning_gives_a_roster_that_balance_finds_mended(pickled, tmp_path):
    options = {"band": (0.4, 0.6), "precision": 0.02, "seed": 1}
    tuning = fighters.tune(faulty(), lock=["pv", "def"], **options)
    assert tuning.reached and {change.field for change in tuning.changes} == {"atk"}
    assert pickled(tuning).roster == tuning.roster
    balance = fighters.balance(tuning.roster, against=faulty(), **options)
    assert balance.outside == () and "too_strong" in [old.code for old in balance.against.findings]
    assert next(each for each in balance.against.win_rates if each.name == "=<b>").significant
    balance.save_html(tmp_path / "page.html")
    assert "<b>" not in (tmp_path / "page.html").read_text() + balance._repr_html_()
    assert "'=<b>" in [row["name"] for row in csv.DictReader(io.StringIO(balance.to_csv()))]


def test_progress_rises_to_one_and_what_it_raises_stops_the_work():
    seen = []
    fighters.balance(progress=seen.append, **QUICK)
    assert seen == sorted(seen) and seen[-1] == pytest.approx(1)
    with pytest.raises(ZeroDivisionError):
        fighters.balance(precision=1e-5, progress=lambda done: 1 / 0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: fighters.balance(band=(45, 55)), "band"),
        (lambda: fighters.balance(precision=0), "precision"),
        (lambda: warriors.balance(team_size=3), "take 6"),
        (lambda: fighters.tune(lock="Serak"), "lock: .*mean “Sérac”"),
        (lambda: fighters.sweep(fighters.Match("Sérac", "Sérac"), "Sérac.atq"), "“Sérac.atk”"),
        (lambda: fighters.equip("Sérac", aim="speed"), "aim"),
    ],
)
def test_a_bad_argument_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_several_settings_a_fix_and_a_tuning_that_keeps_ranks(root):
    roles = fighters.Roster.load(root / "crates/lab/tests/lab/cases/roles.txt")
    quick = {"precision": 0.03, "seed": 1}
    report = fighters.balance(roles, ai=("normal", "hard"), team_size=[2, 3], **quick)
    settings = [(each.ai, each.team_size) for each in report.settings]
    assert settings == [("normal", 2), ("normal", 3), ("hard", 2), ("hard", 3)]
    assert "Rempart" in fighters.balance(roles, **quick).second_opinion.verdict_changes

    slipped = fighters.Roster.of([dataclasses.replace(roles["Lame"], defense=360360), *[*roles][1:]])
    assert fighters.mend(slipped, "typo", **quick)["Lame"].defense == 360

    tuning = fighters.tune(roles, ai="hard", keep_ranks=True, max_change=0.3, **quick)
    assert tuning.changes and not tuning.role_changes
    assert all(abs(each.after / each.before - 1) <= 0.3001 for each in tuning.changes)
