import os

import pytest
from tests.arena.chores import chores, digest
from tests.clients.conftest import INSTALLED, require
from tests.fleet.office import gated_office, office, up

__all__ = ["chores", "digest", "gated_office", "office"]


@pytest.fixture
def python_of():
    """The interpreter of an example's own environment."""

    def python_of(example):
        require((INSTALLED / example / "installed").exists(), f"{example} is absent: run `make harnesses`")
        return str(INSTALLED / example / "bin/python")

    return python_of


@pytest.fixture
def fleet(office, chores):
    """The URL of a fleet that serves the chores, and an environment that holds its token."""
    with up(office, "--tasks", str(chores)) as (_, ready):
        yield ready["url"], {**os.environ, "WORLDFLEET_TOKEN": ready["token"]}
