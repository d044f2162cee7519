from datetime import UTC, datetime
from pathlib import Path

import pytest

from worldfleet.formats.tables import Table
from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.runtime.seeding import seed_rows
from worldfleet.runtime.seeding.fixed import checked

SERVICES = parse_yaml((Path(__file__).parent / "services.yaml").read_text())


@pytest.fixture(scope="session")
def services():
    return SERVICES


@pytest.fixture(scope="session")
def seed():
    """Seeds one of `services.yaml` by name, or tables written out as in a blueprint."""

    def run(tables, service="acme", fixed=None, **options):
        tables = SERVICES[tables] if isinstance(tables, str) else tables
        now = datetime(2026, 1, 15, 9, tzinfo=UTC)
        usual = {"rows": 20, "seed": 0, "world_seed": 0, "locale": "en_US", "now": now}
        tables = {name: Table(**table) for name, table in tables.items()}
        given = [(f"{name}:{at}", name, row) for name in fixed or () for at, row in enumerate(fixed[name], 1)]
        return seed_rows(service, tables, fixed=checked(tables, given), **usual | options)

    return run
