import pytest
from tests.fleet.office import gated_office, office

import worldfleet

__all__ = ["gated_office", "office"]


@pytest.fixture
def world(office):
    return worldfleet.load("office", workspace=office)


@pytest.fixture
def fleet(world):
    with world.serve() as fleet:
        yield fleet
