"""The pipeline: harvest, author, gate, write."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from worldfleet.build.batch import build_all
from worldfleet.build.job import Order
from worldfleet.build.naming import assign_names
from worldfleet.build.outcome import Outcome, Progress
from worldfleet.build.recordings import read_recordings, specs_of, texts_for
from worldfleet.build.refresh import select_services
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import check_name
from worldfleet.formats.workspace import Workspace
from worldfleet.gate.run import check_min_accuracy
from worldfleet.harvest.reading import PLAINLY, Reading
from worldfleet.harvest.selection import crowding
from worldfleet.harvest.sources import Harvest, harvest


def generate(
    workspace: Workspace,
    sources: Sequence[str],
    *,
    recordings: Sequence[Path] = (),
    name: str | None = None,
    rows: int | None = None,
    seed: int | None = None,
    force: bool = False,
    min_accuracy: float | None = None,
    reading: Reading = PLAINLY,
    progress: Progress | None = None,
) -> Outcome:
    """Make a gated service of each source. With none, emit the workspace's from their blueprints.

    `rows`, `seed` and `min_accuracy` stay as they were last time unless they are given.
    """
    if name is not None:
        check_name(name)
    if min_accuracy is not None:
        check_min_accuracy(min_accuracy)
    if rows is not None and rows < 0:
        raise BadInput(f"a table cannot have {rows} rows", "give 0 or more")
    template = Order("", "generate", rows=rows, seed=seed, force=force, min_accuracy=min_accuracy)
    recorded = read_recordings(recordings)
    if not sources and not recorded:
        chosen = select_services(workspace, [name] if name else [])
        return build_all(workspace, [replace(template, name=one) for one in chosen], progress)

    found = harvest(sources, reading) if sources else Harvest(specs_of(recorded), [])
    if name and len(found.specs) > 1:
        raise BadInput(
            f'only one service can be named "{name}", and these sources hold {len(found.specs)}',
            "generate them one at a time, or leave out --name",
        )
    names = [name] * len(found.specs) if name else assign_names(workspace, found.specs)
    orders = []
    for spec, given, recording in zip(found.specs, names, texts_for(found.specs, recorded), strict=True):
        renamed = not name and given != spec.name
        notes = (f"named {given}, not {spec.name}, to keep it apart from another source",) if renamed else ()
        orders.append(
            replace(
                template,
                name=given,
                spec=spec.model_copy(update={"name": given}),
                recording=recording,
                notes=(*notes, *filter(None, [crowding(spec)])),
            )
        )
    outcome = build_all(workspace, orders, progress)
    tools_left_out = [one for spec in found.specs for one in spec.skipped]
    return replace(outcome, skipped=[*found.skipped, *tools_left_out, *outcome.skipped])
