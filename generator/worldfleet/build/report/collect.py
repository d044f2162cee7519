"""Makes a report on services and sources: generate or gate as needed, assess, mutate, total."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from worldfleet.build.files import Files, read_service, replace_service
from worldfleet.build.job import Order, carry_out, draft_of
from worldfleet.build.outcome import Progress
from worldfleet.build.pool import attempt, spread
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

_Job = tuple[Order, Rerun, Files]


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
        run.add(workspace, [(Order(name, "load"), Rerun(name, str(workspace.root))) for name in chosen])
    if sources:
        found = harvest(sources, reading)
        run.skipped += found.skipped
        again = reruns(found.specs, sources, reading.headers, reading.env, str(workspace.root))
        orders = [(Order(spec.name, "generate", spec), again[spec.name]) for spec in found.specs]
        with TemporaryDirectory(prefix="worldfleet-") as folder:
            run.add(Workspace(Path(folder)), orders)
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

    def add(self, workspace: Workspace, orders: Sequence[tuple[Order, Rerun]]) -> None:
        with self.stage("gating") as progress:
            results = _assess_all(workspace, orders, progress)
        assessed = []
        for order, _ in orders:
            if isinstance(result := results[order.name], WorldfleetError):
                source = order.spec.source if order.spec else ""
                self.skipped.append(Skipped(source=source or order.name, reason=result.line))
            else:
                assessed.append(result)
        if self.mutation:
            with self.stage("mutating") as progress:
                _add_mutants(workspace, assessed, progress)
        self.services += [service for _, service in assessed]


def _assess_all(
    workspace: Workspace, orders: Sequence[tuple[Order, Rerun]], progress: Progress
) -> dict[str, tuple[Draft, ServiceQuality] | WorldfleetError]:
    results: dict[str, tuple[Draft, ServiceQuality] | WorldfleetError] = {}

    def finish(order: Order, result: tuple[Draft, ServiceQuality] | WorldfleetError) -> None:
        results[order.name] = result
        progress(len(results), len(orders))

    def jobs() -> Iterator[_Job]:
        for order, rerun in orders:
            files = attempt(partial(read_service, workspace), order.name)
            if isinstance(files, WorldfleetError):
                finish(order, files)
            else:
                yield order, rerun, files

    def done(job: _Job, result: tuple[Files, ServiceQuality] | WorldfleetError) -> None:
        finish(
            job[0],
            result
            if isinstance(result, WorldfleetError)
            else attempt(partial(_keep, workspace, job), result),
        )

    progress(0, len(orders))
    spread(_work, jobs(), done)
    return results


def _work(job: _Job) -> tuple[Files, ServiceQuality]:
    order, rerun, old = job
    new, built = carry_out(order, old)
    return new, assess(draft_of(order, new), new, built, rerun)


def _keep(
    workspace: Workspace, job: _Job, result: tuple[Files, ServiceQuality]
) -> tuple[Draft, ServiceQuality]:
    """Save a service that had to be gated again, unless someone has edited it meanwhile."""
    (order, _, old), (new, service) = job, result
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
