"""Gates services again after their files change."""

from collections.abc import Sequence

from worldfleet.build.batch import build_all, build_one
from worldfleet.build.files import read_service
from worldfleet.build.job import Order, draft_of, follow_blueprint
from worldfleet.build.outcome import Built, Outcome, Progress
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.report import CaseResult
from worldfleet.formats.workspace import Workspace
from worldfleet.gate.run import check_min_accuracy, run_cases


def refresh(workspace: Workspace, services: Sequence[str]) -> list[Built]:
    """Bring each service's report up to date, in this process. A changed blueprint is emitted first."""
    return [build_one(workspace, Order(name, "load")) for name in services]


def retest(
    workspace: Workspace,
    services: Sequence[str] = (),
    *,
    min_accuracy: float | None = None,
    progress: Progress | None = None,
) -> Outcome:
    """Like `refresh`, but on every core, and whether or not a report is current. No names means all."""
    if min_accuracy is not None:
        check_min_accuracy(min_accuracy)
    orders = [Order(name, "test", min_accuracy=min_accuracy) for name in select_services(workspace, services)]
    outcome = build_all(workspace, orders, progress)
    for service in outcome.services:
        for path in sorted(workspace.tests_folder(service.name).glob("*.yml")):
            service.notes.append(f"not run: {path.relative_to(workspace.root)}: rename it to end in .yaml")
    return outcome


def try_cases(
    workspace: Workspace, service: str, *, tool: str | None = None, case: str | None = None
) -> dict[str, list[CaseResult]]:
    """Run some of the cases that `retest` would, and write nothing."""
    order = Order(select_services(workspace, [service])[0], "test")
    revision = follow_blueprint(order, read_service(workspace, order.name))
    return run_cases(draft_of(order, revision.files), tool=tool, case=case)


def select_services(workspace: Workspace, names: Sequence[str]) -> list[str]:
    """The services named, once each, or else all. One that has lost some of its files still counts."""
    marks = (workspace.root.glob(f"servers/[!.]*/{file}") for file in ("service.yaml", "spec.json"))
    known = sorted({path.parent.name for paths in marks for path in paths})
    if not known:
        raise BadInput(
            f"{workspace.root / 'servers'}: holds no services",
            "make one with `worldfleet generate SOURCE`, or name another --workspace",
        )
    for name in names:
        if name not in known:
            raise BadInput(f'{workspace.root / "servers"}: holds no service "{name}"', suggest(name, known))
    return list(dict.fromkeys(names)) or known
