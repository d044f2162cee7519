"""Makes a task harder without changing it: fewer or masked tools, and transient faults."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from worldfleet.formats.task import Fault, Step, View
from worldfleet.runtime.tools import Tool
from worldfleet.tasks.proof.play import Rejected


@dataclass(frozen=True)
class Hardships:
    mask: bool = False
    max_tools: int | None = None
    faults: float = 0
    """The chance that each tool of the solution fails at first."""

    def view(
        self,
        tools: Sequence[Tool],
        steps: Sequence[Step],
        rng: Random,
        decoys: Collection[tuple[str, str]] = (),
    ) -> View:
        used = list(dict.fromkeys((step.service, step.tool) for step in steps))
        shown, view = [(tool.service, tool.name) for tool in tools], View()
        if self.max_tools is not None and self.max_tools < len(shown):
            if len(used) > self.max_tools:
                raise Rejected("it needs more tools than may be shown")
            services = {service for service, _ in used}
            # The best distractors are the decoys, and then those of the services in use.
            others = sorted(
                (one for one in shown if one not in used),
                key=lambda one: (one not in decoys, one[0] not in services, rng.random()),
            )
            shown, view.tools = sorted([*used, *others[: self.max_tools - len(used)]]), {}
            for service, name in shown:
                view.tools.setdefault(service, []).append(name)
        for number, (service, name) in enumerate(rng.sample(shown, len(shown)) if self.mask else (), 1):
            view.names.setdefault(service, {})[name] = f"tool_{number:0{len(str(len(shown)))}}"
        view.faults = [
            Fault(service=service, tool=name, times=rng.choice((1, 1, 2)))
            for service, name in used
            if rng.random() < self.faults
        ]
        return view
