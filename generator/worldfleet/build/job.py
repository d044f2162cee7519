"""One service's way from the files that it has to the files that it should have.

Nothing here touches the disk, so a job can run in any process.
"""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

from worldfleet.build.files import Files
from worldfleet.build.outcome import Built, Placed
from worldfleet.formats.errors import BadInput, NewerFormat
from worldfleet.formats.generated import Generated
from worldfleet.formats.report import MIN_ACCURACY, Report
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.formats.workspace import Draft
from worldfleet.gate.run import run_gate
from worldfleet.harvest.data.dataset import Dataset

_REQUIRED = ("spec.json", "service.yaml", "schema.sql", "tools.py")
_NOT_GATED = ("server.py", "generated.json", "report.json")


@dataclass(frozen=True)
class Order:
    """What is asked for one service. An option that is None stays as it was last time."""

    name: str
    action: Literal["generate", "test", "load"]
    """`generate` always emits; the others only if the blueprint changed. `load` trusts a current report."""
    spec: Spec | None = None
    """A fresh harvest, in place of `spec.json`."""
    recording: str | None = None
    """In place of `recording.jsonl`."""
    data: tuple[Dataset, ...] = ()
    """Rows for whichever of its tables they match."""
    absorbed: frozenset[str] = frozenset()
    """Files whose rows are all in `data`, so that no edit is lost by replacing them."""
    rows: int | None = None
    seed: int | None = None
    force: bool = False
    min_accuracy: float | None = None
    notes: tuple[str, ...] = ()

    def path(self, file: str) -> str:
        return f"servers/{self.name}/{file}"


@dataclass(frozen=True)
class Revision:
    """A service's files after emitting."""

    files: Files
    preserved: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)
    unplaced: list[Skipped] = field(default_factory=list)


def carry_out(order: Order, files: Files) -> tuple[Files, Built]:
    revision = follow_blueprint(order, files)
    draft, report = draft_of(order, revision.files), _last_report(order, files)
    if not (order.action == "load" and report and _is_of(report, draft)):
        remembered = report.min_accuracy if report else MIN_ACCURACY
        try:
            report = run_gate(draft, min_accuracy=order.min_accuracy or remembered)
        except BadInput as error:
            if not revision.preserved:
                raise
            raise BadInput(
                error.line,
                f"nothing was written: your {', '.join(revision.preserved)} must fit the files that are"
                " emitted afresh, and `worldfleet generate --force` overwrites edits",
            ) from None
    notes = [*order.notes, *revision.notes]
    built = Built(order.name, report, revision.preserved, notes, revision.placed, revision.unplaced)
    return {**revision.files, order.path("report.json"): report.to_json()}, built


def _is_of(report: Report, draft: Draft) -> bool:
    """The digest does not cover the report itself, which may have been damaged."""
    judged = [tool.name for tool in report.tools]
    return report.digest == draft.digest and judged == [tool.name for tool in draft.spec.tools]


def follow_blueprint(order: Order, files: Files) -> Revision:
    """Emit the service again, if the order or a change of its blueprint calls for that."""
    record, blueprint = _record(order, files), files.get(order.path("blueprint.yaml"))
    if order.action == "generate":
        due = order.spec is not None or blueprint is not None or record is not None
    else:
        due = record is not None and blueprint is not None and digest(blueprint) != record.blueprint
    if not due and order.data:
        hint = "put rows in its data/TABLE.jsonl files yourself"
        raise BadInput(f"servers/{order.name} has no blueprint.yaml to place data by", hint)
    if not due:
        return Revision(files)
    from worldfleet.build.revision import revise  # Serving must not pay for importing the authors.

    return revise(order, files, record)


def draft_of(order: Order, files: Files) -> Draft:
    for path in map(order.path, _REQUIRED):
        if path not in files:
            raise BadInput(f"{path}: no such file", "restore it, or generate the service again")
    left_out = set(map(order.path, _NOT_GATED))
    return Draft(order.name, {path: text for path, text in files.items() if path not in left_out})


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _record(order: Order, files: Files) -> Generated | None:
    path = order.path("generated.json")
    try:
        return Generated.parse(files[path], path) if path in files else None
    except NewerFormat:
        raise
    except BadInput as error:
        if order.force:
            return None
        raise BadInput(error.message, "restore it, or delete it to have every file count as yours") from None


def _last_report(order: Order, files: Files) -> Report | None:
    path = order.path("report.json")
    try:
        return Report.parse(files.get(path, ""), path)
    except NewerFormat:
        raise
    except BadInput:
        return None
