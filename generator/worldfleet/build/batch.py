"""Carries out orders on a workspace: read a service, do its job, write the result."""

from collections.abc import Iterator, Sequence
from functools import partial

from worldfleet.build.files import Files, read_service, replace_service
from worldfleet.build.job import Order, carry_out
from worldfleet.build.outcome import Built, Outcome, Progress
from worldfleet.build.pool import JobFault, attempt, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.spec import Skipped
from worldfleet.formats.workspace import Workspace

_Job = tuple[Order, Files]


def build_one(workspace: Workspace, order: Order) -> Built:
    """No lock is held while the job runs. If anyone changes a file meanwhile, it starts again from theirs."""
    while True:
        old = read_service(workspace, order.name)
        new, built = carry_out(order, old)
        if replace_service(workspace, order.name, old, new):
            return built


def build_all(workspace: Workspace, orders: Sequence[Order], progress: Progress | None) -> Outcome:
    """Build on every core. A service that cannot be built is skipped, and the others go ahead."""
    results: dict[str, Built | WorldfleetError] = {}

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
                yield order, files

    def done(job: _Job, result: tuple[Files, Built] | WorldfleetError) -> None:
        if isinstance(result, WorldfleetError):
            finish(job[0], result)
        else:
            finish(job[0], attempt(partial(_write, workspace, job), result))

    if progress:
        progress(0, len(orders))
    spread(_work, jobs(), done)
    outcome = Outcome([], [], any(isinstance(result, JobFault) for result in results.values()))
    for order in orders:
        if isinstance(result := results[order.name], Built):
            outcome.services.append(result)
        else:
            source = order.spec.source if order.spec else ""
            outcome.skipped.append(Skipped(source=source or order.name, reason=result.line))
    return outcome


def _work(job: _Job) -> tuple[Files, Built]:
    return carry_out(*job)


def _write(workspace: Workspace, job: _Job, result: tuple[Files, Built]) -> Built:
    (order, old), (new, built) = job, result
    return built if replace_service(workspace, order.name, old, new) else build_one(workspace, order)
