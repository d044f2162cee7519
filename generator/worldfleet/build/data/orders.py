"""The ways in which data comes to a service: alone, or as rows for one that exists."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from worldfleet.build.batch import build_one
from worldfleet.build.job import Order
from worldfleet.build.outcome import Built, Outcome
from worldfleet.build.refresh import select_services
from worldfleet.formats.names import service_name
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.data.dataset import UNSTATED, Conventions
from worldfleet.harvest.data.files import Data
from worldfleet.harvest.data.model import tables_of
from worldfleet.harvest.data.records import from_records
from worldfleet.harvest.data.values import settle
from worldfleet.harvest.tabular import spec_over

_SOURCE = "data:"


def place_rows(
    workspace: Workspace,
    service: str,
    rows: Mapping[str, Sequence[Mapping[str, Any]]],
    conventions: Conventions = UNSTATED,
    *,
    force: bool = False,
    extending: bool = False,
) -> Built:
    """Make `rows` those of the tables that their names and columns match, and gate the service again.

    The result says what was `placed` and `unplaced`. Text is read as a file's would be, unless the rows
    are `extending`: each table's own, edits and all, with more that have been read already.
    """
    select_services(workspace, [service])
    datasets = [dataset for name, own in rows.items() if (dataset := from_records(name, name, own)).columns]
    for dataset in datasets if not extending else ():
        settle(dataset, conventions)
    order = Order(service, "generate", data=tuple(datasets), force=force)
    absorbed = frozenset(order.path(f"data/{name}.jsonl") for name in rows if extending)
    return build_one(workspace, replace(order, absorbed=absorbed))


def spec_of(data: Data) -> tuple[Spec, Data]:
    """A spec over the data's own tables, and the data under their names."""
    tables, datasets = tables_of(data.datasets)
    spec = spec_over(service_name(data.name), tables)
    return spec.model_copy(update={"source": f"{_SOURCE}{data.name}"}), replace(data, datasets=datasets)


def has_own_tools(workspace: Workspace, name: str) -> bool:
    """Whether there is such a service, made from something other than data."""
    path = workspace.service_folder(name) / "spec.json"
    return path.is_file() and not Spec.read(path).source.startswith(_SOURCE)


def accounted(outcome: Outcome, data: Data | None) -> Outcome:
    """`outcome`, with the files that no service had a place for among what was skipped."""
    if data is None:
        return outcome
    used = {placed.source for service in outcome.services for placed in service.placed}
    left = [one for service in outcome.services for one in service.unplaced if one.source not in used]
    return replace(outcome, skipped=[*outcome.skipped, *data.skipped, *left])
