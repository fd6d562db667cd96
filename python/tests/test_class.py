"""`python -m joute.guerriers`, on forty model-labelled solutions and on what goes wrong in a class."""

import csv
import html
import io
import json
import os
import subprocess
import sys
import zipfile

import pytest
from joute.guerriers import verifier
from joute.guerriers.__main__ import main

FUNCTIONS = [
    "est_vivant",
    "donne_un_coup",
    "prend_un_coup",
    "attaque",
    "moyenne_caracteristique",
    "les_plus",
]
ALIVE = "def est_vivant(g):\n    return g['ptsVie'] > 0\n"


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder of its own, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["--lang=en", *map(str, arguments)]), *capsys.readouterr())


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file, delimiter=";")}


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_forty_solutions_are_faulted_where_their_labels_say(marked, labels):
    found = {row["file"]: [it for it in FUNCTIONS if not row[it]] for row in marked["files"]}
    assert found == labels and len(labels) == 40


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (2, "prend_un_coup: Accepted: what the armour stops is rounded down"),
        (6, "The statement at line 2 was left unfinished: it waits for input()"),
        (7, "les_plus: Accepted: a lone name is not in a list"),
        (13, "Syntax error at cell 4, line 1"),
        (21, "'random' is not defined (line 5). Is an import missing?"),
        (23, "it leaves ptsVie at 94.4 instead of 94"),
        (27, "the key 'ptsvie' to a warrior. Did you mean 'ptsVie'?"),
        (31, "attaque: it never ends"),
        (36, "prend_un_coup: Syntax error at line 13"),
        (37, "Should estVivant be renamed?"),
        (38, "KeyError: 'armur' (cell 4, line 3). Did you mean 'armure'?"),
        (39, "attaque: This is Joute's own function"),
    ],
)
def test_a_remark_tells_the_pupil_where_to_look(marked, number, words):
    assert words in marked["files"][number - 1]["remarks"]


def test_the_commonest_faults_come_first(marked):
    assert marked["commonest"][0] == {"function": "donne_un_coup", "kind": "rate", "files": 3}


def test_a_zip_gives_a_table_a_sheet_and_pages_in_which_pupils_text_stays_text(mark, tmp_path):
    shouts = "def est_vivant(g):\n    raise ValueError('<script>\\x1b[2J,=1+1')  # </li><b>\n"
    files = {
        "=2+2.py": shouts,
        "../../élève 10.py": ALIVE,
        "élève 2/rendu.zip": zipped({"a.py": ALIVE, "deeper.zip": "x"}),
        "<i>\x1b.ipynb": "{",
        "index.py": "",
        "CON.py": "",
        "con.py": b"\0",
        "rapport.docx": "x",
        "__MACOSX/._a.py": "x",
    }
    (tmp_path / "classe.zip").write_bytes(zipped(files))
    status, table, errors = mark("classe.zip")
    assert status == 0 and "deeper.zip, rapport.docx" in errors
    assert "élève 10.py" in table and "Commonest faults" in table and "\x1b" not in table

    sheet = tmp_path / "corrections/notes.csv"
    header = ";".join(["\ufefffile", *FUNCTIONS, "total", "remarks\r\n"])
    assert sheet.read_bytes().startswith(header.encode())
    marks = rows(sheet)
    assert [(name, row["total"]) for name, row in marks.items()][-4:] == [
        ("élève 2/rendu.zip/a.py", "1"),
        ("élève 10.py", "1"),
        ("index.py", "0"),
        ("rapport.docx", "0"),
    ]
    assert ",'=1+1" in marks["'=2+2.py"]["remarks"]
    assert marks["<i>\ufffd.ipynb"]["remarks"] == "This file is not a notebook that can be read."

    assert sorted(os.listdir(tmp_path)) == ["classe.zip", "corrections"]
    pages = {it.name: it.read_text(encoding="utf-8") for it in sheet.parent.glob("*.html")}
    assert len(pages) == 9 and {"index.html", "index-2.html", "CON_.html"} < set(pages)
    assert not any(tag in page for tag in ("<script>", "<b>", "<i>") for page in pages.values())
    assert f'<li class="blamed">{html.escape(shouts.splitlines()[1])}</li>' in pages["2-2.html"]


def test_earlier_marks_are_kept_unless_told(mark, tmp_path):
    (tmp_path / "a.py").write_text(ALIVE)
    (tmp_path / "notes.csv").write_text("mine")
    status, _, errors = mark("a.py", "--csv", "notes.csv")
    assert (status, (tmp_path / "notes.csv").read_text()) == (1, "mine") and "--force" in errors
    assert mark("a.py", "--csv", "notes.csv", "--force")[0] == 0
    assert "Moyenne : 1,0 sur 6" in mark("*.py", "--lang", "fr")[1]
    assert rows("notes.csv")["a.py"]["est_vivant"] == "1"
    assert "Aucune fonction" in rows("corrections-2/notes.csv")["a.py"]["remarks"]


