import shutil

import pytest
from tests.build.authoring.library import BY_RULES, PLANS, TESTS, TOOLS, answer
from tests.build.sources import kept, write_source

from worldfleet.build.authoring.desk import Desk
from worldfleet.build.authoring.service import ServiceJob
from worldfleet.build.generate import generate
from worldfleet.formats.workspace import Workspace


@pytest.fixture(scope="session")
def stages(tmp_path_factory):
    """A workspace for each step that a draft of the library can be at."""
    folder = tmp_path_factory.mktemp("library")
    workspace = Workspace(folder / "working")
    source = write_source(folder / "library.json", TOOLS)
    assert kept(generate(workspace, [source], rows=2)) == {"library": BY_RULES}
    shutil.copytree(workspace.root, folder / "rules")
    desk = Desk(workspace, [ServiceJob])
    desk.start(ServiceJob.improving(workspace, "library", context=8192))
    for step, value in ("blueprint-1", PLANS), ("tests-1", TESTS), ("code-1", None):
        shutil.copytree(workspace.root, folder / step)
        assert value is None or answer(desk, step, value) == ""
    return folder


@pytest.fixture
def at(stages, tmp_path):
    def at(step):
        return Desk(Workspace(shutil.copytree(stages / step, tmp_path / "workspace")), [ServiceJob])

    return at
