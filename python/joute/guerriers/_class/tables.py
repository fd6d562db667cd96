"""A class's marks for a terminal, a spreadsheet and a program."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict

from ..._joute import say
from ..._result import Record
from .._verifier.review import FUNCTIONS
from .marks import SHORT_TITLES, Mark, commonest, mean_said, right_counts
from .pupils import title_of

WIDEST_NAME = 40


def _width(text: str) -> int:
    signs = (sign for sign in text if not unicodedata.combining(sign))
    return sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in signs)


def _cut(name: str) -> str:
    """A platform puts the pupil's name first, and the file's last."""
    return name if len(name) <= WIDEST_NAME else f"{name[: WIDEST_NAME - 13]}…{name[-12:]}"


def text_table(marks: Sequence[Mark], lang: str) -> str:
    rows = [[say("python-class-file", lang), *SHORT_TITLES, "total"]]
    for mark in marks:
        verdicts = ("1" if check.right else "0" for check in mark.review.checks)
        rows.append(
            [_cut(title_of(mark.work.name)), *verdicts, f"{mark.review.total}/{len(FUNCTIONS)}"]
        )
    counts = right_counts(marks)
    rows.append([say("python-class-right", lang), *map(str, counts), ""])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name + " " * (widths[0] - _width(name)), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    ]
    lines += ["", mean_said(marks, lang)]
    if faults := commonest(marks):
        lines += ["", say("python-class-commonest", lang)]
        for fault in faults:
            lines.append(f"{fault.files:4}  {fault.said(lang)}")
    return "\n".join(line.rstrip() for line in lines)


def _row(mark: Mark) -> Record:
    verdicts = {check.function: int(check.right) for check in mark.review.checks}
    remarks = " | ".join(mark.remarks())
    return {"file": mark.work.name, **verdicts, "total": mark.review.total, "remarks": remarks}


def _as_text(cell: object) -> object:
    """A spreadsheet runs what starts with these signs, and an English one cuts cells at commas."""
    if not isinstance(cell, str):
        return cell
    return re.sub(r"""(^|,)(?=[\s"]*[=+\-@])(?!(?<=,) )""", r"\1'", cell)


def csv_table(marks: Sequence[Mark]) -> bytes:
    """French Excel needs the semicolons, and the mark that starts UTF-8 for the accents."""
    text, rows = io.StringIO(), [_row(mark) for mark in marks]
    lines = [list(rows[0]), *(map(_as_text, row.values()) for row in rows)]
    csv.writer(text, delimiter=";").writerows(lines)
    return text.getvalue().encode("utf-8-sig")


def json_document(marks: Sequence[Mark], ignored: Sequence[str]) -> Record:
    return {
        "files": [_row(mark) | {"checks": mark.review.records()} for mark in marks],
        "commonest": [asdict(fault) for fault in commonest(marks)],
        "ignored": list(ignored),
    }
