"""Makes a report on services and sources: generate or gate as needed, assess, mutate, total."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from worldfleet.build.batch import for_each, skipped
from worldfleet.build.files import Files, replace_service
from worldfleet.build.job import Order, carry_out, draft_of
from worldfleet.build.outcome import Progress
from worldfleet.build.refresh import select_services
from worldfleet.build.report.assess import assess
from worldfleet.build.report.commands import Rerun, reruns
from worldfleet.build.report.model import Quality, ServiceQuality
from worldfleet.build.report.mutation import mutate_all
from worldfleet.build.report.summary import summarise
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.spec import Skipped
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.harvest.reading import PLAINLY, Reading
from worldfleet.harvest.sources import harvest

Stage = Callable[[str], AbstractContextManager[Progress]]
"""Opens a display of progress, given a verb."""


def _silent(_: str) -> AbstractContextManager[Progress]:
    return nullcontext(lambda done, total: None)


def collect(
    workspace: Workspace,
    targets: Sequence[str] = (),
    *,
    mutation: bool = True,
    reading: Reading = PLAINLY,
    stage: Stage = _silent,
) -> Quality:
    """Each target is one of the workspace's services, or else a source. With none, all of its services."""
    names = [target for target in targets if _is_service(workspace, target)]
    sources = [target for target in targets if target not in names]
    run = _Run(mutation, stage)
    if names or not sources:
        chosen = select_services(workspace, names)
        again = {name: Rerun(name, str(workspace.root)) for name in chosen}
        run.add(workspace, [Order(name, "load") for name in chosen], again)
    if sources:
        found = harvest(sources, reading)
        run.skipped += found.skipped
        again = reruns(found.specs, sources, reading.headers, reading.env, str(workspace.root))
        orders = [Order(spec.name, "generate", spec) for spec in found.specs]
        with TemporaryDirectory(prefix="worldfleet-") as folder:
            run.add(Workspace(Path(folder)), orders, again)
    tools = [tool for service in run.services for tool in service.tools]
    faults = [fault for service in run.services for fault in service.faults]
    return Quality(summary=summarise(tools, faults), services=run.services, skipped=run.skipped)


def _is_service(workspace: Workspace, target: str) -> bool:
    """A bare word that names no file can only be meant as a service, and gets the error for that."""
    if not re.fullmatch(r"[\w-]{1,64}", target):
        return False
    return workspace.service_folder(target).is_dir() or not os.path.lexists(target)


@dataclass
class _Run:
    mutation: bool
    stage: Stage
    services: list[ServiceQuality] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def add(self, workspace: Workspace, orders: Sequence[Order], again: Mapping[str, Rerun]) -> None:
        with self.stage("gating") as progress:
            keep = partial(_keep, workspace)
            results = for_each(workspace, orders, lambda one: partial(_work, again[one.name]), keep, progress)
        self.skipped += skipped(orders, results)
        assessed = [result for result in results if not isinstance(result, WorldfleetError)]
        if self.mutation:
            with self.stage("mutating") as progress:
                _add_mutants(workspace, assessed, progress)
        self.services += [service for _, service in assessed]


def _work(rerun: Rerun, order: Order, old: Files) -> tuple[Files, ServiceQuality]:
    new, built = carry_out(order, old)
    return new, assess(draft_of(order, new), new, built, rerun)


def _keep(
    workspace: Workspace, order: Order, old: Files, made: tuple[Files, ServiceQuality]
) -> tuple[Draft, ServiceQuality]:
    """Save a service that had to be gated again, unless someone has edited it meanwhile."""
    new, service = made
    if order.action == "load" and new != old:
        replace_service(workspace, order.name, old, new)
    return draft_of(order, new), service


def _add_mutants(
    workspace: Workspace, assessed: Sequence[tuple[Draft, ServiceQuality]], progress: Progress
) -> None:
    wanted = [(draft, [tool.name for tool in one.tools if tool.status == "kept"]) for draft, one in assessed]
    results, errors = mutate_all(workspace, wanted, progress)
    for _, service in assessed:
        for tool in service.tools:
            tool.mutants = results[service.name].get(tool.name)
        if service.name in errors:
            service.notes.append(f"some tools were not mutated: {errors[service.name].line}")
        service.summary = summarise(service.tools, service.faults)
