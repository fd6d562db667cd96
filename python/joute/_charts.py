"""Bars as SVG, for notebooks. Text and axes take the page's colour, so they suit a dark one too."""

import math
from collections.abc import Mapping, Sequence
from html import escape

from ._joute import language, say

WIDTH, HEIGHT, LEFT, BOTTOM = 640, 200, 56, 24
BLUE, ORANGE, GREY = "#4a90d9", "#e88532", "#8a8a8a"
MOST_BARS = 100
UNSEEN = 0.002
"""Values this much rarer than the commonest would have no height."""


def decimal(text: str) -> str:
    return text.replace(".", ",") if language() == "fr" else text


def _percent(share: float) -> str:
    """What can fail is never shown as certain."""
    text = "> 99.9" if 0.9995 <= share < 1 else f"{100 * share:.3g}"
    return decimal(text) + (" %" if language() == "fr" else "%")


def _text(x: float, y: float, anchor: str, text: object) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(str(text))}</text>'


def _bar(x: float, y: float, width: float, height: float, colour: str, tip: str = "") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {place} fill="{colour}"><title>{escape(tip)}</title></rect>'


def _figure(title: str, height: int, parts: Sequence[str]) -> str:
    return (
        f"<p><b>{escape(title)}</b></p>"
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        f' style="max-width:100%" role="img" aria-label="{escape(title)}" fill="currentColor"'
        f' font-family="sans-serif" font-size="13">{"".join(parts)}</svg>'
    )


def wins(left: float, right: float, draw: float) -> str:
    names = (say("left-wins"), say("right-wins"), say("nobody-wins"))
    start, parts = 130, []
    rows = zip(names, (left, right, draw), (BLUE, ORANGE, GREY), strict=True)
    for row, (name, share, colour) in enumerate(rows):
        top, length = 26 * row, share * (WIDTH - start - 80)
        parts += [
            _text(start - 8, top + 15, "end", name),
            _bar(start, top, length, 20, colour),
            _text(start + length + 6, top + 15, "start", _percent(share)),
        ]
    return _figure(say("python-chart-wins"), 26 * len(names), parts)


def lengths(chances: Mapping[int, float], mean: float) -> str:
    return histogram(say("length-title", mean=decimal(f"{mean:.2f}")), chances)


def histogram(title: str, chances: Mapping[int, float], reached: int | None = None) -> str:
    """Values are grouped when there are too many. Bars from `reached` on stand out."""
    least = UNSEEN * max(chances.values(), default=0)
    seen = [value for value, chance in chances.items() if chance >= least and chance > 0]
    if not seen:
        return ""
    size = math.ceil((max(seen) - min(seen) + 1) / MOST_BARS)
    starts = range(min(seen), max(seen) + 1, size)
    bars = [sum(chances.get(start + more, 0.0) for more in range(size)) for start in starts]
    step, floor = min(60, (WIDTH - LEFT - 16) / len(bars)), HEIGHT - BOTTOM
    scale, parts = (floor - 10) / max(bars), []
    for share in (0, max(bars) / 2, max(bars)):
        y = floor - share * scale
        parts.append(_bar(LEFT, y, step * len(bars), 1, "#8885"))
        parts.append(_text(LEFT - 6, y + 4, "end", _percent(share)))
    every = next(gap for gap in (1, 2, 5, 10) if gap * step >= 40)
    for place, (start, share) in enumerate(zip(starts, bars, strict=True)):
        x, name = LEFT + place * step, f"{start} … {start + size - 1}" if size > 1 else start
        colour = ORANGE if reached is not None and start >= reached else BLUE
        tip = say("labelled", label=str(name), text=_percent(share))
        parts.append(_bar(x, floor - share * scale, step * 0.88, share * scale, colour, tip))
        if start // size % every == 0:
            parts.append(_text(x + step * 0.44, HEIGHT - 6, "middle", start))
    return _figure(title, HEIGHT, parts)
