import random
import sys

import pytest
from joute import guerriers
from joute.guerriers import verifier

SOLUTION = """
import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if est_vivant(g) and random.randint(1, 100) <= g['adresse']:
        return g['force']
    return 0

def prend_un_coup(g, coup):
    g['ptsVie'] = max(0, g['ptsVie'] - (coup - round(coup * g['armure'] / 100)))
    return g

def volee(a, b):
    for _ in range(a['nbCoups']):
        prend_un_coup(b, donne_un_coup(a))

def attaque(a, b):
    volee(a, b)
    volee(b, a)

def moyenne_caracteristique(equipe, c):
    return sum(g[c] for g in equipe.values()) / len(equipe)

def les_plus(equipe, c):
    return [nom for nom in equipe if all(equipe[nom][c] >= g[c] for g in equipe.values())]
"""
STOPPED = "round(coup * g['armure'] / 100)"
DRAW = "random.randint(1, 100) <="


def student(old="", new="", only=None):
    assert old in SOLUTION
    namespace = {}
    exec(SOLUTION.replace(old, new, 1), namespace)  # noqa: S102
    return namespace if only is None else {only: namespace[only]}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (STOPPED, STOPPED),
        (STOPPED, "(coup * g['armure'] + 50) // 100"),
        (STOPPED, "(coup * g['armure'] + 49) // 100"),
        (f"(coup - {STOPPED})", "round(coup * (1 - g['armure'] / 100))"),
        (DRAW, "100 * random.random() <"),
        ("    volee(b, a)", "    print('Riposte !')\n    if est_vivant(b): volee(b, a)"),
    ],
)
def test_right_solutions_pass(old, new, capsys):
    review = verifier(student(old, new))
    assert review, str(review)
    assert capsys.readouterr().out == ""


def test_the_engine_passes_and_luck_is_left_as_it_was(pickled):
    luck, tracer = random.getstate(), sys.gettrace()
    review = verifier(guerriers)
    assert review.to_dict()["right"]
    assert (random.getstate(), sys.gettrace()) == (luck, tracer)
    assert pickled(review) == review


ONE_DRAW = "    coup = donne_un_coup(a)\n    for _ in range(a['nbCoups']): prend_un_coup(b, coup)"
SUMMED = "    prend_un_coup(b, sum(donne_un_coup(a) for _ in range(a['nbCoups'])))"
VOLLEY = "    for _ in range(a['nbCoups']):\n        prend_un_coup(b, donne_un_coup(a))"
LES_PLUS = SOLUTION.splitlines()[-1]


@pytest.mark.parametrize(
    ("function", "old", "new", "case", "fault"),
    [
        ("est_vivant", "> 0", ">= 0", "'ptsVie': 0", "returns True instead of False"),
        ("est_vivant", "return g['ptsVie'] > 0", "print(g)", "", "returns None"),
        ("est_vivant", "return g['ptsVie'] > 0", "while True: pass", "", "does not end"),
        ("est_vivant", "return g['ptsVie'] > 0", "input()", "", "raises EOFError"),
        ("est_vivant", "return g['ptsVie'] > 0", "raise SystemExit", "", "raises SystemExit"),
        ("donne_un_coup", "est_vivant(g) and", "", "'ptsVie': 0", "gives 1 in 100%"),
        ("donne_un_coup", DRAW, "random.randint(0, 100) <=", "'adresse': 0", "instead of 0%"),
        ("donne_un_coup", DRAW, "random.randint(1, 100) <", "'adresse': 100", "gives 0 in"),
        ("donne_un_coup", DRAW, "100 * random.random() ** 1.3 <", "", "of 5000 calls"),
        ("donne_un_coup", "return 0", "return None", "'ptsVie': 0", "returns None instead of 0"),
        ("prend_un_coup", STOPPED, "coup * g['armure'] // 100", "", "leaves"),
        ("prend_un_coup", STOPPED, "coup * g['armure'] / 100", "", "'ptsVie': 0.09"),
        ("prend_un_coup", "max(0, ", "(", "'armure': 0}, 1)", "leaves {'ptsVie': -1"),
        ("prend_un_coup", "    return g\n", "    return dict(g)\n", "", "a copy"),
        ("prend_un_coup", "    return g\n", "", "", "returns None"),
        ("prend_un_coup", "    g['ptsVie'] =", "    g = dict(g); g['ptsVie'] =", "", "a copy"),
        ("attaque", "    volee(b, a)", "", "", "leaves"),
        (
            "attaque",
            "    volee(a, b)\n    volee(b, a)",
            "    volee(b, a); volee(a, b)",
            "",
            "leaves",
        ),
        ("attaque", VOLLEY, ONE_DRAW, "'adresse': 50, 'nbCoups': 2", "instead of 25%"),
        ("attaque", VOLLEY, SUMMED, "'armure': 40", "leaves"),
        ("moyenne_caracteristique", "/ len", "// len", "'Boris'", "returns 0 instead of 0.5"),
        ("moyenne_caracteristique", "len(equipe)", "max(1, len(equipe))", "({}", "should raise"),
        ("moyenne_caracteristique", "values())", "values() if est_vivant(g))", "", "returns 0.0"),
        ("les_plus", LES_PLUS, LES_PLUS + "[:1]", "'Boris'", "['Olga'] instead of ['Olga', 'B"),
        ("les_plus", "in equipe if", "in sorted(equipe) if", "", "['Boris', 'Olga'] instead"),
        ("les_plus", LES_PLUS, "    return max(equipe, default=[])", "", "'Olga' instead of ['O"),
    ],
)
def test_a_wrong_function_is_shown_its_smallest_case(function, old, new, case, fault):
    check = verifier(student(old, new, only=function))[function]
    assert not check.right
    assert case in check.case
    assert fault in check.fault


def test_the_report_is_in_either_language():
    wrong = student("> 0", ">= 0", only="est_vivant")
    assert str(verifier(wrong, "fr")).splitlines()[:5] == [
        "est_vivant : faux",
        "  Avec est_vivant({'ptsVie': 0, 'force': 0, 'adresse': 100, 'nbCoups': 1, 'armure': 0})",
        "  elle renvoie True au lieu de False",
        "donne_un_coup : faux",
        "  Aucune fonction ne porte ce nom.",
    ]
    assert "Right: 0 of 6" in str(verifier(wrong))
