import random
import sys
import time
from functools import partial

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
        (STOPPED, "(coup * g['armure'] + 49) // 100"),
        ("    volee(b, a)", "    print('Riposte !')\n    if est_vivant(b): volee(b, a)"),
    ],
)
def test_right_solutions_pass(old, new, capsys):
    review = verifier(student(old, new), strict=True)
    assert review, str(review)
    assert capsys.readouterr().out == ""


def test_one_slip_costs_one_mark_and_all_is_left_as_it_was(pickled):
    work = student("> 0", ">= 0")
    exec("from time import sleep\ndef les_plus(e, c): sleep(1e6); return []", work)  # noqa: S102
    before = (dict(work), random.getstate(), sys.gettrace(), sys.stdout, time.sleep, input)
    review = verifier(work)
    assert repr(review) == "Review(wrong=['est_vivant', 'les_plus'])"
    assert (work, random.getstate(), sys.gettrace(), sys.stdout, time.sleep, input) == before
    assert pickled(review) == review


def test_joutes_own_functions_are_never_the_pupils():
    assert {check.kind for check in verifier(guerriers).checks} == {"borrowed"}
    hidden = {
        "est_vivant": lambda g: guerriers.est_vivant(g),
        "les_plus": partial(guerriers.les_plus),
    }
    assert [verifier(hidden)[name].kind for name in hidden] == ["borrowed"] * 2


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n        try: 1 / 0\n        except: pass",
        "while True:\n        try:\n            while True: pass\n        except: pass",
        "try:\n        while True: pass\n    except:\n        while True: print()",
        "try:\n        while True: pass\n    except: return g['ptsVie'] > 0",
    ],
)
def test_a_function_is_stopped_even_if_it_swallows_what_stops_it(body):
    review = verifier(student("return g['ptsVie'] > 0", body, only="est_vivant"))
    assert (review["est_vivant"].kind, sys.getprofile()) == ("endless", None)


def test_an_error_names_its_line_and_the_nearest_name():
    check = verifier(student("return g[", "return gg[", only="est_vivant"))["est_vivant"]
    assert (check.line, check.case) == (5, "est_vivant({'ptsVie': 0})")
    fault = verifier(student("len(equipe)", "len(equip)"))["moyenne_caracteristique"].fault
    assert fault.endswith("(line 25). Did you mean equipe?")


ONE_DRAW = "    coup = donne_un_coup(a)\n    for _ in range(a['nbCoups']): prend_un_coup(b, coup)"
SUMMED = "    prend_un_coup(b, sum(donne_un_coup(a) for _ in range(a['nbCoups'])))"
VOLLEY = "    for _ in range(a['nbCoups']):\n        prend_un_coup(b, donne_un_coup(a))"
LES_PLUS = SOLUTION.splitlines()[-1]


@pytest.mark.parametrize(
    ("function", "old", "new", "case", "fault"),
    [
        ("est_vivant", "> 0", ">= 0", "'ptsVie': 0", "returns True instead of False"),
        ("est_vivant", "return g['ptsVie'] > 0", "print(g)", "", "returns None"),
        ("est_vivant", "return g['ptsVie'] > 0", "while True: pass", "", "never ends"),
        ("est_vivant", "return g['ptsVie'] > 0", "input()", "", "waits for input()"),
        ("est_vivant", "return g['ptsVie'] > 0", "raise SystemExit", "", "raises SystemExit"),
        ("donne_un_coup", "est_vivant(g) and", "", "'ptsVie': 0", "returns 1 instead of 0"),
        ("donne_un_coup", DRAW, "random.randint(0, 100) <=", "'adresse': 0", "instead of 0%"),
        ("donne_un_coup", DRAW, "random.randint(1, 100) <", "'adresse': 100", "gives 0 in"),
        ("donne_un_coup", DRAW, "100 * random.random() ** 1.3 <", "", "of 5000 calls"),
        ("donne_un_coup", "return 0", "return None", "'ptsVie': 0", "returns None instead of 0"),
        ("prend_un_coup", STOPPED, "coup * g['armure'] / 100", "", "94.4 instead of 94"),
        ("prend_un_coup", "max(0, ", "(", "'armure': 0}, 1)", "ptsVie at -1"),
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
        ("moyenne_caracteristique", "values())", "values() if est_vivant(g))", "", "instead of"),
        ("les_plus", LES_PLUS, LES_PLUS + "[:1]", "'Boris'", "['Olga'] instead of ['Olga', 'B"),
        ("les_plus", LES_PLUS, "    return max(equipe, default=[])", "", "'Olga' instead of ['"),
    ],
)
def test_a_wrong_function_is_shown_a_short_case(function, old, new, case, fault):
    check = verifier(student(old, new, only=function))[function]
    assert not check.right
    assert case in check.case
    assert fault in check.fault


@pytest.mark.parametrize(
    ("function", "old", "new"),
    [
        ("prend_un_coup", STOPPED, "coup * g['armure'] // 100"),
        ("prend_un_coup", STOPPED, "int(coup * (g['armure'] / 100))"),
        ("prend_un_coup", f"(coup - {STOPPED})", "-(-coup * (1 - g['armure'] / 100) // 1)"),
        ("moyenne_caracteristique", "/ len", "// len"),
        ("moyenne_caracteristique", "len(equipe)", "max(1, len(equipe))"),
        ("les_plus", "in equipe if", "in sorted(equipe) if"),
        ("les_plus", LES_PLUS, "    list(equipe)[0]\n" + LES_PLUS),
        ("les_plus", LES_PLUS, f"    r ={LES_PLUS[10:]}\n    return r[0] if len(r) == 1 else r"),
    ],
)
def test_what_the_exercise_leaves_open_is_accepted_unless_strict(function, old, new):
    work = student(old, new, only=function)
    check = verifier(work)[function]
    assert check.right and len(check.remarks) == 1
    assert not verifier(work, strict=True)[function].right


def test_the_report_is_in_either_language():
    wrong = student("> 0", ">= 0", only="est_vivant")
    assert str(verifier(wrong, "fr")).splitlines()[:5] == [
        "est_vivant : faux",
        "  Avec est_vivant({'ptsVie': 0})",
        "  elle renvoie True au lieu de False",
        "donne_un_coup : faux",
        "  Aucune fonction ne porte ce nom.",
    ]
    assert "Right: 0 of 6" in str(verifier(wrong))


def test_a_module_that_is_not_installed_spares_the_others_of_its_line(tmp_path):
    path = tmp_path / "a.py"
    path.write_text(SOLUTION.replace("import random", "import not_installed.at_all as it, random"))
    review = verifier(path)
    assert review.total == 6 and "not_installed" in review.remarks[0]


def test_a_variable_that_hides_pythons_function_is_told_of_and_costs_nothing(tmp_path):
    ending = ("def volee", "max = ['Olga']\nrandom = 4\ndef volee")
    (tmp_path / "a.py").write_text(SOLUTION.replace(*ending))
    work = student(*ending)
    for review in (verifier(work), verifier(tmp_path / "a.py")):
        assert review.total == 6 and "max hides" in review.remarks[0]
    assert work["max"] == ["Olga"]
    assert "holds 96, which is no function" in verifier({"les_plus": 96})["les_plus"].fault


def test_an_attack_is_said_to_leave_its_points():
    assert verifier(student(VOLLEY, ONE_DRAW), "fr")["attaque"].fault.startswith("elle laisse")
