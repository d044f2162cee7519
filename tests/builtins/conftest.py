"""Each module gives its own `world`."""

import pytest


@pytest.fixture
def episode(world):
    with world.episode() as episode:
        yield episode


@pytest.fixture
def do(episode):
    def call(tool, **args):
        result = episode.call(*tool.split("."), args)
        assert result.ok, result.error
        return result.value

    return call
