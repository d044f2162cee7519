"""Figures as the table and the plot of `docs/performance.md`."""

import re
from collections.abc import Sequence
from pathlib import Path

from benchmarks.speed.measuring import Figure

_HEAD = "| Measure | Ours | Against | Theirs | Ratio | Target | Met |\n|---|--:|---|--:|--:|--:|---|\n"
_UNITS = {"s": ((1, "s"), (1e-3, "ms"), (1e-6, "µs")), "B": ((1 << 20, "MiB"),)}
_MET, _MISSED, _INK = "#2a78d6", "#eb6834", "#0b0b0b"


def table(figures: Sequence[Figure]) -> str:
    rows = [
        (
            one.measure,
            _amount(one.ours, one.unit),
            one.against,
            _amount(one.theirs, one.unit),
            _ratio(one.ours / one.theirs),
            _ratio(one.most) if one.most else "",
            ("yes" if _meets(one) else "**no**") if one.most else "",
        )
        for one in figures
    ]
    return _HEAD + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def publish(figures: Sequence[Figure], page: Path) -> None:
    """Replaces the page's table of figures, and the plot beside it."""
    old = re.compile(re.escape(_HEAD) + r"(?:\|.*\n)*")
    page.write_text(old.sub(lambda _: table(figures), page.read_text(encoding="utf-8")), encoding="utf-8")
    _plot([one for one in figures if one.most], page.with_suffix(".png"))


def _meets(figure: Figure) -> bool:
    return figure.ours <= figure.theirs * figure.most


def _amount(value: float, unit: str) -> str:
    size, name = next((pair for pair in _UNITS[unit] if value >= pair[0]), _UNITS[unit][-1])
    return f"{value / size:,.{0 if value >= 10 * size else 2}f} {name}"


def _ratio(ratio: float) -> str:
    return f"1/{1 / ratio:,.0f}" if ratio <= 0.2 else f"{ratio:.2f}".rstrip("0").rstrip(".")


def _plot(figures: Sequence[Figure], path: Path) -> None:
    from matplotlib.figure import Figure as Sheet

    sheet = Sheet((11, 1.2 + 0.34 * len(figures)), layout="constrained")
    axes, places = sheet.subplots(), range(len(figures))
    for met, colour, label in ((True, _MET, "measured, met"), (False, _MISSED, "measured, missed")):
        if own := [(one.ours / one.theirs, at) for at, one in enumerate(figures) if _meets(one) == met]:
            axes.scatter(
                *zip(*own, strict=True), 45, colour, marker="o" if met else "D", label=label, zorder=3
            )
    axes.scatter([one.most for one in figures], places, 160, _INK, marker="|", label="target", zorder=2)
    axes.set_yticks(places, [f"{one.measure}, against {one.against}".replace("`", "") for one in figures])
    axes.set(xscale="log", xlabel="ours ÷ theirs; further left is better", ylim=(len(figures) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(lambda ratio, _: _ratio(ratio))
    axes.grid(color="#e5e5e5")
    axes.tick_params(which="both", length=0, labelsize=9)
    axes.spines[:].set_visible(False)
    sheet.legend(loc="outside upper right", ncols=3, frameon=False)
    sheet.savefig(path, dpi=100)
