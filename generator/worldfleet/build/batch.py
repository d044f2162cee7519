"""Carries out orders on a workspace: read a service, do its job, write the result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from worldfleet.build.files import Files, read_service, replace_service
from worldfleet.build.job import Order, carry_out
from worldfleet.build.outcome import Built, Outcome, Progress
from worldfleet.build.pool import CORES, JobFault, Pool, attempt, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.spec import Skipped
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.data.dataset import Dataset

Made = TypeVar("Made")
Kept = TypeVar("Kept")
Work = Callable[[Order, Files], Made]


class _Job(NamedTuple):
    work: Work[Any]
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
    results = for_each(workspace, orders, lambda _: carry_out, partial(_write, workspace), progress, pool)
    built = [result for result in results if isinstance(result, Built)]
    return Outcome(built, skipped(orders, results), any(isinstance(one, JobFault) for one in results))


def for_each(
    workspace: Workspace,
    orders: Sequence[Order],
    work_for: Callable[[Order], Work[Made]],
    keep: Callable[[Order, Files, Made], Kept],
    progress: Progress | None,
    pool: Pool = CORES,
) -> list[Kept | WorldfleetError]:
    """What came of each order. Its service's files go to a worker, and then to `keep` with what that made."""
    results: dict[str, Kept | WorldfleetError] = {}
    named, share = {order.name: order for order in orders}, cache(pool.share)

    def finish(order: Order, result: Kept | WorldfleetError) -> None:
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
                yield _Job(work_for(order), replace(order, data=()), share(order.data), files)

    def done(job: _Job, made: Any) -> None:
        order = named[job.bare.name]
        if isinstance(made, WorldfleetError):
            finish(order, made)
        else:
            finish(order, attempt(partial(keep, order, job.files), made))

    if progress:
        progress(0, len(orders))
    spread(_work, jobs(), done, pool)
    return [results[order.name] for order in orders]


def skipped(orders: Sequence[Order], results: Sequence[object]) -> list[Skipped]:
    return [
        Skipped(source=(order.spec and order.spec.source) or order.name, reason=result.line)
        for order, result in zip(orders, results, strict=True)
        if isinstance(result, WorldfleetError)
    ]


def _work(job: _Job) -> Any:
    return job.work(replace(job.bare, data=job.data()), job.files)


def _write(workspace: Workspace, order: Order, old: Files, made: tuple[Files, Built]) -> Built:
    new, built = made
    return built if replace_service(workspace, order.name, old, new) else build_one(workspace, order)
