"""A page of feedback for each pupil, and one for the teacher. None loads anything or runs a script."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from urllib.parse import quote

from ..._joute import say
from .._verifier.review import FUNCTIONS
from .._verifier.source import Cell
from .._verifier.text import printable
from .marks import SHORT_TITLES, Mark, commonest, mean_said, right_counts
from .pupils import title_of

INDEX = "index.html"
LONGEST_STEM = 80
_DEVICES = re.compile(r"(con|prn|aux|nul|com\w|lpt\w)", re.IGNORECASE)
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 0 auto; padding: 1rem; }
h1, p { overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; line-height: 1.2; }
h2 { font-size: 1.2rem; margin-top: 2rem; }
h3 { font-size: 1rem; margin-bottom: 0; }
.total { font-size: 2rem; font-weight: bold; margin: 0; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #8885; text-align: center; }
thead th { font-size: .85rem; }
tr > :first-child { text-align: left; }
.right { background: #2e8b5722; }
.wrong, .blamed { background: #d0342c33; }
ol.code { font: .85rem/1.5 monospace; padding-left: 3.5em; background: #8881; tab-size: 4; }
ol.code li { white-space: pre-wrap; overflow-wrap: anywhere; min-height: 1.5em; }
ol.code li::marker { color: #888; }
"""


def pages(marks: Sequence[Mark], ignored: Sequence[str], lang: str) -> dict[str, str]:
    """Each page by its file's name."""
    names = list(_file_names(marks))
    own = {name: _feedback(mark, lang) for name, mark in zip(names, marks, strict=True)}
    return {INDEX: _index(marks, names, ignored, lang), **own}


def _file_names(marks: Sequence[Mark]) -> Iterator[str]:
    """Letters, digits and dashes only, so that each is valid and distinct on every system."""
    taken = {INDEX}
    for mark in marks:
        stem = re.sub(r"\.(pyw?|ipynb)$", "", title_of(mark.work.name), flags=re.IGNORECASE)
        stem = re.sub(r"[^\w-]+", "-", stem).strip("-")
        stem = stem.encode()[:LONGEST_STEM].decode(errors="ignore")
        stem += "_" * (not stem or bool(_DEVICES.fullmatch(stem)))
        name, count = f"{stem}.html", 1
        while name.casefold() in taken:
            count += 1
            name = f"{stem}-{count}.html"
        taken.add(name.casefold())
        yield name


def _page(title: str, body: Sequence[str], lang: str) -> str:
    head = [
        f'<!DOCTYPE html>\n<html lang="{lang}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>",
    ]
    return "\n".join([*head, f"<main>\n<h1>{escape(title)}</h1>", *body, "</main>\n</html>\n"])


def _tag(name: str, text: object, attributes: str = "") -> str:
    return f"<{f'{name} {attributes}'.strip()}>{escape(str(text))}</{name}>"


def _feedback(mark: Mark, lang: str) -> str:
    """It has no link to the others, since it is handed to the pupil."""
    review = mark.review
    body = [_tag("p", f"{review.total} / {len(FUNCTIONS)}", 'class="total"'), review._repr_html_()]
    cells = [cell for cell in mark.work.cells if cell.text.strip()]
    if cells:
        body.append(_tag("h2", say("python-class-code", lang)))
    for cell in cells:
        if cell.number is not None:
            body.append(_tag("h3", say("python-class-cell", lang, cell=cell.number)))
        body.append(_listing(cell, {it.line for it in review.checks if it.cell == cell.number}))
    return _page(title_of(mark.work.name), body, lang)


def _listing(cell: Cell, blamed: set[int | None]) -> str:
    lines = (
        _tag("li", printable(line.expandtabs(4)), 'class="blamed"' * (number in blamed))
        for number, line in enumerate(cell.text.rstrip().split("\n"), 1)
    )
    return f'<ol class="code">{"".join(lines)}</ol>'


def _index(marks: Sequence[Mark], names: Sequence[str], ignored: Sequence[str], lang: str) -> str:
    def row(mark: Mark, page: str) -> str:
        link = _tag("a", title_of(mark.work.name), f'href="{quote(page)}"')
        cells = [
            _tag("td", 1, 'class="right"')
            if check.right
            else _tag("td", 0, f'class="wrong" title="{escape(check.fault or "")}"')
            for check in mark.review.checks
        ]
        return f"<tr><td>{link}</td>{''.join(cells)}{_tag('th', mark.review.total)}</tr>"

    body = [_tag("p", mean_said(marks, lang))]
    if faults := commonest(marks):
        body += [_tag("h2", say("python-class-commonest", lang)), "<ul>"]
        for fault in faults:
            body.append(_tag("li", f"{fault.files} × {fault.said(lang)}"))
        body.append("</ul>")
    titles = (say("python-class-file", lang), *SHORT_TITLES, "total")
    counts = right_counts(marks)
    sums = (say("python-class-right", lang), *counts, "")
    body += [
        '<div class="scroll" tabindex="0"><table>',
        f"<thead><tr>{''.join(_tag('th', title) for title in titles)}</tr></thead><tbody>",
        *map(row, marks, names),
        f"</tbody><tfoot><tr>{''.join(_tag('th', each) for each in sums)}</tr></tfoot></table></div>",
    ]
    if ignored:
        body += [_tag("h2", say("python-class-ignored", lang)), "<ul>"]
        body += [*(_tag("li", name) for name in ignored), "</ul>"]
    return _page(say("python-class-title", lang), body, lang)
