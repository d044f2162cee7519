"""A training's curve, as a picture."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from worldfleet.formats.training import Point
from worldfleet.formats.writing import replacing


def draw(curve: Sequence[Point], path: Path) -> None:
    panels = {
        "Supervised: loss": {one.step: one.loss for one in curve if one.loss is not None},
        "GRPO: mean reward": {one.step: one.reward for one in curve if one.reward is not None},
    }
    panels = {title: values for title, values in panels.items() if values}
    figure = Figure(figsize=(4.5 * max(len(panels), 1), 3), layout="constrained")
    for number, (title, by_step) in enumerate(panels.items(), 1):
        steps, values = list(by_step), list(by_step.values())
        span = max(5, len(values) // 10)
        means = [fmean(values[at - span : at]) for at in range(span, len(values) + 1)]
        axes = figure.add_subplot(1, len(panels), number, title=title, xlabel="step")
        axes.plot(steps, values, ".", color="C0", alpha=0.4, label="each step")
        if means:
            axes.plot(steps[span - 1 :], means, color="C0", label=f"mean of the last {span}")
        axes.set_ylim((-0.02, 1.02) if "reward" in title else (0, None))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend(frameon=False)
    with replacing(path) as draft:
        figure.savefig(draft, format="png", dpi=90)
