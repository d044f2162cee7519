import pytest
from tests.fleet.office import gated_office, office

from worldfleet.build import loading
from worldfleet.fleet.server import Fleet

__all__ = ["gated_office", "office"]


@pytest.fixture
def world(office):
    return loading.load("office", workspace=office)


@pytest.fixture
def fleet(world):
    with Fleet(world) as fleet:
        yield fleet
