import pytest
from tests.build.sources import write_source

from worldfleet.build.generate import generate
from worldfleet.cli.main import main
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


@pytest.fixture
def run(capsys, monkeypatch, empty):
    """Runs a command in the workspace, and gives its status, output and errors."""
    empty.root.mkdir(exist_ok=True)
    monkeypatch.chdir(empty.root)

    def run(*argv):
        with pytest.raises(SystemExit) as stop:
            main(list(argv))
        return (stop.value.code, *capsys.readouterr())

    return run
