from datetime import UTC, datetime
from pathlib import Path

import pytest

from worldfleet.formats.documents import parse_yaml
from worldfleet.formats.tables import Table
from worldfleet.runtime.seeding import seed_rows

SERVICES = parse_yaml((Path(__file__).parent / "services.yaml").read_text())


@pytest.fixture(scope="session")
def services():
    return SERVICES


@pytest.fixture(scope="session")
def seed():
    """Seeds one of `services.yaml` by name, or tables written out as in a blueprint."""

    def run(tables, service="acme", **options):
        tables = SERVICES[tables] if isinstance(tables, str) else tables
        now = datetime(2026, 1, 15, 9, tzinfo=UTC)
        usual = {"rows": 20, "seed": 0, "world_seed": 0, "locale": "en_US", "now": now, "fixed": {}}
        return seed_rows(service, {name: Table(**table) for name, table in tables.items()}, **usual | options)

    return run
