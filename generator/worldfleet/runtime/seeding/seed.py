"""The steps of seeding a service, in order."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from worldfleet.formats.tables import Table
from worldfleet.runtime.seeding import supplied
from worldfleet.runtime.seeding.cast import cast_of
from worldfleet.runtime.seeding.clock import Clock
from worldfleet.runtime.seeding.filling import Filler
from worldfleet.runtime.seeding.links import link, link_late
from worldfleet.runtime.seeding.paths import render_paths
from worldfleet.runtime.seeding.plan import plan, row_count
from worldfleet.runtime.seeding.sheet import Setting
from worldfleet.runtime.seeding.trade import SOFTWARE, Trade


def seed_rows(
    service: str,
    tables: Mapping[str, Table],
    *,
    rows: int,
    seed: int,
    world_seed: int,
    locale: str,
    now: datetime,
    fixed: Mapping[str, list[dict[str, Any]]],
    trade: Trade = SOFTWARE,
) -> dict[str, list[dict[str, Any]]]:
    """Each table's rows: the `fixed` ones, completed, and then the invented ones, oldest first.

    The fixed rows are those that `fixed.checked` gives.
    """
    setting = Setting(service, seed, cast_of(world_seed, locale, trade), Clock(now))
    sheets = plan(tables, fixed, setting, rows)
    fillers = {}
    for name, sheet in sheets.items():
        if sheet.table.supplied:
            supplied.take(sheet)
        else:
            link(sheet, row_count(sheet, rows))
        fillers[name] = Filler(sheet)
        fillers[name].fill()
    for name, sheet in sheets.items():
        for column in sheet.late:
            if sheet.table.supplied:
                supplied.refer(sheet, column)
            else:
                link_late(sheet, column)
                fillers[name].fill_late(column)
    render_paths(sheets)
    return {name: sheets[name].rows() for name in tables}
