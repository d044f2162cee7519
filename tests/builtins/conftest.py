"""A module about one world names it as `WORLD`. Its `INCOHERENT` are queries that must find nothing."""

from functools import cache

import pytest

import worldfleet


@pytest.fixture(scope="session")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    return cache(lambda name: worldfleet.load(name, workspace=folder))


@pytest.fixture
def episode(request, load):
    """An indirect parameter is the time at which it starts."""
    with load(request.module.WORLD).episode(now=getattr(request, "param", None)) as episode:
        yield episode


@pytest.fixture
def do(episode):
    def call(tool, **args):
        result = episode.call(*tool.split("."), args)
        assert result.ok, result.error
        return result.value

    return call


@pytest.fixture
def broken(episode):
    return lambda: {violation.invariant for violation in episode.violations()}


@pytest.fixture
def incoherent(request, episode):
    def faults():
        now = f"{episode.now:%Y-%m-%dT%H:%M:%SZ}"
        return [fault for fault, sql in request.module.INCOHERENT.items() if episode.sql(sql.format(now=now))]

    return faults
