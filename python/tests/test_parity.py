"""The same requests, good and bad, get the same answers from the command line, the API and Python."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request

import joute
import pytest
from joute import _joute

JOUTE = [sys.executable, "-m", "joute"]
POSITIONAL = {"file", "name", "pool", "project", "sheet", "sheets", "skill"}
DUEL = {"roster": "personnages.txt", "left": "Bernique", "right": "Magmarok", "seed": 1}
WARRIORS = {"left": "Helmut", "right": "Olga", "seed": 1}
STUDY = {"precision": "10%", "seed": 1}
ANITA = {"sheet": "anita.txt"}
MAKER = {"project": "rpgmaker", "troop": "2", "seed": 1}
DODGE = {**ANITA, "skill": "esquive"}

# Each use has a good request, then bad ones: what they change in it, and the code of their refusal.
REQUESTS = {
    "fighters battle": [
        DUEL,
        ({"left": "Bernik"}, "unknown_name"),
        ({"first": "x"}, "unknown_key"),
    ],
    "fighters odds": [
        {**DUEL, "left_ai": "Hard"},
        ({"roster": "broken.txt"}, "short_fighter_line"),
        ({"roster": "anita.txt"}, "other_format"),
        ({"budget": 1, "exact": True}, "over_budget"),
        ({"budget": 0}, "out_of_range"),
    ],
    "fighters simulate": [
        {**DUEL, "battles": 50, "detail": True},
        ({"precision": "70%"}, "not_a_precision"),
        ({"range": "0..9"}, "clashing_arguments"),
    ],
    "fighters balance": [
        {**STUDY, "roster": "faulty.txt", "against": "personnages.txt", "team_size": 2},
        ({"against": "broken.txt"}, "short_fighter_line"),
        ({"fail_outside": "60..70"}, "not_a_band"),
        ({"band": "40..60", "fail_outside": "40..60"}, "clashing_arguments"),
        ({"team_size": 8}, "roster_too_small"),
        ({"team_size": [2, 8]}, "roster_too_small"),
        ({"mend": "tyop"}, "unknown_key"),
    ],
    "fighters tune": [
        {**STUDY, "band": "10..90", "lock": ["pv", "Sérac.def"]},
        ({"lock": ["atq"]}, "unknown_lock"),
        ({"knobs": ["atq"]}, "unknown_key"),
        ({"max_change": "25"}, "not_a_change"),
        ({"precision": "0%"}, "not_a_precision"),
    ],
    "fighters sweep": [
        {**DUEL, "vary": "Bernique.atk", "steps": 2, "battles": 50},
        ({"vary": "Bernique.atq"}, "unknown_knob"),
        ({"start": 90, "stop": 80}, "empty_course"),
        ({"stop": 80.5}, "not_whole"),
    ],
    "fighters equip": [
        {"name": "Sérac", "best": 1, "enemies": "Zigzag", "seed": 1},
        ({"name": "Serak"}, "unknown_name"),
        ({"name": "Sérac,Zigzag"}, "one_fighter_only"),
        ({"aim": "speed"}, "unknown_key"),
    ],
    "fighters arena": [
        {"level": "hard", "battles": 20, "seed": 1},
        ({"level": "random"}, "unknown_key"),
        ({"without": "Serak"}, "unknown_name"),
    ],
    "fighters runs": [
        {"player": "enter", "runs": 5, "seed": 1},
        ({"player": "best"}, "unknown_key"),
    ],
    "warriors balance": [STUDY, ({"ai": "best"}, "unknown_key")],
    "warriors sweep": [
        {**WARRIORS, "vary": "Olga.force", "steps": 2, "battles": 50},
        ({"vary": "Olga.forse"}, "unknown_characteristic"),
    ],
    "fighters artefacts": [{}, ({"file": "personnages.txt"}, "other_format")],
    "fighters check": [{"file": "dracaufeu.txt"}, ({"file": "broken.txt"}, "short_fighter_line")],
    "fighters damage": [
        {"atk": 20, "def": 25, "power": 150, "crit": 50, "element": "feu"},
        ({"element": "bois"}, "unknown_element"),
        ({"formula": "sort"}, "not_in_rules"),
        ({"resistance": "150"}, "bad_resistance"),
    ],
    "warriors battle": [WARRIORS, ({"left": ",".join(["Olga"] * 9)}, "team_size")],
    "warriors odds": [{**WARRIORS, "duel": True}, ({"right_ai": "best"}, "unknown_key")],
    "warriors simulate": [{**WARRIORS, "range": "5..90"}, ({"range": "9..9"}, "not_a_range")],
    "warriors check": [{}, ({"file": "personnages.txt"}, "other_format")],
    "warriors stats": [{"team": "winners"}, ({"team": "winers"}, "unknown_name")],
    "dice roll": [
        {"pool": "4D+2", "against": "4d6kh3-6d10>=7", "at_least": "Moderate", "seed": 1},
        ({"pool": "2d20kh3"}, "bad_keep"),
        ({"wild": "wilder"}, "unknown_key"),
    ],
    "dice odds": [
        {"pool": "4D", "at_least": 15, "fraction": True},
        ({"pool": "1001D"}, "too_many_dice"),
    ],
    "metabaron check": [
        {**ANITA, "tpa": "17D"},
        ({"tpa": "18D"}, "wrong_total"),
        ({"tpc": "x"}, "not_dice"),
    ],
    "metabaron status": [
        {**ANITA, "at_least": "easy", "points": 1},
        ({"points": 6}, "out_of_range"),
    ],
    "metabaron show": [ANITA, ({"sheet": "stat-blocks.txt"}, "other_format")],
    "metabaron random": [
        {"archetype": "guard", "count": 2, "seed": 1},
        ({"tpa": "40D"}, "total_out_of_reach"),
        ({"count": 100_001}, "out_of_range"),
    ],
    "metabaron finish": [
        {"sheet": "martius.txt", "archetype": "medic", "tpc": "9D", "seed": 1},
        ({"archetype": "bard"}, "unknown_archetype"),
        ({"tpc": "1D"}, "refused_over_budget"),
    ],
    "metabaron edit": [
        {"sheet": "martius.txt", "wound": "Wounded", "amarax": 2},
        ({"remove": ["luth"]}, "not_carried"),
    ],
    "metabaron roll": [
        {**DODGE, "modifier": ["-1D-2"], "against": "martius.txt", "seed": 1},
        ({"skill": "tricot"}, "unknown_ability"),
    ],
    "metabaron odds": [{**DODGE, "at_least": 9, "fate": True}, ({"wound": "dead"}, "cannot_act")],
    "metabaron advance": [
        {**DODGE, "award": 20, "dry_run": True},
        ({"award": 1}, "too_few_points"),
        ({"by": "0D"}, "no_raise"),
    ],
    "metabaron cost": [{**DODGE, "by": "+2"}, ({"by": "0D"}, "no_raise")],
    "metabaron export": [
        {"sheets": ["anita.txt"], "to": "json", "paper": "Letter"},
        ({"paper": "a3"}, "unknown_key"),
    ],
    "metabaron fight": [
        {"left": ["anita.txt"], "right": ["martius.txt"], "dodge": ["left"], "seed": 1},
        ({"even": True, "budget": 9}, "clashing_arguments"),
        ({"exact": True, "budget": 1}, "over_budget"),
    ],
    "metabaron party": [
        {"sheets": ["anita.txt", "martius.txt"]},
        ({"data": "anita.txt"}, "other_format"),
    ],
    "metabaron import": [{"file": "stat-blocks.txt"}, ({"file": "anita.txt"}, "other_format")],
    "metabaron settings": [{"setting": "fantasy"}, ({"setting": "fantasie"}, "unknown_setting")],
    "metabaron catalogue": [{}, ({"data": "personnages.txt"}, "other_format")],
    "metabaron compendium": [{}, ({"compendium": "stat-blocks.txt"}, "other_format")],
    "rpgmaker check": [{"project": "rpgmaker"}, ({"project": "nowhere"}, "not_a_maker_project")],
    "rpgmaker odds": [
        {**MAKER, "party": ["1@3+w2", "2"], "level": 2, "switch": [1], "battles": 50},
        ({"troop": "Fen Rat"}, "unknown_name"),
        ({"party": ["9"]}, "no_such_entry"),
        ({"variable": ["5"]}, "not_an_assignment"),
    ],
    "rpgmaker battle": [{**MAKER, "left_ai": "hard"}, ({"party": ["1", "1"]}, "actor_twice")],
    "rpgmaker curve": [
        {**MAKER, "against": "rpgmaker/data", "battles": 20},
        ({"against": "nowhere"}, "not_a_maker_project"),
    ],
    "rpgmaker tune": [
        {**MAKER, "level": 2, "wins": "60%"},
        ({"wins": "100%"}, "not_a_win_rate"),
        ({"enemy": ["6"]}, "not_in_troop"),
    ],
    "replay": [{"file": "game.json"}, ({"file": "anita.txt"}, "not_a_record")],
    "template": [
        {"name": "rules", "like": "gauge"},
        ({"name": "rule"}, "unknown_key"),
        ({"name": "warriors"}, "no_such_example"),
    ],
}


def by_command(folder, use, request):
    words = [*JOUTE, *use.split(), "--json", "--lang", "en"]
    for key, value in request.items():
        for each in value if isinstance(value, list) else [value]:
            flag = "--" + key.replace("_", "-")
            words += (
                [str(each)] if key in POSITIONAL else [flag if each is True else f"{flag}={each}"]
            )
    return subprocess.run(words, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def by_route(api, use, request):
    try:
        response = urllib.request.urlopen(api + use.replace(" ", "/"), json.dumps(request).encode())
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        return response.status, json.load(response)


def by_python(folder, use, request):
    def opened(value):
        if isinstance(value, list):
            return [opened(each) for each in value]
        is_file = (
            isinstance(value, str)
            and value.endswith((".txt", ".json"))
            and (folder / value).is_file()
        )
        return (
            _joute.Source(value, (folder / value).read_text(encoding="utf-8")) if is_file else value
        )

    return _joute.call(use, {key: opened(value) for key, value in request.items()}, {}, None, None)


@pytest.mark.parametrize("use", REQUESTS)
def test_every_front_end_answers_and_refuses_alike(folder, api, use, monkeypatch):
    # Python reads a project's folder from the disk.
    monkeypatch.chdir(folder)
    joute.set_language("en")
    good, *bad = REQUESTS[use]
    ran, (status, document) = by_command(folder, use, good), by_route(api, use, good)
    # These are kept for old clients.
    document.pop("lines", None)
    assert (ran.returncode, status) == (0, 200), ran.stderr
    answers = [json.loads(ran.stdout), document, json.loads(by_python(folder, use, good).json())]
    # The arena's times differ from one run to the next, but every front end has a clock.
    for rung in (rung for answer in answers for rung in answer.get("ladder", ())):
        assert rung.pop("seconds_per_move") > 0
    assert answers[0] == answers[1] == answers[2]

    assert bad
    for change, code in bad:
        request = {**good, **change}
        ran, (status, document) = by_command(folder, use, request), by_route(api, use, request)
        problem = document["problems"][0]
        assert ran.returncode in (1, 2) and problem["code"] == code, (change, ran.stderr)
        if status == 200:
            # A check has answered that the file is wrong.
            assert (
                json.loads(ran.stdout)
                == document
                == json.loads(by_python(folder, use, request).json())
            )
            continue
        with pytest.raises(ValueError, match=re.escape(problem["message"])):
            by_python(folder, use, request)
        assert problem["message"].replace("--", "") in ran.stderr.replace("--", "")


def test_every_use_is_tried(openapi):
    paths = openapi["paths"]
    uses = {path for path, methods in paths.items() if "operationId" in methods.get("post", {})}
    assert uses == {"/" + use.replace(" ", "/") for use in REQUESTS}
