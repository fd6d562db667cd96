"""The verdicts, as data, as text and as HTML."""

from __future__ import annotations

import html
from dataclasses import asdict, dataclass
from typing import Any

from ..._joute import say

FUNCTIONS = (
    "est_vivant",
    "donne_un_coup",
    "prend_un_coup",
    "attaque",
    "moyenne_caracteristique",
    "les_plus",
)
FALSE_ALARMS_ONE_IN = 1_000_000
LONGEST_CALL = 90


@dataclass(frozen=True)
class Check:
    """One function's verdict. If it is wrong: a short call that shows it, and how.

    `kind` is the same word for the same sort of fault. An error has its `line`, and in a notebook
    its `cell`. `remarks` tell what was accepted because the exercise leaves it open.
    """

    function: str
    right: bool
    case: str | None = None
    fault: str | None = None
    kind: str | None = None
    line: int | None = None
    cell: int | None = None
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class Review:
    """The verdict on each of the six functions. It is true if all are right.

    `remarks` are about the rest of the file, and cost no mark.
    """

    checks: tuple[Check, ...]
    lang: str
    remarks: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        """How many functions are right."""
        return sum(check.right for check in self.checks)

    def __bool__(self) -> bool:
        return all(check.right for check in self.checks)

    def __getitem__(self, function: str) -> Check:
        return {check.function: check for check in self.checks}[function]

    def __repr__(self) -> str:
        return f"Review(wrong={[check.function for check in self.checks if not check.right]})"

    def __str__(self) -> str:
        lines = []
        for check in self.checks:
            details = [self._call(check), check.fault, *check.remarks]
            lines.append(self._verdict(check))
            lines += ["  " + line for each in details if each for line in each.splitlines()]
        return "\n".join([*lines, *self.remarks, self._summary()])

    def _repr_html_(self) -> str:
        def paragraph(text: str | None, style: str = "") -> str:
            return f'<p style="margin:.3em 0;{style}">{html.escape(text)}</p>' if text else ""

        def card(check: Check) -> str:
            colour, sign = ("#2e8b57", "✓") if check.right else ("#d0342c", "✗")
            return (
                f'<div style="margin:.6em 0;padding:.3em .9em;border-left:.3em solid {colour};'
                f'background:{colour}14;break-inside:avoid">'
                + paragraph(f"{sign} {self._verdict(check)}", "font-weight:bold")
                + paragraph(self._call(check), "font:.9em/1.5 monospace;white-space:pre-wrap")
                + paragraph(check.fault)
                + "".join(paragraph(remark, "font-style:italic") for remark in check.remarks)
                + "</div>"
            )

        parts = [*map(card, self.checks), *map(paragraph, (*self.remarks, self._summary()))]
        # The classes keep notebooks from reading dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    def _verdict(self, check: Check) -> str:
        if check.right:
            return say("verify-right", self.lang, name=check.function)
        return say("verify-wrong", self.lang, name=check.function)

    def _call(self, check: Check) -> str | None:
        """A long call has a line for each warrior."""
        if not check.case:
            return None
        said = say("verify-call", self.lang, call=check.case)
        if len(said) <= LONGEST_CALL:
            return said
        return said.replace("}, {", "},\n" + " " * (said.index("(") + 1) + "{")

    def _summary(self) -> str:
        right, total = self.total, len(self.checks)
        return say("verify-summary", self.lang, right=right, total=total)

    def records(self) -> list[dict[str, Any]]:
        """A row for each function."""
        return [{**asdict(check), "remarks": " ".join(check.remarks)} for check in self.checks]

    def to_dict(self) -> dict[str, Any]:
        """Whether all are right, and each one's verdict."""
        remarks = list(self.remarks)
        return {
            "right": bool(self),
            "total": self.total,
            "checks": self.records(),
            "remarks": remarks,
        }