def test_what_cannot_be_marked_is_refused_by_name(mark, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    (tmp_path / "bad.zip").write_text("x")
    (tmp_path / "large.zip").write_bytes(zipped({f"{n}.py": "#" * 400_000 for n in range(3)}))
    monkeypatch.setattr("joute.guerriers._class.gather.MAX_UNPACKED_MEGABYTES", 1)
    for path, words in [
        ("absent.py", "absent.py: there is no such file"),
        ("empty", "No Python file"),
        ("bad.zip", "bad.zip: This zip is damaged"),
        ("large.zip", "2.py: Zips may hold"),
    ]:
        status, _, errors = mark(path)
        assert status == 1 and words in errors
    assert not (tmp_path / "corrections").exists()
    for arguments in [(), ("empty", "--timeout", "0"), ("empty", "--standalone", "v.py")]:
        with pytest.raises(SystemExit, match="2"):
            mark(*arguments)


def test_a_function_past_a_limit_costs_no_other(mark, tmp_path):
    (tmp_path / "a.py").write_text(
        "import itertools, os\nos._exit(3)\n"
        + ALIVE
        + "def donne_un_coup(g): return sum(itertools.repeat(0))\n"
        + "def prend_un_coup(g, c): return [b'x' * 2**27 for _ in range(16)]\n"
        + "def attaque(a, b): os.abort()\n"
        + "def les_plus(e, c): return [n for n in e if all(e[n][c] >= g[c] for g in e.values())]\n"
    )
    (row,) = json.loads(mark("a.py", "--json", "--timeout=2", "--memory=400")[1])["files"]
    assert [row[name] for name in FUNCTIONS] == [1, 0, 0, 0, 0, 1]
    for words in (
        "more than 2 s",
        "MemoryError",
        "attaque: it brings Python to a stop",
        "line 2 was",
    ):
        assert words in row["remarks"]


def test_a_file_runs_in_another_process_and_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    checks = f"import os\nassert not os.listdir() and os.getpid() != {os.getpid()}\n"
    (tmp_path / "a.py").write_text(checks + "open('mine', 'w')\nos.system('echo noise')\n" + ALIVE)
    review = verifier("a.py")
    assert (review.total, review.remarks, os.listdir()) == (1, (), ["a.py"])
    with pytest.raises(FileNotFoundError):
        verifier(tmp_path / "b.py")


def test_a_console_without_accents_still_gets_its_table(tmp_path):
    (tmp_path / "é.py").write_text(ALIVE)
    ran = subprocess.run(
        [sys.executable, "-m", "joute.guerriers", "."],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert b"?.py" in ran.stdout


def test_the_standalone_file_and_the_lines_that_call_it_cost_nothing(mark, tmp_path):
    assert mark("--standalone", "verificateur.py")[0] == 0
    calls = "from verificateur import verifier\nprint(verifier(globals()))\n"
    (tmp_path / "a.py").write_text(ALIVE + calls)
    (row,) = json.loads(mark(".", "--json")[1])["files"]
    assert (row["file"], row["total"]) == ("a.py", 1) and "line" not in row["remarks"]


def test_each_pupil_of_a_moodle_zip_has_one_row_and_a_page_under_their_name(mark, tmp_path):
    folder = "{}_10_assignsubmission_file_/{}".format
    files = {
        folder("Ada Roy", "tp.py"): ALIVE,
        folder("Ada Roy", "main.py"): "from tp import *\nprint(est_vivant({'ptsVie': 1}))\n",
        folder("Ada Roy", "rapport.pdf"): "x",
        folder("Bo", "tp.py.txt"): ALIVE,
        folder("Cy", "tp"): ALIVE,
        folder("Di", "tp.docx"): b"PK\0",
    }
    (tmp_path / "classe.zip").write_bytes(zipped(files))
    _, table, errors = mark("classe.zip")
    marks = rows("corrections/notes.csv")
    assert [row["total"] for row in marks.values()] == ["1", "1", "1", "0"]
    assert "not in the mean" in marks[folder("Di", "tp.docx")]["remarks"]
    assert "Files: 3. Mean: 1.0" in table and "main.py" in errors
    page = (tmp_path / "corrections/Ada-Roy-tp.html").read_text(encoding="utf-8")
    assert "<h1>Ada Roy – tp.py</h1>" in page


def test_in_a_groups_folder_an_empty_file_and_a_lone_document_have_their_rows(mark, tmp_path):
    files = {f"{group}/{name}.py": ALIVE for group in "AB" for name in ("ada", "bo", "cy", "di")}
    files |= {"A/ed.py": "", "A/flo.docx": "x", "A/ada-rapport.docx": "x", "A/logo.png": "x"}
    (tmp_path / "classe.zip").write_bytes(zipped(files))
    mark("classe.zip")
    assert set(files) - set(rows("corrections/notes.csv")) == {"A/ada-rapport.docx", "A/logo.png"}


def test_the_sheets_remarks_give_the_call_and_leave_the_empty_team_to_the_page(mark, tmp_path):
    best = "def les_plus(e, c):\n    m = max(g[c] for g in e.values())\n"
    best += "    return [n for n in e if e[n][c] == m]\n"
    (tmp_path / "a.py").write_text(ALIVE.replace(">", ">=") + best)
    mark("a.py")
    remarks = rows("corrections/notes.csv")["a.py"]["remarks"]
    assert "[With est_vivant({'ptsVie': 0})]" in remarks and "empty team" not in remarks
    assert "empty team" in (tmp_path / "corrections/a.html").read_text(encoding="utf-8")
