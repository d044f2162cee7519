"""Carries out orders on a workspace: read a service, do its job, write the result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from worldfleet.build.files import Files, read_service, replace_service
from worldfleet.build.job import Order, carry_out
from worldfleet.build.outcome import Built, Outcome, Progress
from worldfleet.build.pool import CORES, JobFault, Pool, attempt, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.spec import Skipped
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.data.dataset import Dataset


class _Job(NamedTuple):
    bare: Order
    """Without its data, which many orders share."""
    data: Callable[[], tuple[Dataset, ...]]
    files: Files


def build_one(workspace: Workspace, order: Order) -> Built:
    """No lock is held while the job runs. If anyone changes a file meanwhile, it starts again from theirs."""
    while True:
        old = read_service(workspace, order.name)
        new, built = carry_out(order, old)
        if replace_service(workspace, order.name, old, new):
            return built


def build_all(
    workspace: Workspace, orders: Sequence[Order], progress: Progress | None, pool: Pool = CORES
) -> Outcome:
    """Build on every worker. A service that cannot be built is skipped, and the others go ahead."""
    results: dict[str, Built | WorldfleetError] = {}
    named, share = {order.name: order for order in orders}, cache(pool.share)

    def finish(order: Order, result: Built | WorldfleetError) -> None:
        results[order.name] = result
        if progress:
            progress(len(results), len(orders))

    def jobs() -> Iterator[_Job]:
        # The largest go first, so that no core is left alone with one at the end.
        for order in sorted(orders, key=lambda order: -len(order.spec.tools) if order.spec else 0):
            files = attempt(partial(read_service, workspace), order.name)
            if isinstance(files, WorldfleetError):
                finish(order, files)
            else:
                yield _Job(replace(order, data=()), share(order.data), files)

    def done(job: _Job, result: tuple[Files, Built] | WorldfleetError) -> None:
        order = named[job.bare.name]
        if isinstance(result, WorldfleetError):
            finish(order, result)
        else:
            finish(order, attempt(partial(_write, workspace, order, job.files), result))

    if progress:
        progress(0, len(orders))
    spread(_work, jobs(), done, pool)
    outcome = Outcome([], [], any(isinstance(result, JobFault) for result in results.values()))
    for order in orders:
        if isinstance(result := results[order.name], Built):
            outcome.services.append(result)
        else:
            source = order.spec.source if order.spec else ""
            outcome.skipped.append(Skipped(source=source or order.name, reason=result.line))
    return outcome


def _work(job: _Job) -> tuple[Files, Built]:
    return carry_out(replace(job.bare, data=job.data()), job.files)


def _write(workspace: Workspace, order: Order, old: Files, result: tuple[Files, Built]) -> Built:
    new, built = result
    return built if replace_service(workspace, order.name, old, new) else build_one(workspace, order)
