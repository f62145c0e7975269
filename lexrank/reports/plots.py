"""Small SVG charts. Every piece of the user's text passes through `escape`."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup, escape

_TICKS = (-1, -0.5, 0, 0.5, 1)
_MOST_POINTS, _LONGEST_LABEL = 1500, 26


def _svg(width: int, height: int, title: str, parts: list[str]) -> Markup:
    head = f'<svg viewBox="0 0 {width} {height}" role="img" aria-label="{escape(title)}">'
    return Markup(head + "".join(parts) + "</svg>")


def _text(x: float, y: float, text: object, anchor: str = "middle", extra: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {extra}>{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, kind: str = "grid") -> str:
    return f'<line class="{kind}" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"/>'


def _bar(x: float, y: float, width: float, height: float, value: float, tip: str) -> str:
    kind = "positive" if value >= 0 else "negative"
    box = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect class="{kind}" {box} rx="1.5"><title>{escape(tip)}</title></rect>'


def histogram(scores: np.ndarray) -> Markup:
    counts, edges = np.histogram(scores, 40, (-1, 1))
    step = 10 ** np.floor(np.log10(max(counts.max(), 2) / 2))
    step *= next(factor for factor in (1, 2, 5, 10) if counts.max() / (step * factor) <= 5)
    left, width, bottom, unit = 56, 870, 200, 185 / max(counts.max(), 1)
    parts = [_text(left + width / 2, 240, "score")]
    for level in np.arange(0, counts.max() + 1, step):
        y = bottom - level * unit
        parts += [_line(left, y, left + width, y), _text(left - 8, y + 4, f"{level:,.0f}", "end")]
    for place, (count, low) in enumerate(zip(counts, edges, strict=False)):
        box = (left + place * width / 40 + 1, bottom - count * unit, width / 40 - 2, count * unit)
        parts.append(
            _bar(*box, low + 0.025, f"{count:,} terms from {low:z.2f} to {low + 0.05:z.2f}")
        )
    parts += [_text(left + (tick + 1) * width / 2, bottom + 18, f"{tick:g}") for tick in _TICKS]
    return _svg(940, 248, "Distribution of scores", parts)


def scatter(
    terms: Sequence[str], xs: np.ndarray, ys: np.ndarray, x_label: str, y_label: str
) -> Markup:
    def across(value: float) -> float:
        return 56 + (value + 1) * 190

    def up(value: float) -> float:
        return 390 - (value + 1) * 190

    parts = [_text(246, 432, x_label), _text(-200, 14, y_label, extra='transform="rotate(-90)"')]
    for tick in _TICKS:
        parts += [
            _line(across(tick), up(-1), across(tick), up(1)),
            _text(across(tick), 408, f"{tick:g}"),
        ]
        parts += [
            _line(across(-1), up(tick), across(1), up(tick)),
            _text(48, up(tick) + 4, f"{tick:g}", "end"),
        ]
    parts.append(_line(across(-1), up(-1), across(1), up(1), "guide"))
    for row in np.random.default_rng(0).permutation(len(xs))[:_MOST_POINTS]:
        x, y = across(xs[row]), up(ys[row])
        tip = escape(f"{terms[row]}: {xs[row]:z.2f}, {ys[row]:z.2f}")
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.6"><title>{tip}</title></circle>')
    return _svg(450, 440, f"{y_label} against {x_label}", parts)


def bars(labels: Sequence[str], values: np.ndarray, title: str, digits: int = 3) -> Markup:
    """Horizontal bars from a shared zero."""
    low, high = min(values.min(initial=0), 0), max(values.max(initial=0), 1e-12)
    unit = 195 / (high - low)
    zero, parts = 200 - low * unit, []
    for place, (label, value) in enumerate(zip(labels, values, strict=True)):
        y, shown = (
            4 + place * 22,
            label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…",
        )
        parts.append(_bar(min(zero, zero + value * unit), y, abs(value) * unit, 16, value, label))
        parts += [
            _text(191, y + 12.5, shown, "end", 'class="label"'),
            _text(448, y + 12.5, f"{value:z.{digits}f}", "end"),
        ]
    height = 6 + 22 * len(labels)
    return _svg(450, height, title, [*parts, _line(zero, 0, zero, height, "axis")])
