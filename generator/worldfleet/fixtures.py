"""pytest fixtures that give each test a fresh episode, and a URL for it: see `docs/python.md`.

pytest loads this in every project where worldfleet is installed, so it imports nothing until it is needed.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

import worldfleet

if TYPE_CHECKING:
    from worldfleet.api import Episode, World
    from worldfleet.fleet.server import Fleet

_OPTIONS = ("world", "service", "workspace", "rows", "now")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("worldfleet_world", "The world that worldfleet's fixtures use.")
    parser.addini("worldfleet_workspace", "Its workspace, relative to the root directory.", default=".")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"worldfleet({', '.join(_OPTIONS)}): what worldfleet's fixtures give")


def _options(request: pytest.FixtureRequest) -> dict[str, Any]:
    """A test's own marker adds to its class's, and that to its module's."""
    options: dict[str, Any] = {}
    for marker in reversed(list(request.node.iter_markers("worldfleet"))):
        if len(marker.args) > 1 or marker.kwargs.keys() - set(_OPTIONS):
            pytest.fail(f"the worldfleet marker takes a world, and: {', '.join(_OPTIONS[1:])}", pytrace=False)
        options |= dict(zip(_OPTIONS, marker.args, strict=False), **marker.kwargs)
    return options


@pytest.fixture(scope="session")
def _worldfleet_load() -> Callable[[str, Path], "World"]:
    return cache(lambda name, workspace: worldfleet.load(name, workspace=workspace))


@pytest.fixture(scope="session")
def _worldfleet_serve() -> Iterator[Callable[["World"], "Fleet"]]:
    """Keeps one fleet running for as long as tests want the same world."""
    running: dict[World, Fleet] = {}

    def serve(world: "World") -> "Fleet":
        if world not in running:
            stack.close()
            running.clear()
            running[world] = stack.enter_context(world.serve())
        return running[world]

    with ExitStack() as stack:
        yield serve


@pytest.fixture
def worldfleet_world(
    request: pytest.FixtureRequest, _worldfleet_load: Callable[[str, Path], "World"]
) -> "World":
    """The world that the `worldfleet` marker names, or else the `worldfleet_world` ini option."""
    options, config = _options(request), request.config
    if not (name := options.get("world") or config.getini("worldfleet_world")):
        ways = 'use the marker worldfleet("NAME"), or the ini option or a fixture called worldfleet_world'
        pytest.fail(f"no world was chosen: {ways}", pytrace=False)
    workspace = options.get("workspace") or config.getini("worldfleet_workspace")
    return _worldfleet_load(name, config.rootpath / workspace)


@pytest.fixture
def worldfleet_episode(request: pytest.FixtureRequest, worldfleet_world: "World") -> Iterator["Episode"]:
    """A fresh episode in memory, with the marker's `rows` and `now`."""
    options = _options(request)
    with worldfleet_world.episode(rows=options.get("rows"), now=options.get("now")) as episode:
        yield episode


@pytest.fixture
def worldfleet_url(
    request: pytest.FixtureRequest,
    worldfleet_world: "World",
    worldfleet_episode: "Episode",
    _worldfleet_serve: Callable[["World"], "Fleet"],
) -> str:
    """Where an MCP client reaches `worldfleet_episode`: the marker's `service`, or else the whole world."""
    return _worldfleet_serve(worldfleet_world).url(worldfleet_episode, _options(request).get("service"))
