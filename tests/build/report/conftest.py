import pytest

from worldfleet.cli.main import main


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
