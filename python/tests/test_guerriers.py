import copy
import random
from collections import OrderedDict

import joute
import numpy
import pytest
from joute.guerriers import (
    attaque,
    donne_un_coup,
    est_vivant,
    les_plus,
    moyenne_caracteristique,
    prend_un_coup,
)


def helmut(**changes):
    return {"ptsVie": 100, "force": 6, "adresse": 75, "nbCoups": 3, "armure": 30} | changes


CALLS = [
    est_vivant,
    donne_un_coup,
    lambda bad: prend_un_coup(bad, 8),
    lambda bad: attaque(bad, helmut()),
    lambda bad: attaque(helmut(), bad),
    lambda bad: moyenne_caracteristique({"Helmut": helmut(), "Olga": bad}, "ptsVie"),
    lambda bad: les_plus({"Olga": bad}, "ptsVie"),
]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("key", helmut())
@pytest.mark.parametrize(
    ("value", "error"),
    [(..., KeyError), (True, TypeError), ("6", TypeError), (6.0, TypeError), (None, TypeError)]
    + [(-1, ValueError), (10**7 + 1, ValueError), (10**30, ValueError)],
)
def test_bad_input_names_its_key_and_changes_nothing(call, key, value, error):
    bad = {name: each for name, each in helmut(**{key: value}).items() if each is not ...}
    before, luck = dict(bad), random.getstate()
    with pytest.raises(error, match=key):
        call(bad)
    assert (bad, random.getstate()) == (before, luck)


def test_other_bad_arguments():
    one = helmut()
    for call, error, words in [
        (lambda: est_vivant([1]), TypeError, "not a dict"),
        (lambda: prend_un_coup(one, -1), ValueError, "coup"),
        (lambda: prend_un_coup(one, True), TypeError, "coup"),
        (lambda: attaque(one, helmut(armure=101)), ValueError, r"defenseur\['armure'\]"),
        (lambda: attaque(one, one), ValueError, "itself"),
        (lambda: moyenne_caracteristique({}, "force"), ValueError, "empty"),
        (lambda: les_plus(one, "force"), TypeError, "not a dict"),
        (lambda: les_plus({"H": one}, "forse"), KeyError, "mean “force”"),
        (lambda: moyenne_caracteristique({"H": one}, "ptsvie"), KeyError, "mean “ptsVie”"),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert one == helmut()


def test_errors_speak_the_language_in_use():
    joute.set_language("fr")
    with pytest.raises(TypeError, match="n'est pas un int"):
        est_vivant(helmut(force="6"))


@pytest.mark.parametrize("kind", [dict, OrderedDict])
def test_dictionaries_change_in_place_and_keep_their_order_and_other_keys(kind):
    one = kind({"cri": "Hourra", **dict(reversed(helmut(force=numpy.int64(6)).items()))})
    keys = list(one)
    assert prend_un_coup(one, 8) is one
    assert attaque(helmut(adresse=100), one) is None
    assert (list(one), one["ptsVie"], one["cri"]) == (keys, 94 - 3 * 4, "Hourra")


def test_the_edges_of_the_rules():
    assert prend_un_coup(helmut(armure=50), 5)["ptsVie"] == 98
    assert prend_un_coup(helmut(), 10**7)["ptsVie"] == 0
    assert donne_un_coup(helmut(ptsVie=0, adresse=100)) == 0
    one, frail = helmut(adresse=100), helmut(ptsVie=1, adresse=100)
    attaque(one, frail)
    assert (one["ptsVie"], frail["ptsVie"], est_vivant(frail)) == (100, 0, False)
    team = {"Zoé": helmut(), "Abel": frail, "Mia": helmut(force=3)}
    assert les_plus(team, "force") == ["Zoé", "Abel"]
    assert les_plus({}, "force") == []
    assert repr(moyenne_caracteristique(team, "force")) == "5"
    assert moyenne_caracteristique(team, "ptsVie") == 200 / 3


@pytest.mark.parametrize(
    ("call", "draws"),
    [
        (lambda: donne_un_coup(helmut()), 1),
        (lambda: attaque(helmut(nbCoups=1000), helmut(ptsVie=10**6)), 1),
        (lambda: donne_un_coup(helmut(ptsVie=0)), 0),
        (lambda: prend_un_coup(helmut(), 3), 0),
    ],
)
def test_a_call_that_needs_luck_takes_one_draw(call, draws):
    random.seed(1)
    twin = random.Random(1)
    call()
    [twin.getrandbits(64) for _ in range(draws)]
    assert random.getstate() == twin.getstate()


def test_the_seed_repeats_a_run_and_blows_land_as_often_as_they_should():
    def run(seed):
        random.seed(seed)
        return [donne_un_coup(helmut()) for _ in range(10_000)]

    assert run(1) == run(1) != run(2)
    assert abs(run(1).count(6) - 7_500) < 5 * 43


def test_a_failing_draw_changes_nothing(monkeypatch):
    monkeypatch.setattr(random, "getrandbits", lambda bits: 1 / 0)
    pair = helmut(), helmut()
    before = copy.deepcopy(pair)
    with pytest.raises(ZeroDivisionError):
        attaque(*pair)
    assert pair == before
