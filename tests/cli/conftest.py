import subprocess

import pytest
from tests.fleet.office import gated_office, office

from worldfleet.cli.main import main

__all__ = ["gated_office", "office"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real clients' files."""
    folder = tmp_path / "home"
    folder.mkdir()
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(folder))
    for name in "APPDATA", "XDG_CONFIG_HOME", "CODEX_HOME":
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def run(office, monkeypatch, capsys):
    """Runs a command in this process, in the office's workspace."""
    monkeypatch.chdir(office)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        return subprocess.CompletedProcess(arguments, ended.value.code, *capsys.readouterr())

    return run
