"""The report's charts, each as the address of an SVG image."""

import base64
import io
from collections import Counter
from collections.abc import Mapping, Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from worldfleet.formats.arena import ArmName, Interval, Results, Scored

_COLOURS: dict[ArmName, str] = {"targeted": "#2563c9", "control": "#d9791a"}
_GREY = "#5b6572"
_KINDS = ("#6a4c9c", "#2a9d8f", "#c9486b", "#d4b52c", "#7a5a3c", "#7fb8e0", "#a8b0bb")
"""None is an arm's."""
_WIDTH, _HEIGHT = 5.6, 3.3


def held_out(results: Results) -> str:
    axes, before = _axes("Held-out tasks passed"), results.before.rate
    _points(axes, [0], [before], _GREY, "before training")
    for at, name in enumerate(arms := _arms_of(results)):
        rates = [one.arms[name].held_out.rate for one in results.rounds]
        places = [one.number + 0.08 * (at - (len(arms) - 1) / 2) for one in results.rounds]
        axes.plot([0, *places], [before.value, *(rate.value for rate in rates)], color=_COLOURS[name])
        _points(axes, places, rates, _COLOURS[name], name)
    axes.set(xlabel="Round", xticks=range(len(results.rounds) + 1), ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    _legend(axes)
    return _image(axes)


def rewards(results: Results) -> str:
    axes = _axes("Mean reward")
    for name in _arms_of(results):
        done = 0
        for one in results.rounds:
            own = one.arms[name].rewards
            steps, label = range(done + 1, done + len(own) + 1), None if done else name
            axes.plot(steps, own, color=_COLOURS[name], marker=".", linewidth=1, label=label)
            if done:
                axes.axvline(done + 0.5, color=_GREY, linewidth=0.6, linestyle=":")
            done += len(own)
    axes.set(xlabel="Step, over all rounds", ylim=(-0.03, 1.03))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    _legend(axes)
    return _image(axes)


def intervals(rows: Mapping[str, Interval], label: str) -> str:
    """Differences, each on a line of its own."""
    axes = _axes("", max(0.9 + 0.4 * len(rows), _HEIGHT))
    axes.axvline(0, color=_GREY, linewidth=0.8)
    for at, one in enumerate(rows.values()):
        axes.hlines(at, one.low * 100, one.high * 100, color=_COLOURS["targeted"], linewidth=2)
        axes.plot(one.value * 100, at, "o", color=_COLOURS["targeted"])
    axes.set_yticks(range(len(rows)), list(rows), parse_math=False)
    axes.set(xlabel=label, ylim=(len(rows) - 0.5, -0.5))
    return _image(axes)


def failures(runs: Mapping[str, Scored]) -> str:
    """The commonest kinds have a colour each."""
    axes, totals = _axes("", max(1.5 + 0.3 * len(runs), _HEIGHT)), Counter[str]()
    counts = [{str(kind): count for kind, count in run.kinds.items()} for run in runs.values()]
    for own in counts:
        totals.update(own)
    named = [kind for kind, _ in totals.most_common(len(_KINDS) - 1)]
    groups = {kind: [kind] for kind in named} | {"others": [kind for kind in totals if kind not in named]}
    left = [0] * len(runs)
    for (label, kinds), colour in zip(groups.items(), _KINDS, strict=False):
        if kinds:
            widths = [sum(own.get(kind, 0) for kind in kinds) for own in counts]
            axes.barh(list(runs), widths, left=left, height=0.6, color=colour, label=label)
            left = [start + width for start, width in zip(left, widths, strict=True)]
    axes.set(xlabel="Failed attempts", ylim=(len(runs) - 0.5, -0.5))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    _legend(axes)
    return _image(axes)


def _arms_of(results: Results) -> list[ArmName]:
    return [name for name in _COLOURS if results.rounds and all(name in one.arms for one in results.rounds)]


def _axes(label: str, height: float = _HEIGHT) -> Axes:
    axes = Figure(figsize=(_WIDTH, height), layout="constrained").add_subplot()
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_ylabel(label)
    return axes


def _points(axes: Axes, places: Sequence[float], rates: Sequence[Interval], colour: str, label: str) -> None:
    axes.vlines(
        places, [rate.low for rate in rates], [rate.high for rate in rates], color=colour, linewidth=1.2
    )
    axes.plot(places, [rate.value for rate in rates], "o", color=colour, label=label, clip_on=False)


def _legend(axes: Axes) -> None:
    if axes.get_legend_handles_labels()[0]:
        axes.figure.legend(loc="outside upper center", ncols=3, frameon=False, fontsize=9)


def _image(axes: Axes) -> str:
    figure, out = axes.get_figure(root=True), io.BytesIO()
    assert figure
    # With a fixed salt and no date, the same results give the same file.
    with rc_context({"svg.hashsalt": "worldfleet"}):
        figure.savefig(out, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(out.getvalue()).decode()}"
