import pytest
from tests.build.sources import write_source

from worldfleet.build.generate import generate
from worldfleet.formats.workspace import Workspace


@pytest.fixture
def source(tmp_path):
    return write_source(tmp_path / "notes.json")


@pytest.fixture
def empty(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def workspace(empty, source):
    """Holds the service `notes`, just generated from `source`."""
    assert generate(empty, [source]).skipped == []
    return empty
